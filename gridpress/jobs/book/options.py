"""The options of a book, which are its flags, its keywords and the settings of its file."""

from typing import Annotated

from gridpress.jobs.outcome import Strictness
from gridpress.model.notes import UsageError, quote
from gridpress.model.options import Groups, Option, Options
from gridpress.pipeline.edit import EditOptions, LanguageOptions, TidyOptions
from gridpress.pipeline.load import LOAD_OPTIONS
from gridpress.renderers.print_options import BookOptions, PrintOptions
from gridpress.storage.saving import Overwriting

OF_THE_BOOK = ("title", "author", "publisher", "copyright")
"""The edits that here describe the book, and leave each puzzle as it is."""
HELP_IN_A_BOOK = {name: f"The book's {name}." for name in OF_THE_BOOK}


class TitlePageOptions(Options, frozen=True):
    subtitle: Annotated[str, Option("The book's subtitle.", "TEXT")] = ""
    isbn: Annotated[str, Option("The book's ISBN, which is printed as typed.", "ISBN")] = ""

    def __post_init__(self) -> None:
        if self.isbn:
            _check_isbn(self.isbn)


def _check_isbn(text: str) -> None:
    from stdnum import exceptions, isbn

    try:
        isbn.validate(text)
    except exceptions.InvalidChecksum:
        cause = "its last digit does not agree with the others, so one of them is mistyped"
        raise UsageError(f"{quote(text)} is not an ISBN: {cause}") from None
    except exceptions.ValidationError:
        cause = "give only its 13 digits, from 978 or 979, or an older one's 10"
        raise UsageError(f"{quote(text)} is not an ISBN: {cause}") from None


OPTIONS: Groups = (
    TitlePageOptions,
    BookOptions,
    Strictness,
    Overwriting,
    *LOAD_OPTIONS,
    TidyOptions,
    EditOptions,
    LanguageOptions,
    PrintOptions,
)
