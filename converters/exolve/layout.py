"""A grid's layout, which Exolve spreads over three sections and four options."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from gridpress.converters.exolve.extras import GEOMETRY_SECTIONS, PuzzleExtras, note_invalid
from gridpress.model.colours import BLACK, opacity_of, parse_colour
from gridpress.model.limits import MAX_SVG_LENGTH
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.shapes import USUAL_LAYOUT, Layout, Pair

_FIELDS = dict(zip(GEOMETRY_SECTIONS, ("cell_size", "spacing", "bounds"), strict=True))
_LINE, _LEFT, _TOP = "override-number-GRIDLINE", "offset-left", "offset-top"
_OPTION = re.compile(rf"({_LINE}|{_LEFT}|{_TOP}|colou?r-(?:light\.)?background):(.*)")


def take_layout(
    extras: PuzzleExtras, has_drawings: bool, layers: int, notes: Notes
) -> tuple[Layout | None, PuzzleExtras]:
    """The layout, and the extras without it.

    Where the cells are plain squares side by side, or a 3-D grid's, these settings are only the
    engine's own looks, and stay among the extras.
    """
    sections = {name: text for name, text in extras.geometry.items() if name in _FIELDS}
    if layers > 1 or not (has_drawings or _moves_cells(sections)):
        return None, extras
    layout = USUAL_LAYOUT
    for name, text in sections.items():
        changed = _changed(layout, _FIELDS[name], read_pair(text.split()))
        if changed is None:
            note_invalid(text, name, notes)
        layout = changed or layout
    for option in filter(None, map(_OPTION.fullmatch, extras.options)):
        changed = _with_option(layout, *option.groups())
        if changed is None:
            note_invalid(option[0], "option", notes)
        layout = changed or layout
    return layout, _without_layout(extras)


def with_layout(extras: PuzzleExtras, puzzle: Puzzle, has_drawings: bool) -> PuzzleExtras:
    if puzzle.layers > 1 or not (puzzle.layout or has_drawings):
        return extras
    layout, extras = puzzle.layout or USUAL_LAYOUT, _without_layout(extras)
    # With no cell size, the engine fits the cells to the screen, but not what is drawn in them.
    pairs = {name: getattr(layout, field) for name, field in _FIELDS.items()}
    sections = {name: write_numbers(pair) for name, pair in pairs.items() if pair}
    if not (has_drawings or _moves_cells(sections)):
        sections["grid-spacing"] = write_numbers(layout.step)
    numbers = ((_LINE, layout.line, 1), (_LEFT, layout.margin[0], 0), (_TOP, layout.margin[1], 0))
    options = [f"{name}:{write_numbers([own])}" for name, own, usual in numbers if own != usual]
    if layout.background != BLACK:
        options.append(f"color-background:{layout.background or 'transparent'}")
    return replace(extras, geometry=extras.geometry | sections, options=options + extras.options)


def read_pair(words: Sequence[str]) -> Pair | None:
    if len(words) != 2:
        return None
    across, down = map(_number, words)
    return None if across is None or down is None else (across, down)


def write_numbers(numbers: Iterable[float], separator: str = " ") -> str:
    """Exactly, and with no exponent."""
    return separator.join(f"{Decimal(repr(each)):f}".removesuffix(".0") for each in numbers)


def _moves_cells(sections: dict[str, str]) -> bool:
    are_square = len(set(sections.get("cell-size", "").split())) < 2
    return not (are_square and sections.keys() <= {"cell-size"})


def _number(text: str) -> float | None:
    try:
        return float(text) if abs(float(text)) <= MAX_SVG_LENGTH else None
    except ValueError:
        return None


def _with_option(layout: Layout, name: str, value: str) -> Layout | None:
    if name == _LINE:
        return _changed(layout, "line", _number(value))
    if name in (_LEFT, _TOP):
        length, (left, top) = _number(value.removesuffix("px")), layout.margin
        return _changed(layout, "margin", (length, top) if name == _LEFT else (left, length))
    return _changed(layout, "background", parse_colour(value) if opacity_of(value) else "")


def _changed(layout: Layout, field: str, value: Any) -> Layout | None:
    """None if the value is missing or out of range."""
    try:
        return None if value is None else replace(layout, **{field: value})
    except PuzzleError:
        return None


def _without_layout(extras: PuzzleExtras) -> PuzzleExtras:
    return replace(
        extras,
        geometry={name: text for name, text in extras.geometry.items() if name not in _FIELDS},
        options=[option for option in extras.options if not _OPTION.fullmatch(option)],
    )
