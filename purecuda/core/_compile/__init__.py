"""Compiling, linking and loading code."""
