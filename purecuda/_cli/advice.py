"""What to install when the driver, the runtime and NVRTC do not fit together."""

from __future__ import annotations

import os

from purecuda.bindings._libraries import NVRTC, OLDEST_DRIVER, RUNTIME, TOOLKIT, dotted
from purecuda.bindings._libraries.versions import install_command

_OLDEST_GPU_OF_CUDA_13 = 75


def advise(driver: int | None, runtime: int | None, nvrtc: int | None, architecture: int | None) -> list[str]:
    """Advice for these versions (13000 for 13.0) and the first GPU (90 for 9.0). None stands for a missing one."""
    if driver is not None and driver < OLDEST_DRIVER:
        found, needed = dotted(driver), dotted(OLDEST_DRIVER)
        return [f"The driver supports CUDA {found}, and purecuda needs {needed} or later. Upgrade the driver."]

    gpu_needs_12 = architecture is not None and architecture < _OLDEST_GPU_OF_CUDA_13
    driver_needs_12 = driver is not None and driver < 13000
    install = install_command(RUNTIME, 12 if gpu_needs_12 or driver_needs_12 else 13)
    # Under a CUDA 13 driver, CUDA 13's wheels are loaded before 12's, so they must be uninstalled.
    later = " ".join(library.wheels[13] for library in TOOLKIT)
    swap = f"pip uninstall {later}, then {install}" if gpu_needs_12 and not driver_needs_12 else install

    advice = []
    for name, library, version in (("The runtime", RUNTIME, runtime), ("NVRTC", NVRTC, nvrtc)):
        unset = f"unset {library.variable}, and " if os.environ.get(library.variable) else ""
        replace = unset + swap
        if version is None:
            advice.append(f"{name} could not be loaded. To get it: {unset}{install}")
        elif driver is not None and version // 1000 > driver // 1000:
            advice.append(
                f"{name} ({dotted(version)}) is too new for the driver, which supports CUDA {dotted(driver)}. "
                f"Upgrade the driver, or: {replace}"
            )
        elif gpu_needs_12 and version >= 13000:
            advice.append(
                f"{name} ({dotted(version)}) is too new for this GPU (sm_{architecture}). To mend it: {replace}"
            )
    if driver is not None and nvrtc is not None and nvrtc // 1000 == driver // 1000 and nvrtc > driver:
        wheel = NVRTC.wheels[12 if nvrtc < 13000 else 13]
        advice.append(
            f"NVRTC ({dotted(nvrtc)}) is newer than the driver ({dotted(driver)}), which loads its cubins but not "
            f'its PTX. If you need PTX: pip install "{wheel}=={dotted(driver)}.*"'
        )
    return advice
