"""The answers that a page may use unseen: each has a clue, and no clue needs an editor."""

from gridpress.generators.clueing import without_own_answer
from gridpress.generators.lexicon import index_words
from gridpress.generators.words import Words
from gridpress.model.bank import Clued, fold
from gridpress.model.words.mentions import SHORTEST_IN_ITS_OWN_CLUE
from gridpress.model.words.offence import offence_in


def usable_words(words: Words) -> Words:
    """Of those that `words` allows. Each one's shortest clue comes first."""
    clues, scores = dict[str, list[Clued]](), dict[str, int]()
    for word in sorted(words.each()):
        answer = words.spelling.plain(word)
        if len(word) > 1 and (own := _fair_clues(answer, words)):
            clues[answer], scores[word] = own, words.lexicon.score(word) or 0
    return words._replace(
        lexicon=index_words(scores),
        clues=clues,
        first_clues={answer: each[0].text for answer, each in clues.items()},
        offensive={},
        clued={},
    )


def _fair_clues(answer: str, words: Words) -> list[Clued]:
    """One that holds its answer, or has it blanked out, is only for want of any other."""
    offence, language = offence_in(words.language), words.language
    texts = [
        x for x in words.clues.get(answer, ()) if not (x.picture or offence.is_in_text(x.text))
    ]
    is_long = len(answer) >= SHORTEST_IN_ITS_OWN_CLUE
    clean = [x for x in texts if not (is_long and answer in fold(x.text, language))]
    chosen = (without_own_answer(each, answer, language) for each in clean or texts)
    return sorted(dict.fromkeys(x for x in chosen if x.text), key=lambda clue: len(clue.text))
