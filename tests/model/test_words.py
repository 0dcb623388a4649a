import pytest

from gridpress.model.bank import normalise_answer
from gridpress.model.words.offence import offence_in


@pytest.mark.parametrize(
    ("language", "letters"),
    [("tr", "BİR"), ("TR", "BİR"), ("az", "BİR"), ("az-Latn", "BİR"), ("trv", "BIR"), ("", "BIR")],
)
def test_a_word_is_spelt_alike_alone_and_in_a_phrase(language, letters):
    assert normalise_answer("bir", language) == (letters, "3")
    assert normalise_answer("bir bir", language) == (letters * 2, "3,3")


def test_a_line_break_does_not_shift_suspicion_to_another_clue():
    assert offence_in("en").suspects(["ONE\nTWO\nTHREE", "NAZI", "CAT"]) == {"NAZI"}
