"""The shortcut of launch.py: one function for a mix of argument classes, which the packer writes out.

It serves Buffers and the plain arrays of PyTorch and CuPy, if all are in one context and no capturing stream would have
to wait for another. It hands everything else to the general path, and so raises no error about an argument.
"""

from __future__ import annotations

from purecuda._ffi import cpython, process
from purecuda._ffi.packer import OTHER_TYPES, Packer
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CUDA_ERROR_INVALID_CONTEXT
from purecuda.bindings._support.graphs import captures, keep_captured
from purecuda.core._base import hot
from purecuda.core._base.call import call
from purecuda.core._base.contexts import NO_CONTEXT, current_address, find_whether_primary
from purecuda.core._base.ownership import BORROWED
from purecuda.core._event import queue_wait
from purecuda.core._interop.arrays.own import LAUNCHED
from purecuda.core._interop.arrays.pytorch_trace import untraced_source
from purecuda.core._interop.ordering import DECLINED, JOINS, OVERLAPS, follow_and_hold, follow_if_uncaptured
from purecuda.core._kernel.array_slots import BufferSlot
from purecuda.core._kernel.array_source import ArraySource, as_tuple
from purecuda.core._kernel.errors import launch_error
from purecuda.core._stream import PER_THREAD, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.own import Tracked
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._stream import NativeStream


MISSING = object()  # Stands for an argument that jit's shortcut was not given.

# `address` is that of the launch's stream, and each `home` that of one of its arrays' streams. A frame is the memory
# that the arguments are packed into. It is off its list while in use, so threads and re-entrant launches never share
# one. `a0` is the first argument, and for a Buffer `a0_` is its allocation.
_TEMPLATE = """
def function({parameters}):
    {take_values}
    if {has_more}{differs}:
        return {other_classes}
    try:
        memory, start, table = frame = take_frame()
    except IndexError:
        memory, start, table = frame = new_frame()
    try:
        {first}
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
            status = {launch_elsewhere}
            {if_held}
        elif captures:
            status = launch_captured(native, handle, table, address, [library, {kept}])
        else:
            status = hot.cuLaunchKernelEx(native, handle, table, None)
        return_frame(frame)
        if not status:
            {afterwards}
            return None
        if status != DECLINED and status != INVALID_CONTEXT:
            raise launch_error(status, loaded, config, {count})
    else:
        return_frame(frame)
    return {general}
"""
_CORES_ENTRANCE = {
    "parameters": "config, stream, values",
    "has_more": "",
    "values": "values",
    "other_classes": str(OTHER_TYPES),
    "general": str(DECLINED),
}
_UNORDERED = {
    "find_streams": "address = stream._address",
    "applies": "True",
    "is_elsewhere": "False",
    "launch_elsewhere": "0",
    "if_held": "",
}


def write_shortcut(
    kernel: Kernel, samples: Sequence[Any], how: int | None, context: NativeContext
) -> Callable[..., Any] | None:
    """The shortcut for arguments of the samples' classes, or None if they cannot have one.

    Any arrays among the samples have just passed the general path. With NO_CONTEXT, the shortcut orders nothing.

    For core, `how` is None. The shortcut takes a config, a NativeStream and the values, and returns a true value if it
    did not launch. For jit, it takes a config, a Stream if `how` is OVERLAPS, and each value. If it does not launch, it
    calls the config's `_with_other_classes` or `_generally`.
    """
    if process.is_checking:
        return None
    general, loaded = kernel._packer(samples, None), kernel._loaded
    arrays = ArraySource(general.slots)
    if not arrays.read(samples, context):
        return None
    afterwards = arrays.afterwards
    if context is NO_CONTEXT:
        streams = _UNORDERED
        visit = "{0}._stream is stream or address in {0}._visitors or address in captures or visit({0}, stream)"
        afterwards += map(visit.format, arrays.buffers)
    else:
        streams = _stream_source(arrays, how, context)
    if loaded.may_be_unloaded:
        afterwards.append("keep_captured(address, [library])")
    scope = dict(_SCOPE, **arrays.scope, handle=loaded.handle, kept=general.kept, library=loaded.library, loaded=loaded)
    # Holding any context but a primary one would keep it alive.
    scope["context"] = context if context is not NO_CONTEXT and find_whether_primary(context) else None
    names = [f"a{index}" for index in range(len(samples))]
    entrance = _entrance(names, how)
    keeps_only_buffers = all(isinstance(slot, BufferSlot) for slot in arrays.slots if slot.keep)
    function: Callable[..., Any] = Packer(arrays.slots, samples, margin=general.margin).write(
        _TEMPLATE,
        scope,
        **streams,
        **entrance,
        kept=", ".join(arrays.held) if keeps_only_buffers else f"*kept({entrance['values']})",
        first="; ".join(arrays.first),
        count=str(len(samples)),
        afterwards="; ".join(afterwards) or "pass",
    )
    if how is not None:
        _take_keywords(function, names, kernel)
    return function


def _entrance(names: list[str], how: int | None) -> dict[str, str]:
    """The source that takes the arguments, and that hands them on."""
    if how is None:
        unpack = f"try:\n        [{', '.join(names)}] = values\n    except ValueError:\n        return {OTHER_TYPES}"
        return {**_CORES_ENTRANCE, "take_values": unpack}
    given, values = "None" if how == JOINS else "given", as_tuple(names)
    leading = ["config"] if how == JOINS else ["config", "given"]
    return {
        "parameters": ", ".join([*leading, "/", *(f"{name}=MISSING" for name in names), "*more"]),
        "take_values": "",
        "has_more": "more or ",
        "values": values,
        "other_classes": f"config._with_other_classes({given}, {values} + more, None)",
        "general": f"config._generally({given}, {values})",
    }


def _take_keywords(function: Any, names: list[str], kernel: Kernel) -> None:
    """Gives the function's parameters their C++ names, so that Python itself matches keywords at no cost.

    They are renamed in the compiled code, so no name from a user's kernel has to be put in the source.
    """
    spelt = {name: each.name or f".{name}" for name, each in zip(names, kernel._rules.parameters, strict=False)}
    code = function.__code__
    code = code.replace(co_varnames=tuple(spelt.get(name, name) for name in code.co_varnames))
    function.__code__, function.__qualname__ = code, kernel._loaded.name


def _stream_source(arrays: ArraySource, how: int | None, context: NativeContext) -> dict[str, str]:
    """The source that finds the streams, tests that all are in the context, and launches if they are not all one."""
    currents, buffers = arrays.currents, arrays.buffers
    default, is_current = default_stream()._address, f"current_address() == {context._address:d}"
    homes = [f"home{number}" for number in range(len(currents) + len(buffers))]
    field = "_only" if how == JOINS else "_home"
    owns = [f"({name}own := {name}.{field})._address" for name in buffers]
    find = [f"{home} = {source}" for home, source in zip(homes, currents + owns, strict=True)]
    tests = [f"{name}own._context._id == {context._id:d}" for name in buffers]
    are_not_default = " and ".join(f"{home} > {PER_THREAD:d}" for home in homes or ["address"])
    if buffers:  # A buffer's per-thread stream may be another thread's.
        not_per_thread = " and ".join(f"0 != {home} != {PER_THREAD:d}" for home in homes[len(currents) :])
        tests.append(f"({are_not_default} or ({not_per_thread} and {is_current}))")
    elif process.is_under_sanitizer or call(driver.cuDeviceGetCount) > 1:
        # With one GPU this test is skipped: with no context the launch fails, and the general path repeats it.
        # compute-sanitizer would report that failure.
        tests.append(f"({are_not_default} or {is_current})")
    if arrays.untraced or how is not None:  # With no tensor, core's launch is as blind to tracers as NVIDIA's.
        tests.append(arrays.untraced or untraced_source(arrays.scope, None))
    others, if_held = homes[1:] if how == JOINS else homes, []
    if how == JOINS:
        find.append(f"address = {homes[0] if homes else default}")
        elsewhere = f"launch_joined(native, handle, table, context, address, {as_tuple(others)})"
    else:
        find += ["stream = given._owner"] * (how == OVERLAPS) + [f"address = stream._address or {default:d}"]
        is_here = f"stream._context._id == {context._id:d} or is_in(stream, {context._id:d})"
        tests.append(f"(address == home0 or {is_here})" if homes else f"({is_here})")
        tests += ["not stream._context.ended"] * (how == OVERLAPS)
        can_hold = "context"
        for name in buffers:
            can_hold += f" and not ({name}own._generation == {BORROWED:d} and {name}._must_free_promptly)"
            if_held.append(f"status or stream._address in {name}._visitors or {name}._visit(stream, LAUNCHED)")
        work = "hot.cuLaunchKernelEx, (native, handle, table, None), context, stream, address"
        kept = f"{as_tuple(arrays.held)}, delay_reuse, {as_tuple(arrays.resizable)}"
        elsewhere = f"follow_and_hold({work}, {{{', '.join(homes)}}}, {kept}) if {can_hold} else DECLINED"
    return {
        "find_streams": "; ".join(find),
        "applies": " and ".join(tests) or "True",
        "is_elsewhere": " or ".join(f"address != {home}" for home in others) or "False",
        "launch_elsewhere": elsewhere,
        "if_held": "; ".join(if_held),
    }


def _is_in(stream: NativeStream, context_id: int) -> bool:
    return stream._pinned()._context._id == context_id


def _visit(memory: Tracked, stream: NativeStream) -> None:
    if not (captures and keep_captured(stream._address, [])):
        memory._visit(stream, LAUNCHED)


def _launch_captured(native: bytes, handle: Any, table: Any, stream: int, kept: list[object]) -> int:
    try:
        status: int = hot.cuLaunchKernelEx(native, handle, table, None)
        if not status:
            keep_captured(stream, kept)
    except BaseException:  # After Ctrl-C the graph may have the node anyway. Leak rather than free what it uses.
        cpython.keep_for_good(kept)
        raise
    return status


def _launch_joined(
    native: bytes, handle: Any, table: Any, context: NativeContext | None, address: int, homes: Sequence[int]
) -> int:
    """Launches on one of the arrays' streams, as if it were queued on the others too."""
    stream, others = word(address), [word(home) for home in {*homes} if home != address]
    if context is None or not all(follow_if_uncaptured(context, stream, other) for other in others):
        return DECLINED
    try:
        status: int = hot.cuLaunchKernelEx(native, handle, table, None)
        for other in others:
            queue_wait(context, other, stream)
    except BaseException:  # After an interrupt the kernel may be queued all the same.
        for other in others:
            queue_wait(context, other, stream)
        raise
    return status


_SCOPE: dict[str, Any] = {
    "DECLINED": DECLINED,
    "INVALID_CONTEXT": CUDA_ERROR_INVALID_CONTEXT,  # The general path gives the thread a context, or says to.
    "LAUNCHED": LAUNCHED,
    "MISSING": MISSING,
    "captures": captures,
    "current_address": current_address,
    "follow_and_hold": follow_and_hold,
    "hot": hot,
    "is_in": _is_in,
    "keep_captured": keep_captured,
    "launch_captured": _launch_captured,
    "launch_joined": _launch_joined,
    "launch_error": launch_error,
    "visit": _visit,
}
