"""Makes sure that an #if about a left-out library's version, which nobody can answer, chooses only host code.

The source is read again with each such answer reversed. If the device code stays the same, any answer will do.
"""

from __future__ import annotations

from collections.abc import Callable

from purecuda._jit.host_code.macros import UnreadableError
from purecuda._jit.host_code.rewriting import DeviceCode

_MOST_READINGS = 32


class UnknownVersionError(Exception):
    """Device code may depend on a library's version. The message says what to do."""


def read_all_ways(read: Callable[[dict[str, bool]], DeviceCode]) -> DeviceCode:
    """A reading that reaches no #error, if there is one. `read` takes the answers to suppose, by condition."""
    first = device = read({})
    chosen = None if first.reaches_error else first
    tried: set[tuple[str, bool]] = set()
    pending: list[tuple[DeviceCode, str]] = []
    for readings in range(1, _MOST_READINGS + 1):
        tried |= device.supposed.items()
        # No library that leads to an #error could be built with, so only the way past it is of interest.
        for condition in [*device.supposed][-1:] if device.reaches_error else device.supposed:
            if (reverse := (condition, not device.supposed[condition])) not in tried:
                tried.add(reverse)
                pending.append((device, condition))
        if not pending:
            break
        earlier, condition = pending.pop(0)
        if readings == _MOST_READINGS:
            raise _refusal(earlier, condition, f"It follows fewer than {_MOST_READINGS} such conditions")
        try:
            device = read({**earlier.supposed, condition: not earlier.supposed[condition]})
        except UnreadableError:
            raise _refusal(earlier, condition, "It cannot read the source if that has the other answer") from None
        if device.reaches_error:
            continue
        if chosen is None:
            chosen = device
        elif device.kept_words() != chosen.kept_words():
            raise _refusal(earlier, condition, "Device code depends on the answer")
    return chosen or first


def _refusal(device: DeviceCode, condition: str, reason: str) -> UnknownVersionError:
    place, names = device.question(condition)
    return UnknownVersionError(
        f"The #if at {place} asks about {' and '.join(names)}, of a host library that jit leaves out. {reason}. "
        f"Give the value of your library, as in define_macro={{{names[0]!r}: ...}}, or name it in undefine_macro if "
        "the library has none."
    )
