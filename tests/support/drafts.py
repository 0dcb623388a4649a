"""Short ways to make and read drafts."""

from gridpress.converters import pattern
from gridpress.model.drafting.edit import EntryKey
from gridpress.model.drafting.starting import as_draft
from gridpress.model.drafting.text_edits import SetClue
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes


def draft(rows):
    """Of a pattern such as "CAT/.#./..."."""
    return as_draft(pattern.read(rows.replace("/", "\n")), Notes())


def drawn(puzzle):
    """The reverse of `draft`."""
    return "/".join(
        "".join((cell.solution or ".") if cell.is_light else "#" for cell in row)
        for row in puzzle.grid
    )


def ref_of(puzzle, name):
    return next(ref for ref, _ in puzzle.each_clue() if puzzle.clue_name(ref) == name)


def key_of(puzzle, name):
    ref = ref_of(puzzle, name)
    return EntryKey(tuple(ref), Entries(puzzle).cells(ref))


def clued(puzzle, texts):
    for name, text in texts.items():
        puzzle = SetClue(key_of(puzzle, name), "text", text).apply(puzzle)
    return puzzle


def texts(puzzle):
    """Of the clues that have any, by name."""
    return {puzzle.clue_name(ref): x.text.plain for ref, x in puzzle.each_clue() if x.text}


def edited(puzzle, *edits):
    for edit in edits:
        puzzle = edit.apply(puzzle)
    return puzzle
