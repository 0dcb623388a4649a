"""What the page may ask. Requests and answers are JSON, and an error is `{"error": message}`."""

from typing import TypeVar

import msgspec
from flask import request
from werkzeug.exceptions import BadRequest

Shape = TypeVar("Shape")


def body(shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(request.get_json(), shape)
    except msgspec.ValidationError as error:
        raise BadRequest(str(error)) from None
