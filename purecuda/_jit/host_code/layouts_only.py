"""Gives the types of a source with no host code the layouts that nvcc gives them, and changes nothing else."""

from __future__ import annotations

from collections.abc import Mapping

from purecuda._jit.host_code.layouts import Layouts, traits
from purecuda._jit.host_code.rewriting import Rewriting
from purecuda._jit.host_code.system_headers import HOST_COMPILER_MACROS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._jit.host_code.preprocessor import Place
    from purecuda.core._compile.program_options import ProgramOptions


class LayoutsOnly(Rewriting):
    """`changes_layout` is false if no layout needed an edit, and then nothing is written."""

    def __init__(self, source: str, options: ProgramOptions, answers: Mapping[Place, bool]) -> None:
        super().__init__(source, options, answers, None)
        self._source, self._options = source, options
        kept = bytearray(b"\1") * len(self._parser.words)
        inserted: dict[int, str] = {}
        layouts = Layouts(self._parser, kept, inserted, self._text.packs_from)
        self.changes_layout = layouts.changes
        if self.changes_layout:
            self._write(kept, inserted, {}, layouts.prelude)

    def needs_the_hosts_macros(self) -> bool:
        """Whether a layout depends on them, as with `packed` under `#ifdef __GNUC__`, or on the order of bytes."""
        asked = self._text.asked & HOST_COMPILER_MACROS.keys()
        if not asked:
            return False
        ours, nvccs = self._text, Rewriting(self._source, self._options, {}, {})._text
        if any("BYTE_ORDER" in name for name in asked):
            return ours.words != nvccs.words
        return (traits(ours.words), ours.packing) != (traits(nvccs.words), nvccs.packing)
