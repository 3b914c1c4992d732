# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaFuncAttribute, cudaFuncCache, cudaHostFn_t, cudaStream_t
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support.callbacks import Callback

_cudaFuncSetCacheConfig = on_first_call(libcudart, "cudaFuncSetCacheConfig", globals())
_cudaFuncGetAttributes = on_first_call(libcudart, "cudaFuncGetAttributes", globals())
_cudaFuncSetAttribute = on_first_call(libcudart, "cudaFuncSetAttribute", globals())
_cudaFuncGetParamCount = on_first_call(libcudart, "cudaFuncGetParamCount", globals())
_cudaLaunchHostFunc = on_first_call(libcudart, "cudaLaunchHostFunc", globals())
_cudaLaunchHostFunc_v2 = on_first_call(libcudart, "cudaLaunchHostFunc_v2", globals())
_spare_uint64 = spare_cells("uint64")


def cudaFuncSetCacheConfig(func, cacheConfig):
    """(func: Pointer, cacheConfig: cudaFuncCache) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    if type(cacheConfig) is not cudaFuncCache and (type(cacheConfig) is not int or cacheConfig >> 32):
        cacheConfig = as_int(cacheConfig, UINT32, "cacheConfig")
    func = word(func) if type(func) is int and not func >> 64 else as_pointer(func, "func")
    status = _cudaFuncSetCacheConfig(func, cacheConfig)
    if status:
        return (failed(status),)
    return OK


def cudaFuncGetAttributes(func):
    """(func: Pointer) -> tuple[cudaError_t, cudaFuncAttributes]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    attr = types.cudaFuncAttributes()
    func = word(func) if type(func) is int and not func >> 64 else as_pointer(func, "func")
    status = _cudaFuncGetAttributes(attr._memory, func)
    if status:
        return failed(status), None
    return SUCCESS, attr


def cudaFuncSetAttribute(func, attr, value):
    """(func: Pointer, attr: cudaFuncAttribute, value: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    if type(attr) is not cudaFuncAttribute and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    func = word(func) if type(func) is int and not func >> 64 else as_pointer(func, "func")
    status = _cudaFuncSetAttribute(func, attr, value)
    if status:
        return (failed(status),)
    return OK


def cudaFuncGetParamCount(func):
    """(func: Pointer) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    func = word(func) if type(func) is int and not func >> 64 else as_pointer(func, "func")
    try:
        paramCount_cell, paramCount_at = cells = _spare_uint64.pop()
    except IndexError:
        paramCount_cell, paramCount_at = cells = new_cells("uint64")
    status = _cudaFuncGetParamCount(func, paramCount_at)
    if status:
        return failed(status), None
    paramCount = paramCount_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, paramCount


def cudaLaunchHostFunc(stream, fn, userData):
    """(stream: cudaStream_t, fn: cudaHostFn_t, userData: Any) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    fn = Callback(fn, cudaHostFn_t, "fn", userData, "userData")
    fn.expect_call(stream)
    status = _cudaLaunchHostFunc(stream, fn.function, fn.data)
    if status:
        fn.cancel()
        return (failed(status),)
    return OK


def cudaLaunchHostFunc_v2(stream, fn, userData, syncMode):
    """(stream: cudaStream_t, fn: cudaHostFn_t, userData: Any, syncMode: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(syncMode) is not int or syncMode >> 32:
        syncMode = as_int(syncMode, UINT32, "syncMode")
    fn = Callback(fn, cudaHostFn_t, "fn", userData, "userData")
    fn.expect_call(stream)
    status = _cudaLaunchHostFunc_v2(stream, fn.function, fn.data, syncMode)
    if status:
        fn.cancel()
        return (failed(status),)
    return OK
