# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_array, out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_image, as_path, as_text
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.runtime.attributes import cudaJitOption_types, cudaLibraryOption_types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaFuncAttribute,
    cudaJitOption,
    cudaKernel_t,
    cudaLibrary_t,
    cudaLibraryOption,
)
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support.held import hold, release, releasing
from purecuda.bindings._support.options import option_values

_cudaLibraryLoadData = on_first_call(libcudart, "cudaLibraryLoadData", globals())
_cudaLibraryLoadFromFile = on_first_call(libcudart, "cudaLibraryLoadFromFile", globals())
_cudaLibraryUnload = on_first_call(libcudart, "cudaLibraryUnload", globals())
_cudaLibraryGetKernel = on_first_call(libcudart, "cudaLibraryGetKernel", globals())
_cudaLibraryGetGlobal = on_first_call(libcudart, "cudaLibraryGetGlobal", globals())
_cudaLibraryGetManaged = on_first_call(libcudart, "cudaLibraryGetManaged", globals())
_cudaLibraryGetUnifiedFunction = on_first_call(libcudart, "cudaLibraryGetUnifiedFunction", globals())
_cudaLibraryGetKernelCount = on_first_call(libcudart, "cudaLibraryGetKernelCount", globals())
_cudaLibraryEnumerateKernels = on_first_call(libcudart, "cudaLibraryEnumerateKernels", globals())
_cudaKernelSetAttributeForDevice = on_first_call(libcudart, "cudaKernelSetAttributeForDevice", globals())
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_spare_uint64_uint64 = spare_cells("uint64 uint64")


def cudaLibraryLoadData(
    code, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions
):
    """(code: Pointer, jitOptions: Sequence[cudaJitOption] | None, jitOptionsValues: Sequence[Any] | None, numJitOptions: Count, libraryOptions: Sequence[cudaLibraryOption] | None, libraryOptionValues: Sequence[Any] | None, numLibraryOptions: Count) -> tuple[cudaError_t, cudaLibrary_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(numJitOptions) is not int or numJitOptions >> 32:
        numJitOptions = as_int(numJitOptions, UINT32, "numJitOptions")
    if type(numLibraryOptions) is not int or numLibraryOptions >> 32:
        numLibraryOptions = as_int(numLibraryOptions, UINT32, "numLibraryOptions")
    library = blank(cudaLibrary_t)
    code = word(code) if type(code) is int and not code >> 64 else as_image(code, "code")
    jitOptions = as_array(jitOptions, cudaJitOption, "jitOptions", numJitOptions, "numJitOptions")
    libraryOptions = as_array(
        libraryOptions, cudaLibraryOption, "libraryOptions", numLibraryOptions, "numLibraryOptions"
    )
    jitOptionsValues = option_values(
        jitOptionsValues, "jitOptionsValues", jitOptions, cudaJitOption_types, numJitOptions, "numJitOptions"
    )
    libraryOptionValues = option_values(
        libraryOptionValues,
        "libraryOptionValues",
        libraryOptions,
        cudaLibraryOption_types,
        numLibraryOptions,
        "numLibraryOptions",
    )
    status = _cudaLibraryLoadData(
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


def cudaLibraryLoadFromFile(
    fileName, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions
):
    """(fileName: Text | PathLike[str], jitOptions: Sequence[cudaJitOption] | None, jitOptionsValues: Sequence[Any] | None, numJitOptions: Count, libraryOptions: Sequence[cudaLibraryOption] | None, libraryOptionValues: Sequence[Any] | None, numLibraryOptions: Count) -> tuple[cudaError_t, cudaLibrary_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(numJitOptions) is not int or numJitOptions >> 32:
        numJitOptions = as_int(numJitOptions, UINT32, "numJitOptions")
    if type(numLibraryOptions) is not int or numLibraryOptions >> 32:
        numLibraryOptions = as_int(numLibraryOptions, UINT32, "numLibraryOptions")
    library = blank(cudaLibrary_t)
    fileName = as_path(fileName, "fileName")
    jitOptions = as_array(jitOptions, cudaJitOption, "jitOptions", numJitOptions, "numJitOptions")
    libraryOptions = as_array(
        libraryOptions, cudaLibraryOption, "libraryOptions", numLibraryOptions, "numLibraryOptions"
    )
    jitOptionsValues = option_values(
        jitOptionsValues, "jitOptionsValues", jitOptions, cudaJitOption_types, numJitOptions, "numJitOptions"
    )
    libraryOptionValues = option_values(
        libraryOptionValues,
        "libraryOptionValues",
        libraryOptions,
        cudaLibraryOption_types,
        numLibraryOptions,
        "numLibraryOptions",
    )
    status = _cudaLibraryLoadFromFile(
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


def cudaLibraryUnload(library):
    """(library: cudaLibrary_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    released = releasing(library, cudaLibrary_t, "library")
    if type(library) is not cudaLibrary_t:
        library = (
            word(library)
            if type(library) is int and not library >> 64
            else as_handle(library, cudaLibrary_t, "library")
        )
    status = _cudaLibraryUnload(library)
    if status:
        return (failed(status),)
    release(released)
    return OK


def cudaLibraryGetKernel(library, name):
    """(library: cudaLibrary_t, name: Text) -> tuple[cudaError_t, cudaKernel_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(library) is not cudaLibrary_t:
        library = (
            word(library)
            if type(library) is int and not library >> 64
            else as_handle(library, cudaLibrary_t, "library")
        )
    pKernel = blank(cudaKernel_t)
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cudaLibraryGetKernel(byref(pKernel), library, name)
    if status:
        return failed(status), None
    return SUCCESS, pKernel


def cudaLibraryGetGlobal(library, name):
    """(library: cudaLibrary_t, name: Text) -> tuple[cudaError_t, int, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(library) is not cudaLibrary_t:
        library = (
            word(library)
            if type(library) is int and not library >> 64
            else as_handle(library, cudaLibrary_t, "library")
        )
    try:
        dptr_cell, dptr_at, numbytes_cell, numbytes_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        dptr_cell, dptr_at, numbytes_cell, numbytes_at = cells = new_cells("uint64 uint64")
    dptr_cell.value = 0
    numbytes_cell.value = 0
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cudaLibraryGetGlobal(dptr_at, numbytes_at, library, name)
    if status:
        return failed(status), None, None
    dptr = dptr_cell.value
    numbytes = numbytes_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, dptr, numbytes


def cudaLibraryGetManaged(library, name):
    """(library: cudaLibrary_t, name: Text) -> tuple[cudaError_t, int, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(library) is not cudaLibrary_t:
        library = (
            word(library)
            if type(library) is int and not library >> 64
            else as_handle(library, cudaLibrary_t, "library")
        )
    try:
        dptr_cell, dptr_at, numbytes_cell, numbytes_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        dptr_cell, dptr_at, numbytes_cell, numbytes_at = cells = new_cells("uint64 uint64")
    dptr_cell.value = 0
    numbytes_cell.value = 0
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cudaLibraryGetManaged(dptr_at, numbytes_at, library, name)
    if status:
        return failed(status), None, None
    dptr = dptr_cell.value
    numbytes = numbytes_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, dptr, numbytes


def cudaLibraryGetUnifiedFunction(library, symbol):
    """(library: cudaLibrary_t, symbol: Text) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(library) is not cudaLibrary_t:
        library = (
            word(library)
            if type(library) is int and not library >> 64
            else as_handle(library, cudaLibrary_t, "library")
        )
    try:
        fptr_cell, fptr_at = cells = _spare_uint64.pop()
    except IndexError:
        fptr_cell, fptr_at = cells = new_cells("uint64")
    if type(symbol) is not bytes:
        symbol = as_text(symbol, "symbol")
    status = _cudaLibraryGetUnifiedFunction(fptr_at, library, symbol)
    if status:
        return failed(status), None
    fptr = fptr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, fptr


def cudaLibraryGetKernelCount(lib):
    """(lib: cudaLibrary_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(lib) is not cudaLibrary_t:
        lib = word(lib) if type(lib) is int and not lib >> 64 else as_handle(lib, cudaLibrary_t, "lib")
    try:
        count_cell, count_at = cells = _spare_uint32.pop()
    except IndexError:
        count_cell, count_at = cells = new_cells("uint32")
    status = _cudaLibraryGetKernelCount(count_at, lib)
    if status:
        return failed(status), None
    count = count_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, count


def cudaLibraryEnumerateKernels(numKernels, lib):
    """(numKernels: Count, lib: cudaLibrary_t) -> tuple[cudaError_t, list[cudaKernel_t]]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(numKernels) is not int or numKernels >> 32:
        numKernels = as_int(numKernels, UINT32, "numKernels")
    if type(lib) is not cudaLibrary_t:
        lib = word(lib) if type(lib) is int and not lib >> 64 else as_handle(lib, cudaLibrary_t, "lib")
    kernels = out_cells(cudaKernel_t, numKernels, "numKernels") if numKernels else None
    status = _cudaLibraryEnumerateKernels(kernels, numKernels, lib)
    if status:
        return failed(status), None
    return SUCCESS, (kernels[:numKernels] if kernels else [])


def cudaKernelSetAttributeForDevice(kernel, attr, value, device):
    """(kernel: cudaKernel_t, attr: cudaFuncAttribute, value: Count, device: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    if type(kernel) is not cudaKernel_t:
        kernel = word(kernel) if type(kernel) is int and not kernel >> 64 else as_handle(kernel, cudaKernel_t, "kernel")
    if type(attr) is not cudaFuncAttribute and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    status = _cudaKernelSetAttributeForDevice(kernel, attr, value, device)
    if status:
        return (failed(status),)
    return OK
