"""Opaque arrays, mipmaps, textures and surfaces."""

import pickle

import numpy as np
import pytest

from tests.core.kernels import CUDAError, compiled, slow_work
from tests.core.subject import call, core, download, driver, in_thread, upload
from tests.support import eventually

texture = pytest.importorskip(f"{core.__name__}.texture")
Descriptor = texture.ResourceDescriptor
ONE_THREAD = core.LaunchConfig(grid=1, block=1)
SOURCE = r"""
extern "C" {
__global__ void sample(cudaTextureObject_t image, float x, float y, float level, float *out) {
    *out = tex2DLod<float>(image, x, y, level);
}
__global__ void fetch(cudaTextureObject_t row, int index, float *out) { *out = tex1Dfetch<float>(row, index); }
__global__ void paint(cudaSurfaceObject_t image) {
    surf2Dwrite(10.f * threadIdx.y + threadIdx.x, image, 4 * threadIdx.x, threadIdx.y);
}
}
"""


def new_array(device, shape=(4, 2), format="float32", channels=1, writable=False):
    return device.create_opaque_array(texture.OpaqueArrayOptions(shape, format, channels, writable))


def new_mipmap(device, shape=(8, 4), levels=3):
    return device.create_mipmapped_array(texture.MipmappedArrayOptions(shape, np.float32, 1, levels, True))


def new_texture(device, resource, **fields):
    return device.create_texture_object(resource=resource, options=texture.TextureObjectOptions(**fields))


def argument(bound):
    """The peer takes only the number."""
    return bound if core.__name__ == "purecuda.core" else np.uint64(bound.handle)


@pytest.mark.parametrize("format", list(core.typing.ArrayFormatType))
@pytest.mark.parametrize(("shape", "channels"), [((5,), 1), ((5, 3), 2), ((5, 3, 2), 4)])
def test_data_goes_in_and_out(device, stream, format, shape, channels):
    with new_array(device, shape, np.dtype(format.value), channels) as array:
        assert (array.shape, array.format, array.num_channels, array.device) == (shape, format, channels, device)
        assert (
            array.size_bytes
            == array.element_bytes * np.prod(shape)
            == np.dtype(format).itemsize * channels * np.prod(shape)
        )
        described = call(driver.cuArray3DGetDescriptor, array.handle)
        assert described.Format.name.endswith(
            {"float16": "HALF", "float32": "FLOAT"}.get(format, format.lstrip("u").upper())
        )
        assert ("UNSIGNED" in described.Format.name) == format.startswith("u")
        data = np.random.default_rng(0).bytes(array.size_bytes)
        array.copy_from(data, stream=stream)
        buffer = array.copy_to(device.allocate(len(data), stream=stream), stream=stream)
        array.copy_from(bytes(len(data)), stream=stream)
        array.copy_from(buffer, stream=stream)
        out = array.copy_to(bytearray(len(data) + 1), stream=stream)
        stream.sync()
        assert out == data + b"\0"


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"shape": 4}, TypeError),
        ({"shape": ()}, ValueError),
        ({"shape": (4, 0)}, ValueError),
        ({"shape": (1, 1, 1, 1)}, ValueError),
        ({"format": "float64"}, ValueError),
        ({"format": None}, ValueError),
        ({"channels": 3}, ValueError),
        ({"channels": True}, ValueError),
        ({"shape": (1 << 30, 1 << 30)}, CUDAError),
    ],
)
def test_bad_arrays(device, fields, error):
    with pytest.raises(error):
        new_array(device, **fields)


def test_bad_copies(device, stream):
    array = new_array(device)
    for source, error in [
        (bytes(31), ValueError),
        (device.allocate(31, stream=stream), ValueError),
        (np.zeros((8, 2), "f4")[:, 0], ValueError),
        (3, TypeError),
    ]:
        with pytest.raises(error):
            array.copy_from(source, stream=stream)
    with pytest.raises(BufferError):
        array.copy_to(bytes(32), stream=stream)
    with pytest.raises(TypeError):
        array.copy_from(bytes(32), stream=None)
    array.close()
    assert (array.is_closed, array.handle, array.shape) == (True, 0, (4, 2))
    for use in lambda: array.copy_from(bytes(32), stream=stream), lambda: Descriptor.from_opaque_array(array):
        with pytest.raises(RuntimeError, match="closed"):
            use()


@pytest.mark.ours
def test_an_array_of_objects_is_not_overwritten(device, stream):
    with pytest.raises(TypeError, match="objects"):
        new_array(device).copy_to(np.zeros(32, object), stream=stream)


def test_none_is_constructed_directly_or_pickled(device):
    for cls in texture.OpaqueArray, texture.MipmappedArray, Descriptor, texture.TextureObject, texture.SurfaceObject:
        with pytest.raises(RuntimeError):
            cls()
    with pytest.raises(TypeError):
        pickle.dumps(new_array(device))
    options = texture.TextureObjectOptions("wrap", "linear")
    assert pickle.loads(pickle.dumps(options)) == options and options.filter_mode is core.typing.FilterModeType.LINEAR


def test_a_level_outlives_its_mipmap(device, stream):
    mipmap = new_mipmap(device)
    assert [mipmap.get_level(level).shape for level in range(mipmap.num_levels)] == [(8, 4), (4, 2), (2, 1)]
    for level in -1, 3:
        with pytest.raises(ValueError):
            mipmap.get_level(level)
    with pytest.raises(ValueError):
        new_mipmap(device, levels=0)
    last = mipmap.get_level(2)
    mipmap.close()
    last.copy_from(b"12345678", stream=stream)
    out = last.copy_to(bytearray(8), stream=stream)
    stream.sync()
    assert out == b"12345678" and last.is_surface_load_store


def test_descriptors_of_buffers(device, stream):
    buffer = device.allocate(4096, stream=stream)
    row = Descriptor.from_linear(buffer, format="int16", num_channels=2, size_bytes=64)
    image = Descriptor.from_pitch2d(buffer, format="float32", num_channels=1, width=8, height=4, pitch_bytes=64)
    assert repr(row) == "ResourceDescriptor(kind='linear', format=INT16, num_channels=2, size_bytes=64)"
    assert (row.source, row.width, image.size_bytes) == (buffer, None, None)
    assert (image.kind, image.width, image.height, image.pitch_bytes) == ("pitch2d", 8, 4, 64)
    with new_texture(device, row) as first, new_texture(device, image) as second:
        linear = call(driver.cuTexObjectGetResourceDesc, first.handle).res.linear
        pitched = call(driver.cuTexObjectGetResourceDesc, second.handle).res.pitch2D
    assert (int(linear.devPtr), linear.numChannels, linear.sizeInBytes) == (int(buffer.handle), 2, 64)
    assert (pitched.width, pitched.height, pitched.pitchInBytes) == (8, 4, 64)
    assert (first.handle, first.resource, first.device) == (0, None, device)
    for size in 0, 6, 4100:
        with pytest.raises(ValueError):
            Descriptor.from_linear(buffer, format="float32", num_channels=1, size_bytes=size)
    for width, height, pitch in (0, 4, 64), (8, 4, 16), (8, 65, 64):
        with pytest.raises(ValueError):
            Descriptor.from_pitch2d(
                buffer, format="float32", num_channels=1, width=width, height=height, pitch_bytes=pitch
            )
    with pytest.raises(TypeError):
        Descriptor.from_linear(new_array(device), format="float32", num_channels=1)


def test_options_reach_the_driver(device):
    resource = Descriptor.from_opaque_array(new_array(device, format="uint8", channels=4))
    fields = {"address_mode": ("wrap", "border"), "filter_mode": "linear", "read_mode": "normalized_float"}
    with new_texture(device, resource, **fields, normalized_coords=True, srgb=True) as made:
        sampling = call(driver.cuTexObjectGetTextureDesc, made.handle)
    assert [mode.name.rpartition("_")[2] for mode in sampling.addressMode] == ["WRAP", "BORDER", "BORDER"]
    assert sampling.filterMode.name == "CU_TR_FILTER_MODE_LINEAR"
    assert sampling.flags == driver.CU_TRSF_NORMALIZED_COORDINATES | driver.CU_TRSF_SRGB
    with device.create_texture_object(resource=resource) as plain:
        assert call(driver.cuTexObjectGetTextureDesc, plain.handle).flags == driver.CU_TRSF_READ_AS_INTEGER
        assert plain.options == texture.TextureObjectOptions() and plain.resource is resource


@pytest.mark.parametrize(
    "fields",
    [
        {"address_mode": "nearest"},
        {"address_mode": ()},
        {"address_mode": ("wrap",) * 4},
        {"filter_mode": "cubic"},
        {"border_color": (1, 2)},
        {"max_anisotropy": -1},
    ],
)
def test_bad_texture_options(device, fields):
    with pytest.raises(ValueError):
        new_texture(device, Descriptor.from_opaque_array(new_array(device)), **fields)


def test_a_surface_needs_a_writable_array(device):
    for resource, error in [
        (new_array(device, writable=True), TypeError),
        (Descriptor.from_opaque_array(new_array(device)), ValueError),
        (Descriptor.from_mipmapped_array(new_mipmap(device)), ValueError),
    ]:
        with pytest.raises(error):
            device.create_surface_object(resource=resource)


@pytest.mark.standin
def test_another_devices_memory_is_refused(device):
    resource = Descriptor.from_opaque_array(new_array(device))
    core.Device(1).set_current()
    with pytest.raises(ValueError):
        new_texture(core.Device(1), resource)


@pytest.mark.standin
def test_memory_lasts_until_the_last_texture_or_surface_goes(device, standin):
    def live():
        return [standin.live(kind) for kind in ("array", "texture", "surface")]

    before, array = np.array(live()), new_array(device, writable=True)
    sampled = new_texture(device, Descriptor.from_opaque_array(array))
    surface = device.create_surface_object(resource=Descriptor.from_opaque_array(array))
    array.close()
    sampled.close()
    assert (live() - before).tolist() == [1, 0, 1]
    in_thread(surface.close)  # That thread has no context.
    assert live() == before.tolist()


@pytest.mark.standin
@pytest.mark.ours
def test_a_graph_keeps_the_array_of_a_captured_copy(device, stream, standin):
    before, out = standin.live("array"), bytearray(32)
    builder = device.create_graph_builder().begin_building()
    with new_array(device) as array:
        array.copy_from(bytes(range(32)), stream=stream)
        array.copy_to(out, stream=builder)
    with builder, builder.end_building().complete() as graph:
        graph.launch(stream)
        stream.sync()
        assert out == bytes(range(32)) and standin.live("array") == before + 1
    assert eventually(lambda: standin.live("array") == before)


def run(stream, name, bound, *arguments):
    out = upload(bytes(4), stream)
    core.launch(stream, ONE_THREAD, compiled(SOURCE).get_kernel(name), argument(bound), *arguments, out)
    return np.frombuffer(download(out, stream), np.float32)[0]


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("fields", "x", "y", "expected"),
    [
        ({}, 1.9, 0.5, 10),
        ({"filter_mode": "linear"}, 1.0, 0.5, 5),
        ({"filter_mode": "linear"}, 1.0, 1.0, 25),
        ({}, 9, 0.5, 30),
        ({"address_mode": "border", "border_color": (7, 0, 0, 0)}, 9, 0.5, 7),
        ({"address_mode": "wrap", "normalized_coords": True}, 1.375, 0.25, 10),
    ],
)
def test_a_kernel_samples_a_texture(device, stream, fields, x, y, expected):
    array = new_array(device)
    array.copy_from(10 * np.arange(8, dtype=np.float32), stream=stream)
    sampled = new_texture(device, Descriptor.from_opaque_array(array), **fields)
    assert run(stream, "sample", sampled, *np.float32([x, y, 0])) == expected


@pytest.mark.gpu
def test_a_kernel_blends_levels_and_fetches_from_a_buffer(device, stream):
    mipmap = new_mipmap(device, levels=2)
    for level in 0, 1:
        mipmap.get_level(level).copy_from(np.full(32, 8 * level, np.float32), stream=stream)
    fields = {"normalized_coords": True, "mipmap_filter_mode": "linear", "max_mipmap_level_clamp": 1}
    blended = new_texture(device, Descriptor.from_mipmapped_array(mipmap), **fields)
    assert run(stream, "sample", blended, *np.float32([0.5, 0.5, 0.5])) == 4
    row = Descriptor.from_linear(upload(np.float32([1, 2, 3]), stream), format="float32", num_channels=1)
    assert run(stream, "fetch", new_texture(device, row), np.int32(2)) == 3


@pytest.mark.gpu
def test_a_kernel_writes_a_surface(device, stream):
    array = new_array(device, writable=True)
    surface = device.create_surface_object(resource=Descriptor.from_opaque_array(array))
    core.launch(
        stream, core.LaunchConfig(grid=1, block=(4, 2)), compiled(SOURCE).get_kernel("paint"), argument(surface)
    )
    out = array.copy_to(np.zeros((2, 4), np.float32), stream=stream)
    stream.sync()
    assert out.tolist() == [[0, 1, 2, 3], [10, 11, 12, 13]]


@pytest.mark.ours
def test_an_image_of_doubles_for_an_array_of_floats_warns(device, stream):
    with pytest.warns(RuntimeWarning, match="src is an array of float64, and the OpaqueArray holds float32") as caught:
        new_array(device).copy_from(np.zeros((2, 4)), stream=stream)
    assert caught[0].filename == __file__
    new_array(device, format="uint8", channels=4).copy_from(np.zeros((2, 4), "u4"), stream=stream)  # Packed pixels.


@pytest.mark.ours
def test_copies_with_a_pinned_array_are_waited_for(device, stream):
    array, host = new_array(device), np.from_dlpack(core.LegacyPinnedMemoryResource().allocate(32)).view("f4")
    host[:] = 7
    slow_work(stream)
    array.copy_from(host, stream=stream)
    host[:] = 0
    slow_work(stream)
    before = stream.record()
    assert (array.copy_to(host, stream=stream) == 7).all()
    assert before.is_done


@pytest.mark.ours
def test_a_copy_to_a_view_of_a_pinned_buffer_is_waited_for(device, stream):
    array, pinned = new_array(device), core.LegacyPinnedMemoryResource().allocate(32)
    view = core.utils.StridedMemoryView.from_buffer(pinned, (8,), dtype=np.dtype("f4"))
    slow_work(stream)
    before = stream.record()
    array.copy_to(view, stream=stream)
    assert before.is_done
