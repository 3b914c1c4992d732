"""Launches, copies and exports are ordered with their arrays' other work, and their memory outlives them.

Each case runs three times. The first compiles and loads, which on a GPU outlasts the slow work; the later ones take
the shortcuts.
"""

import ctypes
import itertools

import numpy as np
import pytest

from tests.core.jitted import forget_builds, jit
from tests.core.kernels import ADD_INTS, COPY_INTS, kernel, slow_work
from tests.core.sources import KINDS, captured, is_busy, new_source
from tests.core.subject import core
from tests.standins.arrays import slowly

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

VALUES = 7, 8, 9
FOUR = core.LaunchConfig(grid=1, block=4)
FOREIGN = "interface", "torch", "cupy"
LONG = 400  # Milliseconds that a test needs a stream to stay busy for, even on a loaded machine.


@pytest.fixture
def source(request):
    return lambda kind: new_source(kind, request)


def by_jit(stream, out, x):
    jit(COPY_INTS)[1, 4, stream](out, x, 4)


def by_launch(stream, out, x):
    core.launch(stream, FOUR, kernel("copy_ints"), out, x, np.int32(4))


def by_bound_launch(stream, out, x):
    kernel("copy_ints").bind(stream, FOUR, out, x, np.int32(4))()


def by_copy(stream, out, x):
    out.copy_from(x, stream=stream)


WAYS = by_jit, by_launch, by_bound_launch, by_copy
# With a stream given, jit orders every array, and core only those of other libraries.
ORDERED = [(by_jit, "buffer"), (by_jit, "part"), *itertools.product(WAYS, FOREIGN)]


# With no stream, a launch behaves as if it were queued on the stream of each of its arrays.


@pytest.mark.parametrize("kind", KINDS)
def test_a_pinned_output_comes_first(source, kind):
    inputs, out = source(kind), core.LegacyPinnedMemoryResource().allocate(16)
    x = inputs.full(0)
    for value in VALUES:
        inputs.slowly_fill(x, value)
        jit(COPY_INTS)[1, 4](out, x, 4)
        assert inputs.read(x) == [value] * 4  # This waits for the stream, and so for the launch.
        assert list((ctypes.c_int * 4).from_address(int(out.handle))) == [value] * 4


@pytest.mark.parametrize(("first", "second"), [*itertools.permutations(KINDS, 2), *[(each,) * 2 for each in KINDS[:3]]])
def test_a_launch_follows_both_arrays_and_both_follow_it(source, first, second):
    outputs, inputs = source(first), source(second)
    out, x = outputs.full(0), inputs.full(0)
    for value in VALUES:
        inputs.slowly_fill(x, value)
        jit(COPY_INTS)[1, 4](out, x, 4)
        assert outputs.read(out) == [value] * 4

        outputs.slowly_fill(out, 0)
        jit(COPY_INTS)[1, 4](out, x, 4)
        inputs.fill(x, -1)
        assert outputs.read(out) == [value] * 4


def test_three_arrays_on_three_streams(source):
    sources = [source(kind) for kind in ("buffer", "torch", "cupy")]
    for value, (outputs, left, right) in enumerate(itertools.permutations(sources), 1):
        out, a, b = outputs.full(0), left.full(0), right.full(0)
        left.slowly_fill(a, value), right.slowly_fill(b, 100)
        jit(ADD_INTS)[1, 4](out, a, b, 4)
        left.fill(a, 0), right.fill(b, 0)
        assert outputs.read(out) == [value + 100] * 4


@pytest.mark.parametrize(("first", "second"), list(itertools.permutations(KINDS, 2)))
def test_an_input_that_is_dropped_is_not_reused_under_the_launch(source, first, second):
    outputs, inputs = source(first), source(second)
    out = outputs.full(0)
    for value in VALUES:
        slow_work(outputs.address)
        jit(COPY_INTS)[1, 4](out, inputs.full(value), 4)
        others = [inputs.full(-1) for _ in range(3)]
        assert outputs.read(out) == [value] * 4 and inputs.read(others[0]) == [-1] * 4


def test_a_launch_follows_a_change_of_the_current_stream(source):
    buffers, tensors, arrays = source("buffer"), source("torch"), source("cupy")
    out = buffers.full(0)
    for value in VALUES:
        tensors.use(tensors.torch.cuda.Stream() if value % 2 else tensors.torch.cuda.default_stream())
        arrays.use(arrays.cupy.cuda.Stream(non_blocking=True))  # The last one is destroyed.
        a, b = tensors.full(0), arrays.full(0)
        tensors.slowly_fill(a, value), arrays.slowly_fill(b, 100)
        jit(ADD_INTS)[1, 4](out, a, b, 4)
        assert buffers.read(out) == [value + 100] * 4


@pytest.mark.parametrize("kind", ["buffer", "torch"])
@pytest.mark.parametrize("given", [False, True])
def test_a_temporary_of_jax(source, jax, kind, given):
    outputs, ones = source(kind), jax.numpy.ones(4, "int32")
    out = outputs.full(0)
    for value in VALUES:
        x = slowly(jax, ones) * value
        slow_work(outputs.address, 100)
        by_jit(outputs.stream if given else None, out, x)
        del x
        others = [(ones * -1).block_until_ready() for _ in range(8)]
        assert outputs.read(out) == [value] * 4 and others[0].tolist() == [-1] * 4


# With a stream given, the work follows what is pending on the arrays, and their memory is not reused until it has run.


@pytest.mark.parametrize(("way", "kind"), ORDERED)
def test_work_on_a_given_stream_follows_its_input(source, way, kind):
    outputs, inputs = source("buffer"), source(kind)
    out, x = outputs.full(0), inputs.full(0)
    for value in VALUES:
        inputs.slowly_fill(x, value)
        way(outputs.stream, out, x)
        assert outputs.read(out) == [value] * 4


@pytest.mark.parametrize(("way", "kind"), ORDERED)
def test_a_temporary_outlives_work_on_a_given_stream(source, way, kind):
    outputs, inputs = source("buffer"), source(kind)
    out = outputs.full(0)
    for value in VALUES:
        slow_work(outputs.address)
        way(outputs.stream, out, inputs.full(value))
        others = [inputs.full(-1) for _ in range(3)]
        assert outputs.read(out) == [value] * 4 and inputs.read(others[0]) == [-1] * 4


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("as_view", [False, True])
def test_a_tensor_that_is_resized_is_not_reused_under_work_on_a_given_stream(source, way, as_view):
    outputs, tensors = source("buffer"), source("torch")
    out = outputs.full(0)
    for value in VALUES:
        x = tensors.full(value)
        slow_work(outputs.address)
        way(outputs.stream, out, core.utils.StridedMemoryView.from_dlpack(x, -1) if as_view else x)
        x.untyped_storage().resize_(0)
        others = [tensors.full(-1) for _ in range(3)]
        assert outputs.read(out) == [value] * 4 and tensors.read(others[0]) == [-1] * 4


def test_a_tensor_outlives_the_streams_that_it_was_used_on(source, device):
    tensors = source("torch")
    out, x = tensors.full(0), tensors.full(7)
    for _ in range(40):
        with device.create_stream() as stream:
            by_jit(stream, out, x)
            stream.sync()
    del x  # PyTorch now records an event on each stream that it was told of.
    assert tensors.read(tensors.full(-1)) == [-1] * 4 and tensors.read(out) == [7] * 4


def test_long_work_on_one_stream_does_not_delay_the_reuse_of_anothers_tensors(source):
    slow, quick, tensors = source("buffer"), source("buffer"), source("torch")
    late, early, x = slow.full(0), quick.full(0), tensors.full(7)
    for delay in 0, LONG:
        slow_work(slow.address, delay)
        by_jit(slow.stream, late, x)
        addresses = set()
        for _ in range(20):
            temporary = tensors.full(8)
            addresses.add(temporary.data_ptr())
            by_jit(quick.stream, early, temporary)
            del temporary
            assert quick.read(early) == [8] * 4
        assert len(addresses) < 10 and (not delay or is_busy(slow.address))
        assert slow.read(late) == [7] * 4


def test_two_tensors_and_a_given_stream(source, stream):
    tensors = source("torch")
    t, u = tensors.full(0), tensors.full(0)
    for value in VALUES:
        tensors.slowly_fill(u, value)
        by_jit(stream, t, u)
        stream.sync()
        assert t.tolist() == [value] * 4


def test_a_bound_launch_is_ordered_each_time_that_it_runs(source):
    outputs, tensors = source("buffer"), source("torch")
    out, x = outputs.full(0), tensors.full(0)
    launch = kernel("copy_ints").bind(outputs.stream, FOUR, out, x, np.int32(4))
    for value in VALUES:
        tensors.slowly_fill(x, value)
        launch()
        assert outputs.read(out) == [value] * 4


def test_a_copy_from_a_contiguous_copy_of_a_column(source):
    buffers, tensors = source("buffer"), source("torch")
    out = buffers.full(0)
    for value in VALUES:
        t, u = tensors.full(value, 8).view(4, 2), tensors.full(-1, 8).view(4, 2)
        slow_work(buffers.address)
        out.copy_from(t[:, 0].contiguous(), stream=buffers.stream)
        other = u[:, 0].contiguous()
        assert buffers.read(out) == [value] * 4 and other.tolist() == [-1] * 4


@pytest.mark.parametrize("kind", FOREIGN)
def test_a_copy_to_an_array_follows_its_work(source, kind):
    buffers, outputs = source("buffer"), source(kind)
    out = outputs.full(0)
    for value in VALUES:
        outputs.slowly_fill(out, -1)
        buffers.full(value).copy_to(out, stream=buffers.stream)
        buffers.stream.sync()
        assert outputs.read(out) == [value] * 4


@pytest.mark.parametrize(("way", "kind"), [(by_jit, "buffer"), *itertools.product(WAYS, ["torch"])])
def test_work_on_two_given_streams_overlaps(source, way, kind):
    slow, quick, inputs = source("buffer"), source("buffer"), source(kind)
    late, early, x = slow.full(0), quick.full(0), inputs.full(7)
    for delay in 0, LONG:
        slow_work(slow.address, delay)
        way(slow.stream, late, x)
        way(quick.stream, early, x)
        assert quick.read(early) == [7] * 4
        assert not delay or is_busy(slow.address)
        assert slow.read(late) == [7] * 4


@pytest.mark.parametrize("way", [by_launch, by_bound_launch, by_copy])
def test_cores_work_on_buffers_alone_waits_for_nothing(source, way):
    outputs, inputs = source("buffer"), source("buffer")
    out, x = outputs.full(0), inputs.full(7)
    for delay in 0, LONG:
        inputs.stream.sync()
        slow_work(inputs.address, delay)
        way(outputs.stream, out, x)
        assert outputs.read(out) == [7] * 4
        assert not delay or is_busy(inputs.address)


# Ordering neither blocks the host nor, on one stream, costs a call.


@pytest.mark.parametrize("kind", KINDS)
def test_the_host_does_not_wait(source, kind):
    outputs, inputs = source("buffer"), source(kind)
    out, x = outputs.full(0), inputs.full(7)
    for delay in 0, LONG:
        slow_work(outputs.address, delay), slow_work(inputs.address, delay)
        by_jit(None, out, x)
        for way in WAYS if inputs.is_foreign else [by_jit]:
            way(outputs.stream, out, x)
        assert not delay or (is_busy(outputs.address) and is_busy(inputs.address))
        assert outputs.read(out) == [7] * 4


def steady_calls(standin, action):
    """The driver calls of an action that has run before, less the question that two devices make necessary."""
    action(), action()
    with standin.logged_calls() as names:
        action()
    return [name.removesuffix("Ex") for name in names if name != "cuCtxGetCurrent"]


@pytest.mark.parametrize("kind", ["buffer", "part", "torch", "cupy"])
@pytest.mark.parametrize("given", [False, True])
def test_jit_on_one_stream_only_launches(source, standin, kind, given):
    forget_builds()  # A second copy of the code would ask about captures.
    arrays, add = source(kind), jit(ADD_INTS)
    out, a, b = (arrays.full(value) for value in range(3))
    stream = core.Stream.from_handle(arrays.address) if given else None
    assert steady_calls(standin, lambda: add[1, 4, stream](out, a, b, 4)) == ["cuLaunchKernel"]
    assert arrays.read(out) == [3] * 4


def test_two_libraries_on_the_default_stream_only_launch(torch, cupy, standin):
    forget_builds()
    out, x, copy = torch.zeros(4, dtype=torch.int32, device="cuda"), cupy.full(4, 7, "int32"), jit(COPY_INTS)
    assert steady_calls(standin, lambda: copy[1, 4](out, x, 4)) == ["cuLaunchKernel"]
    assert out.tolist() == [7] * 4


@pytest.mark.parametrize(("way", "only"), [(by_launch, "cuLaunchKernel"), (by_copy, "cuMemcpyAsync")])
def test_core_with_a_tensor_on_its_stream_makes_one_call(source, standin, way, only):
    buffers, tensors = source("buffer"), source("torch")
    tensors.use(tensors.torch.cuda.ExternalStream(buffers.address))
    out, x = buffers.full(0), tensors.full(7)
    assert steady_calls(standin, lambda: way(buffers.stream, out, x)) == [only]
    assert buffers.read(out) == [7] * 4


# No capture is spoilt.


@pytest.mark.parametrize(("way", "kind"), ORDERED)
@pytest.mark.parametrize("mode", ["global", "relaxed"])
def test_our_capture_takes_arrays_of_other_streams(source, way, kind, mode):
    outputs, inputs = source("buffer"), source(kind)
    out, x = outputs.full(0), inputs.full(0)
    way(outputs.stream, out, x)
    for value in VALUES:
        outputs.stream.sync()
        slow_work(outputs.address)
        way(outputs.stream, out, inputs.full(-1))  # Its input is still held when the capture begins.
        inputs.slowly_fill(x, value)
        graph = captured(lambda builder: way(builder, out, x), mode)
        assert inputs.read(x) == [value] * 4 and outputs.read(out) == [-1] * 4
        graph.launch(outputs.stream)
        assert outputs.read(out) == [value] * 4


@pytest.mark.parametrize("kind", ["buffer", "part", "interface", "cupy"])
@pytest.mark.parametrize("tensor_first", [False, True])
def test_torchs_capture_takes_arrays_of_other_streams(source, torch, kind, tensor_first):
    others = source(kind)
    tensor, other = torch.zeros(4, dtype=torch.int32, device="cuda"), others.full(0)
    arguments = (tensor, other) if tensor_first else (other, tensor)
    for value in VALUES:
        tensor.fill_(value if not tensor_first else 0), others.fill(other, value if tensor_first else 0)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            by_jit(None, *arguments)
        assert (tensor.tolist() if tensor_first else others.read(other)) == [0] * 4
        graph.replay()
        assert tensor.tolist() == others.read(other) == [value] * 4


# DLPack.


@pytest.mark.parametrize("kind", ["buffer", "part"])
@pytest.mark.parametrize("consumer", ["torch", "cupy"])
@pytest.mark.parametrize("as_view", [False, True])
def test_an_export_orders_the_consumer_and_the_free_follows_it(source, kind, consumer, as_view):
    buffers, consumers = source(kind), source(consumer)
    from_dlpack = getattr(consumers, consumer).from_dlpack
    for value in VALUES:
        exported = buffers.full(0)
        buffers.slowly_fill(exported, value)
        if as_view:
            exported = core.utils.StridedMemoryView.from_buffer(exported, (16,), dtype=np.dtype("int8"))
        array = from_dlpack(exported)
        assert array.tolist() == [value, 0, 0, 0] * 4

        slow_work(consumers.address)
        result = array * 1
        del exported, array
        others = [buffers.full(-1) for _ in range(3)]
        assert result.tolist() == [value, 0, 0, 0] * 4 and buffers.read(others[0]) == [-1] * 4


def test_an_export_to_jax_orders_it(source, jax):
    buffers = source("buffer")
    for value in VALUES:
        buffer = buffers.full(0)
        buffers.slowly_fill(buffer, value)
        assert (jax.numpy.from_dlpack(buffer) * 1).tolist() == [value, 0, 0, 0] * 4


@pytest.mark.parametrize("kind", FOREIGN)
def test_a_view_orders_its_stream_after_the_producer(source, kind):
    outputs, inputs = source("buffer"), source(kind)
    out, x = outputs.full(0), inputs.full(0)
    for value in VALUES:
        inputs.slowly_fill(x, value)
        view = core.utils.StridedMemoryView.from_any_interface(x, stream_ptr=outputs.address)
        by_launch(outputs.stream, out, view.ptr)
        assert outputs.read(out) == [value] * 4


def test_numbas_arrays_name_no_stream_for_the_default_one(source, device):
    others, numbas = source("buffer"), source("interface")
    numbas.stream, numbas.address = core.LEGACY_DEFAULT_STREAM, 1
    x, out = numbas.full(0), others.full(0)
    x.__cuda_array_interface__["stream"], x.__cuda_ndarray__ = None, True
    for value in VALUES:
        numbas.slowly_fill(x, value)
        by_jit(others.stream, out, x)
        assert others.read(out) == [value] * 4
