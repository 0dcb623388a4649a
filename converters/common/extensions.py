"""Data that is carried through unread."""

import re
from typing import Any

from gridpress.model.grid import Extensions
from gridpress.model.notes import Notes
from gridpress.model.sanitise import has_script, is_active, note_script
from gridpress.model.text import RichText


def without_scripts(value: Any, notes: Notes) -> Any:
    """JSON data as it is, except for any string that another program might run."""
    if isinstance(value, dict):
        return {key: without_scripts(item, notes) for key, item in value.items()}
    if isinstance(value, list):
        return [without_scripts(item, notes) for item in value]
    if not isinstance(value, str) or not re.search("[<:]", value):
        return value
    if is_active("", value):
        note_script(notes, "a field that gridpress does not read")
        return ""
    if has_script(value):
        note_script(notes, "a field that gridpress does not read")
        return str(RichText(value))
    return value


def kept_extensions(namespace: str, values: dict[str, Any], notes: Notes) -> Extensions:
    """`values` under `namespace` and without scripts, or nothing if there are none."""
    return {namespace: without_scripts(values, notes)} if values else {}


def without_extensions(extensions: Extensions, namespace: str, *keys: str) -> Extensions:
    """Less some keys of one namespace, and less that namespace if nothing is then left in it."""
    kept = {key: each for key, each in extensions.get(namespace, {}).items() if key not in keys}
    return {name: own for name, own in (extensions | {namespace: kept}).items() if own}
