"""Brings JSON that an earlier release stored up to date: what it kept as extensions is now real."""

from gridpress.converters.exolve.upgrade import with_real_drawings
from gridpress.converters.ipuz import fakes
from gridpress.converters.ipuz import kinds as ipuz_kinds
from gridpress.converters.jpz import upgrade as jpz_upgrade
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle


def upgrade(puzzle: Puzzle, notes: Notes) -> Puzzle:
    puzzle = with_real_drawings(fakes.upgrade(puzzle), notes)
    puzzle = ipuz_kinds.with_own_kind(puzzle, notes)
    return jpz_upgrade.upgrade(puzzle, notes)
