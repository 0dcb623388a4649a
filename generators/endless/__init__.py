"""What a site needs for its page to make crosswords by itself: a bank, and a stock of patterns."""
