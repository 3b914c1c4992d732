"""Program and ProgramOptions, on the real NVRTC."""

import dataclasses
import io
import os
import pickle
import re
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from purecuda.bindings._libraries import NVRTC
from tests.core.kernels import compiled
from tests.core.subject import PACKAGE, core
from tests.support import CACHE_HOME, WINDOWS, run_python

pytestmark = [pytest.mark.usefixtures("device"), pytest.mark.filterwarnings("ignore::RuntimeWarning")]

TEMPLATE = "template <class T> __global__ void scale(T *x) { *x *= 2; }"
LINES = '#define VALUE \\\n 7\n// a comment\nextern "C" __global__ void put(int *x) { *x = VALUE; }\n'
WITH_WARNING = 'extern "C" __global__ void lazy() { int never_used; }'


def ptx_of(source, **options):
    return core.Program(source, "c++", core.ProgramOptions(**options)).compile("ptx").code


def flags(**options):
    return core.ProgramOptions(arch="sm_90", **options).as_bytes("nvrtc")[1:]


@pytest.mark.parametrize("language", ["c++", "C++", core.typing.SourceCodeType.CXX])
def test_compiles_to_a_cubin(language):
    program = core.Program(LINES, language, core.ProgramOptions(name="put.cu"))
    code = program.compile(core.typing.ObjectCodeFormatType.CUBIN)
    assert (code.name, code.code_type, code.code[:4]) == ("put.cu", "cubin", b"\x7fELF")
    assert program.backend == "NVRTC"
    assert program.pch_status is None


def test_compiles_to_ptx_and_ltoir():
    assert b".entry put(" in ptx_of(LINES)
    ltoir = core.Program(LINES, "c++", {"link_time_optimization": True}).compile("ltoir")
    assert ltoir.code_type == "ltoir"
    assert len(ltoir.code) > 100


def test_name_expressions_find_template_instances():
    code = core.Program(TEMPLATE, "c++").compile("cubin", name_expressions=["scale<float>", "scale<int>"])
    assert code.symbol_mapping == {"scale<float>": b"_Z5scaleIfEvPT_", "scale<int>": b"_Z5scaleIiEvPT_"}
    assert code.get_kernel("scale<float>") == code.get_kernel("_Z5scaleIfEvPT_") != code.get_kernel("scale<int>")


@pytest.mark.ours
def test_a_program_compiles_again_with_other_names():
    program = core.Program(TEMPLATE, "c++")
    program.compile("cubin", ["scale<float>"])
    assert program.compile("cubin", "scale<int>").symbol_mapping == {"scale<int>": b"_Z5scaleIiEvPT_"}


def test_warnings_go_to_logs():
    log = io.StringIO()
    core.Program(WITH_WARNING, "c++").compile("cubin", logs=log)
    assert "never_used" in log.getvalue()
    log = io.StringIO()
    core.Program(WITH_WARNING, "c++", core.ProgramOptions(diag_suppress=177)).compile("cubin", logs=log)
    assert "never_used" not in log.getvalue()


def test_an_error_carries_the_log():
    with pytest.raises(Exception, match=r'(?s)NVRTC_ERROR_COMPILATION.*bad\.cu\(2\).*"oops" is undefined') as raised:
        ptx_of("\n__global__ void f() { oops; }", name="bad.cu")
    assert type(raised.value).__name__ == "NVRTCError"


@pytest.mark.ours
def test_a_log_that_is_not_utf8_is_readable(tmp_path):
    (tmp_path / "latin.h").write_bytes(b"#error caf\xe9 is closed\n")
    with pytest.raises(core.NVRTCError, match=r"caf.* is closed"):
        ptx_of('#include "latin.h"', include_path=tmp_path)


@pytest.mark.ours
@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + LINES, LINES.replace("\n", "\r\n"), LINES.replace("\n", "\r"), "// é ∑\n" + LINES, LINES + "\0"],
    ids=["byte-order mark", "CRLF", "CR", "accents", "closing zero"],
)
def test_source_as_editors_save_it(saved):
    assert ptx_of(saved) == compiled(LINES, "ptx").code


@pytest.mark.linux
@pytest.mark.ours
def test_a_byte_order_mark_in_a_header_is_named(tmp_path):
    (tmp_path / "marked.h").write_text("#define A 1\n", encoding="utf-8-sig")
    with pytest.raises(core.NVRTCError, match=r"(?s)marked\.h\(1\).*byte-order mark"):
        ptx_of('#include "marked.h"', include_path=tmp_path)


@pytest.mark.parametrize("kind", [str, pytest.param(Path, marks=pytest.mark.ours)])
def test_include_paths_with_spaces_and_accents(tmp_path, kind):
    folder = tmp_path / "mes en-têtes, v2"
    folder.mkdir()
    first = "first.h" if WINDOWS else "première.h"  # There NVRTC reads an #include in the ANSI code page.
    (folder / first).write_text("#define A 12000\n")
    (folder / "the second.h").write_text("#define B 345\n")
    source = f'#include "{first}"\nextern "C" __global__ void put(int *x) {{ *x = A + B; }}'
    assert b"12345" in ptx_of(source, include_path=[kind(folder)], pre_include=kind(folder / "the second.h"))


def test_macros_reach_the_compiler():
    source = 'extern "C" __global__ void put(int *x) { *x = A * B + C; }'
    assert b"42001" in ptx_of(source, define_macro=[("A", "(40 + 2)"), "B=1000", "C"])


def test_precompiled_header(tmp_path):
    program = core.Program(LINES, "c++", core.ProgramOptions(create_pch=str(tmp_path / "put.pch")))
    program.compile("cubin")
    assert program.pch_status == "created"
    assert (tmp_path / "put.pch").stat().st_size


@pytest.mark.ours
def test_a_full_header_heap_is_enlarged(tmp_path):
    run_python(
        f"""
        from purecuda.bindings import nvrtc
        from purecuda.core import Program
        assert nvrtc.nvrtcSetPCHHeapSize(4096) == (0,)
        program = Program({TEMPLATE!r}, "c++", dict(arch="sm_90", create_pch={str(tmp_path / "a.pch")!r}))
        assert program.compile("cubin", ["scale<int>"]).symbol_mapping
        assert program.pch_status == "created" and nvrtc.nvrtcGetPCHHeapSize()[1] > 4096
        """
    )


@pytest.mark.ours
def test_compiling_needs_no_driver():
    run_python(
        f"""
        from purecuda.core import Program, ProgramOptions
        assert b".entry put" in Program({LINES!r}, "c++", ProgramOptions(arch="sm_80")).compile("ptx").code
        """,
        env={"PURECUDA_LIBCUDA": "/no/such/libcuda.so.1", "PYTHONWARNINGS": "error"},
    )


@pytest.mark.ours
def test_warns_of_ptx_that_is_too_new_for_the_driver(monkeypatch):
    monkeypatch.setattr("purecuda.core._compile.backends.driver_version", lambda: 11080)
    with pytest.warns(RuntimeWarning, match=r"CUDA 11\.8 cannot load PTX from NVRTC 1\d\.\d"):
        ptx_of(LINES)


def test_close():
    program = core.Program(LINES, "c++")
    assert int(program.handle) and not program.is_closed
    code = program.compile("cubin")
    program.close()
    program.close()
    assert program.is_closed and int(program.handle) == 0
    assert code.get_kernel("put")
    with pytest.raises(RuntimeError, match="Program has been closed"):
        program.compile("cubin")


@pytest.mark.ours
def test_threads_share_a_program():
    results = {}

    def compile_one(name):
        results[name] = program.compile("cubin", [name]).symbol_mapping

    with core.Program(TEMPLATE, "c++") as program:
        threads = [threading.Thread(target=compile_one, args=(f"scale<{kind}>",)) for kind in ("int", "float", "long")]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert program.is_closed
    assert len(results) == 3 and all(list(mapping) == [name] for name, mapping in results.items())


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((LINES, "cuda"), RuntimeError, "Unsupported code_type='cuda'"),
        ((LINES.encode(), "c++"), TypeError, "got bytes"),
        ((LINES, "c++", core.LaunchConfig(grid=1, block=1)), TypeError, "ProgramOptions"),
        ((LINES, "c++", {"arc": "sm_90"}), TypeError, "'arc'"),
        ((LINES, "c++", {"extra_sources": [("a", "b")]}), ValueError, "extra_sources"),
        pytest.param((Path("put.cu"), "c++"), TypeError, "read_text", marks=pytest.mark.ours),
        pytest.param(("\n\na\0b", "c++"), ValueError, "zero character on line 3", marks=pytest.mark.ours),
        pytest.param((LINES, "c++", {"name": "a\0b"}), ValueError, "ProgramOptions.name", marks=pytest.mark.ours),
    ],
)
def test_bad_programs(arguments, error, message):
    with pytest.raises(error, match=message):
        core.Program(*arguments)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (("fatbin",), ValueError, "Unsupported target_type=.fatbin"),
        pytest.param(("cubin", 5), TypeError, "name_expressions", marks=pytest.mark.ours),
        pytest.param(("cubin", [5]), TypeError, "name_expressions", marks=pytest.mark.ours),
        pytest.param(("cubin", (), "log.txt"), TypeError, "write method", marks=pytest.mark.ours),
    ],
)
def test_bad_compile_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        core.Program(LINES, "c++").compile(*arguments)


def test_default_options_are_for_the_current_device(device):
    options = core.ProgramOptions(name=None)
    assert (options.name, options.arch) == ("default_program", f"sm_{device.arch}")
    assert options.as_bytes(core.typing.CompilerBackendType.NVRTC) == [f"-arch=sm_{device.arch}".encode()]


def test_options_pickle_and_replace():
    options = core.ProgramOptions(std="c++20", define_macro=("N", "4"))
    assert pickle.loads(pickle.dumps(options)) == options
    assert b"--std=c++17" in dataclasses.replace(options, std="c++17").as_bytes("nvrtc")


@pytest.mark.ours
def test_a_plain_compilation_does_without_the_slow_imports():
    code = """
        import sys
        before = set(sys.modules)
        from purecuda.core import Program, ProgramOptions
        Program("__global__ void k() {}", "c++", ProgramOptions(arch="sm_90")).compile("cubin")
        print(sorted({"typing"} & set(sys.modules) - before))
    """
    assert run_python(code, env={NVRTC.variable: NVRTC.path}).stdout == "[]\n"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"debug": True, "lineinfo": False}, [b"--device-debug"]),
        ({"ftz": True, "fma": False}, [b"--ftz=true", b"--fmad=false"]),
        ({"max_register_count": 0}, [b"--maxrregcount=0"]),
        ({"ptxas_options": ("-v", "-O2")}, [b"--ptxas-options=-v", b"--ptxas-options=-O2"]),
        ({"diag_warn": [1, 2]}, [b"--diag-warn=1", b"--diag-warn=2"]),
        ({"define_macro": ("N", "4")}, [b"--define-macro=N=4"]),
        ({"define_macro": ["N", "M"]}, [b"--define-macro=N", b"--define-macro=M"]),
        pytest.param(
            {"define_macro": (("N", "4"), "M")}, [b"--define-macro=N=4", b"--define-macro=M"], marks=pytest.mark.ours
        ),
    ],
)
def test_flags(options, expected):
    assert flags(**options) == expected


@pytest.mark.skipif(PACKAGE != "purecuda", reason="compares the two")
@pytest.mark.parametrize("switch", [True, False])
def test_every_field_gives_the_peers_flags(switch):
    peer = pytest.importorskip("cuda.core")
    values = {
        field.name: switch if field.type.startswith("bool") else 3 if field.type.startswith("int") else field.name
        for field in dataclasses.fields(core.ProgramOptions)
        if field.name not in ("extra_sources", "use_bundled_headers", "extra_flags")
    }
    assert core.ProgramOptions(**values).as_bytes("nvrtc") == peer.ProgramOptions(**values).as_bytes("nvrtc")


@pytest.mark.ours
def test_bundled_headers_go_to_the_users_cache(monkeypatch):
    monkeypatch.setenv(CACHE_HOME, "/cache")
    assert flags(use_bundled_headers=True) == [
        b"--use-bundled-headers=" + os.path.join(b"/cache", b"purecuda", b"nvrtc-headers")
    ]


@pytest.mark.parametrize("macro", [5, ("A", [1]), ("A", "B", "C"), [("A",)], [5], {1: "1"}, ("A", float("inf"))])
def test_malformed_macros(macro):
    with pytest.raises(RuntimeError, match="define_macro"):
        flags(define_macro=macro)


@pytest.mark.ours
@pytest.mark.parametrize("options", [{"debug": "false"}, {"include_path": {"a": 1}}, {"max_register_count": 1.5}])
def test_option_values_of_the_wrong_type(options):
    with pytest.raises(TypeError, match=f"ProgramOptions.{next(iter(options))}"):
        flags(**options)


def test_unknown_backend():
    with pytest.raises(ValueError, match="nvrtc"):
        core.ProgramOptions().as_bytes("gcc")


def test_options_are_read_when_compiling_and_the_name_when_constructing():
    options = core.ProgramOptions(name="first", define_macro=("N", "1"))
    program = core.Program('extern "C" __global__ void k(int *out) { *out = N; }', "c++", options)
    options.name, options.define_macro = "second", ("N", "777")
    code = program.compile("ptx")
    assert b"777" in code.code and code.name == "first"


@pytest.mark.ours
def test_two_macros_in_a_tuple_are_not_read_as_one():
    with pytest.raises(RuntimeError, match=r"define_macro.*pass a list, \['A=1', 'B=2'\]"):
        flags(define_macro=("A=1", "B=2"))
    assert flags(define_macro=("SAME(a, b)", "a == b")) == [b"--define-macro=SAME(a, b)=a == b"]


@pytest.mark.ours
def test_extra_flags_come_last_and_as_they_are():
    assert flags(extra_flags="-DA=1 + 2", minimal=True) == [b"--minimal", b"-DA=1 + 2"]
    assert b"777" in ptx_of('extern "C" __global__ void k(int *out) { *out = N; }', extra_flags=["-DN=777", "-w"])
    with pytest.raises(core.NVRTCError, match="--no-such-flag"):
        ptx_of(LINES, extra_flags="--no-such-flag")


@pytest.mark.ours
def test_bundled_headers_name_the_version_that_has_them(monkeypatch):
    monkeypatch.setattr("purecuda.core._compile.backends.nvrtc.NVRTC", SimpleNamespace(version=lambda: 13000))
    with pytest.raises(core.NVRTCError, match=r"use_bundled_headers needs NVRTC 13\.3 .* is 13\.0"):
        ptx_of(LINES, use_bundled_headers=True)


def test_the_log_follows_its_marker():
    with pytest.raises(Exception, match="compilation log:") as raised:
        ptx_of("#error stop here", name="bad.cu")
    assert str(raised.value).split("compilation log:")[1].strip().startswith("bad.cu(1)")


@pytest.mark.ours
@pytest.mark.parametrize("options", ["ProgramOptions", "LinkerOptions"])
def test_every_field_is_described(options):
    cls = getattr(core, options)
    assert re.findall(r"^ +(\w+): \S", cls.__doc__, re.MULTILINE) == [field.name for field in dataclasses.fields(cls)]
