"""The letters that a codeword's solver strikes off."""

from string import ascii_uppercase

from gridpress.model.grid import each_cell
from gridpress.model.letters import primary_language, without_accents
from gridpress.model.puzzle import Puzzle

_ALPHABETS = {
    "sv fi": ascii_uppercase + "ÅÄÖ",
    "da no nb nn": ascii_uppercase + "ÆØÅ",
    "es": "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    "pl": "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ",
    "tr": "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
    "ru": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "uk": "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
    "el": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
}
_BY_LANGUAGE = {code: each for codes, each in _ALPHABETS.items() for code in codes.split()}


def alphabet_of(puzzle: Puzzle) -> list[str]:
    """Its language's or else A to Z, whole, so as not to tell which letters are unused.

    In any other script it is the solution's letters, and so empty while those are withheld.
    """
    letters = {cell.solution for _, cell in each_cell(puzzle.grid) if cell.solution}
    own = _BY_LANGUAGE.get(primary_language(puzzle.language))
    if own and not (letters and letters.isdisjoint(own)):
        return [*own, *sorted(letters.difference(own))]
    if not letters or not letters.isdisjoint(ascii_uppercase):
        letters.update(ascii_uppercase)
    elif not puzzle.has_solution:
        return []
    return sorted(letters, key=lambda letter: (without_accents(letter), letter))
