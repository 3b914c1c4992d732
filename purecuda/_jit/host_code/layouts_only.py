"""Gives the types of a source with no host code the layouts that nvcc gives them, and changes nothing else."""

from __future__ import annotations

import os
from collections.abc import Mapping

from purecuda._jit.host_code.layouts import Layouts, traits
from purecuda._jit.host_code.library_macros import is_of_c_library
from purecuda._jit.host_code.rewriting import Rewriting
from purecuda._jit.host_code.system_headers import FAST_NAMES, HOST_COMPILER_MACROS, c_header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._jit.host_code.preprocessor import Place
    from purecuda.core._compile.nvrtc_options import NvrtcOptions


class LayoutsOnly(Rewriting):
    """`changes_layout` is false if no layout needed an edit, and then nothing is written."""

    def __init__(self, source: str, options: NvrtcOptions, answers: Mapping[Place, bool]) -> None:
        super().__init__(source, options, answers, None)
        self._source, self._options = source, options
        kept = bytearray(b"\1") * len(self._parser.words)
        inserted: dict[int, str] = {}
        layouts = Layouts(self._parser, kept, inserted, self._text.packs_from)
        self.changes_layout = layouts.changes
        if self.changes_layout:
            self._write(kept, inserted, {}, layouts.prelude)

    def needs_the_hosts_macros(self) -> bool:
        """Whether a layout depends on the compiler's, as with `packed` under `#ifdef __GNUC__`, or any code on the
        order of bytes or on a macro of a C header. The sizes of int_fast32_t and its like are the host's too. A source
        that asks about NVRTC is taken to know what it lacks.
        """
        ours = self._text
        if "no_unique_address" in ours.words and self._options.std is None and os.name != "nt":
            return True  # NVRTC ignores it unless C++20 is chosen, as it then is.
        if (
            ours.includes
            and "__CUDACC_RTC__" not in ours.asked
            and not FAST_NAMES.isdisjoint([*ours.words, *ours.asked])
        ):
            return True
        has_c_header = "__CUDACC_RTC__" not in ours.asked and any(c_header(name) for *_, name in ours.includes)
        any_code_counts = any("BYTE_ORDER" in name or (has_c_header and is_of_c_library(name)) for name in ours.asked)
        if not any_code_counts and ours.asked.isdisjoint(HOST_COMPILER_MACROS):
            return False
        nvccs = Rewriting(self._source, self._options, {}, {})._text
        if any_code_counts and (nvccs.supposed or ours.words != nvccs.words):
            return True
        return (traits(ours.words), ours.packing) != (traits(nvccs.words), nvccs.packing)
