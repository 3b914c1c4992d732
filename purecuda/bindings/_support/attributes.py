"""Values whose C type depends on another argument, such as an attribute's."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import Array, out_array
from purecuda._ffi.codecs import ADDRESS, codec_for
from purecuda._ffi.handles import Handle
from purecuda._ffi.pointers import as_path
from purecuda._ffi.scalars import INTEGERS, UINT32, UINT64, as_int
from purecuda._ffi.structs import from_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ACCESSED_BY = 3  # The one range attribute that is a list, in the driver and in the runtime.
_PATH_SIZE = 1024  # The longest core dump path, with its terminator.


def _cell_class(storage: Any, read: Callable[[Any], Any]) -> Any:
    return type("Cell", (storage,), {"value": property(read)})


class ValueType:
    """`make()` gives zeroed storage, whose `value` is a copy of what C has put there."""

    __slots__ = ("item", "make")
    make: Callable[[], Any]

    def __init__(self, item: Any) -> None:
        self.item = item
        if item == "bool":  # The driver writes one byte for some, and four for others.
            self.make = _cell_class(UINT64.cell, any)
        elif item == "path":
            self.make = ctypes.c_char * _PATH_SIZE
        elif isinstance(item, str):  # Leave room to spare, in case a newer driver writes a wider value.
            self.make = lambda: INTEGERS[item].ctype.from_buffer(bytearray(16))
        elif issubclass(item, Handle):
            self.make = _cell_class(UINT64.cell, item.from_buffer_copy)
        else:
            self.make = _cell_class(ctypes.c_ubyte * item._size, lambda cell: from_value(item, cell))

    def output(self) -> tuple[Any, Any]:
        cell = self.make()
        return cell, ctypes.byref(cell)

    def argument(self, value: Any, name: str) -> Array:
        if self.item == "bool":
            value = int(bool(as_int(value, UINT32, name)))
        codec = codec_for("uint32" if self.item == "bool" else self.item)
        array = Array(codec, 1)
        codec.write(array.memory, 0, array.kept, value, name)
        return array


class ValueTypes(dict[int, ValueType]):
    """The value type for each member of one enum."""

    __slots__ = ("enum", "names", "spare", "types")

    def __init__(self, types: Any, enum: str, names: dict[int, str]) -> None:
        self.types = types
        self.enum = enum
        self.names = names
        self.spare: dict[int, list[Any]] = {}  # The output cells that are not in use, for each member.

    def pool(self, key: int) -> list[Any]:
        return self.spare.setdefault(key, [self[key].output(), self[key].output()])

    def name(self, key: int) -> str:
        if key not in self.names:
            raise ValueError(f"purecuda knows no value type for {getattr(self.types, self.enum)(key)!r}")
        return self.names[key]

    def __missing__(self, key: int) -> ValueType:
        name = self.name(key)
        self[key] = ValueType(name if name in ("bool", "path") else self.types.__getattr__.resolve(name))
        return self[key]


class Cells:
    """Several outputs, passed as an array of their addresses."""

    def __init__(self, cells: list[Any], storage: list[Any]) -> None:
        self.cells = cells
        self._as_parameter_ = Array.of(ADDRESS, list(map(ctypes.addressof, storage)), "")

    def result(self) -> list[Any]:
        return [cell.value for cell in self.cells]


class AttributeValues(Cells):
    def __init__(self, types: ValueTypes, attributes: Array, count: int) -> None:
        cells = [types[attribute].make() for attribute in attributes.items(count)]
        super().__init__(cells, cells)


class RangeValue:
    def __init__(self, attribute: int, size: int) -> None:
        self.attribute = attribute
        self.size = size
        self._as_parameter_ = out_array("int32", size // 4 + 1, "dataSize / 4")

    def result(self) -> Any:
        numbers = self._as_parameter_.items()
        return numbers[: self.size // 4] if self.attribute == _ACCESSED_BY else numbers[0]

    value = property(result)


class RangeValues(Cells):
    def __init__(self, attributes: Array, sizes: Array, count: int) -> None:
        values = [RangeValue(*pair) for pair in zip(attributes.items(count), sizes.items(count), strict=True)]
        super().__init__(values, [each._as_parameter_.memory for each in values])


class CoredumpValue:
    """A core dump setting, which the driver takes together with its exact size."""

    def __init__(self, types: ValueTypes, setting: int) -> None:
        self.type = types[setting]
        self.cell, self._as_parameter_ = self.type.output()
        self.size = UINT64.cell({"bool": 1, "path": _PATH_SIZE}.get(self.type.item, UINT32.size))

    @classmethod
    def of(cls, value: Any, name: str, types: ValueTypes, setting: int) -> CoredumpValue:
        self = cls(types, setting)
        if self.type.item != "path":
            self._as_parameter_ = self.type.argument(value, name)
            return self
        path = as_path(value, name)
        if len(path) >= _PATH_SIZE:
            raise ValueError(f"{name} must be shorter than {_PATH_SIZE} bytes, got {len(path)}")
        self._as_parameter_, self.size[0] = path, len(path)
        return self

    def result(self) -> Any:
        return self.cell.value
