# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_function_address
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcontext,
    CUdevice,
    CUgraphicsResource,
    VdpDevice,
    VdpOutputSurface,
    VdpVideoSurface,
)
from purecuda.bindings._libraries import libcuda

_cuVDPAUGetDevice = on_first_call(libcuda, "cuVDPAUGetDevice", globals())
_cuVDPAUCtxCreate = on_first_call(libcuda, "cuVDPAUCtxCreate", globals())
_cuGraphicsVDPAURegisterVideoSurface = on_first_call(libcuda, "cuGraphicsVDPAURegisterVideoSurface", globals())
_cuGraphicsVDPAURegisterOutputSurface = on_first_call(libcuda, "cuGraphicsVDPAURegisterOutputSurface", globals())


def cuVDPAUGetDevice(vdpDevice, vdpGetProcAddress):
    """(vdpDevice: VdpDevice, vdpGetProcAddress: Index) -> tuple[CUresult, CUdevice]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html
    """
    if type(vdpDevice) is VdpDevice:
        vdpDevice = vdpDevice.value
    elif type(vdpDevice) is not int or vdpDevice >> 31:
        vdpDevice = as_handle(vdpDevice, VdpDevice, "vdpDevice")
    pDevice = blank(CUdevice)
    vdpGetProcAddress = as_function_address(vdpGetProcAddress, "vdpGetProcAddress")
    status = _cuVDPAUGetDevice(byref(pDevice), vdpDevice, vdpGetProcAddress)
    if status:
        return failed(status), None
    return SUCCESS, pDevice


def cuVDPAUCtxCreate(flags, device, vdpDevice, vdpGetProcAddress):
    """(flags: Count, device: CUdevice, vdpDevice: VdpDevice, vdpGetProcAddress: Index) -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    if type(vdpDevice) is VdpDevice:
        vdpDevice = vdpDevice.value
    elif type(vdpDevice) is not int or vdpDevice >> 31:
        vdpDevice = as_handle(vdpDevice, VdpDevice, "vdpDevice")
    pCtx = blank(CUcontext)
    vdpGetProcAddress = as_function_address(vdpGetProcAddress, "vdpGetProcAddress")
    status = _cuVDPAUCtxCreate(byref(pCtx), flags, device, vdpDevice, vdpGetProcAddress)
    if status:
        return failed(status), None
    return SUCCESS, pCtx


def cuGraphicsVDPAURegisterVideoSurface(vdpSurface, flags):
    """(vdpSurface: VdpVideoSurface, flags: Count) -> tuple[CUresult, CUgraphicsResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html
    """
    if type(vdpSurface) is VdpVideoSurface:
        vdpSurface = vdpSurface.value
    elif type(vdpSurface) is not int or vdpSurface >> 31:
        vdpSurface = as_handle(vdpSurface, VdpVideoSurface, "vdpSurface")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pCudaResource = blank(CUgraphicsResource)
    status = _cuGraphicsVDPAURegisterVideoSurface(byref(pCudaResource), vdpSurface, flags)
    if status:
        return failed(status), None
    return SUCCESS, pCudaResource


def cuGraphicsVDPAURegisterOutputSurface(vdpSurface, flags):
    """(vdpSurface: VdpOutputSurface, flags: Count) -> tuple[CUresult, CUgraphicsResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html
    """
    if type(vdpSurface) is VdpOutputSurface:
        vdpSurface = vdpSurface.value
    elif type(vdpSurface) is not int or vdpSurface >> 31:
        vdpSurface = as_handle(vdpSurface, VdpOutputSurface, "vdpSurface")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pCudaResource = blank(CUgraphicsResource)
    status = _cuGraphicsVDPAURegisterOutputSurface(byref(pCudaResource), vdpSurface, flags)
    if status:
        return failed(status), None
    return SUCCESS, pCudaResource
