"""Works out a site's bank and its patterns, or finds them in the cache."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import takewhile
from typing import Any

import msgspec

from gridpress.generators.crossword import suitable_style
from gridpress.generators.endless.packing import packed
from gridpress.generators.endless.stock import PATTERNS_WANTED, Size, easy_patterns, sameness
from gridpress.generators.endless.usable import usable_words
from gridpress.generators.styles import MOST_SIDE_OF_A_MINI, StyleName
from gridpress.generators.words import Words
from gridpress.jobs.making.words import with_rules
from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note, PuzzleError
from gridpress.model.options import OptionSet
from gridpress.model.progress import OnProgress
from gridpress.renderers.site.settings import Endless
from gridpress.storage.cache import cache_folder, digest, keep_in_cache
from gridpress.storage.resume_cache import own_version

_MOST_FILES_CACHED = 100
_MOST_SAMENESS = 0.08
_USUAL_SIZES = [(side, side) for side in (5, 7, 9, 11, 13, 15)]


class Stocker:
    def __init__(self, words: Words, endless: Endless, on_progress: OnProgress) -> None:
        self._all_words, self._endless, self._on_progress = words, endless, on_progress
        content = (words.language, words.lexicon.to_bytes(), dict(words.clues), words.spellings)
        self._key = digest(msgspec.msgpack.encode((own_version(), content)))

    def bank(self) -> dict[str, Any]:
        """As `templates/filler/bank.js` takes it."""
        stocks = {size: self._stock(size) for size in self._endless.dimensions}
        if lacking := [size for size, patterns in stocks.items() if not patterns]:
            raise PuzzleError(self._why_not(lacking), "endless.sizes", code=Code.IMPOSSIBLE)
        longest = max(map(max, stocks))
        sizes = {
            _name(size): {"patterns": patterns, "showsLengths": self._style(size) == "british"}
            for size, patterns in stocks.items()
        }
        bank: dict[str, Any] = self._cached(f"bank {longest}", lambda: packed(self._words, longest))
        return bank | {"sizes": sizes}

    def notes(self) -> Iterator[Note]:
        """What was stocked, and which sizes will soon bore a solver."""
        sizes = self._endless.dimensions
        styles = ", ".join(f"{_name(size)} {self._style(size)}" for size in sizes)
        count = self._cached("count", lambda: len(self._words.clues))
        message = f"endless crosswords: {styles}, from {count:,} answers"
        yield Note(Level.WARNING, Code.ENDLESS, message)
        for size in sizes:
            if (share := self._sameness(size)) > _MOST_SAMENESS:
                message = (
                    f"any two {_name(size)} puzzles will share about {share:.0%} of their answers; "
                    "add clues, or leave that size out"
                )
                yield Note(Level.WARNING, Code.ALIKE, message)

    def _sameness(self, size: Size) -> float:
        name = f"sameness {self._style(size)} {size}"
        return float(self._cached(name, lambda: sameness(self._stock(size), size, self._words)))

    @cached_property
    def _words(self) -> Words:
        return with_rules(usable_words(self._all_words), OptionSet(), heeds_clues=True)

    def _style(self, size: Size) -> StyleName:
        """Much as `generate` chooses, but never one that the size rules out."""
        if self._endless.style:
            return self._endless.style
        suitable = suitable_style(self._all_words) if self._endless.clues else "british"
        if suitable in ("american", "dense"):
            return suitable
        if not self._endless.clues and max(size) <= MOST_SIDE_OF_A_MINI:
            return "american"
        return "british" if size[0] * size[1] % 2 else "dense"

    def _stock(self, size: Size) -> list[str]:
        def each_pattern() -> Iterator[str]:
            stage = f"Designing {_name(size)} grids"
            self._on_progress(stage, 0, PATTERNS_WANTED)
            for done, pattern in enumerate(easy_patterns(style, size, self._words), 1):
                self._on_progress(stage, done, PATTERNS_WANTED)
                yield pattern

        style = self._style(size)
        patterns: list[str] = self._cached(f"{style} {size}", lambda: list(each_pattern()))
        return patterns

    def _why_not(self, lacking: list[Size]) -> str:
        count = len(self._words.clues)
        cause = f"the {count:,} answers that have clues are too few for {_names(lacking)}"
        stocked = {size for size in self._endless.dimensions if size not in lacking}
        usual = takewhile(
            lambda x: x not in lacking and self._works(self._style(x), x), _USUAL_SIZES
        )
        if working := sorted(stocked.union(usual)):
            return f"{cause}; these sizes would work: {_names(working)}"
        if working := list(takewhile(partial(self._works, "british"), _USUAL_SIZES)):
            return f'{cause}; with style = "british", these sizes would work: {_names(working)}'
        return f"{cause}, and no usual size would work; add clues, or use the starter bank"

    def _works(self, style: StyleName, size: Size) -> bool:
        self._on_progress(f"Trying {_name(size)}", 0, 1)
        return any(easy_patterns(style, size, self._words))

    def _cached(self, name: str, make: Callable[[], object]) -> Any:
        path = cache_folder() / "endless" / digest(f"{self._key} {name}".encode())
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(path.read_bytes())
        keep_in_cache(path, msgspec.json.encode(made := make()), _MOST_FILES_CACHED)
        return made


def _name(size: Size) -> str:
    return f"{size[0]}x{size[1]}"


def _names(sizes: list[Size]) -> str:
    return ", ".join(map(_name, sizes))
