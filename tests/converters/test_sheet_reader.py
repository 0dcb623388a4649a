import io

import openpyxl
import pytest

import gridpress
from gridpress import PuzzleError
from gridpress.model.entries import Entries
from tests.support.puzzles import SAMPLES, clues, labels, read, rows, write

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
        sheet("clue, answer, number, direction", "{q}, {a}, {n}, {d}"),
        sheet("answer,clue,direction,row,col", "{a},{q}, {d}, {r}, {c}"),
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
        ("no,word,clue\n1,cat,Mouser", "clue bank: .* no directions"),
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


def test_a_clue_in_the_first_column_may_start_with_a_hash():
    text = sheet("clue,answer,number,direction", "{q},{a},{n},{d}") + "# checked, twice\n"
    puzzle, notes = read(text.replace("Mouser", "# of lives: nine"))
    assert (clues(puzzle)["1 Across"].text, notes) == ("# of lives: nine", {})


def test_a_row_that_is_commented_out_is_named():
    assert "line 6" in read(PLAIN + "#4,across,5,1,EMU,Bird")[1]["dropped-row"]


@pytest.mark.parametrize(
    ("saved", "enumeration"),
    [("-3", "3"), ("2.1", "2,1"), ("-2.1", "2,1"), ("02-Jan", ""), ("46023", ""), ("-21", "")],
)
def test_an_enumeration_that_a_spreadsheet_changed(saved, enumeration):
    text = sheet(f"{HEADER},enum", "{n},{d},{r},{c},{a},{q},").replace("Mouser,", f"x,{saved}")
    puzzle, notes = read(text)
    assert clues(puzzle)["1 Across"].enumeration == enumeration
    assert f'"{saved}"' in notes["spreadsheet"]


def test_answers_and_clues_that_a_spreadsheet_changed():
    for saved in ("01-Mar", "1.00E+05", "2026-03-01", "#NAME?"):
        assert "line 2" in read(PLAIN.replace("Mouser", saved))[1]["spreadsheet"]
        with pytest.raises(PuzzleError, match=r"line 2: the answer .* spreadsheet"):
            read(PLAIN.replace("CAT", saved))
    assert '"70"' in read(f"{HEADER},length\n1,a,1,1,70,Bus route,3")[1]["spreadsheet"]
    assert rows(read(f"{HEADER}\n1,a,1,1,TRUE,So")[0]) == ["TRUE"]


@pytest.mark.parametrize("ending", ["Tom, say,", "Tom, say"])
def test_a_comma_does_not_push_a_clue_into_the_next_column(ending):
    text = sheet(f"{HEADER},notes", "{n},{d},{r},{c},{a},{q},").replace("Mouser,", ending)
    puzzle, notes = read(text)
    clue = clues(puzzle)["1 Across"]
    assert (clue.text, clue.annotation, list(notes)) == ("Tom, say", "", ["separator"])


def test_a_stray_quote_swallows_no_rows():
    puzzle, notes = read(PLAIN.replace("Mouser", '"Tom').replace("Milk giver", 'About 60"'))
    assert len(clues(puzzle)) == 4 and "line 2" in notes["quote"]


@pytest.mark.parametrize(
    "text",
    [
        sheet("row,col,end_row,end_col,clue", "{r},{c},{er},{ec},{q}"),
        sheet("number,direction,row,col,length,clue", "{n},{d},{r},{c},3,{q}"),
    ],
)
def test_a_sheet_with_no_answers(text):
    puzzle, _ = read(text)
    assert not any(cell.solution for row in puzzle.grid for cell in row)
    assert labels(puzzle) == labels(csv(PLAIN)[0]) and not puzzle.grid[1][1].is_light
    assert clues(puzzle)["2 Down"].cells == ((0, 2), (1, 2), (2, 2))


def test_a_puzzle_column_parts_several_puzzles():
    text = f"Farm\npuzzle,{HEADER}\nHens,1,a,1,1,EGG,x\n,1,d,1,1,EAT,y\nPigs,1,a,1,1,STY,z"
    found = gridpress.read_all(text.encode())
    assert [(each.title, rows(each)[0]) for each in found] == [
        ("Farm: Hens", "EGG"),
        ("Farm: Pigs", "STY"),
    ]


def test_a_second_header_may_have_another_order():
    text = "Across\nNo,Answer,Clue\n1,cat,Mouser\n3,win,Come first\nDown\nNo,Clue,Answer\n"
    assert csv(text + "1,Milk giver,cow\n2,Heavy weight,ton") == csv(PLAIN)


def test_rival_grids_are_mentioned():
    puzzle, notes = read("number,answer,clue\n1A,BANANA,x\n2D,AXE,y")
    assert "3 grids fit" in notes["ambiguous-grid"]
    assert Entries(puzzle).answer((1, 0)) == "AXE"


def test_answers_that_cannot_cross_are_laid_out_with_a_warning():
    assert "disconnected" in read("number,answer,clue\n1A,CAT,x\n2D,DOG,y")[1]


@pytest.mark.parametrize(
    "sheet",
    [
        "number,direction,row,column,answer,clue\n1,across,1,1,CAT,Pet\n1,down,1,1,CLUE,Answer",
        "number,answer,clue\n1D,CLUE,Answer\n1 Across,CAT,Pet",
    ],
)
def test_an_entry_whose_words_name_columns_is_no_header(sheet):
    puzzle, _ = read(sheet)
    assert clues(read(write(puzzle, "csv")[0])[0])["1 Down"].text == "Answer"


def test_a_long_narrow_workbook_is_not_too_large():
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [HEADER.split(","), *RING]:
        workbook.active.append(row)
    workbook.active["A80000"] = "# the end"
    workbook.save(saved)
    assert read(saved.getvalue()) == read(PLAIN)


def test_named_columns_make_a_sheet_of_a_txt_file_in_capitals(tmp_path):
    path = tmp_path / "RING.TXT"
    path.write_text(PLAIN.partition("\n")[2], encoding="utf-8")
    assert rows(gridpress.read(path, columns=HEADER.split(","))) == ["CAT", "O.O", "WIN"]
