"""The disk: finding sources, saving results, the overwrite guard, and the caches."""
