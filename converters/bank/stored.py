"""The shape of a JSON bank."""

from typing import Annotated

import msgspec

from gridpress.model.sanitise import EMBEDDED_IMAGE

_Side = Annotated[int, msgspec.Meta(ge=1, le=9999)]


class PictureClue(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The picture is inside the bank, which so needs no folder beside it."""

    text: str = ""
    width: _Side
    height: _Side
    picture: str

    def __post_init__(self) -> None:
        if not EMBEDDED_IMAGE.fullmatch(self.picture):
            raise ValueError("a picture must be a PNG, JPEG, GIF or WebP in a base64 data: URL")


class StoredEntry(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    answer: str
    clues: str | PictureClue | list[str | PictureClue]
    score: int | None = None
