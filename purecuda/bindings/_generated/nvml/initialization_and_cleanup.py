# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def init_v2():
    """nvmlInit_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlInit_v2(), "nvmlInit_v2")


def init_with_flags(flags):
    """nvmlInitWithFlags: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlInitWithFlags(as_int(flags, UINT32, "flags")), "nvmlInitWithFlags")


def shutdown():
    """nvmlShutdown: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlShutdown(), "nvmlShutdown")
