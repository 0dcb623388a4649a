"""Links between pages, and bookmarks."""

from collections.abc import Sequence

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf

from gridpress.renderers.pdf.content.blocks import Bookmark
from gridpress.renderers.pdf.output.text_markup import LINK_SCHEME


def add_navigation(pdf: Pdf, bookmarks: Sequence[Bookmark]) -> None:
    targets = _Targets(pdf)
    for page in targets.pages:
        for link in page.get(Name.Annots, Array()).as_list():
            address = str(link.get(Name.A, Dictionary()).get(Name.URI, ""))
            if address.startswith(LINK_SCHEME):
                number = int(address.removeprefix(LINK_SCHEME))
                link.A, link.Contents = targets.going_to(number), f"→ {number}"
    if bookmarks:
        with pdf.open_outline() as outline:
            outline.root[:] = map(targets.outline_item, bookmarks)


class _Targets:
    def __init__(self, pdf: Pdf) -> None:
        self.pages = [page.obj for page in pdf.pages]
        self.sections: dict[tuple[int, int], Object] = {}
        """In a tagged PDF 2, a link has to lead to an element of the page as well."""
        if Name.StructTreeRoot in pdf.Root and pdf.pdf_version >= "2":
            elements = pdf.Root.StructTreeRoot.K[0].K.as_list()
            self.sections = {each.Pg.objgen: each for each in reversed(list(elements))}

    def going_to(self, number: int) -> Dictionary:
        page = self.pages[number - 1]
        top = [Name.XYZ, None, page.MediaBox[3], None]
        action = Dictionary(S=Name.GoTo, D=Array([page, *top]))
        if page.objgen in self.sections:
            action.SD = Array([self.sections[page.objgen], *top])
        return action

    def outline_item(self, bookmark: Bookmark) -> OutlineItem:
        item = OutlineItem(
            f"{bookmark.label} {bookmark.title}".strip(), action=self.going_to(bookmark.page)
        )
        item.children += map(self.outline_item, bookmark.children)
        return item
