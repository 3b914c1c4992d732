"""Builds struct classes from the generated tables."""

from __future__ import annotations

from purecuda._ffi.codecs import BytesCodec, TextCodec, codec_for
from purecuda._ffi.fields import Codec
from purecuda._ffi.lists import AddressedListCodec, FixedArrayCodec, ListCodec, OutputListCodec
from purecuda._ffi.number_codecs import PatternCodec
from purecuda._ffi.structs import Struct, storage_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.structs import Kept

    Resolve = Callable[[str], Any]  # Turns a table's type name into what codec_for() takes.
    Fields = tuple[tuple[Any, ...], ...]  # Each is (name, offset, kind, *details).

_LISTS = {"list": ListCodec, "output_list": OutputListCodec, "addressed_list": AddressedListCodec}


class NewerFieldCodec(Codec):
    """A field that the loaded library is too old to know.

    It reads as `absent`, since the library may leave garbage there. Setting it to anything else raises, since the
    library would ignore that.
    """

    def __init__(self, codec: Codec, problem: str, absent: int) -> None:
        self.codec = codec
        self.problem = problem
        self.size, self.local = codec.size, codec.local
        self.absent = absent.to_bytes(self.size, "little", signed=True)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.codec.read(storage_type(self.size).from_buffer_copy(self.absent), 0, {})

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        trial = storage_type(self.size)()
        self.codec.write(trial, 0, {}, value, name)
        if any(trial.raw) and trial.raw != self.absent:
            raise RuntimeError(f"{name} {self.problem}")

    def show(self, value: Any) -> str:
        return self.codec.show(value)


def _codec(resolve: Resolve, kind: str, *details: Any) -> Codec:
    if kind == "bytes":
        return BytesCodec(*details)
    if kind in ("text", "full_text"):
        return TextCodec(details[0], details[0] - (kind == "text"))
    if kind == "array":
        return FixedArrayCodec(codec_for(resolve(details[0])), details[1])
    if kind in _LISTS:
        item, count = details
        return _LISTS[kind](lambda: resolve(item), count)
    if kind == "pattern":
        return PatternCodec(_codec(resolve, *details))
    if kind == "newer":
        return NewerFieldCodec(_codec(resolve, *details[2:]), *details[:2])
    return codec_for(resolve(kind))


def lay_out(cls: type[Struct], size: int, fields: Fields, resolve: Resolve) -> None:
    """Fields that lie beyond `size` get storage too: they belong to a newer version of the struct."""
    table = {name: (offset, _codec(resolve, *spec)) for name, offset, *spec in fields}
    for name, (offset, codec) in table.items():
        setattr(cls, name, codec.field(offset, name))
    cls._size = size
    cls._storage = storage_type(max([size, *(offset + codec.size for offset, codec in table.values())]))
    cls._local = any(codec.local for _, codec in table.values())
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
