"""The Flask application: its routes, its headers, and what becomes of an error."""

from typing import Any

import msgspec
from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import HTTPException

from gridpress.studio.messages import OUR_ERRORS, message_of
from gridpress.studio.routes import draft_routes, file_routes, page_routes, task_routes, word_routes
from gridpress.studio.tasks import Tasks

# Puzzle text may have styles and embedded pictures, but the page runs no script but its own files.
# A site's service worker is refused, as it would outlast the token that is in its scope.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "worker-src 'none'; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Json(DefaultJSONProvider):
    """The standard library's JSON, unlike msgspec's, takes a file name that is not Unicode."""

    sort_keys = False

    @staticmethod
    def default(value: Any) -> Any:
        return msgspec.to_builtins(value, enc_hook=str)


def make_app(tasks: Tasks) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.json = _Json(app)
    app.register_blueprint(page_routes.routes)
    app.register_blueprint(file_routes.routes)
    app.register_blueprint(word_routes.routes)
    app.register_blueprint(draft_routes.routes())
    app.register_blueprint(task_routes.routes(tasks))
    app.register_error_handler(Exception, _failure)
    app.after_request(_with_headers)
    return app


def _failure(error: Exception) -> tuple[dict[str, str], int]:
    if isinstance(error, HTTPException):
        return {"error": error.description or error.name}, error.code or 400
    return {"error": message_of(error)}, 422 if isinstance(error, OUR_ERRORS) else 500


def _with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
