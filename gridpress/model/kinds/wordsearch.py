"""A word search: the solver has the letters and the words, and finds the words' places."""

from collections.abc import Sequence

from msgspec.structs import replace

from gridpress.model.bank import fold
from gridpress.model.clues import Clue
from gridpress.model.codes import Code
from gridpress.model.enumeration import enumeration_of, total_length
from gridpress.model.grid import Grid, Position, each_cell
from gridpress.model.kinds import KindRules, Tradition
from gridpress.model.letters import answer_letters, without_accents
from gridpress.model.notes import Notes, quote
from gridpress.model.numbering import Path, straight_path
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Message, Puzzle, Question
from gridpress.model.text import RichText
from gridpress.model.transforms import set_on_clues

DIRECTIONS = {
    "right": (0, 1),
    "down": (1, 0),
    "down-right": (1, 1),
    "up-right": (-1, 1),
    "left": (0, -1),
    "up": (-1, 0),
    "up-left": (-1, -1),
    "down-left": (1, -1),
}
_LEFTOVERS_QUESTION = RichText("What do the letters left over spell?")


def shows_clue(clue: Clue) -> bool:
    """Whether the solver gets a clue, and has to think of the word."""
    return bool(clue.answer or total_length(clue.enumeration))


def listed_word(clue: Clue) -> str:
    """As written in the list or the key; empty if it is withheld."""
    return clue.answer if shows_clue(clue) else clue.text.line


def message_enumeration(message: Message) -> str:
    """The blanks to write it in. Its text may have signs that take no cell."""
    by_word = map(_spellings, message.text.replace("-", " ").split())
    ways = ([len(word) for word in way if word] for way in zip(*by_word, strict=True))
    lengths = next((each for each in ways if sum(each) == len(message.cells)), [len(message.cells)])
    return enumeration_of([(length, ",") for length in lengths])[:-1]


def is_spelling(letters: str, written: str) -> bool:
    """Whether a grid's letters are a written word or message, but for accents and signs."""
    return without_accents(letters) in (without_accents("".join(x)) for x in _spellings(written))


def _spellings(written: str) -> list[list[str]]:
    """The letters that a grid may have for a written word, as languages differ on accents."""
    ways = (written, *(fold(written, language) for language in ("en", "de", "es", "sv")))
    return [[each for each in answer_letters(way) if each[0].isalnum()] for way in ways]


class Finder:
    """Looks for words in all eight directions."""

    def __init__(self, grid: Grid) -> None:
        self._letters = {at: cell.solution for at, cell in each_cell(grid) if cell.solution}
        self._cells: dict[str, list[Position]] = {}
        for position, letter in self._letters.items():
            self._cells.setdefault(letter, []).append(position)

    def find(self, word: str) -> list[Path]:
        """Where a written word is, with or else without its accents. A palindrome counts once."""
        return next(filter(None, map(self.paths, _spellings(word))), [])

    def paths(self, letters: Sequence[str]) -> list[Path]:
        if not letters:
            return []
        found: dict[frozenset[Position], Path] = {}
        for row, column in self._cells.get(letters[0], []):
            for down, along in DIRECTIONS.values():
                if all(
                    self._letters.get((row + n * down, column + n * along)) == letter
                    for n, letter in enumerate(letters)
                ):
                    path = straight_path((row, column), (down, along), len(letters))
                    found.setdefault(frozenset(path), path)
        return list(found.values())


def _has_solution(puzzle: Puzzle) -> bool:
    return any(clue.cells for _, clue in puzzle.each_clue())


def _without_solution(puzzle: Puzzle) -> Puzzle:
    """The solver is still asked for the message, unless a submit link fixes the questions."""
    if puzzle.message and not puzzle.submission:
        question = Question(_LEFTOVERS_QUESTION, message_enumeration(puzzle.message))
        puzzle = replace(puzzle, questions=(*puzzle.questions, question))
    return set_on_clues(puzzle, cells=())


def _proof_read(puzzle: Puzzle, _style: Tradition | None, notes: Notes) -> None:
    finder = Finder(puzzle.grid)
    for ref, clue in puzzle.each_clue():
        word, letters = listed_word(clue), [puzzle.cell(at).solution for at in clue.cells]
        place = replace(puzzle.clue_place(ref), name=quote(word))
        paths = finder.paths(letters) if letters else finder.find(word)
        if word and letters and not is_spelling("".join(letters), word):
            notes.warn(Code.MISSPELT, "a word's cells spell something else", place)
        elif word and not letters and not paths:
            notes.warn(Code.NO_LIGHT, "a word is not in the grid", place)
        elif len(paths) > 1:
            notes.warn(Code.REPEATED_ANSWER, "a word is in the grid more than once", place)
    if puzzle.message:
        _check_message(puzzle, puzzle.message, notes)


def _check_message(puzzle: Puzzle, message: Message, notes: Notes) -> None:
    covered = {position for _, clue in puzzle.each_clue() for position in clue.cells}
    left = {at for at, cell in each_cell(puzzle.grid) if cell.is_light} - covered
    if odd := sorted(left.symmetric_difference(message.cells)):
        cause = "the message's cells are not just those left over"
        notes.warn(Code.MESSAGE, cause, *map(cell_place, odd))
    if not is_spelling("".join(puzzle.cell(at).solution for at in message.cells), message.text):
        notes.warn(Code.MESSAGE, f"the letters left over do not spell {quote(message.text)}")


RULES = KindRules(
    "a word search",
    "word searches",
    _has_solution,
    _without_solution,
    _proof_read,
    catalogue_tags=("word-search",),
    lists_answer=lambda clue: not shows_clue(clue),
    takes_shapes=False,
)
