"""Where a precompiled header is kept. A first compilation makes none, and is spared these imports."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
import weakref


class HeaderFile:
    """The temporary file of one precompiled header. It is removed when this object is dropped."""

    def __init__(self) -> None:
        self._folder = tempfile.mkdtemp(prefix="purecuda-")
        self.path = os.path.join(self._folder, "headers.pch")
        self._remove = weakref.finalize(self, _remove_folder, self._folder, os.getpid())

    def detach(self) -> None:
        """On Linux, keep the file open and delete its name, so that even a killed process leaves nothing behind."""
        if sys.platform == "linux" and os.path.isdir("/proc/self/fd"):
            descriptor = os.open(self.path, os.O_RDONLY)
            weakref.finalize(self, os.close, descriptor)
            self.path = f"/proc/self/fd/{descriptor}"
            self._remove()


def _remove_folder(folder: str, owner: int) -> None:
    if os.getpid() == owner:  # A forked child must leave it to its parent.
        shutil.rmtree(folder, ignore_errors=True)
