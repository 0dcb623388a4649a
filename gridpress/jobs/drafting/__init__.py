"""The jobs of a constructor at work on a draft: editing, looking up, checking and filling."""
