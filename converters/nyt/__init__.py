"""The New York Times' JSON: versions 2 and 6 of its service, and the data of its game page."""

NAMESPACE = "nyt"
