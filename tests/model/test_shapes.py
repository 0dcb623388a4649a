import pytest

from gridpress import Cell, Decorator, Layout, Puzzle, PuzzleError, Shape
from gridpress.model.notes import Notes
from gridpress.model.sanitise_svg import audit_svg, sanitise_svg

DOT = '<circle r="2"/>'


def audited(markup):
    notes = Notes()
    audit_svg(markup, notes, "")
    assert sanitise_svg(sanitise_svg(markup)) == sanitise_svg(markup)
    return sanitise_svg(markup), {note.code for note in notes}


@pytest.mark.parametrize(
    ("markup", "kept"),
    [
        ("<CIRCLE R=2>", DOT),
        ('<circle id="grid" r="2"/>words', DOT),
        ('<circle r="2" fill="red" style="fill: Blue !important">', '<circle r="2" fill="blue"/>'),
        ('<g color="red"><line stroke="currentColor"/></g>', '<g><line stroke="red"/></g>'),
        ('<path d="M1-2.5.5,0a3 3 0 013 3z">', '<path d="M1 -2.5 .5 0 a3 3 0 0 1 3 3 z"/>'),
        ('<line transform="rotate(9,1,2)scale(2)">', '<line transform="rotate(9 1 2) scale(2)"/>'),
        (
            "<text>a &lt; b<tspan>&amp;</tspan>&nbsp;é&#1;",
            "<text>a &lt; b<tspan>&amp;</tspan> é</text>",
        ),
        ('<text style="font:8px serif">a', '<text font-size="8px" font-family="serif">a</text>'),
        ('<g></g><polygon opacity=".5"/>', ""),
    ],
)
def test_plain_drawings_are_kept_as_xml(markup, kept):
    assert audited(markup) == (kept, set())


@pytest.mark.parametrize(
    ("markup", "kept", "code"),
    [
        ('<circle r="2" onclick="x()"/>', DOT, "script"),
        (f"<script>x()</script>{DOT}", DOT, "script"),
        (f'<a href="next.html">{DOT}</a>', DOT, "markup"),
        (f'<image href="dot.png"/><use href="#grid"/>{DOT}', DOT, "markup"),
        (f"<style>body {{ display: none }}</style>{DOT}", DOT, "markup"),
        (f"<foreignObject><p>Words</p></foreignObject>{DOT}", DOT, "markup"),
        (f'<defs><circle r="9"/></defs>{DOT}', DOT, "markup"),
        (f'{DOT}</svg><h1>Words</h1><svg><circle r="9"/>', DOT, "markup"),
        ('<circle r="2"><animate attributeName="r" to="900"/></circle>', DOT, "markup"),
        ('<circle r="2" class="cell current"/>', DOT, "markup"),
        ('<circle r="2" style="position:fixed;filter:blur(9px)"/>', DOT, "markup"),
        ('<circle r="2" fill="url(other.svg#a)"/>', '<circle r="2" fill="none"/>', "markup"),
        ('<circle r="2" stroke-width="1e30" cx="wide"/>', DOT, "markup"),
        ('<circle r="2"><circle r="9">', DOT, "markup"),
        ('<path d="M0 0 L5"/>', "", "markup"),
        ("<g>" * 200 + DOT, "", "markup"),
        (DOT * 1001, "", "markup"),
        (f"<text>{'a' * 50_000}</text>", "", "markup"),
        ("a circle", "", "markup"),
    ],
    ids=lambda value: value[:30],
)
def test_anything_else_goes_with_a_note(markup, kept, code):
    assert audited(markup) == (kept, {code})


def test_what_is_built_in_python_is_sanitised():
    markup = '<circle r="2" onclick="x()">'
    assert Shape(markup).svg == Decorator(markup).svg == DOT
    assert Shape("<script>x()</script>").svg == '<rect width="31" height="31"/>'


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Layout(cell_size=(0, 31)), "cell_size should be from 1 to 100,000"),
        (lambda: Layout(spacing=(float("nan"), 9)), "spacing should be from"),
        (lambda: Layout(bounds=(9,)), "bounds should be two numbers"),
        (lambda: Layout(background="red"), "not in the form #rrggbb"),
        (lambda: Shape(DOT, at=("1", "2")), "at should be from"),
        (lambda: Puzzle(grid=[[Cell(shape=DOT)]]), "row 1, column 1: a shape must be a Shape"),
        (lambda: Puzzle(grid=[[Cell(decorators=[DOT])]]), "a decorator must be a Decorator"),
        (lambda: Puzzle(grid=[[Cell(shape=Shape(DOT))]] * 2, layers=2), "a 3-D grid cannot"),
        (lambda: Puzzle(grid=[[Cell()]] * 2, layers=2, layout=Layout(line=0)), "layout: a 3-D"),
        (lambda: Puzzle(grid=[[Cell(shape=Shape(DOT * 999))] * 30] * 30), "pass the limit"),
    ],
)
def test_faults_are_named(build, message):
    with pytest.raises(PuzzleError, match=message):
        build()
