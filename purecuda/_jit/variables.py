"""Tells from PTX what it defines, and which of its kernels use a __device__ or __constant__ variable."""

from __future__ import annotations

import re

_DECLARATION = (
    rb"(?m)^(?:\.(?:visible|weak|extern|common) )*\.(?:(entry|func)\s+(?:\.attribute\S+ )?(?:\([^()]*\)\s*)?"
    rb"|(?:global|const) (?:\.\S+ (?:\d+ )?)*)([\w$]+)"
)
# Comments match whole, so that "// .globl k" before a kernel does not count as a use of it.
_NAME = rb"//.*|(?<![\w%.$])[A-Za-z_$][\w$]*"
# Variables that nothing writes to, of which a second copy is harmless:
# literals, the tables of the compiler and of cuRAND, and the constants of CUDA's C++ libraries.
_FIXED = (
    rb"\$|__unnamed_|__cudart_|__const_?\$|_ZT[VIS]|purecuda_probe"
    rb"|precalc_xorwow_(?:offset_)?matrix$|mrg32k3aM[12](?:SubSeq|Seq)?$|__cr_lgamma_table$"
    rb"|_ZN(?:\d+_INTERNAL_\w+?)?(?:4cuda(?:3std|3ptx|3__)|6thrust|3cub\d|18cooperative_groups|4cute|7cutlass)"
)
# The tables of the device runtime, which every link brings in.
_OF_THE_RUNTIME = rb"cudartError|__CNPRT_|__nv_static_\w+_cuda_device_runtime_cu_"


def visible_symbols(ptx: bytes) -> list[bytes]:
    """The functions and variables that the PTX defines for other files. Weak definitions are left out."""
    return [each[2] for each in re.finditer(_DECLARATION, ptx) if each[0].startswith(b".visible")]


def _declarations(ptx: bytes) -> list[tuple[re.Match[bytes], bytes]]:
    """Each declaration, with the text from its name to the next one."""
    ptx = ptx.partition(b"\n\t.section\t.debug")[0]  # Debug information names variables that no code uses.
    found = list(re.finditer(_DECLARATION, ptx))
    ends = [*(each.start() for each in found[1:]), len(ptx)]
    return [(each, ptx[each.end() : end]) for each, end in zip(found, ends, strict=False)]


def kernels_in(ptx: bytes) -> set[bytes]:
    return {each[2] for each in re.finditer(_DECLARATION, ptx) if each[1] == b"entry"}


def function_bodies(ptx: bytes) -> dict[bytes, bytes]:
    """The code of each kernel and function that the PTX defines, by its symbol."""
    return {each[2]: body for each, text in _declarations(ptx) if each[1] and (body := text.partition(b"\n{")[2])}


def users_of_variables(ptx: bytes) -> set[bytes]:
    """The symbols of the variables, and of every kernel and function that reaches one."""
    if b".global " not in ptx and b".const " not in ptx:
        return set()
    declarations = _declarations(ptx)
    reached = {each[2] for each, _ in declarations if not each[1] and not re.match(_FIXED, each[2])}
    if not reached:
        return reached
    users: dict[bytes, list[bytes]] = {each[2]: [] for each, _ in declarations}
    for each, text in declarations:
        for name in users.keys() & re.findall(_NAME, text):
            users[name].append(each[2])
    pending = list(reached)
    while pending:
        more = set(users[pending.pop()]) - reached
        reached |= more
        pending += more
    return reached


def variables_in(ptx: bytes, space: bytes) -> list[str]:
    """The symbols of the __device__ variables if `space` is b"global", or of the __constant__ ones for b"const"."""
    declarations = (each for each in re.finditer(_DECLARATION, ptx) if not each[1] and b".%s " % space in each[0])
    return [each[2].decode() for each in declarations if not re.match(_FIXED, each[2])]


def has_device_variables(cubin: bytes) -> bool:
    """For linked code, whose PTX does not show the variables of the other files."""
    from purecuda._jit.symbols import device_variables_of

    return any(not re.match(_FIXED + b"|" + _OF_THE_RUNTIME, name) for name in device_variables_of(cubin))
