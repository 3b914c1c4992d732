"""The one way to bound a cache that is a plain dict.

functools.lru_cache would not do for these: each belongs to one object, such as a kernel, or is read by generated code.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Key = TypeVar("Key")
    Value = TypeVar("Value")


def make_room(cache: dict[Key, Value], limit: int) -> list[Key]:
    """Drop the oldest entries until one more fits, and return their keys. This is safe on any thread with no lock."""
    if len(cache) < limit:
        return []
    keys = list(cache)
    oldest = keys[: max(len(keys) + 1 - limit, 0)]
    for key in oldest:
        cache.pop(key, None)
    return oldest


def store(cache: dict[Key, Value], key: Key, value: Value, limit: int) -> Value:
    """Add an entry and return its value."""
    if len(cache) >= limit and key not in cache:
        make_room(cache, limit)
    cache[key] = value
    return value
