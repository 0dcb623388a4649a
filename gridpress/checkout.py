"""Notices a clone in which Git wrote the package's symbolic links as plain files."""

from pathlib import Path

_ADVICE = """\
This clone of gridpress has no symbolic links, which it needs to run in place.
Either install it, with `pip install .`, and run `gridpress` from there,
or clone it again with `git clone -c core.symlinks=true`. On Windows, that needs Developer Mode."""


def missing_links() -> str:
    """What to do about it, or nothing if all is well."""
    return _ADVICE if Path(__file__).with_name("converters").is_file() else ""
