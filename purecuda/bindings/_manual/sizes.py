"""`sizeof`, which all three modules share."""

from __future__ import annotations

from purecuda._ffi.handles import Handle
from purecuda._ffi.structs import Struct


def sizeof(objType: type[Struct] | type[Handle]) -> int:
    """Return the size in bytes of the C type behind a struct or handle class."""
    if isinstance(objType, type) and issubclass(objType, Handle):
        return objType._integer.size
    if not isinstance(objType, type) or not issubclass(objType, Struct):
        raise TypeError(f"objType must be a struct or handle class, got {objType!r}")
    if objType._settle:
        objType._settle()
    return objType._size
