"""A book's margins, and what is printed in them."""

from typing import Literal, NamedTuple

from gridpress.model.text import RichText
from gridpress.renderers.paper import INCH
from gridpress.renderers.pdf.content.blocks import Block, Role
from gridpress.renderers.pdf.content.sheets import BOLD
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.layout.typesetter import Page, Typesetter

# The inner margin that print-on-demand services ask for, by the most pages that it suits.
_GUTTERS_IN_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
_SIDES: tuple[Literal["start", "end"], ...] = ("end", "start")
_RUNNING_HEAD = Role("running-head")
_FOLIO = Role("folio", style=BOLD)
_REFERENCE = Role("reference")


class Binding(NamedTuple):
    design: Design
    gutter: float

    @staticmethod
    def for_length(design: Design, pages: int) -> "Binding":
        enough = (inches for most, inches in _GUTTERS_IN_INCHES.items() if pages <= most)
        return Binding(design, next(enough, max(_GUTTERS_IN_INCHES.values())) * INCH)

    @property
    def inner(self) -> float:
        return max(self.gutter, self.design.margin + self.gutter - 0.25 * INCH)

    @property
    def foot(self) -> float:
        """The room for a page number."""
        size = self.design.type_size.least
        return 1.2 * size + min(0.9 * size, 8)

    @property
    def head(self) -> float:
        """The room for a running head. Large print gives it to the clues."""
        return 0 if self.design.options.large_print else self.foot

    @property
    def area(self) -> tuple[float, float]:
        design = self.design
        return design.width - design.margin - self.inner, design.area[1] - self.head - self.foot

    def corner(self, number: int) -> tuple[float, float]:
        """Where that page's type area starts."""
        return self.inner if number % 2 else self.design.margin, self.design.margin + self.head

    def margins(
        self, setter: Typesetter, number: int, head: str, reference: RichText, link: int
    ) -> Page:
        """The running head and the page number at the outer edge, and a reference at the inner."""
        size, setter = self.design.type_size.least, setter._replace(is_mirrored=False)
        outer, inner = _SIDES if number % 2 else _SIDES[::-1]
        foot = setter.height + self.foot - 1.2 * size
        parts = [
            (
                Block(_RUNNING_HEAD, RichText.from_plain(head if self.head else "")),
                outer,
                -self.head,
            ),
            (Block(_FOLIO, RichText(str(number))), outer, foot),
            (Block(_REFERENCE, reference, link=link), inner, foot),
        ]
        page: Page = []
        for block, side, top in parts:
            if block.text:
                aligned = block._replace(role=block.role._replace(align=side))
                page.append(setter.column(setter.one_line(aligned, setter.width, size), top))
        return page
