"""DLPack's structs, and exporting memory as a capsule."""

from __future__ import annotations

import ctypes
import gc
import sys
from ctypes import Structure, c_char_p, c_int32, c_int64, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p, py_object

from purecuda._ffi import process
from purecuda.core._interop.exports import exports, release_finished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

CPU = 1
CUDA = 2
CUDA_HOST = 3
CUDA_MANAGED = 13

VERSION = (1, 0)
READ_ONLY = 1


class DLDevice(Structure):
    _fields_ = (("device_type", c_int32), ("device_id", c_int32))


class DLDataType(Structure):
    _fields_ = (("code", c_uint8), ("bits", c_uint8), ("lanes", c_uint16))


class DLTensor(Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device", DLDevice),
        ("ndim", c_int32),
        ("dtype", DLDataType),
        ("shape", ctypes.POINTER(c_int64)),
        ("strides", ctypes.POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class DLManagedTensor(Structure):
    _fields_ = (("dl_tensor", DLTensor), ("manager_ctx", c_void_p), ("deleter", c_void_p))


class DLPackVersion(Structure):
    _fields_ = (("major", c_uint32), ("minor", c_uint32))


class DLManagedTensorVersioned(Structure):
    _fields_ = (
        ("version", DLPackVersion),
        ("manager_ctx", c_void_p),
        ("deleter", c_void_p),
        ("flags", c_uint64),
        ("dl_tensor", DLTensor),
    )


# Prototypes of our own, since the functions of ctypes.pythonapi are shared with every other library.
_new_capsule = ctypes.PYFUNCTYPE(py_object, c_void_p, c_char_p, c_void_p)(("PyCapsule_New", ctypes.pythonapi))
_capsule_name = ctypes.PYFUNCTYPE(c_char_p, py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_keep_for_good = ctypes.PYFUNCTYPE(None, py_object)(("Py_IncRef", ctypes.pythonapi))

# The deleter is C's time(), which overwrites the first eight bytes of the struct that it is given. It needs no GIL.
_time = ctypes.CDLL("ucrtbase")._time64 if sys.platform == "win32" else ctypes.CDLL(None).time
_MARKING_DELETER = ctypes.cast(_time, c_void_p).value


class _Export:
    __slots__ = ("capsule", "mark", "name", "owner", "tensor", "unmarked", "unshared_count")

    def __init__(self, owner: object, tensor: DLManagedTensor | DLManagedTensorVersioned, name: bytes) -> None:
        self.owner = owner
        self.tensor = tensor
        self.name = name
        self.mark = c_uint64.from_buffer(tensor)
        self.unmarked = self.mark.value
        self.capsule = _new_capsule(ctypes.addressof(tensor), name, None)
        self.unshared_count = sys.getrefcount(self.capsule)

    def is_finished(self) -> bool:
        if self.mark.value != self.unmarked:
            return True
        if self.capsule is None or sys.getrefcount(self.capsule) > self.unshared_count:
            return False
        if _capsule_name(self.capsule) == self.name:  # A consumer renames the capsule, so none took this one.
            return True
        self.capsule = None
        return False


def export_capsule(
    owner: object,
    address: int,
    device: tuple[int, int],
    dtype: tuple[int, int, int],
    shape: Sequence[int],
    strides: Sequence[int] | None,
    *,
    versioned: bool,
    readonly: bool = False,
) -> object:
    """A capsule that keeps `owner` alive for its consumer. Strides count elements; None means C order."""
    if strides is None:
        strides = [1] * len(shape)
        for axis in range(len(shape) - 1, 0, -1):
            strides[axis - 1] = strides[axis] * shape[axis]
    extents = c_int64 * len(shape)
    tensor = DLTensor(address, device, len(shape), dtype, extents(*shape), extents(*strides))
    if versioned:
        managed = DLManagedTensorVersioned(VERSION, None, _MARKING_DELETER, READ_ONLY if readonly else 0, tensor)
        export = _Export(owner, managed, b"dltensor_versioned")
    else:
        export = _Export(owner, DLManagedTensor(tensor, None, _MARKING_DELETER), b"dltensor")
    release_finished()
    capsule = export.capsule
    exports.append(export)
    return capsule


def wants_versioned(device: tuple[int, int], max_version: object, dl_device: object, copy: object) -> bool:
    """Check the arguments of __dlpack__, and say which of the two capsules they ask for."""
    if copy:
        raise BufferError("__dlpack__ cannot copy: pass copy=False or None, and copy the result")
    if dl_device is not None and dl_device != device:
        raise BufferError(f"__dlpack__ cannot move memory from DLPack device {device} to {dl_device!r}: copy it first")
    if max_version is None:
        return False
    if not (isinstance(max_version, tuple) and len(max_version) == 2 and isinstance(max_version[0], int)):
        raise BufferError(f"max_version must be a tuple, (major, minor), or None; got {max_version!r}")
    return max_version[0] >= 1


def _after_collection(phase: str, details: dict[str, int]) -> None:
    if phase == "stop" and exports and process.exiting is False:
        release_finished(everything=details["generation"] == 2)


gc.callbacks.append(_after_collection)
_keep_for_good(exports)  # Consumers call the deleter until the very end of shutdown.
