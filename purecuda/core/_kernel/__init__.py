"""Kernels: their attributes, configuration, arguments and launches."""

from purecuda._ffi.lazy import serve

__all__: list[str] = []

# Pickles of release 0.1.0 look for these here.
serve(globals(), {"core": "Kernel ParamInfo"})
