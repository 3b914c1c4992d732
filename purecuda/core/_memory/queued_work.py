"""Waiting for the work on every stream, before memory is unmapped. Unmapping is not ordered in any stream.

cuCtxSynchronize and cuCtxRecordEvent invalidate every capture in the context, and nothing tells whether another library
has one under way. So a byte is allocated and freed instead: cuMemFree waits for the same work, and harms no capture.
"""

from __future__ import annotations

from _thread import allocate_lock, start_new_thread

from purecuda._ffi.releaser import wake
from purecuda.bindings import driver
from purecuda.core._base.contexts import RelaxedCapture, active_devices, current_address, known_addresses

# The wait has a limit, since a host function or a kernel that polls a flag may itself be waiting for the caller.
LONGEST_WAIT_SECONDS = 1.0


class QueuedWork:
    """All that this process has queued so far. Making one waits for it, but only for `longest_wait` seconds."""

    __slots__ = ("is_done",)

    def __init__(self, longest_wait: float = LONGEST_WAIT_SECONDS) -> None:
        self.is_done = False
        current, finished = current_address(), allocate_lock()
        finished.acquire()

        def wait() -> None:
            try:
                wait_for_all_work(current)
            finally:
                self.is_done = True
                finished.release()
                wake()

        try:
            start_new_thread(wait, ())
        except RuntimeError:  # No thread can start.
            wait()
        finished.acquire(timeout=longest_wait)


def wait_for_all_work(current: int) -> None:
    """Wait for the context `current`, if it is not 0, for every active primary one, and for any other that we know."""
    others = {current, *known_addresses()} - {0}
    with RelaxedCapture():
        for device_id in active_devices():
            status, primary = driver.cuDevicePrimaryCtxRetain(device_id)
            if not status:
                others.discard(int(primary))
                _wait_for_context(int(primary))
                driver.cuDevicePrimaryCtxRelease(device_id)
        for address in others:
            _wait_for_context(address)


def _wait_for_context(address: int) -> None:
    if driver.cuCtxPushCurrent(address)[0]:
        return
    try:
        # Freeing waits for all streams. Host memory is used if the device is full. If both allocations fail, the
        # context has failed, and has no work to wait for.
        for allocate, free in (driver.cuMemAlloc, driver.cuMemFree), (driver.cuMemAllocHost, driver.cuMemFreeHost):
            status, memory = allocate(1)
            if not status:
                free(int(memory))
                return
    finally:
        driver.cuCtxPopCurrent()
