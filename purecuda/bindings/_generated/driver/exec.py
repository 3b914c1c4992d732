# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arguments import as_kernel_params
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, TextCell, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUfunc_cache,
    CUfunction,
    CUfunction_attribute,
    CUfunctionLoadingState,
    CUhostFn,
    CUmodule,
    CUstream,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.params import as_checked_struct

_cuFuncGetAttribute = on_first_call(libcuda, "cuFuncGetAttribute", globals())
_cuFuncSetAttribute = on_first_call(libcuda, "cuFuncSetAttribute", globals())
_cuFuncSetCacheConfig = on_first_call(libcuda, "cuFuncSetCacheConfig", globals())
_cuFuncGetModule = on_first_call(libcuda, "cuFuncGetModule", globals())
_cuFuncGetName = on_first_call(libcuda, "cuFuncGetName", globals())
_cuFuncGetParamInfo = on_first_call(libcuda, "cuFuncGetParamInfo", globals())
_cuFuncGetParamCount = on_first_call(libcuda, "cuFuncGetParamCount", globals())
_cuFuncIsLoaded = on_first_call(libcuda, "cuFuncIsLoaded", globals())
_cuFuncLoad = on_first_call(libcuda, "cuFuncLoad", globals())
_cuLaunchKernel = on_first_call(libcuda, "cuLaunchKernel", globals())
_cuLaunchKernelEx = on_first_call(libcuda, "cuLaunchKernelEx", globals())
_cuLaunchCooperativeKernel = on_first_call(libcuda, "cuLaunchCooperativeKernel", globals())
_cuLaunchHostFunc = on_first_call(libcuda, "cuLaunchHostFunc", globals())
_cuLaunchHostFunc_v2 = on_first_call(libcuda, "cuLaunchHostFunc_v2", globals())
_spare_int32 = spare_cells("int32")
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_spare_uint64_uint64 = spare_cells("uint64 uint64")
_members_CUfunctionLoadingState = CUfunctionLoadingState._known


def cuFuncGetAttribute(attrib, hfunc):
    """(attrib: CUfunction_attribute, hfunc: CUfunction) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(attrib) is not CUfunction_attribute and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    try:
        pi_cell, pi_at = cells = _spare_int32.pop()
    except IndexError:
        pi_cell, pi_at = cells = new_cells("int32")
    status = _cuFuncGetAttribute(pi_at, attrib, hfunc)
    if status:
        return failed(status), None
    pi = pi_cell.value
    _spare_int32.append(cells)
    return SUCCESS, pi


def cuFuncSetAttribute(hfunc, attrib, value):
    """(hfunc: CUfunction, attrib: CUfunction_attribute, value: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(attrib) is not CUfunction_attribute and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    status = _cuFuncSetAttribute(hfunc, attrib, value)
    if status:
        return (failed(status),)
    return OK


def cuFuncSetCacheConfig(hfunc, config):
    """(hfunc: CUfunction, config: CUfunc_cache) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    if type(config) is not CUfunc_cache and (type(config) is not int or config >> 32):
        config = as_int(config, UINT32, "config")
    status = _cuFuncSetCacheConfig(hfunc, config)
    if status:
        return (failed(status),)
    return OK


def cuFuncGetModule(hfunc):
    """(hfunc: CUfunction) -> tuple[CUresult, CUmodule]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    hmod = blank(CUmodule)
    status = _cuFuncGetModule(byref(hmod), hfunc)
    if status:
        return failed(status), None
    return SUCCESS, hmod


def cuFuncGetName(hfunc):
    """(hfunc: CUfunction) -> tuple[CUresult, bytes]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(hfunc) is not CUfunction:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUfunction, "hfunc")
    name = TextCell()
    status = _cuFuncGetName(name, hfunc)
    if status:
        return failed(status), None
    return SUCCESS, name[0]


def cuFuncGetParamInfo(func, paramIndex):
    """(func: CUfunction, paramIndex: Count) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
    if type(paramIndex) is not int or paramIndex >> 64:
        paramIndex = as_int(paramIndex, UINT64, "paramIndex")
    try:
        paramOffset_cell, paramOffset_at, paramSize_cell, paramSize_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        paramOffset_cell, paramOffset_at, paramSize_cell, paramSize_at = cells = new_cells("uint64 uint64")
    paramOffset_cell.value = 0
    paramSize_cell.value = 0
    status = _cuFuncGetParamInfo(func, word(paramIndex), paramOffset_at, paramSize_at)
    if status:
        return failed(status), None, None
    paramOffset = paramOffset_cell.value
    paramSize = paramSize_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, paramOffset, paramSize


def cuFuncGetParamCount(func):
    """(func: CUfunction) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
    try:
        paramCount_cell, paramCount_at = cells = _spare_uint64.pop()
    except IndexError:
        paramCount_cell, paramCount_at = cells = new_cells("uint64")
    status = _cuFuncGetParamCount(func, paramCount_at)
    if status:
        return failed(status), None
    paramCount = paramCount_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, paramCount


def cuFuncIsLoaded(function):
    """(function: CUfunction) -> tuple[CUresult, CUfunctionLoadingState]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(function) is not CUfunction:
        function = (
            word(function)
            if type(function) is int and not function >> 64
            else as_handle(function, CUfunction, "function")
        )
    try:
        state_cell, state_at = cells = _spare_uint32.pop()
    except IndexError:
        state_cell, state_at = cells = new_cells("uint32")
    status = _cuFuncIsLoaded(state_at, function)
    if status:
        return failed(status), None
    state = state_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUfunctionLoadingState[state]


def cuFuncLoad(function):
    """(function: CUfunction) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(function) is not CUfunction:
        function = (
            word(function)
            if type(function) is int and not function >> 64
            else as_handle(function, CUfunction, "function")
        )
    status = _cuFuncLoad(function)
    if status:
        return (failed(status),)
    return OK


def cuLaunchKernel(
    f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, hStream, kernelParams, extra
):
    """(f: CUfunction, gridDimX: Count, gridDimY: Count, gridDimZ: Count, blockDimX: Count, blockDimY: Count, blockDimZ: Count, sharedMemBytes: Count, hStream: CUstream, kernelParams: KernelParams, extra: Pointer) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(f) is not CUfunction:
        f = word(f) if type(f) is int and not f >> 64 else as_handle(f, CUfunction, "f")
    if type(gridDimX) is not int or gridDimX >> 32:
        gridDimX = as_int(gridDimX, UINT32, "gridDimX")
    if type(gridDimY) is not int or gridDimY >> 32:
        gridDimY = as_int(gridDimY, UINT32, "gridDimY")
    if type(gridDimZ) is not int or gridDimZ >> 32:
        gridDimZ = as_int(gridDimZ, UINT32, "gridDimZ")
    if type(blockDimX) is not int or blockDimX >> 32:
        blockDimX = as_int(blockDimX, UINT32, "blockDimX")
    if type(blockDimY) is not int or blockDimY >> 32:
        blockDimY = as_int(blockDimY, UINT32, "blockDimY")
    if type(blockDimZ) is not int or blockDimZ >> 32:
        blockDimZ = as_int(blockDimZ, UINT32, "blockDimZ")
    if type(sharedMemBytes) is not int or sharedMemBytes >> 32:
        sharedMemBytes = as_int(sharedMemBytes, UINT32, "sharedMemBytes")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    kernelParams = as_kernel_params(kernelParams, "kernelParams")
    extra = word(extra) if type(extra) is int and not extra >> 64 else as_pointer(extra, "extra")
    status = _cuLaunchKernel(
        f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, hStream, kernelParams, extra
    )
    if status:
        return (failed(status),)
    return OK


def cuLaunchKernelEx(config, f, kernelParams, extra):
    """(config: CUlaunchConfig | None, f: CUfunction, kernelParams: KernelParams, extra: Pointer) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(f) is not CUfunction:
        f = word(f) if type(f) is int and not f >> 64 else as_handle(f, CUfunction, "f")
    config_memory = as_checked_struct(config, types.CUlaunchConfig, "config")
    kernelParams = as_kernel_params(kernelParams, "kernelParams")
    extra = word(extra) if type(extra) is int and not extra >> 64 else as_pointer(extra, "extra")
    status = _cuLaunchKernelEx(config_memory, f, kernelParams, extra)
    if status:
        return (failed(status),)
    return OK


def cuLaunchCooperativeKernel(
    f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, hStream, kernelParams
):
    """(f: CUfunction, gridDimX: Count, gridDimY: Count, gridDimZ: Count, blockDimX: Count, blockDimY: Count, blockDimZ: Count, sharedMemBytes: Count, hStream: CUstream, kernelParams: KernelParams) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(f) is not CUfunction:
        f = word(f) if type(f) is int and not f >> 64 else as_handle(f, CUfunction, "f")
    if type(gridDimX) is not int or gridDimX >> 32:
        gridDimX = as_int(gridDimX, UINT32, "gridDimX")
    if type(gridDimY) is not int or gridDimY >> 32:
        gridDimY = as_int(gridDimY, UINT32, "gridDimY")
    if type(gridDimZ) is not int or gridDimZ >> 32:
        gridDimZ = as_int(gridDimZ, UINT32, "gridDimZ")
    if type(blockDimX) is not int or blockDimX >> 32:
        blockDimX = as_int(blockDimX, UINT32, "blockDimX")
    if type(blockDimY) is not int or blockDimY >> 32:
        blockDimY = as_int(blockDimY, UINT32, "blockDimY")
    if type(blockDimZ) is not int or blockDimZ >> 32:
        blockDimZ = as_int(blockDimZ, UINT32, "blockDimZ")
    if type(sharedMemBytes) is not int or sharedMemBytes >> 32:
        sharedMemBytes = as_int(sharedMemBytes, UINT32, "sharedMemBytes")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    kernelParams = as_kernel_params(kernelParams, "kernelParams")
    status = _cuLaunchCooperativeKernel(
        f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, hStream, kernelParams
    )
    if status:
        return (failed(status),)
    return OK


def cuLaunchHostFunc(hStream, fn, userData):
    """(hStream: CUstream, fn: CUhostFn, userData: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    fn = Callback(fn, CUhostFn, "fn", userData, "userData")
    fn.expect_call(hStream)
    status = _cuLaunchHostFunc(hStream, fn.function, fn.data)
    if status:
        fn.cancel()
        return (failed(status),)
    return OK


def cuLaunchHostFunc_v2(hStream, fn, userData, syncMode):
    """(hStream: CUstream, fn: CUhostFn, userData: Any, syncMode: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(syncMode) is not int or syncMode >> 32:
        syncMode = as_int(syncMode, UINT32, "syncMode")
    fn = Callback(fn, CUhostFn, "fn", userData, "userData")
    fn.expect_call(hStream)
    status = _cuLaunchHostFunc_v2(hStream, fn.function, fn.data, syncMode)
    if status:
        fn.cancel()
        return (failed(status),)
    return OK
