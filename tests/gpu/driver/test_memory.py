import array
import ctypes
import mmap

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import POINTER_AND_INT, download, filled, host_view, kernel, launch, require_driver

HOST, DEVICE = cu.CUmemorytype.CU_MEMORYTYPE_HOST, cu.CUmemorytype.CU_MEMORYTYPE_DEVICE
IN_STREAM_ORDER = cu.CUmemcpySrcAccessOrder.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM
DATA = bytes(range(16))


def pointer_attribute(name):
    return getattr(cu.CUpointer_attribute, f"CU_POINTER_ATTRIBUTE_{name}")


@pytest.mark.parametrize(
    "make",
    [
        bytearray,
        lambda data: memoryview(bytearray(data)),
        lambda data: array.array("i", data),
        lambda data: np.frombuffer(bytearray(data), np.float32).reshape(2, 2),
        (ctypes.c_char * 16).from_buffer_copy,
    ],
    ids=["bytearray", "memoryview", "array", "numpy", "ctypes"],
)
def test_host_buffers_make_the_round_trip(make, out):
    back = make(bytes(16))
    check(cu.cuMemcpyHtoD(out, make(DATA), 16))
    check(cu.cuMemcpyDtoH(back, out, 16))
    assert bytes(back) == DATA


def test_bytes_and_addresses_serve_as_host_memory(out):
    back = np.zeros(16, np.uint8)
    check(cu.cuMemcpyHtoD(np.uint64(int(out)), DATA, 16))
    check(cu.cuMemcpyDtoH(back.ctypes.data, int(out), 16))
    assert back.tobytes() == DATA


def test_sizes_and_offsets_beyond_32_bits(own):
    size = 2**32 + 16
    if check(cu.cuMemGetInfo())[0] < 2 * size:
        pytest.skip("needs 8 GiB of free device memory")
    pointer = own(cu.cuMemAlloc(size), cu.cuMemFree)
    check(cu.cuMemsetD8(pointer, 7, size))
    assert download(int(pointer) + size - 2, 2, np.uint8) == [7, 7]
    base, length = check(cu.cuMemGetAddressRange(int(pointer) + size - 1))
    assert (int(base), length) == (int(pointer), size)


def test_running_out_of_memory_is_a_status():
    assert cu.cuMemAlloc(1 << 50) == (cu.CUresult.CUDA_ERROR_OUT_OF_MEMORY, None)


@pytest.mark.parametrize("copy", ["cuMemcpy", "cuMemcpyDtoD", "cuMemcpyAsync", "cuMemcpyDtoDAsync"])
def test_device_copies(copy, upload, out, stream):
    check(getattr(cu, copy)(out, upload([1, 2, 3, 4]), 12, *[stream] * copy.endswith("Async")))
    assert download(out) == [1, 2, 3, 0]


def test_a_peer_copy_within_one_context(upload, out, context):
    check(cu.cuMemcpyPeer(out, context, upload([5, 6]), context, 8))
    assert download(out) == [5, 6, 0, 0]


@pytest.mark.parametrize("suffix", ["", "Async"])
@pytest.mark.parametrize("bits", [8, 16, 32])
def test_memsets_keep_the_top_bit(bits, suffix, out, stream):
    value, dtype, streams = 2**bits - 2, f"u{bits // 8}", [stream] * bool(suffix)
    check(getattr(cu, f"cuMemsetD{bits}{suffix}")(out, value, 3, *streams))
    assert download(out, 4, dtype) == [value, value, value, 0]
    check(getattr(cu, f"cuMemsetD2D{bits}{suffix}")(out, bits // 2, value - 1, 1, 2, *streams))
    assert download(out, (2, 4), dtype) == [[value - 1, value, value, 0], [value - 1, 0, 0, 0]]


def test_pinned_memory_copies_in_stream_order(own, out, stream, gate):
    pinned = own(cu.cuMemAllocHost(32), cu.cuMemFreeHost)
    view = host_view(pinned, 8)
    view[:] = [1, 2, 3, 4, 0, 0, 0, 0]
    gate.hold(stream)
    check(cu.cuMemcpyHtoDAsync(out, pinned, 16, stream))
    check(cu.cuMemcpyDtoHAsync(view[4:], out, 16, stream))
    assert not view[4:].any()
    gate.open()
    check(cu.cuStreamSynchronize(stream))
    assert view.tolist() == [1, 2, 3, 4] * 2


def test_a_kernel_writes_mapped_host_memory(own):
    size = 64 << 20  # The driver may put a small allocation into an earlier one's block, and report that one's flags.
    pinned = own(cu.cuMemHostAlloc(size, cu.CU_MEMHOSTALLOC_DEVICEMAP | cu.CU_MEMHOSTALLOC_PORTABLE), cu.cuMemFreeHost)
    assert check(cu.cuMemHostGetFlags(pinned)) & cu.CU_MEMHOSTALLOC_PORTABLE
    launch(kernel("fill"), ((int(check(cu.cuMemHostGetDevicePointer(pinned, 0))), 5), POINTER_AND_INT))
    check(cu.cuCtxSynchronize())
    assert host_view(pinned, 4).tolist() == [5, 6, 7, 8]


def test_a_kernel_writes_registered_host_memory():
    with mmap.mmap(-1, mmap.PAGESIZE) as page:
        check(cu.cuMemHostRegister(page, len(page), cu.CU_MEMHOSTREGISTER_DEVICEMAP))
        launch(kernel("fill"), ((int(check(cu.cuMemHostGetDevicePointer(page, 0))), 9), POINTER_AND_INT))
        check(cu.cuCtxSynchronize())
        check(cu.cuMemHostUnregister(page))
        assert array.array("i", page[:16]).tolist() == [9, 10, 11, 12]


@pytest.mark.parametrize("name", ["cuMemcpy2D", "cuMemcpy2DUnaligned", "cuMemcpy2DAsync"])
def test_a_rectangle_is_copied_into_pitched_memory(name, stream):
    host = np.arange(30, dtype=np.int32).reshape(5, 6)
    pointer, pitch = check(cu.cuMemAllocPitch(12, 2, 4))
    copy = filled(cu.CUDA_MEMCPY2D, srcMemoryType=HOST, srcHost=host, srcPitch=24, srcXInBytes=8, srcY=1)
    copy.dstMemoryType, copy.dstDevice, copy.dstPitch = DEVICE, pointer, pitch
    copy.WidthInBytes, copy.Height = 12, 2
    check(getattr(cu, name)(copy, *[stream] * name.endswith("Async")))
    assert [download(int(pointer) + row * pitch, 3) for row in range(2)] == host[1:3, 2:5].tolist()
    check(cu.cuMemFree(pointer))


@pytest.mark.parametrize("name", ["cuMemcpy3D", "cuMemcpy3DAsync", "cuMemcpy3DPeer"])
def test_a_box_is_copied_out_of_a_volume(name, upload, out, stream, context):
    volume = np.arange(60).reshape(3, 4, 5)
    if name.endswith("Peer"):
        copy = filled(cu.CUDA_MEMCPY3D_PEER, srcContext=context, dstContext=context)
    else:
        copy = cu.CUDA_MEMCPY3D()
    copy.srcMemoryType, copy.srcDevice, copy.srcPitch, copy.srcHeight = DEVICE, upload(volume), 20, 4
    copy.srcXInBytes, copy.srcY, copy.srcZ = 4, 2, 1
    copy.dstMemoryType, copy.dstDevice, copy.dstPitch, copy.dstHeight = DEVICE, out, 12, 2
    copy.WidthInBytes, copy.Height, copy.Depth = 12, 2, 2
    check(getattr(cu, name)(copy, *[stream] * name.endswith("Async")))
    assert download(out, (2, 2, 3)) == volume[1:, 2:, 1:4].tolist()


def test_a_batch_of_copies(upload, out, stream):
    require_driver(13000)
    targets = [out, cu.CUdeviceptr(int(out) + 12)]
    attributes = [filled(cu.CUmemcpyAttributes, srcAccessOrder=IN_STREAM_ORDER)]
    check(cu.cuMemcpyBatchAsync(targets, [upload([1, 2]), upload([3])], [8, 4], 2, attributes, [0], 1, stream))
    assert download(out) == [1, 2, 0, 3]


def test_a_batch_of_3d_copies(upload, out, stream):
    require_driver(13000)
    source, operations = upload(range(16)), []
    for index in range(2):
        operation = filled(cu.CUDA_MEMCPY3D_BATCH_OP, extent__width=8, extent__height=2, extent__depth=1)
        operation.srcAccessOrder = IN_STREAM_ORDER
        operation.src.type = operation.dst.type = cu.CUmemcpy3DOperandType.CU_MEMCPY_OPERAND_TYPE_POINTER
        operation.src.op.ptr.ptr, operation.src.op.ptr.rowLength = int(source) + 32 * index, 16
        operation.dst.op.ptr.ptr = int(out) + 16 * index
        operations.append(operation)
    check(cu.cuMemcpy3DBatchAsync(2, operations, 0, stream))
    assert download(out, 8) == [0, 1, 4, 5, 8, 9, 12, 13]


def test_pointer_attributes_one_by_one_and_together(out, context):
    inside = int(out) + 8
    expected = {
        "CONTEXT": int(context),
        "MEMORY_TYPE": DEVICE,
        "DEVICE_POINTER": inside,
        "IS_MANAGED": 0,
        "DEVICE_ORDINAL": 0,
        "RANGE_START_ADDR": int(out),
        "RANGE_SIZE": 1024,
        "MAPPED": 1,
    }
    attributes = [pointer_attribute(name) for name in expected]
    singly = [int(check(cu.cuPointerGetAttribute(attribute, inside))) for attribute in attributes]
    together = [int(value) for value in check(cu.cuPointerGetAttributes(len(attributes), attributes, inside))]
    assert singly == together == list(expected.values())


def test_a_pointer_attribute_can_be_set(out):
    synchronous = pointer_attribute("SYNC_MEMOPS")
    assert not check(cu.cuPointerGetAttribute(synchronous, out))
    check(cu.cuPointerSetAttribute(ctypes.c_uint(1), synchronous, out))
    assert check(cu.cuPointerGetAttribute(synchronous, out))


def test_a_whole_float_is_an_address(out):
    check(cu.cuMemsetD8(int(out) + 16 / 2, 1, 4))
    assert download(out) == [0, 0, 0x01010101, 0]


def test_a_mapping_is_registered_with_its_size_rounded_up_to_pages():
    with mmap.mmap(-1, 100) as mapping:
        check(cu.cuMemHostRegister(mapping, mmap.PAGESIZE, 0))
        check(cu.cuMemHostUnregister(mapping))
