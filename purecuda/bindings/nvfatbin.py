# Written by `python -m codegen`. Change the generator or its rules, not this file.
"""nvFatbin, which packs device code into fat binaries. Calls raise `nvFatbinError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvfatbin")
