"""Lines text up in a terminal, where a letter of Chinese takes two cells and an accent none."""

from collections.abc import Iterable, Sequence

GUTTER = "  "


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # most text is ASCII

    return cell_len(text)


def widths_of(rows: Iterable[Sequence[str]]) -> list[int]:
    return [max(map(width_of, column)) for column in zip(*rows, strict=True)]


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def aligned(row: Sequence[str], widths: Sequence[int]) -> str:
    return GUTTER.join(map(padded, row, widths)).rstrip()


def shortened(text: str, width: int, *, keeps_end: bool = False) -> str:
    if width_of(text) <= width:
        return text
    kept = text[-width:] if keeps_end else text[:width]
    while width_of(kept) >= width:
        kept = kept[1:] if keeps_end else kept[:-1]
    return f"…{kept}" if keeps_end else f"{kept}…"


def wrapped(text: str, width: int) -> list[str]:
    """At its spaces, and within a word only if that is wider than a line."""
    if width_of(text) <= width:
        return [text]
    from rich.cells import chop_cells

    lines = [""]
    for word in (piece for each in text.split() for piece in chop_cells(each, width)):
        longer = f"{lines[-1]} {word}".lstrip()
        if width_of(longer) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
