# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.arrays import as_items
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, as_float, as_int, word
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, failed
from purecuda.bindings._generated.driver.types import CUfunction, CUsharedconfig, CUstream, CUtexref
from purecuda.bindings._libraries import libcuda

_cuFuncSetBlockShape = on_first_call(libcuda, "cuFuncSetBlockShape", globals())
_cuFuncSetSharedSize = on_first_call(libcuda, "cuFuncSetSharedSize", globals())
_cuParamSetSize = on_first_call(libcuda, "cuParamSetSize", globals())
_cuParamSeti = on_first_call(libcuda, "cuParamSeti", globals())
_cuParamSetf = on_first_call(libcuda, "cuParamSetf", globals())
_cuParamSetv = on_first_call(libcuda, "cuParamSetv", globals())
_cuLaunch = on_first_call(libcuda, "cuLaunch", globals())
_cuLaunchGrid = on_first_call(libcuda, "cuLaunchGrid", globals())
_cuLaunchGridAsync = on_first_call(libcuda, "cuLaunchGridAsync", globals())
_cuLaunchCooperativeKernelMultiDevice = on_first_call(libcuda, "cuLaunchCooperativeKernelMultiDevice", globals())
_cuParamSetTexRef = on_first_call(libcuda, "cuParamSetTexRef", globals())
_cuFuncSetSharedMemConfig = on_first_call(libcuda, "cuFuncSetSharedMemConfig", globals())


def cuFuncSetBlockShape(hfunc, x, y, z):
    """(hfunc: CUfunction, x: Count, y: Count, z: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(x) is not int or x >> 31:
        x = as_int(x, INT32, "x")
    if type(y) is not int or y >> 31:
        y = as_int(y, INT32, "y")
    if type(z) is not int or z >> 31:
        z = as_int(z, INT32, "z")
    status = _cuFuncSetBlockShape(hfunc, x, y, z)
    if status:
        return (failed(status),)
    return OK


def cuFuncSetSharedSize(hfunc, numbytes):
    """(hfunc: CUfunction, numbytes: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(numbytes) is not int or numbytes >> 32:
        numbytes = as_int(numbytes, UINT32, "numbytes")
    status = _cuFuncSetSharedSize(hfunc, numbytes)
    if status:
        return (failed(status),)
    return OK


def cuParamSetSize(hfunc, numbytes):
    """(hfunc: CUfunction, numbytes: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(numbytes) is not int or numbytes >> 32:
        numbytes = as_int(numbytes, UINT32, "numbytes")
    status = _cuParamSetSize(hfunc, numbytes)
    if status:
        return (failed(status),)
    return OK


def cuParamSeti(hfunc, offset, value):
    """(hfunc: CUfunction, offset: Count, value: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(offset) is not int or offset >> 31:
        offset = as_int(offset, INT32, "offset")
    if type(value) is not int or value >> 32:
        value = as_int(value, UINT32, "value")
    status = _cuParamSeti(hfunc, offset, value)
    if status:
        return (failed(status),)
    return OK


def cuParamSetf(hfunc, offset, value):
    """(hfunc: CUfunction, offset: Count, value: Real) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(offset) is not int or offset >> 31:
        offset = as_int(offset, INT32, "offset")
    value = as_float(value, "value")
    status = _cuParamSetf(hfunc, offset, value)
    if status:
        return (failed(status),)
    return OK


def cuParamSetv(hfunc, offset, ptr, numbytes):
    """(hfunc: CUfunction, offset: Count, ptr: Pointer, numbytes: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(offset) is not int or offset >> 31:
        offset = as_int(offset, INT32, "offset")
    if type(numbytes) is not int or numbytes >> 32:
        numbytes = as_int(numbytes, UINT32, "numbytes")
    ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_pointer(ptr, "ptr", numbytes)
    status = _cuParamSetv(hfunc, offset, ptr, numbytes)
    if status:
        return (failed(status),)
    return OK


def cuLaunch(f):
    """(f: CUfunction) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(f) is not CUfunction:
        f = word(f) if type(f) is int and not f >> 64 else as_handle(f, CUfunction, "f")
    status = _cuLaunch(f)
    if status:
        return (failed(status),)
    return OK


def cuLaunchGrid(f, grid_width, grid_height):
    """(f: CUfunction, grid_width: Count, grid_height: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(f) is not CUfunction:
        f = word(f) if type(f) is int and not f >> 64 else as_handle(f, CUfunction, "f")
    if type(grid_width) is not int or grid_width >> 31:
        grid_width = as_int(grid_width, INT32, "grid_width")
    if type(grid_height) is not int or grid_height >> 31:
        grid_height = as_int(grid_height, INT32, "grid_height")
    status = _cuLaunchGrid(f, grid_width, grid_height)
    if status:
        return (failed(status),)
    return OK


def cuLaunchGridAsync(f, grid_width, grid_height, hStream):
    """(f: CUfunction, grid_width: Count, grid_height: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(f) is not CUfunction:
        f = word(f) if type(f) is int and not f >> 64 else as_handle(f, CUfunction, "f")
    if type(grid_width) is not int or grid_width >> 31:
        grid_width = as_int(grid_width, INT32, "grid_width")
    if type(grid_height) is not int or grid_height >> 31:
        grid_height = as_int(grid_height, INT32, "grid_height")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuLaunchGridAsync(f, grid_width, grid_height, hStream)
    if status:
        return (failed(status),)
    return OK


def cuLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags):
    """(launchParamsList: Sequence[CUDA_LAUNCH_PARAMS] | None, numDevices: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(numDevices) is not int or numDevices >> 32:
        numDevices = as_int(numDevices, UINT32, "numDevices")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    launchParamsList = as_items(
        launchParamsList, types.CUDA_LAUNCH_PARAMS, "launchParamsList", numDevices, "numDevices"
    )
    status = _cuLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags)
    if status:
        return (failed(status),)
    return OK


def cuParamSetTexRef(hfunc, texunit, hTexRef):
    """(hfunc: CUfunction, texunit: Count, hTexRef: CUtexref) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(texunit) is not int or texunit >> 31:
        texunit = as_int(texunit, INT32, "texunit")
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    status = _cuParamSetTexRef(hfunc, texunit, hTexRef)
    if status:
        return (failed(status),)
    return OK


def cuFuncSetSharedMemConfig(hfunc, config):
    """(hfunc: CUfunction, config: CUsharedconfig) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(config) is not CUsharedconfig and (type(config) is not int or config >> 32):
        config = as_int(config, UINT32, "config")
    status = _cuFuncSetSharedMemConfig(hfunc, config)
    if status:
        return (failed(status),)
    return OK
