"""What `cimport cuda.bindings.cydriver` looks up: for each function, a capsule that holds its address.

Cython compares each capsule's name with the C signature that it expects.
"""

from __future__ import annotations

import ctypes
import struct
import sysconfig

from purecuda._ffi.cpython import keep_for_good, new_capsule
from purecuda._ffi.library import LibraryNotFoundError
from purecuda.bindings import _libraries
from purecuda.compat import _release
from purecuda.compat._cuda12 import changes, prototypes, view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda.bindings._libraries import CudaLibrary

    # By name: the signature, and the symbols to try, each with its twin for the per-thread default stream.
    Functions = dict[str, tuple[str, Sequence[tuple[str, str]]]]

# A ctypes callback cannot return a struct. On x86-64 the caller passes the struct's address as a hidden first argument,
# so the callback can write it there.
_CAN_RETURN_STRUCTS = sysconfig.get_platform().endswith(("x86_64", "amd64"))


def presented(row: str) -> dict[str, object]:
    """For `cuda.bindings.cydriver` and its like. `row` is the library's name in `_libraries`, such as "DRIVER"."""
    return capsules(getattr(_libraries, row), _release.major())


def removed(row: str) -> dict[str, object]:
    """For `cuda.ccuda` and its like, which only CUDA 12 had."""
    return capsules(getattr(_libraries, row), 12)


def capsules(library: CudaLibrary, major: int = 13) -> dict[str, object]:
    """The capsules for a client that was built with the headers of CUDA `major`.

    Cython reads them from a plain dict, so every symbol is looked up now. A function that is missing, or whose library
    is, gets a replacement that returns an error status, so that the client still imports.
    """
    table = library.table("capsules")
    try:
        library.load()
        problem = ""
    except LibraryNotFoundError as error:
        problem = str(error)
    abi = 13 if problem else library.abi()
    functions = _functions_of_12(library.api, table, abi) if major == 12 else _functions(table, abi)
    absent = _returning(ctypes.c_int, table.ABSENT)
    explanation = ctypes.create_string_buffer(problem.encode(errors="backslashreplace"))
    kept: list[object] = [absent, explanation]
    keep_for_good(kept)  # A client holds bare addresses, and may call until the process ends.

    found = {}
    for name, (signature, choices) in functions.items():
        symbols = () if problem else (library.symbol(pair[library.per_thread]) for pair in choices)
        function = next(filter(None, symbols), None)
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


def _parse(rows: str) -> Functions:
    split = (row.split(maxsplit=3) for row in rows.strip().splitlines())
    return {name: (signature, [(symbol, per_thread)]) for name, symbol, per_thread, signature in split}


def _functions(table: Any, abi: int) -> Functions:
    others = table.OTHER_SYMBOLS[abi]
    rows = _parse(table.FUNCTIONS)
    return {name: (signature, others.get(name, choices)) for name, (signature, choices) in rows.items()}


def _functions_of_12(api: str, table: Any, abi: int) -> Functions:
    """CUDA 12's functions. The driver keeps every old symbol, but libcudart 13 has only those that did not change."""
    today, functions = _parse(table.FUNCTIONS), {}
    for name, (signature, choices) in _functions(table, abi).items():
        if not view.is_added(api, name):
            # `choices` is empty where libcudart 12 takes other structs than 13. This client passes 12's, so call it.
            functions[name] = signature, choices or today[name][1]
    changed = _parse(prototypes.FUNCTIONS.get(api, ""))
    for old, new in changes.RENAMED[api].items():
        if new in today and api != "nvrtc":
            signature, ((symbol, per_thread),) = today[new]
            changed[old] = signature, [(old, old + per_thread.removeprefix(symbol))]
    functions |= changed
    if api == "runtime" and abi != 12:
        functions |= {
            name: (functions[name][0], ()) for name in (*changed, *table.OTHER_SYMBOLS[12]) if name in functions
        }
    return functions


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
