"""Tells from a kernel's PTX whether it reads and writes only through its own pointer parameters.

Most kernels do. Their arrays need not be searched for addresses, which ordinary bytes can spell by chance.
"""

from __future__ import annotations

import re
from collections.abc import Collection

_INSTRUCTION = re.compile(r"(?:^|[;{}:])\s*(?:@!?%?\w+\s+)?([a-z][\w.:]*)\s+([^;]*)(?=;)", re.MULTILINE)
_NAME = re.compile(r"[%A-Za-z_$][\w$]*")
_ADDRESS = re.compile(r"\[\s*([%\w$]+)")
_ONLY_READS = re.compile(r"ld|prefetch|tex|tld4|wmma\.load|cp\.async\.c[ag]")
_STORES = re.compile(r"(?:st|atom|red|wmma\.store)\.")  # Others may not write, as a bulk copy from global memory.
_PRIVATE_SPACE = re.compile(r"(?!.*\.global).*\.(?:shared|local|param)")
_HARMLESS_CALL = re.compile(r"\b(?:vprintf|__assertfail|__internal_\w+|__cuda_sm\w+)\b")


def may_write_elsewhere(ptx: bytes, symbol: str, pointers: Collection[int], variables: Collection[str] = ()) -> bool:
    """False only if each address that the kernel writes to is computed from a parameter at one of these positions.

    It may also be computed from the address of a variable, unless that is among `variables`.
    """
    return any(not _ONLY_READS.match(operation) for operation, _ in _strays(ptx, symbol, pointers, variables))


def writes_through(ptx: bytes, symbol: str, pointers: Collection[int], some: Collection[int]) -> bool:
    """Whether it stores to an address that is computed from one of `some`, and from no other of these parameters."""
    anyway = _strays(ptx, symbol, pointers, ())
    return any(_STORES.match(each[0]) for each in _strays(ptx, symbol, {*pointers} - {*some}, ()) if each not in anyway)


def may_reach_elsewhere(ptx: bytes, symbol: str, pointers: Collection[int]) -> bool:
    """Whether the kernel may read or write at an address that comes from neither those parameters nor a variable."""
    return any(name.startswith("%") for _, name in _strays(ptx, symbol, pointers, ()))


def _strays(ptx: bytes, symbol: str, pointers: Collection[int], variables: Collection[str]) -> list[tuple[str, str]]:
    """The operations on any other address, each with its register or variable. "%" stands for an unknown register."""
    text = re.sub(r"//.*", "", ptx.decode(errors="replace"))
    body = text.partition(f".entry {symbol}(")[2].partition("\n{")[2]
    body = re.split(r"^\.(?:visible|weak|extern|entry|func)\b", body, maxsplit=1, flags=re.MULTILINE)[0]
    instructions = [(each[1], each[2]) for each in _INSTRUCTION.finditer(body)]
    based = _based_registers(instructions, {f"{symbol}_param_{position}" for position in pointers}, variables)
    strays = [] if instructions else [("call", "%")]
    for operation, operands in instructions:
        if operation.startswith("call"):
            strays += [] if _HARMLESS_CALL.search(operands) else [(operation, "%")]
        elif not _PRIVATE_SPACE.match(operation):
            strays += [(operation, name) for name in _ADDRESS.findall(operands) if name not in based]
    return strays


def _based_registers(instructions: list[tuple[str, str]], parameters: set[str], variables: Collection[str]) -> set[str]:
    """The registers that always hold one of the parameters, or the address of a variable, plus an offset."""
    needs: list[tuple[str, list[str]]] = []  # An assignment keeps its register based if any of these is based.
    for operation, operands in instructions:
        kind = operation.partition(".")[0]
        targets, _, rest = operands.partition("}" if operands.startswith("{") else ",")
        if targets.startswith("[") or not (names := _NAME.findall(targets)):
            continue
        sources = [each.strip() for each in rest.strip(" ,").split(",")]
        if operation.startswith("ld.param") and sources[0].strip("[]").removesuffix("+0") in parameters:
            needs += [(names[0], ["parameter"]), *((name, []) for name in names[1:])]
        elif kind == "selp":
            needs += [(names[0], sources[:1]), (names[0], sources[1:2])]
        elif kind == "mov" and _NAME.fullmatch(sources[0]) and sources[0][0] != "%" and len(names) == 1:
            needs.append((names[0], [] if sources[0] in variables else ["variable"]))
        else:
            kept = {"add": sources, "cvta": sources, "mad": sources[2:], "mov": sources, "sub": sources[:1]}
            needs += [(name, kept.get(kind, [])) for name in names]
    # All are taken to be based until shown otherwise, so that a pointer which a loop advances stays based.
    based = {"parameter", "variable", *(name for name, _ in needs)}
    while lost := {name for name, sources in needs if name in based and based.isdisjoint(sources)}:
        based -= lost
    return based
