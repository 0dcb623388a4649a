"""How each kind of puzzle is shown. A kind has a module here, named by its value, with `RENDERER`.

Its page is `templates/site/KIND.html`, and its script starts at `templates/player/KIND/main.js`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, ClassVar

from gridpress.model.grid import Position
from gridpress.model.kinds import Kind
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

if TYPE_CHECKING:
    from gridpress.renderers.drawing.svg import Drawing, Look
    from gridpress.renderers.locale import Locale
    from gridpress.renderers.pdf.content.sheets import Content
    from gridpress.renderers.pdf.design import Design

RENDERED_KINDS = frozenset(kind for kind in Kind if find_spec(f"{__name__}.{kind}"))
"""Our pages, sheets and drawings refuse any other."""


class KindRenderer(ABC):
    """Commands that only summarise a puzzle load this too, so methods import what they need."""

    name_key: ClassVar[str]
    """In the locales' `page` table, the title of a puzzle that has none."""
    description_key: ClassVar[str]
    book_title_key: ClassVar[str] = "puzzles"
    script_name: ClassVar[str]
    """Of its script among a site's assets."""
    has_boxes: ClassVar[bool] = True
    """Whether solvers write in its cells. If not, a picture for social media shows its letters."""
    has_size: ClassVar[bool] = True
    """Whether its grid's width and height mean anything to a solver."""
    is_known_by_clues: ClassVar[bool] = True
    """If not, the same clues over a grid of other letters are another puzzle."""
    card: ClassVar[Mapping[str, object]] = {}
    """More fields for its card on a site's index; `templates/player/index/card.js` reads them."""

    def thumbnail(self, puzzle: Puzzle) -> Puzzle:
        """The grid for a card or a picture for social media, which show only its pattern."""
        return puzzle

    @abstractmethod
    def figures(self, puzzle: Puzzle) -> str:
        """One line of statistics for a terminal."""

    @abstractmethod
    def draw(self, puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Drawing:
        """The grid as the solver first sees it, with the solver's own `letters` if it takes any."""

    @abstractmethod
    def draw_key(self, puzzle: Puzzle, look: Look) -> Drawing:
        """The grid with its solution."""

    @abstractmethod
    def printed(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
        """What its sheet and its key say."""

    @abstractmethod
    def page_values(self, puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
        """The variables of its template. Its script gets the one named `data`.

        `templates/site/play.html` lists those that it takes.
        """


def renderer_for(kind: Kind) -> KindRenderer:
    renderer: KindRenderer = import_module(f"{__name__}.{kind}").RENDERER
    return renderer


def title_of(puzzle: Puzzle, locale: Locale) -> RichText:
    """Its own, or else the name of its kind."""
    return puzzle.title or locale.text(renderer_for(puzzle.kind).name_key)
