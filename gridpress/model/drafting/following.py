"""Keeps each clue with the answer that it was written for, wherever that goes."""

from collections.abc import Iterable

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueRef
from gridpress.model.drafting.renumbering import Moves
from gridpress.model.drafting.workings import with_written_for, written_for
from gridpress.model.entries import Entries
from gridpress.model.enumeration import breaks, normalise_enumeration
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues


def whole_answer(entries: Entries, ref: ClueRef) -> str:
    """As the grid holds it; empty while it has a gap."""
    letters = [entries.puzzle.cell(at).solution for at in entries.cells(ref)]
    return "".join(letters) if all(letters) else ""


def has_words(clue: Clue) -> bool:
    return bool(clue.text or clue.annotation or clue.hints or clue.lead_in)


def shows_enumerations(puzzle: Puzzle) -> bool:
    heads = Entries(puzzle).heads()
    return 2 * sum(bool(puzzle.clue(ref).shown_enumeration) for ref in heads) > len(heads)


def enumerated(clue: Clue, typed: str, *, is_shown: bool) -> Clue:
    """A hidden length says nothing."""
    enumeration = normalise_enumeration(typed)
    if enumeration.isdigit() and not is_shown:
        enumeration = ""
    is_hidden = bool(enumeration) and not is_shown
    return replace(clue, enumeration=enumeration, enumeration_hidden=is_hidden)


def with_answers_noted(puzzle: Puzzle) -> Puzzle:
    """For before the grid changes. `following_answers` takes the notes off again."""
    entries = Entries(puzzle)

    def noted(ref: ClueRef, clue: Clue) -> Clue:
        is_ready = _belongs_to_answer(clue) and entries.head(ref) == ref and not written_for(clue)
        return with_written_for(clue, whole_answer(entries, ref)) if is_ready else clue

    return map_clues(puzzle, noted)


def following_answers(puzzle: Puzzle, spare: Iterable[Clue]) -> tuple[Puzzle, Moves, list[Clue]]:
    """With each clue at its answer, if the grid has that, and the clues that are left spare."""
    entries, spare = Entries(puzzle), list(filter(_belongs_to_answer, spare))
    answers = {ref: whole_answer(entries, ref) for ref in entries.heads() if entries.cells(ref)}
    clues = {ref: puzzle.clue(ref) for ref in answers}
    strays = {written_for(x): ref for ref, x in clues.items() if written_for(x) != answers[ref]}
    strays.pop("", None)
    moves: Moves = {}
    arrivals: dict[ClueRef, Clue] = {}
    for ref, own in clues.items():
        if has_words(own) and written_for(own) in ("", answers[ref]):
            continue
        if origin := strays.pop(answers[ref], None):
            moves[origin], arrivals[ref] = ref, clues[origin]
        elif found := _spare_for(own, answers[ref], spare):
            spare.remove(found)
            arrivals[ref] = found
    spare += [clues[ref] for ref in arrivals if ref not in moves and has_words(clues[ref])]

    def followed(ref: ClueRef, clue: Clue) -> Clue:
        if ref not in answers:
            return clue
        wording = arrivals.get(ref, Clue() if ref in moves else clue)
        if written_for(wording) == answers[ref]:
            wording = with_written_for(wording, "")
        elif written_for(wording) and answers[ref] and not has_words(wording):
            wording = Clue()
        places = ("label", "cells", "continuations", "cells_hidden")
        return replace(wording, **{name: getattr(clue, name) for name in places})

    kept = [replace(each, continuations=()) for each in spare if has_words(each)]
    return map_clues(puzzle, followed), moves, kept


def with_lengths(puzzle: Puzzle, *, are_shown: bool) -> Puzzle:
    """An enumeration that is only a length follows its entry. Word breaks are the setter's."""
    entries = Entries(puzzle)

    def counted(ref: ClueRef, clue: Clue) -> Clue:
        cells = entries.cells(ref)
        if not (cells and (clue.enumeration.isdigit() or (are_shown and not clue.enumeration))):
            return clue
        if entries.head(ref) != ref:
            return replace(clue, enumeration="")
        letters = whole_answer(entries, ref)
        counts_rebus = bool(letters) and clue.enumeration == str(len(letters))
        return clue if counts_rebus else replace(clue, enumeration=str(len(cells)))

    return map_clues(puzzle, counted)


def _belongs_to_answer(clue: Clue) -> bool:
    return has_words(clue) or bool(clue.answer or breaks(clue.enumeration))


def _spare_for(own: Clue, answer: str, spare: list[Clue]) -> Clue | None:
    """The latest that has its answer or, for an entry with no clue and a gap, its cells."""
    for clue in reversed(spare):
        is_for_answer = bool(answer) and written_for(clue) == answer
        is_open = not (has_words(own) or (answer and written_for(clue)))
        if is_for_answer or (is_open and clue.cells == own.cells):
            return clue
    return None
