"""A purecuda::Tensor takes an array of any strides, and is checked, ordered and held as a pointer is."""

import ctypes
import gc

import numpy as np
import pytest

import purecuda
from purecuda.core._compile.headers import tensor
from purecuda.core._kernel.launch import Prepared
from tests.core.arguments import InterfaceArray
from tests.core.jitted import count_compilations, forget_builds, jit
from tests.core.kernels import slow_work
from tests.core.sources import KINDS, new_source
from tests.core.subject import core, download, upload
from tests.core.tensors import HEADER, echo, received

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

MATRIX = "Tensor<const float, 2>"
VIEWS = [
    (lambda a: a, 0, (6, 8), (8, 1)),
    (lambda a: a.T, 0, (8, 6), (1, 8)),
    (lambda a: a[1:5:2, 3:], 11, (2, 5), (16, 1)),
    (lambda a: a[:, ::4].T, 0, (2, 6), (4, 8)),
]


@pytest.fixture(params=["torch", "cupy"])
def zeros(request):
    library = request.getfixturevalue(request.param)
    if request.param == "cupy":
        return lambda shape, dtype="float32": library.zeros(shape, dtype)
    return lambda shape, dtype="float32": library.zeros(shape, dtype=getattr(library, dtype), device="cuda")


@pytest.fixture
def memory(stream):
    return upload(bytes(1024), stream)


def address_of(array):
    return array.__cuda_array_interface__["data"][0]


def test_strides_reach_the_kernel_alike_by_the_shortcut_and_the_general_path(zeros, stream, monkeypatch):
    whole, kernel, out = zeros((6, 8)), echo(MATRIX), zeros((6,), "int64")
    for view, offset, shape, strides in VIEWS:
        wanted = address_of(whole) + 4 * offset, shape, strides
        assert received(kernel, InterfaceArray(0, **view(whole).__cuda_array_interface__), 2, stream) == wanted
    kernel[1, 1](out, whole)
    monkeypatch.setattr(Prepared, "__init__", None)
    for view, offset, shape, strides in VIEWS:
        kernel[1, 1](out, view(whole))
        assert out.tolist() == [address_of(whole) + 4 * offset, *shape, *strides, 0]


def test_negative_and_zero_strides(memory, stream):
    array = InterfaceArray(memory.handle + 512, shape=(3, 5), strides=(-32, 0))
    assert received(echo(MATRIX), array, 2, stream) == (memory.handle + 512, (3, 5), (-8, 0))


def test_a_reversed_cupy_array(cupy, stream):
    whole = cupy.zeros((6, 8), "float32")
    for _ in range(3):
        assert received(echo(MATRIX), whole[::-1, ::-2], 2, stream) == (address_of(whole) + 4 * 47, (6, 4), (-8, -2))


def test_an_empty_array_and_one_without_axes(zeros, stream):
    for _ in range(2):
        assert received(echo(MATRIX), zeros((0, 3)), 2, stream)[1] == (0, 3)
        single = zeros(())
        assert received(echo("Tensor<float, 0>"), single, 0, stream) == (address_of(single), (), ())


def test_none_is_an_empty_tensor(stream):
    for _ in range(2):
        assert received(echo(MATRIX), None, 2, stream) == (0, (0, 0), (0, 0))


def test_a_buffer_is_one_axis(memory, stream):
    assert received(echo("Tensor<double, 1>"), memory, 1, stream) == (memory.handle, (128,), (1,))
    with pytest.raises(TypeError, match=r"\(x\).*without a shape.*StridedMemoryView"):
        received(echo(MATRIX), memory, 2, stream)
    with pytest.raises(TypeError, match=r"\(x\).*12 bytes.*has 8"):
        received(echo("Tensor<double, 1>"), upload(bytes(12), stream), 1, stream)
    view = core.utils.StridedMemoryView.from_buffer(memory, (4, 8), (1, 4), dtype=np.dtype("f4"))
    assert received(echo(MATRIX), view, 2, stream) == (memory.handle, (4, 8), (1, 4))


def test_the_last_axis_may_make_up_an_element(zeros, stream):
    kernel, whole = echo("Tensor<float4, 1>"), zeros((6, 4))
    for _ in range(2):
        assert received(kernel, whole[::2], 1, stream) == (address_of(whole), (3,), (2,))
        for wrong, message in (zeros((8,)), "2 axes, the last of size 4"), (zeros((4, 6)).T, "a stride of 1"):
            with pytest.raises(TypeError, match=rf"\(x\).*{message}"):
                received(kernel, wrong, 1, stream)
        with pytest.raises(ValueError, match=r"\(x\).*aligned to 16"):
            received(kernel, zeros((2, 8))[:, 1:5], 1, stream)


def test_records_for_a_tensor_of_structs(memory, stream):
    kernel = echo("Tensor<Pair, 1>", "struct Pair { float a; int b; };")
    records = InterfaceArray(memory.handle, shape=(5,), typestr="|V8", descr=[("a", "<f4"), ("b", "<i4")])
    assert received(kernel, records, 1, stream) == (memory.handle, (5,), (1,))
    swapped = InterfaceArray(memory.handle, shape=(5,), typestr="|V8", descr=[("a", "<i4"), ("b", "<f4")])
    with pytest.raises(TypeError, match=r"\(x\).*int32 at byte 0"):
        received(kernel, swapped, 1, stream)


def test_wrong_arrays_are_refused_after_right_ones_too(zeros, stream):
    kernel, out = echo(MATRIX), zeros((6,), "int64")
    for _ in range(2):
        for wrong, message in [
            (zeros((4,)), r"shape \(4,\).*needs 2 axes, and has 1"),
            (zeros((2, 2, 2)), "needs 2 axes, and has 3"),
            (zeros((2, 2), "int32"), "int32.*convert it to float32"),
            (zeros((2, 2), "float64"), "float64.*convert it to float32"),
        ]:
            with pytest.raises(TypeError, match=rf"argument 2 \(x\) of echo_tensor.*{message}"):
                kernel[1, 1](out, wrong)
        kernel[1, 1](out, zeros((2, 2)))
    with pytest.raises(TypeError, match=r"\(x\).*4 bytes and the Tensor's 1"):
        echo("Tensor<unsigned char, 2>")[1, 1](out, zeros((2, 2)))


@pytest.mark.parametrize("wrong", [1 << 40, 1.5, np.float32(1), [1.0], "x", ctypes.c_void_p(0)], ids=repr)
def test_what_is_no_array_is_refused(wrong, stream):
    with pytest.raises(TypeError, match=r"\(x\).*Tensor<const float, 2>.*pass an array"):
        received(echo(MATRIX), wrong, 2, stream)


def test_only_a_const_tensor_takes_a_read_only_array(memory, stream):
    array = InterfaceArray(0, data=(memory.handle, True))
    assert received(echo(MATRIX), array, 2, stream)[0] == memory.handle
    with pytest.raises(ValueError, match=r"\(x\).*read-only.*elements const"):
        received(echo("Tensor<float, 2>"), array, 2, stream)


def test_an_array_of_jax(jax, stream):
    array = jax.numpy.full((2, 3), 1.0, "float32")
    assert received(echo(MATRIX), array, 2, stream) == (array.unsafe_buffer_pointer(), (2, 3), (3, 1))


def test_a_tensor_on_the_host_or_negated_in_name(torch, stream):
    kernel = echo(MATRIX)
    received(kernel, torch.zeros((2, 2), device="cuda"), 2, stream)
    with pytest.raises(TypeError, match=r"\(x\).*host memory"):
        received(kernel, torch.zeros((2, 2)), 2, stream)
    with pytest.raises(TypeError, match=r"\(x\).*resolve_neg"):
        received(kernel, torch.zeros((2, 2), dtype=torch.complex64, device="cuda").conj().imag, 2, stream)


def test_a_tensor_of_another_device(standin, torch):
    kernel, out = echo(MATRIX), torch.zeros(6, dtype=torch.int64, device="cuda")
    for _ in range(2):
        kernel[1, 1](out, torch.zeros((2, 2), device="cuda"))
        with pytest.raises(ValueError, match=r"\(x\).*on device 1"):
            kernel[1, 1](out, torch.zeros((2, 2), device="cuda:1"))


def test_autograd_learns_of_writes(torch):
    out, x = torch.zeros(6, dtype=torch.int64, device="cuda"), torch.zeros((2, 2), device="cuda")
    before = x._version
    for _ in range(3):
        echo(MATRIX)[1, 1](out, x)
        echo("Tensor<float, 2>")[1, 1](out, x)
    assert x._version == before + 3


COPY = f"""{HEADER}
extern "C" __global__ void copy_ints(Tensor<int, 1> out, Tensor<const int, 1> x, int n) {{
    if (threadIdx.x < n) out(threadIdx.x) = x[threadIdx.x];
}}
"""


@pytest.mark.parametrize("is_given", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_a_launch_follows_pending_work_and_keeps_its_arrays(request, stream, kind, is_given):
    inputs, out = new_source(kind, request), upload(bytes(16), stream)
    for value in 7, 8, 9:
        x = inputs.full(0)
        inputs.slowly_fill(x, value)
        slow_work(stream)
        jit(COPY)[1, 4, stream if is_given else None](out, x, 4)
        del x
        gc.collect(0)
        inputs.full(-1)
        assert np.frombuffer(download(out, stream), np.int32).tolist() == [value] * 4


def test_core_compiles_and_launches_one(zeros, stream):
    source = f"{HEADER}__global__ void twice(Tensor<float, 2> x) {{ x(threadIdx.x, 0) *= 2; }}"
    kernel = core.Program(source, "c++").compile("cubin", name_expressions=["twice"]).get_kernel("twice")
    config = core.LaunchConfig(grid=1, block=2)
    for _ in range(2):
        core.launch(stream, config, kernel, zeros((3, 2)).T)
        with pytest.raises(TypeError, match="convert it to float32"):
            core.launch(stream, config, kernel, zeros((3, 2), "int32"))
    stream.sync()


def test_a_change_of_the_header_is_a_miss(monkeypatch):
    def keys():
        return core.utils.make_program_cache_key(
            code=COPY, code_type="c++", options=core.ProgramOptions(), target_type="cubin"
        )

    assert jit(COPY).ptx
    made, key = count_compilations(monkeypatch), keys()
    forget_builds()
    assert jit(COPY).ptx and not made and keys() == key
    forget_builds()
    monkeypatch.setattr(tensor, "TEXT", tensor.TEXT.replace("Like a pointer", "like a pointer"))
    assert jit(COPY).ptx and made and keys() != key


def test_the_header_serves_host_code_own_headers_and_old_dialects(tmp_path):
    (tmp_path / "own.h").write_text("#if __has_include(<purecuda/tensor.h>)\n#include <purecuda/tensor.h>\n#endif\n")
    (path := tmp_path / "k.cu").write_text(
        '#include <iostream>\n#define N 2\n#define T 3\n#define i 4\n#include "own.h"\n'
        "__global__ void k(purecuda::Tensor<float, 1> x) { x(0) = N; }\nint main() { std::cout << 1; }"
    )
    assert purecuda.jit(path, cache=False, std="c++11").signature == "k(purecuda::Tensor<float, 1> x)"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (HEADER + "__global__ void k(Tensor<float, 2> x) { x(0) = 1; }", "one index for each"),
        (HEADER + "__global__ void k(Tensor<float, 1> x) { x(0.5f) = 1; }", "integral"),
        (HEADER + "__global__ void k(Tensor<const float, 1> x) { x(0) = 1; }", "modifiable"),
        ("__global__ void k(purecuda::Tensor<float, 1> x) {}", "needs #include <purecuda/tensor.h>"),
    ],
)
def test_mistakes_in_the_kernel_do_not_compile(source, message):
    with pytest.raises(purecuda.NVRTCError, match=message):
        _ = jit(source).ptx


@pytest.mark.gpu
def test_indexing_gives_what_pytorch_does(torch):
    kernel = jit(f"""{HEADER}
    template <class T> __device__ T total(Tensor<const T, 1> row) {{
        T sum = 0;
        for (int i = 0; i < row.size(-1); i++) sum += row[i];
        return sum;
    }}
    template <class T>
    __global__ void sums(Tensor<T, 2> out, Tensor<T, 3> x, Tensor<const T, 1> bias, long long *facts) {{
        int i = blockIdx.x, j = threadIdx.x;
        out[i][j] = total<T>(x[i][j]) + x(i, j, 1) + (bias ? bias(j) : 0);
        facts[0] = x.numel(), facts[1] = x.is_contiguous(), facts[2] = x.stride(1), facts[3] = x.rank;
    }}""")
    facts = torch.zeros(4, dtype=torch.int64, device="cuda")
    for dtype in torch.float32, torch.int64:
        whole = torch.arange(120, device="cuda").to(dtype).reshape(4, 5, 6)
        for x in whole, whole.permute(2, 0, 1), whole[1:, ::2, 2:], whole[:1].expand(3, 5, 6):
            for bias in None, whole[0, 1, : x.shape[1]]:
                out = torch.zeros(x.shape[1], x.shape[0], dtype=dtype, device="cuda").T
                kernel[x.shape[0], x.shape[1]](out, x, bias, facts)
                assert torch.equal(out, x.sum(2) + x[:, :, 1] + (0 if bias is None else bias))
                assert facts.tolist() == [x.numel(), x.is_contiguous(), x.stride(1), 3]


@pytest.mark.gpu
@pytest.mark.slow
def test_offsets_past_32_bits(torch):
    x = torch.zeros((3, 1 << 31), dtype=torch.uint8, device="cuda")
    jit(f"{HEADER}__global__ void k(Tensor<unsigned char, 2> x) {{ x(2, x.size(1) - 1) = 7; }}")[1, 1](x)
    assert x[2, -1].item() == 7
