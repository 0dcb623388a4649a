"""Checks for what a puzzle is allowed to do, but is probably a slip. Each kind picks its own."""
