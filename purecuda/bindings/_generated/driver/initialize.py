# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.driver.status import OK, failed
from purecuda.bindings._libraries import libcuda

_cuInit = on_first_call(libcuda, "cuInit", globals())


def cuInit(Flags):
    """(Flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__INITIALIZE.html
    """
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    status = _cuInit(Flags)
    if status:
        return (failed(status),)
    return OK
