"""The program cache on disk.

An entry is a file named by its key's digest. It holds the value, and then a digest of key and value, so tools such as
cuobjdump can read the code that Program stores. The format's version is in the name of the folder, and so is the user.
"""

from __future__ import annotations

import errno
import os
import stat
import time

from purecuda.core._compile.cache import ProgramCacheResource, key_bytes, size_limit, value_bytes
from purecuda.core._compile.fingerprints import digest
from purecuda.core._compile.user_folder import user_cache_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.cache import Key, Value

_FORMAT = "v1"
_CHECK_SIZE = len(digest())
_ENTRY, _PARTIAL = ".code", ".partial"
_ABANDONED_AFTER_NS = 3600 * 10**9
_QUICK_TO_MEASURE = 256  # Entries.
_HAS_OWNERS = hasattr(os, "geteuid")  # On Windows a folder inherits the privacy of the user's profile.


class FileStreamProgramCache(ProgramCacheResource):
    """A cache in a folder, by default under PURECUDA_CACHE_DIR or ~/.cache/purecuda. Processes can share it.

    Each user has a private subfolder. An entry appears whole or not at all, and a damaged one is a miss. Once the code
    takes more than `max_size_bytes`, which is 1 GiB by default, the least recently used is removed.
    """

    __module__ = "purecuda.core.utils"

    def __init__(self, path: str | os.PathLike[str] | None = None, *, max_size_bytes: int | None = None) -> None:
        self._limit = size_limit(max_size_bytes)
        self._root = os.path.abspath(user_cache_folder("program-cache") if path is None else os.fsdecode(path))
        self._room: float | None = None  # How much may be written before the folder is measured again.
        self._prepare()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._root,), {"_limit": self._limit}

    def _prepare(self) -> None:
        self._folder = os.path.join(self._root, f"{_FORMAT}-user{os.geteuid()}" if _HAS_OWNERS else _FORMAT)
        _make_shared_folder(self._root)
        os.makedirs(self._folder, 0o700, exist_ok=True)
        status = os.lstat(self._folder)
        if not stat.S_ISDIR(status.st_mode) or not _is_ours(status):
            problem = "a link or another user's folder cannot be trusted with code to run: choose another path"
            raise PermissionError(errno.EACCES, problem, self._folder)
        if _HAS_OWNERS and status.st_mode & 0o077:
            os.chmod(self._folder, 0o700)

    def _path(self, key: bytes) -> str:
        return os.path.join(self._folder, digest(key).hex() + _ENTRY)

    def __getitem__(self, key: Key) -> bytes:
        name = key_bytes(key)
        path = self._path(name)
        try:
            with open(path, "rb") as file:
                contents = file.read() if _is_ours(os.fstat(file.fileno())) else b""
        except OSError:
            raise KeyError(key) from None
        code = contents[:-_CHECK_SIZE]
        if contents[-_CHECK_SIZE:] != digest(name, code):
            raise KeyError(key)
        _mark_used(path)
        return code

    def __setitem__(self, key: Key, value: Value) -> None:
        name, code = key_bytes(key), value_bytes(value)
        self._prepare()  # Someone may have emptied their cache folder.
        partial = os.path.join(self._folder, os.urandom(16).hex() + _PARTIAL)
        try:
            # No fsync is needed: an entry that a power cut damages fails its digest, and is a miss.
            with open(partial, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.writelines([code, digest(name, code)])
            _mark_used(partial)
            os.replace(partial, self._path(name))
        except OSError as error:
            # Windows does not replace a file that is being read, and the folder may be removed at any time.
            if not isinstance(error, FileNotFoundError) and not (os.name == "nt" and error.filename2):
                raise
        finally:
            _remove(partial)
        self._room = (self._first_room() if self._room is None else self._room) - len(code)
        if self._room < 0:
            self._trim()

    def __delitem__(self, key: Key) -> None:
        try:
            os.remove(self._path(key_bytes(key)))
        except FileNotFoundError:
            raise KeyError(key) from None

    def __len__(self) -> int:
        return len(self._files(_ENTRY))

    def clear(self) -> None:
        """Remove all of this user's entries."""
        for _, _, path in self._files(_ENTRY):
            _remove(path)

    def _files(self, suffix: str) -> list[tuple[int, int, str]]:
        """When each was last used, the size of its code, and its path."""
        try:
            names = os.listdir(self._folder)
        except FileNotFoundError:
            return []
        files = []
        for path in [os.path.join(self._folder, name) for name in names if name.endswith(suffix)]:
            try:
                status = os.stat(path)
            except OSError:  # Another process removed it.
                continue
            files.append((status.st_mtime_ns, max(status.st_size - _CHECK_SIZE, 0), path))
        return files

    def _first_room(self) -> float:
        """How many bytes this process may write before it first measures the folder.

        Measuring a large folder is slow, so it is done once for each eighth of the limit that is written. Each process
        starts at a random point of that interval, so that many short ones measure it as often as a long one would.
        """
        try:
            with os.scandir(self._folder) as entries:
                is_large = any(count == _QUICK_TO_MEASURE for count, _ in enumerate(entries))
        except FileNotFoundError:
            return 0
        return self._limit / 8 * int.from_bytes(os.urandom(4), "little") / 2**32 if is_large else 0

    def _trim(self) -> None:
        for used, _, path in self._files(_PARTIAL):
            if used < time.time_ns() - _ABANDONED_AFTER_NS:
                _remove(path)
        files = sorted(self._files(_ENTRY), reverse=True)
        size = sum(size for _, size, _ in files)
        # Removing a tenth at once keeps a full cache from being measured at every write.
        kept = len(files) - (len(files) // 10 if size > self._limit else 0)
        while files and (size > self._limit or len(files) > kept):
            _, freed, path = files.pop()
            _remove(path)
            size -= freed
        self._room = min(self._limit - size, self._limit / 8)  # Other processes write too.


def _make_shared_folder(path: str) -> None:
    """Make a folder that is as writable as its parent, so that the first user does not lock the others out."""
    parent = os.path.dirname(path)
    if os.path.isdir(path) or parent == path:
        return
    _make_shared_folder(parent)
    try:
        os.mkdir(path, 0o700)
    except FileExistsError:
        return
    if _HAS_OWNERS and (mode := os.stat(parent).st_mode) & 0o022:
        os.chmod(path, stat.S_IMODE(mode) | stat.S_IRWXU | stat.S_ISVTX)  # As in /tmp, each removes only their own.


def _is_ours(status: os.stat_result) -> bool:
    return not _HAS_OWNERS or status.st_uid == os.geteuid()


def _mark_used(path: str) -> None:
    """Set the modification time, since many file systems keep no access time. utime's default is too coarse."""
    try:
        now = time.time_ns()
        os.utime(path, ns=(now, now))
    except OSError:
        pass  # A read-only cache still serves.


def _remove(path: str) -> None:
    try:
        os.remove(path)
    except OSError:
        pass  # It is gone already, or on Windows is being read.
