"""An attribute after a type's brace gives nvcc's layout, in a source with no host code too."""

import pytest

import purecuda
from tests.core.nvcc_files import compilations as compilations
from tests.core.nvcc_files import ptx, stores

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

LATE_ATTRIBUTES = {
    "struct A { char c; } __align__(16);": 16,
    "typedef struct { char c; } /* padded */ __align__(16) A;": 16,
    "struct A { char c; int i; }\n__attribute__((packed));": 5,
    "#define ALIGN(n) __align__(n)\ntemplate <class T> struct B { T c; } ALIGN(16); using A = B<char>;": 16,
    "__device__ union A { char c; } __attribute__((aligned(8))) variable;": 8,
    "struct A { char c; int i; }\n#ifdef __CUDACC__\n__attribute((packed))\n#endif\n;": 5,
    "#include <math_constants.h>\n#ifdef CUDART_PI_F\ntypedef int T;\n#endif\nstruct A { char c; } __align__(4);": 4,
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
