"""Chooses between the real driver and the stand-in of the test suite."""

from __future__ import annotations

import ctypes
import importlib
import os
import subprocess
import sys
from pathlib import Path

from purecuda.bindings import driver


def build_stand_in() -> Path:
    return Path(importlib.import_module("tests.standins.driver").build())


def choose(module: str, *, stand_in: bool) -> None:
    """Loads the stand-in if asked to. Otherwise, with no usable GPU, runs the module again on it and exits."""
    if stand_in:
        path = os.environ["PURECUDA_LIBCUDA"] = str(build_stand_in())
        ctypes.CDLL(path)  # NVIDIA's packages then find it, by its soname
        return
    try:
        (status,) = driver.cuInit(0)
    except RuntimeError:
        reason = "there is no CUDA driver"
    else:
        if not status:
            return
        reason = f"cuInit returned {status.name}"
    # A process cannot swap the libcuda that it has loaded.
    print(f"Using the stand-in driver: {reason}.", file=sys.stderr)
    sys.exit(subprocess.call([sys.executable, "-m", module, *sys.argv[1:], "--stand-in"]))
