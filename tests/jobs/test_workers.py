import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import gridpress
from gridpress.jobs.pool import Workers, map_in_order
from tests.support.files import make
from tests.support.puzzles import spec


def work(number):
    if number == 13:
        os._exit(1)
    if number == 40:
        time.sleep(600)
    return number


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="needs this module")
def test_a_crashed_or_hung_worker_costs_one_item():
    results = list(map_in_order(work, range(90), Workers(2, timeout=2), 10, lambda _: "lost"))
    assert results == ["lost" if number in (13, 40) else number for number in range(90)]


def assert_converts_on(executor):
    make({f"in/{number}.exolve": spec(f"exolve-title: T{number}") for number in range(5)})
    results = gridpress.iter_convert("in", "out/", to="ipuz,xd", jobs=2, executor=executor)
    assert all(Path(path).is_file() for path in next(results).outputs)
    assert not Path("out/4.xd").exists()
    assert [each.puzzles[0].title for each in results] == ["T1", "T2", "T3", "T4"]


def test_results_stream_from_a_spawned_pool(cli):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        assert_converts_on(executor)


def test_a_dask_cluster(cli):
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with distributed.Client(host="127.0.0.1", **options) as client:
        assert_converts_on(client.get_executor())
