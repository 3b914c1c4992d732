"""Edits the words of a source so that NVRTC lays out its types as nvcc does."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator
from functools import reduce

from purecuda._jit.host_code.parsing import ATTRIBUTES, CLASS_KEYS, Declaration, Parser
from purecuda.core._base.cpp_text import is_name

_PACKED = frozenset({"packed", "__packed__"})
_ALIGNED = frozenset({"aligned", "__aligned__"})
_ALIGNING = _ALIGNED | {word for word in ATTRIBUTES if "attribute" not in word}
_AS_GCC = _ALIGNING - {"alignas", "_CCCL_ALIGNAS", "_CCCL_ALIGNAS_TYPE", "CUTE_ALIGNAS"}
_LARGEST_ALIGNMENT = "16"  # What `aligned` means with no number.
_OF_LAYOUT = _PACKED | _ALIGNING
_SCALAR = re.compile(r"const|volatile|(?:un)?signed|bool|char|short|int|long|float|double|size_t|u?int\d+_t")
# In a packed class, nvcc leaves a field aligned if its type has a constructor, private fields or no standard layout,
# unless that type is packed too.
_FIELD_ALIGNMENT = """
#if __cplusplus >= 201103L
#define purecuda_alignas(n) alignas(n)
#else
#define purecuda_alignas(n) __align__(n)
#endif
template <size_t _A, size_t _B> struct purecuda_larger { enum { alignment = _A < _B ? _B : _A }; };
template <class _Type, class = const _Type> struct purecuda_field {
    enum { is_plain = __is_aggregate(_Type) && __is_standard_layout(_Type) };
    enum { alignment = (__is_class(_Type) || __is_union(_Type)) && !is_plain ? __ALIGNOF__(_Type) : 0 };
};
template <class _Type> struct purecuda_field<_Type, const typename _Type::purecuda_packed> { enum { alignment }; };
template <class _Type, size_t _N, class _Any> struct purecuda_field<_Type[_N], _Any> : purecuda_field<_Type> {};
"""
_IGNORED = 'static_assert(false, "NVRTC cannot align such a field, as a bit field, in a class that is packed");'
_OF_INHERITANCE = ("public", "protected", "private", "virtual")
# The size of a class is known only in the bodies of its functions.
_SIZE_CHECK = (
    "__device__ void purecuda_check() {{ struct purecuda_derived : {base} {{ char last; }}; "
    "static_assert(sizeof({name}) > sizeof({base}) || sizeof(purecuda_derived) > sizeof({base}) "
    "|| __ALIGNOF__({name}) >= __ALIGNOF__({base}), "
    '"NVRTC may make this packed class larger than nvcc does: fill the padding at the end of its base"); }}'
)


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
        self._aligning = [at for at, word in enumerate(self._words) if word in _AS_GCC]
        self._packings = list(packs_from)
        self._packs_by_operator = any(  # Where _Pragma("pack(1)") is in force is not followed.
            word in ("_Pragma", "__pragma") and "pack" in self._words[at + 2] for at, word in enumerate(self._words)
        )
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
            inside = self._kept_text(start + 2, end - 2).replace("gnu ::", "").removeprefix("using gnu :")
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
        attributes = [*range(key + 1, brace), *range(start, end)]
        is_packed = any(map(self._is_packed, attributes))
        if "enum" not in (words[key - 1], words[key]):
            if is_packed:
                self._pack_class(self._parser.class_at(key))
            elif bisect(self._aligning, key) < bisect(self._aligning, end):
                self._align_class(self._parser.class_at(key), start, end)
            if is_packed or self._may_be_under_pragma(key, start):
                self._check_size_with_base(self._parser.class_at(key))
        if start < end:
            # NVRTC ignores an attribute after the brace, so `struct A {...} __align__(16)` would lose its alignment.
            self.changes |= not _OF_LAYOUT.isdisjoint(words[start:end])
            self._replace(key + 1, key + 1, self._kept_text(start, end))
            self._replace(start, end, "")

    def _kept_text(self, start: int, end: int) -> str:
        return " ".join(self._words[at] for at in range(start, end) if self._kept[at])

    def _is_packed(self, at: int) -> bool:
        """Whether this word is the attribute, and not the name of a class."""
        return self._words[at] in _PACKED and self._words[at + 1] in (")", "]", ",")

    def _alignments(self, start: int, end: int) -> list[int]:
        """Where these words ask for an alignment in GCC's way. Those of a nested class's body are not counted."""
        words, found = self._words, []
        for at in self._outside_brackets(start, end):
            if words[at] in _AS_GCC - _ALIGNED:
                found.append(at)
            elif words[at - 1].startswith("__attribute") or (words[at] == "[" and "gnu" in words[at + 2 : at + 4]):
                found += (each for each in range(at, self._parser.after(at)) if words[each] in _ALIGNED)
        return [at for at in found if self._kept[at]]

    def _take(self, at: int) -> str:
        """Removes an alignment, and gives its value."""
        end = self._parser.after(at + 1) if self._words[at + 1] == "(" else at + 1
        self._replace(at, end, "")
        return " ".join(self._words[at + 1 : end]) or _LARGEST_ALIGNMENT

    def _align_class(self, found: Declaration, late: int, end: int) -> None:
        """NVRTC lets `__align__` lower an alignment, and nvcc does not. So a class's is given to its first field."""
        members, is_ignored = list(filter(_has_fields, found.members)), self._may_be_under_pragma(found.start, late)
        has_base = ":" in self._words[found.start : found.body]
        is_aligned = self._words[found.start + 1] in (*ATTRIBUTES, "[")  # `struct A __align__(8) a{}` is a variable.
        places = [*self._alignments(found.start + 1, found.body * is_aligned), *self._alignments(late, end)]
        own = list(map(self._take, places))
        has_table = any("virtual" in each.specifiers for each in found.members)
        is_first = bool(members) and members[0].kind == "variable" and not (has_base or has_table)
        if own and (is_ignored or not (is_first and self._is_simple(members[0]))):
            self._replace(found.start + 1, found.start + 1, f"purecuda_alignas({_largest(own)})")
            self.changes, self.prelude, own = True, _FIELD_ALIGNMENT, []
        for member in members:
            self._align_fields(member, own if member is members[0] else [], is_ignored, in_packed=False)

    def _pack_class(self, packed: Declaration) -> None:
        closing = self._parser.closers[packed.body]
        is_ignored = self._may_be_under_pragma(packed.start, closing) or packed.start < self._template_end
        for member in filter(_has_fields, packed.members):
            self._align_fields(member, [], is_ignored, in_packed=True)
        if packed.names:
            self._replace(closing, closing, f"public: typedef {packed.names[0]} purecuda_packed;")

    def _check_size_with_base(self, packed: Declaration) -> None:
        """nvcc lets a packed class end inside the padding of its base, and NVRTC makes it as large as the base."""
        head = self._words[packed.start : packed.body]
        if ":" in head and packed.names and "," not in (bases := head[head.index(":") + 1 :]):
            name, base = packed.names[0], " ".join(word for word in bases if word not in _OF_INHERITANCE)
            closing = self._parser.closers[packed.body]
            self._replace(closing, closing, _SIZE_CHECK.format(name=name, base=base))

    def _may_be_under_pragma(self, start: int, end: int) -> bool:
        changes_within = bisect(self._packings, start) < bisect(self._packings, end - 1)
        return self._is_under_pragma or changes_within or self._packs_by_operator

    def _align_fields(self, member: Declaration, of_first: list[str], is_ignored: bool, in_packed: bool) -> None:
        """Writes one alignment for each field that needs any: the largest of those that nvcc would consider.

        `is_ignored` says that NVRTC would ignore `aligned`, as it does under #pragma pack and in a packed template.
        It obeys alignas there, and nvcc obeys both.
        """
        words, after, fields = self._words, self._parser.after, list(self._fields(member))
        start = after(member.body) if member.body else member.start
        while member.body and words[start] in ATTRIBUTES:  # These are the nested class's own.
            start = after(start + 1)
        key = next((at for at in range(member.start, member.body) if words[at] in CLASS_KEYS), 0)
        places = [*self._alignments(member.start, key if fields else 0), *self._alignments(start, member.end)]
        if places and not self._is_simple(member):
            if is_ignored:
                self._replace(member.start, member.start, _IGNORED)
                self.changes = True
            places = []
        commas = [at for at in self._outside_brackets(start, member.end) if words[at] == ","]
        values: dict[int, list[str]] = {}  # By the number of the field. Those before the first name are for all.
        for at in places:
            values.setdefault(bisect(commas, at) if at > fields[0][2] else -1, []).append(self._take(at))
        is_packed = in_packed or any(map(self._is_packed, range(start, member.end)))
        needs_alignas = is_ignored or "alignas" in words[start : member.end]  # NVRTC refuses a mixture.
        is_in_template = member.start < self._template_end and not self._is_under_pragma
        for number, (type_words, is_plain, name, end) in enumerate(fields):
            wanted = [*values.get(-1, ()), *values.get(number, ()), *(() if number else of_first)]
            kind = " ".join(type_words) if is_plain else "void *"
            is_asked_for = bool(wanted)
            if wanted and not is_packed:
                wanted.append(f"__ALIGNOF__({kind})")
            elif in_packed and not wanted and is_plain and not all(map(_SCALAR.fullmatch, type_words)):
                wanted.append(f"purecuda_field< {kind} >::alignment")
            if not wanted:
                continue
            if needs_alignas if is_asked_for else is_in_template:
                self._replace(name + 1, name + 1, f"alignas({_largest(wanted)})")
            else:
                self._replace(end, end, f"__attribute__((aligned({_largest([*wanted, '1'])})))")
            self.changes, self.prelude = True, _FIELD_ALIGNMENT

    def _outside_brackets(self, at: int, end: int) -> Iterator[int]:
        while at < end:
            yield at
            at = self._parser.after(at)

    def _is_simple(self, member: Declaration) -> bool:
        """Whether it declares fields, of which none is a bit field or a pointer to a function or to an array."""
        ends = [self._words[end] for *_, end in self._fields(member)]
        return bool(ends) and ":" not in ends and (member.kind == "class" or len(ends) == len(member.names))

    def _fields(self, member: Declaration) -> Iterator[tuple[list[str], bool, int, int]]:
        """Each field's type, whether it is no pointer, reference or bit field, and its declarator's name and end."""
        words, after = self._words, self._parser.after
        is_nested = member.kind == "class"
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


def _has_fields(member: Declaration) -> bool:
    """Whether it may take room in an object."""
    is_data = member.kind == "variable" or (member.kind == "class" and bool(member.body))
    return is_data and member.specifiers.isdisjoint({"static", "typedef", "friend"})


def _largest(alignments: list[str]) -> str:
    return reduce(lambda a, b: f"purecuda_larger< ({a}), ({b}) >::alignment", alignments)


def traits(words: list[str]) -> list[str]:
    """The attributes that pack or align, however they are spelt."""
    return ["packed" if word in _PACKED else "aligned" for word in words if word in _OF_LAYOUT]
