# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUdevice, CUGLDeviceList, CUgraphicsResource, GLenum, GLuint
from purecuda.bindings._libraries import libcuda

_cuGraphicsGLRegisterBuffer = on_first_call(libcuda, "cuGraphicsGLRegisterBuffer", globals())
_cuGraphicsGLRegisterImage = on_first_call(libcuda, "cuGraphicsGLRegisterImage", globals())
_cuGLGetDevices = on_first_call(libcuda, "cuGLGetDevices", globals())
_spare_uint32 = spare_cells("uint32")


def cuGraphicsGLRegisterBuffer(buffer, Flags):
    """(buffer: Count, Flags: Count) -> tuple[CUresult, CUgraphicsResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html
    """
    if type(buffer) is GLuint:
        buffer = buffer.value
    elif type(buffer) is not int or buffer >> 31:
        buffer = as_handle(buffer, GLuint, "buffer")
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    pCudaResource = blank(CUgraphicsResource)
    status = _cuGraphicsGLRegisterBuffer(byref(pCudaResource), buffer, Flags)
    if status:
        return failed(status), None
    return SUCCESS, pCudaResource


def cuGraphicsGLRegisterImage(image, target, Flags):
    """(image: Count, target: Count, Flags: Count) -> tuple[CUresult, CUgraphicsResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html
    """
    if type(image) is GLuint:
        image = image.value
    elif type(image) is not int or image >> 31:
        image = as_handle(image, GLuint, "image")
    if type(target) is GLenum:
        target = target.value
    elif type(target) is not int or target >> 31:
        target = as_handle(target, GLenum, "target")
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    pCudaResource = blank(CUgraphicsResource)
    status = _cuGraphicsGLRegisterImage(byref(pCudaResource), image, target, Flags)
    if status:
        return failed(status), None
    return SUCCESS, pCudaResource


def cuGLGetDevices(cudaDeviceCount, deviceList):
    """(cudaDeviceCount: Count, deviceList: CUGLDeviceList) -> tuple[CUresult, int, list[CUdevice]]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html
    """
    if type(cudaDeviceCount) is not int or cudaDeviceCount >> 32:
        cudaDeviceCount = as_int(cudaDeviceCount, UINT32, "cudaDeviceCount")
    if type(deviceList) is not CUGLDeviceList and (type(deviceList) is not int or deviceList >> 32):
        deviceList = as_int(deviceList, UINT32, "deviceList")
    try:
        pCudaDeviceCount_cell, pCudaDeviceCount_at = cells = _spare_uint32.pop()
    except IndexError:
        pCudaDeviceCount_cell, pCudaDeviceCount_at = cells = new_cells("uint32")
    pCudaDeviceCount_cell.value = 0
    pCudaDevices = out_cells(CUdevice, cudaDeviceCount, "cudaDeviceCount") if cudaDeviceCount else None
    status = _cuGLGetDevices(pCudaDeviceCount_at, pCudaDevices, cudaDeviceCount, deviceList)
    if status:
        return failed(status), None, None
    pCudaDeviceCount = pCudaDeviceCount_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, pCudaDeviceCount, (pCudaDevices[:cudaDeviceCount] if pCudaDevices else [])
