"""Teaches core's classes the spellings of cuda.core 0.x, beside today's.

Subclasses would not do: core itself makes most of the objects that an old program goes on to use.
"""

from __future__ import annotations

import functools
from typing import Any

from purecuda import core
from purecuda.core import (
    Device,
    Event,
    EventOptions,
    LaunchConfig,
    Linker,
)
from purecuda.core._kernel.attributes import KernelAttributes, _Attribute
from purecuda.core._stream import default_stream
from purecuda.core.graph import Graph, GraphBuilder


def add_old_spellings() -> None:
    _make_stream_optional(Device, "allocate", position=1)
    for kind in "Device", "Graph", "LegacyPinned", "Managed", "Pinned", "Virtual":
        resource = getattr(core, f"{kind}MemoryResource")
        _make_stream_optional(resource, "allocate", position=1)
        _make_stream_optional(resource, "deallocate", position=2)

    event_options = {
        "enable_timing": "timing_enabled",
        "busy_waited_sync": "blocking_sync",
        "support_ipc": "ipc_enabled",
    }
    _accept_keywords(EventOptions, "__init__", **event_options)
    _accept_keywords(LaunchConfig, "__init__", cooperative_launch="is_cooperative")
    _accept_keywords(Graph, "update", builder="source")
    _accept_keywords(GraphBuilder, "embed", child_graph="child")
    for method in ("if_then", "if_else", "switch", "while_loop"):
        _accept_keywords(GraphBuilder, method, handle="condition")

    _add_names(EventOptions, **event_options)
    _add_names(LaunchConfig, cooperative_launch="is_cooperative")
    _add_names(Event, is_sync_busy_waited="is_blocking_sync", is_ipc_supported="is_ipc_enabled")
    _add_names(GraphBuilder, add_child="embed", create_conditional_handle="create_condition", if_cond="if_then")
    Event.is_timing_disabled = property(lambda event: not event.is_timing_enabled)  # type: ignore[attr-defined]
    Linker.backend = property(lambda linker: linker.which_backend())  # type: ignore[attr-defined]
    for name, attribute in list(vars(KernelAttributes).items()):
        if isinstance(attribute, _Attribute):
            setattr(KernelAttributes, name, property(functools.partial(_AlsoAMethod, attribute), attribute.__set__))


class _AlsoAMethod(int):
    """A kernel attribute's value. These were methods that took a device."""

    _attribute: Any
    _view: KernelAttributes

    def __new__(cls, attribute: _Attribute[Any], view: KernelAttributes) -> _AlsoAMethod:
        self = super().__new__(cls, attribute.__get__(view, KernelAttributes))
        self._attribute, self._view = attribute, view
        return self

    def __call__(self, device_id: int | None = None) -> Any:
        return self._attribute.__get__(self._view if device_id is None else self._view[device_id], KernelAttributes)

    def __reduce__(self) -> tuple[Any, ...]:
        return int, (int(self),)


def _make_stream_optional(cls: type, name: str, position: int) -> None:
    method = getattr(cls, name)

    @functools.wraps(method)
    def with_stream(self: Any, *arguments: Any, stream: Any = None, **keywords: Any) -> Any:
        if stream is None and len(arguments) == position + 1:
            arguments, stream = arguments[:position], arguments[position]
        return method(self, *arguments, stream=default_stream() if stream is None else stream, **keywords)

    setattr(cls, name, with_stream)


def _accept_keywords(cls: type, name: str, **new_keywords: str) -> None:
    method = getattr(cls, name)

    @functools.wraps(method)
    def translated(*arguments: Any, **keywords: Any) -> Any:
        for old, new in new_keywords.items():
            if old in keywords and new not in keywords:
                keywords[new] = keywords.pop(old)
        return method(*arguments, **keywords)

    setattr(cls, name, translated)


def _add_names(cls: type, **new_names: str) -> None:
    for old, new in new_names.items():
        setattr(cls, old, _another_name_for(new))


def _another_name_for(name: str) -> property:
    return property(lambda self: getattr(self, name), lambda self, value: setattr(self, name, value))
