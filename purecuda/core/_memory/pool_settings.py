"""Making and finding memory pools, their attributes, and which devices can access them."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_size
from purecuda.core._base.call import call, require_driver
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._base.ownership import Native, Owned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, SupportsInt


def location_of(kind: str, number: int = 0) -> driver.CUmemLocation:
    """`kind` is the end of a CUmemLocationType's name, such as "device" or "host_numa"."""
    location = driver.CUmemLocation()
    location.type = getattr(driver.CUmemLocationType, f"CU_MEM_LOCATION_TYPE_{kind.upper()}")
    location.id = number
    return location


def allocation_type(managed: bool) -> driver.CUmemAllocationType:
    types = driver.CUmemAllocationType
    return types.CU_MEM_ALLOCATION_TYPE_MANAGED if managed else types.CU_MEM_ALLOCATION_TYPE_PINNED


def borrow_pool(handle: SupportsInt) -> Native:
    pool = Native()
    pool._adopt(handle, borrowed=True)
    return pool


def create_pool(
    location: driver.CUmemLocation, *, max_size: int = 0, shareable: bool = False, managed: bool = False
) -> Native:
    properties = driver.CUmemPoolProps()
    properties.allocType, properties.location = allocation_type(managed), location
    if max_size := as_size(max_size, "max_size"):
        require_driver(12020, "a pool's max_size")
        properties.maxSize = max_size
    if shareable:
        properties.handleTypes = driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
    with RelaxedCapture():
        return Owned(call(driver.cuMemPoolCreate, properties), driver.cuMemPoolDestroy, what="memory pool")


def current_pool(location: driver.CUmemLocation, *, managed: bool = False) -> Native:
    """The one that the whole process shares. It needs CUDA 13."""
    with RelaxedCapture():
        return borrow_pool(call(driver.cuMemGetMemPool, location, allocation_type(managed)))


def access_rule(location: driver.CUmemLocation, access: str | None) -> driver.CUmemAccessDesc:
    """`access` is "rw", "r" or None."""
    flags, rule = driver.CUmemAccess_flags, driver.CUmemAccessDesc()
    rule.location = location
    if access is not None:
        rule.flags = flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE if access == "rw" else flags.CU_MEM_ACCESS_FLAGS_PROT_READ
    return rule


def has_access(pool: Native, device_id: int) -> bool:
    with RelaxedCapture():
        flags = call(driver.cuMemPoolGetAccess, pool._address, location_of("device", device_id))
    return flags == driver.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE


def set_access(pool: Native, allowed: dict[int, bool]) -> None:
    """Grant or revoke devices' access, in one call: each call remaps the whole pool."""
    rules = [access_rule(location_of("device", each), "rw" if allow else None) for each, allow in allowed.items()]
    with RelaxedCapture():
        call(driver.cuMemPoolSetAccess, pool._address, rules, len(rules))


class _Amount:
    """An attribute that counts bytes. The driver's name for it ends in the name that it is given in its class."""

    def __init__(self, description: str) -> None:
        self.__doc__ = description

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, attributes: Usage, owner: type | None = None) -> int:
        if attributes is None:
            return self
        with RelaxedCapture():
            return int(attributes._read(self.name.upper()))

    def __set__(self, attributes: Usage, value: int) -> None:
        with RelaxedCapture():
            attributes._write(self.name.upper(), as_size(value, self.name))


class _Reading(_Amount):
    def __set__(self, attributes: Usage, value: int) -> None:
        raise AttributeError(f"{self.name} is read-only")


class _Peak(_Amount):
    def __set__(self, attributes: Usage, value: int) -> None:
        if value != 0:
            raise AttributeError(f"{self.name} can only be reset, by setting it to 0; got {value!r}")
        super().__set__(attributes, value)


class _Policy(_Amount):
    def __get__(self, attributes: Usage, owner: type | None = None) -> bool:
        return self if attributes is None else bool(super().__get__(attributes))

    def __set__(self, attributes: Usage, value: int) -> None:
        super().__set__(attributes, 1 if value else 0)


class Usage:
    """How much memory an allocator has. A subclass reads and writes the driver's attributes by name."""

    __slots__ = ()

    reserved_mem_current = _Reading("The bytes taken from the system, whether in use or not.")
    reserved_mem_high = _Peak("The most that reserved_mem_current has been. Set it to 0 to start again from now.")
    used_mem_current = _Reading("The bytes in use.")
    used_mem_high = _Peak("The most that used_mem_current has been. Set it to 0 to start again from now.")

    def _read(self, name: str) -> Any:
        raise NotImplementedError

    def _write(self, name: str, value: int) -> None:
        raise NotImplementedError

    def __repr__(self) -> str:
        values = (f"{name}={getattr(self, name)}" for name in dir(type(self)) if not name.startswith("_"))
        return f"{type(self).__name__}({', '.join(values)})"


class PoolAttributes(Usage):
    """A pool's usage and policies. They are live, and shared by everything that uses the pool."""

    __slots__ = ("_pool",)

    reuse_follow_event_dependencies = _Policy("Whether a stream may take what was freed on a stream that it waits for.")
    reuse_allow_opportunistic = _Policy("Whether a stream may take what another stream has finished freeing.")
    reuse_allow_internal_dependencies = _Policy("Whether a stream may be made to wait for another stream's free.")
    release_threshold = _Amount("The bytes that the pool keeps at a synchronisation; it returns what is unused beyond.")

    def __init__(self, pool: Native) -> None:
        self._pool = pool

    def _read(self, name: str) -> Any:
        attribute = getattr(driver.CUmemPool_attribute, f"CU_MEMPOOL_ATTR_{name}")
        return call(driver.cuMemPoolGetAttribute, self._pool._address, attribute)

    def _write(self, name: str, value: int) -> None:
        attribute = getattr(driver.CUmemPool_attribute, f"CU_MEMPOOL_ATTR_{name}")
        call(driver.cuMemPoolSetAttribute, self._pool._address, attribute, value)
