"""The folder's files."""

from pathlib import PurePosixPath

from flask import Blueprint, request

from gridpress.converters.common.zips import ZIP_SIGNATURES
from gridpress.formats.registry import format_for_suffix
from gridpress.model.limits import check_file_size
from gridpress.model.notes import PuzzleError
from gridpress.storage import confinement
from gridpress.storage.sources import Source
from gridpress.storage.word_lists import load_list
from gridpress.studio.messages import Json

routes = Blueprint("files", __name__, url_prefix="/api/files")


@routes.get("")
def listing() -> Json:
    """Those that are named as puzzles come first."""
    sources, links_out, is_whole = confinement.list_folder("")
    sources.sort(key=lambda each: format_for_suffix(each.relative.suffix) is None)
    folders = {str(x) for each in sources for x in PurePosixPath(each.path).parents[:-1]}
    return {
        "names": [each.name for each in sources],
        "folders": sorted(folders),
        "linksOut": links_out,
        "isWhole": is_whole,
    }


@routes.put("")
def upload() -> Json:
    """A word list may be as large as the limit for those, and so may a zip of puzzles."""
    name, data = request.args["name"], request.get_data()
    load_list(Source(name, PurePosixPath(), content=data))
    if "list" not in request.args and not data.startswith(ZIP_SIGNATURES):
        try:
            check_file_size(len(data))
        except PuzzleError as error:
            raise error.in_file(name) from None
    return {"name": confinement.keep(name, data)}


@routes.delete("")
def remove() -> Json:
    return {"name": confinement.remove(request.args["name"])}
