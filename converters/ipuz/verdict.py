"""A second opinion from the `ipuz` library, which is stricter than most apps."""

import ipuz

from gridpress.converters.common.decoding import decode_narrow


def objection(data: bytes) -> str:
    """Why the library refuses the file; empty if it takes it."""
    try:
        ipuz.read(decode_narrow(data).rstrip())
    except ipuz.IPUZException as error:
        return str(error)
    except (TypeError, ValueError, AttributeError, KeyError, IndexError) as error:
        return f"it stops with a {type(error).__name__}"
    return ""
