"""Jinja2, set up so that only `RichText` and our own markup escape escaping."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import (
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateSyntaxError,
)

from gridpress.model.notes import SetupError
from gridpress.renderers.assets import TEMPLATES
from gridpress.renderers.locale import copyright_line


def render_template(name: str, overrides: Path | None = None, /, **values: object) -> str:
    """`overrides` is a folder whose templates stand in for ours of the same name."""
    try:
        return _environment(overrides).get_template(name).render(values)
    except TemplateSyntaxError as error:
        raise SetupError(f"{error.filename}: line {error.lineno}: {error.message}") from None
    except TemplateError as error:
        raise SetupError(f"the template {name} cannot be used: {error.message}") from None


def forget_templates() -> None:
    """Jinja2 notices an edited template, but not a new one that stands in for ours."""
    _environment.cache_clear()


class _Environment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A dict's own keys come first, so that `words.clear` is a word and not a method."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


@cache
def _environment(overrides: Path | None) -> Environment:
    environment = _Environment(
        loader=FileSystemLoader([overrides, TEMPLATES] if overrides else TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=overrides is not None,
    )
    environment.filters["copyright_line"] = copyright_line
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment
