import ctypes

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import download, kernel, launch, require

LOAD_TILE = r"""
struct alignas(128) TensorMap { char opaque[128]; };

extern "C" __global__ void load_tile(int *out, const __grid_constant__ TensorMap map, int x, int y) {
    __shared__ alignas(128) int tile[2 * 4];
    __shared__ unsigned long long arrival;
    unsigned barrier = __cvta_generic_to_shared(&arrival), target = __cvta_generic_to_shared(tile);
    asm volatile("{ .reg .pred done; mbarrier.init.shared.b64 [%0], 1; fence.proxy.async;"
                 "mbarrier.arrive.expect_tx.shared.b64 _, [%0], 32;"
                 "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%1], [%2, {%3, %4}], [%0];"
                 "again: mbarrier.try_wait.parity.shared.b64 done, [%0], 0; @!done bra again; }"
                 :: "r"(barrier), "r"(target), "l"(&map), "r"(x), "r"(y) : "memory");
    for (int i = 0; i < 8; i++) out[i] = tile[i];
}
"""
MATRIX = np.arange(64).reshape(8, 8)
INT32 = cu.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_INT32
PLAIN = (
    cu.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE,
    cu.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_NONE,
    cu.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_NONE,
    cu.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
)


@pytest.fixture(autouse=True)
def _hardware(context):
    require("TENSOR_MAP_ACCESS_SUPPORTED")


def tiled(pointer, wide=cu.cuuint64_t, narrow=cu.cuuint32_t):
    sizes = [wide(8), wide(8)], [wide(32)], [narrow(4), narrow(2)], [narrow(1), narrow(1)]
    return check(cu.cuTensorMapEncodeTiled(INT32, 2, int(pointer), *sizes, *PLAIN))


def load_tile(tensor_map, out):
    arguments = (out, tensor_map, 4, 3), (None, None, ctypes.c_int, ctypes.c_int)
    launch(kernel("load_tile", LOAD_TILE), arguments, threads=(1, 1))
    return download(out, (2, 4))


def test_a_kernel_loads_a_tile(upload, out):
    assert load_tile(tiled(upload(MATRIX)), out) == MATRIX[3:5, 4:].tolist()


@pytest.mark.ours
def test_sizes_may_be_plain_ints_and_the_map_is_aligned(upload, out):
    tensor_map = tiled(upload(MATRIX), int, int)
    assert tensor_map.getPtr() % 128 == 0
    assert load_tile(tensor_map, out) == MATRIX[3:5, 4:].tolist()


def test_the_address_is_replaced_in_place(upload, out):
    tensor_map = tiled(upload(MATRIX))
    check(cu.cuTensorMapReplaceAddress(tensor_map, int(upload(-MATRIX))))
    assert load_tile(tensor_map, out) == (-MATRIX)[3:5, 4:].tolist()


def test_an_im2col_map_takes_signed_corners(out):
    def encode(lower_corner):
        sizes, strides = [cu.cuuint64_t(size) for size in (4, 8, 2)], [cu.cuuint64_t(16), cu.cuuint64_t(128)]
        steps = [cu.cuuint32_t(1)] * 3
        return cu.cuTensorMapEncodeIm2col(INT32, 3, int(out), sizes, strides, [lower_corner], [-1], 4, 8, steps, *PLAIN)

    first, second = check(encode(-1)), check(encode(-2))
    assert ctypes.string_at(first.getPtr(), 128) != ctypes.string_at(second.getPtr(), 128)
    assert encode(-(1 << 20)) == (cu.CUresult.CUDA_ERROR_INVALID_VALUE, None)
