import ctypes
import pickle
import struct
import weakref

import pytest

from tests.core.subject import ForeignStream, call, core, download, driver, in_thread, upload


class Recording(core.MemoryResource):
    """A user's resource, over cuMemAlloc."""

    is_device_accessible, is_host_accessible, device_id = True, False, 0

    def __init__(self):
        self.freed = []

    def allocate(self, size, *, stream):
        return core.Buffer.from_handle(call(driver.cuMemAlloc, size), size, self, stream=stream)

    def deallocate(self, ptr, size, *, stream):
        self.freed.append((ptr, size, int(stream.handle)))
        call(driver.cuMemFree, ptr)


def accessibility(buffer):
    return buffer.device_id, buffer.is_device_accessible, buffer.is_host_accessible, buffer.is_managed


def test_device_buffer(device, stream):
    buffer = device.allocate(24, stream=stream)
    assert (type(buffer.handle), buffer.size, buffer.owner, buffer.is_mapped) == (int, 24, None, False)
    assert buffer.memory_resource is device.memory_resource
    assert accessibility(buffer) == (0, True, False, False)
    assert repr(buffer) == f"<Buffer ptr={buffer.handle:#x} size=24>"
    with pytest.raises(RuntimeError):
        pickle.dumps(buffer)


def test_empty_buffer(device, stream):
    with device.allocate(0, stream=stream) as buffer:
        assert (buffer.handle, buffer.size, buffer.is_closed) == (0, 0, False)
        buffer.fill(1, stream=stream)
        assert buffer.copy_to(stream=stream).size == 0
    assert buffer.is_closed


@pytest.mark.parametrize(("size", "error"), [(-1, OverflowError), (2**64, OverflowError), ("8", TypeError)])
def test_bad_sizes(device, stream, size, error):
    with pytest.raises(error):
        device.allocate(size, stream=stream)


def test_the_stream_must_be_ours(device, stream):
    for wrong in (None, int(stream.handle), ForeignStream(stream.__cuda_stream__())):
        with pytest.raises(TypeError, match=r"(?i)stream"):
            device.allocate(8, stream=wrong)


def test_copies(device, stream):
    source = upload(b"0123456789", stream)
    first, second = device.allocate(10, stream=stream), device.allocate(10, stream=stream)
    assert source.copy_to(first, stream=stream) is first
    assert second.copy_from(first, stream=stream) is None
    third = second.copy_to(stream=stream)
    assert third.memory_resource is second.memory_resource
    assert third.handle != second.handle
    assert download(third, stream) == b"0123456789"


def test_bad_copies_change_nothing(device, stream):
    small, large = upload(b"ab", stream), upload(b"cdef", stream)
    with pytest.raises(ValueError, match=r"src=4.*dst=2"):
        large.copy_to(small, stream=stream)
    with pytest.raises(ValueError, match=r"src=2.*dst=4"):
        large.copy_from(small, stream=stream)
    with pytest.raises(TypeError, match="Buffer"):
        small.copy_from([1, 2], stream=stream)
    with pytest.raises(TypeError, match="Buffer"):
        small.copy_to("xy", stream=stream)
    with pytest.raises(TypeError, match="options"):
        small.copy_to(small, stream=stream, options={"fast": True})
    with pytest.raises(ValueError, match=r"memory.resource"):
        core.Buffer.from_handle(small.handle, 2).copy_to(stream=stream)
    assert (download(small, stream), download(large, stream)) == (b"ab", b"cdef")


@pytest.mark.gpu
def test_a_copy_and_fills_above_4_gib(device, stream):
    size = 2**32 + 64
    resource = core.DeviceMemoryResource(device, {})
    source, target = resource.allocate(size, stream=stream), resource.allocate(size, stream=stream)

    def ends(buffer):
        return [download(core.Buffer.from_handle(buffer.handle + start, 4), stream) for start in (0, size - 4)]

    for pattern in b"a", b"bc", b"defg":
        source.fill(pattern, stream=stream)
        source.copy_to(target, stream=stream)
        assert ends(source) == ends(target) == [pattern * (4 // len(pattern))] * 2


@pytest.mark.parametrize("value", [255, b"z", b"\xff\xfe", struct.pack("f", -1.5), ctypes.c_int16(-2)])
def test_fill(device, stream, value):
    pattern = bytes([value]) if isinstance(value, int) else bytes(value)
    whole = upload(bytes(16), stream)
    core.Buffer.from_handle(whole.handle + 4, 8).fill(value, stream=stream)
    assert download(whole, stream) == bytes(4) + pattern * (8 // len(pattern)) + bytes(4)


@pytest.mark.parametrize(
    ("value", "error"),
    [(256, OverflowError), (-1, OverflowError), (1.0, TypeError), ("a", TypeError)]
    + [(pattern, ValueError) for pattern in (b"", b"abc", b"abcd", bytes(8))],
)
def test_bad_fills(device, stream, value, error):
    with pytest.raises(error):
        device.allocate(6, stream=stream).fill(value, stream=stream)


def test_from_handle_borrows(stream):
    original = upload(b"data", stream)
    view = core.Buffer.from_handle(driver.CUdeviceptr(original.handle), 4)
    assert view == original != core.Buffer.from_handle(original.handle, 2)
    assert hash(view) == hash(original)
    assert view.memory_resource is None
    assert accessibility(view) == (0, True, False, False)
    view.close()
    assert download(original, stream) == b"data"


def test_from_handle_keeps_the_owner_of_host_memory(stream):
    array = (ctypes.c_char * 4)()
    watch, buffer = weakref.ref(array), core.Buffer.from_handle(ctypes.addressof(array), 4, owner=array)
    del array
    assert accessibility(buffer) == (-1, False, True, False)
    buffer.copy_from(upload(b"data", stream), stream=stream)
    stream.sync()
    assert buffer.owner.raw == b"data"
    buffer.close()
    assert watch() is None


def test_from_handle_recognises_pinned_memory(device):
    pinned = core.LegacyPinnedMemoryResource().allocate(8)
    assert accessibility(core.Buffer.from_handle(pinned.handle, 8))[1:] == (True, True, False)


def test_bad_from_handle(stream):
    with pytest.raises(ValueError, match="owner"):
        core.Buffer.from_handle(8, 8, Recording(), object())
    with pytest.raises(ValueError, match="memory resource"):
        core.Buffer.from_handle(8, 8, stream=stream)
    for ptr, size in [(-1, 8), (8, -1), (2**64, 8)]:
        with pytest.raises(OverflowError):
            core.Buffer.from_handle(ptr, size)


@pytest.mark.parametrize("ending", ["close", "drop", "close on", "set stream"])
def test_a_users_resource_frees_once_on_the_right_stream(device, stream, ending):
    resource, other = Recording(), device.create_stream()
    buffer = resource.allocate(8, stream=stream)
    expected = (buffer.handle, 8, int((stream if ending in ("close", "drop") else other).handle))
    if ending == "set stream":
        buffer.set_deallocation_stream(other)
    elif ending != "drop":
        buffer.close(other if ending == "close on" else None)
        buffer.close()
    del buffer
    assert resource.freed == [expected]


def test_a_default_stream_is_tied_to_the_context_at_allocation(device, recwarn):
    resource = Recording()
    buffers = [resource.allocate(8, stream=None), device.allocate(8, stream=device.default_stream)]
    for buffer in buffers:
        in_thread(buffer.close)
    assert [stream for _, _, stream in resource.freed] == [driver.CU_STREAM_LEGACY]
    assert not recwarn.list


@pytest.mark.ours
def test_a_default_stream_needs_a_context_and_a_refusal_frees_nothing(device):
    resource = Recording()
    with pytest.raises(RuntimeError, match="set_current"):
        in_thread(lambda: core.Buffer.from_handle(8, 8, resource))
    assert resource.freed == []


def test_the_device_uses_the_resource_that_it_is_given(device, stream):
    original, resource = device.memory_resource, Recording()
    device.memory_resource = resource
    try:
        assert device.allocate(8, stream=stream).memory_resource is resource
    finally:
        device.memory_resource = original
    with pytest.raises(TypeError, match="MemoryResource"):
        device.memory_resource = "pool"


def test_the_base_resource_is_abstract(stream):
    resource = core.MemoryResource()
    for name in ("is_device_accessible", "is_host_accessible", "device_id"):
        with pytest.raises(TypeError, match=name):
            getattr(resource, name)
    with pytest.raises(TypeError, match="allocate"):
        resource.allocate(8, stream=stream)
    with pytest.raises(TypeError, match="deallocate"):
        resource.deallocate(8, 8, stream=stream)
    assert resource.is_managed is False


@pytest.mark.parametrize(
    "use",
    [
        lambda closed, stream: closed.fill(0, stream=stream),
        lambda closed, stream: closed.copy_to(stream=stream),
        lambda closed, stream: closed.copy_from(upload(b"12", stream), stream=stream),
        lambda closed, stream: upload(b"12", stream).copy_from(closed, stream=stream),
        lambda closed, stream: closed.set_deallocation_stream(stream),
        lambda closed, stream: closed.device_id,
        lambda closed, stream: closed.is_host_accessible,
        lambda closed, stream: closed.__dlpack__(),
    ],
)
def test_use_after_close(device, stream, use):
    closed = device.allocate(2, stream=stream)
    closed.close()
    assert (closed.is_closed, closed.handle, closed.size, closed.memory_resource) == (True, 0, 0, None)
    with pytest.raises(RuntimeError, match="Buffer has been closed"):
        use(closed, stream)


def test_a_bad_stream_leaves_the_buffer_open(stream):
    buffer = upload(b"data", stream)
    with pytest.raises(TypeError):
        buffer.close("stream")
    assert download(buffer, stream) == b"data"
