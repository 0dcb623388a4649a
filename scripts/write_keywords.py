"""Rewrites gridpress/api/keywords.py from the option structs, for users' type checkers."""

import subprocess
import sys
from pathlib import Path

from gridpress.jobs import convert, stats
from gridpress.jobs.book import options as book
from gridpress.jobs.index import build as index
from gridpress.jobs.making import bank, fill, generate, wordsearch
from gridpress.jobs.site import build
from gridpress.library.search import QueryOptions
from gridpress.model.options import Field, Groups, fields_of
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.pipeline.write import EDIT_AND_WRITE_OPTIONS

KEYWORDS: dict[str, Groups] = {
    "ReadKeywords": LOAD_OPTIONS,
    "WriteKeywords": EDIT_AND_WRITE_OPTIONS,
    "ConvertKeywords": convert.OPTIONS,
    "SiteKeywords": build.OPTIONS,
    "BookKeywords": book.OPTIONS,
    "FillKeywords": fill.OPTIONS,
    "SuggestKeywords": fill.SUGGESTING_OPTIONS,
    "GenerateKeywords": generate.OPTIONS,
    "WordSearchKeywords": wordsearch.OPTIONS,
    "BankKeywords": bank.OPTIONS,
    "IndexKeywords": index.OPTIONS,
    "SearchKeywords": (QueryOptions,),
    "StatsKeywords": stats.OPTIONS,
}
PATH = Path(__file__).parents[1] / "gridpress" / "api" / "keywords.py"
HEAD = '''"""The public functions' keywords, for type checkers. `make schemas` generates this."""

import datetime
from collections.abc import Iterable
from os import PathLike
from typing import Literal, TypedDict
'''


def annotation(field: Field) -> str:
    """What a caller may pass, which is more than the struct keeps."""
    if field.is_list:
        return "Iterable[str]"
    if field.option.path:
        return "str | PathLike[str] | None"
    if field.choices and not field.option.choices:
        return f"Literal{list(field.choices)}" + (" | None" if field.default is None else "")
    return field.type.__name__ if isinstance(field.type, type) else str(field.type)


def source() -> str:
    """A class for each group of options, and one for each function that joins its groups."""
    classes = []
    for group in dict.fromkeys(group for groups in KEYWORDS.values() for group in groups):
        lines = "".join(f"    {field.name}: {annotation(field)}\n" for field in fields_of(group))
        classes.append(f"class _{group.__name__}(TypedDict, total=False):\n{lines}")
    for name, groups in KEYWORDS.items():
        bases = ", ".join(f"_{group.__name__}" for group in groups)
        classes.append(f"class {name}({bases}):\n    pass\n")
    return "\n\n".join([HEAD, *classes])


if __name__ == "__main__":
    PATH.write_text(source(), "utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", PATH], check=True)
