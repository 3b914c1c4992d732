"""Linker and LinkerOptions, and Program with PTX."""

import ctypes
import dataclasses
import importlib
import mmap
import pickle
import shutil
import subprocess

import pytest

from tests.core.kernels import CUDAError, compiled, ptx, run_increment
from tests.core.subject import PACKAGE, core, driver
from tests.support import run_python

# The peer warns when it has to use the driver's linker.
pytestmark = [pytest.mark.usefixtures("device"), pytest.mark.filterwarnings("ignore::RuntimeWarning")]
ours = pytest.mark.ours


@pytest.fixture
def drivers_linker(monkeypatch):
    if PACKAGE != "purecuda":
        pytest.skip("the peer's linker cannot be chosen")
    monkeypatch.setattr("purecuda.core._compile.linker.nvjitlink_version", lambda: 0)
    assert core.Linker.which_backend() == "driver"


@pytest.fixture
def nvjitlink():
    if core.Linker.which_backend() != "nvJitLink":
        pytest.skip("needs nvJitLink")
    return importlib.import_module(f"{PACKAGE}.bindings.nvjitlink")


@pytest.fixture(params=["nvjitlink", "drivers_linker"])
def either_linker(request):
    request.getfixturevalue(request.param)


NVCC = shutil.which("nvcc") or shutil.which("/usr/local/cuda/bin/nvcc")
CALLER = '__device__ int successor(int); extern "C" __global__ void increment(int *x) { *x = successor(*x); }'
CALLEE = "__device__ int successor(int x) { return x + 1; }"


def as_ptx(source):
    return core.ObjectCode.from_ptx(ptx(source, relocatable_device_code=True).encode(), name="part")


def as_cubin(source):
    return compiled(source, relocatable_device_code=True)


def options(**fields):
    return core.LinkerOptions(**{"arch": f"sm_{core.Device().arch}", **fields})


@pytest.mark.parametrize(("caller", "callee"), [(as_ptx, as_ptx), (as_cubin, as_cubin), (as_cubin, as_ptx)])
def test_links_a_call_between_inputs(either_linker, stream, caller, callee):
    linked = core.Linker(caller(CALLER), callee(CALLEE), options=options(name="both")).link("cubin")
    assert (linked.name, linked.code_type) == ("both", "cubin")
    assert run_increment(linked, stream) == 1


def test_links_files(either_linker, stream, tmp_path):
    caller, callee = tmp_path / "un é.cubin", tmp_path / "deux é.ptx"
    caller.write_bytes(as_cubin(CALLER).code)
    callee.write_bytes(as_ptx(CALLEE).code)
    linker = core.Linker(core.ObjectCode.from_cubin(caller), core.ObjectCode.from_ptx(callee), options=options())
    assert int(linker.handle)
    assert run_increment(linker.link("cubin"), stream) == 1


@pytest.mark.gpu
@pytest.mark.skipif(not NVCC, reason="needs nvcc")
def test_links_what_nvcc_made(either_linker, device, stream, tmp_path):
    (tmp_path / "callee.cu").write_text(CALLEE)
    for kind, name, flag in ("object", "a.o", "-c"), ("library", "a.a", "-lib"), ("fatbin", "a.fatbin", "-fatbin"):
        subprocess.run(
            [NVCC, f"-arch=sm_{device.arch}", "-rdc=true", flag, "callee.cu", "-o", name], cwd=tmp_path, check=True
        )
        callee = getattr(core.ObjectCode, f"from_{kind}")(str(tmp_path / name))
        assert run_increment(core.Linker(as_cubin(CALLER), callee, options=options()).link("cubin"), stream) == 1


def test_an_undefined_function_is_named(either_linker):
    linker = core.Linker(as_ptx(CALLER), options=options())
    with pytest.raises(Exception, match="successor"):
        linker.link("cubin")
    assert "successor" in linker.get_error_log()


def test_close(either_linker):
    linker = core.Linker(as_ptx(CALLER), as_ptx(CALLEE), options=options(verbose=True))
    linker.link(core.typing.ObjectCodeFormatType.CUBIN)
    linker.close()
    linker.close()
    assert linker.is_closed
    assert "info" in linker.get_info_log()
    with pytest.raises(RuntimeError, match="Linker has been closed"):
        linker.link("cubin")


def test_a_program_of_ptx(either_linker, stream):
    program = core.Program(ptx(), "ptx", core.ProgramOptions(name="text", max_register_count=32))
    assert program.backend == core.Linker.which_backend()
    code = program.compile("cubin")
    program.close()
    assert code.name == "text"
    assert run_increment(code, stream) == 1


@ours
def test_a_program_of_ptx_as_notepad_saves_it(either_linker, stream):
    program = core.Program("\ufeff" + ptx().replace("\n", "\r\n") + "\0", "ptx")
    assert run_increment(program.compile("cubin"), stream) == 1


@ours
def test_links_twice_with_default_options(either_linker, stream):
    with core.Linker(as_ptx(CALLER), as_ptx(CALLEE)) as linker:
        first, second = linker.link("cubin"), linker.link("cubin")
    assert int(linker.handle) == 0
    assert run_increment(first, stream) == run_increment(second, stream) == 1


@ours
def test_a_bad_input_is_named_and_nothing_leaks(drivers_linker, standin):
    before = standin.live("linker")
    with pytest.raises(CUDAError, match=r"(?s)cuLinkAddData.*the ptx 'junk'.*\.version"):
        core.Linker(as_ptx(CALLEE), core.ObjectCode.from_ptx(b"hello", name="junk"))
    assert standin.live("linker") == before


@ours
def test_options_reach_the_driver(drivers_linker, standin):
    fields = {"max_register_count": 40, "optimization_level": 3, "debug": True, "lineinfo": True, "verbose": True}
    core.Linker(as_ptx(CALLEE), options=options(arch="sm_90a", link_time_optimization=True, no_cache=True, **fields))
    given = (ctypes.c_size_t * 21).in_dll(standin.library, "standin_link_options")
    expected = {
        "MAX_REGISTERS": 40,
        "OPTIMIZATION_LEVEL": 3,
        "GENERATE_DEBUG_INFO": 1,
        "GENERATE_LINE_INFO": 1,
        "LOG_VERBOSE": 1,
        "LTO": 1,
        "TARGET": driver.CUjit_target.CU_TARGET_COMPUTE_90A,
    }
    assert {name: given[getattr(driver.CUjit_option, f"CU_JIT_{name}")] for name in expected} == expected
    mask = ctypes.c_uint64.in_dll(standin.library, "standin_link_options_given").value
    passed = {option.name.removeprefix("CU_JIT_") for option in driver.CUjit_option if mask >> option & 1}
    assert {name for name in passed if "_LOG_BUFFER" not in name} == set(expected)


@ours
@pytest.mark.parametrize("fields", [{"time": True}, {"ptx": True}, {"ptxas_options": "-v"}, {"arch": "h1"}])
def test_options_that_the_driver_cannot_honour(drivers_linker, fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        core.Linker(as_ptx(CALLEE), options=options(**fields))


@ours
def test_options_that_the_driver_ignores(drivers_linker):
    with pytest.warns(DeprecationWarning, match="ignores the option ftz"):
        core.Linker(as_ptx(CALLEE), options=options(ftz=True))


def test_options_pickle():
    assert pickle.loads(pickle.dumps(options(debug=True))) == options(debug=True)


def test_misuse(either_linker):
    with pytest.raises(ValueError, match="least one ObjectCode"):
        core.Linker()
    with pytest.raises(TypeError, match="ObjectCode"):
        core.Linker(b"code", options=options())
    with pytest.raises(TypeError, match="LinkerOptions"):
        core.Linker(as_ptx(CALLEE), options=core.ProgramOptions())
    with pytest.raises(ValueError, match="fatbin"):
        core.Linker(as_ptx(CALLEE), options=options()).link("fatbin")


@ours
def test_lto_inputs_are_refused(drivers_linker):
    with pytest.raises(ValueError, match=r"input 2 is ltoir.*nvJitLink.*purecuda\[all-cu1"):
        core.Linker(as_ptx(CALLEE), core.ObjectCode.from_ltoir(b"ir"))


def as_ltoir(source):
    return compiled(source, "ltoir", link_time_optimization=True)


def lto_linker(*sources, **fields):
    return core.Linker(*map(as_ltoir, sources), options=options(link_time_optimization=True, **fields))


@pytest.mark.parametrize("callee", [as_ltoir, as_cubin, as_ptx])
def test_links_lto_ir(nvjitlink, stream, callee):
    linker = core.Linker(as_ltoir(CALLER), callee(CALLEE), options=options(link_time_optimization=True))
    assert type(linker.handle) is int
    assert run_increment(linker.link("cubin"), stream) == 1


def test_lto_inlines_across_inputs(nvjitlink):
    code = lto_linker(CALLER, CALLEE, ptx=True, name="whole").link("ptx")
    assert (code.name, code.code_type) == ("whole", "ptx")
    assert b".entry increment" in code.code and b"call" not in code.code


def test_unused_kernels_are_dropped(nvjitlink):
    spare = 'extern "C" __global__ void spare(int *x) { *x = 5; }'
    assert b"spare" in lto_linker(CALLER, CALLEE, spare, ptx=True).link("ptx").code
    assert b"spare" not in lto_linker(CALLER, CALLEE, spare, ptx=True, kernels_used="increment").link("ptx").code


@pytest.mark.parametrize("target", ["cubin", "ltoir"])
def test_links_in_steps(nvjitlink, stream, target):
    if nvjitlink.version() < (13, 3):
        needed = "13.2" if nvjitlink.version() < (13, 2) else "13.3"
        with pytest.raises(RuntimeError, match=needed):
            lto_linker(CALLER, incremental=True).link("ltoir")
        return
    if target == "cubin":
        first, last = core.Linker(as_cubin(CALLER), options=options(incremental=True)), as_cubin(CALLEE)
    else:
        first, last = lto_linker(CALLER, incremental=True), as_ltoir(CALLEE)
    linker = core.Linker(first.link(target), last, options=options(link_time_optimization=target == "ltoir"))
    assert run_increment(linker.link("cubin"), stream) == 1


def test_targets_that_a_link_cannot_give(nvjitlink):
    with pytest.raises(ValueError, match="link_time_optimization=True"):
        core.Linker(as_ptx(CALLEE), options=options()).link("ltoir")
    with pytest.raises(ValueError, match=r"no LTO ?IR"):
        core.Linker(as_ltoir(CALLER), as_ptx(CALLEE), options=options(link_time_optimization=True)).link("ltoir")
    with pytest.raises(ValueError, match="incremental"):
        lto_linker(CALLER, incremental=True, ptx=True)
    with pytest.raises(nvjitlink.nvJitLinkError, match="INVALID_INPUT"):
        core.Linker(as_ptx(CALLEE), options=options()).link("ptx")


def test_errors_of_nvjitlink(nvjitlink):
    with pytest.raises(nvjitlink.nvJitLinkError, match="does not match type"):
        core.Linker(core.ObjectCode.from_ptx(b"junk"), options=options())
    with pytest.raises(nvjitlink.nvJitLinkError, match=r"/no/such\.ptx"):
        core.Linker(core.ObjectCode.from_ptx("/no/such.ptx"), options=options())
    with pytest.raises(nvjitlink.nvJitLinkError, match="UNRECOGNIZED_OPTION"):
        core.Linker(as_ptx(CALLEE), options=options(arch="x"))


@ours
def test_one_exception_serves_for_both_linkers(either_linker):
    linker = core.Linker(as_ptx(CALLER))
    for _ in range(2):
        with pytest.raises(CUDAError, match="successor") as raised:
            linker.link("cubin")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@ours
@pytest.mark.parametrize("arch", ["{}", "compute_{}", "SM_{}"])
def test_what_the_drivers_linker_took_still_links(either_linker, device, stream, arch):
    fields = {"arch": arch.format(device.arch), "link_time_optimization": True}
    assert run_increment(core.Linker(as_ptx(CALLER), as_ptx(CALLEE), options=fields).link("cubin"), stream) == 1


@ours
@pytest.mark.parametrize("debug", [False, True])
@pytest.mark.parametrize("level", range(5))
def test_nvjitlink_takes_every_level_that_the_drivers_linker_does(nvjitlink, stream, level, debug):
    linker = core.Linker(as_ptx(CALLER), as_ptx(CALLEE), options=options(optimization_level=level, debug=debug))
    assert run_increment(linker.link("cubin"), stream) == 1


@ours
def test_an_outdated_nvjitlink_gives_way_to_the_driver(monkeypatch):
    monkeypatch.setattr("purecuda.core._compile.linker.nvjitlink_version", lambda: 12030)
    monkeypatch.setattr("purecuda.core._compile.linker._driver_version", lambda: 99000)
    assert core.Program(ptx(), "ptx").backend == "driver"


@ours
@pytest.mark.parametrize(("library", "expected"), [({}, "nvJitLink"), ({"PURECUDA_LIBNVJITLINK": "/none"}, "driver")])
def test_only_nvjitlink_links_without_a_driver(nvjitlink, library, expected):
    program = f"""
        from purecuda.core import Linker, ObjectCode
        print(Linker.which_backend())
        parts = [ObjectCode.from_ptx(text) for text in {[as_ptx(CALLER).code, as_ptx(CALLEE).code]}]
        print(Linker(*parts, options=dict(arch="sm_{core.Device().arch}")).link("cubin").code[1:4])
    """
    result = run_python(program, env={"PURECUDA_LIBCUDA": "/none", **library}, check=False)
    assert result.stdout.split() == [expected] + ["b'ELF'"] * (expected == "nvJitLink")


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("switch", [True, False])
def test_every_field_gives_the_peers_flag(nvjitlink, switch):
    peer = pytest.importorskip("cuda.core")
    values = {
        field.name: switch if field.type.startswith("bool") else 3 if field.type.startswith("int") else ["a", "b"]
        for field in dataclasses.fields(core.LinkerOptions)[2:]
        if switch or field.name not in ("time", "optimize_unused_variables")  # It passes those even when False.
    }
    for unset in "ptx", "incremental":
        fields = {**values, "arch": "sm_90", unset: None}
        assert core.LinkerOptions(**fields).as_bytes() == peer.LinkerOptions(**fields).as_bytes()


def test_as_bytes(nvjitlink, device):
    assert core.LinkerOptions(debug=True).as_bytes("nvJitLink") == [f"-arch=sm_{device.arch}".encode(), b"-g"]
    with pytest.raises(ValueError, match="only supports 'nvjitlink'"):
        options().as_bytes("driver")
    with pytest.warns(DeprecationWarning, match="numba_debug"):
        assert options(numba_debug=True).as_bytes() == options().as_bytes()


def test_options_of_a_program_of_ptx(nvjitlink, tmp_path):
    with pytest.warns(UserWarning, match="numba_debug"):
        program = core.Program(ptx(), "ptx", core.ProgramOptions(numba_debug=True, time=str(tmp_path / "t"), ftz=True))
    assert program.compile("cubin").code.startswith(b"\x7fELF")
    with pytest.raises(ValueError, match=r"Unsupported target_type=.ltoir"):
        program.compile("ltoir")


@pytest.mark.linux
@ours
def test_live_programs_of_ptx_take_little_memory(drivers_linker, standin):
    """The logs, that is: on top of them a real linker keeps about 100 KB for each."""

    def resident():
        with open("/proc/self/statm") as file:
            return int(file.read().split()[1]) * mmap.PAGESIZE

    text = ".version 8.0\n.target sm_75\n.address_size 64\n.visible .entry nothing() { ret; }\n"
    core.Program(text, "ptx").compile("cubin")
    before = resident()
    programs = [core.Program(text, "ptx") for _ in range(300)]
    assert resident() - before < 10 << 20
    assert programs[-1].compile("cubin").get_kernel("nothing")
