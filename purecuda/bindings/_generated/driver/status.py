# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.enums import status_lookup
from purecuda.bindings._generated.driver.types import CUresult
from purecuda.bindings._libraries import noting_failures

SUCCESS = CUresult(0)
OK = (SUCCESS,)
failed = noting_failures(status_lookup(CUresult))
