"""The grid alone, for page-layout programs."""
