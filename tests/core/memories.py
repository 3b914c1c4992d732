"""Memory resources and checks for the tests of releasing."""

import contextlib
import ctypes
import threading

from tests.core.subject import call, core, driver


class HostMemory(core.MemoryResource):
    """Plain host memory. It knows what is allocated, and fails a second free."""

    is_device_accessible, is_host_accessible, device_id = False, True, -1

    def __init__(self):
        self.live, self.freeing_threads = {}, []

    def allocate(self, size, *, stream=None):
        memory = (ctypes.c_char * size)()
        self.live[ctypes.addressof(memory)] = memory
        return core.Buffer.from_handle(ctypes.addressof(memory), size, self)

    def deallocate(self, ptr, size, *, stream):
        self.freeing_threads.append(threading.get_ident())
        ctypes.memset(self.live.pop(ptr), 0xEE, size)


class UsersPool(core.MemoryResource):
    """A user's resource in stream order, as RMM's are."""

    is_device_accessible, is_host_accessible, device_id = True, False, 0

    def __init__(self):
        self.live = []  # An address can be here twice, while one thread frees it and another gets it again.

    def allocate(self, size, *, stream):
        address = int(call(driver.cuMemAllocAsync, size, stream.handle))
        self.live.append(address)
        return core.Buffer.from_handle(address, size, self, stream=stream)

    def deallocate(self, ptr, size, *, stream):
        call(driver.cuMemFreeAsync, ptr, stream.handle)
        self.live.remove(ptr)


def is_allocated(address):
    """Whether the driver knows this address. The real one also knows a pool's freed memory until it is trimmed."""
    kind = driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE
    return bool(call(driver.cuPointerGetAttributes, 1, [kind], address)[0])


@contextlib.contextmanager
def without_numpy():
    """In this `with` block, exports get the deleter for where NumPy is absent or old."""
    from purecuda.core._interop import dlpack_export

    usual, dlpack_export._new_carrier = dlpack_export._new_carrier, lambda: None
    try:
        yield
    finally:
        dlpack_export._new_carrier = usual


DELETERS = [contextlib.nullcontext, without_numpy]
