# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.enums import status_lookup
from purecuda.bindings._generated.driver.types import CUresult
from purecuda.bindings._support.driver_log import noting

SUCCESS = CUresult(0)
OK = (SUCCESS,)
failed = noting(status_lookup(CUresult))
