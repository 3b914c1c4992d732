"""Edits the words of a source so that NVRTC lays out its types as nvcc does."""

from __future__ import annotations

import re
from collections.abc import Iterator

from purecuda._jit.host_code.parsing import ATTRIBUTES, CLASS_KEYS, Declaration, Parser
from purecuda.core._base.cpp_text import is_name

_PACKED = frozenset({"packed", "__packed__"})
_ALIGNED = frozenset({"aligned", "__aligned__"})
_ALIGNING = _ALIGNED | {word for word in ATTRIBUTES if "attribute" not in word}
_OF_LAYOUT = _PACKED | _ALIGNING
_SCALAR = re.compile(r"const|volatile|(?:un)?signed|bool|char|short|int|long|float|double|size_t|u?int\d+_t")
# In a packed class, nvcc leaves a field aligned if its type has a constructor, private fields or no standard layout,
# unless that type is packed too.
_FIELD_ALIGNMENT = """
template <class _Type, class = const _Type> struct purecuda_field {
    enum { is_plain = __is_aggregate(_Type) && __is_standard_layout(_Type) };
    enum { alignment = (__is_class(_Type) || __is_union(_Type)) && !is_plain ? __ALIGNOF__(_Type) : 0 };
};
template <class _Type> struct purecuda_field<_Type, const typename _Type::purecuda_packed> { enum { alignment }; };
template <class _Type, size_t _N, class _Any> struct purecuda_field<_Type[_N], _Any> : purecuda_field<_Type> {};
"""
_IGNORED_IN_TEMPLATE = 'static_assert(false, "NVRTC ignores this alignment in a packed template: write it as alignas");'


class Edits:
    """`kept` has a flag for each word, and `inserted` the text to write before some of them."""

    def __init__(self, parser: Parser, kept: bytearray, inserted: dict[int, str]) -> None:
        self._parser, self._words = parser, parser.words
        self._kept, self._inserted = kept, inserted

    def _replace(self, start: int, end: int, text: str) -> None:
        self._kept[start:end] = bytes(end - start)
        self._inserted[start] = f"{self._inserted.get(start, '')} {text}"


class Layouts(Edits):
    """`changes` is true if an edit may change a layout. The edited source needs the text in `prelude` before it.

    `packs_from` is that of Preprocessed.
    """

    def __init__(self, parser: Parser, kept: bytearray, inserted: dict[int, str], packs_from: dict[int, bool]) -> None:
        super().__init__(parser, kept, inserted)
        self.changes, self.prelude = False, ""
        self._class_ends: set[int] = set()
        self._is_under_pragma, self._template_end = False, 0
        for at, word in enumerate(self._words):
            self._is_under_pragma = packs_from.get(at, self._is_under_pragma)
            if word == "template" and at >= self._template_end:
                self._template_end = self._end_of_declaration(at)
            elif kept[at] and word in CLASS_KEYS and self._words[at + 1] not in CLASS_KEYS:
                self._class(at)
            elif kept[at] and word == "[" and self._words[at + 1] == "[" and "gnu" in self._words[at + 2 : at + 20]:
                self._respell_gnu(at)

    def _end_of_declaration(self, at: int) -> int:
        while self._words[at] not in (";", "{"):
            at = self._parser.after(at)
        return self._parser.after(at)

    def _respell_gnu(self, start: int) -> None:
        """NVRTC does not know `[[gnu::packed]]` or `[[gnu::aligned(16)]]`."""
        words, end = self._words, self._parser.after(start)
        # After a class's brace, nvcc ignores them too.
        if not (_PACKED | _ALIGNED).isdisjoint(words[start:end]) and start not in self._class_ends:
            inside = " ".join(words[start + 2 : end - 2]).replace("gnu :: ", "").removeprefix("using gnu : ")
            self._replace(start, end, f"__attribute__(({inside}))")
            self.changes = True

    def _class(self, key: int) -> None:
        words, after, brace = self._words, self._parser.after, key + 1
        while words[brace] not in ("{", ";", "=", ")", "]", "}", ">", *CLASS_KEYS):
            if words[brace] == "(" and words[brace - 1] not in (*ATTRIBUTES, "decltype"):
                return  # A function that returns a struct.
            brace = after(brace)
        if words[brace] != "{":
            return
        self._class_ends.add(start := after(brace))
        end = start
        while words[end] in ATTRIBUTES and words[end] != "alignas":  # nvcc does not obey a late alignas either.
            end = after(end + 1)
        late = words[start:end]
        is_packed = any(map(self._is_packed, [*range(key + 1, brace), *range(start, end)]))
        if late:
            # NVRTC ignores an attribute after the brace, so `struct A {...} __align__(16)` would lose its alignment.
            self.changes |= not _OF_LAYOUT.isdisjoint(late)
            place = (not is_packed and "::" in late and self._first_field(key, late)) or key + 1
            self._replace(place, place, " ".join(late))
            self._replace(start, end, "")
        if is_packed and "enum" not in (words[key - 1], words[key]):
            self._keep_fields_aligned(self._parser.class_at(key))

    def _is_packed(self, at: int) -> bool:
        """Whether this word is the attribute, and not the name of a class."""
        return self._words[at] in _PACKED and self._words[at + 1] in (")", "]", ",")

    def _first_field(self, key: int, attribute: list[str]) -> int | None:
        """Where `__align__(A::N)` can go, as it cannot stand before A. Aligning the first field aligns the class."""
        found = self._parser.class_at(key)
        is_simple = self._words[found.name_at + 1] == "{" and not any(
            "virtual" in each.specifiers for each in found.members
        )
        if is_simple and self._words[found.name_at] in attribute:
            return next((end for member in found.members for *_, end in self._fields(member)), None)
        return None

    def _keep_fields_aligned(self, packed: Declaration) -> None:
        # NVRTC ignores `aligned` in a packed template. It obeys alignas, but even against #pragma pack.
        needs_alignas = packed.start < self._template_end and not self._is_under_pragma
        for member in packed.members:
            fields = list(self._fields(member))
            if needs_alignas and fields and member.kind != "class" and self._has_gnu_alignment(member):
                self._replace(member.start, member.start, _IGNORED_IN_TEMPLATE)
                self.changes = True
            for type_words, is_plain, name, end in fields:
                if is_plain and not all(map(_SCALAR.fullmatch, type_words)):
                    alignment = f"purecuda_field< {' '.join(type_words)} >::alignment"
                    if needs_alignas:
                        self._replace(name + 1, name + 1, f"alignas({alignment})")
                    else:
                        self._replace(end, end, f"__attribute__((aligned({alignment} ? {alignment} : 1)))")
                    self.changes, self.prelude = True, _FIELD_ALIGNMENT
        if packed.names:
            closing = self._parser.closers[packed.body]
            self._replace(closing, closing, f"public: typedef {packed.names[0]} purecuda_packed;")

    def _has_gnu_alignment(self, member: Declaration) -> bool:
        places = range(member.start, member.end)
        return any(self._words[at] in _ALIGNING - {"alignas"} and self._words[at + 1] == "(" for at in places)

    def _fields(self, member: Declaration) -> Iterator[tuple[list[str], bool, int, int]]:
        """Each field's type, whether it is no pointer, reference or bit field, and its declarator's name and end."""
        words, after = self._words, self._parser.after
        if member.kind not in ("variable", "class") or member.specifiers & {"static", "typedef", "friend"}:
            return
        is_nested = member.kind == "class"
        if is_nested and not member.body:
            return
        at = after(member.body) if is_nested else member.start
        # A class with no name has no constructor, so it is packed as a char is.
        type_words = [words[member.name_at] if member.name_at > member.start else "char"] if is_nested else []
        is_plain = is_first = True
        while at < member.end and (word := words[at]) != ";":
            end = after(at)
            if word in ATTRIBUTES:
                end = after(end)
            elif word in ("*", "&", "&&") or (word == "(" and words[at - 1] != "decltype"):
                is_plain = False
            elif word == ",":
                is_plain, is_first = True, False
            elif word in ("=", ":"):
                while words[end] not in (",", ";", "}"):
                    end = after(end)
            elif type_words and is_name(word) and self._parser.ends_a_declarator(end) and words[end] != "<":
                while words[end] == "[" and words[end + 1] != "[":
                    end = after(end)
                yield type_words, is_plain and words[end] != ":", at, end
                is_first = False
            elif is_first and not is_nested and word not in ("mutable", "[", "{"):
                type_words += words[at:end]
            at = end


def traits(words: list[str]) -> list[str]:
    """The attributes that pack or align, however they are spelt."""
    return ["packed" if word in _PACKED else "aligned" for word in words if word in _OF_LAYOUT]
