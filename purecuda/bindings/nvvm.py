# Written by `python -m codegen`. Change the generator or its rules, not this file.
"""NVVM, which compiles LLVM IR to PTX or LTO IR. Calls raise `nvvmError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvvm")
