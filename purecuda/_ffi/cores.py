"""How many cores this process may keep busy."""

from __future__ import annotations

import ctypes
import os
import sys

_CGROUPS, _MEMBERSHIP = "/sys/fs/cgroup", "/proc/self/cgroup"
_quotas: list[int] | None = None  # Reading them takes longer than a short copy, so it is done once.


def usable_cores() -> int:
    """How many cores this thread may use, by its affinity and by the CPU quotas of the process's control groups."""
    global _quotas
    if _quotas is None:
        _quotas = _read_quotas()
    return min([_affinity(), *_quotas])


def _affinity() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    mask = ctypes.c_size_t()
    if sys.platform == "win32":  # The mask stays empty for a process that spans several groups of processors.
        this_process, system = ctypes.c_void_p(-1), ctypes.c_size_t()
        ctypes.WinDLL("kernel32").GetProcessAffinityMask(this_process, ctypes.byref(mask), ctypes.byref(system))
    return mask.value.bit_count() or os.cpu_count() or 1


def _read_quotas() -> list[int]:
    """In whole cores. A group's parents limit it too, and in a container only the root may be visible."""
    quotas = []
    for line in _text_of(_MEMBERSHIP).splitlines():
        controllers, _, path = line.partition(":")[2].partition(":")
        if controllers and "cpu" not in controllers.split(","):
            continue
        # Version 2 of control groups names no controllers.
        files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        parts = path.rstrip("/").split("/")
        for depth in range(len(parts)):
            folder = "/".join([_CGROUPS, controllers, *parts[: depth + 1]])
            words = " ".join(_text_of(f"{folder}/{name}") for name in files).split()
            if len(words) == 2 and words[0].isdigit():  # No limit is written as "max" or -1.
                quotas.append(max(1, int(words[0]) // int(words[1])))
    return quotas


def _text_of(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return os.fsdecode(file.read())
    except OSError:
        return ""
