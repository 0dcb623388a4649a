"""Tells the engine which letters a grid uses: its script, its symbols and any rebuses."""

import unicodedata
from typing import NamedTuple

from gridpress.model.letters import is_rebus

# By the word that starts each letter's Unicode name.
_SCRIPT_NAMES = {"CJK": "Han", "OL": "Ol_Chiki"}
_COMPOUND_LETTER_CODES = 5


class Alphabet(NamedTuple):
    script: str
    """What follows the language code on the exolve-language line; empty for plain A to Z."""
    options: list[str]
    letters: frozenset[str]
    """The characters that the engine takes for letters, as against allowed symbols."""


def writable(solution: str) -> str:
    """The nearest that the engine can hold. It would show "<" in an answer as markup."""
    kept = (char for char in solution.upper() if ord(char) <= 0xFFFF and not char.isspace())
    return "".join(kept).replace("<", "‹")


def alphabet_for(solutions: set[str], language: str, hint: str) -> Alphabet:
    """`hint` is the script of the Exolve file that the puzzle came from, if it did."""
    characters = set("".join(solutions))
    needs_script = language or not all(char.isascii() or not char.isalpha() for char in characters)
    script = _main_script(characters, hint.partition(" ")[0]) if needs_script else ""
    letters = frozenset(char for char in characters if _is_letter(char, script))
    long = [solution for solution in solutions if len(solution) > 1]
    is_compound = not any(map(is_rebus, long)) and letters.issuperset("".join(long))
    options = ["rebus-cells"] if long and not is_compound else []
    if long and is_compound:
        script += f" {max(_COMPOUND_LETTER_CODES, *map(len, long))}"
    elif script == "Devanagari":
        script += " 1" if long else f" {_COMPOUND_LETTER_CODES}"
    symbols = "".join(sorted(characters - letters - set("0123456789")))
    if any(char in "0123456789" for char in characters):
        options.append("allow-digits")
    if symbols:
        options.append(without_closing_hash(f"allow-chars:{symbols}"))
    return Alphabet(script, options, letters)


def without_closing_hash(option: str) -> str:
    """A "#" that ends a line is a comment, so a harmless letter follows it."""
    return f"{option}A" if option.endswith("#") else option


def _main_script(characters: set[str], hint: str) -> str:
    names = [
        unicodedata.name(char, "?").split()[0] for char in sorted(characters) if char.isalpha()
    ]
    scripts = [_SCRIPT_NAMES.get(name, name.title()) for name in names] or [hint]
    ranked = sorted(dict.fromkeys(scripts), key=scripts.count, reverse=True)
    return next((script for script in ranked if _is_script(script)), "Latin")


def _is_script(name: str) -> bool:
    import regex

    try:
        return (
            name.istitle() and name.isidentifier() and bool(regex.compile(rf"\p{{Script={name}}}"))
        )
    except regex.error:
        return False


def _is_letter(char: str, script: str) -> bool:
    if not script:
        return "A" <= char <= "Z"
    import regex

    return bool(regex.match(rf"(?!\p{{Lowercase}})\p{{Script={script}}}", char))
