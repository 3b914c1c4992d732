# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_array, out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_image, as_path, as_text
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver.attributes import CUjit_option_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUdeviceptr,
    CUfunction,
    CUjit_option,
    CUjitInputType,
    CUlinkState,
    CUmodule,
    CUmoduleLoadingMode,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.held import hold, release, releasing
from purecuda.bindings._support.options import option_values

_cuModuleLoad = on_first_call(libcuda, "cuModuleLoad", globals())
_cuModuleLoadData = on_first_call(libcuda, "cuModuleLoadData", globals())
_cuModuleLoadDataEx = on_first_call(libcuda, "cuModuleLoadDataEx", globals())
_cuModuleLoadFatBinary = on_first_call(libcuda, "cuModuleLoadFatBinary", globals())
_cuModuleUnload = on_first_call(libcuda, "cuModuleUnload", globals())
_cuModuleGetLoadingMode = on_first_call(libcuda, "cuModuleGetLoadingMode", globals())
_cuModuleGetFunction = on_first_call(libcuda, "cuModuleGetFunction", globals())
_cuModuleGetFunctionCount = on_first_call(libcuda, "cuModuleGetFunctionCount", globals())
_cuModuleEnumerateFunctions = on_first_call(libcuda, "cuModuleEnumerateFunctions", globals())
_cuModuleGetGlobal = on_first_call(libcuda, "cuModuleGetGlobal", globals())
_cuLinkCreate = on_first_call(libcuda, "cuLinkCreate", globals())
_cuLinkAddData = on_first_call(libcuda, "cuLinkAddData", globals())
_cuLinkAddFile = on_first_call(libcuda, "cuLinkAddFile", globals())
_cuLinkComplete = on_first_call(libcuda, "cuLinkComplete", globals())
_cuLinkDestroy = on_first_call(libcuda, "cuLinkDestroy", globals())
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_spare_uint64_uint64 = spare_cells("uint64 uint64")
_members_CUmoduleLoadingMode = CUmoduleLoadingMode._known


def cuModuleLoad(fname):
    """(fname: Text | PathLike[str]) -> tuple[CUresult, CUmodule]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    module = blank(CUmodule)
    fname = as_path(fname, "fname")
    status = _cuModuleLoad(byref(module), fname)
    if status:
        return failed(status), None
    return SUCCESS, module


def cuModuleLoadData(image):
    """(image: Pointer) -> tuple[CUresult, CUmodule]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    module = blank(CUmodule)
    image = word(image) if type(image) is int and not image >> 64 else as_image(image, "image")
    status = _cuModuleLoadData(byref(module), image)
    if status:
        return failed(status), None
    return SUCCESS, module


def cuModuleLoadDataEx(image, numOptions, options, optionValues):
    """(image: Pointer, numOptions: Count, options: Sequence[CUjit_option] | None, optionValues: Sequence[Any] | None) -> tuple[CUresult, CUmodule]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(numOptions) is not int or numOptions >> 32:
        numOptions = as_int(numOptions, UINT32, "numOptions")
    module = blank(CUmodule)
    image = word(image) if type(image) is int and not image >> 64 else as_image(image, "image")
    options = as_array(options, CUjit_option, "options", numOptions, "numOptions")
    optionValues = option_values(optionValues, "optionValues", options, CUjit_option_types, numOptions, "numOptions")
    status = _cuModuleLoadDataEx(byref(module), image, numOptions, options, optionValues)
    if status:
        return failed(status), None
    return SUCCESS, module


def cuModuleLoadFatBinary(fatCubin):
    """(fatCubin: Pointer) -> tuple[CUresult, CUmodule]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    module = blank(CUmodule)
    fatCubin = word(fatCubin) if type(fatCubin) is int and not fatCubin >> 64 else as_image(fatCubin, "fatCubin")
    status = _cuModuleLoadFatBinary(byref(module), fatCubin)
    if status:
        return failed(status), None
    return SUCCESS, module


def cuModuleUnload(hmod):
    """(hmod: CUmodule) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(hmod) is not CUmodule:
        hmod = word(hmod) if type(hmod) is int and not hmod >> 64 else as_handle(hmod, CUmodule, "hmod")
    status = _cuModuleUnload(hmod)
    if status:
        return (failed(status),)
    return OK


def cuModuleGetLoadingMode():
    """() -> tuple[CUresult, CUmoduleLoadingMode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    try:
        mode_cell, mode_at = cells = _spare_uint32.pop()
    except IndexError:
        mode_cell, mode_at = cells = new_cells("uint32")
    status = _cuModuleGetLoadingMode(mode_at)
    if status:
        return failed(status), None
    mode = mode_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUmoduleLoadingMode[mode]


def cuModuleGetFunction(hmod, name):
    """(hmod: CUmodule, name: Text) -> tuple[CUresult, CUfunction]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(hmod) is not CUmodule:
        hmod = word(hmod) if type(hmod) is int and not hmod >> 64 else as_handle(hmod, CUmodule, "hmod")
    hfunc = blank(CUfunction)
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cuModuleGetFunction(byref(hfunc), hmod, name)
    if status:
        return failed(status), None
    return SUCCESS, hfunc


def cuModuleGetFunctionCount(mod):
    """(mod: CUmodule) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(mod) is not CUmodule:
        mod = word(mod) if type(mod) is int and not mod >> 64 else as_handle(mod, CUmodule, "mod")
    try:
        count_cell, count_at = cells = _spare_uint32.pop()
    except IndexError:
        count_cell, count_at = cells = new_cells("uint32")
    status = _cuModuleGetFunctionCount(count_at, mod)
    if status:
        return failed(status), None
    count = count_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, count


def cuModuleEnumerateFunctions(numFunctions, mod):
    """(numFunctions: Count, mod: CUmodule) -> tuple[CUresult, list[CUfunction]]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(numFunctions) is not int or numFunctions >> 32:
        numFunctions = as_int(numFunctions, UINT32, "numFunctions")
    if type(mod) is not CUmodule:
        mod = word(mod) if type(mod) is int and not mod >> 64 else as_handle(mod, CUmodule, "mod")
    functions = out_cells(CUfunction, numFunctions, "numFunctions") if numFunctions else None
    status = _cuModuleEnumerateFunctions(functions, numFunctions, mod)
    if status:
        return failed(status), None
    return SUCCESS, (functions[:numFunctions] if functions else [])


def cuModuleGetGlobal(hmod, name):
    """(hmod: CUmodule, name: Text) -> tuple[CUresult, CUdeviceptr, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(hmod) is not CUmodule:
        hmod = word(hmod) if type(hmod) is int and not hmod >> 64 else as_handle(hmod, CUmodule, "hmod")
    dptr = blank(CUdeviceptr)
    try:
        numbytes_cell, numbytes_at = cells = _spare_uint64.pop()
    except IndexError:
        numbytes_cell, numbytes_at = cells = new_cells("uint64")
    numbytes_cell.value = 0
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cuModuleGetGlobal(byref(dptr), numbytes_at, hmod, name)
    if status:
        return failed(status), None, None
    numbytes = numbytes_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, dptr, numbytes


def cuLinkCreate(numOptions, options, optionValues):
    """(numOptions: Count, options: Sequence[CUjit_option] | None, optionValues: Sequence[Any] | None) -> tuple[CUresult, CUlinkState]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(numOptions) is not int or numOptions >> 32:
        numOptions = as_int(numOptions, UINT32, "numOptions")
    options = as_array(options, CUjit_option, "options", numOptions, "numOptions")
    stateOut = blank(CUlinkState)
    optionValues = option_values(optionValues, "optionValues", options, CUjit_option_types, numOptions, "numOptions")
    status = _cuLinkCreate(numOptions, options, optionValues, byref(stateOut))
    if status:
        return failed(status), None
    hold(stateOut, options, optionValues)
    return SUCCESS, stateOut


def cuLinkAddData(state, typename, data, size, name, numOptions, options, optionValues):
    """(state: CUlinkState, typename: CUjitInputType, data: Pointer, size: Count, name: Text, numOptions: Count, options: Sequence[CUjit_option] | None, optionValues: Sequence[Any] | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(state) is not CUlinkState:
        state = word(state) if type(state) is int and not state >> 64 else as_handle(state, CUlinkState, "state")
    if type(typename) is not CUjitInputType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(numOptions) is not int or numOptions >> 32:
        numOptions = as_int(numOptions, UINT32, "numOptions")
    data = word(data) if type(data) is int and not data >> 64 else as_image(data, "data", size)
    if type(name) is not bytes:
        name = as_text(name, "name")
    options = as_array(options, CUjit_option, "options", numOptions, "numOptions")
    optionValues = option_values(optionValues, "optionValues", options, CUjit_option_types, numOptions, "numOptions")
    status = _cuLinkAddData(state, typename, data, word(size), name, numOptions, options, optionValues)
    if status:
        return (failed(status),)
    return OK


def cuLinkAddFile(state, typename, path, numOptions, options, optionValues):
    """(state: CUlinkState, typename: CUjitInputType, path: Text | PathLike[str], numOptions: Count, options: Sequence[CUjit_option] | None, optionValues: Sequence[Any] | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(state) is not CUlinkState:
        state = word(state) if type(state) is int and not state >> 64 else as_handle(state, CUlinkState, "state")
    if type(typename) is not CUjitInputType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    if type(numOptions) is not int or numOptions >> 32:
        numOptions = as_int(numOptions, UINT32, "numOptions")
    path = as_path(path, "path")
    options = as_array(options, CUjit_option, "options", numOptions, "numOptions")
    optionValues = option_values(optionValues, "optionValues", options, CUjit_option_types, numOptions, "numOptions")
    status = _cuLinkAddFile(state, typename, path, numOptions, options, optionValues)
    if status:
        return (failed(status),)
    return OK


def cuLinkComplete(state):
    """(state: CUlinkState) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    if type(state) is not CUlinkState:
        state = word(state) if type(state) is int and not state >> 64 else as_handle(state, CUlinkState, "state")
    try:
        cubinOut_cell, cubinOut_at, sizeOut_cell, sizeOut_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        cubinOut_cell, cubinOut_at, sizeOut_cell, sizeOut_at = cells = new_cells("uint64 uint64")
    cubinOut_cell.value = 0
    sizeOut_cell.value = 0
    status = _cuLinkComplete(state, cubinOut_at, sizeOut_at)
    if status:
        return failed(status), None, None
    cubinOut = cubinOut_cell.value
    sizeOut = sizeOut_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, cubinOut, sizeOut


def cuLinkDestroy(state):
    """(state: CUlinkState) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html
    """
    released = releasing(state, CUlinkState, "state")
    if type(state) is not CUlinkState:
        state = word(state) if type(state) is int and not state >> 64 else as_handle(state, CUlinkState, "state")
    status = _cuLinkDestroy(state)
    if status:
        return (failed(status),)
    release(released)
    return OK
