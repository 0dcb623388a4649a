"""The definition as data, from either spelling."""

import re
from contextlib import suppress
from typing import Any

import yaml

from gridpress.converters.common.json_text import parse_object
from gridpress.model.codes import Code
from gridpress.model.limits import check_nesting
from gridpress.model.notes import PuzzleError
from gridpress.model.places import line_place

# Every scalar stays text, so that the answer NO is not false.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def load(text: str) -> dict[str, Any]:
    if text.lstrip().startswith("{"):
        return parse_object(text)
    try:
        document = _parse_yaml(text)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        place = line_place(mark.line + 1) if mark else ""
        code = Code.LIMIT if "depth" in str(cause) else Code.INVALID
        raise PuzzleError(f"not valid YAML: {cause}", place, code) from None
    if not isinstance(document, dict):
        raise PuzzleError("not a crosswords-js definition")
    return document


def _parse_yaml(text: str) -> Any:
    """YAML bans tabs in indents, so try each width that an editor may have meant by one."""
    *others, last = dict.fromkeys(_with_tab_width(text, width) for width in (2, 8, 4))
    for each in others:
        with suppress(yaml.YAMLError):
            _check_shape(each)
            return yaml.load(each, _LOADER)
    _check_shape(last)
    return yaml.load(last, _LOADER)


def _with_tab_width(text: str, width: int) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(width), text)


def _check_shape(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        check_nesting(depth, "the YAML")
        if isinstance(event, yaml.AliasEvent):
            place = line_place(event.start_mark.line + 1) if event.start_mark else ""
            raise PuzzleError(
                "YAML aliases, such as *name, are not allowed; write each value out", place
            )
