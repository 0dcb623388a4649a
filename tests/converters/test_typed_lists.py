"""Word lists as people type and save them."""

import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError
from gridpress.model.bank import Use
from tests.support.lists import in_word, listed, read, saved

TITLE = "Down by the sea"
SHORE = {
    "crab": "It walks sideways, and nips",
    "rock pool": "Left by the tide: look inside",
    "St. Ives": "A town - in Cornwall",
    "sun-hat": "Shade for your head (or face)",
    "mermaid's purse": 'A shark\'s "egg case"',
    "café": "Tea; cake; ice cream",
    "pier": "Walk on water = stand on this",
}
MARKS = ["{n}. ", "{n}.", "{n}) ", "({n}) ", "{n}.\t", "{letter}) ", "• ", "•\t", "- ", "* "]
MARKS_OF_A_WHOLE_LIST = ["", "{n} ", "{n} - ", "{n}\t", "{letter}. "]
SEPARATORS = [" - ", "- ", " – ", "—", " -- ", ": ", ":", " : ", " = ", "=", " -> ", " → "]
SEPARATORS += ["\t", "\t\t", "    ", " | ", " ..... ", "\t- "]


def in_excel(rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    return saved(workbook)


def as_csv(rows, separator):
    width = max(map(len, rows))
    padded = ([*row, *[""] * (width - len(row))] for row in rows)
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(padded)
    return text.getvalue()


@st.composite
def typed_lines(draw):
    whole = draw(st.sampled_from([None, *MARKS_OF_A_WHOLE_LIST]))
    lines = []
    for n, (answer, clue) in enumerate(draw(st.permutations(list(SHORE.items()))), 1):
        mark = draw(st.sampled_from(MARKS)) if whole is None else whole
        forms = [f"{separator}{clue}" for separator in SEPARATORS]
        if not re.search("[-:=(]", clue):
            forms += [f", {clue}", f"; {clue}", f"  {clue}", f" ({clue})", f" (n.) {clue}"]
        grammar = draw(st.sampled_from(["", " (n.)", " (noun)"]))
        start = mark.format(n=n, letter=chr(ord("a") + n - 1))
        lines.append(f"{start}{answer}{grammar}{draw(st.sampled_from(forms))}")
        lines += draw(st.sampled_from([[], [], [], [""], ["# checked"], ["Harder words:"]]))
    front = draw(st.sampled_from([[], [""], ["Name: _____"], ["Name ____  Date ____", "-----"]]))
    return [draw(st.sampled_from([TITLE, f"Title: {TITLE}"])), *front, *lines]


@st.composite
def table_rows(draw):
    header = draw(st.sampled_from([None, ("Word", "Clue"), ("Mot", "Définition")]))
    rows = [list(row) for row in (header, *draw(st.permutations(list(SHORE.items())))) if row]
    if header and draw(st.booleans()):
        rows = [row[::-1] for row in rows]
    margin = draw(st.sampled_from(["none", "empty", "numbers"]))
    if margin != "none":
        numbers = [*["No."] * (len(rows) - len(SHORE)), *map(str, range(1, len(SHORE) + 1))]
        firsts = numbers if margin == "numbers" else [""] * len(rows)
        rows = [[first, *row] for first, row in zip(firsts, rows, strict=True)]
    return [[TITLE], *draw(st.sampled_from([[], [[""]], [["Name:", "______"]]])), *rows]


@st.composite
def files(draw):
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
    program = draw(st.sampled_from(["Notepad", "Notepad", "CSV", "CSV", "Excel", "Word"]))
    if program == "Notepad":
        return draw(st.sampled_from(["\n", "\r\n"])).join(draw(typed_lines())).encode(encoding)
    is_typed = draw(st.booleans())
    rows = [[line] for line in draw(typed_lines())] if is_typed else draw(table_rows())
    if program == "Word":
        return in_word(lines=[row[0] for row in rows]) if is_typed else in_word(rows=rows)
    if program == "Excel":
        return in_excel(rows)
    return as_csv(rows, draw(st.sampled_from(",;\t|"))).encode(encoding)


@settings(max_examples=4 * settings().max_examples)
@given(files(), st.sampled_from(Use))
def test_one_list_typed_in_any_way_gives_the_same_bank(data, use):
    bank, notes = read(data, use)
    assert bank.title == TITLE
    assert set(listed(bank).split("~")) == {f"{a.upper()}={clue}" for a, clue in SHORE.items()}
    assert all(note.code in ("title", "heading") or "at a comma" in note.message for note in notes)


@pytest.mark.parametrize(
    ("text", "title", "words"),
    [
        ("Big cats~lion - león~tiger - tigre", "Big cats", "LION=león~TIGER=tigre"),
        ("Unit 2: Trees~Oak - Tall~Yew - Old", "Unit 2: Trees", "OAK=Tall~YEW=Old"),
        ("Nature: Trees~~oak: tall~yew: old", "Nature: Trees", "OAK=tall~YEW=old"),
        ("Trees~~Oak~Yew~Elm", "Trees", "OAK~YEW~ELM"),
        ("Class: 3C~Date: 5 May~oak - tall~yew - old", "", "OAK=tall~YEW=old"),
        ("name: a label~date: a fruit", "", "NAME=a label~DATE=a fruit"),
        ("1. oak ______~2. yew ______", "", "OAK~YEW"),
        ("1. oak    3. elm~2. yew    4. ash", "", "OAK~ELM~YEW~ASH"),
        ("1. oak 2. yew 3. elm", "", "OAK~YEW~ELM"),
        ("oak - tall\tyew - old~elm - rare\tash - pale", "", "OAK=tall~YEW=old~ELM=rare~ASH=pale"),
        ("Week 1: oak, yew, elm~Week 2: ash, fir, box", "Week 1", "OAK~YEW~ELM~ASH~FIR~BOX"),
        ("oak (n.)~grow (verb)~tall, adj.", "", "OAK~GROW~TALL"),
        ("oak n. a tree~grow v. get big", "", "OAK=a tree~GROW=get big"),
        ("oak,noun,A tree~grow,verb,Get big", "", "OAK=A tree~GROW=Get big"),
        (
            "101 Ways - a book~E. coli - a germ~oak - tall",
            "",
            "101 WAYS=a book~E. COLI=a germ~OAK=tall",
        ),
        ("dozen - 12~score = 20", "", "DOZEN=12~SCORE=20"),
        ("right,true~wrong,false", "", "RIGHT=true~WRONG=false"),
        ("橡树：很高，很老~松树（常绿）", "", "橡树=很高，很老~松树=常绿"),
        ("| Word | Clue |~|---|---|~| oak | tall |", "", "OAK=tall"),
        ("Word,Clue,Word,Clue~oak,tall,yew,old~elm,rare,,", "", "OAK=tall~YEW=old~ELM=rare"),
        ("clue,word~#1 tree,oak~# seen, by me", "", "OAK=#1 tree"),
        ("oak,tall~term,meaning~yew,old", "", "OAK=tall~TERM=meaning~YEW=old"),
        ("No,Clue,Word~1,Tall, oak~2,Old, grim,yew", "", "OAK=Tall~YEW=Old, grim"),
        ("oak~\x1b[32myew\x1b[0m", "", "OAK~YEW"),
        (
            "oak, Tall~yew, Old: very~elm, Rare - now~ash, Pale",
            "",
            "OAK=Tall~YEW=Old: very~ELM=Rare - now~ASH=Pale",
        ),
        ("oak (n.) tall~yew (n.) old: very~elm (n.) rare", "", "OAK=tall~YEW=old: very~ELM=rare"),
        ("oak  tall~yew  old - very~elm  rare", "", "OAK=tall~YEW=old - very~ELM=rare"),
        ("Word,Clue~oak,Tall~~Clue,Word~Old,yew", "", "OAK=Tall~YEW=Old"),
        ("Word,Clue~oak,Tall~Definition,Term~Old,yew", "", "OAK=Tall~YEW=Old"),
        ("oak - tall~Learn these, please.~yew - old", "", "OAK=tall~YEW=old"),
        ("German,French~Eiche,chêne", "", "EICHE=chêne"),
        ("It has acorns,OAK~It has berries,YEW", "", "OAK=It has acorns~YEW=It has berries"),
    ],
)
def test_read_with_no_doubt(text, title, words):
    bank, notes = read(text)
    assert (bank.title, listed(bank)) == (title, words)
    assert {note.code for note in notes} <= {"title", "heading"}


@pytest.mark.parametrize(
    ("text", "words", "remark", "line"),
    [
        (
            "oak a very tall tree~yew a very old tree",
            "OAK=a very tall tree~YEW=a very old tree",
            "no separator",
            1,
        ),
        ("oak-very tall~yew-very old", "OAK=very tall~YEW=very old", "first hyphen", 1),
        (
            "oak~It has the acorns~yew~It has red berries",
            "OAK=It has the acorns~YEW=It has red berries",
            "line above",
            2,
        ),
        (
            "pine cone,Seed~oak apple,Gall",
            "PINE CONE=Seed~OAK APPLE=Gall",
            "--columns clue,answer",
            1,
        ),
        (
            "It has acorns,oak~It has berries,yew",
            "OAK=It has acorns~YEW=It has berries",
            "--columns answer,clue",
            1,
        ),
        ("Tree,Look~oak,tall~yew,old", "TREE=Look~OAK=tall~YEW=old", "a header", 1),
        (
            "oak - a tall tree~go, went - to move",
            "OAK=a tall tree~GO, WENT=to move",
            "one answer",
            2,
        ),
        ("oak (English) - tall~yew - old", "OAK=tall~YEW=old", "brackets", 1),
        ("pêche,peach~péché,sin", "PÊCHE=peach=sin", '"pêche" and "péché" became one', 2),
        ("we'll~well", "WE'LL", "became one", 2),
        ("oak~yew~Oak", "OAK~YEW", "repeats", 3),
        ("ash - tree~ash - dust", "ASH=tree=dust", "another clue", 2),
        ("oak - tall~yew~elm - rare", "OAK=tall~ELM=rare", '"yew" was left out', 2),
        ("word,clue~01-Mar,Spring~oak,tall", "OAK=tall", "spreadsheet", 2),
        ("word,clue~half,02-Jan", "HALF=02-Jan", "spreadsheet", 2),
        ('oak,"tall~yew,old~inch,1"', 'OAK="tall~YEW=old~INCH=1"', "not closed", 1),
        ('oak,"tall,~old, too"~yew,old', "OAK=tall, old, too~YEW=old", "join several lines", 1),
        ("word,clue,level~oak,tall,1,old", "OAK=tall", "more fields", 2),
        ("word,clue,~oak,tall,old", "OAK=tall", "no name", 2),
        ("oak\ttall~yew\told~Well done, all", "OAK=tall~YEW=old~WELL DONE=all", "at a comma", 3),
        (
            "oak,Tall~yew,Lives 1,000 years~elm,Rare",
            "OAK=Tall~YEW=Lives 1=000 years~ELM=Rare",
            "quotes",
            2,
        ),
        ("oak - tall~yew - old~https://example.org/trees", "OAK=tall~YEW=old", "left out", 3),
        (
            "oak - tall~yew - old~elm (n.) rare: now",
            "OAK=tall~YEW=old~ELM RARE=now",
            "one answer",
            3,
        ),
        ("oak~yew~Trees: A Guide", "OAK~YEW~TREES=A Guide", "unlike most", 3),
    ],
)
def test_a_doubt_is_named(text, words, remark, line):
    bank, notes = read(text)
    assert listed(bank) == words
    assert remark in notes[0].message and notes[0].places[0].line == line


def test_columns_settle_the_order_of_typed_lines():
    bank, notes = read("Trees~tall - oak~old - yew", columns=("clue", "answer"))
    assert (listed(bank), len(notes)) == ("OAK=tall~YEW=old", 1)
    assert listed(read("x;tall;oak", columns=("-", "clue", "answer"))[0]) == "OAK=tall"
    assert listed(read("word,clue,score~oak,tall", columns=("answer", "clue"))[0]) == "OAK=tall"
    with pytest.raises(PuzzleError, match="answer column"):
        read("1,3,tall", columns=("number", "length", "clue"))


@pytest.mark.parametrize("text", ["OAK 70~YEW 20~ELM", "oak;70~yew;20~elm", "oak\t70~yew\t20~elm"])
def test_a_word_with_no_score_counts_as_fifty(text):
    assert read(text)[0].scores == {"OAK": 70, "YEW": 20, "ELM": 50}


def test_many_rows_with_one_fault_share_a_note():
    _, notes = read("oak~" + "~".join(f"x+{n}" for n in range(300)))
    assert len(notes) == 11 and sum(len(note.places) for note in notes) == 300


@pytest.mark.parametrize("data", [b"{\\rtf1 oak}", b"%PDF-1.7 oak", b"\xd0\xcf\x11\xe0 oak"])
def test_other_documents_are_refused_by_name(data):
    with pytest.raises(PuzzleError, match="save the list as"):
        read(data)


@pytest.mark.parametrize(
    "command", ["bank a.txt", "generate a.txt", "wordsearch a.txt", "fill grid.txt --words a.txt"]
)
def test_every_command_says_what_it_read(cli, command):
    Path("a.txt").write_text("Trees~oak - Tall \x1b[31m~ash - Pale".replace("~", "\n"))
    Path("grid.txt").write_text("...")
    strict = [] if command.startswith("bank") else ["--strict"]
    result = cli(*command.split(), *strict, "-o", "out.json")
    assert result.exit_code == 0 and "\x1b" not in result.stderr
    assert result.stderr.startswith('Read 2 words, titled "Trees"; the first is "OAK", clued "Tall')


def test_a_cached_index_repeats_itself_and_a_damaged_one_is_made_again(cli, monkeypatch):
    monkeypatch.setenv("GRIDPRESS_CACHE", str(Path("cache").resolve()))
    Path("a.txt").write_text("Title: Codes\noak\n+\tx\n" + "\n".join(f"k{n}" for n in range(5000)))
    Path("grid.txt").write_text("O..")

    def run():
        result = cli("fill", "grid.txt", "--words", "a.txt", "--seed", 1, "-o", "out.json")
        assert result.exit_code == 0
        return result.stderr

    first = run()
    (index,) = Path("cache/indexes").iterdir()
    assert 'titled "Codes"' in first and "left out" in first and run() == first
    whole = index.read_bytes()
    for damaged in (b"", whole[:500], whole.replace(b"OAK", b"OAF")):
        index.write_bytes(damaged)
        notice, rest = run().split("\n", 1)
        assert "cached index" in notice and rest == first and index.read_bytes() == whole


def test_a_crossword_with_no_clues_is_announced(cli):
    Path("a.txt").write_text("oak\nash")
    result = cli("generate", "a.txt", "--strict", "-o", "a.json")
    assert result.exit_code == 0 and re.search("has no clues.*wordsearch", result.stderr)


def test_the_summary_is_no_warning_in_the_api(tmp_path, recwarn):
    (tmp_path / "a.txt").write_text("oak - Tall\nash - Pale")
    gridpress.build_bank(tmp_path / "a.txt", tmp_path / "a.json")
    assert json.loads((tmp_path / "a.json").read_text("utf-8")) == [
        ["ASH", "Pale"],
        ["OAK", "Tall"],
    ]
    assert not [each for each in recwarn if each.category is gridpress.PuzzleWarning]


@pytest.mark.parametrize("text", ["1. oak - tall\n2. elm - rare", "oak,elm", "OAK;50\nELM;20"])
def test_a_file_of_words_to_exclude_is_read_as_any_list(cli, text):
    Path("a.txt").write_text("oak\nash\nelm\nyew")
    Path("not.txt").write_text(text)
    cli("wordsearch", "a.txt", "--exclude", "not.txt", "-o", "a.json")
    assert [clue.text for _, clue in gridpress.read("a.json").each_clue()] == ["ASH", "YEW"]


def test_clues_below_their_words_may_be_short_and_have_a_title_above():
    bank, _ = read("My cards (3)~oak~It has the acorns~yew~Very old~elm~It is rare now")
    assert (bank.title, listed(bank).split("~")[1]) == ("My cards (3)", "YEW=Very old")


def test_a_bullet_with_only_a_separator_after_it_is_left_out():
    bank, _ = read("• ;~cat, dog~cow, hen", Use.WORDSEARCH)
    assert sorted(bank.scores) == ["CAT", "COW", "DOG", "HEN"]
