"""The wrapper that ctypes' tutorial leads to: `argtypes`, a new output per call, and `IntEnum(status)`."""

from __future__ import annotations

import ctypes
import enum
from collections.abc import Callable
from ctypes import POINTER, addressof, byref, c_int, c_size_t, c_uint, c_uint64, c_void_p
from types import ModuleType
from typing import Any

from purecuda.bindings import driver

Status = enum.IntEnum("Status", {member.name: member.value for member in driver.CUresult})  # type: ignore[misc]

SYMBOLS = {
    name: f"{name}_v2"
    for name in ("cuEventDestroy", "cuStreamDestroy", "cuMemcpyDtoDAsync", "cuMemcpyHtoD", "cuMemcpyDtoH")
}


def _side(prefix: str) -> list[tuple[str, Any]]:
    fields = {"XInBytes": c_size_t, "Y": c_size_t, "MemoryType": c_int, "Host": c_void_p}
    fields |= {"Device": c_uint64, "Array": c_void_p, "Pitch": c_size_t}
    return [(prefix + name, ctype) for name, ctype in fields.items()]


class CUDA_MEMCPY2D(ctypes.Structure):
    _fields_ = (*_side("src"), *_side("dst"), ("WidthInBytes", c_size_t), ("Height", c_size_t))


def _declare(library: ctypes.CDLL, name: str, *argtypes: Any) -> Any:
    function = library[SYMBOLS.get(name, name)]
    function.argtypes, function.restype = argtypes, c_int
    return function


def _without_output(library: ctypes.CDLL, name: str, *argtypes: Any) -> Callable[..., object]:
    function = _declare(library, name, *argtypes)
    return lambda *arguments: (Status(function(*arguments)),)


def _with_output(library: ctypes.CDLL, name: str, ctype: Any, *argtypes: Any) -> Callable[..., object]:
    function = _declare(library, name, POINTER(ctype), *argtypes)

    def call(*arguments: object) -> object:
        output = ctype()
        return Status(function(byref(output), *arguments)), output.value

    return call


def runtime_module(library: ctypes.CDLL) -> ModuleType:
    module = ModuleType("textbook_runtime")
    vars(module).update(cudaGetDevice=_with_output(library, "cudaGetDevice", c_int))
    return module


def driver_module(library: ctypes.CDLL) -> ModuleType:
    launch = _declare(library, "cuLaunchKernel", c_void_p, *[c_uint] * 7, c_void_p, c_void_p, c_void_p)
    upload = _declare(library, "cuMemcpyHtoD", c_uint64, c_void_p, c_size_t)
    download = _declare(library, "cuMemcpyDtoH", c_void_p, c_uint64, c_size_t)

    def cuLaunchKernel(*arguments: Any) -> object:
        *configuration, parameters, extra = arguments
        if parameters:
            cells = [ctype(value) for value, ctype in zip(*parameters, strict=True)]
            parameters = (c_void_p * len(cells))(*map(addressof, cells))
        return (Status(launch(*configuration, parameters, extra)),)

    module = ModuleType("textbook_driver")
    vars(module).update(
        CUDA_MEMCPY2D=CUDA_MEMCPY2D,
        CUstream=c_void_p,
        cuCtxGetCurrent=_with_output(library, "cuCtxGetCurrent", c_void_p),
        cuDeviceGetAttribute=_with_output(library, "cuDeviceGetAttribute", c_int, c_int, c_int),
        cuEventCreate=_with_output(library, "cuEventCreate", c_void_p, c_uint),
        cuEventDestroy=_without_output(library, "cuEventDestroy", c_void_p),
        cuEventRecord=_without_output(library, "cuEventRecord", c_void_p, c_void_p),
        cuLaunchKernel=cuLaunchKernel,
        cuMemAllocAsync=_with_output(library, "cuMemAllocAsync", c_uint64, c_size_t, c_void_p),
        cuMemFreeAsync=_without_output(library, "cuMemFreeAsync", c_uint64, c_void_p),
        cuMemcpyDtoDAsync=_without_output(library, "cuMemcpyDtoDAsync", c_uint64, c_uint64, c_size_t, c_void_p),
        cuMemcpyDtoH=lambda host, source, size: (Status(download(host.ctypes.data, source, size)),),
        cuMemcpyHtoD=lambda target, host, size: (Status(upload(target, host.ctypes.data, size)),),
        cuPointerGetAttribute=_with_output(library, "cuPointerGetAttribute", c_uint, c_int, c_uint64),
        cuStreamQuery=_without_output(library, "cuStreamQuery", c_void_p),
        cuStreamSynchronize=_without_output(library, "cuStreamSynchronize", c_void_p),
    )
    return module
