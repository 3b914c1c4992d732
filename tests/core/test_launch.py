"""LaunchConfig, launch and Kernel.bind. Arguments have a file of their own."""

import copy
import ctypes
import gc
import pickle
import struct
import threading
import weakref
from types import SimpleNamespace

import numpy as np
import pytest

from tests.core.kernels import CUDAError, compiled, kernel
from tests.core.subject import call, core, download, driver, upload

pytestmark = pytest.mark.usefixtures("device")
ours = pytest.mark.ours

ONE = core.LaunchConfig(grid=1, block=1)


@pytest.fixture
def counter(stream):
    return upload(bytes(4), stream)


@pytest.fixture
def clusters(device):
    if device.compute_capability < (9, 0):
        pytest.skip("needs clusters")


def count(counter, stream):
    return struct.unpack("i", download(counter, stream))[0]


def geometry(config, stream):
    """The grid, block, cluster and shared memory that a kernel sees."""
    out = upload(bytes(40), stream)
    core.launch(stream, config, kernel("geometry"), out)
    seen = struct.unpack("10I", download(out, stream))
    return seen[:3], seen[3:6], seen[6:9], seen[9]


def in_thread(function, *arguments):
    thread = threading.Thread(target=function, args=arguments)
    thread.start()
    return thread


def test_axpy(stream):
    x = np.arange(1000, dtype=np.float32)
    y = upload(np.ones_like(x), stream)
    arguments = np.float32(2), upload(x, stream), y, np.int32(x.size)
    core.launch(stream, core.LaunchConfig(grid=4, block=256), kernel("axpy"), *arguments)
    assert download(y, stream) == (2 * x + 1).tobytes()


def test_config_fields():
    config = core.LaunchConfig(grid=(2, 3), block=4, programmatic_stream_serialization=1)
    assert repr(config) == (
        "LaunchConfig(grid=(2, 3, 1), cluster=None, block=(4, 1, 1), shmem_size=0, is_cooperative=False, "
        "programmatic_stream_serialization=True, cluster_scheduling_policy_preference=None, priority=0)"
    )
    same = core.LaunchConfig((2, 3, 1), None, (4,), 0, False, True)
    assert config == same and hash(config) == hash(same) and config != ONE


@ours
def test_config_takes_lists_and_numpy_integers_and_pickles():
    config = core.LaunchConfig(grid=[np.int64(2), 3], block=np.uint8(4), shmem_size=np.int32(8))
    assert config == core.LaunchConfig(grid=(2, 3), block=4, shmem_size=8)
    assert config == pickle.loads(pickle.dumps(config)) == copy.copy(config)


@pytest.mark.parametrize("field", ["grid", "block"])
@pytest.mark.parametrize(
    "value", [None, 0, -1, 1.5, "1", (1, 0), (1, 2.0), (1, 2, 3, 4), pytest.param(2**32 + 1, marks=ours)]
)
def test_bad_extents(field, value):
    with pytest.raises(ValueError, match=f"LaunchConfig.{field}"):
        core.LaunchConfig(**{"grid": 1, "block": 1, field: value})


@pytest.mark.parametrize(
    ("fields", "error", "message"),
    [
        ({"shmem_size": "1"}, TypeError, "integer"),
        ({"shmem_size": 2**32}, OverflowError, None),
        ({"priority": 100}, ValueError, "priority"),
        ({"cluster_scheduling_policy_preference": "spread"}, ValueError, "LOAD_BALANCING"),
        pytest.param({"shmem_size": -1}, ValueError, "shmem_size", marks=ours),
    ],
)
def test_bad_fields(fields, error, message):
    with pytest.raises(error, match=message):
        core.LaunchConfig(grid=1, block=1, **fields)


def test_an_assigned_priority_may_be_out_of_range(stream):
    config = core.LaunchConfig(grid=2, block=1)
    config.priority = -100
    assert config.priority < 0 and geometry(config, stream)[0] == (2, 1, 1)


def test_the_kernel_sees_the_config_and_later_changes(stream):
    config = core.LaunchConfig(grid=(2, 3, 4), block=(5, 6, 7), shmem_size=128)
    assert geometry(config, stream) == ((2, 3, 4), (5, 6, 7), (1, 1, 1), 128)
    for index, field, value in (0, "grid", (9, 1, 1)), (1, "block", (1, 8, 1)), (3, "shmem_size", 256):
        setattr(config, field, value)
        assert geometry(config, stream)[index] == value


def test_with_a_cluster_the_grid_counts_clusters(stream, clusters):
    config = core.LaunchConfig(grid=(3, 5), cluster=(2, 2), block=32, cluster_scheduling_policy_preference="SPREAD")
    assert geometry(config, stream) == ((6, 10, 1), (32, 1, 1), (2, 2, 1), 0)
    with pytest.raises(CUDAError, match="CUDA_ERROR_INVALID_CLUSTER_SIZE"):
        geometry(core.LaunchConfig(grid=1, cluster=32, block=1), stream)


@ours
def test_a_grid_of_clusters_cannot_wrap_around(stream, clusters):
    with pytest.raises(ValueError, match="grid times cluster"):
        geometry(core.LaunchConfig(grid=2**30 + 1, cluster=4, block=1), stream)


def test_launch_attributes_reach_the_driver(stream, standin):
    config = core.LaunchConfig(1, 2, 1, 0, True, True, "LOAD_BALANCING", -2)
    core.launch(stream, config, kernel("nothing"))
    given = (ctypes.c_int * 16).in_dll(standin.library, "standin_launch_attributes")
    assert {driver.CUlaunchAttributeID(id).name[20:]: value for id, value in enumerate(given) if value != -1} == {
        "COOPERATIVE": 1,
        "CLUSTER_DIMENSION": 2,
        "CLUSTER_SCHEDULING_POLICY_PREFERENCE": 2,
        "PROGRAMMATIC_STREAM_SERIALIZATION": 1,
        "PRIORITY": -2,
    }


@ours
def test_features_that_the_device_lacks(monkeypatch):
    properties = SimpleNamespace(cooperative_launch=False)
    old = SimpleNamespace(device_id=0, compute_capability=(8, 6), properties=properties)
    monkeypatch.setattr("purecuda.core._kernel.config.Device", lambda: old)
    with pytest.raises(CUDAError, match=r"compute capability 9\.0, and device 0 has 8\.6"):
        core.LaunchConfig(grid=1, cluster=2, block=1)
    with pytest.raises(CUDAError, match="cooperative"):
        core.LaunchConfig(grid=1, block=1, is_cooperative=True)


def test_a_cooperative_grid_must_be_resident(device, stream):
    limit = kernel("geometry").occupancy.max_active_blocks_per_multiprocessor(256, 0)
    limit *= device.properties.multiprocessor_count
    assert geometry(core.LaunchConfig(grid=limit, block=256, is_cooperative=True), stream)[0] == (limit, 1, 1)
    with pytest.raises(ValueError, match=f"exceeds the limit.*{limit}"):
        geometry(core.LaunchConfig(grid=limit + 1, block=256, is_cooperative=True), stream)


LIMITS = [
    ({"block": (64, 32)}, "The block has 2048 threads, and this kernel allows 1024"),
    ({"block": (1, 1, 65)}, "The block is 65 in z, and the device allows 64"),
    ({"grid": (1, 70000)}, "The grid is 70000 in y, and the device allows 65535"),
    ({"shmem_size": 50000}, "shmem_size is 50000 bytes, and this kernel allows 49152"),
]


@pytest.mark.parametrize(("fields", "_"), LIMITS)
def test_launches_beyond_a_limit_fail(stream, fields, _):
    with pytest.raises(CUDAError, match="CUDA_ERROR_INVALID_VALUE"):
        geometry(core.LaunchConfig(**{"grid": 1, "block": 1, **fields}), stream)
    assert geometry(ONE, stream)[0] == (1, 1, 1)


@ours
@pytest.mark.parametrize(("fields", "message"), LIMITS)
def test_the_limit_is_named(stream, fields, message):
    config = core.LaunchConfig(**{"grid": 1, "block": 1, **fields})
    for attempt in lambda: core.launch(stream, config, kernel("nothing")), kernel("nothing").bind(stream, config):
        with pytest.raises(CUDAError, match=f"(?s)cuLaunchKernelEx.*Launching nothing.*{message}"):
            attempt()


def test_foreign_and_default_streams(device, stream, counter):
    class Foreign:
        def __cuda_stream__(self):
            return 0, int(stream.handle)

    for target in Foreign(), device.default_stream, core.PER_THREAD_DEFAULT_STREAM:
        core.launch(target, ONE, kernel("increment"), counter)
        device.sync()
    assert count(counter, stream) == 3


def test_one_config_serves_several_streams(device, stream, counter):
    builder = device.create_graph_builder().begin_building()
    for target in stream, builder, stream:
        core.launch(target, ONE, kernel("increment"), counter)
    builder.end_building()
    assert count(counter, stream) == 2


def test_misuse(device, stream):
    nothing, closed = kernel("nothing"), device.create_stream()
    closed.close()
    for arguments, error, message in [
        ((None, ONE, nothing), TypeError, "default_stream"),
        ((int(stream.handle), ONE, nothing), TypeError, "got int"),
        ((closed, ONE, nothing), RuntimeError, "Stream has been closed"),
        ((stream, {"grid": 1, "block": 1}, nothing), TypeError, "LaunchConfig.*got dict"),
        ((stream, ONE, compiled()), TypeError, "Kernel.*ObjectCode"),
    ]:
        with pytest.raises(error, match=message):
            core.launch(*arguments)


def test_a_thread_without_a_context_launches_on_a_stream(stream, counter):
    fresh = core.ObjectCode.from_cubin(compiled().code).get_kernel("increment")
    in_thread(core.launch, stream, ONE, fresh, counter).join()
    assert count(counter, stream) == 1


def test_threads_do_not_mix_their_arguments():
    def work(index):
        device = core.Device(0)
        device.set_current()
        stream = device.create_stream()
        out = upload(bytes(4 * 300), stream)
        number = (np.int32, ctypes.c_int)[index % 2]
        for step in range(300):
            core.launch(stream, ONE, echo, int(out.handle) + 4 * step, number(1000 * index + step))
        results[index] = list(struct.unpack("300i", download(out, stream)))

    echo, results = kernel("echo4"), {}
    for thread in [in_thread(work, index) for index in range(6)]:
        thread.join()
    assert results == {index: list(range(1000 * index, 1000 * index + 300)) for index in range(6)}


@pytest.mark.parametrize("bound", [False, pytest.param(True, marks=ours)])
def test_a_graph_replays_launches(device, stream, counter, bound):
    increment, builder = kernel("increment"), device.create_graph_builder().begin_building()
    for _ in range(2):
        increment.bind(builder, ONE, counter)() if bound else core.launch(builder, ONE, increment, counter)
    graph = builder.end_building().complete()
    assert count(counter, stream) == 0
    for _ in range(3):
        graph.launch(stream)
    assert count(counter, stream) == 6


@pytest.mark.parametrize("through_its_stream", [False, True])
def test_a_graph_outlives_the_kernel_object(device, stream, counter, through_its_stream):
    increment = core.ObjectCode.from_cubin(compiled().code).get_kernel("increment")
    builder = device.create_graph_builder().begin_building()
    core.launch(builder.stream if through_its_stream else builder, ONE, increment, counter)
    graph = builder.end_building().complete()
    del increment, builder
    gc.collect()
    graph.launch(stream)
    assert count(counter, stream) == 1


@ours
def test_a_bound_launch_is_a_snapshot(stream):
    out, value, config = upload(bytes(4), stream), ctypes.c_int(7), core.LaunchConfig(grid=1, block=1)
    bound = kernel("echo4").bind(stream, config, out, value)
    value.value, config.block = 8, 5000
    assert count(out, stream) == 0
    assert bound() is None
    assert count(out, stream) == 7


@ours
def test_a_bound_launch_is_one_driver_call(stream, counter, standin):
    bound = kernel("increment").bind(stream, ONE, counter)
    before = standin.calls("cuLaunchKernelEx")
    for _ in range(5):
        bound()
    assert standin.calls("cuLaunchKernelEx") - before == count(counter, stream) == 5


@ours
def test_a_bound_launch_outlives_what_it_was_given(device, stream):
    own, out = device.create_stream(), upload(bytes(4), stream)
    address = out.handle
    bound = core.ObjectCode.from_cubin(compiled().code).get_kernel("increment").bind(own, ONE, out)
    own.close()
    out.close()
    del own, out
    gc.collect()
    in_thread(bound).join()
    bound()
    device.sync()
    result = ctypes.c_int()
    call(driver.cuMemcpyDtoH, ctypes.addressof(result), address, 4)
    assert result.value == 2


@ours
def test_a_bound_launch_keeps_the_buffer_that_its_argument_is_part_of(device, stream, standin):
    whole = device.allocate(64, stream=stream)
    bound = kernel("increment").bind(stream, ONE, core.Buffer.from_handle(whole.handle + 16, 16, owner=whole))
    before = standin.live("allocation")
    whole.close()
    assert standin.live("allocation") == before
    del bound
    assert standin.live("allocation") == before - 1


@ours
def test_dropping_a_bound_launch_releases_everything(device, stream, standin):
    def live():
        return [standin.live(kind) for kind in ("stream", "allocation")]

    code, before = compiled().code, live()
    value = ctypes.c_int(1)
    watch = weakref.ref(value)
    echo = core.ObjectCode.from_cubin(code).get_kernel("echo4")
    bound = echo.bind(device.create_stream(), ONE, upload(bytes(4), stream), value)
    del echo, value
    assert live() == [each + 1 for each in before] and watch() is not None
    del bound
    assert live() == before and watch() is None


@ours
def test_launch_keeps_no_argument_alive(stream, standin):
    increment, before = kernel("increment"), standin.live("allocation")
    core.launch(stream, ONE, increment, upload(bytes(4), stream))
    assert standin.live("allocation") == before
