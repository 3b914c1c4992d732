"""What the driver knows of an address."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.call import call, driver_error, initialize


class Place:
    """Where memory is. `device_id` is -1 for plain host memory."""

    __slots__ = ("device_id", "is_device_accessible", "is_host_accessible", "is_managed")

    def __init__(self, address: int) -> None:
        initialize()
        names = driver.CUpointer_attribute
        asked = [
            names.CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            names.CU_POINTER_ATTRIBUTE_IS_MANAGED,
            names.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
        ]
        # Unlike cuPointerGetAttribute, this does not fail on plain host memory.
        kind, managed, device_id = map(int, call(driver.cuPointerGetAttributes, len(asked), asked, address))
        self.device_id = device_id if kind else -1
        self.is_managed = bool(managed)
        self.is_device_accessible = bool(kind)
        self.is_host_accessible = not kind or kind == driver.CUmemorytype.CU_MEMORYTYPE_HOST or self.is_managed


def device_and_context(address: int) -> tuple[int, int]:
    """Of CUDA memory. The context's address is 0 for a pool's memory, which belongs to none."""
    initialize()
    names = driver.CUpointer_attribute
    asked = [names.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, names.CU_POINTER_ATTRIBUTE_CONTEXT]
    device_id, context = map(int, call(driver.cuPointerGetAttributes, len(asked), asked, address))
    if device_id < 0:
        detail = f"The array's address {address:#x} is not CUDA memory."
        raise driver_error(driver.CUresult.CUDA_ERROR_INVALID_VALUE, "cuPointerGetAttributes", detail)
    return device_id, context
