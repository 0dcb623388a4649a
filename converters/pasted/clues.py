"""Parts a section into its clues.

A line's end says little: a clue may wrap, share its line, or have a page's number in front. So the
text is cut after each enumeration and each "See 5", and each piece is searched for its number.
"""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from gridpress.converters.grid_search.problem import MAX_LIGHTS
from gridpress.converters.pasted.lines import Line, unwrapped
from gridpress.converters.pasted.sections import Section
from gridpress.converters.pasted.syntax import (
    BEFORE_ANNOTATION,
    BRACKETED_ANSWER,
    LABEL,
    NUMBERS,
    POINTER,
    Reference,
    enumerations,
    references,
)
from gridpress.model.clues import Direction
from gridpress.model.codes import Code
from gridpress.model.enumeration import total_length
from gridpress.model.letters import answer_letters
from gridpress.model.limits import check_text_length
from gridpress.model.notes import PuzzleError
from gridpress.model.places import Place, line_place

_POINTING_CLUE = re.compile(
    rf"(?m)(?<![0-9]){NUMBERS}[.):]?\s{{0,9}}"
    + POINTER.pattern.replace("?P<numbers>", "?:")
    + r"(?=$|[ \t]+[1-9])"
)
_BRACKETED_ANSWER = re.compile(r"[ \t]*+\n?[ \t]*+" + BRACKETED_ANSWER.pattern)
_CAPITALS = re.compile(
    r"[ \t]*+\n?[ \t]*+(?:[-–—:=]|Answer:)?[ \t]*+([^\W\da-z][^a-z0-9\n(]{1,600})(?![a-z])"
)
_NEW_SENTENCE = re.compile(r"\n[ \t]*+[A-Z]")
_STARRED = re.compile(r"[ \t]*+\*[0-9]")
_MISTYPED_ENUMERATION = re.compile(r"(?:\([^()\n]{1,9}\)?|[0-9]\))\s*+$")
_LINE_START = re.compile(r"(?m)^")
_LONE_NUMBER = re.compile(r"\n[ \t]*+[0-9]++(?:\n|$)")
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
# The most by which a clue's number usually exceeds the one before it in its list.
_GREATEST_RISE = 16
_BARE = "on a line of its own"


@dataclass(eq=False)
class PastedClue:
    line: int
    number: int
    linked: list[Reference]
    """The other lights that its label names."""
    heading: Direction | None
    """That of the list in which it stands."""
    follows_gap: bool
    """As the first of a column's clues may: after a blank line, or another clue on its line."""
    text: str
    enumeration: str = ""
    answer: str = ""
    annotation: str = ""
    runs_on: bool = False
    """Whether its text passes a blank line, an enumeration, or a number that may be a clue's."""

    @property
    def place(self) -> Place:
        return line_place(self.line)

    @cached_property
    def points_to(self) -> list[Reference]:
        """If all that it says is "See 5"."""
        match = POINTER.fullmatch(self.text)
        return references(match["numbers"]) if match else []

    @cached_property
    def own_length(self) -> int | None:
        """Of its light, if that is plain from its line."""
        return None if self.linked or self.points_to else total_length(self.enumeration)


class _Label(NamedTuple):
    """A number that may start a clue."""

    start: int
    end: int
    references: list[Reference]
    style: str
    starts_line: bool

    @property
    def number(self) -> int:
        return self.references[0].number


class ClueSplitter:
    def __init__(self, section: Section) -> None:
        self.section, self.text = section, section.text
        self._line_starts = [0, *accumulate(len(line.text) + 1 for line in section.lines)]
        self._strays: list[Line] = []
        self.labels = self._choose_labels()
        self._wrapped = [x for x in self._labels_in(0, len(self.text)) if x.starts_line]

    def clues(self, numbers_in_use: set[int], highest: int) -> tuple[list[PastedClue], list[Line]]:
        """The clues, and the text that is in none.

        A line within a clue that starts with a number in order, and not one of `numbers_in_use`,
        is taken to follow a clue that has no enumeration.
        """
        labels, starts = list(self.labels), [label.start for label in self.labels]
        numbers, self._strays = set(numbers_in_use), []
        for label in self._wrapped:
            index = bisect_right(starts, label.start)
            if label.number in numbers or not index:
                continue
            before, after = self.labels[index - 1], self.labels[index : index + 1]
            limit = after[0].number if after else highest
            if not after and _MISTYPED_ENUMERATION.search(self.text, label.start - 20, label.start):
                limit = before.number + _GREATEST_RISE
            is_between = before.number < label.number < limit
            if is_between and label.style == before.style:
                labels.append(label)
                numbers.add(label.number)
        labels.sort()
        ends = [*(label.start for label in labels), len(self.text)]
        self._leave_out(0, ends[0])
        return list(map(self._clue, labels, ends[1:])), self._strays

    def _choose_labels(self) -> list[_Label]:
        cuts, has_enumerations = self._cuts()
        pieces = [self._labels_in(start, end) for start, end in pairwise([0, *cuts])]
        pieces = [piece for piece in pieces if piece]
        styles = Counter(piece[-1].style for piece in pieces)
        usual_style = max(styles, key=styles.__getitem__, default="")
        chosen: list[_Label] = []
        for piece, following in pairwise([*pieces, []]):
            previous = chosen[-1].number if chosen else 0
            later = (x.number for x in following if x.style == usual_style and x.number > previous)
            order = range(previous + 1, next(later, MAX_LIGHTS))
            label = _likeliest(piece, usual_style, order)
            # Columns can put clues out of order, but "(5) 3 times" is more likely one clue.
            is_sure = has_enumerations and (
                label.starts_line or not self._is_before_lower_case(label)
            )
            if is_sure or label.number in order or label.number == previous + 1:
                chosen.append(label)
            if len(chosen) > MAX_LIGHTS:
                raise too_many_clues()
        return chosen

    def _cuts(self) -> tuple[list[int], bool]:
        """Where clues end, and whether that is told by their enumerations."""
        cuts = [match.end() for match, _ in enumerations(self.text)]
        if len(cuts) > 1 or (cuts and len(self._labels_in(0, len(self.text))) < 3):
            pointers = (match.end() for match in _POINTING_CLUE.finditer(self.text))
            return sorted({*cuts, *pointers}), True
        starts = [label.start for label in self._labels_in(0, len(self.text))]
        return [*starts[1:], len(self.text)], False

    def _labels_in(self, start: int, end: int) -> list[_Label]:
        """At the start of a piece, after its predecessor's answer, and at the start of a line."""
        answer = _BRACKETED_ANSWER.match(self.text, start, end)
        line_starts = {match.start() for match in _LINE_START.finditer(self.text, start, end)}
        labels: list[_Label] = []
        for at in sorted({start, answer.end() if answer else start, *line_starts}):
            match = LABEL.match(self.text, at, end)
            if match and not (labels and at < labels[-1].end):
                is_bare = self.text[match.end() : match.end() + 1] in ("\n", "")
                style = (match["mark"] or "") + (_BARE if is_bare else "")
                found = references(match["numbers"])
                labels.append(_Label(at, match.end(), found, style, at in line_starts))
        # Of several bare numbers in a row, all but the last are a grid's or a page's.
        kept = [
            label
            for label, following in pairwise(labels)
            if _BARE not in following.style or self.text[label.end : following.start].strip()
        ]
        return kept + labels[-1:]

    def _is_before_lower_case(self, label: _Label) -> bool:
        return self.text[label.end : label.end + 9].lstrip()[:1].islower()

    def _may_follow(self, label: _Label, earlier: _Label) -> bool:
        is_next = earlier.number < label.number <= earlier.number + _GREATEST_RISE
        after = self.text[label.end : label.end + 9].lstrip()
        is_capital = after[:1].isupper() and not after.startswith(("Across", "Down"))
        return is_next and is_capital and label.start > earlier.end + 1

    def _clue(self, label: _Label, end: int) -> PastedClue:
        line, body = self._line_at(label.start), self.text[label.end : end]
        text_end, enumeration, rest = _find_enumeration(body)
        check_text_length(text_end, line_place(line))
        (number, direction), *linked = label.references
        is_after_blank_line = self.text.endswith("\n\n", 0, label.start)
        follows_gap = is_after_blank_line or not label.starts_line
        heading = direction or self.section.direction
        clue = PastedClue(line, number, linked, heading, follows_gap, unwrapped(body[:text_end]))
        if _STARRED.match(self.text, label.start):
            clue.text = f"*{clue.text}"
        clue.enumeration, written = enumeration, body[:text_end].strip()
        is_broken = _BLANK_LINE.search(written) or _LONE_NUMBER.search(written)
        inner = self._labels_in(label.end, label.end + text_end)
        has_clue = any(x.starts_line and self._may_follow(x, label) for x in inner)
        clue.runs_on = bool(is_broken) or has_clue or any(enumerations(written))
        clue.answer, rest = _find_answer(body, rest, enumeration)
        # An annotation starts where the clue ends, or below an answer, and runs to a blank line.
        first_lines = body[rest:].split("\n")[: 2 if clue.answer else 1]
        if any(map(str.isalpha, "".join(first_lines[1:]))) or first_lines[0].strip(" \t.,;"):
            gap = _BLANK_LINE.search(body, rest)
            annotation, rest = body[rest : gap.start() if gap else None], gap.end() if gap else -1
            check_text_length(len(annotation), clue.place)
            clue.annotation = unwrapped(annotation).lstrip(BEFORE_ANNOTATION)
        if rest >= 0:
            self._leave_out(label.end + rest, end)
        return clue

    def _leave_out(self, start: int, end: int) -> None:
        for text in self.text[start:end].split("\n"):
            if text.strip(" \t.,;=-_"):
                self._strays.append(Line(self._line_at(start), text.strip()))
            start += len(text) + 1

    def _line_at(self, offset: int) -> int:
        return self.section.lines[bisect_right(self._line_starts, offset) - 1].number


def too_many_clues() -> PuzzleError:
    cause = f"a grid can be worked out from at most {MAX_LIGHTS} clues"
    return PuzzleError(cause, code=Code.LIMIT)


def _likeliest(labels: list[_Label], usual_style: str, order: range) -> _Label:
    """The first of those that are set out as the others are, and whose numbers fit in."""
    near = order[:_GREATEST_RISE]
    return min(
        labels, key=lambda x: (x.style != usual_style, x.number not in order, x.number not in near)
    )


def _find_enumeration(body: str) -> tuple[int, str, int]:
    """Where a clue's text ends, its enumeration, and where what follows that starts.

    The last enumeration is the clue's own, unless an earlier one is followed by an answer, a blank
    line or a new sentence on the next line.
    """
    found = None
    for match, enumeration in enumerations(body):
        if found and _BLANK_LINE.search(body, found[2], match.start()):
            break
        found = match.start(), enumeration, match.end()
        has_answer = _find_answer(body, match.end(), enumeration)[1] > match.end()
        if has_answer or _NEW_SENTENCE.match(body, match.end()):
            break
    if found:
        return found
    start = len(body) - len(body.lstrip())
    pointer = POINTER.match(body, start)
    if pointer and body[pointer.end() : pointer.end() + 1] in ("\n", ""):
        return pointer.end(), "", pointer.end()
    ends = (_BLANK_LINE.search(body, start), BRACKETED_ANSWER.search(body))
    end = min((match.start() for match in ends if match), default=len(body))
    return end, "", end


def _find_answer(body: str, start: int, enumeration: str) -> tuple[str, int]:
    """The answer that follows a clue, in brackets or in capitals, and where it ends."""
    if match := _BRACKETED_ANSWER.match(body, start):
        return match[1].strip(), match.end()
    match = _CAPITALS.match(body, start)
    answer = leading_answer(match[1], total_length(enumeration)) if match else ""
    return (answer, match.start(1) + len(answer)) if match and answer.isupper() else ("", start)


def leading_answer(text: str, length: int | None) -> str:
    """The first words of `text`, if they have `length` letters between them."""
    letters = 0
    for word in re.finditer(r"[^\W_]+", text):
        letters += len(answer_letters(word[0]))
        if letters >= (length or 0):
            return text[: word.end()] if letters == length else ""
    return ""
