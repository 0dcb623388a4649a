"""What a library answers, as tables for a terminal, as data, and as a page with charts."""
