import gc

import pytest

from tests.core.memories import HostMemory, without_numpy
from tests.core.subject import core, upload
from tests.support import run_python

numpy = pytest.importorskip("numpy")


class Unversioned:
    """Answers as for a consumer from before DLPack 1.0."""

    def __init__(self, buffer):
        self.capsule = buffer.__dlpack__()

    def __dlpack__(self, **requests):
        return self.capsule


@pytest.fixture
def memory(device):
    return HostMemory()


def test_device_types(device, stream, memory):
    assert device.allocate(8, stream=stream).__dlpack_device__() == (2, 0)
    assert core.LegacyPinnedMemoryResource().allocate(8).__dlpack_device__() == (3, 0)
    assert memory.allocate(8).__dlpack_device__() == (1, 0)


@pytest.mark.parametrize(
    ("max_version", "name"),
    [(None, "dltensor"), ((0, 8), "dltensor"), ((1, 0), "dltensor_versioned"), ((2, 0), "dltensor_versioned")],
)
def test_capsule_follows_the_consumers_version(memory, max_version, name):
    assert f'"{name}"' in repr(memory.allocate(8).__dlpack__(max_version=max_version, copy=False))


@pytest.mark.parametrize("asked", [{"copy": True}, {"dl_device": (2, 0)}, {"max_version": 1}, {"max_version": (1,)}])
def test_unsupported_requests(memory, asked):
    with pytest.raises(BufferError, match=next(iter(asked)).removeprefix("dl_")):
        memory.allocate(8).__dlpack__(**asked)


@pytest.mark.ours
def test_asking_for_the_buffers_own_device(memory):
    assert numpy.from_dlpack(memory.allocate(8), device="cpu").shape == (8,)


def test_numpy_shares_pinned_memory(stream):
    buffer = core.LegacyPinnedMemoryResource().allocate(4)
    array = numpy.from_dlpack(buffer)
    assert (array.dtype, array.shape, array.ctypes.data) == (numpy.int8, (4,), buffer.handle)
    buffer.copy_from(upload(b"data", stream), stream=stream)
    stream.sync()
    assert array.tobytes() == b"data"


@pytest.mark.parametrize("wrap", [lambda buffer: buffer, Unversioned])
def test_a_consumer_outlives_the_buffer(memory, wrap):
    array = numpy.from_dlpack(wrap(memory.allocate(8)))
    gc.collect()
    assert list(memory.live) == [array.ctypes.data]
    del array
    gc.collect()
    assert not memory.live


def test_a_capsule_that_nobody_took_lets_go(memory):
    capsule = memory.allocate(8).__dlpack__()
    gc.collect()
    assert memory.live
    del capsule
    gc.collect()
    assert not memory.live


def test_close_frees_at_once_when_the_consumers_are_gone(memory):
    with memory.allocate(8) as buffer:
        for _ in range(100):
            numpy.from_dlpack(buffer)
    assert not memory.live


@pytest.mark.ours
def test_close_waits_for_the_consumers(memory):
    with memory.allocate(8) as buffer:
        first, second = numpy.from_dlpack(buffer), numpy.from_dlpack(buffer)
    assert buffer.is_closed
    del first
    gc.collect()
    assert memory.live
    del second
    assert not memory.live


@pytest.mark.ours
def test_finished_exports_are_freed_before_memory_runs_out(device, stream, standin, memory):
    with without_numpy():
        kept = [memory.allocate(1).__dlpack__() for _ in range(100)]
        large = device.allocate(600 << 20, stream=stream).__dlpack__()
        kept += [memory.allocate(1).__dlpack__() for _ in range(100)]
    del large
    assert device.allocate(600 << 20, stream=stream).size == 600 << 20


def test_exceptions_survive_a_deleter_that_runs_while_they_unwind(device, stream, memory):
    with pytest.raises(ZeroDivisionError):
        print(numpy.from_dlpack(memory.allocate(8)), 1 / len(""))
    with pytest.raises((BufferError, RuntimeError), match="device"):
        numpy.from_dlpack(device.allocate(8, stream=stream))


@pytest.mark.ours
def test_read_only_memory_has_no_legacy_capsule():
    view = core.utils.StridedMemoryView.from_array_interface(numpy.frombuffer(bytes(8), "u1"))
    with pytest.raises(BufferError, match="read-only"):
        view.__dlpack__()
    with without_numpy():
        assert not numpy.from_dlpack(view).flags.writeable


@pytest.mark.ours
def test_a_consumer_that_lasts_until_shutdown():
    result = run_python("""
        import builtins, numpy
        from purecuda.core import Device, LegacyPinnedMemoryResource
        Device().set_current()
        builtins.array = numpy.array_ = numpy.from_dlpack(LegacyPinnedMemoryResource().allocate(8))
        from tests.core.memories import without_numpy
        with without_numpy():
            builtins.marked = numpy.from_dlpack(LegacyPinnedMemoryResource().allocate(8))
    """)
    assert result.stderr == ""


@pytest.mark.gpu
@pytest.mark.parametrize("library", ["torch", "cupy"])
def test_gpu_libraries_consume_device_buffers(stream, library):
    consumer = pytest.importorskip(library)
    buffer = upload(b"\1\2\3\4", stream)
    pool = buffer.memory_resource.attributes
    array = consumer.from_dlpack(buffer)
    used = pool.used_mem_current
    del buffer
    assert (array + 1).tolist() == [2, 3, 4, 5]
    del array
    gc.collect()
    stream.sync()
    assert pool.used_mem_current < used


@pytest.mark.gpu
def test_a_thread_that_used_its_own_stream_can_end_after_an_export():
    run_python("""
        import faulthandler, time
        from tests.core.subject import core, in_thread
        device = core.Device()
        device.set_current()
        stream = device.create_stream()
        buffer = device.allocate(64, stream=stream)
        buffer.__dlpack__(stream=1)
        device.sync()
        faulthandler.dump_traceback_later(20, exit=True)
        for _ in range(3):
            in_thread(lambda: (device.set_current(), buffer.fill(0, stream=core.PER_THREAD_DEFAULT_STREAM)))
            time.sleep(0.05)
        device.sync()
    """)
