"""What a generator may use. Its words are coded, with a character a cell; its clues are not."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from gridpress.generators.dupes import ClaimOf, Claims, no_claim
from gridpress.generators.lexicon import Lexicon, numbers_in
from gridpress.generators.spelling import Spelling
from gridpress.model.bank import Clued
from gridpress.model.words.phrases import RarityOf, english_rarity


class Words(NamedTuple):
    lexicon: Lexicon
    spelling: Spelling
    clues: Mapping[str, list[Clued]] = {}
    spellings: Mapping[str, str] = {}
    """Of the answers that are written with spaces, accents or other signs."""
    title: str = ""
    language: str = ""
    """The words' own, which for the built-in ones may not be the puzzle's."""
    first_clues: Mapping[str, str] = {}
    """The text of each answer's first clue, which is the one that a search allows for."""
    least_score: float | None = None
    excluded: frozenset[str] = frozenset()
    offensive: Mapping[int, int] = {}
    """By length, the set of words that are kept out as offensive."""
    clued: Mapping[int, int] = {}
    """The same for the words that have clues, unless all or none have."""
    rarity_of: RarityOf = english_rarity
    claim_of: ClaimOf = no_claim

    def allowed(self, length: int, taken: Collection[str] = ()) -> int:
        group = self.lexicon.groups.get(length)
        if group is None:
            return 0
        found = group.everything if self.least_score is None else group.scoring(self.least_score)
        unwanted = (word for word in (*self.excluded, *taken) if len(word) == length)
        return found & ~self.offensive.get(length, 0) & ~self.lexicon.set_of(unwanted)

    def claims(self, placed: Iterable[str]) -> Claims:
        """What these words rule out as dupes."""
        return Claims(map(self.claim_of, placed))

    def each(self) -> Iterator[str]:
        """All that are allowed."""
        for length, group in self.lexicon.groups.items():
            yield from map(group.word, numbers_in(self.allowed(length)))

    def written(self, word: str) -> str:
        answer = self.spelling.plain(word)
        return self.spellings.get(answer, answer)

    def without(self, words: Iterable[str]) -> "Words":
        return self._replace(excluded=self.excluded.union(words))


def overlaid(
    bank: Mapping[str, list[Clued]], own: dict[str, list[Clued]]
) -> Mapping[str, list[Clued]]:
    """`own` in front of `bank`. Merging the two would unpack every clue of an index."""
    return ChainMap(own, bank)  # type: ignore[arg-type]  # only the first is ever written to
