"""OpenGL resources, on the stand-in only. Its buffer N has N KiB."""

import ctypes
import pickle

import numpy as np
import pytest

from tests.core.kernels import CUDAError, slow_work
from tests.core.subject import core, download, in_thread

pytestmark = pytest.mark.standin
GL_TEXTURE_2D = 0x0DE1


@pytest.fixture
def resource(device):
    with core.GraphicsResource.from_gl_buffer(2) as resource:
        yield resource


def unmapped_on(standin):
    return ctypes.c_void_p.in_dll(standin.library, "standin_unmap_stream").value


def test_mapping(resource, stream):
    assert resource.handle == resource.resource_handle != 0
    assert repr(resource) == f"<GraphicsResource handle={resource.handle:#x}>"
    with resource.map(stream=stream) as buffer:
        assert (buffer.size, buffer.device_id, buffer.memory_resource, buffer.owner) == (2048, 0, None, None)
        assert resource.is_mapped and repr(resource).endswith(" mapped>")
        buffer.fill(3, stream=stream)
        with pytest.raises(RuntimeError, match="already mapped"):
            resource.map(stream=stream)
    assert not resource.is_mapped
    assert download(resource.map(stream=stream), stream) == b"\3" * 2048
    assert resource.is_mapped  # Dropping the buffer is not enough.


@pytest.mark.parametrize("method", ["unmap", "close"])
def test_which_stream_unmaps(device, stream, standin, method):
    other = device.create_stream()
    for given, used in (None, stream), (other, other):
        resource = core.GraphicsResource.from_gl_buffer(1)
        buffer = resource.map(stream=stream)
        getattr(resource, method)(stream=given)
        assert buffer.is_closed and unmapped_on(standin) == int(used.handle)


def test_with_a_stream_the_block_gets_the_buffer(stream, standin):
    before = standin.live("graphics")
    resource = core.GraphicsResource.from_gl_buffer(1, stream=stream)
    with resource as buffer:
        assert buffer.size == 1024
    assert buffer.is_closed and resource.is_closed and standin.live("graphics") == before


def test_a_buffer_keeps_the_registration(stream, standin):
    before, unmaps = standin.live("graphics"), standin.calls("cuGraphicsUnmapResources")
    buffer = core.GraphicsResource.from_gl_buffer(1).map(stream=stream)
    assert standin.live("graphics") == before + 1
    del buffer
    assert (standin.live("graphics"), standin.calls("cuGraphicsUnmapResources")) == (before, unmaps + 1)


@pytest.mark.ours
def test_a_view_keeps_it_mapped(resource, stream, standin):
    view = core.utils.StridedMemoryView.from_buffer(resource.map(stream=stream), (2048,), dtype=np.uint8)
    unmaps = standin.calls("cuGraphicsUnmapResources")
    resource.unmap()
    with pytest.raises(CUDAError, match="drop it"):
        resource.map(stream=stream)
    del view
    assert standin.calls("cuGraphicsUnmapResources") == unmaps + 1


@pytest.mark.ours
def test_a_thread_with_no_context_can_let_go(stream, standin):
    before = standin.live("graphics")
    resource = core.GraphicsResource.from_gl_buffer(1)
    resource.map(stream=stream)
    in_thread(resource.close)
    assert standin.live("graphics") == before


@pytest.mark.parametrize(
    ("flags", "value"),
    [(None, 0), ("none", 0), ("write_discard", 2), (("read_only", "surface_load_store"), 5), (["texture_gather"], 8)],
)
def test_flags(device, standin, flags, value):
    core.GraphicsResource.from_gl_image(1, GL_TEXTURE_2D, flags=flags)
    assert ctypes.c_uint.in_dll(standin.library, "standin_graphics_flags").value == value


@pytest.mark.ours
def test_an_image_has_no_address_and_is_left_unmapped(stream):
    image = core.GraphicsResource.from_gl_image(1, GL_TEXTURE_2D)
    for _ in range(2):
        with pytest.raises(CUDAError, match="NOT_MAPPED_AS_POINTER"):
            image.map(stream=stream)


def test_bad_use(resource, stream):
    register = core.GraphicsResource.from_gl_buffer
    for use, error in [
        (core.GraphicsResource, RuntimeError),
        (lambda: register(0), CUDAError),
        (lambda: register("1"), TypeError),
        (lambda: register(2**32 + 1), OverflowError),
        (lambda: register(1, flags="fast"), ValueError),
        (lambda: resource.map(stream=None), TypeError),
        (resource.unmap, RuntimeError),
        (lambda: pickle.dumps(resource), TypeError),
    ]:
        with pytest.raises(error):
            use()
    resource.close()
    assert (resource.is_closed, resource.handle, repr(resource)) == (True, 0, "<GraphicsResource handle=0x0 closed>")
    for use in resource.unmap, lambda: resource.map(stream=stream):
        with pytest.raises(RuntimeError, match="has been closed"):
            use()


@pytest.mark.ours
@pytest.mark.parametrize("capturing", [False, True], ids=["after the capture", "during it"])
def test_a_captured_buffer_is_unmapped_when_it_is_closed(resource, stream, standin, capturing):
    buffer, builder = resource.map(stream=stream), stream.create_graph_builder().begin_building()
    buffer.fill(3, stream=builder)
    unmaps = standin.calls("cuGraphicsUnmapResources")
    if capturing:
        buffer.close()
        assert standin.calls("cuGraphicsUnmapResources") == unmaps + 1
    graph = builder.end_building().complete()
    buffer.close()
    assert standin.calls("cuGraphicsUnmapResources") == unmaps + 1
    with resource.map(stream=stream) as again:
        graph.launch(stream)
        assert download(again, stream) == b"\3" * 2048


@pytest.mark.ours
@pytest.mark.filterwarnings("error")
def test_what_a_thread_without_opengl_drops_is_unmapped_by_the_next_map(resource, stream):
    in_thread(resource.map(stream=stream).close)
    assert resource.map(stream=stream).size == 2048


@pytest.mark.ours
def test_unmapping_on_a_named_stream_does_not_wait(resource, stream, standin):
    resource.map(stream=stream)
    slow_work(stream)
    queued = stream.record()
    resource.unmap(stream=stream)
    assert not queued.is_done
