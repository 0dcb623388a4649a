import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress import PuzzleError, RichText
from gridpress.model import text as text_module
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


@pytest.mark.parametrize("unit", ["&", "&amp;", "<", "©", "<br>", "x" * 11])
def test_text_far_past_the_limit_is_refused_before_it_is_parsed(monkeypatch, unit):
    monkeypatch.delattr(text_module, "sanitise")
    with pytest.raises(PuzzleError, match="here: longer than the limit"):
        cleaned("<i>" + unit * 101_000)


@pytest.mark.parametrize(("unit", "plain"), [("&", "&"), ("&amp;", "&"), ("&#x1F408;", "🐈")])
def test_text_at_the_limit_is_read_whole(unit, plain):
    assert cleaned(unit * 100_000)[0].plain == plain * 100_000


def test_an_embedded_image_does_not_count_as_text():
    source = "data:image/png;base64," + "A" * 2_000_000
    assert source in cleaned(f'<img src="{source}">')[0]


@given(st.text("ae \u0301\u0323\u0344\u0f73\u0e48\u1161…≠", min_size=1, max_size=6))
def test_a_long_run_of_accents_is_composed_as_unicode_says(unit):
    text = "e" + unit * 250
    assert text_module.composed(text) == unicodedata.normalize("NFC", text)


@given(st.lists(st.sampled_from(["&", "<", ">", '"', "lt;", "amp;", "nbsp;", "#38;", "a"])))
def test_plain_text_comes_back_whatever_entities_it_looks_like(parts):
    text = RichText.from_plain("".join(parts))
    assert text.plain == RichText(text).plain == "".join(parts)
