"""Which contexts exist, which one is current, and whether one has been reset or destroyed."""

from __future__ import annotations

from purecuda._ffi.scalars import word
from purecuda._ffi.weak import living, recall, remember
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import (
    CU_STREAM_CAPTURE_MODE_RELAXED,
    CUDA_ERROR_CONTEXT_IS_DESTROYED,
    CUDA_ERROR_NOT_PERMITTED,
)
from purecuda.core._base import hot
from purecuda.core._base.call import call, driver_error, initialize
from purecuda.core._base.hot import new_cell, return_cell, take_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.weak import WeakTable

FIRST_GREEN_DRIVER = 12040  # The first version that has green contexts.

_known: WeakTable[NativeContext] = {}  # By address.
_primaries: dict[int, NativeContext] = {}  # By device.
# Each is called with a device's ordinal when a thread chooses a context on it that it did not have before.
device_watchers: list[Callable[[int], None]] = []


class NativeContext:
    """A context, until it is reset or destroyed. A reset keeps its address, but gives it a new id."""

    __slots__ = (
        "__weakref__",
        "_address",
        "_device_id",
        "_green",
        "_handle",
        "_id",
        "_id_cell",
        "_id_pointer",
        "ended",
        "has_callback_thread",
        "shown",
        "spare_reports",
    )

    def __init__(self, address: int, identity: int, device_id: int) -> None:
        self._address, self._handle = address, word(address)
        self._id, self._device_id = identity, device_id
        self._id_cell, self._id_pointer = new_cell()
        self._green: Any = None  # The Native of a green context that we made, which lasts as long as this.
        self.ended = self.has_callback_thread = False
        self.shown: Any = None  # A weak reference to the Context through which the user holds a green context.
        self.spare_reports: list[int] = []  # Device memory in which a checked launch can report a bad index.

    def probe(self) -> int:
        """0 if it lives, NOT_PERMITTED on a thread where CUDA calls are forbidden, and else some other status."""
        if self.ended:
            return CUDA_ERROR_CONTEXT_IS_DESTROYED
        # Threads can share this output cell: all write the same id until a reset, and none writes it afterwards.
        status: int = hot.cuCtxGetId(self._handle, self._id_pointer)
        if not status and self._id_cell.value == self._id:
            return 0
        self.ended = not status or status == CUDA_ERROR_CONTEXT_IS_DESTROYED or self.ended
        return status or CUDA_ERROR_CONTEXT_IS_DESTROYED

    def is_current(self) -> bool:
        """Whether it still exists and is current in this thread. One call of cuCtxGetId answers both."""
        try:
            cell, pointer = spare = take_cell()
        except IndexError:
            cell, pointer = spare = new_cell()
        answer: bool = not hot.cuCtxGetId(None, pointer) and cell.value == self._id
        return_cell(spare)
        return answer

    def _current(self) -> _Switch:
        """Makes it current for a `with` block."""
        return _Switch(self._address)


class _NoContext(NativeContext):
    __slots__ = ()

    def probe(self) -> int:
        status = hot.cuCtxGetCurrent(self._id_pointer)
        return CUDA_ERROR_NOT_PERMITTED if status == CUDA_ERROR_NOT_PERMITTED else 0


# The context of what belongs to none (graphs, pools, libraries, host memory), or to one that is not known yet.
NO_CONTEXT: NativeContext = _NoContext(0, 0, -1)


class _Switch:
    __slots__ = ("_address", "_pushed")

    def __init__(self, address: int) -> None:
        self._address = address

    def __enter__(self) -> None:
        self._pushed = bool(self._address) and current_address() != self._address
        if self._pushed:
            try:
                call(driver.cuCtxPushCurrent, self._address)
            except BaseException:  # After Ctrl-C it may be pushed all the same, and __exit__ is not called.
                if current_address() == self._address:
                    self.__exit__()
                raise

    def __exit__(self, *exception: object) -> None:
        if self._pushed:
            call(driver.cuCtxPopCurrent)


class RelaxedCapture:
    """Within this `with` block, frees, queries and waits do not spoil a global-mode capture that is under way."""

    __slots__ = ("_mode",)

    def __enter__(self) -> None:
        cell, self._mode = new_cell()
        cell.value = CU_STREAM_CAPTURE_MODE_RELAXED
        try:
            hot.cuThreadExchangeStreamCaptureMode(self._mode)
        except BaseException:  # Ctrl-C is raised just as the call returns, and __exit__ is not called.
            if cell.value != CU_STREAM_CAPTURE_MODE_RELAXED:
                self.__exit__()
            raise

    def __exit__(self, *exception: object) -> None:
        hot.cuThreadExchangeStreamCaptureMode(self._mode)


def current_address() -> int:
    try:
        cell, pointer = spare = take_cell()
    except IndexError:
        cell, pointer = spare = new_cell()
    if status := hot.cuCtxGetCurrent(pointer):
        raise driver_error(status, "cuCtxGetCurrent")
    address: int = cell.value
    return_cell(spare)
    return address


def current_context() -> NativeContext | None:
    initialize()
    address = current_address()
    return context_at(address) if address else None


def context_at(address: int) -> NativeContext:
    """The context with this handle, which need not be current."""
    known = recall(_known, address)
    if known is not None and not known.probe():
        return known
    with _Switch(address):
        context = NativeContext(address, call(driver.cuCtxGetId, address), int(call(driver.cuCtxGetDevice)))
    return remember(_known, address, context)


def primary_context(device_id: int) -> NativeContext:
    """The context that every library in the process shares. It is retained for good, and again after a reset."""
    context = _primaries.get(device_id)
    if context is None or context.probe():
        context = context_at(int(call(driver.cuDevicePrimaryCtxRetain, device_id)))
        _primaries[device_id] = context
    return context


def context_for(device_id: int) -> NativeContext:
    """The context that libraries use for a device: the current one if it is on that device, and else the primary."""
    context = current_context()
    return context if context is not None and context._device_id == device_id else primary_context(device_id)


def context_of_stream(address: int) -> NativeContext:
    status, context = driver.cuStreamGetCtx(address)
    if status == driver.CUresult.CUDA_ERROR_NOT_SUPPORTED:  # CUDA 12 refuses this call for a green context's stream.
        return context_at(int(call(driver.cuCtxFromGreenCtx, call(driver.cuStreamGetGreenCtx, address))))
    if status:
        raise driver_error(status, "cuStreamGetCtx")
    return context_at(int(context))


def is_primary(address: int) -> bool:
    """Whether this address is known to be a primary context's. Such an address always means the same device."""
    return any(context._address == address for context in _primaries.copy().values())


def find_whether_primary(context: NativeContext) -> bool:
    """As is_primary(), but it asks the driver about a context that another library has made current."""
    if is_primary(context._address):
        return True
    # Retaining a primary context that is not active would create it.
    is_active = driver.cuDevicePrimaryCtxGetState(context._device_id)[2]
    return bool(is_active) and primary_context(context._device_id) is context


def active_devices() -> list[int]:
    """The devices whose primary context exists, whichever library made it."""
    return [each for each in range(call(driver.cuDeviceGetCount)) if driver.cuDevicePrimaryCtxGetState(each)[2]]


def known_addresses() -> list[int]:
    """The addresses of the living contexts that core has seen. Green ones are left out, as parts of a primary one."""
    return [each._address for each in living(_known) if each._green is None and not each.probe()]
