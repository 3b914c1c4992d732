"""Transpose a matrix whose tiles are loaded by the tensor memory accelerator of Hopper and later GPUs."""

import ctypes
from array import array

from compile_and_launch import build_kernel, open_device

from purecuda import check
from purecuda.bindings import driver as cu

ROWS, COLUMNS, TILE = 64, 128, 16
SOURCE = rb"""
struct alignas(128) TensorMap { char opaque[128]; };

extern "C" __global__ void transpose(const __grid_constant__ TensorMap map, float *out, int rows) {
    __shared__ alignas(128) float tile[16][16];
    __shared__ unsigned long long arrival;
    const unsigned barrier = __cvta_generic_to_shared(&arrival), target = __cvta_generic_to_shared(tile);
    const int column = 16 * blockIdx.x, row = 16 * blockIdx.y;

    if (threadIdx.x == 0 && threadIdx.y == 0) {
        asm volatile("mbarrier.init.shared.b64 [%0], 1; fence.proxy.async;" :: "r"(barrier) : "memory");
        asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], 1024;" :: "r"(barrier) : "memory");
        asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     " [%0], [%1, {%2, %3}], [%4];"
                     :: "r"(target), "l"(&map), "r"(column), "r"(row), "r"(barrier) : "memory");
    }
    __syncthreads();
    asm volatile("{ .reg .pred done; wait: mbarrier.try_wait.parity.shared.b64 done, [%0], 0; @!done bra wait; }"
                 :: "r"(barrier) : "memory");
    out[(column + threadIdx.y) * rows + row + threadIdx.x] = tile[threadIdx.x][threadIdx.y];
}
"""


def main() -> None:
    device = open_device()
    if not check(
        cu.cuDeviceGetAttribute(cu.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED, device)
    ):
        print("skipped: tensor maps need compute capability 9.0")
        return
    transpose = build_kernel(SOURCE, b"transpose", device)
    host, size = array("f", range(ROWS * COLUMNS)), 4 * ROWS * COLUMNS
    source, target = check(cu.cuMemAlloc(size)), check(cu.cuMemAlloc(size))
    check(cu.cuMemcpyHtoD(source, host, size))

    # Dimensions run from the innermost outwards, and the innermost has no stride.
    encoded = cu.cuTensorMapEncodeTiled(
        cu.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
        tensorRank=2,
        globalAddress=source,
        globalDim=[COLUMNS, ROWS],
        globalStrides=[4 * COLUMNS],
        boxDim=[TILE, TILE],
        elementStrides=[1, 1],
        interleave=cu.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE,
        swizzle=cu.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_NONE,
        l2Promotion=cu.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_NONE,
        oobFill=cu.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
    )
    arguments = (check(encoded), target, ROWS), (None, None, ctypes.c_int)
    check(cu.cuLaunchKernel(transpose, COLUMNS // TILE, ROWS // TILE, 1, TILE, TILE, 1, 0, 0, arguments, 0))
    check(cu.cuMemcpyDtoH(host, target, size))
    check(cu.cuMemFree(source))
    check(cu.cuMemFree(target))

    assert list(host) == [row * COLUMNS + column for column in range(COLUMNS) for row in range(ROWS)]
    print(f"transposed {ROWS} x {COLUMNS} through a tensor map")


if __name__ == "__main__":
    main()
