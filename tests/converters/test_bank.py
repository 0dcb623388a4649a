import json
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gridpress import PuzzleError
from gridpress.converters.bank import reader
from gridpress.converters.common.input_file import InputFile
from gridpress.model.bank import Bank, Use, normalise_answer
from gridpress.model.notes import Notes


def read(text):
    reader.read(InputFile(text.encode()), bank := Bank(), notes := Notes())
    return bank, [note.message for note in notes]


@pytest.mark.parametrize(
    ("written", "language", "answer", "enumeration"),
    [
        ("caffè", "it", "CAFFE", "5"),
        ("año", "es", "AÑO", "3"),
        ("año", "en", "ANO", "3"),
        ("Smörgås", "sv", "SMÖRGÅS", "7"),
        ("Größe", "de", "GROESSE", "7"),
        ("май", "", "МАЙ", "3"),
        ("iki", "tr", "İKİ", "3"),
        ("Jack-o'-lantern  pie", "", "JACKOLANTERNPIE", "4-1-7,3"),
    ],
)
def test_answers_by_language(written, language, answer, enumeration):
    assert normalise_answer(written, language) == (answer, enumeration)


@pytest.mark.parametrize(
    "text",
    [
        'Unit 4,\n,\nWord,Clue\ncat,"Tom, say"\ncat,Pet\nice age,Cold spell',
        "frage;antwort\nTom, say;CAT\nPet;Cat\nPet;cat\nCold spell;ice age",
        "# A comment\nCAT\tTom, say\tPet\t[Animals]\nice age\tCold spell\ttrue",
        "cat,Tom, say\ncat,Pet\nice age,Cold spell",
        'answer,clue 1,clue 2,level\ncat,"Tom, say",Pet,easy\nice age,Cold spell,,hard',
        "cat - Tom, say\ncat - Pet\nice age - Cold spell",
        'Vocabulary,Meaning\ncat,"Tom, say"\ncat,Pet\nice age,Cold spell',
        '[["CAT", ["Tom, say", "Pet"]], ["ICEAGE", "Cold spell (3,3)"]]',
    ],
)
def test_the_shapes_that_banks_come_in(text):
    bank, notes = read(text)
    assert bank.clues == {
        "CAT": [("Tom, say", "3", None), ("Pet", "3", None)],
        "ICEAGE": [("Cold spell", "3,3", None)],
    }
    assert all("is there again" in note or "repeats an earlier row" in note for note in notes)


def test_scores_as_a_spreadsheet_saves_them():
    bank, notes = read("My list\ncat;50.0\ndog;6e1\nemu;20\x1f\ngnu;#N/A")
    assert bank.scores == {"CAT": 50, "DOG": 60, "EMU": 20}
    assert notes[1:] == ['"gnu | #N/A" was left out, as its score is not a number (line 5)']
    assert bank.title == "My list"


def test_the_command_counts_and_names_dropped_rows(cli):
    Path("a.csv").write_text("word,clue\ncat,Pet\nx,Unknown\ndog,\nice age,Cold")
    result = cli("bank", "a.csv", "-o", "bank.json")
    assert json.loads(Path("bank.json").read_text("utf-8")) == [
        ["CAT", "Pet"],
        ["ICEAGE", "Cold (3,3)"],
    ]
    assert result.stdout.split() == ["Letters", "Answers", "3", "1", "6", "1", "all", "2"]
    assert result.stderr.splitlines() == [
        'Read 2 words, with no title; the first is "CAT", clued "Pet"',
        'a.csv: loss: "x" was left out, as its answer has fewer than two letters (line 3)',
        'a.csv: loss: "dog" was left out, as it has no clue; add one, or use wordsearch (line 4)',
    ]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("cat\nice age\nterm", ""),
        ("cat,\n,\nice age,\nterm,", ""),
        ("cat, ice age, term\n", ""),
        ("WORDS\ncat\nice age\nterm", ""),
        (",Word\n,cat\n,ice age\n,term", ""),
        ("Week 4 spelling\n\ncat\nice age\nterm", "Week 4 spelling"),
        ("Cold things;\nWord;\ncat;\nice age;\nterm;", "Cold things"),
        ("1. cat\n2. ice age\n3. term", ""),
        ("1.cat\n2.ice age\n3.term", ""),
        ("1 cat\n2 ice age\n3 term", ""),
        ("a) cat\nb) ice age\nc) term", ""),
        ("My words\ncat, ice age, term", "My words"),
        ("• cat\n• ice age\n• term", ""),
        ("No.,Word\n1,cat\n2,ice age\n3,term", ""),
        ("1\tcat\n2\tice age\n3\tterm", ""),
    ],
)
def test_the_shapes_that_word_lists_come_in(text, title):
    bank, notes = read(text)
    assert list(map(bank.written, bank.scores)) == ["CAT", "ICE AGE", "TERM"]
    assert (bank.title, bank.clues) == (title, {})
    assert [note.partition(" (")[0] for note in notes] == [
        f'"{title}" was taken as the title'
    ] * bool(title)


PIECES = ["50", "cat", "Ice age", "Word", "Clue", "Week 2", "(n.)", "____", "  ", "'", "|", "a)"]


@example([":\x1d\n", "\\:\x1d\n", "\\"], Use.WORDSEARCH)
@given(
    st.lists(st.sampled_from([*',;\t\n\n :-•#"', "1.", *PIECES])),
    st.sampled_from(Use),
)
def test_any_typing_gives_answers_or_a_clear_error(pieces, use):
    try:
        reader.read(InputFile("".join(pieces).encode()), bank := Bank(use=use), Notes())
    except PuzzleError as error:
        assert "found no answers" in str(error) or "cut short" in str(error)
    else:
        assert bank.scores and all(map(str.isalnum, bank.scores))
