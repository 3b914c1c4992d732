# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.enums import status_lookup
from purecuda.bindings._generated.nvrtc.types import nvrtcResult

SUCCESS = nvrtcResult(0)
OK = (SUCCESS,)
failed = status_lookup(nvrtcResult)
