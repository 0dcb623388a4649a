"""What a careful editor does with each feature that a format cannot hold."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from gridpress.model import transforms
from gridpress.model.clues import Clue, ClueRef, Direction
from gridpress.model.colours import WHITE
from gridpress.model.entries import Entries
from gridpress.model.features import Feature
from gridpress.model.grid import Cell, CellType, Side, add_bars, each_cell
from gridpress.model.letters import graphemes
from gridpress.model.puzzle import Puzzle, SavedCell
from gridpress.model.text import NO_TEXT, RichText, escape, join

LEFT_OUT = "left out"


class Fallback(NamedTuple):
    """A change that removes a feature, and the words that tell the user so."""

    outcome: str
    apply: Callable[[Puzzle], Puzzle]
    needs: Feature | None = None


def fallback_for(feature: Feature, holds: Collection[Feature]) -> Fallback | None:
    """The best stand-in that a format with `holds` allows, if there is one."""
    choices = _FALLBACKS.get(feature, ())
    return next((each for each in choices if each.needs is None or each.needs in holds), None)


def _dropped(**fields: Any) -> Fallback:
    return Fallback(LEFT_OUT, partial(replace, **fields))


def _dropped_from_cells(**fields: Any) -> Fallback:
    return Fallback(LEFT_OUT, partial(transforms.set_on_cells, **fields))


def _dropped_from_clues(**fields: Any) -> Fallback:
    return Fallback(LEFT_OUT, partial(transforms.set_on_clues, **fields))


def _on_cells(change: Callable[[Cell], Cell]) -> Callable[[Puzzle], Puzzle]:
    return partial(transforms.map_cells, change=change)


def _on_clues(change: Callable[[Clue], Clue]) -> Callable[[Puzzle], Puzzle]:
    return partial(transforms.map_clues, change=lambda _, clue: change(clue))


def _flatten_layers(puzzle: Puzzle) -> Puzzle:
    depth = puzzle.height // puzzle.layers
    last_rows = range(depth - 1, puzzle.height - 1, depth)
    edges = (((row, column), Side.BELOW) for row in last_rows for column in range(puzzle.width))
    clue_lists = tuple(
        each if each.direction is Direction.ACROSS else replace(each, direction=None)
        for each in puzzle.clue_lists
    )
    return replace(puzzle, layers=1, grid=add_bars(puzzle.grid, edges), clue_lists=clue_lists)


def _void_to_block(cell: Cell) -> Cell:
    return replace(cell, type=CellType.BLOCK) if cell.type is CellType.VOID else cell


def _colour_to_circle(cell: Cell) -> Cell:
    is_shaded = cell.is_light and cell.colour not in ("", WHITE)
    return replace(cell, colour="", circle=cell.circle or is_shaded)


def _ungive(puzzle: Puzzle) -> Puzzle:
    """If they were the only letters known, they go, or they would pass for a partial solution."""
    if puzzle.has_solution:
        return transforms.set_on_cells(puzzle, given=False)
    return _drop_solution(puzzle)


def _givens_to_saved(puzzle: Puzzle) -> Puzzle:
    saved = {each.cell: each for each in puzzle.saved}
    saved |= {at: SavedCell(at, cell.solution) for at, cell in each_cell(puzzle.grid) if cell.given}
    return replace(_ungive(puzzle), saved=tuple(saved[at] for at in sorted(saved)))


def _drop_solution(puzzle: Puzzle) -> Puzzle:
    return transforms.set_on_cells(replace(puzzle, alternatives=()), solution="", given=False)


def _first_letter(cell: Cell) -> Cell:
    return replace(cell, solution="".join(graphemes(cell.solution)[:1]))


def unlink(puzzle: Puzzle) -> Puzzle:
    """Each continuation points back to its head, which names them if their order matters."""
    entries = Entries(puzzle)

    def separate(ref: ClueRef, clue: Clue) -> Clue:
        parts = [escape(puzzle.clue_name(each)) for each in clue.continuations]
        lead = f"With {', '.join(parts)}:" if len(parts) > 1 else ""
        return replace(clue, text=join(" ", lead, entries.text(ref)), continuations=())

    return transforms.map_clues(puzzle, separate)


def _forget_secret_place(clue: Clue) -> Clue:
    return replace(clue, cells=(), cells_hidden=False) if clue.cells_hidden else clue


def _unmark_placeless(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, clue_lists=tuple(replace(e, placeless=False) for e in puzzle.clue_lists))


def _ink_in(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, saved=tuple(replace(each, pencilled=False) for each in puzzle.saved))


def _lead_in_to_text(clue: Clue) -> Clue:
    text = join(" ", f"[{clue.lead_in}]", clue.text) if clue.lead_in else clue.text
    return replace(clue, lead_in=NO_TEXT, text=text)


def _drop_hidden_enumeration(clue: Clue) -> Clue:
    return replace(clue, enumeration=clue.shown_enumeration, enumeration_hidden=False)


def add_to_preamble(puzzle: Puzzle, *lines: str) -> Puzzle:
    """`puzzle` with more lines of HTML after its preamble."""
    return replace(puzzle, preamble=join("<br><br>", puzzle.preamble, join("<br>", *lines)))


def _questions_to_preamble(puzzle: Puzzle) -> Puzzle:
    lines = (
        f"{q.text} ({escape(q.enumeration)})"
        if q.enumeration and not q.enumeration_hidden
        else q.text
        for q in puzzle.questions
    )
    return add_to_preamble(replace(puzzle, questions=(), submission=None), *lines)


def _postscript_to_preamble(puzzle: Puzzle) -> Puzzle:
    return add_to_preamble(replace(puzzle, postscript=NO_TEXT), puzzle.postscript)


def _credits_to_postscript(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, credits=(), postscript=join("<br>", puzzle.postscript, *puzzle.credits))


def _editor_to_byline(puzzle: Puzzle) -> Puzzle:
    author = join(" / ", puzzle.author, f"Edited by {puzzle.editor}")
    return replace(puzzle, author=author, editor=NO_TEXT)


def _flatten_text(puzzle: Puzzle) -> Puzzle:
    return transforms.map_text(puzzle, lambda text: RichText.from_plain(text.plain))


# Applied in the order of `Feature`, so one fallback may lead to a later one. With no entry here,
# a feature is refused, unless the format says that its writer handles it.
_FALLBACKS: dict[Feature, tuple[Fallback, ...]] = {
    Feature.LAYERS: (
        Fallback("the layers are stacked, parted by bars", _flatten_layers, Feature.BARS),
    ),
    Feature.DIAGRAMLESS: (Fallback("the blocks and numbers are shown", transforms.with_diagram),),
    Feature.SHAPES: (
        Fallback("they became squares", partial(transforms.set_on_cells, shape=None)),
    ),
    Feature.DECORATORS: (_dropped_from_cells(decorators=()),),
    Feature.LAYOUT: (
        Fallback("the cells are squares, side by side", partial(replace, layout=None)),
    ),
    Feature.VOIDS: (Fallback("they became blocks", _on_cells(_void_to_block)),),
    Feature.COLOURS: (
        Fallback("they became circles", _on_cells(_colour_to_circle), Feature.CIRCLES),
        _dropped_from_cells(colour=""),
    ),
    Feature.TEXT_COLOURS: (_dropped_from_cells(text_colour=""),),
    Feature.CIRCLES: (_dropped_from_cells(circle=False),),
    Feature.IMAGES: (_dropped_from_cells(image=""),),
    Feature.SOLUTION_IMAGES: (_dropped_from_cells(solution_image=""),),
    Feature.MARKS: (_dropped_from_cells(marks=()),),
    Feature.WORD_BREAKS: (_dropped_from_cells(word_breaks=()),),
    Feature.GIVENS: (
        Fallback("they are filled in as if by the solver", _givens_to_saved, Feature.SAVED),
        Fallback("their cells start empty", _ungive),
    ),
    Feature.PARTIAL_SOLUTION: (Fallback("written with no solution", _drop_solution),),
    Feature.ALTERNATIVES: (
        Fallback("only the main answer is kept", partial(replace, alternatives=())),
    ),
    Feature.REBUS: (Fallback("each keeps its first letter", _on_cells(_first_letter)),),
    Feature.JIGSAW: (Fallback("they are left with no place", _on_clues(_forget_secret_place)),),
    Feature.LINKS: (Fallback('each part has its own clue, such as "See 1 Across"', unlink),),
    Feature.PLACELESS_LISTS: (Fallback("its clues still have no place", _unmark_placeless),),
    Feature.LEAD_INS: (Fallback("it opens the next clue", _on_clues(_lead_in_to_text)),),
    Feature.HIDDEN_ENUMERATIONS: (Fallback(LEFT_OUT, _on_clues(_drop_hidden_enumeration)),),
    Feature.ANSWERS: (_dropped_from_clues(answer=""),),
    Feature.ANNOTATIONS: (_dropped_from_clues(annotation=NO_TEXT),),
    Feature.DEFINITIONS: (Fallback("the words are unmarked", transforms.without_definitions),),
    Feature.HINTS: (_dropped_from_clues(hints=()),),
    Feature.NINAS: (Fallback(LEFT_OUT, transforms.without_ninas),),
    Feature.SUBMISSION: (_dropped(submission=None),),
    Feature.QUESTIONS: (Fallback("they follow the preamble, unanswered", _questions_to_preamble),),
    Feature.EXPLANATION: (_dropped(explanation=NO_TEXT),),
    Feature.POSTSCRIPT: (Fallback("it follows the preamble", _postscript_to_preamble),),
    Feature.CREDITS: (
        Fallback("they follow the postscript", _credits_to_postscript, Feature.POSTSCRIPT),
        Fallback(
            "they follow the preamble",
            lambda puzzle: _postscript_to_preamble(_credits_to_postscript(puzzle)),
        ),
    ),
    Feature.EDITOR: (Fallback("the name follows the author's", _editor_to_byline),),
    Feature.PUBLISHER: (_dropped(publisher=NO_TEXT),),
    Feature.DATE: (_dropped(date=None),),
    Feature.LANGUAGE: (_dropped(language=""),),
    Feature.URL: (_dropped(url=""),),
    Feature.ID: (_dropped(id=""),),
    Feature.FORMATTING: (Fallback("written as plain text", _flatten_text),),
    Feature.SAVED: (_dropped(saved=()),),
    Feature.PENCIL: (Fallback("they became ordinary letters", _ink_in),),
    Feature.TIMER: (_dropped(timer=None),),
}
