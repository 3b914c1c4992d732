# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._manual.nvml_structs import NvmlRegistry

__getattr__ = NvmlRegistry(globals(), "purecuda.bindings.nvml")
