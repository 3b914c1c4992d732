# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import word
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._libraries import libcudart

_cudaPointerGetAttributes = on_first_call(libcudart, "cudaPointerGetAttributes", globals())


def cudaPointerGetAttributes(ptr):
    """(ptr: Pointer) -> tuple[cudaError_t, cudaPointerAttributes]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__UNIFIED.html
    """
    attributes = types.cudaPointerAttributes()
    ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_pointer(ptr, "ptr")
    status = _cudaPointerGetAttributes(attributes._memory, ptr)
    if status:
        return failed(status), None
    return SUCCESS, attributes
