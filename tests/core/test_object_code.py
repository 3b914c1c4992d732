"""ObjectCode: loading, look-up, variables and lifetime."""

import ast
import gc
import inspect
import pickle
import struct
import threading
from pathlib import Path

import pytest

from tests.core.kernels import CUDAError, compiled, kernel, ptx, run_increment
from tests.core.subject import call, core, download, driver, upload
from tests.support import run_python

pytestmark = pytest.mark.usefixtures("device")
ours = pytest.mark.ours


@pytest.mark.parametrize("kind", [bytes, bytearray, pytest.param(memoryview, marks=ours)])
def test_loads_from_memory(stream, kind):
    assert run_increment(core.ObjectCode.from_cubin(kind(compiled().code)), stream) == 1
    assert run_increment(core.ObjectCode.from_ptx(kind(ptx().encode())), stream) == 1


@pytest.mark.parametrize("kind", [str, Path])
def test_loads_from_a_path_with_spaces_and_accents(stream, tmp_path, kind):
    cubin, text = tmp_path / "mon noyau é.cubin", tmp_path / "mon noyau é.ptx"
    cubin.write_bytes(compiled().code)
    text.write_text(ptx())
    code = core.ObjectCode.from_cubin(kind(cubin))
    assert code.code == str(cubin)
    assert run_increment(code, stream) == run_increment(core.ObjectCode.from_ptx(kind(text)), stream) == 1


@ours
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-8", "\r\n"), ("utf-8", "\r")])
def test_ptx_as_editors_save_it(stream, tmp_path, encoding, newline):
    path = tmp_path / "saved.ptx"
    path.write_text(ptx(), encoding=encoding, newline=newline)
    assert run_increment(core.ObjectCode.from_ptx(path), stream) == 1
    assert run_increment(core.ObjectCode.from_ptx(path.read_bytes()), stream) == 1


@ours
def test_ptx_is_not_read_past_its_end(stream):
    text = ptx().encode()
    assert run_increment(core.ObjectCode.from_ptx(memoryview(text + b"\xff junk")[: len(text)]), stream) == 1


@pytest.mark.parametrize("code_type", ["cubin", "ptx", "ltoir", "fatbin", "object", "library"])
def test_properties_survive_a_pickle(code_type):
    made = getattr(core.ObjectCode, f"from_{code_type}")(b"code", name="name", symbol_mapping={"a": "b"})
    made.symbol_mapping.clear()
    for code in made, pickle.loads(pickle.dumps(made)):
        assert (code.code, code.name, code.code_type, code.symbol_mapping) == (b"code", "name", code_type, {"a": "b"})


def test_loaded_code_pickles_and_maps_names(stream):
    code = core.ObjectCode.from_cubin(compiled().code, symbol_mapping={"add one": b"increment"})
    assert code.get_kernel("add one") == code.get_kernel(b"increment")
    copy = pickle.loads(pickle.dumps(code))
    assert copy != code
    assert run_increment(copy, stream) == 1


@ours
def test_pickles_name_nothing_private():
    for value in compiled(), core.ProgramOptions(), core.LinkerOptions(), core.LaunchConfig(grid=1, block=1):
        data = pickle.dumps(value)
        assert b"purecuda.core" in data and b"purecuda.core." not in data


def test_handles_work_with_the_bindings():
    code = compiled()
    assert int(call(driver.cuLibraryGetKernel, code.handle, b"axpy")) == int(code.get_kernel("axpy").handle)
    assert int(call(driver.cuModuleGetFunction, code.get_module(), b"axpy"))


@pytest.mark.parametrize(
    ("code", "error", "message"),
    [
        (lambda: core.ObjectCode.from_cubin(b"junk"), CUDAError, "CUDA_ERROR_INVALID_IMAGE"),
        (lambda: core.ObjectCode.from_cubin("/no/such.cubin"), CUDAError, "CUDA_ERROR_FILE_NOT_FOUND"),
        (lambda: core.ObjectCode.from_cubin(5), TypeError, "got int"),
        (lambda: core.ObjectCode.from_ltoir(compiled().code), RuntimeError, 'Unsupported code type "ltoir"'),
        (compiled, CUDAError, "CUDA_ERROR_NOT_FOUND"),
    ],
)
def test_what_cannot_be_loaded(code, error, message):
    with pytest.raises(error, match=message):
        code().get_kernel("absent")


@ours
@pytest.mark.parametrize(
    ("code", "error", "message"),
    [
        (lambda: core.ObjectCode.from_ptx("/no/such é.ptx"), CUDAError, "(?s)cuLibraryLoadFromFile.*/no/such é.ptx"),
        (lambda: core.ObjectCode.from_ptx(ptx()), ValueError, "taken as a path"),
        (lambda: core.ObjectCode.from_ptx(f"// é\n{ptx()}".encode()), CUDAError, "(?s)INVALID_PTX.*non-ASCII"),
        (lambda: core.ObjectCode.from_ptx(ptx().encode("utf-16")), ValueError, "zero at byte 3.*UTF-16"),
        (lambda: core.ObjectCode.from_cubin(compiled().code[:-1]), ValueError, "cut short"),
        (lambda: core.ObjectCode.from_cubin(compiled().code[:9]), ValueError, "holds 9 bytes.*needs 64"),
        (lambda: core.ObjectCode.from_fatbin(bytes.fromhex("50ed55ba01001000ff" + "00" * 7)), ValueError, "needs 271"),
        (lambda: compiled("__global__ void f() {}", arch="compute_90"), ValueError, "empty.*'compute_'"),
    ],
)
def test_load_errors_name_the_cause(code, error, message):
    with pytest.raises(error, match=message):
        code().get_kernel("increment")


@ours
def test_a_cubin_whose_line_ends_were_converted(tmp_path):
    """In a process of its own, since the driver would crash."""
    path = tmp_path / "converted.cubin"
    path.write_bytes(compiled().code.replace(b"\n", b"\r\n"))
    program = """
        import pathlib, sys
        from purecuda.core import Device, Linker, ObjectCode
        Device().set_current()
        for source in sys.argv[1], pathlib.Path(sys.argv[1]).read_bytes():
            for use in lambda code: code.get_kernel("increment"), Linker:
                try:
                    use(ObjectCode.from_cubin(source))
                except ValueError as error:
                    print(error)
    """
    assert run_python(program, args=[path]).stdout.count("the cubin is damaged: its line ends were converted") == 4


@ours
def test_a_file_that_is_cut_short(tmp_path):
    path = tmp_path / "half.cubin"
    path.write_bytes(compiled().code[:1000])
    with pytest.raises(ValueError, match="cut short"):
        core.ObjectCode.from_cubin(path).get_kernel("increment")


@ours
@pytest.mark.needs_driver(12040)
def test_a_missing_kernel_lists_the_others():
    with pytest.raises(CUDAError, match=r"no kernel 'scale' among _Z5scalePf\. Declare it extern"):
        compiled("__global__ void scale(float *) {}").get_kernel("scale")


def test_no_direct_construction():
    for kind in core.ObjectCode, core.Kernel, type(kernel("axpy").attributes), type(kernel("axpy").occupancy):
        with pytest.raises(RuntimeError, match="directly"):
            kind()


def test_a_handle_outlives_the_objects_that_it_came_from():
    found = core.ObjectCode.from_cubin(compiled().code).get_kernel("axpy")
    address, threads = int(found.handle), found.attributes.max_threads_per_block
    assert core.Kernel.from_handle(address) == found
    del found
    gc.collect()
    assert core.Kernel.from_handle(address).attributes.max_threads_per_block == threads > 0


@ours
def test_racing_threads_load_once(standin):
    code, before, found = core.ObjectCode.from_cubin(compiled().code), standin.calls("cuLibraryLoadData"), []
    barrier = threading.Barrier(8)
    threads = [threading.Thread(target=lambda: (barrier.wait(), found.append(int(code.handle)))) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [int(code.handle)] * 8
    assert standin.calls("cuLibraryLoadData") == before + 1


def fresh(source=None):
    return core.ObjectCode.from_cubin((compiled(source) if source else compiled()).code)


@ours
def test_code_that_was_unloaded_by_hand_raises(stream):
    code = fresh()
    nothing, config = code.get_kernel("nothing"), core.LaunchConfig(grid=1, block=1)
    core.launch(stream, config, nothing)
    stream.sync()
    call(driver.cuLibraryUnload, code.handle)
    successor = fresh()  # The driver gives it the same handle.
    successor.get_kernel("nothing")
    for use in lambda: code.get_kernel("nothing"), lambda: code.handle, lambda: core.launch(stream, config, nothing):
        with pytest.raises(RuntimeError, match="unloaded with cuLibraryUnload"):
            use()
    code.close()
    nothing = None
    gc.collect()
    assert run_increment(successor, stream) == 1


@ours
def test_close(stream):
    with fresh() as code:
        increment, counter = code.get_kernel("increment"), upload(bytes(4), stream)
        assert not code.is_closed
    code.close()
    assert code.is_closed and code.code == compiled().code
    for use in lambda: code.get_kernel("increment"), lambda: code.get_global("x"), lambda: code.handle, code.get_module:
        with pytest.raises(RuntimeError, match="ObjectCode has been closed"):
            use()
    core.launch(stream, core.LaunchConfig(grid=1, block=1), increment, counter)
    del increment  # This unloads the code, perhaps before the kernel has run.
    assert download(counter, stream) == b"\1\0\0\0"


@ours
@pytest.mark.gpu
def test_code_may_be_closed_while_its_kernel_runs(stream):
    wait = "for (long long start = clock64(); clock64() - start < 100000000;) {}"
    counter = upload(bytes(4), stream)
    with fresh(f'extern "C" __global__ void increment(int *x) {{ {wait} ++*x; }}') as code:
        for _ in range(2):
            core.launch(stream, core.LaunchConfig(grid=1, block=1), code.get_kernel("increment"), counter)
    assert download(counter, stream) == b"\2\0\0\0"


@ours
def test_only_close_unloads_and_it_waits_for_kernels(standin):
    before = standin.live("library")
    fresh().get_kernel("nothing")
    gc.collect()
    assert standin.live("library") == before + 1
    code = fresh()
    nothing = code.get_kernel("nothing")
    code.close()
    assert standin.live("library") == before + 2
    del nothing
    assert standin.live("library") == before + 1


@ours
def test_closing_during_a_capture_spoils_nothing(device, stream):
    code, other, counter = fresh(), fresh(), upload(bytes(4), stream)
    assert run_increment(other, stream) == 1  # So that it is loaded in the context too.
    builder = device.create_graph_builder().begin_building("global")
    core.launch(builder, core.LaunchConfig(grid=1, block=1), code.get_kernel("increment"), counter)
    code.close()
    other.close()
    graph = builder.end_building().complete()
    gc.collect()
    graph.launch(stream)
    assert download(counter, stream) == b"\1\0\0\0"


VARIABLES = """
__device__ int hits = 41;
__constant__ short table[3] = {1, 2, 3};
namespace outer::inner { __device__ double zero; }
template <class T> __device__ T seven = 7;
extern "C" __global__ void increment(int *out) { *out = hits + table[2]; }
"""


@ours
def test_variables_are_buffers(stream):
    code = core.Program(VARIABLES, "c++").compile("cubin", ["&seven<int>"])
    found = {
        name: download(code.get_global(name), stream) for name in ("hits", "table", "outer::inner::zero", "seven<int>")
    }
    assert list(found.values()) == [struct.pack("i", 41), struct.pack("3h", 1, 2, 3), bytes(8), struct.pack("i", 7)]
    hits = code.get_global(b"hits")
    assert hits.device_id == 0
    with pytest.raises(CUDAError, match="no variable 'misses'"):
        code.get_global("misses")
    code.close()
    assert download(hits, stream) == found["hits"]


@ours
@pytest.mark.gpu
def test_kernels_see_what_is_written_to_variables(stream):
    code = fresh(VARIABLES)
    code.get_global("hits").copy_from(upload(struct.pack("i", 100), stream), stream=stream)
    code.get_global("table").copy_from(upload(struct.pack("3h", 0, 0, 20), stream), stream=stream)
    assert run_increment(code, stream) == 120


@ours
def test_constructors_and_views_match_the_peers():
    """test_surface.py compares the exported names; these are what it cannot reach."""
    peer = pytest.importorskip("cuda.core._module")

    def parameters(function):
        return [(each.name, each.kind, each.default) for each in inspect.signature(function).parameters.values()]

    for view in kernel("axpy").attributes, kernel("axpy").occupancy:
        ours, theirs = type(view), getattr(peer, type(view).__name__)
        names = {name for name in dir(theirs) if not name.startswith("_")}
        assert names == {name for name in dir(ours) if not name.startswith("_")}
        for name in names:
            if callable(getattr(theirs, name)):
                assert parameters(getattr(ours, name)) == parameters(getattr(theirs, name))

    # Cython gives a constructor no signature, so these come from the peer's stubs.
    for ours, stub in [
        (core.Program, "_program"),
        (core.Linker, "_linker"),
        (core.LaunchConfig, "_launch_config"),
        (core.utils.StridedMemoryView, "_memoryview"),
    ]:
        tree = ast.parse(Path(peer.__file__).with_name(f"{stub}.pyi").read_text())
        body = next(node.body for node in tree.body if getattr(node, "name", "") == ours.__name__)
        arguments = next(node.args for node in body if getattr(node, "name", "") == "__init__")
        for argument in ast.walk(arguments):
            argument.annotation = None
        assert parameters(ours.__init__) == parameters(eval(f"lambda {ast.unparse(arguments)}: None"))
