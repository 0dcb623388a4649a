import subprocess
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parent / "logic").glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_without_a_dom(file):
    result = subprocess.run(["node", "--test", file], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
