"""The explanation of every status by its name, and the texts that depend on circumstances."""

from purecuda.errors import _driver, _nvrtc, _runtime

BY_NAME = {**_driver.EXPLANATIONS, **_runtime.EXPLANATIONS, **_nvrtc.EXPLANATIONS}

FORKED = (
    "This process was forked after its parent had started using CUDA, and CUDA does not survive a fork. "
    "Start workers with the spawn method: multiprocessing.get_context('spawn')."
)
UNKNOWN = "Neither purecuda nor the library knows status {number}. It may come from a later CUDA release."
