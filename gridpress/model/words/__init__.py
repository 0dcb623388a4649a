"""What answers are as words: which are common, which are related, and which may offend."""
