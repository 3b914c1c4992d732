"""The parts of virtual memory. A mapping holds its addresses, its physical memory and the mapping before it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from traceback import clear_frames
from typing import TYPE_CHECKING, SupportsInt

from purecuda._ffi.cpython import hide_from_collector, keep_for_good
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._base.ownership import Native
from purecuda.core._memory.allocating import allocate_at_once
from purecuda.core._memory.allocation import RELEASED, Allocation
from purecuda.core._memory.queued_work import QueuedWork
from purecuda.errors import CUDAError

if TYPE_CHECKING:
    from purecuda.core._memory.lending import Offer
    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core._memory.virtual_options import Plan
    from purecuda.core._stream import NativeStream

# The driver seldom grants the addresses that follow a range, so a range is reserved with room to grow.
_ROOM_FACTOR, _LEAST_ROOM, _MOST_ROOM = 15, 62 << 20, 64 << 30
# How often one allocation retries after the driver has reserved addresses that it refuses to map.
_MOST_SPOILT_RANGES = 64

# Each allocation's last mapping, until queued work is known to be done. If that wait is cut short, it stays mapped.
_in_use: dict[object, Mapping | None] = {}


class _Part(Native):
    """It is hidden from the collector, which would release the parts of a garbage cycle in any order."""

    __slots__ = ("size",)

    def __init__(self, address: SupportsInt, size: int) -> None:
        self.size = size
        hide_from_collector(self)
        self._adopt(address)

    @property
    def end(self) -> int:
        return self._address + self.size


class Reservation(_Part):
    __slots__ = ()
    _what = "address range"

    def _release(self) -> None:
        call(driver.cuMemAddressFree, self._address, self.size)


class Physical(_Part):
    """Memory with no address, and who is to have access wherever it is mapped."""

    __slots__ = ("access", "imported", "offer")
    _what = "physical memory"

    def __init__(self, handle: SupportsInt, size: int, plan: Plan, *, imported: bool = False) -> None:
        self.access, self.imported = plan.access, imported
        self.offer: Offer | None = None  # For messages to other processes.
        super().__init__(handle, size)

    def _must_wait(self) -> bool:
        return self.offer is not None and not self.offer.withdraw()

    def _release(self) -> None:
        call(driver.cuMemRelease, self._address)


class Mapping(_Part):
    __slots__ = ("physical", "previous", "reservation", "vacancy")
    _what = "mapping"

    def __init__(self, address: int, physical: Physical, reservation: Reservation, previous: Mapping | None) -> None:
        self.physical, self.reservation, self.previous = physical, reservation, previous
        self.vacancy = [True]  # Popping this claims the addresses that follow, atomically.
        super().__init__(address, physical.size)

    def _release(self) -> None:
        call(driver.cuMemUnmap, self._address, self.size)
        if self.previous is not None:
            self.previous.vacancy.append(True)


class VirtualAllocation(Allocation):
    """Adjacent mappings. It holds the last, which holds the others, and drops it once all queued work is done."""

    __slots__ = ("_ticket", "_work", "is_mapped", "last")

    def __init__(
        self,
        address: int,
        size: int,
        last: Mapping | None,
        resource: MemoryResource,
        stream: NativeStream | None,
        *,
        is_mapped: bool = False,
    ) -> None:
        self.last, self.is_mapped, self._ticket = last, is_mapped, object()
        self._work: QueuedWork | None = None
        _in_use[self._ticket] = last
        super().__init__(address, size, resource, stream)

    def pieces(self) -> list[Physical]:
        found, mapping = [], self.last
        while mapping is not None:
            found.append(mapping.physical)
            mapping = mapping.previous
        return found[::-1]

    def _try_release(self) -> bool:
        if done := super()._try_release():
            _in_use.pop(self._ticket, None)
            self.last = None
        return done

    def _is_surely_unreleased(self) -> bool:
        return True  # Repeating this release does no harm.

    def _must_wait(self) -> bool:
        if self._work is None and self.last is not None:
            if super()._must_wait():
                return True
            if (stream := self._stream) is not None:
                with RelaxedCapture(), stream._context._current():
                    driver.cuStreamSynchronize(stream._address)  # If it fails, the work has failed, and uses nothing.
            self._work = QueuedWork()
        return self._work is not None and not self._work.is_done

    def _release(self) -> None:
        self._context = RELEASED


@contextmanager
def leaving_nothing() -> Iterator[None]:
    """If the block raises, release what it made at once. The traceback would keep that, perhaps most of a GPU."""
    try:
        yield
    except Exception as error:
        clear_frames(error.__traceback__)
        raise


def create(size: int, plan: Plan) -> Physical:
    advice = "Fabric handles need NVLink and access to an IMEX channel." if plan.handle_type == "fabric" else ""
    handle = allocate_at_once("cuMemCreate", driver.cuMemRelease, size, plan.properties._memory, word(0), advice=advice)
    return Physical(handle, size, plan)


def map_anew(pieces: list[Physical], plan: Plan) -> tuple[int, Mapping | None]:
    """Map these one after another at new addresses. Returns the first address and the last mapping."""
    if not pieces:
        return 0, None
    size, spoilt = sum(piece.size for piece in pieces), 0
    while True:
        reservation = _reserve(size, plan)
        try:
            return reservation._address, _map_in_turn(pieces, reservation)
        except CUDAError as error:
            spoilt += 1
            if error.status != driver.CUresult.CUDA_ERROR_ALREADY_MAPPED or spoilt == _MOST_SPOILT_RANGES:
                raise
        # After an imported pinned pool is destroyed, the driver for CUDA 13.0 can reserve addresses that it says are
        # still mapped. They stay reserved, so that it does not offer them again.
        keep_for_good(reservation)


def _map_in_turn(pieces: list[Physical], reservation: Reservation) -> Mapping | None:
    last = None
    for piece in pieces:
        if last is not None:
            last.vacancy.clear()
        last = _map(piece, reservation, last)
    return last


def map_after(last: Mapping, piece: Physical, plan: Plan) -> Mapping | None:
    """Map `piece` where `last` ends. None if those addresses are taken."""
    reservation = last.reservation
    if last.end + piece.size > reservation.end:
        size = _with_room(piece.size, plan)
        status, address = driver.cuMemAddressReserve(size, 0, last.end, 0)
        if status or (reservation := Reservation(address, size))._address != last.end:
            return None
    try:
        last.vacancy.pop()
    except IndexError:  # Another buffer grew from here.
        return None
    return _map(piece, reservation, last)


def _with_room(size: int, plan: Plan) -> int:
    """The size to reserve. A user who gives `addr_hint` is laying out the addresses, and gets no room to grow."""
    return size if plan.hint else plan.round_up(size + min(max(size * _ROOM_FACTOR, _LEAST_ROOM), _MOST_ROOM), "size")


def _reserve(size: int, plan: Plan) -> Reservation:
    if (roomy := _with_room(size, plan)) > size:
        status, address = driver.cuMemAddressReserve(roomy, plan.alignment, 0, 0)
        if not status:
            return Reservation(address, roomy)
    return Reservation(call(driver.cuMemAddressReserve, size, plan.alignment, plan.hint, 0), size)


def _map(piece: Physical, reservation: Reservation, previous: Mapping | None) -> Mapping:
    address = reservation._address if previous is None else previous.end
    try:
        (status,) = driver.cuMemMap(address, piece.size, 0, piece._address, 0)
    # Ctrl-C is most often raised just as cuMemMap returns. If it came earlier, cuMemUnmap fails harmlessly.
    except BaseException:
        driver.cuMemUnmap(address, piece.size)
        raise
    if status:
        if previous is not None:
            previous.vacancy.append(True)
        advice = f"The descriptor says {piece.size:,} bytes, which must be what was exported." if piece.imported else ""
        raise driver_error(status, "cuMemMap", advice)
    mapping = Mapping(address, piece, reservation, previous)
    if piece.access:
        call(driver.cuMemSetAccess, address, piece.size, piece.access, len(piece.access))
    return mapping
