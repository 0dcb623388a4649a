import json
from pathlib import Path

import pytest

from tests.support.puzzles import CLUES, SAMPLES, ipuz_text, spec


def findings(cli, text, *options):
    Path("draft").write_text(text, "utf-8")
    assert cli("check", "draft", "--report", "report.json", *options).exit_code == 0
    (result,) = json.loads(Path("report.json").read_text("utf-8"))["files"]
    return {note["code"]: note["message"] for note in result["notes"]}


def test_a_sound_puzzle_is_shown_with_its_figures(cli):
    result = cli("check", "-", "--strict", stdin=spec())
    assert result.exit_code == 0
    for shown in ("4 words", "1 block", "mean length 3.0", "No problems found"):
        assert shown in result.stdout
    assert "CAT" in result.stdout.replace(" ", "")


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        ("Mouser (3)", "Mouser (4)", "enumeration", "1 Across"),
        ("1 Milk giver (3)", "", "unclued", "1 Down"),
        ("3 Come first (3)", "3 Come first (3)\n9 Stray (3)", "no-light", "9 Across"),
        ("Mouser", "Top cat", "answer-in-clue", "1 Across"),
        ("Mouser", "Friend of 7 Down", "broken-reference", "7 Down"),
        ("CAT\nO.O\nWIN", "CAT\nA.O\nTIN", "repeated-answer", "1 Across; 1 Down"),
    ],
)
def test_each_slip_is_found_with_its_place(cli, old, new, code, place):
    assert place in findings(cli, spec().replace(old, new))[code]


def test_shape(cli):
    found = findings(cli, spec(grid="AB..\n....\n.CDE", width=4, clues=""))
    assert "row 1, column 1" in found["disconnected"]
    assert "symmetry" in findings(cli, spec(grid="AB..\nCDEF\nGHIJ", width=4, clues=""))


def test_styles(cli):
    assert "row 1, column 2" in findings(cli, spec(), "--style", "american")["unchecked"]
    assert findings(cli, spec(), "--style", "british") == {}
    tiny = spec(grid="AT\nSO", width=2, clues="")
    assert "1 Across" in findings(cli, tiny, "--style", "british")["short-word"]


def test_strict_fails_on_a_finding(cli):
    assert (
        cli("check", "-", "--strict", stdin=spec(clues=CLUES.replace("(3)", "(4)"))).exit_code == 1
    )


def test_the_ipuz_librarys_verdict_is_given(cli):
    assert "ipuz library accepts" in cli("check", "-", stdin=ipuz_text()).stdout
    assert "ipuz library" in " ".join(findings(cli, ipuz_text(date="2024-02-29")).values())


def test_the_samples_have_no_slips(cli):
    output = cli("check", SAMPLES).stdout
    assert "enumeration" not in output and "no clue" not in output and "words" in output


def test_formats_prints_the_matrix_that_the_manual_has(cli):
    assert "crosswords-js" in cli("formats").stdout
    manual = (SAMPLES.parent / "docs" / "formats.md").read_text("utf-8")
    assert cli("formats", "--markdown").stdout in manual


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("Heavy weight", "milk  giver.", "repeated-clue", "1 Down; 2 Down"),
        ("Come first (3)", "Come first", "enumeration", "no enumeration"),
        ("CAT\nO.O\nWIN", "EAT\nA.E\nATE", "shared-stem", '"EAT" and "ATE"'),
        ("CAT\nO.O\nWIN", "CAT\nO.I\nWIT", "offensive", "2 Down"),
    ],
)
def test_what_an_editor_would_send_back(cli, old, new, code, said):
    assert said in findings(cli, spec().replace(old, new))[code]


def test_phrases_that_share_a_word_and_the_options_that_allow_it(cli):
    grid = "TOPFLOORS\n.........\nTOPBANANA\n.........\nPORNSITES\n.........\nCLASSICAL"
    text = spec(grid=grid, width=9, clues="exolve-across:\n1 A\n2 B\n3 See 1\n4 See 1")
    found = findings(cli, text)
    assert "(1 Across; 2 Across)" in found["shared-stem"] and "(3 Across)" in found["offensive"]
    assert "repeated-clue" not in found and "enumeration" not in found
    allowed = findings(cli, text, "--allow-offensive", "--allow-shared-stems", "--force")
    assert found.keys() - allowed.keys() == {"shared-stem", "offensive"}


def test_words_that_only_look_related_are_no_dupe(cli):
    text = spec(
        grid="ANTE\n....\nANT.\n....\nNEWS\n....\nNEW.",
        width=4,
        clues="exolve-across:\n1 A\n2 B\n3 C\n4 D",
    )
    assert "shared-stem" not in findings(cli, text)


def test_a_freeform_grid_needs_no_symmetry(cli):
    cli("generate", SAMPLES / "the-water-cycle.csv", "--seed", 1, "-o", "a.json")
    text = Path("a.json").read_text("utf-8")
    assert "symmetry" not in findings(cli, text)
    assert "symmetry" in findings(cli, text, "--style", "british")
