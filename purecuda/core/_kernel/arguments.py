"""Checks a launch's arguments against the kernel's parameters, and chooses the packer's slot for each."""

from __future__ import annotations

import ctypes
import sys

from purecuda._ffi.handles import Handle
from purecuda._ffi.packer import Packer, Slot
from purecuda._ffi.structs import Struct
from purecuda.core._base.text import type_of
from purecuda.core._interop.arrays.readers import is_array
from purecuda.core._kernel.array_slots import ArraySlot, BufferSlot, OwnArraySlot, ctypes_pointer_slot, require_pointer
from purecuda.core._kernel.number_slots import (
    exact_bytes,
    is_number_type,
    is_real,
    is_vector,
    kind_error,
    plain_number,
    size_error,
    sized_number,
    void_pointer,
)
from purecuda.core._kernel.parameters import Parameter
from purecuda.core._memory.buffer import Buffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_UNKNOWN = Parameter(0, 0)  # A parameter of which nothing is known. Its argument is passed at its own width.
_USER_DEFINED = 2  # NumPy's `dtype.isbuiltin` for a type from another package, such as ml_dtypes.

# cuLaunchKernelEx reads every parameter of the kernel at its full size, whatever we passed. When the sizes are unknown,
# this many spare bytes keep it from reading past our memory. A missing argument is a null pointer, which it rejects.
_LARGEST_PARAMETER = 32768


class Rules:
    """How one kernel's arguments are checked.

    Core gives no `device_id`, and passes on every argument that could be correct. jit gives one, which makes the rules
    `strict`: each argument must suit its parameter's type, and each array must be on that device.
    """

    __slots__ = ("device_id", "kernel_name", "parameters", "strict", "warned")

    def __init__(self, kernel_name: str, device_id: int | None = None) -> None:
        self.kernel_name, self.device_id, self.strict = kernel_name, device_id, device_id is not None
        self.parameters: Sequence[Parameter] = ()
        self.warned: set[int] = set()

    def packer(self, parameters: Sequence[Parameter] | None, complete: bool, arguments: Sequence[object]) -> Packer:
        """A packer for arguments of these classes. Unless `complete`, the kernel may have further parameters."""
        if parameters is not None and len(parameters) != len(arguments):
            raise count_error(self.kernel_name, parameters, len(arguments))
        self.parameters = parameters or ()
        slots = []
        for index, argument in enumerate(arguments):
            try:
                slot = _slot(argument, parameters[index] if parameters else _UNKNOWN, self, index)
                slots.append(OwnArraySlot(slot) if self.strict and hasattr(type(argument), "_converted") else slot)
            except Exception as error:
                raise self.explain(index, error) from None
        return Packer(slots, arguments, self.explain, 0 if complete else _LARGEST_PARAMETER)

    def label(self, index: int) -> str:
        name = self.parameters[index].name if self.strict and self.parameters else ""
        return f"argument {index + 1}{f' ({name})' if name else ''} of {self.kernel_name}"

    def explain(self, index: int, error: Exception) -> Exception:
        """Puts the argument's position and name at the start of an error about it."""
        if isinstance(error, (TypeError, OverflowError, ValueError)) or type(error) is RuntimeError:
            error.args = (f"{self.label(index)}: {error}",)
        return error


def count_error(kernel_name: str, parameters: Sequence[Parameter], given: int) -> TypeError:
    count = len(parameters)
    fault = f"argument {count + 1} is one too many"
    if given < count:
        name = parameters[given].name
        fault = f"argument {given + 1} is missing{f' ({name})' if name else ''}"
    widths = f" (of {', '.join(str(each.size) for each in parameters)} bytes)" if 0 < count <= 16 else ""
    plural = "" if count == 1 else "s"
    return TypeError(f"{kernel_name} takes {count} argument{plural}{widths} and was given {given}: {fault}")


def _slot(argument: Any, parameter: Parameter, rules: Rules, index: int) -> Slot:
    strict = rules.strict
    if parameter.kind == "tensor":
        from purecuda.core._kernel.tensor_slots import tensor_slot

        return tensor_slot(argument, parameter, rules, index)
    if isinstance(argument, Buffer):
        return BufferSlot(argument, parameter, rules)
    if is_vector(parameter) and _is_lanes(argument, parameter, strict):
        from purecuda.core._kernel.struct_slots import vector_slot

        return vector_slot(parameter, _lane)
    if slot := _scalar(argument, parameter, strict):
        return slot
    if isinstance(argument, ctypes._Pointer):
        return ctypes_pointer_slot(argument, parameter, rules)
    if isinstance(argument, (ctypes.Structure, ctypes.Union)):
        if strict and parameter.kind == "struct":
            return _by_fields(argument, parameter)
        return _record(argument, parameter, strict, bytes)
    if isinstance(argument, Struct):
        return _record(argument, parameter, strict, lambda value: bytes(value._memory))
    if argument is None:
        require_pointer(argument, parameter, strict)
        return Slot("Q", lambda _: 0, "0")
    if hasattr(type(argument), "_kernel_argument"):
        return _own_bytes(argument, parameter, strict)
    if is_array(argument):
        return ArraySlot(argument, parameter, rules, index)
    if hasattr(type(argument), "__index__"):
        return plain_number("i", argument, parameter, strict)
    raise _unsupported(argument)


def _scalar(argument: Any, parameter: Parameter, strict: bool) -> Slot | None:
    # NumPy's scalars are tested first, since np.float64 is also a Python float. Without NumPy imported, there are none.
    numpy = sys.modules.get("numpy")
    if numpy is not None and isinstance(argument, numpy.generic):
        return _numpy_scalar(argument, parameter, strict)
    if isinstance(argument, (int, float, complex)):
        form = "i" if isinstance(argument, int) else "f" if isinstance(argument, float) else "c"
        return plain_number(form, argument, parameter, strict)
    if isinstance(argument, ctypes._SimpleCData):
        return _ctypes_scalar(argument, parameter, strict)
    return None


def _is_lanes(argument: object, parameter: Parameter, strict: bool) -> bool:
    """Whether the argument could fill a vector such as float3: a sequence on the host, or for a dim3 one integer."""
    numpy = sys.modules.get("numpy")
    if strict and parameter.spelling == "dim3" and isinstance(argument, (int, numpy.integer) if numpy else int):
        return True
    return isinstance(argument, (tuple, list, ctypes.Array)) or bool(numpy and type(argument) is numpy.ndarray)


def _lane(value: object, lane: Parameter) -> Slot:
    slot = _scalar(value, lane, strict=True)
    if slot is None:
        raise kind_error(lane, type_of(value), " for one of them")
    return slot


def _unsupported(argument: object) -> TypeError:
    return TypeError(
        f"{type_of(argument)} cannot be passed to a kernel. Pass an array or a Buffer for a pointer, "
        "and a Python, NumPy or ctypes number or a ctypes.Structure for a value"
    )


def _own_bytes(sample: Any, parameter: Parameter, strict: bool) -> Slot:
    """For textures, tensor maps and the like. `_kernel_argument()` gives their bytes, and an object to keep alive."""
    is_typed_pointer = parameter.kind == "pointer" and (parameter.element or parameter.layout)
    if is_real(parameter) or (strict and (is_typed_pointer or is_vector(parameter))):
        raise kind_error(parameter, type_of(sample))
    size = parameter.size or len(sample._kernel_argument()[0])
    exact = exact_bytes(sample, size, lambda argument: argument._kernel_argument()[0])
    shortcut = f"({{0}}_[0] if len(({{0}}_ := {{0}}._kernel_argument())[0]) == {size:d} else None)"
    return Slot(exact.code, exact.convert, shortcut, keep=lambda argument: argument._kernel_argument()[1])


def _record(sample: object, parameter: Parameter, strict: bool, read: Callable[[Any], bytes]) -> Slot:
    if strict and parameter.kind not in (None, "struct"):
        raise kind_error(parameter, type_of(sample))
    return exact_bytes(sample, parameter.size, read)


def _by_fields(sample: object, parameter: Parameter) -> Slot:
    from purecuda.core._kernel.struct_slots import ctypes_slot, numpy_slot

    is_ctypes = isinstance(sample, (ctypes.Structure, ctypes.Union, ctypes._SimpleCData))
    return ctypes_slot(sample, parameter) if is_ctypes else numpy_slot(sample, parameter)


def _takes_fields(argument: object, parameter: Parameter, strict: bool) -> bool:
    """Whether a number that is passed for a struct is to be checked as a record of one field.

    Raises TypeError if the struct's members are unknown, since the check is then impossible.
    """
    if not strict or parameter.kind != "struct" or is_number_type(parameter):
        return False
    if not parameter.layout or not parameter.layout[2]:
        raise kind_error(parameter, type_of(argument), ": pass a ctypes.Structure or a NumPy record")
    return True


def _numpy_scalar(argument: Any, parameter: Parameter, strict: bool) -> Slot:
    dtype = argument.dtype
    is_foreign = dtype.isbuiltin == _USER_DEFINED
    code = "V" if is_foreign else dtype.char  # ml_dtypes gives its types letters that mean other types in NumPy.
    if code in "gGSU" or dtype.hasobject:
        raise _unsupported(argument)
    if strict and parameter.kind == "struct" and code == "V" and not is_foreign:
        return _by_fields(argument, parameter)
    if code in "FD" and strict and parameter.kind == "struct" and dtype.itemsize != parameter.size:
        return plain_number("c", argument, parameter, strict)
    if _takes_fields(argument, parameter, strict):
        return _by_fields(argument, parameter)
    if code in "bhilqBHILQfdFD":
        return sized_number(dtype.kind, dtype.itemsize, argument, parameter, strict, "{0}")
    is_number = code in "?e" or is_foreign
    if strict and is_number and is_number_type(parameter) and dtype.name not in (parameter.element, parameter.kind):
        form = "i" if code == "?" or "int" in dtype.name else "c" if "complex" in dtype.name else "f"
        return plain_number(form, argument, parameter, strict)
    # Booleans, records and floats of 16 bits or fewer go as raw bytes. Converting through a double could change a NaN.
    return _record(argument, parameter, strict and not is_number, lambda value: value.tobytes())


def _ctypes_scalar(argument: Any, parameter: Parameter, strict: bool) -> Slot:
    code, width = argument._type_, ctypes.sizeof(argument)
    if code not in "bhilqBHILQfdP?c":
        raise _unsupported(argument)
    if (code == "P" or isinstance(argument, Handle)) and is_real(parameter):
        raise kind_error(parameter, type_of(argument))
    if _takes_fields(argument, parameter, strict):
        return _by_fields(argument, parameter)
    if code == "P":
        if parameter.size not in (0, width):
            raise size_error(argument, width, parameter.size)
        return void_pointer(parameter, strict)
    if code == "c" and strict and (is_real(parameter) or parameter.kind == "bool"):
        raise kind_error(parameter, "a character")
    if code == "c" or (code == "?" and not (strict and is_number_type(parameter))):
        return exact_bytes(argument, parameter.size, bytes)
    form = "f" if code in "fd" else "u" if code.isupper() else "i"
    return sized_number(form, width, argument, parameter, strict, "{0}.value")
