"""An instance of every class that a program can get hold of, and what it holds. It runs on the stand-ins."""

import inspect
import pickle
from contextlib import suppress

from purecuda import CUDAError, check, core
from purecuda.bindings import driver, nvml
from purecuda.core import graph, system
from tests.released.surface import exports, members

# These ask the stand-ins for the rest, so it is not in the pickle.
IDENTITY = {
    "Device": ["uuid"],
    "DeviceProperties": ["warp_size"],
    "ObjectCode": ["code", "code_type", "name", "symbol_mapping"],
}


def pickles(value):
    try:
        pickle.loads(pickle.dumps(value))
    except Exception:
        return False
    return True


def properties(value):
    for name in IDENTITY.get(type(value).__name__, members(type(value))):
        with suppress(Exception):
            if not callable(found := getattr(value, name)):
                yield name, found


def contents(value, depth=4):
    """What an object holds, as JSON."""
    if value is None or isinstance(value, bool):
        return value
    for plain in int, str:
        if isinstance(value, plain):
            return plain(value)
    if isinstance(value, (float, bytes)):
        return repr(value)
    if inspect.isclass(value) or inspect.isfunction(value):
        return value.__name__
    if not depth:
        return None
    if isinstance(value, dict):
        return {str(key): contents(item, depth - 1) for key, item in value.items()}
    if hasattr(value, "__len__"):
        return [contents(value[index], depth - 1) for index in range(min(len(value), 4))]
    found = {name: contents(member, depth - 1) for name, member in properties(value)}
    if isinstance(value, Exception):
        found.update(text=str(value), status=contents(getattr(value, "status", None)))
    if hasattr(value, "__index__"):
        found["number"] = int(value)
    return found


def _filled(struct):
    for number, (name, value) in enumerate(list(properties(struct)), 1):
        with suppress(Exception):
            if type(value) in (int, float):
                setattr(struct, name, number % 100)
            elif hasattr(value, "getPtr") and not hasattr(value, "__index__"):
                _filled(value)
    return struct


def _of_public_classes():
    for _, cls in exports():
        if not inspect.isclass(cls):
            continue
        with suppress(Exception):
            if hasattr(cls, "__members__"):
                yield list(cls.__members__.values())[-1]
            elif issubclass(cls, Exception):
                yield cls(3) if issubclass(cls, nvml.NvmlError) else cls("it failed")
            elif ".bindings." in cls.__module__:
                yield cls(7) if hasattr(cls, "__index__") else _filled(cls())


def _raised(function, *arguments):
    try:
        function(*arguments)
    except (CUDAError, RuntimeError) as error:
        return error
    raise AssertionError(f"{function} did not raise")


def _of_core():
    from purecuda._ffi.library import LibraryNotFoundError, MissingFunctionError
    from purecuda.core._memory.synchronous import SynchronousDeviceMemory

    device = core.Device(1)
    device.set_current()
    program = core.Program('extern "C" __global__ void nothing(int) {}', "c++", {"arch": "sm_90", "name": "a.cu"})
    kernel = program.compile("cubin").get_kernel("nothing")
    yield from (device, device.properties, device.compute_capability, device.memory_resource.attributes)
    yield from (kernel.attributes, kernel.occupancy, kernel.arguments_info[0])
    with core.Device(0):  # The one that can run this code.
        best = kernel.occupancy.max_potential_block_size(0, 0)
    yield best
    yield core.ObjectCode.from_ptx(b".version 8.0\n", name="a", symbol_mapping={"f<int>": b"_Z1fIiEvv"})
    yield core.LaunchConfig(grid=(2, 3), block=64, shmem_size=128)
    yield core.StreamOptions(nonblocking=False, priority=-1)
    yield core.EventOptions(timing_enabled=True)
    yield core.DeviceMemoryResourceOptions(max_size=1 << 33)
    yield core.PinnedMemoryResourceOptions(numa_id=1)
    yield core.ProgramOptions(arch="sm_90", define_macro=[("A", "1")], std="c++20")
    yield core.LinkerOptions(arch="sm_90", max_register_count=32)
    yield from (core.MemoryResource(), core.LegacyPinnedMemoryResource())
    yield from (graph.GraphCompleteOptions(use_node_priority=True), graph.GraphDebugPrintOptions(verbose=True))
    yield from (_raised(check, driver.CUresult(2)), LibraryNotFoundError("no driver"), MissingFunctionError("too old"))
    yield SynchronousDeviceMemory(1)  # The default resource of a device without pools.


def _of_system():
    device = system.Device(index=1)
    clock = device.get_clock("sm")
    yield from (device, clock, clock.get_offsets(0), device.get_fan(0), device.get_nvlink(0))
    yield device.get_field_values([1, 2])
    yield device.temperature.get_thermal_settings("gpu")
    yield system.typing.ClockType._decode(99)
    for name in members(system.Device):
        with suppress(Exception):
            yield getattr(device, name)


def samples():
    """By a name that does not depend on the class's module."""
    found, pending = {}, [*_of_system(), *_of_core()]
    for value in pending:
        if hasattr(value, "__len__") and not isinstance(value, (str, bytes, set)):
            pending += [value[index] for index in range(min(len(value), 1))]
    for value in *pending, *_of_public_classes():
        module = type(value).__module__
        if module.startswith("purecuda") and pickles(value):
            area = next((part for part in ("system", "driver", "runtime", "nvrtc", "nvml") if part in module), "core")
            found.setdefault(f"{area} {type(value).__name__}", value)
    for name, value in exports(
        ["purecuda", *(f"purecuda.core{part}" for part in ("", ".graph", ".texture", ".utils"))]
    ):
        if inspect.isclass(value) or inspect.isfunction(value):
            found[f"reference to {name}"] = value
    return found
