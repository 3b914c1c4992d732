"""On Windows, libcudart 13 passes every call to a part of the driver. These answer for it where there is no driver."""

from __future__ import annotations

import struct

from purecuda._ffi.lazy import submodule

_VERSION_RECORD = struct.pack("<II", 0xFEEF04BD, 0x10000)  # How VS_FIXEDFILEINFO starts.


def version_of_file(path: str) -> int:
    """CUDA's version, or 0. It is the last part of the DLL's own version, as in 6.14.11.13050."""
    with open(path, "rb") as file:
        _, found, record = file.read().rpartition(_VERSION_RECORD)
    return int.from_bytes(record[4:6], "little") if found else 0


def error_text(function: str, status: int) -> bytes:
    """The text for cudaGetErrorName or cudaGetErrorString, which return NULL on Windows with no driver."""
    known = submodule("purecuda.bindings._generated", "runtime.types").cudaError_t._known.get(int(status))
    if known is None:
        return b"unrecognized error code"
    if function == "cudaGetErrorString" and known.name == "cudaErrorInsufficientDriver":
        return b"the NVIDIA driver is missing, or too old for this CUDA runtime"
    return str(known.name).encode()
