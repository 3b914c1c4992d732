"""Sources and options as people write them, and what jit tells them."""

import gc
import linecache
import pickle
import re
import tracemalloc
import warnings

import pytest

import purecuda
from purecuda._jit import kernel_names
from purecuda.core import ProgramOptions
from purecuda.core._compile.headers.dependencies import Dependencies
from purecuda.core.utils import InMemoryProgramCache
from tests.core.jitted import AXPY, jit
from tests.support import run_python

pytestmark = pytest.mark.ours

BROKEN = """
__global__ void broken(int *x) {
    *x = never_declared;
}
"""
DOUBTFUL = """
__global__ void doubtful(int *x) {
    int unset, unused;
    *x = unset + 1;
}
"""


def line_with(text):
    return next(number for number, line in enumerate(linecache.getlines(__file__), 1) if text in line)


def test_an_error_names_the_python_line():
    with pytest.raises(purecuda.NVRTCError, match=re.escape(f"{__file__}({line_with('= never_declared')}): error")):
        _ = purecuda.jit(BROKEN, arch="sm_80").signature
    built = purecuda.jit(BROKEN.replace("never", "not"), arch="sm_80")  # No file has this line.
    place = f"{__file__}({line_with('No file has')}), in line 3 of the source: error"
    with pytest.raises(purecuda.NVRTCError, match=re.escape(place)):
        _ = built.signature


def test_an_instance_of_overloaded_templates_is_explained():
    source = "__global__ void k() {}" + "".join(
        f"template <class T> __global__ void k(T, {x}) {{}}" for x in ("int", "T")
    )
    with pytest.raises(ValueError, match="several templates of that name"):
        _ = purecuda.jit(source, name="k<char>", arch="sm_80", cache=False).signature


def test_errors_that_follow_from_the_users_are_left_out():
    with pytest.raises(purecuda.NVRTCError, match="struct A") as caught:
        _ = purecuda.jit("struct A { int x; } __global__ void k() {}", arch="sm_80", cache=False).signature
    assert "purecuda_probe" not in str(caught.value)


def test_a_warning_is_shown_once():
    cache = InMemoryProgramCache()
    with warnings.catch_warnings(record=True) as shown:
        warnings.simplefilter("default")
        logs = [purecuda.jit(DOUBTFUL, arch=arch, cache=cache).log for arch in ("sm_80", "sm_80", "sm_90")]
    (warning,) = shown
    assert (warning.category, warning.filename) == (purecuda.CUDAWarning, __file__)
    assert warning.lineno == line_with("= unset + 1") and "used before its value is set" in str(warning.message)
    assert all('"unused"' in log and __file__ in log for log in logs)


def test_advice_for_a_template_works():
    source = "namespace a { template <typename T, int N, bool B = true> __global__ void k(T *x) {} }"
    for name in None, "k", "a::k<float>":
        with pytest.raises(ValueError, match=r"template <typename T, int N, bool B = true>.*name='a::k<float, 32>'"):
            _ = jit(source, name, arch="sm_80").signature
    assert jit(source, "a::k<float, 32>", arch="sm_80").signature == "a::k<float, 32>(float *x)"


@pytest.mark.parametrize("macros", [{"N": 4}, [("N", 4)], ("N", 4), [["N", "4"]], {"N": 4, "FLAG": None, "X": 0.5}])
def test_macros_with_numbers(macros):
    assert ProgramOptions(arch="sm_80", define_macro=macros).as_bytes("nvrtc")[1] == b"--define-macro=N=4"
    kernel = purecuda.jit("__global__ void k(int (*x)[N]) {}", arch="sm_80", define_macro=macros)
    assert pickle.loads(pickle.dumps(kernel)).signature == "k(int (*x)[4])"


@pytest.mark.parametrize("unwanted", [False, 0, "", [False, None]])
def test_an_option_that_was_not_wanted(unwanted):
    options = dict.fromkeys(["pre_include", "include_path", "define_macro", "ptxas_options", "extra_flags"], unwanted)
    assert ProgramOptions(arch="sm_80", std=False, **options).as_bytes("nvrtc") == [b"-arch=sm_80"]
    assert jit(AXPY, arch="sm_80", **options).signature.startswith("axpy(")


def test_making_a_kernel_again_loads_nothing(device):
    kernel = jit('#include <cuda_fp16.h>\nconstexpr int n = 1;\n__global__ void k() { printf("%d", n); }')
    source = kernel._code.request.text
    twin = jit(source)
    assert twin.kernel is kernel.kernel

    gc.collect()  # The finalisers of earlier tests' garbage are not to count.
    tracemalloc.start()
    assert all(jit(source) is twin for _ in range(500))
    gc.collect()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 10_000


def test_each_call_has_its_own_variables(device):
    source = "__device__ int count; __global__ void k() { ++count; }"
    first = jit(source)
    assert first.kernel is not jit(source).kernel
    assert (
        first.get_global("count").handle == first.get_global("count").handle != jit(source).get_global("count").handle
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece",
    ["/*", '"a', "#include <", "#if (<", "__has_include(a(", "namespace ", "template <", "__global__ ", "{", "#\n"],
)
def test_scanning_is_linear(piece):
    """Any of these would take minutes if it were quadratic."""
    text = "#if " + piece * 50_000
    for each in text, text[4:]:
        assert kernel_names.declared(each) == []
        assert Dependencies(each.encode(), "", [], (), {}).roots


@pytest.mark.parametrize("opening", ["/*a", "/*a\n"])
def test_many_unclosed_comments_give_one_error(opening):
    with pytest.raises(purecuda.NVRTCError, match="comment unclosed") as caught:
        _ = jit(AXPY + opening * 20_000, arch="sm_80").signature
    assert len(str(caught.value)) < 200_000


@pytest.mark.slow
def test_a_long_literal_takes_little_memory():
    source = f'__device__ void f() {{ static_assert(sizeof "{"a" * 8_000_000}" > 1, ""); }}\n' + AXPY
    tracemalloc.start()
    try:
        assert purecuda.jit(source, arch="sm_80", cache=False).signature.startswith("axpy(")
        assert tracemalloc.get_traced_memory()[1] < 100_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.linux
def test_an_old_nvrtc_leaves_the_encoding_alone():
    program = """
        import ctypes, locale
        from purecuda.bindings._libraries import NVRTC, CudaLibrary
        libc = ctypes.CDLL(None)
        libc.newlocale.restype = ctypes.c_void_p
        def compile_as_old():
            libc.uselocale(ctypes.c_void_p(libc.newlocale(1, b"C", None)))
            return locale.nl_langinfo(locale.CODESET)
        CudaLibrary.bind = lambda self, name: compile_as_old
        type(NVRTC).version = lambda self: 12040
        print(NVRTC.bind("nvrtcCompileProgram")() != "UTF-8", locale.nl_langinfo(locale.CODESET))
    """
    assert run_python(program, env={"LC_ALL": "C.UTF-8"}).stdout == "True UTF-8\n"
