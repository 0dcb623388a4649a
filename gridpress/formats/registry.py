"""Every format, by its own declaration."""

from gridpress.converters.apz import format as apz
from gridpress.converters.crossfire import format as crossfire
from gridpress.converters.crosshare import format as crosshare
from gridpress.converters.crosswords_js import format as crosswords_js
from gridpress.converters.declaration import Format
from gridpress.converters.exolve import format as exolve
from gridpress.converters.guardian import format as guardian
from gridpress.converters.ipuz import format as ipuz
from gridpress.converters.jpz import format as jpz
from gridpress.converters.native import format as native
from gridpress.converters.newsday import format as newsday
from gridpress.converters.nyt import format as nyt
from gridpress.converters.pasted import format as pasted
from gridpress.converters.puz import format as puz
from gridpress.converters.puzzleme import format as puzzleme
from gridpress.converters.sheet import format as sheet
from gridpress.converters.uclick import format as uclick
from gridpress.converters.wsj import format as wsj
from gridpress.converters.xd import format as xd
from gridpress.converters.xpf import format as xpf
from gridpress.converters.xwordinfo import format as xwordinfo
from gridpress.renderers.exolve_page import format as exolve_page
from gridpress.renderers.pdf import format as pdf
from gridpress.renderers.png import format as png
from gridpress.renderers.site import format as site
from gridpress.renderers.svg import format as svg

# A file is tried against them in this order, and a suffix picks the first that has it.
_DECLARED: tuple[Format, ...] = (
    *native.FORMATS,
    # These three come before ipuz, which takes any JSON that has dimensions.
    *xwordinfo.FORMATS,
    *guardian.FORMATS,
    *nyt.FORMATS,
    *ipuz.FORMATS,
    *crosswords_js.FORMATS,
    *exolve.FORMATS,
    *exolve_page.FORMATS,
    *puz.FORMATS,
    *jpz.FORMATS,
    *apz.FORMATS,
    *xd.FORMATS,
    *sheet.FORMATS,
    *puzzleme.FORMATS,
    *wsj.FORMATS,
    *crosshare.FORMATS,
    *uclick.FORMATS,
    *newsday.FORMATS,
    *xpf.FORMATS,
    *crossfire.FORMATS,
    *site.FORMATS,
    *pdf.FORMATS,
    *png.FORMATS,
    *svg.FORMATS,
    *pasted.FORMATS,  # Last, as other formats have lists of clues too.
)

FORMATS = {each.name: each for each in _DECLARED}
READABLE = [each.name for each in _DECLARED if each.read]
WRITABLE = [each.name for each in _DECLARED if each.write]
READ_OPTIONS = tuple(dict.fromkeys(group for each in _DECLARED for group in each.read_options))
WRITE_OPTIONS = tuple(dict.fromkeys(group for each in _DECLARED for group in each.write_options))
SAFE_EXTENSIONS = {each.namespace: each.safe_extensions for each in _DECLARED}


def format_for_suffix(suffix: str) -> Format | None:
    suffix = suffix.lower()
    return next((f for f in _DECLARED if suffix in f.suffixes + f.read_only_suffixes), None)
