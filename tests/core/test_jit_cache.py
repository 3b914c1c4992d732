"""purecuda.jit's cache is never stale, and its files are read as users save them."""

import os
import shutil
import sys
from pathlib import Path

import pytest

import purecuda
from purecuda._jit.compiling import Compilation
from purecuda.bindings._libraries import NVRTC
from tests.core.jitted import count_compilations, forget_builds
from tests.support import CACHE_HOME, run_python

pytestmark = pytest.mark.ours

SOURCE = '#include "types.h"\nextern "C" __global__ void put(value_t *x) {}\n'
UNFOLLOWABLE = "#define Q(x) #x\n#define QUOTE(x) Q(x)\n#if 0\n#include QUOTE(__CUDA_ARCH__.h)\n#endif\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """A working folder in which `put` takes an int pointer, two includes away."""
    monkeypatch.setenv(CACHE_HOME, str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    for folder in "first", "mes en-têtes":
        (tmp_path / folder).mkdir()
    (tmp_path / "types.h").write_text("#include <value.h>\n")
    (tmp_path / "mes en-têtes" / "value.h").write_text('#pragma once\n#include "../types.h"\ntypedef int value_t;\n')


@pytest.fixture
def compilations(monkeypatch):
    return count_compilations(monkeypatch)


def element(source=SOURCE, as_new_process=True, **options):
    if as_new_process:
        forget_builds()
    kernel = purecuda.jit(source, **{"arch": "sm_90", "include_path": ["first", Path("mes en-têtes")], **options})
    return kernel.signature.removeprefix("put(").removesuffix(" *x)")


def test_an_edit_is_never_missed(compilations):
    header = Path("mes en-têtes/value.h")
    assert element() == element() == "int" and len(compilations) == 1

    written = header.stat()
    header.write_text(header.read_text().replace("int value_t;\n", "bool value_t;"))  # The same size and time.
    os.utime(header, ns=(written.st_atime_ns, written.st_mtime_ns))
    assert element() == element() == "bool" and len(compilations) == 2

    Path("first/value.h").write_text(
        "#if __has_include(<more.h>)\ntypedef long value_t;\n#else\ntypedef KIND value_t;\n#endif"
    )
    assert element(define_macro="KIND=float") == "float"
    assert element(define_macro="KIND=short") == "short"
    Path("first/more.h").touch()
    assert element(define_macro="KIND=short") == "long"
    assert element(SOURCE.replace("value_t", "const value_t"), define_macro="KIND=short") == "const long"


@pytest.mark.parametrize("options", [{"pre_include": "first/real.h"}, {"extra_flags": ["-include=real.h"]}])
def test_headers_that_options_name(options):
    for spelling in "float", "double":
        Path("first/real.h").write_text(f"typedef {spelling} real;")
        assert element("__global__ void put(real *x) {}", **options) == spelling


def test_a_header_saved_during_a_compilation(monkeypatch):
    header, compile_request = Path("mes en-têtes/value.h"), Compilation.build
    original = header.read_text()
    with monkeypatch.context() as patch:
        edit = lambda *given: header.write_text("typedef char value_t;") and compile_request(*given)  # noqa: E731
        patch.setattr(Compilation, "build", edit)
        assert element() == "char"
    header.write_text(original)
    assert element() == "int"


@pytest.mark.parametrize(
    ("source", "options"),
    [
        (SOURCE, {"cache": False}),
        (SOURCE, {"time": "times.csv"}),
        (UNFOLLOWABLE + SOURCE, {}),
    ],
    ids=["asked", "side effect", "computed include"],
)
def test_what_is_not_cached(source, options):
    assert element(source, **options) == "int"
    assert not list(Path("cache").rglob("*.code"))


def test_a_bad_cache_is_no_error(compilations, monkeypatch):
    assert element() == "int"
    (entry,) = Path("cache").rglob("*.code")
    entry.write_bytes(entry.read_bytes()[:100])
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", lambda *paths: os.mkdir("/dev/null/full"))
        assert element() == "int"
    shutil.rmtree("cache")
    Path("cache").touch()
    assert element() == "int" and len(compilations) == 3


def test_another_nvrtc_or_wheel_is_a_miss(compilations, monkeypatch, tmp_path):
    library = tmp_path / "libnvrtc.so"
    library.write_text("one build")
    NVRTC.load()
    monkeypatch.setattr(type(NVRTC), "path", str(library))
    element(), element()
    library.write_text("another build")
    element()
    monkeypatch.setattr(type(NVRTC), "path", __file__)
    element()
    (tmp_path / "nvidia").mkdir()
    (tmp_path / "nvidia_cuda_nvrtc-99.0.dist-info").mkdir()
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    element()
    assert len(compilations) == 4


def test_a_hit_in_a_new_process_loads_nothing_heavy():
    program = """
        import sys, purecuda
        kernel = purecuda.jit('#include <stdint.h>\\nextern "C" __global__ void nothing(uint8_t a) {}')
        kernel[1, 1](200)
        purecuda.core.Device().sync()
        from purecuda.bindings._libraries.finding import in_process
        print(bool(in_process("nvrtc")), sorted({"cuda.pathfinder", "dataclasses"} & set(sys.modules)))
    """
    assert run_python(program).stdout.startswith("True")
    assert run_python(program).stdout == "False []\n"


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", ""), ("cp1252", "\x1a"), ("utf-16", "")])
def test_a_file_as_windows_saves_it(encoding, end):
    path = Path("mes en-têtes/noyau é.cu")
    text = '// é\n#include "value.h"\n#define T \\\n value_t\n__global__ void put(T *x) {}\n'
    path.write_text(text + end, encoding=encoding, newline="\r\n")
    if encoding == "utf-16":
        with pytest.raises(ValueError, match=r"noyau é\.cu .*UTF-16"):
            element(path)
    else:
        assert element(path) == "int"
