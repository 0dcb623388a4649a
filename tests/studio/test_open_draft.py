"""A draft's file, and the words and clues that a folder offers it."""

import shutil
from pathlib import Path

import pytest

import gridpress
from gridpress.jobs.drafting import filling
from gridpress.jobs.drafting.chosen_words import Rescore, choose_lists, chosen_words
from gridpress.jobs.drafting.cluing import earlier_clues
from gridpress.jobs.drafting.entry_words import candidates, standings
from gridpress.jobs.drafting.open_draft import Change, ChangedElsewhere, OpenDraft, Undo
from gridpress.model.drafting.grid_edits import AcceptFill, ToggleBlocks, Write
from gridpress.model.drafting.text_edits import SetDetail
from gridpress.model.drafting.workings import workings_of, written_for
from gridpress.model.notes import PuzzleError
from gridpress.storage import drafts
from gridpress.storage.word_choices import WordChoices, read_choices
from tests.support.drafts import draft, drawn, ref_of, texts
from tests.support.puzzles import ROOT, spec


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def opened(rows):
    return OpenDraft(drafts.create_draft(draft(rows)))


def change(each, *edits):
    return each.change(each.revision, [Change(f"{each.revision} {x}", x) for x in edits])


def use_list(text, **choices):
    Path("list.dict").write_text(text.replace(" ", "\n"))
    choose_lists(WordChoices(lists=("list.dict",), built_in=False, **choices))


def offered(puzzle, name):
    found = candidates(puzzle, ref_of(puzzle, name), chosen_words("").words, 10)
    return [each.answer for each in found]


def test_a_change_that_is_sent_twice_is_made_once():
    each = opened(".../.../...")
    revision, changes = each.revision, [Change("a", ToggleBlocks(((0, 0),), "none"))]
    each.change(revision, changes)
    each.change(revision, [*changes, Change("b", Write(((1, 1),), "x"))])
    assert drawn(OpenDraft(each.name).puzzle) == "#../.X./..."


def test_changes_that_were_partly_made_can_be_added_to_a_later_version():
    each, old = opened(".../.../..."), Change("a", Write(((0, 0),), "a"))
    each.change(each.revision, [old])
    change(each, Write(((0, 1),), "b"))
    each.change(each.revision, [old, Change("c", Write(((0, 2),), "c"))])
    assert drawn(each.puzzle) == "ABC/.../..."


def test_an_outside_edit_is_not_written_over_and_can_be_undone():
    each = opened("CAT/.../...")
    Path(each.name).write_bytes(drafts.draft_bytes(draft("DOG/.../...")))
    with pytest.raises(ChangedElsewhere):
        change(each, Write(((1, 1),), "x"))
    assert drawn(each.puzzle) == drawn(OpenDraft(each.name).puzzle) == "DOG/.../..."
    change(each, Undo())
    assert drawn(OpenDraft(each.name).puzzle) == "CAT/.../..."


def test_a_spoilt_file_is_left_as_it_is():
    each = opened("CAT/.../...")
    Path(each.name).write_text('{"half')
    with pytest.raises(PuzzleError, match=each.name):
        change(each, Write(((1, 1),), "x"))
    assert Path(each.name).read_text("utf-8") == '{"half'


def test_typing_in_one_field_is_one_step():
    each = opened(".../.../...")
    change(
        each, SetDetail("author", "A"), SetDetail("title", "T"), SetDetail("title", "Tea"), Undo()
    )
    assert (each.puzzle.author, each.puzzle.title) == ("A", "")


def test_only_a_draft_is_edited_in_place():
    Path("mine.json").write_bytes(drafts.draft_bytes(draft("CAT/.../...")))
    with pytest.raises(PuzzleError, match="edited in place"):
        OpenDraft("mine.json")


def test_candidates_are_ranked_and_leave_every_crossing_a_word():
    use_list("cat;50 cut;60 cab;90 cow;40 ton;40 win;40")
    assert offered(draft("C../O#./W.."), "1 Across") == ["CUT", "CAT"]
    assert offered(draft("CAT/O#O/WIN"), "1 Across") == ["CUT"]


def test_a_least_score_a_ban_and_a_new_score_are_remembered_and_undone():
    use_list("cat;50 cut;60 cot;20 cow;40 ton;40 win;40", least_score=30)
    each = opened("C.T/O#O/WIN")
    change(each, Rescore("cut", is_banned=True), Rescore("cot", score=70))
    assert offered(each.puzzle, "1 Across") == ["COT", "CAT"]
    assert (read_choices().banned, read_choices().scores) == (("CUT",), {"COT": 70})
    change(each, Undo(), Undo())
    assert offered(each.puzzle, "1 Across") == ["CUT", "CAT"]


def test_words_left_count_the_crossings():
    use_list("cat cut cab cow ton win")
    puzzle = draft("C../O#./W..")
    found = standings(puzzle, chosen_words("").words)
    left = {puzzle.clue_name(ref): each.words_left for ref, each in found.items()}
    assert left == {"1 Across": 2, "3 Across": 1, "1 Down": None, "2 Down": 1}
    puzzle = draft("C../O#./WZ.")
    assert standings(puzzle, chosen_words("").words)[ref_of(puzzle, "3 Across")].words_left == 0


def test_an_empty_grid_has_no_impossible_entry():
    puzzle = draft("/".join(["." * 15] * 15))
    assert all(each.words_left for each in standings(puzzle, chosen_words("").words).values())


def test_a_selection_loses_only_its_pencilled_letters():
    fill = AcceptFill((((0, 1), "A"), ((0, 2), "T"), ((1, 0), "O")))
    puzzle = fill.apply(draft("C../.#./..."))
    assert drawn(filling.emptied(puzzle, [(0, 0), (0, 1)])) == "C.T/O#./..."
    with pytest.raises(PuzzleError, match="every letter there is your own"):
        filling.emptied(puzzle, [(0, 0)])


def test_earlier_clues_come_from_the_banks_and_the_library(cli):
    Path("bank.csv").write_text("answer,clue\ncat,Purring pet\ndog,Barker\n")
    Path("old.exolve").write_text(spec("exolve-title: Old one"))
    assert cli("index", "old.exolve", "-o", "library.db").exit_code == 0
    choose_lists(WordChoices(lists=("bank.csv",), library="library.db"))
    puzzle = draft("CAT/.../...")
    found = earlier_clues(puzzle, ref_of(puzzle, "1 Across"))
    assert (found[0], found[-1]) == (("Purring pet", "Bank"), ("Mouser", "Old one"))


def test_version_1_of_the_studios_files_opens_whole():
    shutil.copytree(ROOT / "tests/fixtures/v1/studio", ".", dirs_exist_ok=True)
    puzzle = OpenDraft("drafts/ring.draft.json").puzzle
    workings = workings_of(puzzle)
    assert drawn(puzzle) == "CUT#/O#O#/WIN#"
    assert texts(puzzle) == {"1 Across": "Mouser"}
    assert written_for(puzzle.clue_lists[0].clues[0]) == "CAT"
    assert (workings.pencilled, workings.end_blocks) == (((2, 1),), ((0, 3),))
    assert workings.end_bars == (((0, 2), "right"),)
    assert [clue.text for clue in workings.set_aside] == ["Gone away"]
    assert gridpress.read("drafts/ring.draft.json").title == "Ring"
    assert read_choices() == WordChoices(
        1, ("list.dict",), False, 30, True, True, "library.db", {"COT": 70}, ("CUT",)
    )


def test_a_later_version_is_refused_not_misread():
    Path(".gridpress-studio.json").write_text('{"version": 2, "new": true}')
    with pytest.raises(PuzzleError, match="version 2 is newer"):
        read_choices()
