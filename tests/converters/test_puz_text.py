"""The text of a .puz: its markup, its encodings and its punctuation, both ways."""

import re
import subprocess
import sys

import puz
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from gridpress import RichText
from gridpress.model.puzzle import Alternative
from tests.converters.test_puz_reader import TEXT_FORM, file
from tests.support.puzzles import CLUES, clues, ipuz_text, read, ring, rows, write


def with_clue(text, encoding="cp1252"):
    first = text.encode(encoding).decode("latin-1")
    return file(clues=[first, "B", "C", "D"], encoding="latin-1").tobytes()


def with_rebus(answer):
    return file(sections={b"GRBS": bytes([1, *[0] * 8]), b"RTBL": b" 0:%s;" % answer}).tobytes()


def written(clue, **options):
    data, notes = write(ring(clues=CLUES.replace("Mouser", clue)), "puz", **options)
    return puz.load(data), notes


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ("H<sub>2</sub>O in <I>Emma</I>", "H<sub>2</sub>O in <i>Emma</i>"),
        ("Up<br/>down", "Up<br>down"),
        ("<b>One\r\ntwo</b>", "<b>One<br>two</b>"),
        ('<a href="https://example.org/">Here</a>', '<a href="https://example.org/">Here</a>'),
        ("Fish &amp; chips, caf&eacute;, it&#x27;s", "Fish &amp; chips, café, it's"),
        ("<i>1 < 2</i> <word> &lt;b&gt;", "<i>1 &lt; 2</i> &lt;word&gt; &lt;b&gt;"),
    ],
)
def test_tags_and_entities_are_formatting(text, markup):
    puzzle, notes = read(with_clue(text))
    assert (clues(puzzle)["1 Across"].text, notes) == (markup, {})


@pytest.mark.parametrize(
    "text",
    [
        *("1 < 2 > 0", "<sigh>", "<b> in HTML", "<x>y</x>", "a<b and c>d", "</i> or <i>"),
        *("AT&T", "R&B; soul", "cut&copy", "&notin", "<script>go()</script>"),
    ],
)
def test_all_else_is_text(text):
    puzzle, notes = read(with_clue(text))
    assert (clues(puzzle)["1 Across"].text.plain, notes) == (text, {})
    assert puz.load(write(puzzle, "puz")[0]).clues[0] == text


def test_a_handler_in_a_tag_is_removed_and_its_clue_named():
    made = file(clues=["A", "B", '<b onclick="go()">C</b>', "D"], title="<i>T</i>")
    puzzle, notes = read(made.tobytes())
    assert (puzzle.title, clues(puzzle)["2 Down"].text) == ("<i>T</i>", "<b>C</b>")
    assert "2 Down" in notes["script"]


@given(
    st.lists(st.sampled_from(["<i>", "</i>", "<br>", "&", "amp;", "&lt;", "<", ">", "#9;", "x"]))
)
def test_text_that_looks_like_markup_comes_back_as_text(pieces):
    title = RichText.from_plain("".join(pieces))
    data, notes = write(replace(ring(), title=title), "puz")
    assert (read(data)[0].title, notes) == (title, {})


def test_single_letters_parted_by_slashes_are_a_choice():
    for data in (with_rebus(b"C/B"), TEXT_FORM.replace("c1T", "1AT").replace("ART", "C/B")):
        puzzle, notes = read(data)
        assert (rows(puzzle)[0], puzzle.alternatives) == ("CAT", ((Alternative((0, 0), "B"),),))
        assert "a choice" in notes["rebus"]


@pytest.mark.parametrize(("answer", "codes"), [("AC/DC", ["rebus"]), ("1/2", []), ("/", [])])
def test_any_other_slash_is_part_of_the_answer(answer, codes):
    puzzle, notes = read(with_rebus(answer.encode()))
    assert (puzzle.cell((0, 0)).solution, puzzle.alternatives, list(notes)) == (answer, (), codes)


def test_a_rebus_that_will_be_read_as_a_choice_is_reported():
    puzzle, _ = read(ipuz_text(solution=[["A/C", "A", "T"], list("O#O"), list("WIN")]))
    assert "choice" in write(puzzle, "puz")[1]["rebus"]


@pytest.mark.parametrize(
    ("encoding", "clue"),
    [
        *(
            ("mac-roman", clue)
            for clue in ("Café order", "It’s up", "“___ Lisa”", "Crème", "Señor")
        ),
        *(("mac-roman", clue) for clue in ("Über alles für", "Málaga", "Gödel", "École")),
        *(
            ("cp1250", clue)
            for clue in ("Mały kot", "Był tu", "Są tam", "Też", "Łatwy", "Środa coś")
        ),
        *(("cp1250", clue) for clue in ("Velký pták", "Příliš", "Město", "Időjárás")),
        *(("cp1251", "Ловит мышей"), ("cp1253", "Γάτα"), ("cp1254", "Kırmızı")),
    ],
)
def test_another_code_page_is_pointed_out_and_can_be_named(encoding, clue):
    data = with_clue(clue, encoding)
    puzzle, notes = read(data)
    assert "--encoding" in notes["encoding"]
    assert re.search('"(.+)"', notes["encoding"])[1] in clues(puzzle)["1 Across"].text
    named, notes = read(data, encoding=encoding)
    assert (clues(named)["1 Across"].text, notes) == (clue, {})


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize(
    "clue",
    [
        *("© 2020", "“Café”—or so…", "JOSÉ’S", "Cœur créée à l’École", "¿Qué año? ¡Sí!", "Größe"),
        *("Ação, limões", "Città, più, così", "5 m³ or ½", "£5", "a×b", "Hyvää", "north–south"),
        *("Smørrebrød på", "it´s", "Brand™ name", "90°", "Fuß…"),
    ],
)
def test_western_text_is_read_in_silence(clue, encoding):
    puzzle, notes = read(with_clue(clue, encoding))
    assert (clues(puzzle)["1 Across"].text, notes) == (clue, {})


def test_a_named_encoding_that_does_not_fit_is_pointed_out():
    assert "not utf-8" in read(with_clue("Crème"), encoding="utf-8")[1]["encoding"]


def test_a_puz_file_is_read_without_loading_chardet(tmp_path):
    path = tmp_path / "daily.puz"
    path.write_bytes(with_clue("© “Café”", "utf-8"))
    script = "import sys, gridpress; gridpress.read(sys.argv[1]); print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script, path]).strip() == b"False"


def test_typographers_punctuation_becomes_plain_with_a_warning():
    made, notes = written("“It’s”—a 1–0 re‑run… café")
    assert (made.version, made.clues[0]) == (b"1.4", '"It\'s"--a 1-0 re-run... café (3)')
    assert list(notes) == ["punctuation"]
    assert re.match(r"warning: .*--keep-punctuation.*\(1 Across\)", notes["punctuation"])


def test_the_option_keeps_all_that_windows_1252_has():
    made, notes = written("“Œuf” – 5 €", keep_punctuation=True)
    assert (made.version, notes) == (b"1.4", {})
    assert made.clues[0].encode("latin-1").decode("cp1252") == "“Œuf” – 5 € (3)"


def test_no_character_is_written_as_a_control_byte():
    for char in bytes(range(0x80, 0xA0)).decode("cp1252", "ignore"):
        made, notes = written(f"x{char}")
        assert (made.version, made.clues[0].isascii(), len(notes)) == (b"1.4", True, 1)


def test_a_stand_in_for_a_letter_is_a_loss_and_is_not_needed_in_version_2():
    made, notes = written("Škoda for 5 €")
    assert (made.clues[0], notes["characters"][:4]) == ("Skoda for 5 EUR (3)", "loss")
    made, notes = written("Škoda Ω")
    assert (made.version, made.clues[0], notes) == (b"2.0", "Škoda Ω (3)", {})


@pytest.mark.parametrize(
    ("letters", "back", "version"), [("Š", "Š", b"2.0"), ("I’M", "I'M", b"1.4")]
)
def test_an_answer_keeps_its_letters(letters, back, version):
    puzzle, _ = read(ipuz_text(solution=[[letters, "A", "T"], list("O#O"), list("WIN")]))
    data, _ = write(puzzle, "puz")
    assert (puz.load(data).version, read(data)[0].cell((0, 0)).solution) == (version, back)


def test_a_break_that_ends_a_clue_after_a_space_is_text():
    assert clues(read(with_clue("HTML's <br>"))[0])["1 Across"].text.plain == "HTML's <br>"


def test_markup_that_came_in_a_puz_goes_back_into_one():
    stored, _ = write(read(with_clue("<i>Emma</i> &amp; co"))[0], "json")
    data, notes = write(read(stored)[0], "puz")
    assert (puz.load(data).clues[0], notes) == ("<i>Emma</i> &amp; co", {})
    assert "formatting" in written("<i>Emma</i>")[1]


def test_the_text_form_may_have_spaces_between_cells_and_no_size():
    text = "<ACROSS PUZZLE>\n<GRID>\nA B\nC D\n<ACROSS>\na\nb\n<DOWN>\nc\nd\n"
    assert rows(read(text)[0]) == ["AB", "CD"]
