"""Interface text, from `templates/locales/`."""

import datetime
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridpress.model.codes import Code
from gridpress.model.letters import primary_language
from gridpress.model.notes import Notes, SetupError
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, escape, join
from gridpress.renderers.assets import TEMPLATES

FALLBACK = "en"
_NO_LANGUAGE = ("", "und", "mul", "zxx")
_TABLES = ("page", "script", "keys", "wordsearch_keys", "dates", "endless")


class Locale(NamedTuple):
    code: str
    page: dict[str, str]
    script: dict[str, str]
    keys: dict[str, str]
    wordsearch_keys: dict[str, str]
    dates: dict[str, Any]
    endless: dict[str, str]

    def text(self, key: str) -> RichText:
        return RichText.from_plain(self.page[key])

    def date(self, date: datetime.date) -> str:
        month = self.dates["months"][date.month - 1]
        day = (date.day == 1 and self.dates.get("first_day")) or date.day
        return str(self.dates["pattern"]).format(day=day, month=month, year=date.year)


def load_locale(language: str, overrides: Path | None = None) -> Locale:
    """The nearest that there is to `language`, with English for whatever it lacks."""
    folders = [TEMPLATES, overrides] if overrides else [TEMPLATES]
    names = dict.fromkeys(filter(None, (FALLBACK, primary_language(language), language)))
    paths = [folder / "locales" / f"{name}.toml" for name in names for folder in folders]
    found = [(path.stem, _read(path, path.stat().st_mtime_ns)) for path in paths if path.is_file()]

    def merged(table: str) -> dict[str, Any]:
        return {key: text for _, file in found for key, text in file.get(table, {}).items()}

    def last(table: str) -> dict[str, str]:
        return dict([file[table] for _, file in found if table in file][-1])

    nearest = found[-1][0]
    code = language if primary_language(language) == primary_language(nearest) else nearest
    return Locale(
        code,
        merged("page"),
        merged("script"),
        last("keys"),
        last("wordsearch_keys"),
        merged("dates"),
        merged("endless"),
    )


def warn_of_missing_labels(language: str, locale: Locale, notes: Notes) -> None:
    """`locale` is what `load_locale` gave for `language`."""
    primary = primary_language(language)
    if primary not in (*_NO_LANGUAGE, primary_language(locale.code)):
        ours = ", ".join(sorted(each.stem for each in (TEMPLATES / "locales").glob("*.toml")))
        notes.warn(
            Code.NO_LABELS,
            f'there are no labels in the language "{primary}", so they are in English '
            f"(ours are {ours}); to add them, translate our locales/en.toml "
            f"into locales/{primary}.toml in a templates folder "
            "(--templates for print, or a site's `templates` setting)",
        )


@cache
def _read(path: Path, _modified: int) -> dict[str, Any]:
    """`_modified` is only for the cache, so that an edited file is read again."""
    try:
        file = tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise SetupError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"{path}: {error}") from None
    if fault := next(_faults(file), ""):
        raise SetupError(f"{path}: {fault}")
    return file


def _faults(file: dict[str, Any]) -> Iterator[str]:
    for name in _TABLES:
        table = file.get(name, {})
        if not isinstance(table, dict):
            yield f"{name} should be a table, under the line [{name}]"
        elif name == "dates":
            yield from _faults_in_dates(table)
        else:
            for key, text in table.items():
                if not isinstance(text, str):
                    yield f"{name}.{key} should be text in quotes"


def _faults_in_dates(dates: dict[str, Any]) -> Iterator[str]:
    months = dates.get("months")
    if months is not None and not (isinstance(months, list) and len(months) == 12):
        yield "dates.months should be a list of 12 names"
    try:
        dates.get("pattern", "").format(day=1, month="May", year=2000)
    except (AttributeError, LookupError, TypeError, ValueError):
        yield 'dates.pattern should be like "{day} {month} {year}", with those names in English'


def credit(name: RichText, key: str, locale: Locale) -> RichText:
    """Such as "by Ada", unless the name already says so. `key` is that of the locale's wording."""
    before, _, after = re.sub(r"\{\w+\}", "\0", escape(locale.page[key])).partition("\0")
    line = name.line.lower()
    is_worded = line.startswith(before.lower()) if before else line.endswith(after.lower())
    if not name or is_worded or line.startswith("by "):
        return name
    return join("", before, name, after)


def byline(puzzle: Puzzle, locale: Locale) -> RichText:
    date = escape(locale.date(puzzle.date)) if puzzle.date else ""
    return join(
        " · ", credit(puzzle.author, "by", locale), credit(puzzle.editor, "edited_by", locale), date
    )


def copyright_line(text: RichText) -> RichText:
    """Some formats hold the sign, and some leave it to the page."""
    has_sign = any(sign in text.lower() for sign in ("©", "ⓒ", "(c)", "copyright"))
    return text if has_sign or not text else join(" ", "©", text)
