"""Exports memory as a DLPack capsule that holds its owner until the consumer is done.

A consumer says that it is done by calling a C deleter: on any thread, while an exception is unwinding, or during
shutdown. A ctypes callback would lose the exception and crash at shutdown, so we borrow NumPy's deleter. NumPy exports
a carrier array that holds the owner, and the description in its capsule is overwritten with ours.
"""

from __future__ import annotations

import ctypes
import sys

from purecuda._ffi.cpython import capsule_pointer
from purecuda.core._interop.dlpack import (
    CPU,
    LEGACY_NAME,
    READ_ONLY,
    TENSOR_FIELDS,
    VERSION,
    VERSIONED_NAME,
    DLManagedTensor,
    DLManagedTensorVersioned,
    DLTensor,
)
from purecuda.core._interop.dlpack_marks import export_with_mark
from purecuda.core._interop.strides import dense_strides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_FLAGS = DLManagedTensorVersioned.flags.offset
_legacy_part = (ctypes.c_char * ctypes.sizeof(DLTensor)).from_address
_versioned_part = (ctypes.c_char * (ctypes.sizeof(DLManagedTensorVersioned) - _FLAGS)).from_address


class Description:
    """The packed DLTensor, with strides in elements. It does not refer to the owner, so caching it makes no cycle."""

    __slots__ = ("_extents", "device", "flags", "legacy", "versioned")

    def __init__(
        self,
        address: int,
        device: tuple[int, int],
        element: tuple[int, int, int],
        shape: Sequence[int],
        strides: Sequence[int] | None = None,
        readonly: bool = False,
    ) -> None:
        ndim = len(shape)
        self._extents = (ctypes.c_int64 * (2 * ndim))()
        self._extents[:] = [*shape, *(dense_strides(shape) if strides is None else strides)]
        start = ctypes.addressof(self._extents)
        self.device = device
        self.flags = READ_ONLY if readonly else 0
        self.legacy = TENSOR_FIELDS.pack(address, *device, ndim, *element, start, start + 8 * ndim, 0)
        self.versioned = self.flags.to_bytes(8, sys.byteorder) + self.legacy  # The flags come just before the tensor.


def export(owner: object, description: Description, max_version: Any, dl_device: object, copy: object) -> Any:
    """The capsule that these arguments of __dlpack__ ask for."""
    if copy:
        raise BufferError("__dlpack__ cannot copy: pass copy=False or None, and copy the result")
    if dl_device is not None and dl_device != description.device:
        here = description.device
        raise BufferError(f"__dlpack__ cannot move memory from DLPack device {here} to {dl_device!r}: copy it first")
    if max_version is None:
        versioned = False
    elif isinstance(max_version, tuple) and len(max_version) == 2 and isinstance(max_version[0], int):
        versioned = max_version[0] >= 1
    else:
        raise BufferError(f"max_version must be a tuple, (major, minor), or None; got {max_version!r}")
    if description.flags and not versioned:
        raise BufferError("read-only memory cannot be exported before DLPack 1.0, which has no flag to say so")
    carrier = _new_carrier()
    if carrier is None:
        return export_with_mark((owner, description), description.legacy, description.flags, versioned)
    carrier.keeps = owner, description
    if versioned:
        capsule = carrier.__dlpack__(max_version=VERSION)
        _versioned_part(capsule_pointer(capsule, VERSIONED_NAME) + _FLAGS).raw = description.versioned
    else:
        capsule = carrier.__dlpack__()
        _legacy_part(capsule_pointer(capsule, LEGACY_NAME)).raw = description.legacy
    return capsule


def _first_carrier() -> Any:
    global _new_carrier
    _new_carrier = _carrier_maker()
    return _new_carrier()


_new_carrier: Callable[[], Any] = _first_carrier  # It gives None where NumPy cannot serve.


def _carrier_maker() -> Callable[[], Any]:
    try:
        import numpy

        class Carrier(numpy.ndarray):
            __slots__ = ("keeps",)

        model = Carrier((1,), "i1")
        if _can_be_overwritten(model, versioned=True) and _can_be_overwritten(model, versioned=False):
            return model.view
    except (ImportError, AttributeError, TypeError, ValueError):  # No NumPy, or one from before 2.1.
        pass
    return lambda: None


def _can_be_overwritten(model: Any, *, versioned: bool) -> bool:
    """Whether each capsule is one block of its own that holds the array, and whose deleter needs nothing else."""
    carrier = model.view()
    unshared = sys.getrefcount(carrier)
    capsules = [carrier.__dlpack__(max_version=VERSION if versioned else None) for _ in range(2)]
    layout, name = (DLManagedTensorVersioned, VERSIONED_NAME) if versioned else (DLManagedTensor, LEGACY_NAME)
    address, other = (capsule_pointer(capsule, name) for capsule in capsules)
    managed = layout.from_address(address)
    if versioned and managed.version.major != VERSION[0]:
        return False
    tensor = managed.dl_tensor
    as_expected = (
        address != other
        and (managed.manager_ctx, sys.getrefcount(carrier)) == (id(carrier), unshared + 2)
        and (tensor.data, tensor.device.device_type, tensor.ndim) == (carrier.ctypes.data, CPU, 1)
        and ctypes.addressof(tensor.shape.contents) == address + ctypes.sizeof(layout)
    )
    capsules.clear()
    return as_expected and sys.getrefcount(carrier) == unshared
