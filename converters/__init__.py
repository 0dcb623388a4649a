"""One module or package a file format: bytes to `Puzzle` and back, without I/O."""
