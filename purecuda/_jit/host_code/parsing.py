"""Splits preprocessed words into declarations. It reads their outline only, and never looks into a function's body."""

from __future__ import annotations

import re
from collections.abc import Iterator

from purecuda._jit.host_code.macros import MOST_NESTING, UnreadableError
from purecuda._jit.host_code.source_files import LIBRARY_ATTRIBUTES
from purecuda.core._base.cpp_text import is_name

_OPENERS = {")": "(", "]": "[", "}": "{"}
_CLOSING_ANGLES = {">": 1, ">>": 2, ">>>": 3}
_INTEGERS = frozenset({"int", "unsigned", "bool", "long", "size_t", "int32_t", "int64_t", "uint32_t", "uint64_t"})
CLASS_KEYS = frozenset({"struct", "class", "union", "enum"})
_TAKE_BRACKETS = frozenset(
    """__attribute__ __attribute __declspec alignas __align__ __builtin_align__ __launch_bounds__ __cluster_dims__
    __maxnreg__ __block_size__ decltype typeof __typeof__ noexcept throw requires explicit sizeof asm __asm__ _Pragma
    __pragma C10_LAUNCH_BOUNDS_1 C10_LAUNCH_BOUNDS_2""".split()  # noqa: SIM905
).union(LIBRARY_ATTRIBUTES)
_SPACES = re.compile(
    r"__(?:device|constant|shared|managed)__|_+global_+"  # A misspelt __global__ is kept too, for NVRTC to report.
    r"|(?:CUTE|CUTLASS|_CCCL|C10|CUB|THRUST)_\w*(?:DEVICE|GLOBAL|INLINE_CONSTANT)\w*|_CCCL_API|CUB_RUNTIME_FUNCTION"
)
_LIBRARY_BRACKET = re.compile(r"\w+_NAMESPACE_(?:BEGIN|END)|_CCCL_EXEC_CHECK_DISABLE")
ATTRIBUTES = ("__attribute__", "__attribute", "__align__", "__builtin_align__", "alignas", *LIBRARY_ATTRIBUTES)
_AFTER_A_DECLARATOR = frozenset({",", ";", "=", "[", "{", ":"})


class Declaration:
    """The words from `start` up to `end`, and their outline.

    `kind` is "function", "variable", "class" (enums too), "alias", "using" (a namespace), "assertion", "namespace", or
    "macro" for a call of one that is unknown. `head` is where it starts after any `template <...>`, and `specifiers`
    are its words outside all brackets. `body` is the first word of a function's body or initialisers, or a class's {.
    """

    __slots__ = (
        "body", "end", "head", "is_constant", "kind", "members", "name_at", "names", "owner", "parameters", "scope",
        "specifiers", "start",
    )  # fmt: skip

    def __init__(self, start: int, scope: Declaration | None) -> None:
        self.start = self.head = self.end = self.name_at = start
        self.scope, self.kind = scope, "variable"
        self.names: list[str] = []
        self.specifiers: set[str] = set()
        self.members: list[Declaration] = []
        self.owner = ""  # The A of A::f.
        self.body = self.parameters = 0
        self.is_constant = False

    @property
    def is_member(self) -> bool:
        return self.scope is not None and self.scope.kind == "class"

    @property
    def is_marked_for_device(self) -> bool:
        return any(map(_SPACES.fullmatch, self.specifiers))


class Parser:
    """`closers` maps the index of each opening bracket, also the < of a template, to that of its closing one."""

    def __init__(self, words: list[str]) -> None:
        self.words = [*words, ";", ";", ";"]  # So that looking a little ahead needs no check.
        self.closers = _closers(words)
        self.declarations = list(self._scope(0, len(words), None, 0))

    def after(self, at: int) -> int:
        """The index after this word or, if it opens a bracket, after the one that closes it."""
        return self.closers.get(at, at) + 1

    def class_at(self, key: int) -> Declaration:
        """The class that is defined after this keyword, which may be within a function's body."""
        found = Declaration(key, None)
        found.specifiers.add(self.words[key])
        self._class(found, key, len(self.words), 0)
        return found

    def _scope(self, at: int, end: int, scope: Declaration | None, depth: int) -> Iterator[Declaration]:
        if depth > MOST_NESTING:
            raise UnreadableError(f"its namespaces and classes are nested more than {MOST_NESTING} deep")
        words = self.words
        while at < end:
            word = words[at]
            if word in (";", "__extension__") or _LIBRARY_BRACKET.fullmatch(word):
                at += 1
            elif word in ("public", "protected", "private") and words[at + 1] == ":":
                at += 2
            elif word in ("_Pragma", "__pragma") and "exec_check" not in words[at + 2]:
                at = self.after(at + 1)
            elif word == "extern" and words[at + 1][0] == '"' and words[at + 2] == "{":
                yield from self._scope(at + 3, self.closers[at + 2], scope, depth + 1)
                at = self.after(at + 2)
            else:
                found = Declaration(at, scope)
                if word == "namespace" or (word == "inline" and words[at + 1] == "namespace"):
                    self._namespace(found, end, depth)
                else:
                    self._declaration(found, end, depth)
                at = found.end = min(max(found.end, at + 1), end)
                yield found

    def _until(self, at: int, end: int, stops: tuple[str, ...]) -> int:
        while at < end and self.words[at] not in stops:
            at = self.after(at)
        return at

    def _namespace(self, found: Declaration, end: int, depth: int) -> None:
        opening = self._until(found.start, end, ("{", ";", "="))
        words = self.words[found.start : opening]
        found.names = [word for word in words if is_name(word) and word not in ("inline", "namespace")]
        if self.words[opening] == "{" and opening < end:
            found.kind, found.end = "namespace", self.after(opening)
            found.members = list(self._scope(opening + 1, found.end - 1, found, depth + 1))
        else:
            found.kind, found.end = "alias", self._until(opening, end, (";",)) + 1

    def _declaration(self, found: Declaration, end: int, depth: int) -> None:
        words, at = self.words, found.start
        while words[at] == "template" and words[at + 1] == "<" and at + 1 in self.closers:
            at = self.after(at + 1)
        if words[at] == "requires":
            at = self._after_constraint(at, end)
        found.head = at
        if words[at] not in ("using", "static_assert", "concept", "CUTE_STATIC_ASSERT", "CUTE_STATIC_ASSERT_V"):
            self._declarators(found, end, depth)
            return
        found.end = self._until(at, end, (";",)) + 1
        if "assert" in words[at].lower() or words[at + 1] in ("namespace", "enum"):
            found.kind = "using" if words[at] == "using" else "assertion"
        elif "operator" in words[at : found.end]:
            found.kind, found.names = "alias", ["operator"]
        else:
            is_new = self._until(at, found.end, ("=",)) < found.end
            found.kind, found.names = "alias", [words[at + 1] if is_new else words[found.end - 2]]

    def _after_constraint(self, at: int, end: int) -> int:
        words = self.words
        while at < end and words[at] in ("requires", "&&", "||", "::", "!"):
            at += 1
            if words[at] not in ("requires", "::", "!"):
                at = self.after(at)
                at = self.after(at) if words[at] in ("<", "{") else at
        return at

    def _declarators(self, found: Declaration, end: int, depth: int) -> None:
        words, at = self.words, found.head
        name_at = key_at = -1
        while at < end and (word := words[at]) != ";":
            if word in _TAKE_BRACKETS and words[at + 1] == "(":
                at += 1
            elif word == "operator":
                name_at = at
                at = self._until_parameters(at, end)
                found.names = ["operator"]
                self._function(found, name_at, at, end)
                return
            elif word in CLASS_KEYS and key_at < 0:
                key_at = at
                found.specifiers.add(word)
                if self._class(found, at, end, depth):
                    at = found.body
            elif word == "(" and (inner := self._pointer_name(at)):
                found.names.append(inner)
                found.is_constant = "constexpr" in found.specifiers or words[self.closers[at] - 2] == "const"
                at = self.after(at) if words[self.after(at)] == "(" else at
            elif word == "(" and (name_at >= 0 or words[at + 2] == ")"):
                if is_name(words[at + 1]) and words[at + 2] == ")" and words[at + 3] == "(":  # As in T (max)(T, T).
                    name_at, at = at + 1, at + 3
                found.names.append(words[name_at])
                if "typedef" not in found.specifiers and not found.body and not self._has_arguments(found, at):
                    self._function(found, name_at, at, end)
                    return
            elif word == "=":
                at = self._until(at, end, (",", ";")) - 1
            elif word == "*":
                found.is_constant = "constexpr" in found.specifiers
            elif is_name(word):
                found.specifiers.add(word)
                found.is_constant |= word in ("const", "constexpr")
                name_at = at
                if self.ends_a_declarator(at + 1):
                    found.names.append(word)
                    found.name_at = found.name_at if found.body else at
            at = self.after(at)
        found.end = at + 1
        if "typedef" in found.specifiers and not found.body:
            found.kind = "alias"
        elif key_at >= 0 and found.kind != "class" and self._only_names_a_class(key_at, at):
            found.kind = "class"
        if found.kind == "variable":
            found.owner = self._owner(found.name_at)

    def ends_a_declarator(self, at: int) -> bool:
        if self.words[at] in ATTRIBUTES:
            return self.words[self.after(at + 1)] in (",", ";", "=")
        return self.words[self.after(at) if self.words[at] == "<" else at] in _AFTER_A_DECLARATOR

    def _only_names_a_class(self, key_at: int, end: int) -> bool:
        """True for `struct A;` and `template class n::A<int>;`, and false for `struct A a;`."""
        names, at = 0, key_at + 1
        while at < end and (word := self.words[at]) != ":":
            names += (is_name(word) and word not in CLASS_KEYS and word not in _TAKE_BRACKETS) - (word == "::")
            at = self.after(at)
        return names <= 1

    def _class(self, found: Declaration, at: int, end: int, depth: int) -> bool:
        """Whether a body follows the keyword."""
        words, names, in_bases = self.words, [], False
        while at < end and (word := words[at]) not in ("{", ";", "=", "*", "&"):
            if word == "(" and words[at - 1] not in _TAKE_BRACKETS:
                return False
            in_bases |= word == ":"
            if is_name(word) and not in_bases and word not in (*CLASS_KEYS, "final") and word not in _TAKE_BRACKETS:
                names.append(at)
            at = self.after(at)
        if at >= end or words[at] != "{":
            return False
        found.kind, found.body = "class", at
        if names:
            found.names, found.name_at, found.owner = [words[names[-1]]], names[-1], self._owner(names[-1])
        if "enum" in found.specifiers:
            inside = range(at + 1, self.closers[at])
            found.names += [words[each] for each in inside if words[each - 1] in ("{", ",") and is_name(words[each])]
        else:
            found.members = list(self._scope(at + 1, self.closers[at], found, depth + 1))
        return True

    def _pointer_name(self, at: int) -> str | None:
        """The f of (*f), (&f) or (A::*f)."""
        words, last = self.words, self.closers[at] - 1
        is_pointer = words[at + 1] in ("*", "&") or "*" in words[at + 2 : min(at + 4, last)]
        if is_pointer and words[last + 2] in ("(", "["):
            return next((words[each] for each in range(last, at, -1) if is_name(words[each])), None)
        return None

    def _has_arguments(self, found: Declaration, at: int) -> bool:
        """Whether these brackets initialise a variable, as in `const dim3 block(16, 16)`."""
        first = self.words[at + 1]
        if found.is_member or self.words[self.after(at)] not in (";", ",") or at == found.head + 1:
            return False
        return first in ("true", "false", "sizeof") or not (is_name(first) or first in (")", "::", "...", "["))

    def _until_parameters(self, at: int, end: int) -> int:
        return self._until(at + 3 if self.words[at + 1] == "(" else at + 1, end, ("(", ";"))

    def _owner(self, name_at: int) -> str:
        words, at = self.words, name_at - 1 - (self.words[name_at - 1] == "~")
        if words[at] != "::":
            return ""
        depth = 0
        for at in range(at - 1, max(at - 200, -1), -1):  # noqa: B020
            depth += _CLOSING_ANGLES.get(words[at], 0) - (words[at] == "<")
            if depth <= 0 and words[at] != "<":
                return words[at]
        return ""

    def _function(self, found: Declaration, name_at: int, parameters: int, end: int) -> None:
        words = self.words
        found.kind, found.name_at, found.parameters, found.owner = "function", name_at, parameters, self._owner(name_at)
        found.names = [words[name_at]]
        at = self.after(parameters)
        if name_at == found.start and not (found.scope and found.is_member and words[name_at] in found.scope.names):
            if words[name_at] != "operator":
                found.kind = "macro"
            if found.kind == "macro" and words[at] not in ("{", ";", ".", "->"):
                found.end = at
                return
        while at < end and (word := words[at]) != ";":
            if word in (":", "try", "{") and not found.body:
                found.body = at
            elif not found.body and is_name(word):
                found.specifiers.add(word)
            is_body = word == "{" and (at == found.body or words[at - 1] in (")", "}", "...", "try"))
            at = self.after(at)
            if is_body and words[at] != "catch":
                found.end = at
                return
        found.end = at + 1


def _closers(words: list[str]) -> dict[int, int]:
    closers: dict[int, int] = {}
    opened: list[int] = []
    numbers = set()  # Names of templates' integer parameters, after which a < compares.
    for at, word in enumerate(words):
        if word in ("(", "[", "{"):
            opened.append(at)
        elif word == "<":
            before = words[at - 1]
            is_nested = bool(opened) and words[opened[-1]] == "<"
            if is_name(before) and before != "operator" and not (is_nested and before in numbers):
                opened.append(at)
        elif word in _CLOSING_ANGLES:
            for _ in range(_CLOSING_ANGLES[word]):
                if opened and words[opened[-1]] == "<":
                    closers[opened.pop()] = at
        elif word in _OPENERS or word == ";":
            while opened and words[opened[-1]] == "<":
                opened.pop()
            if word != ";":
                if not opened or words[opened[-1]] != _OPENERS[word]:
                    raise UnreadableError(f"a {word} closes no bracket", at)
                closers[opened.pop()] = at
        elif opened and words[at - 1] in _INTEGERS and words[opened[-1]] == "<":
            numbers.add(word)
    if unclosed := [at for at in opened if words[at] != "<"]:
        raise UnreadableError(f"a {words[unclosed[-1]]} is never closed", unclosed[-1])
    return closers
