"""Which column is which: from a header in any order and language, or from the rows alone."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from enum import StrEnum

from gridpress.converters.sheet.table import SEPARATORS, Row
from gridpress.model.clues import direction_named
from gridpress.model.notes import PuzzleError, quote


class Role(StrEnum):
    NUMBER = "number"
    DIRECTION = "direction"
    ROW = "row"
    COLUMN = "column"
    END_ROW = "end_row"
    END_COLUMN = "end_column"
    START = "start"
    END = "end"
    CELLS = "cells"
    ANSWER = "answer"
    CLUE = "clue"
    PICTURE = "picture"
    ENUMERATION = "enumeration"
    ANNOTATION = "annotation"
    HINT = "hint"
    PUZZLE = "puzzle"


Roles = list[Role | None]

ROWS_SEARCHED_FOR_HEADER = 50
_CHARACTERS_SEARCHED_FOR_HEADER = 20_000
NUMBER_WITH_DIRECTION = re.compile(r"(\d+)[\s.-]*([^\W\d]+)\.?|([^\W\d]+)[\s.-]*(\d+)")
_NAMES = {
    Role.NUMBER: "number # no nr num n cluenumber clueno cluenum label id "
    "numero nummer numer номер",
    Role.DIRECTION: "direction dir orientation acrossdown acrossordown ad way direzione verso "
    "richtung direccion direcao sens sentido richting riktning kierunek направление",
    Role.ROW: "row r y line startrow rowstart starty ystart y1 row1 fromrow riga zeile reihe "
    "ligne fila linha rij rad wiersz строка",
    Role.COLUMN: "column col c x startcol startcolumn colstart columnstart startx xstart x1 col1 "
    "fromcol colonna spalte colonne columna coluna kolom kolumn kolumna столбец",
    Role.END_ROW: "endrow rowend endy yend y2 row2 torow",
    Role.END_COLUMN: "endcol endcolumn colend columnend endx xend x2 col2 tocol",
    Role.START: "start startcell cell from position pos inizio anfang debut inicio",
    Role.END: "end endcell to fine ende fin",
    Role.CELLS: "cells path",
    Role.ANSWER: "answer answers solution word words entry term vocabulary "
    "soluzione risposta parola antwort "
    "losung loesung wort reponse mot respuesta solucion palabra resposta palavra antwoord woord "
    "oplossing svar ord haslo odpowiedz ответ слово",
    Role.CLUE: "clue clues cluetext definition question prompt description meaning "
    "definizione domanda translation "
    "indizio frage hinweis indice definicion pista pregunta dica definicao pergunta vraag "
    "omschrijving ledtrad fraga definicja pytanie вопрос определение подсказка",
    Role.PICTURE: "picture pictures pic image images img photo photos picturefile imagefile "
    "pictureclue imageclue illustration immagine foto bild bilder imagen imagenes dibujo imagem "
    "figura desenho dessin afbeelding plaatje obrazek zdjecie картинка изображение рисунок фото",
    Role.ENUMERATION: "enumeration enum length len letters format lunghezza lettere lange longueur",
    Role.ANNOTATION: "annotation explanation parsing wordplay note notes comment spiegazione",
    Role.HINT: "hint hints suggerimento tipp",
    Role.PUZZLE: "puzzle puzzlename puzzletitle puzzleid puzzleno puzzlenumber crossword",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
PLACING = {Role.NUMBER, Role.ROW, Role.COLUMN, Role.START, Role.CELLS}
CLUEING = {Role.CLUE, Role.PICTURE}
_GIVING_LENGTH = {Role.END_ROW, Role.END, Role.CELLS, Role.ENUMERATION}
_POSITION_COLUMNS = {
    1: [Role.NUMBER],
    2: [Role.ROW, Role.COLUMN],
    3: [Role.NUMBER, Role.ROW, Role.COLUMN],
    4: [Role.ROW, Role.COLUMN, Role.END_ROW, Role.END_COLUMN],
    5: [Role.NUMBER, Role.ROW, Role.COLUMN, Role.END_ROW, Role.END_COLUMN],
}
_NUMBER = re.compile(r"\s*\d{1,4}\W?\s?(?:\w|across|down)?\s*", re.IGNORECASE)


def has_header(text: str) -> bool:
    """Whether a file's text is a sheet, by its first lines."""
    start = text[:_CHARACTERS_SEARCHED_FOR_HEADER]
    if start.lstrip().startswith(("{", "[", "<")):
        return False
    lines = list(filter(None, start.split("\n")))[:ROWS_SEARCHED_FOR_HEADER]
    return any(header_roles(re.split(f"[{SEPARATORS}]", line)) for line in lines)


def header_roles(fields: Sequence[str]) -> Roles | None:
    """Each column's role, if `fields` is a header. A row with a number in it is an entry."""
    if any(map(_NUMBER.fullmatch, fields)):
        return None
    roles: Roles = []
    for field in fields:
        role = role_named(field)
        roles.append(None if role in roles and role is not Role.HINT else role)
    if Role.CLUE not in roles and Role.HINT in roles:
        roles[roles.index(Role.HINT)] = Role.CLUE
    return roles if _are_enough(roles) else None


def _are_enough(roles: Roles) -> bool:
    """A sheet with no answers has to say where its entries are, and how long."""
    has_entries = not PLACING.isdisjoint(roles) and not _GIVING_LENGTH.isdisjoint(roles)
    return not CLUEING.isdisjoint(roles) and (Role.ANSWER in roles or has_entries)


def named_roles(names: Sequence[str]) -> Roles:
    """The roles that the user gave, in column order; "-" passes over a column."""
    roles = [role_named(name) for name in names]
    for name, role in zip(names, roles, strict=True):
        if role is None and name.strip() not in ("", "-", "_", "skip"):
            choices = ", ".join(Role)
            raise PuzzleError(f"{quote(name)} is not one of {choices}, or -", "--columns")
    if not _are_enough(roles):
        raise PuzzleError("must name an answer column and a clue column", "--columns")
    return roles


def guess_roles(rows: Sequence[Row]) -> Roles | None:
    """The roles of a sheet with no header, if its values leave little doubt."""
    columns = list(zip(*([field.strip() for field in row.fields] for row in rows), strict=False))
    roles: Roles = [None] * len(columns)

    def free_columns(test: Callable[[str], object]) -> list[int]:
        return [n for n, each in enumerate(columns) if not roles[n] and all(map(test, each))]

    for index in free_columns(direction_named)[:1]:
        roles[index] = Role.DIRECTION
    numeric = free_columns(
        lambda text: text.rstrip(".").isdigit() or _is_number_with_direction(text)
    )
    for index, role in zip(numeric, _POSITION_COLUMNS.get(len(numeric), []), strict=False):
        roles[index] = role
    texts = [n for n, each in enumerate(columns) if not roles[n] and n not in numeric and any(each)]
    if len(texts) != 2 or len(numeric) > len(_POSITION_COLUMNS):
        return None
    answer, clue = sorted(texts, key=lambda n: _wordiness(columns[n]))
    roles[answer], roles[clue] = Role.ANSWER, Role.CLUE
    return roles


def _is_number_with_direction(text: str) -> bool:
    match = NUMBER_WITH_DIRECTION.fullmatch(text)
    return bool(match and direction_named(match[2] or match[3]))


def _wordiness(column: Sequence[str]) -> tuple[int, int]:
    return sum(text.count(" ") + (not text.isupper()) for text in column), sum(map(len, column))


def role_named(field: str) -> Role | None:
    without_remarks = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", field[:200]).strip().casefold()
    letters = unicodedata.normalize("NFD", without_remarks)
    return _ROLES.get("#" if letters == "#" else re.sub(r"[\W_º]", "", letters))
