"""The entries of a fill that an editor should look at first."""

from collections.abc import Collection

from gridpress.generators.slots import Slot, slots_of
from gridpress.generators.words import Words
from gridpress.model.puzzle import Puzzle
from gridpress.model.words.frequencies import language_code
from gridpress.model.words.phrases import split_phrase

_MOST_NAMED = 5
_RARITY_OF_AN_UNKNOWN_WORD = 1000


def weakest_entries(puzzle: Puzzle, words: Words, theme: Collection[str]) -> str:
    """Those that score least, and among equals the least familiar. Empty if all are alike."""

    def rarity(word: str) -> int:
        if language_code(words.language) != "en":
            return 0
        parts = split_phrase(word, words.rarity_of)
        return max(words.rarity_of(each) or _RARITY_OF_AN_UNKNOWN_WORD for each in parts)

    def rank(slot: Slot) -> tuple[int, int, int]:
        return scores[slot], -rarity(slot.word), len(slot.word)

    listed = ((slot, words.lexicon.score(slot.word)) for slot in slots_of(puzzle, words.spelling))
    scores = {slot: score for slot, score in listed if score is not None and slot.word not in theme}
    if len({rank(slot)[:2] for slot in scores}) < 2:
        return ""
    return "; ".join(
        f"{slot.place} {words.spelling.plain(slot.word)} ({scores[slot]})"
        for slot in sorted(scores, key=rank)[:_MOST_NAMED]
    )
