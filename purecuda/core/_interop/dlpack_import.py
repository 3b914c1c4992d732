"""Reads the tensor that another library exports through DLPack."""

from __future__ import annotations

import ctypes

from purecuda._ffi.cpython import capsule_is_valid, capsule_pointer
from purecuda.core._interop.dlpack import (
    LEGACY_NAME,
    READ_ONLY,
    VERSION,
    VERSIONED_NAME,
    DLManagedTensor,
    DLManagedTensorVersioned,
)
from purecuda.core._interop.libraries import is_instance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

UNORDERED = -1  # In place of a stream: the consumer asks for no ordering.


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

        if capsule_is_valid(capsule, VERSIONED_NAME):
            address = capsule_pointer(capsule, VERSIONED_NAME)
            major = ctypes.c_uint32.from_address(address).value
            if major != VERSION[0]:
                raise BufferError(f"the {type(producer).__name__} exports DLPack {major}, and only 1 is supported")
            managed = DLManagedTensorVersioned.from_address(address)
            tensor, self.readonly = managed.dl_tensor, bool(managed.flags & READ_ONLY)
        elif capsule_is_valid(capsule, LEGACY_NAME):
            tensor, self.readonly = DLManagedTensor.from_address(capsule_pointer(capsule, LEGACY_NAME)).dl_tensor, False
        else:
            raise BufferError(f"{type(producer).__name__}.__dlpack__ must give an unused capsule; got {capsule!r}")

        self.address: int = (tensor.data or 0) + tensor.byte_offset
        self.device: tuple[int, int] = (tensor.device.device_type, tensor.device.device_id)
        self.element: tuple[int, int, int] = (tensor.dtype.code, tensor.dtype.bits, tensor.dtype.lanes)
        self.shape: tuple[int, ...] = tuple(tensor.shape[: tensor.ndim]) if tensor.ndim else ()
        self.strides: tuple[int, ...] | None = tuple(tensor.strides[: tensor.ndim]) if tensor.strides else None
