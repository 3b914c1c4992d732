"""purecuda.jit's cache is never stale, and its files are read as users save them."""

import itertools
import os
import pickle
import re
import shutil
import sys
import sysconfig
import time
from pathlib import Path

import pytest

import purecuda
from purecuda._jit import precompiled
from purecuda._jit.compiling import Compilation
from purecuda.bindings._libraries import NVRTC
from purecuda.core import Program, ProgramOptions
from purecuda.core._compile.headers.dependencies import Dependencies
from purecuda.core._compile.nvrtc_options import NvrtcOptions
from purecuda.core._compile.user_folder import CACHE_VARIABLES
from purecuda.core.utils import InMemoryProgramCache
from tests.core.jitted import count_compilations, forget_builds
from tests.support import CACHE_HOME, run_python

pytestmark = pytest.mark.ours

SOURCE = '#include "types.h"\nextern "C" __global__ void put(value_t *x) {}\n'
UNFOLLOWABLE = "#define Q(x) #x\n#define QUOTE(x) Q(x)\n#if 0\n#include QUOTE(__CUDA_ARCH__.h)\n#endif\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """A working folder in which `put` takes an int pointer, two includes away."""
    monkeypatch.setenv(CACHE_HOME, str(tmp_path / "cache"))
    monkeypatch.delenv("PURECUDA_CACHE_DIR", raising=False)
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


def test_a_plain_first_compilation_imports_nothing_that_is_seldom_needed():
    program = """
        import sys, purecuda
        assert purecuda.jit('#include <cuda_bf16.h>\\n__global__ void k(float *x) { *x = 1; }', arch="sm_90").cubin
        print(*sys.modules)
    """
    ours = {name.rpartition(".")[2] for name in run_python(program).stdout.split() if name.startswith("purecuda.")}
    assert "compiling" in ours
    assert not ours & {"advice", "diagnostics", "header_file", "linking", "program", "program_options", "retrying"}


def test_options_give_the_flags_and_the_errors_that_they_give_a_program():
    fields = {"name": "k.cu", "arch": "sm_90", "ftz": False, "define_macro": {"N": 4}, "extra_flags": "-w"}
    assert NvrtcOptions(**fields).flags == ProgramOptions(**fields).as_bytes("nvrtc")
    for wrong in {"ftz": "no"}, {"max_register_count": "many"}, {"fast": True}, {"extra_sources": [("a", "b")]}:
        with pytest.raises((TypeError, ValueError)) as expected:
            Program(SOURCE, "c++", {"arch": "sm_90", **wrong})
        with pytest.raises(expected.type, match=re.escape(str(expected.value))):
            element(**wrong)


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


@pytest.mark.parametrize(
    ("include", "options"),
    [
        ('#define H "first/real.h"\n/* note */ #include H', {}),
        ("#include CONFIG", {"define_macro": 'CONFIG="real.h"'}),
        ("#define IN(folder, name) <folder/name.h>\n#include IN(../first, real)", {}),
        ("#define Q(x) #x\n#define QUOTE(x) Q(x)\n#define OF(x) QUOTE(re##x.h)\n#include OF(al)", {}),
        ('#if 0\n#define H "types.h"\n#else\n#define H \\\n <real.h>\n#endif\n# /* a\nb */ include /* c */ H', {}),
        ("#ifdef NEVER\n#include NEVER\n#endif\n#define STD(x) <x>\n#include STD(cstdint)\n#include <real.h>", {}),
    ],
    ids=range(6),
)
def test_an_include_through_macros_is_followed(compilations, include, options):
    source = include + "\n__global__ void put(real *x) {}"
    for spelling in "float", "double":
        Path("first/real.h").write_text(f"typedef {spelling} real;")
        assert element(source, **options) == element(source, **options) == spelling
    assert len(compilations) == 2


@pytest.mark.parametrize(
    "text",
    [
        UNFOLLOWABLE,
        "#include MACRO_OF_CUDA(types.h)",
        "#define Q(x) #x\n#define QUOTE(x) Q(x)\n#include QUOTE(CUDART_VERSION.h)",
        "#define A A A\n#include A",
        "".join(f"#define M{n} M{n + 1} M{n + 1}\n#define M{n} M{n + 1}\n" for n in range(99)) + "#include M0",
        "#include /*\n*/ <value.h>",
    ],
    ids=range(6),
)
def test_what_cannot_be_followed(text):
    assert not Dependencies(text.encode(), "", [], (), {}).is_complete


def test_a_program_follows_the_same_includes_and_serves_no_others():
    cache, options = InMemoryProgramCache(), {"arch": "sm_90", "define_macro": {"CONFIG": '"n.h"'}}
    for prefix, entries in ("", 2), (UNFOLLOWABLE, 2):
        for number in 0x1234567, 0x7654321:
            Path("n.h").write_text(f"#define N {number}")
            program = Program(prefix + "#include CONFIG\n__global__ void put(int *x) { *x = N; }", "c++", options)
            assert number.to_bytes(4, "little") in program.compile("cubin", cache=cache).code
        assert len(cache) == entries


@pytest.mark.parametrize("later", [0, 60 * 10**9])
def test_a_running_process_sees_an_edit(monkeypatch, later):
    monkeypatch.setattr(time, "time_ns", lambda now=time.time_ns: now() + later)
    for spelling in "float", "float", "double":
        Path("first/value.h").write_text(f"typedef {spelling} value_t;")
        assert element(as_new_process=False) == spelling


@pytest.mark.parametrize(("options", "count"), [({}, 2), ({"lineinfo": True}, 3)])
def test_a_checkout_that_moves(compilations, options, count):
    def element_in(folder):
        return element(Path(folder, "put.cu"), include_path=Path(folder, "include").absolute(), **options)

    Path("here/include").mkdir(parents=True)
    Path("here/put.cu").write_text("#include <value.h>\n__global__ void put(value_t *x) {}")
    Path("here/include/value.h").write_text("typedef int value_t;")
    assert element_in("here") == "int"
    shutil.copytree("here", "there")
    assert element_in("there") == "int"
    Path("there/include/value.h").write_text("typedef char value_t;")
    assert [element_in("there"), element_in("here")] == ["char", "int"] and len(compilations) == count


@pytest.mark.linux
def test_an_environment_that_moves(compilations, monkeypatch, tmp_path):
    NVRTC.load()
    for name in "here", "there":
        (library := tmp_path / name / "nvidia" / "libnvrtc.so").parent.mkdir(parents=True)
        library.write_text("one build")
        os.utime(library, (0, len(name)))
        (tmp_path / name / "nvidia_cuda_nvrtc-99.0.dist-info").mkdir()
        with monkeypatch.context() as patch:
            patch.setattr(type(NVRTC), "path", str(library))
            patch.setattr(sys, "path", [str(tmp_path / name), *sys.path])
            assert element() == "int"
    assert len(compilations) == 1


@pytest.mark.linux
@pytest.mark.slow
def test_a_preloaded_nvrtc_does_not_serve_a_process_that_would_find_another():
    other = Path(sysconfig.get_path("purelib"), "nvidia/cuda_nvrtc/lib/libnvrtc.so.12")
    if not other.exists() or NVRTC.version() < 13000 or NVRTC.variable in os.environ:
        pytest.skip("needs a search that finds NVRTC 13, and NVRTC 12 too")
    program = """
        import ctypes, sys, purecuda
        preloaded = [ctypes.CDLL(path) for path in sys.argv[1:]]
        ptx = purecuda.jit("__global__ void k() {}", arch="sm_80").ptx
        print("release 12" in ptx, purecuda.bindings._libraries.NVRTC.loaded)
    """
    outputs = [run_python(program, args=preload).stdout.split() for preload in ([other], [], [other], [])]
    assert outputs == [["True", "True"], ["False", "True"], ["True", "False"], ["False", "False"]]


def test_a_pickle_means_the_same_in_another_folder(monkeypatch):
    Path("put.cu").write_text(SOURCE)
    kernels = [purecuda.jit(each, arch="sm_90", include_path="mes en-têtes") for each in (Path("put.cu"), SOURCE)]
    data = pickle.dumps(kernels)
    monkeypatch.chdir("first")
    Path("put.cu").write_text("__global__ void other() {}")
    Path("types.h").write_text("typedef char value_t;")
    assert [kernel.signature for kernel in pickle.loads(data)] == ["put(int *x)"] * 2


def test_where_the_cache_is(monkeypatch):
    monkeypatch.setenv("PURECUDA_CACHE_DIR", "chosen")
    assert element() == "int" and len(list(Path("chosen").rglob("*.code"))) == 1 and not Path("cache").exists()

    for variable in CACHE_VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(os.path, "expanduser", lambda path: path)  # As with no HOME and no account.
    before = sorted(os.listdir())
    assert element() == "int" and sorted(os.listdir()) == before


def test_repeated_includes_are_precompiled(monkeypatch):
    if not NVRTC.has("nvrtcGetPCHHeapSize"):
        pytest.skip("needs NVRTC 12.8")
    modes, compile_source, before = [], precompiled.compile_source, sorted(os.listdir())

    def noting(source, options, *rest):
        modes.append("create" if options.create_pch else "use" if options.use_pch else "plain")
        return compile_source(source, options, *rest)

    def build(number, body=""):
        source = f'#include <cuda_bf16.h>\n#include "types.h"\n#define N {number}\n'
        source += f"__global__ void put(value_t *x) {{ int unused; *x = N; {body} }}"
        return purecuda.jit(source, arch="sm_90", include_path="first", cache=False)

    forget_builds()
    monkeypatch.setattr(precompiled, "compile_source", noting)
    Path("first/value.h").write_text("typedef int value_t;")
    assert len({(kernel.cubin, kernel.log) for kernel in map(build, [1, 1, 1])}) == 1
    assert "987654" in build(987654).ptx
    with pytest.raises(purecuda.NVRTCError, match=r"(?s)^(?!.*precompiled).*line 4 .*oops"):
        _ = build(1, "oops;").ptx
    Path("first/value.h").write_text("typedef char value_t;")
    assert build(1).signature == "put(char *x)"
    assert [mode for mode, _ in itertools.groupby(modes)] == ["plain", "create", "use", "plain"]
    assert sorted(os.listdir()) == before
