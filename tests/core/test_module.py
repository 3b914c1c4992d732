"""purecuda.module: many kernels from one compilation, their variables, linking, and a look inside."""

import pickle
import shutil
import struct
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

import purecuda
from purecuda import core
from purecuda._jit import inspection, linking, precompiled
from tests.core.jitted import AXPY, SEVERAL, SHARED, count_compilations, jit
from tests.core.linked import CALLER, as_fatbin
from tests.core.subject import download, upload

pytestmark = pytest.mark.ours

WEIGHTED = """
__constant__ float weight = 1;
__device__ __noinline__ float weighed(float x) { return weight * x; }
__global__ void scale(float *x) { *x = weighed(*x); }
namespace ops {
template <class T> __global__ void add(T *x) { *x += weighed(1); }
template <class T> __global__ void zero(T *x) { *x = 0; }
}
"""
NESTED = "__global__ void child(int *x) { *x += 7; }\n__global__ void parent(int *x) { child<<<1, 1>>>(x); }"
CALLEE = "__device__ int answer() { return 42; }"


def module(source=WEIGHTED, **options):
    return purecuda.module(source, cache=SHARED, **options)


def library(kernel):
    return kernel.kernel._loaded.library


def test_one_compilation_serves_every_kernel(monkeypatch):
    runs, compile_source = [], precompiled.compile_source
    monkeypatch.setattr(precompiled, "compile_source", lambda *given: runs.append(1) or compile_source(*given))
    m = purecuda.module(SEVERAL, names="space::fill<double, 3>", arch="sm_80", cache=False)
    assert m.echo4 is m["echo4"] and repr(m) == "<JitModule not yet compiled>" and not runs
    assert m.echo4.signature == "echo4(void *out, unsigned int value)"
    assert m["space::fill<double,3>"].signature.startswith("space::fill<double, 3>(double *out, size_t n, Pair p")
    assert list(m) == ["echo4", "geometry", "nothing_any", "space::fill<double, 3>"] and "geometry" in dir(m)
    assert len(runs) == 1


def test_kernels_that_the_text_hides_have_their_types():
    source = """
        typedef short word;
        #define KERNEL(name) extern "C" __global__ void name(word *x) {}
        KERNEL(made)
        #if 0
        __global__ void absent() {}
        #endif
        namespace { __global__ void hidden(int n) {} }
        namespace a { __global__ void twin(float x) {} } namespace b { __global__ void twin(char x) {} }
        __global__ void over(int *p) {} __global__ void over(float *p) {}
        __global__ void log(bool) {}
    """
    m = module(source, arch="sm_80")
    assert sorted(m) == ["a::twin", "b::twin", "hidden", "log", "made", "over(float *)", "over(int *)"]
    assert [m.made.signature, m.hidden.signature, m["log"].signature] == ["made(short *)", "hidden(int n)", "log(bool)"]
    assert m["over(int*)"].signature.startswith("over(int *")
    assert jit(source, "over(float *)", arch="sm_80").signature.startswith("over(float *")
    with pytest.raises(AttributeError, match="could mean a::twin or b::twin"):
        _ = m.twin
    with pytest.raises(KeyError, match=r"could mean over\("):
        m["over"]
    assert not hasattr(m, "absent")


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda: module().scael, AttributeError, "no kernel 'scael' among scale"),
        (lambda: module().add.signature, ValueError, "add is a template: choose an instance"),
        (lambda: purecuda.module("kernels/scale.cpp"), ValueError, "for a file, pass Path"),
        (lambda: purecuda.module(WEIGHTED, arch=["sm_80", "sm_90"]), ValueError, "arch must be one architecture"),
        (lambda: module()[1, 1], TypeError, r"module\['scale'\]\[grid, block\]"),
        (lambda: module(name="scale"), TypeError, "names="),
        (lambda: module(names=[1]), TypeError, "each of names"),
        (lambda: list(module(names=["ops::add<int, 2>"])), ValueError, "not an instance of .*template <class T>"),
        (lambda: module(link="helpers.txt"), ValueError, "must end in one of .cu"),
        (lambda: module(link=[b"code"]), TypeError, "got bytes"),
        (lambda: list(module(CALLER, link="absent.o")), FileNotFoundError, "absent.o"),
        (lambda: list(module(CALLER)), purecuda.NVRTCError, "give the file that does to link="),
        (purecuda.JitModule, RuntimeError, "directly"),
    ],
)
def test_misuse(misuse, error, message):
    with pytest.raises(error, match=message):
        misuse()


def test_a_kernel_launches_with_its_checks(stream):
    m, out = module(SEVERAL), upload(bytes(4), stream)
    m.echo4[1, 1, stream](out, 7)
    assert download(out, stream) == struct.pack("I", 7)
    with pytest.raises(OverflowError, match=r"2 \(value\)"):
        m.echo4[1, 1, stream](out, -1)


def test_kernels_share_variables_and_a_late_instance_never_gets_a_copy(device):
    m = module()
    early, bad = m["ops::add<float>"], m["ops::add<nonsense>"]
    assert library(m.scale) is library(early) is library(m["::ops::add< float >"])
    assert early.get_global("weight").handle == m.get_global("weight").handle != module().get_global("weight").handle
    with pytest.raises(ValueError, match="nonsense"):
        _ = bad.kernel
    assert m["ops::zero<int>"].kernel
    with pytest.raises(RuntimeError, match=r"second copy.*names=\['ops::add<int>'\]"):
        _ = m["ops::add<int>"].kernel


def test_an_instance_joins_until_the_variables_are_loaded(device):
    m = module()
    assert m.scale.signature == "scale(float *x)"
    assert library(m["ops::add<float>"]) is library(m.scale)


def test_an_instance_without_its_namespace(device):
    m = module(names=["add<int>", "ops::add<char>"])
    assert library(m["add<int>"]) is library(m.scale) is library(m["add<char>"])
    m = module(WEIGHTED + "template <class T> __global__ void zero(T other) {}", names=["ops::zero<int>"])
    assert list(m) and m["zero<int>"].signature.startswith("zero<int>(int") and "*" not in m["zero<int>"].signature


def test_a_pickle_keeps_kernels_together(device):
    m = purecuda.module(WEIGHTED, names=["ops::add<float>"])
    scale, add = pickle.loads(pickle.dumps((m.scale, m["ops::add<float>"])))
    assert library(scale) is library(add) is not library(m.scale)


def test_variants_compile_once_on_threads(monkeypatch):
    compilations = count_compilations(monkeypatch)
    source = "template <class T> __global__ void k(T (*x)[N]) {}"
    kernel = purecuda.jit(source, arch="sm_80", define_macro=["N=1"], cache=core.utils.InMemoryProgramCache())
    variants = [kernel._variant("k<int>"), kernel._variant("k<int>", {"N": 2})] * 2
    with ThreadPoolExecutor(4) as pool:
        signatures = list(pool.map(lambda variant: variant.signature, variants))
    assert signatures == ["k<int>(int (*x)[1])", "k<int>(int (*x)[2])"] * 2 and len(compilations) == 2


def test_a_linked_file_is_watched(tmp_path):
    (helper := tmp_path / "answer é.cu").write_text('#include "value.h"\n' + CALLEE.replace("42", "VALUE"))
    for value in 0x1234567, 0x7654321:
        (tmp_path / "value.h").write_text(f"#define VALUE {value}")
        assert struct.pack("I", value) in module(CALLER, link=helper, arch="sm_80").cubin


@pytest.mark.parametrize("kind", ["cubin", "ptx"])
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_two_definitions_are_not_linked(tmp_path, kind):
    (helper := tmp_path / "one.cu").write_text(CALLEE)
    options = {"arch": "sm_80", "relocatable_device_code": True}
    other = core.Program(CALLEE.replace("42", "43"), "c++", options).compile(kind)
    with pytest.raises(ValueError, match=r"answer is defined in both .*one\.cu and an ObjectCode"):
        list(module(CALLER, link=[helper, other], arch="sm_80"))


@pytest.mark.parametrize("optimised", [False, True])
def test_two_definitions_are_not_linked_from_a_compressed_fatbin(tmp_path, optimised, capfd):
    (helper := tmp_path / "one.cu").write_text(CALLEE)
    options = {"arch": "sm_80", "link_time_optimization": optimised}
    assert list(module(CALLER, link=as_fatbin(CALLEE), **options)) == ["ask"]
    for first in helper, as_fatbin(CALLEE.replace("42", "43")):
        with pytest.raises(ValueError, match=r"answer is defined in both .* and an ObjectCode"):
            list(module(CALLER, link=[first, as_fatbin(CALLEE)], **options))
    assert capfd.readouterr().err == ""


def test_dynamic_shared_memory_is_no_definition():
    inputs = [
        as_fatbin(f"extern __shared__ int s[]; __device__ int {name}() {{ return *s; }}") for name in ("answer", "g")
    ]
    assert list(module(CALLER, link=inputs, arch="sm_80")) == ["ask"]


def test_the_device_runtime_may_be_named(capfd, tmp_path):
    copy = shutil.copy(linking._device_runtime(), tmp_path)
    assert list(module(NESTED, link=copy, arch="sm_80")) == ["child", "parent"]
    assert capfd.readouterr().err == ""


def test_two_definitions_are_not_optimised_together(tmp_path):
    for name in "one.cu", "two.cu":
        (tmp_path / name).write_text(CALLEE)
    with pytest.raises(core.CUDAError, match="answer"):
        list(module(CALLER, link=sorted(tmp_path.iterdir()), arch="sm_80", link_time_optimization=True))


@pytest.mark.linux
@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
def test_two_definitions_are_not_linked_from_objects_and_libraries(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shared = "template <class T> __device__ __noinline__ T half(T x) { return x / 3; } static __device__ int own;\n"
    for name, function in ("one", "answer"), ("two", "answer"), ("other", "other"):
        (tmp_path / f"{name}.cu").write_text(f"{shared}__device__ int {function}() {{ return half<long>(own++); }}")
        subprocess.run(["nvcc", "-arch=sm_80", "-dc", f"{name}.cu"], check=True)
    for library, objects in ("good.a", ["other.o", "one.o"]), ("bad.a", ["one.o", "other.o", "two.o"]):
        subprocess.run(["ar", "rcs", library, *objects], check=True)
    for inputs in ["one.o", "other.o"], ["good.a", "good.a"]:
        assert list(module(CALLER, link=inputs, arch="sm_80")) == ["ask"]
    for inputs, places in [
        (["one.o", "two.o"], "one.o and two.o"),
        (["two.o", "good.a"], "two.o and object 2 of good.a"),
        (["bad.a"], "object 1 of bad.a and object 3 of bad.a"),
    ]:
        with pytest.raises(ValueError, match=f"answer is defined in both {places}"):
            list(module(CALLER, link=inputs, arch="sm_80"))


def test_an_undefined_reference_names_its_file(tmp_path):
    (helper := tmp_path / "empty.cu").touch()
    with pytest.raises(core.CUDAError, match=r"(?s)'_Z6answerv' in 'source\.cu'.*Define answer, or give the file"):
        list(module(CALLER, link=helper, arch="sm_80"))


def test_in_takes_the_names_that_brackets_take():
    assert [name in module(arch="sm_80") for name in ("scale", "add", "ops::add", "weight")] == [True] * 3 + [False]


def test_the_device_runtime_is_linked_or_named(monkeypatch):
    assert list(module(NESTED, arch="sm_80")) == ["child", "parent"]
    monkeypatch.setattr("purecuda._jit.linking._RUNTIME_FILES", ())
    with pytest.raises(FileNotFoundError, match=r"libcudadevrt\.a: install it with `pip install"):
        list(purecuda.module(NESTED, arch="sm_80", cache=False))


def test_looking_inside():
    source = """
        __global__ void plain(float *x) { __shared__ float s[100]; s[threadIdx.x] = *x; __syncthreads(); *x = s[1]; }
        __global__ void crowded(volatile float *x) {
            float v[40];
            for (int i = 0; i < 40; ++i) v[i] = x[i];
            for (int i = 0; i < 40; ++i) x[i] = v[39 - i];
        }
    """
    m = module(source, arch="sm_80", max_register_count=24)
    assert ".entry _Z5plainPf" in m.ptx == m.plain.ptx and m.cubin.startswith(b"\x7fELF") and m.log == ""
    plain, crowded = m.resources["plain"], m.crowded.resources
    assert plain[1:] == (0, 0, 0, 400) and 0 < plain.registers < crowded.registers == 24
    assert min(crowded.spill_store_bytes, crowded.spill_load_bytes, crowded.stack_bytes) > 0
    assert "Used" in jit(AXPY, arch="sm_80", ptxas_options="-v").log


@pytest.mark.filterwarnings("ignore:a driver for CUDA")
def test_ptx_alone_has_no_machine_code():
    kernel = jit(AXPY, arch="compute_80")
    assert ".target sm_80" in kernel.ptx
    for member in "cubin", "sass", "resources":
        with pytest.raises(ValueError, match="compute_80 gives PTX"):
            getattr(kernel, member)


def test_sass(monkeypatch):
    m = module(SEVERAL, arch="sm_80")
    with monkeypatch.context() as patch, pytest.raises(FileNotFoundError, match=r"purecuda\[sass\]"):
        patch.setattr(shutil, "which", lambda *given, path: None)
        _ = m.sass
    try:
        inspection._disassembler()
    except FileNotFoundError:
        pytest.skip("needs nvdisasm")
    assert "EXIT" in m.echo4.sass and "geometry" not in m.echo4.sass and "geometry" in m.sass


@pytest.mark.gpu
def test_a_constant_reaches_every_kernel(stream):
    m, x = module(names=["ops::add<float>"]), upload(struct.pack("f", 2), stream)
    m.get_global("weight").copy_from(struct.pack("f", 10), stream=stream)
    m.scale[1, 1, stream](x)
    m["ops::add<float>"][1, 1, stream](x)
    assert download(x, stream) == struct.pack("f", 30)
    assert m.scale.resources.registers == m.scale.kernel.attributes.num_regs


@pytest.mark.gpu
@pytest.mark.parametrize("has_nvjitlink", [True, False])
def test_a_kernel_launches_a_kernel(stream, monkeypatch, has_nvjitlink):
    if not has_nvjitlink:
        for home in "_jit.linking", "core._compile.linker":
            monkeypatch.setattr(f"purecuda.{home}.nvjitlink_version", lambda: 0)
    x, parent = upload(bytes(4), stream), purecuda.jit(NESTED, name="parent", cache=False)
    parent[1, 1, stream](x)
    assert download(x, stream) == struct.pack("i", 7)
    assert parent.resources.registers == parent.kernel.attributes.num_regs


@pytest.mark.gpu
@pytest.mark.parametrize("kind", ["source", "optimised", "code", "object", "library"])
def test_linked_code_runs(device, stream, tmp_path, kind):
    (given := tmp_path / "answer.cu").write_text(CALLEE)
    if kind == "code":
        given = core.Program(CALLEE, "c++", {"relocatable_device_code": True}).compile("cubin")
    elif kind in ("object", "library"):
        if not shutil.which("nvcc"):
            pytest.skip("needs nvcc")
        source, given = given, tmp_path / f"answer.{'o' if kind == 'object' else 'a'}"
        step = "-c" if kind == "object" else "-lib"
        subprocess.run(["nvcc", step, "-rdc=true", f"-arch=sm_{device.arch}", source, "-o", given], check=True)
    x = upload(bytes(4), stream)
    module(CALLER, link=[given], link_time_optimization=kind == "optimised").ask[1, 1, stream](x)
    assert download(x, stream) == struct.pack("i", 42)
