"""Program with NVVM IR, on the real libNVVM."""

import importlib
import io

import pytest

from tests.core.kernels import CUDAError, run_increment
from tests.core.subject import PACKAGE, core

pytestmark = pytest.mark.usefixtures("device")

HEAD = """
target triple = "nvptx64-unknown-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-\
v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
!nvvmir.version = !{!1}
!1 = !{i32 2, i32 0}
"""
KERNEL = (
    HEAD
    + """
declare i32 @successor(i32)
define void @increment(i32* %counter) {
  %old = load i32, i32* %counter
  %new = call i32 @successor(i32 %old)
  store i32 %new, i32* %counter
  ret void
}
@llvm.used = appending global [1 x i8*] [i8* bitcast (void (i32*)* @increment to i8*)], section "llvm.metadata"
!nvvm.annotations = !{!0}
!0 = !{void (i32*)* @increment, !"kernel", i32 1}
"""
)
HELPER = HEAD + "define i32 @successor(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n"


@pytest.fixture(autouse=True)
def nvvm():
    module = importlib.import_module(f"{PACKAGE}.bindings.nvvm")
    try:
        module.version()
    except RuntimeError:
        pytest.skip("needs libNVVM")
    return module


def program(source=KERNEL, **options):
    return core.Program(source, "nvvm", core.ProgramOptions(**options))


@pytest.mark.parametrize("form", [str, str.encode, lambda text: bytearray(text.encode())])
def test_compiles_to_ptx(form):
    made = program(form(KERNEL), name="counting", extra_sources=[("helper", form(HELPER))])
    assert made.backend == "NVVM" and type(made.handle) is int and made.handle and made.pch_status is None
    code = made.compile("ptx", logs=io.StringIO())
    assert (code.name, code.code_type, code.symbol_mapping) == ("counting", "ptx", {})
    assert b".entry increment(" in code.code and b".extern" not in code.code
    made.close()
    assert made.is_closed and made.handle == 0


def test_lto_ir_links_with_cxx(stream):
    if core.Linker.which_backend() != "nvJitLink":
        pytest.skip("needs nvJitLink")
    helper = core.Program(
        'extern "C" __device__ int successor(int x) { return x + 1; }', "c++", {"link_time_optimization": True}
    )
    options = core.LinkerOptions(link_time_optimization=True)
    linker = core.Linker(program().compile("ltoir"), helper.compile("ltoir"), options=options)
    assert run_increment(linker.link("cubin"), stream) == 1


def test_libdevice():
    source = KERNEL.replace("@successor", "@__nv_abs")
    assert b".extern .func" in program(source).compile("ptx").code
    made = program(source, use_libdevice=True)
    for _ in range(2):
        code = made.compile("ptx").code
        assert b"abs.s32" in code and b".extern .func" not in code


@pytest.mark.ours
def test_ir_as_notepad_saves_it():
    assert program("\ufeff" + KERNEL.replace("\n", "\r\n")).compile("ptx").code == program().compile("ptx").code


def test_an_error_carries_the_log(nvvm):
    with pytest.raises(nvvm.nvvmError, match=r"(?s)ERROR_INVALID_IR.*bad\.ll \(1, 0\)") as raised:
        program("junk", name="bad.ll").compile("ptx")
    assert raised.value.status == nvvm.Result.ERROR_INVALID_IR
    with pytest.raises(nvvm.nvvmError, match="compute_1 is an unsupported"):
        program(arch="sm_1").compile("ptx")


def test_misuse():
    with pytest.raises(TypeError, match="NVVM IR code must be"):
        program(5)
    with pytest.raises(ValueError, match=r"Unsupported target_type=.cubin"):
        program().compile("cubin")
    with pytest.raises(CUDAError, match="not supported by NVVM backend: lineinfo, std"):
        program(lineinfo=True, std="c++17", minimal=False).compile("ptx")


@pytest.mark.parametrize(
    ("sources", "error"),
    [
        ("a", TypeError),
        ({"a": "b"}, TypeError),
        ([("a",)], TypeError),
        ([(1, "a")], TypeError),
        ([("a", 1)], TypeError),
        ([("a", b"")], ValueError),
    ],
)
def test_bad_extra_sources(sources, error):
    with pytest.raises(error, match=r"extra_sources|index 0"):
        core.ProgramOptions(extra_sources=sources)


@pytest.mark.parametrize("on", [True, False])
def test_flags(on):
    fields = ("debug", "numba_debug", "device_code_optimize", "ftz", "prec_sqrt", "prec_div", "fma", "use_libdevice")
    options = core.ProgramOptions(arch="sm_90a", link_time_optimization=True, **dict.fromkeys(fields, on))
    expected = "-arch=compute_90a " + "-g -numba-debug " * on + f"-opt={3 * on} -ftz=# -prec-sqrt=# -prec-div=# -fma=#"
    flags = expected.replace("#", str(int(on))).encode().split()
    assert options.as_bytes("nvvm") == options.as_bytes("NVVM", "ptx") == flags
    assert options.as_bytes("nvvm", "ltoir") == [*flags, b"-gen-lto"]
