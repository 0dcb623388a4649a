"""The Guardian's crossword JSON, in which the grid is only what the entries cover."""

from gridpress.converters.common.json_signature import JsonSignature
from gridpress.model.grid import Side

NAMESPACE = "guardian"
TITLE = "Guardian JSON"
SIGNATURE = JsonSignature(
    TITLE,
    r'"(?:humanNumber"|crosswordType"|direction"\s*:\s*"(?:across|down)")',
    ({"entries", "dimensions"},),
)
TIME_ZONE = "Europe/London"
MADE_UP_ID = "gridpress/"
"""Starts the id of a puzzle that had none: players keep a solver's letters under the id."""
BREAK_SIDES = {"across": Side.RIGHT, "down": Side.BELOW}
