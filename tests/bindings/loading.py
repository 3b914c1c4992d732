"""Small libraries for the tests of loading."""

import copy
import subprocess

from purecuda._ffi import library


def compile_library(folder, source):
    path = folder / "libfake.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-pthread", "-xc", "-", "-o", path], input=source, text=True, check=True)
    return path


def unloaded(row):
    """A library as it is before its first use."""
    fresh = copy.copy(row)
    library.Library.__init__(fresh)
    return fresh
