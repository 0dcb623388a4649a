"""The book job: a plan from the inputs or a book file, then the inside and the cover."""
