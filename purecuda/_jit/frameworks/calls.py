"""A launch as text, which a framework's graph can hold, and the launch that the text stands for.

The text names the kernel and has every constant. Arrays and changing numbers are operands, which the framework passes
each time. So two graphs that a cache takes for equal make the same launches.
"""

from __future__ import annotations

import ctypes
import hashlib
import json
from _thread import RLock
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count
from operator import itemgetter
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

from purecuda._jit.caching import own_files
from purecuda._jit.code import SourceCode
from purecuda._jit.templates.spelling import type_argument
from purecuda._jit.tuning.stores import writes_through
from purecuda.core._interop.arrays.description import is_instance, type_name
from purecuda.core._kernel.arguments import count_error
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.parameters import Parameter

# A kind and what it holds: ("constant", value), ("tuple", parts), ("config", fields) or ("operand", position).
Part: TypeAlias = tuple[str, Any]
Operands: TypeAlias = Sequence[Any]

# The kernels and types that the texts name. A graph may run at any later time, so none is ever dropped. They are a
# module's attributes, because torch.compile sees those even if they are added while it traces.
kept = ModuleType("kept")
_names: dict[int, str] = {}  # By the objects' ids.
_lock = RLock()


def keep(thing: Any, identity: object = None) -> str:
    """Puts it in `kept`, and returns its name there.

    The name has a digest of its source, so a graph that another process has cached cannot find a different kernel.
    """
    with _lock:
        if id(thing) not in _names:
            digest = hashlib.sha256(ascii(identity or _identity(thing)).encode()).hexdigest()[:16]
            name = next(name for serial in count() if not hasattr(kept, name := f"k{digest}_{serial}"))
            setattr(kept, name, thing)
            _names[id(thing)] = name
        return _names[id(thing)]


def _identity(kernel: Any) -> object:
    plain, constants = kernel._representative() if hasattr(type(kernel), "_representative") else (kernel, {})
    code = plain._code
    source = code.request.identity[:-1] if isinstance(code, SourceCode) else [build.ptx for build in code.builds()]
    # Our own files count too, since another version of purecuda may not understand a graph that this one cached.
    return type_name(kernel), source, plain._name, constants, own_files("_jit/frameworks")


def _find(name: str) -> Any:
    if not hasattr(kept, name):
        raise LookupError("the program launches a kernel that this process has not traced: compile it here")
    return getattr(kept, name)


class Operand(NamedTuple):
    """Stands for an array while a template's instance is chosen."""

    position: int
    dtype: Any
    ndim: int


class Uses(NamedTuple):
    """The parameters of the instance that will run, each with its argument."""

    instance: Any
    name: str
    arguments: list[tuple[Parameter, Any]]
    has_variables: bool

    def label(self, index: int) -> str:
        name = self.arguments[index][0].name
        return f"argument {index + 1}{f' ({name})' if name else ''} of {self.name}"

    def code(self) -> tuple[bytes, str, tuple[int, ...]]:
        """The PTX, the kernel's symbol, and the positions of the parameters that take arrays."""
        build, entry = self.instance._code.find(self.instance._name)
        arrays = (at for at, (parameter, _) in enumerate(self.arguments) if parameter.kind in ("pointer", "tensor"))
        return build.ptx, entry.symbol, tuple(arrays)

    def require_true_const(self) -> None:
        """A framework would lose such a write, or let it reach an array that something else still needs."""
        ptx, symbol, arrays = self.code()
        inputs = tuple(at for at in arrays if not self.arguments[at][0].writes)
        if (index := _first_written(ptx, symbol, arrays, inputs)) is not None:
            raise TypeError(f"{self.label(index)} is declared const, but the kernel writes through it: remove const")


@lru_cache(maxsize=256)
def _first_written(ptx: bytes, symbol: str, arrays: tuple[int, ...], inputs: tuple[int, ...]) -> int | None:
    if not (inputs and writes_through(ptx, symbol, arrays, inputs)):
        return None
    return next((at for at in inputs if writes_through(ptx, symbol, arrays, [at])), inputs[0])


def uses_of(kernel: Any, values: Sequence[Any], keywords: dict[str, Any]) -> Uses:
    """Compiles the kernel, to learn which of its parameters are const."""
    instance, values = kernel._resolve(tuple(values), keywords)
    entry = instance._code.find(instance._name)[1]
    parameters = entry.described_parameters()
    if len(values) != len(parameters):
        raise count_error(entry.name, parameters, len(values))
    return Uses(instance, entry.name, list(zip(parameters, values, strict=True)), entry.uses_variables)


def items_of(kernel: Any, brackets: Any) -> tuple[tuple[Any, ...], int]:
    """What the brackets hold, with a tuned kernel's functions replaced by their values, and the stream's position."""
    if hasattr(type(kernel), "_plain_brackets"):
        return kernel._plain_brackets(brackets), 2
    items = brackets if isinstance(brackets, tuple) else (brackets,)
    return items, 1 if len(items) > 0 and isinstance(items[0], LaunchConfig) else 2


def can_be_constant(value: object) -> bool:
    return (
        value is None
        or isinstance(value, (int, float, complex, str, type, *_CTYPES))
        or type(value).__name__ == "dtype"
        or any(is_instance(value, "numpy", name) for name in ("dtype", "generic", "ndarray"))
    )


_CTYPES = ctypes._SimpleCData, ctypes.Structure, ctypes.Union, ctypes.Array


def _as_json(part: Part) -> object:
    kind, value = part
    if kind != "constant":
        return [kind, value if kind == "operand" else [*map(_as_json, value)]]
    if isinstance(value, _CTYPES):
        return ["ctypes", [keep(type(value), type_name(value)), bytes(value).hex()]]
    if is_instance(value, "numpy", "generic") or is_instance(value, "numpy", "ndarray"):
        dtype = _first_equal(value.dtype)
        return ["numpy", [keep(dtype, repr(dtype)), value.tobytes().hex(), value.shape]]
    if isinstance(value, complex):
        return ["complex", [value.real, value.imag]]
    return ["constant", value if value is None or isinstance(value, (int, float, str)) else type_argument(value)]


@lru_cache(maxsize=256)
def _first_equal(dtype: Any) -> Any:
    return dtype


def as_text(kernel: Any, brackets: Part, values: Sequence[Part], keywords: Sequence[tuple[str, Part]]) -> str:
    named = {name: _as_json(part) for name, part in keywords}
    return json.dumps([keep(kernel), _as_json(brackets), [*map(_as_json, values)], named], separators=(",", ":"))


def builder(part: Any) -> Callable[[Operands], Any]:
    """A function that gives the part's value. It takes a Part, or one that has been through JSON."""
    kind, value = part
    if kind == "operand":
        return itemgetter(value)
    if kind in ("tuple", "config"):
        parts = [*map(builder, value)]
        if kind == "config":
            return lambda operands: LaunchConfig(*[each(operands) for each in parts])
        return lambda operands: tuple([each(operands) for each in parts])
    if kind == "ctypes":
        value = _find(value[0]).from_buffer_copy(bytes.fromhex(value[1]))
    elif kind == "numpy":
        import numpy

        value = numpy.frombuffer(bytes.fromhex(value[1]), _find(value[0])).reshape(value[2])[()]
    elif kind == "complex":
        value = complex(*value)
    return lambda operands: value


@lru_cache(maxsize=4096)
def launcher(text: str) -> Callable[[Operands], None]:
    name, brackets, values, keywords = json.loads(text)
    kernel, shape, arguments = _find(name), builder(brackets), [*map(builder, values)]
    named = [(keyword, builder(part)) for keyword, part in keywords.items()]

    def launch(operands: Operands) -> None:
        given = {keyword: each(operands) for keyword, each in named} if named else {}
        kernel[shape(operands)](*[each(operands) for each in arguments], **given)

    return launch
