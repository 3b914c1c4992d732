"""Python objects that a library uses for as long as one of its handles lives."""

from __future__ import annotations

from purecuda._ffi.handles import Handle, handle_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Released = tuple[tuple[str, int], tuple[object, ...] | None]

held: dict[tuple[str, int], tuple[object, ...]] = {}


def hold(handle: Handle, *objects: Any) -> None:
    key = handle._kind, handle.value
    # Null pointers need nothing kept, so they only clear the earlier entry.
    if any(getattr(each, "_as_parameter_", each) for each in objects):
        held[key] = objects
    else:
        held.pop(key, None)


def releasing(handle: Any, cls: type[Handle], name: str) -> Released:
    """Call this before destroying the handle. After that, CUDA may give another thread the same handle."""
    key = cls._kind, handle_value(handle, cls, name)
    return key, held.get(key)


def release(released: Released) -> None:
    key, objects = released
    if objects is not None and held.get(key) is objects:
        found = held.pop(key, objects)
        if found is not objects:  # Another thread has just been given this handle, so put its objects back.
            held[key] = found
