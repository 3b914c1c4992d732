"""Finding the headers that a source includes."""
