"""The device pointer of another library's array, for a kernel that expects dense memory there."""

from __future__ import annotations

import ctypes
import sys

from purecuda.core._interop.dlpack import CUDA, CUDA_MANAGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


def pointer_reader(array: object) -> Callable[[Any], int] | None:
    """The function that checks arrays of this type and gives their pointer, or None if it is no array."""
    # These two are asked directly: building their interface dictionary costs as much as a launch.
    if is_instance(array, "torch", "Tensor"):
        return _torch_pointer
    if is_instance(array, "cupy", "ndarray"):
        return _cupy_pointer
    if hasattr(array, "__cuda_array_interface__"):
        return _interface_pointer
    if hasattr(array, "__dlpack__"):
        return _dlpack_pointer
    if hasattr(array, "__array_interface__") or isinstance(array, (bytes, bytearray, memoryview, ctypes.Array)):
        return _refuse_host
    return None


def is_instance(value: object, module: str, name: str) -> bool:
    """isinstance for an optional library's class, without importing the library."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def _name(array: object) -> str:
    kind = type(array)
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")


def _refuse_host(array: object) -> int:
    raise TypeError(
        f"the {_name(array)} is in host memory. Copy it to the device or, if it is pinned, pass its address as an int"
    )


def _not_contiguous(array: object) -> TypeError:
    return TypeError(
        f"the {_name(array)} is not contiguous in C order. Pass a contiguous copy or, if the kernel "
        "knows the strides, its address as an int"
    )


def _require_contiguous(array: object, shape: Sequence[int], strides: Sequence[int] | None, step: int) -> None:
    if strides is None or 0 in shape:
        return
    for extent, stride in zip(reversed(shape), reversed(strides), strict=True):
        if extent > 1 and stride != step:
            raise _not_contiguous(array)
        step *= extent


def _torch_pointer(tensor: Any) -> int:
    if not tensor.is_cuda:
        _refuse_host(tensor)
    if not tensor.is_contiguous():
        raise _not_contiguous(tensor)
    if tensor.is_conj():
        raise TypeError(f"the {_name(tensor)} is conjugated in name only, not in memory; pass tensor.resolve_conj()")
    return tensor.data_ptr()  # type: ignore[no-any-return]


def _cupy_pointer(array: Any) -> int:
    if not array.flags.c_contiguous:
        raise _not_contiguous(array)
    return array.data.ptr  # type: ignore[no-any-return]


def _interface_pointer(array: Any) -> int:
    if not hasattr(array, "__cuda_array_interface__"):
        _refuse_host(array)
    interface = array.__cuda_array_interface__
    if interface.get("mask") is not None:
        raise TypeError(f"the {_name(array)} has a mask, which the kernel would not see")
    if (strides := interface.get("strides")) is not None:
        from purecuda.core._interop.element_types import itemsize_of

        _require_contiguous(array, interface["shape"], strides, itemsize_of(interface["typestr"]))
    return int(interface["data"][0] or 0)


def _dlpack_pointer(array: Any) -> int:
    from purecuda.core._interop.dlpack_import import ImportedTensor

    if array.__dlpack_device__()[0] not in (CUDA, CUDA_MANAGED):
        _refuse_host(array)
    tensor = ImportedTensor(array, stream=-1)
    _require_contiguous(array, tensor.shape, tensor.strides, 1)
    return tensor.address
