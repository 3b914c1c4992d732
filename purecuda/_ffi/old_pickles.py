"""The names that stored pickles use, and where those things are now. `lazy.py` answers to them.

tests/released has a stored pickle for every entry. A class whose state has changed reads the old state in its own
`__setstate__`.
"""

# Modules that are gone, and the module under `purecuda` that now has their names.
MOVED = {
    "purecuda._legacy": "compat._cuda12",
    "purecuda._legacy.driver": "compat._cuda12.driver",
    "purecuda._legacy.nvrtc": "compat._cuda12.nvrtc",
    "purecuda._legacy.runtime": "compat._cuda12.runtime",
    "purecuda.bindings._manual.nvml_library": "bindings.nvml",
    "purecuda.bindings._manual.nvml_structs": "bindings.nvml",
    "purecuda.core._buffer": "core",
    "purecuda.core._compute_capability": "core",
    "purecuda.core._host_launch": "core",
    "purecuda.core._launch": "core",
    "purecuda.core._linker": "core",
    "purecuda.core._memory_resource": "core",
    "purecuda.core._occupancy": "core",
    "purecuda.core._pools": "core",
    "purecuda.core._program": "core",
    "purecuda.core._synchronous_memory": "core",
}

# Single names, as `module:attribute`. Their old module is in MOVED, or uses one of lazy.py's hooks.
RENAMED = {
    "purecuda._ffi.library.not_found": "_ffi.library:LibraryNotFoundError",
    "purecuda.bindings._manual.nvml_library.FunctionNotFoundError": "bindings.nvml:MissingFunctionError",
    "purecuda.bindings._manual.nvml_structs._OneFloat": "bindings.nvml:OneFloat",
    "purecuda.bindings._manual.nvml_structs._OneInt": "bindings.nvml:OneInt",
    "purecuda.bindings.nvml.LiveItems": "bindings.nvml:Items",
    "purecuda.core._device._device_from_uuid": "core:Device:_from_uuid",
    "purecuda.core._kernel.Kernel": "core:Kernel",
    "purecuda.core._kernel.ParamInfo": "core:ParamInfo",
}
