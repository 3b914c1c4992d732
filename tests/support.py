"""Helpers shared by the test packages."""

import ctypes
import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"
# There an object that another thread drops is finalised later, by the thread that made it.
FREE_THREADED = "free-threading" in sys.version
CACHE_HOME = "LOCALAPPDATA" if WINDOWS else "XDG_CACHE_HOME"  # The variable that says where the user's caches go.
C_LIBRARY = ctypes.CDLL("ucrtbase" if WINDOWS else None)
UNLINK = "_unlink" if WINDOWS else "unlink"


def environment(changes=None):
    """This process's environment with the checkout importable. A value of None removes the variable."""
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    merged = {**os.environ, "PYTHONPATH": path, **(changes or {})}
    return {name: str(value) for name, value in merged.items() if value is not None}


def run_python(code=None, *, env=None, args=(), check=True, timeout=120):
    """Run `python -c code *args`, or `python *args`, in a fresh interpreter."""
    program = ["-c", textwrap.dedent(code)] if code is not None else []
    command = [sys.executable, *program, *map(str, args)]
    result = subprocess.run(command, env=environment(env), capture_output=True, text=True, timeout=timeout)
    if check:
        assert result.returncode == 0, f"exit status {result.returncode}\n{result.stdout}\n{result.stderr}"
    return result


def eventually(condition, seconds=10):
    """Whether `condition()` comes true. It is for what the releasing thread does a moment after it is asked to."""
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.001)
    return bool(condition())


def open_files():
    """How many file descriptors this process has. Only Linux shares memory through them, so elsewhere it is 0."""
    return 0 if WINDOWS else len(os.listdir("/proc/self/fd"))
