"""nvJitLink, the linker of device code. Functions return bare results and raise `nvJitLinkError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvjitlink")
