"""Nothing that is withheld or held back reaches the site by another way."""

import datetime
import json
from pathlib import Path

import pytest

import gridpress
from gridpress.model.likeness import likeness_of
from tests.site.support import (
    GRIDS,
    PRIZE_SETTINGS,
    broken,
    contents,
    pages,
    puzzle,
    text,
    with_solutions,
)
from tests.support.files import make, report
from tests.support.puzzles import SAMPLES, clues, read, ring, spec

PRIZE, DOG = puzzle("prize"), puzzle("dog")
WITH_A_PRIZE = {"prize.exolve": PRIZE, "dog.exolve": DOG, "gridpress.toml": PRIZE_SETTINGS}


@pytest.mark.parametrize(
    "name", ["prize.exolve.bak", "prize.exolve~", "#prize.exolve#", "prize.ORIG", "p.exolve.~2~"]
)
@pytest.mark.parametrize("input", ["puzzles", "puzzles/*"])
def test_an_editors_backup_is_skipped(cli, name, input):
    make({f"puzzles/{each}": content for each, content in (WITH_A_PRIZE | {name: DOG}).items()})
    assert (
        "Skipped as backups" in cli("site", input, "-o", "public", "--report", "report.json").output
    )
    assert pages() == {"prize.html", "dog.html"}
    assert report()[str(Path("puzzles", name))]["reason"] == "backup"


@pytest.mark.parametrize("target", ["ipuz", "puz", "xd", "jpz", "json", "csv", "html"])
def test_a_converted_copy_is_withheld_too(build, cli, target):
    make({"puzzles/prize.exolve": PRIZE})
    cli("convert", "puzzles/prize.exolve", "--to", target, "--title", "X", "-o", "puzzles/a/")
    output = build(WITH_A_PRIZE).output
    assert len(pages()) == 3 and with_solutions() == {"dog.html"}
    assert f"withheld, as it is a copy of {Path('puzzles/prize.exolve')}" in output


def test_a_copy_is_released_with_its_original(build):
    settings = '[puzzles."prize.exolve"]\nsolution = 2024-05-01'
    files = {"prize.exolve": PRIZE, "draft.exolve": PRIZE.replace("Clue of", "Old words for")}
    build(files | {"gridpress.toml": settings}, "--today", "2024-04-30")
    assert len(pages()) == 2 and not with_solutions()
    assert "Solutions now published: " in build({}, "--today", "2024-05-01").output
    assert "now published" not in build({}, "--today", "2024-05-01").output
    assert with_solutions() == {"prize.html", "draft.html"}


def test_a_draft_with_another_corner_is_a_copy_but_another_fill_of_the_grid_is_not():
    document = json.loads(gridpress.to_bytes(gridpress.read(SAMPLES / "pushing-ahead.puz"), "json"))

    def refilled(size):
        for cell in (cell for row in document["grid"][:size] for cell in row[:size]):
            if cell.get("solution"):
                cell["solution"] = "Q" if cell["solution"] < "M" else "Z"
        return likeness_of(read(json.dumps(document))[0])

    original = refilled(0)
    assert refilled(5).is_like(original) and not refilled(15).is_like(original)


def test_the_solved_copy_of_a_prize_that_has_no_letters_is_withheld(build, cli):
    make({"puzzles/answers.exolve": PRIZE})
    cli("convert", "puzzles/answers.exolve", "--no-solution", "-o", "puzzles/prize.exolve")
    build({"gridpress.toml": PRIZE_SETTINGS, "dog.exolve": DOG})
    assert with_solutions() == {"dog.html"}


def test_corrected_copies_of_a_prize_that_has_no_letters_are_withheld(build, cli):
    make({"answers.exolve": PRIZE})
    cli("convert", "answers.exolve", "--no-solution", "-o", "puzzles/prize.exolve")
    corrected = PRIZE.replace("Clue of", "Better clue of")
    reclued = spec(grid=GRIDS["prize"], clues="exolve-across:\n1 Preserve\n3 Town")
    files = {"corrected.exolve": corrected, "draft.exolve": reclued}
    build(files | {"gridpress.toml": PRIZE_SETTINGS})
    assert len(pages()) == 3 and not with_solutions()


def test_a_copy_of_a_prize_that_is_not_among_the_inputs_is_withheld(cli):
    make({"prize.exolve": PRIZE, "gridpress.toml": PRIZE_SETTINGS, "out/copy.exolve": PRIZE})
    result = cli("site", "out", "-o", "public")
    assert result.exit_code == 0 and "a copy of prize.exolve" in result.output
    assert pages() == {"copy.html"} and not with_solutions()


def test_while_a_prize_cannot_be_read_no_new_solution_is_published(build):
    build(WITH_A_PRIZE)
    output = build({"prize.exolve": broken(PRIZE), "copy.exolve": PRIZE}, exit_code=1).output
    assert pages() == {"prize.html", "copy.html", "dog.html"} and with_solutions() == {"dog.html"}
    build({}, out="fresh", exit_code=1)
    assert not with_solutions("fresh") and "copy of" in output


def test_an_undated_copy_waits_with_a_future_puzzle_but_an_earlier_printing_stays(build):
    future = puzzle("prize", "exolve-credits: Date: 2999-01-01")
    earlier = puzzle("prize", "exolve-credits: Date: 2020-01-01")
    output = build({"future.exolve": future, "copy.exolve": PRIZE, "old.exolve": earlier}).output
    assert pages() == {"old.html"} and "Held back: " in output
    build({"future.exolve": broken(future)}, exit_code=1)
    assert pages() == {"old.html"}


def test_the_published_record_says_nothing_of_a_secret(build):
    hidden = puzzle("sun", "exolve-credits: Date: 2999-01-01")
    build(WITH_A_PRIZE | {"surprise.exolve": hidden})
    secrets = likeness_of(read(PRIZE)[0]).lines.split()
    assert secrets and not any(each in text(".gridpress-site") for each in secrets)
    assert not any(b"surprise" in data or b"Sun" in data for data in contents("public").values())


def test_no_byte_of_a_site_depends_on_a_withheld_solution(build):
    """So no digest, signature or checksum can confirm a guess."""
    settings = 'downloads = ["puz", "ipuz", "pdf"]\n' + PRIZE_SETTINGS
    for name in ("prize", "sun"):
        word = GRIDS[name][:3]
        extras = (f"exolve-question: Theme? (3) {word}", f"exolve-explanations:\nIt is {word}")
        clue_lines = f"exolve-across:\n1 First (3) [{word}] Spelt {word}\n3 Last (3)"
        prize = spec(*extras, grid=GRIDS[name], clues=clue_lines)
        future = puzzle(name, "exolve-credits: Date: 2999-01-01").replace("I.I", "O.O")
        files = {"prize.exolve": prize, "next.exolve": future.replace("E.U", "A.A")}
        build(files | {"gridpress.toml": settings}, out=name)
    assert pages("prize") == {"prize.html"} and "prize.pdf" in contents("prize")
    assert contents("prize") == contents("sun")


def test_a_secret_file_within_the_sites_folder_is_pointed_out(build):
    output = build(WITH_A_PRIZE, out=".").output
    assert f"serve them whole: {Path('puzzles/prize.exolve')}\n" in output
    assert "serve them whole" not in build({}).output


def test_a_report_within_the_site_is_pointed_out_if_it_tells_of_a_future_puzzle(build):
    assert "would serve it" not in build({"dog.exolve": DOG}, "--report", "public/r.json").output
    future = {"sun.exolve": puzzle("sun", "exolve-credits: Date: 2999-01-01")}
    assert "would serve it" in build(future, "--report", "public/r.json").output


@pytest.mark.parametrize(
    ("date", "last_day"),
    [
        ("03/04/2031", "2031-04-03"),
        ("4/3/31", "2031-04-03"),
        ("February 2032", "2032-02-29"),
        ("Christmas 2031", "2031-12-31"),
        ("31/02/2031", "2031-12-31"),
        ("4 Mar 31", "2031-03-31"),
        ("The very last Saturday before Easter, in 2031", "2031-12-31"),
    ],
)
@pytest.mark.parametrize("suffix", ["xd", "exolve"])
def test_a_doubtful_date_holds_a_puzzle_back_until_it_has_surely_come(
    build, date, last_day, suffix
):
    dated = gridpress.to_bytes(ring("exolve-credits: Date: 2020-01-01"), suffix).decode()
    files = {f"a.{suffix}": dated.replace("2020-01-01", date)}
    eve = datetime.date.fromisoformat(last_day) - datetime.timedelta(1)
    assert f"on or after {last_day}, as its date may" in build(files, "--today", eve).output
    assert not pages()
    build({}, "--today", last_day)
    assert pages() == {"a.html"}


def test_a_date_in_the_settings_settles_a_doubtful_one(build):
    settings = '[puzzles."a.exolve"]\ndate = 2020-01-01'
    build({"a.exolve": spec("exolve-credits: Date: 03/04/2999"), "gridpress.toml": settings})
    assert pages() == {"a.html"}


def one_clue(line):
    return spec(grid="OKAPI", width=5, clues=f"exolve-across:\n1 {line}")


@pytest.mark.parametrize(
    "line",
    [
        "Fine interface for a beast (5) OKAPI: OK + API (two words)",
        "Fine interface for a beast (5) Okapi, from OK (2) and API (3)",
        "Fine interface for a beast (5) OK + API, giving okapi (5)",
        "<i>Fine interface for a beast (5) OK</i>, then API (first letters)",
    ],
)
def test_an_annotation_that_landed_in_a_prizes_clue_is_cut_off(build, line):
    settings = 'downloads = ["puz", "ipuz"]\n' + PRIZE_SETTINGS
    output = build({"prize.exolve": one_clue(line), "gridpress.toml": settings}).output
    assert "looks like an annotation, and was cut off" in output and "1 Across" in output
    for name in ("prize.html", "prize.puz", "prize.ipuz"):
        assert b"a beast" in contents("public")[name] and b"API" not in contents("public")[name]
    withheld = read(gridpress.to_bytes(read(one_clue(line))[0], "json", no_solution=True))[0]
    clue = clues(withheld)["1 Across"]
    assert (clue.text.line, clue.enumeration) == ("Fine interface for a beast", "5")


@pytest.mark.parametrize(
    ("line", "settings", "message"),
    [
        ("Beast (5) OK + API (two words)", "", "is shown with the clue"),
        ("Beast (5) or forest giraffe (5)", PRIZE_SETTINGS, "is shown with the clue"),
        ("Beast, that is OKAPI", PRIZE_SETTINGS, "its own answer in capitals"),
    ],
)
def test_any_other_answer_in_a_clue_is_pointed_out(build, line, settings, message):
    assert message in build({"prize.exolve": one_clue(line), "gridpress.toml": settings}).output
    assert line.rpartition(" (")[0] in text("prize.html")


@pytest.mark.parametrize("line", ["Beast (not 10) seen (1901) in Congo (5)", "Beast (5) [] OK (2)"])
def test_ordinary_brackets_in_a_clue_are_left_alone(build, line):
    output = build({"prize.exolve": one_clue(line), "gridpress.toml": PRIZE_SETTINGS}).output
    assert "annotation" not in output and line.partition(" (5)")[0] in text("prize.html")


def test_a_build_says_what_it_withheld_held_back_and_removed(build):
    many = {f"{number}.exolve": PRIZE for number in range(25)}
    build(WITH_A_PRIZE | many)
    Path("puzzles/dog.exolve").unlink()
    make({"puzzles/sun.exolve": puzzle("sun", "exolve-credits: Date: 2999-01-01")})
    notes = []
    result = gridpress.build_site("puzzles", "public", on_note=notes.append)
    places = {note.code: [Path(place.name).name for place in note.places] for note in notes}
    assert places == {
        "settings": ["gridpress.toml"],
        "withheld": [*sorted(many), "prize.exolve"],
        "held-back": ["sun.exolve"],
        "removed": ["dog.html", "dog.png"],
    }
    assert [note.code for note in result.files[0].notes] == ["withheld"]
    assert "Solutions withheld: " in build({}).output
