"""NVML, the library behind nvidia-smi. Functions return bare results and raise one exception class for each status."""

from purecuda._ffi.lazy import publish as _publish

_publish(globals(), "purecuda.bindings._generated.nvml")
