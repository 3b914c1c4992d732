"""The real NVRTC, which needs no GPU."""

import ctypes
import struct
import sys

import pytest

from purecuda import check
from purecuda._ffi.pointers import as_image
from purecuda.bindings import driver, nvrtc
from purecuda.bindings._libraries import NVRTC
from tests.support import WINDOWS

SOURCE = b'#include "n.h"\ntemplate <class T> __global__ void fill(T *out) { *out = N; }'


@pytest.fixture(params=["purecuda", "cuda"])
def either(request):
    return pytest.importorskip(f"{request.param}.bindings.nvrtc")


def ok(result):
    assert result[0] == 0
    return result[1] if len(result) == 2 else result[1:]


def compiled(module, *options, source=SOURCE):
    program = ok(module.nvrtcCreateProgram(source, b"fill.cu", 1, [b"#define N 7"], [b"n.h"]))
    ok(module.nvrtcAddNameExpression(program, b"fill<int>"))
    return program, module.nvrtcCompileProgram(program, len(options), list(options))[0]


def fetch(module, program, what):
    output = b" " * ok(getattr(module, f"nvrtcGet{what}Size")(program))
    ok(getattr(module, f"nvrtcGet{what}")(program, output))
    return output


@pytest.mark.parametrize(
    ("what", "options", "start"),
    [
        ("PTX", [b"-arch=compute_80"], b"//"),
        ("CUBIN", [b"-arch=sm_80"], b"\x7fELF"),
        ("LTOIR", [b"-arch=compute_80", b"-dlto"], b"\xedCN\x7f"),
        ("OptiXIR", [b"-arch=compute_80", b"--optix-ir"], b"\xedCN\x7f"),
    ],
)
def test_each_output_fills_its_buffer(either, what, options, start):
    program, status = compiled(either, *options)
    assert status == 0
    assert fetch(either, program, what).startswith(start)
    assert ok(either.nvrtcGetLoweredName(program, b"fill<int>")) == b"_Z4fillIiEvPT_"
    ok(either.nvrtcDestroyProgram(program))
    assert int(program) == 0


def test_queries(either):
    archs = ok(either.nvrtcGetSupportedArchs())
    assert 90 in archs and len(archs) == ok(either.nvrtcGetNumSupportedArchs())
    major, minor = ok(either.nvrtcVersion())
    assert 1000 * major + 10 * minor == NVRTC.version()
    assert ok(either.nvrtcGetErrorString(either.nvrtcResult(6))) == b"NVRTC_ERROR_COMPILATION"


def test_precompiled_headers(either, tmp_path):
    before = ok(either.nvrtcGetPCHHeapSize())
    ok(either.nvrtcSetPCHHeapSize(before + 4096))
    assert ok(either.nvrtcGetPCHHeapSize()) >= before + 4096
    program, _ = compiled(either)
    assert either.nvrtcGetPCHCreateStatus(program)[0].name == "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED"
    assert len(either.nvrtcGetPCHHeapSizeRequired(program)) == 2


@pytest.mark.skipif(not NVRTC.has("nvrtcGetBundledHeadersInfo"), reason="this NVRTC is older than the bindings")
def test_the_newest_calls(tmp_path):
    info, log = check(nvrtc.nvrtcGetBundledHeadersInfo())
    assert (info.cudaVersionMajor, log) == (13, None)
    folder = tmp_path / ("CUDA headers" if WINDOWS else "en-têtes CUDA")  # There NVRTC does not read UTF-8.
    check(nvrtc.nvrtcInstallBundledHeaders(folder, 0))
    assert (folder / "cuda_fp16.h").exists()
    check(nvrtc.nvrtcRemoveBundledHeaders(folder))
    assert not (folder / "cuda_fp16.h").exists()
    program, _ = compiled(nvrtc)
    assert nvrtc.nvrtcGetTileIRSize(program) == (0, 0)
    assert nvrtc.nvrtcGetTileIR(program, bytearray()) == (0,)


def test_a_log_need_not_be_utf_8(either):
    program, status = compiled(either, source=b"#error caf\xe9\n")
    assert status.name == "NVRTC_ERROR_COMPILATION"
    assert b"#error" in fetch(either, program, "ProgramLog")


def test_a_short_buffer_is_refused_with_both_sizes():
    program, _ = compiled(nvrtc)
    with pytest.raises(
        ValueError, match=f"ptx holds 8 bytes, but the call needs {check(nvrtc.nvrtcGetPTXSize(program))}"
    ):
        nvrtc.nvrtcGetPTX(program, bytearray(8))


def test_an_empty_log_leaves_the_shared_byte_alone():
    program, _ = compiled(nvrtc)
    assert fetch(nvrtc, program, "ProgramLog")[0] == bytes([32])[0] == 32


@pytest.mark.parametrize("wrong", [1.5, driver.CUstream(1), "program"])
def test_only_a_program_is_a_program(wrong):
    for call in (nvrtc.nvrtcGetPTXSize, nvrtc.nvrtcDestroyProgram):
        with pytest.raises(TypeError, match="prog must be an nvrtcProgram"):
            call(wrong)


def test_counts_and_text():
    program = check(nvrtc.nvrtcCreateProgram("// é", "e.cu" if WINDOWS else "é.cu", 0, None, None))
    with pytest.raises(ValueError, match="numOptions is 2, but options has 1"):
        nvrtc.nvrtcCompileProgram(program, 2, [b"-G"])
    with pytest.raises(TypeError, match=r"options\[0\] must be bytes or str, got None"):
        nvrtc.nvrtcCompileProgram(program, 1, [None])
    assert nvrtc.nvrtcCompileProgram(program, 1, ["-lineinfo"]) == (0,)


@pytest.mark.parametrize(
    ("callback", "expected"),
    [
        (lambda payload, _: 0, "NVRTC_SUCCESS"),
        (lambda payload, _: payload, "NVRTC_ERROR_CANCELLED"),
        (lambda payload, _: 1 / 0, "NVRTC_ERROR_CANCELLED"),
        (
            ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda payload, _: payload),
            "NVRTC_ERROR_CANCELLED",
        ),
    ],
)
def test_a_flow_callback_can_cancel(callback, expected, monkeypatch):
    monkeypatch.setattr(sys, "unraisablehook", lambda report: None)
    program = check(nvrtc.nvrtcCreateProgram(b"__global__ void k() {}", b"k.cu", 0, [], []))
    check(nvrtc.nvrtcSetFlowCallback(program, callback, 1))
    assert nvrtc.nvrtcCompileProgram(program, 0, [])[0].name == expected
    check(nvrtc.nvrtcDestroyProgram(program))


def test_headers_and_options_may_be_any_collection():
    headers = {b"a.h": b"#define A B"}
    status, program = nvrtc.nvrtcCreateProgram(
        b'#include "a.h"\nstatic_assert(A == 1);', b"a.cu", 1, headers.values(), headers.keys()
    )
    assert (status, *nvrtc.nvrtcCompileProgram(program, 1, {b"-DB=1"})) == (0, 0)


@pytest.mark.parametrize("wrap", [False, True], ids=["cubin", "fatbin"])
def test_a_binary_whose_line_ends_were_converted_is_refused_before_the_driver_sees_it(wrap):
    source = b'extern "C" __global__ void k(float *x) { *x = 10; }'
    program = check(nvrtc.nvrtcCreateProgram(source, b"k.cu", 0, [], []))
    check(nvrtc.nvrtcCompileProgram(program, 1, [b"-arch=sm_90"]))
    image = b" " * check(nvrtc.nvrtcGetCUBINSize(program))
    check(nvrtc.nvrtcGetCUBIN(program, image))
    if wrap:
        entry = struct.pack("<HHIQ48x", 2, 0x101, 64, len(image)) + image
        image = struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entry)) + entry
    assert as_image(image, "image") is image and as_image(image + bytes(3), "image")
    for load in driver.cuModuleLoadData, lambda data: driver.cuLinkAddData(1, 0, data, len(data), b"", 0, [], []):
        with pytest.raises(ValueError, match="is damaged: its line ends were converted to CRLF"):
            load(image.replace(b"\n", b"\r\n"))
