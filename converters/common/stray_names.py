"""Parses XML whose only fault is a name, such as <:anonymous/>, that namespaces forbid."""

import io
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml.sax import make_parser

from gridpress.model.notes import PuzzleError
from gridpress.model.places import line_place


class _Handler(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        attributes = {key: value for key, value in attrs.items() if not key.startswith("xmlns")}
        self.builder.start(name.rpartition(":")[2], attributes)

    def endElement(self, name: str) -> None:
        self.builder.end(name.rpartition(":")[2])

    def characters(self, content: str) -> None:
        self.builder.data(content)


def parse_without_namespaces(text: str) -> Element:
    parser, handler = make_parser(), _Handler()
    parser.setContentHandler(handler)
    try:
        parser.parse(io.StringIO(text))  # as text, so no encoding that it declares is used
    except SAXParseException as error:
        cause = error.getMessage().replace("no element found", "the file ends too soon")
        place = line_place(error.getLineNumber() or 1, (error.getColumnNumber() or 0) + 1)
        raise PuzzleError(f"not valid XML: {cause}", place) from None
    return handler.builder.close()
