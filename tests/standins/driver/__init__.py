"""Builds the stand-in libcuda, and controls it from tests."""

import ctypes
import re
import sys
from pathlib import Path

from tests.standins import build_library, header, wine

_SOURCES = Path(__file__).resolve().parent
_KINDS = re.findall(r"KIND_(\w+)", (_SOURCES / "standin.h").read_text())


def build(version=13000):
    """The path of a libcuda.so.1 that reports `version` and exports only the symbols of that version."""
    inputs = [Path(__file__), header("cuda.h"), *sorted(_SOURCES.glob("*.[ch]"))]
    flags = ("-O1", "-Wall", "-pthread", "-ldl", "-lm", f"-DSTANDIN_VERSION={version}")
    if sys.platform == "win32":
        return wine.build_driver(inputs, _write, flags)
    return build_library("libcuda.so.1", inputs, _write, flags=flags)


def _write(folder):
    declarations = header("cuda.h").read_text(errors="replace")
    statuses = re.findall(r"^\s+(CUDA_SUCCESS|CUDA_ERROR_\w+)\s+=", declarations, re.MULTILINE)
    (folder / "statuses.inc").write_text("".join(f"STATUS({name})\n" for name in statuses))
    # Each function also serves as its per-thread twin. That of an undefined one is null, and so not found.
    twins = {f"{name}_{kind.lower()}": name for kind, name in re.findall(r"_API_(PTSZ|PTDS)\((cu\w+)\)", declarations)}
    script = "".join(f"{twin} = DEFINED({name}) ? {name} : 0;\n" for twin, name in twins.items())
    (folder / "twins.ld").write_text(script)
    return [*_SOURCES.glob("*.c"), "twins.ld"]


class Controls:
    """Inspects and steers a stand-in that this process uses."""

    def __init__(self, path):
        self.library = ctypes.CDLL(str(path))

    def live(self, kind):
        """How many handles of a kind ("stream", "allocation", ...) exist."""
        return self.library.standin_live(_KINDS.index(kind.upper()))

    def calls(self, function):
        return self.library.standin_calls(function.encode())

    def fail(self, function, status):
        """Make the next call of a function return `status`."""
        self.library.standin_fail(function.encode(), int(status))

    def set_busy(self, busy):
        """Make queries report unfinished work."""
        ctypes.c_int.in_dll(self.library, "standin_busy").value = busy

    def set_attribute(self, attribute, value):
        self.library.standin_set_attribute(int(attribute), value)

    def reset(self):
        self.fail("", 0)
        self.set_busy(False)
        self.set_attribute(0, 0)
