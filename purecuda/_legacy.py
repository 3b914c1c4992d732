"""Pickles of earlier releases name CUDA 12's forms by this module, from which they have moved."""

import sys

from purecuda.compat._cuda12 import driver, nvrtc, runtime

sys.modules.update({f"{__name__}.driver": driver, f"{__name__}.nvrtc": nvrtc, f"{__name__}.runtime": runtime})
