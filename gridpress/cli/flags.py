"""Makes a command's flags from its groups of options."""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import click

from gridpress.model.options import Field, Groups, Section, fields_of

Function = TypeVar("Function", bound=Callable[..., Any])

BARE = "bare"
"""The value of a flag whose value may be left out, and was."""

_PATH_TYPES = {
    "file": click.Path(exists=True, dir_okay=False),
    "folder": click.Path(exists=True, file_okay=False),
    "maybe": click.Path(readable=False),
}
ANY_PATH = _PATH_TYPES["maybe"]
"""Any text, which a shell completes as a file's name."""


class InSection(click.Option):
    def __init__(self, names: Sequence[str], *, section: Section, **more: Any) -> None:
        super().__init__(names, **more)
        self.section = section


class Flag(InSection):
    """Not given, its value is None, which leaves the default to the struct."""

    def __init__(self, names: Sequence[str], *, field: Field, **more: Any) -> None:
        option, is_switch = field.option, field.type is bool
        super().__init__(
            names,
            metavar=_metavar(field),
            is_flag=is_switch,
            default=None,
            type=None if is_switch else _click_type(field),
            multiple=option.repeats,
            callback=self._parse,
            shell_complete=completer(option.suggestions) if option.suggestions else None,
            **more,
        )
        self.field = field

    def _parse(self, _context: click.Context, _parameter: click.Parameter, value: Any) -> Any:
        option = self.field.option
        if option.optional_value and value == BARE:
            return True
        try:
            return option.parse(value) if option.parse and value is not None else value
        except ValueError as error:
            raise click.BadParameter(str(error)) from None


def flags_for(
    groups: Groups,
    without: Sequence[str] = (),
    *,
    unlisted: Sequence[str] = (),
    own_help: Mapping[str, str] | None = None,
) -> Callable[[Function], Function]:
    """The command gets their values as keywords, ready for `OptionSet.from_keywords`.

    It takes the `unlisted` ones, but they are of no use in it, so its help leaves them out. Those
    with their `own_help` mean something of their own in it, and are listed first.
    """
    helps = own_help or {}

    def decorate(function: Function) -> Function:
        for group in reversed(dict.fromkeys(groups)):
            for field in (each for each in reversed(fields_of(group)) if each.name not in without):
                flag = field.option.flag or f"--{field.name.replace('_', '-')}"
                section = field.option.section or group.section
                add = click.option(
                    flag,
                    field.name,
                    cls=Flag,
                    field=field,
                    help=helps.get(field.name, field.option.help),
                    section=Section.OWN if field.name in helps else section,
                    hidden=field.name in unlisted,
                )
                function = add(function)
        return function

    return decorate


def completer(names: Iterable[str]) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Completes the last of some names that have commas between."""

    def complete(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
        before, comma, last = typed.rpartition(",")
        return [before + comma + name for name in names if name.startswith(last)]

    return complete


def _metavar(field: Field) -> str | None:
    if field.takes(datetime.date):
        return "YYYY-MM-DD"
    return field.option.metavar or ("FOLDER" if field.option.path == "folder" else None)


def _day(text: str) -> datetime.date:
    try:
        return datetime.datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise ValueError(f"{text!r} is not a day such as 2027-01-15") from None


def _click_type(field: Field) -> Any:
    if field.option.path:
        return _PATH_TYPES[field.option.path]
    if field.choices:
        return click.Choice(field.choices, case_sensitive=False)
    if field.takes(datetime.date):
        return _day
    if field.option.parse or field.option.metavar == "LENGTH":
        return str
    return next((each for each in (int, float) if field.takes(each)), str)
