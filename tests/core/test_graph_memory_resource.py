import pytest

from tests.core.subject import core, download, upload

MIB = 1 << 20


@pytest.fixture
def resource(device):
    resource = core.GraphMemoryResource(device)
    resource.trim()
    resource.attributes.used_mem_high = resource.attributes.reserved_mem_high = 0
    return resource


@pytest.fixture
def builder(device):
    return device.create_graph_builder().begin_building()


def test_there_is_one_for_each_device(resource):
    assert resource is core.GraphMemoryResource(0) and isinstance(resource, core.MemoryResource)
    resource.close()
    assert (resource.device_id, resource.is_device_accessible, resource.is_host_accessible) == (0, True, False)


@pytest.mark.ours
def test_the_device_must_be_the_streams(builder, standin):
    with pytest.raises(ValueError, match="device_id"):
        core.GraphMemoryResource(99)
    with pytest.raises(ValueError, match="stream is on device 0"):
        core.GraphMemoryResource(1).allocate(8, stream=builder)
    builder.end_building()


def test_scratch_memory_is_freed_by_each_launch(resource, stream, builder):
    result = upload(bytes(MIB), stream)
    with resource.allocate(MIB, stream=builder) as scratch:
        assert (scratch.size, scratch.memory_resource) == (MIB, resource)
        scratch.fill(6, stream=builder)
        result.copy_from(scratch, stream=builder)
    graph = builder.end_building().complete()
    for _ in range(3):  # A launch would fail if the last one's memory were still allocated.
        graph.launch(stream)
    assert download(result, stream) == b"\6" * MIB
    attributes = resource.attributes
    assert attributes.reserved_mem_high >= attributes.used_mem_high >= MIB
    graph.close()
    resource.trim()
    attributes.used_mem_high = 0
    assert attributes.reserved_mem_current == attributes.used_mem_current == attributes.used_mem_high == 0
    assert "used_mem_current=0" in repr(attributes)


def test_a_buffer_that_outlives_the_capture_is_freed_outside(resource, stream, builder):
    buffer = resource.allocate(8, stream=builder)
    buffer.fill(4, stream=builder)
    graph = builder.end_building().complete()
    graph.launch(stream)
    assert download(buffer, stream) == b"\4" * 8
    buffer.close(stream)
    stream.sync()
    resource.trim()
    assert resource.attributes.used_mem_current == 0


@pytest.mark.ours
@pytest.mark.filterwarnings("error")
def test_a_buffer_whose_graph_never_ran_goes_quietly(resource, builder):
    assert resource.allocate(0, stream=builder).size == 0
    buffer = resource.allocate(8, stream=builder)
    builder.end_building()
    buffer.close()
    assert resource.attributes.used_mem_high == 0


def test_bad_use(resource, stream, builder):
    with pytest.raises(RuntimeError, match="capturing"):
        resource.allocate(8, stream=stream)
    with pytest.raises(TypeError, match="stream"):
        resource.allocate(8, stream=None)
    with pytest.raises(OverflowError):
        resource.allocate(-1, stream=builder)
    for name in "used_mem_high", "used_mem_current":
        with pytest.raises(AttributeError):
            setattr(resource.attributes, name, 1)
    assert builder.is_building
    builder.end_building()
