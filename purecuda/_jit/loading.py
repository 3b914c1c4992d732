"""Loads a build's code, and unloads the copies that a program loads again and again.

The first copy of any code stays loaded, so its launches need not ask whether another library's graph captures them.
Later copies come from calling jit() or load() inside a function. Their launches do ask, so they can be unloaded.
"""

from __future__ import annotations

from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._kernel.library import Library

_first_copies: dict[int, int] = {}  # Each one's handle, by the hash of its code and its kernels' names.
_later_copies: dict[Library, ref[ObjectCode]] = {}


def load(code: ObjectCode) -> Library:
    library = code._load()
    is_first = _first_copies.setdefault(hash((code._code, *code._symbols)), library._address) == library._address
    if not (is_first or library.may_be_unloaded):
        library.may_be_unloaded, _later_copies[library] = True, ref(code)
        _unload_dropped()
    return library


def _unload_dropped() -> None:
    """cuLibraryUnload waits for the GPU. From a finaliser, it could hang a program whose kernel waits for the host."""
    for library, code in _later_copies.copy().items():
        if code() is None:
            library.unload_when_unused()
            _later_copies.pop(library, None)
