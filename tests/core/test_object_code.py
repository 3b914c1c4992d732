"""ObjectCode and Kernel: loading, look-up, attributes, occupancy and lifetime."""

import ast
import ctypes
import gc
import inspect
import pickle
import threading
from pathlib import Path

import pytest

from tests.core.kernels import CUDAError, compiled, kernel, ptx, run_increment
from tests.core.subject import call, core, driver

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


def test_a_foreign_kernel_is_borrowed(stream):
    library = call(driver.cuLibraryLoadData, compiled().code, [], [], 0, [], [], 0)
    handle = call(driver.cuLibraryGetKernel, library, b"nothing")
    core.launch(stream, core.LaunchConfig(grid=1, block=1), core.Kernel.from_handle(int(handle)))
    stream.sync()
    gc.collect()
    assert core.Kernel.from_handle(int(handle)).attributes.num_regs > 0
    call(driver.cuLibraryUnload, library)


def test_a_handle_must_be_an_integer():
    with pytest.raises(TypeError, match="handle must be an integer"):
        core.Kernel.from_handle("axpy")


@pytest.mark.needs_driver(12040)
def test_parameter_list():
    assert kernel("nothing").arguments_info == []
    assert kernel("axpy").num_arguments == 4
    assert [(each.offset, each.size) for each in kernel("axpy").arguments_info] == [(0, 4), (8, 8), (16, 8), (24, 4)]


def test_an_old_driver_has_no_parameter_list():
    if call(driver.cuDriverGetVersion) >= 12040:
        pytest.skip("needs a driver from before CUDA 12.4")
    with pytest.raises(NotImplementedError, match=r"12\.4"):
        _ = kernel("axpy").num_arguments


def test_attributes_are_the_drivers(device):
    axpy = kernel("axpy")
    names = {name for name in dir(axpy.attributes) if not name.startswith("_")} - {"device_node_update_supported"}
    assert len(names) == 16
    for name in names:
        attribute = getattr(driver.CUfunction_attribute, f"CU_FUNC_ATTRIBUTE_{name.upper()}")
        expected = call(driver.cuKernelGetAttribute, attribute, axpy.handle, 0)
        for view in axpy.attributes, axpy.attributes[0], axpy.attributes[device]:
            assert getattr(view, name) == expected, name
    assert axpy.attributes.cache_mode_ca is False
    with pytest.raises(ValueError, match="99"):
        axpy.attributes[99]
    with pytest.raises(AttributeError):
        axpy.attributes.num_regs = 1


def test_an_attribute_that_is_newer_than_the_driver():
    if call(driver.cuDriverGetVersion) >= 13030:
        pytest.skip("needs a driver from before CUDA 13.3")
    with pytest.raises(NotImplementedError, match=r"13\.3"):
        _ = kernel("axpy").attributes.device_node_update_supported


@ours
def test_attributes_follow_changes():
    axpy = core.ObjectCode.from_cubin(compiled().code).get_kernel("axpy")
    attributes = axpy.attributes
    assert attributes.max_dynamic_shared_size_bytes == 49152
    attribute = driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
    call(driver.cuKernelSetAttribute, attribute, 60000, axpy.handle, 0)
    assert attributes.max_dynamic_shared_size_bytes == 60000


def test_block_occupancy(device):
    occupancy, threads = kernel("axpy").occupancy, device.properties.max_threads_per_multiprocessor
    assert occupancy.max_active_blocks_per_multiprocessor(256, 0) == threads // 256
    assert 0 < occupancy.max_active_blocks_per_multiprocessor(256, 48000) < threads // 256
    best = occupancy.max_potential_block_size(0, 256)
    assert (best.min_grid_size, best.max_block_size) == (device.properties.multiprocessor_count * threads // 256, 256)
    assert 0 < occupancy.available_dynamic_shared_memory_per_block(8, 32) < 49152


@pytest.mark.parametrize("keyword", ["_ptr", pytest.param("init_value", marks=ours)])
def test_shared_memory_that_depends_on_the_block_size(keyword):
    function = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_int)(lambda threads: 0 if threads <= 96 else 10**6)
    needed = driver.CUoccupancyB2DSize(**{keyword: ctypes.cast(function, ctypes.c_void_p).value})
    assert kernel("axpy").occupancy.max_potential_block_size(needed, 0).max_block_size <= 96


@ours
def test_shared_memory_as_a_python_function():
    occupancy = kernel("axpy").occupancy
    assert occupancy.max_potential_block_size(lambda threads: 0 if threads <= 96 else 10**6, 0).max_block_size <= 96
    with pytest.raises(ZeroDivisionError):
        occupancy.max_potential_block_size(lambda threads: 1 // 0, 0)


def test_cluster_occupancy(device, stream):
    if device.compute_capability < (9, 0):
        pytest.skip("needs clusters")
    occupancy = kernel("axpy").occupancy
    assert occupancy.max_potential_cluster_size(core.LaunchConfig(grid=64, block=32), stream=stream) == 8
    pairs, quads = (
        occupancy.max_active_clusters(core.LaunchConfig(grid=2, cluster=size, block=32), stream=stream)
        for size in (2, 4)
    )
    assert pairs > quads > 0


@pytest.mark.parametrize(
    ("method", "arguments", "error"),
    [
        ("max_active_blocks_per_multiprocessor", (0, 0), CUDAError),
        ("max_active_blocks_per_multiprocessor", (32, -1), OverflowError),
        ("max_active_blocks_per_multiprocessor", (2**32 + 32, 0), OverflowError),
        ("max_potential_block_size", ("1", 0), TypeError),
    ],
)
def test_bad_occupancy_arguments(method, arguments, error):
    with pytest.raises(error):
        getattr(kernel("axpy").occupancy, method)(*arguments)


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
