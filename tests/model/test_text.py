import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress import PuzzleError, RichText
from gridpress.model.notes import Notes
from tests.support.puzzles import PIXEL


def cleaned(markup):
    notes = Notes()
    return RichText.from_html(markup, notes, "here"), [note.code for note in notes]


@pytest.mark.parametrize(
    ("markup", "kept"),
    [
        ("a<script>alert(1)</script>b", "ab"),
        ('<b onclick="x()">a</b>', "<b>a</b>"),
        ('<a href=" Java\tScript:x()">a</a>', "<a>a</a>"),
        ('<a href="&#106;avascript:x()">a</a>', "<a>a</a>"),
        ("<img src=x onerror=x()>", ""),
        ("<svg onload=x()></svg>a", "a"),
        ('<iframe src="https://example.org"></iframe>a', "a"),
    ],
)
def test_active_content_is_removed_and_noted(markup, kept):
    assert cleaned(markup) == (kept, ["script"])


@pytest.mark.parametrize(
    ("markup", "kept", "codes"),
    [
        ("<i>Jaws</i> &amp; &eacute;", "<i>Jaws</i> &amp; é", []),
        ("a < b & c", "a &lt; b &amp; c", []),
        ("<b>open", "<b>open</b>", []),
        (
            '<a href="https://example.org" target=_blank>a</a>',
            '<a href="https://example.org">a</a>',
            [],
        ),
        (f'<img src="{PIXEL}">', f'<img src="{PIXEL}">', []),
        ('<img alt="A map" src="file:///etc/passwd">', "A map", ["linked-image"]),
        ('<span style="position:fixed">a</span>', "a", ["markup"]),
        ("<blink>a</blink>", "a", ["markup"]),
        ("e\u0301\x00\n x", "é x", []),
    ],
)
def test_the_subset(markup, kept, codes):
    assert cleaned(markup) == (kept, codes)


@pytest.mark.parametrize(
    ("markup", "plain"),
    [
        ("10<sup>3</sup>, 1<sup>st</sup>, H<sub>2</sub>O", "10^3, 1st, H2O"),
        ("a<br>b<br><br>c", "a\nb\n\nc"),
        ("<p>a</p><ul><li>b</li><li>c</li></ul>", "a\n- b\n- c"),
        ("&lt;i&gt;&nbsp;&amp;", "<i> &"),
    ],
)
def test_flattening(markup, plain):
    assert RichText(markup).plain == plain


def test_deep_nesting_is_refused():
    with pytest.raises(PuzzleError, match="here: the markup is nested more than 100 deep"):
        cleaned("<b>" * 101)
    assert cleaned("<b>a</b>" * 500)[0].plain == "a" * 500


FRAGMENTS = [
    "<b>",
    "</b>",
    "<script>",
    "<a href=",
    '"',
    "'",
    "javascript:",
    ">",
    "<",
    "&",
    " onx=",
    "<p>",
    "<table>",
    "x",
]


@given(st.lists(st.sampled_from(FRAGMENTS)).map("".join))
def test_nothing_active_survives(markup):
    text = RichText(markup)
    assert not re.search(r'<script|<[^>]*\son\w+=(?![^"]*">)|href="javascript:', text)
    assert RichText(text).plain == text.plain


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=20))
def test_plain_text_stays_text(text):
    rich = RichText.from_plain(text)
    assert "<" not in rich
    assert RichText(rich) == rich == RichText.from_plain(rich.plain)
