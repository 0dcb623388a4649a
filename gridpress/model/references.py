"""The other clues that a clue mentions, as in "See 17-Across" or "1- and 6-Down"."""

import re
from collections.abc import Callable
from typing import NamedTuple

from gridpress.model.clues import ClueRef, Direction, direction_named
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import Element, RichText

_NUMBER = r"(?<![\w$£€#.:/])[1-9]\d{0,2}(?![.,:/]\d{3}|[.:]\d|\d)"
_JOINER = r"(?:-?,? (?:and|or|&|e|o) |-?, ?|-?/)"
_MENTION = re.compile(rf"({_NUMBER}(?:{_JOINER}[1-9]\d{{0,2}}){{0,12}})(?:([- ]?)([^\W\d]+))?")
# Alone after a number these are far more often a direction than anything else.
_SHORT_FORMS = ("a", "d", "ac", "dn")


class Mention(NamedTuple):
    label: str
    direction: Direction | None
    is_certain: bool
    """As "12 Across" is, but not "3D" or a cryptic clue's bare "12"."""
    targets: list[ClueRef]


class References:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._by_label: dict[str, list[ClueRef]] = {}
        for ref, clue in puzzle.each_clue():
            self._by_label.setdefault(clue.label, []).append(ref)
        self._is_cryptic = any(clue.shown_enumeration for _, clue in puzzle.each_clue())

    def of(self, ref: ClueRef) -> list[Mention]:
        text = self.puzzle.clue(ref).text
        if not any(map(str.isdigit, text)):
            return []
        line = text.line
        return [each for match in _MENTION.finditer(line) for each in self._mentions(line, match)]

    def renumbered(self, text: RichText, label_of: Callable[[ClueRef], str]) -> RichText:
        """`text` with another label for each clue that it certainly mentions."""
        if not any(map(str.isdigit, text)):
            return text

        def relabelled(match: re.Match[str]) -> str:
            labels = {
                each.label: label_of(each.targets[0])
                for each in self._mentions(match.string, match)
                if each.is_certain and len(each.targets) == 1
            }
            return re.sub(r"\d+", lambda number: labels.get(number[0], number[0]), match[0])

        changed = text.fold(Element.around, lambda run: _MENTION.sub(relabelled, run))
        return text if changed == text else RichText(changed)

    def _mentions(self, line: str, match: re.Match[str]) -> list[Mention]:
        numbers, gap, word = re.findall(r"\d+", match[1]), match[2], match[3] or ""
        is_short = word.lower() in _SHORT_FORMS and not gap
        direction = direction_named(word) if is_short or len(word) > 3 else None
        is_pointer = line[: match.start()].lower() == "see "
        if direction is None and ((word and gap != " ") or not (self._is_cryptic or is_pointer)):
            return []
        is_certain = is_pointer or (direction is not None and not is_short)
        return [Mention(n, direction, is_certain, self._targets(n, direction)) for n in numbers]

    def _targets(self, label: str, direction: Direction | None) -> list[ClueRef]:
        lists = self.puzzle.clue_lists
        refs = self._by_label.get(label, [])
        return [
            ref
            for ref in refs
            if direction is None
            or direction in (lists[ref[0]].direction, direction_named(lists[ref[0]].title))
        ]
