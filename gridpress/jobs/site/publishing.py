"""Carries a plan out: puts each source's pages in the folder, or keeps its last good ones."""

import datetime
from collections.abc import Iterator
from contextlib import closing

from msgspec.structs import replace

from gridpress.formats.registry import FORMATS
from gridpress.jobs.outcome import Outcome
from gridpress.jobs.pool import Workers, map_in_order
from gridpress.jobs.site.entries import Input
from gridpress.jobs.site.pages import Order, Page, PageMaker, PuzzleOrder
from gridpress.jobs.site.planning import Forbidden
from gridpress.jobs.site.reuse import Made, MadePage, OrderKeys
from gridpress.jobs.site.shell import LivePage
from gridpress.jobs.site.site_notes import listing_note
from gridpress.model.codes import Code
from gridpress.model.likeness import Likeness
from gridpress.model.notes import Level, Note
from gridpress.model.report import FileResult, SkipReason
from gridpress.storage.site_cache import SiteCache
from gridpress.storage.site_folder import SiteFolder
from gridpress.storage.site_record import Name, PublishedPage

_SOURCES_WORTH_A_POOL, _SLOW_SOURCES_WORTH_A_POOL = 16, 4


class Publisher:
    def __init__(
        self, folder: SiteFolder, maker: PageMaker, cache: SiteCache[Made], today: datetime.date
    ) -> None:
        self.folder, self.maker, self.cache, self.today = folder, maker, cache, today
        self.live: list[LivePage] = []
        self.undeletable: list[PublishedPage] = []
        """Forbidden pages that are still there. They stay on record, so that each build fails."""
        self.faults: dict[str, Note] = {}
        """Of those that have no source to be reported with, by the name of the file."""
        self._keys = OrderKeys(maker, folder.path)

    def take_down(self, forbidden: list[Forbidden]) -> None:
        """This comes first, so that no later fault can leave a secret in the folder."""
        for page, owner in forbidden:
            left = self.folder.remove(page.files, even_if_edited=self.folder.force)
            if not left:
                if owner:
                    owner.taken_down.append(page.listing.path)
                continue
            self.undeletable.append(page)
            message = (
                f"{self.folder.path / left[0]} shows what is now withheld, but it has been "
                "changed since gridpress wrote it; --force removes it"
            )
            if owner:
                owner.notes.append(Note(Level.ERROR, Code.EXISTS, message))
            else:
                self.faults[left[0]] = Note(Level.ERROR, Code.EXISTS, message)

    def publish(self, inputs: list[Input], workers: Workers) -> Iterator[FileResult]:
        """Only the sources whose files would differ from those in the folder are made again."""
        orders = [_order(each) if _can_be_made(each) else None for each in inputs]
        reused = [order and self._reusable(order) for order in orders]
        is_slow = any(FORMATS[name].is_slow for name in self.maker.site.settings.downloads)
        fresh = map_in_order(
            self.maker.make,
            [order for order, made in zip(orders, reused, strict=True) if order and not made],
            workers,
            _SLOW_SOURCES_WORTH_A_POOL if is_slow else _SOURCES_WORTH_A_POOL,
            lambda order: (Outcome.lost(order.source), []),
        )
        names = [entry.name for each in inputs for entry in each.entries if entry.name]
        with closing(fresh):
            for owner, order, made in zip(inputs, orders, reused, strict=True):
                if order is None:
                    outcome = _unread(owner)
                elif made:
                    outcome = Outcome(owner.source, notes=list(made.notes), puzzles=made.puzzles)
                    self._list(owner, made)
                else:
                    outcome, pages = next(fresh)
                    made = self._save(owner, order, outcome, pages)
                outcome.add(*owner.notes)
                if made is None:
                    self._keep_last_good(owner, outcome, names)
                elif not made.pages:
                    outcome.skip_reason = SkipReason.HELD_BACK
                paths = [name for page in made.pages for name in page.digests] if made else []
                yield outcome.result(tuple(str(self.folder.path / name) for name in paths))

    def _reusable(self, order: Order) -> Made | None:
        made = self.cache.get(order.source)
        if made is None or made.key != self._keys.of(order):
            return None
        return made if all(self.folder.is_intact(page.digests) for page in made.pages) else None

    def _save(self, owner: Input, order: Order, outcome: Outcome, pages: list[Page]) -> Made | None:
        if outcome.has_failed:
            return None
        with outcome.step():
            digests = self.folder.put({n: data for p in pages for n, data in p.files.items()})
            made_pages = tuple(
                MadePage(listing, build, len(files[listing.path]), {n: digests[n] for n in files})
                for listing, build, files in pages
            )
            made = Made(self._keys.of(order), tuple(outcome.notes), outcome.puzzles, made_pages)
            if records := self._list(owner, made):
                self.folder.remember(records)
            self.cache.put(owner.source, made)
            return made
        return None

    def _list(self, owner: Input, made: Made) -> list[PublishedPage]:
        records = []
        shown = (entry for entry in owner.entries if entry.name)
        for entry, page in zip(shown, made.pages, strict=True):
            is_withheld = entry.embargo.solution is not None
            record = PublishedPage(
                source=entry.source,
                number=entry.number,
                asked=entry.asked,
                listing=page.listing,
                build=page.build,
                files=tuple(page.digests),
                is_withheld=is_withheld,
                likeness=_for_the_record(entry.facts.likeness, is_withheld=is_withheld),
                file_date=entry.facts.date,
            )
            self.folder.keep(page.digests)
            records.append(self._add(record, page.size))
        return records

    def _add(self, record: PublishedPage, size: int, assets: tuple[str, ...] = ()) -> PublishedPage:
        first_built = self.folder.first_built(record.listing.id, self.today)
        record = replace(record, listing=replace(record.listing, first_built=first_built))
        self.live.append(LivePage(record, size, assets))
        return record

    def _keep_last_good(self, owner: Input, outcome: Outcome, names: list[Name]) -> None:
        """`names` are all that the plan gave out."""
        if not owner.last_good and not owner.taken_down:
            return
        others = set(names) - {entry.name for entry in owner.entries}
        slugs, ids, kept = {name.slug for name in others}, {name.id for name in others}, []
        for page in owner.last_good:
            data = self.folder.read(page.listing.path)
            is_free = page.name.slug not in slugs and page.name.id not in ids
            if data is None or page.build.encode() not in data or not is_free:
                continue
            self.folder.keep_earlier(page.files)
            self._add(page, len(data), self.folder.keep_assets_of(data))
            kept.append(page.listing.path)
        outcome.add(*listing_note(Code.LAST_GOOD_PAGE, "kept as last built", kept))
        lead = "taken down, so as not to show what is now withheld"
        outcome.add(*listing_note(Code.TAKEN_DOWN, lead, owner.taken_down))


def _for_the_record(likeness: Likeness, *, is_withheld: bool) -> Likeness:
    """The record is published, and `each_clue` would double its size."""
    return Likeness(likeness.clues) if is_withheld else replace(likeness, each_clue="")


def _can_be_made(owner: Input) -> bool:
    return bool(owner.entries) and all(note.level is not Level.ERROR for note in owner.notes)


def _order(owner: Input) -> Order:
    puzzles = (PuzzleOrder(each.name, each.embargo.solution is not None) for each in owner.entries)
    return Order(owner.source, owner.survey.content, owner.settings, tuple(puzzles))


def _unread(owner: Input) -> Outcome:
    outcome = Outcome(owner.source, notes=list(owner.survey.errors))
    if owner.source.is_backup:
        outcome.skip_reason = SkipReason.BACKUP
    elif not (owner.entries or outcome.notes):
        outcome.skip_reason = SkipReason.NOT_A_PUZZLE
        if owner.is_expected:
            message = "this should be a puzzle, but is in no format that gridpress reads"
            outcome.add(Note(Level.ERROR, Code.NOT_A_PUZZLE, message))
    return outcome
