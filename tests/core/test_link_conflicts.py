"""Inputs that nvcc refuses to link are refused, though nvJitLink only prints an error."""

import struct
import sys

import pytest

import purecuda
from purecuda import core
from purecuda._jit import duplicates
from purecuda.bindings import nvfatbin
from tests.core.linked import CALLER, as_fatbin
from tests.core.nvcc_files import HOST

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

RELAY = "extern __device__ int base; __device__ int other(int); __device__ int answer() { return other(base + %d); }"
OTHER = "__device__ int base; __device__ int other(int x) { return x * x; }"
DEFINITIONS = 'extern "C" __device__ double f(double a, double b) { return a * b; } __device__ double v[4];'


def linked(source, *inputs, **options):
    return purecuda.module(source, link=inputs, arch="sm_80", cache=False, **options)


def as_ptx(source):
    return core.Program(source, "c++", {"arch": "compute_80", "relocatable_device_code": True}).compile("ptx")


@pytest.fixture
def unlisted(monkeypatch):
    """As with nvJitLink 12, which cannot list the symbols of an input that uses another."""
    monkeypatch.setattr(duplicates, "_symbols", lambda *given: None)


@pytest.fixture(params=["listed", "unlisted"])
def either_way(request):
    if request.param == "unlisted":
        request.getfixturevalue("unlisted")


def test_a_second_definition_in_a_file_that_uses_another(either_way, capfd):
    first, second, other = map(as_fatbin, [RELAY % 1, RELAY % 2, OTHER])
    assert list(linked(CALLER, first, other)) == ["ask"]
    with pytest.raises(ValueError, match="answer is defined in both"):
        list(linked(CALLER, first, second, other))
    assert capfd.readouterr().err == ""


INDEX = "#include <cstdint>\nstruct S { __device__ int64_t at(int64_t) const; };\n"
USES_INDEX = INDEX + "__global__ void k(int64_t *x) { *x = S().at(*x); }"


@pytest.mark.parametrize("optimised", [None, True])
@pytest.mark.parametrize(("first", "second"), [(HOST, ""), ("", HOST)], ids=["caller", "callee"])
def test_files_with_and_without_host_code_agree_on_int64_t(first, second, optimised, tmp_path):
    (path := tmp_path / "at.cu").write_text(second + INDEX + "__device__ int64_t S::at(int64_t i) const { return i; }")
    assert list(linked(first + USES_INDEX, path, link_time_optimization=optimised)) == ["k"]


def test_a_method_of_a_class_with_a_hosts_field_serves_other_files(tmp_path):
    shared = HOST + "struct S { std::vector<int> all; int n; __device__ int count() const; };\n"
    shared += "struct Outer { S s; cublasHandle_t h; __host__ __device__ int size(); }; __device__ int f(Outer &);\n"
    others = """
        struct T { std::ostream *log; __device__ int f(); }; __device__ int T::f() { return 1; }
        __host__ __device__ int Outer::size() { return s.all.size(); }
        __device__ int f(Outer &) { return 1; }
    """
    (path := tmp_path / "count.cu").write_text(f"{shared}__device__ int S::count() const {{ return n; }} {others}")
    assert list(linked(shared + "__global__ void k(Outer *o, int *x) { *x = o->s.count() + f(*o); }", path)) == ["k"]


def test_a_linked_function_may_use_a_field_that_holds_a_hosts_field(tmp_path):
    shared = f"""{HOST}
        using Values = std::vector<float>;
        struct Mesh {{ Values values; std::string name; float *d; }};
        struct Solver {{ Mesh m; __host__ __device__ float first(int values); __host__ __device__ int count(); }};
        __device__ float total(const Mesh &m, int name);
    """
    (path := tmp_path / "solver.cu").write_text(f"""{shared}
        __host__ __device__ float Solver::first(int values) {{ return m.d[values]; }}
        __host__ __device__ int Solver::count() {{ return m.values.size(); }}
        __device__ float total(const Mesh &m, int name) {{ return m.d[name]; }}
    """)
    kernel = "__global__ void k(Solver *s, float *x) { *x = s->first(0) + total(s->m, 1); }"
    assert list(linked(shared + kernel, path)) == ["k"]


@pytest.mark.parametrize("field", ["", "std::vector<T> all;"])
def test_a_linked_file_may_instantiate_a_class_for_others(tmp_path, field):
    shared = f"{HOST}template <class T> struct A {{ {field} T *d; __device__ T at(int) const; void print(); }};"
    (path := tmp_path / "a.cu").write_text(f"""{shared}
        template <class T> __device__ T A<T>::at(int i) const {{ return d[i]; }}
        template <class T> void A<T>::print() {{ std::cout << d; }}
        template struct A<float>;
        template <class T> class OfHost {{ std::ostream *log; }};
        template class OfHost<int>;
    """)
    assert list(linked(shared + "__global__ void k(A<float> *a, float *x) { *x = a->at(1); }", path)) == ["k"]


@pytest.mark.linux
@pytest.mark.parametrize(("host", "theirs"), [("", "long"), (HOST, "long long")], ids=["nvcc", "nvrtc"])
def test_int64_t_follows_a_compiled_file(host, theirs):
    source = "#include <cstdint>\n__device__ int f(int64_t); __global__ void k(int *x) { *x = f(1); }"
    assert list(linked(host + source, as_ptx(f"__device__ int f({theirs} i) {{ return i; }}"))) == ["k"]


@pytest.mark.linux
def test_a_missing_definition_gets_its_likely_causes():
    with pytest.raises(purecuda.CUDAError, match=r"Define f, .* -rdc=true\. .* int64_t"):
        list(linked("__device__ int f(long); __global__ void k(int *x) { *x = f(1); }", as_ptx(OTHER)))


def test_lto_ir_in_a_file_of_another_kind_names_the_option():
    lto_ir = core.Program(OTHER, "c++", {"arch": "sm_80", "link_time_optimization": True}).compile("ltoir").code
    fatbin = nvfatbin.create([], 0)
    nvfatbin.add_ltoir(fatbin, lto_ir, len(lto_ir), "80", "other", "")
    nvfatbin.get(fatbin, image := bytearray(nvfatbin.size(fatbin)))
    nvfatbin.destroy(fatbin)
    source = "__device__ int other(int); __global__ void k(int *x) { *x = other(*x); }"
    with pytest.raises(purecuda.CUDAError, match="link_time_optimization=True"):
        list(linked(source, core.ObjectCode.from_fatbin(bytes(image))))


def test_a_second_definition_beside_optimised_code(unlisted):
    source = "__global__ void ask(int *x) { *x = 1; }"
    with pytest.raises(ValueError, match=r"ask is defined in both .* optimised together"):
        list(linked(source, as_fatbin(source), link_time_optimization=True))


def test_a_second_definition_in_lto_ir():
    lto_ir = core.Program(RELAY % 1, "c++", {"arch": "sm_80", "link_time_optimization": True}).compile("ltoir")
    with pytest.raises(ValueError, match="answer is defined in both"):
        list(linked(CALLER, lto_ir, as_fatbin(RELAY % 2), as_fatbin(OTHER), link_time_optimization=True))


@pytest.mark.gpu
@pytest.mark.parametrize(
    "sources", [[RELAY % 1, RELAY % 2, OTHER], [RELAY % 1, OTHER.replace("int base", "long base")]]
)
def test_the_drivers_linker_fails_on_a_conflict(sources, device, monkeypatch):
    for module in "core._compile.linker", "_jit.duplicates", "_jit.linking":
        monkeypatch.setattr(f"purecuda.{module}.nvjitlink_version", lambda: 0)
    monkeypatch.setattr(duplicates, "visible_symbols", lambda ptx: [])  # As for an object or a fatbin.
    with pytest.raises(core.CUDAError, match=r"Multiple definition|doesn't match"):
        list(purecuda.module(CALLER, link=list(map(as_ptx, sources)), cache=False))


def test_a_link_that_cannot_be_checked_is_refused(unlisted, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(RuntimeError, match=r"second definition.*install nvJitLink 13\.2"):
        list(linked(CALLER, as_fatbin(RELAY % 1), as_fatbin(OTHER)))


def test_a_strong_definition_wins_over_a_weak_one_as_with_nvcc():
    weak = as_fatbin("__device__ __noinline__ inline int answer() { return 7; } __device__ auto keep = answer;")
    strong = as_fatbin("__device__ int answer() { return 0x1234567; }")
    for inputs in (weak, strong), (strong, weak):
        assert struct.pack("I", 0x1234567) in linked(CALLER, *inputs).cubin


@pytest.mark.parametrize(
    ("declaration", "value", "form"),
    [
        ('extern "C" __device__ int f(int);', "f(1)", as_fatbin),
        ("extern __device__ int v[4];", "v[1]", as_ptx),
        ("extern __constant__ double v[4];", "v[1]", as_fatbin),
    ],
)
def test_a_declaration_must_match_its_definition(declaration, value, form):
    with pytest.raises(ValueError, match=f"{value[0]} has different types or memory spaces in"):
        list(linked(f"{declaration} __global__ void k(int *x) {{ *x = {value}; }}", form(DEFINITIONS)))


def test_a_printed_mismatch_is_refused(unlisted):
    with pytest.raises(ValueError, match="v has different types or memory spaces in"):
        list(linked("extern __device__ int v; __global__ void k(int *x) { *x = v; }", as_fatbin(DEFINITIONS)))


def test_an_array_may_be_declared_without_its_length():
    source = 'extern "C" __device__ double f(double, double); extern __device__ double v[];'
    assert list(linked(source + "__global__ void k(int *x) { *x = f(v[0], 2); }", as_fatbin(DEFINITIONS))) == ["k"]
