"""ipuz, versions 1 and 2. The `ipuz` library refuses most real files, so this reads the JSON."""

from gridpress.model.grid import Corner, Side

NAMESPACE = "ipuz"
LOCALE_KEY = "org.libipuz:locale"
SIDES = {"T": Side.ABOVE, "R": Side.RIGHT, "B": Side.BELOW, "L": Side.LEFT}
CORNERS = {
    "TL": Corner.TOP_LEFT,
    "TR": Corner.TOP_RIGHT,
    "BL": Corner.BOTTOM_LEFT,
    "BR": Corner.BOTTOM_RIGHT,
}
