# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.registry import Registry

__getattr__ = Registry(globals(), "purecuda.bindings.nvfatbin")
