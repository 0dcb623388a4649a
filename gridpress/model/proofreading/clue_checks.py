"""Slips in a puzzle's clues and answers."""

import re

from gridpress.model.clues import ClueRef
from gridpress.model.codes import Code
from gridpress.model.entries import Entries
from gridpress.model.enumeration import total_length
from gridpress.model.features import Feature
from gridpress.model.letters import answer_letters, graphemes, without_accents
from gridpress.model.notes import Notes, quote
from gridpress.model.numbering import Light
from gridpress.model.puzzle import Puzzle
from gridpress.model.references import References
from gridpress.model.words.mentions import (
    SHORTEST_GIVEN_AWAY,
    SHORTEST_IN_ITS_OWN_CLUE,
    mentions,
    wording,
)

# With a smaller share than this, enumerations are there only for the answers that need one.
_LEAST_SHARE_WITH_ENUMERATIONS = 0.75
_ENDS_IN_LENGTHS = re.compile(r"\([^()]*(?:\d|words)[^()]*\)$")


def check_enumerations(puzzle: Puzzle, notes: Notes) -> None:
    entries = Entries(puzzle)
    for ref in entries.heads():
        clue, cells = puzzle.clue(ref), entries.cells(ref)
        asked = total_length(clue.enumeration)
        letters = sum(len(graphemes(puzzle.cell(at).solution)) or 1 for at in cells)
        if asked and cells and asked not in (len(cells), letters):
            message = (
                f"the enumeration ({clue.enumeration}) asks for {asked} letters, but the "
                f"entry has {len(cells)}"
            )
            notes.warn(Code.ENUMERATION, message, puzzle.clue_place(ref))


def check_missing_enumerations(puzzle: Puzzle, notes: Notes) -> None:
    references = References(puzzle)
    clued = [
        ref for ref in Entries(puzzle).heads() if any(map(str.isalpha, puzzle.clue(ref).text.line))
    ]
    bare = [ref for ref in clued if not puzzle.clue(ref).enumeration]
    if len(clued) - len(bare) < _LEAST_SHARE_WITH_ENUMERATIONS * len(clued):
        return
    for ref in bare:
        line = puzzle.clue(ref).text.line
        is_pointer = line.lower().startswith("see ") and references.of(ref)
        if not (is_pointer or _ENDS_IN_LENGTHS.search(line)):
            message = "a clue has no enumeration, though the others have"
            notes.warn(Code.ENUMERATION, message, puzzle.clue_place(ref))


def check_coverage(puzzle: Puzzle, lights: list[Light], notes: Notes) -> None:
    entries = Entries(puzzle)
    clues = [(ref, clue) for ref, clue in puzzle.each_clue() if entries.head(ref) == ref]
    lost = [ref for ref, clue in clues if not clue.cells]
    is_diagramless = bool(Feature.DIAGRAMLESS.places(puzzle))
    numbered_lists = {
        index
        for index, each in enumerate(puzzle.clue_lists)
        if each.direction and not each.placeless and not is_diagramless
    }
    if misnumbered := [ref for ref in lost if ref.list_index in numbered_lists]:
        notes.warn(
            Code.NO_LIGHT, "a clue has no entry in the grid", *map(puzzle.clue_place, misnumbered)
        )
    # In a jigsaw or a variety grid, the runs are not what the clues are for.
    if len(lost) > len(misnumbered):
        return
    placed = {path for _, clue in puzzle.each_clue() for path in (clue.cells, clue.cells[::-1])}
    straight = {path for light in lights for path in (light.cells, light.cells[::-1])}
    free = {position for path in placed - straight for position in path}
    unclued = [
        each.place
        for each in lights
        if each.cells not in placed and not free.issuperset(each.cells)
    ]
    unclued += [puzzle.clue_place(ref) for ref, clue in clues if clue.text in ("", "-")]
    if unclued:
        notes.warn(Code.UNCLUED, "an entry has no clue", *unclued)


def check_answers(puzzle: Puzzle, notes: Notes) -> None:
    entries = Entries(puzzle)
    owners: dict[str, list[ClueRef]] = {}
    for ref in entries.heads():
        if answer := without_accents("".join(answer_letters(entries.grid_answer(ref)))):
            owners.setdefault(answer, []).append(ref)
    for answer, refs in owners.items():
        if len({entries.cells(ref) for ref in refs}) > 1:
            notes.warn(
                Code.REPEATED_ANSWER,
                f"the answer {quote(answer)} is used more than once",
                *map(puzzle.clue_place, refs),
            )
    for ref in entries.heads():
        for phrase in dict.fromkeys(mentions(puzzle.clue(ref).text.line)):
            for owner in owners.get(phrase, []):
                if owner == ref and len(phrase) >= SHORTEST_IN_ITS_OWN_CLUE:
                    notes.warn(
                        Code.ANSWER_IN_CLUE,
                        f"the answer {quote(phrase)} is in its own clue",
                        puzzle.clue_place(ref),
                    )
                elif len(phrase) >= SHORTEST_GIVEN_AWAY:
                    message = (
                        f"the answer to {puzzle.clue_name(owner)}, {quote(phrase)}, is in "
                        "another clue"
                    )
                    notes.warn(Code.ANSWER_IN_CLUE, message, puzzle.clue_place(ref))


def check_repeated_clues(puzzle: Puzzle, notes: Notes) -> None:
    """One that only points to another clue, or has no word in it, may well recur."""
    entries, references = Entries(puzzle), References(puzzle)
    owners: dict[str, list[ClueRef]] = {}
    for ref in entries.heads():
        text = puzzle.clue(ref).text
        is_pointer = any(mention.is_certain for mention in references.of(ref))
        if any(map(str.isalpha, text.line)) and not is_pointer:
            owners.setdefault(wording(text), []).append(ref)
    for refs in owners.values():
        if len({entries.cells(ref) or ref for ref in refs}) > 1:
            message = f"the clue {quote(puzzle.clue(refs[0]).text.line)} is used more than once"
            notes.warn(Code.REPEATED_CLUE, message, *map(puzzle.clue_place, refs))


def check_references(puzzle: Puzzle, notes: Notes) -> None:
    references = References(puzzle)
    for ref, _ in puzzle.each_clue():
        for mention in references.of(ref):
            if mention.is_certain and not mention.targets:
                name = f"{mention.label} {(mention.direction or '').title()}".strip()
                notes.warn(
                    Code.BROKEN_REFERENCE,
                    f"a clue mentions {name}, which is not there",
                    puzzle.clue_place(ref),
                )
