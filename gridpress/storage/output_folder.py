"""Names the results in a folder, so that none replaces a result from another source."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gridpress.formats.registry import FORMATS
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, printable, quote
from gridpress.model.summary import Summary
from gridpress.storage.atomic import create_atomically, write_atomically
from gridpress.storage.naming import name_from
from gridpress.storage.resume_cache import ResumeCache
from gridpress.storage.saving import in_the_way, present_content
from gridpress.storage.sources import Source
from gridpress.storage.written_files import Origin, WrittenFiles


class Output(NamedTuple):
    number: int
    """Of the puzzle, from 1, for a file that holds several."""
    summary: Summary
    target: str
    data: bytes


class Claim(NamedTuple):
    """A name that a result may be written under."""

    path: str
    source: Source
    origin: Origin
    output: Output
    present: bytes | None
    """What is there now."""


def origin_of(source: Source, content: str) -> Origin:
    place = source.path and f"{os.path.abspath(source.path)}\0{source.member}"
    return Origin(os.fsencode(place), content)


def input_itself(path: str) -> PuzzleError:
    return PuzzleError(f"{path} is the input itself; choose another -o", code=Code.EXISTS)


def series_names(folder: str, leads: Iterable[tuple[str, str]], *, from_one: bool) -> list[str]:
    """Such as plants-13x9-001, for each lead and fingerprint. A number is one puzzle's for good."""
    files: dict[str, list[Path]] = {}
    for path in () if from_one else Path(folder).glob("*"):
        files.setdefault(path.stem, []).append(path)
    numbers, names = count(1), []
    with closing(WrittenFiles()) as written:
        for lead, content in leads:
            for name in (f"{lead}-{number:03}" for number in numbers):
                owners = (_owner_of(path, written) for path in files.get(name, []))
                if all(owner and owner.content == content for owner in owners):
                    names.append(name)
                    break
    return names


class OutputFolder:
    def __init__(
        self,
        path: str,
        template: str,
        written: WrittenFiles,
        cache: ResumeCache,
        *,
        is_flat: bool,
        force: bool,
    ) -> None:
        self.path, self.template, self.force = path, template, force
        self.written, self.cache, self.is_flat = written, cache, is_flat
        self._reserved: set[str] = set()
        self._numbers: dict[str, Iterator[int]] = {}
        self._real_folders: dict[str, str] = {}

    def reserve(self, paths: Iterable[str]) -> None:
        """No result of this run will have one of these names, even where case is ignored."""
        self._reserved.update(map(self._identity, paths))

    def is_reserved(self, path: str) -> bool:
        return self._identity(path) in self._reserved

    def claim(self, source: Source, content: str, output: Output, notes: Notes) -> Claim:
        """The first name that is free, or that holds an earlier result from the same source."""
        origin, stem = origin_of(source, content), self._stem(source, output)
        first = stem + FORMATS[output.target].suffixes[0]
        earlier = self.cache.earlier_outputs(source) if os.path.lexists(first) else {}
        others = []
        for path in self._names(stem, source, output, earlier):
            if self.is_reserved(path):
                if source.path and self._identity(path) == self._identity(source.path):
                    raise input_itself(path)
                continue
            claim = Claim(path, source, origin, output, present_content(Path(path)))
            if self._may_take(claim, is_own_untouched=earlier.get(path, False)):
                break
            others.append(path)
        self.reserve([claim.path])
        if others:
            message = f"{others[0]} was made from another input, so this result is {claim.path}"
            notes.warn(Code.KEPT_BOTH, printable(message))
        if claim.path in earlier and claim.present not in (None, output.data):
            self._note_other_puzzle(claim, notes)
        elif self.force and claim.present is not None and claim.present != output.data:
            owner = self.written.origin_of(Path(claim.path), claim.present)
            if owner and any(owner) and not owner.is_same_as(origin):
                message = f"{claim.path} was made from another input, and --force replaced it"
                notes.warn(Code.REPLACED, printable(message))
        return claim

    def _note_other_puzzle(self, claim: Claim, notes: Notes) -> None:
        """A source with neither its letters nor its clues left has been replaced, not edited."""
        new, number = claim.output.summary, claim.output.number
        for old in self.cache.earlier_puzzles(claim.source)[number - 1 : number]:
            has_other_letters = old.grid_digest not in ("", new.grid_digest) and new.grid_digest
            if has_other_letters and old.clue_digest != new.clue_digest:
                message = f"{claim.path} held another puzzle from this file, {quote(old.title)}"
                notes.warn(Code.REPLACED, printable(message))

    def write(self, claim: Claim, notes: Notes) -> Claim:
        """Returns the claim that was written, which is another if a second run took the name."""
        path, data = Path(claim.path), claim.output.data
        # Recorded first, so that another run that finds the file knows whose it is.
        self.written.record(path, data, self._origin_to_record(claim))
        if claim.present is None and create_atomically(path, data):
            return claim
        if claim.present is None and path.is_file():
            self._reserved.remove(self._identity(claim.path))
            again = self.claim(claim.source, claim.origin.content, claim.output, notes)
            return self.write(again, notes)
        if claim.present != data:
            write_atomically(path, data)
        return claim

    def remove_old_names(self, written: Sequence[Claim], notes: Notes) -> None:
        """Corrected metadata gives a result another name, and it must not be there under both."""
        if not (self.template and written):
            return
        source, origin = written[0].source, written[0].origin
        summaries = [each.output.summary for each in written]
        for old in self.cache.superseded_outputs(source, origin.content, summaries):
            path = Path(old)
            if not self.is_reserved(old) and _owner_of(path, self.written) == origin:
                path.unlink(missing_ok=True)
                with suppress(OSError):
                    path.parent.rmdir()  # only if that has left it empty
                message = "a correction gave the puzzle a new name, and its old file was removed"
                notes.warn(Code.RENAMED, message, printable(old))

    def _may_take(self, claim: Claim, *, is_own_untouched: bool) -> bool:
        """Raises if the file is not ours: numbering round it would hide the clash for good."""
        if not claim.present or claim.present == claim.output.data or self.force:
            return True
        owner = self.written.origin_of(Path(claim.path), claim.present)
        if owner is None:
            raise in_the_way(Path(claim.path), self.written.doubt_about(Path(claim.path)))
        # The first release recorded no origins, but did list each source's files.
        return owner.is_same_as(claim.origin) if any(owner) else is_own_untouched

    def _origin_to_record(self, claim: Claim) -> Origin:
        """A file that two sources both made stays as it is, if either of them changes."""
        if claim.present and (owner := self.written.origin_of(Path(claim.path), claim.present)):
            is_shared = claim.present == claim.output.data and owner.source != claim.origin.source
            if is_shared and os.path.exists(owner.source.partition(b"\0")[0]):
                return claim.origin._replace(source=b"")
        return claim.origin

    def _stem(self, source: Source, output: Output) -> str:
        relative = PurePosixPath(source.relative.name) if self.is_flat else source.relative
        if self.template:
            stem = str(relative.parent / name_from(self.template, output.summary, relative.stem))
        else:
            stem = str(relative).removesuffix(relative.suffix)
            if output.number > 1:
                stem += f"-{output.number}"
        return os.path.join(self.path, stem)

    def _names(
        self, stem: str, source: Source, output: Output, earlier: Iterable[str]
    ) -> Iterator[str]:
        """`a.json`, `a-puz.json`, `a-puz-2.json` and so on, but first any that it had before."""
        suffix, stems = FORMATS[output.target].suffixes[0], [stem]
        if not (self.template or source.puzzle):
            stems.append(f"{stem}-{source.relative.suffix[1:].lower() or output.target}")
        plain = [each + suffix for each in stems]
        own = (path for path in earlier if path in plain or _is_numbered(path, stems[-1], suffix))
        numbers = self._numbers.setdefault(plain[-1].casefold(), count(2))
        return chain(own, plain, (f"{stems[-1]}-{number}{suffix}" for number in numbers))

    def _identity(self, path: str) -> str:
        folder, name = os.path.split(os.path.realpath(path) if os.path.islink(path) else path)
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.realpath(folder or ".")
        return unicodedata.normalize("NFC", f"{self._real_folders[folder]}/{name}").casefold()


def _owner_of(path: Path, written: WrittenFiles) -> Origin | None:
    return written.origin_of(path, present_content(path) or b"")


def _is_numbered(path: str, stem: str, suffix: str) -> bool:
    """A number of four digits is more likely a year, from another template."""
    number = path.removeprefix(f"{stem}-").removesuffix(suffix)
    return path == f"{stem}-{number}{suffix}" and number.isdecimal() and len(number) < 4
