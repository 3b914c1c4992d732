"""The calls that every contestant can make, down to the floors of bare ctypes and C."""

from __future__ import annotations

from typing import Any

from benchmarks.cases.case import BARE, CUPY, OURS, PEER, WITHOUT, C, Case, same


def _plain_call(function: str, *arguments: str, cupy: str) -> dict[str, str]:
    call = f"{function}({', '.join(arguments)})"
    return same(f"cu.{call}", bare=f"cu.{call}", c=f"CHECK({call})", cupy=cupy)


def launch_of(count: int, arguments: str | None = None) -> dict[str, str]:
    shape = f"kernel{count}, 1, 1, 1, 1, 1, 1, 0, stream"
    return same(
        f"cu.cuLaunchKernel({shape}, {arguments or f'(values{count}, types{count})'}, 0)",
        cupy=f"kernel{count}((1,), (1,), values{count}, stream=stream)",
        bare=f"cu.cuLaunchKernelEx(config, kernel{count}, addresses{count}, None)",
        c=f"CHECK(cuLaunchKernel({shape}, addresses{count}, 0))",
    )


def _floors(statements: dict[str, str]) -> dict[str, Any]:
    return {"bare": statements[BARE], "c": statements[C]}


def _core(name: str, statement: str, *, calls: int = 200, **others: str) -> Case:
    return Case(name, same(statement, textbook=False, **others), core=True, calls=calls)


_SYNCHRONIZE = _plain_call("cuStreamSynchronize", "stream", cupy="runtime.streamSynchronize(stream.ptr)")
_RECORD = _plain_call("cuEventRecord", "event", "stream", cupy="runtime.eventRecord(event, stream.ptr)")
_EVENT = same(
    "cu.cuEventDestroy(cu.cuEventCreate(2)[1])",
    cupy="runtime.eventDestroy(runtime.eventCreateWithFlags(2))",
    bare="cu.cuEventCreate(output, 2); cu.cuEventDestroy(cell)",
    c="CUevent made; CHECK(cuEventCreate(&made, 2)); CHECK(cuEventDestroy(made))",
)
_ALLOCATE = same(
    "cu.cuMemFreeAsync(cu.cuMemAllocAsync(1024, stream)[1], stream)",
    cupy="runtime.freeAsync(runtime.mallocAsync(1024, stream.ptr), stream.ptr)",
    bare="cu.cuMemAllocAsync(output, size1024, stream); cu.cuMemFreeAsync(cell, stream)",
    c="CUdeviceptr made; CHECK(cuMemAllocAsync(&made, 1024, stream)); CHECK(cuMemFreeAsync(made, stream))",
)
_CURRENT_DEVICE: dict[str, Any] = {
    "bare": "cu.cuCtxGetDevice(output)",
    "c": "CUdevice value; CHECK(cuCtxGetDevice(&value))",
}

_FILL_COPY = (
    "copy = cu.CUDA_MEMCPY2D(); copy.srcMemoryType = copy.dstMemoryType = DEVICE_MEMORY; copy.srcDevice = source; "
    "copy.dstDevice = target; copy.WidthInBytes = 32; copy.Height = 2"
)

BINDINGS = (
    Case(
        "`cuCtxGetCurrent`",
        same(
            "cu.cuCtxGetCurrent()",
            cupy="driver.ctxGetCurrent()",
            bare="cu.cuCtxGetCurrent(output)",
            c="CUcontext value; CHECK(cuCtxGetCurrent(&value))",
        ),
    ),
    Case(
        "`cuDeviceGetAttribute`",
        same(
            "cu.cuDeviceGetAttribute(WARP_SIZE, device)",
            cupy="runtime.deviceGetAttribute(WARP_SIZE, 0)",
            bare="cu.cuDeviceGetAttribute(output, WARP_SIZE, 0)",
            c="int value; CHECK(cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0))",
        ),
    ),
    Case(
        "`cudaGetDevice`",
        same(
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
        same(
            "cu.cuMemcpyDtoDAsync(target, source, 8, stream)",
            cupy="runtime.memcpyAsync(target, source, 8, 3, stream.ptr)",
            bare="cu.cuMemcpyDtoDAsync(target, source, size8, stream)",
            c="CHECK(cuMemcpyDtoDAsync(target, source, 8, stream))",
        ),
    ),
    Case(
        "`cuPointerGetAttribute`",
        same(
            "cu.cuPointerGetAttribute(MEMORY_TYPE, source)",
            cupy="runtime.pointerGetAttributes(source)",
            bare="cu.cuPointerGetAttribute(output, MEMORY_TYPE, source)",
            c="unsigned value; CHECK(cuPointerGetAttribute(&value, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, source))",
        ),
    ),
    Case("`cuLaunchKernel`, no arguments", launch_of(0, "0")),
    Case("`cuLaunchKernel`, 5 numbers", launch_of(5)),
    Case("`CUstream(int)`", same("cu.CUstream(stream_address)", bare="c_void_p(stream_address)"), calls=1000),
    Case(
        "`cuEventRecord`, ints as handles",
        same("cu.cuEventRecord(event_address, stream_address)", **_floors(_RECORD)),
    ),
    Case(
        "1 KiB from NumPy to the device",
        same(
            "cu.cuMemcpyHtoD(target, host, 1024)",
            cupy="runtime.memcpy(target, host.ctypes.data, 1024, 1)",
            bare="cu.cuMemcpyHtoD(target, host, size1024)",
            c="CHECK(cuMemcpyHtoD(target, host, 1024))",
        ),
        calls=50,
    ),
    Case(
        "1 KiB from the device to NumPy",
        same(
            "cu.cuMemcpyDtoH(host, source, 1024)",
            cupy="runtime.memcpy(host.ctypes.data, source, 1024, 2)",
            bare="cu.cuMemcpyDtoH(host, source, size1024)",
            c="CHECK(cuMemcpyDtoH(host, source, 1024))",
        ),
        calls=50,
    ),
    Case("new `CUDA_MEMCPY2D`, 6 fields set", same(_FILL_COPY)),
    Case(
        "`cuTensorMapEncodeTiled`",
        same(
            "cu.cuTensorMapEncodeTiled(FLOAT32, 2, source_address, *tensor_shape, *tensor_options)",
            textbook=False,
            bare="cu.cuTensorMapEncodeTiled(tensor_map, 7, 2, source, *tensor_shape, 0, 0, 0, 0)",
            c="CUtensorMap map; cuuint64_t sizes[] = {16, 16}, strides[] = {64}; cuuint32_t box[] = {8, 8}, "
            "steps[] = {1, 1}; "
            "CHECK(cuTensorMapEncodeTiled(&map, 7, 2, (void *)source, sizes, strides, box, steps, 0, 0, 0, 0))",
        ),
        needs_gpu=True,
    ),
)

_CORE_LAUNCH = "launch(stream, config, kernel5, *values5)"
CORE = (
    _core("`Device()`", "Device()", cupy="cuda.Device()", **_CURRENT_DEVICE),
    _core(
        "`Device().compute_capability`",
        "Device().compute_capability",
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
    _core("`launch`, 5 arguments", _CORE_LAUNCH, cupy=launch_of(5)[CUPY], **_floors(launch_of(5))),
)

CACHED = (
    _core("`Device(0)`", "Device(0)", calls=1000, cupy="cuda.Device(0)"),
    _core("`dev.compute_capability`", "dev.compute_capability", calls=1000, cupy="dev.compute_capability"),
    _core("one device property", "dev.properties.multiprocessor_count", calls=1000),
)

OTHER = (
    Case(
        "bound launch (NVIDIA: `launch`)",
        {OURS: "bound()", PEER: _CORE_LAUNCH, BARE: launch_of(5)[BARE], C: launch_of(5)[C]},
        core=True,
    ),
    Case("launches from 1 thread", launch_of(5), calls=400, threads=1),
    Case("launches from 8 threads", launch_of(5), calls=1600, threads=8),
)

TECHNIQUES = (
    Case(
        "a failed call's status from its table, not from `IntEnum(status)`",
        {OURS: "failed(status)", WITHOUT: "IntEnumStatus(status)"},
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
