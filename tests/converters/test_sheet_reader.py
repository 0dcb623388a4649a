import io

import openpyxl
import pytest

import gridpress
from gridpress import PuzzleError
from gridpress.model.entries import Entries
from tests.support.puzzles import SAMPLES, clues, labels, read, rows

RING = [
    ("1", "across", 1, 1, "CAT", "Mouser"),
    ("3", "across", 3, 1, "WIN", "Come first"),
    ("1", "down", 1, 1, "COW", "Milk giver"),
    ("2", "down", 1, 3, "TON", "Heavy weight"),
]
HEADER = "number,direction,row,col,answer,clue"


def sheet(header, pattern):
    def line(n, d, r, c, a, q):
        down = d == "down"
        ends = {"er": r + 2 * down, "ec": c + 2 * (not down)}
        return pattern.format(
            n=n, d=d, D=d[0].upper(), r=r, c=c, y=r - 1, x=c - 1, a=a, q=q, C="ABC"[c - 1], **ends
        )

    return "\n".join([header, *(line(*row) for row in RING)]) + "\n"


PLAIN = sheet(HEADER, "{n},{d},{r},{c},{a},{q}")


def csv(text, **options):
    return read(text, format="csv", **options)


@pytest.mark.parametrize(
    "text",
    [
        sheet("Clue (English);ANSWER;Dir.;X;Y", '"{q}";{a};{D};{x};{y}'),
        sheet("sep=|\nNr|Richtung|Zeile|Spalte|Lösung|Frage", "{n}.|{D}|{r}.0|{c}|{a}|{q}|"),
        sheet(
            "start_row\tstart_col\tend_row\tend_col\tword\tdefinition",
            "{r}\t{c}\t{er}\t{ec}\t{a}\t{q}\n\t\t\t\t\t",
        ),
        sheet("start,direction,answer,clue", "{C}{r}, {d} , {a} , {q}"),
        sheet("# made today\n#,soluzione,definizione", "{n}{D},{a},{q}"),
        sheet("", "{n},{d},{r},{c},{a},{q}"),
        sheet("", "{q};{a};{d};{x};{y}"),
        sheet("", "{n} {d}\t{a}\t{q}"),
        (
            "No,Answer,Clue\nAcross\n1,cat,Mouser\n3,win,Come first\n\nDOWN,,\n"
            "No,Answer,Clue\n2,ton,Heavy weight\n1,cow,Milk giver"
        ),
    ],
)
def test_every_shape_gives_the_same_puzzle(text):
    assert csv(text) == (csv(PLAIN)[0], {})


def test_the_plain_sheet():
    puzzle, _ = read(PLAIN)
    assert (rows(puzzle), labels(puzzle)) == (["CAT", "O.O", "WIN"], ["1 - 2", "- - -", "3 - -"])
    assert clues(puzzle)["2 Down"].text == "Heavy weight"


def test_title_rows():
    puzzle, _ = read(
        "Farm, yard,,\nAuthor:,Class 4\nDate: 4 March 2026\nUse a pencil\n,,\n" + PLAIN
    )
    assert (puzzle.title, puzzle.author, str(puzzle.date), puzzle.preamble) == (
        "Farm, yard",
        "Class 4",
        "2026-03-04",
        "Use a pencil",
    )


def test_an_ambiguous_date_is_not_guessed():
    puzzle, notes = read("Date: 03/04/2026\n" + PLAIN)
    assert puzzle.date is None
    assert "day or month first" in notes["date"]


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ('"A, ""b""\nc"', 'A, "b"\nc'),
        ('"Tom" or "Tib"', '"Tom" or "Tib"'),
        ("Pet, often", "Pet, often"),
        ("'=1+1", "=1+1"),
        ("'Tis <b>", "'Tis <b>"),
    ],
)
def test_clue_text_comes_through(field, text):
    assert clues(read(PLAIN.replace("Mouser", field))[0])["1 Across"].text.plain == text


def test_phrases_give_enumerations_and_brackets_a_rebus():
    puzzle, _ = read(PLAIN.replace("CAT", "c [art]-t"))
    assert rows(puzzle)[0] == "C[ART]T"
    assert [clue.enumeration for clue in clues(puzzle).values()] == ["1,1-1", "3", "3", "3"]


def test_answers_end_to_end_make_bars():
    puzzle, notes = read(f"{HEADER}\n1,a,1,1,AT,x\n2,a,1,3,ON,y")
    assert (puzzle.grid[0][1].bars, list(notes)) == (("right",), ["bars"])


def test_columns_can_be_named():
    text = sheet("Uno,Due,Tre,Quattro", "{n}{D},x,{a},{q}")
    with pytest.raises(PuzzleError, match="--columns"):
        csv(text)
    assert csv(text, columns=["number", "-", "answer", "clue"])[0] == csv(PLAIN)[0]


def test_an_unknown_column_is_a_loss():
    assert '"level"' in read(sheet(f"{HEADER},level", "{n},{d},{r},{c},{a},{q},easy"))[1]["column"]


def test_a_workbook():
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [("Farm",), (), HEADER.split(","), *RING]:
        workbook.active.append(row)
    workbook.save(saved)
    assert read(saved.getvalue()) == read("Farm\n" + PLAIN)
    workbook.active["XFD1000000"] = "far"
    workbook.save(saved := io.BytesIO())
    with pytest.raises(PuzzleError, match="far too large"):
        read(saved.getvalue())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            PLAIN.replace("TON", "BUN"),
            r'row 1, column 3: "BUN" \(line 5\) has "B" where "CAT" \(line 2\) has "T"',
        ),
        (PLAIN.replace("down,1,3", "sideways,1,3"), 'line 5: "sideways" is not a direction'),
        (PLAIN.replace("down,1,3", "down,one,3"), 'line 5: the row "one" is not a whole number'),
        (PLAIN.replace("down,1,3", "down,,"), "line 5: this row has no position"),
        (PLAIN.replace("down,1,3", "down,1,300"), "line 5: .* limit is 200"),
        (PLAIN[:-16], "line 5: .* cut short"),
        (PLAIN.replace("Heavy weight\n", '"Heavy, we'), "line 5: .* cut short"),
        (HEADER, "no clues"),
        ("word,clue\ncat,Mouser", "clue bank"),
        (
            "number,answer,clue\n1A,CAT,x\n1D,DOG,y",
            "line 3: 1 across and 1 down start with different letters",
        ),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(PuzzleError, match=message):
        csv(text)


@pytest.mark.parametrize(
    "name",
    ["pushing-ahead.puz", "any-other-business.exolve", "pausa-caffe.exolve", "the-water-cycle.csv"],
)
def test_a_grid_is_worked_out_from_numbers_and_answers(name):
    original = gridpress.read(SAMPLES / name)
    lines = [
        f"{clue.label},{each.direction},"
        f"{''.join(original.cell(at).solution for at in clue.cells)},x"
        for each in original.clue_lists
        for clue in each.clues
    ]
    puzzle, notes = read("\n".join(["number,direction,answer,clue", *lines]))
    assert (rows(puzzle), labels(puzzle), notes) == (rows(original), labels(original), {})


def test_rival_grids_are_mentioned():
    puzzle, notes = read("number,answer,clue\n1A,BANANA,x\n2D,AXE,y")
    assert "3 grids fit" in notes["ambiguous-grid"]
    assert Entries(puzzle).answer((1, 0)) == "AXE"


def test_answers_that_cannot_cross_are_laid_out_with_a_warning():
    assert "disconnected" in read("number,answer,clue\n1A,CAT,x\n2D,DOG,y")[1]
