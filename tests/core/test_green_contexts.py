"""Splitting a GPU's multiprocessors, and contexts that run on a share of them."""

import gc
import pickle
import weakref

import numpy as np
import pytest

from tests.core.kernels import CUDAError, compiled
from tests.core.subject import PACKAGE, call, core, download, driver, upload
from tests.standins.driver import build
from tests.support import run_python

pytestmark = pytest.mark.needs_driver(12050)


def split(device, count, **keywords):
    return device.resources.sm.split(core.SMResourceOptions(count=count), **keywords)


@pytest.fixture
def green(device):
    return device.create_context(core.ContextOptions(split(device, 16)[0]))


def test_a_device_has_all_its_multiprocessors(device, stream):
    for resources in device.resources, device.context.resources, stream.resources, device.default_stream.resources:
        assert resources.sm.sm_count == device.properties.multiprocessor_count
    sm = device.resources.sm
    assert device.resources is device.resources and weakref.ref(sm)() is sm
    assert driver.CUdevResource(_ptr=sm.handle).sm.smCount == sm.sm_count
    assert sm.min_partition_size > 0 and sm.coscheduled_alignment > 0 and sm.flags == 0
    assert not device.context.is_green


@pytest.mark.parametrize("dry_run", [False, True])
def test_groups_and_the_rest_add_up(device, dry_run):
    groups, rest = split(device, (16, 16), dry_run=dry_run)
    assert [group.sm_count for group in groups] == [16, 16]
    assert groups[0].min_partition_size == rest.min_partition_size == device.resources.sm.min_partition_size
    assert rest.sm_count == device.resources.sm.sm_count - 32


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"count": ()}, ValueError),
        ({"count": -1}, ValueError),
        ({"count": 1.5}, TypeError),
        ({"count": 1000}, CUDAError),
        ({"count": 16, "coscheduled_sm_count": (8, 8)}, ValueError),
        ({"count": (16, 16), "backfill": (True,)}, ValueError),
    ],
)
def test_bad_splits(device, fields, error):
    with pytest.raises(error):
        device.resources.sm.split(core.SMResourceOptions(**fields))


def test_what_needs_a_newer_driver_says_which(device):
    if call(driver.cuDriverGetVersion) >= 13010:
        pytest.skip("this driver has them")
    coscheduled = core.SMResourceOptions(16, coscheduled_sm_count=8)
    for use in (
        lambda: device.resources.workqueue,
        lambda: split(device, (16, 32)),
        lambda: device.resources.sm.split(coscheduled),
    ):
        with pytest.raises(RuntimeError, match=r"13\.1"):
            use()


@pytest.mark.standin
@pytest.mark.slow
def test_uneven_splits_and_work_queues_on_a_newer_driver():
    code = f"""
        import ctypes, os
        ctypes.CDLL(os.environ["PURECUDA_LIBCUDA"])
        from {PACKAGE} import core
        device = core.Device(1)
        device.set_current()
        options = core.SMResourceOptions((16, 6, None), (None, 2, 8), backfill=(False, False, True))
        groups, rest = device.resources.sm.split(options)
        print([(each.sm_count, each.coscheduled_alignment, each.flags) for each in groups], rest.sm_count)
        queue = device.resources.workqueue
        print(queue.sharing_scope, queue.concurrency_limit, queue.device.device_id)
        queue.configure(core.WorkqueueResourceOptions("green_ctx_balanced", 2))
        share = device.create_context(core.ContextOptions([groups[1], queue])).resources
        print(share.sm.sm_count, share.workqueue.sharing_scope, share.workqueue.concurrency_limit)
    """
    assert run_python(code, env={"PURECUDA_LIBCUDA": build(13020)}).stdout.splitlines() == [
        "[(16, 8, 0), (6, 2, 0), (86, 8, 1)] 0",
        "device_ctx 8 1",
        "6 green_ctx_balanced 2",
    ]


@pytest.mark.parametrize("fields", [{"sharing_scope": "everyone"}, {"concurrency_limit": 0}])
def test_bad_work_queue_options(fields):
    with pytest.raises(ValueError):
        core.WorkqueueResourceOptions(**fields)


def test_bad_contexts(device):
    for options, error in [
        (None, ValueError),
        (core.ContextOptions([]), ValueError),
        ({"resources": [16]}, TypeError),
        ({"resources": device.resources.sm}, TypeError),
        ({"resources": split(device, 16, dry_run=True)[0]}, ValueError),
    ]:
        with pytest.raises(error):
            device.create_context(options)
    with pytest.raises(RuntimeError, match="green"):
        device.context.create_stream()
    for resource in device.resources, device.resources.sm:
        with pytest.raises(RuntimeError):
            type(resource)()
        with pytest.raises(TypeError):
            pickle.dumps(resource)


def test_a_green_contexts_streams_and_events(device, green):
    stream = green.create_stream(core.StreamOptions(priority=-1))
    assert green.is_green and green != device.context and green.resources.sm.sm_count == 16
    assert (stream.priority, stream.is_nonblocking, stream.device) == (-1, True, device)
    for each in stream, core.Stream.from_handle(int(stream.handle)):
        assert each.context == green and each.context.is_green and each.resources.sm.sm_count == 16
    assert stream.record().context == green
    with pytest.raises(ValueError, match="blocking"):
        green.create_stream(core.StreamOptions(nonblocking=False))


def test_a_green_context_can_be_current(device, green):
    previous = device.set_current(green)
    try:
        assert device.context is green and core.Device() is device
        assert device.create_stream().resources.sm.sm_count == 16
        with pytest.raises(RuntimeError, match="current"):
            green.close()
    finally:
        device.set_current(previous)
    green.close()
    assert green.is_closed and not green.is_green and green.handle is None
    for use in green.create_stream, lambda: green.resources:
        with pytest.raises(RuntimeError, match="closed"):
            use()


@pytest.mark.standin
def test_a_green_context_lasts_as_long_as_its_streams(device, standin):
    before = standin.live("green_context")
    green = device.create_context(core.ContextOptions(split(device, 16)[0]))
    stream = green.create_stream()
    green.close()
    gc.collect()
    stream.sync()
    assert standin.live("green_context") == before + 1
    stream.close()
    del stream
    assert standin.live("green_context") == before


@pytest.mark.gpu
def test_two_green_contexts_run_on_disjoint_multiprocessors(device):
    source = 'extern "C" __global__ void where(int *out) { asm("mov.u32 %0, %%smid;" : "=r"(out[blockIdx.x])); }'
    used = []
    for group in split(device, (16, 16))[0]:
        stream = device.create_context(core.ContextOptions([group])).create_stream()
        out = upload(bytes(4 * 4096), stream)
        core.launch(stream, core.LaunchConfig(grid=4096, block=256), compiled(source).get_kernel("where"), out)
        used.append(set(np.frombuffer(download(out, stream), np.int32).tolist()))
    assert [len(each) for each in used] == [16, 16] and not used[0] & used[1]


@pytest.mark.ours
@pytest.mark.parametrize("route", ["set_current", "bindings", "with"])
def test_set_current_returns_the_green_context_that_the_user_holds(device, green, route):
    if route == "bindings":
        primary = device.context
        call(driver.cuCtxSetCurrent, green.handle)
    else:
        primary = device.set_current(green)
    if route == "with":
        with device:
            pass
        assert device.context is green
    replaced = device.set_current(primary)
    assert replaced is green
    replaced.close()
    assert green.is_closed
