# Written by `python -m codegen`. Change the generator or its rules, not this file.
"""NVML, the library behind nvidia-smi. Calls raise `NvmlError`."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvml")
