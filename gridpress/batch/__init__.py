"""Files in, files out: the only part of gridpress that touches the disk."""
