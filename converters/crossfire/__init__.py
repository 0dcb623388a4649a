"""The files of the CrossFire editor."""

NAMESPACE = "crossfire"
