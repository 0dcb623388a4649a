"""The text that Newsday's and pzzl's servers send."""

NAMESPACE = "newsday"
