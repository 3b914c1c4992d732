"""NVVM, which compiles LLVM IR to PTX or LTO IR. Functions return bare results and raise `nvvmError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvvm")
