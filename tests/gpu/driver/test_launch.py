import ctypes
import struct

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import POINTER_AND_INT, Packed, download, filled, kernel, launch, require

SCALARS = [
    (ctypes.c_bool, True),
    (ctypes.c_int8, -128),
    (ctypes.c_int64, -(2**63)),
    (ctypes.c_uint16, 2**16 - 1),
    (ctypes.c_double, 0.1),
    (ctypes.c_uint8, 255),
    (ctypes.c_float, -2.5),
    (ctypes.c_int16, -(2**15)),
    (ctypes.c_uint64, 2**64 - 1),
    (ctypes.c_int32, -(2**31)),
    (ctypes.c_uint32, 2**32 - 1),
]
TYPES, VALUES = zip(*SCALARS, strict=True)


class Pair(ctypes.Structure):
    _fields_ = (("tag", ctypes.c_byte), ("weight", ctypes.c_double))


def config(stream, *attributes):
    sizes = {"gridDimX": 4, "gridDimY": 1, "gridDimZ": 1, "blockDimX": 4, "blockDimY": 1, "blockDimZ": 1}
    return filled(cu.CUlaunchConfig, **sizes, hStream=stream, attrs=list(attributes), numAttrs=len(attributes))


@pytest.mark.parametrize("form", ["values and types", "ctypes objects", "buffer", "address"])
def test_every_scalar_type_reaches_the_kernel(form, out):
    packed = Packed(ctypes.c_void_p(int(out)), *(ctype(value) for ctype, value in SCALARS))
    arguments = {
        "values and types": ((out, *VALUES), (None, *TYPES)),
        "ctypes objects": (packed.values, (ctypes.c_void_p, *TYPES)),
        "buffer": packed.array,
        "address": packed.address,
    }
    launch(kernel("scalars"), arguments[form])
    assert struct.unpack("qqqqdqdqQqq", bytes(download(out, 88, np.uint8))) == VALUES


def test_a_struct_is_passed_by_value(out):
    launch(kernel("read_pair"), ((out, Pair(3, 1.5)), (None, None)))
    assert download(out, 1, np.float64) == [4.5]


def test_arguments_are_passed_in_the_extra_buffer(out):
    block = ctypes.create_string_buffer(struct.pack("Pi", int(out), 8), 12)
    size = ctypes.c_size_t(12)
    extra = (ctypes.c_void_p * 5)(
        cu.CU_LAUNCH_PARAM_BUFFER_POINTER,
        ctypes.addressof(block),
        cu.CU_LAUNCH_PARAM_BUFFER_SIZE,
        ctypes.addressof(size),
        cu.CU_LAUNCH_PARAM_END,
    )
    check(cu.cuLaunchKernel(kernel("fill"), 1, 1, 1, 4, 1, 1, 0, 0, 0, ctypes.addressof(extra)))
    assert download(out) == [8, 9, 10, 11]


def test_256_pointers_arrive_in_order(out):
    parameters = ", ".join(f"int *p{index}" for index in range(256))
    body = "".join(f"*p{index} = {index};" for index in range(256))
    wide = kernel("wide", f'extern "C" __global__ void wide({parameters}) {{ {body} }}')
    launch(wide, (tuple(int(out) + 4 * index for index in reversed(range(256))), (ctypes.c_void_p,) * 256))
    assert download(out, 256) == list(reversed(range(256)))


def test_queued_launches_keep_their_own_arguments(out, stream, gate):
    fill = kernel("fill")
    gate.hold(stream)
    for index in range(64):
        launch(fill, ((int(out) + 16 * index, 4 * index), POINTER_AND_INT), stream=stream)
    gate.open()
    assert download(out, 256) == list(range(256))


def test_the_kernel_sees_the_configuration(out, stream):
    check(cu.cuLaunchKernel(kernel("shape"), (600 + 255) / 256, 2, 5, 8, 4, 6, 1024, stream, ((out,), (None,)), 0))
    assert download(out, 7) == [3, 2, 5, 8, 4, 6, 1024]


def test_a_refused_launch_is_a_status(out):
    result = cu.cuLaunchKernel(kernel("shape"), 1, 1, 1, 4096, 1, 1, 0, 0, ((out,), (None,)), 0)
    assert result == (cu.CUresult.CUDA_ERROR_INVALID_VALUE,)


def test_a_cooperative_launch(out, stream):
    require("COOPERATIVE_LAUNCH")
    shape, arguments = kernel("shape"), ((out,), (None,))
    check(cu.cuLaunchCooperativeKernel(shape, 2, 1, 1, 32, 1, 1, 0, stream, arguments))
    assert download(out) == [2, 1, 1, 32]
    too_large = cu.cuLaunchCooperativeKernel(shape, 1 << 20, 1, 1, 32, 1, 1, 0, stream, arguments)
    assert too_large == (cu.CUresult.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,)


def test_launch_attributes_make_clusters(out, stream):
    require("CLUSTER_LAUNCH")
    priority = filled(cu.CUlaunchAttribute, id=cu.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PRIORITY, value__priority=-1)
    cluster = filled(cu.CUlaunchAttribute, id=cu.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
    cluster.value.clusterDim.x, cluster.value.clusterDim.y, cluster.value.clusterDim.z = 2, 1, 1
    clustered, shape = config(stream, priority, cluster), kernel("shape")
    check(cu.cuLaunchKernelEx(clustered, shape, ((out,), (None,)), 0))
    assert download(out, 8) == [4, 1, 1, 4, 1, 1, 0, 2]
    assert check(cu.cuOccupancyMaxActiveClusters(shape, clustered)) > 1
    assert check(cu.cuOccupancyMaxPotentialClusterSize(shape, config(stream))) >= 8
