"""The structs of NVML and cuFile, and the lists that stand in for NumPy's arrays of them.

A plain query needs none of this and it is slow to import, so each `records.name` is imported on first use.
"""

from purecuda._ffi.lazy import serve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._ffi.arrays import out_array as out_array
    from purecuda.bindings._support.records.record import as_structs as as_structs
    from purecuda.bindings._support.records.record import count_structs as count_structs
    from purecuda.bindings._support.records.struct_items import items_of as items_of
else:
    serve(
        globals(),
        {
            "_ffi.arrays": "out_array",
            "bindings._support.records.record": "as_structs count_structs",
            "bindings._support.records.struct_items": "items_of",
        },
    )
