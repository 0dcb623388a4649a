"""Reads an xd file."""

import re
from typing import Any

from gridpress.converters.common.dates import read_date
from gridpress.converters.common.extensions import kept_extensions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.xd import NAMESPACE, TEXT_HEADERS
from gridpress.converters.xd.markup import VERSION_4_MARKUP, Backslash, read_markup
from gridpress.converters.xd.read_clues import GROUPS, ClueLine, ClueReader, clue_lines
from gridpress.converters.xd.read_grid import GridReader
from gridpress.converters.xd.rebuses import repeats_a_symbol
from gridpress.converters.xd.sections import HEADER_LINE, Line, Sections, split_sections
from gridpress.model.codes import Code
from gridpress.model.grid import Grid
from gridpress.model.notes import Notes, quote
from gridpress.model.numbering import Light, standard_lights, with_labels
from gridpress.model.puzzle import Puzzle
from gridpress.model.sanitise import is_web_address
from gridpress.model.text import RichText, join
from gridpress.model.validation import LANGUAGE_TAG

_NOT_SET = ("", "n/a", "not set", "not in data")
# These only repeat the grid, or say how its answers are typed.
_IMPLIED_HEADERS = ("width", "height", "splitcharacter")
_SECTIONS = ("metadata", "grid", "clues", "notes", "design", "start")


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    sections, has_headings = split_sections(file.read_text(notes))
    headers = _headers(sections, notes)
    lines = clue_lines(sections.get("clues", []))
    backslash = _backslash(sections, headers, has_headings)
    cells = GridReader(sections, headers, notes)
    grid, lights = _best_grid(cells, lines)
    clues = ClueReader(cells, lights, backslash, notes)
    clue_lists = clues.read(lines, headers.pop("cluegroup", ""))
    if headers.get("form", "").lower() == "barred":
        del headers["form"]

    def take_text(name: str) -> RichText:
        return read_markup(headers.pop(name, ""), notes, name)

    fields: dict[str, Any] = {name: take_text(name) for name in TEXT_HEADERS}
    for name, is_valid in (
        ("id", bool),
        ("language", LANGUAGE_TAG.fullmatch),
        ("url", is_web_address),
    ):
        fields[name] = headers.pop(name) if is_valid(headers.get(name, "")) else ""
    texts = [
        take_text("description"),
        take_text("notes"),
        RichText.from_plain(_text(sections.get("notes", []))),
    ]
    others = {name: _text(lines) for name, lines in sections.items() if name not in _SECTIONS}
    date = read_date(headers.pop("date", ""), notes)
    kept = {key: value for key, value in {"headers": headers, "sections": others}.items() if value}
    return [
        Puzzle(
            **fields,
            date=date,
            preamble=join("<br><br>", *texts),
            grid=with_labels(cells.decorate(grid), lights),
            clue_lists=clue_lists,
            alternatives=cells.alternatives(),
            extensions=kept_extensions(NAMESPACE, kept, notes),
        )
    ]


def _text(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines).strip()


def _headers(sections: Sections, notes: Notes) -> dict[str, str]:
    # XWordGiver leaves a setting of its own where the notes go.
    view_mode = [
        line for line in sections.get("notes", []) if re.fullmatch(r"ViewMode: \d+", line.text)
    ]
    sections["notes"] = [line for line in sections.get("notes", []) if line not in view_mode]
    headers: dict[str, str] = {}
    for line in (*sections["metadata"], *view_mode):
        match = HEADER_LINE.fullmatch(line.text)
        if match and match[2].strip().lower() not in _NOT_SET:
            name, value = match[1].strip().lower(), match[2].strip()
            if name == "rebus" and name in headers:
                value = f"{headers[name]} {value}"
            elif headers.get(name, value) != value:
                message = f"the header {quote(name)} is given twice; only the last is kept"
                notes.loss(Code.STRAY_TEXT, message, line.place)
            headers[name] = value
        elif line.text and not match:
            notes.loss(
                Code.STRAY_TEXT,
                'a line of metadata that is not "Name: value" was left out',
                line.place,
            )
    return {name: value for name, value in headers.items() if name not in _IMPLIED_HEADERS}


def _backslash(sections: Sections, headers: dict[str, str], has_headings: bool) -> Backslash:
    """No file states its version, so go by whether it uses anything that came with version 4."""
    design = _text(sections.get("design", []))
    if (
        any(VERSION_4_MARKUP.search(line.text) for line in sections.get("clues", []))
        or repeats_a_symbol(headers.get("rebus", ""))
        or (design and "<style>" not in design)
    ):
        return Backslash.TEXT
    return Backslash.LIKELY_BREAK if has_headings else Backslash.BREAK


def _best_grid(cells: GridReader, lines: list[ClueLine]) -> tuple[Grid, list[Light]]:
    """A "." is an unknown letter in version 3 and a block in version 4: see which the clues fit."""
    symbols = {symbol for row in cells.symbols for symbol in row}
    likelier = "?" in symbols or (symbols.isdisjoint("#■") and symbols != {"."})
    readings = [likelier, not likelier] if "." in symbols else [False]
    grids = [cells.bare_grid(dot_is_block=each) for each in readings]
    numbered = [(grid, standard_lights(grid)) for grid in grids]
    if len(numbered) == 1 or not lines:
        return numbered[0]
    return min(numbered, key=lambda each: _misfit(each[1], lines))


def _misfit(lights: list[Light], lines: list[ClueLine]) -> tuple[int, int]:
    """How many numbers are in the grid or the clues alone, and how many answers are too short."""
    lengths = {(light.direction[0].upper(), light.label): len(light.cells) for light in lights}
    named = {(line.group, line.number) for line in lines if line.group in GROUPS}
    uniclues = {line.number for line in lines if not line.group}
    named |= {key for key in lengths if key[1] in uniclues}
    lost = uniclues - {number for _, number in lengths}
    answers = (((line.group, line.number), line.text.rpartition(" ~ ")) for line in lines)
    short = [
        key for key, (_, tilde, answer) in answers if tilde and len(answer) < lengths.get(key, 0)
    ]
    return len(named ^ lengths.keys()) + len(lost), len(short)
