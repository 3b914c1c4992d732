"""The hardware and versions of a run."""

from __future__ import annotations

import os
import platform
import re
import sys
from pathlib import Path

import purecuda
from purecuda import check
from purecuda.bindings import driver, runtime


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.*)", cpuinfo.read_text(), re.MULTILINE) if cpuinfo.exists() else None
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def _cuda_version(number: int) -> str:
    return f"{number // 1000}.{number % 1000 // 10}"


def describe(*, on_gpu: bool) -> dict[str, str]:
    check(driver.cuInit(0))
    facts = {
        "GPU": check(driver.cuDeviceGetName(256, 0)).split(b"\0")[0].decode(),
        "CPU": _processor(),
        "System": f"{platform.system()} {platform.release()}",
        "Python": f"{platform.python_implementation()} {platform.python_version()}",
        "CUDA driver": _cuda_version(check(driver.cuDriverGetVersion())),
    }
    if on_gpu:
        facts["libcudart"] = _cuda_version(check(runtime.getLocalRuntimeVersion()))
    facts["purecuda"] = purecuda.__version__
    return facts


def rivals() -> dict[str, str]:
    """The versions of those that this process has imported."""
    names = "cuda.bindings", "cuda.core", "cupy", "torch", "triton", "numpy"
    return {name: str(sys.modules[name].__version__) for name in names if name in sys.modules}
