"""Numbers and text that cuda.bindings gives as NumPy arrays, because they lie in an item of an array of structs."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, SupportsIndex

PUBLIC = "purecuda.bindings.nvml"  # Where pickles find these classes.

# The attributes of an array that these offer. Others, such as `round`, would make NumPy's functions return an array
# where a scalar is expected.
_ATTRIBUTES = (
    "all any astype copy ctypes dtype flatten itemsize max mean min nbytes ndim ravel shape size squeeze sum tobytes "
    "tolist view"
)


def import_numpy() -> Any:
    try:
        import numpy
    except ImportError as error:
        raise ImportError("dtypes and array operations need NumPy: pip install numpy") from error
    return numpy


def array_attribute(owner: Any, name: str, shown_as: type | None = None) -> Any:
    """A `__getattr__` for whatever has an `_array` method."""
    if name in _ATTRIBUTES.split():
        try:
            return getattr(owner._array(), name)
        except ImportError:
            pass
    raise AttributeError(f"{(shown_as or type(owner)).__name__!r} object has no attribute {name!r}")


class _OneNumber:
    """A number that also acts as an array of one.

    cuda.bindings gives such an array for a field of a nested struct, so programs write `[0]`.
    """

    _field: tuple[Any, str] | None = None  # The struct and the name that it was read by.
    _format = ""  # As in Items, if it was read from one.
    real: Any

    def __getattr__(self, name: str) -> Any:
        return array_attribute(self, name)

    def _array(self) -> Any:
        if self._field:
            return self._field[0]._array()[self._field[1]]
        return import_numpy().array(self.real, self._format or None)

    def __getitem__(self, index: SupportsIndex) -> Any:
        number = (self.real,)[index]
        return type(self)(number)  # type: ignore[call-arg]

    def __setitem__(self, index: Any, value: Any) -> None:
        if not self._field:
            raise TypeError("this number is a copy, and cannot be assigned to")
        struct, name = self._field
        struct._column(name)[index] = value

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.real,)

    def item(self) -> Any:
        return self.real


class OneInt(_OneNumber, int):
    __module__ = PUBLIC


class OneFloat(_OneNumber, float):
    __module__ = PUBLIC


def one_number(read: Callable[[Any], Any], name: str, is_float: bool) -> Callable[[Any], Any]:
    cls = OneFloat if is_float else OneInt

    def read_one(struct: Any) -> Any:
        number = cls(read(struct))
        number._field = struct, name
        return number

    return read_one


class Text(str):
    """Text that also has the attributes of the `int8` array that holds it, with its terminator and what follows."""

    __module__ = PUBLIC
    _raw: bytes
    _leading_axis: bool

    @classmethod
    def of(cls, text: str, raw: bytes, leading_axis: bool) -> Text:
        made = cls(text)
        made._raw, made._leading_axis = raw, leading_axis
        return made

    def __getattr__(self, name: str) -> Any:
        return array_attribute(self, name)

    def _array(self) -> Any:
        array = import_numpy().frombuffer(self._raw, "int8")
        return array[None] if self._leading_axis else array

    def _row(self) -> Text:
        return Text.of(self, self._raw, False)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, (tuple, list)) or getattr(key, "ndim", 0) > 0:
            return self._array()[key]
        # NVIDIA's array has one row, so programs write [0]. The result is both that row and the first character.
        if self._leading_axis and key == 0:
            return Text.of(self[:1], self._raw, False)
        return super().__getitem__(key)

    def __buffer__(self, flags: int) -> memoryview:
        return memoryview(self._raw).cast("b")

    def __bytes__(self) -> bytes:
        return self._raw

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)

    def tobytes(self) -> bytes:
        return self._raw
