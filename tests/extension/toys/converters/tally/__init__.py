"""A toy format: a title, and then a row of letters on each line."""
