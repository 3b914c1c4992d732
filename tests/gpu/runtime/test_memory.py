import mmap
import os

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import POINTER_AND_INT, download, filled, host_view, kernel, launch, require_driver

Kind, MemoryType, PoolAttribute = rt.cudaMemcpyKind, rt.cudaMemoryType, rt.cudaMemPoolAttr
IN_STREAM_ORDER = rt.cudaMemcpySrcAccessOrder.cudaMemcpySrcAccessOrderStream


def test_copies_in_every_direction(out, stream):
    back = np.zeros(6, np.int32)
    check(rt.cudaMemcpyAsync(out, np.int32([1, 2]), 8, Kind.cudaMemcpyHostToDevice, stream))
    check(rt.cudaMemcpyAsync(out + 8, out, 8, Kind.cudaMemcpyDeviceToDevice, stream))
    check(rt.cudaMemsetAsync(out + 16, 0xFF, 4, stream))
    check(rt.cudaStreamSynchronize(stream))
    check(rt.cudaMemcpy(back, cu.CUdeviceptr(out), 24, Kind.cudaMemcpyDefault))
    assert back.tolist() == [1, 2, 1, 2, -1, 0]


def test_running_out_of_memory_is_a_status():
    assert rt.cudaMalloc(1 << 50) == (rt.cudaError_t.cudaErrorMemoryAllocation, None)
    assert rt.cudaGetLastError() == (rt.cudaError_t.cudaErrorMemoryAllocation,)


def test_pitched_memory(own):
    pointer, pitch = own(rt.cudaMallocPitch(16, 3), lambda made: rt.cudaFree(made[0]))
    host, back = np.arange(12, dtype=np.int32).reshape(3, 4), np.zeros((3, 4), np.int32)
    check(rt.cudaMemcpy2D(pointer, pitch, host, 16, 16, 3, Kind.cudaMemcpyHostToDevice))
    check(rt.cudaMemset2D(pointer + 4, pitch, 0, 8, 2))
    check(rt.cudaMemcpy2D(back, 16, pointer, pitch, 16, 3, Kind.cudaMemcpyDeviceToHost))
    host[:2, 1:3] = 0
    assert back.tolist() == host.tolist()


def test_a_volume_with_structs_passed_by_value(own):
    host, extent = np.zeros((2, 3, 4), np.uint8), rt.make_cudaExtent(4, 3, 2)
    volume = own(rt.cudaMalloc3D(extent), lambda made: rt.cudaFree(made.ptr))
    check(rt.cudaMemset3D(volume, 5, extent))
    copy = filled(rt.cudaMemcpy3DParms, srcPtr=volume, dstPtr=rt.make_cudaPitchedPtr(host, 4, 4, 3))
    copy.dstPos, copy.extent, copy.kind = rt.make_cudaPos(1, 1, 1), rt.make_cudaExtent(3, 2, 1), Kind.cudaMemcpyDefault
    check(rt.cudaMemcpy3D(copy))
    assert (host[1:, 1:, 1:] == 5).all()
    assert host.sum() == 30


def test_a_batch_of_copies(upload, out, stream):
    require_driver(13000)
    sources = [int(upload([1, 2])), int(upload([3]))]
    attributes = [filled(rt.cudaMemcpyAttributes, srcAccessOrder=IN_STREAM_ORDER)]
    check(rt.cudaMemcpyBatchAsync([out + 8, out], sources, [8, 4], 2, attributes, [0], 1, stream))
    assert download(out) == [3, 0, 1, 2]


def test_a_batch_of_3d_copies(upload, out, stream):
    require_driver(13000)
    operation = filled(rt.cudaMemcpy3DBatchOp, extent=rt.make_cudaExtent(4, 3, 1), srcAccessOrder=IN_STREAM_ORDER)
    for side, pointer, row in (operation.src, int(upload(range(6))), 8), (operation.dst, out, 4):
        side.type = rt.cudaMemcpy3DOperandType.cudaMemcpyOperandTypePointer
        side.op.ptr.ptr, side.op.ptr.rowLength = pointer, row
    check(rt.cudaMemcpy3DBatchAsync(1, [operation], 0, stream))
    assert download(out) == [0, 2, 4, 0]


def test_a_kernel_writes_mapped_host_memory(own):
    pinned = own(rt.cudaHostAlloc(16, rt.cudaHostAllocMapped), rt.cudaFreeHost)
    assert check(rt.cudaHostGetFlags(pinned)) & rt.cudaHostAllocMapped
    launch(kernel("fill"), ((check(rt.cudaHostGetDevicePointer(pinned, 0)), 2), POINTER_AND_INT))
    check(rt.cudaDeviceSynchronize())
    assert host_view(pinned, 4).tolist() == [2, 3, 4, 5]


def test_pointer_attributes_tell_memory_apart(own, out):
    def describe(pointer):
        seen = check(rt.cudaPointerGetAttributes(pointer))
        return seen.type, seen.devicePointer, seen.hostPointer

    pinned = own(rt.cudaMallocHost(16), rt.cudaFreeHost)
    assert describe(out + 4) == (MemoryType.cudaMemoryTypeDevice, out + 4, 0)
    assert describe(pinned) == (MemoryType.cudaMemoryTypeHost, pinned, pinned)
    with mmap.mmap(-1, mmap.PAGESIZE) as page:
        assert describe(page)[0] is MemoryType.cudaMemoryTypeUnregistered
        check(rt.cudaHostRegister(page, len(page), rt.cudaHostRegisterDefault))
        assert describe(page)[0] is MemoryType.cudaMemoryTypeHost
        check(rt.cudaHostUnregister(page))


def test_the_default_pool_is_the_one_of_the_driver(stream):
    pool = check(rt.cudaDeviceGetDefaultMemPool(0))
    assert int(pool) == int(check(cu.cuDeviceGetDefaultMemPool(0)))
    pointer = check(rt.cudaMallocAsync(4096, stream))
    assert int(check(rt.cudaMemPoolGetAttribute(pool, PoolAttribute.cudaMemPoolAttrUsedMemCurrent))) >= 4096
    check(rt.cudaFreeAsync(pointer, stream))


@pytest.fixture
def pool(own):
    properties = filled(rt.cudaMemPoolProps, allocType=rt.cudaMemAllocationType.cudaMemAllocationTypePinned)
    properties.location.type = rt.cudaMemLocationType.cudaMemLocationTypeDevice
    properties.handleTypes = rt.cudaMemAllocationHandleType.cudaMemHandleTypePosixFileDescriptor
    return own(rt.cudaMemPoolCreate(properties), rt.cudaMemPoolDestroy)


def test_a_created_pool(pool, stream):
    threshold = PoolAttribute.cudaMemPoolAttrReleaseThreshold
    check(rt.cudaMemPoolSetAttribute(pool, threshold, cu.cuuint64_t(1 << 40)))
    assert int(check(rt.cudaMemPoolGetAttribute(pool, threshold))) == 1 << 40
    location = filled(rt.cudaMemLocation, type=rt.cudaMemLocationType.cudaMemLocationTypeDevice)
    assert check(rt.cudaMemPoolGetAccess(pool, location)) is rt.cudaMemAccessFlags.cudaMemAccessFlagsProtReadWrite
    pointer = check(rt.cudaMallocFromPoolAsync(16, pool, stream))
    launch(kernel("fill"), ((pointer, -2), POINTER_AND_INT), stream=stream)
    assert download(pointer) == [-2, -1, 0, 1]
    check(rt.cudaFreeAsync(pointer, stream))


def test_a_pool_is_exported_as_a_file_descriptor(pool):
    handle_type = rt.cudaMemAllocationHandleType.cudaMemHandleTypePosixFileDescriptor
    descriptor = check(rt.cudaMemPoolExportToShareableHandle(pool, handle_type, 0))
    assert "nvidia" in os.readlink(f"/proc/self/fd/{descriptor}")
    os.close(descriptor)
