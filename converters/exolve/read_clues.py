"""Reads the clue sections: places each clue in the grid, then joins linked ones."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from gridpress.converters.common.drafts import Draft, DraftList, add_silent_clue, finish
from gridpress.converters.exolve.clue_line import (
    ClueLine,
    parse_clue_line,
    take_blanks,
    take_bracket,
)
from gridpress.converters.exolve.corner_text import read_cell_text
from gridpress.converters.exolve.extras import ClueExtras, load, store, vetted_clue
from gridpress.converters.exolve.lights import ends, find_lights
from gridpress.converters.exolve.markup import read_clue_text, read_plain
from gridpress.converters.exolve.notation import Label, parse_cell, take_label
from gridpress.converters.exolve.sections import Line, Section
from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, Direction, direction_named
from gridpress.model.codes import Code
from gridpress.model.enumeration import normalise_enumeration, total_length
from gridpress.model.grid import Grid, Position, each_cell, has_diagramless_cell, is_light
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Light, Path, standard_lights
from gridpress.model.places import cell_place
from gridpress.model.text import RichText


class ListSection(NamedTuple):
    direction: Direction | None
    title_name: str


LIST_SECTIONS = {
    "across": ListSection(Direction.ACROSS, "across-label"),
    "down": ListSection(Direction.DOWN, "down-label"),
    "3d-across": ListSection(Direction.ACROSS, "3d-ac-label"),
    "3d-away": ListSection(Direction.AWAY, "3d-aw-label"),
    "3d-down": ListSection(Direction.THROUGH, "3d-dn-label"),
    "nodir": ListSection(None, "nodir-label"),
}


@dataclass
class _Read:
    """A clue's draft, and the line it came from."""

    draft: Draft
    parsed: ClueLine
    line: Line
    direction: Direction | None
    start: Position | None


class ClueReader:
    def __init__(self, grid: Grid, layers: int, lights: list[Light], notes: Notes) -> None:
        self.grid, self.layered, self.notes = grid, layers > 1, notes
        self.is_diagramless = has_diagramless_cell(grid)
        self.labels: dict[Position, dict[str, Any]] = {}
        """The fields to set on the cells that clues put their labels in."""
        self.deleted: list[list[int]] = []
        self._by_number = {(light.direction, light.label): light for light in lights if light.label}
        starting = find_lights(grid, layers) if self.is_diagramless else lights
        self._by_start = {(light.direction, light.cells[0]): light for light in starting}
        self._by_cells = {light.cells: light for light in lights}
        self._lists: list[DraftList] = []
        self._clues: list[_Read] = []
        self._by_label: dict[tuple[Direction | None, str], Draft] = {}
        self._numbers_used: set[tuple[Direction | None, str]] = set()
        self._bracketed: dict[str, Draft] = {}
        self._on_light: dict[Light, Draft] = {}

    def read(self, sections: list[Section], titles: dict[str, str]) -> tuple[ClueList, ...]:
        for section in sections:
            self._read_section(section, titles)
        for clue in self._clues:
            self._read_tail(clue)
        for clue in self._clues:
            for label in clue.parsed.children:
                clue.draft.continuations.append(self._child(clue, label))
        if self.is_diagramless:
            self._place_from_solution()
        else:
            self._note_unplaced()
        return finish(self._lists, self.notes)

    def cells_named(self, name: str) -> Path:
        """The cells of `c5` or of `12a`; none if it names neither."""
        if position := parse_cell(name, self.grid):
            return (position,)
        label, rest = take_label(name, self.layered)
        if label is None or label.direction is None or rest:
            return ()
        draft = self._by_label.get((label.direction, label.text))
        if draft and draft.clue.cells:
            return draft.clue.cells
        light = self._by_number.get((label.direction, label.text))
        return light.cells if light else ()

    def _read_section(self, section: Section, titles: dict[str, str]) -> None:
        direction, title_name = LIST_SECTIONS[section.name]
        if direction and section.name.startswith("3d") != self.layered:
            cause = "needs exolve-3d" if not self.layered else "cannot be used with exolve-3d"
            raise PuzzleError(f"exolve-{section.name} {cause}", section.head.place)
        default = DEFAULT_TITLES[direction] if direction else "Other"
        self._start_list(
            section.head.text or titles.get(title_name, default), direction, section.head
        )
        lead_in: list[Line] = []
        for line in section.body:
            if line.text.startswith("---"):
                if heading := line.text[3:].strip():
                    self._start_list(heading, direction, line)
            elif line.text.lower().startswith(("hint:", "concise:")):
                self._add_aside(line)
            elif parsed := self._parse(line):
                if direction is None and self._take_cell_text(parsed, line):
                    continue
                if self._add_clue(parsed, line, direction, self._html(lead_in)):
                    lead_in = []
            else:
                lead_in.append(line)
        if lead_in:
            raise PuzzleError(
                f"{quote(lead_in[0].text)} has no clue number, and no clue follows it",
                lead_in[0].place,
            )

    def _start_list(self, heading: str, direction: Direction | None, line: Line) -> None:
        title = RichText.from_html(heading, self.notes, line.place)
        named = None if self.layered else direction_named(title.line)
        self._lists.append(DraftList(title, direction or named))

    def _html(self, lines: list[Line]) -> RichText:
        place = lines[0].place if lines else ""
        return RichText.from_html(" ".join(line.text for line in lines), self.notes, place)

    def _parse(self, line: Line) -> ClueLine | None:
        try:
            return parse_clue_line(line.text, self.layered)
        except PuzzleError as error:
            raise PuzzleError(error.cause, line.place) from None

    def _take_cell_text(self, parsed: ClueLine, line: Line) -> bool:
        """Whether the line only writes in a cell, having no clue to list."""
        position = (
            parse_cell(parsed.cell_names[0], self.grid) if len(parsed.cell_names) == 1 else None
        )
        if position is None or any(parsed.body) or parsed.children:
            return False
        label, marks = read_cell_text(parsed.label.text, self.notes, line.place)
        self.labels[position] = {"label": label, "marks": marks}
        return True

    def _add_aside(self, line: Line) -> None:
        kind, _, markup = line.text.partition(":")
        if not self._clues:
            raise PuzzleError(f'a "{kind}:" line must follow its clue', line.place)
        draft = self._clues[-1].draft
        if kind.lower() == "hint":
            draft.update(hints=(*draft.clue.hints, self._html([line._replace(text=markup)])))
        else:
            draft.update(extensions=store(vetted_clue(ClueExtras(markup), self.notes, line.place)))

    def _add_clue(
        self, parsed: ClueLine, line: Line, direction: Direction | None, lead_in: RichText
    ) -> bool:
        """False if the line deletes a light instead."""
        label, body = parsed.label, parsed.body
        if label.direction not in (None, direction):
            raise PuzzleError(f"a {label.direction} label cannot stand in this list", line.place)
        listed = tuple(self._listed_cell(name, line) for name in parsed.cell_names)
        enumeration = normalise_enumeration(body.enumeration)
        cells = self._place(label, direction, listed, total_length(enumeration))
        if body.text == "*" and not body.enumeration and cells:
            self.deleted.append([n for position in ends(cells) for n in position])
            return False
        if body.is_hidden and enumeration == "?":
            enumeration = ""
        draft = Draft(
            Clue(
                read_plain(label.text, self.notes, line.place),
                read_clue_text(body.text, self.notes, line.place),
                enumeration,
                cells,
                enumeration_hidden=body.is_hidden and bool(enumeration),
                lead_in=lead_in,
            )
        )
        if listed and draft.clue.label:
            self.labels[listed[0]] = {"label": draft.clue.label}
        self._register(_Read(draft, parsed, line, direction, listed[0] if listed else None))
        return True

    def _listed_cell(self, name: str, line: Line) -> Position:
        position = parse_cell(name, self.grid)
        if position is None:
            raise PuzzleError(f"the cell #{name} is off the grid", line.place)
        if not is_light(self.grid, position):
            raise PuzzleError(f"the cell #{name} ({cell_place(position)}) is a block", line.place)
        return position

    def _place(
        self, label: Label, direction: Direction | None, listed: Path, length: int | None
    ) -> Path:
        if len(listed) > 1 or (direction is None and length == 1):
            return listed
        if direction is None:
            return ()
        if not label.is_bracketed and (light := self._by_number.get((direction, label.text))):
            return light.cells
        light = self._by_start.get((direction, listed[0])) if listed else None
        if light and self.is_diagramless:
            is_open = not any(self.grid[row][column].diagramless for row, column in light.cells)
            return light.cells if is_open and len(light.cells) == length else ()
        return light.cells if light else ()

    def _note_unplaced(self) -> None:
        """A jigsaw's clues, which give no number in the grid and no cell, are meant to be so."""
        for clue in (clue for clue in self._clues if not clue.draft.clue.cells):
            if clue.direction and not clue.parsed.label.is_bracketed:
                cause = "the grid has no entry with a clue's number"
            elif clue.start:
                cause = "a clue names only its first cell, and no entry starts there"
            else:
                continue
            self.notes.warn(Code.UNPLACED, f"{cause}, so the clue has no place", clue.line.place)

    def _register(self, clue: _Read) -> None:
        label, draft = clue.parsed.label, clue.draft
        key = (clue.direction, label.text)
        if label.is_bracketed:
            self._bracketed.setdefault(label.text, draft)
            self._by_label.setdefault(key, draft)
        elif key in self._numbers_used:
            raise PuzzleError(f"clue {label.text} is already in this list", clue.line.place)
        else:
            self._numbers_used.add(key)
            self._by_label[key] = draft
        if light := self._by_cells.get(draft.clue.cells):
            self._on_light.setdefault(light, draft)
            clue.direction = light.direction
        self._lists[-1].drafts.append(draft)
        self._clues.append(clue)

    def _read_tail(self, clue: _Read) -> None:
        """What follows the enumeration: secret cells, the answer, blanks and the annotation."""
        draft, rest, place = clue.draft, clue.parsed.body.rest, clue.line.place
        # After "[]", brackets that touch a word are wordplay, as in "[t]WITTER".
        has_cells, is_marked = False, rest.startswith("[]")
        while (bracket := take_bracket(rest))[0] is not None:
            inside = bracket[0] or ""
            if not has_cells and (cells := self._secret_cells(inside)):
                has_cells = True
                if not draft.clue.cells:
                    draft.update(cells=cells, cells_hidden=True)
            elif inside and (
                draft.clue.answer or (is_marked and rest[len(inside) + 2 :][:1].isalpha())
            ):
                break
            elif inside:
                draft.update(answer=read_plain(inside, self.notes, place))
            rest = bracket[1]
        blanks, rest = take_blanks(rest)
        if blanks:
            extras = ClueExtras(load(draft.clue.extensions, ClueExtras).concise, blanks)
            draft.update(extensions=store(vetted_clue(extras, self.notes, place)))
        if rest:
            draft.update(annotation=RichText.from_html(rest, self.notes, place))

    def _secret_cells(self, names: str) -> Path:
        cells: list[Position] = []
        for name in names.split():
            more = self.cells_named(name)
            if not more or not all(is_light(self.grid, position) for position in more):
                return ()
            cells += more[1:] if len(more) > 1 and cells[-1:] == [more[0]] else more
        return tuple(cells)

    def _child(self, head: _Read, label: Label) -> Draft:
        child = (
            self._bracketed.get(label.text) if label.is_bracketed else self._numbered(head, label)
        )
        if child is None or child is head.draft:
            cause = f"the linked clue {quote(label.text)} is not in the grid or the clues"
            raise PuzzleError(cause, head.line.place)
        return child

    def _numbered(self, head: _Read, label: Label) -> Draft | None:
        """With no direction given, a continuation is the light that has no enumeration."""
        directions = [label.direction] if label.direction else [head.direction, *Direction, None]
        found: list[Draft | Light] = []
        for direction in dict.fromkeys(directions):
            light = self._by_number.get((direction, label.text)) if direction else None
            each = (
                self._on_light.get(light, light)
                if light
                else self._by_label.get((direction, label.text))
            )
            if each and each is not head.draft and each not in head.draft.continuations:
                found.append(each)
        found.sort(key=lambda each: isinstance(each, Draft) and bool(each.clue.enumeration))
        best = found[0] if found else None
        if isinstance(best, Light):
            return self._on_light.setdefault(best, add_silent_clue(self._lists, best))
        return best

    def _place_from_solution(self) -> None:
        """The engine places no clue of a diagramless grid, but a solved one numbers itself."""
        numbered = [c for c in self._clues if c.direction and not c.parsed.label.is_bracketed]
        cells = [cell for _, cell in each_cell(self.grid) if cell.diagramless]
        lights = {(light.direction, light.label): light for light in standard_lights(self.grid)}
        pairs = [
            (c, lights.get((c.direction, c.draft.clue.label))) for c in numbered if c.direction
        ]
        is_known = any(cell.solution or cell.hidden_bars or not cell.is_light for cell in cells)
        if is_known and all(light and _fits(clue, light) for clue, light in pairs):
            for clue, light in pairs:
                if light and not clue.draft.clue.cells:
                    clue.draft.update(cells=light.cells, cells_hidden=True)
        for clue in numbered:
            if placed := clue.draft.clue.cells:
                secret = {"label": clue.draft.clue.label, "label_hidden": True}
                self.labels.setdefault(placed[0], secret)


def _fits(read: _Read, light: Light) -> bool:
    clue = read.draft.clue
    is_linked = bool(read.draft.continuations)
    if not is_linked and total_length(clue.enumeration) not in (None, len(light.cells)):
        return False
    return read.start in (None, light.cells[0]) and clue.cells[:1] in ((), light.cells[:1])
