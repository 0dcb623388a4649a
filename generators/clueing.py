"""Gives a filled grid its clues, from a bank."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from random import Random

from msgspec.structs import replace

from gridpress.generators.styles import StyleName
from gridpress.generators.words import overlaid
from gridpress.model.bank import Clued, fold, normalise_answer
from gridpress.model.clues import Clue, ClueRef, Direction, standard_list
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.enumeration import breaks
from gridpress.model.letters import without_accents
from gridpress.model.notes import Notes
from gridpress.model.numbering import standard_lights
from gridpress.model.picture_clues import clue_text
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues
from gridpress.model.words.mentions import (
    SHORTEST_IN_ITS_OWN_CLUE,
    blanked,
    hinted_answers,
    wording,
)
from gridpress.model.words.offence import offence_in

_MOST_CLUES_WEIGHED = 12


class Cluer:
    """Chooses among a bank's clues, and over a set of puzzles uses each in turn."""

    def __init__(
        self,
        bank: Mapping[str, list[Clued]],
        spellings: Mapping[str, str],
        language: str,
        random: Random,
        *,
        style: StyleName | None = None,
        allows_offence: bool = False,
        repeats_itself: bool = False,
    ) -> None:
        """If it `repeats_itself`, an answer gets the same clue in every puzzle."""
        self._repeated: dict[str, list[Clued]] = {}
        self._bank = overlaid(bank, self._repeated)
        self._spellings, self._language, self._random = spellings, language, random
        self._style, self._allows_offence = style, allows_offence
        self._uses, self._repeats_itself = Counter[tuple[str, Clued]](), repeats_itself

    def clued(self, puzzle: Puzzle, notes: Notes) -> Puzzle:
        """Clues that the puzzle has are kept."""
        puzzle = with_blank_clues(puzzle)
        entries = Entries(puzzle)
        answers = {ref: entries.letters(ref) for ref in entries.heads()}
        blank = {ref: each for ref, each in answers.items() if not puzzle.clue(ref).text}
        written = [puzzle.clue(ref).text.line for ref in answers if ref not in blank]
        chosen = self._choose(blank, answers.values(), written)
        if self._repeats_itself:
            self._repeated.update((blank[ref], [clue]) for ref, clue in chosen.items())
        for ref, answer in blank.items():
            own = chosen.get(ref) or Clued("", self._lengths(answer))
            chosen[ref] = without_own_answer(own, answer, self._language)
            if chosen[ref] != own:
                message = "a clue held its own answer, which is now a blank"
                notes.warn(Code.ANSWER_IN_CLUE, message, puzzle.clue_place(ref))
        unclued = [ref for ref, clue in chosen.items() if not (clue.text or clue.picture)]
        if self._bank and unclued:
            message = "an entry has no clue, as the clue bank has none for its answer"
            notes.warn(Code.UNCLUED, message, *map(puzzle.clue_place, sorted(unclued)))
        shows_lengths = self._shows_lengths(puzzle, chosen.values())

        def with_text(ref: ClueRef, clue: Clue) -> Clue:
            if ref not in chosen:
                return clue
            text, lengths, picture = chosen[ref]
            own = clue.enumeration if answers[ref] not in self._bank else ""
            enumeration = own or lengths
            # A phrase keeps its word breaks even if they are not shown.
            is_hidden = not shows_lengths and bool(breaks(enumeration))
            return replace(
                clue,
                text=clue_text(text, picture),
                enumeration=enumeration if shows_lengths or is_hidden else "",
                enumeration_hidden=is_hidden or (shows_lengths and clue.enumeration_hidden),
            )

        return map_clues(puzzle, with_text)

    def _shows_lengths(self, puzzle: Puzzle, new: Iterable[Clued]) -> bool:
        """As the style does, or else as the puzzle does, or else if any answer is several words."""
        if self._style in ("american", "british"):
            return self._style == "british"
        if own := [clue for _, clue in puzzle.each_clue() if clue.enumeration]:
            return any(clue.shown_enumeration for clue in own)
        return any(breaks(each.enumeration) for each in new)

    def _choose(
        self, blank: Mapping[ClueRef, str], answers: Collection[str], written: list[str]
    ) -> dict[ClueRef, Clued]:
        """Each begins with its first clue, which the search has kept clear of the others."""
        bank = self._bank
        chosen = {ref: bank[each][0] for ref, each in blank.items() if each in bank}
        in_use = Counter(map(wording, [*written, *(each.text for each in chosen.values())]))
        hidden = set(map(without_accents, answers))
        for ref, first in chosen.items():
            answer = blank[ref]
            in_use[wording(first.text)] -= 1
            clues = self._random.sample(bank[answer], len(bank[answer]))
            clues.sort(key=lambda clue: self._uses[answer, clue])
            weighed = list(dict.fromkeys([*clues[:_MOST_CLUES_WEIGHED], first]))
            if len(weighed) > 1:
                weighed.sort(key=lambda clue: self._faults(clue.text, answer, hidden, in_use))
            chosen[ref] = weighed[0]
            in_use[wording(weighed[0].text)] += 1
            self._uses[answer, weighed[0]] += 1
        return chosen

    def _faults(
        self, text: str, answer: str, hidden: set[str], in_use: Counter[str]
    ) -> tuple[bool, ...]:
        """The worst first."""
        is_long = len(answer) >= SHORTEST_IN_ITS_OWN_CLUE
        return (
            not self._allows_offence and offence_in(self._language).is_in_text(text),
            bool(text) and in_use[wording(text)] > 0,
            not hidden.isdisjoint(hinted_answers(text) - {without_accents(answer)}),
            blanked(text, answer, self._language) != text,
            is_long and answer in fold(text, self._language),
        )

    def _lengths(self, answer: str) -> str:
        try:
            return normalise_answer(self._spellings.get(answer, answer), self._language)[1]
        except ValueError:
            return ""


def without_own_answer(clue: Clued, answer: str, language: str) -> Clued:
    """One that was only the answer is no clue at all."""
    text = blanked(clue.text, answer, language)
    return clue._replace(text=text if text == clue.text or re.search(r"[^\W_]", text) else "")


def with_spellings(puzzle: Puzzle, spellings: Mapping[str, str]) -> Puzzle:
    """An answer keeps any accents and signs that its grid drops, for a word bank or a key."""
    entries = Entries(puzzle)

    def spelt(ref: ClueRef, clue: Clue) -> Clue:
        written = spellings.get(entries.letters(ref), "")
        return clue if written == entries.grid_answer(ref) else replace(clue, answer=written)

    return map_clues(puzzle, spelt)


def with_blank_clues(puzzle: Puzzle) -> Puzzle:
    """Unless it has clues already."""
    if puzzle.clue_lists:
        return puzzle
    lights = standard_lights(puzzle.grid)
    lists = (
        standard_list(way, [Clue(x.label, cells=x.cells) for x in lights if x.direction is way])
        for way in (Direction.ACROSS, Direction.DOWN)
    )
    return replace(puzzle, clue_lists=tuple(each for each in lists if each.clues))
