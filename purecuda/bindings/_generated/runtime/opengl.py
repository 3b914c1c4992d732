# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._generated.runtime.types import GLenum, GLuint, cudaGLDeviceList, cudaGraphicsResource_t
from purecuda.bindings._libraries import libcudart

_cudaGLGetDevices = on_first_call(libcudart, "cudaGLGetDevices", globals())
_cudaGraphicsGLRegisterImage = on_first_call(libcudart, "cudaGraphicsGLRegisterImage", globals())
_cudaGraphicsGLRegisterBuffer = on_first_call(libcudart, "cudaGraphicsGLRegisterBuffer", globals())
_spare_uint32 = spare_cells("uint32")


def cudaGLGetDevices(cudaDeviceCount, deviceList):
    """(cudaDeviceCount: Count, deviceList: cudaGLDeviceList) -> tuple[cudaError_t, int, list[int]]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html
    """
    if type(cudaDeviceCount) is not int or cudaDeviceCount >> 32:
        cudaDeviceCount = as_int(cudaDeviceCount, UINT32, "cudaDeviceCount")
    if type(deviceList) is not cudaGLDeviceList and (type(deviceList) is not int or deviceList >> 32):
        deviceList = as_int(deviceList, UINT32, "deviceList")
    try:
        pCudaDeviceCount_cell, pCudaDeviceCount_at = cells = _spare_uint32.pop()
    except IndexError:
        pCudaDeviceCount_cell, pCudaDeviceCount_at = cells = new_cells("uint32")
    pCudaDeviceCount_cell.value = 0
    pCudaDevices = out_cells(INT32.ctype, cudaDeviceCount, "cudaDeviceCount") if cudaDeviceCount else None
    status = _cudaGLGetDevices(pCudaDeviceCount_at, pCudaDevices, cudaDeviceCount, deviceList)
    if status:
        return failed(status), None, None
    pCudaDeviceCount = pCudaDeviceCount_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, pCudaDeviceCount, (pCudaDevices[:cudaDeviceCount] if pCudaDevices else [])


def cudaGraphicsGLRegisterImage(image, target, flags):
    """(image: Count, target: Count, flags: Count) -> tuple[cudaError_t, cudaGraphicsResource_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html
    """
    if type(image) is GLuint:
        image = image.value
    elif type(image) is not int or image >> 31:
        image = as_handle(image, GLuint, "image")
    if type(target) is GLenum:
        target = target.value
    elif type(target) is not int or target >> 31:
        target = as_handle(target, GLenum, "target")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    resource = blank(cudaGraphicsResource_t)
    status = _cudaGraphicsGLRegisterImage(byref(resource), image, target, flags)
    if status:
        return failed(status), None
    return SUCCESS, resource


def cudaGraphicsGLRegisterBuffer(buffer, flags):
    """(buffer: Count, flags: Count) -> tuple[cudaError_t, cudaGraphicsResource_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html
    """
    if type(buffer) is GLuint:
        buffer = buffer.value
    elif type(buffer) is not int or buffer >> 31:
        buffer = as_handle(buffer, GLuint, "buffer")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    resource = blank(cudaGraphicsResource_t)
    status = _cudaGraphicsGLRegisterBuffer(byref(resource), buffer, flags)
    if status:
        return failed(status), None
    return SUCCESS, resource
