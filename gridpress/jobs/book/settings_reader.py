"""Reads a book file, and says in a publisher's words what is wrong with one."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from gridpress.converters.common.toml_settings import (
    MOVE_TO_THE_TOP,
    convert_table,
    did_you_mean,
    parse_toml,
)
from gridpress.jobs.book.options import OPTIONS
from gridpress.jobs.book.settings import (
    FLAGS_ONLY,
    VERSION,
    BookSettings,
    SectionSettings,
    option_fields,
    settings_with_options,
)
from gridpress.model.notes import PuzzleError, UsageError, quote
from gridpress.model.options import OptionSet
from gridpress.renderers.cover.settings import CoverSettings, Stock

_OTHER_NAMES = {
    "size": "paper",
    "trim": "paper",
    "trim_size": "paper",
    "cover.paper": "stock",
    "cover.image": "picture",
    "cover.description": "blurb",
    "section.name": "title",
    "section.intro": "introduction",
}
_NO_PUZZLES = 'it names no puzzles; add a line such as puzzles = ["easy"]'
_TABLES = {
    "sections": "start each section with the line [[sections]]",
    "cover": "should be a table under the line [cover]; --cover names the file to write",
}


def parse_book_settings(text: str) -> tuple[BookSettings, dict[str, Any]]:
    """The settings, and those of them that are options, as keywords."""
    document = parse_toml(text, VERSION)
    try:
        settings = convert_table(document, settings_with_options(), "", _advice, _advice_on_value)
    except PuzzleError as error:
        raise PuzzleError(error.cause, _counted_from_one(error.place)) from None
    keywords = {f.name: getattr(settings, f.name) for f in option_fields() if f.name in document}
    _check_units(keywords)
    _check_options(keywords)
    _check(settings)
    return settings, keywords


def section_place(index: int, key: str = "") -> str:
    return f"section {index + 1}, {key}" if key else f"section {index + 1}"


def _counted_from_one(place: str) -> str:
    place = re.sub(r"^sections\[(\d+)\]\.?(\w*)", lambda m: section_place(int(m[1]), m[2]), place)
    return re.sub(r"\[(\d+)\]", lambda match: f", item {int(match[1]) + 1}", place)


def _advice(name: str, place: str) -> str:
    tables = {
        "": settings_with_options().__struct_fields__,
        "section": SectionSettings.__struct_fields__,
        "cover": CoverSettings.__struct_fields__,
    }
    table = "section" if place.startswith("sections") else place
    if meant := _OTHER_NAMES.get(f"{table}.{name}".lstrip(".")):
        if meant == "stock":
            return "; did you mean `stock`? The trim goes at the top."
        return f"; did you mean `{meant}`?"
    if name in FLAGS_ONLY:
        return " in a book file"
    if table and name in tables[""]:
        return MOVE_TO_THE_TOP
    for other, line in (("section", "[[sections]]"), ("cover", "[cover]")):
        if name in tables[other]:
            return f" here; put it under the line {line}"
    return did_you_mean(name, tables[table])


def _advice_on_value(place: str) -> str:
    if advice := _TABLES.get(re.sub(r"\[\d+\]$", "", place)):
        return advice
    if place == "version":
        return f"should be {VERSION}"
    choices = {each.name: each.choices for each in option_fields()}
    if listed := get_args(Stock) if place == "cover.stock" else choices.get(place):
        return f"should be one of {', '.join(map(quote, listed))}"
    return ""


def _check_units(keywords: Mapping[str, Any]) -> None:
    """A flag takes a bare number for millimetres, but beside a trim in inches it would mislead."""
    for name in ("margin", "bleed"):
        if re.fullmatch(r"[\d. ]*[1-9][\d. ]*", str(keywords.get(name, ""))):
            raise PuzzleError('it needs a unit, as in "0.5in" or "12mm"', name)


def _check_options(keywords: Mapping[str, Any]) -> None:
    """An option's own message may not name it, so the one that fails alike by itself is found."""
    if cause := _fault_in(keywords):
        alone = (name for name, value in keywords.items() if _fault_in({name: value}) == cause)
        name = next(alone, "")
        raise PuzzleError(cause.removeprefix(f"{name} "), name)


def _fault_in(keywords: Mapping[str, Any]) -> str:
    try:
        OptionSet.from_keywords(OPTIONS, keywords)
    except UsageError as error:
        return str(error)
    return ""


def _check(settings: BookSettings) -> None:
    if settings.puzzles and settings.sections:
        raise PuzzleError("a book with [[sections]] lists its puzzles in them", "puzzles")
    if not (settings.puzzles or settings.sections):
        raise PuzzleError(_NO_PUZZLES)
    for index, section in enumerate(settings.sections):
        if not section.puzzles:
            raise PuzzleError(_NO_PUZZLES, section_place(index))
        if section.introduction and not section.title.strip():
            cause = "it needs a title, as its introduction goes on its opening page"
            raise PuzzleError(cause, section_place(index))
    settings.cover.check()
