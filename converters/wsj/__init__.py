"""The Wall Street Journal's JSON."""

NAMESPACE = "wsj"
