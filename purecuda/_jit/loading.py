"""Loads a build's code, and unloads what a program that keeps loading has dropped.

The first copy of a code stays loaded, so its launches need not ask whether another library's graph captures them. That
holds for a limited number of codes. The launches of all other copies do ask, so those can be unloaded. They come from
calling jit() or load() inside a function, or from a template's constant that keeps changing.
"""

from __future__ import annotations

from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._kernel.library import Library

_MOST_LASTING = 1024

_first_copies: dict[int, int] = {}  # Each one's handle, by the hash of its code and its kernels' names.
_later_copies: dict[Library, ref[ObjectCode]] = {}


def load(code: ObjectCode) -> Library:
    library, key = code._load(), hash((code._code, *code._symbols))
    if len(_first_copies) < _MOST_LASTING:
        _first_copies.setdefault(key, library._address)
    if _first_copies.get(key) != library._address and not library.may_be_unloaded:
        library.may_be_unloaded, _later_copies[library] = True, ref(code)
        _unload_dropped()
    return library


def _unload_dropped() -> None:
    """cuLibraryUnload waits for the GPU. From a finaliser, it could hang a program whose kernel waits for the host."""
    for library, code in _later_copies.copy().items():
        if code() is None:
            library.unload_when_unused()
            _later_copies.pop(library, None)
