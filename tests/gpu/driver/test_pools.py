"""Stream-ordered pools and virtual memory."""

import os

import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import POINTER_AND_INT, download, filled, kernel, launch, require

PINNED = cu.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
ON_DEVICE = cu.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
READ_WRITE = cu.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE
DESCRIPTOR = cu.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
Attribute = cu.CUmemPool_attribute


@pytest.fixture
def pool(own):
    require("MEMORY_POOLS_SUPPORTED")
    properties = filled(cu.CUmemPoolProps, allocType=PINNED, location__type=ON_DEVICE, location__id=0)
    return own(cu.cuMemPoolCreate(properties), cu.cuMemPoolDestroy)


def test_the_default_pool_serves_async_allocations(stream):
    pointer = check(cu.cuMemAllocAsync(16, stream))
    launch(kernel("fill"), ((pointer, 3), (None, POINTER_AND_INT[1])), stream=stream)
    assert download(pointer) == [3, 4, 5, 6]
    owner = check(cu.cuPointerGetAttribute(cu.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, pointer))
    assert owner == check(cu.cuDeviceGetDefaultMemPool(0))
    check(cu.cuMemFreeAsync(pointer, stream))


def test_a_pool_counts_keeps_and_trims_its_memory(pool, stream):
    def size(attribute):
        check(cu.cuStreamSynchronize(stream))
        return int(check(cu.cuMemPoolGetAttribute(pool, attribute)))

    check(cu.cuMemPoolSetAttribute(pool, Attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, cu.cuuint64_t(2**64 - 1)))
    assert size(Attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD) == 2**64 - 1
    pointer = check(cu.cuMemAllocFromPoolAsync(1 << 20, pool, stream))
    assert size(Attribute.CU_MEMPOOL_ATTR_USED_MEM_CURRENT) == 1 << 20
    check(cu.cuMemFreeAsync(pointer, stream))
    assert size(Attribute.CU_MEMPOOL_ATTR_USED_MEM_CURRENT) == 0
    assert size(Attribute.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT) >= 1 << 20
    check(cu.cuMemPoolTrimTo(pool, 0))
    assert size(Attribute.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT) == 0


@pytest.mark.parametrize("value", [0, 1])
def test_a_pool_switch_is_an_int(pool, value):
    check(cu.cuMemPoolSetAttribute(pool, Attribute.CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC, value))
    assert check(cu.cuMemPoolGetAttribute(pool, Attribute.CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC)) == value


def test_a_pool_becomes_the_current_one(pool):
    access = filled(cu.CUmemAccessDesc, location__type=ON_DEVICE, flags=READ_WRITE)
    check(cu.cuMemPoolSetAccess(pool, [access], 1))
    assert check(cu.cuMemPoolGetAccess(pool, access.location)) is READ_WRITE
    check(cu.cuDeviceSetMemPool(0, pool))
    assert check(cu.cuDeviceGetMemPool(0)) == pool
    check(cu.cuDeviceSetMemPool(0, check(cu.cuDeviceGetDefaultMemPool(0))))


@pytest.fixture
def physical(own):
    """A shareable physical allocation and its size."""
    require("HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED")
    properties = filled(cu.CUmemAllocationProp, type=PINNED, location__type=ON_DEVICE, requestedHandleTypes=DESCRIPTOR)
    minimum = cu.CUmemAllocationGranularity_flags.CU_MEM_ALLOC_GRANULARITY_MINIMUM
    size = check(cu.cuMemGetAllocationGranularity(properties, minimum))
    return own(cu.cuMemCreate(size, properties, 0), cu.cuMemRelease), size


@pytest.fixture
def mapped(own):
    def mapped(handle, size):
        base = own(cu.cuMemAddressReserve(size, 0, 0, 0), lambda base: cu.cuMemAddressFree(base, size))
        own(cu.cuMemMap(base, size, 0, handle, 0), lambda _: cu.cuMemUnmap(base, size))
        check(
            cu.cuMemSetAccess(base, size, [filled(cu.CUmemAccessDesc, location__type=ON_DEVICE, flags=READ_WRITE)], 1)
        )
        return base

    return mapped


def test_a_mapping_describes_itself(own, physical, mapped):
    base = mapped(*physical)
    assert check(cu.cuMemGetAccess(filled(cu.CUmemLocation, type=ON_DEVICE), base)) == READ_WRITE
    handle = own(cu.cuMemRetainAllocationHandle(int(base)), cu.cuMemRelease)
    assert int(handle) == int(physical[0])
    seen = check(cu.cuMemGetAllocationPropertiesFromHandle(handle))
    assert (seen.type, seen.location.type, seen.requestedHandleTypes) == (PINNED, ON_DEVICE, DESCRIPTOR)


def test_a_file_descriptor_gives_a_second_view_of_the_memory(own, physical, mapped):
    handle, size = physical
    descriptor = check(cu.cuMemExportToShareableHandle(handle, DESCRIPTOR, 0))
    imported = own(cu.cuMemImportFromShareableHandle(descriptor, DESCRIPTOR), cu.cuMemRelease)
    os.close(descriptor)
    first, second = mapped(handle, size), mapped(imported, size)
    assert int(first) != int(second)
    check(cu.cuMemsetD32(first, 77, 4))
    assert download(second) == [77] * 4
