"""A codeword from a short list, such as a week's spellings."""

from pathlib import Path
from random import Random

from msgspec.structs import replace

from gridpress.generators.styles import STYLES
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.options import SearchOptions, SeriesOptions
from gridpress.jobs.making.planning import GenerateOptions
from gridpress.jobs.making.words import read_bank
from gridpress.model.bank import Use
from gridpress.model.codes import Code
from gridpress.model.letters import graphemes
from gridpress.model.notes import Level, Note, in_words
from gridpress.model.options import OptionSet

_FEWEST_WORDS_TO_FILL_A_GRID = 2500
_CELLS_FOR_A_THEME_ANSWER = 28


def with_codeword_theme(
    lists: list[Path], options: OptionSet, caller: Caller
) -> tuple[list[Path], OptionSet]:
    """If the lists cannot fill a grid, none, and options that include some of their words."""
    bank, style = read_bank(lists, Use.WORDSEARCH, options, caller), STYLES["codeword"]
    if len(bank.scores) >= _FEWEST_WORDS_TO_FILL_A_GRID:
        return lists, options
    width, height = options.of(SeriesOptions).size or (style.usual_side, style.usual_side)
    lengths = range(style.shortest_word, max(width, height) + 1)
    fitting = [answer for answer in bank.scores if len(graphemes(answer)) in lengths]
    count = min(len(fitting), width * height // _CELLS_FOR_A_THEME_ANSWER)
    theme = sorted(Random(options.of(SearchOptions).seed).sample(fitting, count))
    message = (
        "a codeword takes thousands of words to fill, so this has built-in ones and "
        f"{in_words(theme) or 'none'} from the list"
    )
    caller.emit([Note(Level.WARNING, Code.SAMPLE, message)])
    return [], options.with_group(replace(options.of(GenerateOptions), include=tuple(theme)))
