"""How it is drawn. Placed pages go in; WeasyPrint turns their HTML into a PDF."""
