"""Every use of CPython's C API. Each function is bound when it is first imported from here, and holds the GIL."""

from __future__ import annotations

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_ulong, c_void_p, py_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The symbol, the result and the parameters. With no parameters listed, ctypes converts none, which is quicker.
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "capsule_is_valid": ("PyCapsule_IsValid", c_int, py_object, c_char_p),
    "capsule_name": ("PyCapsule_GetName", c_char_p, py_object),
    "capsule_pointer": ("PyCapsule_GetPointer", c_void_p, py_object, c_char_p),
    "new_capsule": ("PyCapsule_New", py_object, c_void_p, c_char_p, c_void_p),
    "rename_capsule": ("PyCapsule_SetName", c_int, py_object, c_char_p),
    "get_buffer": ("PyObject_GetBuffer", c_int),
    "release_buffer": ("PyBuffer_Release", None),
    "hide_from_collector": ("PyObject_GC_UnTrack", None, py_object),
    "keep_for_good": ("Py_IncRef", None, py_object),
    "this_interpreter": ("PyInterpreterState_Get", c_void_p),
    "main_interpreter": ("PyInterpreterState_Main", c_void_p),
    "raise_in_thread": ("PyThreadState_SetAsyncExc", c_int, c_ulong, py_object),
    "raw_allocate": ("PyMem_RawMalloc", c_void_p, c_size_t),
    "raw_free": ("PyMem_RawFree", None, c_void_p),
}


def __getattr__(name: str) -> Any:
    if name not in _FUNCTIONS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    symbol, result, *parameters = _FUNCTIONS[name]
    function = ctypes.pythonapi[symbol]  # Our own object: its attributes are shared with every other package.
    function.restype = result
    if parameters:
        function.argtypes = parameters
    return globals().setdefault(name, function)
