"""Makes sure that an #if about a left-out library's macro, which nobody can answer, chooses only host code.

The source is read again with each such answer reversed. If the device code stays the same, any answer will do. A
branch that defines a macro can change what later ones mean, so those are reversed again for each of its answers.
"""

from __future__ import annotations

from collections.abc import Callable

from purecuda._jit.host_code.device_code import DeviceCode
from purecuda._jit.host_code.macros import UnreadableError

_MOST_READINGS = 64


class UnknownMacroError(Exception):
    """Device code may depend on a library's macro. The message says what to do."""


def read_all_ways(read: Callable[[dict[str, bool]], DeviceCode]) -> DeviceCode:
    """A reading that reaches no #error, if there is one. `read` takes the answers to suppose, by condition."""
    first = device = read({})
    chosen = None if first.reaches_error else first
    wanted = None  # The chosen reading's meaning. Most sources are read once, and never need it.
    tried: set[tuple[object, ...]] = set()
    pending: list[tuple[DeviceCode, str]] = []
    for readings in range(1, _MOST_READINGS + 1):
        context: tuple[object, ...] = ()  # The answers so far that can change macros.
        for count, (condition, answer) in enumerate(device.supposed.items(), 1):
            # Nobody can build with a library that leads to an #error, so only the way past that is of interest.
            if not device.reaches_error or count == len(device.supposed):
                if (context, condition, not answer) not in tried:
                    pending.append((device, condition))
                tried |= {(context, condition, False), (context, condition, True)}
            context += (condition, answer) if condition in device.defining else ()
        if not pending:
            break
        earlier, condition = pending.pop(0)
        if readings == _MOST_READINGS:
            raise _refusal(earlier, condition, f"Such conditions give more than {_MOST_READINGS} cases to check")
        try:
            device = read({**earlier.supposed, condition: not earlier.supposed[condition]})
        except UnreadableError:
            raise _refusal(earlier, condition, "It cannot read the source if that has the other answer") from None
        if device.reaches_error:
            continue
        if chosen is None:
            chosen = device
        elif device.meaning() != (wanted := wanted or chosen.meaning()):
            raise _refusal(earlier, condition, "Device code depends on the answer")
    return chosen or first


def _refusal(device: DeviceCode, condition: str, reason: str) -> UnknownMacroError:
    place, names = device.question(condition)
    example = f"{names[0]}(a, b, c)" if f"{names[0]} (" in condition else names[0]
    return UnknownMacroError(
        f"The #if at {place} asks about {' and '.join(names)}, which a host library that jit leaves out may define. "
        f"{reason}. Give the value of your library, as in define_macro={{{example!r}: ...}}, or name it in "
        "undefine_macro if the library has none."
    )
