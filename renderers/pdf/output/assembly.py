"""Makes one PDF of any number of pages, which are drawn a few at a time in any process."""

from collections.abc import Sequence
from functools import partial

from gridpress.model.progress import OnProgress, no_progress
from gridpress.model.sharing import Share, do_here
from gridpress.renderers.pdf.content.blocks import About, Bookmark
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.output.document import Drawn, draw
from gridpress.renderers.pdf.output.markup import Leaf

# Fixed, so that the bytes are the same on any number of cores.
_PAGES_IN_A_BATCH = 20


def to_pdf(
    leaves: Sequence[Leaf],
    design: Design,
    about: About,
    bookmarks: Sequence[Bookmark] = (),
    on_progress: OnProgress = no_progress,
    share: Share = do_here,
    *,
    fills_sheets: bool = False,
) -> Drawn:
    # A tagged PDF's structure is one tree, which cannot be made in parts.
    step = len(leaves) if design.is_tagged else _PAGES_IN_A_BATCH
    batches = [leaves[start : start + step] for start in range(0, len(leaves), step)]
    parts = []
    for part in share(partial(draw, design, about), batches):
        parts.append(part)
        on_progress("Drawing", min(step * len(parts), len(leaves)), len(leaves))
    needs_finishing = bookmarks or design.variant or design.is_opaque or design.is_imposed
    if len(parts) == 1 and not needs_finishing:
        return parts[0]
    from gridpress.renderers.pdf.output.finishing import finish  # pikepdf is slow to import

    data = finish([part.data for part in parts], design, bookmarks, fills_sheets=fills_sheets)
    return Drawn(data, frozenset().union(*(part.missing for part in parts)))
