"""Finds the quickest of a kernel's candidates for each size of problem."""
