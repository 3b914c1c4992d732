"""Careless calls that crash other bindings. Each raises before C is reached, or gives a sound result."""

import ctypes
import gc
import mmap
import re
import struct
import weakref

import numpy as np
import pytest

from purecuda.bindings import driver, runtime
from tests.recording.suite.recorder import read, write
from tests.recording.suite.samples import MODULES, Sample, regular


@pytest.mark.parametrize("status", [998, 1000, 10_001, 2**31 - 1])
def test_an_unknown_status_is_a_member(libcuda, libcudart, status):
    libcuda.status = libcudart.status = status
    for (result,), cls in [(driver.cuInit(0), driver.CUresult), (runtime.cudaDeviceReset(), runtime.cudaError_t)]:
        assert isinstance(result, cls) and result == status
        assert repr(result) == f"<{cls.__name__}.UNKNOWN_{status}: {status}>"


def test_an_unknown_enum_output_is_a_member(libcuda):
    libcuda.on("cuGraphNodeGetType", lambda call: write(call.type, 77, 4))
    assert driver.cuGraphNodeGetType(1)[1].name == "UNKNOWN_77"


def test_null_text_is_none(libcuda):
    assert driver.cuGetErrorName(driver.CUresult(0)) == driver.cuKernelGetName(1) == (0, None)


def test_an_output_that_c_left_alone_is_zero(libcuda):
    libcuda.on("cuMemGetInfo", lambda call: write(call.free, 5))
    libcuda.on("cuCtxGetLimit", lambda call: write(call.pvalue, 7))
    assert driver.cuCtxGetLimit(driver.CUlimit(0)) == (0, 7)
    assert driver.cuMemGetInfo() == (0, 5, 0)
    assert driver.cuMemBatchDecompressAsync(None, 0, 0, 0) == (0, 0)


def test_short_buffers(refused):
    refused(
        ValueError, "dstHost holds 8 bytes, but the call needs 16777216", driver.cuMemcpyDtoH, bytearray(8), 1, 1 << 24
    )
    refused(ValueError, "srcHost holds 8 bytes, but the call needs 9", driver.cuMemcpyHtoD, 1, b"12345678", 9)
    refused(
        ValueError,
        "dst holds 99 bytes, but the call needs 100",
        runtime.cudaMemcpy2D,
        bytearray(99),
        30,
        1,
        10,
        10,
        4,
        2,
    )
    refused(
        ValueError,
        r"dsts\[1\] holds 2 bytes",
        runtime.cudaMemcpyBatchAsync,
        [1, bytearray(2)],
        [1, 1],
        [9, 3],
        2,
        [],
        [],
        0,
        0,
    )
    refused(ValueError, "buffer holds 2 bytes", driver.cuLogsDumpToMemory, None, bytearray(2), 3, 0)


def test_arguments_that_cuda_itself_would_crash_on(refused):
    refused(ValueError, "length must be between 1 and", driver.cuDeviceGetName, 0, 0)
    refused(TypeError, "pCopy must be a CUDA_MEMCPY3D_PEER, got None", driver.cuMemcpy3DPeer, None)
    refused(ValueError, "vdpGetProcAddress must not be NULL", driver.cuVDPAUCtxCreate, 0, 0, 0, None)
    for add_child in driver.cuGraphAddChildGraphNode, runtime.cudaGraphAddChildGraphNode:
        refused(ValueError, "childGraph must not be the same", add_child, driver.CUgraph(5), None, 0, 5)


def test_buffers_that_cannot_be_written_or_are_scattered(refused):
    with mmap.mmap(-1, 8, access=mmap.ACCESS_READ) as mapped:
        refused(ValueError, "read-only", driver.cuMemcpyDtoH, mapped, 1, 8)
    refused(ValueError, "read-only", driver.cuMemcpyDtoH, np.frombuffer(bytes(8)), 1, 8)
    refused(ValueError, "read-only", driver.cuMemcpyDtoH, b" ", 1, 1)
    refused(ValueError, "contiguous", driver.cuMemcpyHtoD, 1, np.zeros(8)[::2], 8)


@pytest.mark.parametrize(
    "source",
    [
        b"12345678",
        bytearray(b"12345678"),
        memoryview(b"x12345678")[1:],
        np.frombuffer(b"12345678", np.uint8).reshape(2, 4).T,
        np.frombuffer(b"12345678", "M8[s]").copy(),
        np.frombuffer(b"12345678", np.float64)[0],
        np.frombuffer(b"12345678", np.int64).reshape(()),
        ctypes.c_uint64.from_buffer_copy(b"12345678"),
    ],
    ids=lambda source: type(source).__name__,
)
def test_any_contiguous_buffer_is_a_source(libcuda, source):
    libcuda.on("cuMemcpyHtoD", lambda call: ctypes.string_at(call.srcHost, call.ByteCount))
    driver.cuMemcpyHtoD(1, source, 8)
    assert libcuda.last.seen == b"12345678"


def test_fresh_bytes_and_exact_buffers_are_filled(libcuda):
    libcuda.on("cuMemcpyDtoH", lambda call: write(call.dstHost, b"abc"))
    for target in (bytes(3), bytearray(3), np.zeros(3, np.uint8)):
        driver.cuMemcpyDtoH(target, 1, 3)
        assert bytes(target) == b"abc"


def copy_2d(rows):
    copy = driver.CUDA_MEMCPY2D()
    copy.dstMemoryType, copy.dstHost = driver.CUmemorytype.CU_MEMORYTYPE_HOST, bytearray(100)
    copy.dstPitch, copy.WidthInBytes, copy.Height = 30, 10, rows
    return copy


def test_short_buffers_in_copy_structs(refused):
    refused(ValueError, "dstHost holds 100 bytes, but the call needs 130", driver.cuMemcpy2D, copy_2d(5))
    node = runtime.cudaGraphNodeParams()
    node.type = runtime.cudaGraphNodeType.cudaGraphNodeTypeMemcpy
    node.memcpy.copyParams.srcPtr = runtime.make_cudaPitchedPtr(bytearray(63), 4, 4, 4)
    node.memcpy.copyParams.extent = runtime.make_cudaExtent(4, 4, 4)
    refused(
        ValueError, "srcPtr.ptr holds 63 bytes, but the call needs 64", runtime.cudaGraphAddNode, 1, [], [], 0, node
    )
    assert driver.cuMemcpy2D(copy_2d(4)) == (0,)


def test_counts_beyond_their_lists(refused):
    for error in (ValueError, RuntimeError):  # The second is what the peer raises.
        refused(error, "numDependencies is 2, but dependencies has 1 item", driver.cuGraphAddEmptyNode, 1, [5], 2)
    refused(
        ValueError, "count is 2, but resources has 1", driver.cuGraphicsMapResources, 2, driver.CUgraphicsResource(1), 0
    )
    refused(ValueError, "numNodes must be between", driver.cuGraphGetNodes, 1, 1 << 40)
    config = driver.CUlaunchConfig()
    config.numAttrs = 2
    refused(ValueError, "numAttrs is 2, but attrs has 0", driver.cuLaunchKernelEx, config, 1, None, 0)
    config.attrs = [driver.CUlaunchAttribute()]
    refused(ValueError, "numAttrs is 2, but attrs has 1", driver.cuLaunchKernelEx, config, 1, None, 0)
    node = driver.CUgraphNodeParams()
    node.type, node.alloc.accessDescCount = driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_MEM_ALLOC, 1
    refused(ValueError, "accessDescCount is 1", driver.cuGraphAddNode, 1, None, None, 0, node)


def test_jit_options_beyond_their_buffers(refused):
    refused(ValueError, "holds 4 bytes, but the call needs 99", driver.cuLinkCreate, 2, [5, 6], [bytearray(4), 99])
    refused(ValueError, "count option is 2", driver.cuLinkCreate, 3, [17, 18, 19], [[b"a"], [1], 2])


def test_wrong_types_and_ranges(refused):
    refused(
        TypeError, "hStream must be a CUstream, an int or None, got CUevent", driver.cuStreamQuery, driver.CUevent(1)
    )
    refused(TypeError, "hStream .* got float", driver.cuStreamQuery, 1.5)
    refused(TypeError, "dptr .* got float", driver.cuMemFree, 4096.5)
    refused(TypeError, "p must be an address, a buffer or None, got str", driver.cuMemFreeHost, "4096")
    refused(TypeError, "bytesize must be an integer, got CUstream", driver.cuMemAlloc, driver.CUstream(1))
    refused(OverflowError, "bytesize must fit in uint64", driver.cuMemAlloc, -1)
    refused(OverflowError, "uc must fit in uint8", driver.cuMemsetD8, 1, 256, 1)
    refused(ValueError, "zero character", driver.cuModuleLoad, "a\0b")


@pytest.mark.parametrize("cast", [float, np.float64])
def test_a_whole_float_is_an_address_or_a_handle(libcuda, libcudart, cast):
    address = (1 << 53) - 32
    driver.cuMemsetD8(cast(address - 32) + 64 / 2, 0, 32)
    driver.cuStreamQuery(cast(address))
    driver.cuMemFreeHost(cast(address))
    runtime.cudaMemcpy(cast(address), cast(address), 16, 4)
    assert [next(iter(call.values())) for call in libcuda.calls + libcudart.calls] == [address] * 4
    assert libcudart.last.src == address
    copy = driver.CUDA_MEMCPY2D()
    copy.srcHost = copy.srcDevice = cast(address)
    assert copy.srcHost == int(copy.srcDevice) == int(driver.CUdeviceptr(cast(address))) == address


@pytest.mark.parametrize("inexact", [0.5, float(1 << 53), float("inf"), float("nan")])
def test_no_other_float_is(refused, inexact):
    for call in driver.cuMemFree, driver.cuMemFreeHost, driver.CUstream:
        refused(TypeError, "only a whole float below 2", call, inexact)


def test_a_fraction_is_no_pattern_of_bits(refused, libcuda):
    memset, operation = driver.CUDA_MEMSET_NODE_PARAMS(), driver.CUstreamBatchMemOpParams()
    for fraction in 1.5, np.float32(1.5), ctypes.c_float(1.5):
        for call, *arguments in [
            (driver.cuMemsetD32, 64, fraction, 1),
            (driver.cuMemsetD2D8Async, 64, 8, fraction, 1, 1, 0),
            (driver.cuStreamWriteValue64, 0, 64, fraction, 0),
            (runtime.cudaMemset, 64, fraction, 1),
            (setattr, memset, "value", fraction),
            (setattr, operation.waitValue, "value64", fraction),
        ]:
            refused(TypeError, "is a pattern of bits, so it must be an integer, got 1.5", call, *arguments)
    for whole in 0.0, np.uint32(7), driver.cuuint32_t(7):
        driver.cuMemsetD32(64, whole, 1)
    assert [call.ui for call in libcuda.calls] == [0, 7, 7]


def test_every_value_of_a_fill_is_such_a_pattern():
    for library, module in MODULES.items():
        for name in filter(re.compile("^cu(da)?(Memset|Stream(Wait|Write)Value)").match, module.__all__):
            if name in regular(library):
                sample = Sample(library, name)
                (value,) = {"uc", "us", "ui", "value"} & sample.arguments.keys()
                with pytest.raises(TypeError, match="pattern of bits"):
                    sample.callable(**{**sample.arguments, value: 1.5})


def test_a_graph_is_not_its_own_child_through_a_struct(refused, libcuda):
    ours, theirs = driver.CUgraphNodeParams(), runtime.cudaGraphNodeParams()
    ours.type, theirs.type = driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_GRAPH, runtime.cudaGraphNodeType(4)
    ours.graph.graph = theirs.graph.graph = 5
    for call, params in (driver.cuGraphAddNode, ours), (runtime.cudaGraphAddNode, theirs):
        refused(ValueError, "must not be the same graph", call, 5, None, None, 0, params)
    assert driver.cuGraphAddNode(6, None, None, 0, ours)[0] == 0


def test_handles_that_stand_for_each_other(libcuda, libcudart):
    driver.cuFuncGetName(driver.CUkernel(1))
    driver.cuArrayDestroy(runtime.cudaArray_t(2))
    driver.cuStreamQuery(runtime.cudaStream_t(3))
    driver.cuStreamQuery(np.uint64(4))
    runtime.cudaFreeArray(driver.CUarray(5))
    runtime.cudaFree(driver.CUdeviceptr(6))
    runtime.cudaSetDevice(driver.CUdevice(7))
    runtime.cudaStreamQuery(driver.CUstream(8))
    assert [list(call.values())[-1] for call in libcuda.calls + libcudart.calls] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_paths_reach_the_driver_unchanged(libcuda, tmp_path):
    path = tmp_path / "dé jà" / "k.ptx"
    libcuda.on("cuModuleLoad", lambda call: ctypes.string_at(call.fname))
    for given in (path, str(path), bytes(path)):
        driver.cuModuleLoad(given)
        assert libcuda.last.seen == bytes(path)


def test_ptx_without_a_terminator_gets_one(libcuda):
    libcuda.on("cuModuleLoadData", lambda call: ctypes.string_at(call.image))
    for image in (memoryview(bytearray(b".version 8.0 and more"))[:12], bytearray(b".version 8.0")):
        driver.cuModuleLoadData(image)
        assert libcuda.last.seen == b".version 8.0"


def test_a_truncated_cubin_is_refused(refused):
    header = b"\x7fELF".ljust(40, b"\0") + struct.pack("<Q10xHH2x", 4000, 64, 2)
    refused(ValueError, "image holds 64 bytes, but the call needs 4128", driver.cuModuleLoadData, header)


def test_arrays_that_the_driver_owns_are_copied(libcuda):
    owned = (ctypes.c_uint64 * 2)(5, 6)

    def capture_info(call):
        write(call.dependencies_out, ctypes.addressof(owned))
        write(call.numDependencies_out, 2)

    def add_node(call):
        view = driver.CUgraphNodeParams(call.nodeParams).conditional
        write(view.getPtr() + view._fields["phGraph_out"][0], ctypes.addressof(owned))

    libcuda.on("cuStreamGetCaptureInfo", capture_info)
    libcuda.on("cuGraphAddNode", add_node)
    node = driver.CUgraphNodeParams()
    node.type, node.conditional.size = driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL, 2
    driver.cuGraphAddNode(1, None, None, 0, node)
    *_, nodes, edges, _ = driver.cuStreamGetCaptureInfo(1)
    owned[:] = 0, 0
    assert list(map(int, nodes)) == list(map(int, node.conditional.phGraph_out)) == [5, 6]
    assert [edge.from_port for edge in edges] == [0, 0]


def test_what_c_changes_in_a_list_of_structs_comes_back(libcuda):
    groups = [driver.CU_DEV_SM_RESOURCE_GROUP_PARAMS() for _ in range(2)]
    libcuda.on("cuDevSmResourceSplit", lambda call: write(call.groupParams + driver.sizeof(type(groups[0])), 8, 4))
    driver.cuDevSmResourceSplit(2, driver.CUdevResource(), 0, groups)
    assert [group.smCount for group in groups] == [0, 8]


def test_a_link_log_lives_until_the_link_is_destroyed(libcuda):
    log = np.zeros(8, np.uint8)
    alive = weakref.ref(log)
    libcuda.on("cuLinkCreate", lambda call: (write(call.stateOut, 0x1234), call.optionValues)[1])
    _, state = driver.cuLinkCreate(2, [3, 4], [log, 8])
    table, address = libcuda.last.seen, log.ctypes.data
    del log
    libcuda.on("cuLinkDestroy", id, 400)
    driver.cuLinkDestroy(state)
    gc.collect()
    assert alive() is not None and read(table) == address
    libcuda.on("cuLinkDestroy", id)
    driver.cuLinkDestroy(state)
    assert alive() is None
