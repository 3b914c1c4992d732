"""Respells the extensions, mostly GCC's, that nvcc accepts in device code and NVRTC refuses."""

from __future__ import annotations

from purecuda._jit.host_code.layouts import Edits
from purecuda._jit.host_code.parsing import CLASS_KEYS, Parser
from purecuda._jit.host_code.system_headers import HOST_COMPILER_MACROS
from purecuda.core._base.cpp_text import is_name

_SYNONYMS = {"register": "", "__asm__": "asm", "__asm": "asm", "__volatile__": "volatile", "__alignof__": "alignof"}
_SYNONYMS |= {name: value for name, value in HOST_COMPILER_MACROS.items() if name.startswith("__")}
_BEFORE_A_VALUE = frozenset({"=", "(", ",", "{", "?", ":", "return", "+", "-", "*", "+=", "-=", "*="})


class Extensions(Edits):
    """Edits the kept words of a selection, and notes what needs an option instead.

    `needs_cpp20` is true if they name fields in braces, as `{.x = 1}` does. `has_generic_lambda` is true for one such
    as `[](auto x) {...}`, which NVRTC 13.0 takes for a host function.
    """

    def __init__(self, parser: Parser, kept: bytearray, inserted: dict[int, str]) -> None:
        super().__init__(parser, kept, inserted)
        self.needs_cpp20 = self.has_generic_lambda = False

    def respell_all(self) -> None:
        for at, word in enumerate(self._words):
            if not self._kept[at]:
                continue
            if word in _SYNONYMS:
                self._replace(at, at + 1, _SYNONYMS[word])
            elif word == "]":
                self._adapt_lambda(at + 1)
            elif word == "{":
                self.needs_cpp20 |= self._words[at + 1] == "."
                self._rewrite_compound_literal(at)

    def _adapt_lambda(self, start: int) -> None:
        """NVRTC refuses `[=] __device__ (int i) {...}`. Within device code, a lambda needs no such mark."""
        end = start
        while self._words[end] in ("__host__", "__device__"):
            end += 1
        if end > start and self._words[end] in ("(", "{", "<"):
            self._replace(start, end, "")
        if self._words[end] == "<":
            self.has_generic_lambda |= self._words[end + 1] in ("class", "typename", "auto", "int", "bool", "size_t")
        elif self._words[end] == "(":
            at = end + 1
            while at < self._parser.closers[end]:
                self.has_generic_lambda |= self._words[at] == "auto"
                at = self._parser.after(at)

    def _rewrite_compound_literal(self, brace: int) -> None:
        """C's `(float2){x, y}` becomes `float2{x, y}`."""
        words = self._words
        if words[brace - 1] == ")" and is_name(name := words[brace - 2]):
            opening = brace - 3 - (words[brace - 3] in CLASS_KEYS)
            if words[opening] == "(" and words[opening - 1] in _BEFORE_A_VALUE and words[opening - 2] != "operator":
                self._replace(opening, brace, name)
