# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref, c_float

from purecuda._ffi.arrays import as_items, out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_float, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUaddress_mode,
    CUarray,
    CUarray_format,
    CUdeviceptr,
    CUfilter_mode,
    CUmipmappedArray,
    CUtexref,
)
from purecuda.bindings._libraries import libcuda

_cuTexRefSetArray = on_first_call(libcuda, "cuTexRefSetArray", globals())
_cuTexRefSetMipmappedArray = on_first_call(libcuda, "cuTexRefSetMipmappedArray", globals())
_cuTexRefSetAddress = on_first_call(libcuda, "cuTexRefSetAddress", globals())
_cuTexRefSetAddress2D = on_first_call(libcuda, "cuTexRefSetAddress2D", globals())
_cuTexRefSetFormat = on_first_call(libcuda, "cuTexRefSetFormat", globals())
_cuTexRefSetAddressMode = on_first_call(libcuda, "cuTexRefSetAddressMode", globals())
_cuTexRefSetFilterMode = on_first_call(libcuda, "cuTexRefSetFilterMode", globals())
_cuTexRefSetMipmapFilterMode = on_first_call(libcuda, "cuTexRefSetMipmapFilterMode", globals())
_cuTexRefSetMipmapLevelBias = on_first_call(libcuda, "cuTexRefSetMipmapLevelBias", globals())
_cuTexRefSetMipmapLevelClamp = on_first_call(libcuda, "cuTexRefSetMipmapLevelClamp", globals())
_cuTexRefSetMaxAnisotropy = on_first_call(libcuda, "cuTexRefSetMaxAnisotropy", globals())
_cuTexRefSetBorderColor = on_first_call(libcuda, "cuTexRefSetBorderColor", globals())
_cuTexRefSetFlags = on_first_call(libcuda, "cuTexRefSetFlags", globals())
_cuTexRefGetAddress = on_first_call(libcuda, "cuTexRefGetAddress", globals())
_cuTexRefGetArray = on_first_call(libcuda, "cuTexRefGetArray", globals())
_cuTexRefGetMipmappedArray = on_first_call(libcuda, "cuTexRefGetMipmappedArray", globals())
_cuTexRefGetAddressMode = on_first_call(libcuda, "cuTexRefGetAddressMode", globals())
_cuTexRefGetFilterMode = on_first_call(libcuda, "cuTexRefGetFilterMode", globals())
_cuTexRefGetFormat = on_first_call(libcuda, "cuTexRefGetFormat", globals())
_cuTexRefGetMipmapFilterMode = on_first_call(libcuda, "cuTexRefGetMipmapFilterMode", globals())
_cuTexRefGetMipmapLevelBias = on_first_call(libcuda, "cuTexRefGetMipmapLevelBias", globals())
_cuTexRefGetMipmapLevelClamp = on_first_call(libcuda, "cuTexRefGetMipmapLevelClamp", globals())
_cuTexRefGetMaxAnisotropy = on_first_call(libcuda, "cuTexRefGetMaxAnisotropy", globals())
_cuTexRefGetBorderColor = on_first_call(libcuda, "cuTexRefGetBorderColor", globals())
_cuTexRefGetFlags = on_first_call(libcuda, "cuTexRefGetFlags", globals())
_cuTexRefCreate = on_first_call(libcuda, "cuTexRefCreate", globals())
_cuTexRefDestroy = on_first_call(libcuda, "cuTexRefDestroy", globals())
_spare_float = spare_cells("float")
_spare_float_float = spare_cells("float float")
_spare_int32 = spare_cells("int32")
_spare_uint32 = spare_cells("uint32")
_spare_uint32_int32 = spare_cells("uint32 int32")
_spare_uint64 = spare_cells("uint64")
_members_CUaddress_mode = CUaddress_mode._known
_members_CUarray_format = CUarray_format._known
_members_CUfilter_mode = CUfilter_mode._known


def cuTexRefSetArray(hTexRef, hArray, Flags):
    """(hTexRef: CUtexref, hArray: CUarray, Flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(hArray) is not CUarray:
        hArray = word(hArray) if type(hArray) is int and not hArray >> 64 else as_handle(hArray, CUarray, "hArray")
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    status = _cuTexRefSetArray(hTexRef, hArray, Flags)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetMipmappedArray(hTexRef, hMipmappedArray, Flags):
    """(hTexRef: CUtexref, hMipmappedArray: CUmipmappedArray, Flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(hMipmappedArray) is not CUmipmappedArray:
        hMipmappedArray = (
            word(hMipmappedArray)
            if type(hMipmappedArray) is int and not hMipmappedArray >> 64
            else as_handle(hMipmappedArray, CUmipmappedArray, "hMipmappedArray")
        )
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    status = _cuTexRefSetMipmappedArray(hTexRef, hMipmappedArray, Flags)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetAddress(hTexRef, dptr, numbytes):
    """(hTexRef: CUtexref, dptr: CUdeviceptr, numbytes: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    if type(numbytes) is not int or numbytes >> 64:
        numbytes = as_int(numbytes, UINT64, "numbytes")
    try:
        ByteOffset_cell, ByteOffset_at = cells = _spare_uint64.pop()
    except IndexError:
        ByteOffset_cell, ByteOffset_at = cells = new_cells("uint64")
    status = _cuTexRefSetAddress(ByteOffset_at, hTexRef, dptr, word(numbytes))
    if status:
        return failed(status), None
    ByteOffset = ByteOffset_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ByteOffset


def cuTexRefSetAddress2D(hTexRef, desc, dptr, Pitch):
    """(hTexRef: CUtexref, desc: CUDA_ARRAY_DESCRIPTOR | None, dptr: CUdeviceptr, Pitch: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    if type(Pitch) is not int or Pitch >> 64:
        Pitch = as_int(Pitch, UINT64, "Pitch")
    desc_memory = (
        desc._memory
        if type(desc) is types.CUDA_ARRAY_DESCRIPTOR
        else as_struct(desc, types.CUDA_ARRAY_DESCRIPTOR, "desc")
    )
    status = _cuTexRefSetAddress2D(hTexRef, desc_memory, dptr, word(Pitch))
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetFormat(hTexRef, fmt, NumPackedComponents):
    """(hTexRef: CUtexref, fmt: CUarray_format, NumPackedComponents: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(fmt) is not CUarray_format and (type(fmt) is not int or fmt >> 32):
        fmt = as_int(fmt, UINT32, "fmt")
    if type(NumPackedComponents) is not int or NumPackedComponents >> 31:
        NumPackedComponents = as_int(NumPackedComponents, INT32, "NumPackedComponents")
    status = _cuTexRefSetFormat(hTexRef, fmt, NumPackedComponents)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetAddressMode(hTexRef, dim, am):
    """(hTexRef: CUtexref, dim: Count, am: CUaddress_mode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(dim) is not int or dim >> 31:
        dim = as_int(dim, INT32, "dim")
    if type(am) is not CUaddress_mode and (type(am) is not int or am >> 32):
        am = as_int(am, UINT32, "am")
    status = _cuTexRefSetAddressMode(hTexRef, dim, am)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetFilterMode(hTexRef, fm):
    """(hTexRef: CUtexref, fm: CUfilter_mode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(fm) is not CUfilter_mode and (type(fm) is not int or fm >> 32):
        fm = as_int(fm, UINT32, "fm")
    status = _cuTexRefSetFilterMode(hTexRef, fm)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetMipmapFilterMode(hTexRef, fm):
    """(hTexRef: CUtexref, fm: CUfilter_mode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(fm) is not CUfilter_mode and (type(fm) is not int or fm >> 32):
        fm = as_int(fm, UINT32, "fm")
    status = _cuTexRefSetMipmapFilterMode(hTexRef, fm)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetMipmapLevelBias(hTexRef, bias):
    """(hTexRef: CUtexref, bias: Real) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    bias = as_float(bias, "bias")
    status = _cuTexRefSetMipmapLevelBias(hTexRef, bias)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetMipmapLevelClamp(hTexRef, minMipmapLevelClamp, maxMipmapLevelClamp):
    """(hTexRef: CUtexref, minMipmapLevelClamp: Real, maxMipmapLevelClamp: Real) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    minMipmapLevelClamp = as_float(minMipmapLevelClamp, "minMipmapLevelClamp")
    maxMipmapLevelClamp = as_float(maxMipmapLevelClamp, "maxMipmapLevelClamp")
    status = _cuTexRefSetMipmapLevelClamp(hTexRef, minMipmapLevelClamp, maxMipmapLevelClamp)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetMaxAnisotropy(hTexRef, maxAniso):
    """(hTexRef: CUtexref, maxAniso: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(maxAniso) is not int or maxAniso >> 32:
        maxAniso = as_int(maxAniso, UINT32, "maxAniso")
    status = _cuTexRefSetMaxAnisotropy(hTexRef, maxAniso)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetBorderColor(hTexRef, pBorderColor):
    """(hTexRef: CUtexref, pBorderColor: Sequence[Real] | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    pBorderColor = as_items(pBorderColor, "float", "pBorderColor", 4, "4")
    status = _cuTexRefSetBorderColor(hTexRef, pBorderColor)
    if status:
        return (failed(status),)
    return OK


def cuTexRefSetFlags(hTexRef, Flags):
    """(hTexRef: CUtexref, Flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    status = _cuTexRefSetFlags(hTexRef, Flags)
    if status:
        return (failed(status),)
    return OK


def cuTexRefGetAddress(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    pdptr = blank(CUdeviceptr)
    status = _cuTexRefGetAddress(byref(pdptr), hTexRef)
    if status:
        return failed(status), None
    return SUCCESS, pdptr


def cuTexRefGetArray(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, CUarray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    phArray = blank(CUarray)
    status = _cuTexRefGetArray(byref(phArray), hTexRef)
    if status:
        return failed(status), None
    return SUCCESS, phArray


def cuTexRefGetMipmappedArray(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, CUmipmappedArray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    phMipmappedArray = blank(CUmipmappedArray)
    status = _cuTexRefGetMipmappedArray(byref(phMipmappedArray), hTexRef)
    if status:
        return failed(status), None
    return SUCCESS, phMipmappedArray


def cuTexRefGetAddressMode(hTexRef, dim):
    """(hTexRef: CUtexref, dim: Count) -> tuple[CUresult, CUaddress_mode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    if type(dim) is not int or dim >> 31:
        dim = as_int(dim, INT32, "dim")
    try:
        pam_cell, pam_at = cells = _spare_uint32.pop()
    except IndexError:
        pam_cell, pam_at = cells = new_cells("uint32")
    status = _cuTexRefGetAddressMode(pam_at, hTexRef, dim)
    if status:
        return failed(status), None
    pam = pam_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUaddress_mode[pam]


def cuTexRefGetFilterMode(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, CUfilter_mode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    try:
        pfm_cell, pfm_at = cells = _spare_uint32.pop()
    except IndexError:
        pfm_cell, pfm_at = cells = new_cells("uint32")
    status = _cuTexRefGetFilterMode(pfm_at, hTexRef)
    if status:
        return failed(status), None
    pfm = pfm_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUfilter_mode[pfm]


def cuTexRefGetFormat(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, CUarray_format, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    try:
        pFormat_cell, pFormat_at, pNumChannels_cell, pNumChannels_at = cells = _spare_uint32_int32.pop()
    except IndexError:
        pFormat_cell, pFormat_at, pNumChannels_cell, pNumChannels_at = cells = new_cells("uint32 int32")
    pFormat_cell.value = 0
    pNumChannels_cell.value = 0
    status = _cuTexRefGetFormat(pFormat_at, pNumChannels_at, hTexRef)
    if status:
        return failed(status), None, None
    pFormat = pFormat_cell.value
    pNumChannels = pNumChannels_cell.value
    _spare_uint32_int32.append(cells)
    return SUCCESS, _members_CUarray_format[pFormat], pNumChannels


def cuTexRefGetMipmapFilterMode(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, CUfilter_mode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    try:
        pfm_cell, pfm_at = cells = _spare_uint32.pop()
    except IndexError:
        pfm_cell, pfm_at = cells = new_cells("uint32")
    status = _cuTexRefGetMipmapFilterMode(pfm_at, hTexRef)
    if status:
        return failed(status), None
    pfm = pfm_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUfilter_mode[pfm]


def cuTexRefGetMipmapLevelBias(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, float]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    try:
        pbias_cell, pbias_at = cells = _spare_float.pop()
    except IndexError:
        pbias_cell, pbias_at = cells = new_cells("float")
    status = _cuTexRefGetMipmapLevelBias(pbias_at, hTexRef)
    if status:
        return failed(status), None
    pbias = pbias_cell.value
    _spare_float.append(cells)
    return SUCCESS, pbias


def cuTexRefGetMipmapLevelClamp(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, float, float]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    try:
        pminMipmapLevelClamp_cell, pminMipmapLevelClamp_at, pmaxMipmapLevelClamp_cell, pmaxMipmapLevelClamp_at = (
            cells
        ) = _spare_float_float.pop()
    except IndexError:
        pminMipmapLevelClamp_cell, pminMipmapLevelClamp_at, pmaxMipmapLevelClamp_cell, pmaxMipmapLevelClamp_at = (
            cells
        ) = new_cells("float float")
    pminMipmapLevelClamp_cell.value = 0
    pmaxMipmapLevelClamp_cell.value = 0
    status = _cuTexRefGetMipmapLevelClamp(pminMipmapLevelClamp_at, pmaxMipmapLevelClamp_at, hTexRef)
    if status:
        return failed(status), None, None
    pminMipmapLevelClamp = pminMipmapLevelClamp_cell.value
    pmaxMipmapLevelClamp = pmaxMipmapLevelClamp_cell.value
    _spare_float_float.append(cells)
    return SUCCESS, pminMipmapLevelClamp, pmaxMipmapLevelClamp


def cuTexRefGetMaxAnisotropy(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    try:
        pmaxAniso_cell, pmaxAniso_at = cells = _spare_int32.pop()
    except IndexError:
        pmaxAniso_cell, pmaxAniso_at = cells = new_cells("int32")
    status = _cuTexRefGetMaxAnisotropy(pmaxAniso_at, hTexRef)
    if status:
        return failed(status), None
    pmaxAniso = pmaxAniso_cell.value
    _spare_int32.append(cells)
    return SUCCESS, pmaxAniso


def cuTexRefGetBorderColor(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, list[float]]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    pBorderColor = out_cells(c_float, 4, "4")
    status = _cuTexRefGetBorderColor(pBorderColor, hTexRef)
    if status:
        return failed(status), None
    return SUCCESS, (pBorderColor[:4] if pBorderColor else [])


def cuTexRefGetFlags(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    try:
        pFlags_cell, pFlags_at = cells = _spare_uint32.pop()
    except IndexError:
        pFlags_cell, pFlags_at = cells = new_cells("uint32")
    status = _cuTexRefGetFlags(pFlags_at, hTexRef)
    if status:
        return failed(status), None
    pFlags = pFlags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, pFlags


def cuTexRefCreate():
    """() -> tuple[CUresult, CUtexref]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pTexRef = blank(CUtexref)
    status = _cuTexRefCreate(byref(pTexRef))
    if status:
        return failed(status), None
    return SUCCESS, pTexRef


def cuTexRefDestroy(hTexRef):
    """(hTexRef: CUtexref) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    if type(hTexRef) is not CUtexref:
        hTexRef = (
            word(hTexRef) if type(hTexRef) is int and not hTexRef >> 64 else as_handle(hTexRef, CUtexref, "hTexRef")
        )
    status = _cuTexRefDestroy(hTexRef)
    if status:
        return (failed(status),)
    return OK
