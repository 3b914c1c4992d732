"""Ways to tell that a file, or some plain data, has changed."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hashlib import blake2b
else:
    try:
        from _blake2 import blake2b  # hashlib would load OpenSSL, which is a tenth of what a warm start adds.
    except ImportError:
        from hashlib import blake2b


def digest(*parts: bytes) -> bytes:
    hasher = blake2b(digest_size=32)
    for part in parts:
        hasher.update(len(part).to_bytes(8, "little"))
        hasher.update(part)
    return hasher.digest()


def file_contents(path: str) -> bytes | None:
    """None for what is not a readable file. A pipe or a device could make reading wait for ever."""
    try:
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read()
    except OSError:
        pass
    return None


def file_digest(path: str) -> bytes | None:
    contents = file_contents(path)
    return None if contents is None else digest(contents)


def file_stamp(path: str) -> tuple[int, int] | None:
    """The size and the time of writing: enough for installed files, which nobody edits twice in a clock's tick."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns
