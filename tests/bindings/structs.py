"""Every struct class of the driver, the runtime and NVRTC, and the bytes of an instance."""

import ctypes

from purecuda._ffi.structs import Struct
from purecuda.bindings import driver, nvrtc, runtime

CLASSES = list(
    dict.fromkeys(
        value._root
        for module in (driver, runtime, nvrtc)
        for name in module.__all__
        if name[:2] != "cu" or name[:4] == "cuda"
        if isinstance(value := getattr(module, name), type) and issubclass(value, Struct)
    )
)


def raw(value):
    return ctypes.string_at(value.getPtr(), driver.sizeof(type(value)))
