"""Tells from a kernel's PTX whether it reads and writes only through its own pointer parameters. Most kernels do.

`pointers` holds those parameters' positions. Only may_write_elsewhere() answers yes where it cannot tell, since that
costs tuning no more than a search. The others lead to refusals, so they answer yes only for what the code shows.
"""

from __future__ import annotations

import re
from collections.abc import Collection

from purecuda._jit.tuning.flow import PRIVATE_SYMBOL, Access, Flow, flow_of

_ONLY_READS = re.compile(r"ld|prefetch|tex|tld4|wmma\.load|cp\.async\.c[ag]")
_STORES = re.compile(r"(?:st|atom|red|wmma\.store)\.")  # Others may not write, as a bulk copy from global memory.
_PRIVATE = "what local and shared memory hold"  # One place stands for all of it.


def may_write_elsewhere(ptx: bytes, symbol: str, pointers: Collection[int]) -> bool:
    """False only if each address that the kernel writes to is computed from one of the pointers or a variable's."""
    flow = flow_of(ptx, symbol)
    return flow.calls_unseen_code or bool(_writes_not_from(flow, flow.symbols | _places(symbol, pointers)))


def writes_through(ptx: bytes, symbol: str, pointers: Collection[int], some: Collection[int]) -> bool:
    """Whether it stores to an address that is always computed from one of `some`, and never from another pointer."""
    flow = flow_of(ptx, symbol)
    others = flow.ever_from(flow.symbols | _places(symbol, {*pointers} - {*some}))
    theirs = (flow.always_from(roots := _places(symbol, some)) & flow.ever_from(roots)) - others
    return any(_STORES.match(each.operation) and each.address in theirs for each in flow.accesses)


def follows_addresses(ptx: bytes, symbol: str, pointers: Collection[int]) -> bool:
    """Whether the kernel reads or writes at an address that it has loaded from global memory."""
    flow = flow_of(ptx, symbol)
    loaded = _loaded_addresses(flow, _places(symbol, pointers))
    return any(each.address in loaded for each in flow.accesses)


def writes_variables(ptx: bytes, symbol: str, pointers: Collection[int], variables: Collection[str]) -> bool:
    """Whether the kernel writes one of the variables or at an address that it has loaded, or calls unseen code."""
    flow, roots = flow_of(ptx, symbol), _places(symbol, pointers)
    suspects = flow.ever_from(variables, _through_private_memory(flow)[0]) | _loaded_addresses(flow, roots)
    writes = _writes_not_from(flow, (flow.symbols - {*variables}) | roots)
    return flow.calls_unseen_code or any(each.address in suspects for each in writes)


def _places(symbol: str, pointers: Collection[int]) -> set[str]:
    return {f"{symbol}_param_{position}+0" for position in pointers}


def _writes_not_from(flow: Flow, roots: set[str]) -> list[Access]:
    known = flow.always_from(roots)
    return [each for each in flow.accesses if each.address not in known and not _ONLY_READS.match(each.operation)]


def _through_private_memory(flow: Flow) -> tuple[list[tuple[str, list[str]]], list[str]]:
    """The assignments that stand for loads and stores in local and shared memory, and what the other loads fill."""
    private: set[str] = set()
    while True:  # A reference to such memory may itself be kept there.
        inside = [*flow.private_accesses, *(each for each in flow.accesses if each.address in private)]
        assignments = [(_PRIVATE, _values(inside, "st")), *((value, [_PRIVATE]) for value in _values(inside, "ld"))]
        if private == (private := flow.ever_from([PRIVATE_SYMBOL], assignments)):
            return assignments, _values([each for each in flow.accesses if each.address not in private], "ld")


def _values(accesses: list[Access], kind: str) -> list[str]:
    return [value for each in accesses if each.operation.startswith(kind) for value in each.values]


def _loaded_addresses(flow: Flow, roots: set[str]) -> set[str]:
    """The places that hold a loaded number, unless that is only an offset from one of the roots or a variable."""
    assignments, loaded = _through_private_memory(flow)
    return flow.ever_from(loaded, assignments) - flow.always_from(flow.symbols | roots, assignments)
