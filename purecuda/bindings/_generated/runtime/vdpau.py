# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_function_address
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    VdpDevice,
    VdpOutputSurface,
    VdpVideoSurface,
    cudaGraphicsResource_t,
)
from purecuda.bindings._libraries import libcudart

_cudaVDPAUGetDevice = on_first_call(libcudart, "cudaVDPAUGetDevice", globals())
_cudaVDPAUSetVDPAUDevice = on_first_call(libcudart, "cudaVDPAUSetVDPAUDevice", globals())
_cudaGraphicsVDPAURegisterVideoSurface = on_first_call(libcudart, "cudaGraphicsVDPAURegisterVideoSurface", globals())
_cudaGraphicsVDPAURegisterOutputSurface = on_first_call(libcudart, "cudaGraphicsVDPAURegisterOutputSurface", globals())
_spare_int32 = spare_cells("int32")


def cudaVDPAUGetDevice(vdpDevice, vdpGetProcAddress):
    """(vdpDevice: VdpDevice, vdpGetProcAddress: Index) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__VDPAU.html
    """
    if type(vdpDevice) is VdpDevice:
        vdpDevice = vdpDevice.value
    elif type(vdpDevice) is not int or vdpDevice >> 31:
        vdpDevice = as_handle(vdpDevice, VdpDevice, "vdpDevice")
    try:
        device_cell, device_at = cells = _spare_int32.pop()
    except IndexError:
        device_cell, device_at = cells = new_cells("int32")
    vdpGetProcAddress = as_function_address(vdpGetProcAddress, "vdpGetProcAddress")
    status = _cudaVDPAUGetDevice(device_at, vdpDevice, vdpGetProcAddress)
    if status:
        return failed(status), None
    device = device_cell.value
    _spare_int32.append(cells)
    return SUCCESS, device


def cudaVDPAUSetVDPAUDevice(device, vdpDevice, vdpGetProcAddress):
    """(device: Count, vdpDevice: VdpDevice, vdpGetProcAddress: Index) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__VDPAU.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(vdpDevice) is VdpDevice:
        vdpDevice = vdpDevice.value
    elif type(vdpDevice) is not int or vdpDevice >> 31:
        vdpDevice = as_handle(vdpDevice, VdpDevice, "vdpDevice")
    vdpGetProcAddress = as_function_address(vdpGetProcAddress, "vdpGetProcAddress")
    status = _cudaVDPAUSetVDPAUDevice(device, vdpDevice, vdpGetProcAddress)
    if status:
        return (failed(status),)
    return OK


def cudaGraphicsVDPAURegisterVideoSurface(vdpSurface, flags):
    """(vdpSurface: VdpVideoSurface, flags: Count) -> tuple[cudaError_t, cudaGraphicsResource_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__VDPAU.html
    """
    if type(vdpSurface) is VdpVideoSurface:
        vdpSurface = vdpSurface.value
    elif type(vdpSurface) is not int or vdpSurface >> 31:
        vdpSurface = as_handle(vdpSurface, VdpVideoSurface, "vdpSurface")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    resource = blank(cudaGraphicsResource_t)
    status = _cudaGraphicsVDPAURegisterVideoSurface(byref(resource), vdpSurface, flags)
    if status:
        return failed(status), None
    return SUCCESS, resource


def cudaGraphicsVDPAURegisterOutputSurface(vdpSurface, flags):
    """(vdpSurface: VdpOutputSurface, flags: Count) -> tuple[cudaError_t, cudaGraphicsResource_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__VDPAU.html
    """
    if type(vdpSurface) is VdpOutputSurface:
        vdpSurface = vdpSurface.value
    elif type(vdpSurface) is not int or vdpSurface >> 31:
        vdpSurface = as_handle(vdpSurface, VdpOutputSurface, "vdpSurface")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    resource = blank(cudaGraphicsResource_t)
    status = _cudaGraphicsVDPAURegisterOutputSurface(byref(resource), vdpSurface, flags)
    if status:
        return failed(status), None
    return SUCCESS, resource
