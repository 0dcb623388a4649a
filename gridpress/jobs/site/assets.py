"""A site as its settings describe it, and the files that do not depend on its puzzles."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gridpress.jobs.site.settings_search import SettingsFile
from gridpress.model.notes import PuzzleError
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.locale import load_locale
from gridpress.renderers.site import bundle, pictures
from gridpress.renderers.site.format import PLAYED_KINDS
from gridpress.renderers.site.settings import Settings
from gridpress.renderers.site.site import Site, hashed_name, style_name
from gridpress.renderers.site.theme import accent_on_paper, theme_rules
from gridpress.renderers.templating import forget_templates
from gridpress.storage.atomic import write_atomically
from gridpress.storage.paths import is_dir, is_file, real_path
from gridpress.storage.sources import Source


@contextmanager
def open_site(
    file: SettingsFile | None, sources: list[Source]
) -> Iterator[tuple[Site, dict[str, bytes]]]:
    """The site, and its assets by path."""
    if file is None:
        yield _site(Settings(), Path())
    elif file.source.member:
        with TemporaryDirectory(prefix="gridpress-") as folder:
            _unpack(file, sources, Path(folder))
            yield _site_of(file, Path(folder))
    else:
        yield _site_of(file, Path(file.source.path).parent)


def _unpack(file: SettingsFile, sources: list[Source], folder: Path) -> None:
    """Copies the logo and the templates out of the zip that holds the settings."""
    wanted = [file.beside(each) for each in (file.settings.logo, file.settings.templates) if each]
    for source in sources:
        path = Path(source.location)
        if path.is_relative_to(file.folder) and any(map(path.is_relative_to, wanted)):
            try:
                write_atomically(folder / path.relative_to(file.folder), source.load())
            except PuzzleError as error:
                raise error.in_file(source.name) from None


def _site_of(file: SettingsFile, folder: Path) -> tuple[Site, dict[str, bytes]]:
    try:
        return _site(file.settings, folder)
    except PuzzleError as error:
        raise error.in_file(file.source.name) from None


def _site(settings: Settings, folder: Path) -> tuple[Site, dict[str, bytes]]:
    overrides = real_path(folder / settings.templates) if settings.templates else None
    if overrides and not is_dir(overrides):
        raise PuzzleError(f"there is no folder {folder / settings.templates}", "templates")
    if overrides:
        forget_templates()
    logo = _read(folder / settings.logo, "logo") if settings.logo else None
    accent = accent_on_paper(settings.colours)
    files = {
        f"assets/icon-{size}.png": pictures.icon(size, accent, logo) for size in pictures.ICON_SIZES
    }
    style = theme_rules(settings.colours).encode()
    if logo and (backing := pictures.logo_backing(logo)):
        style += f":root {{ --logo-backing: {backing}; --logo-padding: 5px; }}\n".encode()
    if overrides and is_file(overrides / "custom.css"):
        # With one kind of line end, the stylesheet has the same name on every checkout.
        own_style = _read(overrides / "custom.css", "templates").removeprefix(BOM_UTF8)
        style += own_style.replace(b"\r\n", b"\n")
    named = {
        "style.css": bundle.stylesheet().encode() + style,
        "index.js": bundle.script("player/index/main.js").encode(),
        "notice.js": bundle.script("player/index/notice.js").encode(),
    }
    for kind in sorted(PLAYED_KINDS):
        named[f"{renderer_for(kind).script_name}.js"] = bundle.player(kind).encode()
        named[f"{style_name(kind)}.css"] = bundle.stylesheet(kind).encode() + style
    if settings.endless:
        links = bundle.styles("styles/endless-links.css").encode()
        named["style.css"] = bundle.stylesheet().encode() + links + style
        named["endless.js"] = bundle.script("player/endless/main.js").encode()
        named["style-endless.css"] = bundle.stylesheet("endless").encode() + links + style
    if logo:
        named[f"logo.{str(pictures.open_logo(logo).format).lower()}"] = logo
    assets = {"logo": "assets/icon-192.png"}
    for name, data in named.items():
        assets[name.partition(".")[0]] = path = hashed_name(name, data)
        files[path] = data
    name = settings.name or load_locale(settings.language, overrides).page["name"]
    return Site(name, settings, assets, overrides), files


def _read(path: Path, setting: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise PuzzleError(
            f"cannot read {path}: {(error.strerror or '').lower()}", setting
        ) from None
