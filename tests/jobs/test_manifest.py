import hashlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.files import make, tree
from tests.support.puzzles import spec


def convert(cli, folder="in", *flags):
    return cli("convert", folder, "-o", "out/", "--manifest", *flags)


def wrong_sums():
    listed = dict(
        line.split("  ", 1)[::-1] for line in Path("out/SHA256SUMS").read_text("utf-8").splitlines()
    )
    assert sorted([*listed, "SHA256SUMS"]) == tree("out")
    return [
        n for n in listed if hashlib.sha256(Path("out", n).read_bytes()).hexdigest() != listed[n]
    ]


def test_it_covers_every_run_into_the_folder(cli):
    make({"in/a.exolve": spec(), "in/deep/b.exolve": spec(), "more/c.exolve": spec()})
    cli("convert", "in", "-o", "out/")
    convert(cli)
    convert(cli, "more", "--to", "ipuz,xd")
    assert len(tree("out")) == 5 and wrong_sums() == []
    make({"in/a.exolve": spec("exolve-title: New")})
    cli("convert", "in", "-o", "out/")
    convert(cli, "more")
    assert wrong_sums() == []


def test_damage_is_never_written_into_it_unasked(cli):
    make({"in/a.exolve": spec(), "in/b.exolve": spec(), "more/c.exolve": spec()})
    convert(cli)
    Path("out/a.json").write_text("rot")
    Path("out/b.json").unlink()
    said = convert(cli, "more").stderr
    assert "keeps its old sum" in said and "is gone" in said and wrong_sums() == ["a.json"]
    convert(cli, "more", "--force")
    assert wrong_sums() == []


@pytest.mark.skipif(not shutil.which("sha256sum") or os.name == "nt", reason="needs sha256sum")
def test_sha256sum_checks_names_of_every_kind(cli):
    make({f"in/{name}.exolve": spec() for name in ("é x", "a\\b", "two\nlines", " lead", "*")})
    convert(cli)
    assert "gone" not in convert(cli).stderr
    checked = subprocess.run(["sha256sum", "-c", "SHA256SUMS"], cwd="out", capture_output=True)
    assert checked.returncode == 0 and checked.stdout.count(b": OK") == 5


def test_another_file_of_that_name_is_kept_and_a_dry_run_writes_none(cli):
    make({"in/a.exolve": spec()})
    assert convert(cli, "in", "--dry-run").exit_code == 0 and not Path("out").exists()
    make({"out/SHA256SUMS": "My notes"})
    assert convert(cli).exit_code == 2 and tree("out") == ["SHA256SUMS"]
