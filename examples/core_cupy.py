"""Exchange arrays with CuPy in both directions, without copying: read its strided array, and hand it a Buffer."""

from typing import Any

import cupy

from purecuda.core import Device, LaunchConfig, Program, launch
from purecuda.core.utils import StridedMemoryView, args_viewable_as_strided_memory

SOURCE = """
extern "C" __global__ void row_sums(float *sums, const float *matrix, int rows, int columns, int down, int across) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= rows) return;
    sums[row] = 0;
    for (int column = 0; column < columns; column++) sums[row] += matrix[row * down + column * across];
}
"""

device = Device()
device.set_current()
stream = device.create_stream()
kernel = Program(SOURCE, "c++").compile("cubin").get_kernel("row_sums")


@args_viewable_as_strided_memory((0,))
def row_sums(matrix: Any) -> StridedMemoryView:
    view = matrix.view(stream.handle)  # Our stream now waits for the work that fills the matrix.
    rows, columns = view.shape
    sums = device.allocate(rows * view.dtype.itemsize, stream=stream)
    config = LaunchConfig(grid=(rows + 127) // 128, block=128)
    launch(stream, config, kernel, sums, view.ptr, rows, columns, *(view.strides or (columns, 1)))
    return StridedMemoryView.from_buffer(sums, (rows,), dtype=view.dtype)


matrix = cupy.arange(200 * 300, dtype=cupy.float32).reshape(200, 300).T[:, ::2]
sums = cupy.from_dlpack(row_sums(matrix))  # The CuPy array keeps our Buffer's memory alive.
assert sums.tolist() == matrix.get().sum(axis=1).tolist()
print("row sums:", sums[:3], "...")
