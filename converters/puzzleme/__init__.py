"""The JSON of Amuse Labs' PuzzleMe, when it is not scrambled."""

NAMESPACE = "puzzleme"
