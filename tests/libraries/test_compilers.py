"""NVVM, nvJitLink and nvFatbin, on the real libraries, which need no GPU."""

import ctypes
import inspect
import pickle
import sys
from pathlib import Path

import numpy
import pytest

from purecuda.bindings import nvfatbin, nvjitlink, nvvm, utils
from purecuda.bindings._libraries import NVFATBIN, NVJITLINK, NVVM
from tests.libraries.compilers import PROGRAMS, PTX, SEVEN_IR, transcript
from tests.standins import build_library
from tests.support import run_python

MODULES = {"nvvm": nvvm, "nvjitlink": nvjitlink, "nvfatbin": nvfatbin}
WHEELS_OF_12 = {library.variable: library.files[sys.platform][12] for library in (NVVM, NVJITLINK, NVFATBIN)}


@pytest.mark.parametrize("name", PROGRAMS)
def test_every_function_does_as_the_peers(name, tmp_path):
    ours = transcript("purecuda", name, tmp_path)
    functions = {each for each in MODULES[name].__all__ if inspect.isfunction(getattr(MODULES[name], each))}
    assert functions == ours.called
    pytest.importorskip("cuda.bindings")
    if ours.missing:
        pytest.skip(f"the installed library is too old for {sorted(ours.missing)}")
    assert ours.notes == transcript("cuda", name, tmp_path).notes


@pytest.mark.standin
def test_cuda_12s_libraries_serve(tmp_path):
    folders = [Path(entry, "nvidia") for entry in sys.path]
    env = {name: next(f / file for f in folders if (f / file).exists()) for name, file in WHEELS_OF_12.items()}
    code = """
        import pathlib, sys
        from purecuda.bindings import nvfatbin, nvjitlink
        from tests.libraries.compilers import PROGRAMS, transcript
        for name in PROGRAMS:
            print(*sorted(transcript("purecuda", name, pathlib.Path(sys.argv[1])).missing))
        print(nvjitlink.version(), nvfatbin.version())
    """
    result = run_python(code, env=env, args=[tmp_path])
    missing = ["llvm_version", "get_linked_ltoir get_linked_ltoir_size", "add_tile_ir"]
    assert result.stdout.splitlines() == [*missing, "(12, 9) (12, 9)"]


def test_an_empty_log_has_no_terminator_to_overflow_with():
    handle, memory = nvjitlink.create(1, ["-arch=sm_90"]), bytearray(b"x")
    assert nvjitlink.get_info_log_size(handle) == 0
    nvjitlink.get_info_log(handle, memoryview(memory)[:0])
    nvjitlink.get_info_log(handle, (ctypes.c_char * 0).from_buffer(memory))
    nvjitlink.destroy(handle)
    assert memory == b"x"


@pytest.mark.standin
def test_the_first_nvjitlink_is_called_by_its_versioned_names():
    source = "int __nvJitLinkCreate_12_0(long long *handle) { *handle = 1LL << 40; return 0; }"

    def write(folder):
        (folder / "library.c").write_text(source)
        return ["library.c"]

    env = {"PURECUDA_LIBNVJITLINK": build_library("libnvJitLink.so.12", [], write, variant=source)}
    assert (
        run_python("from purecuda.bindings import nvjitlink; print(nvjitlink.create(0, []))", env=env).stdout
        == f"{2**40}\n"
    )


@pytest.fixture
def program():
    handle = nvvm.create_program()
    nvvm.add_module_to_program(handle, SEVEN_IR, len(SEVEN_IR), "seven")
    yield handle
    nvvm.destroy_program(handle)


def test_an_output_buffer_is_held_against_the_reported_size(program):
    nvvm.compile_program(program, 0, [])
    size = nvvm.get_compiled_result_size(program)
    short = bytearray(size - 1)
    with pytest.raises(ValueError, match=f"buffer holds {size - 1} bytes, but the call needs {size}"):
        nvvm.get_compiled_result(program, short)
    assert not any(short)
    for frozen in bytes(size), memoryview(bytes(size)):
        with pytest.raises(ValueError, match="read-only"):
            nvvm.get_compiled_result(program, frozen)
    array, text = numpy.zeros(size, "u1"), ctypes.create_string_buffer(size)
    nvvm.get_compiled_result(program, array)
    nvvm.get_compiled_result(program, ctypes.addressof(text))
    assert array.tobytes() == text.raw and b"seven" in text.value


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda p: nvvm.add_module_to_program(p, b"abc", 4, "m"), ValueError, "buffer holds 3 bytes"),
        (lambda p: nvvm.add_module_to_program(p, "text", 4, "m"), TypeError, "buffer must be"),
        (lambda p: nvvm.add_module_to_program(p, b"abc", -1, "m"), OverflowError, "size must fit"),
        (lambda p: nvvm.add_module_to_program(p, b"abc", 3, "a\0b"), ValueError, "name holds a zero"),
        (lambda p: nvvm.compile_program(p, 2, ["-g"]), ValueError, "num_options is 2, but options has 1 item"),
        (lambda p: nvvm.compile_program(p, 1, "-g"), TypeError, "options must be a list"),
        (lambda p: nvvm.compile_program(p, 1, [None]), TypeError, r"options\[0\] must be"),
        (lambda p: nvvm.compile_program(p, 1, [7]), ValueError, r"options\[0\] is 7"),
        (lambda p: nvvm.compile_program(p, 1, 7), ValueError, "options is 7"),
        (lambda p: nvvm.compile_program(3, 0, []), ValueError, "prog is 3, which is no handle"),
        (lambda p: nvjitlink.complete(None), TypeError, "handle must be a handle"),
        (lambda p: nvfatbin.create([], 1), ValueError, "options_count is 1"),
    ],
)
def test_bad_arguments_are_named(program, call, error, message):
    with pytest.raises(error, match=message):
        call(program)


def test_options_may_be_addresses_and_files_paths(tmp_path):
    option = ctypes.create_string_buffer(b"-arch=sm_90")
    pointers = (ctypes.c_void_p * 1)(ctypes.addressof(option))
    (tmp_path / "k.ptx").write_bytes(PTX)
    for options in [ctypes.addressof(option)], ctypes.addressof(pointers):
        handle = nvjitlink.create(1, options)
        nvjitlink.add_file(handle, nvjitlink.InputType.PTX, tmp_path / "k.ptx")
        nvjitlink.complete(handle)
        assert nvjitlink.get_linked_cubin_size(handle) > 0
        nvjitlink.destroy(handle)


@pytest.mark.parametrize("cls", [nvvm.nvvmError, nvjitlink.nvJitLinkError, nvfatbin.nvFatbinError])
@pytest.mark.parametrize("status", [4, 999])
def test_errors_pickle(cls, status):
    data = pickle.dumps(cls(status))
    twin = pickle.loads(data)
    assert (type(twin), twin.status, str(twin)) == (cls, status, str(cls(status))) and b"._" not in data


@pytest.mark.parametrize(
    ("options", "known"),
    [([], True), (["-arch=compute_90", "-g"], True), (["-gen-lto"], True), (["-nope"], False), (["-opt=7"], False)],
)
def test_which_options_nvvm_knows(options, known):
    assert utils.check_nvvm_compiler_options(options) is known
    assert pytest.importorskip("cuda.bindings.utils").check_nvvm_compiler_options(options) is known
