"""What callers may pass. Only type checkers import this."""

from __future__ import annotations

from _ctypes import CFuncPtr
from collections.abc import Sequence
from ctypes import _SimpleCData, c_void_p
from typing import Any, Generic, Protocol, TypeAlias, TypeVar, overload

from purecuda._ffi.handles import Handle, Number
from purecuda._ffi.structs import Struct

Get = TypeVar("Get")
Set = TypeVar("Set")


class NumPyInteger(Protocol):
    """SupportsIndex would not do, because every handle matches that too."""

    @property
    def dtype(self) -> Any: ...
    def __index__(self) -> int: ...


class NumPyNumber(Protocol):
    @property
    def dtype(self) -> Any: ...
    def __float__(self) -> float: ...


class Buffer(Protocol):
    def __buffer__(self, flags: int, /) -> memoryview: ...


class NumPyArray(Protocol):
    """NumPy's stubs declare __buffer__ only from Python 3.12."""

    @property
    def __array_interface__(self) -> dict[str, Any]: ...


class HandleType(type):
    """Stands for the metaclass of handles, whose base type checkers cannot name."""


class Field(Generic[Get, Set]):
    """A struct field that accepts more types than it returns."""

    @overload
    def __get__(self, struct: None, owner: type, /) -> Field[Get, Set]: ...
    @overload
    def __get__(self, struct: Struct, owner: type, /) -> Get: ...
    def __get__(self, struct: Struct | None, owner: type, /) -> Any: ...
    def __set__(self, struct: Struct, value: Set, /) -> None: ...


Bytes: TypeAlias = bytes  # For structs with a field named bytes.
Index: TypeAlias = int | NumPyInteger
Real: TypeAlias = float | NumPyNumber
Address: TypeAlias = float | NumPyInteger  # A float must be whole.
RawHandle: TypeAlias = Index | c_void_p
Count: TypeAlias = "Real | Number | _SimpleCData[int]"
Text: TypeAlias = bytes | bytearray | memoryview | str
Pointer: TypeAlias = Address | Handle | Struct | Buffer | NumPyArray | None
CFunction: TypeAlias = CFuncPtr
KernelParams: TypeAlias = tuple[Sequence[Any], Sequence[Any]] | list[Any] | Pointer
