"""gridpress JSON: the model itself, with nothing lost."""

FORMAT = "gridpress"
VERSION = 1
