# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, as_int, word
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS


def unit_set_led_state(unit, color):
    """(unit: Index, color: Count) -> None

    nvmlUnitSetLedState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if unit.__class__ is not int or not LOWEST_ADDRESS <= unit < 1 << 64:
        unit = handle_number(unit, "unit")
    color = as_int(color, INT32, "color")
    if _returned := libnvml.nvmlUnitSetLedState(word(unit), color):
        check_status(_returned, "nvmlUnitSetLedState")
