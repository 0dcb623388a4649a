import datetime

import pytest

import gridpress
from gridpress import PuzzleError
from gridpress.model.entries import Entries
from tests.support.puzzles import clues, labels, read, ring, rows, spec


def first_clue(line):
    return ring(clues=f"exolve-across:\n{line}").clue_lists[0].clues[0]


def test_metadata_and_running_text():
    puzzle = ring(
        (
            "exolve-id: ring-1\nexolve-title: C# <i>minor</i> # a comment\nexolve-setter: "
            "Ring\nexolve-copyright: 2026"
        ),
        (
            "exolve-credits: Editor: Desk\nexolve-credits: Date: 2026-03-04\nexolve-credits: "
            "Tested twice"
        ),
        "exolve-prelude: First\n  second\nexolve-explanations:\nBecause\nexolve-postscript:\nBye",
        "exolve-language: en Latin",
    )
    assert (puzzle.id, puzzle.title, puzzle.author, puzzle.editor) == (
        "ring-1",
        "C# <i>minor</i>",
        "Ring",
        "Desk",
    )
    assert (puzzle.date, puzzle.credits, puzzle.language) == (
        datetime.date(2026, 3, 4),
        ("Tested twice",),
        "en",
    )
    assert (puzzle.preamble, puzzle.explanation, puzzle.postscript) == (
        "First second",
        "Because",
        "Bye",
    )


def test_decorators():
    puzzle = ring(grid="c@|A!T\nO_ . O\nW+ ? N", clues="")
    assert rows(puzzle) == ["CAT", "O.O", "W?N"]
    assert (puzzle.grid[0][0].circle, puzzle.grid[0][0].bars, puzzle.grid[0][1].given) == (
        True,
        ("right",),
        True,
    )
    assert (puzzle.grid[1][0].bars, puzzle.grid[2][0].bars) == (("below",), ("right", "below"))


@pytest.mark.parametrize(
    ("sections", "grid", "expected"),
    [
        ("", "000\n0.0\n00A!", ["???", "?.?", "??A"]),
        ("exolve-option: allow-digits", "007\n0.0\n000", ["007", "0.0", "000"]),
        ("exolve-option: allow-chars:@.&", "A&@B\n&& . &.\nAAA", ["A@B", "&..", "AAA"]),
        ("exolve-option: rebus-cells", "CAT@A T\nO.O\nW I NN", ["[CAT]AT", "O.O", "WI[NN]"]),
        ("exolve-language: hi Devanagari", "से ह त\nव . त्प\nन ग र", ["[से]हत", "व.[त्प]", "नगर"]),
    ],
)
def test_letters(sections, grid, expected):
    assert rows(ring(sections, grid=grid)) == expected


@pytest.mark.parametrize(
    ("line", "text", "enumeration", "annotation"),
    [
        ("1 Has (13) two (3) Why", "Has (13) two", "3", "Why"),
        ("1. No more (1 2)", "No more", "1,2", ""),
        ("1 ... on (two words) Why", "... on", "two words", "Why"),
        ("1a Ends (3) [] [c]AT has (4) parts", "Ends", "3", "[c]AT has (4) parts"),
        ("1 None", "None", "", ""),
        ("1 None [] Why", "None", "", "Why"),
        ("1 None (?)* Why", "None", "", "Why"),
        ("1 <i>Slanted (3)</i> Why", "<i>Slanted</i>", "3", "Why"),
        ("1 Pet (3) _ _ _ [???] Why", "Pet", "3", "Why"),
        (
            "1 ~{Pet}~ ~{{red}act}~ (3)",
            '<span data-reveal="definition">Pet</span> <span data-reveal="red">act</span>',
            "3",
            "",
        ),
    ],
)
def test_where_a_clue_ends(line, text, enumeration, annotation):
    clue = first_clue(line)
    assert (clue.text, clue.enumeration, clue.annotation) == (text, enumeration, annotation)


def test_hints_answers_and_hidden_enumerations():
    clue = first_clue("1 Pet (3)* [A CAT] Why\nHint: One\nConcise: P\nhint: <b>Two</b>")
    assert (clue.enumeration_hidden, clue.answer, clue.hints) == (
        True,
        "A CAT",
        ("One", "<b>Two</b>"),
    )
    assert clue.extensions == {"exolve": {"concise": "P"}}


def test_answers_beside_clues_solve_an_unsolved_grid():
    assert rows(ring(grid="000\n0.0\n000", clues="exolve-across:\n1 Pet (3) [CAT]")) == [
        "CAT",
        "?.?",
        "???",
    ]


@pytest.mark.parametrize("head", ["1, 3, 2d", "1 & 3 and 2", "1/3a/2down"])
def test_links(head):
    puzzle = ring(clues=f"exolve-across:\n{head} Long (3,3,3)\n3 See 1\nexolve-down:\n1 Cow (3)")
    parts = [puzzle.clue_name(ref) for ref in clues(puzzle)["1 Across"].continuations]
    assert parts == ["3 Across", "2 Down"]
    assert clues(puzzle)["2 Down"].cells == ((0, 2), (1, 2), (2, 2))


def test_a_link_to_its_own_number_is_the_other_direction():
    puzzle = ring(clues="exolve-across:\n1, 1 Both (3,3)")
    assert Entries(puzzle).label((0, 0)) == "1, 1d"


def test_lists_keep_their_order_headings_and_filler():
    puzzle = ring(
        "exolve-relabel:\nacross-label: Orizzontali\nclear: Via",
        clues="exolve-nodir: Extra\n[P] Lost (4)\n"
        "exolve-across:\n<i>Beasts</i>\n1 Cat\n--- Rest\n3 Win",
    )
    assert [(each.title, each.direction) for each in puzzle.clue_lists] == [
        ("Extra", None),
        ("Orizzontali", "across"),
        ("Rest", "across"),
    ]
    assert clues(puzzle)["1 Orizzontali"].lead_in == "<i>Beasts</i>"
    assert clues(puzzle)["P Extra"].cells == ()
    assert puzzle.extensions["exolve"]["relabel"] == {"clear": "Via"}


def test_skipped_numbers_labels_and_deleted_clues():
    puzzle = ring(
        grid="C~A T\nO . O\nW I N",
        clues="exolve-across:\n#a3 [X] Cat (3)\n2 *\nexolve-down:\n1 Ton\n"
        "exolve-nodir:\n#a3 #r2c1 #c1r1 #b1 [Q] Bend (4)",
    )
    assert list(clues(puzzle)) == ["X Across", "1 Down", "Q Other"]
    assert clues(puzzle)["Q Other"].cells == ((0, 0), (1, 0), (2, 0), (2, 1))
    assert labels(puzzle) == ["Q - 1", "- - -", "2 - -"]


def test_a_jigsaw_keeps_its_places_secret():
    puzzle = ring(
        "exolve-option: hide-inferred-numbers", clues="exolve-nodir:\n[A] Bend (5) [1a 2d]"
    )
    clue = clues(puzzle)["A Other"]
    assert (clue.cells_hidden, len(clue.cells), labels(puzzle)[0]) == (True, 5, "- - -")


def test_a_reversal_moves_the_number():
    puzzle = ring("exolve-reversals: a1-c1", clues="exolve-across:\n3 Back (3)")
    assert clues(puzzle)["3 Across"].cells == ((2, 2), (2, 1), (2, 0))
    assert (labels(puzzle)[2], Entries(puzzle).label((0, 0))) == ("- - 3", "3b")


def test_three_dimensions():
    puzzle = ring(
        "exolve-3d: 2",
        width=2,
        grid="AB\nCD\n\nEF\nGH",
        clues="exolve-3d-across:\n1 CD\nexolve-3d-away:\n1 CA\nexolve-3d-down:\n1 CG",
    )
    entries = Entries(puzzle)
    assert [entries.answer(ref) for ref, _ in puzzle.each_clue()] == ["CD", "CA", "CG"]
    assert (puzzle.layers, labels(puzzle)[:2]) == (2, ["3 4", "1 2"])


def test_a_solved_diagramless_numbers_itself_in_secret():
    puzzle = ring(grid="C*A*T*\nO*.*O*\nW*I*N*")
    assert all(clue.cells_hidden and len(clue.cells) == 3 for clue in clues(puzzle).values())
    assert (puzzle.grid[0][2].label, labels(puzzle)[0], rows(puzzle)[1]) == ("2", "- - -", "O.O")


def test_an_unsolved_diagramless_has_no_places():
    puzzle = ring(grid="0|*0*|0*\n0*0*0*\n0*0*0*", clues="exolve-across:\n#a3 1 Cat (3)")
    assert (clues(puzzle)["1 Across"].cells, labels(puzzle)[0]) == ((), "1 - -")
    assert (puzzle.grid[0][0].hidden_bars, puzzle.grid[0][1].bars) == (("right",), ("right",))


def test_cell_lists():
    puzzle = ring(
        "exolve-colour: blue a3 3a\nexolve-nina: red 2d acrostic\nexolve-force-hyphen-right: a3",
        "exolve-alternatives: b3:O b1:O",
    )
    assert [cell.colour for cell in (puzzle.grid[0][0], puzzle.grid[2][1], puzzle.grid[0][1])] == [
        "#bfbfff",
        "#bfbfff",
        "",
    ]
    assert (len(puzzle.ninas[0].cells), puzzle.ninas[0].text_classes, puzzle.ninas[0].colour) == (
        3,
        ("acrostic",),
        "#ff0000",
    )
    assert puzzle.grid[0][0].word_breaks[0].hyphen
    assert [(each.cell, each.solution) for each in puzzle.alternatives[0]] == [
        ((0, 1), "O"),
        ((2, 1), "O"),
    ]


def test_questions():
    puzzle = ring(
        "exolve-question: Who? (1,1) [lowercase-ok] e e\nHint: Poet\nexolve-submit: "
        "https://example.org/?a grid who"
    )
    question = puzzle.questions[0]
    assert (
        question.text,
        question.enumeration,
        question.answer,
        question.keeps_case,
        question.hints,
    ) == ("Who?", "1,1", "e e", True, ("Poet",))
    assert puzzle.submission.keys == ("grid", "who")


def test_shaped_cells_are_in_no_run():
    puzzle = ring('exolve-shaped-cell: 5 20 <circle r="9">', grid="C[1]A T\nO . O\nW I N", clues="")
    assert labels(puzzle) == ["- 1 2", "3 - -", "4 - -"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (spec(grid="CAT\nO.\nWIN"), "line 6: this row has 2 cells, but exolve-width is 3"),
        (spec(grid="CAT\nO#O\nWIN"), r'line 6 \(row 2, column 2\): "#" is not a letter'),
        (spec().replace("height: 3", "height: 4"), "line 4: the grid has 3 rows"),
        (spec().replace("width: 3", "width: 999"), "limit is 200"),
        (spec().replace("exolve-width: 3", ""), "exolve-width is missing"),
        (spec()[:-30], "line 1: this puzzle has no exolve-end"),
        (spec(clues="exolve-across:\n1 A\n1 B"), "line 10: clue 1 is already"),
        (spec(clues="exolve-across:\n1, 9 A"), 'line 9: the linked clue "9"'),
        (spec(clues="exolve-nodir:\n#a3 #z9 [A] A"), "line 9: the cell #z9 is off the grid"),
        (spec(clues="exolve-across:\n1 A\nspilt over"), "line 10: .* has no clue number"),
        (spec(grid="C{1}AT\nO.O\nWIN"), "line 5 .* not defined"),
        (spec(clues="exolve-across:\n1 " + "x" * 100_001), "1 Across: longer than the limit"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("section", "code"),
    [
        ("exolve-flavour: mint", "unknown-section"),
        ("exolve-title: One\nand two", "stray-text"),
        ("exolve-option: sparkle", "exolve-setting"),
        ("exolve-colour: red z99", "unknown-cell"),
        ("exolve-title: Key of C#", "comment"),
        ('exolve-cell-decorator: <g onload="x()">', "script"),
        ("exolve-submit: javascript:x() k", "script"),
        ("exolve-maker: <script>x()</script>", "script"),
    ],
)
def test_nothing_goes_without_a_note(section, code):
    puzzle, notes = read(spec(section))
    assert list(notes) == [code]
    assert "x()" not in repr(puzzle)


def page(*scripts):
    body = "".join(f"<script>{script}</script>\n" for script in scripts)
    return f'<!DOCTYPE html>\n<title>T</title><script src="exolve-m.js?v1"></script>\n{body}'


def test_a_page_is_read_as_its_script_would_be():
    escaped = spec(r"exolve-title: \`a\` \\ \u00e9 <\/i>")
    puzzle, notes = read(page(f"const p = createExolve(`{escaped}`);"))
    assert (puzzle.title, notes) == ("`a` \\ é", {})


def test_a_page_with_two_puzzles_a_comment_and_a_script_of_its_own():
    one, two, old = (
        f"createExolve(`{spec(f'exolve-title: {name}')}`)" for name in ("One", "Two", "Old")
    )
    notes = []
    text = page(one, two, "function customizeExolve(p) {}") + f"<!-- {old} --><style>p {{}}</style>"
    puzzles = gridpress.read_all(text.encode(), on_note=notes.append)
    assert [each.title for each in puzzles] == ["One", "Two"]
    assert [str(note) for note in notes] == [
        "loss: the page's own scripts and styles were not carried over"
    ]


def test_an_error_in_a_page_gives_the_pages_line():
    broken = spec(grid="CAT\nO.\nWIN")
    with pytest.raises(PuzzleError, match="line 8: this row"):
        read(page(f"createExolve(`{broken}`)"))


def test_the_end_of_a_row_that_is_too_long_is_ignored_as_the_engine_ignores_it():
    puzzle, notes = read(spec(grid="CAT\nO.O@X%\nWIN"))
    assert (rows(puzzle), puzzle.cell((1, 2)).circle) == (["CAT", "O.O", "WIN"], True)
    assert notes["grid"].startswith("warning") and "line 6" in notes["grid"]


@pytest.mark.parametrize(
    ("lines", "is_noted"),
    [
        ("exolve-across:\n7 Lost (3)", True),
        ("exolve-across:\n#b3 [A] Starts within a light (2)", True),
        ("exolve-nodir:\n#a3 [A] Only its start (3)", True),
        ("exolve-across:\n[A] Jigsaw (3)", False),
        ("exolve-nodir:\n[A] Jigsaw (3)", False),
    ],
)
def test_a_clue_with_no_cells_is_noted_unless_it_is_a_jigsaws(lines, is_noted):
    puzzle, notes = read(spec(clues=lines))
    assert (puzzle.clue_lists[0].clues[0].cells, "unplaced" in notes) == ((), is_noted)


def test_a_note_says_which_of_a_files_puzzles_has_its_cell():
    notes = []
    gridpress.read_all((spec() + spec(grid="C{x}AT\nO.O\nWIN")).encode(), on_note=notes.append)
    assert [(place.cell, place.puzzle) for note in notes for place in note.places] == [((0, 0), 1)]
