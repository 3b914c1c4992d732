"""The C value behind a handle."""

from __future__ import annotations

from purecuda._ffi.handles import Handle


def get_cuda_native_handle(obj: object) -> int:
    """The value that C code sees for a handle of the bindings, such as a CUstream or a cudaEvent_t."""
    if not isinstance(obj, Handle):
        raise TypeError(f"Unknown type: {type(obj)}. Expected a handle of purecuda.bindings, such as a CUstream")
    return obj.value
