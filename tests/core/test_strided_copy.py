"""Copies between views, against NumPy's."""

import math
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.memories import UsersPool
from tests.core.subject import core, download, upload

pytestmark = pytest.mark.ours  # The peer has these methods, and raises NotImplementedError.
View = core.utils.StridedMemoryView


class Mirrored:
    """Bytes on the host or the device, with a NumPy model of them."""

    def __init__(self, size, on_device, stream, seed=0):
        self.model = np.random.default_rng(seed).integers(0, 256, size, "u1")
        self.stream, self.host = stream, self.model.copy()
        self.buffer = upload(self.model, stream) if on_device else None

    def view(self, part):
        """The view that corresponds to a part of the model."""
        offset = part.ctypes.data - self.model.ctypes.data
        address = offset + (self.host.ctypes.data if self.buffer is None else self.buffer.handle)
        interface = {**part.__array_interface__, "data": (address, False), "strides": part.strides}
        holder = type("Array", (), {"__array_interface__": interface, "__cuda_array_interface__": interface})()
        return View.from_array_interface(holder) if self.buffer is None else View.from_cuda_array_interface(holder, -1)

    def matches_model(self):
        self.stream.sync()
        return self.model.tobytes() == (
            self.host.tobytes() if self.buffer is None else download(self.buffer, self.stream)
        )


@st.composite
def parts(draw, shape, dtype):
    """A function that cuts an array of this shape from bytes, with any order of axes, steps and alignment."""
    order = draw(st.permutations(range(len(shape))))
    steps = [draw(st.sampled_from([1, 1, 1, 2, -1, -2])) for _ in shape]
    whole = [shape[axis] * abs(step) + draw(st.integers(0, 1)) for axis, step in zip(order, steps, strict=True)]
    offset = draw(st.sampled_from([0, 0, 1, 4]))

    def cut(memory):
        array = np.ndarray(whole, dtype, memory, offset)[(*(slice(None, None, step) for step in steps), ...)]
        return array[(*(slice(shape[axis]) for axis in order), ...)].transpose(np.argsort(order))

    return cut


@pytest.mark.parametrize(
    "places", ["host host", "host device", "device host", "device device", "same device", "same host"]
)
def test_any_layouts(stream, pytestconfig, places):
    @settings(max_examples=300 if pytestconfig.getoption("--gpu") or pytestconfig.getoption("--slow") else 25)
    @given(
        st.data(),
        st.lists(st.integers(1, 4), max_size=3),
        st.sampled_from(["u1", "u2", "V3", "u4", "u8", "V16", "V32"]),
    )
    def check(data, shape, dtype):
        size, (origin, goal) = 9**3 * 32 + 4, places.split()
        targets = Mirrored(size, goal == "device", stream)
        sources = targets if origin == "same" else Mirrored(size, origin == "device", stream, seed=1)
        broadcast = [
            data.draw(st.sampled_from([extent] * 4 + [1])) for extent in shape[data.draw(st.integers(0, 5)) // 5 :]
        ]
        target, source = (
            data.draw(parts(shape, dtype))(targets.model),
            data.draw(parts(broadcast, dtype))(sources.model),
        )
        targets.view(target).copy_from(sources.view(source), stream)
        target[...] = source.copy()
        assert targets.matches_model() and sources.matches_model()

    check()


@pytest.mark.parametrize("dtype", ["u1", "u2", "u4", "u8", "V16"])
def test_transposes_by_tiles(stream, pytestconfig, dtype):
    """Long axes beside short ones, so that tiles have every shape and are cut short at the edges."""
    extents = st.sampled_from([2, 3, 17, 32, 33, 64, 65, 130, 700, 2049])
    most = 200_000 if pytestconfig.getoption("--gpu") else 10_000

    @settings(max_examples=60 if pytestconfig.getoption("--gpu") else 4)
    @given(st.data(), st.tuples(st.integers(1, 3), extents, extents).filter(lambda s: 512 < math.prod(s) < most))
    def check(data, shape):
        size = math.prod(2 * extent + 1 for extent in shape) * np.dtype(dtype).itemsize + 4
        targets, sources = Mirrored(size, True, stream), Mirrored(size, True, stream, seed=1)
        target, source = (data.draw(parts(shape, dtype))(side.model) for side in (targets, sources))
        targets.view(target).copy_from(sources.view(source), stream)
        target[...] = source
        assert targets.matches_model()

    check()


@pytest.mark.parametrize("dtype", ["u1", "u2", "u4", "u8", "V16"])
def test_rows_that_stay_whole(stream, dtype):
    """Their lengths are odd, so that each type is the unit. Some are longer than a tile."""
    for shape in (3, 40, 37), (2, 300, 3), (2, 2, 4099), (2, 1025, 1), (5, 7, 129):
        size = 2 * math.prod(shape) * np.dtype(dtype).itemsize
        targets, sources = Mirrored(size, True, stream), Mirrored(size, True, stream, seed=1)
        target = targets.model.view(dtype)[: math.prod(shape)].reshape(shape)
        source = sources.model.view(dtype).reshape(2 * shape[1], shape[0], shape[2])[::-2].swapaxes(0, 1)
        targets.view(target).copy_from(sources.view(source), stream)
        target[...] = source
        assert targets.matches_model()


def test_one_layout_at_other_addresses(stream):
    """Nothing that is remembered of a layout may depend on its address, its alignment or an overlap."""
    memory = Mirrored(4096, True, stream)
    for there, here in (0, 2048), (2048, 16), (1, 2050), (32, 0):
        target = np.ndarray((5, 7), "V16", memory.model, there)[::-1]
        source = np.ndarray((7, 5), "V16", memory.model, here).T
        memory.view(target).copy_from(memory.view(source), stream)
        target[...] = source.copy()
        assert memory.matches_model()


@pytest.mark.gpu
def test_large_transposes_and_offsets_above_4_gib(device, stream):
    matrix, result = np.arange(5000 * 4001, dtype="i4").reshape(5000, 4001), np.zeros((4001, 5000), "i4")
    first, second = (device.allocate(matrix.nbytes, stream=stream) for _ in range(2))
    first.copy_from(matrix, stream=stream)
    View.from_buffer(first, result.shape, (1, 4001), dtype="i4").copy_to(
        View.from_buffer(second, result.shape, dtype="i4"), stream
    )
    assert np.array_equal(second.copy_to(result, stream=stream), matrix.T)

    far = View.from_buffer(
        core.DeviceMemoryResource(device, {}).allocate(2**32 + 8, stream=stream), (2, 2), (2**32, 2), dtype="u1"
    )
    values, back = np.array([[1, 2], [3, 4]], "u1"), np.zeros((2, 2), "u1")
    far.copy_from(View.from_array_interface(values), stream)
    far.copy_to(View.from_array_interface(back), stream)
    assert np.array_equal(back, values)
    assert download(core.Buffer.from_handle(far.ptr + 2**32 + 2, 1), stream) == b"\4"


@pytest.mark.gpu
def test_an_axis_too_long_for_32_bits(device, stream):
    size = 2**32 + 8
    target = core.DeviceMemoryResource(device, {}).allocate(size, stream=stream)
    target.fill(0, stream=stream)
    one = View.from_buffer(upload(b"\7", stream), (1,), dtype="u1")
    View.from_buffer(target, (size,), dtype="u1").copy_from(one, stream)
    for offset in 0, 2**31, size - 16:
        assert download(core.Buffer.from_handle(target.handle + offset, 16, owner=target), stream) == b"\7" * 16


@pytest.mark.parametrize(
    ("on_device", "blocking", "waits"), [(True, None, 0), (True, True, 1), (False, None, 1), (False, False, 0)]
)
def test_what_is_waited_for(stream, standin, on_device, blocking, waits):
    target, source = Mirrored(8, True, stream), Mirrored(8, on_device, stream)
    before = standin.calls("cuStreamSynchronize")
    source.view(source.model[::2]).copy_to(target.view(target.model[:4]), stream, blocking=blocking)
    assert standin.calls("cuStreamSynchronize") - before == waits


def test_host_arrays_need_no_stream_and_only_odd_strides_need_numpy(monkeypatch):
    target = np.zeros(4)
    views = [View.from_array_interface(array) for array in (np.arange(4.0), target, target[::-1], target[:0])]
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "numpy", None)
        views[0].copy_to(views[1])
        views[3].copy_to(views[3])
        with pytest.raises(ImportError, match="pip install numpy"):
            views[0].copy_to(views[2])
    assert target.tolist() == [0, 1, 2, 3]


def test_temporary_memory_comes_from_the_allocator(stream):
    sizes = []

    class Watched(UsersPool):
        def allocate(self, size, *, stream):
            sizes.append(size)
            return super().allocate(size, stream=stream)

    allocator, memory = Watched(), Mirrored(8, True, stream)
    memory.view(memory.model).copy_from(memory.view(memory.model[::-1]), stream, allocator)
    memory.model[:] = memory.model[::-1]
    assert (memory.matches_model(), sizes, allocator.live) == (True, [8], [])


def test_a_graph_keeps_the_views_of_its_copy(device, stream):
    resource, target = UsersPool(), upload(bytes(4), stream)
    source = resource.allocate(4, stream=stream)
    source.copy_from(b"abcd", stream=stream)
    builder = device.create_graph_builder().begin_building()
    view = View.from_buffer(target, (2, 2), dtype="u1")
    view.copy_from(View.from_buffer(source, (2, 2), (1, 2), dtype="u1"), builder)
    with pytest.raises(RuntimeError, match="cannot be captured"):
        view.copy_from(View.from_array_interface(np.zeros((4, 4), "u1")[::2, ::3]), builder)
    graph = builder.end_building().complete()
    source.close()
    graph.launch(stream)
    assert (download(target, stream), len(resource.live)) == (b"acbd", 1)


def test_bad_copies_change_nothing(stream):
    buffer, host = upload(bytes(16), stream), View.from_array_interface
    target, ones = View.from_buffer(buffer, (4,), dtype="f4"), host(np.ones(4, "f4"))
    for into, source, on, error, message in [
        (target, np.ones(4, "f4"), stream, TypeError, "StridedMemoryView"),
        (target, ones, None, TypeError, "stream"),
        (target, host(np.ones(4, "i4")), stream, ValueError, "int32.*float32"),
        (View.from_buffer(buffer, (4,), itemsize=2), ones, stream, ValueError, "4 bytes.*2 bytes"),
        (target, host(np.ones(3, "f4")), stream, ValueError, "broadcast"),
        (target, host(np.ones((1, 4), "f4")), stream, ValueError, "broadcast"),
        (View.from_buffer(buffer, (4,), dtype="f4", is_readonly=True), ones, stream, ValueError, "read-only"),
        (View.from_buffer(buffer, (4,), (0,), dtype="f4"), ones, stream, ValueError, "one place"),
    ]:
        with pytest.raises(error, match=message):
            into.copy_from(source, on)
    assert download(buffer, stream) == bytes(16)


@pytest.mark.standin
@pytest.mark.parametrize("runs_on", [0, 1])
@pytest.mark.parametrize("homes", [(0, 1), (1, 0), (0, 0), (0, "host"), ("host", 0)])
def test_strided_copies_reach_any_device(stream, homes, runs_on):
    with core.Device(1) as far:
        streams = [stream, far.create_stream()]
    data, views, reads = np.arange(8, dtype="u1"), [], []
    for home, start in zip(homes, (data, np.zeros(8, "u1")), strict=True):
        if home == "host":
            views.append(View.from_array_interface(start.reshape(2, 4)[:, ::2]))
            reads.append(start.tobytes)
        else:
            buffer = upload(start.tobytes(), streams[home])
            streams[home].sync()
            views.append(View.from_buffer(buffer, (2, 2), (4, 2), dtype="u1"))
            reads.append(lambda buffer=buffer, home=home: download(buffer, streams[home]))
    views[0].copy_to(views[1], streams[runs_on], blocking=True)
    assert reads[1]() == bytes([0, 0, 2, 0, 4, 0, 6, 0])
