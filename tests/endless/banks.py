"""Banks of made-up words. With so few letters, a few hundred of them fill a grid."""

from itertools import product


def words(letters="AEST", lengths=(2, 3, 4, 5)):
    return ["".join(each) for length in lengths for each in product(letters, repeat=length)]


def bank_text(clue="Word number {number}", **kind):
    rows = (f'{word},"{clue.format(number=n)}"\n' for n, word in enumerate(words(**kind)))
    return "answer,clue\n" + "".join(rows)


def settings(*lines, sizes='"5x5"'):
    table = ('clues = ["clues/"]', 'style = "dense"', 'language = "la"', f"sizes = [{sizes}]")
    return "\n".join(["[endless]", *table, *lines]) + "\n"
