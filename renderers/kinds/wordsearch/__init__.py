"""How a word search is shown."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from gridpress.model.enumeration import total_length
from gridpress.model.grid import Position
from gridpress.model.letters import answer_letters
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.kinds import KindRenderer
from gridpress.renderers.terminal import counted, mean_length

if TYPE_CHECKING:
    from gridpress.renderers.drawing.svg import Drawing, Look
    from gridpress.renderers.locale import Locale
    from gridpress.renderers.pdf.content.sheets import Content
    from gridpress.renderers.pdf.design import Design


class WordSearchRenderer(KindRenderer):
    name_key = "wordsearch"
    description_key = "wordsearch_summary"
    script_name = "wordsearch"
    has_boxes = False
    is_known_by_clues = False
    card: ClassVar[Mapping[str, object]] = {
        "kindWord": "word_search",
        "className": "search",
        # These rings give no word away.
        "emblem": [[0.2, 0.2, 0.8, 0.2], [0.2, 0.4, 0.6, 0.8], [0.8, 0.4, 0.8, 0.8]],
        "isWordSearch": True,  # for users' own index templates
    }

    def figures(self, puzzle: Puzzle) -> str:
        lengths = [
            len(clue.cells) or total_length(clue.enumeration) or len(answer_letters(clue.text.line))
            for _, clue in puzzle.each_clue()
        ]
        size = f"{puzzle.width}x{puzzle.height} word search"
        parts = [size, counted(len(lengths), "word"), mean_length(lengths)]
        if puzzle.message:
            parts.append(f"{counted(len(puzzle.message.cells), 'letter')} left over")
        return ", ".join(parts)

    def draw(self, puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Drawing:
        from gridpress.renderers.kinds.wordsearch.drawing import draw_wordsearch

        return draw_wordsearch(puzzle, look, is_solved=False)

    def draw_key(self, puzzle: Puzzle, look: Look) -> Drawing:
        from gridpress.renderers.kinds.wordsearch.drawing import draw_wordsearch

        return draw_wordsearch(puzzle, look, is_solved=True)

    def printed(self, puzzle: Puzzle, design: Design, locale: Locale, title: RichText) -> Content:
        from gridpress.renderers.kinds.wordsearch.sheet import WordSearchContent

        return WordSearchContent(puzzle, design, locale, title)

    def page_values(self, puzzle: Puzzle, locale: Locale) -> dict[str, Any]:
        from gridpress.renderers.kinds.wordsearch.page import page_values

        return page_values(puzzle, locale)


RENDERER = WordSearchRenderer()
