"""Jinja2, set up so that everything is escaped but `RichText` and our own markup."""

import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import (
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
)

from gridpress.model.notes import SetupError
from gridpress.renderers.assets import TEMPLATES
from gridpress.renderers.locale import copyright_line


def render_template(name: str, overrides: Path | None = None, /, **values: object) -> str:
    """`overrides` is a folder whose templates are used in place of ours of the same name."""
    try:
        return _environment(overrides).get_template(name).render(values)
    except SetupError:
        raise
    except TemplateSyntaxError as error:
        raise SetupError(f"{error.filename}: line {error.lineno}: {error.message}") from None
    except Exception as error:
        # A user's template can raise whatever Python can.
        if overrides and (place := _last_place_in(overrides, error)):
            raise SetupError(f"{place}: {_cause(error)}") from None
        if isinstance(error, TemplateError):
            raise SetupError(f"the template {name} cannot be used: {error.message}") from None
        raise


def forget_templates() -> None:
    """Jinja2 notices an edited template, but not a new one that takes the place of ours."""
    _environment.cache_clear()


def _last_place_in(folder: Path, error: Exception) -> str:
    """Jinja2 puts each template's file and line in the traceback."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        is_template = path.suffix != ".py" and path.is_file()
        if is_template and path.resolve().is_relative_to(folder.resolve()):
            return f"{path}: line {frame.lineno}"
    return ""


def _cause(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "the template extends or includes itself; copy ours and change the copy"
    if isinstance(error, TemplateNotFound):
        return f"there is no template named {error.name}"
    return str(error)


class _Loader(FileSystemLoader):
    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError:
            raise SetupError(
                f"the template {template} is not UTF-8 text; save it as UTF-8"
            ) from None


class _Environment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A dict's own keys come first, so that `words.clear` is a word and not a method."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


@cache
def _environment(overrides: Path | None) -> Environment:
    environment = _Environment(
        # A byte order mark, which Windows editors add, would spoil a stylesheet's first rule.
        loader=_Loader([overrides, TEMPLATES] if overrides else TEMPLATES, "utf-8-sig"),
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
