"""Notices, while a source's files are searched for includes, whether NVRTC might silently read it unlike nvcc."""

from __future__ import annotations

import re
from collections.abc import Sequence

from purecuda.core._base.cpp_text import without_comments
from purecuda.core._compile.flags import values_of
from purecuda.core._compile.headers import c_library
from purecuda.core._compile.headers.dependencies import Dependencies

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.watched import Place, Wheels

LIBRARY_ATTRIBUTES = ("_CCCL_ALIGNAS", "_CCCL_ALIGNAS_TYPE", "CUTE_ALIGNAS", "__CUDA_ALIGN__")  # Macros that align.
_MARKS = ("__align__", "__builtin_align__", "__attribute", "gnu::", "pragma pack", "BYTE_ORDER", *LIBRARY_ATTRIBUTES)
_OTHER_MARKS = ("int_fast", "INT_FAST", "no_unique_address")
_SUSPECT = (
    rf"(?:\}}\s*|\n[ \t]*#[ \t]*(?:(?:if|el).*\n[\s#]*|define.*))(?:{'|'.join(_MARKS)})"
    r"|[(,:]\s*(?:__)?packed(?:__)?\s*[),\]]|gnu::|BYTE_ORDER|(?:int_fast|INT_FAST)(?:16|32)_|no_unique_address"
)
_ALIGNMENT = r"\b(?:__align__|__builtin_align__|__CUDA_ALIGN__|(?:__)?aligned(?:__)?(?=\s*[(),\]]))"
# The commonest use of an alignment, which NVRTC reads as nvcc does: a class of numbers, aligned to at least 8 bytes.
_PLAIN_CLASS = (
    r"struct\s+__align__\((?:8|16|32|64|128)\)\s*\w*\s*\{"
    r"(?:\s*(?:float|double|int|unsigned|char|short|long|u?int\d+_t|(?:__)?half2?)\b[\w\s,*[\]]{1,200};){1,64}\s*\}"
)
_CONDITION = r"\n[ \t]*#[ \t]*(?:el)?if((?:.*\\\r?\n)*.*)"
_DEFINITION = r"\n[ \t]*#[ \t]*define[ \t]+(\w+)(.*)"


class SourceFiles(Dependencies):
    """Only the user's files are judged."""

    def __init__(self, source: bytes, name: str, flags: Sequence[bytes], inputs: Sequence[str], wheels: Wheels) -> None:
        self._may_differ_in_layout = any(map(_has_mark, values_of(flags, "macros")))
        self._conditions: list[str] = []
        self._definitions: list[tuple[str, str]] = []
        super().__init__(source, name, flags, inputs, wheels)

    def may_differ_from_nvcc(self) -> bool:
        """Whether they pack a type, use one such as int_fast32_t, ask about the order of bytes or a macro of the C
        library, may align a class or a field, or have an attribute after a brace or an #if, or in a macro.
        """
        if self._may_differ_in_layout or not self._conditions or self._unresolved.isdisjoint(c_library.headers()):
            return self._may_differ_in_layout
        from purecuda._jit.host_code.library_macros import is_of_c_library

        asked = set(re.findall(r"\w+", " ".join(self._conditions)))
        for name, body in reversed(self._definitions):  # A condition may ask through macros of the user's.
            asked.update(re.findall(r"\w+", body) if name in asked else ())
        return any(map(is_of_c_library, asked))

    def _search_text(self, text: str, folder: Place) -> None:
        if not self._may_differ_in_layout and folder[0] not in self._of_cuda:
            self._may_differ_in_layout = _has_mark(text) and _is_suspect(without_comments(text))
            self._conditions += re.findall(_CONDITION, text) if "if" in text else []
            self._definitions += re.findall(_DEFINITION, text) if "define" in text else []
        super()._search_text(text, folder)


def _is_suspect(text: str) -> bool:
    if re.search(_SUSPECT, text):
        return True
    if not re.search(r"\b(?:struct|class|union)\b", text):
        return False
    statements = re.split("[{};]", re.sub(_PLAIN_CLASS, "", text))
    return any(re.search(_ALIGNMENT, each) and "__shared__" not in each for each in statements)


def _has_mark(text: str) -> bool:
    return any(mark in text for mark in (*_MARKS, *_OTHER_MARKS))
