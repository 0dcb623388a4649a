"""Reads a crosswords-js definition. Each segment of a linked clue gives its own word lengths."""

import re
from dataclasses import dataclass
from typing import Any

from gridpress.converters.common.dates import read_date
from gridpress.converters.common.drafts import Draft, DraftList, finish
from gridpress.converters.common.extensions import kept_extensions
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.crosswords_js import LISTS, NAMESPACE
from gridpress.converters.crosswords_js.document import load
from gridpress.converters.crosswords_js.markdown import read_markdown
from gridpress.model.clues import DEFAULT_TITLES, Clue, Direction, direction_named
from gridpress.model.codes import Code
from gridpress.model.enumeration import normalise_enumeration, total_length
from gridpress.model.grid import Grid, Position, grid_of
from gridpress.model.letters import answer_letters, capitals, graphemes
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import STEPS, straight_path
from gridpress.model.places import Place, Where, cell_place
from gridpress.model.puzzle import Puzzle, SavedCell
from gridpress.model.sanitise import is_web_address
from gridpress.model.text import RichText

_ANY_KEY = r'(?m)(?:across|down)Clues|^width[ \t]*:|"width"[ \t]*:'
_CLUE = re.compile(r"\s*(\d[\d\sad,/&]*)\.(.*)\(([^()]*)\)\s*", re.DOTALL | re.IGNORECASE)


@dataclass
class _Segment:
    place: Where
    direction: Direction
    draft: Draft
    tails: list[tuple[str, str]]
    fields: dict[str, Any]


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    if not file.has(_ANY_KEY):
        cause = "not a crosswords-js definition: it has no width, acrossClues or downClues"
        raise PuzzleError(cause, code=Code.NOT_A_PUZZLE)
    document = load(file.read_text(notes))
    width, height = (_number(document.pop(name, None), name) for name in ("width", "height"))
    check_size(width, height)
    if not all(isinstance(document.get(key), list) for key in LISTS):
        raise PuzzleError("needs the lists acrossClues and downClues; the file may be cut short")
    segments = [
        _segment(raw, _place(key, list_index, index), direction, (width, height), notes)
        for list_index, (key, direction) in enumerate(LISTS.items())
        for index, raw in enumerate(document.pop(key))
    ]
    _link(segments)
    lists = [
        DraftList(DEFAULT_TITLES[way], way, [s.draft for s in segments if s.direction is way])
        for way in LISTS.values()
    ]
    document.pop("document", None)
    fields = _metadata(document, notes)
    kept = {key: value for key, value in document.items() if value}
    return [
        Puzzle(
            **fields,
            grid=_grid(segments, width, height),
            clue_lists=finish(lists, notes),
            saved=_saved(segments),
            extensions=kept_extensions(NAMESPACE, kept, notes),
        )
    ]


def _place(key: str, list_index: int, index: int) -> Place:
    return Place(f"{key}, clue {index + 1}", clue=(list_index, index))


def _number(value: Any, place: Where) -> int:
    if not re.fullmatch(r"[0-9]{1,9}(\.0+)?", str(value)):
        raise PuzzleError("should be a whole number", place)
    return int(float(value))


def _metadata(document: dict[str, Any], notes: Notes) -> dict[str, Any]:
    """Takes what it reads out of `document`. Older files keep it all under "info"."""
    info = document.pop("info", None)
    if isinstance(info, dict):
        document |= {key: value for key, value in info.items() if key not in document}

    def take(*path: str) -> str:
        holder = document.get(path[0]) if len(path) > 1 else document
        key = path[-1]
        if not isinstance(holder, dict) or not isinstance(holder.get(key), str):
            return ""
        if key == "url" and not is_web_address(holder[key]):
            return ""
        return str(holder.pop(key))

    return {
        "title": RichText.from_plain(take("title") or take("source", "title")),
        "author": RichText.from_plain(take("setter", "title") or take("setter")),
        "copyright": RichText.from_plain(take("copyright")),
        "preamble": RichText.from_plain(take("instructions")),
        "url": take("source", "url"),
        "date": read_date(take("date"), notes),
    }


def _segment(
    raw: Any, place: Where, direction: Direction, size: tuple[int, int], notes: Notes
) -> _Segment:
    match = _CLUE.fullmatch(str(raw.get("clue"))) if isinstance(raw, dict) else None
    enumeration = normalise_enumeration(match[3]) if match else ""
    length = total_length(enumeration)
    if match is None or not length:
        raise PuzzleError('needs x, y and a clue such as "1. Text (5)"', place)
    x, y = (_number(raw.get(name), f"{place}, {name}") for name in "xy")
    cells = straight_path((y - 1, x - 1), STEPS[direction], length)
    if min(x, y) < 1 or cells[-1][0] >= size[1] or cells[-1][1] >= size[0]:
        raise PuzzleError("runs off the grid", place)
    if unknown := raw.keys() - {"x", "y", "clue", "solution", "answer", "revealed"}:
        notes.loss(
            Code.UNKNOWN_FIELD,
            "keys that crosswords-js does not know were left out",
            *map(quote, sorted(unknown)),
        )
    (label, _), *tails = re.findall(r"(\d+)([ad]?)", match[1].lower())
    clue = Clue(label, read_markdown(match[2], notes, place), enumeration, cells)
    return _Segment(place, direction, Draft(clue), tails, raw)


def _link(segments: list[_Segment]) -> None:
    own = {segment.draft: segment.draft.clue.enumeration for segment in segments}
    for head in (segment for segment in segments if segment.tails):
        for label, suffix in head.tails:
            named = (s for s in segments if s.draft.clue.label == label and s is not head)
            tail = next((s for s in named if direction_named(suffix) in (None, s.direction)), None)
            if tail is None:
                raise PuzzleError(f"continues at {label}{suffix}, which is not there", head.place)
            head.draft.continuations.append(tail.draft)
            if not tail.tails:
                tail.draft.update(enumeration="")
        head.draft.update(
            enumeration=",".join(own[d] for d in (head.draft, *head.draft.continuations))
        )


def _grid(segments: list[_Segment], width: int, height: int) -> Grid:
    letters: dict[Position, str] = {}
    labels: dict[Position, str] = {}
    for segment in segments:
        clue = segment.draft.clue
        solution = answer_letters(str(segment.fields.get("solution") or "")) or [""] * len(
            clue.cells
        )
        if len(solution) != len(clue.cells):
            raise PuzzleError(
                f"its solution has {len(solution)} letters, not {len(clue.cells)}", segment.place
            )
        labels.setdefault(clue.cells[0], clue.label)
        for position, letter in zip(clue.cells, solution, strict=True):
            known = letters.get(position, "")
            if known and letter and known != letter:
                cause = (
                    f"has {quote(letter)} at {cell_place(position)}, where its crossing has "
                    f"{quote(known)}"
                )
                raise PuzzleError(cause, segment.place)
            letters[position] = letter or known
    return grid_of(letters, labels, width, height)


def _saved(segments: list[_Segment]) -> tuple[SavedCell, ...]:
    saved: dict[Position, SavedCell] = {}
    for key in ("answer", "revealed"):
        for segment in segments:
            letters = graphemes(str(segment.fields.get(key) or ""))
            for position, letter in zip(segment.draft.clue.cells, letters, strict=False):
                if letter.isalpha():
                    saved[position] = SavedCell(
                        position, capitals(letter), revealed=key == "revealed"
                    )
    return tuple(saved[position] for position in sorted(saved))
