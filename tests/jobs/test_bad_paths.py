"""A path that cannot even be looked at gets a message, like one that is not there."""

import os
from pathlib import Path

import pytest

from tests.support.files import make
from tests.support.puzzles import spec

COMMANDS = [
    "convert BAD -o out/",
    "convert a.exolve -o BAD --to puz",
    "convert a.exolve -o BAD/",
    "convert a.exolve -o a.json --report BAD",
    "convert a.exolve -o a.json --assets BAD",
    "check BAD",
    "site BAD -o public",
    "site a.exolve -o BAD",
    "book BAD -o book.pdf",
    "book a.exolve -o BAD/book.pdf",
    "index BAD -o library.db",
    "index a.exolve -o BAD",
    "wordsearch --shape BAD -o a.json",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_name_that_is_too_long(cli, command):
    make({"a.exolve": spec()})
    assert cli(*command.replace("BAD", "x" * 300).split()).exit_code


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_link_to_itself(cli, command):
    make({"a.exolve": spec()})
    Path("BAD").symlink_to("BAD")
    assert cli(*command.split()).exit_code
    assert Path("BAD").is_symlink()
