"""The job of writing a library's statistics to a file."""

from contextlib import closing
from pathlib import Path

import msgspec

from gridpress.library.statistics import Statistics, StatisticsOptions, statistics
from gridpress.model.notes import UsageError
from gridpress.model.options import Groups, OptionSet
from gridpress.renderers.library.results import json_text
from gridpress.renderers.library.statistics_text import statistics_lines
from gridpress.storage.saving import Overwriting, save
from gridpress.storage.sources import refuse_to_replace
from gridpress.storage.written_files import WrittenFiles

OPTIONS: Groups = (StatisticsOptions, Overwriting)
FORMATS = ("table", "html", "json")
_BY_SUFFIX = {".html": "html", ".htm": "html", ".json": "json", ".txt": "table"}


def count(library: Path, options: OptionSet) -> Statistics:
    return statistics(library, options.of(StatisticsOptions).limit)


def format_for(out: Path) -> str:
    if found := _BY_SUFFIX.get(out.suffix.lower()):
        return found
    raise UsageError(f"{out} should end in .html, .json or .txt, unless --to names the format")


def render(totals: Statistics, library: Path, to: str, options: OptionSet) -> str:
    limit = options.of(StatisticsOptions).limit or None
    if to == "html":
        from gridpress.renderers.library.statistics_page import page  # brings in Jinja2

        return page(totals, library.name, limit)
    if to == "json":
        return json_text(msgspec.to_builtins(totals), indent=2) + "\n"
    return "".join(f"{line}\n" for line in statistics_lines(totals, limit))


def write_stats(library: Path, out: Path, to: str | None, options: OptionSet) -> Statistics:
    refuse_to_replace(out, [library])
    to, totals = to or format_for(out), count(library, options)
    data = render(totals, library, to, options).encode("utf-8", "backslashreplace")
    with closing(WrittenFiles()) as written:
        save(out, data, written, force=options.of(Overwriting).force)
    return totals
