"""Kernels: their attributes, configuration, arguments and launches."""

from purecuda._ffi.lazy import keep_old_names

keep_old_names(globals())
