"""A site's own colours, kept readable in both themes."""

from gridpress.model.colours import channels, from_channels, luminance, parse_colour, tint
from gridpress.renderers.site.settings import Colours

DEFAULT_ACCENT, _DEFAULT_DARK_ACCENT = "#1c5d8f", "#8cc2ec"
# These give a contrast of 4.5 or more against the page and the highlighted clue.
_DARK_ENOUGH, _LIGHT_ENOUGH, _PALE_ENOUGH = 0.11, 0.45, 0.6


def accent_in_the_dark(colours: Colours) -> str:
    return _paler(parse_colour(colours.accent) or _DEFAULT_DARK_ACCENT, _LIGHT_ENOUGH)


def accent_on_paper(colours: Colours) -> str:
    colour = parse_colour(colours.accent) or DEFAULT_ACCENT
    while luminance(colour) > _DARK_ENOUGH:
        colour = from_channels(tuple(value * 0.95 for value in channels(colour)))
    return colour


def theme_rules(colours: Colours) -> str:
    rules = []
    if parse_colour(colours.accent):
        light, dark = accent_on_paper(colours), accent_in_the_dark(colours)
        rules.append(f"--accent: {_by_theme(light, dark)};")
        rules.append(f"--accent-rgb: {_by_theme(_rgb(light), _rgb(dark))};")
    if cursor := parse_colour(colours.cursor):
        rules.append(f"--cursor: {_paler(cursor, _PALE_ENOUGH)};")
    return f":root {{ {' '.join(rules)} }}\n" if rules else ""


def _by_theme(light: str, dark: str) -> str:
    """`templates/styles/base.css` says how this works."""
    return f"var(--if-light, {light}) var(--if-dark, {dark})"


def _rgb(colour: str) -> str:
    return " ".join(map(str, channels(colour)))


def _paler(colour: str, least: float) -> str:
    while luminance(colour) < least:
        colour = tint(colour, 0.95)
    return colour
