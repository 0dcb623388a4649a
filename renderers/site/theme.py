"""A site's own colours, kept readable in both themes."""

from gridpress.model.colours import channels, from_channels, luminance, parse_colour, tint
from gridpress.renderers.site.settings import Colours

DEFAULT_ACCENT, _DEFAULT_DARK_ACCENT = "#1c5d8f", "#8cc2ec"
# These give a contrast of 4.5 or more against the page and the highlighted clue.
_DARK_ENOUGH, _LIGHT_ENOUGH, _PALE_ENOUGH = 0.11, 0.45, 0.6


def accent_on_paper(colours: Colours) -> str:
    colour = parse_colour(colours.accent) or DEFAULT_ACCENT
    while luminance(colour) > _DARK_ENOUGH:
        colour = from_channels(tuple(value * 0.95 for value in channels(colour)))
    return colour


def accent_in_the_dark(colours: Colours) -> str:
    return _paler(parse_colour(colours.accent) or _DEFAULT_DARK_ACCENT, _LIGHT_ENOUGH)


def theme_rules(colours: Colours, logo_backing: str = "") -> str:
    light, dark = [], []
    if parse_colour(colours.accent):
        light.append(f"--accent: {accent_on_paper(colours)};")
        dark.append(f"--accent: {accent_in_the_dark(colours)};")
    if cursor := parse_colour(colours.cursor):
        light.append(f"--cursor: {_paler(cursor, _PALE_ENOUGH)};")
    if logo_backing:
        light.append(f"--logo-backing: {logo_backing};")
    rules = f":root {{ {' '.join(light)} }}\n" if light else ""
    if dark:
        block = f"{{ {' '.join(dark)} }}"
        rules += f':root[data-theme="dark"] {block}\n'
        rules += (
            f'@media (prefers-color-scheme: dark) {{ :root:not([data-theme="light"]) {block} }}\n'
        )
    return rules


def _paler(colour: str, least: float) -> str:
    while luminance(colour) < least:
        colour = tint(colour, 0.95)
    return colour
