# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.arrays import as_items, out_cells
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUatomicOperation, CUcontext, CUdevice, CUdevice_P2PAttribute
from purecuda.bindings._libraries import libcuda

_cuDeviceCanAccessPeer = on_first_call(libcuda, "cuDeviceCanAccessPeer", globals())
_cuCtxEnablePeerAccess = on_first_call(libcuda, "cuCtxEnablePeerAccess", globals())
_cuCtxDisablePeerAccess = on_first_call(libcuda, "cuCtxDisablePeerAccess", globals())
_cuDeviceGetP2PAttribute = on_first_call(libcuda, "cuDeviceGetP2PAttribute", globals())
_cuDeviceGetP2PAtomicCapabilities = on_first_call(libcuda, "cuDeviceGetP2PAtomicCapabilities", globals())
_spare_int32 = spare_cells("int32")


def cuDeviceCanAccessPeer(dev, peerDev):
    """(dev: CUdevice, peerDev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(peerDev) is CUdevice:
        peerDev = peerDev.value
    elif type(peerDev) is not int or peerDev >> 31:
        peerDev = as_handle(peerDev, CUdevice, "peerDev")
    try:
        canAccessPeer_cell, canAccessPeer_at = cells = _spare_int32.pop()
    except IndexError:
        canAccessPeer_cell, canAccessPeer_at = cells = new_cells("int32")
    status = _cuDeviceCanAccessPeer(canAccessPeer_at, dev, peerDev)
    if status:
        return failed(status), None
    canAccessPeer = canAccessPeer_cell.value
    _spare_int32.append(cells)
    return SUCCESS, canAccessPeer


def cuCtxEnablePeerAccess(peerContext, Flags):
    """(peerContext: CUcontext, Flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    if type(peerContext) is not CUcontext:
        peerContext = (
            word(peerContext)
            if type(peerContext) is int and not peerContext >> 64
            else as_handle(peerContext, CUcontext, "peerContext")
        )
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    status = _cuCtxEnablePeerAccess(peerContext, Flags)
    if status:
        return (failed(status),)
    return OK


def cuCtxDisablePeerAccess(peerContext):
    """(peerContext: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    if type(peerContext) is not CUcontext:
        peerContext = (
            word(peerContext)
            if type(peerContext) is int and not peerContext >> 64
            else as_handle(peerContext, CUcontext, "peerContext")
        )
    status = _cuCtxDisablePeerAccess(peerContext)
    if status:
        return (failed(status),)
    return OK


def cuDeviceGetP2PAttribute(attrib, srcDevice, dstDevice):
    """(attrib: CUdevice_P2PAttribute, srcDevice: CUdevice, dstDevice: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    if type(attrib) is not CUdevice_P2PAttribute and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    if type(srcDevice) is CUdevice:
        srcDevice = srcDevice.value
    elif type(srcDevice) is not int or srcDevice >> 31:
        srcDevice = as_handle(srcDevice, CUdevice, "srcDevice")
    if type(dstDevice) is CUdevice:
        dstDevice = dstDevice.value
    elif type(dstDevice) is not int or dstDevice >> 31:
        dstDevice = as_handle(dstDevice, CUdevice, "dstDevice")
    try:
        value_cell, value_at = cells = _spare_int32.pop()
    except IndexError:
        value_cell, value_at = cells = new_cells("int32")
    status = _cuDeviceGetP2PAttribute(value_at, attrib, srcDevice, dstDevice)
    if status:
        return failed(status), None
    value = value_cell.value
    _spare_int32.append(cells)
    return SUCCESS, value


def cuDeviceGetP2PAtomicCapabilities(operations, count, srcDevice, dstDevice):
    """(operations: Sequence[CUatomicOperation] | None, count: Count, srcDevice: CUdevice, dstDevice: CUdevice) -> tuple[CUresult, list[int]]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(srcDevice) is CUdevice:
        srcDevice = srcDevice.value
    elif type(srcDevice) is not int or srcDevice >> 31:
        srcDevice = as_handle(srcDevice, CUdevice, "srcDevice")
    if type(dstDevice) is CUdevice:
        dstDevice = dstDevice.value
    elif type(dstDevice) is not int or dstDevice >> 31:
        dstDevice = as_handle(dstDevice, CUdevice, "dstDevice")
    capabilities = out_cells(UINT32.ctype, count, "count") if count else None
    operations = as_items(operations, CUatomicOperation, "operations", count, "count")
    status = _cuDeviceGetP2PAtomicCapabilities(capabilities, operations, count, srcDevice, dstDevice)
    if status:
        return failed(status), None
    return SUCCESS, (capabilities[:count] if capabilities else [])
