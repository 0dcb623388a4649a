"""Which formats a request asks to have written."""

from collections.abc import Sequence
from pathlib import PurePath

from gridpress.converters.declaration import Format
from gridpress.formats.registry import FORMATS, WRITABLE
from gridpress.model.kinds import Kind
from gridpress.model.notes import UsageError
from gridpress.model.options import OptionSet


def named_targets(names: str | Sequence[str]) -> list[Format]:
    names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names
    if unknown := [name for name in names if name not in WRITABLE]:
        choices = ", ".join(WRITABLE)
        raise UsageError(f"gridpress cannot write {unknown[0]!r}; choose from {choices}")
    return [FORMATS[name] for name in dict.fromkeys(names)]


def target_for_file(name: str, kind: Kind | None = None) -> Format | None:
    """By its suffix. Of two formats that share one, the first that holds `kind`."""
    suffix = PurePath(name).suffix.lower()
    found = [each for each in FORMATS.values() if each.write and suffix in each.suffixes]
    return next((each for each in found if kind in each.kinds), found[0] if found else None)


def default_target() -> Format:
    """The one that loses nothing."""
    return next(each for each in FORMATS.values() if each.keeps_all_extensions)


def check_options_apply(targets: Sequence[Format], options: OptionSet) -> None:
    taken = {group for target in targets for group in target.write_options}
    for group in options:
        if group.needs_format and type(group) not in taken and any(group.given()):
            raise UsageError(group.needs_format)
