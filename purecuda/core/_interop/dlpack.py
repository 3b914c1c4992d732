"""DLPack's structs and constants, as dlpack.h declares them."""

from __future__ import annotations

import ctypes
import struct
from ctypes import Structure, c_int32, c_int64, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p

CPU = 1
CUDA = 2
CUDA_HOST = 3
CUDA_MANAGED = 13

VERSION = (1, 0)
READ_ONLY = 1
LEGACY_NAME, VERSIONED_NAME = b"dltensor", b"dltensor_versioned"  # Of capsules that no consumer has taken.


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


# A DLTensor's fields in order, with those of its device and dtype. Packing them at once is many times quicker.
TENSOR_FIELDS = struct.Struct("@PiiiBBHPPQ")
