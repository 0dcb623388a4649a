"""The kinds of puzzle. Each has a module here, named by its value, that declares its `RULES`."""

from __future__ import annotations

from collections.abc import Callable, Collection
from enum import StrEnum
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from gridpress.model.codes import Code
from gridpress.model.notes import Notes

if TYPE_CHECKING:
    from gridpress.model.clues import Clue, ClueRef
    from gridpress.model.puzzle import Puzzle

Tradition = Literal["american", "british", "dense", "freeform"]
"""A style of grid, with its own rules on symmetry, short words and unchecked letters."""


class Kind(StrEnum):
    """What sort of puzzle it is, which decides what its solution is and how it is shown."""

    CROSSWORD = "crossword"
    WORDSEARCH = "wordsearch"
    ACROSTIC = "acrostic"
    CODEWORD = "codeword"
    ARROWWORD = "arrowword"

    @cached_property
    def rules(self) -> KindRules:
        rules: KindRules = import_module(f"{__name__}.{self}").RULES
        return rules


class StandIn(NamedTuple):
    """The nearest puzzle of another kind, and the words that tell the user so."""

    outcome: str
    apply: Callable[[Puzzle], Puzzle]
    code: Code = Code.KIND
    kind: Kind = Kind.CROSSWORD


class KindRules(NamedTuple):
    """All that the core needs to know of a kind."""

    noun: str
    """With its article, as messages name one."""
    plural: str
    has_solution: Callable[[Puzzle], bool]
    without_solution: Callable[[Puzzle], Puzzle]
    """Takes out whichever letters or places the solver has to find."""
    proof_read: Callable[[Puzzle, Tradition | None, Notes], None]
    catalogue_tags: tuple[str, ...] = ()
    """Listed among the features of each such puzzle."""
    lists_answer: Callable[[Clue], bool] = lambda _clue: False
    """Whether a clue's text is the answer itself, and so no clue to it."""
    markers: Callable[[Puzzle], Collection[ClueRef]] = lambda _puzzle: ()
    """The clues that only mark out some cells, and are no clues to an answer."""
    stand_in: StandIn | None = None
    """For a format that lacks the kind. With none, such a format refuses it."""
    labels_tie_cells: bool = False
    """Whether cells with the same label hold the same letter."""
    can_be_refilled: bool = False
    """Whether one answer may change with nothing but its crossings."""
    has_clues_in_cells: bool = False
    """Whether a clue may have a `location`."""
    takes_shapes: bool = True
    """Whether its cells may have shapes and decorators, and its grid a layout."""
