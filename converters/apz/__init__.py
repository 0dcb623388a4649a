"""APZ: an acrostic as XML, with its quotation, and a line for each clue, answer and key."""
