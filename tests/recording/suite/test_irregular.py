"""Calls whose arguments depend on each other. They run through the peer too, where it is installed."""

import ctypes
import struct

import numpy as np
import pytest

from purecuda.bindings import driver, runtime
from tests.recording.suite.launches import BIG, SHAPE, Pair, record_launch
from tests.recording.suite.recorder import read, write
from tests.recording.suite.samples import describe
from tests.support import WINDOWS

TYPED = [
    (ctypes.c_void_p, BIG),
    (ctypes.c_byte, -128),
    (ctypes.c_ubyte, 255),
    (ctypes.c_short, -2),
    (ctypes.c_ushort, 65535),
    (ctypes.c_int, -(2**31)),
    (ctypes.c_uint, 2**32 - 1),
    (ctypes.c_longlong, -(2**63)),
    (ctypes.c_size_t, BIG),
    (ctypes.c_float, 1.5),
    (ctypes.c_double, -2.25),
    (ctypes.c_bool, True),
]


@pytest.mark.parametrize("wrap", [False, True], ids=["plain values", "ctypes objects"])
def test_cuLaunchKernel_with_values_and_types(libcuda, either, wrap):
    types = tuple(ctype for ctype, _ in TYPED)
    values = tuple(ctype(value) if wrap else value for ctype, value in TYPED)
    record_launch(libcuda, list(map(ctypes.sizeof, types)))
    for _ in range(2):  # The second launch reuses the first one's frame.
        assert either.cuLaunchKernel(either.CUfunction(BIG), *SHAPE, BIG - 1, (values, types), 0) == (0,)
        assert libcuda.last.seen == [BIG, *SHAPE, BIG - 1, [bytes(ctype(value)) for ctype, value in TYPED], 0]


def test_launch_values_whose_type_is_none(libcuda, either):
    location = either.CUmemLocation()
    location.id = 7
    quick = either.CUdeviceptr(BIG), either.CUdevice(-1), either.CUresult(999)
    expected = [BIG.to_bytes(8, "little"), b"\xff" * 4, (999).to_bytes(4, "little")]
    for values, more in [(quick, []), ((*quick, location, Pair(1, 2)), [b"\0\0\0\0\7\0\0\0", bytes(Pair(1, 2))])]:
        record_launch(libcuda, list(map(len, expected + more)))
        either.cuLaunchKernel(1, *SHAPE, None, (values, (None,) * len(values)), 0)
        assert libcuda.last.seen[9] == expected + more


def test_launch_with_a_buffer_of_addresses_or_its_address(libcuda, either):
    value = np.array([BIG], np.uint64)
    addresses = np.array([value.ctypes.data], np.uint64)
    record_launch(libcuda, [8])
    for given in (addresses, addresses.ctypes.data):
        either.cuLaunchKernel(1, *SHAPE, 0, given, BIG)
        assert libcuda.last.seen[9:] == [[value.tobytes()], BIG]
    for given in (None, 0, ((), ())):
        either.cuLaunchKernel(1, *SHAPE, 0, given, 0)
        assert libcuda.last.seen[9:] == [0, 0]


def test_fractional_grid_is_truncated_and_a_kernel_is_a_function(libcuda, either):
    record_launch(libcuda, [])
    either.cuLaunchKernel(either.CUkernel(9), (1000 + 255) / 256, 1, 1, np.int64(256), 1, 1, 0, 0, None, 0)
    assert libcuda.last.seen[:5] == [9, 4, 1, 1, 256]


def test_other_launches_and_node_params_pack_the_same(libcuda):
    given = (BIG, 1.5), (ctypes.c_void_p, ctypes.c_float)
    expected = [BIG, struct.unpack("I", struct.pack("f", 1.5))[0]]

    def values(table):
        return [read(read(table)), read(read(table + 8), 4)]

    for name in ("cuLaunchKernelEx", "cuLaunchCooperativeKernel"):
        libcuda.on(name, lambda call: values(call.kernelParams))
    driver.cuLaunchKernelEx(driver.CUlaunchConfig(), 1, given, 0)
    driver.cuLaunchCooperativeKernel(1, *SHAPE, 0, given)
    assert [call.seen for call in libcuda.calls] == [expected, expected]
    params = driver.CUDA_KERNEL_NODE_PARAMS()
    params.kernelParams = given
    assert values(params.kernelParams) == expected


def test_a_handle_given_as_c_void_p_is_its_value(libcuda):
    record_launch(libcuda, [8, 8])
    driver.cuLaunchKernel(1, *SHAPE, 0, ((driver.CUdeviceptr(BIG), None), (ctypes.c_void_p,) * 2), 0)
    assert libcuda.last.seen[9] == [BIG.to_bytes(8, "little"), bytes(8)]


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        (((1, 2), (ctypes.c_int,)), TypeError, "2 values but 1 types"),
        (((2**31,), (ctypes.c_int,)), OverflowError, r"kernelParams\[0\] must fit in int32"),
        (((0, -1), (ctypes.c_int, ctypes.c_void_p)), OverflowError, r"kernelParams\[1\]"),
        (((1e300,), (ctypes.c_float,)), OverflowError, "32-bit float"),
        (((1.5,), (ctypes.c_int,)), TypeError, f"{ctypes.c_int.__name__}, got float"),
        (((3,), (None,)), TypeError, "whose type is None"),
        (((3,), (int,)), TypeError, "must be a ctypes type"),
        (((3,), ([],)), TypeError, "must be a ctypes type"),
        ((1, 2, 3), TypeError, "pair of tuples"),
        ((b"ab", (ctypes.c_byte,) * 2), TypeError, "pair of tuples"),
        ("text", TypeError, "kernelParams"),
    ],
)
def test_bad_kernel_arguments_launch_nothing(libcuda, given, error, message):
    with pytest.raises(error, match=message):
        driver.cuLaunchKernel(1, *SHAPE, 0, given, 0)
    assert not libcuda.calls


GETTERS = [
    ("cuPointerGetAttribute", "CUpointer_attribute", "data", lambda key: (key, 0)),
    ("cuMemPoolGetAttribute", "CUmemPool_attribute", "value", lambda key: (0, key)),
    ("cuDeviceGetGraphMemAttribute", "CUgraphMem_attribute", "value", lambda key: (0, key)),
    ("cuMemExportToShareableHandle", "CUmemAllocationHandleType", "shareableHandle", lambda key: (0, key, 0)),
    ("cuMemRangeGetAttribute", "CUmem_range_attribute", "data", lambda key: (12 if key == 3 else 4, key, 0, 1)),
    ("cuCoredumpGetAttribute", "CUcoredumpSettings", "value", lambda key: (key,)),
    ("cuCoredumpGetAttributeGlobal", "CUcoredumpSettings", "value", lambda key: (key,)),
    ("cudaMemPoolGetAttribute", "cudaMemPoolAttr", "value", lambda key: (0, key)),
    ("cudaDeviceGetGraphMemAttribute", "cudaGraphMemAttributeType", "value", lambda key: (0, key)),
    ("cudaMemPoolExportToShareableHandle", "cudaMemAllocationHandleType", "shareableHandle", lambda key: (0, key, 0)),
    ("cudaMemRangeGetAttribute", "cudaMemRangeAttribute", "data", lambda key: (12 if key == 3 else 4, key, 0, 1)),
]


@pytest.mark.parametrize(("name", "enum", "output", "arguments"), GETTERS)
def test_each_attribute_has_the_type_that_the_peer_gives_it(recorders, name, enum, output, arguments):
    library, ours = ("runtime", runtime) if name.startswith("cuda") else ("driver", driver)
    peer, recorder = pytest.importorskip(f"cuda.bindings.{library}"), recorders[library].reset()
    recorder.on(name, lambda call: (write(call[output], 1, 1), call.get("size") and read(call.size))[1])
    for key in (key for key in getattr(ours, enum) if not key.name.endswith("_MAX")):
        results = [describe(getattr(m, name)(*arguments(getattr(m, enum)(key)))) for m in (ours, peer)]
        assert results[0] == results[1], key
        assert recorder.calls[-1].seen == recorder.calls[-2].seen, key


def test_wide_and_negative_attributes(libcuda, either):
    keys = either.CUpointer_attribute
    wanted = [keys.CU_POINTER_ATTRIBUTE_RANGE_SIZE, keys.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, keys(1)]

    def fill(call):
        for index, (value, size) in enumerate([(BIG, 8), (-2, 4), (BIG, 8)]):
            write(read(call.data + 8 * index), value, size)
        return call.numAttributes, [read(call.attributes + 4 * index, 4) for index in range(3)], call.ptr

    libcuda.on("cuPointerGetAttributes", fill)
    assert either.cuPointerGetAttributes(3, wanted, BIG) == (0, [BIG, -2, either.CUcontext(BIG)])
    assert libcuda.last.seen == (3, [12, 9, 1], BIG)


def fill_ranges(call):
    write(read(call.data), 1, 4)
    write(read(call.data + 8), struct.pack("2i", 0, -2))
    return read(call.dataSizes), read(call.dataSizes + 8), call.devPtr, call.count


def test_range_attributes(libcuda, libcudart, either):
    libcuda.on("cuMemRangeGetAttributes", fill_ranges)
    libcudart.on("cudaMemRangeGetAttributes", fill_ranges)
    keys = [either.CUmem_range_attribute(1), either.CUmem_range_attribute(3)]
    assert either.cuMemRangeGetAttributes([4, 8], keys, 2, BIG, BIG) == (0, [1, [0, -2]])
    assert runtime.cudaMemRangeGetAttributes([4, 8], [1, 3], 2, BIG, BIG) == (0, [1, [0, -2]])
    assert libcuda.last.seen == libcudart.last.seen == (4, 8, BIG, BIG)


def test_runtime_attributes(libcudart):
    libcudart.on("cudaMemPoolGetAttribute", lambda call: write(call.value, BIG))
    libcudart.on("cudaMemPoolSetAttribute", lambda call: read(call.value))
    threshold = runtime.cudaMemPoolAttr.cudaMemPoolAttrReleaseThreshold
    assert runtime.cudaMemPoolGetAttribute(0, threshold) == (0, driver.cuuint64_t(BIG))
    for value in (BIG, driver.cuuint64_t(BIG)):
        runtime.cudaMemPoolSetAttribute(0, threshold, value)
        assert libcudart.last.seen == BIG
    with pytest.raises(ValueError, match=r"no value type for <cudaMemPoolAttr\.UNKNOWN_77"):
        runtime.cudaMemPoolGetAttribute(0, 77)


@pytest.mark.parametrize("name", ["cuCoredumpSetAttribute", "cuCoredumpSetAttributeGlobal"])
def test_coredump_settings_travel_with_their_size(libcuda, either, name):
    libcuda.on(name, lambda call: ctypes.string_at(call.value, read(call.size)))
    for key, value, expected in [(1, True, b"\1"), (5, b"/tmp/core", b"/tmp/core"), (7, 6, b"\6\0\0\0")]:
        getattr(either, name)(either.CUcoredumpSettings(key), value)
        assert libcuda.last.seen == expected


def test_jit_options(libcuda, either):
    log = bytearray(16)
    options = [either.CUjit_option(key) for key in (3, 4, 9, 11)]

    def link(call):
        write(read(call.optionValues), b"logged")
        return [read(call.optionValues + 8 * index) for index in (1, 2, 3)]

    libcuda.on("cuLinkCreate", link)
    either.cuLinkCreate(4, options, [log, 16, either.CUjit_target(90), True])
    assert (libcuda.last.seen, log[:6]) == ([16, 90, 1], b"logged")


@pytest.mark.parametrize("package", ["purecuda", "cuda"])
@pytest.mark.parametrize(
    ("library", "name", "cursor"),
    [("driver", "cuLogsDumpToMemory", "CUlogIterator"), ("runtime", "cudaLogsDumpToMemory", "cudaLogIterator")],
)
def test_logs_dump_to_memory(recorders, package, library, name, cursor):
    module, recorder = pytest.importorskip(f"{package}.bindings.{library}"), recorders[library].reset()

    def dump(call):
        room = read(call.size)
        write(call.buffer, b"log")
        write(call.size, 3)
        write(call.iterator, read(call.iterator, 4) + 1, 4)
        return room

    recorder.on(name, dump)
    buffer = bytearray(8)
    _, iterator, size = getattr(module, name)(getattr(module, cursor)(4), buffer, 8, 0)
    assert (recorder.last.seen, int(iterator), size, buffer[:3]) == (8, 5, 3, b"log")


def test_border_colour_is_four_floats(libcuda):
    colour = struct.pack("4f", 1, 2, 3, 4)
    libcuda.on("cuTexRefGetBorderColor", lambda call: write(call.pBorderColor, colour))
    libcuda.on("cuTexRefSetBorderColor", lambda call: ctypes.string_at(call.pBorderColor, 16))
    assert driver.cuTexRefGetBorderColor(1) == (0, [1, 2, 3, 4])
    driver.cuTexRefSetBorderColor(1, [1, 2, 3, 4])
    assert libcuda.last.seen == colour


@pytest.mark.parametrize("name", ["cudaGetErrorName", "cudaGetErrorString"])
def test_runtime_calls_that_return_text(libcudart, name):
    # On Windows, libcudart 13 gives NULL where there is no driver, so purecuda answers for it.
    assert getattr(runtime, name)(7) == (0, runtime.cudaError_t(7).name.encode() if WINDOWS else None)
    text = ctypes.create_string_buffer(b"caf\xe9")
    libcudart.on(name, lambda call: write(call.result_address, ctypes.addressof(text)))
    assert getattr(runtime, name)(7) == (0, b"caf\xe9")
    assert libcudart.last.error == 7


def test_runtime_call_that_returns_a_struct(libcudart):
    libcudart.on("cudaCreateChannelDesc", lambda call: write(call.result_address, struct.pack("5i", *call.values())))
    _, desc = runtime.cudaCreateChannelDesc(8, 16, 32, -1, runtime.cudaChannelFormatKind(2))
    assert (desc.x, desc.y, desc.z, desc.w, desc.f.name) == (8, 16, 32, -1, "cudaChannelFormatKindFloat")


def test_a_failure_leaves_the_shared_last_error_clean_and_ours_set(libcudart):
    shared = [0]

    def fail(call):
        shared[0] = 101
        libcudart.on("cudaPeekAtLastError", id, 101)
        libcudart.on("cudaGetLastError", clear, 101)

    def clear(call):
        shared[0] = 0
        del libcudart.handlers["cudaPeekAtLastError"], libcudart.handlers["cudaGetLastError"]

    libcudart.on("cudaSetDevice", fail, 101)
    assert runtime.cudaSetDevice(99) == (101,)
    assert shared == [0]
    assert [runtime.cudaPeekAtLastError(), runtime.cudaGetLastError(), runtime.cudaGetLastError()] == [
        (101,),
        (101,),
        (0,),
    ]


def test_not_ready_does_not_take_the_error_of_another_library(libcudart):
    libcudart.on("cudaStreamQuery", id, 600)
    libcudart.on("cudaPeekAtLastError", id, 2)
    libcudart.on("cudaGetLastError", id, 2)
    assert runtime.cudaStreamQuery(0) == (600,)
    assert "cudaGetLastError" not in [call.name for call in libcudart.calls]
