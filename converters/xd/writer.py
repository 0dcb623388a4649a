"""Writes an xd file."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from gridpress.converters.common.clue_text import with_enumeration
from gridpress.converters.common.conventional import Slot, conventional
from gridpress.converters.common.markup import translate
from gridpress.converters.xd import NAMESPACE, TEXT_HEADERS
from gridpress.converters.xd.markup import TITLE, as_literal, write_markup
from gridpress.converters.xd.puzzmo import note_limits
from gridpress.converters.xd.write_grid import GridWriter
from gridpress.model.clues import Direction
from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.places import Place, Where
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, escape, join, tidy

_KEY = re.compile(r"\w[\w -]{0,40}")


def write(puzzle: Puzzle, notes: Notes, *, headings: bool = True) -> bytes:
    puzzle, slots = conventional(puzzle, TITLE, notes)
    grid, kept = GridWriter(puzzle, notes, headings=headings), puzzle.extensions.get(NAMESPACE, {})
    note_limits(grid, slots, notes, headings=headings)
    line_break = "{\\\\}" if headings else "\\"
    groups = (
        [
            line
            for slot in slots
            if slot.light.direction is way
            for line in _clue_lines(slot, grid, line_break, notes)
        ]
        for way in (Direction.ACROSS, Direction.DOWN)
    )
    sections = {
        "Metadata": list(_headers(puzzle, grid, _kept(kept.get("headers")), notes)),
        "Grid": grid.rows,
        "Clues": ["\n\n".join("\n".join(group) for group in groups if group)],
        "Notes": _prose(_plain(puzzle.preamble, "preamble", notes), notes),
    }
    more = {"Design": grid.design(), "Start": grid.start()}
    more |= {
        name.title(): _prose(text, notes) for name, text in _kept(kept.get("sections")).items()
    }
    if headings:
        sections |= {name: lines for name, lines in more.items() if name not in sections}
        parts = [f"## {name}\n\n" + "\n".join(lines) for name, lines in sections.items() if lines]
        return ("\n\n".join(parts) + "\n").encode()
    if lost := [name for name, lines in more.items() if lines]:
        notes.loss(
            Code.SECTIONS,
            f"{TITLE} without headings has no place for these sections; left out",
            *lost,
        )
    return ("\n\n\n".join("\n".join(lines) for lines in sections.values() if lines) + "\n").encode()


def _kept(values: Any) -> dict[str, str]:
    return (
        {k: str(v) for k, v in values.items() if _KEY.fullmatch(k)}
        if isinstance(values, dict)
        else {}
    )


def _plain(text: RichText, place: Where, notes: Notes) -> str:
    """Before version 4, only clues have markup."""
    return translate(text, {}, str, notes, TITLE, place)


def _headers(puzzle: Puzzle, grid: GridWriter, kept: dict[str, str], notes: Notes) -> Iterator[str]:
    headers = {
        name: as_literal(_plain(getattr(puzzle, name), name, notes)) for name in TEXT_HEADERS
    }
    headers |= {
        "date": str(puzzle.date or ""),
        "language": puzzle.language,
        "url": puzzle.url,
        "id": puzzle.id,
    }
    headers |= {"rebus": grid.rebus_header, "special": grid.special}
    if grid.is_barred:
        headers["form"] = "barred"
    elif kept.get("form", "").lower() == "barred":
        del kept["form"]
    for name, value in (headers | {k: v for k, v in kept.items() if not headers.get(k)}).items():
        if value or name == "title":
            yield f"{name.capitalize()}: {tidy(value)}".strip()


def _prose(text: str, notes: Notes) -> list[str]:
    """Lines that cannot be taken for a heading, a comment or a clue."""
    safe = re.sub(r"(?m)^(?=##\s|<!--|[A-Za-z]?\d+\s*[.^].* ~|[A-Za-z]\d+\s*[.^])", "· ", text)
    if safe != text:
        notes.loss(
            Code.CHARACTERS, f'{TITLE} would misread a line of the notes; it now starts with "·"'
        )
    return [safe] if safe else []


def _clue_lines(slot: Slot, grid: GridWriter, line_break: str, notes: Notes) -> Iterator[str]:
    light, clue, ref = slot
    name = f"{light.direction[0].upper()}{light.label}"
    place = Place(light.place.name, clue=ref) if ref else light.place
    markup = partial(write_markup, notes=notes, place=place, line_break=line_break)
    text = markup(join("", with_enumeration(clue.text, escape(clue.enumeration))))
    yield f"{name}. {text} ~ {grid.answer(light.cells)}"
    yield from (f"{name} ^Hint: {markup(hint)}" for hint in clue.hints)
    if clue.annotation:
        yield f"{name} ^Annotation: {markup(clue.annotation)}"
    yield from (
        f"{name} ^{key}: {tidy(value)}"
        for key, value in _kept(clue.extensions.get(NAMESPACE)).items()
    )
