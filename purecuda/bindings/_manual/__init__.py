"""The public functions that are written by hand."""
