"""Rewrites schemas/ from the types that they describe."""

import json
from pathlib import Path

from gridpress.converters.native import writer as native
from gridpress.jobs.book.settings import book_schema
from gridpress.jobs.site.settings_search import settings_schema
from gridpress.model.report import Report
from gridpress.model.schema import json_schema

SCHEMAS = {
    "puzzle": native.schema(),
    "report": json_schema(Report),
    "settings": settings_schema(),
    "book": book_schema(),
}
FOLDER = Path(__file__).parent.parent / "schemas"

if __name__ == "__main__":
    for name, schema in SCHEMAS.items():
        (FOLDER / f"{name}.schema.json").write_text(json.dumps(schema, indent=2) + "\n", "utf-8")
