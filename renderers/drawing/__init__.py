"""Pictures of grids, which the kinds put together and every page, sheet and SVG file shares."""
