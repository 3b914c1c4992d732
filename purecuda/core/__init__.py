"""Devices, streams, memory, compiling and launching: a drop-in for cuda.core. Each name is imported on first use."""

_HOMES = {
    "Buffer": "core._buffer",
    "CUDAError": "errors",
    "CUDAOutOfMemoryError": "errors",
    "CUDAWarning": "errors",
    "Context": "core._context",
    "Device": "core._device",
    "DeviceMemoryResource": "core._pools",
    "DeviceMemoryResourceOptions": "core._options",
    "Event": "core._event",
    "EventOptions": "core._options",
    "Kernel": "core._kernel",
    "LEGACY_DEFAULT_STREAM": "core._stream",
    "LaunchConfig": "core._launch_config",
    "LegacyPinnedMemoryResource": "core._synchronous_memory",
    "Linker": "core._linker",
    "LinkerOptions": "core._linker_options",
    "MemoryResource": "core._memory_resource",
    "NVRTCError": "errors",
    "ObjectCode": "core._object_code",
    "PER_THREAD_DEFAULT_STREAM": "core._stream",
    "PinnedMemoryResource": "core._pools",
    "PinnedMemoryResourceOptions": "core._options",
    "Program": "core._program",
    "ProgramOptions": "core._program_options",
    "Stream": "core._stream",
    "StreamOptions": "core._options",
    "host_launch": "core._host_launch",
    "launch": "core._launch",
}
__version__ = "1.3.1"  # The cuda.core release whose API this is, for programs that test it.
_SUBMODULES = ("graph", "system", "typing", "utils")

__all__ = [
    "LEGACY_DEFAULT_STREAM",
    "PER_THREAD_DEFAULT_STREAM",
    "Buffer",
    "CUDAError",
    "CUDAOutOfMemoryError",
    "CUDAWarning",
    "Context",
    "Device",
    "DeviceMemoryResource",
    "DeviceMemoryResourceOptions",
    "Event",
    "EventOptions",
    "Kernel",
    "LaunchConfig",
    "LegacyPinnedMemoryResource",
    "Linker",
    "LinkerOptions",
    "MemoryResource",
    "NVRTCError",
    "ObjectCode",
    "PinnedMemoryResource",
    "PinnedMemoryResourceOptions",
    "Program",
    "ProgramOptions",
    "Stream",
    "StreamOptions",
    "host_launch",
    "launch",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core import graph as graph
    from purecuda.core import system as system
    from purecuda.core import typing as typing
    from purecuda.core import utils as utils
    from purecuda.core._buffer import Buffer
    from purecuda.core._context import Context
    from purecuda.core._device import Device
    from purecuda.core._event import Event
    from purecuda.core._host_launch import host_launch
    from purecuda.core._kernel import Kernel
    from purecuda.core._launch import launch
    from purecuda.core._launch_config import LaunchConfig
    from purecuda.core._linker import Linker
    from purecuda.core._linker_options import LinkerOptions
    from purecuda.core._memory_resource import MemoryResource
    from purecuda.core._object_code import ObjectCode
    from purecuda.core._options import (
        DeviceMemoryResourceOptions,
        EventOptions,
        PinnedMemoryResourceOptions,
        StreamOptions,
    )
    from purecuda.core._pools import DeviceMemoryResource, PinnedMemoryResource
    from purecuda.core._program import Program
    from purecuda.core._program_options import ProgramOptions
    from purecuda.core._stream import LEGACY_DEFAULT_STREAM, PER_THREAD_DEFAULT_STREAM, Stream
    from purecuda.core._synchronous_memory import LegacyPinnedMemoryResource
    from purecuda.errors import CUDAError, CUDAOutOfMemoryError, CUDAWarning, NVRTCError
else:

    def __getattr__(name):
        if name in _SUBMODULES:
            return __import__(f"{__name__}.{name}", fromlist=["__name__"])
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(__import__(f"purecuda.{_HOMES[name]}", fromlist=[name]), name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__, *_SUBMODULES})
