"""Notes on a list's rows, which quote the row."""

from collections import Counter

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, quote
from gridpress.model.places import Where

_MOST_ROWS_QUOTED = 10


class Remarks:
    """Beyond the first few rows that share a remark, the rest share one note."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.lacks_pictures = False
        self._counts: Counter[str] = Counter()

    def warn(self, code: Code, text: str, remark: str, place: Where) -> None:
        self.notes.warn(code, self._message(text, remark), place)

    def doubt(self, text: str, remark: str, place: Where) -> None:
        self.warn(Code.DOUBTFUL_ROW, text, remark, place)

    def heading(self, text: str, place: Where) -> None:
        self.warn(Code.HEADING, text, "was taken as a heading, and left out", place)

    def form(self, text: str, place: Where) -> None:
        self.warn(Code.HEADING, text, "was taken as a line to fill in, and left out", place)

    def dropped(self, text: str, reason: str, place: Where) -> None:
        self.notes.loss(Code.DROPPED_ROW, self._message(text, f"was left out, as {reason}"), place)

    def no_picture(self, text: str, reason: str, place: Where, *, is_dropped: bool) -> None:
        code = Code.DROPPED_ROW if is_dropped else Code.LINKED_IMAGE
        outcome = "was left out" if is_dropped else "lacks its picture"
        self.lacks_pictures = True
        if self.has_room(outcome):
            self.notes.loss(code, f"{quote(text)} {outcome}, as {reason}", place)
        else:
            self.notes.loss(
                code, f"a row {outcome}, as a picture could not be found or read", place
            )

    def has_room(self, kind: str) -> bool:
        """Counts one more remark of this kind, and says whether it may still quote its row."""
        self._counts[kind] += 1
        return self._counts[kind] <= _MOST_ROWS_QUOTED

    def _message(self, text: str, remark: str) -> str:
        shown = " ".join(text[:200].split())
        return f"{quote(shown) if shown and self.has_room(remark) else 'a row'} {remark}"
