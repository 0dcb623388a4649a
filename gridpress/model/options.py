"""Options, each declared once: as a field of a frozen struct, with what its flag needs to know.

The API's keywords and the command line's flags are both made from these structs.
"""

import datetime
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from types import UnionType
from typing import (
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec
from msgspec import Struct

from gridpress.model.notes import UsageError


class Section(StrEnum):
    """The headings of a command's help, in order: the options used most come first."""

    OWN = "Options"
    WORDS = "Words"
    FILES = "Files and runs"
    CHANGES = "Changes to the puzzle"
    PRINT = "Print"
    FINE_PRINT = "Print, in more detail"
    READING = "Reading"
    FORMAT = "For one format"


class Option(NamedTuple):
    """Annotates a field: `paper: Annotated[str, Option("The size of the page.")] = "A4"`."""

    help: str
    metavar: str = ""
    flag: str = ""
    """If it is not the field's own name."""
    choices: Sequence[str] = ()
    """If the type, not being a `Literal`, does not list them."""
    least: float | None = None
    most: float | None = None
    path: Literal["", "file", "folder", "maybe"] = ""
    """What the value names on disk. `maybe` is for a value that is either a name or a file."""
    parse: Callable[[str], object] | None = None
    """Turns a flag's text into the value, where the type does not say how. Raises ValueError."""
    optional_value: str = ""
    """For a flag that means True by itself, the pattern of the value that may follow it."""
    repeats: bool = False
    """Whether the flag is given once for each item, as against a list with commas."""
    suggestions: Sequence[str] = ()
    """What a shell offers to complete the value with."""
    changes_results: bool = True
    """If not, a run may keep what an earlier run made with another value."""
    section: Section | None = None
    """If it is not that of its group."""


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,4})(?:[xX×](\d{1,4}))?", text)
    if match is None:
        raise ValueError("give a width and a height, such as 13x9")
    return int(match[1]), int(match[2] or match[1])


SIZE = Option("The grid's width and height, such as 13x9.", "WxH", parse=parse_size)


class Options(Struct, frozen=True, kw_only=True):
    """A group of options. Rules that span fields go in `__post_init__`, and raise `UsageError`."""

    section: ClassVar[Section] = Section.OWN
    needs_format: ClassVar[str] = ""
    """If it would be unsafe to ignore the group, what to say when no format takes it."""

    def given(self) -> Iterator[tuple["Field", Any]]:
        """Each option that is not at its default, and its value."""
        for field in fields_of(type(self)):
            value = getattr(self, field.name)
            # By their text, since to Python a key of 0 equals False.
            if repr(value) != repr(field.default):
                yield field, value


Group = TypeVar("Group", bound=Options)
Groups = tuple[type[Options], ...]


class Field(NamedTuple):
    name: str
    type: Any
    default: Any
    option: Option

    @property
    def is_list(self) -> bool:
        return get_origin(self.type) is tuple

    def takes(self, value_type: type) -> bool:
        """Whether it is of that type, or of a union that has it."""
        members = get_args(self.type) if get_origin(self.type) in (Union, UnionType) else ()
        return value_type in (self.type, *members)

    @property
    def choices(self) -> tuple[str, ...]:
        literals = (t for t in (self.type, *get_args(self.type)) if get_origin(t) is Literal)
        return (*self.option.choices, *(choice for each in literals for choice in get_args(each)))


@cache
def fields_of(group: type[Options]) -> list[Field]:
    found, defaults, hints = [], group(), get_type_hints(group, include_extras=True)
    for name in group.__struct_fields__:
        value_type, option = get_args(hints[name])
        found.append(Field(name, value_type, getattr(defaults, name), option))
    return found


class OptionSet:
    """The options of one request. A group that is not among them has its defaults."""

    def __init__(self, *groups: Options) -> None:
        self._groups: dict[type[Options], Any] = {type(group): group for group in groups}

    @staticmethod
    def from_keywords(groups: Iterable[type[Options]], keywords: Mapping[str, Any]) -> "OptionSet":
        """A keyword that is None counts as not given."""
        left, made = dict(keywords), []
        for group in _distinct(tuple(groups)):
            if left.keys().isdisjoint(group.__struct_fields__):
                continue
            given = ((field, left.pop(field.name, None)) for field in fields_of(group))
            made.append(group(**{f.name: _checked(f, v) for f, v in given if v is not None}))
        if left:
            raise TypeError(f"unknown option {min(left)!r}")
        return OptionSet(*made)

    def of(self, group: type[Group]) -> Group:
        found: Group = self._groups.get(group) or group()
        return found

    def paths(self) -> list[str]:
        """The files and folders that the options name, which are inputs too."""
        return [value for group in self for field, value in group.given() if field.option.path]

    def with_group(self, group: Options) -> "OptionSet":
        return OptionSet(*self, group)

    def __iter__(self) -> Iterator[Options]:
        return iter(self._groups.values())


@cache
def _distinct(groups: Groups) -> Groups:
    """Two groups cannot share a name, as the first would take the other's value."""
    owners: dict[str, type[Options]] = {}
    for group in groups:
        for name in group.__struct_fields__:
            if (owner := owners.setdefault(name, group)) is not group:
                raise TypeError(f"{owner.__name__} and {group.__name__} both declare {name!r}")
    return tuple(dict.fromkeys(groups))


def _as_declared(field: Field, value: Any) -> Any:
    """Programs pass what Python would take: a path for text, a moment for a date, False for 0."""
    if field.type is bool:
        return bool(value)
    if isinstance(value, bool) and not field.takes(bool):
        return int(value)
    if isinstance(value, datetime.datetime):
        return value.date()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if field.is_list and isinstance(value, str):
        if not value:
            return []
        return [value] if field.option.repeats else value.split(",")
    return list(value) if field.is_list and isinstance(value, Iterable) else value


def _checked(field: Field, value: Any) -> Any:
    value = _as_declared(field, value)
    if field.choices and value not in field.choices:
        raise UsageError(f"{field.name} should be one of {', '.join(field.choices)}, not {value!r}")
    try:
        is_exact = field.takes(type(value))
        checked = value if is_exact else msgspec.convert(value, field.type, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"{field.name} cannot be {value!r}: {str(error).lower()}") from None
    least, most = field.option.least, field.option.most
    if least is not None and not checked >= least:
        raise UsageError(f"{field.name} should be at least {least:g}")
    if most is not None and not checked <= most:
        raise UsageError(f"{field.name} should be at most {most:g}")
    return checked
