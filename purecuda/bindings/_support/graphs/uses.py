"""Finds the buffers and callbacks that a piece of work uses, which a graph must keep while it has that work."""

from __future__ import annotations

from purecuda._ffi.arrays import Array
from purecuda._ffi.codecs import ADDRESS
from purecuda._ffi.handles import argument_value
from purecuda._ffi.scalars import INT32
from purecuda._ffi.structs import Struct, parts
from purecuda._ffi.weak import recall, remember
from purecuda.bindings._libraries import DRIVER, RUNTIME, libcuda
from purecuda.bindings._support import graphs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from purecuda._ffi.weak import WeakTable

_CAPTURE_ACTIVE = 1


class Use:
    """What a pointer in a graph leads to."""

    __slots__ = ("__weakref__", "address", "owner")

    def __init__(self, address: int, owner: object) -> None:
        self.address, self.owner = address, owner


# By address. A program that copies parameters from node to node passes bare addresses, and this finds their owners.
_in_graphs: WeakTable[Use] = {}


def use(address: int, owner: object) -> list[object]:
    """What a graph must keep for one pointer."""
    known = recall(_in_graphs, address)
    if known is None:
        if owner is None:
            return []
        remember(_in_graphs, address, known := owner if type(owner) is Use else Use(address, owner))
    return [known, owner]


def uses_of(arguments: Iterable[Any]) -> list[object]:
    """Each is a converted pointer or list, a struct, or None."""
    found: list[object] = []
    for argument in arguments:
        if isinstance(argument, Struct):
            if argument._kept or _in_graphs:
                for part, offset, address in _pointers(argument):
                    owner = ADDRESS.owner(part._memory, offset, part._kept)
                    found += uses_of([owner]) if type(owner) is Array else use(address, owner)
        elif type(argument) is Array:
            for owner in argument.kept.values():
                found += use(owner.address, owner)
        elif (owner := getattr(argument, "_obj", None)) is not None or (_in_graphs and hasattr(argument, "_obj")):
            found += use(argument_value(argument), None if owner is None else argument)
    return found


def _pointers(struct: Struct) -> Iterator[tuple[Struct, int, int]]:
    """For each pointer that the work will use when it runs: the struct that it is in, its offset and its value."""
    for part in parts(struct):
        for path in part._used:
            inner: Any = part
            for name in path[:-1]:
                inner = getattr(inner, name)
            offset = inner._fields[path[-1]][0]
            if address := ADDRESS.number.unpack(inner._memory, offset)[0]:
                yield inner, offset, address


def adopt_uses(struct: Struct) -> None:
    """Make the parameters that the library has returned keep what they point to, which may outlive their graph."""
    for part, offset, address in _pointers(struct) if _in_graphs else ():
        if known := recall(_in_graphs, address):
            ADDRESS.point(part._memory, offset, part._kept, address, known)


def is_capturing(stream: Any) -> bool:
    try:
        status, status_at = cells = INT32.spare.pop()
    except IndexError:
        status, status_at = cells = INT32.output()
    status.value = 0
    is_active = not libcuda.cuStreamIsCapturing(stream, status_at) and status.value == _CAPTURE_ACTIVE
    INT32.spare.append(cells)
    return is_active


def keep_with_capture(stream: Any, uses: list[object]) -> None:
    """For work that is about to be captured. It has no node yet, so the graph keeps `uses` as a whole."""
    graph, capture, _ = graphs.capturing.ask(argument_value(stream))
    if graph > 0:
        graphs.capturing.keep_with_capture(graph, capture, uses)


def _has_buffers(argument: Any) -> bool:
    return bool(argument.kept) if type(argument) is Array else getattr(argument, "_obj", None) is not None


def keep_if_captured(stream: Any, given: Any, *arguments: Any) -> None:
    """Work with these arguments is about to go on the stream, which the caller gave as `given`."""
    for argument in arguments:
        if argument._kept if isinstance(argument, Struct) else _has_buffers(argument):
            break
    else:
        return
    address = given if given is None or type(given) is int else argument_value(stream)  # That is slow for an int.
    # The null stream cannot be captured, and asking about it fails where the runtime has yet to make a context.
    if (address or DRIVER.per_thread or RUNTIME.per_thread) and is_capturing(stream):
        keep_with_capture(stream, uses_of(arguments))
