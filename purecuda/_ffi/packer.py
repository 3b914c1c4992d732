"""The one packer of kernel arguments, which C takes as `void **`: a table with the address of each value.

A loop over the values would cost more than the rest of a launch's Python together. So, as namedtuple does for its
fields, the source of a function is written out for the classes at hand: it checks them and packs them with one call.
That source holds only positions, sizes and purecuda's own expressions, never a user's text.
"""

from __future__ import annotations

import ctypes
from struct import Struct as Format
from struct import calcsize, pack_into

from purecuda._ffi.bounded import store
from purecuda._ffi.scalars import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from types import CodeType
    from typing import Any, TypeAlias

    # Takes what cuLaunchKernelEx takes, with the values in place of their table.
    Launcher: TypeAlias = Callable[[Any, Any, Sequence[Any], Any], int]
    # Gives the table's address, and the memory that it is in.
    Filler: TypeAlias = Callable[[Sequence[Any]], tuple[int, object] | None]

OTHER_TYPES = -1  # What a launcher returns, in place of a status, for values that it was not written for.
IN_PLACE = ""  # The code of a value that is not copied: the table points at its own memory.

_SOURCES_KEPT = 256

# A frame is off the list while in use, so threads and re-entrant launches never share one, and an exception at
# any line at worst loses it.
_LAUNCHER = """
def function(config, kernel, values, extra):
    try:
        {unpack}
    except ValueError:
        return {other}
    if {differs}:
        return {other}
    try:
        memory, start, table = frame = take_frame()
    except IndexError:
        memory, start, table = frame = new_frame()
    try:
        memory.raw = {packed}
    except Exception:
        if (kept := fill_slowly(memory, values)) is None:
            return_frame(frame)
            return {other}
    status = functions.{function}(config, kernel, table, extra)
    return_frame(frame)
    return status
"""

_FILLER = """
def function(values):
    try:
        {unpack}
    except ValueError:
        return None
    if {differs}:
        return None
    memory = storage()
    start = addressof(memory)
    try:
        memory.raw = {packed}
    except Exception:
        if fill_slowly(memory, values) is None:
            return None
    return start + table_offset, memory
"""


class Slot:
    """How values of one class reach one parameter.

    `convert` gives what to pack with the struct code `code`, or raises an error that says what is wrong.
    `shortcut` is a faster expression of the value `{0}` and of `helper`, which is `{1}`: for any value that it would
    get wrong, it or packing fails. `any_class` says that this holds for values of other classes too.
    Each of `helpers` is `{1}_name`. `keep` gives what must stay alive for the packed bytes to mean something.
    """

    __slots__ = ("any_class", "code", "convert", "helper", "helpers", "keep", "shortcut")

    def __init__(
        self,
        code: str,
        convert: Callable[[Any], object],
        shortcut: str | None = None,
        *,
        helper: object = None,
        helpers: Mapping[str, object] | None = None,
        any_class: bool = False,
        keep: Callable[[Any], object] | None = None,
    ) -> None:
        self.code, self.convert, self.any_class, self.keep = code, convert, any_class, keep
        self.helpers = helpers or {}
        self.shortcut, self.helper = (shortcut, helper) if shortcut else ("{1}({0})", convert)


class Packer:
    """Packs values of the classes of `samples` into a frame: the copied values, their table, and a null pointer.

    `explain` may reword the error for the value at an index. `margin` is that many bytes of zeros after the frame.
    """

    def __init__(
        self,
        slots: Sequence[Slot],
        samples: Sequence[object],
        explain: Callable[[int, Exception], Exception] | None = None,
        margin: int = 0,
    ) -> None:
        self.slots, self._classes, self._explain = slots, tuple(map(type, samples)), explain
        self.margin = margin
        self._keepers = [(index, slot.keep) for index, slot in enumerate(slots) if slot.keep]
        self._offsets: dict[int, int] = {}  # Of the copied values, by index.
        codes, end = "", 0
        for index, slot in enumerate(slots):
            if slot.code != IN_PLACE:
                size = calcsize(f"={slot.code}")
                before = -end % min(size & -size or 1, 8)
                codes += f"{before}x{slot.code}"
                self._offsets[index] = end + before
                end += before + size
        self._table_offset = end + -end % 8
        self._values = _format(codes)
        self._whole = _format(f"{codes}{-end % 8}x{len(slots)}Q")
        self._storage = ctypes.c_char * (self._whole.size + 8 + margin)
        self.fill: Filler = self._write_filler  # Packs into memory of its own. It gives None for other classes.

    def kept(self, values: Sequence[object], skip: type | None = None) -> list[object]:
        """What must stay alive for as long as the values may be used, but for slots of the class `skip`."""
        index = 0
        kept: list[object] = []
        try:
            for index, keep in self._keepers:
                if skip is None or not isinstance(self.slots[index], skip):
                    kept += keep(values[index]), values[index]
        except Exception as error:
            raise (self._explain(index, error) if self._explain else error) from None
        return kept

    def launcher(self, functions: object, name: str) -> Launcher:
        """A function that packs into a reused frame and calls the raw function of this name."""
        launcher: Launcher = self.write(_LAUNCHER, {"functions": functions}, function=name)
        return launcher

    def write(self, template: str, scope: dict[str, Any], **parts: str) -> Any:
        """The function of a template such as _LAUNCHER, which packs into reused frames. `parts` fill its other gaps."""
        frames = [self._new_frame(), self._new_frame()]  # Emptying a list is slow, so there is one frame to spare.
        scope.update(new_frame=self._new_frame, return_frame=frames.append, take_frame=frames.pop)
        return self._write(template, scope, len(self._offsets) < len(self.slots), **parts)

    def fill_generally(self, values: Sequence[Any]) -> tuple[int, object]:
        """As `fill`, without the shortcuts. The values are whatever each slot's `convert` takes."""
        memory = self._storage()
        self._convert_into(memory, values)
        return ctypes.addressof(memory) + self._table_offset, memory

    def _write_filler(self, values: Sequence[Any]) -> tuple[int, object] | None:
        scope = {"storage": self._storage, "table_offset": self._table_offset}
        fill: Filler = self._write(_FILLER, scope, with_table=True)
        self.fill = fill
        return fill(values)

    def _new_frame(self) -> tuple[Any, int, object]:
        memory = self._storage()
        start, table = ctypes.addressof(memory), self._table_offset
        pack_into(f"{len(self._offsets)}N", memory, table, *[start + offset for offset in self._offsets.values()])
        return memory, start, word(start + table) if self.slots else None

    def _fill_slowly(self, memory: Any, values: Sequence[object]) -> list[object] | None:
        """Pack values that a shortcut failed on, or raise a clear error.

        Returns the objects to keep alive, or None if the values are of other classes than this packer's.
        """
        if tuple(map(type, values)) != self._classes:
            return None
        kept = self.kept(values)
        self._convert_into(memory, values)
        return kept

    def _convert_into(self, memory: Any, values: Sequence[object]) -> None:
        start = ctypes.addressof(memory)
        copied, table = [], []
        for index, (slot, value) in enumerate(zip(self.slots, values, strict=True)):
            try:
                converted = slot.convert(value)
            except Exception as error:
                raise (self._explain(index, error) if self._explain else error) from None
            if slot.code == IN_PLACE:
                table.append(converted)
            else:
                copied.append(converted)
                table.append(start + self._offsets[index])
        memory.raw = self._whole.pack(*copied, *table)

    def _write(self, template: str, scope: dict[str, Any], with_table: bool, **parts: str) -> Any:
        names = [f"a{index}" for index in range(len(self.slots))]
        copied, table, differs = [], [], []
        for index, (name, slot) in enumerate(zip(names, self.slots, strict=True)):
            scope[f"class{index}"], scope[f"helper{index}"] = self._classes[index], slot.helper
            scope.update((f"helper{index}_{name}", helper) for name, helper in slot.helpers.items())
            if not slot.any_class:
                differs.append(f"type({name}) is not class{index}")
            expression = slot.shortcut.format(name, f"helper{index}")
            if slot.code == IN_PLACE:
                table.append(expression)
            else:
                copied.append(expression)
                table.append(f"start + {self._offsets[index]}")
        items = copied + table if with_table else copied
        as_given = items == names
        source = template.format(
            # pack() checks their number.
            unpack="pass" if as_given and not differs else f"[{', '.join(names)}] = values",
            differs=" or ".join(differs) or "False",
            packed="pack(*values)" if as_given else f"pack({', '.join(items)})",
            other=OTHER_TYPES,
            **parts,
        )
        pack = (self._whole if with_table else self._values).pack
        scope.update(addressof=ctypes.addressof, fill_slowly=self._fill_slowly, pack=pack)
        exec(_compiled(source), scope)
        function = scope.pop("function")
        # CPython specialises a code object for the globals that it last ran with, so each function gets its own copy.
        function.__code__ = function.__code__.replace()
        return function


def _format(codes: str) -> Format:
    # Native "n" packs twice as fast as "q", but native mode lets a float overflow unnoticed.
    return Format(f"={codes}" if "f" in codes else codes.replace("q", "n").replace("Q", "N"))


_sources: dict[str, CodeType] = {}


def _compiled(source: str) -> CodeType:
    return _sources.get(source) or store(
        _sources, source, compile(source, f"{__file__} (written out)", "exec"), _SOURCES_KEPT
    )


def no_launcher(config: object, kernel: object, values: Sequence[Any], extra: object) -> int:
    """The launcher before the first launch. It refuses all values, so that a real one is written."""
    return OTHER_TYPES
