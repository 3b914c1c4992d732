"""Values that the tests pass to kernels."""

import ctypes


class Particle(ctypes.Structure):
    _fields_ = (("mass", ctypes.c_double), ("charge", ctypes.c_float), ("id", ctypes.c_short))


class InterfaceArray:
    def __init__(self, address, **entries):
        defaults = {"version": 3, "shape": (2, 3), "typestr": "<f4", "data": (address, False)}
        self.__cuda_array_interface__ = defaults | entries
