"""Every way to describe a copy or a fill: a buffer of exactly the size needed is taken, and one byte less is not."""

import ctypes
import mmap
import re
import struct

import numpy as np
import pytest

from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from tests.bindings.structs import CLASSES
from tests.gpu.toolkit import filled
from tests.recording.suite.recorder import write

FLOAT4, HOST = 16, cu.CUmemorytype.CU_MEMORYTYPE_HOST
BOX = {"extent__width": 3, "extent__height": 2, "extent__depth": 2}


@pytest.fixture(autouse=True)
def float4_arrays(libcudart):
    libcudart.on("cudaArrayGetInfo", lambda call: write(call.desc, struct.pack("5i", 32, 32, 32, 32, 2)))


def driver_copy(cls, buffer, **more):
    return filled(cls, dstMemoryType=HOST, dstHost=buffer, dstPitch=10, WidthInBytes=4, Height=2, **more)


def runtime_copy(cls, buffer):
    return filled(cls, srcArray=1, dstPtr=rt.make_cudaPitchedPtr(buffer, 64, 3, 2), **BOX)


def batch_op(buffer, from_array=True):
    kinds = rt.cudaMemcpy3DOperandType
    source = kinds.cudaMemcpyOperandTypeArray if from_array else kinds.cudaMemcpyOperandTypePointer
    target = {"dst__type": kinds.cudaMemcpyOperandTypePointer, "dst__op__ptr__ptr": buffer}
    return filled(rt.cudaMemcpy3DBatchOp, src__type=source, src__op__array__array=1, **target, **BOX)


def fill(cls, buffer):
    return filled(cls, dst=buffer, pitch=16, elementSize=4, width=2, height=2)


def node(kind, **fields):
    params = filled(rt.cudaGraphNodeParams, type=getattr(rt.cudaGraphNodeType, f"cudaGraphNodeType{kind}"), **fields)
    return rt.cudaGraphAddNode(1, None, None, 0, params)


def decompress(**fields):
    return filled(cu.CUmemDecompressParams, srcNumBytes=5, dstNumBytes=9, **fields)


CASES = {
    "CUDA_MEMCPY2D_st": (14, lambda b: cu.cuMemcpy2DAsync(driver_copy(cu.CUDA_MEMCPY2D, b), 0)),
    "CUDA_MEMCPY3D_st": (34, lambda b: cu.cuMemcpy3D(driver_copy(cu.CUDA_MEMCPY3D, b, Depth=2))),
    "CUDA_MEMCPY3D_PEER_st": (14, lambda b: cu.cuMemcpy3DPeer(driver_copy(cu.CUDA_MEMCPY3D_PEER, b, Depth=1))),
    "CUmemDecompressParams_st": (9, lambda b: cu.cuMemBatchDecompressAsync(decompress(dst=b), 1, 0, 0)),
    "a list of those": (5, lambda b: cu.cuMemBatchDecompressAsync([decompress(), decompress(src=b)], 2, 0, 0)),
    "cudaMemcpy3DParms": (192 + 3 * FLOAT4, lambda b: rt.cudaMemcpy3D(runtime_copy(rt.cudaMemcpy3DParms, b))),
    "cudaMemcpy3DPeerParms": (240, lambda b: rt.cudaMemcpy3DPeer(runtime_copy(rt.cudaMemcpy3DPeerParms, b))),
    "cudaMemcpyNodeParams": (240, lambda b: node("Memcpy", memcpy__copyParams=runtime_copy(rt.cudaMemcpy3DParms, b))),
    "cudaMemcpy3DBatchOp": (12 * FLOAT4, lambda b: rt.cudaMemcpy3DBatchAsync(1, [batch_op(b)], 0, 0)),
    "one of those, between pointers": (12, lambda b: rt.cudaMemcpy3DWithAttributesAsync(batch_op(b, False), 0, 0)),
    "cudaMemcpyBatchNodeParams": (
        7,
        lambda b: node(
            "MemcpyBatch",
            memcpyBatch=filled(rt.cudaMemcpyBatchNodeParams, count=2, dsts=[1, b], srcs=[1, 1], sizes=[99, 7]),
        ),
    ),
    "cudaMemsetParams": (24, lambda b: rt.cudaGraphAddMemsetNode(1, None, 0, fill(rt.cudaMemsetParams, b))),
    "cudaMemsetParamsV2": (24, lambda b: node("Memset", memset=fill(rt.cudaMemsetParamsV2, b))),
    "cudaPitchedPtr": (
        27,
        lambda b: rt.cudaMemset3D(rt.make_cudaPitchedPtr(b, 8, 3, 2), 0, rt.make_cudaExtent(3, 2, 2)),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_short_buffer_is_refused(refused, case):
    size, call = CASES[case]
    refused(ValueError, f"holds {size - 1} bytes, but the call needs {size}$", call, bytearray(size - 1))
    assert call(bytearray(size))[0] == 0


def test_no_struct_that_describes_a_copy_is_missing_above():
    def takes_buffers(cls):
        codecs = [codec for _, codec in cls._fields.values()]
        inner = [codec.cls for codec in codecs if type(codec).__name__ == "StructCodec"]
        return any(type(codec).__name__.startswith("Address") for codec in codecs) or any(map(takes_buffers, inner))

    named = {
        cls.__name__
        for cls in CLASSES
        if re.search("(?i)cpy|copy|memset|compress", cls.__name__) and takes_buffers(cls)
    }
    # These hold a CUDA_MEMCPY3D, and device addresses. Operands are the parts of a cudaMemcpy3DBatchOp.
    assert {name for name in named - CASES.keys() if "Operand" not in name} == {
        "CUDA_MEMCPY_NODE_PARAMS_st",
        "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st",
    }


def test_a_rectangle_may_be_given_by_the_first_row_of_it(refused, libcudart):
    image = np.zeros((4, 10), np.uint8)
    refused(ValueError, "dst holds 7 bytes, but the call needs 34", rt.cudaMemcpy2D, image[1, 3:], 10, 1, 4, 4, 4, 2)
    refused(ValueError, "dst holds 7 bytes", rt.cudaMemcpy2D, image[1, 3:], 5, 1, 4, 4, 3, 2)
    refused(ValueError, "dst holds 10 bytes", rt.cudaMemcpy2D, image[:1], 10, 1, 4, 4, 3, 2)
    assert rt.cudaMemcpy2D(image[1, 3:], 10, 1, 4, 4, 3, 2) == cu.cuMemcpy2D(
        driver_copy(cu.CUDA_MEMCPY2D, image[2, 6:])
    )
    assert libcudart.last.dst == image.ctypes.data + 13


@pytest.mark.parametrize(
    "objects", [np.empty(4, object), np.zeros(4, [("a", "M8[s]"), ("b", object)]), (ctypes.py_object * 4)()]
)
def test_an_array_of_objects_is_no_memory(refused, objects):
    refused(TypeError, "dstHost holds Python objects", cu.cuMemcpyDtoH, objects, 1, 8)
    refused(TypeError, "srcHost holds Python objects", setattr, cu.CUDA_MEMCPY2D(), "srcHost", objects)
    assert cu.cuMemcpyDtoH(np.zeros(4, [("Offset", "i8")]), 1, 8) == (0,)


@pytest.mark.parametrize("register", [cu.cuMemHostRegister, rt.cudaHostRegister])
def test_a_mapping_is_registered_up_to_the_end_of_its_last_page(refused, register):
    with mmap.mmap(-1, 100) as mapping:
        refused(ValueError, "holds 100 bytes", register, mapping, mmap.PAGESIZE + 1, 0)
        assert register(mapping, mmap.PAGESIZE, 0) == (0,)
