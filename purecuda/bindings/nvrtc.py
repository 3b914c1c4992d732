"""NVRTC, the run-time compiler. Each call returns a tuple: the status, then its outputs."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvrtc")
