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
    if any(getattr(each, "_as_parameter_", each) for each in objects):
        held[key] = objects
    else:
        held.pop(key, None)


def release(handle: Any, cls: type[Handle], name: str) -> Released:
    """The caller keeps the result until the call that ends the handle has returned."""
    key = cls._kind, handle_value(handle, cls, name)
    return key, held.pop(key, None)


def restore(released: Released) -> None:
    key, objects = released
    if objects is not None:
        held[key] = objects
