"""Acrostics, codewords and arrowwords, which ipuz writes as crosswords with one more `kind`.

Each is read as a crossword first, which is also how the first release stored it.
"""

import re

from msgspec.structs import replace

from gridpress.converters.common.extensions import without_extensions
from gridpress.converters.ipuz import NAMESPACE
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

KIND_NAMES = {
    Kind.ACROSTIC: "http://ipuz.org/acrostic#1",
    Kind.CODEWORD: "http://crosswordnexus.com/ipuz/coded#1",
    Kind.ARROWWORD: "http://ipuz.org/crossword/arrowword#1",
}
_LAST_WORDS = {
    "acrostic": Kind.ACROSTIC,
    "coded": Kind.CODEWORD,
    "codeword": Kind.CODEWORD,
    "arrowword": Kind.ARROWWORD,
}


def kind_named(name: object) -> Kind | None:
    match = re.search(r"(\w+)/?(?:#\d+)?$", str(name).lower()[-40:])
    return _LAST_WORDS.get(match[1]) if match else None


def with_own_kind(puzzle: Puzzle, notes: Notes) -> Puzzle:
    """Takes the kind, and all that goes with it, out of a crossword's extensions."""
    kept = puzzle.extensions.get(NAMESPACE, {})
    if puzzle.kind is not Kind.CROSSWORD or not kept:
        return puzzle
    names = kept["kind"] if isinstance(kept.get("kind"), list) else []
    implied = Kind.ARROWWORD if kept.get("clueplacement") == "blocks" else None
    kind = next(filter(None, map(kind_named, names)), implied)
    if kind is None:
        return puzzle
    taken = ("kind", "clueplacement") if kind is Kind.ARROWWORD else ("kind",)
    extensions = without_extensions(puzzle.extensions, NAMESPACE, *taken)
    if others := [name for name in names if not kind_named(name)]:
        extensions[NAMESPACE] = extensions.get(NAMESPACE, {}) | {"kind": others}
    puzzle = replace(puzzle, kind=kind, extensions=extensions)
    if kind is Kind.ARROWWORD:
        from gridpress.converters.ipuz.arrowword import with_locations

        return with_locations(puzzle, notes)
    if kind is Kind.ACROSTIC:
        from gridpress.converters.ipuz.acrostic import with_answers_placed

        return with_answers_placed(puzzle)
    return puzzle
