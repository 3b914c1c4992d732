"""Lets C call Python callables safely: checked prototypes, converted arguments, and no escaping exception."""

from __future__ import annotations

import ctypes
from sys import is_finalizing

from purecuda._ffi.codecs import AddressCodec
from purecuda._ffi.cpython import main_interpreter, this_interpreter
from purecuda._ffi.enums import Enum
from purecuda._ffi.fields import member, reader
from purecuda._ffi.handles import Handle, handle_value
from purecuda._ffi.scalars import INTEGERS, Integer, a_or_an, as_int, wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from purecuda._ffi.structs import Kept

    Call = Callable[[Sequence[Any]], Any]  # Takes the raw C arguments.

USER_DATA = "data"
_AS_SENT = object()
_IN_MAIN_INTERPRETER = this_interpreter() == main_interpreter()


class Prototype:
    """Each parameter is USER_DATA, "address", "string", an integer's name, or an enum, handle or struct class."""

    def __init__(self, result: Any, params: Sequence[Any], on_error: int) -> None:
        self.params = params
        self.on_error = on_error
        self.result = None if result is None else _integer(result)
        self.argtypes = [_integer(param).ctype for param in params]
        self.ctype = ctypes.CFUNCTYPE(self.result.ctype if self.result else None, *self.argtypes)

    def python_call(self, function: Any, name: str, data: object = _AS_SENT) -> Call | None:
        """How to call `function`, or None if it is native code that C can call itself."""
        if isinstance(function, ctypes._CFuncPtr):  # type: ignore[attr-defined]
            if function.argtypes is None or not function:
                return None
            self._check_foreign(function, name)
            _require_main_interpreter(name)
            recast = ctypes.cast(address_of(function), self.ctype)
            return lambda raw, keep=function: recast(*raw)  # type: ignore[misc]
        if not callable(function):
            return None
        self._check_arity(function, name)
        _require_main_interpreter(name)
        params = self.params
        return lambda raw: function(*[_to_python(*pair, data) for pair in zip(params, raw, strict=True)])

    def _check_foreign(self, function: Any, name: str) -> None:
        given, needed = ([ctypes.sizeof(ctype) for ctype in types] for types in (function.argtypes, self.argtypes))
        floats = {ctypes.c_float, ctypes.c_double}.intersection([*function.argtypes, function.restype])
        if given != needed or floats:
            raise TypeError(f"{name} must take integers or pointers of {needed} bytes, but its prototype has {given}")
        if self.result and (function.restype is None or ctypes.sizeof(function.restype) != self.result.size):
            raise TypeError(f"{name} must return {a_or_an(self.result.name)}, but its prototype has {function.restype}")

    def _check_arity(self, function: Any, name: str) -> None:
        code = getattr(function, "__code__", None)
        if code is None:
            return
        most = code.co_argcount - hasattr(function, "__self__")
        least = most - len(function.__defaults__ or ())
        takes_any_number = code.co_flags & 0x04
        if len(self.params) < least or (len(self.params) > most and not takes_any_number):
            raise TypeError(f"{name} is called with {len(self.params)} argument(s), but it takes {most}")

    def run(self, call: Call, raw: Sequence[Any]) -> int | None:
        if not is_finalizing():  # Callbacks still run during atexit, since a handler may be waiting for one.
            try:
                result = call(raw)
                if self.result is None:
                    return None
                return as_int(0 if result is None else result, self.result, "the callback's result")
            except BaseException as error:
                _report(error)
        return self.on_error if self.result else None


def _require_main_interpreter(name: str) -> None:
    """ctypes runs every callback in the main interpreter, where another interpreter's objects abort the process."""
    if not _IN_MAIN_INTERPRETER:
        raise RuntimeError(
            f"{name} would run Python code, and ctypes cannot call back into a subinterpreter. Make this call in the "
            "main interpreter, or pass the address of a C function."
        )


def _integer(item: Any) -> Integer:
    return (
        INTEGERS.get(item, INTEGERS["uint64"])
        if isinstance(item, str)
        else getattr(item, "_integer", INTEGERS["uint64"])
    )


def _to_python(param: Any, raw: int, data: object) -> Any:
    if param == USER_DATA:
        return raw if data is _AS_SENT else data
    if param == "string":
        return ctypes.c_char_p(raw).value
    if isinstance(param, str):
        return raw
    if issubclass(param, (Enum, Handle)):
        return param(raw)
    return param(raw).__copy__() if raw else None  # Copy it, as the library frees it after this call.


@ctypes.PYFUNCTYPE(None, ctypes.py_object)  # type: ignore[untyped-decorator]
def _report(error: BaseException) -> None:
    """Pass an exception to sys.unraisablehook.

    Python has no call for that, but ctypes does it when a callback raises.
    """
    raise error


def address_of(function: Any) -> int:
    """Where a ctypes function pointer points."""
    return ctypes.c_uint64.from_buffer(function).value


def native_address(function: Any, cls: type[Handle], name: str) -> int:
    if isinstance(function, ctypes._CFuncPtr):  # type: ignore[attr-defined]
        return address_of(function)
    try:
        return handle_value(function, cls, name)
    except TypeError:
        raise wrong_type(name, f"a callable, {a_or_an(cls.__name__)} or an address", function) from None


class Thunk:
    """A C function that calls one Python callable, for as long as this object lives."""

    calls_python = True

    def __init__(self, prototype: Prototype, call: Call) -> None:
        self._as_parameter_ = prototype.ctype(lambda *raw: prototype.run(call, raw))
        self.address = address_of(self._as_parameter_)


def as_function(function: Any, cls: Any, name: str) -> Any:
    """The C argument for a callback that is used only during the call."""
    if type(function) is cls:
        return function
    if function is None:
        return ctypes.c_uint64()
    call = cls._prototype().python_call(function, name)
    return Thunk(cls._prototype(), call) if call else ctypes.c_uint64(native_address(function, cls, name))


class CallbackCodec(AddressCodec):
    def __init__(self, cls: Any) -> None:
        self.cls = cls

    def convert(self, value: Any, name: str) -> tuple[int, object]:
        function = as_function(value, self.cls, name)
        return (function.address, function) if isinstance(function, Thunk) else (function.value, None)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.cls.from_buffer(memory, offset)

    def field(self, offset: int, name: str) -> property:
        return super().field(offset, name).getter(reader(member(self.cls, offset)))

    def show(self, value: Any) -> str:
        return str(value)
