"""The labels of each language, in print and in the player."""

import datetime
import re
import tomllib

import pytest
from msgspec.structs import replace

import gridpress
from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.renderers.assets import TEMPLATES
from gridpress.renderers.kinds.crossword.keyboards import keyboard_for
from gridpress.renderers.locale import credit, load_locale, warn_of_missing_labels
from tests.support.pdfs import Printed
from tests.support.puzzles import CLUES, read, ring, spec, write

FILES = {path.stem: path.read_text("utf-8") for path in (TEMPLATES / "locales").glob("*.toml")}
# The headings, the first of March, and a key that its keyboard needs.
EXPECTED = {
    "de": ("Waagerecht", "Senkrecht", "1. März 2027", "Ü"),
    "es": ("Horizontales", "Verticales", "1 de marzo de 2027", "Ñ"),
    "fr": ("Horizontalement", "Verticalement", "1er mars 2027", "AZERTY"),
    "it": ("Orizzontali", "Verticali", "1 marzo 2027", "QWERTY"),
    "nl": ("Horizontaal", "Verticaal", "1 maart 2027", "QWERTY"),
    "pt": ("Horizontais", "Verticais", "1º de março de 2027", "Ç"),
    "ru": ("По горизонтали", "По вертикали", "1 марта 2027 г.", "Ё"),
}


def placeholders(table):
    return {key: sorted(re.findall(r"\{\w*\}", str(text))) for key, text in table.items()}


def printed_text(puzzle, **options):
    pages = Printed(write(puzzle, "pdf", **options)[0]).pages
    return " ".join(page.extract_text() for page in pages)


def headings(page):
    return re.findall(r"<h2>([^<]*)</h2>\s*<ol", page)


def played(puzzle):
    return write(puzzle, "standalone")[0].decode()


@pytest.mark.parametrize("language", sorted(FILES.keys() - {"en"}))
def test_every_locale_has_every_key_with_the_same_placeholders(language):
    english, own = tomllib.loads(FILES["en"]), tomllib.loads(FILES[language])
    assert own.keys() == english.keys()
    for table in ("page", "script", "dates"):
        assert placeholders(own[table]) == placeholders(english[table])
    for table in ("keys", "wordsearch_keys"):
        assert len(own[table]) == len(english[table])
    assert len(set(own["dates"]["months"])) == 12
    assert "Model-written" in FILES[language].partition("\n")[0]


def test_no_russian_noun_follows_a_count():
    counted = [text for text in load_locale("ru").script.values() if "{count}" in text]
    assert counted and not [text for text in counted if re.search(r"\{count\} (?!из )", text)]


@pytest.mark.parametrize("language", EXPECTED)
def test_a_puzzle_prints_and_plays_in_its_language(language):
    across, down, date, key = EXPECTED[language]
    puzzle = ring(grid="КОТ\nО.О\nМАК") if language == "ru" else ring()
    puzzle = replace(puzzle, language=language, date=datetime.date(2027, 3, 1))
    text = printed_text(puzzle, solution="page")
    assert all(each in text for each in (across, down, date)) and "Across" not in text
    assert headings(played(puzzle)) == [across, down]
    blank = read(write(puzzle, "json", no_solution=True)[0])[0]
    assert key in "".join(keyboard_for(blank)["letters"])


def test_only_the_first_of_a_month_is_special():
    assert load_locale("fr").date(datetime.date(2027, 3, 21)) == "21 mars 2027"


def test_a_setters_own_heading_is_kept():
    puzzle = ring("exolve-language: es Latin", clues=CLUES.replace("across:", "across: Filas"))
    assert headings(played(puzzle)) == ["Filas", "Verticales"]


def test_the_later_part_of_a_linked_clue_points_back_in_the_language():
    clues = "exolve-across:\n1, 3 Gato (3,3)\n3\nexolve-down:\n1 Vaca\n2 Peso"
    puzzle = ring("exolve-language: es Latin", clues=clues)
    assert "Véase 1 Horizontales" in printed_text(puzzle)
    assert "Véase 1 Horizontales" in played(puzzle)


def test_a_users_folder_wins(tmp_path):
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/es.toml").write_text('[script]\nacross = "Filas"')
    text = printed_text(replace(ring(), language="es-MX"), templates=tmp_path)
    assert "Filas" in text and "Verticales" in text


@pytest.mark.parametrize(
    ("language", "count"),
    [("pl", 1), ("enm", 1), ("", 0), ("und", 0), ("en-GB", 0), ("PT-br", 0), ("sv-FI", 0)],
)
def test_only_a_language_with_no_labels_gets_a_warning(tmp_path, language, count):
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/sv.toml").write_text('[page]\nundo = "Ångra"')
    notes = Notes()
    for _ in range(2):
        warn_of_missing_labels(language, load_locale(language, tmp_path), notes)
    assert [note.code for note in notes] == [Code.NO_LABELS] * count


def test_a_page_with_no_labels_says_how_to_add_them_and_is_still_written():
    page, notes = write(replace(ring(), language="pl"), "standalone")
    assert "locales/pl.toml" in notes[Code.NO_LABELS]
    assert headings(page.decode()) == ["Across", "Down"]


def build(tmp_path, files):
    (tmp_path / "in").mkdir()
    for name, content in files.items():
        (tmp_path / "in" / name).write_bytes(content)
    notes = []
    gridpress.build_site(tmp_path / "in", tmp_path / "out", on_note=notes.append, strict=True)
    return [note for note in notes if note.code is Code.NO_LABELS]


def test_a_site_warns_once(tmp_path):
    files = {f"{n}.exolve": spec(f"exolve-title: {n}", "exolve-language: pl Latin") for n in "ab"}
    assert len(build(tmp_path, {name: text.encode() for name, text in files.items()})) == 1


def test_a_sites_language_heads_only_the_puzzles_that_name_none(tmp_path):
    files = {
        "gridpress.toml": b'language = "nl"\npreviews = false',
        "a.puz": write(ring(), "puz")[0],
        "b.exolve": spec("exolve-title: B", "exolve-language: en Latin").encode(),
    }
    assert not build(tmp_path, files)
    pages = [(tmp_path / f"out/{name}.html").read_text("utf-8") for name in "ab"]
    assert list(map(headings, pages)) == [["Horizontaal", "Verticaal"], ["Across", "Down"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'page = "Seite"', "page should be a table"),
        (b"keys = 3", "keys should be a table"),
        (b"[page]\nby = 3", "page.by should be text"),
        (b'[page]\nby = "\xe9"', "save it as UTF-8"),
        (b'[dates]\nmonths = ["Mai"]', "a list of 12 names"),
        (b'[dates]\nmonths = "January February"', "a list of 12 names"),
        (b'[dates]\npattern = "{jour} {mois}"', "dates.pattern should be like"),
        (b'[dates]\npattern = "{day"', "dates.pattern should be like"),
    ],
)
def test_a_fault_in_a_users_locale_is_named(tmp_path, content, message):
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/sv.toml").write_bytes(content)
    with pytest.raises(gridpress.SetupError, match=rf"sv\.toml: .*{message}"):
        load_locale("sv", tmp_path)


@pytest.mark.parametrize(
    ("wording", "name", "wanted"),
    [
        ("{author} 作", "Ada", "Ada 作"),
        ("{author} 作", "Ada 作", "Ada 作"),
        ("{author}", "Ada", "Ada"),
        ("von {author}", "Von Ada", "Von Ada"),
        ("von {author}", "by Ada", "by Ada"),
    ],
)
def test_a_credit_may_follow_the_name_and_is_never_said_twice(wording, name, wanted):
    locale = load_locale("en")._replace(page={"by": wording})
    assert credit(gridpress.RichText(name), "by", locale) == wanted
