"""Kernel: handles, parameter lists, attributes and occupancy."""

import ctypes
import gc
import pickle
import struct

import pytest

from tests.core.kernels import CUDAError, compiled, kernel, ptx
from tests.core.subject import call, core, download, driver, upload

pytestmark = pytest.mark.usefixtures("device")
ours = pytest.mark.ours

ONE = core.LaunchConfig(grid=1, block=1)


@pytest.fixture
def foreign():
    """foreign(name) is a Kernel whose code image we have never seen."""
    library = call(driver.cuLibraryLoadData, compiled().code, [], [], 0, [], [], 0)
    yield lambda name: core.Kernel.from_handle(int(call(driver.cuLibraryGetKernel, library, name.encode())))
    call(driver.cuCtxSynchronize)
    call(driver.cuLibraryUnload, library)


def fresh(name):
    return core.ObjectCode.from_cubin(compiled().code).get_kernel(name)


@ours
@pytest.mark.needs_driver(12050)
def test_a_kernel_with_other_code_warns():
    code, other = (core.ObjectCode.from_cubin(compiled().code) for _ in range(2))
    address = int(code.get_kernel("axpy").handle)
    other.get_kernel("axpy")
    assert core.Kernel.from_handle(address, code) == code.get_kernel("axpy")
    with pytest.warns(UserWarning):
        assert int(core.Kernel.from_handle(address, other).handle) == address


def test_a_kernel_need_not_run_on_the_first_device(standin):
    address = int(kernel("axpy").handle)
    standin.fail("cuKernelGetAttribute", driver.CUresult.CUDA_ERROR_NO_BINARY_FOR_GPU)
    assert core.Kernel.from_handle(address) == kernel("axpy")


def test_a_function_launches_as_a_kernel(stream):
    counter, function = upload(bytes(4), stream), call(driver.cuKernelGetFunction, kernel("increment").handle)
    core.launch(stream, ONE, core.Kernel.from_handle(int(function)), counter)
    assert download(counter, stream) == struct.pack("i", 1)


@ours
def test_a_null_handle_is_refused():
    with pytest.raises(CUDAError, match="0x0 is not a loaded CUkernel"):
        core.Kernel.from_handle(0)


@ours
@pytest.mark.needs_driver(12040)
def test_a_foreign_kernels_arguments_are_checked(stream, foreign):
    out = upload(bytes(4), stream)
    with pytest.raises(TypeError, match="argument 2 is missing"):
        core.launch(stream, ONE, foreign("echo4"), out)
    with pytest.raises(TypeError, match="argument 1 is missing"):
        core.launch(stream, ONE, foreign("echo4"))
    with pytest.raises(TypeError, match="argument 3 is one too many"):
        core.launch(stream, ONE, foreign("echo4"), out, 1, 2)
    core.launch(stream, ONE, foreign("echo4"), out, 0.5)
    assert download(out, stream) == struct.pack("f", 0.5)
    assert foreign("axpy").arguments_info == kernel("axpy").arguments_info


@ours
def test_an_old_driver_rejects_a_missing_argument(stream, foreign):
    if call(driver.cuDriverGetVersion) >= 12040:
        pytest.skip("needs a driver from before CUDA 12.4")
    with pytest.raises(CUDAError, match="CUDA_ERROR_INVALID_VALUE"):
        core.launch(stream, ONE, foreign("axpy"), ctypes.c_float(1))


@ours
@pytest.mark.needs_driver(12040)
def test_a_launch_learns_nothing_from_a_failing_call(stream, foreign, standin):
    """The driver's list of parameters ends in an error, which compute-sanitizer would report."""
    out, before = upload(bytes(4), stream), standin.calls("cuKernelGetParamInfo")
    core.launch(stream, ONE, fresh("echo4"), out, 1)
    assert standin.calls("cuKernelGetParamInfo") == before
    assert fresh("axpy").num_arguments == 4
    core.launch(stream, ONE, foreign("echo4"), out, 1)
    assert standin.calls("cuKernelGetParamInfo") == before + 4 + 2


@ours
@pytest.mark.needs_driver(12040)
def test_results_pickle_by_public_names():
    for result in kernel("axpy").arguments_info[1], kernel("axpy").occupancy.max_potential_block_size(0, 0):
        data = pickle.dumps(result)
        assert b"_kernel" not in data and pickle.loads(data) == result and type(pickle.loads(data)) is type(result)


@ours
def test_attributes_can_be_set(stream):
    geometry, out = fresh("geometry"), upload(bytes(40), stream)
    config = core.LaunchConfig(grid=1, block=1, shmem_size=60000)
    with pytest.raises(CUDAError, match="max_dynamic_shared_size_bytes can raise that"):
        core.launch(stream, config, geometry, out)
    geometry.attributes.max_dynamic_shared_size_bytes = 60000
    core.launch(stream, config, geometry, out)
    assert struct.unpack("10I", download(out, stream))[9] == 60000
    geometry.attributes[0].preferred_shared_memory_carveout = 50
    assert geometry.attributes.preferred_shared_memory_carveout == 50


@ours
def test_an_attribute_is_set_on_one_device(standin):
    attributes = core.ObjectCode.from_ptx(ptx(arch="compute_80").encode()).get_kernel("axpy").attributes
    attributes[1].non_portable_cluster_size_allowed = True
    assert [attributes[device].non_portable_cluster_size_allowed for device in (0, 1)] == [False, True]


@ours
@pytest.mark.parametrize(
    ("name", "value", "error", "message"),
    [
        ("max_dynamic_shared_size_bytes", 10**7, CUDAError, r"of axpy to 10000000\. The device allows 0 to \d+"),
        ("max_dynamic_shared_size_bytes", 2**32, OverflowError, "max_dynamic_shared_size_bytes"),
        ("preferred_shared_memory_carveout", 101, CUDAError, "preferred_shared_memory_carveout of axpy to 101"),
        ("preferred_shared_memory_carveout", "half", TypeError, "integer"),
        ("cluster_size_must_be_set", True, AttributeError, "fixed when the kernel is compiled"),
    ],
)
def test_bad_attribute_values(name, value, error, message):
    attributes = kernel("axpy").attributes
    before = getattr(attributes, name)
    with pytest.raises(error, match=message):
        setattr(attributes, name, value)
    assert getattr(attributes, name) == before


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
