"""The interface of program caches, and the one that lives in memory."""

from __future__ import annotations

import abc
from _thread import RLock

from purecuda.core._compile.object_code import ObjectCode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import TypeAlias

    from typing_extensions import Self

    Key: TypeAlias = bytes | str
    Value: TypeAlias = bytes | bytearray | memoryview | ObjectCode

DEFAULT_SIZE = 1 << 30


class ProgramCacheResource(abc.ABC):
    """Maps keys to compiled code, for `Program.compile(cache=)`. A subclass defines the five abstract methods.

    A key is bytes, or a str that stands for its UTF-8. A value is stored as bytes, also if it was an ObjectCode. There
    is no `in`, since another process can remove an entry at any time: use get().
    """

    __module__ = "purecuda.core.utils"

    @abc.abstractmethod
    def __getitem__(self, key: Key) -> bytes:
        """The code, or raise KeyError."""

    @abc.abstractmethod
    def __setitem__(self, key: Key, value: Value) -> None:
        """Store code. For an ObjectCode that names a file, that is the file's contents."""

    @abc.abstractmethod
    def __delitem__(self, key: Key) -> None:
        """Remove an entry, or raise KeyError."""

    @abc.abstractmethod
    def __len__(self) -> int:
        """How many entries there are."""

    @abc.abstractmethod
    def clear(self) -> None:
        """Remove all entries."""

    def get(self, key: Key, default: bytes | None = None) -> bytes | None:
        """The code, or `default` if there is none."""
        try:
            return self[key]
        except KeyError:
            return default

    def update(self, items: Mapping[Key, Value] | Iterable[tuple[Key, Value]], /) -> None:
        """Store each entry of a mapping, or each pair, in turn."""
        for key, value in items.items() if hasattr(items, "items") else items:
            self[key] = value

    def close(self) -> None:  # noqa: B027
        """Release what the cache holds open, as the end of a `with` does. purecuda's caches hold nothing."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exc_type: object, exc_value: object, traceback: object) -> None:
        self.close()


def key_bytes(key: object) -> bytes:
    if not isinstance(key, (str, bytes, bytearray)):
        raise TypeError(f"cache keys must be bytes or str; got {type(key).__name__}")
    return key.encode() if isinstance(key, str) else bytes(key)


def value_bytes(value: object) -> bytes:
    if isinstance(value, ObjectCode):
        if isinstance(value.code, str):
            with open(value.code, "rb") as file:
                return file.read()
        value = value.code
    if not isinstance(value, (bytes, bytearray, memoryview)):
        raise TypeError(f"cache values must be bytes-like or ObjectCode; got {type(value).__name__}")
    return bytes(value)


def size_limit(max_size_bytes: int | None) -> int:
    if max_size_bytes is None:
        return DEFAULT_SIZE
    if not hasattr(max_size_bytes, "__float__"):
        raise TypeError(f"max_size_bytes must be a number or None; got {type(max_size_bytes).__name__}")
    if not max_size_bytes > 0:
        raise ValueError(f"max_size_bytes must be positive or None; got {max_size_bytes}")
    return max_size_bytes


class InMemoryProgramCache(ProgramCacheResource):
    """A cache for the threads of one process.

    Once its code takes more than `max_size_bytes`, which is 1 GiB by default, the least recently used is dropped.
    """

    __module__ = "purecuda.core.utils"

    def __init__(self, *, max_size_bytes: int | None = None) -> None:
        from collections import OrderedDict

        self._limit = size_limit(max_size_bytes)
        self._entries: OrderedDict[bytes, bytes] = OrderedDict()
        self._size = 0
        self._lock = RLock()

    def __getitem__(self, key: Key) -> bytes:
        name = key_bytes(key)
        with self._lock:
            if name not in self._entries:
                raise KeyError(key)
            self._entries.move_to_end(name)
            return self._entries[name]

    def __setitem__(self, key: Key, value: Value) -> None:
        name, code = key_bytes(key), value_bytes(value)
        with self._lock:
            self._size += len(code) - len(self._entries.pop(name, b""))
            self._entries[name] = code
            while self._size > self._limit and self._entries:
                self._size -= len(self._entries.popitem(last=False)[1])

    def __delitem__(self, key: Key) -> None:
        with self._lock:
            self._size -= len(self[key])
            del self._entries[key_bytes(key)]

    def __len__(self) -> int:
        return len(self._entries)

    def clear(self) -> None:
        """Remove all entries."""
        with self._lock:
            self._entries.clear()
            self._size = 0
