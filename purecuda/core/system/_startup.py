"""Starts NVML on first use, once in each process."""

from purecuda._ffi import process
from purecuda.bindings import nvml

_started_in_generation = -1


def start_nvml() -> None:
    # NVML counts its starts and is never shut down here, so threads that race only start it twice.
    global _started_in_generation
    if _started_in_generation != process.generation:
        nvml.init_v2()
        _started_in_generation = process.generation
