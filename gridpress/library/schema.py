"""The library's tables. Users query them, so `docs/library.md` describes every column."""

APPLICATION_ID = int.from_bytes(b"GRID")
VERSION = 1

TABLES = (
    "CREATE TABLE library (folder TEXT NOT NULL)",
    """CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL,
    member TEXT NOT NULL,
    folder TEXT NOT NULL,
    format TEXT NOT NULL,
    stamp TEXT NOT NULL,
    digest TEXT NOT NULL,
    settings TEXT NOT NULL,
    findings TEXT NOT NULL,
    UNIQUE (path, member)
)""",
    """CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    file_id INTEGER NOT NULL REFERENCES files,
    title TEXT NOT NULL,
    author TEXT NOT NULL,
    editor TEXT NOT NULL,
    publisher TEXT NOT NULL,
    date TEXT,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    features TEXT NOT NULL,
    fingerprint TEXT NOT NULL
)""",
    """CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    puzzle_id INTEGER NOT NULL REFERENCES puzzles,
    label TEXT NOT NULL,
    answer TEXT NOT NULL,
    clue TEXT NOT NULL,
    enumeration TEXT NOT NULL,
    is_dependent INTEGER NOT NULL,
    answer_key TEXT NOT NULL,
    clue_key TEXT
)""",
    "CREATE INDEX puzzles_by_file ON puzzles (file_id)",
    "CREATE INDEX puzzles_by_date ON puzzles (date DESC)",
    "CREATE INDEX entries_by_puzzle ON entries (puzzle_id)",
    "CREATE VIEW clue_keys AS SELECT id, coalesce(clue_key, clue) AS words FROM entries",
    # Marks count as parts of words, or a word in Devanagari would fall apart at each vowel.
    """CREATE VIRTUAL TABLE clue_search USING fts5 (
    words, content = clue_keys, content_rowid = id, columnsize = 0,
    tokenize = "unicode61 remove_diacritics 0 categories 'L* N* M*'"
)""",
    """CREATE VIEW distinct_puzzles AS
SELECT * FROM puzzles WHERE id IN (
    SELECT id FROM (
        SELECT id, date,
            row_number() OVER (PARTITION BY fingerprint, date ORDER BY author = '', id) AS copy,
            max(date) OVER (PARTITION BY fingerprint) AS latest
        FROM puzzles
    )
    WHERE copy = 1 AND (date IS NOT NULL OR latest IS NULL)
)""",
)

# Made at the end of a large run, which is several times quicker than keeping it up row by row.
# Queries only run more slowly without it, so a run that is killed leaves a sound library.
CREATE_ANSWER_INDEX = (
    "CREATE INDEX IF NOT EXISTS entries_by_answer ON entries (answer_key, puzzle_id)"
)
DROP_ANSWER_INDEX = "DROP INDEX IF EXISTS entries_by_answer"
