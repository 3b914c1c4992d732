# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_array, out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_image, as_path, as_text
from purecuda._ffi.scalars import INT32, UINT32, UINT64, TextCell, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver.attributes import CUjit_option_types, CUlibraryOption_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUdevice,
    CUdeviceptr,
    CUfunc_cache,
    CUfunction,
    CUfunction_attribute,
    CUjit_option,
    CUkernel,
    CUlibrary,
    CUlibraryOption,
    CUmodule,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.held import hold, release, releasing
from purecuda.bindings._support.options import option_values

_cuLibraryLoadData = on_first_call(libcuda, "cuLibraryLoadData", globals())
_cuLibraryLoadFromFile = on_first_call(libcuda, "cuLibraryLoadFromFile", globals())
_cuLibraryUnload = on_first_call(libcuda, "cuLibraryUnload", globals())
_cuLibraryGetKernel = on_first_call(libcuda, "cuLibraryGetKernel", globals())
_cuLibraryGetKernelCount = on_first_call(libcuda, "cuLibraryGetKernelCount", globals())
_cuLibraryEnumerateKernels = on_first_call(libcuda, "cuLibraryEnumerateKernels", globals())
_cuLibraryGetModule = on_first_call(libcuda, "cuLibraryGetModule", globals())
_cuKernelGetFunction = on_first_call(libcuda, "cuKernelGetFunction", globals())
_cuKernelGetLibrary = on_first_call(libcuda, "cuKernelGetLibrary", globals())
_cuLibraryGetGlobal = on_first_call(libcuda, "cuLibraryGetGlobal", globals())
_cuLibraryGetManaged = on_first_call(libcuda, "cuLibraryGetManaged", globals())
_cuLibraryGetUnifiedFunction = on_first_call(libcuda, "cuLibraryGetUnifiedFunction", globals())
_cuKernelGetAttribute = on_first_call(libcuda, "cuKernelGetAttribute", globals())
_cuKernelSetAttribute = on_first_call(libcuda, "cuKernelSetAttribute", globals())
_cuKernelSetCacheConfig = on_first_call(libcuda, "cuKernelSetCacheConfig", globals())
_cuKernelGetName = on_first_call(libcuda, "cuKernelGetName", globals())
_cuKernelGetParamInfo = on_first_call(libcuda, "cuKernelGetParamInfo", globals())
_cuKernelGetParamCount = on_first_call(libcuda, "cuKernelGetParamCount", globals())
_spare_int32 = spare_cells("int32")
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_spare_uint64_uint64 = spare_cells("uint64 uint64")


def cuLibraryLoadData(
    code, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions
):
    """(code: Pointer, jitOptions: Sequence[CUjit_option] | None, jitOptionsValues: Sequence[Any] | None, numJitOptions: Count, libraryOptions: Sequence[CUlibraryOption] | None, libraryOptionValues: Sequence[Any] | None, numLibraryOptions: Count) -> tuple[CUresult, CUlibrary]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(numJitOptions) is not int or numJitOptions >> 32:
        numJitOptions = as_int(numJitOptions, UINT32, "numJitOptions")
    if type(numLibraryOptions) is not int or numLibraryOptions >> 32:
        numLibraryOptions = as_int(numLibraryOptions, UINT32, "numLibraryOptions")
    library = blank(CUlibrary)
    code = word(code) if type(code) is int and not code >> 64 else as_image(code, "code")
    jitOptions = as_array(jitOptions, CUjit_option, "jitOptions", numJitOptions, "numJitOptions")
    libraryOptions = as_array(libraryOptions, CUlibraryOption, "libraryOptions", numLibraryOptions, "numLibraryOptions")
    jitOptionsValues = option_values(
        jitOptionsValues, "jitOptionsValues", jitOptions, CUjit_option_types, numJitOptions, "numJitOptions"
    )
    libraryOptionValues = option_values(
        libraryOptionValues,
        "libraryOptionValues",
        libraryOptions,
        CUlibraryOption_types,
        numLibraryOptions,
        "numLibraryOptions",
    )
    status = _cuLibraryLoadData(
        byref(library),
        code,
        jitOptions,
        jitOptionsValues,
        numJitOptions,
        libraryOptions,
        libraryOptionValues,
        numLibraryOptions,
    )
    if status:
        return failed(status), None
    hold(library, jitOptions, jitOptionsValues, libraryOptionValues, libraryOptions.count and code)
    return SUCCESS, library


def cuLibraryLoadFromFile(
    fileName, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions
):
    """(fileName: Text | PathLike[str], jitOptions: Sequence[CUjit_option] | None, jitOptionsValues: Sequence[Any] | None, numJitOptions: Count, libraryOptions: Sequence[CUlibraryOption] | None, libraryOptionValues: Sequence[Any] | None, numLibraryOptions: Count) -> tuple[CUresult, CUlibrary]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(numJitOptions) is not int or numJitOptions >> 32:
        numJitOptions = as_int(numJitOptions, UINT32, "numJitOptions")
    if type(numLibraryOptions) is not int or numLibraryOptions >> 32:
        numLibraryOptions = as_int(numLibraryOptions, UINT32, "numLibraryOptions")
    library = blank(CUlibrary)
    fileName = as_path(fileName, "fileName")
    jitOptions = as_array(jitOptions, CUjit_option, "jitOptions", numJitOptions, "numJitOptions")
    libraryOptions = as_array(libraryOptions, CUlibraryOption, "libraryOptions", numLibraryOptions, "numLibraryOptions")
    jitOptionsValues = option_values(
        jitOptionsValues, "jitOptionsValues", jitOptions, CUjit_option_types, numJitOptions, "numJitOptions"
    )
    libraryOptionValues = option_values(
        libraryOptionValues,
        "libraryOptionValues",
        libraryOptions,
        CUlibraryOption_types,
        numLibraryOptions,
        "numLibraryOptions",
    )
    status = _cuLibraryLoadFromFile(
        byref(library),
        fileName,
        jitOptions,
        jitOptionsValues,
        numJitOptions,
        libraryOptions,
        libraryOptionValues,
        numLibraryOptions,
    )
    if status:
        return failed(status), None
    hold(library, jitOptions, jitOptionsValues, libraryOptionValues)
    return SUCCESS, library


def cuLibraryUnload(library):
    """(library: CUlibrary) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    released = releasing(library, CUlibrary, "library")
    if type(library) is not CUlibrary:
        library = (
            word(library) if type(library) is int and not library >> 64 else as_handle(library, CUlibrary, "library")
        )
    status = _cuLibraryUnload(library)
    if status:
        return (failed(status),)
    release(released)
    return OK


def cuLibraryGetKernel(library, name):
    """(library: CUlibrary, name: Text) -> tuple[CUresult, CUkernel]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(library) is not CUlibrary:
        library = (
            word(library) if type(library) is int and not library >> 64 else as_handle(library, CUlibrary, "library")
        )
    pKernel = blank(CUkernel)
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cuLibraryGetKernel(byref(pKernel), library, name)
    if status:
        return failed(status), None
    return SUCCESS, pKernel


def cuLibraryGetKernelCount(lib):
    """(lib: CUlibrary) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(lib) is not CUlibrary:
        lib = word(lib) if type(lib) is int and not lib >> 64 else as_handle(lib, CUlibrary, "lib")
    try:
        count_cell, count_at = cells = _spare_uint32.pop()
    except IndexError:
        count_cell, count_at = cells = new_cells("uint32")
    status = _cuLibraryGetKernelCount(count_at, lib)
    if status:
        return failed(status), None
    count = count_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, count


def cuLibraryEnumerateKernels(numKernels, lib):
    """(numKernels: Count, lib: CUlibrary) -> tuple[CUresult, list[CUkernel]]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(numKernels) is not int or numKernels >> 32:
        numKernels = as_int(numKernels, UINT32, "numKernels")
    if type(lib) is not CUlibrary:
        lib = word(lib) if type(lib) is int and not lib >> 64 else as_handle(lib, CUlibrary, "lib")
    kernels = out_cells(CUkernel, numKernels, "numKernels") if numKernels else None
    status = _cuLibraryEnumerateKernels(kernels, numKernels, lib)
    if status:
        return failed(status), None
    return SUCCESS, (kernels[:numKernels] if kernels else [])


def cuLibraryGetModule(library):
    """(library: CUlibrary) -> tuple[CUresult, CUmodule]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(library) is not CUlibrary:
        library = (
            word(library) if type(library) is int and not library >> 64 else as_handle(library, CUlibrary, "library")
        )
    pMod = blank(CUmodule)
    status = _cuLibraryGetModule(byref(pMod), library)
    if status:
        return failed(status), None
    return SUCCESS, pMod


def cuKernelGetFunction(kernel):
    """(kernel: CUkernel) -> tuple[CUresult, CUfunction]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(kernel) is not CUkernel:
        kernel = word(kernel) if type(kernel) is int and not kernel >> 64 else as_handle(kernel, CUkernel, "kernel")
    pFunc = blank(CUfunction)
    status = _cuKernelGetFunction(byref(pFunc), kernel)
    if status:
        return failed(status), None
    return SUCCESS, pFunc


def cuKernelGetLibrary(kernel):
    """(kernel: CUkernel) -> tuple[CUresult, CUlibrary]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(kernel) is not CUkernel:
        kernel = word(kernel) if type(kernel) is int and not kernel >> 64 else as_handle(kernel, CUkernel, "kernel")
    pLib = blank(CUlibrary)
    status = _cuKernelGetLibrary(byref(pLib), kernel)
    if status:
        return failed(status), None
    return SUCCESS, pLib


def cuLibraryGetGlobal(library, name):
    """(library: CUlibrary, name: Text) -> tuple[CUresult, CUdeviceptr, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(library) is not CUlibrary:
        library = (
            word(library) if type(library) is int and not library >> 64 else as_handle(library, CUlibrary, "library")
        )
    dptr = blank(CUdeviceptr)
    try:
        numbytes_cell, numbytes_at = cells = _spare_uint64.pop()
    except IndexError:
        numbytes_cell, numbytes_at = cells = new_cells("uint64")
    numbytes_cell.value = 0
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cuLibraryGetGlobal(byref(dptr), numbytes_at, library, name)
    if status:
        return failed(status), None, None
    numbytes = numbytes_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, dptr, numbytes


def cuLibraryGetManaged(library, name):
    """(library: CUlibrary, name: Text) -> tuple[CUresult, CUdeviceptr, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(library) is not CUlibrary:
        library = (
            word(library) if type(library) is int and not library >> 64 else as_handle(library, CUlibrary, "library")
        )
    dptr = blank(CUdeviceptr)
    try:
        numbytes_cell, numbytes_at = cells = _spare_uint64.pop()
    except IndexError:
        numbytes_cell, numbytes_at = cells = new_cells("uint64")
    numbytes_cell.value = 0
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cuLibraryGetManaged(byref(dptr), numbytes_at, library, name)
    if status:
        return failed(status), None, None
    numbytes = numbytes_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, dptr, numbytes


def cuLibraryGetUnifiedFunction(library, symbol):
    """(library: CUlibrary, symbol: Text) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(library) is not CUlibrary:
        library = (
            word(library) if type(library) is int and not library >> 64 else as_handle(library, CUlibrary, "library")
        )
    try:
        fptr_cell, fptr_at = cells = _spare_uint64.pop()
    except IndexError:
        fptr_cell, fptr_at = cells = new_cells("uint64")
    if type(symbol) is not bytes:
        symbol = as_text(symbol, "symbol")
    status = _cuLibraryGetUnifiedFunction(fptr_at, library, symbol)
    if status:
        return failed(status), None
    fptr = fptr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, fptr


def cuKernelGetAttribute(attrib, kernel, dev):
    """(attrib: CUfunction_attribute, kernel: CUkernel, dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(attrib) is not CUfunction_attribute and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    if type(kernel) is not CUkernel:
        kernel = word(kernel) if type(kernel) is int and not kernel >> 64 else as_handle(kernel, CUkernel, "kernel")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        pi_cell, pi_at = cells = _spare_int32.pop()
    except IndexError:
        pi_cell, pi_at = cells = new_cells("int32")
    status = _cuKernelGetAttribute(pi_at, attrib, kernel, dev)
    if status:
        return failed(status), None
    pi = pi_cell.value
    _spare_int32.append(cells)
    return SUCCESS, pi


def cuKernelSetAttribute(attrib, val, kernel, dev):
    """(attrib: CUfunction_attribute, val: Count, kernel: CUkernel, dev: CUdevice) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(attrib) is not CUfunction_attribute and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    if type(val) is not int or val >> 31:
        val = as_int(val, INT32, "val")
    if type(kernel) is not CUkernel:
        kernel = word(kernel) if type(kernel) is int and not kernel >> 64 else as_handle(kernel, CUkernel, "kernel")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    status = _cuKernelSetAttribute(attrib, val, kernel, dev)
    if status:
        return (failed(status),)
    return OK


def cuKernelSetCacheConfig(kernel, config, dev):
    """(kernel: CUkernel, config: CUfunc_cache, dev: CUdevice) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(kernel) is not CUkernel:
        kernel = word(kernel) if type(kernel) is int and not kernel >> 64 else as_handle(kernel, CUkernel, "kernel")
    if type(config) is not CUfunc_cache and (type(config) is not int or config >> 32):
        config = as_int(config, UINT32, "config")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    status = _cuKernelSetCacheConfig(kernel, config, dev)
    if status:
        return (failed(status),)
    return OK


def cuKernelGetName(hfunc):
    """(hfunc: CUkernel) -> tuple[CUresult, bytes]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(hfunc) is not CUkernel:
        hfunc = word(hfunc) if type(hfunc) is int and not hfunc >> 64 else as_handle(hfunc, CUkernel, "hfunc")
    name = TextCell()
    status = _cuKernelGetName(name, hfunc)
    if status:
        return failed(status), None
    return SUCCESS, name[0]


def cuKernelGetParamInfo(kernel, paramIndex):
    """(kernel: CUkernel, paramIndex: Count) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(kernel) is not CUkernel:
        kernel = word(kernel) if type(kernel) is int and not kernel >> 64 else as_handle(kernel, CUkernel, "kernel")
    if type(paramIndex) is not int or paramIndex >> 64:
        paramIndex = as_int(paramIndex, UINT64, "paramIndex")
    try:
        paramOffset_cell, paramOffset_at, paramSize_cell, paramSize_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        paramOffset_cell, paramOffset_at, paramSize_cell, paramSize_at = cells = new_cells("uint64 uint64")
    paramOffset_cell.value = 0
    paramSize_cell.value = 0
    status = _cuKernelGetParamInfo(kernel, word(paramIndex), paramOffset_at, paramSize_at)
    if status:
        return failed(status), None, None
    paramOffset = paramOffset_cell.value
    paramSize = paramSize_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, paramOffset, paramSize


def cuKernelGetParamCount(kernel):
    """(kernel: CUkernel) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    if type(kernel) is not CUkernel:
        kernel = word(kernel) if type(kernel) is int and not kernel >> 64 else as_handle(kernel, CUkernel, "kernel")
    try:
        paramCount_cell, paramCount_at = cells = _spare_uint64.pop()
    except IndexError:
        paramCount_cell, paramCount_at = cells = new_cells("uint64")
    status = _cuKernelGetParamCount(kernel, paramCount_at)
    if status:
        return failed(status), None
    paramCount = paramCount_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, paramCount
