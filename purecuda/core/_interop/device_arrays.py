"""Reads another library's device array for a kernel, which expects dense memory there."""

from __future__ import annotations

import ctypes

from purecuda.core._interop.dlpack import CUDA, CUDA_MANAGED
from purecuda.core._interop.element_types import BY_NAME, NAMES, itemsize_of
from purecuda.core._interop.libraries import is_instance
from purecuda.core._interop.pointers import Place
from purecuda.core._interop.strides import is_dense

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    # The address; the element type's name, if it is a known number; the device, or -1; whether it is read-only.
    Facts: TypeAlias = tuple[int, str | None, int, bool]

_names: dict[object, str] = {}  # By PyTorch's and NumPy's dtypes. Only the few dozen known numbers get in.


def array_reader(array: object) -> Callable[[Any], Facts] | None:
    """The function that checks arrays of this type and gives their facts, or None if it is no array."""
    # These two are asked directly: building their interface dictionary costs as much as a launch.
    if is_instance(array, "torch", "Tensor"):
        return _read_torch
    if is_instance(array, "cupy", "ndarray"):
        return _read_cupy
    if hasattr(array, "__cuda_array_interface__") or hasattr(array, "__dlpack__"):
        return _read_protocols
    if hasattr(array, "__array_interface__") or isinstance(array, (bytes, bytearray, memoryview, ctypes.Array)):
        return _refuse_host
    return None


def _name(array: object) -> str:
    kind = type(array)
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")


def _refuse_host(array: object) -> Facts:
    raise TypeError(
        f"the {_name(array)} is in host memory. Copy it to the device or, if it is pinned, pass its address as an int"
    )


def _not_contiguous(array: object) -> TypeError:
    return TypeError(
        f"the {_name(array)} is not contiguous in C order. Pass a contiguous copy or, if the kernel "
        "knows the strides, its address as an int"
    )


def _require_contiguous(array: object, shape: Sequence[int], strides: Sequence[int] | None, step: int) -> None:
    if not is_dense(shape, strides, step):
        raise _not_contiguous(array)


def _element_name(dtype: object) -> str | None:
    name = _names.get(dtype)
    if name is None and (spelling := str(dtype).removeprefix("torch.")) in BY_NAME:
        name = _names[dtype] = spelling
    return name


def _read_torch(tensor: Any) -> Facts:
    if not tensor.is_cuda:
        _refuse_host(tensor)
    if not tensor.is_contiguous():
        raise _not_contiguous(tensor)
    if tensor.is_conj():
        raise TypeError(f"the {_name(tensor)} is conjugated in name only, not in memory; pass tensor.resolve_conj()")
    return tensor.data_ptr(), _element_name(tensor.dtype), tensor.get_device(), False


def _read_cupy(array: Any) -> Facts:
    if not array.flags.c_contiguous:
        raise _not_contiguous(array)
    memory = array.data
    return memory.ptr, _element_name(array.dtype), memory.device_id, False


def _read_protocols(array: Any) -> Facts:
    # Chosen for each array, not for its type: JAX has the interface for float32, and not for bfloat16.
    interface = getattr(array, "__cuda_array_interface__", None)
    if interface is None:
        return _read_dlpack(array)
    if interface.get("mask") is not None:
        raise TypeError(f"the {_name(array)} has a mask, which the kernel would not see")
    if (strides := interface.get("strides")) is not None:
        _require_contiguous(array, interface["shape"], strides, itemsize_of(interface["typestr"]))
    address, readonly = int(interface["data"][0] or 0), bool(interface["data"][1])
    device_id = -1
    if address:
        place = Place(address)
        device_id = -1 if place.is_host_accessible else place.device_id
    return address, NAMES.get(interface["typestr"]), device_id, readonly


def _read_dlpack(array: Any) -> Facts:
    from purecuda.core._interop.dlpack_import import ImportedTensor

    if not hasattr(array, "__dlpack_device__") or array.__dlpack_device__()[0] not in (CUDA, CUDA_MANAGED):
        _refuse_host(array)
    tensor = ImportedTensor(array, stream=-1)
    _require_contiguous(array, tensor.shape, tensor.strides, 1)
    kind, device_id = tensor.device
    return tensor.address, NAMES.get(tensor.element), device_id if kind == CUDA else -1, tensor.readonly
