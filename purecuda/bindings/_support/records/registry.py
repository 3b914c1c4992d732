"""Makes the classes of NVML and cuFile. The code for structs is imported when the first struct is made."""

from __future__ import annotations

import ctypes

from purecuda._ffi.lazy import submodule
from purecuda._ffi.registry import Registry
from purecuda._ffi.scalars import INTEGERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ULONG = INTEGERS[f"uint{8 * ctypes.sizeof(ctypes.c_ulong)}"]


class RecordRegistry(Registry):
    def resolve(self, name: str) -> Any:
        return ULONG.name if name == "ulong" else super().resolve(name)

    def _make(self, name: str) -> Any:
        tables = submodule(self.package, "structs")
        if name in tables.DTYPES:
            from purecuda.bindings._support.records.array_fields import numpy_dtype

            return numpy_dtype(tables.STRUCTS[tables.DTYPES[name]], self.resolve)
        if name in tables.UNLISTED:
            return getattr(submodule("purecuda.bindings", tables.UNLISTED[name]), name)
        return super()._make(name)

    def _struct(self, name: str, tables: Any) -> Any:
        from purecuda._ffi.layout import make_struct
        from purecuda.bindings._support.records.fields import present
        from purecuda.bindings._support.records.record import Record, RecordArray

        entry = tables.STRUCTS[name]
        in_array = name in tables.ARRAYS
        cls = make_struct(name, self.public, entry, {}, self.resolve, RecordArray if in_array else Record)
        present(cls, entry[2], tables.COUNTS.get(name, {}), in_array, name in tables.INDEXABLE, self.resolve)
        cls._dtype = staticmethod(lambda: self(next(key for key, struct in tables.DTYPES.items() if struct == name)))
        if name in tables.VERSIONS:
            cls._defaults = bytes(ctypes.c_uint32(tables.VERSIONS[name]))
        return cls
