"""Starts a task, follows it, cancels it, and hands over its files."""

from flask import Blueprint, Response, request, send_from_directory
from msgspec import Struct

from gridpress.studio.messages import Json
from gridpress.studio.routes import body
from gridpress.studio.tasks import Tasks
from gridpress.studio.work import constructing, converting, making, publishing

# The player's page has a policy of its own, which names its one script. Both have to allow a thing.
_POLICY_FOR_A_PAGE = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; "
    "frame-ancestors 'self'"
)


class _Start(Struct):
    work: (
        converting.Summarise
        | converting.Look
        | converting.Convert
        | converting.KeepReading
        | publishing.ConvertFolder
        | publishing.BuildBook
        | publishing.BuildSite
        | making.ReadList
        | making.Make
        | making.MakeSet
        | constructing.Adopt
        | constructing.Design
        | constructing.Fill
        | constructing.Replace
    )


def routes(tasks: Tasks) -> Blueprint:
    routes = Blueprint("tasks", __name__, url_prefix="/api/tasks")

    @routes.post("")
    def start() -> Json:
        return tasks.state(tasks.start(body(_Start).work))

    @routes.get("/<name>")
    def state(name: str) -> Json:
        return tasks.state(name)

    @routes.delete("/<name>")
    def cancel(name: str) -> Json:
        tasks.cancel(name)
        return {}

    @routes.get("/<name>/<file>")
    def download(name: str, file: str) -> Response:
        response = send_from_directory(
            tasks.files(name), file, as_attachment="inline" not in request.args
        )
        response.headers["Content-Security-Policy"] = _POLICY_FOR_A_PAGE
        return response

    return routes
