"""An unknown macro of a library that jit leaves out may choose host code, and never device code."""

import pytest

import purecuda
from purecuda import core
from purecuda._jit.host_code import system_headers
from purecuda._jit.host_code.installed_macros import installed_macros
from tests.core.nvcc_files import compilations as compilations
from tests.core.nvcc_files import program, ptx, stores

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

VALUES = "\n#define V 4321\n#else\n#define V 1\n#endif"


@pytest.mark.parametrize(
    ("header", "lines", "macro"),
    [
        ("torch/extension.h", "#if TORCH_VERSION_MAJOR >= 2" + VALUES, "TORCH_VERSION_MAJOR"),
        ("nccl.h", "#if OTHER_LIB_VER > 2" + VALUES, "OTHER_LIB_VER"),
        pytest.param("cstdio", "#if __GLIBC_MINOR__ > 1" + VALUES, "__GLIBC_MINOR__", marks=pytest.mark.linux),
        ("nccl.h", "#if PROC_VERSION > 2" + VALUES, "PROC_VERSION"),
        ("nccl.h", "#if CHIP_VER > 2" + VALUES, "CHIP_VER"),
        ("cudnn.h", "#ifdef CUDNN_DIM_MAX" + VALUES, "CUDNN_DIM_MAX"),
        (
            "cudnn.h",
            "#ifndef CUDNN_DIM_MAX\n#define CUDNN_DIM_MAX 4\n#endif\n#if CUDNN_DIM_MAX > 4" + VALUES,
            "CUDNN_DIM_MAX",
        ),
        ("cudnn.h", "#ifndef CUDNN_X\n#error\n#endif\n#if CUDNN_X" + VALUES, "CUDNN_X"),
        ("torch/extension.h", "#if AT_PARALLEL_OPENMP" + VALUES, "AT_PARALLEL_OPENMP"),
        ("cuda.h", "#if defined(CU_TRSF_SRGB) && !DEBUG" + VALUES, "CU_TRSF_SRGB"),
        pytest.param("cstdio", "#ifdef MB_CUR_MAX" + VALUES, "MB_CUR_MAX", marks=pytest.mark.linux),
        pytest.param("sys/mman.h", "#ifdef MAP_HUGETLB" + VALUES, "MAP_HUGETLB", marks=pytest.mark.linux),
        pytest.param("cstdio", "#ifdef __SSE2_MATH__" + VALUES, "__SSE2_MATH__", marks=pytest.mark.linux),
        ("cublas_v2.h", "#ifdef __CUDA_FP16_H__" + VALUES, "__CUDA_FP16_H__"),
        ("cudnn.h", "#ifdef CUDNN_VERSION" + VALUES, "CUDNN_VERSION"),
        ("cublas_v2.h", "#define NEW (CUBLAS_VER_MAJOR > 10)\n#if NEW && 1" + VALUES, "CUBLAS_VER_MAJOR"),
        ("Python.h", "#if 0\n#elif PY_MAJOR_VERSION == 3" + VALUES, "PY_MAJOR_VERSION"),
        ("nccl.h", "#if NCCL_MAJOR < 2\n#error too old\n#endif\n#if NCCL_MAJOR > 2" + VALUES, "NCCL_MAJOR"),
        ("mpi.h", "#if MPI_VERSION < 2\n#error\n#elif MPI_VERSION > 3" + VALUES, "MPI_VERSION"),
        (
            "mpi.h",
            "#if MPI_VERSION > 3\n#define V 4321\n#elif MPI_VERSION\n#define V 1\n#else\n#error\n#endif",
            "MPI_VERSION",
        ),
    ],
)
def test_device_code_may_not_depend_on_an_unknown_macro(header, lines, macro):
    source = program(f"#include <{header}>\n{lines}", "V")
    with pytest.raises(core.NVRTCError, match=rf"#if at k\.cu\(\d\) asks about {macro},.*define_macro"):
        ptx(source)
    assert stores(ptx(source, define_macro={macro: 3 if "PY" in macro else 11}), 4321)


@pytest.mark.parametrize(
    ("lines", "value"),
    [
        ("#define A\n#endif\n#if CUDNN_MINOR > 1\n#define B\n#endif\n#if defined A && defined B" + VALUES, "V"),
        ("#pragma pack(1)\n#endif\nstruct A { char c; int i; };", "sizeof(A)"),
        ("#define NDEBUG\n#endif\n#include <cassert>", "(assert(out), 1)"),
    ],
)
def test_a_version_may_not_reach_device_code_indirectly(lines, value):
    with pytest.raises(core.NVRTCError, match=r"asks about CUDNN_M.*Device code depends"):
        ptx(program(f"#include <cudnn.h>\n#if CUDNN_MAJOR > 8\n{lines}", value))


def test_a_version_macro_with_arguments_is_asked_for_with_them():
    source = program("#include <nccl.h>\n#if NCCL_VERSION_CODE >= NCCL_VERSION(2, 10, 0)" + VALUES, "V")
    with pytest.raises(core.NVRTCError, match=r"define_macro=\{'NCCL_VERSION\(a, b, c\)'"):
        ptx(source, define_macro={"NCCL_VERSION_CODE": 3})
    assert stores(ptx(source, define_macro={"NCCL_VERSION_CODE": 3, "NCCL_VERSION(a, b, c)": "a"}), 4321)


@pytest.mark.parametrize(
    ("header", "condition"),
    [
        ("cub/cub.cuh", "CUB_VERSION >= 100000 && CCCL_VERSION"),
        pytest.param("cub/cub.cuh", "defined(CUB_PTX_ARCH)", marks=pytest.mark.slow),
        ("thrust/device_vector.h", "THRUST_VERSION >= 100000 && THRUST_DEVICE_SYSTEM"),
        ("cstdlib", "RAND_MAX > 100 && defined(EOF) && INT32_MAX"),
        ("torch/extension.h", "C10_WARP_SIZE == 32 && defined(FLT_MAX) && !defined(CUDA_KERNEL_LOOP)"),
        ("sys/param.h", "defined(MIN)"),
        pytest.param("cstdio", "linux && __SIZEOF_INT128__ == 16", marks=pytest.mark.linux),
    ],
)
def test_some_macros_are_known(header, condition):
    assert stores(ptx(program(f"#include <{header}>\n#if {condition}" + VALUES, "V")), 4321)


@pytest.mark.parametrize(
    "condition",
    [
        "ifndef DEBUG",
        "if !ROW_MAJOR && !defined(MAP_SIZE) && !defined(DEVICE_TIMING)",
        "if ROCM_VERSION < 5 && HIPBLAS_VERSION_MAJOR < 2 && !defined(TORCH_HIP_VERSION)",
        "ifndef TORCH_VERSION_COMPAT_H\n#define TORCH_VERSION_COMPAT_H 1",
        "ifndef TORCH_UTILS // A guard.\n#define TORCH_UTILS",
    ],
)
def test_the_users_flags_and_guards_are_undefined(condition):
    headers = "".join(f"#include <{each}>\n" for each in ("torch/extension.h", "sys/mman.h", "device_functions.h"))
    assert stores(ptx(program(f"{headers}#{condition}" + VALUES, "V")), 4321)


def test_the_macros_of_an_installed_library_are_read_from_its_headers(tmp_path, monkeypatch):
    monkeypatch.setattr(system_headers, "_SYSTEM_FOLDERS", [str(tmp_path)])
    (tmp_path / "zip.h").write_text('#include "zip_settings.h"')
    (tmp_path / "zip_settings.h").write_text(
        "#include <zip.h>\n#define MAX_WBITS 15\n#if _WIN32\n#define WIN32\n#endif"
    )
    with pytest.raises(core.NVRTCError, match="asks about MAX_WBITS"):
        ptx(program("#include <zip.h>\n#ifdef MAX_WBITS" + VALUES, "V"))
    assert stores(ptx(program("#include <zip.h>\n#if !defined(WIN32) && !defined(ZIP_MINE)" + VALUES, "V")), 4321)


@pytest.mark.linux
@pytest.mark.parametrize(
    ("header", "file", "macro"),
    [
        ("iostream", "pthread.h", "CPU_SETSIZE"),
        ("vector", "limits.h", "NGROUPS_MAX"),
        ("sys/time.h", "sys/time.h", "ITIMER_REAL"),
        ("nccl.h", "nccl.h", "COLLECTIVES"),
    ],
)
def test_a_known_librarys_header_is_read_where_it_is_installed(header, file, macro, tmp_path, monkeypatch):
    monkeypatch.setattr(system_headers, "_SYSTEM_FOLDERS", [str(tmp_path)])
    (tmp_path / "sys").mkdir()
    (tmp_path / file).write_text(f"#define {macro} 1\n#define STEP 1\n#undef STEP\n#if 0\n#define isnan(x) x\n#endif")
    installed_macros.cache_clear()
    try:
        with pytest.raises(core.NVRTCError, match=f"asks about {macro}"):
            ptx(program(f"#include <{header}>\n#ifdef {macro}" + VALUES, "V"))
        assert stores(ptx(program(f"#include <{header}>\n#if !STEP && !defined(isnan) && !MINE" + VALUES, "V")), 4321)
    finally:
        installed_macros.cache_clear()


@pytest.mark.linux
def test_a_c_header_has_its_macros_in_a_source_with_no_host_code_too():
    source = "#include <stdlib.h>\n#ifdef RAND_MAX" + VALUES + "\n__global__ void k(int *out) { *out = V; }"
    assert stores(ptx(source), 4321)
    assert not stores(ptx(source, undefine_macro="RAND_MAX"), 4321)
    with pytest.raises(core.NVRTCError, match="asks about MB_CUR_MAX"):
        ptx(source.replace("RAND_MAX", "MB_CUR_MAX"))
    assert stores(ptx(source.replace("ifdef RAND_MAX", "if defined(PATH_MAX) != defined(__CUDACC_RTC__)")), 4321)


@pytest.mark.linux
@pytest.mark.parametrize("host", ["", "#include <iostream>\n"])
@pytest.mark.parametrize(
    "condition",
    [
        "#if __WORDSIZE == 64",
        "#if 1 && \\\n __SIZEOF_POINTER__ == 8",
        "#define WORD __WORDSIZE\n#define BITS WORD\n#if BITS == 64",
        "#if FLT_EVAL_METHOD == 0 && defined(FLT_EVAL_METHOD)",
        "#ifndef BUFSIZ\n#define BUFSIZ 256\n#endif\n#if BUFSIZ == 8192 && LONG_BIT == 64 && SSIZE_MAX > INT_MAX",
        "#if UINT_FAST32_MAX > UINT32_MAX",
    ],
)
def test_sizes_and_limits_have_nvccs_values(host, condition):
    source = f"{host}#include <stdint.h>\n#include <float.h>\n{condition}{VALUES}\n"
    assert stores(ptx(source + "__global__ void k(int *out) { *out = V; }"), 4321)


def test_defaults_for_host_code_do_not_multiply_the_cases():
    defaults = "".join(f"#ifndef CUDNN_M{each}\n#define CUDNN_M{each} 1\n#endif\n" for each in range(12))
    source = f"#include <cudnn.h>\n{defaults}int f() {{ return CUDNN_M3; }}"
    assert stores(ptx(program(source, 4321)), 4321)
    with pytest.raises(core.NVRTCError, match="asks about CUDNN_M7"):
        ptx(program(source, "CUDNN_M7"))


def test_an_assertion_about_an_unknown_macro_is_left_out():
    assertions = '#include <torch/extension.h>\nstatic_assert(TORCH_VERSION_MAJOR >= 2, "too old");'
    assert stores(ptx(program(assertions, 4321)), 4321)
    with pytest.raises(core.NVRTCError, match="too old"):
        ptx(program(assertions, 4321), define_macro={"TORCH_VERSION_MAJOR": 1})


def test_a_version_that_the_user_undefines_is_known():
    source = program("#include <cudnn.h>\n#ifndef CUDNN_VERSION" + VALUES, "V")
    assert stores(ptx(source, undefine_macro="CUDNN_VERSION"), 4321)
    assert stores(ptx(source.replace("#ifndef", "#undef CUDNN_VERSION\n#ifndef")), 4321)


@pytest.mark.parametrize(
    "lines",
    [
        "#if TORCH_VERSION_MAJOR > 1\nint f() { return 1; };\n#else\nnamespace old { void f(); }\n#endif",
        'void f() {\n#if NCCL_VERSION_CODE >= NCCL_VERSION(2, 10, 0)\nputs("new");\n#endif\n}',
        "#if TORCH_VERSION_MAJOR < 2\n#error too old\n#endif\n#if !defined(NCCL_MAJOR)\n#error none\n#endif",
        "#if defined(USE_ROCM) && TORCH_VERSION_MAJOR > 1\n__global__ void other() {}\n#endif",
        "#if defined(TORCH_HIP_VERSION) || defined(CUFFT_VERSION)\n__global__ void other() {}\n#endif",
        "#if TORCH_VERSION_MAJOR > 1\n#define SCALAR_TYPE scalar_type\n#else\n#define SCALAR_TYPE type\n#endif",
    ],
)
def test_an_unknown_version_may_choose_host_code(lines, compilations):
    text = ptx(program(f"#include <torch/extension.h>\n#include <nccl.h>\n{lines}", 4321))
    assert stores(text, 4321) and "other" not in text and len(compilations) == 1


def test_too_many_questions_about_versions_are_refused():
    questions = "".join(f"#if CUDNN_VERSION > {each}\nvoid f{each}();\n#endif\n" for each in range(64))
    with pytest.raises(core.NVRTCError, match=r"CUDNN_VERSION.*more than 64.*define_macro"):
        ptx(program("#include <cudnn.h>\n" + questions, 1))
    assert stores(ptx(program("#include <cudnn.h>\n" + questions.partition("#endif")[2], 4321)), 4321)


@pytest.mark.linux
@pytest.mark.parametrize(
    "lines",
    [
        "#define PREREQ(a, b) ((__GNUC__ << 16) + __GNUC_MINOR__ >= ((a) << 16) + (b))\n#if PREREQ(4, 3)",
        "#define GCC (__GNUC__ * 10000 + __GNUC_MINOR__ * 100 + __GNUC_PATCHLEVEL__)\n#if defined(GCC) && GCC > 40800",
        "#define IS_BIG (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)\n#if !IS_BIG && __CUDA_ARCH__ == 800",
        "#define ON_LINUX defined(__linux__)\n#if ON_LINUX",
        "#if defined(__GLIBC__) && defined(_GNU_SOURCE) && !defined(__GCC__)",
        "#if defined(__GLIBCXX__) && _GLIBCXX_RELEASE >= 11",
    ],
)
def test_the_hosts_compiler_is_known_also_through_the_users_macros(lines, compilations):
    assert stores(ptx(program(lines + VALUES, "V")), 4321) and len(compilations) == 1


def test_a_flag_that_headers_define_only_on_other_systems_is_the_users(tmp_path):
    (tmp_path / "pybind11").mkdir()
    (tmp_path / "pybind11/pybind11.h").write_text("#ifdef _MSC_VER\n#define _DEBUG 1\n#define WINDOWS\n#endif")
    lines = "#include <pybind11/pybind11.h>\n#if !defined(_DEBUG) && !defined(WINDOWS) && !defined(ARG_MAX)"
    assert stores(ptx(program(lines + VALUES, "V"), include_path=tmp_path), 4321)


def test_a_refusal_names_the_same_line_while_headers_are_precompiled():
    source = "#include <cudnn.h>\n#include <cstdio>\n#if CUDNN_MAJOR > 8" + VALUES + "\n__global__ void k() { V; }"
    for _ in range(3):
        with pytest.raises(core.NVRTCError, match=r"#if at source\.cu\(3\)"):
            _ = purecuda.jit(source, arch="sm_80", cache=False).ptx
