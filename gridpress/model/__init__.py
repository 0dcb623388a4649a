"""The one model that every reader makes and every writer takes. It imports nothing else of ours."""
