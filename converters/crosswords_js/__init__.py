"""crosswords-js definitions, in JSON or YAML."""

from gridpress.model.clues import Direction

NAMESPACE = "crosswords-js"
LISTS = {"acrossClues": Direction.ACROSS, "downClues": Direction.DOWN}
