"""Splits Exolve text into puzzles, and a puzzle into its `exolve-...` sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.limits import split_lines
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import Place, line_place

CLUE_SECTIONS = ("across", "down", "3d-across", "3d-away", "3d-down", "nodir")
_MANY_LINES = {*CLUE_SECTIONS, "grid", "preamble", "explanations", "postscript", "relabel", "maker"}
_ONE_LINE = {
    *("width", "height", "title", "setter", "email", "id", "copyright", "credits", "host"),
    *("reversals", "3d", "nina", "colour", "no-rebus", "submit", "option", "language"),
    *("force-hyphen-right", "force-hyphen-below", "force-bar-right", "force-bar-below"),
    *("cell-size", "grid-spacing", "grid-bounds", "cell-decorator", "shaped-cell", "alternatives"),
    "begin",
}
_SYNONYMS = {"prelude": "preamble", "color": "colour"}
_KNOWN = _MANY_LINES | _ONE_LINE | {"question", "end", *_SYNONYMS}
_COMMENT = re.compile(r"(?<!\S)#\s|#$")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def place(self) -> Place:
        return line_place(self.number)


@dataclass
class Section:
    """`head` holds what follows the colon; `body` holds the lines up to the next section."""

    name: str
    head: Line
    body: list[Line] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return [self.head, *self.body] if self.head.text else self.body


class Spec:
    """One puzzle's sections."""

    def __init__(self, sections: list[Section]) -> None:
        self.sections = sections

    def all(self, *names: str) -> list[Section]:
        return [section for section in self.sections if section.name in names]

    def heads(self, name: str) -> list[Line]:
        return [section.head for section in self.all(name)]

    def last(self, name: str) -> Line:
        """The value that the engine uses, which is empty if the section is absent."""
        return (self.heads(name) or [Line(self.sections[0].head.number, "")])[-1]

    def text(self, name: str) -> Line:
        """A section of running text, joined up."""
        lines = [line for section in self.all(name) for line in section.lines]
        return Line(self.last(name).number, " ".join(line.text for line in lines))


def split_specs(text: str, notes: Notes, first_line: int = 1) -> list[Spec]:
    """Each puzzle in `text`."""
    specs: list[Spec] = []
    sections: list[Section] = []
    has_begin = "exolve-begin" in text
    for line in _lines(text, notes, first_line):
        section = _section(line)
        if section is None:
            if sections:
                sections[-1].body.append(line)
        elif section.name == "end" and sections:
            specs.append(Spec(list(_understood(sections, notes))))
            sections = []
        elif sections or section.name == "begin" or not has_begin:
            sections.append(section)
    if sections:
        raise PuzzleError(
            "this puzzle has no exolve-end line; the file may be cut short", sections[0].head.place
        )
    return [spec for spec in specs if spec.sections]


def _lines(text: str, notes: Notes, first_line: int) -> Iterator[Line]:
    for number, raw in enumerate(split_lines(text), first_line):
        comment = _COMMENT.search(raw) if "#" in raw else None
        if comment and comment[0] == "#" and raw[: comment.start()][-1:].isalnum():
            message = 'Exolve takes a "#" that ends a line for a comment; write &#35; to keep it'
            notes.warn(Code.COMMENT, message, line_place(number))
        if kept := (raw[: comment.start()] if comment else raw).strip():
            yield Line(number, kept)


def _section(line: Line) -> Section | None:
    if line.text[:7].lower() != "exolve-":
        return None
    name, _, value = line.text[7:].partition(":")
    name = name.strip().lower()
    if name not in _KNOWN and not line.text.startswith("exolve-"):
        return None
    return Section(_SYNONYMS.get(name, name), Line(line.number, value.strip()))


def _understood(sections: list[Section], notes: Notes) -> Iterator[Section]:
    for section in sections:
        if section.name not in _KNOWN:
            name = quote(f"exolve-{section.name}")
            notes.loss(
                Code.UNKNOWN_SECTION, f"Exolve has no section {name}; left out", section.head.place
            )
            continue
        if section.name in _ONE_LINE:
            note_stray(section.body, notes)
        yield section


def note_stray(lines: list[Line], notes: Notes) -> None:
    if lines:
        message = "text that belongs to no section was left out, as Exolve leaves it out"
        notes.loss(Code.STRAY_TEXT, message, *(line.place for line in lines))
