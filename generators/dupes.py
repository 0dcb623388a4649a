"""Which different words may not stand in one grid, and what the words placed so far rule out."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from gridpress.generators.spelling import Spelling
from gridpress.model.letters import without_accents
from gridpress.model.words.mentions import hinted_answers, wording
from gridpress.model.words.roots import Roots

# A text that more answers have is a placeholder, and no reason to keep them apart.
_MOST_ANSWERS_TO_A_CLUE = 20


class Claim(NamedTuple):
    """What a word rules out. Two words clash if either holds a key that the other shuns.

    A word both holds and shuns its stems and its clue. It also holds its own answer, and shuns the
    answers that its clue would give away.
    """

    holds: frozenset[str] = frozenset()
    shuns: frozenset[str] = frozenset()


ClaimOf = Callable[[str], Claim]


def no_claim(_word: str) -> Claim:
    return Claim()


class Dupes:
    """Words clash by their `roots`, and by their `clues` if those are alike or name the other."""

    def __init__(
        self,
        roots: Roots | None,
        spelling: Spelling,
        spellings: Mapping[str, str],
        clues: Mapping[str, str] | None = None,
    ) -> None:
        self.roots, self._spelling, self._spellings = roots, spelling, spellings
        self._clues = clues or {}
        self._uses = Counter(self._clues.values())
        self._claims: dict[str, Claim] = {}

    def __call__(self, word: str) -> Claim:
        if word not in self._claims:
            self._claims[word] = self._claim(self._spelling.plain(word))
        return self._claims[word]

    def _claim(self, answer: str) -> Claim:
        shared: frozenset[str] = frozenset()
        if self.roots:
            shared = self.roots.likely(answer)
            if answer in self._spellings:
                shared |= self.roots.likely(self._spellings[answer])
        if not self._clues:
            return Claim(shared, shared)
        clue = self._clues.get(answer, "")
        if clue and self._uses[clue] <= _MOST_ANSWERS_TO_A_CLUE:
            shared |= {f"clue {wording(clue)}"}
        named = {f"answer {each}" for each in hinted_answers(clue)}
        return Claim(shared | {f"answer {without_accents(answer)}"}, shared | named)


class Claims:
    """Those of a number of words together."""

    def __init__(self, claims: Iterable[Claim] = ()) -> None:
        claims = list(claims)
        self.held = Counter(chain.from_iterable(each.holds for each in claims))
        self.shunned = Counter(chain.from_iterable(each.shuns for each in claims))

    def add(self, claim: Claim) -> None:
        self.held.update(claim.holds)
        self.shunned.update(claim.shuns)

    def remove(self, claim: Claim) -> None:
        for counts, keys in ((self.held, claim.holds), (self.shunned, claim.shuns)):
            for key in keys:
                counts[key] -= 1
                if not counts[key]:
                    del counts[key]

    def allow(self, claim: Claim) -> bool:
        held, shunned = self.held.keys(), self.shunned.keys()
        return held.isdisjoint(claim.shuns) and shunned.isdisjoint(claim.holds)
