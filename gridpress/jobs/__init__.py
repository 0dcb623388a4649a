"""Whole jobs, which the command line and the API both call. Each lists its `OPTIONS`."""
