"""The layout's arithmetic, with no PDF."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from gridpress.model.text import RichText
from gridpress.renderers.pdf.content.blocks import Block, Picture
from gridpress.renderers.pdf.content.sheets import CLUE, HEADING
from gridpress.renderers.pdf.design import Limits
from gridpress.renderers.pdf.layout.metrics import Metrics
from gridpress.renderers.pdf.layout.pieces import measure_blocks, set_pieces
from gridpress.renderers.pdf.layout.solver import Problem, solve

METRICS = Metrics()


def lines_of(markup, ems):
    paragraphs = measure_blocks([Block(CLUE, RichText(markup))], METRICS)
    (piece,) = set_pieces(paragraphs, ems * 10, 1000, 10, METRICS)
    return ["".join(run.text for word in line for run in word.runs).strip() for line in piece.lines]


def test_lines_break_at_spaces_and_hyphens_and_within_a_word_only_if_they_must():
    assert lines_of("one <i>two</i>, well-known", 4.5) == ["one two,", "well-", "known"]
    assert lines_of("m" * 7, 3) == ["mmm", "mmm", "m"]


def test_lists_and_tables_become_lines():
    markup = "Rules<ol start=3><li>Think</li> <li>Ink</li></ol><table><tr><td>a<td>b</table>"
    assert lines_of(markup, 30) == ["Rules", "3. Think", "4. Ink", "a\u2003b"]


@given(
    lists=st.lists(st.lists(st.integers(1, 12) | st.integers(1, 500), max_size=30), max_size=3),
    size=st.tuples(st.integers(150, 800), st.integers(200, 800)),
    cells=st.tuples(st.integers(1, 60), st.integers(1, 60)),
    on_left=st.booleans(),
)
def test_all_the_text_is_placed_in_order_and_nothing_overlaps(lists, size, cells, on_left):
    blocks = []
    for lengths in filter(None, lists):
        blocks.append(Block(HEADING, RichText("Heading")))
        blocks += [Block(CLUE, RichText("word " * n), str(i)) for i, n in enumerate(lengths)]
    paragraphs, (width, height) = measure_blocks(blocks, METRICS), size
    problem = Problem(
        *(width, 40, 20, height, Picture(str, *cells, 45)),
        lambda column, points: set_pieces(paragraphs, column, height, points, METRICS),
        *(Limits(8, 9, 12), Limits(15, 21, 45), on_left),
    )
    layout = solve(problem)

    pieces = [piece for column in layout.columns for piece in column.pieces]
    words = [word for piece in pieces for line in piece.lines for word in line]
    assert [w.runs for w in words] == [w.runs for each in paragraphs for w in each.words]
    assert layout.size >= 8
    boxes = [(0, layout.grid_x, 40, cells[0] * layout.cell, cells[1] * layout.cell)]
    boxes += [(*column.frame[:4], column.height) for column in layout.columns]
    for _, x, y, w, h in boxes:
        assert x > -0.01 and x + w < width + 0.01 and y + h < height + 0.01
    for a, b in combinations(boxes, 2):
        is_apart = any(a[i] + a[i + 2] <= b[i] or b[i] + b[i + 2] <= a[i] for i in (1, 2))
        assert a[0] != b[0] or is_apart
    assert all(column.pieces[-1].role is not HEADING for column in layout.columns)
    for piece in (each for each in pieces if each.is_continued):
        whole = sum(sum(each.heights) for each in pieces if each.paragraph is piece.paragraph)
        assert whole > height - 20 - 3 * layout.size
