"""Renders a long document a few pages at a time, so that its memory does not grow with it.

WeasyPrint needs every page's anchors before it draws any, so each batch is rendered twice. This
reaches into its `Page` objects, which is why its version is bounded.
"""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from gridpress.model.progress import OnProgress

_PAGES_IN_A_BATCH = 20
_MOST_PAGES_AT_ONCE = 60


def render_in_batches(
    pages: Sequence[Markup],
    render: Callable[[Sequence[Markup]], Any],
    on_progress: OnProgress,
    *,
    is_tagged: bool,
) -> Any:
    """WeasyPrint's document of all the pages. A tagged PDF needs all its boxes to the end."""
    total = len(pages)
    if is_tagged or total <= _MOST_PAGES_AT_ONCE:
        document = render(pages)
        painters = [page.paint for page in document.pages]
    else:
        outlines: list[Any] = []
        painters = []
        for start in range(0, total, _PAGES_IN_A_BATCH):
            render_batch = partial(render, pages[start : start + _PAGES_IN_A_BATCH])
            batch = render_batch()
            outlines += map(_without_boxes, batch.pages)
            painters += [_BatchPainter(render_batch).paint_next] * len(batch.pages)
            on_progress("Laying out", len(outlines), total)
            gc.collect()
        document = batch.copy(outlines)
    for number, (page, paint) in enumerate(zip(document.pages, painters, strict=True), 1):
        page.paint = partial(_paint, paint, partial(on_progress, "Drawing", number, total))
    return document


class _BatchPainter:
    """Renders its batch again when the first page is due, and drops each page once painted."""

    def __init__(self, render_batch: Callable[[], Any]) -> None:
        self.render_batch = render_batch
        self._unpainted: list[Any] = []

    def paint_next(self, *arguments: Any, **options: Any) -> None:
        if not self._unpainted:
            gc.collect()
            self._unpainted = self.render_batch().pages
        self._unpainted.pop(0).paint(*arguments, **options)


def _without_boxes(page: Any) -> Any:
    page._page_box = None
    return page


def _paint(
    paint: Callable[..., None], on_painted: Callable[[], object], *arguments: Any, **options: Any
) -> None:
    paint(*arguments, **options)
    on_painted()
