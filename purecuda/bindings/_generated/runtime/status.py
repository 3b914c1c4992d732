# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.enums import status_lookup
from purecuda.bindings._generated.runtime.types import cudaError_t
from purecuda.bindings._support.last_error import isolating

SUCCESS = cudaError_t(0)
OK = (SUCCESS,)
failed = isolating(status_lookup(cudaError_t))
