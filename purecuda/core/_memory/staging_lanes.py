"""The pinned memory of staged copies. The lanes are few, and each is pinned only while it is in demand."""

from __future__ import annotations

import os
from _thread import allocate_lock
from time import monotonic

from purecuda._ffi.releaser import release_as_round
from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._base.ownership import Owned
from purecuda.core._memory.pool_settings import access_rule, allocation_type, location_of
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from purecuda.core._base.contexts import NativeContext

MOST_LANES = 12
_MOST_NEW_LANES = 8  # The most that one copy may pin. More would take longer to pin than they save.
BLOCK = 4 << 20
_LANE = 2 * BLOCK
IDLE_SECONDS = 2.0
_HOST_NUMA_ID = driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID
_AFTER_REFUSAL = 60.0  # The seconds for which pinning is not tried again, since each try slows its copy.


class Lane:
    """Two blocks, so that a thread can fill or empty one while the GPU has the other. One thread has it at a time."""

    __slots__ = ("last_used", "memory", "users")

    def __init__(self) -> None:
        self.memory: Owned | None = None
        self.users: list[NativeContext] = []  # The contexts whose devices have access to the memory.
        self.last_used = 0.0

    def serves(self, context: NativeContext) -> bool:
        return context in self.users and not any(user.probe() for user in self.users)

    def prepare(self, context: NativeContext) -> None:
        """Pins the memory if need be, as after a context's reset, and gives this context's device access to it."""
        if self.memory is None or any(user.probe() for user in self.users):
            self.unpin()
            node = call(driver.cuDeviceGetAttribute, _HOST_NUMA_ID, context._device_id)
            self.memory = _pin(_LANE, location_of("host_numa", max(node, 0)))
        _admit(self.memory._address, _LANE, location_of("device", context._device_id))
        self.users.append(context)

    def unpin(self) -> None:
        self.memory, self.users = None, []


def _pin(size: int, node: driver.CUmemLocation) -> Owned:
    """Pinned memory from CUDA's virtual memory calls, since that kind can be given back without waiting.

    cuMemFreeHost and cuMemHostUnregister wait for every kernel, and hold up all launches meanwhile. From a thread of
    ours, that would hang a program in which a running kernel waits for one that has yet to be launched.
    """
    properties = driver.CUmemAllocationProp()
    properties.type, properties.location = allocation_type(managed=False), node
    physical = Owned(call(driver.cuMemCreate, size, properties, 0), driver.cuMemRelease)
    start = call(driver.cuMemAddressReserve, size, 0, 0, 0)
    addresses = Owned(start, lambda address: driver.cuMemAddressFree(address, size))
    call(driver.cuMemMap, start, size, 0, physical._address, 0)
    memory = Owned(start, lambda address: driver.cuMemUnmap(address, size), keep=(physical, addresses))
    _admit(memory._address, size, node)
    return memory


def _admit(address: int, size: int, location: driver.CUmemLocation) -> None:
    call(driver.cuMemSetAccess, address, size, [access_rule(location, "rw")], 1)


class Lanes:
    """All of the process's lanes. Only staging's threads hold a lane or a lock, so Ctrl-C cannot leave one taken."""

    def __init__(self) -> None:
        self.every = tuple(Lane() for _ in range(MOST_LANES))
        self.free = list(self.every)  # The most recently used is last.
        self._pinning = allocate_lock()
        self._next_try = 0.0

    def pinned_count(self) -> int:
        return sum(lane.memory is not None for lane in self.every)

    def available(self) -> int:
        return min(self.pinned_count() + _MOST_NEW_LANES * (monotonic() >= self._next_try), MOST_LANES)

    def take(self) -> Lane | None:
        try:
            return self.free.pop()
        except IndexError:
            return None

    def blocks_of(self, lane: Lane, context: NativeContext, is_wanted: Callable[[], bool]) -> tuple[int, ...]:
        """The addresses of the lane's blocks. It is empty if pinning is refused, or the copy no longer needs them."""
        if not lane.serves(context):
            # The driver pins one at a time anyway. Waiting here lets a thread give up if the copy ends meanwhile.
            with self._pinning:
                if not is_wanted() or monotonic() < self._next_try:
                    return ()
                try:
                    lane.prepare(context)
                except CUDAError:  # Drivers before CUDA 12.2 have no such memory, and some systems allow none.
                    self._next_try = monotonic() + _AFTER_REFUSAL
                    lane.unpin()
        return () if lane.memory is None else (lane.memory._address, lane.memory._address + BLOCK)

    def put_back(self, lane: Lane) -> None:
        lane.last_used = monotonic()
        self.free.insert(0 if lane.memory is None else MOST_LANES, lane)

    def unpin_idle(self) -> bool:
        """Returns False if a lane must be tried again later, as while another thread begins a capture."""
        is_done = True
        for lane in self.every:
            if lane.memory is not None and monotonic() - lane.last_used > IDLE_SECONDS:
                try:
                    self.free.remove(lane)
                except ValueError:  # Another thread has it, and will see to it later.
                    continue
                release_as_round(lane.unpin)
                is_done = is_done and lane.memory is None
                self.free.insert(0, lane)
        return is_done


lanes = Lanes()


def _start_afresh() -> None:
    """A forked child does not have the memory, nor the threads that had taken lanes."""
    global lanes
    lanes = Lanes()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
