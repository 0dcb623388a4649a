import io

import pytest

import gridpress
from tests.support.puzzles import SAMPLES, ring, spec


def test_the_samples_read_without_a_note():
    notes = []
    paths = [path for path in SAMPLES.iterdir() if path.suffix != ".toml"]
    titles = {gridpress.read(path, on_note=notes.append).title for path in paths}
    assert (len(titles), notes) == (12, [])


def test_write_then_read(tmp_path):
    gridpress.write(ring(), tmp_path / "new" / "a.json")
    assert gridpress.read(tmp_path / "new" / "a.json") == ring()


def test_notes_that_nobody_asked_for_are_warnings():
    with pytest.warns(gridpress.PuzzleWarning, match="exolve-flavour"):
        gridpress.read(spec("exolve-flavour: mint").encode())


def test_an_error_names_its_file(tmp_path):
    (tmp_path / "a.exolve").write_text(spec(grid="CAT\nO\nWIN"))
    with pytest.raises(gridpress.PuzzleError, match=r"a\.exolve: line 6: "):
        gridpress.read(tmp_path / "a.exolve")


def test_read_does_not_drop_a_second_puzzle():
    with pytest.raises(gridpress.PuzzleError, match="read_all"):
        gridpress.read((spec() * 2).encode())


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(TypeError, match="unlok"):
        gridpress.read(b"", unlok=True)


def test_convert_reports_each_file_as_it_goes(tmp_path):
    seen = []
    report = gridpress.convert(SAMPLES, tmp_path, to="json", on_result=seen.append)
    assert report.ok and list(report.files) == seen
    assert len(list(tmp_path.iterdir())) == 12


def test_slips_in_building_a_puzzle_are_named():
    grid = [[gridpress.Cell(solution="H"), gridpress.Cell(solution="I")]]
    three = gridpress.Clue("1", enumeration=3)
    for fields, said in [
        ({"grid": ["HI"]}, "row 1, column 1: must be a Cell"),
        ({"grid": grid, "date": "2027-01-01"}, "date: must be a datetime.date"),
        ({"grid": grid, "clue_lists": [gridpress.ClueList(clues=[gridpress.Clue(1)])]}, "strings"),
        ({"grid": grid, "clue_lists": [gridpress.ClueList(clues=[three])]}, "strings"),
        ({"grid": grid, "title": "Mine"}, "RichText.from_plain"),
    ]:
        with pytest.raises(gridpress.PuzzleError, match=said):
            gridpress.Puzzle(**fields)
    clue = gridpress.Clue("1", gridpress.RichText("Hello"), cells=[(0, 0), (0, 1)])
    unnumbered = gridpress.Puzzle(grid=grid, clue_lists=[gridpress.ClueList(clues=[clue])])
    assert [note.code for note in gridpress.check(unnumbered)] == ["cell-numbers"]


def test_an_argument_of_the_wrong_sort_is_named(tmp_path):
    with pytest.raises(gridpress.UsageError, match="give a Puzzle"):
        gridpress.check("a.puz")
    with pytest.raises(gridpress.UsageError, match="give a path or bytes"):
        gridpress.read(io.BytesIO(spec().encode()))
    with pytest.raises(gridpress.UsageError, match="`format`"):
        gridpress.write(ring(), tmp_path / "a.out", to="ipuz")
