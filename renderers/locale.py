"""Interface text, from `templates/locales/`."""

import datetime
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, SetupError
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText, escape, join
from gridpress.renderers.assets import TEMPLATES

FALLBACK = "en"
_NO_LANGUAGE = ("", "und", "mul", "zxx")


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
    names = dict.fromkeys(filter(None, (FALLBACK, _primary(language), language)))
    paths = [folder / "locales" / f"{name}.toml" for name in names for folder in folders]
    found = [(path.stem, _read(path, path.stat().st_mtime_ns)) for path in paths if path.is_file()]

    def merged(table: str) -> dict[str, Any]:
        return {key: text for _, file in found for key, text in file.get(table, {}).items()}

    def last(table: str) -> dict[str, str]:
        return dict([file[table] for _, file in found if table in file][-1])

    code = language if _primary(language) == _primary(found[-1][0]) else found[-1][0]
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
    primary = _primary(language)
    if primary not in (*_NO_LANGUAGE, _primary(locale.code)):
        ours = ", ".join(sorted(each.stem for each in (TEMPLATES / "locales").glob("*.toml")))
        notes.warn(
            Code.NO_LABELS,
            f'there are no labels in the language "{primary}", so they are in English '
            f"(ours are {ours}); to add them, translate our locales/en.toml "
            f"into locales/{primary}.toml in a templates folder "
            "(--templates for print, or a site's `templates` setting)",
        )


def _primary(language: str) -> str:
    return language.partition("-")[0].lower()


@cache
def _read(path: Path, _modified: int) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise SetupError(f"{path}: {error}") from None


def credit(name: RichText, kind: str, locale: Locale) -> RichText:
    """Such as "by Ada", unless the name already starts so."""
    before, _, after = re.sub(r"\{\w+\}", "\0", escape(locale.page[kind])).partition("\0")
    if not name or name.line.lower().startswith((before.lower(), "by ")):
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
