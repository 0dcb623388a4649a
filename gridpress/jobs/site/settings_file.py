"""A site's settings, and the files that do not depend on its puzzles."""

from collections.abc import Sequence
from pathlib import Path

from gridpress.converters.common.input_file import InputFile
from gridpress.model.notes import PuzzleError
from gridpress.renderers.kinds import RENDERED_KINDS, renderer_for
from gridpress.renderers.locale import load_locale
from gridpress.renderers.site import bundle, pictures
from gridpress.renderers.site.settings import FILE_NAME, Settings, parse_settings
from gridpress.renderers.site.site import Site, content_hash
from gridpress.renderers.site.theme import accent_on_paper, theme_rules
from gridpress.storage.sources import StrPath


def find_settings(inputs: Sequence[StrPath]) -> Path | None:
    """In an input folder, else in the current one."""
    candidates = (Path(folder, FILE_NAME) for folder in (*inputs, "."))
    return next((path for path in candidates if path.is_file()), None)


def load_site(settings_path: Path | None) -> tuple[Site, dict[str, bytes]]:
    """The site, and its assets by path."""
    try:
        settings = (
            parse_settings(InputFile(_read(settings_path, "")).text)
            if settings_path
            else Settings()
        )
        return _site(settings, settings_path.parent if settings_path else Path())
    except PuzzleError as error:
        raise error.in_file(str(settings_path)) from None


def _site(settings: Settings, folder: Path) -> tuple[Site, dict[str, bytes]]:
    overrides = (folder / settings.templates).resolve() if settings.templates else None
    if overrides and not overrides.is_dir():
        raise PuzzleError(f"there is no folder {folder / settings.templates}", "templates")
    logo = _read(folder / settings.logo, "logo") if settings.logo else None
    accent = accent_on_paper(settings.colours)
    files = {
        f"assets/icon-{size}.png": pictures.icon(size, accent, logo) for size in pictures.ICON_SIZES
    }
    style = (bundle.stylesheet() + theme_rules(settings.colours)).encode()
    if overrides and (overrides / "custom.css").is_file():
        style += _read(overrides / "custom.css", "templates")
    named = {
        "style.css": style,
        "index.js": bundle.script("player/index/main.js").encode(),
    }
    for kind in sorted(RENDERED_KINDS):
        named[f"{renderer_for(kind).script_name}.js"] = bundle.player(kind).encode()
    if logo:
        named[f"logo.{str(pictures.open_logo(logo).format).lower()}"] = logo
    assets = {"logo": "assets/icon-192.png"}
    for name, data in named.items():
        stem, suffix = name.split(".")
        assets[stem] = f"assets/{stem}-{content_hash(data)}.{suffix}"
        files[assets[stem]] = data
    name = settings.name or load_locale(settings.language, overrides).page["name"]
    return Site(name, settings, assets, overrides), files


def _read(path: Path, setting: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise PuzzleError(
            f"cannot read {path}: {(error.strerror or '').lower()}", setting
        ) from None
