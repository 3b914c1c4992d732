"""cuFile, which moves data between files and GPUs. Functions return bare results and raise `cuFileError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.cufile")
