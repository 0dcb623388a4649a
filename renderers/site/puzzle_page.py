"""A puzzle's page, in a site or standing alone."""

import hashlib
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from markupsafe import Markup

from gridpress.model.clues import ClueRef
from gridpress.model.entries import Entries
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import NO_TEXT, RichText, escape, join
from gridpress.model.transforms import map_text
from gridpress.renderers.locale import Locale, byline, credit, load_locale
from gridpress.renderers.site import bundle
from gridpress.renderers.site.keyboards import keyboard_for, waits_for_composition
from gridpress.renderers.site.player_data import TEXT_CLASS_PREFIX, player_data
from gridpress.renderers.site.site import Head, Site, stamp
from gridpress.renderers.templating import render_template

_CLASS = re.compile(r'( class=")([^"<>]*)(?="[^<>]*>)')


class Placement(NamedTuple):
    """A puzzle's place in a site."""

    slug: str
    id: str
    title: str
    check: bool = True
    reveal: bool = True
    downloads: Sequence[tuple[str, str]] = ()
    """Each format's label, and its file's name."""


class _Row(NamedTuple):
    key: str
    name: str
    label: str
    start: int
    lead_in: RichText
    text: RichText
    enumeration: str
    hints: tuple[RichText, ...]
    answer: str
    annotation: RichText
    takes_jotting: bool


def write(puzzle: Puzzle, notes: Notes) -> bytes:
    """One file that holds the puzzle and the player."""
    script, locale = bundle.script("player/player.js"), load_locale(puzzle.language)
    digest = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    inline = {
        "script": Markup(script),
        "style": Markup(bundle.stylesheet()),
        "hash": f"sha256-{digest}",
    }
    placement = Placement("", puzzle.id, puzzle.title.line or locale.page["untitled"])
    values = _values(puzzle, placement, locale, None)
    head = Head(placement.title, summary(puzzle, locale))
    return render_template(
        "site/puzzle.html", site=None, head=head, inline=inline, **values
    ).encode()


def site_page(puzzle: Puzzle, placement: Placement, site: Site) -> bytes:
    locale = load_locale(site.settings.language or puzzle.language, site.overrides)
    root = "../" * placement.slug.count("/")
    address = site.address(f"{placement.slug}.html") if site.settings.base_url else ""
    image = site.address(f"{placement.slug}.png") if site.settings.previews else ""
    head = Head(
        placement.title,
        summary(puzzle, locale),
        address,
        image and ("" if address else root) + image,
    )
    snippet = Markup(
        '<iframe src="{}" title="{}" style="width:100%;height:720px;border:0"></iframe>'
    )
    page = render_template(
        "site/puzzle.html",
        site.overrides,
        site=site,
        head=head,
        root=root,
        script="player",
        snippet=str(snippet.format(address or "{address}", placement.title)),
        **_values(puzzle, placement, locale, root or "./"),
    )
    return stamp(page)


def summary(puzzle: Puzzle, locale: Locale) -> str:
    size = locale.page["summary"].replace("{size}", f"{puzzle.width}×{puzzle.height}")
    return " ".join(filter(None, (size, credit(puzzle.author, "by", locale).line)))


def _values(
    puzzle: Puzzle, placement: Placement, locale: Locale, root: str | None
) -> dict[str, Any]:
    puzzle = _with_own_classes(puzzle)
    entries, keyboard, cells = Entries(puzzle), keyboard_for(puzzle), list(chain(*puzzle.grid))
    can_check = placement.check and puzzle.has_solution
    is_diagramless = any(cell.diagramless for cell in cells)
    return {
        "puzzle": puzzle,
        "locale": locale,
        "words": locale.page,
        "byline": byline(puzzle, locale),
        "text_language": Markup(' lang="{}"').format(puzzle.language) if puzzle.language else "",
        "lists": _lists(puzzle, entries, takes_jottings=not is_diagramless),
        "right_to_left": entries.right_to_left,
        "is_diagramless": is_diagramless,
        "has_hidden_bars": any(cell.hidden_bars for cell in cells),
        "can_check": can_check,
        "can_reveal": placement.reveal and puzzle.has_solution,
        "keyboard": keyboard,
        "downloads": placement.downloads,
        "data": player_data(puzzle, entries)
        | {
            "id": placement.id,
            "root": root,
            "words": locale.script,
            "canCheck": can_check,
            "hasKeyboard": keyboard is not None,
            "waitsForComposition": waits_for_composition(puzzle),
        },
    }


def _with_own_classes(puzzle: Puzzle) -> Puzzle:
    def prefixed(match: re.Match[str]) -> str:
        return match[1] + " ".join(TEXT_CLASS_PREFIX + name for name in match[2].split())

    return map_text(
        puzzle, lambda text: join("", _CLASS.sub(prefixed, text)) if "class=" in text else text
    )


def _lists(puzzle: Puzzle, entries: Entries, *, takes_jottings: bool) -> list[dict[str, Any]]:
    has_solution = puzzle.has_solution
    seen: Counter[str] = Counter()

    def row(ref: ClueRef) -> _Row:
        clue = puzzle.clue(ref)
        is_loose = clue.cells_hidden or not clue.cells
        key = f"{ref.list_index}/{clue.label}"
        seen[key] += 1
        answer = (
            entries.answer(ref)
            if has_solution and (clue.annotation or clue.answer or is_loose)
            else ""
        )
        # With no solution to reveal, an annotation would never show, so it is the last hint.
        spoiler = NO_TEXT if has_solution else join(" ", escape(clue.answer), clue.annotation)
        return _Row(
            key=key if seen[key] == 1 else f"{key}/{seen[key]}",
            name=puzzle.clue_name(ref),
            label=entries.label(ref),
            start=-1 if is_loose else clue.cells[0][0] * puzzle.width + clue.cells[0][1],
            lead_in=clue.lead_in,
            text=entries.text(ref),
            enumeration=clue.shown_enumeration,
            hints=(*clue.hints, spoiler) if spoiler else clue.hints,
            answer="" if clue.annotation.line.startswith(answer) else answer,
            annotation=clue.annotation if has_solution else NO_TEXT,
            takes_jotting=takes_jottings and is_loose and entries.head(ref) == ref,
        )

    return [
        {"title": each.title, "rows": [row(ClueRef(i, j)) for j in range(len(each.clues))]}
        for i, each in enumerate(puzzle.clue_lists)
        if each.clues
    ]
