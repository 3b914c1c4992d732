# Written by `python -m codegen`. Change the generator or its rules, not this file.
"""nvJitLink, the linker of device code. Calls raise `nvJitLinkError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvjitlink")
