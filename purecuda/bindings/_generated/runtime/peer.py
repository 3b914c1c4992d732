# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._libraries import libcudart

_cudaDeviceCanAccessPeer = on_first_call(libcudart, "cudaDeviceCanAccessPeer", globals())
_cudaDeviceEnablePeerAccess = on_first_call(libcudart, "cudaDeviceEnablePeerAccess", globals())
_cudaDeviceDisablePeerAccess = on_first_call(libcudart, "cudaDeviceDisablePeerAccess", globals())
_spare_int32 = spare_cells("int32")


def cudaDeviceCanAccessPeer(device, peerDevice):
    """(device: Count, peerDevice: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PEER.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(peerDevice) is not int or peerDevice >> 31:
        peerDevice = as_int(peerDevice, INT32, "peerDevice")
    try:
        canAccessPeer_cell, canAccessPeer_at = cells = _spare_int32.pop()
    except IndexError:
        canAccessPeer_cell, canAccessPeer_at = cells = new_cells("int32")
    status = _cudaDeviceCanAccessPeer(canAccessPeer_at, device, peerDevice)
    if status:
        return failed(status), None
    canAccessPeer = canAccessPeer_cell.value
    _spare_int32.append(cells)
    return SUCCESS, canAccessPeer


def cudaDeviceEnablePeerAccess(peerDevice, flags):
    """(peerDevice: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PEER.html
    """
    if type(peerDevice) is not int or peerDevice >> 31:
        peerDevice = as_int(peerDevice, INT32, "peerDevice")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cudaDeviceEnablePeerAccess(peerDevice, flags)
    if status:
        return (failed(status),)
    return OK


def cudaDeviceDisablePeerAccess(peerDevice):
    """(peerDevice: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PEER.html
    """
    if type(peerDevice) is not int or peerDevice >> 31:
        peerDevice = as_int(peerDevice, INT32, "peerDevice")
    status = _cudaDeviceDisablePeerAccess(peerDevice)
    if status:
        return (failed(status),)
    return OK
