"""Builds the stand-in driver as nvcuda.dll. It maps memory through Linux's system calls, so it runs only under Wine."""

import ctypes
from pathlib import Path

from tests.standins import build_library

_HERE = Path(__file__).resolve().parent
_SERVED_BY_POSIX_H = ("dlfcn.h", "sys/mman.h", "sys/random.h")


def build_driver(inputs, write, flags):
    """Takes what the build for Linux is given."""
    if not hasattr(ctypes.CDLL("ntdll"), "wine_get_version"):
        raise RuntimeError("the stand-in driver runs on Linux or under Wine: on Windows itself, pass --gpu")

    def write_for_windows(folder):
        (folder / "sys").mkdir()
        for name in _SERVED_BY_POSIX_H:
            (folder / name).touch()
        sources = [source for source in write(folder) if source != "twins.ld"]
        return [*sources, f"-I{_HERE}", "-include", _HERE / "posix.h"]

    flags = (*(flag for flag in flags if flag not in ("-ldl", "-Wall")), "-D_GNU_SOURCE=", "-D_SEARCH_PRIVATE")
    return build_library("nvcuda.dll", [*inputs, *sorted(_HERE.glob("*.*"))], write_for_windows, flags=flags)
