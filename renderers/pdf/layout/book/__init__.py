"""The pages of a book that are not puzzles. Page 1 is the title page, on the right."""
