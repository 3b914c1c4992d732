"""The source with which a launch's shortcut reads its arrays. `a0` is the first argument, as in shortcut.py."""

from __future__ import annotations

from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base.contexts import NO_CONTEXT
from purecuda.core._interop.arrays.pytorch_trace import untraced_source
from purecuda.core._interop.arrays.readers import plain_classes
from purecuda.core._kernel.array_slots import ArraySlot, BufferSlot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from purecuda._ffi.packer import Slot
    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.library import Library, Shortcut


class ArraySource:
    def __init__(self, slots: Sequence[Slot]) -> None:
        self.slots = list(slots)
        self.scope: dict[str, Any] = {"delay_reuse": None}  # The global names that the source uses.
        self.first: list[str] = []  # Statements for before the packing,
        self.afterwards: list[str] = []  # and for after the launch.
        self.buffers: list[str] = []  # Each Buffer's allocation.
        self.currents: list[str] = []  # Each library's current stream.
        self.held: list[str] = []  # What keeps the arrays' memory alive.
        self.resizable: list[str] = []  # The arrays for `delay_reuse`.
        self.untraced = ""  # With a tensor, a test that no tracer of PyTorch's is running.

    def read(self, samples: Sequence[Any], context: NativeContext) -> bool:
        """Fills in the source for arguments like the samples. False if one of them can have no shortcut."""
        libraries: dict[Library, dict[int, tuple[ArraySlot, Shortcut]]] = {}  # Each one's arguments, by position.
        for index, (slot, sample) in enumerate(zip(self.slots, samples, strict=True)):
            if isinstance(slot, BufferSlot):
                self.buffers.append(f"a{index}_")
                self.held += [f"a{index}_", f"a{index}"]
            elif isinstance(slot, ArraySlot):
                library = plain_classes.get(type(sample))
                shortcut = library and library.shortcut(sample, context._device_id, slot.is_strided)
                if not (library and shortcut):
                    return False
                libraries.setdefault(library, {})[index] = slot, shortcut
            elif hasattr(sample, "_describe_contents") and context is not NO_CONTEXT:
                return False
        for library, arrays in libraries.items():
            self._add(library, arrays, samples, context._device_id)
        return True

    def _add(
        self, library: Library, arrays: dict[int, tuple[ArraySlot, Shortcut]], samples: Sequence[Any], device_id: int
    ) -> None:
        number, names, scope = len(self.currents), [f"a{index}" for index in arrays], self.scope
        scope[f"current{number}"] = library.current_stream
        self.currents.append(f"current{number}({device_id:d}) or {CU_STREAM_LEGACY:d}")
        if is_like := library.likeness([(samples[index], slot.is_strided) for index, (slot, _) in arrays.items()]):
            scope[f"is_like{number}"] = is_like
            tests = [*map(library.suits_likeness.format, names), f"is_like{number}{as_tuple(names)}"]
            self.first.append(f"like{number} = {' and '.join(tests)}")
        if library.is_untraced:
            self.untraced = untraced_source(scope, f"like{number}" if is_like else None)
        for index, (slot, shortcut) in arrays.items():
            if is_like is not None:
                shortcut.test = f"(like{number} or {shortcut.test})"
            self.slots[index] = slot.with_shortcut(shortcut)
            self.held.append(shortcut.keeps.format(f"a{index}"))
        if library._delay_reuse:
            scope["delay_reuse"], self.resizable = library._delay_reuse, names
        if library.count_writes and (written := [f"a{index}" for index, (slot, _) in arrays.items() if slot.writes]):
            scope[f"written{number}"] = library.count_writes
            self.afterwards.append(f"written{number}({as_tuple(written)})")


def as_tuple(names: Iterable[str]) -> str:
    return f"({''.join(f'{name}, ' for name in names)})"
