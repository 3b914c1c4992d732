"""Builds the stand-in libcuda, and controls it from tests."""

import contextlib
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
        self._flag("standin_busy").value = busy

    def track_order(self):
        """From now on, look for races. This is off at first, because benchmarks run on the stand-in too."""
        self._flag("standin_tracking").value = True

    def take_faults(self):
        """The races, uses of freed memory and uses of destroyed streams since the last call, a line for each."""
        text = ctypes.create_string_buffer(4096)
        self.library.standin_take_faults(text)
        return text.value.decode().splitlines()

    @contextlib.contextmanager
    def expect_fault(self, pattern):
        """The block must cause a fault that matches. Those that it causes do not fail the test."""
        assert self.take_faults() == []
        yield
        faults = self.take_faults()
        assert any(re.search(pattern, fault) for fault in faults), f"no fault matches {pattern!r}: {faults}"

    def keep_unfinished(self, keep=True):
        """Make all work stay unfinished until it is waited for, as that of slow_work() does."""
        self._flag("standin_all_is_slow").value = keep

    def finish(self, stream=None):
        """Let the work of a stream, by address, or all work finish. That orders nothing until a query sees it."""
        if stream is None:
            self.library.standin_finish_all(False)
        else:
            assert self.library.standin_finish(ctypes.c_void_p(int(stream))) == 0

    def host_waits(self):
        """How often this thread has waited for the GPU: in a synchronisation, a blocking copy or cuMemFree."""
        return self.library.standin_host_waits()

    @contextlib.contextmanager
    def logged_calls(self):
        """Gives a list, which after the block holds the names of the driver calls that this thread made in it."""
        names, text = [], ctypes.create_string_buffer(1 << 16)
        self.library.standin_log_calls(text, ctypes.c_size_t(len(text)))
        try:
            yield names
        finally:
            self.library.standin_log_calls(None, ctypes.c_size_t(0))
            names.extend(re.sub(r"_v\d", "", text.value.decode()).split())

    def launch_device(self):
        """The device of the latest launch."""
        return self._flag("standin_launch_device").value

    def read(self, address, size):
        """The bytes there, as the host would read pinned memory. It is a race if unfinished work writes them."""
        self.library.standin_touch_on_host(ctypes.c_void_p(int(address)), ctypes.c_size_t(size), 0)
        return ctypes.string_at(int(address), size)

    def reuse_streams(self, reuse=True):
        """Give the next new stream the address of the last destroyed one, as the real driver often does."""
        self._flag("standin_reuses_streams").value = reuse

    def settle(self):
        """Finish all work, and order all later work after it."""
        self.keep_unfinished(False)
        self.library.standin_finish_all(True)

    def _flag(self, name):
        return ctypes.c_int.in_dll(self.library, name)

    def set_attribute(self, attribute, value, device=None):
        """Make one device, or both, report this value. They differ anyway: 0 is like an H100, and 1 like an A100."""
        for each in (0, 1) if device is None else (device,):
            self.library.standin_set_attribute(int(attribute), value, each)

    def reset(self):
        self.fail("", 0)
        self.set_busy(False)
        self.reuse_streams(False)
        self.set_attribute(0, 0)
