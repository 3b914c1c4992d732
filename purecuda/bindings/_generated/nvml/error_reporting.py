# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, as_int
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.raising import decode


def error_string(result):
    """(result: Count) -> str

    nvmlErrorString: https://docs.nvidia.com/deploy/nvml-api/
    """
    result = as_int(result, INT32, "result")
    return decode(libnvml.nvmlErrorString(result))
