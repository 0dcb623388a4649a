"""The one road from bytes to bytes, which every job takes: `load`, `edit`, `fit`, `write`."""
