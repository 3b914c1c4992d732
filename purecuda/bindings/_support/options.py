"""The values of JIT and library options: numbers are passed in the pointer itself, logs and lists by address."""

from __future__ import annotations

from purecuda._ffi.arrays import NO_ITEMS, Array, as_sequence, check_count
from purecuda._ffi.codecs import ADDRESS, STRING
from purecuda._ffi.pointers import check_size, check_writable
from purecuda._ffi.scalars import INTEGERS, UINT64, as_int

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings._support.attributes import ValueTypes

_NUMBERS = ("int32", "uint32", "count")


def option_values(values: Any, name: str, keys: Array, types: ValueTypes, count: int, count_name: str) -> Array:
    values = as_sequence(values, name)
    check_count(len(values), count, name, count_name)
    if not count:
        return NO_ITEMS
    options = list(zip(keys.items(count), values, strict=False))
    array = Array(ADDRESS, count)
    sized = []
    counts: dict[int, int] = {}
    for index, (key, value) in enumerate(options):
        kind = types.name(key)
        if type(value) is int and not value >> 31 and kind in _NUMBERS:
            ADDRESS.number.pack(array.memory, 8 * index, value)
            counts[key] = max(value, counts.get(key, 0))
            continue
        label = f"{name}[{index}] ({key.name})"
        owner: Any = None
        if kind in ("log", "address"):
            word, owner = ADDRESS.convert(value, label)
        elif kind in ("strings", "addresses"):
            owner = Array.of(STRING if kind == "strings" else ADDRESS, as_sequence(value, label), label)
            word = owner.address
        elif kind == "ignored":
            word = 0
        else:
            word = as_int(value, INTEGERS.get(kind, INTEGERS["uint32"]), label) & UINT64.high
            counts[key] = max(word, counts.get(key, 0))
        if owner is not None and kind != "address":
            sized.append((key, value, owner, label))
        ADDRESS.point(array.memory, 8 * index, array.kept, word, owner)
    for key, value, owner, label in sized:
        needed = counts.get(min(other for other, kind in types.names.items() if other > key and kind == "count"), 0)
        if isinstance(owner, Array):
            check_count(owner.count, needed, label, "its count option")
        else:
            check_size(owner.size, needed, label)
            check_writable(value, owner, label)
    return array
