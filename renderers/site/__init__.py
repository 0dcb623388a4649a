"""The static site and its player: each module makes one kind of file."""
