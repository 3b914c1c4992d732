"""Headers are found unasked, on the real NVRTC."""

import io
import math
import re
import struct
import sys
from pathlib import Path

import pytest

from purecuda import core
from purecuda.bindings import nvrtc
from purecuda.core._compile.headers import c_library, toolkit
from tests.support import WINDOWS, run_python

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

EVERY_C_HEADER = "".join(f"#include <{name}>\n" for name in c_library.headers())
USES_OF_C = """
static_assert(sizeof(int8_t) == 1 && sizeof(std::uint16_t) == 2 && sizeof(int_least32_t) == 4 && sizeof(intptr_t) == 8);
static_assert(INT8_MIN == -128 && UINT16_MAX == 65535 && INT32_MAX == 0x7fffffff && UINT32_MAX + 1 == 0, "");
static_assert(INT64_MIN < 0 && INT64_MIN + INT64_MAX == -1 && UINT64_C(1) << 63 > INT64_MAX && SIZE_MAX == ~size_t());
static_assert(CHAR_BIT == 8 && ULONG_MAX == ~0ul && LLONG_MIN == INT64_MIN && (char)CHAR_MAX == CHAR_MAX, "");
struct Pair { char a; double b; };
__global__ void offset(size_t *out) { *out = offsetof(Pair, b); }
static_assert(1 + FLT_EPSILON > 1 && 1 + DBL_EPSILON / 2 == 1 && INFINITY > FLT_MAX, "");
__device__ float floats[] = {FLT_MAX, FLT_MIN, FLT_TRUE_MIN, FLT_EPSILON, -INFINITY};
__device__ double doubles[] = {DBL_MAX, DBL_MIN, DBL_EPSILON, M_PI, M_E, M_SQRT1_2, M_LN10, M_2_SQRTPI};
extern "C" __global__ void use(float *x, const char *text, int64_t n) {
    assert(n);
    std::memset(x, 0, 4);
    x[1] = std::sqrt(x[2]) + std::abs(x[3]) + std::isnan(x[4]) + std::pow(x[5], 2.f) + NAN + std::strlen(text);
    std::printf("%" PRId64, n);
}
"""
LIBRARIES = """
#include <cuda_fp16.h>
#include <cuda_bf16.h>
#include <cuda_fp8.h>
#include <mma.h>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cub/block/block_reduce.cuh>
#include <cuda/std/atomic>
#include <cuda/std/cfloat>
#include <cuda/std/cmath>
#include <cuda/std/complex>
"""


def compile_(source, target="ptx", **options):
    """It must give no warning."""
    log = io.StringIO()
    code = core.Program(source, "c++", {"arch": "sm_90", **options}).compile(target, logs=log)
    assert log.getvalue() == ""
    return code.code


def test_the_c_headers():
    cubin = compile_(EVERY_C_HEADER + USES_OF_C + "static_assert(offsetof(Pair, b) == 8);", "cubin")
    assert struct.pack("5I", 0x7F7FFFFF, 0x00800000, 1, 0x34000000, 0xFF800000) in cubin
    limits = sys.float_info.max, sys.float_info.min, sys.float_info.epsilon
    assert struct.pack("8d", *limits, math.pi, math.e, math.sqrt(0.5), math.log(10), 2 / math.sqrt(math.pi)) in cubin


def test_half_precision():
    assert b"add.f16" in compile_("#include <cuda_fp16.h>\n__global__ void twice(__half *x) { *x = *x + *x; }")


@pytest.mark.slow
@pytest.mark.parametrize("c_first", [True, False])
def test_the_c_headers_agree_with_cudas_libraries(c_first):
    assert compile_((EVERY_C_HEADER + LIBRARIES if c_first else LIBRARIES + EVERY_C_HEADER) + USES_OF_C)


@pytest.mark.slow
def test_nvrtc_12_gets_the_headers_of_12():
    libraries = [path for folder in sys.path for path in Path(folder).glob("nvidia/cuda_nvrtc/lib/libnvrtc.so.12")]
    if not libraries:
        pytest.skip("needs the wheels of CUDA 12")
    check = "#include <cuda_runtime_api.h>\nstatic_assert(CUDART_VERSION / 1000 == 12 && CCCL_MAJOR_VERSION == 2);"
    program = f"""
        import sys
        from purecuda.core import Program
        for source in {[EVERY_C_HEADER + LIBRARIES + USES_OF_C + check, LIBRARIES + EVERY_C_HEADER + USES_OF_C]}:
            Program(source, "c++", dict(arch="sm_90")).compile("cubin", logs=sys.stdout)
    """
    assert run_python(program, env={"PURECUDA_LIBNVRTC": libraries[0]}).stdout == ""


def test_a_source_that_compiles_without_them_gives_the_same_code():
    source = "#if __has_include(<cuda_fp16.h>) || __has_include(<stdint.h>)\n#error\n#endif\ntypedef long int64_t;\n"
    _, program = nvrtc.nvrtcCreateProgram(source, "default_program", 0, [], [])
    assert nvrtc.nvrtcCompileProgram(program, 1, ["-arch=sm_90"]) == (0,)
    expected = bytearray(nvrtc.nvrtcGetPTXSize(program)[1])
    nvrtc.nvrtcGetPTX(program, expected)
    nvrtc.nvrtcDestroyProgram(program)
    assert compile_(source) == expected


def test_the_users_headers_come_first(tmp_path):
    (tmp_path / "stdint.h").write_text("#define A 120")
    (tmp_path / "cuda_fp16.h").write_text("#define B 3")
    source = "#include <cfloat>\n#include <stdint.h>\n#include <cuda_fp16.h>\n__global__ void f(int *x) { *x = A + B; }"
    assert b"123" in compile_(source, include_path=tmp_path)


@pytest.mark.parametrize(
    ("header", "advice"),
    [
        ("cub/cub.cuh", r'pip install "purecuda\[cu1[23]\]"'),
        ("cuda_fp16.h", r'pip install "purecuda\[cu1[23]\]"'),
        ("curand_kernel.h", "pip install nvidia-curand"),
        ("iostream", "host's C.. library"),
        ("cuda_profiler_api.h", "for host code: remove the #include"),
        ("mine.h", "include_path"),
        pytest.param("mine\\part.h", "with / in place of", marks=pytest.mark.linux),
    ],
)
def test_a_missing_header_says_what_to_do(monkeypatch, header, advice):
    monkeypatch.setattr(toolkit, "folders", list)
    with pytest.raises(core.NVRTCError, match=f"(?s){re.escape(header)}.*{advice}"):
        compile_(f'#include "{header}"')


@pytest.mark.parametrize("folder", [".", "sub"])
def test_the_users_own_math_h_is_not_replaced(tmp_path, folder):
    (tmp_path / folder).mkdir(exist_ok=True)
    (tmp_path / folder / "math.h").write_text("#define OWN 120")
    (tmp_path / folder / "util.h").write_text('#include "math.h"')
    source = f'#include <cuda_fp16.h>\n#include <cmath>\n#include "{folder}/util.h"\n'
    source += "__global__ void f(int *x) { *x = OWN + int(M_PI); }"
    assert b"123" in compile_(source, name=str(tmp_path / "k.cu"))


@pytest.mark.parametrize(("name", "header"), [("uint32_t", "stdint.h"), ("__nv_bfloat16", "cuda_bf16.h")])
def test_an_unknown_type_is_pointed_to_its_header(name, header):
    with pytest.raises(core.NVRTCError, match=f"{name} needs #include <{header}>"):
        compile_(f"__global__ void f({name} *x) {{}}")


def test_an_installed_header_of_the_host_says_what_to_do():
    with pytest.raises(core.NVRTCError, match=r"remove the .*, or use purecuda\.jit"):
        compile_("#include <cuda_profiler_api.h>")


def test_a_header_of_the_host_is_pointed_to_its_twin():
    with pytest.raises(core.NVRTCError, match="include <cuda/std/type_traits>"):
        compile_("#include <type_traits>")


def test_headers_of_another_major_version_are_passed_over(tmp_path, monkeypatch):
    (tmp_path / "cuda_runtime_api.h").write_text("#define CUDART_VERSION 11080")
    nearby = toolkit._nearby
    monkeypatch.setattr(toolkit, "_nearby", lambda major: [str(tmp_path), *nearby(major)])
    assert toolkit.folders.__wrapped__() == toolkit.folders()


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("// é\r\n#define A \\\r\n 123\r\n".encode("cp1252"), None),
        ("#define A 123\r\n".encode("utf-8-sig"), None if WINDOWS else "byte-order mark"),
        ("#define A 123\r\n".encode("utf-16"), None if WINDOWS else "UTF-16"),
        ("#define A 123\r\n".encode("utf-16-le"), "UTF-16"),
        (b"#define A 123\r\n\x1a", "Ctrl-Z"),
    ],
)
def test_headers_as_windows_saves_them(tmp_path, saved, cause):
    (tmp_path / "saved.h").write_bytes(saved)
    source = '#include "saved.h"\n__global__ void f(int *x) { *x = A; }'
    if cause is None:
        assert b"123" in compile_(source, include_path=tmp_path)
    else:
        with pytest.raises(core.NVRTCError, match=rf"(?s)saved\.h.*{cause}"):
            compile_(source, include_path=tmp_path)
