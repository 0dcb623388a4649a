"""`Puzzle` to page, site, PDF and SVG, without I/O."""
