"""xd, in both dialects: sections parted by blank lines, or named by `##` headings."""

NAMESPACE = "xd"
TEXT_HEADERS = ("title", "author", "editor", "publisher", "copyright")
