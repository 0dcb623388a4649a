"""PuzzleMe's placed words, as clue lists."""

import re

from gridpress.converters.common.cells import inside
from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.clue_text import word_lengths
from gridpress.converters.common.drafts import Draft, DraftList
from gridpress.converters.puzzleme import NAMESPACE
from gridpress.converters.puzzleme.shapes import Document, Word
from gridpress.model.grid import Grid, is_light
from gridpress.model.notes import Notes
from gridpress.model.numbering import Path
from gridpress.model.places import Where
from gridpress.model.text import RichText

_ROW = re.compile(r"Row \d+: ", re.IGNORECASE)
_BAND = re.compile(r"[^:]{0,40}band: ", re.IGNORECASE)
_REBUS_BRACKETS = re.compile(r"[{}\[\]]")


def read_clues(document: Document, grid: Grid, notes: Notes) -> list[DraftList]:
    clued = [
        (index, word)
        for index, word in enumerate(document.placed_words)
        if word.clue.clue or word.clue_num not in ("", "0")
    ]
    is_bands = _is_marching_bands([word for _, word in clued])
    clues, drafts, bands = ClueCollector(notes), {}, 0
    for index, word in sorted(clued, key=lambda pair: not pair[1].across_not_down):
        if is_bands and not word.clue.clue:
            continue
        heading = _heading(document, word, is_bands)
        label = "" if word.clue_num == "0" else word.clue_num
        place = clues.next_place(heading, label)
        if not is_bands:
            cells = _cells(word, grid, place)
        elif word.across_not_down:
            cells = _lights(grid, tuple((word.y, column) for column in range(len(grid[0]))))
        else:
            cells, bands = _lights(grid, _ring(grid, bands)), bands + 1
        lengths = ",".join(map(str, word.word_lens))
        drafts[index] = clues.add(
            heading,
            label,
            word.clue.clue,
            cells=cells,
            answer="" if is_bands else _REBUS_BRACKETS.sub("", word.original_term),
            annotation=RichText.from_html(word.clue.ref_text, notes, place),
            **word_lengths(lengths, word.clue.clue, is_shown=document.word_lengths_enabled),
        )
    _link(document, drafts)
    return clues.lists


def _heading(document: Document, word: Word, is_bands: bool) -> str:
    if is_bands:
        return "Rows" if word.across_not_down else "Bands"
    sections = document.clue_sections if len(document.clue_sections) == 2 else ("Across", "Down")
    return word.clue_section or sections[0 if word.across_not_down else 1]


def _cells(word: Word, grid: Grid, place: Where) -> Path:
    if word.boxes_for_word:
        return inside(grid, ((each.y, each.x) for each in word.boxes_for_word), place)
    down, across = (0, 1) if word.across_not_down else (1, 0)
    steps = range(word.n_boxes)
    return inside(grid, ((word.y + n * down, word.x + n * across) for n in steps), place)


def _link(document: Document, drafts: dict[int, Draft]) -> None:
    """Linked words light up together. They are one entry only if the word lengths span them."""
    for index, draft in drafts.items():
        word = document.placed_words[index]
        others = [
            drafts[n] for n in dict.fromkeys(word.linked_word_idxs) if n in drafts and n != index
        ]
        if not others:
            continue
        is_head = word.clue.clue and not word.clue.clue.startswith("See ")
        if is_head and sum(word.word_lens) == sum(
            len(each.clue.cells) for each in (draft, *others)
        ):
            draft.continuations = others
            draft.update(answer="")
        else:
            draft.update(extensions={NAMESPACE: {"_linked": [each.clue.label for each in others]}})


def _is_marching_bands(words: list[Word]) -> bool:
    """Older ones are stored as if across and down, and only their clues show what they are."""
    clued = [word for word in words if word.clue.clue]
    return any(not word.across_not_down for word in clued) and all(
        (_ROW if word.across_not_down else _BAND).match(word.clue.clue) and not word.boxes_for_word
        for word in clued
    )


def _ring(grid: Grid, depth: int) -> Path:
    """Clockwise from its top left corner, `depth` cells in from the edge."""
    rows, columns = range(depth, len(grid) - depth), range(depth, len(grid[0]) - depth)
    if not rows or not columns:
        return ()
    sides = (
        *((rows[0], column) for column in columns),
        *((row, columns[-1]) for row in rows),
        *((rows[-1], column) for column in reversed(columns)),
        *((row, columns[0]) for row in reversed(rows)),
    )
    return tuple(dict.fromkeys(sides))


def _lights(grid: Grid, path: Path) -> Path:
    return tuple(position for position in path if is_light(grid, position))
