"""The tasks that the page can start. Each runs in another process, and calls a job."""
