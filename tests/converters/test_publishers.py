"""What holds for every publisher's format."""

import datetime
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError
from gridpress.converters.common import json_text
from gridpress.converters.common.input_file import InputFile
from gridpress.formats.detect import detect
from tests.support.files import make, tree
from tests.support.publishers import NAMES, changed, fixture, format_of
from tests.support.puzzles import clues, ipuz_text, labels, read, ring, rows, write

JSON_NAMES = [name for name in NAMES if name.endswith(".json")]
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    2,
    10**12,
    1e300,
    "",
    "x",
    "9",
    [],
    [0],
    [[]],
    [None],
    {},
    {"x": 1},
]


@pytest.mark.parametrize("name", NAMES)
def test_it_is_told_from_its_content_and_read_with_no_note(name):
    assert detect(InputFile(fixture(name).encode())).name == format_of(name)
    puzzle, notes = read(fixture(name))
    assert (puzzle.title, rows(puzzle)[:2], notes) == ("Ring", ["CAT", "O.O"], {})
    assert labels(puzzle) == ["1 - 2", "- - -", "3 - -"]
    assert list(clues(puzzle)) == ["1 Across", "3 Across", "1 Down", "2 Down"]
    down = clues(puzzle)["1 Down"]
    assert (down.text, down.cells) == ("Milk giver", ((0, 0), (1, 0), (2, 0)))
    assert puzzle.date == (None if "crossfire" in name else datetime.date(2024, 3, 4))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_the_same_when_saved_on_windows(name, encoding):
    assert read(fixture(name, "\n", "\r\n").encode(encoding)) == read(fixture(name))


@pytest.mark.parametrize("name", JSON_NAMES)
def test_a_function_call_round_the_json_is_ignored(name):
    assert read(f"show({fixture(name)});") == read(fixture(name))


@pytest.mark.parametrize("name", JSON_NAMES)
def test_json_is_parsed_once(name, monkeypatch):
    texts, parse = [], json_text.parse_object
    monkeypatch.setattr(json_text, "parse_object", lambda text: texts.append(text) or parse(text))
    read(fixture(name))
    assert len(texts) == 1


@pytest.mark.parametrize("name", NAMES)
def test_a_file_that_is_cut_short_says_so(name):
    with pytest.raises(PuzzleError, match=r"cut short|line \d+, column \d+: not valid"):
        read(fixture(name)[:-14])


@pytest.mark.parametrize("name", JSON_NAMES)
def test_an_open_format_that_carries_a_publishers_record_keeps_its_format(name):
    record = json.loads(fixture(name))
    for text, expected in (
        (ipuz_text(**{"org.example:source": record}), "ipuz"),
        (
            json.dumps(json.loads(write(ring(), "crosswords-js")[0]) | {"from": record}),
            "crosswords-js",
        ),
    ):
        # ipuz takes any JSON that has dimensions.
        if expected == "ipuz" or "dimensions" not in fixture(name):
            assert detect(InputFile(text.encode())).name == expected


def test_a_page_may_hold_several_puzzles_and_its_own_data_is_named():
    notes, one = [], json.loads(fixture("guardian.json"))
    page = json.dumps({"advert": "Buy", "week": [one, one | {"name": "Two"}]}).encode()
    assert [each.title for each in gridpress.read_all(page, on_note=notes.append)] == [
        "Ring",
        "Two",
    ]
    assert [(note.code, note.places[0].name) for note in notes] == [("page", '"advert"')]


def test_an_unknown_key_is_kept_on_a_puzzle_and_reported_on_a_clue():
    puzzle, notes = read(fixture("guardian.json", '"length"', '"mood": "glum", "length"'))
    assert "entries[].mood" in notes["unknown-field"]
    puzzle, _ = read(changed("guardian.json", prize="A pen"))
    assert json.loads(write(puzzle, "guardian")[0])["prize"] == "A pen"
    assert "guardian prize" in write(puzzle, "ipuz")[1]["extensions"]


def test_a_value_of_the_wrong_type_is_named_by_its_path():
    with pytest.raises(PuzzleError, match=r"entries\[0\].position.x: expected int, got str"):
        read(fixture("guardian.json", '"x": 0', '"x": "left"'))


def test_a_folder_converts_and_json_is_still_our_own(cli):
    make({f"in/{n}-{name}": fixture(name) for n, name in enumerate(NAMES)})
    make({"in/phil.xw": fixture("xwordinfo.json"), "in/day.pzzl": fixture("newsday.txt")})
    assert cli("convert", "in", "--to", "ipuz", "-o", "out/").exit_code == 0
    assert len([name for name in tree("out") if name.endswith(".ipuz")]) == len(NAMES) + 2
    for output, expected in (("x.json", "json"), ("x.xw", "xwordinfo"), ("x.xml", "jpz")):
        assert cli("convert", "in/phil.xw", "-o", output).exit_code == 0
        assert detect(InputFile(Path(output).read_bytes())).name == expected


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("target", ["json", "xwordinfo", "guardian"])
def test_a_withheld_solution_is_nowhere_in_the_result(name, target):
    puzzle, _ = read(fixture(name, "Ring", "Loop").replace(', "topWall": true', ""))
    data, _ = write(puzzle, target, no_solution=True)
    assert not any(word in data.decode() for word in ("CAT", "COW", "WIN", "TON", '"NE"', "purrs"))
    assert [row.replace("O", "?") for row in rows(read(data)[0])] == ["???", "?.?", "???"]


def slots(value):
    """Each container in `value`, with each of its keys."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


def is_read_or_refused(text, name):
    try:
        puzzles = gridpress.read_all(text.encode(), format=format_of(name), on_note=str)
    except PuzzleError as error:
        return bool(error.cause)
    return all(read(write(each, "json")[0])[0] == each for each in puzzles)


@pytest.mark.parametrize("name", JSON_NAMES)
@given(random=st.randoms(use_true_random=True))
def test_odd_values_are_read_or_refused(name, random):
    document = json.loads(fixture(name))
    for holder, key in random.sample(list(slots(document)), 2):
        holder[key] = random.choice(ODD_VALUES)
    assert is_read_or_refused(json.dumps(document), name)


@pytest.mark.parametrize("name", sorted({*NAMES} - {*JSON_NAMES}))
@given(random=st.randoms(use_true_random=True))
def test_damaged_text_is_read_or_refused(name, random):
    text = fixture(name)
    start = random.randrange(len(text))
    patch = random.choice(["", "0", "999", ".", ",", "\n", "%", "é"])
    assert is_read_or_refused(text[:start] + patch + text[start + random.randrange(4) :], name)
