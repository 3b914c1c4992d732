"""Judges whether a stretch of words can compile without the host's headers."""

from __future__ import annotations

import re

from purecuda._jit.host_code import standard_names, torch_names
from purecuda._jit.host_code.parsing import Declaration, Parser
from purecuda.core._base.cpp_text import is_name

_HOST_NAMESPACES = frozenset({"std", "thrust", "pybind11", "py", "nvtx3", "__gnu_cxx", *torch_names.NAMESPACES})
_DEVICE_NAMESPACES = frozenset({"cub", "cuda", "cute", "cutlass", "cooperative_groups", "cg", "nvcuda", "wmma"})
LIBRARY_NAMESPACES = _HOST_NAMESPACES | _DEVICE_NAMESPACES
_HOST_TYPE = re.compile(
    r"FILE|DIR|cout|cerr|timeval|timespec|(?:[io]?f|[io]?string|[io])stream"
    r"|(?:cublas|cudnn|cusparse|cusolver|cutensor|nccl|nvml|nvrtc|nvjpeg|nvtx|pthread_|MPI_|Py[A-Z_]|Npp|GL[a-z])\w+"
    r"|(?:CUBLAS|CUDNN|CUSPARSE|CUSOLVER|CUFFT)_\w+|cufft(?:Handle|Result|Type)\w*|curand(?:Generator|Status)_t"
    r"|CU(?:result|context|device|module|function|stream|event|array|graph\w*|mem\w+)"
)
_HOST_FUNCTIONS = frozenset({"exit", "abort", "fprintf", "sprintf", "snprintf", "puts", "rand", "cudaMemcpy"})
_HOST_TEMPLATES = frozenset({"vector", "map", "unordered_map", "set", "list", "unique_ptr", "shared_ptr", "function"})
_BUILT_IN = re.compile(
    r"void|bool|char|short|int|long|float|double|signed|unsigned|const|volatile|struct|class|enum|union|typename|template"
    r"|static|inline|extern|virtual|explicit|friend|constexpr|override|final|noexcept|throw|operator|new|delete|default"
    r"|true|false|nullptr|NULL|sizeof|auto|nodiscard|maybe_unused|__\w+__|__restrict|__half2?|half2?|__nv_bfloat162?"
    r"|(?:u?(?:char|short|int|long|longlong)|float|double)[1-4]|dim3|size_t|ptrdiff_t|u?int(?:\d+|ptr)_t|uint|ushort|ulong"
    r"|cuda(?:Stream|Event|Error|TextureObject|SurfaceObject)_t"
)
_CASTS = frozenset({"static_cast", "reinterpret_cast", "const_cast", "alignof", "decltype", "offsetof"})


class HostTypes:
    """`of_user` has the user's types, constants and namespaces. `of_host` has those that use host types."""

    def __init__(self, parser: Parser) -> None:
        self._parser, self._words = parser, parser.words
        self.of_user: set[str] = set()
        self.of_host: set[str] = set()
        self._usable: set[str] = set()
        self._shared: set[str] = set()  # Those of `of_host` that compile, since their host fields become bytes.
        self._shared_classes: set[str] = set()  # Those that are no aliases. Device code can use a field of such a type.
        self._host_fields: set[str] = set()
        self._added_to_libraries: set[str] = set()
        self._note(parser.declarations)

    def _note(self, declarations: list[Declaration]) -> None:
        for each in declarations:
            self.of_user.update(self._words[at] for at in range(each.start, each.head) if self._is_declared(at, ">"))
            if each.kind == "variable" and each.is_constant:
                self.of_user.update(each.names)
            elif each.kind in ("class", "alias", "namespace"):
                self.of_user.update(each.names)
                self._note(each.members)
                if each.kind != "namespace" and self._needs_host(each):
                    self._note_if_shared(each)
                    self.of_host.update(name for name in each.names if name not in self._usable)
                elif each.body or each.kind != "class":  # If a name is declared twice, the usable one wins.
                    self._usable.update(each.names)
                    self.of_host.difference_update(each.names)
            if each.scope and not _HOST_NAMESPACES.isdisjoint(each.scope.names):
                self._added_to_libraries.update(each.names)

    def _note_if_shared(self, declared: Declaration) -> None:
        fields = _fields_of(declared)
        spans = [(declared.start, declared.body or declared.end), *((each.start, each.end) for each in fields)]
        if all(self._becomes_bytes(at) for span in spans for at in range(*span) if self._is_of_host(at)):
            self._shared.update(declared.names)
            self._shared_classes.update(declared.names if declared.kind == "class" else ())
            for each in fields:
                types = {self._words[at] for at in range(each.start, each.end) if self._is_of_host(at)}
                self._host_fields.update(each.names if types - self._shared_classes else ())

    def shared_names(self, start: int, end: int) -> list[str]:
        """The host's types that are named here, if device code can have them all."""
        places = [at for at in range(start, end) if self._is_of_host(at)]
        names = set(map(self._name_at, places)) if all(map(self._becomes_bytes, places)) else set()
        has_alias = bool(names & self._shared - self._shared_classes)  # It may stand for any of the classes.
        return sorted(names | self._shared_classes if has_alias else names)

    def _name_at(self, at: int) -> str:
        return self._words[at + 2 if self._words[at] == "std" else at]

    def _becomes_bytes(self, at: int) -> bool:
        word = self._name_at(at)
        return word in self._shared or word in standard_names.OPAQUE_CLASSES or bool(standard_names.type_or_macro(word))

    def compiles_alone(self, function: Declaration) -> bool:
        """Whether its only use of the host is a class with host fields, and it looks into none of those fields."""
        # Only a function that is also the host's can use them. In any other, such a name means something else.
        fields = self._host_fields if "__host__" in function.specifiers or not function.is_marked_for_device else ()
        words = self._words
        return all(
            words[at] in self._shared
            if self._is_of_host(at)
            else words[at] not in fields or (words[at + 1] not in (".", "->", "[") and words[at - 1] != ":")
            for at in range(function.start, function.end)
        )

    def _needs_host(self, declared: Declaration) -> bool:
        if declared.kind != "class" or not declared.members:
            return self.is_mentioned(declared.start, declared.end)
        return self.is_mentioned(declared.start, declared.body) or any(map(self._needs_host, _fields_of(declared)))

    def is_mentioned(self, start: int, end: int) -> bool:
        """Whether something here is known to be the host's."""
        return any(self._is_of_host(at) for at in range(start, end))

    def _is_of_host(self, at: int) -> bool:
        words = self._words
        word, before, after = words[at], words[at - 1], words[at + 1]
        if before in (".", "->"):
            return False
        if after == "::" and word in _HOST_NAMESPACES and not (before == "::" and words[at - 2] in _DEVICE_NAMESPACES):
            return words[at + 2] not in self._added_to_libraries and not _is_supplied(word, words[at + 2])
        if word in self.of_user:
            return word in self.of_host
        if before == "::":
            return False
        if word in _HOST_FUNCTIONS:
            return after == "("
        if word == "string":
            return is_name(after) or after in ("&", ">")
        if word == "Tensor":  # CuTe has a template of this name.
            return after != "<" and words[at + 2] != "="
        return (word in _HOST_TEMPLATES and after == "<") or _HOST_TYPE.fullmatch(word) is not None

    def is_all_known(self, start: int, end: int, name: str) -> bool:
        """Whether a function's signature is sure to compile."""
        words = self._words
        return not self.is_mentioned(start, end) and all(
            not is_name(word := words[at])
            or word == name
            or word in self.of_user
            or _BUILT_IN.fullmatch(word)
            or self._is_declared(at, ")")
            or (words[at + 1] == "::" and word in _HOST_NAMESPACES)
            or (words[at - 1] == "::" and words[at - 2] in _HOST_NAMESPACES)
            for at in range(start, end)
        )

    def parameter_types(self, function: Declaration) -> tuple[str, ...]:
        """What a prototype and its definition have in common."""
        types, at = [], function.parameters + 1
        while at < (end := self._parser.closers.get(function.parameters, 0)):
            if self._words[at] == "=":
                while at < end and self._words[at] != ",":
                    at = self._parser.after(at)
                continue
            if not self._is_declared(at, ")") and self._words[at] not in ("const", "__restrict__", "void"):
                types.append(self._words[at])
            at += 1
        return tuple(types)

    def _is_declared(self, at: int, closing: str) -> bool:
        """Whether this word is the name of a parameter, in a list that ends with `closing`."""
        words = self._words
        if words[at + 1] not in (",", "=", "[", closing) or not is_name(words[at]) or _BUILT_IN.fullmatch(words[at]):
            return False
        before = words[at - 2] if words[at - 1] in ("const", "struct") else words[at - 1]
        return is_name(before) or before in ("*", "&", "&&", ">", ">>", "...")

    def is_computed_when_run(self, constant: Declaration, constexpr_functions: set[str]) -> bool:
        """Whether a const variable's value comes from a call that only a running host could make."""
        words = self._words
        return "constexpr" not in constant.specifiers and any(
            words[at + 1] == "("
            and is_name(word := words[at])
            and not (word in self.of_user or word in constexpr_functions or word in _CASTS or word.isupper())
            and not (_BUILT_IN.fullmatch(word) or words[at - 1] == "::")
            for at in range(constant.name_at + 1, constant.end)
        )


def _fields_of(declared: Declaration) -> list[Declaration]:
    return [each for each in declared.members if each.kind == "variable" and "static" not in each.specifiers]


def _is_supplied(namespace: str, name: str) -> bool:
    if namespace in torch_names.NAMESPACES:
        return name in torch_names.DEFINITIONS
    return standard_names.definition(namespace, name) is not None


def is_host_namespace(path: list[str], of_user: set[str]) -> bool:
    """Whether `using namespace` names one that does not exist without the host's headers."""
    return bool(path) and path[0] in _HOST_NAMESPACES and path[-1] not in of_user and path[-1] not in EMPTY_NAMESPACES


EMPTY_NAMESPACES = ("std", "thrust", *torch_names.NAMESPACES)  # These are always declared.
