import ctypes
import importlib
import shutil
import sys

import pytest

from purecuda._ffi.library import LibraryNotFoundError
from purecuda.bindings._libraries.nvml import NvmlLibrary
from tests.standins.nvml import build
from tests.support import run_python

pytestmark = pytest.mark.standin

WSL = "/usr/lib/wsl/lib/libnvidia-ml.so.1"
NVSMI = r"D:\Programs\NVIDIA Corporation\NVSMI\nvml.dll"


@pytest.fixture
def machine(monkeypatch):
    """Pretends to be a platform on which one name opens. Returns the attempts."""
    importlib.import_module("cuda.pathfinder")  # A failure imports it, and it opens libraries of its own.
    real = ctypes.CDLL(str(build()))

    def pretend(platform, present):
        attempts = []

        def open_library(name, **options):
            attempts.append((name, options))
            if name != present:
                raise OSError("no such file")
            return real

        monkeypatch.delenv("PURECUDA_LIBNVML", raising=False)
        monkeypatch.setenv("PROGRAMW6432", r"D:\Programs")
        monkeypatch.setattr(ctypes, "CDLL", open_library)
        monkeypatch.setattr(sys, "platform", platform)
        return attempts

    return pretend


@pytest.mark.parametrize(
    ("platform", "tried"),
    [
        ("linux", ["libnvidia-ml.so.1"]),
        ("linux", ["libnvidia-ml.so.1", WSL]),
        ("win32", ["nvml.dll"]),
        ("win32", ["nvml.dll", NVSMI]),
    ],
)
def test_where_each_platform_looks(machine, platform, tried):
    attempts = machine(platform, tried[-1])
    assert hasattr(NvmlLibrary().load(), "nvmlInit_v2")
    assert [name for name, _ in attempts] == tried


def test_windows_never_looks_in_the_working_directory(machine):
    attempts = machine("win32", "nvml.dll")
    NvmlLibrary().load()
    assert attempts == [("nvml.dll", {"winmode": 0x800})]


def test_a_missing_library_says_what_was_tried_and_what_to_do(machine):
    machine("linux", None)
    with pytest.raises(LibraryNotFoundError, match=f"(?s){WSL}.*NVIDIA driver.*PURECUDA_LIBNVML"):
        NvmlLibrary().load()


def test_the_variable_names_any_file(tmp_path):
    library = shutil.copy(build(), tmp_path / "my nvml é.so")
    code = "from purecuda.core import system; print(system.get_num_devices())"
    assert run_python(code, env={"PURECUDA_LIBNVML": library}).stdout == "2\n"


@pytest.mark.parametrize("content", [None, b"text"])
def test_a_wrong_file_is_named(tmp_path, monkeypatch, content):
    path = tmp_path / "nvml.so"
    if content:
        path.write_bytes(content)
    monkeypatch.setenv("PURECUDA_LIBNVML", str(path))
    with pytest.raises(LibraryNotFoundError, match=r"PURECUDA_LIBNVML.*nvml.so.*cannot be loaded"):
        NvmlLibrary().load()


def test_a_call_before_init_says_so():
    result = run_python(
        "from purecuda.bindings import nvml; nvml.device_get_count_v2()", env={"PURECUDA_LIBNVML": build()}, check=False
    )
    assert "purecuda.bindings.nvml.UninitializedError" in result.stderr and "init_v2()" in result.stderr
