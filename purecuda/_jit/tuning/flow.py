"""Reads from PTX how addresses pass from register to register, in a kernel and in the functions that it calls.

The order of the instructions is ignored, and all calls of a function are taken together.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from purecuda._jit.variables import function_bodies

_INSTRUCTION = re.compile(r"(?:^|[;{}:])\s*(?:@!?%?\w+\s+)?([a-z][\w.:]*)\s+([^;]*)(?=;)", re.MULTILINE)
_NAME = re.compile(r"(?<!\w)[%A-Za-z_$][\w$]*")
_ADDRESS = re.compile(r"\[\s*([%\w$]+)\s*\+?\s*(\d*)")
_CALL = re.compile(r"(?:\(([^)]*)\)\s*,)?\s*([%\w$]+)\s*(?:,\s*\(([^)]*)\))?")
_PRIVATE_SPACE = re.compile(r"(?!.*\.global).*\.(?:shared|local|param)")
_HARMLESS_FUNCTION = re.compile(r"(?:vprintf|__assertfail|__internal_\w+|__cuda_sm\w+)$")
_WIDTH = re.compile(r"\.[bsuf](\d+)")

PRIVATE_SYMBOL = "a local or shared variable"  # It stands for any of them, once its address has been made generic.


class Access(NamedTuple):
    """A use of memory that may be global. `values` are the 64-bit registers that it loads or stores."""

    operation: str
    address: str
    values: list[str]


class Flow:
    """A "place" is a register as "function:name", a part of a parameter as "name+offset", or a variable's symbol."""

    def __init__(self, ptx: bytes, symbol: str) -> None:
        self.accesses: list[Access] = []
        self.private_accesses: list[Access] = []  # Those that name local or shared memory.
        self.calls_unseen_code = False
        # An assignment gives its place an address that one of the sources holds, plus an offset.
        self.assignments: list[tuple[str, list[str]]] = []
        self.symbols = {PRIVATE_SYMBOL}

        bodies, pending, seen = function_bodies(ptx), [symbol], set()
        while pending:
            if (function := pending.pop()) not in seen and not _HARMLESS_FUNCTION.match(function):
                seen.add(function)
                self.calls_unseen_code |= function.encode() not in bodies
                pending += self._read(function, bodies.get(function.encode(), b"").decode(errors="replace"))

    def _read(self, function: str, body: str) -> list[str]:
        """Adds the function's instructions, and returns the functions that it calls."""
        instructions = _INSTRUCTION.findall(re.sub(r"//.*", "", body))
        own = {name for _, operands in instructions for name in _targets(operands)}
        callees: list[str] = []
        arguments: list[tuple[str, int, str]] = []  # What has been stored for the next call.
        results = {"func_retval0": f"{function}:result"}

        def place(name: str) -> str:
            if name in own or not _NAME.fullmatch(name) or name[0] == "%":
                return f"{function}:{name}"
            self.symbols.add(name)
            return name

        for operation, operands in instructions:
            kind, targets, address = operation.partition(".")[0], _targets(operands), _ADDRESS.search(operands)
            sources = [each.strip(" \t{}") for each in _split(operands)[1].split(",")]
            if kind == "call" and (call := _CALL.match(operands)):
                callees.append(call[2])
                results[(call[1] or "").strip()] = f"{call[2]}:result"
                names = {name: f"{call[2]}_param_{at}" for at, name in enumerate(_NAME.findall(call[3] or ""))}
                self.assignments += [(f"{names[name]}+{at}", [value]) for name, at, value in arguments if name in names]
                arguments.clear()
            elif kind in ("ld", "st") and ".param" in operation and address:
                name, width = results.get(address[1], address[1]), int([8, *_WIDTH.findall(operation)][-1]) // 8
                for lane, value in enumerate(map(place, targets if kind == "ld" else sources)):
                    offset = int(address[2] or 0) + lane * width
                    if kind == "ld":
                        self.assignments.append((value, [f"{name}+{offset}"]))
                    elif address[1] in results:
                        self.assignments.append((f"{name}+{offset}", [value]))
                    else:
                        arguments.append((name, offset, value))
            elif operation.startswith(("cvta.local", "cvta.shared")):
                self.assignments += [(place(name), [PRIVATE_SYMBOL]) for name in targets]
            else:
                for kept in _carriers(kind, sources):
                    self.assignments += [(place(name), [*map(place, kept)]) for name in targets]
                values = {"ld": targets, "st": sources}.get(kind, []) if operation.endswith("64") else []
                accesses = self.private_accesses if _PRIVATE_SPACE.match(operation) else self.accesses
                accesses += [
                    Access(operation, place(at), [*map(place, values)]) for at, _ in _ADDRESS.findall(operands)
                ]
        return callees

    def always_from(self, roots: Iterable[str], more: Iterable[tuple[str, list[str]]] = ()) -> set[str]:
        """The places that always hold the address in one of the roots, plus an offset.

        `more` replaces the assignments to the places that it names.
        """
        replaced = dict(more)
        assignments = [*(each for each in self.assignments if each[0] not in replaced), *replaced.items()]
        # All are included until shown otherwise, so that a pointer which a loop advances stays in.
        kept, count = {*roots, *(place for place, _ in assignments)}, None
        while count != len(kept):
            count = len(kept)
            for place, sources in assignments:
                if kept.isdisjoint(sources):
                    kept.discard(place)
        return kept

    def ever_from(self, roots: Iterable[str], more: Iterable[tuple[str, list[str]]] = ()) -> set[str]:
        """The places that may hold the address in one of the roots, plus an offset."""
        assignments, reached, count = [*self.assignments, *more], {*roots}, None
        while count != len(reached):
            count = len(reached)
            for place, sources in assignments:
                if not reached.isdisjoint(sources):
                    reached.add(place)
        return reached


flow_of = lru_cache(maxsize=4)(Flow)


def _split(operands: str) -> tuple[str, str]:
    """The first operand, which may be a vector, and the others."""
    first, _, others = operands.partition("}" if operands.startswith("{") else ",")
    return first, others.strip(" ,")


def _targets(operands: str) -> list[str]:
    return [] if operands.startswith(("[", "(")) else _NAME.findall(_split(operands)[0])


def _carriers(kind: str, sources: list[str]) -> list[list[str]]:
    """For each value that the instruction may give, the operands that can pass an address on to it."""
    if kind == "selp":
        return [sources[:1], sources[1:2]]
    if kind == "sub" or (kind == "and" and sources[-1].startswith("-")):  # A negative mask aligns an address.
        return [sources[:1]]
    if kind == "mov" and len(sources) > 1:  # It packs halves.
        return [[]]
    return [{"add": sources, "cvta": sources, "mad": sources[2:], "mov": sources}.get(kind, [])]
