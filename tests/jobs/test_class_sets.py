"""Versions of one puzzle, and many sheets in one PDF."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

import gridpress
from gridpress.model.entries import Entries
from tests.support.pdfs import Printed
from tests.support.puzzles import SAMPLES

WORDS = [
    "gato",
    "perro",
    "caballo",
    "vaca",
    "oveja",
    "cerdo",
    "conejo",
    "tortuga",
    "pato",
    "gallina",
    "elefante",
    "jirafa",
]
MINI = SAMPLES / "first-light.puz"


@pytest.fixture(autouse=True)
def word_list(cli):
    rows = (f"{word},First {n},Second {n}\n" for n, word in enumerate(WORDS))
    Path("list.csv").write_text("word,clue,clue\n" + "".join(rows))


def clues(puzzle):
    entries = Entries(puzzle)
    return {entries.letters(ref): clue.text for ref, clue in puzzle.each_clue()}


def versions(make, count, words="list.csv", **options):
    notes = []
    return make(words, count=count, combine=True, seed=1, on_note=notes.append, **options), notes


def pages(path):
    return ["".join(text.split()) for text in Printed(Path(path).read_bytes()).texts]


@pytest.mark.parametrize(
    ("make", "options", "count"),
    [
        (gridpress.generate, {"effort": 0.2}, 12),
        (gridpress.wordsearch, {"clues": True}, 12),
        (gridpress.wordsearch, {"clues": True, "pick": 7}, 7),
    ],
)
def test_thirty_versions_have_the_same_clues_in_different_grids(make, options, count):
    puzzles, notes = versions(make, 30, **options)
    assert (len({repr(each.grid) for each in puzzles}), len(clues(puzzles[0]))) == (30, count)
    assert ([clues(each) for each in puzzles], notes) == ([clues(puzzles[0])] * 30, [])


def test_at_most_half_of_a_neighbours_answers_can_be_copied_by_number():
    puzzles, _ = versions(gridpress.generate, 30, effort=0.5)
    keys = [
        {
            (each.direction, clue.label, clue.text)
            for each in puzzle.clue_lists
            for clue in each.clues
        }
        for puzzle in puzzles
    ]
    assert max(len(one & other) for one, other in combinations(keys, 2)) <= len(WORDS) / 2


def test_a_word_that_is_left_out_is_left_out_of_all_and_named_once():
    Path("list.csv").write_text(Path("list.csv").read_text("utf-8") + "zzyzx,Last\n")
    puzzles, (note,) = versions(gridpress.generate, 6, effort=0.1)
    assert {frozenset(clues(each)) for each in puzzles} == {frozenset(map(str.upper, WORDS))}
    assert note.code == "unplaced-word" and "ZZYZX" in note.message


def test_versions_that_have_to_be_alike_are_spread_out_and_pointed_out():
    Path("two.txt").write_text("cat - Purrs\ncow - Moos")
    puzzles, (note,) = versions(gridpress.generate, 5, "two.txt", effort=0.01)
    assert puzzles[0] != puzzles[1] and puzzles[2:] == puzzles[:3]
    assert note.code == "same-version" and "version 3 is the same as version 1" in note.message


def test_a_message_is_the_same_in_each_and_added_words_are_pointed_out():
    puzzles, notes = versions(gridpress.wordsearch, 3, final_word=True)
    assert len({each.message.text for each in puzzles}) == 1
    assert all(clues(each).keys() >= set(map(str.upper, WORDS)) for each in puzzles)
    assert ["differ by version" in each.message for each in notes] == [True]


def test_a_seed_gives_the_same_set_on_any_number_of_cores():
    one, two = (versions(gridpress.generate, 4, effort=0.05, jobs=n)[0] for n in (1, 2))
    assert one == two


@pytest.mark.parametrize("command", ["generate", "wordsearch"])
def test_a_class_set_is_one_pdf_with_the_keys_last(cli, command):
    flags = ["--count", 3, "--combine", "--jobs", 1, "--qr"]
    result = cli(command, "list.csv", *flags, "-o", "class.pdf")
    printed = pages("class.pdf")
    assert (result.exit_code, result.stderr.count("no QR code")) == (0, 1)
    assert f"class.pdf has {len(printed)} pages" in result.stderr
    for number in (1, 2, 3):
        assert f"Version{number}" in printed[number - 1]
        assert f"Version{number}" in "".join(printed[3:])


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["-o", "class/"], "makes one PDF"),
        (["-o", "class.ipuz"], "makes one PDF"),
        (["-o", "class"], "makes one PDF"),
        (["-o", "class.pdf", "--to", "pdf,png"], "makes one PDF"),
        (["-o", "class.pdf", "--paper", "2x2in"], "too small"),
        (["-o", "mine.pdf"], "--force replaces it"),
    ],
)
def test_what_cannot_be_written_is_refused_before_the_work(cli, flags, said):
    Path("mine.pdf").write_text("mine")
    result = cli("generate", "list.csv", "--count", 30, "--combine", *flags)
    assert result.exit_code and said in result.stderr and "Read 12" not in result.stderr
    assert (sorted(map(str, Path().iterdir())), Path("mine.pdf").read_text("utf-8")) == (
        ["list.csv", "mine.pdf"],
        "mine",
    )


def test_standard_output_takes_the_set(cli):
    result = cli("wordsearch", "list.csv", "--count", 2, "--combine", "--jobs", 1, "-o", "-")
    assert Printed(result.stdout_bytes).has("Version 2")


def test_convert_combines_what_it_can_read_and_reports_the_rest(cli):
    Path("bad.puz").write_text("no")
    gridpress.write(replace(gridpress.read(MINI), title=gridpress.RichText("Second")), "b.json")
    flags = ["--combine", "--solution", "none", "--report", "report.json", "--jobs", 1]
    assert cli("convert", MINI, "bad.puz", "b.json", *flags, "-o", "all.pdf").exit_code == 1
    assert [("Second" in x, "Version" in x) for x in pages("all.pdf")] == [(0, 0), (1, 0)]
    files = json.loads(Path("report.json").read_text("utf-8"))["files"]
    assert [each["status"] for each in files] == ["ok", "failed", "ok"]
    assert (
        "does not take --dry-run"
        in cli("convert", MINI, "--combine", "--dry-run", "-o", "a.pdf").stderr
    )


def test_the_api_does_both():
    report = gridpress.convert([MINI], "all.pdf", combine=True, solution="none")
    assert (report.files[0].outputs, len(pages("all.pdf"))) == (("all.pdf",), 1)
    puzzles, notes = versions(gridpress.wordsearch, 2)
    count = gridpress.write_set(puzzles, "all.pdf", versions=True, qr=True, on_note=notes.append)
    assert (count, [note.code for note in notes]) == (len(pages("all.pdf")), ["qr"])
    assert "Version2" in pages("all.pdf")[1]
    with pytest.raises(gridpress.UsageError, match="no puzzles"):
        gridpress.write_set([], "all.pdf")


def test_an_unseeded_set_says_how_to_make_it_again(cli):
    command = ("generate", "list.csv", "--count", 2, "--combine", "--effort", 0.1)
    (seed,) = re.findall(r"--seed (\d+)", cli(*command, "-o", "first.pdf").stderr)
    assert "--seed" not in cli(*command, "--seed", seed, "-o", "again.pdf").stderr
    assert Path("again.pdf").read_bytes() == Path("first.pdf").read_bytes()


def test_versions_share_a_type_size_and_are_marked_on_every_page(cli):
    Path("list.csv").write_text("".join(f"{word},Zed {'is long ' * 9}\n" for word in WORDS))
    flags = ("--count", 3, "--combine", "--seed", 1, "--solution", "none", "--paper", "4x5in")
    assert cli("generate", "list.csv", *flags, "-o", "class.pdf").exit_code == 0
    marks = [re.search(r"Version(\d)", text)[1] for text in pages("class.pdf")]
    assert marks == ["1", "1", "2", "2", "3", "3"]
    chars = Printed(Path("class.pdf").read_bytes()).chars
    assert len({round(char["size"], 2) for char in chars if char["text"] == "Z"}) == 1


def test_answers_keep_their_spelling_for_a_word_bank():
    Path("list.csv").write_text("élève,Pupil\nécole,School\nl'été,Summer\nle sel,Salt\n", "utf-8")
    (puzzle,) = gridpress.generate("list.csv", language="fr", seed=1)
    assert clues(puzzle).keys() == {"ELEVE", "ECOLE", "LETE", "LESEL"}
    assert {clue.answer for _, clue in puzzle.each_clue()} == {"ÉLÈVE", "ÉCOLE", "L'ÉTÉ", ""}


def test_a_hebrew_grid_runs_from_the_right_without_its_vowel_points():
    Path("list.csv").write_text("שָׁלוֹם,a\nשולחן,b\nחלון,c\nמלון,d\nלחם,e\n", "utf-8")
    (puzzle,) = gridpress.generate("list.csv", language="he", seed=1)
    assert clues(puzzle).keys() == {"שלום", "שולחן", "חלון", "מלון", "לחם"}
    for clue in puzzle.clue_lists[0].clues:
        assert clue.cells[0][1] > clue.cells[-1][1]
        assert puzzle.cell(clue.cells[0]).label == clue.label
