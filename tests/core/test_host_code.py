"""Files written for nvcc compile in jit, on the real NVRTC."""

import struct
from pathlib import Path

import pytest

import purecuda
from purecuda import core
from tests.core.nvcc_files import HOST, MAIN, program, ptx, stores
from tests.core.nvcc_files import compilations as compilations

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

WHOLE_PROGRAM = Path(__file__).parent.parent / "gpu" / "whole_program.cu"


def test_a_whole_program_takes_one_compilation_and_gives_no_warning(compilations):
    kernel = purecuda.jit(WHOLE_PROGRAM, name="smooth", arch="sm_80", cache=False)
    assert kernel.signature.startswith("smooth(const float *in, float *out, ")
    assert (kernel.log, len(compilations)) == ("", 1)


def test_the_device_runtime_is_declared_without_a_warning():
    assert purecuda.jit(program("", "(cudaGridDependencySynchronize(), 1)"), arch="sm_90", cache=False).log == ""


def test_a_program_still_refuses_host_code():
    with pytest.raises(core.NVRTCError, match=r"(?s)host function.*use purecuda\.jit"):
        core.Program("int main() {}", "c++", {"arch": "sm_80"}).compile("cubin")


KEPT = {
    "functions": (
        "int f(); static inline int g(int x = 1) { return x; } template <class T> T h(T t) { return t; }",
        4321,
    ),
    "variables": (
        'int n = 1, *p; static std::vector<int> v{1}; const char *s = "{"; dim3 block(1, 2); int (*f)();',
        4321,
    ),
    "a variable after a class": ("static struct A { static const int n = 4321; } a, *b;", "A::n"),
    "constants": ("const int a = 4000; constexpr int b(300); static int const c{21};", "a + b + c"),
    "constexpr functions": ("constexpr int twice(int x) { return 2 * x; }", "twice(2160) + 1"),
    "a constant that only shares a name": ("int count(); const int out = count();", 4321),
    "members": (
        """struct A { int x; static int made; A(std::string s) : x{1}, y(2) {} __device__ A() : x(4321) {} int y;
           void show() const; friend std::ostream &operator<<(std::ostream &o, A a) { return o << a.x; }
           typedef std::vector<A> List; struct Cache { List all; }; __device__ int get() const; };
           int A::made = 0; void A::show() const {} int A::get() const { return x; }""",
        "A().get()",
    ),
    "host classes": ("class Timer { std::chrono::seconds s; public: Timer() try {} catch (...) {} }; Timer t;", 4321),
    "a table of virtual functions": (
        "struct A { virtual std::string name() { return {}; } char c; }; struct B { virtual ~B() = default; char c; };",
        "sizeof(A) + sizeof(B) + 4289",
    ),
    "the type of a host function": ("short f(double); __device__ char f(int);", "sizeof(f(1.0)) + 4319"),
    "a detected member": (
        """struct A { void f() {} }; template <class T> __device__ auto has(T *t, int) -> decltype(t->f(), 1) {
           return 4321; } template <class T> __device__ int has(T *, long) { return 0; }""",
        "has((A *)0, 0)",
    ),
    "macros that mark": (
        "#define HD __host__ __device__\n#define H __host__\nHD int f() { return 4321; } H int g();",
        "f()",
    ),
    "a macro that makes both": (
        "#define BOTH(n, v) __device__ int n##_gpu() { return v + sizeof #v; } int n##_cpu() {}\nBOTH(f,\n4316)",
        "f_gpu()",
    ),
    "macros with braces": ("#define OPEN namespace n {\n#define CLOSE }\nOPEN int h; enum { v = 4321 }; CLOSE", "n::v"),
    "branches that share a brace": ("#if 0\nvoid f() {\n#else\n__device__ int f() {\n#endif\nreturn 4321; }", "f()"),
    "a directive in host code": ("void f() {\n#define V 4321\n#pragma omp parallel for\nfor (;;); }", "V"),
    "what nvcc defines": ("#if defined(__NVCC__) && __has_include(<vector>)\n#define V 4321\n#endif", "V"),
    "pragmas": ('_Pragma("pack(push, 1)") struct A { char c; int i; }; _Pragma("pack(pop)")', "sizeof(A) + 4316"),
    "attributes": ("typedef int wide __attribute__((aligned(16))); struct A { wide w; };", "sizeof(A) + 4305"),
    "attributes after a class": (
        "struct A { char c; int i; } __attribute__((packed)); typedef struct { char c; } __align__(16) B;"
        "enum E { e } __attribute__((packed)) unused; __device__ struct A f() { return {}; }",
        "sizeof(f()) + sizeof(B) + sizeof(E) + 4299",
    ),
    "C's literals and keywords": (
        'struct A { int a, b; }; __device__ A f() { register int n = 21; __asm__ __volatile__(""); '
        "return (struct A){.a = 4300, .b = n}; }",
        "f().a + f().b",
    ),
    "a marked lambda": (
        "[[nodiscard]] __device__ int f() { return [] __host__ __device__ { return 4321; }(); }",
        "f()",
    ),
    "a generic lambda": ("const int n = 4000;", "[&](const auto &x) { return x + n; }(321)"),
    "a struct with the host's fields": (
        "struct A { std::vector<int> v{1, 2}; std::string s; std::shared_ptr<A> p; ncclComm_t n; char c; };"
        "__device__ int f(A *a) { return &a->c - (char *)a; }",
        "f((A *)out) + 4241",
    ),
    "a namespace that device code never names": (
        "namespace lib { constexpr int size = unknown; typedef missing out; } namespace used { enum { v = 4321 }; }"
        "namespace alias = used; namespace a { enum { w }; } using namespace ::a;"
        "__device__ int size() { return alias::v + w; }",
        "size()",
    ),
    "the host's byte order": ("#if __BYTE_ORDER__ != __ORDER_BIG_ENDIAN__ || _WIN32\n#define V 4321\n#endif", "V"),
    "std::complex": ("struct A { float f; std::complex<float> z; };", "sizeof(A) + 4309"),
    "GNU's extensions": ("struct A { __extension__ union { __int128 wide; }; };", "sizeof(A) + 4305"),
    "integers in <cmath>": ("", "sizeof(sqrt(*out)) + sizeof(std::fmin(1.f, 1)) + sizeof(fmax(1.f, 1.0)) + 4297"),
    "pow": (
        "#define SQUARE(x) std::pow(x, 2)",
        "sizeof(pow(1.f, 2)) + sizeof(SQUARE(1.f)) + sizeof(pow(1.f, 2.f)) + 4301",
    ),
    "pow of a class": ("struct A { __device__ operator float() const { return 1; } };", "sizeof(pow(A(), 2.f)) + 4317"),
    "a host's virtual function": (
        "struct A { virtual void show() { puts(0); } virtual void hide(); __device__ virtual int f() { return 1; } };"
        "__device__ A *made;",
        "(made = new A, 4321)",
    ),
    "NDEBUG": ("#define NDEBUG\n#include <cassert>\n__device__ int f(int n) { assert(++n); return n; }", "f(4321)"),
    "TensorInfo": (
        "#include <ATen/ATen.h>\nnamespace d = at::cuda::detail;",
        "d::IndexToOffset<int, int, 2>::get(14, d::TensorInfo<int, int>{0, {9, 3}, {1000, 100}, 2}) + 121",
    ),
    "linkage blocks": ('extern "C" { int f(); __device__ int g() { return 4321; } } extern "C" void h() {}', "g()"),
    "namespaces": (
        "using namespace std; using namespace std::chrono; using std::cout; namespace fs = std::filesystem;"
        "using std::vector; __device__ int f(int vector, int is_odd, int array) { return vector + is_odd + array; }",
        "f(4321, 0, 0)",
    ),
    "templates that compare": (
        "template <int N, bool B = N < 3> int f() { return 1; } __device__ int g() { return 4321; }",
        "g()",
    ),
    "instances": ("template <class T> void f(T) {} template void f(int); template <> void f(char) {}", 4321),
    "literals": ('auto a = R"x(")/*{)x"; char b = \'"\'; int c = 1\'000; // \\\n }', 4321),
    "a function for both that no kernel calls": ("__host__ __device__ void f() { throw std::runtime_error(0); }", 4321),
    "the C library": ("", "(uint)UINT8_MAX + (FLT_MAX > 1) + std::abs(-4061) + sizeof(std::uint32_t) + (M_PI < 3)"),
    "the user's own definitions": (
        "typedef char uint32_t;\n#ifndef FLT_MAX\n#define FLT_MAX 4320\n#endif",
        "FLT_MAX + sizeof(uint32_t)",
    ),
    "std::max": ("", "std::max({1, 4321, std::min(2, 3)})"),
    "libraries": (
        "#include <cuda.h>\n#include <cublas_v2.h>\n#include <cuda_profiler_api.h>\n#include <unistd.h>\n"
        "#include <sys/time.h>\n#include <thrust/device_vector.h>\n#include <curand_kernel.h>\ncublasHandle_t handle;",
        "4320 + (CUDA_VERSION > 11000)",
    ),
    "PyTorch": (
        '#include <torch/extension.h>\ntorch::Tensor f(torch::Tensor t);\nPYBIND11_MODULE(NAME, m) { m.def("f", &f); }',
        "sizeof(torch::PackedTensorAccessor32<float, 2, torch::RestrictPtrTraits>) + 4297",
    ),
}


@pytest.mark.parametrize("case", KEPT)
def test_device_code_keeps_its_meaning(case):
    assert stores(ptx(program(*KEPT[case])), 4321)


def test_a_linkage_block_keeps_a_kernels_name():
    assert ".entry k(" in ptx(HOST + 'extern "C" { void f(); __global__ void k(int) {} }')


def test_short_macros_among_the_options_leave_our_definitions_alone():
    assert stores(ptx(program("", "std::max(F, R(pow(2, 2)))"), define_macro=["F=4321", "R=int"]), 4321)


def test_a_kernel_may_share_its_name_with_its_host_wrapper():
    source = HOST + "struct A { int *p; ~A() { free(p); } }; template <class T> void k(T) {}"
    assert ".entry" in ptx(source + "template <class T> __global__ void k(T *x, A a) { *x = *a.p; }", "k<int>")


@pytest.mark.linux
def test_int64_t_is_long_as_under_nvcc():
    overloads = "__device__ int f(long long) { return 0; } __device__ int f(int64_t) { return 4321; }"
    assert stores(ptx(program(overloads, "f(1L)")), 4321)


@pytest.mark.linux
def test_int64_t_can_be_long_beside_libcuxx(compilations):
    source = program("#include <type_traits>", "std::min(uint64_t(4321), sizeof(std::true_type) << 20)")
    assert stores(ptx(source), 4321)
    assert len(compilations) == 1


@pytest.mark.linux
@pytest.mark.parametrize("header", ["cuda_pipeline.h", pytest.param("cuda/barrier", marks=pytest.mark.slow)])
def test_uint64_t_is_size_t_beside_cudas_headers(header):
    overloads = "template <class T> __device__ int f(T) { return 1; } __device__ int f(size_t) { return 4321; }"
    assert stores(ptx(program(f"#include <{header}>\n{overloads}", "f(uint64_t())")), 4321)


def test_isnan_gives_a_bool():
    overloads = "__device__ int f(int) { return 0; } __device__ int f(bool) { return 2160; }"
    assert stores(ptx(program(overloads, "f(isnan(1.f)) + f(std::signbit(1.0)) + sizeof(isinf(1))")), 4321)


@pytest.mark.parametrize(
    ("templates", "value"),
    [
        (
            "template <class T> struct S { enum { n = 1 }; }; template <> struct S<Mesh> { enum { n = 4321 }; };",
            "S<Mesh>::n",
        ),
        (
            "template <class T> struct S { enum { n = 1 }; };"
            "template <class T> struct S<std::vector<T>> { enum { n = 4321 }; };"
            "template <class T> struct S<std::map<T, T>> { enum { n = 2 }; };",
            "S<decltype(Mesh::all)>::n",
        ),
        ("template <class T> constexpr int n = 1; template <> constexpr int n<Mesh> = 4321;", "n<Mesh>"),
        (
            "template <class T> constexpr int f() { return 1; } template <> constexpr int f<Mesh>() { return 4321; }",
            "f<Mesh>()",
        ),
        (
            "struct U { static constexpr int f(void *) { return 1; }static constexpr int f(Mesh *) { return 4321; } };",
            "U::f((Mesh *)out)",
        ),
        ("template <class T> struct S { static const int n; }; template <> const int S<Mesh>::n = 4321;", "S<Mesh>::n"),
        (
            "using M = Mesh; template <class T> struct S { }; template <> struct S<M> { enum { n = 4321 }; };",
            "S<Mesh>::n",
        ),
        ("constexpr int f(void *) { return 1; } constexpr int f(Mesh *) { return 4321; }", "f((Mesh *)out)"),
        (
            "template <class T> struct S { enum { n = 4321 }; }; template <> struct S<Mesh> { std::mutex m; };",
            "S<int>::n",
        ),
    ],
)
def test_a_class_with_a_hosts_field_keeps_its_specialisations(templates, value):
    assert stores(ptx(program("struct Mesh { std::vector<float> all; float *d; };" + templates, value)), 4321)


def test_device_code_has_the_numbers_of_python_numpy_opengl_and_npp():
    headers = "".join(f"#include <{each}.h>\n" for each in ["Python", "numpy/arrayobject", "GL/gl", "npp"])
    record = "struct A { Npp8u a; npy_int16 b; GLfloat c; npy_intp d; }; __device__ int f(Py_ssize_t n) { return n; }"
    assert stores(ptx(program(headers + record, "f(4305) + sizeof(A)")), 4321)
    assert stores(ptx(program("typedef char GLuint;", "4320 + sizeof(GLuint)")), 4321)


@pytest.mark.linux
def test_int64_t_is_long_beside_libcuxx_if_the_source_could_tell(compilations):
    assert stores(ptx(program("#include <type_traits>", "4320 + std::is_same_v<int64_t, long>")), 4321)
    assert len(compilations) == 1


@pytest.mark.linux
@pytest.mark.parametrize(
    ("headers", "space"),
    [
        ("stdint.h", ""),
        ("iostream cstdint", "std::"),
        ("cuda/std/cstdint", "cuda::std::"),
        ("cstdint cuda/std/limits", ""),
    ],
)
def test_the_fast_integers_have_nvccs_sizes(headers, space):
    source = "".join(f"#include <{each}>\n" for each in headers.split())
    value = f"4304 + sizeof({space}int_fast16_t) + sizeof({space}uint_fast32_t) + (INT_FAST16_MAX == INT64_MAX)"
    assert stores(ptx(source + f"__global__ void k(int *out) {{ *out = {value}; }}"), 4321)


def test_a_source_may_have_fast_integers_of_its_own():
    source = "#include <math.h>\ntypedef short int_fast16_t;\n"
    assert stores(ptx(source + "__global__ void k(int *out) { *out = 4319 + sizeof(int_fast16_t); }"), 4321)


def test_an_instance_for_an_int64_array_matches_int64_t():
    source = HOST + "template <class> struct A { enum { v }; }; template <> struct A<int64_t> { enum { v = 4321 }; };"
    assert stores(ptx(source + "template <class T> __global__ void k(T *x) { *x = A<T>::v; }", "k<long long>"), 4321)


@pytest.mark.parametrize("arch", ["sm_80", "compute_80"])
@pytest.mark.parametrize(
    ("declarations", "value"),
    [
        ("int v = 1;", "v"),
        ("int v() { return 1; }", "v()"),
        ("int v = 1;", "[](auto x) { return x + v; }(1)"),
        ("int v(float) { return 1; } __device__ int v(int) { return 2; }", "v(1.f)"),
        ("struct A { int v() { return 1; } };", "A().v()"),
        ("struct A { virtual int v() { return 1; } };", "A().v()"),
        ("const int v = 1; namespace n { int v; __device__ int f() { return v; } }", "n::f()"),
        ("const int v = 1; struct A { static int v; __device__ int f() { return v; } };", "A().f()"),
    ],
)
def test_device_code_that_needs_host_code_is_an_error(declarations, value, arch):
    with pytest.raises(core.NVRTCError, match=r"v at k\.cu\(3\) is host code, which jit leaves out"):
        ptx(program(declarations, value), arch=arch)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (program("struct A { std::map<int, int> v; };", "sizeof(A)"), "std::map belongs to a host library"),
        (program("struct A { std::vector<int> v; };", "((A *)out)->v.size()"), "std::vector belongs to a host library"),
        (program("struct A { std::vector<int> v; int n; };", "A().n"), "std::vector belongs to a host library"),
        (program("", "rand()"), "left out these host headers: iostream, vector"),
        (program("_global__ void misspelt() {}", 1), "_global__"),
        (program("const int n = 1\n__global__ void joined() {}", 1), 'expected a ";"'),
        (program("", "\xa01"), "no-break space"),
        (program("texture<int, 1> t;", "tex1Dfetch(t, 0)"), "t at .* is a texture reference, which CUDA 12 removed"),
        (program("#include <mine.h>", 1), "mine.h is installed, add its folder"),
        (program("int f() {\n\n}", "typo"), r'k\.cu\(6\): error: identifier "typo"'),
        (program("void f() {", 1), r"a \{ is never closed at k\.cu\(3\)"),
        (program("static_assert(sizeof(int) == 3);", 1), "static assertion failed"),
        ("__global__ void k(__nv_bfloat16 *x) {}", "__nv_bfloat16 needs #include <cuda_bf16.h>"),
    ],
)
def test_errors_name_their_cause(source, message):
    with pytest.raises(core.NVRTCError, match=message):
        ptx(source)


def test_an_error_in_plain_device_code_takes_one_compilation(compilations):
    with pytest.raises(core.NVRTCError, match="typo"):
        ptx("__global__ void k(int *x) { *x = typo; }")
    assert len(compilations) == 1


def test_what_nvcc_includes_needs_no_include():
    assert ".entry" in ptx("__global__ void k(uint32_t *x, uint n) { *x = INT_MAX; }")


def test_a_source_that_nvrtc_accepts_is_compiled_as_it_is():
    source = "#ifdef __NVCC__\n#include <iostream>\n#endif\n/*\n#include <vector> */ __global__ void k(long *x) {}"
    plain = core.Program(source, "c++", {"arch": "compute_80", "name": "k.cu"}).compile("ptx")
    assert ptx(source) == plain.code.decode()


def test_nvrtc_corrects_a_condition_on_a_librarys_macro(compilations):
    branches = "#ifdef CUDART_PI_F\nint h(); __device__ int f() { return 4321; }\n#else\nint f();\n#endif"
    assert stores(ptx(program("#include <math_constants.h>\n" + branches, "f()")), 4321)
    assert len(compilations) == 2


def test_a_correction_serves_the_later_compilations_of_a_module(compilations):
    hidden = "#include <math_constants.h>\n#ifdef CUDART_PI_F\n__global__ void hidden(int *x) {}\n#endif"
    assert list(purecuda.module(program(hidden, 1), arch="sm_80", cache=False)) == ["k", "hidden"]
    assert len(compilations) == 3


def test_a_header_of_device_code_with_old_mac_line_ends(tmp_path):
    (tmp_path / "v.h").write_bytes(b"// A comment.\r#define V 4321\r")
    assert stores(ptx('#include "v.h"\n__global__ void k(int *x) { *x = V; }', include_path=tmp_path), 4321)


def test_names_of_instances_count_as_uses():
    source = (
        f"{HOST}struct Only {{ enum {{ v = 4321 }}; }}; template <class T> __global__ void k(int *x) {{ *x = T::v; }}"
    )
    assert stores(ptx(source, "k<Only>"), 4321)


def test_unmarked_functions_are_the_devices_if_the_user_says_so():
    source = program("int f() { return 4321; } __host__ void g() {}", "f()")
    assert stores(ptx(source, device_as_default_execution_space=True), 4321)


@pytest.fixture
def project(tmp_path):
    files = {
        "k.cu": '#define NAME "sub/util.h"\n#include NAME\n#include <shared.h>\n#include "sub/../sub/util.h"\n'
        "__global__ void k(int *out) { *out = util() + SHARED + FIRST; }" + MAIN,
        "sub/util.h": '#pragma once\n#include <string>\n#include "math.h"\nstd::string name() { return "é"; }\n'
        "__device__ int util() { return OWN; }",
        "sub/math.h": "#ifndef OWN\n#include <math.h>\n#define OWN 4000\nint table[3];\n#endif\n",
        "include/shared.h": "void log_it();\n#define SHARED 300",
        "first.h": "int first;\n#define FIRST 21\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    options = {
        "name": str(tmp_path / "k.cu"),
        "include_path": tmp_path / "include",
        "pre_include": tmp_path / "first.h",
    }
    return lambda: ptx(files["k.cu"], **options)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("cp1252", "\r\n")])
def test_the_users_headers_lose_their_host_code_too(project, tmp_path, encoding, newline):
    header = tmp_path / "sub" / "util.h"
    header.write_bytes(header.read_text("utf-8").replace("\n", newline).encode(encoding))
    assert stores(project(), 4321)


def test_an_error_in_a_header_has_its_file_and_line(project, tmp_path):
    (tmp_path / "sub" / "math.h").write_text("int f(\n) {\n}\n#define OWN 1\n__device__ int g() { return typo; }")
    with pytest.raises(core.NVRTCError, match=r'math\.h\(5\): error: identifier "typo"'):
        project()


def test_an_edit_of_a_header_with_host_code_is_seen(tmp_path):
    (tmp_path / "k.cu").write_text(HOST + '#include "t.h"')
    cache = core.utils.InMemoryProgramCache()
    for spelling in "int", "float":
        (tmp_path / "t.h").write_text(f"typedef {spelling} T; void f(); __global__ void k(T x) {{}}")
        assert purecuda.jit(tmp_path / "k.cu", arch="sm_80", cache=cache).signature == f"k({spelling} x)"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("declarations", "value"),
    [
        ("#include <limits>", "std::numeric_limits<unsigned char>::max() + 4066"),
        (
            "#include <type_traits>\nusing namespace std;",
            "conditional_t<is_same<int, int32_t>::value, int, void>(4321)",
        ),
        (
            "#include <array>\n#include <thrust/tuple.h>",
            "std::array<int, 1>{4000}[0] + thrust::get<0>(thrust::make_tuple(321))",
        ),
        (
            "#include <cub/cub.cuh>",
            "4320 + (sizeof(cub::BlockReduce<int, 64>::TempStorage) > 1) + 0 * cub::BLOCK_LOAD_DIRECT",
        ),
        (
            "#include <ATen/ATen.h>",
            "4315 + sizeof(at::Half(1) + at::Half(1)) + sizeof(at::acc_type<at::BFloat16, true>)",
        ),
        ("#include <ATen/ATen.h>", "4317 + sizeof(__shfl_up_sync(0, at::BFloat16(1), 1))"),
        ("#include <ATen/ATen.h>", "std::get<1>(at::cuda::philox::unpack(at::PhiloxCudaState{{1}, {4321}}))"),
        (
            "#include <ATen/ATen.h>\n#include <ATen/cuda/Atomic.cuh>",
            "(atomicAdd((at::Half *)out, 1), atomicAdd((int64_t *)out, 1), at::ceil_div(8641, 2))",
        ),
    ],
)
def test_libraries_that_device_code_may_use(declarations, value):
    assert stores(ptx(program(declarations, value)), 4321)


def test_pytorchs_traits_for_floats_of_16_bits():
    limits = "std::numeric_limits<at::Half>::max().x - 0x7BFF"
    sums = "sizeof(at::acc_type<__half, true>) + sizeof(at::opmath_type<__half>)"
    assert stores(ptx(program("#include <ATen/ATen.h>", f"{limits} + {sums} + 4313")), 4321)


def test_curand_may_include_libcuxx(tmp_path):
    (tmp_path / "cuda_runtime_api.h").touch()  # This makes it a folder of CUDA's, which is not read for host code.
    (tmp_path / "curand_kernel.h").write_text("typedef long long int64_t; enum { curand_value = 4321 };")
    for value in "int64_t(curand_value)", "int64_t(long(curand_value))":
        assert stores(ptx(program("#include <curand_kernel.h>", value), include_path=tmp_path), 4321)


@pytest.mark.slow
def test_thrusts_complex_numbers():
    source = program("#include <thrust/complex.h>", "thrust::conj(thrust::complex<float>(0, -4321)).imag()")
    kernel = purecuda.jit(source, arch="compute_80", cache=False)
    assert struct.pack(">f", 4321).hex() in kernel.ptx and kernel.log == ""


def test_cutlass_gets_its_unmarked_functions_for_the_device(tmp_path):
    (tmp_path / "cute").mkdir()
    library = "#define CUTE_HOST_DEVICE __host__ __device__\nnamespace cute { inline int f() { return 4321; } }"
    (tmp_path / "cute" / "tensor.hpp").write_text(library)
    source = "#include <cute/tensor.hpp>\nCUTE_HOST_DEVICE int g() { return cute::f(); }\n"
    assert stores(ptx(source + "__global__ void k(int *x) { *x = g(); }", include_path=tmp_path), 4321)
