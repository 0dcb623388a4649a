"""A crossword that is being made by hand. Each edit is a function from one puzzle to the next."""
