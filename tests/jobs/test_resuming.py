import functools
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.files import make, report, tree
from tests.support.puzzles import ipuz_text, spec


def redone(cli, *options):
    cli("convert", "in", "-o", "out/", "--report", "report.json", *options)
    return [name for name, each in report().items() if each["status"] != "skipped"]


def test_a_second_run_redoes_only_what_changed(cli):
    make({"in/a.exolve": spec("exolve-flavour: mint"), "in/b.ipuz": ipuz_text(title="One")})
    assert len(redone(cli)) == 2
    Path("in/a.exolve").touch()
    assert redone(cli) == []
    kept = report()["in/a.exolve"]
    assert (kept["outputs"], kept["notes"][0]["level"]) == (["out/a.json"], "loss")

    make({"in/b.ipuz": ipuz_text(title="Second")})
    assert redone(cli) == ["in/b.ipuz"]
    Path("out/a.json").unlink()
    assert redone(cli) == ["in/a.exolve"]
    assert len(redone(cli, "--author", "Tern")) == len(redone(cli)) == 2


@pytest.mark.skipif(os.name != "posix", reason="needs a ctime that is the time of the last change")
def test_an_edit_is_seen_even_if_the_size_and_the_time_are_as_before(cli):
    make({"in/a.ipuz": ipuz_text(title="One")})
    redone(cli)
    before = Path("in/a.ipuz").stat()
    make({"in/a.ipuz": ipuz_text(title="Two")})
    os.utime("in/a.ipuz", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert redone(cli) == ["in/a.ipuz"]


def test_a_new_gridpress_redoes_everything(cli, monkeypatch):
    make({"in/a.exolve": spec()})
    redone(cli)
    monkeypatch.setattr("gridpress.storage.resume_cache.own_version", lambda: "later")
    assert redone(cli) == ["in/a.exolve"]


def test_a_newcomer_does_not_take_an_earlier_results_name(cli):
    make({"in/a.ipuz": ipuz_text(title="First")})
    redone(cli)
    make({"in/a.exolve": spec()})
    redone(cli)
    assert tree("out") == ["a-exolve.json", "a.json"]
    assert "First" in Path("out/a.json").read_text("utf-8")


def test_a_dry_run_tells_and_writes_nothing(cli):
    make({"in/a.exolve": spec()})
    assert cli("convert", "in", "-o", "out/", "--dry-run").stdout == "in/a.exolve -> out/a.json\n"
    assert not Path("out").exists() and redone(cli) == ["in/a.exolve"]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("signal_name", ["SIGKILL", "SIGINT"])
def test_a_stopped_run_leaves_whole_files_and_resumes_to_the_same_bytes(cli, signal_name):
    stop = signal.Signals[signal_name]
    make({f"in/{n // 2}.{'ab'[n % 2]}": spec(f"exolve-title: {n}") for n in range(1500)})
    command = [sys.executable, "-m", "gridpress", "convert", "in", "-o", "out/", "--jobs", "2"]
    # A shell has a job that it starts in the background ignore Ctrl-C, and children inherit that.
    heed = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as run:
        while len(list(Path("out").glob("*.json"))) < 100 and run.poll() is None:
            time.sleep(0.002)
        run.send_signal(stop)
        # This returns only once the workers, which share the pipe, have ended too.
        assert "Traceback" not in run.communicate(timeout=60)[1]
    assert run.returncode == (130 if stop == signal.SIGINT else -stop)

    def contents(folder):
        return {name: Path(folder, name).read_bytes() for name in tree(folder)}

    cli("convert", "in", "-o", "whole/", "--jobs", "1")
    whole, partial = contents("whole"), contents("out")
    assert {k: v for k, v in partial.items() if k[0] != "."}.items() < whole.items()
    assert 0 < len(redone(cli, "--jobs", "1")) < 1500
    assert contents("out") == whole
