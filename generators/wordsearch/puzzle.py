"""One new word search."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from gridpress.generators.budget import Budget
from gridpress.generators.wordsearch.directions import Difficulty, choose_ways
from gridpress.generators.wordsearch.filler import letter_weights
from gridpress.generators.wordsearch.layout import Brief, Layout
from gridpress.generators.wordsearch.shapes import Shape, cells_of
from gridpress.generators.wordsearch.sizing import Size, Sizer
from gridpress.generators.wordsearch.vocabulary import Sieve, Vocabulary, choose_words
from gridpress.model.bank import Bank, normalise_answer
from gridpress.model.clues import Clue, ClueList
from gridpress.model.codes import Code
from gridpress.model.grid import VOID, Cell, Position
from gridpress.model.kinds import Kind
from gridpress.model.letters import capitals, graphemes, without_accents
from gridpress.model.notes import Notes, UsageError
from gridpress.model.picture_clues import clue_text
from gridpress.model.puzzle import Message, Puzzle
from gridpress.model.text import RichText
from gridpress.model.words.frequencies import language_code
from gridpress.model.words.mentions import blanked

_USUAL_FINAL_LENGTHS = range(5, 10)
_SHORTEST_FINAL_WORD = 3


class WordSearchPlan(NamedTuple):
    size: Size | None
    shape: Shape
    directions: Sequence[str]
    level: Difficulty
    final_word: bool
    final_length: tuple[int, int] | None
    message: str
    only_my_words: bool
    pick: int | None
    shows_clues: bool
    sieve: Sieve


def make_wordsearch(
    plan: WordSearchPlan, bank: Bank, random: Random, budget: Budget, notes: Notes
) -> Puzzle:
    """With an empty bank, from the built-in list."""
    words = choose_words(bank, plan.sieve, plan.pick, plan.only_my_words, random, budget, notes)
    plain = words.spelling.plain
    brief = _brief(plan, words, bank.language)
    sizer = Sizer(brief, plan.shape, random, budget)
    layout, (width, height) = sizer.lay_out(plan.size, lambda word: bank.written(plain(word)))
    paths = {plain(word): path for word, path in _paths(layout, words).items()}
    if not (language_code(bank.language) == "en" and "".join(bank.scores).isascii()):
        has_final_word = plan.final_word and words.is_lexicon_built_in
        _warn_of_english(len(paths.keys() - bank.scores.keys()), has_final_word, notes)
    if plan.shows_clues and (unclued := sorted(paths.keys() - bank.clues.keys())):
        notes.warn(Code.UNCLUED, "a word has no clue, so it is listed as it is", *unclued)

    def cell(position: Position) -> Cell:
        is_inside = position in layout.board.indexes[0]
        return Cell(solution=plain(layout.board.letter(position))) if is_inside else VOID

    clues = [_clue(each, path, bank, plan.shows_clues, random) for each, path in paths.items()]
    spelt = plan.message or bank.written("".join(cell(at).solution for at in layout.leftovers))
    return Puzzle(
        kind=Kind.WORDSEARCH,
        title=RichText.from_plain(bank.title),
        language=bank.language,
        grid=tuple(tuple(cell((row, column)) for column in range(width)) for row in range(height)),
        clue_lists=(ClueList(clues=tuple(sorted(clues, key=_alphabetical))),),
        message=Message(spelt, tuple(layout.leftovers)) if layout.leftovers else None,
    )


def _warn_of_english(added: int, has_final_word: bool, notes: Notes) -> None:
    if added:
        count = "1 English word was" if added == 1 else f"{added} English words were"
        message = f"{count} added to fill the grid; --only-my-words forbids that"
        notes.warn(Code.BUILT_IN_WORDS, message)
    if has_final_word:
        message = "the final word is English; to hide a word of your own, give it as the --message"
        notes.warn(Code.BUILT_IN_WORDS, message)


def _brief(plan: WordSearchPlan, words: Vocabulary, language: str) -> Brief:
    message = words.spelling.coded(_message_letters(plan.message, language))
    if message:
        leftover = range(len(message), len(message) + 1)
    else:
        leftover = _final_lengths(plan, words) if plan.final_word else range(0)
    own = "".join(words.own) or "".join(each.text for each in words.lexicon.groups.values())
    weights = {} if leftover else letter_weights(words.spelling.letters(own), language)
    return Brief(
        words,
        choose_ways(plan.directions, plan.level, is_right_to_left=words.is_right_to_left),
        leftover,
        message,
        may_add_words=not (plan.only_my_words and words.is_lexicon_built_in),
        filler={words.spelling.coded(letter): weight for letter, weight in weights.items()},
        unwanted=plan.sieve.unwanted,
    )


def _message_letters(text: str, language: str) -> str:
    if not text:
        return ""
    letters = "".join(each for each in graphemes(text) if each[0].isalnum())
    try:
        return normalise_answer(letters, language)[0]
    except ValueError:
        raise UsageError(f"the message {text!r} needs two letters or more") from None


def _final_lengths(plan: WordSearchPlan, words: Vocabulary) -> range:
    least, most = _USUAL_FINAL_LENGTHS[0], _USUAL_FINAL_LENGTHS[-1]
    if plan.final_length:
        least, most = plan.final_length
    elif plan.size and (third := len(cells_of(plan.shape, *plan.size)) // 3) < most:
        least, most = _SHORTEST_FINAL_WORD, max(third, _SHORTEST_FINAL_WORD)
    known = words.lexicon.groups
    lengths = [length for length in known if least <= length <= most]
    if not lengths:
        span = f"{min(known, default=0)} to {max(known, default=0)}"
        raise UsageError(f"final words have from {span} letters; --message hides any text")
    return range(min(lengths), max(lengths) + 1)


def _paths(layout: Layout, words: Vocabulary) -> dict[str, list[Position]]:
    paths = {word: layout.board.path(word, spot) for word, spot in layout.board.state.words.items()}
    for word, host in words.hosts.items():
        way = 1 if word in host else -1
        start = host[::way].index(word)
        paths[word] = paths[host][::way][start : start + len(word)]
    return paths


def _clue(answer: str, path: list[Position], bank: Bank, shows_clues: bool, random: Random) -> Clue:
    if not (shows_clues and answer in bank.clues):
        return Clue(text=RichText.from_plain(bank.written(answer)), cells=tuple(path))
    clues = bank.clues[answer]
    clean = [each for each in clues if blanked(each.text, answer, bank.language) == each.text]
    text, enumeration, picture = random.choice(clean or clues)
    return Clue(
        text=clue_text(blanked(text, answer, bank.language), picture),
        enumeration=enumeration,
        cells=tuple(path),
        answer=bank.written(answer),
    )


def _alphabetical(clue: Clue) -> tuple[bool, str]:
    return not clue.answer, without_accents(capitals(clue.text.line))
