"""Writes a JPZ file: Crossword Compiler's applet XML, usually zipped."""

import io
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from gridpress.converters.common.fake_clues import marks_whole_file
from gridpress.converters.common.markup import translate
from gridpress.converters.common.progress import note_lost_marks
from gridpress.converters.jpz import BARS, BODIES, FLAGS, METADATA, NAMESPACE
from gridpress.converters.jpz.arrows import arrows_by_cell
from gridpress.model.clues import ClueRef
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.fallbacks import unlink
from gridpress.model.grid import Cell, Corner, Position, bars_above_and_left, each_cell
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path, standard_lights
from gridpress.model.places import Where, cell_place
from gridpress.model.puzzle import Puzzle, SavedCell
from gridpress.model.text import RichText, escape, tidy

TITLE = "JPZ"
_SCHEMAS = "http://crossword.info/xml"
_TAGS = {tag: f"<{tag}>%s</{tag}>" for tag in ("b", "i", "sub", "sup")}
_NAME = re.compile(r"(?!on|xml)[a-z][a-z0-9_-]*", re.IGNORECASE)
_COMPLETION = "Congratulations! The puzzle is solved correctly."
_ACTIONS = {
    "reveal-word": {"label": "Reveal Word"},
    "reveal-letter": {"label": "Reveal Letter"},
    "check": {"label": "Check"},
    "solution": {"label": "Solution"},
    "pencil": {"label": "Pencil"},
}


def write(puzzle: Puzzle, notes: Notes, *, zipped: bool = True) -> bytes:
    if not _can_link(puzzle):
        notes.loss(Code.LINKS, f"{TITLE} cannot link these clues; each part has its own clue")
        puzzle = unlink(puzzle)
    if puzzle.kind is Kind.ARROWWORD and not any(c.location for _, c in puzzle.each_clue()):
        message = f"no clue is in a cell, so in {TITLE} this arrowword is read as a crossword"
        notes.loss(Code.KIND, message)
    note_lost_marks(puzzle, TITLE, notes, keeps_revealed=True)
    data = "\n".join(_Writer(puzzle, notes).lines()).encode()
    if not zipped:
        return data
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo("puzzle.xml"), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _can_link(puzzle: Puzzle) -> bool:
    """The head's number lists its parts, so each needs a plain label and cells of its own."""
    heads = [clue for _, clue in puzzle.each_clue() if clue.continuations]
    parts = [puzzle.clue(ref) for head in heads for ref in head.continuations]
    is_once = (
        max(Counter(ref for head in heads for ref in head.continuations).values(), default=1) == 1
    )
    are_plain = all(
        re.fullmatch(r"[0-9]+|[A-Z]+[0-9]*", c.label) and len(c.cells) > 1 for c in heads + parts
    )
    # Where two parts share a cell, only the grid's own lights show which of them has it.
    is_clear = are_plain and all(
        head.cells[-1] != puzzle.clue(head.continuations[0]).cells[0]
        or any(light.cells == head.cells for light in standard_lights(puzzle.grid))
        for head in heads
    )
    return is_once and is_clear and not any(part.continuations for part in parts)


def _element(tag: str, attributes: Mapping[str, Any], content: str = "") -> str:
    return (
        f"{_opening(tag, attributes)}{content}</{tag}>"
        if content
        else _opening(tag, attributes)[:-1] + "/>"
    )


def _opening(tag: str, attributes: Mapping[str, Any]) -> str:
    def quoted(value: object) -> str:
        lines = (escape(tidy(line)).replace('"', "&quot;") for line in str(value).split("\n"))
        return "&#10;".join(lines)

    pairs = (
        f' {name}="{quoted(value)}"'
        for name, value in attributes.items()
        if value or name == "number"
    )
    return f"<{tag}{''.join(pairs)}>"


def _kept(values: Any) -> dict[str, Any]:
    """Extensions that can stand as attributes or elements."""
    return (
        {k: v for k, v in values.items() if _NAME.fullmatch(k)} if isinstance(values, dict) else {}
    )


class _Writer:
    def __init__(self, puzzle: Puzzle, notes: Notes) -> None:
        self.puzzle, self.notes, self.entries = puzzle, notes, Entries(puzzle)
        self.kept = puzzle.extensions.get(NAMESPACE, {})
        self.ids = {ref: number for number, (ref, _) in enumerate(puzzle.each_clue(), 1)}
        self.arrows = arrows_by_cell(puzzle)
        self.in_cells: dict[Position, list[ClueRef]] = defaultdict(list)
        for ref, clue in puzzle.each_clue():
            if clue.location is not None:
                self.in_cells[clue.location].append(ref)

    def lines(self) -> Iterator[str]:
        puzzle = self.puzzle
        body = next((tag for tag, kind in BODIES.items() if kind is puzzle.kind), "crossword")
        numbering = {"numbering-scheme": "coded" if body == "coded" else "normal"}
        yield '<?xml version="1.0" encoding="UTF-8"?>'
        yield f'<crossword-compiler-applet xmlns="{_SCHEMAS}/crossword-compiler-applet">'
        yield from self._settings()
        schema = {"xmlns": f"{_SCHEMAS}/rectangular-puzzle"}
        yield _opening("rectangular-puzzle", schema | _kept(self.kept.get("_rectangular-puzzle")))
        yield from self._metadata()
        yield f"<{body}>"
        yield _opening("grid", {"width": puzzle.width, "height": puzzle.height})
        yield _element("grid-look", _kept(self.kept.get("_grid-look")) or numbering)
        saved = {each.cell: each for each in puzzle.saved}
        yield from (self._cell(at, cell, saved.get(at)) for at, cell in each_cell(puzzle.grid))
        yield "</grid>"
        yield from self._words_and_clues()
        yield f"</{body}>\n</rectangular-puzzle>\n</crossword-compiler-applet>\n"

    def _text(self, text: RichText, place: Where, line_break: str = "<br/>") -> str:
        return translate(text, _TAGS, escape, self.notes, TITLE, place).replace("\n", line_break)

    def _settings(self) -> Iterator[str]:
        puzzle = self.puzzle
        yield _opening("applet-settings", _kept(self.kept.get("_applet-settings")))
        # Readers take this element for plain text.
        message = translate(puzzle.explanation, {}, escape, self.notes, TITLE, "explanation")
        stock = escape(tidy(str(self.kept.get("_completion", _COMPLETION))))
        yield _element("completion", {"only-if-correct": "true"}, message or stock)
        actions = _kept(self.kept.get("_actions")) or (_ACTIONS if puzzle.has_solution else {})
        yield _element(
            "actions", {}, "".join(_element(tag, _kept(each)) for tag, each in actions.items())
        )
        if timer := puzzle.timer:
            yield _element(
                "timer",
                {"start-on-load": str(timer.running).lower(), "initial-value": timer.seconds},
            )
        yield "</applet-settings>"

    def _metadata(self) -> Iterator[str]:
        puzzle = self.puzzle
        texts = {
            tag: escape(tidy(str(text))) for tag, text in _kept(self.kept.get("metadata")).items()
        }
        texts |= {tag: self._text(getattr(puzzle, field), field) for tag, field in METADATA.items()}
        texts |= {"created": str(puzzle.date or ""), "identifier": escape(puzzle.id)}
        texts["description"] = self._text(puzzle.preamble, "preamble", "\n")
        yield "<metadata>"
        yield from (_element(tag, {}, text) for tag, text in texts.items() if text)
        flags = self.kept.get("flags")
        yield from (f"<{flag}/>" for flag in FLAGS if isinstance(flags, list) and flag in flags)
        if marks_whole_file(puzzle, was_marked=bool(self.kept.get("_fakeclues"))):
            yield "<fakeclues/>"
        yield "</metadata>"

    def _cell(self, position: Position, cell: Cell, saved: SavedCell | None) -> str:
        row, column = position
        bars = bars_above_and_left(self.puzzle.grid, position)
        corners = {mark.corner: mark.text for mark in cell.marks}
        if corners.keys() - {Corner.TOP_RIGHT}:
            message = f"{TITLE} has corner marks only at the top right; the others were left out"
            self.notes.loss(Code.MARKS, message, cell_place(position))
        attributes = {
            "x": column + 1,
            "y": row + 1,
            "type": self._type(position, cell),
            "solution": cell.solution,
            **({"number": cell.label} if cell.label else {}),
            "top-right-number": corners.get(Corner.TOP_RIGHT),
            "solve-state": cell.solution if cell.given else saved and saved.entry,
            "solve-status": self._status(saved) if saved else "",
            "hint": "true" if cell.given else "",
            "background-shape": "circle" if cell.circle else "",
            "background-color": cell.colour.upper(),
            "foreground-color": cell.text_colour.upper(),
            **{name: "true" for name, side in BARS.items() if side in bars},
        }
        attributes = _kept(cell.extensions.get(NAMESPACE)) | {
            k: v for k, v in attributes.items() if v
        }
        pictures = _picture(cell.image) + _picture(cell.solution_image, rebus="true")
        arrows = (_element("arrow", sides) for sides in self.arrows.get(position, ()))
        clues = map(self._clue_in_cell, sorted(self.in_cells.get(position, ()), key=self._height))
        return _element("cell", attributes, "".join([*clues, *arrows, pictures]))

    def _type(self, position: Position, cell: Cell) -> str:
        """A "clue" cell holds clues or, in an acrostic, a sign that the solver cannot select."""
        is_sign = self.puzzle.kind is Kind.ACROSTIC and cell.given and not cell.label
        if is_sign or position in self.in_cells:
            return "clue"
        return "" if cell.is_light else cell.type

    def _height(self, ref: ClueRef) -> Path:
        """The clue of the answer that starts higher is above the other."""
        return self.puzzle.clue(ref).cells[:1]

    def _clue_in_cell(self, ref: ClueRef) -> str:
        """It is in a list as well, as few solvers look in the cells."""
        text = self._text(self.entries.text(ref), self.puzzle.clue_place(ref))
        return _element("clue", {"word": self.ids[ref]}, text)

    def _status(self, saved: SavedCell) -> str:
        if saved.pencilled and (saved.revealed or not saved.entry):
            message = f"{TITLE} marks as pencilled only a letter that has no other mark"
            self.notes.loss(Code.SAVED, message, cell_place(saved.cell))
        if saved.entry and saved.revealed:
            return "revealed"
        return "pencil" if saved.entry and saved.pencilled else ""

    def _words_and_clues(self) -> Iterator[str]:
        for ref, word_id in self.ids.items():
            yield _word_element(word_id, self._word(ref), self.puzzle.clue(ref).answer)
        if self.puzzle.kind is Kind.CODEWORD and not self.ids:
            lights = standard_lights(self.puzzle.grid)
            yield from (_word_element(n, light.cells) for n, light in enumerate(lights, 1))
        for index, clue_list in enumerate(self.puzzle.clue_lists):
            title = self._text(clue_list.title, "a heading")
            yield _opening("clues", {"ordering": "normal", "fake": clue_list.placeless and "true"})
            yield f"<title><b>{title}</b></title>"
            refs = (ClueRef(index, n) for n in range(len(clue_list.clues)))
            yield from (self._clue(ref, self.ids[ref]) for ref in refs)
            yield "</clues>"

    def _word(self, ref: ClueRef) -> Path:
        clue = self.puzzle.clue(ref)
        cells = clue.cells
        for more in (self.puzzle.clue(each).cells for each in clue.continuations):
            cells += more[1:] if cells[-1] == more[0] else more
        return cells

    def _clue(self, ref: ClueRef, word_id: int) -> str:
        clue, head, place = (
            self.puzzle.clue(ref),
            self.entries.head(ref),
            self.puzzle.clue_place(ref),
        )
        attributes = {
            "word": word_id,
            "number": ",".join(
                chain([clue.label], (self.puzzle.clue(c).label for c in clue.continuations))
            ),
            "format": clue.enumeration,
            "citation": translate(clue.annotation, {}, str, self.notes, TITLE, place),
            "is-link": head.list_index + 1 if head != ref else "",
        }
        return _element(
            "clue",
            _kept(clue.extensions.get(NAMESPACE)) | attributes,
            self._text(self.entries.text(ref), place),
        )


def _word_element(word_id: int, path: Path, answer: str = "") -> str:
    cells = (_element("cells", {"x": column + 1, "y": row + 1}) for row, column in path)
    return _element("word", {"id": word_id, "solution": answer}, "".join(cells))


def _picture(image: str, **attributes: str) -> str:
    if not image:
        return ""
    kind, _, encoded = image.removeprefix("data:image/").partition(";base64,")
    return _element(
        "background-picture",
        {"format": kind.upper().replace("JPEG", "JPG"), **attributes},
        f"<encoded-image>{encoded}</encoded-image>",
    )
