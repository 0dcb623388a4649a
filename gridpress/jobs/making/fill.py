"""The jobs of filling a given grid, and of suggesting words for one of its entries."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Annotated

from msgspec.structs import replace

from gridpress.converters import pattern
from gridpress.converters.common.decoding import DecodingOptions
from gridpress.formats.detect import detect
from gridpress.generators.budget import Budget
from gridpress.generators.clueing import Cluer
from gridpress.generators.fill import fill_grid
from gridpress.generators.mirroring import numbered_from_the_right
from gridpress.generators.refill import is_theme, refill_grid
from gridpress.generators.search import Method, Onward, Start, Strategy
from gridpress.generators.slots import find_slots, opened, slots_of
from gridpress.generators.stale_clues import doubt_earlier_clues, without_stale_clues
from gridpress.generators.suggest import Suggestion, suggestions
from gridpress.generators.words import Words
from gridpress.jobs.making.caller import Caller
from gridpress.jobs.making.options import LIST_OPTIONS, OptimizeOptions, SearchOptions, WordOptions
from gridpress.jobs.making.words import load_words, tell_of_offence, tell_weakest, with_rules
from gridpress.jobs.word_rules import DupeOptions, OffenceOptions
from gridpress.model.codes import Code
from gridpress.model.letters import is_right_to_left
from gridpress.model.notes import Notes, PuzzleError, UsageError
from gridpress.model.options import Groups, Option, Options, OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.pipeline.assets import AssetOptions
from gridpress.pipeline.edit import LanguageOptions
from gridpress.pipeline.load import load, only_puzzle
from gridpress.storage.sources import StrPath, name_of, open_one


class FillOptions(Options, frozen=True):
    refill: Annotated[
        tuple[str, ...],
        Option("Replace these entries of a filled grid, such as 17A,ETUI.", "ENTRY[,ENTRY...]"),
    ] = ()
    keep: Annotated[
        tuple[str, ...],
        Option("Leave these entries as they are while refilling.", "ENTRY[,ENTRY...]"),
    ] = ()
    search: Annotated[Method, Option("Search depth first, or best first. [default: csp]")] = "csp"
    start: Annotated[
        Start, Option("Begin at the entry with the fewest candidates, or the most crossings.")
    ] = "fewest"
    onward: Annotated[Onward, Option("Fill the next entry anywhere, or crossing the last one.")] = (
        "anywhere"
    )


OPTIONS: Groups = (
    FillOptions,
    OptimizeOptions,
    *LIST_OPTIONS,
    SearchOptions,
    WordOptions,
    OffenceOptions,
    DupeOptions,
)
SUGGESTING_OPTIONS: Groups = (*LIST_OPTIONS, WordOptions, OffenceOptions, DupeOptions)

_USUAL_SUGGESTIONS = 100

GridSource = Puzzle | StrPath | bytes


def fill(grid: GridSource, paths: Sequence[StrPath], options: OptionSet, caller: Caller) -> Puzzle:
    notes, random = Notes(), Random(options.of(SearchOptions).seed)
    with _naming(grid):
        draft, words = _grid_and_words(grid, paths, options, caller)
        if paths:
            tell_of_offence(words, caller)
        puzzle = _filled(draft, words, options, random, caller.budget(options), notes)
    puzzle = _with_changes_told(draft, puzzle, words, options, caller, notes)
    allows_offence = options.of(OffenceOptions).allow_offensive
    cluer = Cluer(
        words.clues, words.spellings, puzzle.language, random, allows_offence=allows_offence
    )
    puzzle = cluer.clued(puzzle, notes)
    caller.emit(notes)
    theme = [x.word for x in slots_of(draft, words.spelling) if is_theme(x, draft, words)]
    tell_weakest(puzzle, words, caller, theme)
    return puzzle


def suggest(
    grid: GridSource,
    entry: str,
    paths: Sequence[StrPath],
    limit: int | None,
    options: OptionSet,
    caller: Caller,
) -> list[Suggestion]:
    limit = _USUAL_SUGGESTIONS if limit is None else limit
    if limit < 0:
        raise UsageError("limit should be at least 0")
    with _naming(grid):
        puzzle, words = _grid_and_words(grid, paths, options, caller, stays_loaded=True)
    slots = slots_of(puzzle, words.spelling)
    chosen, *_ = find_slots(slots, entry, words.spelling, puzzle.language)
    if slots[chosen].word:
        slots = slots_of(opened(puzzle, slots, [chosen]), words.spelling)
    return suggestions(slots, chosen, words, limit or None)


def _filled(
    draft: Puzzle, words: Words, options: OptionSet, random: Random, budget: Budget, notes: Notes
) -> Puzzle:
    """A full grid loses its excluded words. In one with gaps, what was typed is meant to stay."""
    own, slots = options.of(FillOptions), slots_of(draft, words.spelling)
    unwanted, kept = (
        {n for name in names for n in find_slots(slots, name, words.spelling, draft.language)}
        for names in (own.refill, own.keep)
    )
    if both := unwanted & kept:
        raise UsageError(f"{slots[min(both)].place} cannot be both refilled and kept")
    if empty := [n for n in sorted(unwanted) if not slots[n].word]:
        raise PuzzleError("has no answer to replace", slots[empty[0]].place, Code.NO_SOLUTION)
    words = words.without(slots[n].word for n in unwanted)
    puzzle = draft
    if not all(slot.word for slot in slots):
        kept |= {n for n, slot in enumerate(slots) if slot.word in words.excluded} - unwanted
        strategy = Strategy(own.search, own.start, own.onward)
        seconds = options.of(OptimizeOptions).optimize
        emptied = opened(draft, slots, unwanted)
        puzzle = fill_grid(emptied, words, random, budget, notes, strategy, seconds)
        if not unwanted:
            return puzzle
    return refill_grid(puzzle, words, kept, random, budget.afresh())


def _with_changes_told(
    draft: Puzzle, puzzle: Puzzle, words: Words, options: OptionSet, caller: Caller, notes: Notes
) -> Puzzle:
    """And without the clues of the answers that are gone."""
    before, after = (slots_of(each, words.spelling) for each in (draft, puzzle))
    pairs, plain = zip(before, after, strict=True), words.spelling.plain
    changed = {old: new for old, new in pairs if old.word not in ("", new.word)}
    completed = [slot for slot in before if not slot.word]
    asks_for_better = options.of(OptimizeOptions).optimize or options.of(WordOptions).min_score
    if changed:
        changes = (f"{x.place} {plain(x.word)} to {plain(y.word)}" for x, y in changed.items())
        caller.inform(f"Changed {'; '.join(changes)}")
    elif asks_for_better and not completed:
        caller.inform("The grid is full, so its words stay; --refill and --exclude replace some")
    doubt_earlier_clues(puzzle, completed, words.clues, notes)
    return without_stale_clues(puzzle, list(changed), notes)


@contextmanager
def _naming(grid: GridSource) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise error.in_file(error.file or name_of(grid)) from None


def _grid_and_words(
    grid: GridSource,
    paths: Sequence[StrPath],
    options: OptionSet,
    caller: Caller,
    *,
    stays_loaded: bool = False,
) -> tuple[Puzzle, Words]:
    puzzle = grid if isinstance(grid, Puzzle) else _read_grid(grid, options, caller)
    language = options.of(LanguageOptions).language or puzzle.language
    words = load_words(paths, language, options, caller, stays_loaded=stays_loaded)
    puzzle = replace(puzzle, language=language)
    if is_right_to_left(words.spelling.plain(words.lexicon.alphabet)):
        puzzle = numbered_from_the_right(puzzle)
    return puzzle, with_rules(words, options)


def _read_grid(source: StrPath | bytes, options: OptionSet, caller: Caller) -> Puzzle:
    """Of the options for reading, `columns` describes the word lists and not the grid."""
    for_reading = OptionSet(options.of(DecodingOptions), options.of(AssetOptions))
    file, notes = open_one(source, for_reading), Notes()
    if pattern.is_bare(file.data):
        puzzle = pattern.read("\n".join(file.data.decode().splitlines()))
    elif detect(file):
        puzzle = only_puzzle(load(file, notes).puzzles)
    else:
        puzzle = pattern.read(file.read_text(notes))
    caller.emit(notes)
    return puzzle
