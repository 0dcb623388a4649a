"""The studio: a local page on the same jobs as the commands. It works in the current folder."""
