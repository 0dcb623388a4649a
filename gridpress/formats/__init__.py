"""The registry of formats, and the questions that it answers."""
