"""Puts back the numbers that copying has parted from their clues.

A page sets numbers in a narrow column of their own. So a copy may give a run of numbers and then
their clues, a number a line too late, or "12," on a clue's first line and "26" on its second.
"""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from gridpress.converters.grid_search.problem import MAX_LIGHTS
from gridpress.converters.pasted.lines import Line
from gridpress.converters.pasted.syntax import LABEL, NUMBERS, OPEN_LABEL, POINTER, references

_BARE = re.compile(rf"[ \t]*+{NUMBERS}[.)]?")
_REST_OF_LABEL = re.compile(rf"[ \t]*+(?P<numbers>{NUMBERS}[,/&]?)(?:[ \t]++|$)")
_CLUE_END = re.compile(rf"(?:[0-9]|words?)\s?\)$|^(?:[^A-Za-z]{{0,20}}|\S+ ){POINTER.pattern}$")
# How many lines below its start a label may go on. The clue's own lines can come between.
_REACH = 3


@dataclass
class _Block:
    """The lines after the end of one clue, up to the end of the next. They are held by index."""

    start: int | None = None
    """The clue's first line."""
    number: int | None = None
    """If that is on the same line as its text."""
    loose: list[int] = field(default_factory=list)
    """The lines that are only a number."""

    @property
    def is_unnumbered(self) -> bool:
        return self.start is not None and not self.number


def with_numbers_in_place(lines: list[Line]) -> list[Line]:
    texts: list[str | None] = [line.text for line in lines]
    _close_labels(texts)
    _pair_loose_numbers(texts)
    return [Line(x.number, text) for x, text in zip(lines, texts, strict=True) if text is not None]


def unnumbered_clues(lines: list[Line]) -> list[Line]:
    """The first line of each."""
    blocks = _blocks([line.text for line in lines])
    starts = [] if _has_numbers_above(blocks) else [x.start for x in blocks if x.is_unnumbered]
    return [lines[start] for start in starts if start is not None]


def _has_numbers_above(blocks: list[_Block]) -> bool:
    """Whether a number on its own line is the page's way of starting a clue."""
    return sum(len(each.loose) == 1 for each in blocks) * 2 >= len(blocks)


def _close_labels(texts: list[str | None]) -> None:
    may_start = True
    for index in range(len(texts)):
        while may_start and _extend_label(texts, index):
            pass
        if (text := texts[index]) is not None:
            may_start = not text or bool(_CLUE_END.search(text) or _BARE.fullmatch(text))


def _extend_label(texts: list[str | None], index: int) -> bool:
    text = texts[index] or ""
    if not (label := OPEN_LABEL.match(text)):
        return False
    has_ended = bool(_CLUE_END.search(text))
    for at, below in enumerate(texts[index + 1 : index + 1 + _REACH], index + 1):
        if below is None:
            continue
        if rest := _REST_OF_LABEL.match(below):
            if has_ended and below[rest.end() :]:
                return False
            texts[index] = f"{label[0].rstrip()}{rest['numbers']} {text[label.end() :]}".rstrip()
            texts[at] = below[rest.end() :] or None
            return True
        has_ended |= bool(_CLUE_END.search(below))
    return False


def _pair_loose_numbers(texts: list[str | None]) -> None:
    blocks = _blocks(texts)
    if len(blocks) > MAX_LIGHTS or _has_numbers_above(blocks):
        return
    numbers = {at: references(texts[at] or "")[0].number for x in blocks for at in x.loose}
    end = 0
    for is_unnumbered, group in groupby(blocks, lambda block: block.is_unnumbered):
        start, end = end, end + len(list(group))
        if not is_unnumbered:
            continue
        # The last number may have slipped below its clue.
        near = [at for block in blocks[start : end + 1] for at in block.loose if at in numbers]
        low = (blocks[start - 1].number or 0) if start else 0
        high = blocks[end].number or MAX_LIGHTS
        later = [at for block in blocks[end + 1 :] for at in block.loose if at in numbers]
        chosen = _numbers_for(end - start, near, later, numbers, range(low + 1, high))
        for block, at in zip(blocks[start:end], chosen, strict=False):
            assert block.start is not None
            texts[block.start], texts[at] = f"{texts[at]} {texts[block.start]}", None
            del numbers[at]


def _numbers_for(
    count: int, near: list[int], later: list[int], numbers: dict[int, int], fits: range
) -> list[int]:
    """The lines of `count` rising numbers, if it is plain which they are."""
    runs: list[list[int]] = []
    for before, at in pairwise([None, *near]):
        assert at is not None
        if before is None or numbers[at] <= numbers[before]:
            runs.append([])
        runs[-1].append(at)
    whole = [run for run in runs if len(run) == count]
    # One alone may be a page's number, so it must fit between the clues on either side.
    if len(whole) == 1 and count > 1:
        return whole[0]
    fitting = {numbers[at]: at for at in near if numbers[at] in fits}
    # Poppler gives the first number of a column after all its text.
    last = next((at for at in later if numbers[at] in fits), None)
    if len(fitting) == count - 1 and last is not None:
        fitting.setdefault(numbers[last], last)
    return [fitting[number] for number in sorted(fitting)] if len(fitting) == count else []


def _blocks(texts: list[str | None]) -> list[_Block]:
    """The last holds whatever follows the last clue."""
    blocks, bare_in_a_row, is_after_gap = [_Block()], 0, False
    for index, text in enumerate(texts):
        block = blocks[-1]
        if not text:
            is_after_gap |= text is not None
            continue
        if _BARE.fullmatch(text):
            block.loose.append(index)
            bare_in_a_row += 1
            continue
        label = LABEL.match(text)
        is_first = block.start is None or is_after_gap or bare_in_a_row > 1
        if label and not block.number and (is_first or text[label.end() :].lstrip()[:1].isupper()):
            block.number = references(label["numbers"])[0].number
        if is_first:
            block.start = index
        bare_in_a_row, is_after_gap = 0, False
        if _CLUE_END.search(text):
            blocks.append(_Block())
    blocks[-1].start = None
    return blocks
