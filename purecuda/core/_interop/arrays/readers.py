"""Describes an array of any library, by the reader that suits it."""

from __future__ import annotations

import ctypes
import sys

from purecuda.core._interop.arrays.description import ArrayDescription, is_instance
from purecuda.core._interop.arrays.host import read_bytes_like, read_ndarray
from purecuda.core._interop.arrays.pytorch_trace import require_replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._interop.arrays.library import Library

_BYTES = (bytes, bytearray, memoryview)
_new = object.__new__
_libraries: dict[str, tuple[object, Library]] = {}  # By the module's name, with the module.
plain_classes: dict[type, Library] = {}


def imported_libraries() -> list[Library]:
    """Those of PyTorch and CuPy that the program has imported."""
    return [_library(name) for name in ("torch", "cupy") if hasattr(sys.modules.get(name), "cuda")]


def library_of(array: object) -> Library | None:
    if (library := plain_classes.get(type(array))) is not None:
        return library
    if is_instance(array, "torch", "Tensor"):
        return _library("torch")
    return _library("cupy") if is_instance(array, "cupy", "ndarray") else None


def _library(name: str) -> Library:
    module, known = sys.modules[name], _libraries.get(name)
    if known is not None and known[0] is module:
        return known[1]
    library: Library
    if name == "torch":
        from purecuda.core._interop.arrays.pytorch import PyTorch

        library = PyTorch(module)
    else:
        from purecuda.core._interop.arrays.cupy import CuPy

        library = CuPy(module)
    _libraries[name] = module, library
    plain_classes.update(dict.fromkeys(library.plain_classes, library))
    return library


def is_array(value: object) -> bool:
    """Whether the value claims to be an array. describe() may still find something wrong with it."""
    return (
        type(value) in _BYTES
        or hasattr(value, "__dlpack__")
        or hasattr(type(value), "_describe_array")
        or hasattr(value, "__cuda_array_interface__")
        or hasattr(value, "__array_interface__")
        or isinstance(value, (*_BYTES, ctypes.Array))
    )


def describe(array: Any) -> ArrayDescription:
    """Describes any array or bytes-like object, and raises TypeError for others. No stream is made to wait yet."""
    kind, description = type(array), _new(ArrayDescription)
    if (library := plain_classes.get(kind)) is None:
        # A subclass may override anything, so it is left to the protocols.
        if kind is getattr(sys.modules.get("numpy"), "ndarray", None) and read_ndarray(description, array):
            return description
        if kind in _BYTES:
            read_bytes_like(description, array)
            return description
        if (own := getattr(kind, "_describe_array", None)) is not None:
            return own(array)  # type: ignore[no-any-return]
        library = library_of(array)
    if library is not None and library.is_untraced and not library.is_untraced():
        require_replay()
    if library is None or not library.read(description, array):
        _read_by_protocol(description, array)
    return description


def _read_by_protocol(into: ArrayDescription, array: Any) -> None:
    from purecuda.core._interop.arrays import protocols

    if is_instance(array, "jax", "Array"):
        from purecuda.core._interop.arrays.jax import read_jax

        read_jax(into, array)
    # The array interfaces are preferred to DLPack, since they can describe records and CUDA's names a stream.
    elif (interface := getattr(array, "__cuda_array_interface__", None)) is not None:
        protocols.read_cuda_interface(into, array, interface)
    elif isinstance((interface := getattr(array, "__array_interface__", {})).get("data"), tuple):
        protocols.read_host_interface(into, array, interface)
        into._readonly = into._readonly or "__ref" in interface  # A NumPy scalar describes a copy of itself.
    elif hasattr(array, "__dlpack__") and hasattr(array, "__dlpack_device__"):
        protocols.read_dlpack(into, array)
    else:
        read_bytes_like(into, array)
