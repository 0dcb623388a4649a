"""The data of a puzzle's page on Crosshare."""

NAMESPACE = "crosshare"
