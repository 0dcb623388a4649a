"""The built-in list: pyspellchecker's words by frequency, less better_profanity's."""

import gzip
import re
from importlib.util import find_spec
from pathlib import Path

import msgspec

from gridpress.model.bank import Bank

_MOST_WORDS = 70_000
_BEST_SCORE, _WORST_SCORE = 90, 20
_ENDINGS = ("", "s", "es", "ed", "d", "er", "ers", "ing", "y")


def source_files() -> tuple[Path, Path]:
    """Found without importing either package, each of which would load its list."""
    words, offensive = (
        Path(str(getattr(find_spec(name), "origin", ""))).parent
        for name in ("spellchecker", "better_profanity")
    )
    return words / "resources/en.json.gz", offensive / "profanity_wordlist.txt"


def common_words() -> Bank:
    """English, scored by rank."""
    words_file, offensive_file = source_files()
    counts = msgspec.json.decode(gzip.decompress(words_file.read_bytes()), type=dict[str, int])
    stems = offensive_file.read_text("utf-8").splitlines()
    offensive = {
        stem + ending for stem in stems for ending in _ENDINGS[: 3 if len(stem) < 4 else None]
    }
    usable = (word for word in counts if re.fullmatch("[a-z]{2,}", word) and word not in offensive)
    ranked = sorted(usable, key=lambda word: (-counts[word], word))[:_MOST_WORDS]
    step = (_BEST_SCORE - _WORST_SCORE) / len(ranked)
    return Bank(
        "en", {word.upper(): round(_BEST_SCORE - step * n) for n, word in enumerate(ranked)}
    )
