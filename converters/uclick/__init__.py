"""Universal Uclick's XML and JSON, and USA Today's form of the JSON."""

NAMESPACE = "uclick"
