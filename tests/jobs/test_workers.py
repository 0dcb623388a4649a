"""Windows and macOS spawn their workers, which then inherit nothing that the parent has loaded."""

import multiprocessing
import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import gridpress
from gridpress.jobs import processes
from gridpress.jobs.pool import Workers, map_in_order
from tests.jobs.failing_work import CRASHES, HANGS, work
from tests.library.support import sql
from tests.site.support import contents
from tests.support.files import make
from tests.support.puzzles import ROOT, spec

# The platform's default is listed first.
START_METHODS = list(dict.fromkeys([multiprocessing.get_all_start_methods()[0], "spawn"]))
WORDS = "gato perro caballo vaca oveja cerdo conejo tortuga pato gallina".split()


@pytest.fixture
def start_workers_by():
    usual = multiprocessing.get_start_method(allow_none=True)
    yield lambda method: multiprocessing.set_start_method(method, force=True)
    multiprocessing.set_start_method(usual, force=True)


@pytest.fixture
def pools(monkeypatch):
    """The start method of each pool that is started."""
    started, own_processes = [], processes.own_processes

    def recorded(*arguments):
        started.append(multiprocessing.get_start_method())
        return own_processes(*arguments)

    monkeypatch.setattr(processes, "own_processes", recorded)
    return started


@pytest.mark.parametrize("method", START_METHODS)
def test_a_crashed_or_hung_worker_costs_one_item(start_workers_by, method):
    start_workers_by(method)
    results = list(map_in_order(work, range(90), Workers(2, timeout=1), 10, lambda _: "lost"))
    assert results == ["lost" if number in (CRASHES, HANGS) else number for number in range(90)]


def make_inputs(count):
    make({f"in/{n}.exolve": spec(f"exolve-title: Número {n}") for n in range(count)})
    make({"words.csv": "word,clue\n" + "".join(f"{x},Clue {n}\n" for n, x in enumerate(WORDS))})
    make({"gridpress.toml": 'templates = "own"', "own/custom.css": "h1 { color: teal }"})


@pytest.mark.parametrize(
    ("command", "puzzles", "pool_count"),
    [
        ("convert in -o out/ --to puz,ipuz --author Tern --report out/report.json", 100, 1),
        ("site in -o out --report out/report.json", 32, 2),
        ("book in -o out/book.pdf --title Birds --report out/report.json", 3, 1),
        ("index in -o out/library.db --report out/report.json", 100, 1),
        ("bank in -o out/bank.json", 100, 1),
        ("generate words.csv -o out/ --count 3 --seed 1 --effort 0.1", 0, 1),
        ("wordsearch words.csv -o out/ --count 3 --seed 1", 0, 1),
        ("generate words.csv -o out/set.pdf --count 3 --combine --seed 1 --effort 0.1", 0, 2),
    ],
    ids=["convert", "site", "book", "index", "bank", "generate", "wordsearch", "class set"],
)
def test_spawned_workers_give_what_one_process_does(
    cli, start_workers_by, pools, monkeypatch, command, puzzles, pool_count
):
    start_workers_by("spawn")
    make_inputs(puzzles)

    def run(jobs):
        # With a cache of its own, the second run can reuse nothing.
        monkeypatch.setenv("GRIDPRESS_CACHE", str(Path(f"cache-{jobs}").absolute()))
        result = cli(*command.split(), "--jobs", jobs)
        assert result.exit_code == 0, result.output
        files = contents("out")
        if "library.db" in files:
            tables = ("files", "puzzles", "entries")
            files["library.db"] = [sql(f"SELECT * FROM {x}", "out/library.db") for x in tables]
        shutil.rmtree("out")
        return files

    alone = run(1)
    assert alone and pools == []
    assert run(2) == alone
    assert pools == ["spawn"] * pool_count


def assert_converts_on(executor):
    make({f"in/{number}.exolve": spec(f"exolve-title: T{number}") for number in range(5)})
    results = gridpress.iter_convert("in", "out/", to="ipuz,xd", jobs=2, executor=executor)
    assert all(Path(path).is_file() for path in next(results).outputs)
    assert not Path("out/4.xd").exists()
    assert [each.puzzles[0].title for each in results] == ["T1", "T2", "T3", "T4"]


def test_results_stream_from_a_spawned_pool(cli):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        assert_converts_on(executor)


def test_an_executor_in_another_folder_finds_the_files_that_options_name(cli):
    make({"in/a.exolve": spec(), "fixes.csv": "File,Title\na.exolve,Mended\n"})
    with ProcessPoolExecutor(1, initializer=os.chdir, initargs=(Path("in").absolute(),)) as pool:
        converted = gridpress.convert("in", "out/", metadata="fixes.csv", executor=pool)
        indexed = gridpress.index("in", "library.db", metadata="fixes.csv", executor=pool)
    assert [each.files[0].puzzles[0].title for each in (converted, indexed)] == ["Mended"] * 2


def test_a_program_that_spawned_workers_cannot_import_is_told_why(cli):
    program = """
import multiprocessing
from gridpress.jobs.pool import Workers, map_in_order
multiprocessing.set_start_method("spawn", force=True)
list(map_in_order(abs, range(20), Workers(2), 2, abs))
"""
    make({"program.py": program})
    command, environment = [sys.executable, "program.py"], os.environ | {"PYTHONPATH": str(ROOT)}
    run = subprocess.run(command, capture_output=True, text=True, timeout=120, env=environment)
    assert 'if __name__ == "__main__":' in run.stderr.splitlines()[-1]


def test_a_dask_cluster(cli):
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with distributed.Client(host="127.0.0.1", **options) as client:
        assert_converts_on(client.get_executor())
