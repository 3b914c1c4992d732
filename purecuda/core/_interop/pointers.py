"""What the driver knows of an address."""

from __future__ import annotations

import ctypes

from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.core._base import hot
from purecuda.core._base.call import driver_error, initialize

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ASKED = ("MEMORY_TYPE", "IS_MANAGED", "DEVICE_ORDINAL", "CONTEXT")
_spare: list[tuple[Any, Any, Any, int]] = []  # Arguments for cuPointerGetAttributes that no thread is using.


def _new_form() -> tuple[Any, Any, Any, int]:
    """The attributes to ask for, room for the answers, pointers to that, and the memory type of the host."""
    initialize()
    attributes = [int(getattr(driver.CUpointer_attribute, f"CU_POINTER_ATTRIBUTE_{name}")) for name in _ASKED]
    answers = (ctypes.c_uint64 * len(_ASKED))()
    places = range(ctypes.addressof(answers), ctypes.addressof(answers) + ctypes.sizeof(answers), 8)
    host = int(driver.CUmemorytype.CU_MEMORYTYPE_HOST)
    return (ctypes.c_int * len(_ASKED))(*attributes), answers, (ctypes.c_void_p * len(_ASKED))(*places), host


class Place:
    """Where memory is. `device_id` is -1 for plain host memory, and `context` is 0 for that and for a pool's."""

    __slots__ = ("context", "device_id", "is_device_accessible", "is_host_accessible", "is_managed")

    def __init__(self, address: int) -> None:
        try:
            attributes, answers, pointers, host = form = _spare.pop()
        except IndexError:
            attributes, answers, pointers, host = form = _new_form()
        # Unlike cuPointerGetAttribute, this does not fail on plain host memory.
        if status := hot.cuPointerGetAttributes(len(_ASKED), attributes, pointers, word(address)):
            raise driver_error(status, "cuPointerGetAttributes")
        kind, managed, device_id, context = answers[:]
        _spare.append(form)
        self.context: int = context if kind else 0
        self.device_id: int = device_id if kind else -1
        self.is_managed = bool(kind and managed)
        self.is_device_accessible = bool(kind)
        self.is_host_accessible = not kind or kind == host or self.is_managed
