"""The features that our own pages and drawings know how to show."""

from gridpress.model.features import Feature as F

SHOWN_FEATURES = frozenset({
    F.LAYERS, F.DIAGRAMLESS, F.VOIDS, F.BARS, F.COLOURS, F.TEXT_COLOURS, F.CIRCLES, F.IMAGES,
    F.MARKS, F.WORD_BREAKS, F.GIVENS, F.PARTIAL_SOLUTION, F.ALTERNATIVES, F.REBUS, F.JIGSAW,
    F.LINKS, F.FREE_PATHS, F.UNPLACED, F.LIST_TITLES, F.LEAD_INS, F.HIDDEN_ENUMERATIONS,
    F.ANSWERS, F.ANNOTATIONS, F.DEFINITIONS, F.HINTS, F.NINAS, F.SUBMISSION, F.QUESTIONS,
    F.EXPLANATION, F.POSTSCRIPT, F.CREDITS, F.EDITOR, F.PUBLISHER, F.DATE, F.LANGUAGE, F.URL,
    F.ID, F.FORMATTING, F.SAVED, F.TIMER,
})  # fmt: skip
"""Listed one by one, so that a new feature is reported as lost until it is drawn."""
