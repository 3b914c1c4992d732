"""A kernel template takes its arguments from those of a launch."""

import ctypes
import enum
import pickle
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import ml_dtypes
import numpy as np
import pytest

import purecuda
from purecuda._jit.templates import choosing
from purecuda._jit.templates.spelling import CPP_TYPES
from purecuda.core._compile.headers.dependencies import OwnHeaders
from tests.core.arguments import InterfaceArray
from tests.core.jitted import AXPY, SHARED, count_compilations, forget_builds, jit
from tests.core.subject import core, upload
from tests.core.tensors import HEADER
from tests.support import run_python

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

SCALE = """
template <typename T, int BLOCK = 128, bool NEGATE = false>
__global__ void __launch_bounds__(BLOCK) scale(const T *__restrict__ x, T y[], T a, int n) {
    int i = blockIdx.x * BLOCK + threadIdx.x;
    if (i < n) y[i] = NEGATE ? -a * x[i] : a * x[i];
}
"""


def like(dtype, ndim=1):
    """All that choosing may look at, as when a framework traces."""
    return SimpleNamespace(dtype=np.dtype(dtype), ndim=ndim)


F16, F32, F64 = like("f2"), like("f4"), like("f8")


def chosen(source, *arguments, **keywords):
    return jit(source).instance(*arguments, **keywords)._name


@pytest.fixture
def launched(monkeypatch):
    """The name of each instance that is launched."""
    names, index = [], purecuda.JitKernel.__getitem__

    def recording(kernel, brackets):
        if "<" in (kernel._name or ""):
            names.append(kernel._name)
        return index(kernel, brackets)

    monkeypatch.setattr(purecuda.JitKernel, "__getitem__", recording)
    return names


def test_each_launch_runs_the_instance_of_its_arguments_and_each_compiles_once(torch, stream, launched, monkeypatch):
    made, kernel = count_compilations(monkeypatch), purecuda.jit(SCALE, cache=False)
    floats, ints = torch.zeros(4, device="cuda"), torch.zeros(4, dtype=torch.int32, device="cuda")
    config = core.LaunchConfig(grid=1, block=32)
    for brackets in 2 * [(1, 32), (1, 32, stream), ([1, 1], 32), (1, 32, None, 16), config, (config, stream)]:
        launched.clear()
        kernel[brackets](floats, floats, 2, 4)
        kernel[brackets](ints, ints, 2, 4)
        kernel[brackets](floats, floats, 2.5, 4, BLOCK=64)
        kernel[brackets](floats, BLOCK=64, n=4, a=2.5, y=floats)
        kernel[brackets](floats, floats, 2, 4, BLOCK=128)
        assert launched == ["scale<float>", "scale<int>", "scale<float, 64>", "scale<float, 64>", "scale<float>"]
    assert len(made) == 3


def test_a_known_choice_is_not_deduced_again(cupy, stream, monkeypatch):
    kernel, x, memory = jit(SCALE), cupy.zeros(4, "float32"), upload(bytes(16), stream)

    def launch():
        kernel[1, 32](x, x, 1.0, 4, BLOCK=64)
        kernel[1, 32](x, x, a=1.0, n=4)
        kernel[1, 32](memory, memory, 1.0, 4, T="float")

    launch()
    deduced, deduce = [], choosing.template_arguments
    monkeypatch.setattr(choosing, "template_arguments", lambda *given: deduced.append(given) or deduce(*given))
    launch()
    assert not deduced


def test_every_library_tells_the_type(torch, cupy, jax, stream):
    memory = upload(bytes(64), stream)
    for array in (
        torch.zeros(4, dtype=torch.float16, device="cuda"),
        cupy.zeros(4, "float16"),
        jax.numpy.full((4,), 0, "float16"),
        np.zeros(4, "float16"),
        InterfaceArray(memory.handle, typestr="<f2"),
        core.utils.StridedMemoryView.from_buffer(memory, (4,), dtype=np.dtype("f2")),
    ):
        assert chosen(SCALE, array, memory, 1.0, 4) == "scale<__half>"


def test_arrays_that_only_an_interface_describes_are_looked_at_each_time(stream, launched):
    memory, kernel = upload(bytes(64), stream), jit(SCALE)
    for typestr in "<f4", "<i4", "<f4":
        array = InterfaceArray(memory.handle, typestr=typestr)
        kernel[1, 32](array, array, 1, 4)
    stream.device.sync()
    assert launched == ["scale<float>", "scale<int>", "scale<float>"]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name not in ("float16", "int64"))) for name in CPP_TYPES]
)
def test_every_dtype_compiles_with_no_include_to_a_pointer_of_its_type(name):
    source = "template <class T> __global__ void copy(const T *x, T *y) { *y = *x; }"
    array = like(getattr(ml_dtypes, name, name))
    x, y = jit(source).instance(array, array)._parameters()
    assert (x.element or (x.layout[2][0][1] if x.layout else "uint8")) == name
    assert (x.name, x.writes, y.writes) == ("x", False, True)


def test_numbers_follow_the_arrays_and_decide_without_them(stream):
    memory = upload(bytes(16), stream)
    assert chosen(SCALE, F32, F32, np.float64(2), 4) == "scale<float>"
    assert chosen(SCALE, memory, None, np.float16(2), 4) == "scale<__half>"
    assert chosen(SCALE, memory.handle, np.uint64(memory.handle), ctypes.c_int8(2), 4) == "scale<signed char>"
    pair = "template <class T> __global__ void pair(T a, const T b) {}"
    for a, b, wanted in (1, 2, "long long"), (1, 2.0, "double"), (True, False, "bool"), (2.0, np.float32(1), "float"):
        assert chosen(pair, a, b) == f"pair<{wanted}>"
    assert chosen(pair.replace("class T", "class T = float"), 1, 2.0) == "pair<>"
    with pytest.raises(TypeError, match=r"argument T, which argument 1 \(x\), a Buffer, does not tell.*T='float'"):
        jit(SCALE)[1, 32](memory, memory, 2.0, 4)


def test_a_conflict_names_both_arguments(torch):
    kernel, floats = jit(SCALE), torch.zeros(4, device="cuda")
    small = torch.zeros(4, dtype=torch.uint8, device="cuda")
    kernel[1, 32](small, small, 1, 4)
    with pytest.raises(TypeError, match=r"T of scale: argument 1 \(x\) makes it uint8.*2 \(y\) makes it float32"):
        kernel[1, 32](small, floats, 1, 4)
    with pytest.raises(TypeError, match=r"keyword T makes it float64, and argument 1 \(x\) makes it float32"):
        kernel[1, 32](floats, floats, 1, 4, T="double")
    with pytest.raises(TypeError, match=r"\(a\) makes it float32, and argument 2 \(b\) makes it int32"):
        chosen("template <class T> __global__ void k(T a, T b) {}", np.float32(1), np.int32(1))


@pytest.mark.parametrize(
    "parameter", ["Tensor<const T, N>", "const purecuda::Tensor<T const,N>", "::purecuda::Tensor< T, N >", "In<T, N>"]
)
def test_a_tensor_tells_its_type_and_rank(parameter):
    alias = "template <class E, int R = 2> using In = Tensor<const E, R>;"
    source = f"{HEADER}{alias}\ntemplate <int N, class T> __global__ void k({parameter} x, Tensor<float, N> y) {{}}"
    for rank in 3, 0, 3:
        assert chosen(source, like("i2", rank), like("f4", rank)) == f"k<{rank}, short>"
    with pytest.raises(TypeError, match=r"N of k: argument 1 \(x\) makes it 2, and argument 2 \(y\) makes it 1"):
        chosen(source, like("i2", 2), F32)


def test_a_launch_follows_the_rank(cupy, launched):
    kernel = jit(f"{HEADER}template <class T, int N> __global__ void k(Tensor<T, N> x) {{}}")
    for shape in (2,), (2, 2), (2,):
        kernel[1, 1](cupy.zeros(shape, "float32"))
    assert launched == ["k<float, 1>", "k<float, 2>", "k<float, 1>"]


def test_types_by_keyword(torch):
    for given in "float", "float32", np.float32, np.dtype("f4"), torch.float32, ctypes.c_float:
        assert chosen(SCALE, T=given) == "scale<float>"
    for given, wanted in (float, "double"), (np.bool_, "bool"), (ml_dtypes.bfloat16, "__nv_bfloat16"):
        assert chosen(SCALE, T=given) == f"scale<{wanted}>"
    assert chosen(SCALE, F32, F32, (1, 1, 1, 1), 4, T="float4") == "scale<float4>"


def test_constants_and_defaults_compile():
    source = """
    namespace ops {
    enum class Mode { FAST, EXACT };
    constexpr int WARP = 32;
    template <class T, class Sum = T, int ROWS = 1 << 2, int BLOCK = ROWS * WARP, Mode MODE = Mode::FAST,
              bool WIDE = (ROWS > 2), unsigned long long SEED = 0, class = void>
    __global__ void k(T *x) { static_assert(BLOCK == 128 || ROWS != 4, ""); }
    }"""
    mode = enum.IntEnum("Mode", {"EXACT": 1}).EXACT
    instance = jit(source).instance(F32, SEED=2**64 - 1, MODE=mode)
    assert instance.signature.endswith("(float *x)")
    assert "IffLi4ELi128ELNS_4ModeE1ELb1ELy18446744073709551615E" in instance.ptx
    assert chosen(source, F32, ROWS=np.int64(2)) == "ops::k<float, float, 2>"
    assert chosen(source, F32, Sum="double", BLOCK="2 * 64") == "ops::k<float, double, 1 << 2, 2 * 64>"


def test_auto_tells_true_from_one():
    source = "template <auto V> __global__ void k() {}"
    assert [chosen(source, V=each) for each in (1, True)] == ["k<1>", "k<true>"]


def test_a_constant_that_may_change_is_read_each_time():
    class Counter:
        value = 32
        __index__ = lambda self: self.value  # noqa: E731

    kernel, block = jit(SCALE), Counter()
    assert kernel.instance(F64, F64, 1, 4, BLOCK=block)._name == "scale<double, 32>"
    block.value = 64
    assert kernel.instance(F64, F64, 1, 4, BLOCK=block)._name == "scale<double, 64>"


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"BLOCK": 1.5}, TypeError, "keyword BLOCK of scale.*float 1.5"),
        ({"BLOCK": float("nan")}, TypeError, "keyword BLOCK of scale.*float nan"),
        ({"BLOCK": None}, TypeError, "keyword BLOCK of scale.*None was given"),
        ({"BLOCK": [1]}, TypeError, "keyword BLOCK of scale.*list"),
        ({"BLOCK": np.ones(2, int)}, TypeError, "keyword BLOCK of scale.*ndarray"),
        ({"BLOCK": 2**31}, OverflowError, "keyword BLOCK of scale.*does not fit"),
        ({"NEGATE": 2}, OverflowError, "keyword NEGATE of scale.*does not fit"),
        ({"T": 4}, TypeError, "keyword T of scale: it is a type"),
        ({"T": ""}, ValueError, "keyword T of scale"),
        ({"T": "int>; int z; //"}, ValueError, "keyword T of scale"),
        ({"block": 4}, TypeError, "'block'.*T, BLOCK, NEGATE, and its own x, y, a, n"),
        ({"n": 4}, TypeError, "multiple values for argument 'n'"),
    ],
)
def test_a_bad_keyword_is_named(keywords, error, message):
    with pytest.raises(error, match=message):
        jit(SCALE)[1, 32](F32, F32, 1, 4, **keywords)


def test_other_mistakes_are_named(cupy):
    x = cupy.zeros(4, "float32")
    with pytest.raises(TypeError, match=r"argument 3 of scale is missing \(a\)"):
        jit(SCALE)[1, 32](x, x)
    with pytest.raises(TypeError, match="argument 5 is one too many"):
        jit(SCALE)[1, 32](x, x, 1, 4, 5)
    with pytest.raises(TypeError, match=r"template argument BLOCK: pass it by keyword"):
        jit(SCALE.replace(" = 128", ""))[1, 32](x, x, 1, 4)
    with pytest.raises(TypeError, match=r"argument 1 \(x\) of scale is of .S4.*T='MyType'"):
        chosen(SCALE, np.zeros(1, "S4"), None, 1, 4)
    with pytest.raises(TypeError, match="brackets"):
        jit(SCALE)[1]


def test_an_instance_that_does_not_compile_spares_the_others(cupy):
    kernel = jit("template <class T> __global__ void k(T *x) { *x %= 2; }")
    with pytest.raises(purecuda.NVRTCError, match="T=float"):
        kernel[1, 1](cupy.zeros(1, "float32"))
    kernel[1, 1](cupy.zeros(1, "int32"))
    assert kernel.instance(like("i4")).signature == "k<int>(int *x)"


def test_instances_are_bounded(monkeypatch):
    monkeypatch.setattr(choosing, "INSTANCES_KEPT", 2)
    kernel = purecuda.jit("template <int N> __global__ void k() {}", cache=False)
    for number in range(4):
        kernel[1, 1](N=number)
    assert len(kernel._template.instances) == len(kernel._code.builds()) == 2
    assert kernel.instance(N=0).signature == "k<0>()"


@pytest.mark.parametrize("saved", ["kernel", "module", "member"])
def test_instances_that_are_no_longer_ready_are_saved_too(saved, monkeypatch, tmp_path):
    monkeypatch.setattr(choosing, "INSTANCES_KEPT", 2)
    make = purecuda.jit if saved == "kernel" else purecuda.module
    made = make("template <int N> __global__ void k() {}", arch="sm_80", cache=False)
    kernel = made if saved == "kernel" else made.k
    for number in range(4):
        kernel.instance(N=number)
    (kernel if saved == "member" else made).save(tmp_path / "saved")
    loaded = purecuda.load(tmp_path / "saved")
    loaded = loaded.k if saved == "module" else loaded
    assert [loaded.instance(N=number).signature for number in range(4)] == [f"k<{number}>()" for number in range(4)]


def test_threads_get_one_instance():
    kernel = purecuda.jit(SCALE, cache=False)
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(lambda _: kernel.instance(F32, F32, 1, 4), range(32)))) == 1


def test_a_plain_kernel_is_its_own_instance():
    kernel = jit(SCALE + AXPY, "axpy")
    assert kernel._resolve((1, F32), {"n": 4, "y": F64}) == (kernel, (1, F32, F64, 4))
    assert kernel._template_names() == () and jit(SCALE + AXPY, "scale")._template_names() == ("T", "BLOCK", "NEGATE")


def test_the_only_instance_that_a_source_names_serves_untyped_memory(stream, launched):
    source = "template <class T> __global__ void k(T *x) {}\ntemplate __global__ void k(float *);"
    jit(source)[1, 1](upload(bytes(4), stream))
    assert not launched and chosen(source, F64) == "k<double>"


def test_a_template_in_a_header(tmp_path):
    (tmp_path / "scale.cuh").write_bytes(SCALE.replace("\n", "\r\n").encode())
    (path := tmp_path / "all.cu").write_text('#include "scale.cuh"\n' + AXPY)
    for kernel in jit(path, "scale"), jit("#include <scale.cuh>", include_path=str(tmp_path)):
        assert kernel.instance(y=F64, x=F64, n=1, a=1).signature.startswith("scale<double>(const double *")


def test_a_templates_header_is_the_one_that_the_compiler_reads(tmp_path):
    for folder in "first", "second":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "scale.cuh").write_text(SCALE)
    options = {"include_path": [tmp_path / "first", tmp_path / "second"], "define_macro": {"KERNELS": "<scale.cuh>"}}
    kernel = jit("#include KERNELS", **options)
    assert kernel.instance(y=F64, x=F64, n=1, a=1).signature.startswith("scale<double>(const double *")


def test_the_search_for_a_template_skips_only_cudas_own_headers(tmp_path):
    files = {"cuda/cuda_runtime_api.h": "// CUDA's", "cuda/other.h": "// other", "own/cuda_kernels.h": "// own"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    source = "".join(f"#include <{name.partition('/')[2]}>\n" for name in files)
    flags = [b"-I" + bytes(tmp_path / folder) for folder in ("cuda", "own")]
    assert set(OwnHeaders(source.encode(), "", flags).texts) == {source, "// other", "// own"}


def test_a_cached_template_in_a_header_loads_no_compiler(tmp_path):
    (tmp_path / "k.cuh").write_text("#include <stdint.h>\ntemplate <int N> __global__ void k() {}")
    code = f"""
        import purecuda
        purecuda.jit("#include <k.cuh>", include_path={str(tmp_path)!r})[1, 1](N=2)
        print(purecuda.bindings._libraries.NVRTC.loaded)
    """
    env = {"PURECUDA_CACHE_DIR": tmp_path / "cache"}
    assert [run_python(code, env=env).stdout.strip() for _ in range(2)] == ["True", "False"]


def test_a_modules_template_uses_the_instances_that_were_named(cupy, launched, monkeypatch):
    forget_builds()
    source = f"__device__ int calls;\nnamespace ops {{ {SCALE.replace('int i', 'calls++; int i')} }} {AXPY}"
    module, made = (
        purecuda.module(source, names=["ops::scale<long, 128>"], cache=False),
        count_compilations(monkeypatch),
    )
    x = cupy.zeros(4, "int64" if ctypes.sizeof(ctypes.c_long) == 8 else "int32")
    module.get_global("calls")
    module.scale[1, 32](x, x, 1, 4)
    assert launched == ["ops::scale<long, 128>"] and len(made) == 1


@pytest.mark.parametrize("is_module", [False, True])
def test_a_saved_template_chooses_among_its_instances(cupy, tmp_path, launched, monkeypatch, is_module):
    source = "typedef int count;" + SCALE
    holder = purecuda.module(source, names="scale<count>", cache=SHARED) if is_module else purecuda.jit(source + " ")
    kernel = holder.scale if is_module else holder
    if not is_module:
        with pytest.raises(ValueError, match="no instance to save"):
            kernel.save(tmp_path / "k")
        kernel.instance(T="count")
    kernel.instance(T="float", BLOCK=64)
    holder.save(tmp_path / "k")
    made, ints, floats = count_compilations(monkeypatch), cupy.zeros(4, "int32"), cupy.zeros(4, "float32")
    for loaded in purecuda.load(tmp_path / "k"), pickle.loads(pickle.dumps(purecuda.load(tmp_path / "k"))):
        launched.clear()
        kernel = loaded.scale if is_module else loaded
        kernel[1, 32](ints, ints, 1, 4)
        kernel[1, 32](floats, floats, 1, 4, BLOCK=64)
        assert launched == ["scale<count>", "scale<float, 64>"] and not made
        with pytest.raises(ValueError, match=r"no kernel 'scale<float>' among.*scale<float, 64>"):
            kernel[1, 32](floats, floats, 1, 4)


def test_a_template_is_pickled():
    assert pickle.loads(pickle.dumps(purecuda.jit(SCALE))).instance(F16, F16, 1, 4)._name == "scale<__half>"


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32", "float64", "int32", "int64", "complex64"])
def test_the_results_are_right(torch, name):
    x = torch.arange(100, device="cuda").to(getattr(torch, name))
    for _ in range(2):
        for keywords, wanted in ({}, 2 * x), ({"BLOCK": 32, "NEGATE": True}, -2 * x):
            y, block = torch.zeros_like(x), keywords.get("BLOCK", 128)
            jit(SCALE)[4, block](x, y, 2, 100, **keywords)
            assert torch.equal(y, wanted)


def test_a_concept_or_an_attribute_does_not_hide_a_type():
    assert chosen("template <Real T> __global__ void k([[maybe_unused]] T *x) {}", F32) == "k<float>"


def test_a_keyword_that_the_compiler_refuses_is_explained():
    kernel = jit("enum class Mode { FAST }; template <Mode M> __global__ void k() {}")
    with pytest.raises(ValueError, match=r'k<FAST> is not an instance of k, .*"FAST" is undefined'):
        kernel[1, 1](M="FAST")


def test_a_list_is_not_said_to_need_a_keyword():
    with pytest.raises(TypeError, match=r"argument 1 \(x\), a list, does not tell: pass an array"):
        chosen(SCALE, [1.0], [1.0], 1, 1)
