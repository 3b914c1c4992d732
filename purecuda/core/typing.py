"""The aliases, protocols and enums in purecuda.core's signatures. An enum's string is accepted in its place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias

from purecuda import core
from purecuda._ffi.lazy import hook as _hook
from purecuda.bindings.driver import CUdeviceptr
from purecuda.core._base.code_enums import CompilerBackendType, ObjectCodeFormatType, PCHStatusType, SourceCodeType
from purecuda.core._base.string_enum import StringEnum

__all__ = [
    "AddressModeType",
    "ArrayFormatType",
    "CompilerBackendType",
    "DevicePointerType",
    "DeviceResourcesType",
    "FilterModeType",
    "GraphConditionalType",
    "GraphMemoryType",
    "IsStreamType",
    "ManagedMemoryLocationType",
    "ObjectCodeFormatType",
    "PCHStatusType",
    "ProcessStateType",
    "ReadModeType",
    "SourceCodeType",
    "VirtualMemoryAccessType",
    "VirtualMemoryAllocationType",
    "VirtualMemoryGranularityType",
    "VirtualMemoryHandleType",
    "VirtualMemoryLocationType",
    "WorkqueueSharingScopeType",
]

DevicePointerType: TypeAlias = CUdeviceptr | int | None
ProcessStateType: TypeAlias = Literal["running", "locked", "checkpointed", "failed"]

if TYPE_CHECKING:
    DeviceResourcesType: TypeAlias = Sequence[core.SMResource | core.WorkqueueResource]
else:
    # Few that import this module need those two classes, so they are imported on first use.
    _hook(
        globals(),
        lambda name: Sequence[core.SMResource | core.WorkqueueResource] if name == "DeviceResourcesType" else None,
        lambda: [*globals(), *__all__],
    )


class IsStreamType(Protocol):
    """A stream of any library."""

    def __cuda_stream__(self) -> tuple[int, int]:
        """The protocol's version, 0, and the stream's address."""


class GraphConditionalType(StringEnum):
    """The kinds of conditional node."""

    IF = "if"
    WHILE = "while"
    SWITCH = "switch"


class AddressModeType(StringEnum):
    """What a texture gives for a coordinate outside it."""

    WRAP = "wrap"
    CLAMP = "clamp"
    MIRROR = "mirror"
    BORDER = "border"


class ArrayFormatType(StringEnum):
    """The type of one channel of an array's element."""

    UINT8 = "uint8"
    UINT16 = "uint16"
    UINT32 = "uint32"
    INT8 = "int8"
    INT16 = "int16"
    INT32 = "int32"
    FLOAT16 = "float16"
    FLOAT32 = "float32"


class FilterModeType(StringEnum):
    """Whether a texture gives the nearest element or blends its neighbours."""

    POINT = "point"
    LINEAR = "linear"


class ReadModeType(StringEnum):
    """Whether a texture gives integers as they are, or scaled to floats of at most 1."""

    ELEMENT_TYPE = "element_type"
    NORMALIZED_FLOAT = "normalized_float"


class GraphMemoryType(StringEnum):
    """Where a graph's allocation lives."""

    DEVICE = "device"
    HOST = "host"
    MANAGED = "managed"


class ManagedMemoryLocationType(StringEnum):
    """The kind of place that managed memory prefers."""

    DEVICE = "device"
    HOST = "host"
    HOST_NUMA = "host_numa"


class VirtualMemoryAccessType(StringEnum):
    """What a device may do with mapped memory."""

    READ_WRITE = "rw"
    READ = "r"


class VirtualMemoryAllocationType(StringEnum):
    """Whether virtual memory stays in one place or migrates."""

    PINNED = "pinned"
    MANAGED = "managed"


class VirtualMemoryGranularityType(StringEnum):
    """Which multiple virtual sizes are rounded up to."""

    MINIMUM = "minimum"
    RECOMMENDED = "recommended"


class VirtualMemoryHandleType(StringEnum):
    """The kind of handle through which virtual memory can be shared."""

    POSIX_FD = "posix_fd"
    WIN32_KMT = "win32_kmt"
    FABRIC = "fabric"


class VirtualMemoryLocationType(StringEnum):
    """Where the memory behind a virtual range lives."""

    DEVICE = "device"
    HOST = "host"
    HOST_NUMA = "host_numa"
    HOST_NUMA_CURRENT = "host_numa_current"


class WorkqueueSharingScopeType(StringEnum):
    """Which contexts share a work queue."""

    DEVICE_CTX = "device_ctx"
    GREEN_CTX_BALANCED = "green_ctx_balanced"
