"""A pool's buffers have a shorter way to their free. It must do what the general way does, in every situation."""

import json

import pytest

from tests.support import FREE_THREADED, run_python

pytestmark = pytest.mark.ours

PROGRAM = """
import json, warnings
from purecuda._ffi.handles import argument_value
from purecuda.core._base import hot, ownership
from purecuda.core._memory.stream_ordered import PoolAllocation
from tests.core.subject import call, core, driver, in_thread

warnings.simplefilter("error")
device, frees, postponed = core.Device(), [], []
device.set_current()
ownership.later = postponed.append  # Each case then says when the second try comes.
raw, wrapped = hot.libcuda.cuMemFreeAsync, driver.cuMemFreeAsync


def current():
    return int(call(driver.cuCtxGetCurrent))


def swap_mode(mode):
    return call(driver.cuThreadExchangeStreamCaptureMode, mode)


def note(stream):
    swap_mode(mode := swap_mode(0))
    context = int(call(driver.cuStreamGetCtx, stream))
    frees.append([min(stream, 3), context == int(device.context.handle), mode.name])


def hot_free(address, stream):
    note(argument_value(stream))
    return raw(address, stream)


def wrapped_free(address, stream):
    note(stream)
    return wrapped(address, stream)


hot.cuMemFreeAsync, driver.cuMemFreeAsync = hot_free, wrapped_free


def under_another_context(held, stream):
    context = call(driver.cuCtxCreate, None, 0, 0)
    held.clear()
    assert current() == int(context)
    call(driver.cuCtxDestroy, context)


def after_a_reset(held, stream):
    call(driver.cuDevicePrimaryCtxReset, 0)
    device.set_current()
    held.clear()


def in_a_capture(held, stream):
    with stream.create_graph_builder().begin_building("global") as builder:
        held.clear()
        assert not builder.end_building().graph_definition.nodes()


def in_a_host_function(held, stream):
    core.host_launch(stream, held.clear)
    stream.sync()


SITUATIONS = {
    "plainly": lambda held, stream: held.clear(),
    "with no context": lambda held, stream: in_thread(held.clear),
    "under another context": under_another_context,
    "in its stream's capture": in_a_capture,
    "in another's capture": lambda held, stream: in_a_capture(held, device.create_stream()),
    "in a host function": in_a_host_function,
    "after a reset": after_a_reset,
}
STREAMS = {"own": None, "legacy": core.LEGACY_DEFAULT_STREAM, "per-thread": core.PER_THREAD_DEFAULT_STREAM}
pool, outcomes = core.DeviceMemoryResource(0, {}), {"short": {}, "general": {}}
ways = {"short": PoolAllocation._try_release, "general": PoolAllocation._try_with_care}
for way, PoolAllocation._try_release in ways.items():
    for name, situation in SITUATIONS.items():
        for kind, default in STREAMS.items():
            stream = device.create_stream()
            held = [pool.allocate(512, stream=default or stream)]
            situation(held, stream)
            at_once = len(frees)
            while postponed:
                assert postponed.pop()()
            device.sync()
            state = [pool.attributes.used_mem_current, current() == int(device.context.handle), swap_mode(0).name]
            outcomes[way][f"{name}, {kind}"] = {"at once": at_once, "frees": frees[:], "state": state}
            frees.clear()
print(json.dumps(outcomes))
"""


def test_the_short_way_agrees_with_the_general_one():
    outcomes = json.loads(run_python(PROGRAM).stdout)
    assert outcomes["short"] == outcomes["general"]
    for case, outcome in outcomes["short"].items():
        ((_, in_its_context, mode),) = outcome["frees"]
        assert in_its_context and mode.endswith("RELAXED"), case
        assert outcome["state"] == [0, True, "CU_STREAM_CAPTURE_MODE_GLOBAL"], case
        must_wait = case.startswith("in a host function") or case == "in its stream's capture, own"
        assert outcome["at once"] == (not must_wait) or (FREE_THREADED and "host function" in case), case
