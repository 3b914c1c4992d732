"""Launchers: functions written for one kernel and one list of argument types.

A loop over the arguments would cost more than the rest of a launch's Python together. So, as namedtuple does for
its fields, the source of a function is written out for the types at hand: it checks them, packs them all
with one call, and launches. Only positions and this package's shortcuts enter that source.
"""

from __future__ import annotations

import ctypes
import functools
import struct

from purecuda._ffi.scalars import word
from purecuda.bindings._libraries import libcuda
from purecuda.core._kernel.arguments import conversion_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import CodeType
    from typing import Any, TypeAlias

    Launcher: TypeAlias = Callable[[bytes, tuple[Any, ...]], int]

OTHER_TYPES = -1  # What a launcher returns, in place of a status, for arguments that it was not written for.

# A driver before 12.4 gives no parameter list, and reads as many parameters as the kernel has, each as wide as it
# is. These margins keep it within our memory; it rejects a null pointer where an argument is missing.
_LARGEST_PARAMETER = 32768

_SOURCE = """
def launcher(config, arguments):
    try:
        [{names}] = arguments
    except ValueError:
        return OTHER_TYPES
    if {differs}:
        return OTHER_TYPES
    try:
        memory, parameters = frame = take_frame()
    except IndexError:
        memory, parameters = frame = new_frame()
    try:
        pack_into(memory, 0, {values})
    except Exception:
        pack_into(memory, 0, *convert(arguments))
    status = call(config, kernel, parameters, None)
    return_frame(frame)
    return status
"""


class Signature:
    """The memory layout of arguments of certain types: their values, then the pointers that the driver takes."""

    def __init__(self, kernel_name: str, sizes: Sequence[int] | None, arguments: Sequence[object]) -> None:
        if sizes is not None and len(sizes) != len(arguments):
            raise _count_error(kernel_name, sizes, len(arguments))
        self._kernel_name = kernel_name
        self._margin = _LARGEST_PARAMETER if sizes is None else 0
        self._types = [type(argument) for argument in arguments]
        self._conversions = [
            self._at(index, conversion_for, argument, None if sizes is None else sizes[index])
            for index, argument in enumerate(arguments)
        ]
        layout = ""
        self._offsets = []
        end = 0
        for conversion in self._conversions:
            size = struct.calcsize(conversion.code)
            padding = -size % 8
            layout += f"{conversion.code}{padding}x" if padding else conversion.code
            self._offsets.append(end)
            end += size + padding
        self._layout = struct.Struct(layout)

    def _at(self, index: int, function: Callable[..., Any], *arguments: object) -> Any:
        """Call a function for one argument, adding the position to its complaint."""
        try:
            return function(*arguments)
        except (TypeError, OverflowError, RuntimeError) as error:
            if type(error) not in (TypeError, OverflowError, RuntimeError):
                raise
            raise type(error)(f"argument {index + 1} of {self._kernel_name}: {error}") from None

    def _convert(self, arguments: Sequence[object]) -> list[object]:
        return [self._at(index, each.convert, arguments[index]) for index, each in enumerate(self._conversions)]

    def _new_frame(self) -> tuple[bytearray, object]:
        """Memory for one launch at a time, and the address of its pointers."""
        table = self._layout.size
        memory = bytearray(table + 8 * (len(self._offsets) + 1) + self._margin)
        start = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        struct.pack_into(f"={len(self._offsets)}Q", memory, table, *(start + offset for offset in self._offsets))
        return memory, word(start + table)

    def frame(self, arguments: Sequence[object]) -> tuple[bytearray, object]:
        """A frame of its own for these arguments, ready to launch."""
        frame = self._new_frame()
        self._layout.pack_into(frame[0], 0, *self._convert(arguments))
        return frame

    def launcher(self, kernel: object) -> Launcher:
        # A frame is off the list while in use, so threads and re-entrant launches never share one.
        # With two, one thread never empties the list, which would free its storage.
        frames = [self._new_frame(), self._new_frame()]
        scope: dict[str, Any] = {
            "OTHER_TYPES": OTHER_TYPES,
            "call": libcuda.cuLaunchKernelEx,
            "convert": self._convert,
            "kernel": kernel,
            "new_frame": self._new_frame,
            "pack_into": self._layout.pack_into,
            "return_frame": frames.append,
            "take_frame": frames.pop,
        }
        for index, conversion in enumerate(self._conversions):
            scope[f"type{index}"] = self._types[index]
            scope[f"convert{index}"] = conversion.convert
        exec(_compile(tuple(conversion.shortcut for conversion in self._conversions)), scope)
        launcher: Launcher = scope.pop("launcher")
        # Its own copy of the code: the interpreter tunes a code object to the one scope that it last ran in.
        launcher.__code__ = launcher.__code__.replace()
        return launcher


@functools.lru_cache(maxsize=128)
def _compile(shortcuts: tuple[str | None, ...]) -> CodeType:
    positions = range(len(shortcuts))
    source = _SOURCE.format(
        names=", ".join(f"a{i}" for i in positions),
        differs=" or ".join(f"type(a{i}) is not type{i}" for i in positions) or "False",
        values=", ".join((shortcuts[i] or f"convert{i}({{}})").format(f"a{i}") for i in positions),
    )
    return compile(source, "<purecuda launcher>", "exec")


def no_launcher(config: bytes, arguments: tuple[Any, ...]) -> int:
    """Stands in until a kernel's first launch."""
    return OTHER_TYPES


def _count_error(kernel_name: str, sizes: Sequence[int], given: int) -> TypeError:
    fault = f"argument {given + 1} is missing" if given < len(sizes) else f"argument {len(sizes) + 1} is one too many"
    widths = f" (of {', '.join(map(str, sizes))} bytes)" if 0 < len(sizes) <= 16 else ""
    plural = "" if len(sizes) == 1 else "s"
    return TypeError(f"{kernel_name} takes {len(sizes)} argument{plural}{widths} and was given {given}: {fault}")
