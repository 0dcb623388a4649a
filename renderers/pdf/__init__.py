"""Print: text is measured and dealt into columns here, and WeasyPrint only draws the result."""
