"""time_gpu and Timing."""

import pickle
import time

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from purecuda.core._timing import Stopwatch
from tests.core.kernels import compiled
from tests.core.subject import core, driver

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

SPIN = r"""
extern "C" __global__ void spin(unsigned long long nanoseconds) {
    unsigned long long start, now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(start));
    do asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now)); while (now - start < nanoseconds);
}
"""


@settings(max_examples=30)
@given(st.lists(st.floats(0, 1e6), min_size=1, max_size=9))
def test_median_and_spread_are_numpys(samples):
    timing, (low, middle, high) = core.Timing(samples), np.percentile(samples, [25, 50, 75])
    assert timing.samples == tuple(samples)
    assert (timing.median, timing.spread) == pytest.approx((middle, high - low), abs=1e-6)
    assert pickle.loads(pickle.dumps(timing)) == timing


@pytest.mark.parametrize("default", [False, True])
def test_only_the_calls_after_the_warm_up_are_timed(device, stream, default):
    target, pauses = device.default_stream if default else stream, [0.005] * 3 + [0] * 2

    def work_and_wait():
        core.host_launch(target, lambda: time.sleep(pauses.pop()))
        target.sync()

    timing = core.time_gpu(work_and_wait, None if default else stream, warmup=2, repeat=3)
    assert not pauses and len(timing.samples) == 3 and min(timing.samples) >= 4.9
    assert "3 samples" in repr(timing)


@pytest.mark.gpu
def test_a_kernel_of_known_length(stream):
    spin = compiled(SPIN).get_kernel("spin")
    timing = core.time_gpu(lambda: core.launch(stream, core.LaunchConfig(grid=1, block=1), spin, 2_000_000), stream)
    assert min(timing.samples) >= 1.99 and min(timing.samples) < 20


@pytest.mark.gpu
@pytest.mark.parametrize("default", [False, True])
def test_a_kernel_that_is_shorter_than_its_call(device, stream, default):
    spin, target = compiled(SPIN).get_kernel("spin"), device.default_stream if default else stream

    def slow_call():
        time.sleep(0.0003)
        core.launch(target, core.LaunchConfig(grid=1, block=1), spin, 5000)

    assert 0.004 < core.time_gpu(slow_call, target).median < 0.05


def test_the_stream_is_busy_while_a_timed_call_queues_its_work(standin, stream):
    states = []
    core.time_gpu(lambda: states.append(driver.cuStreamQuery(stream.handle)[0].name), stream, warmup=1, repeat=2)
    assert states == ["CUDA_SUCCESS"] + 2 * ["CUDA_ERROR_NOT_READY"]


def test_what_the_events_cost_is_taken_off(stream, monkeypatch):
    """Here the events take 3 and each of the calibration's kernels 2."""
    readings = iter([[13.0, 2.5], [5.0], [69.0]])
    monkeypatch.setattr(Stopwatch, "_intervals", lambda _: next(readings))
    assert core.time_gpu(int, stream, repeat=2).samples == (10, 0)
    stream.sync()


def test_misuse(device, stream):
    builder = device.create_graph_builder().begin_building()
    for arguments, options, error, message in [
        ((None,), {}, TypeError, "callable"),
        ((int, 7), {}, TypeError, "stream"),
        ((int,), {"repeat": 0}, ValueError, "repeat must be from 1"),
        ((int,), {"repeat": 10**9}, ValueError, "to 100000"),
        ((int,), {"warmup": -1}, ValueError, "warmup"),
        ((int, builder), {}, RuntimeError, "capturing"),
    ]:
        with pytest.raises(error, match=message):
            core.time_gpu(*arguments, **options)
    builder.end_building()
    with pytest.raises(ValueError, match="at least one"):
        core.Timing([])
