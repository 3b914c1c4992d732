# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.registry import Registry
from purecuda.bindings._libraries import RUNTIME

__getattr__ = Registry(globals(), "purecuda.bindings.runtime", RUNTIME.struct_version)
