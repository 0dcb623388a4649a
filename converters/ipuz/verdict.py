"""A second opinion from the `ipuz` library, which is stricter than most apps."""

import ipuz

from gridpress.converters.common.input_file import InputFile
from gridpress.model.codes import Code
from gridpress.model.notes import Notes


def ask_the_library(file: InputFile, notes: Notes) -> str:
    """It gets the file as UTF-8 and untidied, since a byte order mark is enough to stop it."""
    text = file.data.decode("utf-8", "replace").rstrip()
    try:
        ipuz.read(text)
    except ipuz.IPUZException as error:
        cause = str(error)
        if cause.startswith("Invalid Clue") and '"cells"' in text:
            cause += '; it does not know a clue\'s "cells", which the specification allows'
    except (TypeError, ValueError, AttributeError, KeyError, IndexError) as error:
        cause = f"it stops with a {type(error).__name__}"
    else:
        return "The ipuz library accepts this file."
    notes.warn(Code.IPUZ_LIBRARY, f"the ipuz library refuses this file: {cause}")
    return ""
