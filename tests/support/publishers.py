"""The same small ring of entries in each publisher's format."""

import json

from tests.support.puzzles import ROOT

FOLDER = ROOT / "tests/fixtures/publishers"
# Pasted clues hold no grid, and have tests of their own.
NAMES = sorted(path.name for path in FOLDER.iterdir() if path.stem != "pasted")


def fixture(name, *replacements):
    """Its text, with each old text in `replacements` changed for the new one that follows it."""
    text = (FOLDER / name).read_text("utf-8")
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def changed(name, **keys):
    return json.dumps(json.loads(fixture(name)) | keys)


def format_of(name):
    return name.split(".")[0].split("-")[0]
