"""A kind that can be printed but not yet played."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.site.support import pages, puzzle
from tests.support.files import make
from tests.support.puzzles import ROOT, SAMPLES


def test_a_kind_with_no_player_fails_only_its_own_puzzles(tmp_path, monkeypatch):
    package = tmp_path / "package"
    for name in ("gridpress", "converters", "generators", "renderers", "schemas", "templates"):
        shutil.copytree(ROOT / name, package / name, symlinks=True)
    (package / "templates/player/wordsearch/main.js").unlink()
    monkeypatch.chdir(tmp_path)

    def build():
        return subprocess.run(
            [sys.executable, "-m", "gridpress", "site", "puzzles", "-o", "public"],
            env=os.environ | {"PYTHONPATH": str(package)},
            capture_output=True,
            text=True,
        )

    make({"puzzles/dog.exolve": puzzle("dog")})
    assert build().returncode == 0
    shutil.copy(SAMPLES / "beside-the-sea.ipuz", Path("puzzles/sea.ipuz"))
    result = build()
    assert result.returncode == 1 and pages() == {"dog.html"}
    held = "crosswords, acrostics, codewords and arrowwords"
    assert f"sea.ipuz: error: the player is for {held}, and cannot hold a word" in result.stderr
