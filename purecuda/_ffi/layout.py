"""Builds struct classes from the generated tables."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import AddressedListCodec, FixedArrayCodec, ListCodec
from purecuda._ffi.codecs import BytesCodec, Codec, TextCodec, codec_for
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.structs import Kept

    Resolve = Callable[[str], Any]  # From a table's type name to what codec_for() takes.
    Fields = tuple[tuple[Any, ...], ...]  # Each is (name, offset, kind, *details).


class NewerFieldCodec(Codec):
    """A field that the loaded library is too old to read. Setting it would be ignored, so that is refused."""

    def __init__(self, codec: Codec, problem: str) -> None:
        self.codec = codec
        self.problem = problem
        self.size, self.local = codec.size, codec.local

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.codec.read(memory, offset, kept)

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        trial = (ctypes.c_char * self.size)()
        self.codec.write(trial, 0, {}, value, name)
        if any(trial.raw):
            raise RuntimeError(f"{name} {self.problem}")
        memory[offset : offset + self.size] = trial.raw


def _codec(resolve: Resolve, kind: str, *details: Any) -> Codec:
    if kind == "bytes":
        return BytesCodec(*details)
    if kind == "text":
        return TextCodec(*details)
    if kind == "array":
        return FixedArrayCodec(codec_for(resolve(details[0])), details[1])
    if kind in ("list", "addressed_list"):
        item, count = details
        return (ListCodec if kind == "list" else AddressedListCodec)(lambda: resolve(item), count)
    if kind == "newer":
        return NewerFieldCodec(_codec(resolve, *details[1:]), details[0])
    return codec_for(resolve(kind))


def lay_out(cls: type[Struct], size: int, fields: Fields, resolve: Resolve) -> None:
    """Fields that lie beyond `size` get storage too: they belong to a newer version of the struct."""
    table = {name: (offset, _codec(resolve, *spec)) for name, offset, *spec in fields}
    for name, (offset, codec) in table.items():
        setattr(cls, name, codec.field(offset, name))
    cls._size = size
    cls._storage = ctypes.c_char * max([size, *(offset + codec.size for offset, codec in table.values())])
    cls._fields = table


def make_struct(
    name: str,
    module: str,
    entry: tuple[Any, ...],
    extras: dict[str, Any],
    resolve: Resolve,
    base: type[Struct] = Struct,
) -> Any:
    size, align, fields = entry
    cls: Any = type(name, (base,), {"__module__": module, "__slots__": (), "_align": align, **extras})
    cls._root = cls
    lay_out(cls, size, fields, resolve)
    return cls
