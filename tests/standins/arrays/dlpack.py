"""DLPack for the imitations. It shares no code with purecuda's, which it is there to check."""

import ctypes
from ctypes import c_char_p, c_int32, c_int64, c_uint8, c_uint16, c_uint64, c_void_p, py_object

import ml_dtypes
import numpy

from tests.standins.arrays.runtime import view_at

CPU, CUDA, CUDA_HOST = 1, 2, 3
_CODES = {"int": 0, "uint": 1, "float": 2, "bfloat": 4, "complex": 5, "bool": 6, "float8_e4m3fn": 10, "float8_e5m2": 12}
_NAMES = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64 complex64 complex128"
DTYPES = {name: numpy.dtype(name) for name in _NAMES.split()} | {
    name: numpy.dtype(getattr(ml_dtypes, name)) for name in ("bfloat16", "float8_e4m3fn", "float8_e5m2")
}

_name_of = ctypes.PYFUNCTYPE(c_char_p, py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_pointer_of = ctypes.PYFUNCTYPE(c_void_p, py_object, c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))
_rename = ctypes.PYFUNCTYPE(ctypes.c_int, py_object, c_char_p)(("PyCapsule_SetName", ctypes.pythonapi))
# For each kind of capsule: its name once it is taken, and the offsets of its tensor and of its deleter.
_LAYOUTS = {b"dltensor": (b"used_dltensor", 0, 56), b"dltensor_versioned": (b"used_dltensor_versioned", 32, 16)}


class _Tensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device_type", c_int32),
        ("device_id", c_int32),
        ("ndim", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", ctypes.POINTER(c_int64)),
        ("strides", ctypes.POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


def _element(dtype):
    return _CODES.get(dtype.name, _CODES.get(dtype.name.rstrip("0123456789"))), 8 * dtype.itemsize


def export(view, owner, device, max_version):
    """NumPy makes the capsule, which keeps `owner`. Its device and element type are then corrected."""
    plain = f"u{view.itemsize}" if view.itemsize <= 8 else view.dtype
    capsule = view_at(view.ctypes.data, view.shape, plain, view.strides, owner).__dlpack__(max_version=max_version)
    name = _name_of(capsule)
    tensor = _Tensor.from_address(_pointer_of(capsule, name) + _LAYOUTS[name][1])
    tensor.device_type, tensor.device_id = device
    tensor.code, tensor.bits = _element(view.dtype)
    return capsule


class Imported:
    """A producer's memory. As in the real libraries, it is given back at once, with no wait for queued work."""

    _deleter = None

    def __init__(self, producer, stream):
        try:
            capsule = producer.__dlpack__(stream=stream, max_version=(1, 0))
        except TypeError:
            capsule = producer.__dlpack__(stream=stream)
        name = _name_of(capsule)
        used, tensor_offset, deleter_offset = _LAYOUTS[name]
        self._managed = _pointer_of(capsule, name)
        _rename(capsule, used)
        if deleter := c_void_p.from_address(self._managed + deleter_offset).value:
            self._deleter = ctypes.PYFUNCTYPE(None, c_void_p)(deleter)
        tensor = _Tensor.from_address(self._managed + tensor_offset)
        dtype = next(each for each in DTYPES.values() if _element(each) == (tensor.code, tensor.bits))
        strides = tuple(each * dtype.itemsize for each in tensor.strides[: tensor.ndim]) if tensor.strides else None
        self.view = view_at((tensor.data or 0) + tensor.byte_offset, tensor.shape[: tensor.ndim], dtype, strides)
        self.device_type, self.device_id, self.users = tensor.device_type, tensor.device_id, set()

    def __del__(self):
        if self._deleter:
            self._deleter(self._managed)
