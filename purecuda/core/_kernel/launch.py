"""The one place where core and jit launch a kernel.

`Prepared` is the general path: it describes each array, checks it, packs, orders the stream, launches and holds. For
classes of arguments that have been launched once, shortcut.py does the same more quickly.
"""

from __future__ import annotations

from purecuda._ffi import process
from purecuda._ffi.packer import OTHER_TYPES
from purecuda._ffi.scalars import word
from purecuda.bindings._support.graphs import captures, keep_captured
from purecuda.core._base import hot
from purecuda.core._base.contexts import NO_CONTEXT, context_for
from purecuda.core._interop.arrays.own import LAUNCHED
from purecuda.core._interop.arrays.readers import describe
from purecuda.core._interop.ordering import OVERLAPS, in_order
from purecuda.core._kernel.array_slots import ArraySlot, BufferSlot, require_device
from purecuda.core._kernel.config import LaunchConfig, as_config
from purecuda.core._kernel.errors import launch_error
from purecuda.core._kernel.shortcut import write_shortcut
from purecuda.core._stream import Stream, as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._stream import NativeStream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType

    Described: TypeAlias = dict[int, ArrayDescription]  # By the arguments' positions.


def launch(
    stream: Stream | GraphBuilder | IsStreamType, config: LaunchConfig, kernel: Kernel, *kernel_args: Any
) -> None:
    """Enqueue a kernel on a stream, or record it in a graph.

    The arguments are checked against the kernel's parameters: their count, their sizes and, where the code tells them,
    their types. Buffers and contiguous device arrays are passed as pointers, structs by value, and Python numbers as
    the parameter's type. With another library's array among them, the launch follows the work pending on its arrays and
    keeps them until it has run. With Buffers alone, that is left to the caller. A graph keeps what the launch uses.
    """
    try:
        shortcut = kernel._shortcut
    except AttributeError:
        raise not_a_kernel(kernel) from None
    if type(stream) is not Stream or (owner := stream._owner) is None or owner._context.ended:
        owner = as_stream(stream, True)._open()
    if type(config) is not LaunchConfig:
        config = as_config(config)
    if answer := shortcut(config, owner, kernel_args):
        _launch_again(answer, kernel, config, owner, kernel_args)


def not_a_kernel(given: object) -> TypeError:
    return TypeError(f"kernel must be a Kernel, from ObjectCode.get_kernel(); got {type(given).__name__}")


def no_shortcut(config: LaunchConfig, stream: NativeStream, values: Sequence[Any]) -> int:
    """Stands in until a kernel's first launch."""
    return OTHER_TYPES


def _launch_again(answer: int, kernel: Kernel, config: LaunchConfig, stream: NativeStream, values: Any) -> None:
    """Launches after the kernel's latest shortcut has declined. `answer` says why it did.

    It tries the shortcut for these classes of arguments, and then the general path. A missing shortcut is written here.
    """
    classes = tuple(map(type, values))
    shortcut = kernel._shortcuts.get(classes) if answer == OTHER_TYPES else None
    if shortcut is None:
        packer = kernel._packer(values, stream)
        if classes not in kernel._shortcuts and not any(isinstance(slot, ArraySlot) for slot in packer.slots):
            shortcut = kernel._remember(classes, write_shortcut(kernel, values, None, NO_CONTEXT))
    if shortcut is not None:
        kernel._shortcut = shortcut
        if not shortcut(config, stream, values):
            return
    prepared = Prepared(kernel, stream, values, {})
    prepared.run(config, stream, None)
    if classes not in kernel._shortcuts:
        # The shortcut serves only these arrays' device. Arrays on any other take the general path.
        device_id = max(array._home_device for array in prepared.arrays.values())
        shortcut = write_shortcut(kernel, values, None, context_for(device_id)) if device_id >= 0 else None
        kernel._shortcut = kernel._remember(classes, shortcut) or no_shortcut


class Prepared:
    """A launch that has been checked and packed. `kept` must stay alive for its arguments and its kernel."""

    __slots__ = ("_count", "_kernel", "_memory", "_written", "address", "arrays", "is_explicit", "kept")

    def __init__(self, kernel: Kernel, stream: NativeStream | None, values: Sequence[Any], known: Described) -> None:
        """`known` has the descriptions that the caller has already."""
        packer, rules = kernel._packer(values, stream), kernel._rules
        self.kept = [kernel._loaded.library, *packer.kept(values, skip=ArraySlot)]
        self.arrays: Described = {}
        self._written = []
        converted = list(values)
        for index, (slot, value) in enumerate(zip(packer.slots, values, strict=True)):
            try:
                if isinstance(slot, ArraySlot):
                    converted[index] = self.arrays[index] = array = known.get(index) or describe(value)
                    self._written += [array] * slot.writes
                elif isinstance(slot, BufferSlot):
                    self.arrays[index] = known.get(index) or value._describe_array()
                elif hasattr(value, "_describe_contents"):
                    self.arrays[index] = known.get(index) or value._describe_contents()
                    if rules.strict:
                        require_device(value, value._device_id, rules)
            except Exception as error:
                raise rules.explain(index, error) from None
        self.address, self._memory = packer.fill_generally(converted)
        self._kernel, self._count = kernel._loaded, len(values)
        # Core leaves the order to the caller unless another library's array is passed. Textures and tensor maps do not
        # count, whatever they were made from, since NVIDIA's launch takes those and orders nothing.
        self.is_explicit = not any(
            array._producer._is_foreign
            for index, array in self.arrays.items()
            if isinstance(packer.slots[index], ArraySlot)
        )

    def run(self, config: LaunchConfig, stream: NativeStream, how: int | None) -> None:
        """Orders, launches and holds. `how` is JOINS or OVERLAPS for jit, and None for core."""
        _, native, _attributes = config._pack(stream._address)

        def queue(table: int) -> None:
            if status := hot.cuLaunchKernelEx(native, self._kernel.handle, word(table), None):
                raise launch_error(status, self._kernel, config, self._count)
            if self._kernel.may_be_unloaded:
                keep_captured(stream._address, [self._kernel.library])

        def work() -> None:
            if not process.is_checking:
                return queue(self.address)
            from purecuda.core._kernel.checking import launch_checked

            launch_checked(queue, self.address, self._kernel, stream)

        arrays, explicit = list(self.arrays.values()), how is None and self.is_explicit
        in_order(work, stream, arrays, self._written, how or OVERLAPS, explicit=explicit, also_used=self.kept)


def bound(kernel: Kernel, config: LaunchConfig, stream: NativeStream, values: Sequence[Any]) -> Callable[[], None]:
    """A function that repeats one launch of core."""
    prepared = Prepared(kernel, stream, values, {})
    address, native, _attributes = config._pack(stream._address)
    handle, table = kernel._handle, word(prepared.address)
    loaded, context, library, count = kernel._loaded, stream._context, kernel._loaded.library, len(values)
    is_direct = prepared.is_explicit and not (process.is_checking or loaded.may_be_unloaded)
    tracked: list[Any] = [array._producer for array in prepared.arrays.values() if not array._producer._is_foreign]

    def bound_launch() -> None:
        if context.ended or (library is not None and library._unloaded):
            loaded.check()
            raise RuntimeError("the context of this launch's stream has been reset or destroyed: bind it again")
        if captures or not is_direct:
            return prepared.run(config, stream, None)
        if status := hot.cuLaunchKernelEx(native, handle, table, None):
            raise launch_error(status, loaded, config, count)
        for memory in tracked:
            if memory._stream is not stream and address not in memory._visitors:
                memory._visit(stream, LAUNCHED)

    return bound_launch
