"""The printed sheet as a picture, for word processors and page layout programs."""
