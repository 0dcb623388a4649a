"""The options of a printed sheet or book. Each has a command-line flag of the same name."""

from os import PathLike
from typing import Literal, TypedDict

Solution = Literal["none", "page", "inline", "only"]
GridSide = Literal["right", "left"]
Variant = Literal[
    "pdf/a-1b", "pdf/a-2b", "pdf/a-3b", "pdf/a-2u", "pdf/a-3u", "pdf/a-4u", "pdf/a-1a", "pdf/a-2a",
    "pdf/a-3a", "pdf/ua-1", "pdf/ua-2", "pdf/x-1a", "pdf/x-3", "pdf/x-4", "pdf/x-5g",
]  # fmt: skip


class GridOptions(TypedDict, total=False):
    solution: Solution
    show_progress: bool
    ink_saver: bool


class PrintOptions(GridOptions, total=False):
    paper: str
    landscape: bool
    margin: str | float
    grid: GridSide
    min_font: float
    large_print: bool
    manuscript: bool
    font: str | PathLike[str]
    css: str | PathLike[str]
    templates: str | PathLike[str]
    qr: bool | str
    pdf_variant: Variant
    bleed: str | float
