"""Reads the Clues section, and places each clue in the grid."""

import re
from typing import NamedTuple

from gridpress.converters.common.clue_text import split_enumerations
from gridpress.converters.common.drafts import Draft, DraftList, finish
from gridpress.converters.common.extensions import without_scripts
from gridpress.converters.xd import NAMESPACE
from gridpress.converters.xd.answers import (
    Choices,
    contradicts_grid,
    repeats_grid,
    split_answers,
)
from gridpress.converters.xd.markup import Backslash, read_markup
from gridpress.converters.xd.read_grid import GridReader
from gridpress.converters.xd.sections import CLUE_LINE, Line
from gridpress.model.clues import DEFAULT_TITLES, Clue, ClueList, Direction
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Light
from gridpress.model.places import Where
from gridpress.model.text import RichText

GROUPS = {"A": Direction.ACROSS, "D": Direction.DOWN}
_LETTERS = {direction: letter for letter, direction in GROUPS.items()}
# Puzzmo's dialect gives an entry's other answers as ^alt, ^alt2 and so on.
_OTHER_ANSWER = re.compile(r"alt[0-9]*", re.IGNORECASE)


class ClueLine(NamedTuple):
    place: Where
    group: str
    """Empty for a uniclue, which is for whichever lights have its number."""
    number: str
    key: str
    """What follows the ^ of a line about a clue; empty for the clue itself."""
    text: str


def clue_lines(lines: list[Line]) -> list[ClueLine]:
    found = []
    for line in (line for line in lines if line.text):
        match = CLUE_LINE.fullmatch(line.text)
        if not match:
            cause = f'{quote(line.text)} is not a clue such as "A1. Clue ~ ANSWER"'
            raise PuzzleError(cause, line.place)
        key = (match[3] or "").strip()
        found.append(ClueLine(line.place, match[1].upper(), str(int(match[2])), key, match[4]))
    return found


class ClueReader:
    def __init__(
        self, cells: GridReader, lights: list[Light], backslash: Backslash, notes: Notes
    ) -> None:
        self.cells, self.backslash, self.notes = cells, backslash, notes
        self._lights = {(_LETTERS[light.direction], light.label): light for light in lights}
        self._lists = {
            letter: DraftList(DEFAULT_TITLES[direction], direction)
            for letter, direction in GROUPS.items()
        }
        self._drafts: dict[tuple[str, str], Draft] = {}

    def read(self, lines: list[ClueLine], groups: str) -> tuple[ClueList, ...]:
        """`groups` is the Cluegroup header, which has the headings of other letters' lists."""
        titles = dict(re.findall(r"(\w)=(.+?)(?=\s+\w=|$)", groups))
        for line in lines:
            if line.key:
                self._add_detail(line)
            else:
                self._add_clue(line, titles.get(line.group, "Other"))
        return split_enumerations(finish(list(self._lists.values()), self.notes))

    def _add_clue(self, line: ClueLine, other_title: str) -> None:
        lights = self._entry(line)
        body, answers = split_answers(line.text, self._choices(lights))
        if self.cells.has_stars:
            for answer in answers:
                self.cells.fill_stars([at for each in lights for at in each.cells], answer)
        choices = self._choices(lights)
        written = [answer for answer in answers if not repeats_grid(answer, choices)]
        if any(contradicts_grid(answer, choices) for answer in written):
            message = "a clue's answer is not what the grid has; the grid's letters are used"
            self.notes.warn(Code.MISSPELT, message, line.place)
        clue = Clue(line.number, self._text(body, line), answer=" / ".join(written))
        draft = self._drafts[line.group, line.number] = Draft(clue)
        if lights:
            self._place(draft, lights)
            return
        if line.group in ("", *GROUPS):
            cause = "the grid has no entry with a clue's number"
        else:
            cause = "a clue is neither across nor down"
        self.notes.warn(Code.UNPLACED, f"{cause}, so the clue has no place", line.place)
        home = DraftList(RichText.from_plain(other_title), None)
        self._lists.setdefault(line.group, home).drafts.append(draft)

    def _place(self, draft: Draft, lights: list[Light]) -> None:
        head, *rest = lights
        draft.update(cells=head.cells)
        draft.continuations = [Draft(Clue(light.label, cells=light.cells)) for light in rest]
        for light, each in zip(lights, (draft, *draft.continuations), strict=True):
            self._lists[_LETTERS[light.direction]].drafts.append(each)

    def _entry(self, line: ClueLine) -> list[Light]:
        """A uniclue runs across and then down, unless its answer shows otherwise."""
        keys = ((letter, line.number) for letter in line.group or GROUPS)
        lights = [self._lights[key] for key in keys if key in self._lights]
        if len(lights) < 2:
            return lights
        for entry in (lights, lights[::-1], lights[:1], lights[1:]):
            choices = self._choices(entry)
            if all(repeats_grid(each, choices) for each in split_answers(line.text, choices)[1]):
                return entry
        return lights

    def _choices(self, lights: list[Light]) -> Choices:
        return [self.cells.choices(position) for light in lights for position in light.cells]

    def _text(self, markup: str, line: ClueLine) -> RichText:
        return read_markup(markup, self.notes, line.place, self.backslash)

    def _add_detail(self, line: ClueLine) -> None:
        draft = self._drafts.get((line.group, line.number))
        if draft is None:
            cause = f"there is no clue {line.group}{line.number} above this line"
            raise PuzzleError(cause, line.place)
        clue, key = draft.clue, line.key.lower()
        if _OTHER_ANSWER.fullmatch(key) and self.cells.fill_stars(clue.cells, line.text):
            return
        if key == "hint":
            draft.update(hints=(*clue.hints, self._text(line.text, line)))
        elif key in ("annotation", "explanation", "revealer") and not clue.annotation:
            draft.update(annotation=self._text(line.text, line))
        else:
            value = without_scripts(line.text.strip(), self.notes)
            kept = clue.extensions.get(NAMESPACE, {}) | {line.key: value}
            draft.update(extensions={NAMESPACE: kept})
