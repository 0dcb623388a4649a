"""Reads an xd file."""

import re
from typing import Any, NamedTuple

from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.dates import read_date
from gridpress.converters.common.drafts import Draft, DraftList, finish
from gridpress.converters.common.extensions import without_scripts
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.xd import NAMESPACE, TEXT_HEADERS
from gridpress.converters.xd.markup import read_markup
from gridpress.converters.xd.read_grid import GridReader
from gridpress.converters.xd.sections import CLUE_LINE, HEADER_LINE, Line, split_sections
from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, Direction
from gridpress.model.codes import Code
from gridpress.model.grid import Grid
from gridpress.model.letters import capitals
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Light, standard_lights, with_labels
from gridpress.model.places import Where
from gridpress.model.puzzle import Puzzle
from gridpress.model.sanitise import is_web_address
from gridpress.model.text import RichText, join
from gridpress.model.validation import LANGUAGE_TAG

_GROUPS = {"A": Direction.ACROSS, "D": Direction.DOWN}
_NOT_SET = ("", "n/a", "not set", "not in data")
# These only repeat the grid, or say how its answers are typed.
_IMPLIED_HEADERS = ("width", "height", "splitcharacter")
_SECTIONS = ("metadata", "grid", "clues", "notes", "design", "start")


class _ClueLine(NamedTuple):
    place: Where
    group: str
    number: str
    key: str
    """What follows the ^ of a line about a clue; empty for the clue itself."""
    text: str


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    sections = split_sections(file.read_text(notes))
    headers = _headers(sections, notes)
    lines = list(filter(None, (_clue_line(line) for line in sections.get("clues", []))))
    cells = GridReader(sections, headers, notes)
    grid, lights = _best_grid(cells, lines)
    clue_lists = _clue_lists(lines, grid, lights, headers.pop("cluegroup", ""), notes)
    fields: dict[str, Any] = {
        name: RichText.from_plain(headers.pop(name, "")) for name in TEXT_HEADERS
    }
    for name, is_valid in (
        ("id", bool),
        ("language", LANGUAGE_TAG.fullmatch),
        ("url", is_web_address),
    ):
        fields[name] = headers.pop(name) if is_valid(headers.get(name, "")) else ""
    texts = [
        headers.pop("description", ""),
        headers.pop("notes", ""),
        _text(sections.get("notes", [])),
    ]
    others = {name: _text(lines) for name, lines in sections.items() if name not in _SECTIONS}
    date = read_date(headers.pop("date", ""), notes)
    kept = {key: value for key, value in {"headers": headers, "sections": others}.items() if value}
    return [
        Puzzle(
            **fields,
            date=date,
            preamble=join("<br><br>", *map(RichText.from_plain, texts)),
            grid=with_labels(cells.decorate(grid), lights),
            clue_lists=clue_lists,
            alternatives=cells.alternatives(),
            extensions={NAMESPACE: without_scripts(kept, notes)} if kept else {},
        )
    ]


def _text(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines).strip()


def _headers(sections: dict[str, list[Line]], notes: Notes) -> dict[str, str]:
    # XWordGiver leaves a setting of its own where the notes go.
    view_mode = [
        line for line in sections.get("notes", []) if re.fullmatch(r"ViewMode: \d+", line.text)
    ]
    sections["notes"] = [line for line in sections.get("notes", []) if line not in view_mode]
    headers = {}
    for line in (*sections["metadata"], *view_mode):
        match = HEADER_LINE.fullmatch(line.text)
        if match and match[2].strip().lower() not in _NOT_SET:
            headers[match[1].strip().lower()] = match[2].strip()
        elif line.text and not match:
            notes.loss(
                Code.STRAY_TEXT,
                'a line of metadata that is not "Name: value" was left out',
                line.place,
            )
    return {name: value for name, value in headers.items() if name not in _IMPLIED_HEADERS}


def _clue_line(line: Line) -> _ClueLine | None:
    match = CLUE_LINE.fullmatch(line.text)
    if line.text and not match:
        raise PuzzleError(
            f'{quote(line.text)} is not a clue such as "A1. Clue ~ ANSWER"', line.place
        )
    return match and _ClueLine(
        line.place, match[1].upper(), str(int(match[2])), (match[3] or "").strip(), match[4]
    )


def _best_grid(cells: GridReader, lines: list[_ClueLine]) -> tuple[Grid, list[Light]]:
    """A "." is an unknown letter in one dialect and a block in the other: see which numbers fit."""
    named = {(_GROUPS[line.group], line.number) for line in lines if line.group in _GROUPS}
    symbols = {symbol for row in cells.symbols for symbol in row}
    likelier = symbols.isdisjoint("#■") and symbols != {"."}
    readings = [likelier, not likelier] if "." in symbols else [False]
    grids = [cells.bare_grid(dot_is_block=each) for each in readings]
    numbered = [(grid, standard_lights(grid)) for grid in grids]
    if not named:
        return numbered[0]
    return min(numbered, key=lambda each: len(named ^ {(x.direction, x.label) for x in each[1]}))


def _clue_lists(
    lines: list[_ClueLine], grid: Grid, lights: list[Light], groups: str, notes: Notes
) -> tuple[ClueList, ...]:
    cells = {(light.direction, light.label): light.cells for light in lights}
    titles = dict(re.findall(r"(\w)=(.+?)(?=\s+\w=|$)", groups))
    lists: dict[str, DraftList] = {}
    drafts: dict[tuple[str, str], Draft] = {}
    for line in lines:
        if line.key and (line.group, line.number) in drafts:
            _add_detail(drafts[line.group, line.number], line, notes)
            continue
        if line.key:
            raise PuzzleError(
                f"there is no clue {line.group}{line.number} above this line", line.place
            )
        text, tilde, answer = f" {line.text} ".rpartition(" ~ ")
        direction = _GROUPS.get(line.group)
        path = cells.get((direction, line.number), ()) if direction else ()
        if direction and not path:
            notes.warn(
                Code.UNPLACED,
                "the grid has no light for a clue's number, so the clue has no place",
                line.place,
            )
        letters = "".join(grid[row][column].solution or "?" for row, column in path)
        answer = answer.strip() if tilde else ""
        is_in_grid = not re.search(r"\w", answer) or (
            path and ("/" in answer or _bare(answer) == _bare(letters))
        )
        draft = drafts[line.group, line.number] = Draft(
            Clue(
                line.number,
                read_markup(text if tilde else line.text, notes, line.place),
                cells=path,
                answer="" if is_in_grid else answer,
            )
        )
        title = (
            DEFAULT_TITLES[direction]
            if direction
            else RichText.from_plain(titles.get(line.group, "Other"))
        )
        lists.setdefault(line.group, DraftList(title, direction)).drafts.append(draft)
    return split_enumerations(finish(list(lists.values()), notes))


def _bare(answer: str) -> str:
    return re.sub(r"[\W_]", "", capitals(answer))


def _add_detail(draft: Draft, line: _ClueLine, notes: Notes) -> None:
    clue, key = draft.clue, line.key.lower()
    if key == "hint":
        draft.update(hints=(*clue.hints, read_markup(line.text, notes, line.place)))
    elif key in ("annotation", "explanation", "revealer") and not clue.annotation:
        draft.update(annotation=read_markup(line.text, notes, line.place))
    else:
        kept = clue.extensions.get(NAMESPACE, {}) | {
            line.key: without_scripts(line.text.strip(), notes)
        }
        draft.update(extensions={NAMESPACE: kept})
