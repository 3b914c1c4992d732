"""The explanation of every status by its name, and the texts that depend on circumstances."""

from purecuda.errors import _driver, _nvrtc, _runtime

BY_NAME = {**_driver.EXPLANATIONS, **_runtime.EXPLANATIONS, **_nvrtc.EXPLANATIONS}

# Where the log itself follows, these replace the explanations that say to read it.
BEFORE_LOG = {
    "NVRTC_ERROR_COMPILATION": "The source has errors",
    "NVRTC_ERROR_INVALID_OPTION": "NVRTC does not accept one of the options, each of which must be an item of its own",
    "NVRTC_ERROR_PCH_CREATE": "The precompiled header could not be made, perhaps because its folder is not writable",
}
FORKED = (
    "This process was forked after its parent had started using CUDA, and CUDA does not survive a fork. "
    "Start workers with the spawn method: multiprocessing.get_context('spawn')."
)
UNKNOWN = "Neither purecuda nor the library knows status {number}. It may come from a later CUDA release."
