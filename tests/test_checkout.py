"""A clone without symbolic links, as Git makes on Windows, says what to do."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.puzzles import ROOT


@pytest.mark.parametrize(
    "arguments", [["-m", "gridpress", "formats"], ["-c", "import gridpress; gridpress.read"]]
)
def test_a_clone_without_links_says_what_to_do(tmp_path, arguments):
    package = shutil.copytree(ROOT / "gridpress", tmp_path / "gridpress", symlinks=True)
    for link in [each for each in package.iterdir() if each.is_symlink()]:
        target = os.fspath(link.readlink())
        link.unlink()
        link.write_text(target)
    done = subprocess.run(
        [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert "git clone -c core.symlinks=true" in done.stderr
    assert ("Traceback" in done.stderr) == (arguments[0] == "-c")
