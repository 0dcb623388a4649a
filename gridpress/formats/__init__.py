"""The format table, and the one way in and out of every format."""
