"""The functions that `gridpress` offers to other programs: thin faces on the jobs."""
