"""A site's `[endless]` table: its clues, and the stock that its page makes crosswords from."""
