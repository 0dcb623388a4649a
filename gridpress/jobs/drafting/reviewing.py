"""What `check` finds in a draft, and the figures that a constructor watches."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from statistics import fmean
from string import ascii_uppercase
from typing import NamedTuple

from gridpress.jobs.check import CheckOptions, proof_read
from gridpress.jobs.drafting.chosen_words import rules_of
from gridpress.jobs.drafting.entry_words import Standing
from gridpress.library.locations import Location
from gridpress.model.clues import ClueRef
from gridpress.model.codes import Code
from gridpress.model.drafting.checks import check_draft
from gridpress.model.drafting.following import whole_answer
from gridpress.model.drafting.workings import workings_of
from gridpress.model.entries import Entries
from gridpress.model.grid import CellType
from gridpress.model.kinds import Tradition
from gridpress.model.notes import Notes, quote
from gridpress.model.numbering import standard_lights
from gridpress.model.proofreading.grid_checks import symmetries
from gridpress.model.puzzle import Puzzle
from gridpress.storage.confinement import existing_file
from gridpress.storage.word_choices import read_choices

_SHARE_OF_SLIPS = 0.15


class Figures(NamedTuple):
    words: int
    filled: int
    clued: int
    blocks: int
    mean_length: float
    mean_score: float | None
    lengths: list[tuple[int, int]]
    """Each length, and how many entries have it."""
    missing_letters: str
    """Of A to Z, in a grid that has some of them."""
    symmetries: list[str]


def findings(
    puzzle: Puzzle, name: str, style: Tradition | None, standings: Mapping[ClueRef, Standing]
) -> Notes:
    choices, notes = read_choices(), Notes()
    _check_words(puzzle, standings, notes)
    library = choices.library and existing_file(choices.library)
    options = rules_of(choices).with_group(CheckOptions(style, library))
    proof_read(puzzle, options, notes, Location.of(name, ""))
    check_draft(puzzle, notes)
    return notes


def likely_style(puzzle: Puzzle) -> Tradition | None:
    """The one that a grid is nearest to, so that its few slips from it can be pointed out."""
    lights = standard_lights(puzzle.grid)
    if not (lights and symmetries(puzzle)) or any(cell.bars for cell in chain(*puzzle.grid)):
        return None
    if fmean(len(light.cells) < 3 for light in lights) > _SHARE_OF_SLIPS:
        return "dense"
    uses = Counter(position for light in lights for position in light.cells)
    unchecked = fmean(count == 1 for count in uses.values())
    return "british" if unchecked > _SHARE_OF_SLIPS else "american"


def figures(puzzle: Puzzle, standings: Mapping[ClueRef, Standing]) -> Figures:
    entries, cells = Entries(puzzle), list(chain(*puzzle.grid))
    heads = entries.heads()
    lengths = [length for ref in heads if (length := len(entries.cells(ref)))]
    scores = [each.score for each in standings.values() if each.score is not None]
    missing = sorted(set(ascii_uppercase).difference(*(cell.solution for cell in cells)))
    return Figures(
        words=len(heads),
        filled=sum(bool(whole_answer(entries, ref)) for ref in heads),
        clued=sum(bool(puzzle.clue(ref).text) for ref in heads),
        blocks=sum(cell.type is CellType.BLOCK for cell in cells),
        mean_length=fmean(lengths or [0]),
        mean_score=fmean(scores) if scores else None,
        lengths=sorted(Counter(lengths).items()),
        missing_letters="".join(missing) if len(missing) < len(ascii_uppercase) else "",
        symmetries=symmetries(puzzle),
    )


def _check_words(puzzle: Puzzle, standings: Mapping[ClueRef, Standing], notes: Notes) -> None:
    """An answer that the user typed whole is meant, even if no list has it."""
    entries, pencilled = Entries(puzzle), set(workings_of(puzzle).pencilled)
    for ref, (words_left, score, is_banned) in standings.items():
        place, answer = puzzle.clue_place(ref), quote(entries.letters(ref))
        if words_left == 0:
            notes.warn(Code.IMPOSSIBLE, "no word fits an entry", place)
        elif is_banned:
            notes.warn(Code.UNLISTED, f"the answer {answer} is banned", place)
        elif words_left is None and score is None and pencilled.intersection(entries.cells(ref)):
            notes.warn(Code.UNLISTED, f"the answer {answer} is in none of the lists", place)
