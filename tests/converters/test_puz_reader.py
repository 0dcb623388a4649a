import puz
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress import PuzzleError
from gridpress.model.puzzle import SavedCell, Timer
from tests.support.puzzles import SAMPLES, clues, labels, read, ring, rows, write


def file(version="1.3", sections=(), **fields):
    made = puz.Puzzle(version)
    made.width = made.height = 3
    made.solution, made.fill = "CATO.OWIN", "----.----"
    made.clues = ["Mouser", "Milk giver", "Heavy weight", "Come first"]
    made.extensions.update(sections)
    vars(made).update(fields)
    return made


def test_a_plain_file():
    puzzle, notes = read(file(title=" R & <b> ", notes="One\r\nTwo").tobytes())
    assert (rows(puzzle), labels(puzzle), notes) == (
        ["CAT", "O.O", "WIN"],
        ["1 - 2", "- - -", "3 - -"],
        {},
    )
    assert (puzzle.title, puzzle.preamble) == ("R &amp; &lt;b&gt;", "One<br>Two")
    assert clues(puzzle)["2 Down"].text == "Heavy weight"


@pytest.mark.parametrize(
    ("version", "encoding"),
    [("1.2", "cp1252"), ("1.4", "utf-8"), ("2.0", "utf-8"), ("2.0", "cp1252")],
)
def test_text_is_decoded_as_it_was_really_written(version, encoding):
    made = file(version, title="“Café”".encode(encoding).decode("latin-1"), encoding="latin-1")
    assert read(made.tobytes())[0].title == "“Café”"


def test_rebus_circles_and_saved_state():
    sections = {
        b"GRBS": bytes([0, 14, 0, 0, 0, 0, 0, 0, 0]),
        b"RTBL": b" 0:NO;13:ART;",
        b"GEXT": bytes([0x80, 0x40, 0xB0, 0, 0, 0, 0, 0, 0]),
        b"RUSR": b"\0AR\0" + bytes(7),
        b"LTIM": b"75,0",
    }
    puzzle, _ = read(file(sections=sections, fill="-AX-.----").tobytes())
    assert (rows(puzzle)[0], [cell.circle for cell in puzzle.grid[0]]) == (
        "C[ART]T",
        [True, False, True],
    )
    assert puzzle.saved == (
        SavedCell((0, 1), "AR", revealed=True),
        SavedCell((0, 2), "X", wrong=True, once_wrong=True),
    )
    assert puzzle.timer == Timer(75, running=True)


def test_diagramless_and_no_solution():
    puzzle, _ = read(file(solution="XXXX:XXXX", puzzletype=0x401, solution_state=2).tobytes())
    assert (rows(puzzle), labels(puzzle)[0]) == (["???", "?.?", "???"], "- - -")
    assert puzzle.grid[1][1].diagramless and clues(puzzle)["1 Down"].cells_hidden


def test_an_enumeration_is_not_a_year():
    puzzle, _ = read(file(clues=["Mouser (1,2)", "Film (1996)", "C", "D"]).tobytes())
    assert (clues(puzzle)["1 Across"].text, clues(puzzle)["1 Across"].enumeration) == (
        "Mouser",
        "1,2",
    )
    assert clues(puzzle)["1 Down"].text == "Film (1996)"


def test_a_wrong_checksum_is_a_warning():
    puzzle, notes = read(file().tobytes().replace(b"Mouser", b"Purrer"))
    assert (clues(puzzle)["1 Across"].text, list(notes)) == ("Purrer", ["checksum"])


def test_surplus_clues_are_kept_and_missing_ones_refused():
    puzzle, notes = read(file(clues=[*"ABCDE"]).tobytes())
    assert (puzzle.clue_lists[2].clues[0].text, list(notes)) == ("E", ["surplus-clues"])
    with pytest.raises(PuzzleError, match="needs 4 clues, but the file has 3"):
        read(file(clues=[*"ABC"]).tobytes())


def test_a_file_cut_anywhere_before_its_notes_is_refused():
    data = file().tobytes()
    for length in range(1, len(data) - 1):
        with pytest.raises(PuzzleError, match=r"cut short|not a \.puz"):
            read(data[:length], format="puz")


@given(st.integers(0, 150), st.integers(0, 255))
def test_a_damaged_byte_is_read_or_refused(index, value):
    data = bytearray(
        file(
            sections={b"GRBS": bytes([1, *[0] * 8]), b"RTBL": b" 0:AB;", b"LTIM": b"5,1"}
        ).tobytes()
    )
    data[index] = value
    try:
        assert read(bytes(data), format="puz")[0].width == data[44]
    except PuzzleError as error:
        assert error.cause


@pytest.fixture(scope="module")
def locked():
    made = puz.read(str(SAMPLES / "pushing-ahead.puz"))
    answers = rows(read(made.tobytes())[0])
    made.lock_solution(7139)
    return made.tobytes(), answers


def test_scrambled_letters_are_never_answers(locked):
    puzzle, notes = read(locked[0])
    assert not puzzle.has_solution
    assert "--unlock" in notes["locked"]


@pytest.mark.parametrize("unlock", [7139, True])
def test_unlocking(locked, unlock):
    puzzle, notes = read(locked[0], unlock=unlock)
    assert (rows(puzzle), puzzle.extensions) == (locked[1], {})
    assert ("7139" in notes.get("unlocked", "")) == (unlock is True)


def test_a_wrong_key(locked):
    with pytest.raises(PuzzleError, match="the key 0042 does not open"):
        read(locked[0], unlock=42)


def test_of_two_keys_that_fit_the_checksum_the_one_that_gives_words_wins():
    made = puz.read(str(SAMPLES / "first-light.puz"))
    answers = rows(read(made.tobytes())[0])
    for key in range(9999, 9900, -1):
        copy = puz.load(made.tobytes())
        copy.lock_solution(key)
        if any(
            copy.check_answers(puz.unscramble_solution(copy.solution, 5, 5, other))
            for other in range(key)
        ):
            assert rows(read(copy.tobytes(), unlock=True)[0]) == answers
            return
    pytest.fail("no key of these has a rival")


TEXT_FORM = """\ufeff<ACROSS PUZZLE V2>
<TITLE>
\tRing
<SIZE>
\t3X3
<GRID>
\tc1T
\tO.O
\tWIN
<REBUS>
\tMARK;
\t1:ART:A
<ACROSS>
\t<i>Jaws</i>
\tCome first
<DOWN>

\tHeavy weight
"""


def test_across_lite_text():
    puzzle, _ = read(TEXT_FORM)
    assert (puzzle.title, rows(puzzle)[0], puzzle.grid[0][0].circle) == ("Ring", "C[ART]T", True)
    assert clues(puzzle)["1 Across"].text == "<i>Jaws</i>"
    assert [clue.text.plain for clue in clues(puzzle).values()] == [
        "Jaws",
        "Come first",
        "",
        "Heavy weight",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("O.O", "O.", "line 8: this row has 2 cells"),
        ("\tCome first\n", "", "line 13: the grid needs 2 across clues"),
    ],
)
def test_bad_across_lite_text(old, new, message):
    with pytest.raises(PuzzleError, match=message):
        read(TEXT_FORM.replace(old, new))


@pytest.mark.parametrize("offset", [0, 14, 16, 19, 23], ids=lambda offset: f"byte {offset}")
def test_every_checksum_in_the_header_is_checked(offset):
    data = bytearray(write(ring(), "puz")[0])
    data[offset] ^= 1
    assert list(read(bytes(data))[1]) == ["checksum"]
