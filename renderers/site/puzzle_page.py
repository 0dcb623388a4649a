"""A puzzle's page, in a site or standing alone."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from markupsafe import Markup

from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.clue_wording import with_local_wording
from gridpress.renderers.kinds import renderer_for, title_of
from gridpress.renderers.kinds.signature import signature_of
from gridpress.renderers.locale import Locale, byline, credit, load_locale, warn_of_missing_labels
from gridpress.renderers.site import bundle
from gridpress.renderers.site.site import BuiltPage, Head, Site, with_build
from gridpress.renderers.templating import render_template
from gridpress.renderers.text_classes import with_prefixed_classes


class Placement(NamedTuple):
    """A puzzle's place in a site."""

    slug: str
    id: str
    title: str
    check: bool = True
    reveal: bool = True
    downloads: Sequence[tuple[str, str]] = ()
    """Each format's label, and its file's name."""


def write(puzzle: Puzzle, notes: Notes) -> bytes:
    """One file that holds the puzzle and the player."""
    script, locale = bundle.player(puzzle.kind), load_locale(puzzle.language)
    warn_of_missing_labels(puzzle.language, locale, notes)
    digest = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    inline = {
        "script": Markup(script),
        "style": Markup(bundle.stylesheet(puzzle.kind)),
        "hash": f"sha256-{digest}",
    }
    slug = _standalone_slug(puzzle)
    placement = Placement(slug, puzzle.id or slug, title_of(puzzle, locale).line)
    values = player_values(puzzle, placement, locale, locale, None)
    head = Head(placement.title, _description(puzzle, locale))
    return render_template(
        f"site/{puzzle.kind}.html", site=None, head=head, inline=inline, **values
    ).encode()


def site_page(puzzle: Puzzle, placement: Placement, site: Site) -> BuiltPage:
    locale = load_locale(site.settings.language or puzzle.language, site.overrides)
    # Clues name the headings, so those follow the puzzle even where the interface does not.
    clue_locale = load_locale(puzzle.language or site.settings.language, site.overrides)
    root = "../" * placement.slug.count("/")
    address = site.address(f"{placement.slug}.html") if site.settings.base_url else ""
    image = ""
    if site.settings.previews:
        image = ("" if address else root) + site.address(f"{placement.slug}.png")
    head = Head(placement.title, _description(puzzle, locale), address, image)
    page = render_template(
        f"site/{puzzle.kind}.html",
        site.overrides,
        site=site.for_kind(puzzle.kind),
        head=head,
        root=root,
        script=renderer_for(puzzle.kind).script_name,
        snippet=embedding(address, placement.title),
        **player_values(puzzle, placement, locale, clue_locale, root or "./"),
    )
    return with_build(page)


def embedding(address: str, title: str) -> str:
    """The HTML that puts a page in another. With no `address`, the script fills that in."""
    frame = Markup('<iframe src="{}" title="{}" style="width:100%;height:720px;border:0"></iframe>')
    return str(frame.format(address or "{address}", title))


def _standalone_slug(puzzle: Puzzle) -> str:
    """Progress is kept under it, so it depends on nothing that moving the file changes."""
    parts = (puzzle.title.line, puzzle.author.line, puzzle.date, f"{puzzle.width}x{puzzle.height}")
    return "-".join(re.findall(r"\w+", " ".join(str(part) for part in parts if part).casefold()))


def _description(puzzle: Puzzle, locale: Locale) -> str:
    pattern = locale.page[renderer_for(puzzle.kind).description_key]
    size = pattern.replace("{size}", f"{puzzle.width}×{puzzle.height}")
    return " ".join(filter(None, (size, credit(puzzle.author, "by", locale).line)))


def player_values(
    puzzle: Puzzle, placement: Placement, locale: Locale, clue_locale: Locale, root: str | None
) -> dict[str, Any]:
    """`root` leads to the top of the site, and is None for a page that stands alone."""
    puzzle = with_prefixed_classes(puzzle)
    can_check = placement.check and puzzle.has_solution
    can_reveal = placement.reveal and puzzle.has_solution
    own = renderer_for(puzzle.kind).page_values(with_local_wording(puzzle, clue_locale), locale)
    seconds = puzzle.timer.seconds if puzzle.timer else 0
    signature = signature_of(puzzle)
    if root is None:
        # A file is the same puzzle under any title; a site may list one grid twice under two.
        signature["title"] = ""
    return own | {
        "keys_help": own.get("keys_help", {}),
        "puzzle": own.get("puzzle", puzzle),
        "locale": locale,
        "words": locale.page,
        "byline": byline(puzzle, locale),
        "text_language": Markup(' lang="{}"').format(puzzle.language) if puzzle.language else "",
        "can_check": can_check,
        "can_reveal": can_reveal,
        "downloads": placement.downloads,
        "data": own["data"]
        | {
            "id": placement.id,
            "hasOwnId": placement.id != placement.slug,
            "signature": signature,
            "root": root,
            "words": locale.script,
            "canCheck": can_check,
            "canReveal": can_reveal,
            "answers": [each.answer if puzzle.has_solution else "" for each in puzzle.questions],
            "seconds": seconds,
            "submission": msgspec.to_builtins(puzzle.submission),
        },
    }
