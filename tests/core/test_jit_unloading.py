"""Code that jit or load makes again and again is unloaded, but never while something can still run it."""

import ctypes
import gc
import weakref

import numpy as np
import pytest

import purecuda
from purecuda._jit import loading
from purecuda._jit.templates import choosing
from purecuda.bindings._libraries import libcuda
from tests.core.jitted import jit
from tests.core.kernels import slow_work
from tests.core.subject import core, download, upload
from tests.support import eventually

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]
COUNTER = '__device__ int step = 1; extern "C" __global__ void increment(int *x) { *x += step++ > 0; }'


def make_and_drop(buffer, count=3):
    for _ in range(count):
        jit(COUNTER)[1, 1](buffer)
        gc.collect()


@pytest.mark.parametrize("way", ["a variable", "load", "only get_global"])
def test_a_loop_leaves_few_copies_loaded(stream, standin, tmp_path, way):
    buffer, path = upload(bytes(4), stream), tmp_path / "saved"
    jit(COUNTER.replace("step++", "1")).save(path)
    before = standin.live("library")
    for _ in range(8):
        if way == "only get_global":
            jit(COUNTER).get_global("step")
        else:
            (purecuda.load(path) if way == "load" else jit(COUNTER))[1, 1](buffer)
        gc.collect()
    assert standin.live("library") - before <= 3  # The first copy, and the latest two.


def test_a_constant_that_keeps_changing_leaves_few_instances_loaded(stream, standin, monkeypatch):
    monkeypatch.setattr(loading, "_first_copies", {})
    monkeypatch.setattr(loading, "_MOST_LASTING", 2)
    monkeypatch.setattr(choosing, "INSTANCES_KEPT", 2)
    template = purecuda.jit("template <int N> __global__ void put(int *x) { *x = N; }", cache=False)
    buffer, before = upload(bytes(4), stream), standin.live("library")
    for value in range(12):
        template[0, 1](buffer, N=value)
        gc.collect()
    assert standin.live("library") - before <= 5  # Two that last, two that are kept ready, and the latest dropped.


def test_what_is_still_held_stays_usable(stream):
    buffer = upload(bytes(4), stream)
    make_and_drop(buffer, 1)
    kernel, step, whole = jit(COUNTER).kernel, jit(COUNTER).get_global("step"), jit(COUNTER)
    whole[1, 1](buffer)
    slow_work(stream, 20)
    make_and_drop(buffer)
    core.launch(stream, core.LaunchConfig(grid=1, block=1), kernel, buffer)
    whole[1, 1](buffer)
    assert np.frombuffer(download(buffer, stream), "i4") == 7
    assert len(download(step, stream)) == 4


@pytest.mark.parametrize("way", ["first launch", "shortcut", "core", "bound"])
def test_another_librarys_graph_keeps_its_code(device, stream, way):
    buffer, scratch = upload(bytes(4), stream), upload(bytes(4), device.create_stream())
    make_and_drop(scratch, 1)
    kernel, config = jit(COUNTER), core.LaunchConfig(grid=1, block=1)
    launch = {
        "core": lambda kernel: core.launch(stream, config, kernel.kernel, buffer),
        "bound": lambda kernel: kernel.kernel.bind(stream, config, buffer)(),
    }.get(way, lambda kernel: kernel[1, 1](buffer))
    warm_ups = 0 if way == "first launch" else 2
    for _ in range(warm_ups):
        launch(kernel)
    is_loaded = weakref.ref(kernel.kernel._loaded.library)
    stream.sync()
    # The raw functions do not tell purecuda of the capture.
    graph, executable = ctypes.c_void_p(), ctypes.c_void_p()
    handle = ctypes.c_void_p(int(stream.handle))
    assert not libcuda.cuStreamBeginCapture(handle, 0)
    launch(kernel)
    del kernel
    assert not libcuda.cuStreamEndCapture(handle, ctypes.byref(graph))
    assert not libcuda.cuGraphInstantiate(ctypes.byref(executable), graph, ctypes.c_uint64(0))
    assert not libcuda.cuGraphDestroy(graph)
    make_and_drop(scratch)
    assert is_loaded()
    assert not libcuda.cuGraphLaunch(executable, handle)
    assert np.frombuffer(download(buffer, stream), "i4") == warm_ups + 1
    assert not libcuda.cuGraphExecDestroy(executable)
    assert eventually(lambda: stream.sync() or not is_loaded())


def test_unloading_spoils_no_capture(device, stream):
    buffer = upload(bytes(4), stream)
    make_and_drop(buffer, 2)
    stream.sync()
    builder = device.create_graph_builder().begin_building()
    for _ in range(2):
        jit(COUNTER)[1, 1, builder](buffer)
        gc.collect()
    builder.end_building().complete().launch(stream)
    assert np.frombuffer(download(buffer, stream), "i4") == 4
