"""Words a traced call by its C signature: statuses and enums by name, and the structs that it is given by field."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable, Sequence
from typing import Any

from purecuda._ffi import trace
from purecuda._ffi.enums import EnumType
from purecuda._ffi.lazy import submodule


@functools.cache
def describer(api: str) -> Callable[..., trace.Call] | None:
    """None for a library whose signatures we have no table of."""
    try:
        rows = submodule("purecuda.bindings._generated", f"{api}.capsules").FUNCTIONS
    except ModuleNotFoundError:
        return None
    types = submodule("purecuda.bindings._generated", f"{api}.types")
    signatures: dict[str, tuple[str, str]] = {}
    for row in rows.strip().splitlines():
        name, symbol, per_thread_symbol, signature = row.split(maxsplit=3)
        signatures.setdefault(symbol, (name, signature))
        signatures.setdefault(per_thread_symbol, (name, signature))

    def describe(symbol: str, arguments: Sequence[Any], result: Any, is_status: bool) -> trace.Call:
        name, signature = signatures.get(symbol, (symbol, ""))
        returned, _, listed = signature.removesuffix(")").partition("(")
        params = [] if listed == "void" else listed.split(", ")
        if not is_status or len(params) != len(arguments):  # An older entry point has other parameters.
            return trace.describe(name, arguments, result, is_status)
        shown = (_show(types, c_type, argument) for c_type, argument in zip(params, arguments, strict=True))
        return name, ", ".join(shown), _show(types, returned, result), result != 0

    return describe


def _show(types: Any, c_type: str, argument: Any) -> str:
    name = next((word for word in c_type.split() if word not in ("struct", "enum")), "")
    cls: Any = getattr(types, name, None) if name.lower().startswith(("cu", "nvrtc")) else None
    if isinstance(cls, EnumType) and type(argument) is int:
        return trace.show(cls._known.get(argument, argument))
    if hasattr(cls, "_fields") and isinstance(argument, bytes | ctypes.Array | ctypes.Structure):
        raw = argument if isinstance(argument, bytes) else _bytes_of(argument, cls._size)
        fields = (
            (field, int.from_bytes(raw[offset : offset + codec.size], "little"))
            for field, (offset, codec) in cls._fields.items()
            if codec.size <= 8
        )
        return "{" + ", ".join(f"{field}={trace.show(value)}" for field, value in fields if value) + "}"
    return trace.show(argument)


def _bytes_of(memory: Any, most: int) -> bytes:
    return ctypes.string_at(ctypes.addressof(memory), min(most, ctypes.sizeof(memory)))
