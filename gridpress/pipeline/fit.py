"""Fits a puzzle to a format: a stand-in and a note for each thing that it lacks, or a refusal."""

from functools import cache

from gridpress.converters.declaration import Format
from gridpress.formats.registry import FORMATS
from gridpress.model.codes import Code
from gridpress.model.fallbacks import fallback_for
from gridpress.model.features import Feature, foreign_extensions
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes, PuzzleError, in_words
from gridpress.model.picture_clues import note_lost_pictures, picture_clue_places
from gridpress.model.places import Where, name_places
from gridpress.model.puzzle import Puzzle
from gridpress.pipeline.edit import Edited

_MOST_FORMATS_SUGGESTED = 2


def fit(edited: Edited, target: Format, notes: Notes) -> Puzzle:
    puzzle = _fit_kind(edited, target, notes)
    own_extensions = puzzle.extensions.get(target.namespace, {})
    for feature in _lacking(target):
        if feature in target.gives_back and feature.origin_key in own_extensions:
            continue
        # A stand-in may bring in a feature that was not there before.
        may_be_used = feature in edited.features or puzzle is not edited.puzzle
        if not (places := feature.places(puzzle) if may_be_used else []):
            continue
        fallback = fallback_for(feature, target.holds)
        if fallback is None or feature in target.refuses:
            raise with_advice(_needed_feature(feature, places, target), edited, target)
        message = f"{target.title} has no place for {feature.noun}; {fallback.outcome}"
        notes.loss(feature.code, message, *places)
        if feature is Feature.FORMATTING and (pictured := picture_clue_places(puzzle)):
            note_lost_pictures(target.title, notes, *pictured)
        puzzle = fallback.apply(puzzle)
    if not target.keeps_all_extensions:
        _note_extensions(puzzle, target, notes)
    return puzzle


def with_advice(refusal: PuzzleError, edited: Edited, target: Format) -> PuzzleError:
    """Names the formats that would take the puzzle."""
    advice = " or ".join(each.name for each in _file_formats_for(edited, target))
    return PuzzleError(f"{refusal.cause}; use {advice}", code=Code.REFUSED, places=refusal.places)


def _fit_kind(edited: Edited, target: Format, notes: Notes) -> Puzzle:
    kind = edited.puzzle.kind
    if kind in target.kinds:
        return edited.puzzle
    stand_in = kind.rules.stand_in
    if stand_in is None or not target.takes(kind):
        raise _wrong_kind(edited, target)
    notes.loss(stand_in.code, f"{target.title} has no {kind.rules.plural}; {stand_in.outcome}")
    return stand_in.apply(edited.puzzle)


@cache
def _lacking(target: Format) -> list[Feature]:
    return [feature for feature in Feature if feature not in target.holds | target.handles]


def _note_extensions(puzzle: Puzzle, target: Format, notes: Notes) -> None:
    if names := list(foreign_extensions(puzzle, target.namespace, cells_only=bool(target.purpose))):
        formats = in_words(list(dict.fromkeys(name.partition(" ")[0] for name in names)))
        message = f"{target.title} has no equivalent of these {formats} fields; left out"
        notes.loss(Code.EXTENSIONS, message, *names)


def _needed_feature(feature: Feature, places: list[Where], target: Format) -> PuzzleError:
    where = f" ({name_places(places)})" if any(places) else ""
    cause = f"{target.title} cannot hold {feature.noun}{where}, which the puzzle depends on"
    return PuzzleError(cause, places=places)


def _wrong_kind(edited: Edited, target: Format) -> PuzzleError:
    kind = edited.puzzle.kind
    held = in_words([each.rules.plural for each in Kind if each in target.kinds])
    cause = f"{target.title} is for {held}, and cannot hold {kind.rules.noun}"
    refusal = with_advice(PuzzleError(cause), edited, target)
    views = (f for f in FORMATS.values() if f.purpose and f.is_in_matrix and kind in f.kinds)
    if uses := " and ".join(sorted(f"{each.name} {each.purpose}" for each in views)):
        return PuzzleError(f"{refusal.cause}, or {uses}", code=Code.REFUSED)
    return refusal


def _file_formats_for(edited: Edited, refused: Format) -> list[Format]:
    """Those that take any clue, with the ones that other programs read and that keep most first."""
    able = [
        each
        for each in FORMATS.values()
        if each.recognises
        and each.write
        and each.title != refused.title
        and edited.puzzle.kind in each.kinds
        and Feature.UNPLACED in each.holds
        and not edited.features & each.refuses
    ]
    able.sort(key=lambda f: (f.keeps_all_extensions, len(edited.features - f.holds), f.name))
    return able[:_MOST_FORMATS_SUGGESTED]
