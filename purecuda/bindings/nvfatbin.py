"""nvFatbin, which packs device code into fat binaries. Functions return bare results and raise `nvFatbinError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvfatbin")
