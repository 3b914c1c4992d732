"""What `cimport cuda.bindings.cydriver` looks up: a capsule of each function's address, named by its signature."""

from __future__ import annotations

import ctypes
import struct
import sysconfig

from purecuda._ffi.cpython import keep_for_good, new_capsule
from purecuda._ffi.library import LibraryNotFoundError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings._libraries import CudaLibrary

# Only there is a large result written through a hidden first argument, which a ctypes callback can take.
_CAN_RETURN_STRUCTS = sysconfig.get_platform().endswith(("x86_64", "amd64"))


def capsules(library: CudaLibrary) -> dict[str, object]:
    """Cython reads a plain dict, so every symbol is bound now. As with NVIDIA's, no library need be there."""
    table = library.table("capsules")
    try:
        library.load()
        problem = ""
    except LibraryNotFoundError as error:
        problem = str(error)
    other_symbols = {} if problem else table.OTHER_SYMBOLS[library.abi()]
    absent = _returning(ctypes.c_int, table.ABSENT)
    explanation = ctypes.create_string_buffer(problem.encode(errors="backslashreplace"))
    kept: list[object] = [absent, explanation]
    keep_for_good(kept)  # A client holds bare addresses, and may call until the process ends.

    found = {}
    for row in table.FUNCTIONS.strip().splitlines():
        name, symbol, per_thread_symbol, signature = row.split(maxsplit=3)
        choices = () if problem else other_symbols.get(name, [(symbol, per_thread_symbol)])
        function = next(filter(None, (library.symbol(pair[library.per_thread]) for pair in choices)), None)
        if function is None and name in table.CONSTRUCTORS:
            if not _CAN_RETURN_STRUCTS:
                continue
            function = _constructor(table.CONSTRUCTORS[name])
        elif function is None:
            is_text = signature.startswith("char const *")
            function = _returning(ctypes.c_void_p, ctypes.addressof(explanation)) if is_text else absent
        spelled = signature.encode()
        kept += function, spelled
        found[name] = new_capsule(ctypes.cast(function, ctypes.c_void_p), spelled, None)
    return found


def _returning(result: Any, value: int) -> Any:
    """A C function that ignores its arguments. It runs no bytecode, so no interrupt can make it return garbage."""
    return ctypes.CFUNCTYPE(result)(value.__int__)


def _constructor(layout: str) -> Any:
    """For the header's inline functions, such as make_cudaExtent, which no library exports."""

    def construct(result: int, *fields: int) -> int:
        ctypes.memmove(result, struct.pack(layout, *fields), struct.calcsize(layout))
        return result

    fields = [ctypes.c_int if code == "i" else ctypes.c_uint64 for code in layout]
    return ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, *fields)(construct)
