import ctypes

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import download, filled, kernel, launch

Kind = rt.cudaMemcpyKind
IMAGE = np.arange(12, dtype=np.float32).reshape(3, 4)


@pytest.fixture
def channel():
    return check(rt.cudaCreateChannelDesc(32, 0, 0, 0, rt.cudaChannelFormatKind.cudaChannelFormatKindFloat))


@pytest.fixture
def image(own, channel):
    array = own(rt.cudaMallocArray(channel, 4, 3, rt.cudaArraySurfaceLoadStore), rt.cudaFreeArray)
    check(rt.cudaMemcpy2DToArray(array, 0, 0, IMAGE, 16, 16, 3, Kind.cudaMemcpyHostToDevice))
    return array


@pytest.fixture
def resource(image):
    return filled(rt.cudaResourceDesc, resType=rt.cudaResourceType.cudaResourceTypeArray, res__array__array=image)


def test_an_array_describes_itself(image):
    channel, extent, flags = check(rt.cudaArrayGetInfo(image))
    assert (channel.x, channel.y, channel.f) == (32, 0, rt.cudaChannelFormatKind.cudaChannelFormatKindFloat)
    assert (extent.width, extent.height, extent.depth, flags) == (4, 3, 0, rt.cudaArraySurfaceLoadStore)
    assert check(rt.cudaGetChannelDesc(image)).x == 32


def test_a_volume_passes_through_an_array(own, channel, out):
    volume, extent = np.arange(24, dtype=np.float32).reshape(2, 3, 4), rt.make_cudaExtent(4, 3, 2)
    array = own(rt.cudaMalloc3DArray(channel, extent, 0), rt.cudaFreeArray)
    for ends in (
        {"srcPtr": rt.make_cudaPitchedPtr(volume, 16, 4, 3), "dstArray": array},
        {"srcArray": array, "dstPtr": rt.make_cudaPitchedPtr(out, 16, 4, 3)},
    ):
        check(rt.cudaMemcpy3D(filled(rt.cudaMemcpy3DParms, **ends, extent=extent, kind=Kind.cudaMemcpyDefault)))
    assert download(out, volume.shape, np.float32) == volume.tolist()


def test_a_mipmap_level_is_smaller(own, channel):
    mipmap = own(rt.cudaMallocMipmappedArray(channel, rt.make_cudaExtent(16, 8, 0), 3, 0), rt.cudaFreeMipmappedArray)
    extent = check(rt.cudaArrayGetInfo(check(rt.cudaGetMipmappedArrayLevel(mipmap, 2))))[1]
    assert (extent.width, extent.height) == (4, 2)


def test_a_texture_clamps(own, image, resource, out):
    sampling = filled(rt.cudaTextureDesc, addressMode=[rt.cudaTextureAddressMode.cudaAddressModeClamp] * 3)
    texture = own(rt.cudaCreateTextureObject(resource, sampling, None), rt.cudaDestroyTextureObject)
    launch(
        kernel("sample"), ((out, int(texture), 2.5), (ctypes.c_void_p, ctypes.c_uint64, ctypes.c_float)), threads=(4, 3)
    )
    assert download(out, (3, 4), np.float32) == IMAGE[:, [2, 3, 3, 3]].tolist()
    assert check(rt.cudaGetTextureObjectTextureDesc(texture)).addressMode == sampling.addressMode
    assert check(rt.cudaGetTextureObjectResourceDesc(texture)).res.array.array == image


def test_a_linear_resource_reads_back(own, channel, out):
    resource = filled(rt.cudaResourceDesc, resType=rt.cudaResourceType.cudaResourceTypeLinear)
    resource.res.linear.devPtr, resource.res.linear.desc, resource.res.linear.sizeInBytes = out, channel, 1024
    texture = own(rt.cudaCreateTextureObject(resource, rt.cudaTextureDesc(), None), rt.cudaDestroyTextureObject)
    seen = check(rt.cudaGetTextureObjectResourceDesc(texture))
    assert (seen.res.linear.devPtr, seen.res.linear.desc.x, seen.res.linear.sizeInBytes) == (out, 32, 1024)


def test_a_kernel_paints_a_surface(own, image, resource):
    surface = own(rt.cudaCreateSurfaceObject(resource), rt.cudaDestroySurfaceObject)
    assert check(rt.cudaGetSurfaceObjectResourceDesc(surface)).res.array.array == image
    launch(kernel("paint"), ((int(surface),), (ctypes.c_uint64,)), threads=(4, 3))
    corner = np.zeros((2, 2), np.float32)
    check(rt.cudaMemcpy2DFromArray(corner, 8, image, 8, 1, 8, 2, Kind.cudaMemcpyDeviceToHost))
    assert corner.tolist() == [[102, 103], [202, 203]]


@pytest.mark.ours
@pytest.mark.parametrize("batched", [False, True])
def test_a_copy_from_an_array_needs_room_for_whole_elements(own, stream, batched):
    format = check(rt.cudaCreateChannelDesc(32, 32, 32, 32, rt.cudaChannelFormatKind.cudaChannelFormatKindFloat))
    extent = rt.make_cudaExtent(4, 2, 2)
    array = own(rt.cudaMalloc3DArray(format, extent, 0), rt.cudaFreeArray)
    texels = np.arange(64, dtype=np.float32)
    upload = filled(rt.cudaMemcpy3DParms, srcPtr=rt.make_cudaPitchedPtr(texels, 64, 4, 2), dstArray=array)
    upload.extent, upload.kind = extent, rt.cudaMemcpyKind.cudaMemcpyDefault
    check(rt.cudaMemcpy3D(upload))
    check(rt.cudaDeviceSynchronize())

    def download(target):
        if batched:
            copy = filled(rt.cudaMemcpy3DBatchOp, extent=extent, srcAccessOrder=1, src__type=2, dst__type=1)
            copy.src.op.array.array, copy.dst.op.ptr.ptr = array, target
            check(rt.cudaMemcpy3DBatchAsync(1, [copy], 0, stream))
        else:
            pointer = rt.make_cudaPitchedPtr(target, 64, 4, 2)
            check(rt.cudaMemcpy3D(filled(rt.cudaMemcpy3DParms, srcArray=array, dstPtr=pointer, extent=extent, kind=4)))
        check(rt.cudaDeviceSynchronize())

    room = np.full(80, -1, np.float32)
    with pytest.raises(ValueError, match="holds 252 bytes, but the call needs 256"):
        download(room[:63])
    download(room[:64])
    assert room.tolist() == [*range(64), *[-1] * 16]
