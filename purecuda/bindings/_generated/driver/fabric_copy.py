# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.arrays import as_items
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT64, as_int, word
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, failed
from purecuda.bindings._generated.driver.types import CUstream
from purecuda.bindings._libraries import libcuda

_cuFabricCpyBatchAsync = on_first_call(libcuda, "cuFabricCpyBatchAsync", globals())


def cuFabricCpyBatchAsync(numOps, opList, flags, hStream):
    """(numOps: Count, opList: Sequence[CUDA_FABRIC_COPY_BATCH_OP] | None, flags: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__FABRIC__COPY.html
    """
    if type(numOps) is not int or numOps >> 64:
        numOps = as_int(numOps, UINT64, "numOps")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    opList = as_items(opList, types.CUDA_FABRIC_COPY_BATCH_OP, "opList", numOps, "numOps")
    status = _cuFabricCpyBatchAsync(word(numOps), opList, word(flags), hStream)
    if status:
        return (failed(status),)
    return OK
