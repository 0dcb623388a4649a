"""Builds a site on disk."""
