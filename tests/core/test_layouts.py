"""Types have nvcc's layouts, in a source with no host code too."""

import shutil
import subprocess

import pytest

import purecuda
from purecuda import core
from tests.core.nvcc_files import HOST, MAIN, program, ptx, stores
from tests.core.nvcc_files import compilations as compilations

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

LATE_ATTRIBUTES = {
    "struct A { char c; } __align__(16);": 16,
    "typedef struct { char c; } /* padded */ __align__(16) A;": 16,
    "struct A { char c; int i; }\n__attribute__((packed));": 5,
    "#define ALIGN(n) __align__(n)\ntemplate <class T> struct B { T c; } ALIGN(16); using A = B<char>;": 16,
    "__device__ union A { char c; } __attribute__((aligned(8))) variable;": 8,
    "struct A { char c; int i; }\n#ifdef __CUDACC__\n__attribute((packed))\n#endif\n;": 5,
    "#include <math_constants.h>\n#ifdef CUDART_PI_F\ntypedef int T;\n#endif\nstruct A { char c; } __align__(4);": 4,
    "struct A { static constexpr int N = 16; float x, y, z; } __align__(A::N);": 16,
}


@pytest.mark.parametrize(("declaration", "size"), LATE_ATTRIBUTES.items())
def test_an_attribute_after_a_brace_counts_without_host_code_too(declaration, size, tmp_path):
    kernel = f"\n__global__ void k(int *out) {{ *out = 4321 - {size} + sizeof(A); }}"
    (tmp_path / "types.h").write_text(declaration)
    assert stores(ptx(declaration + kernel), 4321)
    assert stores(ptx('#include "types.h"' + kernel, include_path=str(tmp_path)), 4321)


def test_an_attribute_after_a_brace_counts_when_headers_are_precompiled(tmp_path):
    (tmp_path / "types.h").write_text("typedef struct { char c; } __align__(16) A;")
    for edit in range(4):
        source = f'#include "types.h"\n__global__ void k(int *out) {{ *out = {4300 + edit} + sizeof(A); }}'
        assert stores(purecuda.jit(source, arch="sm_80", cache=False, include_path=str(tmp_path)).ptx, 4316 + edit)


def test_moving_an_attribute_changes_nothing_else():
    source = """
        #include <stdint.h>
        namespace std { template <class T> struct numeric_limits { static constexpr int most = 7; }; }
        constexpr float M_PI = 3;
        struct A { float x, y, z; } __align__(16);
        #ifndef __NVCC__
        __global__ void k(uint64_t *out) { atomicAdd(out, sizeof(A) + std::numeric_limits<A>::most + int(M_PI)); }
        #endif
    """
    in_front = source.replace(" __align__(16)", "").replace("struct A", "struct __align__(16) A")
    assert ptx(source) == ptx(in_front) and stores(ptx(source), 26)


def test_other_attributes_leave_a_source_as_it_is(compilations):
    source = """
        #define ALIGN(n) __align__(n)
        struct ALIGN(16) A { char c; };
        __device__ void f() {} __attribute__((noinline)) __device__ int g() { return sizeof(A); }
        #ifndef __NVCC__
        __global__ void k(int *out) { *out = g(); }
        #endif
    """
    assert ".entry" in ptx(source) and len(compilations) == 1


PACKED = """
#define PACKED __attribute__((packed))
struct Made { int i; __device__ Made() {} };
struct Plain { int i; };
class Private { int i; };
struct Derived : Plain { int j; };
template <class T, int N> struct Many { T t[N]; __device__ Many() {} };
struct PACKED Fields { char c; const Made *p, q, r[2]; char d; Many<short, 2> m; static Made s; __device__ Fields(); };
template <class T> struct Of { char c; T t; } PACKED;
struct PACKED Nested { char c; struct In { int i; __device__ In() {} } in; char d; struct { int k; }; int bits : 3; };
#pragma pack(push, 1)
struct PACKED Forced { char c; Made m; };
#pragma pack(pop)
struct PACKED Single { char c; Made m = Made(); };
struct [[gnu::packed]] Standard { char c; int i; };
struct Wide { __device__ void f() {} [[maybe_unused, gnu::aligned(16)]] char c; };
static_assert(sizeof(Single) == 8 && sizeof(Fields) == 32 && sizeof(Nested) == 16 && sizeof(Forced) == 5, "");
static_assert(sizeof(Of<Made>) == 8 && sizeof(Of<Private>) == 8 && sizeof(Of<Derived>) == 12, "");
static_assert(sizeof(Of<const Made[2]>) == 12 && sizeof(Of<Plain>) == 5 && sizeof(Of<Fields>) == 33, "");
static_assert(sizeof(Of<float4>) == 17 && sizeof(Of<dim3>) == 16 && sizeof(Standard) == 5 && sizeof(Wide) == 16, "");
__global__ void k(int *out) { struct PACKED Local { char c; Made m; }; *out = 4313 + sizeof(Local); }
"""


ALIGNED = """
#pragma pack(push, 1)
struct Field { char c; __align__(8) int i; };
struct Several { char c; __align__(2) int i, j __attribute__((aligned(16))); };
struct Pointer { char c; [[gnu::aligned(2)]] char *p; };
struct Inner { char c; __align__(8) struct { char d; } in; };
struct __align__(8) Whole { char c; int i; };
#pragma pack(pop)
template <class T> struct __attribute__((packed)) Of { char c; __align__(8) T t; };
struct Lower { char c; __align__(2) int i; };
struct __align__(8) Low { float4 f; };
struct Mixed { char c; alignas(8) __align__(16) int i; };
static_assert(sizeof(Field) == 16 && sizeof(Several) == 32 && sizeof(Pointer) == 16 && sizeof(Inner) == 16, "");
static_assert(sizeof(Whole) == 8 && sizeof(Of<int>) == 16 && sizeof(Lower) == 8 && alignof(Low) == 16, "");
__global__ void k(int *out) { *out = 4289 + sizeof(Mixed); }
"""


@pytest.mark.parametrize("host_code", ["", MAIN])
@pytest.mark.parametrize("source", [PACKED, ALIGNED], ids=["packed", "aligned"])
def test_fields_are_packed_and_aligned_as_nvcc_does(source, host_code):
    assert stores(ptx(source + host_code), 4321)


@pytest.mark.parametrize(
    "declaration",
    [
        "#pragma pack(1)\nstruct A { char c; __align__(8) int i; };",
        '_Pragma("pack(1)") struct A { char c; int i __attribute__((aligned(8))); };',
        "struct __align__(4) B { double d; }; struct A { char c; B b; };",
    ],
)
def test_one_alignment_is_noticed_in_a_source_with_no_host_code(declaration):
    assert stores(ptx(declaration + "\n__global__ void k(int *out) { *out = 4305 + sizeof(A); }"), 4321)


@pytest.mark.linux
@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
@pytest.mark.parametrize("source", [PACKED, ALIGNED], ids=["packed", "aligned"])
def test_nvcc_packs_so_too(source, tmp_path):
    (path := tmp_path / "packed.cu").write_text(source)
    assert stores(subprocess.check_output(["nvcc", "-w", "-ptx", "-o", "-", path], text=True), 4321)


def test_an_alignment_that_nvrtc_would_drop_is_refused():
    with pytest.raises(purecuda.NVRTCError, match="cannot align such a field"):
        ptx("#pragma pack(1)\nstruct A { char c; __align__(8) int i : 3; }; __global__ void k(A *a) {}")


def test_a_late_alignas_which_nvcc_ignores_is_refused():
    with pytest.raises(purecuda.NVRTCError, match="alignas does not apply here"):
        ptx("struct A { char c; } alignas(16); __global__ void k(int *out) { *out = sizeof(A); }" + MAIN)


@pytest.mark.parametrize("host_code", ["", MAIN])
def test_a_late_attribute_from_a_librarys_macro_counts(host_code):
    source = "#include <cuda/std/cstddef>\nstruct A { char c; } _CCCL_ALIGNAS(16);"
    assert stores(ptx(source + "__global__ void k(int *out) { *out = 4305 + sizeof(A); }" + host_code), 4321)


@pytest.mark.linux
@pytest.mark.parametrize(
    "declaration",
    [
        "#ifdef __GNUC__\n#define P __attribute__((packed))\n#else\n#define P\n#endif\nstruct P A { char c; int i; };",
        "#ifdef __NVCC__\n#pragma pack(1)\n#endif\nstruct A { char c; int i; };",
        "#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__\ntypedef char A;\n#else\ntypedef char A[5];\n#endif",
    ],
)
def test_a_layout_that_depends_on_the_hosts_compiler_is_nvccs(declaration):
    assert stores(ptx(declaration + "\n__global__ void k(int *out) { *out = 4316 + sizeof(A); }"), 4321)


@pytest.mark.linux
def test_a_base_whose_constructors_are_left_out_still_lends_its_padding():
    base = "struct B { float *p; int n; B(const std::vector<float> &); explicit B(std::istream &in) { in >> n; } };"
    before = "#include <cufft.h>\n#ifdef CUFFT_X\nvoid f();\n#endif\n"  # Host code that may or may not be there.
    assert stores(ptx(program(before + base + "struct D : B { int m; };", "4305 + sizeof(D)")), 4321)


@pytest.mark.linux
@pytest.mark.parametrize(
    ("members", "size"),
    [
        ("", 24),
        ("B() = default;", 24),
        ("B() { cublasCreate(&h); }", 16),
        ("~B() { cublasDestroy(h); }", 16),
        ("B &operator=(const B &other) { return *this; }", 16),
        ("~B() {} __device__ B() = default;", 16),
    ],
)
def test_a_base_with_a_handle_lends_its_padding_as_under_nvcc(members, size):
    base = f"#include <cublas_v2.h>\nstruct B {{ cublasHandle_t h; int n; {members} }}; struct D : B {{ int m; }};"
    assert stores(ptx(program(base, f"4321 - {size} + sizeof(D)")), 4321)


@pytest.mark.linux
def test_a_packed_class_that_nvcc_would_end_inside_its_base_is_refused():
    source = "struct B { double d; char c; %s };\n#pragma pack(push, 1)\nstruct D : B { char m; };\n#pragma pack(pop)\n"
    assert stores(ptx(program(source % "", "4304 + sizeof(D)")), 4321)
    with pytest.raises(purecuda.NVRTCError, match="larger than nvcc does"):
        ptx(program(source % "B(int);", "sizeof(D)"))


@pytest.mark.linux
def test_no_unique_address_is_obeyed_or_refused():
    source = program("struct E {}; struct A { [[no_unique_address]] E e; int i; };", "4317 + sizeof(A)")
    assert stores(ptx(source), 4321)
    with pytest.raises(core.NVRTCError, match=r"pass std=.c\+\+20"):
        ptx(source, std="c++17")
    assert stores(ptx(source.removeprefix(HOST).removesuffix(MAIN)), 4321)  # Or linked files would disagree.
