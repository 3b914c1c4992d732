"""A memory pool's attributes, and which devices can access it."""

from __future__ import annotations

from ctypes import byref, c_int, c_uint64

from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.arguments import as_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._base.resource import Closable

DEVICE_LOCATION = 1
_NO_ACCESS, _READ_WRITE = 0, 3
_RELAXED = 2


class RelaxedCapture:
    """Within this `with` block, calls on pools do not invalidate a graph capture that is under way."""

    def __enter__(self) -> None:
        self._mode = c_int(_RELAXED)
        self._exchange()

    def __exit__(self, *exception: object) -> None:
        self._exchange()

    def _exchange(self) -> None:
        if status := libcuda.cuThreadExchangeStreamCaptureMode(byref(self._mode)):
            raise driver_error(status, "cuThreadExchangeStreamCaptureMode")


def has_access(pool: object, device_id: int) -> bool:
    flags = c_int()
    if status := libcuda.cuMemPoolGetAccess(byref(flags), pool, (c_int * 2)(DEVICE_LOCATION, device_id)):
        raise driver_error(status, "cuMemPoolGetAccess")
    return flags.value == _READ_WRITE


def set_access(pool: object, allowed: dict[int, bool]) -> None:
    """Grant or revoke devices' access, in one call: each call remaps the whole pool."""
    descriptions = (c_int * 3 * len(allowed))()
    for description, (device_id, allow) in zip(descriptions, allowed.items(), strict=True):
        description[:] = DEVICE_LOCATION, device_id, _READ_WRITE if allow else _NO_ACCESS
    with RelaxedCapture():
        if status := libcuda.cuMemPoolSetAccess(pool, descriptions, c_uint64(len(descriptions))):
            raise driver_error(status, "cuMemPoolSetAccess")


class _Amount:
    """A CUmemPool_attribute that counts bytes."""

    def __init__(self, attribute: int) -> None:
        self.attribute = attribute

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, attributes: PoolAttributes, owner: type | None = None) -> int:
        return self if attributes is None else self._call("cuMemPoolGetAttribute", attributes, c_uint64())

    def __set__(self, attributes: PoolAttributes, value: int) -> None:
        self._call("cuMemPoolSetAttribute", attributes, c_uint64(as_size(value, self.name)))

    def _call(self, function: str, attributes: PoolAttributes, cell: c_int | c_uint64) -> int:
        with RelaxedCapture():
            if status := getattr(libcuda, function)(attributes._pool._handle, self.attribute, byref(cell)):
                raise driver_error(status, function)
        return cell.value


class _Reading(_Amount):
    def __set__(self, attributes: PoolAttributes, value: int) -> None:
        raise AttributeError(f"{self.name} is read-only")


class _Peak(_Amount):
    def __set__(self, attributes: PoolAttributes, value: int) -> None:
        if value != 0:
            raise AttributeError(f"{self.name} can only be reset, by setting it to 0; got {value!r}")
        super().__set__(attributes, value)


class _Policy(_Amount):
    def __get__(self, attributes: PoolAttributes, owner: type | None = None) -> bool:
        return self if attributes is None else bool(self._call("cuMemPoolGetAttribute", attributes, c_int()))

    def __set__(self, attributes: PoolAttributes, value: int) -> None:
        self._call("cuMemPoolSetAttribute", attributes, c_int(bool(value)))


class PoolAttributes:
    """A pool's CU_MEMPOOL_ATTR_<NAME> values. They are live, and shared by everything that uses the pool."""

    __slots__ = ("_pool",)

    reuse_follow_event_dependencies = _Policy(1)
    reuse_allow_opportunistic = _Policy(2)
    reuse_allow_internal_dependencies = _Policy(3)
    release_threshold = _Amount(4)
    reserved_mem_current = _Reading(5)
    reserved_mem_high = _Peak(6)
    used_mem_current = _Reading(7)
    used_mem_high = _Peak(8)

    def __init__(self, pool: Closable) -> None:
        self._pool = pool

    def __repr__(self) -> str:
        names = sorted(name for name in vars(PoolAttributes) if not name.startswith("_"))
        return f"PoolAttributes({', '.join(f'{name}={getattr(self, name)}' for name in names)})"
