"""Whole-puzzle changes, each a function from one puzzle to another."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueRef
from gridpress.model.grid import Cell, map_grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import Element, RichText, escape
from gridpress.model.validation import TEXT_FIELDS


def map_cells(puzzle: Puzzle, change: Callable[[Cell], Cell]) -> Puzzle:
    return replace(puzzle, grid=map_grid(puzzle.grid, lambda _, cell: change(cell)))


def map_clues(puzzle: Puzzle, change: Callable[[ClueRef, Clue], Clue]) -> Puzzle:
    clue_lists = tuple(
        replace(each, clues=tuple(change(ClueRef(i, j), c) for j, c in enumerate(each.clues)))
        for i, each in enumerate(puzzle.clue_lists)
    )
    return replace(puzzle, clue_lists=clue_lists)


def set_on_cells(puzzle: Puzzle, **fields: Any) -> Puzzle:
    return map_cells(puzzle, lambda cell: replace(cell, **fields))


def set_on_clues(puzzle: Puzzle, **fields: Any) -> Puzzle:
    return map_clues(puzzle, lambda _, clue: replace(clue, **fields))


def map_text(puzzle: Puzzle, change: Callable[[RichText], RichText]) -> Puzzle:
    """`puzzle` with every piece of its text changed."""

    def changed(part: Any, *names: str) -> Any:
        def one_or_many(value: RichText | tuple[RichText, ...]) -> object:
            return change(value) if isinstance(value, str) else tuple(map(change, value))

        return replace(part, **{name: one_or_many(getattr(part, name)) for name in names})

    puzzle = map_clues(puzzle, lambda _, c: changed(c, "text", "annotation", "lead_in", "hints"))
    puzzle = replace(
        puzzle,
        clue_lists=tuple(changed(each, "title") for each in puzzle.clue_lists),
        questions=tuple(changed(each, "text", "hints") for each in puzzle.questions),
    )
    result: Puzzle = changed(puzzle, *TEXT_FIELDS, "credits")
    return result


def without_definitions(puzzle: Puzzle) -> Puzzle:
    """`puzzle` without the marks that pick out each clue's definition once it is solved."""

    def unmark(element: Element, content: str) -> str:
        return content if "data-reveal" in element.attributes else element.around(content)

    return map_text(puzzle, lambda t: RichText(t.fold(unmark)) if "data-reveal=" in t else t)


def without_ninas(puzzle: Puzzle) -> Puzzle:
    """`puzzle` without its ninas, nor the classes that mark them in the text."""
    classes = {name for nina in puzzle.ninas for name in nina.text_classes}

    def unmark(element: Element, content: str) -> str:
        if classes.isdisjoint(element.attributes.get("class", "").split()):
            return element.around(content)
        others = (
            f' {name}="{escape(value).replace(chr(34), "&quot;")}"'
            for name, value in element.attributes.items()
            if name != "class"
        )
        return element._replace(start_tag=f"<{element.tag}{''.join(others)}>").around(content)

    puzzle = replace(puzzle, ninas=())
    return map_text(puzzle, lambda text: RichText(text.fold(unmark))) if classes else puzzle


def with_diagram(puzzle: Puzzle) -> Puzzle:
    """A diagramless puzzle as an ordinary one, its blocks, bars and numbers shown."""

    def show(cell: Cell) -> Cell:
        bars = tuple(dict.fromkeys((*cell.bars, *cell.hidden_bars)))
        return replace(cell, diagramless=False, label_hidden=False, bars=bars, hidden_bars=())

    return set_on_clues(map_cells(puzzle, show), cells_hidden=False)


def clear_progress(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, saved=(), timer=None)
