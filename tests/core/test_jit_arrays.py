"""purecuda.jit with PyTorch's, CuPy's and JAX's arrays, on a GPU."""

import pytest

import purecuda
from tests.core.jitted import AXPY, jit
from tests.core.subject import in_thread

pytestmark = [pytest.mark.ours, pytest.mark.gpu]

SLOW_FILL = """
__global__ void fill(float *out, float value) {
    for (long long start = clock64(); clock64() - start < 50000000;) {}
    out[threadIdx.x] = value;
}
"""
SCALE = """
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/std/complex>
template <class T> __global__ void scale(const T *x, T *out, T factor) { out[threadIdx.x] = x[threadIdx.x] * factor; }
"""


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(params=["torch", "cupy"])
def library(request):
    """What the two share here: arange(n, dtype), and a context manager for a new current stream."""
    module = pytest.importorskip(request.param)
    if request.param == "torch":
        return (
            lambda n, dtype="float32": module.arange(n, dtype=getattr(module, dtype), device="cuda"),
            lambda: module.cuda.stream(module.cuda.Stream()),
        )
    return lambda n, dtype="float32": module.arange(n, dtype=dtype), lambda: module.cuda.Stream(non_blocking=True)


def test_arrays_are_checked_at_every_launch(library):
    arange, _ = library
    axpy, x, y = jit(AXPY), arange(1000), arange(1000)
    for _ in range(2):
        axpy[4, 256](2, x, y, 1000)
        with pytest.raises(TypeError, match=r"\(x\).*float64"):
            axpy[4, 256](2, arange(1000, "float64"), y, 1000)
        with pytest.raises(TypeError, match=r"\(y\).*not contiguous"):
            axpy[4, 256](2, x, y[::2], 500)
    in_thread(lambda: axpy[4, 256](2, x, y, 1000))
    assert y.tolist() == [7 * i for i in range(1000)]


def test_a_launch_is_ordered_with_the_librarys_work(library):
    arange, new_stream = library
    fill = jit(SLOW_FILL)
    for value in 1, 2, 3:
        with new_stream():
            out = arange(4)
            fill[1, 4](out, value)
            assert (out + 10).tolist() == [value + 10] * 4


def test_a_librarys_stream_in_the_brackets(torch):
    cupy = pytest.importorskip("cupy")
    out = torch.zeros(4, device="cuda")
    torch.cuda.synchronize()
    for value, stream in enumerate([torch.cuda.Stream(), cupy.cuda.Stream(non_blocking=True)], 1):
        jit(SLOW_FILL)[1, 4, stream](out, value)
        stream.synchronize()
        assert out.tolist() == [value] * 4


def test_torchs_graph_captures_even_a_first_launch(torch):
    axpy, x, y = purecuda.jit(AXPY, cache=False), torch.ones(8, device="cuda"), torch.zeros(8, device="cuda")
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        axpy[1, 8](1, x, y, 8)
        axpy[1, 8](1, x, y, 8)
        axpy[1, 8, 0, 100_000](1, x, y, 8)
    assert y.tolist() == [0] * 8
    graph.replay()
    graph.replay()
    assert y.tolist() == [6] * 8


@pytest.mark.parametrize(
    ("spelling", "dtype"),
    [("__half", "float16"), ("__nv_bfloat16", "bfloat16"), ("cuda::std::complex<float>", "complex64")],
)
def test_element_types_that_are_classes(torch, spelling, dtype):
    scale, x = jit(SCALE, f"scale<{spelling}>"), torch.arange(8, device="cuda").to(getattr(torch, dtype))
    assert scale.signature == f"scale<{spelling}>(const {spelling} *x, {spelling} *out, {spelling} factor)"
    out = torch.empty_like(x)
    scale[1, 8](x, out, 1.5)
    assert out.tolist() == [1.5 * i for i in range(8)]
    with pytest.raises(TypeError, match=rf"\(x\).*int16.*{dtype}"):
        scale[1, 8](x.view(torch.int16), out, 1.5)
    with pytest.raises(TypeError, match=r"\(out\).*host memory"):
        scale[1, 8](x, out.cpu(), 1.5)


def test_jax_arrays_are_inputs(torch):
    jnp = pytest.importorskip("jax.numpy")
    axpy, y = jit(AXPY), torch.zeros(4, device="cuda")
    for turn in range(1, 4):
        matrix = jnp.full((4096, 4096), 1.0)
        axpy[1, 4](1, (matrix @ matrix @ matrix)[0], y, 4)  # Still being computed when the launch is asked for.
        assert y.tolist() == [turn * 4096**2] * 4
    with pytest.raises(ValueError, match=r"\(y\).*read-only"):
        axpy[1, 4](1, y, jnp.zeros(4), 4)
    x, out = jnp.arange(8, dtype=jnp.bfloat16), torch.empty(8, dtype=torch.bfloat16, device="cuda")
    jit(SCALE, "scale<__nv_bfloat16>")[1, 8](x, out, 2)
    assert out.tolist() == [2 * i for i in range(8)]
