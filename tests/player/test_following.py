"""Progress follows its puzzle, and no other."""

import json

import pytest

import gridpress
from gridpress.model.withholding import withhold_solution
from tests.support.player import Player, pass_seconds, stop_timer
from tests.support.puzzles import CLUES, ROOT, SAMPLES, ring, spec, write

STORED = ROOT / "tests/fixtures/v1"
OTHER_CLUES = """
exolve-across:
  1 Barker (3)
  3 Use a spade (3)
exolve-down:
  1 Father (3)
  2 Joke (3)
"""
OTHER = {"grid": "DOG\nA.A\nDIG", "clues": OTHER_CLUES}
EMPTY = "---------"
SET_ASIDE = "Your progress on another puzzle of this name has been set aside."


def store_as_the_release_did(page, standalone_path=""):
    """The fixture is the whole of a browser's storage, after playing pages of the first release."""
    text = (STORED / "local-storage.json").read_text("utf-8")
    items = json.loads(text.replace("/puzzles/puzzle.html", standalone_path or "/elsewhere.html"))
    page.evaluate("(items) => { localStorage.clear(); Object.assign(localStorage, items) }", items)


@pytest.fixture
def returning(visitor, publish):
    """A solver who played the site while the first release built it."""
    stop_timer(visitor).goto(publish({"today.exolve": spec()}) + "index.html")
    store_as_the_release_did(visitor)
    return visitor


@pytest.mark.parametrize("title", ["", "exolve-title: Farm", "exolve-title: Frm"])
def test_a_standalone_file_keeps_its_progress_when_moved_or_retitled(play, title):
    player = play(ring("exolve-title: Farm" if title else ""))
    player.type("ca")
    assert play(ring(title), page=player.page, name="moved/farm.html").letters == "CA-------"


def test_another_puzzle_in_the_same_file_starts_empty_and_the_first_is_kept(play, new_page):
    page = play(ring(), page=stop_timer(new_page())).page
    page.keyboard.type("ca")
    pass_seconds(page, 5)
    other = play(ring(**OTHER), page=page)
    assert (other.letters, other.notice, other.time) == (EMPTY, SET_ASIDE, "0:00")
    other.type("d")
    assert play(ring(), page=page).letters == "CA-------"
    other = play(ring(**OTHER), page=page)
    assert (other.letters, other.notice) == ("D--------", "")


@pytest.mark.parametrize("title", ["exolve-title: Monday", ""], ids=["titled", "untitled"])
def test_todays_file_is_a_new_puzzle_and_yesterdays_progress_goes_to_the_archive(
    publish, visitor, title
):
    monday = write(ring(title), "puz")[0]
    url = publish({"today.puz": monday})
    Player(visitor, url + "today.html").solve(ring())
    publish({"today.puz": write(ring(**OTHER), "puz")[0], "archive/monday.puz": monday})
    visitor.goto(url)
    stages = [
        visitor.get_attribute(f".card:has([href='{path}'])", "data-stage")
        for path in ("today.html", "archive/monday.html")
    ]
    assert stages == ["unplayed", "solved"]
    today = Player(visitor, url + "today.html")
    assert (today.letters, today.status, today.notice) == (EMPTY, "open", SET_ASIDE)
    assert Player(visitor, url + "archive/monday.html").status == "solved"


@pytest.mark.parametrize(
    "correction",
    [
        {"grid": "CUT\nO.O\nWIN", "clues": CLUES.replace("Mouser", "Slice")},
        {"clues": OTHER_CLUES},
        {"grid": "000\n0.0\n000"},
    ],
    ids=["an answer", "every clue", "the solution withheld"],
)
def test_a_corrected_puzzle_keeps_its_progress(publish, visitor, correction):
    url = publish({"today.exolve": spec()})
    Player(visitor, url + "today.html").type("ca")
    publish({"today.exolve": spec(**correction)})
    player = Player(visitor, url + "today.html")
    assert (player.letters, player.notice) == ("CA-------", "")


def test_what_was_set_aside_can_be_taken_back_under_what_was_typed_since(play):
    prize = "000\n0.0\n000"
    page = play(ring(grid=prize)).page
    page.keyboard.type("ca")
    player = play(ring(grid=prize, clues=OTHER_CLUES), page=page)
    player.type("b")
    page.click("#notice >> text=Use it here")
    page.reload()
    assert player.letters == "BA-------"


def test_the_same_words_in_a_new_grid_are_another_word_search(play):
    first, second = (gridpress.wordsearch(SAMPLES / "tea-break.csv", seed=n)[0] for n in (1, 2))
    page = play(first).page
    for _ in range(3):
        page.click("[data-action=hint]")
    assert page.locator("#found g").count() == 1
    assert play(second, page=page).page.locator("#found g").count() == 0


def test_a_withheld_solution_leaves_no_trace_in_the_page():
    pages = (withhold_solution(ring(grid=each), {}) for each in ("CAT\nO.O\nWIN", OTHER["grid"]))
    assert len({write(each, "standalone")[0] for each in pages}) == 1


def test_a_prize_on_a_site_leaves_no_trace_in_its_page_or_the_index(publish, tmp_path):
    settings = "previews = false\n[puzzles.'prize.exolve']\nsolution = false"
    builds = set()
    for grid in ("CAT\nO.O\nWIN", OTHER["grid"]):
        publish({"gridpress.toml": settings, "prize.exolve": spec(grid=grid)})
        builds.add(tuple((tmp_path / f"site/{n}.html").read_bytes() for n in ("prize", "index")))
    assert len(builds) == 1


def test_what_the_release_stored_for_a_site_opens_whole(publish, returning):
    begun = spec("exolve-id: begun", "exolve-question: Who? (3) TOM")
    url = publish({"today.exolve": spec(), "renamed.exolve": begun})
    player = Player(returning, url + "today.html")
    assert (player.letters, player.status, player.time) == ("CATO-OWIN", "solved", "0:03")
    player = Player(returning, url + "renamed.html")
    assert (player.letters, player.time >= "0:03") == ("CUX------", True)
    assert [player.indexes(f"[data-marks~={m}]") for m in ("pencil", "wrong")] == [[1, 2], [2]]
    fields = [returning.input_value(each) for each in (".question input", "#notes textarea")]
    assert fields == ["Tim", "Feline?"]


def test_what_the_release_stored_for_another_puzzle_is_set_aside(publish, returning):
    url = publish({"today.exolve": spec(**OTHER), "monday.exolve": spec()})
    today = Player(returning, url + "today.html")
    assert (today.letters, today.notice, today.time) == (EMPTY, SET_ASIDE, "0:00")
    assert Player(returning, url + "monday.html").status == "solved"


def test_what_the_release_stored_for_a_prize_word_search_is_marked(publish, returning):
    url = publish({"pets.json": (STORED / "wordsearch.json").read_text("utf-8")})
    page = Player(returning, url + "pets.html").page
    assert page.inner_text("#tally") == "1 of 2 found, 1 wrong"
    assert page.input_value("#final-text") == "hi"


@pytest.mark.parametrize("is_in_place", [True, False], ids=["in place", "moved"])
def test_what_the_release_stored_under_a_files_path_is_carried_over(play, tmp_path, is_in_place):
    page = play(ring(**OTHER), name="first.html").page
    page.click("[data-action=pause]")
    store_as_the_release_did(page, str(tmp_path / "puzzle.html") if is_in_place else "")
    player = play(ring(), page=page)
    assert (player.letters, player.time >= "0:03") == ("CAT---WI-", True)
    assert play(ring(), page=page, name="later.html").letters == "CAT---WI-"
    assert play(ring(**OTHER), page=page).letters == EMPTY


def test_an_import_merges_counts_what_changed_and_can_be_undone(play):
    here, there = play(ring()), play(ring())
    here.type("x")
    there.type("cut")
    here.type("a")
    file = there.export_file()
    assert here.import_file(file) == "Imported the progress of one puzzle."
    assert here.letters == "CAT------"
    here.page.click("#notice >> text=Undo")
    assert here.letters == "XA-------"
    here.import_file(file)
    assert here.import_file(file) == "That file has no progress that is not already here."
    here.choose("more", "Undo the import")
    here.page.reload()
    assert here.letters == "XA-------"


def test_progress_goes_from_a_standalone_file_to_the_same_puzzle_on_a_site(play, publish, visitor):
    alone = play(ring())
    alone.type("cat")
    player = Player(visitor, publish({"ring.exolve": spec()}) + "ring.html")
    player.import_file(alone.export_file())
    assert player.letters == "CAT------"
