"""A book file: what it says of the book's parts, and the options that it may set."""

from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from gridpress.jobs.book.options import HELP_IN_A_BOOK, OPTIONS
from gridpress.model.options import Field, fields_of
from gridpress.model.schema import json_schema
from gridpress.renderers.cover.settings import MARKDOWN, CoverSettings

USUAL_NAME = "book.toml"
VERSION = 1
# A file cannot allow overwriting, and `date` and `size` would be taken for the book's own.
FLAGS_ONLY = ("force", "date", "size", "manuscript", "fit", "previous", "no_heading")

Paths = str | tuple[str, ...]
_PUZZLES = Meta(description="Files, folders, zips and globs.")


class SectionSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """Puzzles under one heading."""

    title: Annotated[str, Meta(description="Without one, it has no opening page.")] = ""
    puzzles: Annotated[Paths, _PUZZLES] = ()
    introduction: Annotated[str, Meta(description=MARKDOWN)] = ""


class BookSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """A gridpress book. Paths are relative to this file."""

    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    front: Annotated[Paths, Meta(description="Markdown files, to go before the puzzles.")] = ()
    back: Annotated[Paths, Meta(description="Markdown files, to go after the keys.")] = ()
    puzzles: Annotated[Paths, _PUZZLES] = ()
    sections: tuple[SectionSettings, ...] = ()
    cover: CoverSettings = CoverSettings()


def option_fields() -> list[Field]:
    return [each for group in OPTIONS for each in fields_of(group) if each.name not in FLAGS_ONLY]


@cache
def settings_with_options() -> type[BookSettings]:
    """The whole file, in which each option is a setting of the same name."""
    fields = [(each.name, _annotation(each), each.default) for each in option_fields()]
    namespace = {"__doc__": BookSettings.__doc__}
    kind: Any = msgspec.defstruct("Book", fields, bases=(BookSettings,), namespace=namespace)
    return kind  # type: ignore[no-any-return]


def _annotation(field: Field) -> Any:
    about = HELP_IN_A_BOOK.get(field.name, field.option.help)
    limits = {"minimum": field.option.least, "maximum": field.option.most}
    more = {name: limit for name, limit in limits.items() if limit is not None}
    return Annotated[field.type, Meta(description=about, extra_json_schema=more)]


def book_schema() -> dict[str, Any]:
    return json_schema(settings_with_options())
