"""Makes codewords: a grid that uses the whole alphabet, and the starters that settle its code."""
