"""What a library tells a setter of a draft."""

import gridpress
from tests.library.support import LIBRARY, index, save, strip


def used(entries):
    notes = gridpress.check(strip(entries), library=LIBRARY)
    return [note.message for note in notes if note.code == "used-clue"]


def test_new_answers_and_used_clues(cli, library):
    save("draft.json", {"CAT": "MOUSER!", "EMU": "Big bird", "OREO": "Cookie"})
    result = cli("check", "draft.json", "--library", LIBRARY)
    assert result.exit_code == 0
    assert "New answers (1 of 3): EMU\n" in result.stdout
    assert (
        'the clue "MOUSER!" has been used for this answer once, on 2001-02-03 in in/pets.json'
        in result.stdout
    )
    assert result.stdout.count("has been used") == 1


def test_a_clue_that_was_used_for_another_answer(library):
    [message] = used({"ELBE": "German river"})
    assert 'once, for "RHINE" on 2010-06-07' in message


def test_word_for_word_means_the_same_words_in_the_same_order():
    save("in/a.json", {"ONE": "Give ___ up", "TWO": "Old red hat", "SIX": "See 1-Across"})
    index()
    assert used({"AA": "Give up", "BB": "Red old hat", "CC": "Old red", "DD": "See 1-Across"}) == []
    assert len(used({"AA": "give _ up", "BB": "Old, red hât"})) == 2


def test_copies_count_once_and_the_latest_use_is_named():
    for name, year in (("a", 2001), ("copy", 2001), ("b", 2005)):
        save(f"in/{name}.json", {"CAT": "Mouser", "EMU": f"Bird {year}"}, date=f"{year}-01-01")
    index()
    [message] = used({"CAT": "Mouser"})
    assert "twice, last on 2005-01-01 in in/b.json" in message


def test_neither_the_puzzle_nor_its_earlier_draft_counts(cli, library):
    for clue in ("Black-and-white cookie", "Sandwich cookie"):
        save("in/pets.json", {"CAT": "Mouser", "OREO": clue})
        text = cli("check", "in/pets.json", "--library", LIBRARY).stdout
        assert "which was not counted: in/pets.json" in text
        assert "New answers (1 of 2): CAT\n" in text
        assert "has been used" not in text


def test_an_answer_is_not_new_for_its_accents_or_its_rebus():
    save("in/a.json", [("ÉLÈVE", "Pupil"), (["HEART", "Y"], "Robust")])
    index()
    draft = strip({"ELEVE": "Student", "HEARTY": "Warm", "EMU": "Bird"})
    assert gridpress.new_answers(draft, LIBRARY) == ["EMU"]
