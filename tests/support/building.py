"""Fixtures that build a site from files."""

from pathlib import Path

import pytest


@pytest.fixture
def build(cli):
    """Writes files into puzzles/, and builds the site of all that is there."""

    def run(files, *options, out="public", exit_code=0):
        for name, text in files.items():
            path = Path("puzzles", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        result = cli("site", "puzzles", "-o", out, "--jobs", 1, *options)
        assert result.exit_code == exit_code, result.output
        return result

    return run


@pytest.fixture
def forget(tmp_path_factory, monkeypatch):
    """As on another computer, which has only the site's folder to go by."""
    return lambda: monkeypatch.setenv("GRIDPRESS_CACHE", str(tmp_path_factory.mktemp("cache")))
