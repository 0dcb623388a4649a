"""A text file as people really save it reads like a clean one."""

import re
import unicodedata

import pytest

from gridpress.model.notes import PuzzleError, UsageError
from tests.support.puzzles import CLUES, clues, read, ring, spec, write

TEXT_FORMATS = [
    *("json", "exolve", "html", "ipuz", "jpz-xml", "xd", "xd-classic"),
    *("csv", "tsv", "crosswords-js", "crosswords-js-yaml"),
]
SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: re.sub("\r?\n", "\r\n", text).encode(),
    "CR": lambda text: re.sub("\r?\n", "\r", text).encode(),
    "tabs": lambda text: re.sub("(?m)^(  )+", lambda m: "\t" * (len(m[0]) // 2), text).encode(),
    "non-breaking indents": lambda text: re.sub(
        "(?m)^ +", lambda m: "\xa0" * len(m[0]), text
    ).encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "a Markdown fence": lambda text: f"```text\n{text}\n```\n".encode(),
    "blank lines at the end": lambda text: f"{text}\n \n\n".encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("target", TEXT_FORMATS)
def test_it_reads_like_the_clean_file(target, saving):
    puzzle = ring(
        "exolve-title: Café crème",
        "exolve-language: fr Latin",
        grid="CÉT\nO.O\nWIN",
        clues=CLUES.replace("Mouser", "L’été “à” 5 €"),
    )
    clean, _ = write(puzzle, target)
    assert read(SAVINGS[saving](clean.decode("utf-8-sig")))[0] == read(clean)[0]


@pytest.mark.parametrize("target", ["csv", "exolve", "ipuz", "xd", "jpz-xml"])
@pytest.mark.parametrize(
    ("encoding", "clue", "as_read"),
    [("cp1251", "Ловит мышей", "Ëîâèò"), ("cp1250", "Łowi źdźbła", "ŸdŸb³a")],
)
def test_an_old_code_page_is_pointed_out_and_can_be_named(target, encoding, clue, as_read):
    puzzle = ring(clues=CLUES.replace("Mouser", clue))
    data = write(puzzle, target)[0].decode("utf-8-sig").encode(encoding)
    warning = read(data)[1]["encoding"]
    assert as_read in warning and "--encoding" in warning
    named, notes = read(data, encoding=encoding)
    assert (clues(named)["1 Across"].text, notes) == (clue, {})


def test_signs_that_every_windows_code_page_shares_bring_no_warning():
    data = spec("exolve-title: “Tom’s” – ©").encode("cp1252")
    puzzle, notes = read(data)
    assert (puzzle.title, notes) == ("“Tom’s” – ©", {})


def test_a_byte_that_is_no_character_is_pointed_out():
    data = spec("exolve-title: Crème").encode("cp1252")
    assert '"Cr\ufffdme"' in read(data, encoding="utf-8")[1]["encoding"]


def test_a_file_that_fails_says_if_its_encoding_may_be_why():
    with pytest.raises(PuzzleError, match=r"not a letter.*--encoding"):
        read(spec("exolve-title: Café", grid="CAT\nO%O\nWIN").encode("cp1252"))


@pytest.mark.parametrize("name", ["klingon", "hex", "a\0b"])
def test_an_unknown_encoding_is_wrong_usage(name):
    with pytest.raises(UsageError, match="not an encoding"):
        read(spec(), encoding=name)


@pytest.mark.parametrize("target", ["ipuz", "jpz", "csv", "exolve"])
def test_a_named_encoding_spares_a_unicode_file(target):
    data, _ = write(ring("exolve-title: Café"), target)
    puzzle, notes = read(data, encoding="cp1250")
    assert (puzzle.title, notes) == ("Café", {})


def test_a_bad_byte_after_a_byte_order_mark_is_read_and_pointed_out():
    data = write(ring("exolve-title: Café"), "ipuz")[0].decode().encode("utf-8-sig")
    data = data.replace(b"Mouser", b"Tom\x92s")
    assert "CafÃ©" in read(data)[1]["encoding"]
    assert read(data, encoding="utf-8")[0].title == "Café"


@pytest.mark.parametrize("target", ["json", "ipuz", "jpz-xml"])
@pytest.mark.parametrize("length", [1, 400, 4000])
def test_padding_with_zeros_changes_nothing(target, length):
    data, _ = write(ring(), target)
    assert read(data + bytes(length))[0] == read(data)[0]
