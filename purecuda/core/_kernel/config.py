"""LaunchConfig, and its form as the driver's CUlaunchConfig."""

from __future__ import annotations

import ctypes
from _operator import index, mul
from struct import Struct as Format

from purecuda._ffi.bounded import store
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CUlaunchConfig_st_FORMAT
from purecuda.core._base.arguments import as_integer
from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core._context import priority_range
from purecuda.core._device import Device
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, SupportsIndex, TypeAlias, TypeVar

    Config = TypeVar("Config", bound="LaunchConfig")
    Extent: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
    Triple: TypeAlias = tuple[int, int, int]
    # A stream's address, the CUlaunchConfig for it, and the array of attributes that the CUlaunchConfig points to.
    Packed: TypeAlias = tuple[int, bytes, object]
else:
    Extent = int | tuple[int, ...]  # For typing.get_type_hints. Importing typing here would be slow.

_UNPACKED: Packed = (-1, b"", None)
_POLICIES = ("DEFAULT", "SPREAD", "LOAD_BALANCING")
_INT_MAX = 2**31 - 1
_SMALL = 2**30 - 1  # Python compares ints up to this one fastest.
_PADDING = ((1, 1, 1), (1, 1), (1,), ())
_ATTRIBUTE_LISTS_KEPT = 256

# Takes the fields of a CUlaunchConfig: the grid, the block, shared memory, the stream, the attributes and their count.
pack_config = Format(CUlaunchConfig_st_FORMAT).pack
_attribute_lists: dict[tuple[object, ...], tuple[int, int, object]] = {}  # Address, count and owner, by the options.


class LaunchConfig:
    """The shape and the options of a kernel launch.

    `grid`, `cluster` and `block` are each an int or up to three. With a cluster, `grid` counts clusters, not blocks.
    `shmem_size` is the dynamic shared memory of a block, in bytes. A lower `priority` runs sooner, and 0 keeps the
    stream's. Fields can be assigned later.
    """

    __module__ = "purecuda.core"  # The name that pickles use.
    __slots__ = (
        "__weakref__",
        "_block",
        "_cluster",
        "_grid",
        "_is_cooperative",
        "_packed",
        "_policy",
        "_priority",
        "_serialization",
        "_shmem_size",
    )

    def __init__(
        self,
        grid: Extent | None = None,
        cluster: Extent | None = None,
        block: Extent | None = None,
        shmem_size: int | None = None,
        is_cooperative: bool = False,
        programmatic_stream_serialization: bool = False,
        cluster_scheduling_policy_preference: str | None = None,
        priority: int | None = None,
    ) -> None:
        # Programs make one of these for every launch, so the usual values are checked without a function call.
        self._grid: Triple = (grid, 1, 1) if type(grid) is int and 0 < grid <= _SMALL else _triple(grid, "grid")
        self._block: Triple = (block, 1, 1) if type(block) is int and 0 < block <= _SMALL else _triple(block, "block")
        self._cluster = None if cluster is None else _cluster(cluster)
        self._shmem_size = _shmem_size(shmem_size) if shmem_size else 0
        self._is_cooperative = _cooperative() if is_cooperative else False
        self._serialization = programmatic_stream_serialization
        policy = cluster_scheduling_policy_preference
        self._policy = None if policy is None else _policy(policy)
        self._priority = _priority(priority) if priority else 0
        self._packed = _UNPACKED

    @property
    def grid(self) -> Triple:
        """The blocks in x, y and z or, with a cluster, the clusters."""
        return self._grid

    @grid.setter
    def grid(self, value: Extent) -> None:
        self._grid, self._packed = _triple(value, "grid"), _UNPACKED

    @property
    def cluster(self) -> Triple | None:
        """The blocks of a cluster in x, y and z, or None. Needs compute capability 9.0."""
        return self._cluster

    @cluster.setter
    def cluster(self, value: Extent | None) -> None:
        self._cluster, self._packed = None if value is None else _cluster(value), _UNPACKED

    @property
    def block(self) -> Triple:
        """The threads of a block in x, y and z."""
        return self._block

    @block.setter
    def block(self, value: Extent) -> None:
        self._block, self._packed = _triple(value, "block"), _UNPACKED

    @property
    def shmem_size(self) -> int:
        """The dynamic shared memory of a block, in bytes."""
        return self._shmem_size

    @shmem_size.setter
    def shmem_size(self, value: int) -> None:
        self._shmem_size, self._packed = _shmem_size(value), _UNPACKED

    @property
    def is_cooperative(self) -> bool:
        """Whether all blocks run at once, so that the grid can synchronise."""
        return self._is_cooperative

    @is_cooperative.setter
    def is_cooperative(self, value: bool) -> None:
        self._is_cooperative, self._packed = _cooperative() if value else False, _UNPACKED

    @property
    def programmatic_stream_serialization(self) -> bool:
        """Whether the kernel may start before the stream's previous one has ended."""
        return bool(self._serialization)

    @programmatic_stream_serialization.setter
    def programmatic_stream_serialization(self, value: bool) -> None:
        self._serialization, self._packed = value, _UNPACKED

    @property
    def cluster_scheduling_policy_preference(self) -> str | None:
        """How a cluster's blocks are placed: "DEFAULT", "SPREAD", "LOAD_BALANCING", or None for the kernel's own."""
        return self._policy

    @cluster_scheduling_policy_preference.setter
    def cluster_scheduling_policy_preference(self, value: str | None) -> None:
        self._policy, self._packed = None if value is None else _policy(value), _UNPACKED

    @property
    def priority(self) -> int:
        """A lower number runs sooner, and 0 keeps the stream's. Assigning one out of range gives the nearest."""
        return self._priority

    @priority.setter
    def priority(self, value: int) -> None:
        # In cuda.core only the constructor checks the range. Its setter leaves the driver to clamp, so this clamps too.
        soonest, latest = priority_range() if value else (0, 0)
        priority = as_integer(value or 0, "LaunchConfig.priority")
        self._priority, self._packed = min(max(priority, soonest), latest), _UNPACKED

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, field) for field in _FIELDS)

    def __eq__(self, other: object) -> bool:
        return self._values() == other._values() if isinstance(other, LaunchConfig) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._values())

    def __copy__(self) -> LaunchConfig:
        return self._copy_as(type(self))

    def _copy_as(self, cls: type[Config]) -> Config:
        copy = object.__new__(cls)
        for slot in LaunchConfig.__slots__[1:]:
            setattr(copy, slot, getattr(self, slot))
        return copy

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._values()

    def __repr__(self) -> str:
        return f"LaunchConfig({', '.join(f'{field}={getattr(self, field)!r}' for field in _FIELDS)})"

    def _blocks(self) -> Triple:
        """The grid as the driver takes it: in blocks, even with a cluster."""
        if self._cluster is None:
            return self._grid
        return _triple(tuple(map(mul, self._grid, self._cluster)), "grid times cluster")

    def _pack(self, stream: int) -> Packed:
        """Pack for a launch on the stream at this address, and keep the result for the next."""
        (x, y, z), (width, height, depth) = self._grid, self._block
        if self._cluster or self._is_cooperative or self._serialization or self._policy or self._priority:
            x, y, z = self._blocks()
            address, count, owner = self._attribute_list()
        else:
            address, count, owner = 0, 0, None
        native = pack_config(x, y, z, width, height, depth, self._shmem_size, stream, address, count)
        packed = self._packed = stream, native, owner
        return packed

    def _attribute_list(self) -> tuple[int, int, object]:
        options = self._cluster, self._is_cooperative, bool(self._serialization), self._policy, self._priority
        found = _attribute_lists.get(options)
        if found is None:
            contents = [bytes(attribute._memory) for attribute in self._attributes()]
            array = ctypes.create_string_buffer(b"".join(contents))
            found = ctypes.addressof(array), len(contents), array
            store(_attribute_lists, options, found, _ATTRIBUTE_LISTS_KEPT)
        return found

    def _native(self, stream: int) -> driver.CUlaunchConfig:
        native = driver.CUlaunchConfig()
        native.gridDimX, native.gridDimY, native.gridDimZ = self._blocks()
        native.blockDimX, native.blockDimY, native.blockDimZ = self._block
        native.sharedMemBytes, native.hStream = self._shmem_size, stream
        native.attrs = attributes = self._attributes()
        native.numAttrs = len(attributes)
        return native

    def _attributes(self) -> list[driver.CUlaunchAttribute]:
        attributes: list[driver.CUlaunchAttribute] = []

        def add(name: str) -> driver.CUlaunchAttributeValue:
            attributes.append(attribute := driver.CUlaunchAttribute())
            attribute.id = getattr(driver.CUlaunchAttributeID, f"CU_LAUNCH_ATTRIBUTE_{name}")
            return attribute.value

        if self._cluster is not None:
            extents = add("CLUSTER_DIMENSION").clusterDim
            extents.x, extents.y, extents.z = self._cluster
        if self._is_cooperative:
            add("COOPERATIVE").cooperative = 1
        if self._serialization:
            add("PROGRAMMATIC_STREAM_SERIALIZATION").programmaticStreamSerializationAllowed = 1
        if self._policy is not None:
            policy = getattr(driver.CUclusterSchedulingPolicy, f"CU_CLUSTER_SCHEDULING_POLICY_{self._policy}")
            add("CLUSTER_SCHEDULING_POLICY_PREFERENCE").clusterSchedulingPolicyPreference = policy
        if self._priority:
            add("PRIORITY").priority = self._priority
        return attributes


_FIELDS = (
    "grid",
    "cluster",
    "block",
    "shmem_size",
    "is_cooperative",
    "programmatic_stream_serialization",
    "cluster_scheduling_policy_preference",
    "priority",
)
# For typing.get_type_hints. The fields are properties, so the class has no annotations of its own.
LaunchConfig.__annotations__ = {field: LaunchConfig.__init__.__annotations__[field] for field in _FIELDS}
resolve_type_hints(globals(), LaunchConfig)


def as_config(config: object) -> LaunchConfig:
    if isinstance(config, LaunchConfig):
        return config
    raise TypeError(f"config must be a LaunchConfig(grid=..., block=...); got {type(config).__name__}")


def _triple(value: Any, name: str) -> Triple:
    if type(value) is tuple and len(value) < 4:
        x, y, z = triple = value + _PADDING[len(value)]
        if type(x) is type(y) is type(z) is int and x > 0 and y > 0 and z > 0 and x | y | z <= _SMALL:
            return triple
    extents = tuple(value) if isinstance(value, (tuple, list)) else (value,)
    try:
        x, y, z = map(index, extents + _PADDING[len(extents)])
    except (TypeError, IndexError):
        advice = "; to round up, write (n + block - 1) // block" if isinstance(value, float) else ""
        raise ValueError(f"LaunchConfig.{name} must be an int or up to 3 ints; got {value!r}{advice}") from None
    if min(x, y, z) < 1 or max(x, y, z) > _INT_MAX:
        raise ValueError(f"LaunchConfig.{name} must be >= 1 and <= {_INT_MAX} in each dimension; got {value!r}")
    return x, y, z


def _require_clusters() -> None:
    device = Device()
    major, minor = device.compute_capability
    if major < 9:
        raise CUDAError(
            f"thread block clusters need compute capability 9.0, and device {device.device_id} has {major}.{minor}"
        )


def _cluster(value: Extent) -> Triple:
    _require_clusters()
    return _triple(value, "cluster")


def _policy(value: str) -> str:
    if value not in _POLICIES:
        raise ValueError(f"LaunchConfig.cluster_scheduling_policy_preference must be one of {_POLICIES}; got {value!r}")
    _require_clusters()
    return value


def _cooperative() -> bool:
    device = Device()
    if not device.properties.cooperative_launch:
        raise CUDAError(f"device {device.device_id} does not support cooperative launches")
    return True


def _shmem_size(value: int) -> int:
    size = value if type(value) is int else as_integer(value, "LaunchConfig.shmem_size")
    if not 0 <= size <= _INT_MAX:
        error = ValueError if size < 0 else OverflowError
        raise error(f"LaunchConfig.shmem_size must be from 0 to {_INT_MAX} bytes; got {size}")
    return size


def _priority(value: int) -> int:
    priority = as_integer(value, "LaunchConfig.priority")
    soonest, latest = priority_range()
    if not soonest <= priority <= latest:
        raise ValueError(
            f"LaunchConfig.priority must be from {soonest} (soonest) to {latest} on this device; got {priority}"
        )
    return priority
