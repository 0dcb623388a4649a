"""What the chosen words have to offer a draft's entries."""

from typing import NamedTuple

from gridpress.generators.slots import opened, slots_of
from gridpress.generators.suggest import suggestions
from gridpress.generators.tightness import words_left
from gridpress.generators.words import Words
from gridpress.model.clues import ClueRef
from gridpress.model.puzzle import Puzzle


class Candidate(NamedTuple):
    answer: str
    written: str
    """With its spaces and hyphens."""
    score: int
    room: int


class Standing(NamedTuple):
    words_left: int | None = None
    """Of an entry that has a gap."""
    score: int | None = None
    """Of a whole answer that the lists have."""
    is_banned: bool = False


def candidates(puzzle: Puzzle, ref: ClueRef, words: Words, limit: int) -> list[Candidate]:
    """For a whole answer, those that would keep its whole crossings."""
    slots = slots_of(puzzle, words.spelling)
    chosen = next((n for n, slot in enumerate(slots) if slot.clue == ref), None)
    if chosen is None:
        return []
    if present := slots[chosen].word:
        words = words.without([present])
        slots = slots_of(opened(puzzle, slots, [chosen]), words.spelling)
    return [
        Candidate(x.answer, words.spellings.get(x.answer, x.answer), x.score, x.room)
        for x in suggestions(slots, chosen, words, limit)
    ]


def standings(puzzle: Puzzle, words: Words) -> dict[ClueRef, Standing]:
    slots = slots_of(puzzle, words.spelling)
    left = words_left(slots, words)
    return {
        slot.clue: Standing(None, words.lexicon.score(slot.word), slot.word in words.excluded)
        if slot.word
        else Standing(left[slot])
        for slot in slots
        if slot.clue
    }


def new_answers(before: Puzzle, after: Puzzle, words: Words) -> list[tuple[str, int]]:
    """With their scores, the lowest first."""
    old, new = ({x.word for x in slots_of(each, words.spelling)} for each in (before, after))
    scores = {word: words.lexicon.score(word) for word in new - old if word}
    listed = [(words.spelling.plain(x), score) for x, score in scores.items() if score is not None]
    return sorted(listed, key=lambda pair: pair[::-1])
