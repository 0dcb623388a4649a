"""Whatever is done to a draft, it stays a puzzle, loses no clue, and can be undone."""

from contextlib import chdir, suppress

from hypothesis import given
from hypothesis import strategies as st

from gridpress.jobs.drafting.open_draft import Change, OpenDraft, Redo, Undo
from gridpress.model.drafting.answer_edits import PlaceAnswer
from gridpress.model.drafting.grid_edits import Resize, ToggleBars, ToggleBlocks, Write
from gridpress.model.drafting.linking import Link
from gridpress.model.drafting.starting import as_draft
from gridpress.model.drafting.workings import workings_of
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import standard_lights
from gridpress.storage import drafts
from tests.support.drafts import clued, draft, key_of, texts
from tests.support.strategies import puzzles

_BARE = draft("#SPA#/SOUND/PURSE/ARGOT/#SEN#")
_CLUED = clued(_BARE, {_BARE.clue_name(ref): f"Clue {ref}" for ref, _ in _BARE.each_clue()})
START = Link(key_of(_CLUED, "1 Across"), "8a").apply(_CLUED)

positions = st.tuples(st.integers(0, 4), st.integers(0, 4))
cells = st.lists(positions, min_size=1, max_size=3).map(tuple)
symmetries = st.sampled_from(["none", "rotational", "left-right"])
edits = st.lists(
    st.builds(Write, cells, st.sampled_from(["", "a", "S", "ng", "é"]))
    | st.builds(ToggleBlocks, cells, symmetries)
    | st.builds(ToggleBars, cells, st.sampled_from(["right", "below"]), symmetries)
    | st.builds(Resize, st.integers(2, 6), st.integers(2, 6))
    | st.builds(
        PlaceAnswer,
        positions,
        st.sampled_from(["across", "down"]),
        symmetries,
        st.sampled_from(["spa", "so und", "ox"]),
    ),
    max_size=8,
)


def after(puzzle, edits):
    for edit in edits:
        with suppress(PuzzleError):
            puzzle = edit.apply(puzzle)
    return puzzle


@given(edits)
def test_every_light_has_one_clue_and_no_text_is_lost(edits):
    puzzle = after(START, edits)
    lights = sorted((light.cells, light.label) for light in standard_lights(puzzle.grid))
    assert sorted((clue.cells, clue.label) for _, clue in puzzle.each_clue()) == lights
    kept = [*texts(puzzle).values(), *(x.text.plain for x in workings_of(puzzle).set_aside)]
    assert sorted(kept) == sorted(texts(_CLUED).values())


@given(edits)
def test_the_file_has_each_step_and_undo_retraces_them(tmp_path_factory, edits):
    with chdir(tmp_path_factory.mktemp("drafts")):
        opened = OpenDraft(drafts.create_draft(START))
        steps = [*edits, *[Undo()] * len(edits), *[Redo()] * len(edits)]
        seen = [opened.puzzle]
        for number, edit in enumerate(steps):
            opened.change(opened.revision, [Change(str(number), edit)])
            seen.append(OpenDraft(opened.name).puzzle)
            assert seen[-1] == opened.puzzle
        assert (seen[2 * len(edits)], seen[-1]) == (START, seen[len(edits)])


@given(puzzles(), edits)
def test_any_puzzle_still_opens_after_any_edits(puzzle, edits):
    puzzle = after(as_draft(puzzle, Notes()), edits)
    reopened = drafts.parse_draft(drafts.draft_bytes(puzzle), "draft", Notes())
    assert [x.solution for _, x in each_cell(reopened.grid)] == [
        x.solution for _, x in each_cell(puzzle.grid)
    ]
