"""All that is worked out once for a bank, and the bytes that it is kept as."""

import zlib
from collections.abc import Iterable, Iterator, Mapping

import msgspec
from msgspec import Raw, Struct

from gridpress.generators.lexicon import Lexicon, index_words
from gridpress.generators.spelling import Spelling
from gridpress.generators.words import Words
from gridpress.model.bank import Bank, Clued, Reading
from gridpress.model.notes import Note
from gridpress.model.words.frequencies import language_code
from gridpress.model.words.phrases import PackedRarities, english_rarity, packed_rarities

WORDS_WORTH_CACHING = 5000

Sets = dict[int, str]
"""By length, a set of the lexicon's words, in hexadecimal: MessagePack has no large integers."""


class Index(Struct):
    lexicon: Raw
    clusters: list[str]
    """Those of the `Spelling` that the lexicon is in."""
    clues: dict[str, Raw]
    first_clues: dict[str, str]
    spellings: dict[str, str]
    offensive: Sets
    clued: Sets
    rarities: dict[str, bytes]
    """A large English index has a copy, as they take longer to work out than a fill takes."""
    reading: Reading
    notes: list[Note]
    was_damaged: bool = False
    """The cache held a damaged copy, which this one replaces."""

    @staticmethod
    def of(bank: Bank, notes: list[Note], language: str) -> "Index":
        spelling = Spelling()
        lexicon = index_words({spelling.coded(each): n for each, n in bank.scores.items()})

        def sets(answers: Iterable[str]) -> Sets:
            found = lexicon.sets_of(map(spelling.coded, answers))
            return {length: f"{each:x}" for length, each in found.items()}

        # The shortest goes first, as it is the least likely to name another answer.
        clues = {x: sorted(each, key=lambda clue: len(clue.text)) for x, each in bank.clues.items()}
        keeps_rarities = len(bank.scores) >= WORDS_WORTH_CACHING and language_code(language) == "en"
        return Index(
            lexicon=Raw(lexicon.to_bytes()),
            clusters=spelling.clusters,
            clues={answer: Raw(msgspec.msgpack.encode(each)) for answer, each in clues.items()},
            first_clues={answer: each[0].text for answer, each in clues.items()},
            spellings=bank.spellings,
            offensive=sets(_offensive_answers(bank, language)),
            clued=sets(bank.clues if len(bank.clues) < len(bank.scores) else ()),
            rarities=packed_rarities() if keeps_rarities else {},
            reading=Reading.of(bank),
            notes=notes,
        )

    def words(self) -> Words:
        offensive, clued = (
            {length: int(each, 16) for length, each in sets.items()}
            for sets in (self.offensive, self.clued)
        )
        return Words(
            Lexicon.from_bytes(self.lexicon),
            Spelling(self.clusters),
            _PackedClues(self.clues),
            self.spellings,
            self.reading.title,
            first_clues=self.first_clues,
            offensive=offensive,
            clued=clued,
            rarity_of=PackedRarities(self.rarities) if self.rarities else english_rarity,
        )

    def to_bytes(self) -> bytes:
        """With a checksum, as a changed letter would unpack without a fault."""
        data = msgspec.msgpack.encode(self)
        return msgspec.msgpack.encode((zlib.crc32(data), Raw(data)))

    @staticmethod
    def from_bytes(stored: bytes) -> "Index":
        checksum, data = msgspec.msgpack.decode(stored, type=tuple[int, Raw])
        if zlib.crc32(data) != checksum:
            raise ValueError("wrong checksum")
        return msgspec.msgpack.decode(data, type=Index)


class _PackedClues(Mapping[str, list[Clued]]):
    """A puzzle needs the clues of only a few answers, so they are unpacked when asked for."""

    def __init__(self, packed: dict[str, Raw]) -> None:
        self._packed = packed

    def __getitem__(self, answer: str) -> list[Clued]:
        return msgspec.msgpack.decode(self._packed[answer], type=list[Clued])

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


def _offensive_answers(bank: Bank, language: str) -> list[str]:
    """With those that have only offensive clues."""
    from gridpress.model.words.offence import offence_in  # not needed for a cached index

    offence = offence_in(language)
    written = offence.among([bank.written(answer) for answer in bank.scores])
    suspect = offence.suspects([clues[0].text.upper() for clues in bank.clues.values()])
    return [
        answer
        for answer in bank.scores
        if bank.written(answer) in written
        or (
            (clues := bank.clues.get(answer))
            and clues[0].text.upper() in suspect
            and all(offence.is_in_text(clue.text) for clue in clues)
        )
    ]
