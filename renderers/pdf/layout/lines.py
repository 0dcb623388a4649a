"""Breaks runs into words, and words into lines. Widths are in ems."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import regex

from gridpress.model.letters import graphemes
from gridpress.renderers.pdf.layout.metrics import Metrics, Sample
from gridpress.renderers.pdf.layout.runs import LINE_END, Run

# A line may end after a space or a dash within a word, and between ideographs.
_CJK = r"\p{Han}\p{Hiragana}\p{Katakana}"
_PIECE = regex.compile(
    r"\n|.+?(?:(?<=[ \u2003])(?! )|(?<=\w\w[-–—/])(?=\w\w)"
    rf"|(?<=[{_CJK}、。ー])(?=[{_CJK}「（])|(?=\n)|\Z)"
)
_OPEN_END = regex.compile(rf"[ \u2003\n]$|\w\w[-–—/]$|[{_CJK}、。ー]$")
# Kerning can add a little to the sum of the letters' widths.
_SLACK = 0.005
SPACE_ABOVE_AN_IMAGE = 0.25


class Word(NamedTuple):
    runs: tuple[Run, ...]
    width: float
    advance: float
    """With the space that follows it."""
    ends_line: bool = False


Line = Sequence[Word]


class Extent(NamedTuple):
    """What a text's words come to, which saves going through them for every width that is tried."""

    widest: float
    whole: float
    """On one line, which is endless if it has a line end of its own."""

    @staticmethod
    def of(words: Sequence[Word]) -> "Extent":
        if not words:
            return Extent(0, inf)
        _, widths, advances, ends = zip(*words, strict=True)
        return Extent(max(widths), inf if any(ends) else sum(advances[:-1]) + widths[-1])


def measure(texts: Sequence[Sequence[Run]], metrics: Metrics) -> list[list[Word]]:
    """The words of each text."""
    split = [list(_words(runs)) for runs in texts]
    every = (run for words in split for word in words for run in word)
    table = metrics.widths(sample for run in every for sample in _samples(run))
    return [[_measured(word, table) for word in words] for words in split]


def wrap(
    words: Sequence[Word], first: float, room: float, metrics: Metrics, extent: Extent | None = None
) -> list[Line]:
    """Greedy line breaking, with `first` ems for the first line and `room` for the others."""
    widest, whole = extent or Extent.of(words)
    first, room = first - room * _SLACK, room - room * _SLACK
    if whole <= first and widest <= room:
        return [words]
    if widest > room:
        words = [part for word in words for part in _within(word, room, metrics)]
    lines: list[Line] = []
    start, left = 0, first
    for index, (_, width, advance, ends_line) in enumerate(words):
        if width > left and index > start:
            lines.append(words[start:index])
            start, left = index, room
        left -= advance
        if ends_line:
            lines.append(words[start : index + 1])
            start, left = index + 1, room
    return [*lines, words[start:]] if start < len(words) else lines


def line_height(line: Line, leading: float) -> float:
    images = (run.image for word in line for run in word.runs if run.image)
    return max([leading, *(each.height + SPACE_ABOVE_AN_IMAGE for each in images)])


def _words(runs: Sequence[Run]) -> Iterator[tuple[Run, ...]]:
    word: list[Run] = []
    for run in runs:
        if run.image:
            yield from filter(None, (tuple(word), (run,)))
            word = []
        pieces = _PIECE.findall(run.text)
        for number, piece in enumerate(pieces, 1):
            word.append(Run(piece, run.style))
            if number < len(pieces) or _OPEN_END.search(piece):
                yield tuple(word)
                word = []
    if word:
        yield tuple(word)


def _samples(run: Run) -> tuple[Sample, Sample]:
    bold, italic = run.style[:2]
    return (run.text.rstrip(" \n"), bold, italic), (" ", bold, italic)


def _measured(runs: tuple[Run, ...], table: dict[Sample, float]) -> Word:
    width = spaces = 0.0
    for run in runs:
        text, space = _samples(run)
        width += spaces + (run.image.width if run.image else table[text] * run.style.scale)
        spaces = table[space] * (len(run.text) - len(text[0]))
    return Word(runs, width, width + spaces, runs[-1].text == LINE_END)


def with_images_within(words: list[Word], tallest: float) -> list[Word]:
    return [
        _shrunk(word, tallest / image.height) if (image := word.runs[0].image) else word
        for word in words
    ]


def _shrunk(word: Word, scale: float) -> Word:
    (run,), scale = word.runs, min(scale, 1)
    assert run.image
    image = run.image._replace(width=run.image.width * scale, height=run.image.height * scale)
    return Word((run._replace(image=image),), image.width, image.width)


def _within(word: Word, room: float, metrics: Metrics) -> list[Word]:
    """A word that is wider than a line may break anywhere."""
    if word.width <= room:
        return [word]
    if word.runs[0].image:
        return [_shrunk(word, room / word.width)]
    return _letters(word, metrics)


@lru_cache(maxsize=16)
def _letters(word: Word, metrics: Metrics) -> list[Word]:
    """Kept, as the same word is broken for every width and size that the layout tries."""
    letters = [Run(each, run.style) for run in word.runs for each in graphemes(run.text)]
    table = metrics.widths(sample for run in set(letters) for sample in _samples(run))
    measured = {run: _measured((run,), table) for run in set(letters)}
    return [measured[run] for run in letters]
