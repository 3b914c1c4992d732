"""Reads the tensor that another library exports through DLPack."""

from __future__ import annotations

import ctypes

from purecuda.core._interop.dlpack import READ_ONLY, VERSION, DLManagedTensor, DLManagedTensorVersioned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


# Prototypes of our own: those of ctypes.pythonapi are shared with every other package.
_is_capsule = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_IsValid", ctypes.pythonapi)
)
_contents = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class ImportedTensor:
    """A tensor's description. Its memory stays allocated for as long as this object lives."""

    __slots__ = ("_capsule", "address", "device", "element", "readonly", "shape", "strides")

    def __init__(self, producer: Any, stream: int | None) -> None:
        try:
            capsule = producer.__dlpack__(stream=stream, max_version=VERSION)
        except TypeError:  # The protocol's way to find a producer from before version 1.
            capsule = producer.__dlpack__(stream=stream)
        # Never marked as used, so that its own destructor frees the tensor and we need no finaliser.
        self._capsule = capsule

        if _is_capsule(capsule, b"dltensor_versioned"):
            address = _contents(capsule, b"dltensor_versioned")
            major = ctypes.c_uint32.from_address(address).value
            if major != VERSION[0]:
                raise BufferError(f"the {type(producer).__name__} exports DLPack {major}, and only 1 is supported")
            managed = DLManagedTensorVersioned.from_address(address)
            tensor, self.readonly = managed.dl_tensor, bool(managed.flags & READ_ONLY)
        elif _is_capsule(capsule, b"dltensor"):
            tensor, self.readonly = DLManagedTensor.from_address(_contents(capsule, b"dltensor")).dl_tensor, False
        else:
            raise BufferError(f"{type(producer).__name__}.__dlpack__ must give an unused capsule; got {capsule!r}")

        self.address: int = (tensor.data or 0) + tensor.byte_offset
        self.device: tuple[int, int] = (tensor.device.device_type, tensor.device.device_id)
        self.element: tuple[int, int, int] = (tensor.dtype.code, tensor.dtype.bits, tensor.dtype.lanes)
        self.shape: tuple[int, ...] = tuple(tensor.shape[: tensor.ndim]) if tensor.ndim else ()
        self.strides: tuple[int, ...] | None = tuple(tensor.strides[: tensor.ndim]) if tensor.strides else None
