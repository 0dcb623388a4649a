"""The job of keeping a library up to date with the files on disk."""
