"""Copies with options, in batches, with arrays and on the host."""

import array
import ctypes
import dataclasses
import importlib
import pickle
import struct

import numpy as np
import pytest

from tests.core.subject import PACKAGE, core, download, driver, upload

utils = importlib.import_module(f"{PACKAGE}.core.utils")
Options = utils.CopyOptions
ours = pytest.mark.ours
needs_batches = pytest.mark.needs_driver(13000)


@pytest.fixture
def pair(stream):
    return upload(b"data", stream), upload(bytes(4), stream)


def test_options_are_frozen_values():
    options = Options("any", overlap_mode="prefer_overlap_with_compute")
    assert options.src_access_order is utils.MemcpySrcAccessOrder.ANY
    assert options.overlap_mode is utils.MemcpyOverlapMode.PREFER_OVERLAP_WITH_COMPUTE
    assert {pickle.loads(pickle.dumps(options)), options} == {options} != {Options()}
    with pytest.raises(dataclasses.FrozenInstanceError):
        options.overlap_mode = "default"
    for name in "src_access_order", "overlap_mode":
        with pytest.raises(ValueError, match=name):
            Options(**{name: "fast"})


@pytest.mark.parametrize("order", ["stream", "any", pytest.param("during_api_call", marks=[ours, needs_batches])])
def test_a_copy_with_options(device, stream, pair, order):
    source, target = pair
    options = Options(order, device, core.Host())
    assert source.copy_to(target, stream=stream, options=options) is target
    assert download(target, stream) == b"data"
    other = upload(b"more", stream)
    target.copy_from(other, stream=stream, options=options)
    assert download(target, stream) == b"more"


def test_options_and_batches_refuse_the_legacy_stream_and_captures(device, pair):
    source, target = pair
    builder = device.create_graph_builder().begin_building()
    for stream, message in (core.LEGACY_DEFAULT_STREAM, "LEGACY_DEFAULT_STREAM"), (builder.stream, "captur"):
        with pytest.raises(TypeError, match=message):
            target.copy_from(source, stream=stream, options=Options())
        with pytest.raises(TypeError, match=message):
            utils.copy_batch(stream, [source], [target])
    with pytest.raises(TypeError, match="Stream"):
        utils.copy_batch(builder, [source], [target])
    builder.end_building()


@needs_batches
@pytest.mark.parametrize("per_thread", [False, True])
def test_a_batch(stream, per_thread):
    contents = [bytes([number]) * (number + 1) for number in range(5)]
    sources, targets = (
        [upload(data, stream) for data in contents],
        [upload(b"x" * len(data), stream) for data in contents],
    )
    stream = core.PER_THREAD_DEFAULT_STREAM if per_thread else stream
    assert utils.copy_batch(stream, sources, tuple(targets), options=Options("during_api_call")) is None
    assert [download(target, stream) for target in targets] == contents


@needs_batches
def test_each_copy_of_a_batch_gets_its_own_options(device, stream, standin):
    hinted = Options("any", core.Device(1), core.Host(), "prefer_overlap_with_compute")
    sources, targets = ([upload(b"x", stream) for _ in range(4)] for _ in range(2))
    utils.copy_batch(stream, sources, targets, options=[Options(), hinted, hinted, Options("during_api_call")])
    seen = (ctypes.c_int * 6 * 4).in_dll(standin.library, "standin_batch_attributes")
    order, place = driver.CUmemcpySrcAccessOrder, driver.CUmemLocationType
    hints = [place.CU_MEM_LOCATION_TYPE_DEVICE, 1, place.CU_MEM_LOCATION_TYPE_HOST, 0, 1]
    assert [list(each) for each in seen] == [
        [order.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM, 0, 0, 0, 0, 0],
        *[[order.CU_MEMCPY_SRC_ACCESS_ORDER_ANY, *hints]] * 2,
        [order.CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL, 0, 0, 0, 0, 0],
    ]


@ours
def test_a_batch_skips_empty_buffers(device, stream, pair):
    empty = device.allocate(0, stream=stream)
    utils.copy_batch(stream, [empty], [empty])
    utils.copy_batch(stream, [empty, pair[0]], [empty, pair[1]])
    assert download(pair[1], stream) == b"data"


@ours
def test_a_driver_without_batches(stream, standin, pair, monkeypatch):
    monkeypatch.setattr("purecuda.core._base.call._version", 12080)
    batches = standin.calls("cuMemcpyBatchAsync")
    with pytest.raises(RuntimeError, match=r"DURING_API_CALL.*13\.0"):
        utils.copy_batch(stream, pair[:1], pair[1:], options=Options("during_api_call"))
    utils.copy_batch(stream, pair[:1], pair[1:], options=Options("any"))
    assert (download(pair[1], stream), standin.calls("cuMemcpyBatchAsync")) == (b"data", batches)


def test_bad_batches_copy_nothing(device, stream, pair):
    (source, target), short, closed = pair, upload(b"x", stream), upload(b"shut", stream)
    closed.close()
    for sources, targets, options, error, message in [
        ([], [], None, ValueError, "empty"),
        (source, target, None, TypeError, "sequence"),
        ({source}, [target], None, TypeError, "sequence"),
        ([source], [target, target], None, ValueError, "length"),
        ([source, short], [target, source], None, ValueError, "index 1"),
        ([source, b"data"], [target, target], None, TypeError, "Buffer"),
        ([source, closed], [target, target], None, RuntimeError, "closed"),
        ([source], [target], {}, TypeError, "CopyOptions"),
        ([source], [target], [None], TypeError, "CopyOptions"),
        ([source], [target], [Options()] * 2, ValueError, "length"),
    ]:
        with pytest.raises(error, match=message):
            utils.copy_batch(stream, sources, targets, options=options)
    assert download(target, stream) == bytes(4)


class OnlyDLPack:
    def __init__(self, source):
        self.__dlpack__, self.__dlpack_device__ = source.__dlpack__, source.__dlpack_device__


@ours
@pytest.mark.parametrize(
    "make",
    [
        lambda: np.zeros((2, 2), "f4"),
        lambda: np.zeros(2, "M8[s]"),
        lambda: np.zeros(2, "i4,f4"),
        lambda: bytearray(16),
        lambda: array.array("i", [0] * 4),
        lambda: (ctypes.c_double * 2)(),
        lambda: memoryview(bytearray(20))[4:],
        lambda: OnlyDLPack(np.zeros(4, "i4")),
        lambda: utils.StridedMemoryView.from_array_interface(np.zeros(4, "i4")),
    ],
)
def test_copies_with_host_arrays(stream, make):
    data, host, target = bytes(range(16)), make(), upload(bytes(16), stream)
    assert upload(data, stream).copy_to(host, stream=stream) is host
    target.copy_from(host, stream=stream, options=Options())
    assert download(target, stream) == data


@ours
def test_only_a_copy_with_a_host_array_is_waited_for(stream, standin, pair):
    source, target = pair
    for other, waits in (
        (b"host", 1),
        (np.from_dlpack(core.LegacyPinnedMemoryResource().allocate(4)), 1),
        (OnlyDLPack(source), 0),
    ):
        before = standin.calls("cuStreamSynchronize")
        target.copy_from(other, stream=stream)
        assert standin.calls("cuStreamSynchronize") - before == waits
    assert download(target, stream) == b"data"


@ours
@pytest.mark.parametrize(
    ("host", "error", "message"),
    [
        (bytes(16), ValueError, "read-only"),
        (np.frombuffer(bytes(16)), ValueError, "read-only"),
        (bytearray(15), ValueError, "src=16 and dst=15"),
        (np.zeros(3), ValueError, "src=16 and dst=24"),
        (np.zeros(4)[::2], ValueError, "contiguous"),
        (np.zeros((2, 2), "f4").T, ValueError, "contiguous"),
        (memoryview(bytearray(32))[::2], ValueError, "contiguous"),
        (np.zeros(2, object), TypeError, "Python objects"),
        (np.zeros(1, "i8,O"), TypeError, "Python objects"),
        ((ctypes.py_object * 2)(), TypeError, "Python objects"),
        (np.complex128(0), ValueError, "read-only"),
        ([0] * 16, TypeError, "list"),
    ],
)
def test_arrays_that_cannot_be_written(stream, host, error, message):
    with pytest.raises(error, match=message):
        upload(b"\xff" * 16, stream).copy_to(host, stream=stream)


def test_host_copies_in_a_stream_and_a_graph(device, stream):
    pinned, first, second = core.LegacyPinnedMemoryResource().allocate(4), bytearray(4), np.zeros(4, "u1")
    upload(b"data", stream).copy_to(pinned, stream=stream)
    core.host_launch(stream, core.HOST_COPY_FN, user_data=core.pack_host_copy_args(first, pinned, 4))
    builder = device.create_graph_builder().begin_building()
    builder.callback(core.HOST_COPY_FN, user_data=core.pack_host_copy_args(second.ctypes.data + 1, first, 3))
    graph = builder.end_building().complete()
    graph.launch(stream)
    stream.sync()
    assert (first, second.tobytes()) == (b"data", b"\0dat")


def test_the_record_of_a_host_copy(stream, pair):
    assert core.pack_host_copy_args(2**40, 16, 2**33) == struct.pack("@PPN", 2**40, 16, 2**33)
    assert core.pack_host_copy_args(0, 0, 0) == bytes(24)
    room, closed = bytearray(8), upload(b"shut", stream)
    closed.close()
    for target, source, size, error, message in [
        (0, 8, 1, ValueError, "null"),
        (8, 9, 2, ValueError, "overlap"),
        (room, b"abc", 4, ValueError, "src"),
        (room, bytes(9), 9, ValueError, "dst"),
        (room, pair[0], 4, ValueError, "host-accessible"),
        (room, np.zeros(4)[::2], 1, ValueError, "contiguous"),
        (b"abc", room, 1, BufferError, "writable"),
        (room, closed, 0, RuntimeError, "closed"),
        (room, -1, 1, OverflowError, None),
        (room, 8, -1, OverflowError, None),
        *[(room, odd, 1, TypeError, "src") for odd in (True, np.int64(8), ctypes.c_void_p(8), "text", None)],
    ]:
        with pytest.raises(error, match=message):
            core.pack_host_copy_args(target, source, size)
