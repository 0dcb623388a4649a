"""Curly quotes, dashes and ellipses. In the expected text, ~ is a no-break space."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.model.text import RichText
from gridpress.renderers.pdf.content.blocks import TIE
from gridpress.renderers.typography import typeset


def printed(text, language="en"):
    return typeset(RichText(text), language).replace(TIE, "~")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ('"___ Lang Syne"', "“___ Lang Syne”"),
        ('"Hi," he said', "“Hi,” he said"),
        ("'Tis the dogs' day", "’Tis the dogs’ day"),
        ('"\'Twas ___"', "“’Twas ___”"),
        ("'80s hit of the Bangles'", "’80s hit of the Bangles’"),
        ("Class of '99", "Class of ’99"),
        ("rock 'n' roll", "rock ’n’ roll"),
        ("A silent 'n' in it", "A silent ‘n’ in it"),
        ("Man 'as old 'at", "Man ’as old ’at"),
        ("\"Say 'ah' now\"", "“Say ‘ah’ now”"),
        ('He\'s 5\'10" in "Rocky"', "He’s 5'10\" in “Rocky”"),
        ('"Help!" on a 7" disc', '“Help!” on a 7" disc'),
        ('"Mambo No. 5"', "“Mambo No. 5”"),
        ('*"Hush!"', "*“Hush!”"),
        ('Straight "A"s', "Straight “A”s"),
        ("''By the way''", "“By the way”"),
        ("Law prof.'s degree", "Law prof.’s degree"),
        ("___'s Law", "___’s Law"),
        ("Cup o' joe", "Cup o’ joe"),
        ('“Curly” and "straight"', "“Curly” and “straight”"),
        ("Buy an ad--I say!--off him", "Buy an ad—I say!—off him"),
        ("Raise the old boy -- kept well inside", "Raise the old boy — kept well inside"),
        ("In credit - or not?", "In credit – or not?"),
        ("War of 1914--18", "War of 1914–18"),
        ('"Let me think..."', "“Let me think…”"),
        ('"... \'til dawn"', "“… ’til dawn”"),
        ('"<i>Jaws</i>" or <b>"Up"</b>', "“<i>Jaws</i>” or <b>“Up”</b>"),
        ("<i>Jaws</i>'s star", "<i>Jaws</i>’s star"),
        ('One<br>"Two"', "One<br>“Two”"),
        ('"A &amp; B" <i>now</i> - <b>or then</b>', "“A &amp; B” <i>now</i> – <b>or then</b>"),
        ("<abbr title=\"it's - a...\">It's</abbr>", '<abbr title="it\'s - a...">It’s</abbr>'),
        ('"<code>a--b "c"</code>"', '“<code>a--b "c"</code>”'),
    ],
)
def test_english(typed, expected):
    assert printed(typed) == printed(typed, "") == expected


@pytest.mark.parametrize(
    "typed",
    [
        "-- and --",
        "Rock -- roll",
        "Mauna --",
        "The cat in the --- sat on a mat",
        "---",
        "D--n, or CA--LE",
        "(3-4) or (1'4)",
        "5'10\"",
        "6' or 12\"",
        "f'(x)",
        "10 - 3, or x - y",
        "... --- ...",
        "S, in Morse: ...",
        ".-.. . -",
        "...",
        "Sad face :'( or :-) or -_-",
        "L &lt;--&gt; S",
        'An "unclosed quote',
        "'Arry was singin'",
        "'60 Minutes' host",
        "https://example.com/it's--here...now",
        "<kbd>'a'</kbd> <tt>--x...</tt>",
        '<span lang="de">"Ja"</span>',
        "“Already” ‘curly’ — it’s so…",
    ],
)
def test_what_is_in_doubt_stays_as_typed(typed):
    text = RichText(typed)
    assert typeset(text, "en") is text


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en-GB", "“Ab” – cd—ef?"),
        ("es", "«Ab» — cd—ef?"),
        ("es-MX", "“Ab” — cd—ef?"),
        ("fr", "«~Ab~» – cd – ef~?"),
        ("fr-CA", "«~Ab~» – cd – ef?"),
        ("de", "„Ab“ – cd – ef?"),
        ("de-CH", "«Ab» – cd – ef?"),
        ("pt-BR", "“Ab” — cd — ef?"),
        ("nl", "“Ab” – cd – ef?"),
        ("it", "«Ab» – cd – ef?"),
        ("ru", "«Ab»~— cd~— ef?"),
        ("pl", "„Ab” – cd – ef?"),
        ("he", '"Ab" - cd--ef?'),
    ],
)
def test_each_language_has_its_own_marks(language, expected):
    assert printed('"Ab" - cd--ef?', language) == expected


def test_french_spaces_do_not_break():
    typed = "« Quoi ?! » dit-il : l'«ami» de 12:30"
    assert printed(typed, "fr") == "«~Quoi~?!~» dit-il~: l’«~ami~» de 12:30"


def test_dutch_and_german_apostrophes_are_no_quotes():
    assert printed("'s Morgens in 't bos", "nl") == "’s Morgens in ’t bos"
    assert printed("Geht's 'gut'?", "de") == "Geht’s ‚gut‘?"


@pytest.mark.parametrize("typed", ['Роман "Идиот"', 'צה"ל או "צבא"'])
def test_another_script_with_no_language_gets_no_english_marks(typed):
    assert printed(typed, "") == typed


PIECES = [*"\"'-. ?:«»’_5n", "--", "...", " - ", "word", "tis", "<i>", "</i>", "<br>", "&amp;", TIE]


@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["en", "fr", "de", "ru"]))
def test_it_keeps_words_and_tags_and_twice_is_as_once(pieces, language):
    text = RichText("".join(pieces))
    once = typeset(text, language)
    assert typeset(once, language) == once
    assert [c for c in once if c.isalnum() or c in "<>&_"] == [
        c for c in text if c.isalnum() or c in "<>&_"
    ]
