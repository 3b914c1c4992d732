"""What is timed: one statement per contestant and case.

The Python statements run in the namespaces of `contestants.py`, the C ones in the frame of `c_floor.py`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

OURS, PEER, CUPY, TEXTBOOK, BARE, C = "purecuda", "NVIDIA", "CuPy", "textbook", "bare ctypes", "C"
CONTESTANTS = (OURS, PEER, CUPY, TEXTBOOK, BARE, C)
WITHOUT = "without"  # purecuda's job done without one of its techniques

BINDINGS, CORE, OTHER, TECHNIQUES, STARTUP = "Bindings", "Core", "Also measured", "Techniques", "Start-up"


@dataclass(frozen=True)
class Case:
    name: str
    statements: dict[str, str]
    core: bool = False
    """The statements use core objects."""
    calls: int = 200
    """Per sample. Work that is queued must fit the driver's queue, or the GPU would be timed."""
    threads: int = 0
    """Worker threads that share the calls, each with its own stream. With none the main thread makes them."""
    needs_gpu: bool = False
    target: float | None = None
    """The most that purecuda's time may be, as a multiple of NVIDIA's."""


def _same(statement: str, *, textbook: bool = True, **others: str) -> dict[str, str]:
    """The statement for the contestants that share an API, and the others' own."""
    names = {"cupy": CUPY, "bare": BARE, "c": C}
    shared = dict.fromkeys((OURS, PEER, TEXTBOOK) if textbook else (OURS, PEER), statement)
    return shared | {names[key]: text for key, text in others.items()}


def _plain_call(function: str, *arguments: str, cupy: str) -> dict[str, str]:
    call = f"{function}({', '.join(arguments)})"
    return _same(f"cu.{call}", bare=f"cu.{call}", c=f"CHECK({call})", cupy=cupy)


def _launch(count: int, arguments: str | None = None) -> dict[str, str]:
    shape = f"kernel{count}, 1, 1, 1, 1, 1, 1, 0, stream"
    return _same(
        f"cu.cuLaunchKernel({shape}, {arguments or f'(values{count}, types{count})'}, 0)",
        cupy=f"kernel{count}((1,), (1,), values{count}, stream=stream)",
        bare=f"cu.cuLaunchKernelEx(config, kernel{count}, addresses{count}, None)",
        c=f"CHECK(cuLaunchKernel({shape}, addresses{count}, 0))",
    )


def _floors(statements: dict[str, str]) -> dict[str, Any]:
    return {"bare": statements[BARE], "c": statements[C]}


def _core(name: str, statement: str, *, calls: int = 200, target: float | None = None, **others: str) -> Case:
    return Case(name, _same(statement, textbook=False, **others), core=True, calls=calls, target=target)


_SYNCHRONIZE = _plain_call("cuStreamSynchronize", "stream", cupy="runtime.streamSynchronize(stream.ptr)")
_RECORD = _plain_call("cuEventRecord", "event", "stream", cupy="runtime.eventRecord(event, stream.ptr)")
_EVENT = _same(
    "cu.cuEventDestroy(cu.cuEventCreate(2)[1])",
    cupy="runtime.eventDestroy(runtime.eventCreateWithFlags(2))",
    bare="cu.cuEventCreate(output, 2); cu.cuEventDestroy(cell)",
    c="CUevent made; CHECK(cuEventCreate(&made, 2)); CHECK(cuEventDestroy(made))",
)
_ALLOCATE = _same(
    "cu.cuMemFreeAsync(cu.cuMemAllocAsync(1024, stream)[1], stream)",
    cupy="runtime.freeAsync(runtime.mallocAsync(1024, stream.ptr), stream.ptr)",
    bare="cu.cuMemAllocAsync(output, size1024, stream); cu.cuMemFreeAsync(cell, stream)",
    c="CUdeviceptr made; CHECK(cuMemAllocAsync(&made, 1024, stream)); CHECK(cuMemFreeAsync(made, stream))",
)
_CURRENT_DEVICE: dict[str, Any] = {
    "bare": "cu.cuCtxGetDevice(output)",
    "c": "CUdevice value; CHECK(cuCtxGetDevice(&value))",
}

_BINDINGS = (
    Case(
        "`cuCtxGetCurrent`",
        _same(
            "cu.cuCtxGetCurrent()",
            cupy="driver.ctxGetCurrent()",
            bare="cu.cuCtxGetCurrent(output)",
            c="CUcontext value; CHECK(cuCtxGetCurrent(&value))",
        ),
    ),
    Case(
        "`cuDeviceGetAttribute`",
        _same(
            "cu.cuDeviceGetAttribute(WARP_SIZE, device)",
            cupy="runtime.deviceGetAttribute(WARP_SIZE, 0)",
            bare="cu.cuDeviceGetAttribute(output, WARP_SIZE, 0)",
            c="int value; CHECK(cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0))",
        ),
    ),
    Case(
        "`cudaGetDevice`",
        _same(
            "rt.cudaGetDevice()",
            cupy="runtime.getDevice()",
            bare="rt.cudaGetDevice(output)",
            c="int value; CHECK(cudaGetDevice(&value))",
        ),
        needs_gpu=True,
    ),
    Case("`cuStreamQuery`", _plain_call("cuStreamQuery", "stream", cupy="runtime.streamQuery(stream.ptr)")),
    Case("`cuStreamSynchronize`", _SYNCHRONIZE),
    Case("`cuEventRecord`", _RECORD),
    Case("event create + destroy", _EVENT),
    Case("async alloc + free", _ALLOCATE),
    Case(
        "8-byte async device copy",
        _same(
            "cu.cuMemcpyDtoDAsync(target, source, 8, stream)",
            cupy="runtime.memcpyAsync(target, source, 8, 3, stream.ptr)",
            bare="cu.cuMemcpyDtoDAsync(target, source, size8, stream)",
            c="CHECK(cuMemcpyDtoDAsync(target, source, 8, stream))",
        ),
    ),
    Case(
        "`cuPointerGetAttribute`",
        _same(
            "cu.cuPointerGetAttribute(MEMORY_TYPE, source)",
            cupy="runtime.pointerGetAttributes(source)",
            bare="cu.cuPointerGetAttribute(output, MEMORY_TYPE, source)",
            c="unsigned value; CHECK(cuPointerGetAttribute(&value, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, source))",
        ),
    ),
    Case("`cuLaunchKernel`, no arguments", _launch(0, "0")),
    Case("`cuLaunchKernel`, 5 mixed", _launch(5), target=1.05),
    Case("`cuLaunchKernel`, 16 pointers", _launch(16), target=0.95),
    Case("`cuLaunchKernel`, 256 pointers", _launch(256), calls=100, target=0.65),
)

_CORE_LAUNCH = "launch(stream, config, kernel5, *values5)"
_CORE = (
    _core("`Device()`", "Device()", cupy="cuda.Device()", **_CURRENT_DEVICE),
    _core("`Device(0)`", "Device(0)", calls=1000, cupy="cuda.Device(0)"),
    _core("`dev.compute_capability`", "dev.compute_capability", calls=1000, target=0.6, cupy="dev.compute_capability"),
    _core(
        "`Device().compute_capability`",
        "Device().compute_capability",
        target=1.5,
        cupy="cuda.Device().compute_capability",
        **_CURRENT_DEVICE,
    ),
    _core(
        "`dev.set_current()`",
        "dev.set_current()",
        cupy="dev.use()",
        bare="cu.cuCtxSetCurrent(context)",
        c="CHECK(cuCtxSetCurrent(context))",
    ),
    _core("one device property", "dev.properties.multiprocessor_count", calls=1000),
    _core("`create_event`, dropped", "dev.create_event()", cupy="cuda.Event(disable_timing=True)", **_floors(_EVENT)),
    _core(
        "`create_stream`, dropped",
        "dev.create_stream()",
        cupy="cuda.Stream(non_blocking=True)",
        bare="cu.cuStreamCreate(output, 1); cu.cuStreamDestroy(cell)",
        c="CUstream made; CHECK(cuStreamCreate(&made, 1)); CHECK(cuStreamDestroy(made))",
    ),
    _core("`stream.record(event)`", "stream.record(event)", cupy="stream.record(event_object)", **_floors(_RECORD)),
    _core("`stream.sync()`", "stream.sync()", cupy="stream.synchronize()", **_floors(_SYNCHRONIZE)),
    _core(
        "allocate + close",
        "dev.allocate(1024, stream=stream).close()",
        cupy="cuda.malloc_async(1024)",
        **_floors(_ALLOCATE),
    ),
    _core("`LaunchConfig(...)`", "LaunchConfig(grid=4, block=256)"),
    _core("`launch`, 5 arguments", _CORE_LAUNCH, target=1.05, cupy=_launch(5)[CUPY], **_floors(_launch(5))),
)

_FILL_COPY = (
    "copy = cu.CUDA_MEMCPY2D(); copy.srcMemoryType = copy.dstMemoryType = DEVICE_MEMORY; copy.srcDevice = source; "
    "copy.dstDevice = target; copy.srcPitch = copy.dstPitch = 64; copy.WidthInBytes = 32; copy.Height = 2"
)
_OTHER = (
    Case(
        "bound launch (NVIDIA: `launch`)",
        {OURS: "bound()", PEER: _CORE_LAUNCH, BARE: _launch(5)[BARE], C: _launch(5)[C]},
        core=True,
        target=0.85,
    ),
    Case("`CUstream(int)`", _same("cu.CUstream(stream_address)", bare="c_void_p(stream_address)"), calls=1000),
    Case(
        "`cuEventRecord`, ints as handles",
        _same("cu.cuEventRecord(event_address, stream_address)", **_floors(_RECORD)),
    ),
    Case(
        "`cuLaunchKernel`, 5 packed by the caller",
        _same(_launch(5, "packed5")[OURS], textbook=False, **_floors(_launch(5))),
    ),
    Case(
        "1 KiB from NumPy to the device",
        _same(
            "cu.cuMemcpyHtoD(target, host, 1024)",
            cupy="runtime.memcpy(target, host.ctypes.data, 1024, 1)",
            bare="cu.cuMemcpyHtoD(target, host, size1024)",
            c="CHECK(cuMemcpyHtoD(target, host, 1024))",
        ),
        calls=50,
    ),
    Case(
        "1 KiB from the device to NumPy",
        _same(
            "cu.cuMemcpyDtoH(host, source, 1024)",
            cupy="runtime.memcpy(host.ctypes.data, source, 1024, 2)",
            bare="cu.cuMemcpyDtoH(host, source, size1024)",
            c="CHECK(cuMemcpyDtoH(host, source, 1024))",
        ),
        calls=50,
    ),
    Case("new `CUDA_MEMCPY2D`, 8 fields set", _same(_FILL_COPY)),
    Case(
        "`cuTensorMapEncodeTiled`",
        _same(
            "cu.cuTensorMapEncodeTiled(FLOAT32, 2, source_address, *tensor_shape, *tensor_options)",
            textbook=False,
            bare="cu.cuTensorMapEncodeTiled(tensor_map, 7, 2, source, *tensor_shape, 0, 0, 0, 0)",
            c="CUtensorMap map; cuuint64_t sizes[] = {16, 16}, strides[] = {64}; cuuint32_t box[] = {8, 8}, "
            "steps[] = {1, 1}; "
            "CHECK(cuTensorMapEncodeTiled(&map, 7, 2, (void *)source, sizes, strides, box, steps, 0, 0, 0, 0))",
        ),
        needs_gpu=True,
    ),
    Case("launches from 1 thread", _launch(5), calls=400, threads=1),
    Case("launches from 8 threads", _launch(5), calls=1600, threads=8),
)

_TECHNIQUES = (
    Case(
        "status from a tuple table, not from `IntEnum(status)`",
        {OURS: "statuses[status]", WITHOUT: "IntEnumStatus(status)"},
        calls=1000,
    ),
    Case(
        "raw status tested in place, not by `check(binding(...))`",
        {
            OURS: "if libcuda.cuStreamSynchronize(stream_word): raise RuntimeError",
            WITHOUT: "check(cu.cuStreamSynchronize(stream_handle))",
        },
        core=True,
    ),
    Case(
        "compute capability cached, not asked of the driver",
        {
            OURS: "dev.compute_capability",
            WITHOUT: "cu.cuDeviceGetAttribute(MAJOR, 0)[1], cu.cuDeviceGetAttribute(MINOR, 0)[1]",
        },
        core=True,
    ),
)

GROUPS = {BINDINGS: _BINDINGS, CORE: _CORE, OTHER: _OTHER, TECHNIQUES: _TECHNIQUES}
MEAN_TARGETS = {BINDINGS: 1.30, CORE: 1.05}
