"""Exolve's text format. Where its README leaves room for doubt, this follows its engine."""

NAMESPACE = "exolve"
ENGINE_MAX_SIDE = 100
COLOUR_OPACITY = 0.25
"""The engine lays a cell's colour over white at this opacity."""
NOT_CLICKABLE = "non-clickable"
