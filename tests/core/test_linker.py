"""Linker and LinkerOptions, and Program with PTX."""

import ctypes
import pickle

import pytest

from tests.core.kernels import CUDAError, compiled, ptx, run_increment
from tests.core.subject import core, driver

# The peer warns when it has to use the driver's linker.
pytestmark = [pytest.mark.usefixtures("device"), pytest.mark.filterwarnings("ignore::RuntimeWarning")]
ours = pytest.mark.ours

CALLER = '__device__ int successor(int); extern "C" __global__ void increment(int *x) { *x = successor(*x); }'
CALLEE = "__device__ int successor(int x) { return x + 1; }"


def as_ptx(source):
    return core.ObjectCode.from_ptx(ptx(source, relocatable_device_code=True).encode(), name="part")


def as_cubin(source):
    return compiled(source, relocatable_device_code=True)


def options(**fields):
    return core.LinkerOptions(**{"arch": f"sm_{core.Device().arch}", **fields})


@pytest.mark.parametrize(("caller", "callee"), [(as_ptx, as_ptx), (as_cubin, as_cubin), (as_cubin, as_ptx)])
def test_links_a_call_between_inputs(stream, caller, callee):
    linked = core.Linker(caller(CALLER), callee(CALLEE), options=options(name="both")).link("cubin")
    assert (linked.name, linked.code_type) == ("both", "cubin")
    assert run_increment(linked, stream) == 1


def test_links_files(stream, tmp_path):
    caller, callee = tmp_path / "un é.cubin", tmp_path / "deux é.ptx"
    caller.write_bytes(as_cubin(CALLER).code)
    callee.write_bytes(as_ptx(CALLEE).code)
    linker = core.Linker(core.ObjectCode.from_cubin(caller), core.ObjectCode.from_ptx(callee), options=options())
    assert int(linker.handle)
    assert run_increment(linker.link("cubin"), stream) == 1


def test_an_undefined_function_is_named():
    linker = core.Linker(as_ptx(CALLER), options=options())
    with pytest.raises(Exception, match="successor"):
        linker.link("cubin")
    assert "successor" in linker.get_error_log()


def test_close():
    linker = core.Linker(as_ptx(CALLER), as_ptx(CALLEE), options=options(verbose=True))
    linker.link(core.typing.ObjectCodeFormatType.CUBIN)
    linker.close()
    linker.close()
    assert linker.is_closed
    assert "info" in linker.get_info_log()
    with pytest.raises(RuntimeError, match="Linker has been closed"):
        linker.link("cubin")


def test_a_program_of_ptx(stream):
    program = core.Program(ptx(), "ptx", core.ProgramOptions(name="text", max_register_count=32))
    assert program.backend == core.Linker.which_backend()
    code = program.compile("cubin")
    program.close()
    assert code.name == "text"
    assert run_increment(code, stream) == 1


@ours
def test_a_program_of_ptx_as_notepad_saves_it(stream):
    program = core.Program("\ufeff" + ptx().replace("\n", "\r\n") + "\0", "ptx")
    assert run_increment(program.compile("cubin"), stream) == 1


@ours
def test_links_twice_with_default_options(stream):
    with core.Linker(as_ptx(CALLER), as_ptx(CALLEE)) as linker:
        first, second = linker.link("cubin"), linker.link("cubin")
    assert int(linker.handle) == 0
    assert run_increment(first, stream) == run_increment(second, stream) == 1


@ours
def test_a_bad_input_is_named_and_nothing_leaks(standin):
    before = standin.live("linker")
    with pytest.raises(CUDAError, match=r"(?s)cuLinkAddData.*the ptx 'junk'.*\.version"):
        core.Linker(as_ptx(CALLEE), core.ObjectCode.from_ptx(b"hello", name="junk"))
    assert standin.live("linker") == before


@ours
def test_options_reach_the_driver(standin):
    fields = {"max_register_count": 40, "optimization_level": 3, "debug": True, "lineinfo": True, "verbose": True}
    core.Linker(as_ptx(CALLEE), options=options(arch="sm_90a", link_time_optimization=True, **fields))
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


@ours
@pytest.mark.parametrize("fields", [{"time": True}, {"ptx": True}, {"ptxas_options": "-v"}, {"arch": "h1"}])
def test_options_that_the_driver_cannot_honour(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        core.Linker(as_ptx(CALLEE), options=options(**fields))


@ours
def test_options_that_the_driver_ignores():
    with pytest.warns(DeprecationWarning, match="ignores the option ftz"):
        core.Linker(as_ptx(CALLEE), options=options(ftz=True))


def test_options_pickle():
    assert pickle.loads(pickle.dumps(options(debug=True))) == options(debug=True)


def test_misuse():
    with pytest.raises(ValueError, match="least one ObjectCode"):
        core.Linker()
    with pytest.raises(TypeError, match="ObjectCode"):
        core.Linker(b"code", options=options())
    with pytest.raises(TypeError, match="LinkerOptions"):
        core.Linker(as_ptx(CALLEE), options=core.ProgramOptions())
    with pytest.raises(ValueError, match="fatbin"):
        core.Linker(as_ptx(CALLEE), options=options()).link("fatbin")


@ours
def test_lto_inputs_are_refused():
    with pytest.raises(ValueError, match="input 2 is ltoir"):
        core.Linker(as_ptx(CALLEE), core.ObjectCode.from_ltoir(b"ir"))
