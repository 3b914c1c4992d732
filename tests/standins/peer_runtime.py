"""Runs NVIDIA's runtime bindings on another libcudart than the one that they have linked in."""

import ctypes
import importlib
import sys

from purecuda._ffi import cpython

_names = []  # A capsule does not own its name.


def peer_runtime_on(path):
    """Cython modules take each other's C functions from a table when they are imported, so that table is changed."""
    assert "cuda.bindings.runtime" not in sys.modules, "it has already taken its functions"
    table = importlib.import_module("cuda.bindings.cyruntime").__pyx_capi__
    library = ctypes.CDLL(path)
    for name, capsule in table.items():
        # A library built for per-thread default streams has only the suffixed symbols.
        if symbol := next((name + end for end in ("", "_ptsz", "_ptds") if hasattr(library, name + end)), None):
            _names.append(cpython.capsule_name(capsule))
            table[name] = cpython.new_capsule(ctypes.cast(library[symbol], ctypes.c_void_p), _names[-1], None)
    return importlib.import_module("cuda.bindings.runtime")
