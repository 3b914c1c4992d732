"""A GPU's multiprocessors and work queues, and the green contexts that are given a share of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from purecuda import core
from purecuda._ffi.scalars import a_or_an
from purecuda.bindings import driver
from purecuda.core._base.arguments import as_integer, as_options
from purecuda.core._base.call import call, driver_version, require_driver
from purecuda.core._base.contexts import FIRST_GREEN_DRIVER, NativeContext, context_at, primary_context
from purecuda.core._base.ownership import Owned
from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core.typing import WorkqueueSharingScopeType

if TYPE_CHECKING:
    from purecuda.core._device import Device

_STRUCTURED_SPLITS, _WORK_QUEUES = 13010, 13010


@dataclass
class SMResourceOptions:
    """How to split multiprocessors. A sequence in `count` asks for several groups, and the others may then match it.

    count: The SMs in a group, which the driver rounds up. None lets it choose.
    coscheduled_sm_count: The SMs that must share one cluster of the hardware. It needs a driver for CUDA 13.1.
    preferred_coscheduled_sm_count: A larger such number to try for first. It needs the same driver.
    backfill: Whether SMs that are not co-scheduled may make up the count. Older drivers ignore it.
    """

    __module__ = "purecuda.core"
    count: int | Sequence[int | None] | None = None
    coscheduled_sm_count: int | Sequence[int | None] | None = None
    preferred_coscheduled_sm_count: int | Sequence[int | None] | None = None
    backfill: bool | Sequence[bool] = False

    def __post_init__(self) -> None:
        for field in "count", "coscheduled_sm_count", "preferred_coscheduled_sm_count":
            given = getattr(self, field)
            _for_each_group(self, field, len(given) if isinstance(given, Sequence) else None)
        if isinstance(self.count, Sequence) and not self.count:
            raise ValueError("count must not be an empty sequence")


@dataclass
class WorkqueueResourceOptions:
    """Changes to a WorkqueueResource. None leaves a setting as it is.

    sharing_scope: "device_ctx" shares queues with every context; "green_ctx_balanced" avoids other green contexts'.
    concurrency_limit: How many streams are expected to have work at once, from 1.
    """

    __module__ = "purecuda.core"
    sharing_scope: WorkqueueSharingScopeType | str | None = None
    concurrency_limit: int | None = None

    def __post_init__(self) -> None:
        if self.sharing_scope is not None:
            WorkqueueSharingScopeType._coerce(self.sharing_scope, "sharing_scope")
        if (
            self.concurrency_limit is not None
            and not 1 <= as_integer(self.concurrency_limit, "concurrency_limit") < 2**32
        ):
            raise ValueError(f"concurrency_limit must be at least 1, and fit 32 bits; got {self.concurrency_limit}")


class _FromTheDriver:
    __slots__ = ("__weakref__",)

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(
            f"{a_or_an(type(self).__name__)} cannot be constructed directly: start from Device().resources"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"{a_or_an(type(self).__name__)} belongs to this process and cannot be pickled or copied")


class SMResource(_FromTheDriver):
    """Some or all of a GPU's streaming multiprocessors (SMs). Get one from `resources.sm`, or by splitting another."""

    __module__ = "purecuda.core"
    __slots__ = ("_device_id", "_dry_run", "_struct")
    _struct: driver.CUdevResource
    _device_id: int
    _dry_run: bool

    @staticmethod
    def _of(struct: driver.CUdevResource, device_id: int, dry_run: bool = False) -> SMResource:
        resource = object.__new__(SMResource)
        resource._struct, resource._device_id, resource._dry_run = struct, device_id, dry_run
        return resource

    def _usual_grains(self) -> tuple[int, int]:
        """The partition size and alignment that cuda.h gives for this architecture. Before 13.1 drivers may not say."""
        major = core.Device(self._device_id).compute_capability.major
        return (8, 8) if major >= 9 else (4, 2) if major == 8 else (2, 2)

    @property
    def handle(self) -> int:
        """The address of its CUdevResource."""
        return self._struct.getPtr()

    @property
    def sm_count(self) -> int:
        """How many SMs it has."""
        return self._struct.sm.smCount

    @property
    def min_partition_size(self) -> int:
        """The fewest SMs that a group split from it can have."""
        return self._struct.sm.minSmPartitionSize or self._usual_grains()[0]

    @property
    def coscheduled_alignment(self) -> int:
        """How many of its SMs are sure to share one cluster of the hardware."""
        return self._struct.sm.smCoscheduledAlignment or self._usual_grains()[1]

    @property
    def flags(self) -> int:
        """Its CUdevSmResourceGroup_flags."""
        return self._struct.sm.flags

    def split(
        self, options: SMResourceOptions | dict[str, Any], *, dry_run: bool = False
    ) -> tuple[list[SMResource], SMResource]:
        """Return disjoint groups of these SMs, and the rest. Those of a `dry_run` can be read but not used.

        Before CUDA 13.1 the groups must be of one size, and fewer come back if the SMs run out.
        """
        options = as_options(SMResourceOptions, options)
        groups = len(options.count) if isinstance(options.count, Sequence) else None
        if groups == 0:
            raise ValueError("count must not be an empty sequence")
        counts, coscheduled, preferred, backfill = (
            _for_each_group(options, field, groups) for field in SMResourceOptions.__dataclass_fields__
        )
        if driver_version() >= _STRUCTURED_SPLITS:
            wishes = [driver.CU_DEV_SM_RESOURCE_GROUP_PARAMS() for _ in counts]
            for wish, *values, fill in zip(wishes, counts, coscheduled, preferred, backfill, strict=True):
                wish.smCount, wish.coscheduledSmCount, wish.preferredCoscheduledSmCount = values
                wish.flags = driver.CUdevSmResourceGroup_flags.CU_DEV_SM_RESOURCE_GROUP_BACKFILL if fill else 0
            parts, rest = call(driver.cuDevSmResourceSplit, len(wishes), self._struct, 0, wishes)
        else:
            if options.coscheduled_sm_count is not None or options.preferred_coscheduled_sm_count is not None:
                require_driver(_STRUCTURED_SPLITS, "Choosing how SMs are co-scheduled")
            if len(set(counts)) > 1:
                require_driver(_STRUCTURED_SPLITS, "Splitting SMs into groups of different sizes")
            parts, made, rest = call(driver.cuDevSmResourceSplitByCount, len(counts), self._struct, 0, counts[0])
            parts = parts[:made]
        *made_groups, remainder = (SMResource._of(part, self._device_id, dry_run) for part in (*parts, rest))
        return made_groups, remainder

    def __repr__(self) -> str:
        return f"<SMResource sm_count={self.sm_count}>"


def _for_each_group(options: SMResourceOptions, field: str, groups: int | None) -> list[int]:
    """One number for each group, with 0 for None. `groups` is None if `count` is not a sequence."""
    given = getattr(options, field)
    values = list(given) if isinstance(given, Sequence) else [given] * (groups or 1)
    if isinstance(given, Sequence) and len(values) != groups:
        found = "is not a sequence" if groups is None else f"has {groups}"
        raise ValueError(f"{field} has {len(values)} item(s), and count {found}: they must match")
    if field == "backfill":
        return [int(bool(value)) for value in values]
    for value in values:
        is_whole = hasattr(value, "__index__") or (isinstance(value, float) and value.is_integer())
        if value is not None and not is_whole:
            raise TypeError(f"{field} must be an int, a sequence of them or None; got {given!r}")
        if value is not None and not 0 <= value < 2**32:
            raise ValueError(f"{field} must not be negative, and must fit 32 bits; got {value}")
    return [int(value or 0) for value in values]


class WorkqueueResource(_FromTheDriver):
    """The settings of the queues that feed streams' work to a GPU. Get one from `resources.workqueue`."""

    __module__ = "purecuda.core"
    __slots__ = ("_struct",)
    _struct: driver.CUdevResource

    @property
    def handle(self) -> int:
        """The address of its CUdevResource."""
        return self._struct.getPtr()

    @property
    def sharing_scope(self) -> WorkqueueSharingScopeType:
        """Which contexts share the queues."""
        return WorkqueueSharingScopeType[self._struct.wqConfig.sharingScope.name.removeprefix("CU_WORKQUEUE_SCOPE_")]

    @property
    def concurrency_limit(self) -> int:
        """How many streams are expected to have work at once."""
        return self._struct.wqConfig.wqConcurrencyLimit

    @property
    def device(self) -> Device:
        """The GPU that has the queues."""
        return core.Device(int(self._struct.wqConfig.device))

    def configure(self, options: WorkqueueResourceOptions | dict[str, Any]) -> None:
        """Change this object, for the green contexts that are made from it afterwards."""
        options, config = as_options(WorkqueueResourceOptions, options), self._struct.wqConfig
        if options.sharing_scope is not None:
            scope = WorkqueueSharingScopeType._coerce(options.sharing_scope, "sharing_scope")
            config.sharingScope = driver.CUdevWorkqueueConfigScope[f"CU_WORKQUEUE_SCOPE_{scope.name}"]
        if options.concurrency_limit is not None:
            config.wqConcurrencyLimit = options.concurrency_limit


class DeviceResources(_FromTheDriver):
    """The hardware of a device, or a context's share of it. Get one from `resources` of a Device, Context or Stream."""

    __module__ = "purecuda.core"
    __slots__ = ("_source",)
    _source: NativeContext | int

    @staticmethod
    def _of(source: NativeContext | int) -> DeviceResources:
        resources = object.__new__(DeviceResources)
        resources._source = source
        return resources

    def _ask(self, kind: driver.CUdevResourceType) -> driver.CUdevResource:
        source = self._source
        if isinstance(source, int):
            return call(driver.cuDeviceGetDevResource, source, kind)
        return call(driver.cuCtxGetDevResource, source._address, kind)

    @property
    def sm(self) -> SMResource:
        """The multiprocessors. It needs a driver for CUDA 12.4."""
        require_driver(FIRST_GREEN_DRIVER, "SMResource")
        device_id = self._source if isinstance(self._source, int) else self._source._device_id
        return SMResource._of(self._ask(driver.CUdevResourceType.CU_DEV_RESOURCE_TYPE_SM), device_id)

    @property
    def workqueue(self) -> WorkqueueResource:
        """The work queues. It needs a driver for CUDA 13.1."""
        require_driver(_WORK_QUEUES, "WorkqueueResource")
        resource = object.__new__(WorkqueueResource)
        resource._struct = self._ask(driver.CUdevResourceType.CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG)
        return resource


@dataclass
class ContextOptions:
    """What a green context is given.

    resources: SMResources, as split() returns them, and optionally a WorkqueueResource.
    """

    __module__ = "purecuda.core"
    resources: Sequence[SMResource | WorkqueueResource]

    def __post_init__(self) -> None:
        if not isinstance(self.resources, Iterator):  # That could be read only once.
            _listed(self.resources)


def _listed(resources: Any) -> list[SMResource | WorkqueueResource]:
    if resources is not None and not isinstance(resources, Iterable):
        raise TypeError(f"resources must be a sequence; put this {type(resources).__name__} in a list")
    listed = list(resources or ())
    for resource in listed:
        if not isinstance(resource, (SMResource, WorkqueueResource)):
            raise TypeError(f"resources must be SMResources or WorkqueueResources; got {type(resource).__name__}")
        if isinstance(resource, SMResource) and resource._dry_run:
            raise ValueError("this SMResource is from a dry-run split: split again with dry_run=False")
    return listed


def create_green_context(device_id: int, options: object) -> NativeContext:
    resources = _listed(None if options is None else as_options(ContextOptions, options).resources)
    if not resources:
        raise ValueError("a green context needs resources: pass ContextOptions([group]), with a group from sm.split()")
    primary = primary_context(device_id)
    descriptor = call(driver.cuDevResourceGenerateDesc, [each._struct for each in resources], len(resources))
    handle = call(
        driver.cuGreenCtxCreate, descriptor, device_id, driver.CUgreenCtxCreate_flags.CU_GREEN_CTX_DEFAULT_STREAM
    )
    green = Owned(handle, driver.cuGreenCtxDestroy, primary, what="Context")
    context = context_at(int(call(driver.cuCtxFromGreenCtx, handle)))
    context._green = green
    return context


resolve_type_hints(globals(), SMResourceOptions, WorkqueueResourceOptions, ContextOptions)
