"""What to install when the driver, the runtime and NVRTC do not fit together."""

from __future__ import annotations

from purecuda.bindings._libraries import OLDEST_DRIVER, dotted

_EXTRAS = {12: "cu12", 13: "cu13"}
_CUDA_13_WHEELS = "nvidia-cuda-runtime nvidia-cuda-nvrtc"
_OLDEST_GPU_OF_CUDA_13 = 75


def advise(driver: int | None, runtime: int | None, nvrtc: int | None, architecture: int | None) -> list[str]:
    """Advice for these versions (13000 for 13.0) and the first GPU (90 for 9.0). None stands for a missing one."""
    if driver is not None and driver < OLDEST_DRIVER:
        found, needed = dotted(driver), dotted(OLDEST_DRIVER)
        return [f"The driver supports CUDA {found}, and purecuda needs {needed} or later. Upgrade the driver."]

    gpu_needs_12 = architecture is not None and architecture < _OLDEST_GPU_OF_CUDA_13
    major = 12 if gpu_needs_12 else min((driver or 13000) // 1000, max(_EXTRAS))
    install = f'pip install "purecuda[{_EXTRAS[major]}]"'
    # Of two installed major versions the later one is loaded, so it has to go.
    replace = f"pip uninstall {_CUDA_13_WHEELS}, then {install}" if major == 12 else install

    advice = []
    for name, version in (("The runtime", runtime), ("NVRTC", nvrtc)):
        if version is None:
            advice.append(f"{name} could not be loaded. To get it: {install}")
        elif driver is not None and version // 1000 > driver // 1000:
            advice.append(
                f"{name} ({dotted(version)}) is too new for the driver, which supports CUDA {dotted(driver)}. "
                f"Upgrade the driver, or: {replace}"
            )
        elif gpu_needs_12 and version >= 13000:
            advice.append(f"{name} ({dotted(version)}) is too new for this GPU (sm_{architecture}). Do: {replace}")
    if driver is not None and nvrtc is not None and nvrtc // 1000 == driver // 1000 and nvrtc > driver:
        wheel = "nvidia-cuda-nvrtc-cu12" if nvrtc < 13000 else "nvidia-cuda-nvrtc"
        advice.append(
            f"NVRTC ({dotted(nvrtc)}) is newer than the driver ({dotted(driver)}), which loads its cubins but not "
            f'its PTX. If you need PTX: pip install "{wheel}=={dotted(driver)}.*"'
        )
    return advice
