import ctypes

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import download, filled, kernel, launch

FLOAT = cu.CUarray_format.CU_AD_FORMAT_FLOAT
HOST, ARRAY = cu.CUmemorytype.CU_MEMORYTYPE_HOST, cu.CUmemorytype.CU_MEMORYTYPE_ARRAY
IMAGE = np.arange(12, dtype=np.float32).reshape(3, 4) * 2


def descriptor(width, height, depth=0, flags=0):
    shape = {"Width": width, "Height": height, "Depth": depth}
    return filled(cu.CUDA_ARRAY3D_DESCRIPTOR, **shape, Format=FLOAT, NumChannels=1, Flags=flags)


def resource_of(array):
    return filled(cu.CUDA_RESOURCE_DESC, resType=cu.CUresourcetype.CU_RESOURCE_TYPE_ARRAY, res__array__hArray=array)


def transfer(array, host, *, to_array):
    depth, height, _ = host.reshape(-1, *host.shape[-2:]).shape
    row = host.strides[-2]
    host_side, array_side = ("src", "dst") if to_array else ("dst", "src")
    fields = {f"{array_side}MemoryType": ARRAY, f"{array_side}Array": array, f"{host_side}MemoryType": HOST}
    fields |= {f"{host_side}Host": host, f"{host_side}Pitch": row, f"{host_side}Height": height}
    check(cu.cuMemcpy3D(filled(cu.CUDA_MEMCPY3D, **fields, WidthInBytes=row, Height=height, Depth=depth)))
    return host.tolist()


@pytest.fixture
def image(own):
    array = own(cu.cuArray3DCreate(descriptor(4, 3, flags=cu.CUDA_ARRAY3D_SURFACE_LDST)), cu.cuArrayDestroy)
    transfer(array, IMAGE, to_array=True)
    return array


def test_linear_copies_through_two_arrays(own, upload, out):
    shape = filled(cu.CUDA_ARRAY_DESCRIPTOR, Width=4, Format=FLOAT, NumChannels=1)
    first, second = (own(cu.cuArrayCreate(shape), cu.cuArrayDestroy) for _ in range(2))
    seen = check(cu.cuArrayGetDescriptor(first))
    assert (seen.Width, seen.Height, seen.Format, seen.NumChannels) == (4, 0, FLOAT, 1)

    check(cu.cuMemcpyHtoA(first, 0, np.float32([1, 2]), 8))
    check(cu.cuMemcpyDtoA(first, 8, upload([3, 4], np.float32), 8))
    check(cu.cuMemcpyAtoA(second, 0, first, 0, 16))
    check(cu.cuMemcpyAtoD(out, second, 4, 12))
    back = np.zeros(4, np.float32)
    check(cu.cuMemcpyAtoH(back, second, 0, 16))
    assert back.tolist() == [1, 2, 3, 4]
    assert download(out, 3, np.float32) == [2, 3, 4]


def test_a_volume_makes_the_round_trip(own):
    volume = np.arange(24, dtype=np.float32).reshape(2, 3, 4)
    array = own(cu.cuArray3DCreate(descriptor(4, 3, 2)), cu.cuArrayDestroy)
    seen = check(cu.cuArray3DGetDescriptor(array))
    assert (seen.Depth, seen.Height, seen.Width) == volume.shape
    assert transfer(array, volume, to_array=True) == transfer(array, np.zeros_like(volume), to_array=False)


def test_mipmap_levels_halve(own):
    mipmap = own(cu.cuMipmappedArrayCreate(descriptor(16, 8), 3), cu.cuMipmappedArrayDestroy)
    levels = [check(cu.cuArrayGetDescriptor(check(cu.cuMipmappedArrayGetLevel(mipmap, level)))) for level in range(3)]
    assert [(level.Width, level.Height) for level in levels] == [(16, 8), (8, 4), (4, 2)]


def test_a_texture_interpolates_and_has_a_border(own, image, out):
    sampling = filled(
        cu.CUDA_TEXTURE_DESC,
        addressMode=[cu.CUaddress_mode.CU_TR_ADDRESS_MODE_BORDER] * 3,
        filterMode=cu.CUfilter_mode.CU_TR_FILTER_MODE_LINEAR,
        borderColor=[100.0, 0.0, 0.0, 0.0],
    )
    texture = own(cu.cuTexObjectCreate(resource_of(image), sampling, None), cu.cuTexObjectDestroy)
    launch(kernel("sample"), ((out, texture, 1.0), (None, None, ctypes.c_float)), threads=(4, 3))
    bordered = np.pad(IMAGE, ((0, 0), (0, 1)), constant_values=100)
    assert download(out, (3, 4), np.float32) == ((bordered[:, :-1] + bordered[:, 1:]) / 2).tolist()

    seen = check(cu.cuTexObjectGetTextureDesc(texture))
    assert (seen.addressMode, seen.filterMode) == (sampling.addressMode, sampling.filterMode)
    assert check(cu.cuTexObjectGetResourceDesc(texture)).res.array.hArray == image


def test_a_texture_reads_linear_memory(own, upload, out):
    resource = filled(cu.CUDA_RESOURCE_DESC, resType=cu.CUresourcetype.CU_RESOURCE_TYPE_LINEAR)
    linear = resource.res.linear
    linear.devPtr, linear.sizeInBytes = upload([1.5, 2.5, 3.5], np.float32), 12
    linear.format, linear.numChannels = FLOAT, 1
    texture = own(cu.cuTexObjectCreate(resource, cu.CUDA_TEXTURE_DESC(), None), cu.cuTexObjectDestroy)
    launch(kernel("fetch"), ((out, texture), (None, None)))
    assert download(out, 4, np.float32) == [1.5, 2.5, 3.5, 0]


def test_a_resource_view_is_kept(own, image):
    view_format = cu.CUresourceViewFormat.CU_RES_VIEW_FORMAT_UINT_1X32
    view = filled(cu.CUDA_RESOURCE_VIEW_DESC, format=view_format, width=4, height=3)
    texture = own(cu.cuTexObjectCreate(resource_of(image), cu.CUDA_TEXTURE_DESC(), view), cu.cuTexObjectDestroy)
    seen = check(cu.cuTexObjectGetResourceViewDesc(texture))
    assert (seen.format, seen.width, seen.height) == (view_format, 4, 3)


def test_a_kernel_paints_a_surface(own, image):
    surface = own(cu.cuSurfObjectCreate(resource_of(image)), cu.cuSurfObjectDestroy)
    assert check(cu.cuSurfObjectGetResourceDesc(surface)).res.array.hArray == image
    launch(kernel("paint"), ((surface,), (None,)), threads=(4, 3))
    assert transfer(image, np.zeros_like(IMAGE), to_array=False) == [[100 * y + x for x in range(4)] for y in range(3)]
