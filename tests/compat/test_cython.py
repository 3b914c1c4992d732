"""Compiled clients that cimport cuda.bindings.cydriver, cyruntime and cynvrtc."""

import ctypes
import importlib
import json
import os
import platform
import subprocess
import sysconfig
from pathlib import Path

import pytest

from codegen.headers import include_dirs
from purecuda._ffi.cpython import capsule_name, capsule_pointer
from purecuda.bindings import _libraries, driver
from purecuda.compat._capsules import capsules
from tests.bindings.loading import unloaded
from tests.compat.support import aliased
from tests.standins import compile_library
from tests.support import run_python

LIBRARIES = {"cydriver": _libraries.DRIVER, "cyruntime": _libraries.RUNTIME, "cynvrtc": _libraries.NVRTC}

# ctypes can stand in for the header's inline functions that return a struct only on x86-64.
ABSENT = () if platform.machine() in ("x86_64", "AMD64") else ("make_cudaExtent", "make_cudaPitchedPtr", "make_cudaPos")


def call(capsule, *arguments):
    return ctypes.CFUNCTYPE(ctypes.c_int)(capsule_pointer(capsule, capsule_name(capsule)))(*arguments)


@pytest.mark.parametrize("module", LIBRARIES)
def test_names_and_signatures_equal_the_peers(module):
    pytest.importorskip("cuda.bindings")
    theirs = importlib.import_module(f"cuda.bindings.{module}").__pyx_capi__
    ours = capsules(LIBRARIES[module])
    expected = {name: capsule_name(theirs[name]) for name in theirs if name not in ABSENT}
    assert {name: capsule_name(ours[name]) for name in ours} == expected


@pytest.mark.parametrize(("per_thread", "memcpy"), [("0", 2), ("1", 3)])
def test_the_versioned_and_per_thread_symbol_is_chosen(monkeypatch, tmp_path, per_thread, memcpy):
    returns = {"cuDriverGetVersion": 0, "cuMemcpyHtoD": 1, "cuMemcpyHtoD_v2": 2, "cuMemcpyHtoD_v2_ptds": 3}
    returns |= {"cuEventElapsedTime": 4, "cuCtxCreate_v3": 5}
    source = "".join(f"int {name}() {{ return {status}; }}" for name, status in returns.items())
    monkeypatch.setenv("PURECUDA_LIBCUDA", str(compile_library(tmp_path, source)))
    monkeypatch.setenv("CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM", per_thread)
    found = capsules(unloaded(_libraries.DRIVER))
    # cuCtxCreate is version 4, and version 3 takes other arguments.
    expected = {"cuMemcpyHtoD": memcpy, "cuEventElapsedTime": 4, "cuCtxCreate_v3": 5, "cuCtxCreate": 36, "cuInit": 36}
    assert {name: call(found[name]) for name in expected} == expected


def test_libcudart_12_is_called_only_where_it_has_the_signatures_abi(monkeypatch, tmp_path):
    source = "int cudaRuntimeGetVersion(int *v) { *v = 12090; return 0; } int cudaFree() { return 1; }"
    source += "int cudaMemAdvise_v2() { return 2; }"
    for name in "cudaMemAdvise cudaGetDeviceProperties cudaGetDeviceProperties_v2 cudaMemcpyBatchAsync".split():  # noqa: SIM905
        source += f"int {name}() {{ return -1; }}"
    monkeypatch.setenv("PURECUDA_LIBCUDART", str(compile_library(tmp_path, source)))
    found = capsules(unloaded(_libraries.RUNTIME))
    expected = {"cudaFree": 1, "cudaMemAdvise": 2, "cudaGetDeviceProperties": 36, "cudaMemcpyBatchAsync": 36}
    assert {name: call(found[name]) for name in expected} == expected


@pytest.mark.parametrize("runtime", [12, 13])
def test_a_client_of_cuda_12_gets_the_symbols_that_take_its_arguments(monkeypatch, tmp_path, runtime):
    returns = {"cuCtxCreate_v2": 2, "cuCtxCreate_v4": 4, "cuGraphGetEdges": 1, "cuGraphGetEdges_v2": 2}
    returns |= {"cudaFree": 1, "cudaGetDeviceProperties": -1, "cudaGetDeviceProperties_v2": 2, "cudaMemAdvise": 1}
    returns |= {"cudaMemAdvise_v2": 2, "cudaPointerGetAttributes": 1, "cuDriverGetVersion": 0}
    source = "".join(f"int {name}() {{ return {status}; }}" for name, status in returns.items())
    source += f"int cudaRuntimeGetVersion(int *v) {{ *v = {runtime}000; return 0; }}"
    path, found = compile_library(tmp_path, source), {}
    for library in _libraries.DRIVER, _libraries.RUNTIME:
        monkeypatch.setenv(library.variable, str(path))
        found |= capsules(unloaded(library), 12)
    expected = {"cuCtxCreate": 2, "cuCtxCreate_v4": 4, "cuGraphGetEdges": 1, "cuGraphGetEdges_v2": 2, "cudaFree": 1}
    changed = {"cudaGetDeviceProperties": 2, "cudaMemAdvise": 1, "cudaMemAdvise_v2": 2, "cudaPointerGetAttributes": 1}
    expected |= changed if runtime == 12 else dict.fromkeys(changed, 36)
    assert {name: call(found[name]) for name in expected} == expected


def build(folder, source):
    """Compile the module `client` against NVIDIA's .pxd files, and any in `folder`."""
    peer = pytest.importorskip("cuda.bindings")
    header = next(path for each in include_dirs() if (path := each / "cuda.h").exists())
    if f"#define CUDA_VERSION {driver.CUDA_VERSION}" not in header.read_text():
        pytest.skip("NVIDIA's .pxd files need the headers of their own release")
    (folder / "client.pyx").write_text(source)
    run_python(args=["-m", "cython", "-3", "--cplus", "-I", Path(peer.__file__).parents[2], folder / "client.pyx"])
    includes = [sysconfig.get_path("include"), *include_dirs()]
    command = [os.environ.get("CXX", "c++"), "-shared", "-fPIC", "-w", *(f"-I{each}" for each in includes)]
    subprocess.run([*command, folder / "client.cpp", "-o", folder / "client.so"], check=True)


@pytest.mark.linux
@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "refused"),
    [
        ("from cuda.bindings.driver cimport CUstream\ndef address(CUstream stream): return stream", "bindings.driver"),
        ("from cuda.bindings.nvrtc cimport nvrtcProgram\ndef address(nvrtcProgram p): return p", "bindings."),
        ("from cuda.core._device cimport Device\ndef number(Device device): return device._device_id", "core._device"),
        ("from cuda.core._device import Device", None),
    ],
)
def test_a_client_that_cimports_a_wrapper_class_is_told_the_limit(tmp_path, source, refused):
    # Our Device is larger than this, so Cython's own check of sizes would let it pass.
    (tmp_path / "cuda.core._device.pxd").write_text("cdef class Device:\n    cdef int _device_id\n")
    build(tmp_path, source)
    code = "import sys; sys.path.insert(0, sys.argv[1]); from cuda.core._device import Device; import client"
    errors = aliased(code, args=[tmp_path], check=not refused).stderr
    assert f"cimports the classes or functions of cuda.{refused}" in errors if refused else errors == ""


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Runs an expression over tests/compat/client.pyx under the alias."""
    folder = tmp_path_factory.mktemp("client")
    source = Path(__file__).with_name("client.pyx").read_text()
    build(folder, source.replace("cyruntime.make_cudaExtent(", "cyruntime.cudaExtent(") if ABSENT else source)

    def evaluate(expression, **env):
        code = f"""
import json, sys
sys.path.insert(0, sys.argv[1])
from client import *
print(json.dumps({expression}, default=repr))
assert not any("/cuda/bindings/" in str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
"""
        return json.loads(run_python(args=["-m", "purecuda", "run", "-c", code, folder], env=env).stdout)

    return evaluate


STRUCTS = [1, 2, 1 << 40, 8, -1, 2]


@pytest.mark.linux
def test_a_client_built_against_the_peer_runs_on_ours(client):
    nvrtc = list(divmod(_libraries.NVRTC.version() // 10, 100))
    assert client("[round_trip(b'there and back'), versions(), structs(), error_name()]") == [
        ["{0}", "b'there and back'"],
        [_libraries.RUNTIME.version(), nvrtc],
        STRUCTS,
        "cudaErrorMemoryAllocation",
    ]


@pytest.mark.linux
@pytest.mark.skipif(bool(ABSENT), reason="without libcudart, the client's cudaCreateChannelDesc is absent here too")
def test_with_no_library_it_imports_and_its_calls_fail_with_the_reason(client):
    absent = {library.variable: "/no/such.so" for library in LIBRARIES.values()}
    copied, status, structs, text = client("[round_trip(b'a'), properties_status(), structs(), error_name()]", **absent)
    assert (copied[0], status, structs) == ("{36}", 36, STRUCTS)
    assert text.startswith("PURECUDA_LIBCUDART is '/no/such.so'")
