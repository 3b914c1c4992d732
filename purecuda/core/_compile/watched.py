"""Decides whether compiled code is stale, for Program and jit alike. It imports little, since a cache hit needs it."""

from __future__ import annotations

import os
import sys
import time
from functools import lru_cache

from purecuda.core._compile.fingerprints import file_digest, file_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import TypeAlias

    Place: TypeAlias = tuple[int, str]  # The index of a root, and a path from there.
    Wheels: TypeAlias = dict[str, list[str]]

WORKING_FOLDER, SOURCE_FOLDER, FIRST_INCLUDE_FOLDER = range(3)
_COARSEST_CLOCK_NS = 3 * 10**9  # Two edits within a tick of a file system's clock get the same times.


@lru_cache(maxsize=64)
def real_path(installed: str) -> str:
    """For Python, its packages and a loaded library, which stay where this process found them."""
    return os.path.realpath(installed)


def installed_wheels() -> Wheels:
    """NVIDIA's wheels in each folder of sys.path. The names hold their versions."""
    found = {
        folder: sorted(name for name in os.listdir(folder) if name.startswith("nvidia_"))
        for folder in sys.path
        if os.path.isabs(folder) and os.path.isdir(os.path.join(folder, "nvidia"))
    }
    return {real_path(folder): names for folder, names in found.items() if names}


def _digest_now(path: str) -> bytes | None:
    """A file that was left alone for a while is read once: any later edit changes its times."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    if time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns) < _COARSEST_CLOCK_NS:
        return file_digest(path)
    return _digest_at(path, status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


@lru_cache(maxsize=4096)
def _digest_at(path: str, *status: int) -> bytes | None:
    return file_digest(path)


class WatchedFiles:
    """The files that some code was made from, as they were then. Those that were absent count too.

    A file is named from one of the `roots`: the working folder, the source's, the include folders, the folders of
    other inputs, and where Python and the wheels are. So the record still holds when a checkout or an environment has
    moved. The user's files are known by `digests`, and installed ones by `stamps`.
    """

    __slots__ = ("_first_installation", "digests", "roots", "stamps", "wheels")

    def __init__(self, name: str, folders: Sequence[str], inputs: Iterable[str], wheels: Wheels) -> None:
        self.wheels = wheels
        self.roots = ["", os.path.dirname(name), *folders, *map(os.path.dirname, inputs)]
        self._first_installation = len(self.roots)
        self.roots += [*(os.path.join(folder, "nvidia") for folder in self.wheels), real_path(sys.prefix)]
        self.digests: dict[Place, bytes | None] = {}
        self.stamps: dict[Place, tuple[int, int] | None] = {}

    def record(self) -> WatchedFiles:
        """A copy without what a subclass needed for its search."""
        record = object.__new__(WatchedFiles)
        for name in WatchedFiles.__slots__:
            setattr(record, name, getattr(self, name))
        return record

    def path(self, place: Place) -> str:
        return os.path.join(self.roots[place[0]], place[1])

    def installed_place(self, path: str) -> Place:
        """A link such as /usr/local/cuda is left in the path, so that pointing it elsewhere is noticed."""
        for index, root in list(enumerate(self.roots))[self._first_installation :]:
            if path.startswith(root + os.sep):
                return index, path[len(root) + 1 :]
        return WORKING_FOLDER, path

    def watch_installed(self, path: str) -> None:
        place = self.installed_place(path)
        self.stamps[place] = self.stamp(place)

    def stamp(self, place: Place) -> tuple[int, int] | None:
        """A wheel's file is known by its size and the wheel's version, since copying an environment changes times."""
        stamp = file_stamp(self.path(place))
        return (stamp[0], 0) if stamp and self.is_of_a_wheel(place) else stamp

    def is_of_a_wheel(self, place: Place) -> bool:
        return self._first_installation <= place[0] < len(self.roots) - 1

    def is_edited(self) -> bool:
        """Whether one of the user's files has changed. That is all that a running process needs to ask."""
        return any(_digest_now(self.path(place)) != known for place, known in self.digests.items())

    def is_current(self) -> bool:
        return all(self.stamp(place) == known for place, known in self.stamps.items()) and not self.is_edited()
