"""Pasted clues are told from other text, and read however they were copied."""

import shutil
import subprocess
import textwrap
from itertools import zip_longest
from pathlib import Path

import pytest

import gridpress
from benchmarks.pasted_clues import blocks
from gridpress import PuzzleError
from gridpress.model.entries import Entries
from tests.support.puzzles import ROOT, SAMPLES, read, rows

TANGLE = (ROOT / "tests/fixtures/publishers/pasted.txt").read_text("utf-8")
ACROSS = {1: "Small flash of fire", 4: "Down under, upside down", 5: "A book may have 20 of these"}
DOWN = {1: "Keen", 2: "3 down may carry you this way", 3: "Joints, 2 to a person"}
RING = ["?????", "?.?.?", "?????", "?.?.?", "?????"]


def pasted(clue="{n} {text} (5)", between="\n", heading="\n{}\n"):
    return "Tiny" + "".join(
        heading.format(name) + between.join(clue.format(n=n, text=t) for n, t in clues.items())
        for name, clues in (("Across", ACROSS), ("Down", DOWN))
    )


def texts(puzzle):
    return [{int(c.label): c.text.plain for c in each.clues} for each in puzzle.clue_lists]


def side_by_side(gap):
    left, right = ([f"{n} {t} (5)" for n, t in each.items()] for each in (ACROSS, DOWN))
    if gap == "\t":
        pairs = zip(["Across", *left], ["Down", *right], strict=True)
        return "Tiny\n" + "\n".join(map("\t".join, pairs))
    columns = (
        [name, *textwrap.wrap(one, 18), *textwrap.wrap(two, 18), *textwrap.wrap(three, 18)]
        for name, (one, two, three) in (("Across", left), ("Down", right))
    )
    return "Tiny\n" + "\n".join(f"{a:24}{b}" for a, b in zip_longest(*columns, fillvalue=""))


def test_every_part_of_a_paste():
    puzzle, notes = read(TANGLE)
    assert rows(puzzle) == ["SPARK", "H.L.N", "ABOVE", "R.N.E", "PAGES"]
    assert (puzzle.title, puzzle.author) == ("Tiny Tangle", "Gridpress")
    assert puzzle.preamble == "One answer runs over two lights."
    assert puzzle.clue((0, 0)).annotation == "Park, after S"
    assert puzzle.clue((0, 2)).text == "Leaves of a book"
    assert Entries(puzzle).answer((1, 0)) == "SHARP KNEES"
    assert list(notes) == ["worked-out"]
    assert "6 clues: it is 5x5, with rotational symmetry" in notes["worked-out"]


@pytest.mark.parametrize(
    "text",
    [
        pasted(),
        pasted("{n}. {text} (5)"),
        pasted("{n}) {text}(5)", "\n\n"),
        pasted("{n}\t{text} (5)"),
        pasted("  • {n}\xa0\xa0{text}\u2009( 5 )"),
        pasted("**{n}** {text} (5)", heading="\n## {}\n"),
        pasted("{n}\n{text}\n(5)"),
        pasted("{n}\n\n{text} (5)", "\n\n"),
        pasted(between=" "),
        pasted(between="", heading="\n{}: "),
        pasted(between=" ").replace("\nDown\n", " DOWN "),
        pasted(heading="\nClues {}:\n").replace("\n", "\r\n"),
        pasted("{n} {text} (5){n} across. {text}. 5 letters."),
        pasted().replace(" 20", "\n20").replace(" 2 to", "\n2 to").replace("e down", "e\ndown"),
        pasted().replace("fl", "\ufb02").replace("upside", "up\xad\nsi\xadde"),
        pasted().replace("\nDown\n", "\n\n").replace("Across\n", "Across\n\nDown\n\n"),
        pasted("\x1b[1m{n}\x1b[0m {text} (5)"),
        pasted("{n} - {text} (5)"),
        pasted().replace("Across\n", "across\n").replace("Down\n", "down\n"),
        # Numbers in a run before their clues, with the first one last, and a line late.
        pasted().replace("\n4 ", "\n").replace("\n5 ", "\n").replace("1 Small", "1\n4\n5\n\nSmall"),
        pasted().replace("1 Small flash", "Small\nflash").replace("these (5)", "these (5)\n1"),
        pasted().replace("4 Down under, ", "Down under,\n4\n"),
        side_by_side(" "),
        side_by_side("\t"),
    ],
)
def test_ways_of_setting_out_the_same_clues(text):
    puzzle, notes = read(text)
    assert (rows(puzzle), texts(puzzle), puzzle.title) == (RING, [ACROSS, DOWN], "Tiny")
    assert list(notes) == ["worked-out"]


def test_what_a_page_adds_is_left_out_and_named():
    text = pasted().replace("Across", "1\n2\n3\nAcross") + "\n© 2026 Gridpress"
    puzzle, _ = read(text.replace("\n5 A", "\n\n25 May, page 1\n7\n\f5 A"), format="pasted")
    assert (texts(puzzle), puzzle.preamble) == ([ACROSS, DOWN], "")
    assert puzzle.copyright == "© 2026 Gridpress"
    found = []
    gridpress.read(text.replace("\n5 A", "\nTurn over\n5 A").encode(), on_note=found.append)
    assert [[place.line for place in note.places] for note in found[:2]] == [[8], [2, 3, 4]]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("“Keen” isn’t <b>blunt</b> & so on", "“Keen” isn’t <b>blunt</b> & so on"),
        ("Film (1999)\nremade", "Film (1999) remade"),
        ("Top (10) hit", "Top (10) hit"),
        ("See 4 across\nand wince", "See 4 across and wince"),
        ("Razor-\nedged", "Razor-edged"),
    ],
)
def test_a_clue_keeps_its_text(written, meant):
    assert texts(read(pasted().replace("Keen", written))[0])[1] == DOWN | {1: meant}


@pytest.mark.parametrize("written", ["Very\n\nPage two\n\nkeen", "Keen (5) Harps, anagram"])
def test_a_clue_that_may_have_taken_in_other_text_is_named(written):
    assert "line 7" in read(pasted().replace("Keen", written))[1]["clues"]


@pytest.mark.parametrize(
    ("label", "pointer"),
    [
        ("4, 3", "3 See 4\n"),
        ("4,3 down", "3. See 4 Across.\n"),
        ("4/3d", ""),
        ("4 & 3 Down", "3 See 4 (5)\n"),
        ("4, 3", ""),
        ("4", "3 See 4\n"),
        ("4 and\t3", "3 See\t4\tacross\n"),
        ("4+3", "3 (See 4)\n"),
        ("4,\n3", "3 See 4\n"),
    ],
)
def test_ways_of_linking_clues(label, pointer):
    text = f"Across\n1 A (5)\n{label} Both (4,6)\n5 C (5)\nDown\n1 D (5)\n2 E (5)\n{pointer}"
    puzzle, _ = read(text)
    head = puzzle.clue((0, 1))
    assert (head.text, head.enumeration, head.continuations) == ("Both", "4,6", ((1, 2),))
    assert rows(puzzle) == RING


@pytest.mark.parametrize("written", ["4, Both of\n3d these (4,6)", "4, Both of\nthese (4,6)\n3"])
def test_a_label_that_wraps_in_its_own_column(written):
    puzzle, _ = read(f"Across\n1 A (5)\n{written}\n5 C (5)\nDown\n1 D (5)\n2 E (5)\n3 See 4")
    head = puzzle.clue((0, 1))
    assert (head.text, head.continuations) == ("Both of these", ((1, 2),))


def test_columns_whose_lines_are_not_level():
    page = """
        Across                    Down
        1        Small flash      1        Keen (5)
                                           Lengthwise (5)
                 of fire (5)      2
        4        Overhead (5)     3        Joints (5)
        5        Leaves (5)
    """
    puzzle, notes = read(textwrap.dedent(page))
    across = {1: "Small flash of fire", 4: "Overhead", 5: "Leaves"}
    assert texts(puzzle) == [across, {1: "Keen", 2: "Lengthwise", 3: "Joints"}]
    assert list(notes) == ["worked-out"]


def test_a_browser_s_margins_are_left_out():
    top, foot = "1/3/26, 9:05 AM    Puzzles\n", "\nhttps://example.com/tiny\n\n1/2\n\f"
    puzzle, notes = read(top + pasted().replace("\n3 Joints", foot + "3 Joints"))
    assert (puzzle.title, puzzle.preamble, texts(puzzle)) == ("Tiny", "", [ACROSS, DOWN])
    assert "stray-text" in notes


@pytest.mark.parametrize(
    ("front", "title", "author", "date"),
    [
        ("Tiny\nby Ada · 3 January 2026", "Tiny", "Ada", "2026-01-03"),
        ("Tiny\nSet by Ada, Bo\nSat 3 Jan 2026", "Tiny", "Ada, Bo", "2026-01-03"),
        ("No. 17,002 Set by ADA", "No. 17,002", "ADA", "None"),
        ("Cryptic 12 by Ada", "Cryptic 12", "Ada", "None"),
        ("Death by Chocolate", "Death by Chocolate", "", "None"),
    ],
)
def test_titles_bylines_and_dates(front, title, author, date):
    puzzle, _ = read(pasted().replace("Tiny", front))
    assert (puzzle.title, puzzle.author, str(puzzle.date)) == (title, author, date)


def test_what_starts_a_clue_is_kept():
    puzzle, _ = read(pasted().replace("4 Down", "*4 Down").replace("5 A", "5...a"))
    assert texts(puzzle)[0] == ACROSS | {4: f"*{ACROSS[4]}", 5: "...a book may have 20 of these"}


@pytest.mark.parametrize("slip", ["(S)", "(5", "5)"])
def test_a_mistyped_enumeration_does_not_join_two_clues(slip):
    puzzle, notes = read(pasted().replace("down (5)", f"down {slip}"))
    assert (rows(puzzle), texts(puzzle)[0][5]) == (RING, ACROSS[5])
    assert "4 Across" in notes["enumeration"]


def test_text_after_the_last_clue_may_have_an_enumeration_of_its_own():
    puzzle, notes = read(pasted() + "\nWhat is hidden in the grid? (6,6)")
    assert (rows(puzzle), texts(puzzle)) == (RING, [ACROSS, DOWN])
    assert "What is hidden" in notes["stray-text"]


@pytest.mark.parametrize("clue", ["{n} {answer} {text} (5) Why", "{n} {text} (5)\n{answer}\nWhy"])
def test_a_solving_blog(clue):
    words = iter(["SPARK", "ABOVE", "PAGES", "SHARP", "ALONG", "KNEES"])
    text = "".join(
        f"\n{name}\n"
        + "\n".join(clue.format(n=n, text=t, answer=next(words)) for n, t in x.items())
        for name, x in (("Across", ACROSS), ("Down", DOWN))
    )
    puzzle, _ = read(text)
    assert (rows(puzzle), texts(puzzle)) == (rows(read(TANGLE)[0]), [ACROSS, DOWN])
    assert puzzle.clue((0, 0)).annotation == "Why"


@pytest.mark.parametrize(
    ("caption", "across", "down"),
    [
        ("Yesterday's solution", "1 Spark, 4 Above, 5 Pages", "1 Sharp, 2 Along, 3 Knees"),
        ("Solution No 1,011", "1 Spark, 4 Above, 5 Pages", "1 Sharp, 2 Along, 3 Knees"),
        ("Solution", "1 Chair, 4 Tea, 6 Pages, 9 Elephant", "1 Cat, 2 Antelope, 3 Roses"),
        ("Solution", "1 Other, 4 Words, 5 Three", "1 Owlet, 2 Horse, 3 Roses"),
    ],
)
def test_another_puzzle_s_solution_is_left_out(caption, across, down):
    clues = pasted().replace("Tiny", "No 1,012")
    puzzle, notes = read(f"{clues}\n\n{caption}\nAcross: {across}\nDown: {down}")
    assert rows(puzzle) == RING
    assert "left out" in notes.get("written-answers", notes.get("stray-text"))


def test_a_solution_with_the_puzzle_s_own_number_is_kept():
    clues = pasted().replace("Tiny", "No 1,012").replace("Keen", "As\nthe previous solution\nis")
    assert rows(read(f"{clues}\n\nSolution No 1012\nAcross: 1 Spark")[0])[0] == "SPARK"


def test_a_clue_with_no_enumeration_takes_the_length_that_is_left():
    puzzle, notes = read(pasted().replace("way (5)", "way"))
    assert (rows(puzzle), texts(puzzle)) == (RING, [ACROSS, DOWN])
    assert "2 Down" in notes["enumeration"]


def test_the_clue_after_one_with_no_enumeration_may_share_its_number():
    across = "Across\n1 A\n3 B (3)\n5 C (7)\n6 D (3)\n7 E (3)\n"
    puzzle, _ = read(across + "Down\n1 F (5)\n2 G (5)\n3 H (5)\n4 I (5)", size=(7, 5))
    assert texts(puzzle)[0] == {1: "A", 3: "B", 5: "C", 6: "D", 7: "E"}
    assert rows(puzzle)[0] == "???.???"


@pytest.mark.parametrize(
    "text",
    [
        pasted().replace("fire (5)", "fire (5) SPARK").replace("Keen (5)", "Keen (5)\nSHARP"),
        pasted()
        .replace("fire (5)", "fire (5)\nAnswer: SPARK")
        .replace("n (5)\n2", "n (5) SHARP\n2"),
        pasted() + "\nSolution\nAcross: 1 Spark\nDown: 1 Sharp.",
        pasted() + "\nAcross\nDown\n1 SPARK\n1 SHARP",
    ],
)
def test_ways_of_giving_answers(text):
    puzzle, notes = read(text)
    assert rows(puzzle) == ["SPARK", "H.?.?", "A????", "R.?.?", "P????"]
    assert (texts(puzzle), list(notes)) == ([ACROSS, DOWN], ["worked-out"])


def test_answers_stand_in_for_enumerations():
    answers = "\nAcross\n1 SPARK, 4 ABOVE, 5 PAGES\nDown\n1 SHARP, 2 ALONG, 3 KNEES"
    puzzle, _ = read(pasted("{n} {text}") + answers)
    assert (rows(puzzle), texts(puzzle)) == (rows(read(TANGLE)[0]), [ACROSS, DOWN])


def test_answers_that_cannot_be_right_are_left_out():
    puzzle, notes = read(TANGLE.replace("ABOVE", "ABOVT"))
    assert rows(puzzle)[2] == "??O??"
    assert "4 Across and 1 Down" in notes["written-answers"]
    assert "line 17" in read(TANGLE.replace("PAGES", "PAGE"))[1]["written-answers"]


def test_headings_in_another_language():
    puzzle, _ = read(pasted().replace("Across", "ORIZZONTALI").replace("Down\n", "VERTICALI\n"))
    assert [each.title for each in puzzle.clue_lists] == ["Orizzontali", "Verticali"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Nothing here", "no numbered clues under the headings"),
        (pasted("{n} {text}"), "line 3: most clues have no enumeration"),
        (pasted().replace("5 A", "7 A"), "line 5: no clue has the number 5.* 7 Across"),
        (pasted() + "\n" + pasted(), "line 12: 1 Across is also at line 3"),
        (pasted().replace("Keen (5)", "Keen (300)"), "line 7: 1 Down has 300 letters"),
        (pasted().replace("down (5)", "down (55)"), "line 4: .* if 4 Across had 5 letters"),
        (pasted().replace("\n4 ", "\n").replace("\n5 ", "\n"), 'line 4: "Down under.* no number'),
        ("Across\n" + "1 Clue (5)\n" * 600 + "Down\n", "at most 500 clues"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text, format="pasted")


def test_other_text_in_a_folder_is_no_puzzle(cli):
    Path("in").mkdir()
    Path("in/README.txt").write_text("How we set out our clues.\n" * 40 + pasted())
    Path("in/walks.txt").write_text("Across\n1. The moor\n2. The ford\nDown\n1. The lane\n")
    Path("in/notes.md").write_text(pasted())
    Path("in/tiny.txt").write_text(pasted())
    assert cli("convert", "in", "-o", "out/", "--to", "json").exit_code == 0
    assert [path.name for path in Path("out").glob("[!.]*.json")] == ["tiny.json"]


def test_a_word_list_with_headings_is_still_a_word_list(cli):
    Path("words.txt").write_text("Across\n1. CAT - Mouser (3)\nDown\n1. COW - Milk giver (3)\n")
    assert cli("bank", "words.txt", "-o", "bank.json").exit_code == 0
    assert '["COW","Milk giver"]' in Path("bank.json").read_text("utf-8")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
@pytest.mark.parametrize("paper", ["A4", "A5"])
def test_text_copied_from_our_own_sheet(paper):
    original = gridpress.read(SAMPLES / "any-other-business.exolve")
    sheet = gridpress.to_bytes(original, "pdf", paper=paper, on_note=str)
    for flags in ([], ["-layout"]):
        command = ["pdftotext", *flags, "-", "-"]
        puzzle, _ = read(subprocess.run(command, input=sheet, capture_output=True).stdout)
        assert (blocks(puzzle), puzzle.title) == (blocks(original), original.title)
        assert [c.enumeration for _, c in puzzle.each_clue()] == [
            c.enumeration for _, c in original.each_clue()
        ]
