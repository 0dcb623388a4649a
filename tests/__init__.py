"""A real package, or the one of this name that spylls installs would hide it."""

from gridpress.checkout import missing_links

if advice := missing_links():
    raise ImportError(advice)
