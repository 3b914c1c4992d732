"""The unknown version of a library that jit leaves out may choose host code, and never device code."""

import pytest

from purecuda import core
from tests.core.nvcc_files import compilations as compilations
from tests.core.nvcc_files import program, ptx, stores

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

VALUES = "\n#define V 4321\n#else\n#define V 1\n#endif"


@pytest.mark.parametrize(
    ("header", "lines", "macro"),
    [
        ("torch/extension.h", "#if TORCH_VERSION_MAJOR >= 2" + VALUES, "TORCH_VERSION_MAJOR"),
        ("nccl.h", "#if OTHER_LIB_VER > 2" + VALUES, "OTHER_LIB_VER"),
        pytest.param("cstdio", "#if __GLIBC__ > 1" + VALUES, "__GLIBC__", marks=pytest.mark.linux),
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
def test_device_code_may_not_depend_on_an_unknown_version(header, lines, macro):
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


@pytest.mark.parametrize(("header", "macro"), [("cub/cub.cuh", "CUB"), ("thrust/device_vector.h", "THRUST")])
def test_the_versions_of_cub_and_thrust_are_known(header, macro):
    assert stores(ptx(program(f"#include <{header}>\n#if {macro}_VERSION >= 100000" + VALUES, "V")), 4321)


@pytest.mark.parametrize(
    "condition", ["ifndef TORCH_PATCH_SIZE", "ifndef TORCH_VERSION_COMPAT_H", "if !ROW_MAJOR", "if ROCM_VERSION < 5"]
)
def test_other_undefined_macros_are_no_versions(condition):
    assert stores(ptx(program(f"#include <torch/extension.h>\n#{condition}" + VALUES, "V")), 4321)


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
