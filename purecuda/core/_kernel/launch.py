"""The one place where core and jit launch a kernel.

`Prepared` is the general path: it describes each array, checks it, packs, orders the stream, launches and holds. The
shortcut is a function that the packer writes out for one mix of argument classes. It serves arrays that are all on one
stream, and hands everything else over, errors included.
"""

from __future__ import annotations

from _thread import _local

from purecuda._ffi import cpython
from purecuda._ffi.packer import OTHER_TYPES, Packer
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.bindings._support.graphs import captures, keep_captured
from purecuda.core._base import hot
from purecuda.core._base.call import call
from purecuda.core._base.contexts import NO_CONTEXT, context_for, current_address
from purecuda.core._interop.arrays import describe, plain_classes
from purecuda.core._interop.arrays.own import LAUNCHED
from purecuda.core._interop.holds import hold_in
from purecuda.core._interop.ordering import JOINS, OVERLAPS, follow_if_uncaptured, in_order
from purecuda.core._kernel.array_slots import ArraySlot, BufferSlot, require_device
from purecuda.core._kernel.config import LaunchConfig, as_config
from purecuda.core._kernel.errors import launch_error
from purecuda.core._stream import PER_THREAD, Stream, as_stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._interop.arrays.own import Tracked
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._stream import NativeStream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType

    Described: TypeAlias = dict[int, ArrayDescription]  # By the arguments' positions.

_DECLINED = -2  # What core's shortcut returns for a launch that it leaves to the general path.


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
    """For a launch of core that the kernel's latest shortcut did not make."""
    classes = tuple(map(type, values))
    shortcut = kernel._shortcuts.get(classes) if answer == OTHER_TYPES else None
    if shortcut is None:
        packer = kernel._packer(values, stream)
        if classes not in kernel._shortcuts and not any(type(slot) is ArraySlot for slot in packer.slots):
            shortcut = kernel._remember(classes, write_shortcut(kernel, values, None, NO_CONTEXT))
    if shortcut is not None:
        kernel._shortcut = shortcut
        if not shortcut(config, stream, values):
            return
    prepared = Prepared(kernel, stream, values, {})
    prepared.run(config, stream, None)
    if classes not in kernel._shortcuts:
        # It serves the device of these arrays. Those of any other take the general path.
        device_id = max(array._home_device for array in prepared.arrays.values())
        shortcut = write_shortcut(kernel, values, None, context_for(device_id)) if device_id >= 0 else None
        kernel._shortcut = kernel._remember(classes, shortcut) or no_shortcut
        if current_address():
            note_context_is_current()


class Prepared:
    """A launch that has been checked and packed. `kept` is what its arguments and its kernel need."""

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
                if type(slot) is ArraySlot:
                    converted[index] = self.arrays[index] = array = known.get(index) or describe(value)
                    self._written += [array] * slot.writes
                elif type(slot) is BufferSlot:
                    self.arrays[index] = known.get(index) or value._describe_array()
                elif hasattr(value, "_describe_contents"):
                    self.arrays[index] = known.get(index) or value._describe_contents()
                    if rules.strict:
                        require_device(value, value._device_id, rules)
            except Exception as error:
                raise rules.explain(index, error) from None
        self.address, self._memory = packer.fill_generally(converted)
        self._kernel, self._count = kernel._loaded, len(values)
        # NVIDIA's launch takes textures and tensor maps and orders nothing for them, whatever they were made from.
        self.is_explicit = not any(
            array._producer._is_foreign
            for index, array in self.arrays.items()
            if type(packer.slots[index]) is ArraySlot
        )

    def run(self, config: LaunchConfig, stream: NativeStream, how: int | None) -> None:
        """`how` is None for core."""
        _, native, _attributes = config._pack(stream._address)

        def work() -> None:
            if status := hot.cuLaunchKernelEx(native, self._kernel.handle, word(self.address), None):
                raise launch_error(status, self._kernel, config, self._count)

        arrays, explicit = list(self.arrays.values()), how is None and self.is_explicit
        in_order(work, stream, arrays, self._written, how or OVERLAPS, explicit=explicit, also_used=self.kept)


def bound(kernel: Kernel, config: LaunchConfig, stream: NativeStream, values: Sequence[Any]) -> Callable[[], None]:
    """A function that repeats one launch of core."""
    prepared = Prepared(kernel, stream, values, {})
    address, native, _attributes = config._pack(stream._address)
    handle, table, is_explicit = kernel._handle, word(prepared.address), prepared.is_explicit
    loaded, context, library, count = kernel._loaded, stream._context, kernel._loaded.library, len(values)
    tracked: list[Any] = [array._producer for array in prepared.arrays.values() if not array._producer._is_foreign]

    def bound_launch() -> None:
        if context.ended or (library is not None and library._unloaded):
            loaded.check()
            raise RuntimeError("the context of this launch's stream has been reset or destroyed: bind it again")
        if captures or not is_explicit:
            return prepared.run(config, stream, None)
        if status := hot.cuLaunchKernelEx(native, handle, table, None):
            raise launch_error(status, loaded, config, count)
        for memory in tracked:
            if memory._stream is not stream and address not in memory._visitors:
                memory._visit(stream, LAUNCHED)

    return bound_launch


# A frame is off its list while in use, so threads and re-entrant launches never share one. `home` is the address of the
# arrays' one stream, and `address` that of the launch's.
_SHORTCUT = """
def function(config, {parameters}):
    try:
        {unpack}
    except ValueError:
        return {other_classes}
    if {differs}:
        return {other_classes}
    try:
        memory, start, table = frame = take_frame()
    except IndexError:
        memory, start, table = frame = new_frame()
    try:
        memory.raw = {packed}
        {find_streams}
        applies = {applies}
    except Exception:
        applies = False
    if applies:
        packed_for, native, attributes = config._packed
        if packed_for != address:
            packed_for, native, attributes = config._pack(address)
        if {is_elsewhere}:
            status = launch_elsewhere(native, handle, table, stream, home, {held}, {allocations})
        elif captures:
            status = launch_captured(native, handle, table, address, [library, *kept(values)])
        else:
            status = hot.cuLaunchKernelEx(native, handle, table, None)
        return_frame(frame)
        if not status:
            {afterwards}
            return None
        if status != DECLINED and not {may_retry}:
            raise launch_error(status, loaded, config, len(values))
    else:
        return_frame(frame)
    return {general}
"""


class _Thread(_local):
    """With one device, a default stream of any context will do, so a thread that has one can skip cuCtxGetCurrent."""

    is_settled = False


_thread = _Thread()


def note_context_is_current() -> None:
    _thread.is_settled = _thread.is_settled or call(driver.cuDeviceGetCount) == 1


def write_shortcut(
    kernel: Kernel, samples: Sequence[Any], how: int | None, context: NativeContext
) -> Callable[..., Any] | None:
    """The shortcut for arguments of these classes, if they can have one. Arrays among them have just been launched.

    `how` is None for core, whose shortcut takes a config, a NativeStream and the values, and returns a true value if it
    did not launch. That of jit takes a config, a Stream if it OVERLAPS, and each value. It passes what it does not
    launch to the config's `_with_other_classes` or `_generally`.
    """
    general = kernel._packer(samples, None)
    slots, buffers, held, afterwards = list(general.slots), [], [], []
    libraries: dict[Any, tuple[Any, list[str]]] = {}  # What each one is told of writes, and the written arguments.
    for index, (slot, sample) in enumerate(zip(general.slots, samples, strict=True)):
        name = f"a{index}"
        if type(slot) is BufferSlot:
            buffers.append(f"{name}_")
            held += [f"{name}_", name]
        elif type(slot) is ArraySlot:
            library = plain_classes.get(type(sample))
            if library is None or (shortcut := library.shortcut(sample, context._device_id)) is None:
                return None
            slots[index] = slot.with_shortcut(shortcut)
            held.append(shortcut.keeps.format(name))
            libraries.setdefault(library, (shortcut.written, []))[1].extend([name] * slot.writes)
        elif hasattr(sample, "_describe_contents") and context is not NO_CONTEXT:
            return None
    loaded = kernel._loaded
    scope = dict(_SCOPE, handle=loaded.handle, kept=general.kept, library=loaded.library, loaded=loaded)
    homes = []
    for number, (library, (count_writes, written)) in enumerate(libraries.items()):
        scope[f"current{number}"], scope[f"written{number}"] = library.current_stream, count_writes
        homes.append(f"(current{number}({context._device_id:d}) or {CU_STREAM_LEGACY:d})")
        afterwards += [f"written{number}({_tuple(written)})"] * bool(count_writes and written)
    if context is NO_CONTEXT:
        streams = {"find_streams": "address = stream._address", "applies": "True", "is_elsewhere": "False"}
        visit = "{0}._stream is stream or address in {0}._visitors or visit({0}, stream)"
        afterwards += [visit.format(name) for name in buffers]
    else:
        streams = _stream_source(homes, buffers, how, context)
    return Packer(slots, samples, margin=general.margin).write(  # type: ignore[no-any-return]
        _SHORTCUT,
        scope,
        **streams,
        **_ENTRANCES[how],
        held=_tuple(held),
        allocations=_tuple(buffers),
        afterwards="; ".join(afterwards) or "pass",
    )


def _stream_source(homes: list[str], buffers: list[str], how: int | None, context: NativeContext) -> dict[str, str]:
    """The source that finds the launch's stream, and tests that it and the arrays' one stream are in the context."""
    field = "_only" if how == JOINS else "_home"
    default = default_stream()._address
    if homes or buffers:
        home = homes[0] if homes else f"{buffers[0]}.{field}._address"
    else:
        home = f"{default:d}" if how == JOINS else "address"
    is_current = f"current_address() == {context._address:d}"
    tests = [f"{other} == home" for other in homes[1:]]
    for name in buffers:
        tests.append(f"(own := {name}.{field})._address == home and own._context._id == {context._id:d}")
    if buffers:  # A buffer's per-thread stream may be another thread's.
        tests.append(f"(home > {PER_THREAD:d} or (home == {CU_STREAM_LEGACY:d} and {is_current}))")
    else:
        tests.append(f"(home > {PER_THREAD:d} or thread.is_settled or {is_current})")
    if how == JOINS:
        return {"find_streams": f"address = home = {home}", "applies": " and ".join(tests), "is_elsewhere": "False"}
    is_here = f"stream._context._id == {context._id:d} or is_in(stream, {context._id:d})"
    tests.append(f"(address == home or {is_here})" if homes or buffers else f"({is_here})")
    find = f"address = stream._address or {default:d}; home = {home}"
    if how == OVERLAPS:
        find = f"stream = given._owner; {find}"
        tests.append("not stream._context.ended")
    return {"find_streams": find, "applies": " and ".join(tests), "is_elsewhere": "address != home"}


def _tuple(names: list[str]) -> str:
    return f"({''.join(f'{name}, ' for name in names)})"


def _is_in(stream: NativeStream, context_id: int) -> bool:
    return stream._pinned()._context._id == context_id


def _visit(memory: Tracked, stream: NativeStream) -> None:
    if not (captures and (stream._address in captures or keep_captured(stream._address, []))):
        memory._visit(stream, LAUNCHED)


def _launch_captured(native: bytes, handle: Any, table: Any, stream: int, kept: list[object]) -> int:
    try:
        status: int = hot.cuLaunchKernelEx(native, handle, table, None)
        if not status:
            keep_captured(stream, kept)
    except BaseException:  # After an interrupt the graph may have the node all the same, and a leak is the lesser harm.
        cpython.keep_for_good(kept)
        raise
    return status


def _launch_elsewhere(
    native: bytes, handle: Any, table: Any, stream: NativeStream, home: int, held: Any, allocations: Sequence[Tracked]
) -> int:
    """Launches on `stream` with arrays that are all on the stream `home`, of the same context."""
    context = stream._context
    if context is NO_CONTEXT:
        context = stream._pinned()._context
    if not follow_if_uncaptured(context, stream._handle, word(home)):
        return _DECLINED
    try:
        status: int = hot.cuLaunchKernelEx(native, handle, table, None)
        hold_in(context, stream, held)
    except BaseException:  # After an interrupt the kernel may be queued all the same.
        hold_in(context, stream, held)
        raise
    for memory in allocations:
        if stream._address not in memory._visitors:
            memory._visit(stream, LAUNCHED)
    return status


def _lacks_context(status: int) -> bool:
    """The program has taken a settled thread's context away. The general path gives it one again."""
    return status == driver.CUresult.CUDA_ERROR_INVALID_CONTEXT


_SCOPE: dict[str, Any] = {
    "DECLINED": _DECLINED,
    "captures": captures,
    "current_address": current_address,
    "hot": hot,
    "is_in": _is_in,
    "lacks_context": _lacks_context,
    "launch_captured": _launch_captured,
    "launch_elsewhere": _launch_elsewhere,
    "launch_error": launch_error,
    "thread": _thread,
    "visit": _visit,
}
_ENTRANCES: dict[int | None, dict[str, str]] = {
    None: {
        "parameters": "stream, values",
        "other_classes": str(OTHER_TYPES),
        "general": str(_DECLINED),
        "may_retry": "False",
    },
    **{
        how: {
            "parameters": parameters,
            "other_classes": f"config._with_other_classes({given}, values)",
            "general": f"config._generally({given}, values)",
            "may_retry": "lacks_context(status)",
        }
        for how, parameters, given in ((JOINS, "*values", "None"), (OVERLAPS, "given, *values", "given"))
    },
}
