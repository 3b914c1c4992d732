"""DLPack exports for when NumPy's deleter is not available.

The deleter here is a C function that only overwrites the tensor's first word. The releasing thread watches for that.
"""

from __future__ import annotations

import ctypes
import sys

from purecuda._ffi.cpython import capsule_is_valid, keep_for_good, new_capsule
from purecuda._ffi.releaser import MARK, catch_up, later
from purecuda.core._interop.dlpack import (
    LEGACY_NAME,
    VERSION,
    VERSIONED_NAME,
    DLManagedTensor,
    DLManagedTensorVersioned,
    DLTensor,
)

_DELETER = ctypes.cast(MARK, ctypes.c_void_p).value
_unfinished: set[_Export] = set()
keep_for_good(_unfinished)  # Consumers call the deleter until the very end of shutdown.


class _Export:
    __slots__ = ("_keeps", "_mark", "_name", "_unmarked", "_unshared", "capsule")

    def __init__(self, keeps: object, managed: ctypes.Structure, name: bytes) -> None:
        self._keeps, self._name = keeps, name
        self._mark = ctypes.c_uint64.from_buffer(managed)  # The deleter overwrites the first eight bytes.
        self._unmarked = self._mark.value
        self.capsule = new_capsule(ctypes.addressof(managed), name, None)
        self._unshared = sys.getrefcount(self.capsule)

    def finish(self) -> bool:
        if self._mark.value == self._unmarked:
            if self.capsule is None or sys.getrefcount(self.capsule) > self._unshared:
                return False
            if not capsule_is_valid(self.capsule, self._name):  # A consumer took it, and renamed it.
                self.capsule = None
                return False
        _unfinished.discard(self)
        self._keeps = None
        return True


def export_with_mark(keeps: object, tensor: bytes, flags: int, versioned: bool) -> object:
    catch_up()  # The releasing thread alone could fall behind a quick loop.
    described = DLTensor.from_buffer_copy(tensor)
    if versioned:
        export = _Export(keeps, DLManagedTensorVersioned(VERSION, None, _DELETER, flags, described), VERSIONED_NAME)
    else:
        export = _Export(keeps, DLManagedTensor(described, None, _DELETER), LEGACY_NAME)
    capsule = export.capsule  # Take a reference first, or the releasing thread could think it abandoned.
    _unfinished.add(export)
    later(export.finish)
    return capsule
