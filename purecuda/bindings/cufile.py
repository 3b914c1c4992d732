# Written by `python -m codegen`. Change the generator or its rules, not this file.
"""cuFile, which moves data between files and GPUs. Calls raise `cuFileError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.cufile")
