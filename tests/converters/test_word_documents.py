import io
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

import gridpress
from gridpress import PuzzleError
from tests.support.lists import in_word, listed, read, saved
from tests.support.puzzles import clues, rows


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_styles_mark_the_title_the_headings_and_the_entries():
    document = docx.Document()
    document.add_heading("Trees", 0)
    for heading, words in (("Tall", ["Oak", "Elm"]), ("Short", ["Box", "Yew"])):
        document.add_heading(heading, 2)
        for word in words:
            document.add_paragraph(word, "List Number")
    bank, notes = read(saved(document))
    assert (bank.title, listed(bank)) == ("Trees", "OAK~ELM~BOX~YEW")
    assert [note.code for note in notes] == ["title", "heading", "heading"]


def test_tracked_changes_and_text_boxes_read_as_they_show():
    document = docx.Document()
    for inside in (
        f"{run('oak - ')}<w:del>{run('short')}</w:del><w:ins>{run('tall')}</w:ins>",
        f"<w:sdt><w:sdtContent>{run('yew - old')}</w:sdtContent></w:sdt>",
        f"<w:r><w:pict><w:txbxContent><w:p>{run('elm - big')}</w:p></w:txbxContent></w:pict></w:r>",
    ):
        document.element.body.append(parse_xml(f"<w:p {nsdecls('w')}>{inside}</w:p>"))
    assert listed(read(saved(document))[0]) == "OAK=tall~YEW=old~ELM=big"


def test_a_cell_may_hold_a_list():
    data = in_word(rows=[["oak\nyew\nelm", "ash\nfir"]])
    assert listed(read(data)[0]) == "OAK~YEW~ELM~ASH~FIR"


def test_tables_of_numbered_clues_are_a_sheet(cli):
    document = docx.Document()
    document.add_heading("Trees")
    for heading, entry in (("Across", ("1", "oak", "Tall")), ("Down", ("1", "old", "Like a yew"))):
        document.add_paragraph(heading)
        table = document.add_table(2, 3)
        for row, texts in zip(table.rows, [("No.", "Answer", "Clue"), entry], strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    document.save("a.docx")
    assert cli("convert", "a.docx", "-o", "a.json").stderr == ""
    puzzle = gridpress.read("a.json")
    assert (puzzle.title, puzzle.preamble, rows(puzzle)) == ("Trees", "", ["OAK", "L..", "D.."])
    assert clues(puzzle)["1 Down"].text == "Like a yew"


def test_other_documents_in_a_folder_stop_nothing(cli):
    Path("in").mkdir()
    Path("in/list.docx").write_bytes(in_word(rows=[["Word", "Clue"], ["oak", "Tall"]]))
    Path("in/more.docx").write_bytes(in_word(rows=[["No", "Word", "Clue"], ["1", "yew", "Old"]]))
    Path("in/~$list.docx").write_bytes(b"\x05Owner")
    assert cli("bank", "in", "-o", "bank.json").exit_code == 0
    assert "gridpress generate" in cli("convert", "in/list.docx", "-o", "a.json").stderr
    Path("in/a.csv").write_text("number,answer,clue\n1A,OAK,Tall")
    assert cli("convert", "in", "-o", "out/").exit_code == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"<w:document", "not a readable"), (b"<a/>", "not a readable"), (None, "limit of 20 MB")],
)
def test_a_damaged_or_swollen_document(content, message):
    source, data = zipfile.ZipFile(io.BytesIO(in_word(["oak"]))), io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            changed = content or b" " * 21_000_000
            archive.writestr(name, changed if name == "word/document.xml" else source.read(name))
    with pytest.raises(PuzzleError, match=message):
        read(data.getvalue())


def test_cells_that_each_hold_some_typed_lines():
    bank, notes = read(in_word(rows=[["oak - tall\nyew - old", "elm - rare\nash - pale"]]))
    assert (listed(bank), notes) == ("OAK=tall~YEW=old~ELM=rare~ASH=pale", [])
