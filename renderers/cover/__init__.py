"""A book's wrap-round cover: its back, its spine and its front on one page."""
