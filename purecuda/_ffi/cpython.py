"""The functions of CPython's C API that purecuda calls. Each holds the GIL."""

from __future__ import annotations

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_void_p, py_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _bind(symbol: str, result: Any, *parameters: Any) -> Any:
    """With no parameters listed, ctypes converts no argument, which is quicker."""
    function = ctypes.pythonapi[symbol]  # A new object. The attribute of that name is shared with other packages.
    function.restype = result
    if parameters:
        function.argtypes = parameters
    return function


capsule_is_valid = _bind("PyCapsule_IsValid", c_int, py_object, c_char_p)
capsule_name = _bind("PyCapsule_GetName", c_char_p, py_object)
capsule_pointer = _bind("PyCapsule_GetPointer", c_void_p, py_object, c_char_p)
new_capsule = _bind("PyCapsule_New", py_object, c_void_p, c_char_p, c_void_p)
rename_capsule = _bind("PyCapsule_SetName", c_int, py_object, c_char_p)
get_buffer = _bind("PyObject_GetBuffer", c_int)
release_buffer = _bind("PyBuffer_Release", None)
hide_from_collector = _bind("PyObject_GC_UnTrack", None, py_object)
keep_for_good = _bind("Py_IncRef", None, py_object)
this_interpreter = _bind("PyInterpreterState_Get", c_void_p)
main_interpreter = _bind("PyInterpreterState_Main", c_void_p)
add_pending_call = _bind("Py_AddPendingCall", c_int)
is_true = _bind("PyObject_IsTrue", c_int)
raw_allocate = _bind("PyMem_RawMalloc", c_void_p, c_size_t)
raw_free = _bind("PyMem_RawFree", None, c_void_p)
