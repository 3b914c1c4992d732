"""The one way to bound a cache that is a plain dict.

Launches read these caches in line, which is several times quicker than calling a function under functools.lru_cache.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Key = TypeVar("Key")
    Value = TypeVar("Value")


def store(cache: dict[Key, Value], key: Key, value: Value, limit: int) -> Value:
    """Add an entry and return its value. A full cache is emptied first, which is safe on any thread with no lock."""
    if len(cache) >= limit and key not in cache:
        cache.clear()
    cache[key] = value
    return value
