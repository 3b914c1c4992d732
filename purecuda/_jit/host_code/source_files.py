"""Notices, while a source's files are searched for includes, whether NVRTC might lay out a type unlike nvcc."""

from __future__ import annotations

import re
from collections.abc import Sequence

from purecuda.core._base.cpp_text import without_comments
from purecuda.core._compile.flags import values_of
from purecuda.core._compile.headers.dependencies import Dependencies

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.watched import Place

LIBRARY_ATTRIBUTES = ("_CCCL_ALIGNAS", "_CCCL_ALIGNAS_TYPE", "CUTE_ALIGNAS", "__CUDA_ALIGN__")  # Macros that align.
_MARKS = ("__align__", "__builtin_align__", "__attribute", "gnu::", "pragma pack", "BYTE_ORDER", *LIBRARY_ATTRIBUTES)
_SUSPECT = (
    rf"(?:\}}\s*|\n[ \t]*#[ \t]*(?:(?:if|el).*\n[\s#]*|define.*))(?:{'|'.join(_MARKS)})"
    r"|[(,:]\s*(?:__)?packed(?:__)?\s*[),\]]|gnu::|BYTE_ORDER"
)


class SourceFiles(Dependencies):
    """`may_differ_in_layout` is true if the user's files pack a type or ask about the order of bytes.

    It is also true for an attribute after a brace or an #if, or in a macro.
    """

    def __init__(self, source: bytes, name: str, flags: Sequence[bytes], inputs: Sequence[str] = ()) -> None:
        self.may_differ_in_layout = any(map(_has_mark, values_of(flags, "macros")))
        super().__init__(source, name, flags, inputs)

    def _search_text(self, text: str, folder: Place) -> None:
        if not self.may_differ_in_layout and folder[0] not in self._of_cuda and _has_mark(text):
            self.may_differ_in_layout = re.search(_SUSPECT, without_comments(text)) is not None
        super()._search_text(text, folder)


def _has_mark(text: str) -> bool:
    return any(mark in text for mark in _MARKS)
