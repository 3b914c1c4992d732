"""Tensor maps of views."""

import importlib
import pickle
import struct

import numpy as np
import pytest

from tests.core.kernels import compiled, kernel
from tests.core.subject import PACKAGE, core, download, upload

View = importlib.import_module(f"{PACKAGE}.core.utils").StridedMemoryView
enums = importlib.import_module(f"{PACKAGE}.core._tensor_map")  # The peer has them nowhere else.
SOURCE = r"""
struct alignas(128) TensorMap { char opaque[128]; };
extern "C" __global__ void load_tile(const __grid_constant__ TensorMap map, int row, int column, float *out) {
    __shared__ alignas(128) float tile[32];
    __shared__ unsigned long long arrival;
    const unsigned barrier = __cvta_generic_to_shared(&arrival), target = __cvta_generic_to_shared(tile);
    asm volatile("mbarrier.init.shared.b64 [%0], 1; fence.proxy.async;" :: "r"(barrier) : "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], 128;" :: "r"(barrier) : "memory");
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%0], [%1, {%2, %3}], [%4];"
                 :: "r"(target), "l"(&map), "r"(column), "r"(row), "r"(barrier) : "memory");
    asm volatile("{ .reg .pred done; wait: mbarrier.try_wait.parity.shared.b64 done, [%0], 0; @!done bra wait; }"
                 :: "r"(barrier) : "memory");
    for (int i = 0; i < 32; i++) out[i] = tile[i];
}
"""
MATRIX = np.arange(32 * 64, dtype=np.float32).reshape(32, 64)


def view_of(stream, matrix=MATRIX, shape=(32, 64), strides=None, dtype=np.float32):
    return View.from_buffer(upload(matrix, stream), shape, strides, dtype=np.dtype(dtype))


def passed(descriptor, stream):
    out = upload(bytes(128), stream)
    core.launch(stream, core.LaunchConfig(grid=1, block=1), kernel("echo128"), out, descriptor)
    return struct.unpack("16Q", download(out, stream))


@pytest.mark.standin
@pytest.mark.ours
def test_the_driver_is_given_axes_in_its_order(stream):
    view = view_of(stream, shape=(30, 48), strides=(64, 1))
    made = view.as_tensor_map((4, 8), element_strides=(2, 1), swizzle=enums.TensorMapSwizzle.SWIZZLE_32B)
    assert passed(made, stream)[:11] == (view.ptr, enums.TensorMapDataType.FLOAT32, 1, 48, 0, 8, 1, 30, 256, 4, 2)
    other = view_of(stream)
    made.replace_address(other)
    assert passed(made, stream)[:4] == (other.ptr, enums.TensorMapDataType.FLOAT32, 1, 48)


def test_what_it_shows(device, stream):
    made = view_of(stream).as_tensor_map(options={"box_dim": [4, 8], "data_type": np.int32})
    assert repr(made) == "TensorMapDescriptor(tiled, rank=2, dtype=INT32, swizzle=NONE)" and made.device == device
    assert "rank=1" in repr(view_of(stream, shape=(64,)).as_tensor_map((8,)))
    options = core.TensorMapDescriptorOptions([4, 8], swizzle=enums.TensorMapSwizzle.SWIZZLE_64B)
    assert options.box_dim == (4, 8) and pickle.loads(pickle.dumps(options)) == options
    with pytest.raises(TypeError):
        pickle.dumps(made)
    with pytest.raises(RuntimeError):
        core.TensorMapDescriptor()


@pytest.mark.parametrize(
    ("layout", "keywords", "error"),
    [
        ({}, {"box_dim": None}, TypeError),
        ({}, {"box_dim": 8}, TypeError),
        ({}, {"box_dim": (8,)}, ValueError),
        ({}, {"box_dim": (8, 0)}, ValueError),
        ({}, {"box_dim": (257, 8)}, ValueError),
        ({}, {"box_dim": (8, 1)}, ValueError),
        ({}, {"element_strides": (1,)}, ValueError),
        ({}, {"swizzle": 1}, TypeError),
        ({}, {"options": {"box_dim": (8, 8)}}, TypeError),
        ({}, {"data_type": np.complex64}, ValueError),
        ({}, {"data_type": "number"}, TypeError),
        ({"dtype": np.int16}, {}, ValueError),
        ({"shape": (64, 32), "strides": (1, 64)}, {}, ValueError),
        ({"shape": (8, 9)}, {}, ValueError),
        ({"shape": (2,) * 6}, {"box_dim": (2,) * 6}, ValueError),
    ],
)
def test_bad_maps(stream, layout, keywords, error):
    view = view_of(stream, **layout)
    with pytest.raises(error):
        view.as_tensor_map(**{"box_dim": (8, 8), **keywords})


def test_host_memory_is_refused(stream):
    with pytest.raises(ValueError):
        View.from_any_interface(MATRIX, -1).as_tensor_map((8, 8))
    with pytest.raises(ValueError):
        view_of(stream).as_tensor_map((8, 8)).replace_address(MATRIX)


@pytest.mark.standin
@pytest.mark.ours
def test_it_keeps_its_array(stream, standin):
    before = standin.live("allocation")
    made = view_of(stream).as_tensor_map((8, 8))
    made.replace_address(view_of(stream))
    assert standin.live("allocation") == before + 1
    del made
    assert standin.live("allocation") == before


@pytest.mark.gpu
def test_a_kernel_loads_a_tile(device, stream):
    if not device.properties.tensor_map_access_supported:
        pytest.skip("needs compute capability 9.0")

    def tile():
        out, load = upload(bytes(128), stream), compiled(SOURCE).get_kernel("load_tile")
        core.launch(stream, core.LaunchConfig(grid=1, block=1), load, made, np.int32(3), np.int32(16), out)
        return np.frombuffer(download(out, stream), np.float32).reshape(4, 8).tolist()

    made = view_of(stream).as_tensor_map((4, 8))
    assert tile() == MATRIX[3:7, 16:24].tolist()
    made.replace_address(view_of(stream, -MATRIX))
    assert tile() == (-MATRIX)[3:7, 16:24].tolist()
