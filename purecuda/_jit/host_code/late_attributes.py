"""Moves the attribute of `struct A {...} __align__(16)` to where NVRTC obeys it, and changes nothing else."""

from __future__ import annotations

from collections.abc import Mapping

from purecuda._jit.host_code.extensions import Extensions
from purecuda._jit.host_code.rewriting import Rewriting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._jit.host_code.preprocessor import Place
    from purecuda.core._compile.program_options import ProgramOptions


class AttributesMoved(Rewriting):
    """`changes_layout` is false if no attribute that aligns or packs was moved, and then nothing is written."""

    def __init__(self, source: str, options: ProgramOptions, answers: Mapping[Place, bool]) -> None:
        super().__init__(source, options, answers, None)
        kept = bytearray(b"\1") * len(self._parser.words)
        inserted: dict[int, str] = {}
        extensions = Extensions(self._parser, kept, inserted)
        extensions.move_attributes()
        self.changes_layout = extensions.changes_layout
        if self.changes_layout:
            self._write(kept, inserted, {}, "")
