"""PURECUDA_TRACE: logs each call into a library. Unless that is set it is never imported, and costs nothing."""

from __future__ import annotations

import ctypes
import logging
import sys
import threading
from collections.abc import Callable, Sequence
from time import perf_counter_ns
from typing import Any

LOGGER = logging.getLogger("purecuda.trace")
if not LOGGER.level:
    LOGGER.setLevel(logging.DEBUG)
_SHOWN_BYTES, _SHOWN_ITEMS = 48, 8

# The calls, failures and nanoseconds of each function. Each thread has its own table, because a lock could deadlock a
# finaliser that makes a call.
_totals: dict[int, dict[str, list[int]]] = {}

Call = tuple[str, str, str, bool]  # A function's name, its arguments, its result, and whether that is a failure.


class _StandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            sys.stderr.write(f"purecuda [{record.threadName}] {record.getMessage()}\n")
        except (AttributeError, OSError, ValueError, RuntimeError):
            pass  # It is missing, closed, or in use by the code that a finaliser interrupted.


_DEFAULT = logging.Logger(LOGGER.name)
_DEFAULT.addHandler(_StandardError())


class Traced(ctypes._CFuncPtr):  # type: ignore[name-defined,misc]
    """A raw function that logs and counts each of its calls."""

    _flags_ = ctypes._FUNCFLAG_CDECL  # type: ignore[attr-defined]
    symbol: str
    describe: Callable[[str, Sequence[Any], Any, bool], Call]

    def __call__(self, *arguments: Any) -> Any:
        start = perf_counter_ns()
        result = super().__call__(*arguments)
        elapsed = perf_counter_ns() - start
        is_status = self.restype in (None, ctypes.c_uint64)  # cuFile's is a pair of ints.
        name, shown, outcome, failed = self.describe(self.symbol, arguments, result, is_status)
        total = _totals.setdefault(threading.get_ident(), {}).setdefault(name, [0, 0, 0])
        total[:] = total[0] + 1, total[1] + failed, total[2] + elapsed
        if LOGGER.isEnabledFor(logging.DEBUG):
            logger = LOGGER if LOGGER.hasHandlers() else _DEFAULT
            logger.debug("%s(%s) -> %s in %.1f us", name, shown, outcome, elapsed / 1000)
        return result


def show(argument: Any) -> str:
    """An argument as it is after the call, so an output shows what was written. No address is ever followed."""
    argument = getattr(argument, "_as_parameter_", argument)
    if type(argument).__name__ == "CArgObject":
        if isinstance(argument._obj, ctypes._SimpleCData | ctypes.Array):
            return "&" + show(argument._obj).removeprefix("&")
        text = repr(argument).partition("(")[2].removesuffix(")>")  # Only its repr tells its value.
        return "0" if "nil" in text else _number(int(text, 16)) if text.startswith("0x") else text
    if isinstance(argument, ctypes.c_char_p):
        return show(ctypes.c_void_p.from_buffer(argument))
    if isinstance(argument, ctypes.Array) and issubclass(argument._type_, ctypes.c_char_p):
        return show((ctypes.c_void_p * len(argument)).from_buffer(argument))
    if isinstance(argument, ctypes._SimpleCData):
        return show(argument.value)
    if isinstance(argument, ctypes.Array) and argument._type_ is ctypes.c_char:
        return "&" + show(argument[: _SHOWN_BYTES + 1].partition(b"\0")[0])  # type: ignore[attr-defined]
    if isinstance(argument, ctypes.Array):
        items = [show(argument[index]) for index in range(min(len(argument), _SHOWN_ITEMS))]
        items += ["..."] * (len(argument) > _SHOWN_ITEMS)
        return f"&{items[0]}" if len(argument) == 1 else f"[{', '.join(items)}]"
    if isinstance(argument, bytes):
        return repr(argument[:_SHOWN_BYTES]) + "..." * (len(argument) > _SHOWN_BYTES)
    if isinstance(argument, int):
        return str(getattr(argument, "name", "") or _number(int(argument)))
    if isinstance(argument, float):
        return repr(argument)
    return "0" if argument is None else f"<{type(argument).__name__}>"


def describe(symbol: str, arguments: Sequence[Any], result: Any, is_status: bool) -> Call:
    """Describe a call whose C signature is not known."""
    outcome = show(result) if isinstance(result, int | bytes) else "a struct"
    return symbol, ", ".join(map(show, arguments)), outcome, is_status and result != 0


def _number(value: int) -> str:
    return hex(value) if value >= 1 << 32 else str(value)


def table() -> str:
    """The calls so far, by total time."""
    merged: dict[str, list[int]] = {}
    for of_thread in list(_totals.values()):
        for name, total in list(of_thread.items()):
            merged[name] = [a + b for a, b in zip(merged.get(name, (0, 0, 0)), total, strict=True)]
    rows = [f"{'total ms':>12} {'calls':>9} {'mean us':>11} {'failed':>7}  function"]
    for name, (calls, failures, elapsed) in sorted(merged.items(), key=lambda item: -item[1][2]):
        rows.append(f"{elapsed / 1e6:12.3f} {calls:9} {elapsed / calls / 1e3:11.1f} {failures:7}  {name}")
    return "\n".join(rows)
