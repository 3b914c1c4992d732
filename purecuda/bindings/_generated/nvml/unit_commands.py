# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import INT32, as_int
from purecuda.bindings._manual.nvml_calls import as_handle
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def unit_set_led_state(unit, color):
    """nvmlUnitSetLedState: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlUnitSetLedState(as_handle(unit, "unit"), as_int(color, INT32, "color")), "nvmlUnitSetLedState"
    )
