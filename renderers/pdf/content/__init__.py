"""What is said. A puzzle goes in; a `Sheet` of blocks and pictures comes out, with no sizes."""
