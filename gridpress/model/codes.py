"""The causes of notes and errors. A released code keeps its string for good."""

from enum import StrEnum
from typing import Self


class Code(StrEnum):
    """Why a note was made. Each member equals its string, and has a sentence as its `meaning`."""

    meaning: str

    def __new__(cls, value: str, meaning: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.meaning = meaning
        return member

    # A file or a request fails.
    INVALID = "invalid", "The file breaks the rules of its format."
    EMPTY = "empty", "The file is empty."
    NOT_A_PUZZLE = "not-a-puzzle", "The file is in no format that gridpress reads."
    UNSUPPORTED = "unsupported", "The file is a puzzle of a format or a kind that gridpress lacks."
    BANK = "bank", "The file is a clue bank, where a puzzle was expected."
    SEVERAL = "several", "The file holds several puzzles, where one was expected."
    LIMIT = "limit", "The input is past a limit on size."
    UNREADABLE = "unreadable", "The file cannot be opened or unpacked."
    UNWRITABLE = "unwritable", "A result cannot be saved."
    EXISTS = "exists", "A result would replace a file that gridpress must not replace."
    KEPT_BOTH = "kept-both", "Another input's result has the name, so this one has a new one."
    REFUSED = "refused", "The format cannot hold something that the puzzle depends on."
    STRICT = "strict", "`--strict` failed the file for another of its notes."
    WORKER_LOST = "worker-lost", "The process working on the file crashed or took too long."
    INTERNAL = "internal", "A fault in gridpress itself."

    # A feature of the puzzle was left out or given a stand-in.
    LAYERS = "layers", "The layers of a 3-D grid were stacked."
    DIAGRAMLESS = "diagramless", "A diagramless grid shows more or less than it did."
    SHAPES = "shaped-cells", "Shaped cells became squares."
    DECORATORS = "decorators", "Drawings over cells were left out."
    LAYOUT = "layout", "Cells of their own size or spacing became squares side by side."
    VOIDS = "voids", "Voids became blocks."
    BARS = "bars", "Bars were added, or differ from the puzzle's."
    EDGE_BARS = "edge-bars", "Bars on the grid's edge were left out."
    COLOURS = "colours", "Cells' colours were changed or left out."
    TEXT_COLOURS = "text-colours", "Letters' colours were left out."
    CIRCLES = "circles", "Circles were left out."
    IMAGES = "images", "Pictures in cells were left out."
    SOLUTION_IMAGES = "solution-images", "Pictures that show only with the solution were left out."
    MARKS = "corner-marks", "Text in the corners of cells was left out."
    WORD_BREAKS = "word-breaks", "Word breaks that were set by hand were left out."
    LABELS = "labels", "Cells' numbers or labels were changed or left out."
    LETTERS = "letters", "Letters that the format cannot hold were changed or left out."
    GIVENS = "given-letters", "Given letters are no longer given."
    PARTIAL_SOLUTION = "partial-solution", "The known part of a solution was left out."
    ALTERNATIVES = "alternatives", "Alternative answers were changed or left out."
    REBUS = "rebus", "A cell of several letters was changed."
    JIGSAW = "jigsaw", "Clues whose place is a secret were left with no place."
    LINKS = "linked-clues", "Linked clues were parted."
    FREE_PATHS = "free-paths", "Entries that do not run across or down lost their cells."
    UNPLACED_CLUES = "unplaced-clues", "Clues with no known place were moved to the preamble."
    PLACELESS_LISTS = "placeless-lists", "A list is no longer marked as having no places."
    LIST_TITLES = "list-titles", "The headings of clue lists were changed."
    LIST_ORDER = "list-order", "The clue lists were put in another order."
    LEAD_INS = "lead-ins", "Text between clues joined the next clue."
    HIDDEN_ENUMERATIONS = "hidden-enumerations", "Hidden enumerations were left out."
    ANSWERS = "written-answers", "Answers spelt out beside clues were left out."
    ANNOTATIONS = "annotations", "Annotations were left out."
    DEFINITIONS = "definitions", "The marks round clues' definitions were left out."
    HINTS = "hints", "Hints were left out."
    NINAS = "ninas", "Ninas were left out."
    SUBMISSION = "submit-link", "The submit link was left out."
    QUESTIONS = "questions", "Questions were moved to the preamble."
    EXPLANATION = "explanation", "The explanation was left out."
    POSTSCRIPT = "postscript", "The postscript was moved to the preamble."
    CREDITS = "credits", "The credits were moved into other text."
    EDITOR = "editor", "The editor's name joined the author's."
    PUBLISHER = "publisher", "The publisher was left out."
    DATE = "date", "The date was not understood, or was left out."
    LANGUAGE = "language", "The language was not understood, or was left out."
    URL = "url", "The web address was not understood, or was left out."
    ID = "id", "The id was changed or left out."
    FORMATTING = "formatting", "Formatted text was made plain."
    CHARACTERS = "characters", "Characters that the format would misread were replaced."
    PUNCTUATION = "punctuation", "Typographers' quotes, dashes and ellipses were made plain."
    OTHER_READERS = "other-readers", "A common program will not show all that the file holds."
    SAVED = "saved-letters", "A solver's letters or marks were left out, or are on a site."
    PENCIL = "pencil", "A solver's pencilled letters became ordinary ones."
    TIMER = "timer", "The saved timer was unreadable, or was left out."
    EXTENSIONS = "extensions", "What only another format can say was left out."
    SECTIONS = "sections", "Sections of an xd file were left out."

    # Reading met something odd.
    ENCODING = "encoding", "The text is not Unicode, so some letters may have been misread."
    MARKUP = "markup", "HTML that gridpress does not support was left out."
    SCRIPT = "script", "A script, an event handler or a javascript: link was removed."
    LINKED_IMAGE = "linked-image", "A linked picture was left out, as `--assets` does not have it."
    STRAY_TEXT = "stray-text", "Text that belongs to no part of the file was left out."
    UNKNOWN_FIELD = "unknown-field", "A field that the format does not have was left out."
    UNKNOWN_SECTION = "unknown-section", "A section that Exolve does not have was left out."
    UNKNOWN_CELL = "unknown-cell", "A name that is no cell, entry or colour was left out."
    UNPLACED = "unplaced", "A clue or a listed word has no place in the grid."
    STYLE = "style", "A cell's style was not understood."
    SOLUTION_STYLE = "solution-style", "A style that shows only with the solution was left out."
    CLUES = "clues", "A list of clues does not have the shape that its format asks for."
    CLUE_CELLS = "clue-cells", "A clue's cells take in a block."
    ARROWS = "arrows", "An arrowword's clues were moved out of their cells."
    KIND = (
        "kind",
        "The puzzle became one of another kind, which is the nearest that the format has.",
    )
    GRID = "grid", "The grid is written in a way that its format does not allow."
    COMMENT = "comment", "Exolve took the end of a line for a comment."
    REVERSAL = "reversal", "An Exolve reversal names no entry."
    EXOLVE_SETTING = "exolve-setting", "An Exolve setting is not valid, and was left out."
    PAGE = "page", "A web page's own text, styles or scripts were left behind."
    TEMPLATE = "template", "A web page's script fills in part of the puzzle."
    CHECKSUM = "checksum", "A .puz file's checksum is wrong."
    SURPLUS_CLUES = "surplus-clues", "A .puz file has more clues than its grid needs."
    LOCKED = "locked", "A .puz solution is locked, or could not be locked or opened."
    LOCKED_REBUS = "locked-rebus", "Locking leaves the answers of rebus cells readable."
    UNLOCKED = "unlocked", "The key of a locked .puz solution was found."

    # Clue sheets and word lists.
    ACCENT = "accent", "Answers differ only in an accent."
    AMBIGUOUS_GRID = "ambiguous-grid", "More than one grid may fit a list of numbered clues."
    WORKED_OUT = "worked-out", "What was worked out from pasted clues, such as the grid."
    COLUMN = "column", "A column was not understood, and was left out."
    SEPARATOR = "separator", "A row has more fields than the sheet has columns."
    QUOTE = "quote", "A quotation mark in a sheet or a list may be a stray one."
    SPREADSHEET = "spreadsheet", "A spreadsheet seems to have changed what was typed."
    SHEET = "sheet", "Sheets of a workbook that hold no puzzle were left out."
    DROPPED_ROW = "dropped-row", "A row of a list was left out."
    HEADING = "heading", "A line of a list was taken as a heading."
    DOUBTFUL_ROW = "doubtful-row", "A row of a list could be read in more than one way."
    TITLE = "title", "A line of a list was taken as its title."
    SCORES = "scores", "Words' scores were left out."
    DUPLICATE = "duplicate", "A puzzle, or a row of a sheet, repeats another."

    # Tidying an archive.
    TIDIED = "tidied", "`--tidy` filled in a field, or could not tell which date was meant."
    CATALOGUE = "catalogue", "`--metadata` changed a field, or has no row for the puzzle."
    NEAR_TWIN = "near-twin", "A puzzle differs only a little from another."
    REPLACED = "replaced", "A result took the place of another puzzle's."
    RENAMED = "renamed", "Corrected metadata gave a result another name, and the old file is gone."
    MANIFEST = "manifest", "A file that `SHA256SUMS` listed has changed or is gone."

    # Proof-reading.
    ENUMERATION = "enumeration", "An enumeration does not fit its entry, or its format."
    UNCLUED = "unclued", "An entry has no clue."
    NO_LIGHT = "no-light", "A clue or a listed word is not in the grid."
    REPEATED_ANSWER = "repeated-answer", "An answer is in the grid more than once."
    ANSWER_IN_CLUE = "answer-in-clue", "A clue gives an answer away."
    SHARED_STEM = "shared-stem", "Two answers share a stem or a word, as EATS and EATEN do."
    REPEATED_CLUE = "repeated-clue", "Two entries have the same clue."
    OFFENSIVE = "offensive", "An answer may offend."
    BROKEN_REFERENCE = "broken-reference", "A clue mentions another that is not there."
    DISCONNECTED = "disconnected", "Part of the grid is cut off from the rest."
    SYMMETRY = "symmetry", "The grid lacks symmetry."
    SHORT_WORD = "short-word", "An entry is shorter than the style allows."
    UNCHECKED = "unchecked", "Letters cross no other entry, more than the style allows."
    MISSPELT = "misspelt", "A listed word's cells spell something else."
    MESSAGE = "message", "A word search's leftover letters do not spell its message."
    CELL_NUMBERS = (
        "cell-numbers",
        "The cells have no numbers, or ones that do not match their letters.",
    )
    QUOTATION = "quotation", "An acrostic's answers do not use each letter of its quotation once."
    CLUE_LOCATION = "clue-location", "An arrowword's clue has no cell of its own, or no room in it."
    IPUZ_LIBRARY = "ipuz-library", "The `ipuz` library refuses the file."

    # Libraries.
    LIBRARY = "library", "The file is no library, is a damaged one, or is of a later version."
    MISSING_FOLDER = "missing-folder", "A folder that was indexed is not there; its puzzles stay."
    EARLIER_READING = "earlier-reading", "The file failed, so the library keeps what it had of it."
    USED_CLUE = "used-clue", "The library has the same clue, word for word."
    DEPENDENT_CLUE = "dependent-clue", "Clues that need their own puzzle were left out of a bank."
    MIXED_FOLDER = "mixed-folder", "A file among puzzles was read as a word list."

    # Print and sites.
    NO_SOLUTION = (
        "no-solution",
        "A key was asked for, but the puzzle has no solution, or only part of one.",
    )
    MISSING_GLYPH = "missing-glyph", "No font has a character, so it prints as a box."
    LARGE_PRINT = "large-print", "The paper is too small to keep a rule of large print."
    SMALL_CELLS = "small-cells", "On this paper, the cells are too small to write in or to read."
    QR = "qr", "A QR code was asked for, but there is no address that fits in one."
    PAGES = "pages", "The book needs more pages than `--pages` allows."
    PAGE_COUNT = "page-count", "The book is too short or too long for print on demand."
    NO_ROOM = "no-room", "`--fit` cannot get the puzzle on one page of that size."
    COVER = "cover", "Something on a book's cover has no room, or will not print well."
    SHARED_ANSWER = "shared-answer", "An answer is in more than one puzzle of a book or a set."
    SAME_VERSION = "same-version", "Versions in a class set are the same as each other."
    NO_LABELS = "no-labels", "There are no labels in the language, so they are in English."
    HELD_BACK = "held-back", "The puzzle is not published until its date."
    WITHHELD = "withheld", "The puzzle is published without its solution."
    ENDLESS = "endless", "Which sizes of endless crossword a site makes, and from how many answers."
    ALIKE = "alike", "A clue bank is so small that its endless crosswords will be much alike."
    RELEASED = "released", "A solution that the last build withheld is now published."
    EXPOSED = "exposed", "A file in a site's folder, but not of the site, gives a secret away."
    STRAY_ANNOTATION = "stray-annotation", "An annotation seems to have been read as its clue."
    LAST_GOOD_PAGE = "last-good-page", "A puzzle's file failed, so its page is as it last was."
    TAKEN_DOWN = "taken-down", "A puzzle's file failed, and its last page may no longer be shown."
    STRAY_TEMPLATE = "stray-template", "A template is in the wrong folder, and is not used."
    SETTINGS = "settings", "Which settings a site was built with."
    BACKUP = "backup", "A file is named as an editor's backup is, so it is not published."
    PREVIEW = "preview", "A site was built as it will be on a later day."
    REMOVED = "removed", "A file that an earlier build made is no longer part of the site."
    NOT_REMOVED = "not-removed", "A file is no longer part of the site, but has been edited."
    SITE_RECORD = "site-record", "The list of a site's files cannot be read."
    DOWNLOAD = "download", "A download cannot be offered in one of the site's formats."
    SAME_SLUG = "same-slug", "Another page has the address, so this one has a new one."
    SAME_ID = "same-id", "Another page has the id, so this one has a new one."

    # Making puzzles.
    IMPOSSIBLE = "impossible", "No puzzle can be made as asked."
    TIMEOUT = "timeout", "The search ran out of time."
    CANCELLED = "cancelled", "The caller stopped the search."
    ALPHABET = "alphabet", "A codeword lacks some letters of the alphabet, or gives them all."
    DENSITY = "density", "The grid has more blocks than its style aims at."
    SAMPLE = "sample", "Not as many words were used as the list has, or as were asked for."
    UNFILLED = "unfilled", "A cell is empty: it is in a draft, or in no entry of a fill."
    REFILLED = "refilled", "An entry has a new answer, so a clue was removed or may not fit."
    UNLISTED = "unlisted", "A draft has an answer that is banned, or that no word list has."
    NO_PARTNER = "no-partner", "A theme answer has none of its length to stand opposite it."
    UNPLACED_WORD = "unplaced-word", "A word does not fit in the grid, and was left out."
    NESTED_WORD = "nested-word", "A listed word lies inside another."
    BUILT_IN_WORDS = (
        "built-in-words",
        "The built-in English words were used for a puzzle in another language.",
    )
