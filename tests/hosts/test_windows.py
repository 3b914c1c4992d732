"""What once went wrong only on Windows. Most of it holds everywhere, and so runs everywhere."""

import os
import sys

import pytest

import purecuda
from purecuda.core import Program, ProgramOptions
from purecuda.core._compile.backends import code_page
from purecuda.core._compile.headers import toolkit
from tests.support import CACHE_HOME, run_python

pytestmark = pytest.mark.filterwarnings("ignore:.*cannot load PTX")
in_code_page_1252 = pytest.mark.skipif(
    sys.platform != "win32" or "é".encode("mbcs", "replace") != b"\xe9", reason="is about Windows' code page 1252"
)


@pytest.fixture(params=["José", "张伟"], ids=["Latin", "Chinese"])
def folder(request, tmp_path):
    folder = tmp_path / request.param
    folder.mkdir()
    (folder / "answer.h").write_text("#warning read\n__device__ int answer = 42;\n")
    return folder


def compiled(source, **options):
    """The PTX and the log."""
    log = []
    logs = type("Logs", (), {"write": staticmethod(log.append)})
    code = Program(source, "c++", ProgramOptions(arch="sm_90", **options)).compile("ptx", logs=logs)
    return bytes(code.code).decode(), "".join(log)


def ways_to_include(folder):
    return [
        ("#include <answer.h>", {"include_path": folder}),
        ("#include <answer.h>", {"extra_flags": [f"-I{folder}"]}),
        ("", {"pre_include": folder / "answer.h"}),
        ('#include "answer.h"', {"name": str(folder / f"{folder.name}.cu")}),
    ]


def test_headers_are_read_under_any_folder_and_the_log_names_it(folder):
    for source, options in ways_to_include(folder):
        ptx, log = compiled(source, **options)
        assert "answer = 42" in ptx and f"{folder}{os.sep}answer.h(1): warning" in log


def test_cudas_headers_are_read_under_any_folder(folder, monkeypatch):
    monkeypatch.setattr(toolkit, "folders", lambda: [str(folder)])
    assert "answer = 42" in compiled("#include <answer.h>")[0]


def test_an_output_is_written_under_any_folder(folder):
    compiled("", time=str(folder / "times.csv"))
    assert (folder / "times.csv").read_text()


def test_a_name_and_a_macro_keep_their_characters():
    source = """#warning here
        #define QUOTED(text) #text
        #define VALUE(macro) QUOTED(macro)
        static_assert(sizeof(VALUE(TEXT)) == 3, "it is UTF-8");
    """
    assert compiled(source, name="张", define_macro="TEXT=é")[1].startswith(
        "张(1): warning #1105-D: #warning directive"
    )


@in_code_page_1252
def test_with_no_short_names_a_path_works_or_the_cause_is_named(folder, monkeypatch):
    monkeypatch.setattr(code_page, "ascii_alias", str)
    for source, options in ways_to_include(folder):
        if folder.name == "José":
            assert "answer = 42" in compiled(source, **options)[0]
        else:
            with pytest.raises(purecuda.NVRTCError, match=r"ANSI code page, so it cannot open .*张伟"):
                compiled(source, **options)


@in_code_page_1252
def test_an_include_that_spells_such_a_path_gets_the_cause(folder):
    with pytest.raises(purecuda.NVRTCError, match=f"ANSI code page, so it cannot open .*{folder.name}"):
        compiled(f'#include "{folder.name}/answer.h"', include_path=folder.parent)


def test_one_run_fills_the_cache_for_all_its_kernels(tmp_path):
    code = """
        import purecuda
        from purecuda.bindings._libraries import NVRTC
        from purecuda.core import Device
        Device().set_current()
        for number in range(5):
            purecuda.jit(f"__global__ void kernel{number}(int n) {{}}").signature
        print(NVRTC.loaded)
    """
    env = {CACHE_HOME: tmp_path, "PURECUDA_LIBNVRTC": None}
    assert [run_python(code, env=env).stdout for _ in range(2)] == ["True\n", "False\n"]


@pytest.mark.standin
def test_libcudart_13_reports_that_there_is_no_driver():
    search = "from purecuda.bindings._libraries import DRIVER; DRIVER.find()"
    if not run_python(search, check=False).returncode:
        pytest.skip("this machine has a driver")
    code = """
        import purecuda
        from purecuda.bindings import runtime
        from purecuda.bindings._libraries import RUNTIME
        status, count = runtime.cudaGetDeviceCount()
        assert status == runtime.cudaError_t.cudaErrorInsufficientDriver and RUNTIME.version() == 13050
        assert runtime.cudaGetErrorName(status) == (0, b"cudaErrorInsufficientDriver")
        assert b"driver" in runtime.cudaGetErrorString(status)[1]
        purecuda.check(status)
    """
    result = run_python(code, env={"PURECUDA_LIBCUDA": None, "PURECUDA_LIBCUDART": None}, check=False)
    assert "CUDAError: cudaErrorInsufficientDriver: The NVIDIA driver (none found) is missing" in result.stderr
