import copy
import pickle
import re
import uuid

import pytest

from tests.core.subject import PACKAGE, call, core, driver, in_thread
from tests.support import run_python

Attribute = driver.CUdevice_attribute
LIVE = {"clock_rate", "compute_mode", "kernel_exec_timeout", "memory_clock_rate"}
LIVE |= {"single_to_double_precision_perf_ratio"}


def property_names(device):
    return [name for name in dir(device.properties) if not name.startswith("_")]


def current_context():
    return int(call(driver.cuCtxGetCurrent))


def test_one_object_for_each_thread_and_ordinal(device):
    assert core.Device() is core.Device(0) is core.Device(device) is core.Device(device_id=0) is device
    other = in_thread(lambda: core.Device(0))
    assert other is not device
    assert other == device
    assert hash(other) == hash(device)
    assert device != 0
    assert int(device) == device.device_id == 0


def test_all_devices_are_listed_in_order(device):
    devices = core.Device.get_all_devices()
    assert [each.device_id for each in devices] == list(range(call(driver.cuDeviceGetCount)))
    assert devices[0] is device


def test_numpy_integers_are_ordinals(device):
    numpy = pytest.importorskip("numpy")
    assert core.Device(numpy.int64(0)) is device


@pytest.mark.parametrize("ordinal", [-1, 99])
def test_ordinal_out_of_range(ordinal):
    with pytest.raises(ValueError, match=f"device_id must be .* got {ordinal}"):
        core.Device(ordinal)


@pytest.mark.parametrize("ordinal", ["0", [], object()])
def test_ordinal_of_the_wrong_type(ordinal):
    with pytest.raises(TypeError):
        core.Device(ordinal)


@pytest.mark.ours
def test_constructing_creates_no_context_and_initializes_once():
    run_python("""
        from purecuda.bindings import driver
        from purecuda.core import Device
        assert Device().device_id == 0 and Device(0).compute_capability and Device().name
        assert driver.cuDevicePrimaryCtxGetState(0)[2] == 0
        Device().set_current()
        assert driver.cuDevicePrimaryCtxGetState(0)[2] == 1
    """)


@pytest.mark.standin
@pytest.mark.ours
def test_threads_racing_to_the_first_device_initialize_once():
    run_python("""
        import os, threading
        from purecuda.core import Device
        from tests.standins.driver import Controls
        barrier, found = threading.Barrier(8), []
        def first_use():
            barrier.wait()
            found.append(Device())
        threads = [threading.Thread(target=first_use) for _ in range(8)]
        [thread.start() for thread in threads], [thread.join() for thread in threads]
        assert len({id(device) for device in found}) == 8
        assert Controls(os.environ["PURECUDA_LIBCUDA"]).calls("cuInit") == 1
    """)


def test_follows_a_switch_made_by_another_library(device, standin):
    call(driver.cuCtxSetCurrent, call(driver.cuDevicePrimaryCtxRetain, 1))
    assert core.Device().device_id == 1
    device.set_current()
    assert core.Device() is device


@pytest.mark.parametrize(
    "use",
    [
        lambda device: device.context,
        lambda device: device.create_stream(),
        lambda device: device.create_event(),
        lambda device: device.create_graph_builder(),
        lambda device: device.allocate(8, stream=core.LEGACY_DEFAULT_STREAM),
        lambda device: device.sync(),
    ],
)
def test_use_before_set_current(use):
    with pytest.raises(core.CUDAError, match="set_current"):
        in_thread(lambda: use(core.Device(0)))


def test_identity_agrees_with_the_driver(device):
    major = call(driver.cuDeviceGetAttribute, Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0)
    minor = call(driver.cuDeviceGetAttribute, Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0)
    assert device.compute_capability == (major, minor)
    assert device.arch == f"{major}{minor}"
    assert device.name == call(driver.cuDeviceGetName, 256, 0).partition(b"\0")[0].decode()
    assert device.uuid == str(uuid.UUID(bytes=bytes(call(driver.cuDeviceGetUuid, 0).bytes)))
    assert repr(device) == f"<Device 0 ({device.name})>"


def test_pci_bus_id(device, pytestconfig):
    if PACKAGE == "cuda" and not pytestconfig.getoption("--gpu"):
        pytest.skip("the peer asks the runtime, which needs a real driver")
    assert re.fullmatch(r"[0-9A-F]{4}:[0-9A-F]{2}:[0-9A-F]{2}\.\d", device.pci_bus_id)


def test_compute_capability_is_a_named_tuple(device):
    capability = device.compute_capability
    major, minor = capability
    assert (capability.major, capability.minor) == (major, minor) >= (5, 0)
    assert capability._asdict() == {"major": major, "minor": minor}
    assert capability._replace(minor=7) == (major, 7)
    assert repr(capability) == f"ComputeCapability(major={major}, minor={minor})"
    assert pickle.loads(pickle.dumps(capability)).major == major


def test_every_property_is_the_attribute_of_its_name(device):
    names = property_names(device)
    assert len(names) == 143
    for name in names:
        status, expected = driver.cuDeviceGetAttribute(getattr(Attribute, f"CU_DEVICE_ATTRIBUTE_{name.upper()}"), 0)
        if status:  # Newer than the driver.
            expected = {"host_numa_id": -1}.get(name, 0)
        value = getattr(device.properties, name)
        assert value == (bool(expected) if isinstance(value, bool) else expected), name


def test_only_properties_that_can_change_are_read_again(device, standin):
    names = property_names(device)
    read_again = set()
    for name in names:
        getattr(device.properties, name)
        before = standin.calls("cuDeviceGetAttribute")
        getattr(device.properties, name)
        if standin.calls("cuDeviceGetAttribute") > before:
            read_again.add(name)
    assert read_again == LIVE


def test_a_failed_query_is_not_remembered(standin):
    def read():
        properties = core.Device(0).properties
        standin.fail("cuDeviceGetAttribute", driver.CUresult.CUDA_ERROR_UNKNOWN)
        with pytest.raises(core.CUDAError, match="CUDA_ERROR_UNKNOWN"):
            _ = properties.warp_size
        return properties.warp_size

    assert in_thread(read) == 32


def test_constants_are_read_only(device):
    for target, name in [(device, "device_id"), (device, "compute_capability"), (device.properties, "warp_size")]:
        with pytest.raises(AttributeError):
            setattr(target, name, 1)
    assert device.properties.warp_size == 32


def test_direct_construction_is_refused(device):
    for cls in (core.Context, core.Stream, core.Event, core.Buffer, core.graph.Graph, type(device.properties)):
        with pytest.raises(RuntimeError, match="directly"):
            cls()
    with pytest.raises(NotImplementedError, match="directly"):
        core.graph.GraphBuilder()


def test_context_is_the_primary_one(device, stream):
    assert int(device.context.handle) == current_context() == int(call(driver.cuDevicePrimaryCtxRetain, 0))
    assert isinstance(device.context.handle, driver.CUcontext)
    assert device.context == stream.context
    assert hash(device.context) == hash(stream.context)
    assert repr(device.context) == f"<Context handle={current_context():#x} device=0>"


def test_set_current_with_a_context_returns_the_previous_one(device):
    context = device.context
    assert device.set_current(context) == context

    def elsewhere():
        return core.Device(0).set_current(context), current_context(), core.Device(0).context

    assert in_thread(elsewhere) == (None, int(context.handle), context)
    with pytest.raises(TypeError, match="Context"):
        device.set_current(0)


def test_set_current_goes_back_to_the_primary_context(device):
    primary = device.context
    other = call(driver.cuCtxCreate, None, 0, 0)
    try:
        context = device.set_current(primary)
        assert int(context.handle) == int(other)
        device.set_current(context)
        with_other = device.create_stream()
        assert device.context == with_other.context == context
        with_other.close()
        device.set_current()
        assert device.context == primary
        assert current_context() == int(primary.handle)
    finally:
        call(driver.cuCtxDestroy, other)


def test_a_context_cannot_be_closed_while_current(device, stream):
    context = stream.context
    with pytest.raises(RuntimeError, match="current"):
        context.close()
    in_thread(context.close)
    assert context.is_closed
    assert context.handle is None
    with pytest.raises(RuntimeError, match="closed"):
        device.set_current(context)
    stream.record().sync()


def test_resources_go_to_their_device_whichever_is_current(device, standin):
    other = core.Device(1)
    other.set_current()
    stream = device.create_stream()
    assert stream.device is device.create_event().device is stream.record().device is device
    assert device.allocate(8, stream=stream).device_id == 0
    device.sync()
    assert core.Device() is other
    assert other.set_current(device.context) == other.context
    assert core.Device() is device


def test_a_device_works_from_a_thread_with_no_context(device):
    def use():
        device.create_stream().record().sync()
        device.sync()
        return current_context()

    assert in_thread(use) == 0


def test_peer_access(device, standin):
    assert device.can_access_peer(1) is device.can_access_peer(core.Device(1)) is device.can_access_peer(0) is True
    with pytest.raises(ValueError, match="device_id"):
        device.can_access_peer(2)


def test_pickles_and_copies_to_the_same_object(device):
    assert pickle.loads(pickle.dumps(device)) is copy.deepcopy(device) is device


@pytest.mark.ours
def test_a_pickle_names_the_gpu_not_its_ordinal(device, standin):
    pickled = pickle.dumps(device)
    code = f"import pickle; print(pickle.loads({pickled!r}).device_id)"
    assert run_python(code, env={"STANDIN_SWAP_DEVICES": 1}).stdout == "1\n"
    with pytest.raises(RuntimeError, match="cannot see the GPU with UUID ffffffff"):
        pickle.loads(pickled.replace(device.uuid[:8].encode(), b"ffffffff"))


def test_options_pickle():
    for options in (
        core.StreamOptions(priority=-1),
        core.EventOptions(timing_enabled=True),
        core.DeviceMemoryResourceOptions(max_size=1 << 21),
        core.PinnedMemoryResourceOptions(numa_id=0),
        core.graph.GraphCompleteOptions(use_node_priority=True),
        core.graph.GraphDebugPrintOptions(verbose=True),
    ):
        assert pickle.loads(pickle.dumps(options)) == options != type(options)()


@pytest.mark.gpu
def test_to_system_device(device):
    system_device = device.to_system_device()
    assert system_device.uuid.endswith(device.uuid)
    assert system_device.to_cuda_device() is device


@pytest.mark.ours
def test_a_with_block_restores_a_thread_that_had_no_context():
    def use():
        with core.Device(0) as device:
            assert device.create_stream().context == device.context
            assert int(call(driver.cuCtxGetCurrent)) == int(device.context.handle)
        return int(call(driver.cuCtxGetCurrent))

    assert in_thread(use) == 0


@pytest.mark.ours
@pytest.mark.standin
def test_with_blocks_nest_and_restore_after_an_exception(device):
    with pytest.raises(KeyError), core.Device(1) as other:
        with device:
            assert core.Device() is device
        assert core.Device() is other
        raise KeyError
    assert core.Device() is device


@pytest.mark.ours
@pytest.mark.standin
def test_the_current_device_is_not_found_by_a_call_that_fails(standin):
    before = standin.calls("cuCtxGetDevice")
    assert in_thread(lambda: core.Device().device_id) == 0
    assert standin.calls("cuCtxGetDevice") == before
