"""The parameters that PTX declares for its kernels."""

from __future__ import annotations

import re

_STRING_OR_COMMENT = re.compile(rb'"[^"\n]*"|//[^\n]*|/\*.*?\*/', re.DOTALL)
_ENTRY = re.compile(rb"\.entry\s+([\w$%]+)\s*(?:\(([^)]*)\))?")
_PARAMETER = re.compile(
    rb"\s*\.param\s*(?:\.align\s+(?P<align>\d+)\s*)?\.(?P<type>[bsuf])(?P<bits>8|16|32|64|128)\b"
    rb"(?P<pointer>\s*\.ptr)?[^\[]*(?:\[\s*(?P<count>\d+)\s*\])?\s*"
)


def entries(ptx: bytes, has_comments: bool = True) -> dict[bytes, list[tuple[int, int, str | None]]]:
    """The offset, size and kind of each parameter, by symbol. A kernel with a rarer declaration is left out."""
    found = {}
    for symbol, declarations in _ENTRY.findall(_STRING_OR_COMMENT.sub(b" ", ptx) if has_comments else ptx):
        parameters, end = [], 0
        for declaration in declarations.split(b",") if declarations.strip() else ():
            match = _PARAMETER.fullmatch(declaration)
            if match is None:
                break
            width = int(match["bits"]) // 8
            offset, size = end + -end % (int(match["align"] or 0) or width), width * int(match["count"] or 1)
            parameters.append((offset, size, _kind(match)))
            end = offset + size
        else:
            found[symbol] = parameters
    return found


def parameter_kinds(ptx: bytes, has_comments: bool = False) -> dict[bytes, list[str | None]]:
    """The kinds alone. Only hand-written PTX has comments inside declarations, so by default none are removed."""
    return {symbol: [kind for _, _, kind in parameters] for symbol, parameters in entries(ptx, has_comments).items()}


def _kind(match: re.Match[bytes]) -> str | None:
    if match["count"]:
        return "struct"
    if match["pointer"]:
        return "pointer"
    if match["type"] == b"f":
        return "float"
    # Compilers declare signed integers as .u, and most pointers as .u64.
    return "integer" if match["type"] != b"b" and match["bits"] != b"64" else None
