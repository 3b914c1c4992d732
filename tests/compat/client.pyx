# distutils: language = c++
"""A compiled client, as RMM is one: it knows only NVIDIA's .pxd files."""

from cuda.bindings cimport cydriver, cynvrtc, cyruntime


def round_trip(bytes data):
    cdef cydriver.CUcontext context
    cdef cydriver.CUdeviceptr memory = 0
    back = bytearray(len(data))
    statuses = [
        cydriver.cuInit(0),
        cydriver.cuDevicePrimaryCtxRetain(&context, 0),
        cydriver.cuCtxSetCurrent(context),
        cydriver.cuMemAlloc(&memory, len(data)),
        cydriver.cuMemcpyHtoD(memory, <char *>data, len(data)),
        cydriver.cuMemcpyDtoH(<char *>back, memory, len(data)),
        cydriver.cuMemFree(memory),
    ]
    return set(map(int, statuses)), bytes(back)


def versions():
    cdef int runtime = 0, major = 0, minor = 0
    with nogil:
        cyruntime.getLocalRuntimeVersion(&runtime)
        cynvrtc.nvrtcVersion(&major, &minor)
    return runtime, (major, minor)


def structs():
    cdef cyruntime.cudaExtent extent = cyruntime.make_cudaExtent(1, 2, 1ULL << 40)
    cdef cyruntime.cudaChannelFormatDesc desc = cyruntime.cudaCreateChannelDesc(
        8, 16, 32, -1, cyruntime.cudaChannelFormatKindFloat
    )
    return extent.width, extent.height, extent.depth, desc.x, desc.w, int(desc.f)


def properties_status():
    cdef cyruntime.cudaDeviceProp properties
    return int(cyruntime.cudaGetDeviceProperties(&properties, 0))


def error_name():
    return cyruntime.cudaGetErrorName(cyruntime.cudaErrorMemoryAllocation).decode()
