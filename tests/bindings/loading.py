"""A library's row that has loaded nothing yet."""

import copy

from purecuda._ffi import library


def unloaded(row):
    """A library as it is before its first use."""
    fresh = copy.copy(row)
    library.Library.__init__(fresh)
    return fresh
