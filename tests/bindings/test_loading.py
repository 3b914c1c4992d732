"""Finding and refusing libraries, and the process-wide hazards: threads, fork and exit."""

import ctypes
import os
import pickle
import re
import subprocess
import sys

import pytest

import purecuda
from codegen.headers import wheel_dirs
from purecuda._ffi import library
from purecuda.bindings import _libraries
from purecuda.bindings._libraries import finding
from tests.bindings.loading import unloaded
from tests.standins import COMPILER, compile_library
from tests.support import ROOT, WINDOWS, run_python

TOOLKIT = [row for row in _libraries.TOOLKIT if sys.platform in row.files]


def test_a_missing_driver_says_what_was_tried_and_is_the_peers_exception(monkeypatch):
    from cuda.pathfinder import DynamicLibNotFoundError

    def refuse(name, **options):
        raise OSError("no such file")

    monkeypatch.delenv("PURECUDA_LIBCUDA", raising=False)
    monkeypatch.setattr(ctypes, "CDLL", refuse)
    tried = r"nvcuda\.dll" if WINDOWS else r"libcuda\.so\.1.*/usr/lib/wsl/lib"
    with pytest.raises(DynamicLibNotFoundError, match=f"(?s){tried}.*Install the NVIDIA") as caught:
        _libraries.Driver().functions.cuInit(0)
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), DynamicLibNotFoundError)


def test_a_missing_runtime_names_the_extra(monkeypatch):
    from cuda import pathfinder

    def refuse(name):
        raise pathfinder.DynamicLibNotFoundError(f"looked for {name} everywhere")

    monkeypatch.delenv("PURECUDA_LIBCUDART", raising=False)
    monkeypatch.setattr(finding, "already_open", lambda file: None)
    monkeypatch.setattr(finding, "in_a_wheel", lambda file: None)
    monkeypatch.setattr(pathfinder, "load_nvidia_dynamic_lib", refuse)
    runtime = unloaded(_libraries.RUNTIME)
    with pytest.raises(pathfinder.DynamicLibNotFoundError, match=r"(?s)looked for cudart.*purecuda\[cu13\]"):
        runtime.load()
    assert runtime.struct_version() // 1000 == 13


@pytest.mark.parametrize("major", [12, 13])
@pytest.mark.parametrize("row", TOOLKIT, ids=lambda row: row.api)
def test_a_missing_library_names_an_extra_that_brings_it(monkeypatch, row, major):
    tomllib = pytest.importorskip("tomllib")

    def refuse(*arguments):
        raise OSError("nowhere")

    monkeypatch.delenv(row.variable, raising=False)
    monkeypatch.setattr(finding, "find_in_toolkit", refuse)
    monkeypatch.setattr(_libraries.DRIVER, "version", lambda: 1000 * major + 40)
    with pytest.raises(purecuda.LibraryNotFoundError, match=f"or set {row.variable} to") as caught:
        unloaded(row).load()
    extra = re.search(r'pip install "purecuda\[(.*)\]"', str(caught.value))[1]
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    brought = [each for entry in extras[extra] for each in extras.get(entry.removeprefix("purecuda[")[:-1], [entry])]
    assert row.wheels[major] in [requirement.partition("==")[0] for requirement in brought]


@pytest.mark.standin
@pytest.mark.parametrize("major", [12, 13])
def test_of_two_installed_toolkits_the_one_that_the_driver_runs_is_loaded(tmp_path, major):
    driver = compile_library(tmp_path, f"int cuDriverGetVersion(int *v) {{ *v = {major}040; return 0; }}")
    code = """
        from purecuda.bindings._libraries import TOOLKIT
        import sys
        for library in TOOLKIT:
            if sys.platform in library.files:
                print(library.api, library.version() // 1000, 13 if "cu13" in library.path else 12)
    """
    env = {"PURECUDA_LIBCUDA": driver, **{row.variable: None for row in _libraries.TOOLKIT}}
    own_numbers = {"nvvm": 2, "cufile": 1}
    expected = [f"{row.api} {own_numbers.get(row.api, major)} {major}" for row in TOOLKIT]
    assert run_python(code, env=env).stdout.splitlines() == expected


@pytest.mark.linux
@pytest.mark.standin
@pytest.mark.parametrize("case", ["one wheel", "another is loaded"])
def test_the_short_way_to_a_wheel_gives_pathfinders_choice(case):
    (older,) = (path for folder in wheel_dirs(12) for path in folder.glob("lib/libcudart.so.12"))
    prepare = {
        "one wheel": "",
        "another is loaded": f"ctypes.CDLL({str(older)!r})",
    }[case]
    start = f"import ctypes, sys\n{prepare}\n"
    is_global = "hasattr(ctypes.CDLL(None), 'cudaFree')"
    ours = f"from purecuda.bindings._libraries import RUNTIME; print(RUNTIME.path, {is_global}, 'cuda' in sys.modules)"
    theirs = f"from cuda.pathfinder import load_nvidia_dynamic_lib as load; print(load('cudart').abs_path, {is_global})"
    found, expected = (run_python(start + code, env={"PURECUDA_LIBCUDART": None}).stdout for code in (ours, theirs))
    assert found.split() == [*expected.split(), "False"]


def test_new_pickles_name_only_public_modules():
    for value in purecuda.LibraryNotFoundError("gone"), purecuda.MissingFunctionError("old"), purecuda.check:
        data = pickle.dumps(value)
        assert b"._" not in data and repr(pickle.loads(data)) == repr(value)


@pytest.mark.parametrize(
    ("platform", "present", "tried"),
    [
        ("win32", "nvcuda.dll", [("nvcuda.dll", {"winmode": 0x800})]),
        ("linux", "/usr/lib/wsl/lib/libcuda.so.1", [("libcuda.so.1", {}), ("/usr/lib/wsl/lib/libcuda.so.1", {})]),
    ],
)
def test_driver_names_on_windows_and_wsl(monkeypatch, platform, present, tried):
    calls = []

    def load(name, **options):
        calls.append((name, options))
        if name != present:
            raise OSError("no such file")
        return name

    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(ctypes, "CDLL", load)
    assert _libraries.Driver().find() == present
    assert calls == tried


def test_a_named_file_wins_and_is_never_replaced_by_a_search(monkeypatch, tmp_path):
    monkeypatch.setenv("PURECUDA_LIBNVRTC", str(tmp_path / "absent.so"))
    with pytest.raises(library.LibraryNotFoundError, match=r"PURECUDA_LIBNVRTC is .*absent\.so"):
        unloaded(_libraries.NVRTC).load()
    folder = tmp_path / "é x"
    folder.mkdir()
    path = compile_library(folder, "int nvrtcVersion(int *a, int *b) { *a = 12; *b = 4; return 0; }")
    monkeypatch.setenv("PURECUDA_LIBNVRTC", str(path))
    nvrtc = unloaded(_libraries.NVRTC)
    assert (nvrtc.path, nvrtc.version(), nvrtc.has("nvrtcGetPTX")) == (str(path), 12040, False)
    monkeypatch.setenv("PURECUDA_LIBCUDA", str(path))
    with pytest.raises(library.LibraryNotFoundError, match="is not the NVIDIA driver"):
        _libraries.Driver().load()


@pytest.mark.parametrize("version", [11080, 14000])
def test_a_runtime_of_another_major_version_is_never_called(monkeypatch, tmp_path, version):
    source = f"int cudaRuntimeGetVersion(int *v) {{ *v = {version}; return 0; }} int cudaFree() {{ __builtin_trap(); }}"
    monkeypatch.setenv("PURECUDA_LIBCUDART", str(compile_library(tmp_path, source)))
    runtime = unloaded(_libraries.RUNTIME)
    for _ in range(2):
        with pytest.raises(RuntimeError, match=rf"is version {version // 1000}\.\d, .* only versions 12 and 13"):
            runtime.functions.cudaFree(None)


def test_a_stub_that_lacks_a_function_is_called_the_stub(monkeypatch, tmp_path):
    path = compile_library(tmp_path, "int cuDriverGetVersion(int *v) { return 34; }")
    monkeypatch.setenv("PURECUDA_LIBCUDA", str(path))
    with pytest.raises(RuntimeError, match=re.escape(f"is missing from {path}, which is the CUDA toolkit's stub")):
        _libraries.Driver().functions.cuInit(0)


@pytest.mark.linux
@pytest.mark.standin
@pytest.mark.parametrize("major", [12, 13])
def test_every_function_binds_in_the_real_runtime(major):
    (path,) = (path for folder in wheel_dirs(major) for path in folder.glob(f"lib/libcudart.so.{major}"))
    code = """
        from purecuda.bindings import runtime
        from purecuda.bindings._libraries import RUNTIME
        names = [name for name in runtime.__all__ if name[:4] == "cuda"]
        names = [name for name in names if not isinstance(getattr(runtime, name), (type, int))]
        print(runtime.getLocalRuntimeVersion()[1] // 1000, runtime.sizeof(runtime.cudaDeviceProp))
        print(runtime.cudaGetErrorName(runtime.cudaError_t(2))[1], runtime.cudaCreateChannelDesc(1, 2, 3, 4, 2)[1].w)
        print(len(names), sum(not RUNTIME.has(name) for name in names))
    """
    # Those missing from 12 are the ones that its headers lack too.
    expected = {12: "12 1032", 13: "13 1008"}[major], "b'cudaErrorMemoryAllocation' 4", f"338 {41 * (major == 12)}"
    assert (
        tuple(run_python(code, env={"PURECUDA_LIBCUDART": path, "PURECUDA_LIBCUDA": None}).stdout.splitlines())
        == expected
    )


def test_threads_racing_to_a_first_use_share_one_class():
    run_python("""
        import sys, threading
        from concurrent.futures import ThreadPoolExecutor
        from purecuda.bindings import driver, runtime
        sys.setswitchinterval(1e-6)
        barrier = threading.Barrier(16)

        def first_use(index):
            barrier.wait()
            status, version = driver.cuDriverGetVersion()
            node = driver.CUgraphNodeParams()
            names = ["cuLaunchKernel", "cuGraphAddNode", "cuMemAlloc", "CUstream"]
            found = {name: getattr(driver, name) for name in names[index % 4:] + names[:index % 4]}
            return status, version, type(node.kernel), runtime.cudaStream_t.__base__, *map(found.get, names)

        with ThreadPoolExecutor(16) as pool:
            (result,) = set(pool.map(first_use, range(16)))
        assert result[0] is driver.CUresult(0) and result[1] >= 12000 and result[3] is driver.CUstream
    """)


# A driver whose own thread keeps calling the log callback, and runs each host function late.
RESTLESS = """
#include <pthread.h>
#include <unistd.h>
static void (*volatile logger)(void *, int, char *, unsigned long), (*volatile host)(void *);
static void *logger_data, *host_data;
static pthread_mutex_t calling = PTHREAD_MUTEX_INITIALIZER;
static void *log_forever(void *_) {
    for (;; usleep(20)) {
        pthread_mutex_lock(&calling);
        if (logger) logger(logger_data, 0, "", 0);
        pthread_mutex_unlock(&calling);
    }
}
static void *run_late(void *_) { usleep(200000); host(host_data); host = 0; return 0; }
static pthread_t thread;
int cuDriverGetVersion(int *version) { *version = 13000; return 0; }
int cuLogsRegisterCallback(void *f, void *data, long *handle) {
    logger_data = data; logger = f; *handle = 1; return pthread_create(&thread, 0, log_forever, 0);
}
int cuLogsUnregisterCallback() { pthread_mutex_lock(&calling); logger = 0; return pthread_mutex_unlock(&calling); }
int cuLaunchHostFunc(void *stream, void *f, void *data) {
    host_data = data; host = f; return pthread_create(&thread, 0, run_late, 0);
}
int cuCtxGetCurrent(long *context) { *context = 1; return 0; }
int cuEventCreate(long *event) { *event = 1; return 0; }
int cuCtxRecordEvent() { return 0; }
int cuEventQuery() { return host ? 600 : 0; }
int cuStreamIsCapturing() { return 0; }
int cuDeviceGetCount() { return 0; }
__attribute__((destructor)) static void linger(void) { if (logger || host) _exit(7); }
"""


def test_exit_waits_for_queued_callbacks_and_stops_registered_ones(tmp_path):
    code = """
        from purecuda.bindings import driver
        driver.cuLogsRegisterCallback(lambda *arguments: None, None)
        driver.cuLaunchHostFunc(0, print, "ran")
    """
    result = run_python(code, env={"PURECUDA_LIBCUDA": compile_library(tmp_path, RESTLESS)})
    assert (result.stdout, result.stderr) == ("ran\n", "")


@pytest.mark.linux
def test_a_forked_child_leaves_the_callbacks_of_its_parent_alone(tmp_path):
    code = """
        import atexit, os, sys
        atexit.register(lambda: child and os._exit(0))
        from purecuda.bindings import driver
        driver.cuLaunchHostFunc(0, print, "ran")
        child = os.fork() == 0
        sys.exit(0 if child else os.wait()[1])
    """
    assert run_python(code, env={"PURECUDA_LIBCUDA": compile_library(tmp_path, RESTLESS)}, timeout=20).stdout == "ran\n"


@pytest.mark.linux
def test_a_named_nvrtc_finds_the_builtins_beside_it(tmp_path):
    """The file in NVRTC's 13.0 wheel has no RPATH, and opens them by their bare name."""
    name = "libnvrtc-builtins.so.13.99"
    subprocess.run([COMPILER, "-shared", f"-Wl,-soname,{name}", "-xc", os.devnull, "-o", tmp_path / name], check=True)
    source = f"""
        #include <dlfcn.h>
        int nvrtcVersion(int *major, int *minor) {{ *major = 13, *minor = 99; return 0; }}
        int nvrtcCompileProgram() {{ return dlopen("{name}", RTLD_NOW) ? 0 : 7; }}
    """
    code = "from purecuda.bindings import nvrtc; print(nvrtc.nvrtcCompileProgram(1, 0, [])[0].name)"
    assert run_python(code, env={"PURECUDA_LIBNVRTC": compile_library(tmp_path, source)}).stdout == "NVRTC_SUCCESS\n"
