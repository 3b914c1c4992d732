"""Reads the tensor that another library exports through DLPack."""

from __future__ import annotations

import ctypes

from purecuda._ffi.cpython import capsule_is_valid, capsule_pointer
from purecuda.core._interop.arrays.description import is_instance
from purecuda.core._interop.dlpack import (
    LEGACY_NAME,
    READ_ONLY,
    TENSOR_FIELDS,
    VERSION,
    VERSIONED_NAME,
    DLManagedTensorVersioned,
    DLTensor,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

UNORDERED = -1  # In place of a stream: the consumer asks for no ordering.

_extents_at = (ctypes.c_int64 * 2**31).from_address  # Only as many are read as the tensor has axes.


class ImportedTensor:
    """A tensor's description. Its memory stays allocated for as long as this object lives."""

    __slots__ = ("_capsule", "address", "device", "element", "readonly", "shape", "strides")

    def __init__(self, producer: Any, stream: int | None) -> None:
        if stream == UNORDERED and is_instance(producer, "jax", "Array"):
            stream = None  # JAX would take -1 for a stream's handle.
        try:
            capsule = producer.__dlpack__(stream=stream, max_version=VERSION)
        except TypeError:  # The protocol's way to find a producer from before version 1.
            capsule = producer.__dlpack__(stream=stream)
        # Never marked as used, so that its own destructor frees the tensor and we need no finaliser.
        self._capsule = capsule

        self.readonly = False
        if capsule_is_valid(capsule, VERSIONED_NAME):
            address = capsule_pointer(capsule, VERSIONED_NAME)
            managed = DLManagedTensorVersioned.from_address(address)
            if (major := managed.version.major) != VERSION[0]:
                raise BufferError(f"the {type(producer).__name__} exports DLPack {major}, and only 1 is supported")
            address += DLManagedTensorVersioned.dl_tensor.offset
            self.readonly = bool(managed.flags & READ_ONLY)
        elif capsule_is_valid(capsule, LEGACY_NAME):
            address = capsule_pointer(capsule, LEGACY_NAME)
        else:
            raise BufferError(f"{type(producer).__name__}.__dlpack__ must give an unused capsule; got {capsule!r}")

        fields = TENSOR_FIELDS.unpack(DLTensor.from_address(address))
        data, device_type, device_id, ndim, code, bits, lanes, shape, strides, offset = fields
        if ndim < 0 or (ndim and not shape):
            raise BufferError(f"the {type(producer).__name__} exports a DLPack tensor that has no valid shape")
        self.address: int = data + offset
        self.device: tuple[int, int] = (device_type, device_id)
        self.element: tuple[int, int, int] = (code, bits, lanes)
        self.shape: tuple[int, ...] = tuple(_extents_at(shape)[:ndim])
        self.strides: tuple[int, ...] | None = tuple(_extents_at(strides)[:ndim]) if strides else None
