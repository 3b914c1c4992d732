"""Initialising the driver, and contexts."""

from __future__ import annotations

from _thread import RLock
from ctypes import byref, c_int, c_uint64

from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import DRIVER, dotted, libcuda
from purecuda.core._base.resource import Closable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.bindings.driver import CUcontext
    from purecuda.errors import CUDAError

_NOT_INITIALIZED = 3
INVALID_CONTEXT = 201

_lock = RLock()
_initialized = False
_primary_addresses: dict[int, int] = {}


def initialize() -> None:
    global _initialized
    if _initialized:
        return
    with _lock:
        if not _initialized:
            if status := libcuda.cuInit(0):
                raise driver_error(status, "cuInit")
            _initialized = True


def context_error(status: int, call: str) -> CUDAError:
    """A failed call's exception, with advice if the cause is that this thread has no context."""
    if status == INVALID_CONTEXT or (status == _NOT_INITIALIZED and not _initialized):
        cell = c_uint64()
        libcuda.cuCtxGetCurrent(byref(cell))
        if not cell.value:
            return driver_error(status, call, "This thread has no current context: call Device().set_current() first.")
    return driver_error(status, call)


def require_driver(version: int, feature: str, advice: str = "update the driver") -> None:
    if DRIVER.version() < version:
        needed, found = dotted(version), dotted(DRIVER.version())
        raise RuntimeError(f"{feature} needs a driver for CUDA {needed}, and this one is for {found}: {advice}")


def current_address() -> int:
    cell = c_uint64()
    if status := libcuda.cuCtxGetCurrent(byref(cell)):
        raise context_error(status, "cuCtxGetCurrent")
    return cell.value


def priority_range() -> tuple[int, int]:
    """The current context's soonest and latest stream priority. The soonest is the lower number."""
    latest, soonest = c_int(), c_int()
    if status := libcuda.cuCtxGetStreamPriorityRange(byref(latest), byref(soonest)):
        raise context_error(status, "cuCtxGetStreamPriorityRange")
    return soonest.value, latest.value


def current_context() -> Context | None:
    initialize()
    address = current_address()
    return Context._of(address, _current_device_id()) if address else None


def context_at(address: int) -> Context:
    """The context with this handle, which need not be current."""
    with _Switch(address):
        return Context._of(address, _current_device_id())


def primary_context(device_id: int) -> Context:
    """The context that every library in the process shares. It is retained once, and for good."""
    if device_id not in _primary_addresses:
        cell = c_uint64()
        if status := libcuda.cuDevicePrimaryCtxRetain(byref(cell), device_id):
            raise driver_error(status, "cuDevicePrimaryCtxRetain")
        _primary_addresses[device_id] = cell.value
    return Context._of(_primary_addresses[device_id], device_id)


def is_primary(context: Context) -> bool:
    return _primary_addresses.get(context._device_id) == context._address


def _current_device_id() -> int:
    cell = c_int()
    if status := libcuda.cuCtxGetDevice(byref(cell)):
        raise context_error(status, "cuCtxGetDevice")
    return cell.value


class _Switch:
    """Makes a context current for a `with` block."""

    __slots__ = ("_address", "_pushed")

    def __init__(self, address: int) -> None:
        self._address = address

    def __enter__(self) -> None:
        self._pushed = current_address() != self._address
        if self._pushed and (status := libcuda.cuCtxPushCurrent(word(self._address))):
            raise driver_error(status, "cuCtxPushCurrent")

    def __exit__(self, *exception: object) -> None:
        if self._pushed and (status := libcuda.cuCtxPopCurrent(byref(c_uint64()))):
            raise driver_error(status, "cuCtxPopCurrent")


class Context(Closable):
    """A CUDA context, borrowed from the driver or from another library. Get one from a Device, Stream or Event."""

    __slots__ = ("_address", "_device_id")
    _address: int
    _device_id: int

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a Context cannot be constructed directly: use Device().context or stream.context")

    @staticmethod
    def _of(address: int, device_id: int) -> Context:
        context = object.__new__(Context)
        context._handle = word(address)
        context._address = address
        context._device_id = device_id
        return context

    def _copy(self) -> Context:
        """An open wrapper of the same context, which a user can close without closing this one."""
        return Context._of(self._address, self._device_id)

    def _current(self) -> _Switch:
        return _Switch(self._address)

    @property
    def handle(self) -> CUcontext | None:
        """The CUcontext, or None once closed."""
        from purecuda.bindings.driver import CUcontext

        return None if self._handle is None else CUcontext(self._address)

    def close(self) -> None:
        """Give up this wrapper. The context itself is borrowed, and lives on."""
        if self._handle is not None and current_address() == self._address:
            raise RuntimeError("a Context cannot be closed while it is current: make another one current first")
        self._handle = None

    def __eq__(self, other: object) -> bool:
        return self._address == other._address if isinstance(other, Context) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._address)

    def __repr__(self) -> str:
        return f"<Context handle={0 if self._handle is None else self._address:#x} device={self._device_id}>"
