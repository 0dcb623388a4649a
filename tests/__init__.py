"""A real package, or the one of this name that spylls installs would hide it."""
