"""Joins linked clues into entries, from labels such as "1, 5" and pointers such as "See 1"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gridpress.converters.pasted.clues import PastedClue
from gridpress.converters.pasted.syntax import Reference
from gridpress.model.clues import Direction

# How many of the references that could mean either direction are tried both ways.
_MOST_DOUBTS = 4


class Key(NamedTuple):
    """Names a light."""

    number: int
    direction: Direction

    def __str__(self) -> str:
        return f"{self.number} {self.direction.title()}"


@dataclass
class Entry:
    clue: PastedClue
    listed: list[Key]
    """Its first light, and the others that its label names."""
    unlisted: list[Key] = field(default_factory=list)
    """The lights whose pointers alone say that they belong to it."""

    @property
    def lights(self) -> list[Key]:
        return self.listed + self.unlisted


def ways_to_link(clues: Mapping[Key, PastedClue]) -> Iterator[list[Entry]]:
    """The likeliest first."""
    first = _Linker(clues, 0)
    yield first.entries()
    for flips in range(1, 1 << min(first.doubts, _MOST_DOUBTS)):
        yield _Linker(clues, flips).entries()


class _Linker:
    def __init__(self, clues: Mapping[Key, PastedClue], flips: int) -> None:
        """Bit n of `flips` takes the less likely side of the nth doubt."""
        self.clues, self.flips, self.doubts = clues, flips, 0

    def entries(self) -> list[Entry]:
        heads = {k: Entry(clue, [k]) for k, clue in self.clues.items() if not clue.points_to}
        for entry in heads.values():
            for reference in entry.clue.linked:
                if key := self._continuation(entry, reference):
                    entry.listed.append(key)
        listed = {key for entry in heads.values() for key in entry.listed}
        pointers = [k for k, clue in self.clues.items() if clue.points_to and k not in listed]
        loose = []
        for key in pointers:
            owners = self._owners(key, heads)
            for owner in owners:
                heads[owner].unlisted.append(key)
            if not owners:
                loose.append(Entry(self.clues[key], [key]))
        return [*heads.values(), *loose]

    def _continuation(self, entry: Entry, reference: Reference) -> Key | None:
        head = entry.listed[0]

        def doubtfulness(key: Key) -> int:
            clue = self.clues.get(key)
            if clue is None:
                return 2
            if not clue.points_to:
                return 3
            return 0 if any(each.number == head.number for each in clue.points_to) else 1

        keys = [key for key in _keys(reference, head.direction) if key not in entry.listed]
        return self._choose([(doubtfulness(key), key) for key in keys])

    def _owners(self, pointer: Key, heads: Mapping[Key, Entry]) -> list[Key]:
        """ "See 7, 9" is either the label of one entry, or two entries that share the light."""
        owners: list[Key] = []
        for reference in self.clues[pointer].points_to:
            keys = [key for key in _keys(reference, pointer.direction) if key != pointer]
            if any(key in heads[owner].listed for key in keys for owner in owners):
                continue
            found = [self._head_of(key, heads) for key in keys if key in self.clues]
            # An entry that takes in another light is likely to be of several words.
            ranked = [(_is_one_word(heads[key].clue), key) for key in found if key]
            if (owner := self._choose(ranked, is_sure=False)) and owner not in owners:
                owners.append(owner)
        return owners

    def _head_of(self, key: Key, heads: Mapping[Key, Entry]) -> Key | None:
        """A pointer may point at another."""
        if key in heads:
            return key
        keys = _keys(self.clues[key].points_to[0], key.direction)
        return next((each for each in keys if each in heads), None)

    def _choose(self, ranked: Sequence[tuple[int, Key]], *, is_sure: bool = True) -> Key | None:
        """The lower, if that settles it."""
        if len(ranked) < 2:
            return ranked[0][1] if ranked else None
        first, second = sorted(ranked, key=lambda pair: pair[0])
        if is_sure and first[0] < second[0]:
            return first[1]
        self.doubts += 1
        return second[1] if self.flips >> (self.doubts - 1) & 1 else first[1]


def _keys(reference: Reference, understood: Direction) -> list[Key]:
    other = Direction.DOWN if understood is Direction.ACROSS else Direction.ACROSS
    directions = [reference.direction] if reference.direction else [understood, other]
    return [Key(reference.number, direction) for direction in directions]


def _is_one_word(clue: PastedClue) -> bool:
    return clue.enumeration.isdecimal()
