"""Every dependency is used, explained in the manual, and nothing else is imported."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.support.puzzles import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = {re.match(r"[\w-]+", each)[0] for each in PROJECT["dependencies"]}
# These are read as files, or by the standard library.
NEVER_IMPORTED = {"better-profanity", "pyspellchecker", "tzdata"}


def test_the_source_imports_just_what_is_declared():
    folders = ("gridpress", "converters", "generators", "renderers")
    text = "\n".join(p.read_text("utf-8") for each in folders for p in (ROOT / each).rglob("*.py"))
    found = re.findall(r"(?m)^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?: +#.*)?$)", text)
    modules = {"".join(each) for each in found} - {
        "gridpress",
        "_typeshed",
        *sys.stdlib_module_names,
    }
    owners = packages_distributions()
    imported = {owners[each][0].lower().replace("_", "-") for each in modules}
    assert imported == DECLARED - NEVER_IMPORTED


def test_the_manual_says_what_each_is_for():
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    table = manual.split("## Libraries")[1].split("## ")[0]
    assert set(re.findall(r"`([\w-]+)`", table)) == DECLARED
