"""xd's version 4 draft, its older conventions, and what Puzzmo's parser needs of our files."""

import pytest
from msgspec.structs import replace

from gridpress import RichText
from gridpress.model.entries import Entries
from gridpress.model.puzzle import Alternative
from tests.support.puzzles import CLUES, PIXEL, clues, ipuz_text, read, ring, rows, write


def xd(grid, lines, header="", more=""):
    text = (
        f"## Metadata\n\nTitle: T\n{header}\n\n## Grid\n\n{grid}\n\n## Clues\n\n{lines}\n\n{more}"
    )
    return read(text, format="xd")


def first_clue(puzzle):
    return puzzle.clue_lists[0].clues[0]


@pytest.mark.parametrize(
    ("grid", "header", "answers"),
    [
        ("H1T", "Rebus: 1=A 1=U", "HAT ~ HUT"),
        ("H1T", "Rebus: 1=A\nRebus: 1=U", "HAT (3 letters) ~ HUT too"),
        ("H1T", "Rebus: 1=A/U", "HA/UT"),
        ("H1T", "Rebus: 1=A|U", "HAT / HUT"),
        ("H*T", "", "HAT\nA1 ^alt: HUT"),
    ],
)
def test_a_cell_with_two_right_letters(grid, header, answers):
    puzzle, notes = xd(grid, f"A1. Cover ~ {answers}", header)
    assert (rows(puzzle), puzzle.alternatives) == (["HAT"], ((Alternative((0, 1), "U"),),))
    clue = first_clue(puzzle)
    assert (clue.text, clue.answer, clue.extensions, notes) == ("Cover", "", {}, {})


def test_a_fraction_stays_whole_and_a_longer_choice_is_pointed_out():
    puzzle, notes = xd("1X", "A1. Half ~ 1/2X", "Rebus: 1=1/2")
    assert (rows(puzzle), notes) == (["[1/2]X"], {})
    assert read(write(puzzle, "xd")[0]) == (puzzle, {})
    puzzle, notes = xd("1X", "A1. Band ~ AC/DCX", "Rebus: 1=AC/DC")
    assert (rows(puzzle), list(notes)) == (["[AC]X"], ["rebus"])


def test_a_choice_of_digits_is_not_written_as_a_fraction():
    puzzle, _ = xd("$X", "A1. Either ~ 1X ~ 2X", "Rebus: $=1 $=2")
    assert read(write(puzzle, "xd")[0])[0].alternatives == ((Alternative((0, 0), "2"),),)


@pytest.mark.parametrize(
    ("grid", "header", "answer", "wanted"),
    [
        ("D?G.", "", "D?G", "D?G."),
        ("D?G", "Rebus: ?=RA", "DRAG", "D[RA]G"),
        ("#DOG.", "", "DOG", ".DOG."),
        ("#DOG.", "", "DOG.", ".DOG?"),
    ],
)
def test_unknown_letters_and_blocks(grid, header, answer, wanted):
    puzzle, notes = xd(grid, f"A1. Clue ~ {answer}", header)
    assert (rows(puzzle), first_clue(puzzle).answer, notes) == ([wanted], "", {})


@pytest.mark.parametrize(
    ("body", "markup"),
    [
        (r"a {\~\} b", "a ~ b"),
        ("a ~ b", "a ~ b"),
        (r"{\{/x/}\} {\{}\}", "{/x/} {}"),
        (r"Up{\\}down \o", r"Up<br>down \o"),
        ("{/{*Emma*}/} {?odd?} {x}", "<i><b>Emma</b></i> {?odd?} {x}"),
        (
            "{@{*a|b*} | rel: me; href: https://example.org/?a=1&b=2@}",
            '<a href="https://example.org/?a=1&amp;b=2"><b>a|b</b></a>',
        ),
        ("{@a|https://example.org/@}", '<a href="https://example.org/">a</a>'),
        (f"{{!Dot | src: '{PIXEL}'; width: 9!}}", f'<img src="{PIXEL}" alt="Dot" width="9">'),
        (f"{{![{PIXEL}|Dot]!}}", f'<img src="{PIXEL}" alt="Dot">'),
        ("{#Red | light: #c00; dark: #f66#}", '<span style="color:#c00">Red</span>'),
    ],
)
def test_markup(body, markup):
    puzzle, notes = xd("DOG", f"A1. {body} ~ DOG")
    assert (first_clue(puzzle).text, notes) == (markup, {})


def test_a_bare_backslash_is_a_line_break_unless_the_file_shows_version_4():
    puzzle, notes = read("Title: T\n\n\nDOG\n\n\nA1. Up\\down ~ DOG")
    assert (first_clue(puzzle).text, notes) == ("Up<br>down", {})
    puzzle, notes = xd("DOG", "A1. Up\\down ~ DOG")
    assert (first_clue(puzzle).text, list(notes)) == ("Up<br>down", ["characters"])


def test_a_header_has_markup_and_text_that_looks_like_it_comes_back():
    assert xd("DOG", "A1. Pet ~ DOG", "Author: {/Tern/}")[0].author == "<i>Tern</i>"
    puzzle = replace(ring(), title=RichText.from_plain(r"{/x/} {\y\} \ z"))
    assert read(write(puzzle, "xd-classic")[0])[0].title == puzzle.title


def test_a_design_with_no_style_tag():
    design = f"""## Design
a, A {{
  background: circle;
}}
A {{ bar-left: true; background-image: url('{PIXEL}') }}
B {{ background-image: url('https://example.org/a;b}}.png'); background: shaded }}

a.AB"""
    puzzle, notes = xd("DOGO", "A1. Act ~ DO\nA2. Leave ~ GO", more=design)
    assert [(cell.circle, cell.bars, cell.image, cell.colour) for cell in puzzle.grid[0]] == [
        (True, (), "", ""),
        (False, ("right",), "", ""),
        (True, (), PIXEL, ""),
        (False, (), "", "#dcdcdc"),
    ]
    assert list(notes) == ["linked-image"]


def test_a_given_letter_in_an_unsolved_grid_and_one_that_is_wrong():
    puzzle, notes = xd("??G", "A1. Pet ~ ??G", more="## Start\n\nD.X")
    assert (rows(puzzle), [cell.given for cell in puzzle.grid[0]]) == (
        ["D?G"],
        [True, False, False],
    )
    assert "row 1, column 3" in notes["given-letters"]


@pytest.mark.parametrize(
    ("first", "entries"),
    [
        ("1. Both ~ CATCOW", ["CATCOW", "WIN", "TON"]),
        ("1. Both ~ COWCAT", ["WIN", "COWCAT", "TON"]),
        ("1. Milk giver ~ COW\n1. Mouser ~ CAT", ["CAT", "WIN", "COW", "TON"]),
    ],
)
def test_a_uniclue_is_for_the_lights_that_have_its_number(first, entries):
    puzzle, notes = xd("CAT\nO.O\nWIN", f"{first}\n2. Weight ~ TON\n3. Come first ~ WIN")
    index = Entries(puzzle)
    assert ([index.letters(ref) for ref in index.heads()], notes) == (entries, {})


@pytest.mark.parametrize("line", ["A7. Lost ~ CAT", "7. Lost ~ CAT", "X1. Lost ~ CAT"])
def test_a_clue_with_no_place_is_pointed_out(line):
    assert "line 13" in xd("DOG", f"A1. Pet ~ DOG\n{line}")[1]["unplaced"]


def test_an_answer_that_the_grid_contradicts_is_pointed_out():
    puzzle, notes = xd("DOG", "A1. Pet ~ CAT")
    assert (rows(puzzle), first_clue(puzzle).answer, list(notes)) == (["DOG"], "CAT", ["misspelt"])


def test_bars_are_announced_and_circles_are_in_the_design():
    puzzle = ring(
        grid="C@|AT\nO.O\nWIN",
        clues="exolve-across:\n2 By\n4 Come first\nexolve-down:\n1 Milk giver\n3 Weight",
    )
    data, notes = write(puzzle, "xd")
    assert b"Form: barred" in data and b"background: circle" in data and b"\nCAT\n" in data
    back, _ = read(data)
    assert (back.grid, back.extensions, notes) == (puzzle.grid, {}, {})
    assert b"Form" not in write(ring(), "xd")[0]


@pytest.mark.parametrize("target", ["xd", "xd-classic"])
def test_an_unknown_letter_is_a_question_mark(target):
    data, notes = write(ring(grid="C?T\nO.O\nWIN"), target)
    assert (b"\nC?T\n" in data, b"~ C?T\n" in data, notes) == (True, True, {})
    assert rows(read(data)[0]) == ["C?T", "O.O", "WIN"]


@pytest.mark.parametrize("target", ["xd", "xd-classic"])
def test_a_line_break_comes_back_in_silence(target):
    puzzle = ring(clues=CLUES.replace("Mouser", "Up<br>down"))
    back, notes = read(write(puzzle, target)[0])
    assert (clues(back)["1 Across"].text, notes) == ("Up<br>down", {})


@pytest.mark.parametrize(
    ("target", "puzzle", "words"),
    [
        ("xd-classic", ring(grid="C@AT\nO.O\nWIN"), "circles"),
        ("xd-classic", ring(grid="CAT", clues="exolve-across:\n1 Mouser"), "across and down"),
        ("xd", ring(grid="0|00\n0.0\n000", clues=""), "may misplace"),
        ("xd", ring("exolve-option: rebus-cells", grid="CH|A T\nO . O\nW I N", clues=""), "rebus"),
        ("xd", read(ipuz_text(puzzle=[[1, 0, 2], [0, None, 0], [3, 0, 0]]))[0], "voids"),
    ],
)
def test_what_puzzmos_parser_cannot_show_is_reported(target, puzzle, words):
    assert words in write(puzzle, target)[1]["other-readers"]
