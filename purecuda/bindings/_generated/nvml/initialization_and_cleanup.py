# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status


def init_v2():
    """() -> None

    nvmlInit_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if _returned := libnvml.nvmlInit_v2():
        check_status(_returned, "nvmlInit_v2")


def init_with_flags(flags):
    """(flags: Count) -> None

    nvmlInitWithFlags: https://docs.nvidia.com/deploy/nvml-api/
    """
    flags = as_int(flags, UINT32, "flags")
    if _returned := libnvml.nvmlInitWithFlags(flags):
        check_status(_returned, "nvmlInitWithFlags")


def shutdown():
    """() -> None

    nvmlShutdown: https://docs.nvidia.com/deploy/nvml-api/
    """
    if _returned := libnvml.nvmlShutdown():
        check_status(_returned, "nvmlShutdown")
