"""Declares the Exolve page."""

from typing import Annotated

from msgspec.structs import replace

from gridpress.converters.exolve.format import EXOLVE
from gridpress.model.notes import Notes, UsageError
from gridpress.model.options import Option, Options, OptionSet, Section
from gridpress.model.puzzle import Puzzle
from gridpress.model.sanitise import is_safe_link
from gridpress.renderers.exolve_page import ENGINE_URL


class EngineOptions(Options, frozen=True):
    section = Section.FORMAT

    exolve_url: Annotated[
        str, Option("html: the folder address that the page loads Exolve from.", "URL")
    ] = ENGINE_URL
    exolve_dir: Annotated[
        str, Option("html: put this copy of Exolve inside the page.", path="folder")
    ] = ""

    def __post_init__(self) -> None:
        if not is_safe_link(self.exolve_url):
            raise UsageError(
                f"{self.exolve_url!r} is not an address; give --exolve-url one such as {ENGINE_URL}"
            )


def _write(puzzle: Puzzle, notes: Notes, options: OptionSet) -> bytes:
    from gridpress.renderers.exolve_page.writer import write

    engine = options.of(EngineOptions)
    return write(puzzle, notes, engine_url=engine.exolve_url, engine_folder=engine.exolve_dir)


HTML = replace(
    EXOLVE.spelling("html", (".html", ".htm"), _write),
    write_options=(EngineOptions,),
)
FORMATS = (HTML,)
