"""Grow a device buffer without moving it: reserve addresses once, and map memory as it is needed."""

from compile_and_launch import open_device

from purecuda import check
from purecuda.bindings import driver as cu

CHUNKS = 4


def main() -> None:
    properties = cu.CUmemAllocationProp()
    properties.type = cu.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
    properties.location.type = cu.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
    properties.location.id = int(open_device())
    access = cu.CUmemAccessDesc()
    access.location = properties.location
    access.flags = cu.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE

    minimum = cu.CUmemAllocationGranularity_flags.CU_MEM_ALLOC_GRANULARITY_MINIMUM
    chunk = check(cu.cuMemGetAllocationGranularity(properties, minimum))
    size = CHUNKS * chunk
    base = check(cu.cuMemAddressReserve(size, 0, 0, 0))

    for index in range(CHUNKS):
        address = int(base) + index * chunk
        memory = check(cu.cuMemCreate(chunk, properties, 0))
        check(cu.cuMemMap(address, chunk, 0, memory, 0))
        check(cu.cuMemRelease(memory))  # the mapping now keeps the memory alive
        check(cu.cuMemSetAccess(address, chunk, [access], 1))
        check(cu.cuMemsetD8(address, index + 1, chunk))

    # One copy spans all the chunks.
    result = bytearray(size)
    check(cu.cuMemcpyDtoH(result, base, size))
    check(cu.cuMemUnmap(base, size))
    check(cu.cuMemAddressFree(base, size))
    assert result == b"".join(bytes([index + 1]) * chunk for index in range(CHUNKS))
    print(f"grew to {size >> 20} MiB in {CHUNKS} steps at {int(base):#x}")


if __name__ == "__main__":
    main()
