"""Tells opening quotes, closing quotes and apostrophes apart."""

import re

from gridpress.renderers.typography.marks import Edits, Marks

_DOUBLE = re.compile(r""""|(?<!')''(?!')""")
_SINGLE = re.compile(r"(?<!')'(?!')")
_BEFORE_OPENING = " \n([{/*†-–—=¿¡“‘«„\"'’"
_INSIDE_A_WORD = re.compile(r"(?<=\w)'(?=[^\W\d])|(?<=[^\W\d])'(?=\d)|(?<=[.!?)\"”])'(?=s\b)")
_ELISION = re.compile(
    r"'(?:t(?:is|was|were|will|would|wixt|ween|il)|em|neath|[dmnst]|ll|re|ve|\d0s)\b(?!')", re.I
)
# As often the first word of a quotation as a word cut short.
_MAYBE_ELISION = re.compile(
    r"'(?:\d\d|cause|round|bout|till|ere|[aeiou](?= )|[aei][dmst])\b(?!')", re.I
)
_AND = re.compile(r"(?<=[\w,][ -])'n'(?=[ -]\w)", re.I)
_BEFORE_A_QUOTED_LETTER = re.compile(
    r"\b(?:an?|the|letter|one|no|of|for|with|without|and|or|to|by|is|as|silent|final) $", re.I
)
_ENDS_A_WORD = re.compile(r"(?:[^\W\d]{2}|\b[oOeEdl])$")
_LAST_CLOSER = re.compile(r".*\S['’](?!\w)", re.DOTALL)


def quotes(line: str, marks: Marks) -> Edits:
    inner = {match.start() for match in _INSIDE_A_WORD.finditer(line)}
    yield from ((index, "’") for index in inner)
    pairs = _double_pairs(line)
    if pairs is None:
        return
    for pair in pairs:
        for match, mark in zip(pair, marks.double, strict=True):
            yield match.start(), mark
            yield from ((index, "") for index in range(match.start() + 1, match.end()))
    yield from _singles(line, marks, inner)


def _neighbours(match: re.Match[str]) -> tuple[str, str]:
    line, (start, end) = match.string, match.span()
    return line[start - 1] if start else " ", line[end : end + 1] or " "


def _can_open(match: re.Match[str]) -> bool:
    before, after = _neighbours(match)
    return before in _BEFORE_OPENING and not after.isspace()


def _can_close(match: re.Match[str]) -> bool:
    before, after = _neighbours(match)
    return not before.isspace() and before not in "([{" and not (after.isalnum() or after == "_")


def _double_pairs(line: str) -> list[tuple[re.Match[str], re.Match[str]]] | None:
    """None if they do not pair off, as there is then no knowing which is the odd one."""
    pairs = []
    opened: list[re.Match[str]] = []
    for match in _DOUBLE.finditer(line):
        is_plural = not _can_open(match) and re.match(r"s\b", line[match.end() : match.end() + 2])
        if opened and opened[-1][0] == match[0] and (_can_close(match) or is_plural):
            pairs.append((opened.pop(), match))
        elif _can_open(match):
            opened.append(match)
        elif not _neighbours(match)[0].isdigit():  # After a digit, it is inches.
            return None
    return None if opened else pairs


def _singles(line: str, marks: Marks, inner: set[int]) -> Edits:
    apostrophes = _round_n(line)
    opened: list[int] = []
    for match in _SINGLE.finditer(line):
        index = match.start()
        if index in inner or index in apostrophes:
            continue
        if _can_open(match) and _ELISION.match(line, index):
            apostrophes.add(index)
        elif opened and _can_close(match):
            start = opened.pop()
            if not _may_be_two_elisions(line, start, index):
                yield from zip((start, index), marks.single, strict=True)
        elif _can_open(match):
            opened.append(index)
        elif _neighbours(match)[1] != "(" and _ENDS_A_WORD.search(line, max(0, index - 2), index):
            apostrophes.add(index)
    # With nothing after it that could close it, it stands for a dropped letter.
    last_closer = _LAST_CLOSER.match(line) if opened else None
    end = last_closer.end() if last_closer else 0
    apostrophes.update(index for index in opened if index >= end and line[index + 1].isalnum())
    yield from ((index, "’") for index in apostrophes)


def _round_n(line: str) -> set[int]:
    """The two of "rock 'n' roll", but not of "a silent 'n' in"."""
    starts = (match.start() for match in _AND.finditer(line))
    return {
        index
        for start in starts
        if not _BEFORE_A_QUOTED_LETTER.search(line, max(0, start - 10), start)
        for index in (start, start + 2)
    }


def _may_be_two_elisions(line: str, start: int, end: int) -> bool:
    """As in "'Arry was singin'"."""
    if line.find(" ", start, end) < 0:
        return False
    return bool(_MAYBE_ELISION.match(line, start)) or line.endswith(("in", " o"), start, end)
