"""Decides what `generate` makes: the style, the size, the theme and the words."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated

from gridpress.generators.crossword import suitable_style, uses_every_word
from gridpress.generators.styles import MOST_SIDE_OF_A_MINI, CrosswordPlan, StyleName
from gridpress.generators.words import Words, overlaid
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.options import OptimizeOptions, SeriesOptions
from gridpress.jobs.making.words import load_words, read_bank, tell_of_offence, with_rules
from gridpress.model.bank import Use, listed_form, normalise_answer
from gridpress.model.codes import Code
from gridpress.model.kinds import Kind
from gridpress.model.limits import MAX_SIDE
from gridpress.model.notes import Level, Note, UsageError
from gridpress.model.options import Option, Options, OptionSet
from gridpress.pipeline.edit import LanguageOptions
from gridpress.storage.sources import StrPath

Size = tuple[int, int]

_SIDE_OF_A_QUICK_CROSSWORD = 13
# For every so many theme answers, a quick crossword gains two cells a side.
_THEME_ANSWERS_FOR_A_SIZE = 6
# With no clues, a word has to be known to be found. These are the commonest built-in ones.
_LEAST_SCORE_IN_A_CODEWORD = 70
_NO_CLUES = Note(
    Level.WARNING,
    Code.UNCLUED,
    'the list has no clues, so the crossword will have none; add them, as in "cat - It purrs", '
    "or use wordsearch, which needs none",
)


class GenerateOptions(Options, frozen=True):
    style: Annotated[
        StyleName | None, Option("The style of grid. [default: by how many words there are]")
    ] = None
    include: Annotated[
        tuple[str, ...],
        Option(
            "Theme answers, with commas between, or a file of them.", "WORDS|FILE", repeats=True
        ),
    ] = ()
    effort: Annotated[
        float,
        Option(
            "Try this many times as hard for a tight grid. [default: 1]", "N", least=0, most=1e6
        ),
    ] = 1
    starters: Annotated[
        int, Option("Give at least this many of a codeword's letters.", "N", least=0)
    ] = 0

    def __post_init__(self) -> None:
        if self.starters and self.kind is not Kind.CODEWORD:
            raise UsageError("starters are for the codeword style")

    @property
    def kind(self) -> Kind:
        return Kind.CODEWORD if self.style == "codeword" else Kind.CROSSWORD


def plan_and_words(
    paths: Sequence[StrPath], theme_lists: Sequence[StrPath], options: OptionSet, caller: Caller
) -> tuple[CrosswordPlan, Words]:
    own, size = options.of(GenerateOptions), options.of(SeriesOptions).size
    if size:
        check_size(size)
    language = options.of(LanguageOptions).language
    theme = theme_answers(own.include, language)
    if paths:
        words = load_words(paths, language, options, caller)
        style = own.style or suitable_style(words)
    else:
        style, size = _starter_grid(own.style, size, theme)
        words = _built_in_words(style, size, language, options, caller)
    words = _with_theme(words, theme, theme_lists, options)
    if own.kind is Kind.CROSSWORD and not words.clues:
        caller.emit([_NO_CLUES])
    picks_words = not uses_every_word(style, words)
    if picks_words:
        words = with_rules(words, options, heeds_clues=own.kind is Kind.CROSSWORD)
    else:
        words = words._replace(offensive={})
    if paths:
        tell_of_offence(words, caller)
    coded, seconds = list(map(words.spelling.coded, theme)), options.of(OptimizeOptions).optimize
    return CrosswordPlan(style, size, coded, own.effort, own.starters, seconds, picks_words), words


def check_size(size: Size) -> None:
    if not 3 <= min(size) <= max(size) <= MAX_SIDE:
        raise UsageError(f"a grid has from 3 to {MAX_SIDE} cells a side")


def _starter_grid(
    style: StyleName | None, size: Size | None, theme: Collection[str]
) -> tuple[StyleName, Size | None]:
    """With no list, a quick crossword, or a mini if the size is a mini's."""
    if style is not None:
        return style, size
    if size:
        # A quick crossword's lattice needs an odd number of cells each way.
        fits_lattice = max(size) > MOST_SIDE_OF_A_MINI and all(side % 2 for side in size)
        return ("british" if fits_lattice else "american"), size
    usual = _SIDE_OF_A_QUICK_CROSSWORD + 2 * (len(theme) // _THEME_ANSWERS_FOR_A_SIZE)
    side = max([min(usual, MAX_SIDE - 1), *map(len, theme)])
    if side % 2 == 0:
        side += 1
    return "british", (side, side)


def _built_in_words(
    style: StyleName, size: Size | None, language: str, options: OptionSet, caller: Caller
) -> Words:
    """The starter bank, unless the grid needs more words than that has, or needs no clues."""
    is_mini = style == "american" and bool(size and max(size) <= MOST_SIDE_OF_A_MINI)
    if is_mini or style not in ("american", "codeword"):
        words = load_words((), language, options, caller, "starter")
        return words._replace(title="Mini crossword" if is_mini else "Quick crossword")
    words = load_words((), language, options, caller, "common")
    if style == "codeword" and words.least_score is None:
        return words._replace(least_score=_LEAST_SCORE_IN_A_CODEWORD)
    return words


def theme_answers(answers: Sequence[str], language: str) -> dict[str, str]:
    """How each is written, by its letters."""
    theme: dict[str, str] = {}
    for each in filter(str.strip, answers):
        try:
            theme.setdefault(normalise_answer(each, language)[0], listed_form(each, language))
        except ValueError as reason:
            raise UsageError(f"cannot include {each!r}, as {reason}") from None
    return theme


def _with_theme(
    words: Words, theme: Mapping[str, str], lists: Sequence[StrPath], options: OptionSet
) -> Words:
    """With the theme's word breaks, and any clues that its lists have for it."""
    if not theme:
        return words
    language = options.of(LanguageOptions).language
    spaced = {answer: written for answer, written in theme.items() if written != answer}
    # The lists' notes were given when their answers were read.
    own = read_bank(lists, Use.CLUED_WORDSEARCH, options, Caller(lambda _: None)).clues
    # In a list such as "cat, dog", the second word is another answer and no clue.
    written = set(theme.values())
    own = {x: each for x, each in own.items() if listed_form(each[0].text, language) not in written}
    clues = {
        answer: each for answer in theme if (each := own.get(answer) or words.clues.get(answer))
    }
    for answer in spaced.keys() & clues.keys():
        lengths = normalise_answer(spaced[answer], language)[1]
        if not lengths.isdigit():
            clues[answer] = [each._replace(enumeration=lengths) for each in clues[answer]]
    return words._replace(
        clues=overlaid(words.clues, clues),
        first_clues={**words.first_clues, **{x: each[0].text for x, each in clues.items()}},
        spellings={**words.spellings, **spaced},
    )
