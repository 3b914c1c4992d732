"""Chooses what to compile: the device's functions and variables, and whatever they name, directly or not.

Names are matched by spelling alone, so the only mistake possible is to keep too much. A host function that device code
names is kept as a declaration with no body. Overloads then resolve as they do under nvcc, and a call of that function
is an error instead of a call of another overload.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from purecuda._jit.host_code.host_types import LIBRARY_NAMESPACES, HostTypes, is_host_namespace
from purecuda._jit.host_code.parsing import ATTRIBUTES, Declaration, Parser
from purecuda.core._base.cpp_text import is_name

_INLINE = frozenset({"inline", "__inline__", "__inline", "__forceinline__"})
_CALLED_WITHOUT_A_NAME = ("operator", "begin", "end", "get")
_INSTANTIATIONS = (["template", "struct"], ["template", "class"])
_TRAP = "{ __trap(); }"
_LIBRARY_MACROS = ("CUTE_", "CUTLASS_", "CUB_", "THRUST_", "_CCCL_", "NV_")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Action: TypeAlias = Callable[[Declaration], None]


class Selection:
    """`kept` has a flag for each word, and `inserted` the text to write before some of them.

    `used` has the words of the kept code, `qualified` a pair such as ("std", "max") for each of its uses of ::, and
    `declared` the global names that it declares. `left_out` has the host's declarations, by name.

    Each declaration waits in `_waiting` until kept code spells its name. Then it is kept, which may wake others.
    """

    def __init__(
        self,
        parser: Parser,
        *,
        has_templates: bool,
        has_host_library: bool,
        is_unknown: Callable[[str], bool],
        device_by_default: bool = False,
        is_relocatable: bool = False,
    ) -> None:
        """`has_templates` is true if a library's templates, which are not read, could call the user's functions.

        `is_unknown` tells whether a name may be a macro of a library that is left out.
        """
        self._parser, self._words, self._types = parser, parser.words, HostTypes(parser)
        self._has_templates, self._has_host_library = has_templates, has_host_library
        self._device_by_default, self._is_unknown = device_by_default, is_unknown
        self._is_relocatable = is_relocatable
        self.kept = bytearray(b"\1") * len(parser.words)  # What is between declarations stays, such as extern "C" {.
        self.inserted: dict[int, str] = {}
        self.used: set[str] = set()
        self.qualified: set[tuple[str, str]] = set()
        self.applied: set[str] = set()  # The names that are followed by <, ( or {.
        self.declared: set[str] = set()
        self.opened: set[str] = set()  # The namespaces of `using namespace`.
        self.left_out: dict[str, Declaration] = {}
        self._used_as_member: set[str] = set()
        self._waiting: dict[str, list[tuple[Action, Declaration]]] = {}
        self._ready: list[tuple[Action, Declaration]] = []
        self._done: set[tuple[str, int]] = set()
        self._survey(list(_everything(parser.declarations)))
        self._open(parser.declarations)
        self.use(_CALLED_WITHOUT_A_NAME)

    def _survey(self, everything: list[Declaration]) -> None:
        """Collect the facts about the whole source that are needed to judge a single declaration."""
        self._classes = {name for each in everything if each.kind == "class" for name in each.names[:1]}
        self._primaries = {
            name
            for each in everything
            if each.kind == "class" and not self._is_specialised(each)
            for name in each.names
        }
        self._instantiated = {  # As by `template struct A<float>;`.
            name
            for each in everything
            if each.kind == "class" and self._words[each.start : each.start + 2] in _INSTANTIATIONS
            for name in each.names
        }
        self._device_namespaces = set(LIBRARY_NAMESPACES)
        for each in self._parser.declarations:
            if each.kind == "namespace" and any(inner.is_marked_for_device for inner in _everything(each.members)):
                self._device_namespaces.update(each.names)
        functions = [each for each in everything if each.kind == "function"]
        self.function_names = {each.names[0] for each in functions}
        self._kernels = {each.names[0] for each in functions if "__global__" in each.specifiers}
        self._constexpr = {each.names[0] for each in functions if "constexpr" in each.specifiers}
        self._prototypes = {self._signature(each) for each in functions if each.is_marked_for_device and not each.body}
        self._templates: dict[tuple[str, int], set[bool]] = {}
        for each in functions:
            if each.head > each.start and not self._is_instance(each):
                self._templates.setdefault(self._shape(each), set()).add(self._is_for_device(each))
        self._host_variables = {
            name
            for each in everything
            if each.kind == "variable" and not (each.is_member or each.is_constant or each.is_marked_for_device)
            for name in each.names
        } - self._types.of_user

    def use(self, words: Iterable[str]) -> None:
        """Keep what these words name, and all that follows from that."""
        self._read(["", "", *words])
        while self._ready:
            action, declaration = self._ready.pop()
            if (key := (action.__name__, id(declaration))) not in self._done:
                self._done.add(key)
                action(declaration)

    def _read(self, words: list[str]) -> None:
        """Note the names that kept code uses. The first two words are only context for those that follow."""
        for earlier, before, word in zip(words, words[1:], words[2:], strict=False):
            if word in ("<", "(", "{") and earlier not in (".", "->", "::"):
                self.applied.add(before)
            elif before == "::":
                self.qualified.add((earlier, word))
            if word == "::" or (word == ";" and earlier in ("namespace", "=", "::")):  # It may be a namespace.
                self.used.add(before + "::")
                self._ready += self._waiting.pop(before + "::", ())
            if word not in self._used_as_member:
                self._used_as_member.add(word)
                self._ready += self._waiting.pop("." + word, ())
            if word not in self.used and before not in (".", "->"):
                self.used.add(word)
                self._ready += self._waiting.pop(word, ())

    def _when_used(self, declaration: Declaration, action: Action, names: Iterable[str] | None = None) -> None:
        is_member = (declaration.is_member or declaration.owner in self._classes) and names is None
        for name in declaration.names if names is None else names:
            if name in (self._used_as_member if is_member else self.used):
                self._ready.append((action, declaration))
            else:
                self._waiting.setdefault("." * is_member + name, []).append((action, declaration))

    def _keep_words(self, start: int, end: int) -> None:
        self.kept[start:end] = b"\1" * (end - start)
        self._read(["", "", *self._words[start:end]])

    def _keep(self, declaration: Declaration) -> None:
        self._keep_words(declaration.start, declaration.end)
        self._declare(declaration)

    def _declare(self, declaration: Declaration) -> None:
        if declaration.scope is None:
            self.declared.update(declaration.names)

    def _leave_out(self, declaration: Declaration) -> None:
        for name in declaration.names or [self._words[declaration.start]]:
            self.left_out.setdefault(name, declaration)

    def _open(self, declarations: list[Declaration]) -> None:
        for each in declarations:
            self.kept[each.start : each.end] = bytes(each.end - each.start)
            self._ready.append((self._consider, each))

    def _consider(self, found: Declaration) -> None:
        is_outside_its_class = found.owner in self._classes and not found.is_member
        if is_outside_its_class and not self._serves_other_files(found):
            self._when_used(found, self._decide, [found.owner])
        else:
            self._decide(found)

    def _serves_other_files(self, found: Declaration) -> bool:
        """Whether a linked file could call this function, though nothing in this one uses it or its class."""
        return (
            self._is_relocatable
            and found.kind == "function"
            and self._is_for_device(found)
            and (not self._is_local(found) or found.owner in self._instantiated)
            and (not self._types.is_mentioned(found.start, found.end) or self._types.compiles_alone(found))
        )

    def _decide(self, found: Declaration) -> None:
        kind, needs_host = found.kind, self._types.is_mentioned
        if kind == "namespace":
            if self._is_reached_only_by_name(found):
                self._when_used(found, self._keep_namespace, [f"{name}::" for name in found.names])
            else:
                self._keep_namespace(found)
        elif kind == "function":
            self._function(found)
        elif kind == "class":
            self._class(found)
        elif kind == "variable":
            self._variable(found)
        elif kind == "macro":
            is_of_host = self._has_host_library and not found.names[0].startswith(_LIBRARY_MACROS)
            (self._leave_out if is_of_host and not found.is_member else self._keep)(found)
        elif kind == "using":
            path = list(filter(is_name, self._words[found.head + 2 : found.end]))
            if not is_host_namespace(path, self._types.of_user):
                self.opened.update(path[:1] if len(path) == 1 else ())
                self._keep(found)
        elif kind == "assertion" and self._names_an_unknown_macro(found):
            pass
        elif not needs_host(found.start, found.end) and not self._names_a_host_variable(found):
            self._keep(found) if found.is_member or kind == "assertion" else self._when_used(found, self._keep)
        elif kind == "alias":
            self._leave_out(found)
            if found.is_member or self._words[found.head] != "using" or self._words[found.head + 2] == "=":
                self._when_used(found, self._keep)

    def _is_reached_only_by_name(self, namespace: Declaration) -> bool:
        """True for the namespace of a host library, such as fmt. It shares too many common names with device code."""
        return (
            bool(namespace.names)
            and namespace.scope is None
            and self._words[namespace.start] != "inline"
            and self._device_namespaces.isdisjoint(namespace.names)
            and not self._device_by_default
        )

    def _keep_namespace(self, found: Declaration) -> None:
        self.kept[found.start : found.end] = b"\1" * (found.end - found.start)
        self._open(found.members)

    def _names_an_unknown_macro(self, found: Declaration) -> bool:
        names = set(self._words[found.start : found.end]) - self._types.of_user
        return any(self._is_unknown(name) for name in names if not name.islower())

    def _names_a_host_variable(self, found: Declaration) -> bool:
        if found.is_member or found.kind == "alias":
            return False
        return not self._host_variables.isdisjoint(self._words[found.name_at + 1 : found.end])

    def _variable(self, found: Declaration) -> None:
        if found.is_marked_for_device or (found.is_member and "static" not in found.specifiers):
            self._keep(found)
        elif "__global__" in self._words[found.start : found.end]:
            self._keep(found)  # A missing semicolon has joined a kernel to it, and the compiler will say so.
        elif not found.names or (not found.is_member and found.specifiers == set(found.names) and not found.owner):
            self._keep(found)  # This is not C++, and the compiler will say so.
        elif (
            (found.is_constant or self._device_by_default)
            and not ("extern" in found.specifiers and "=" not in self._words[found.start : found.end])
            and (not self._types.is_mentioned(found.start, found.end) or self._may_overrule_a_template(found))
            and not self._types.is_computed_when_run(found, self._constexpr)
            and (self._device_by_default or not self._names_a_host_variable(found))
        ):
            self._keep(found) if found.is_member or found.owner else self._when_used(found, self._keep)
        else:
            self._leave_out(found)
            if found.scope and not found.owner and self._words[found.name_at + 1] != "<":
                self._when_used(found, self._hold_the_name)

    def _may_overrule_a_template(self, found: Declaration) -> bool:
        """True for a specialised constant or a constexpr function that is about a class with a host's field."""
        has_no_object = "static" in found.specifiers or not (found.is_member or found.owner)
        is_overload = found.kind == "function" and has_no_object and "constexpr" in found.specifiers
        is_specialised = found.kind == "variable" and found.head > found.start
        return (is_overload or is_specialised) and self._types.compiles_alone(found)

    def _hold_the_name(self, variable: Declaration) -> None:
        """Put an unusable name in a host variable's place, so that device code cannot find one of an outer scope."""
        form = "struct {}; " if variable.is_member else "namespace {} {{}} "
        self.inserted[variable.start] = "".join(map(form.format, variable.names))

    def _class(self, found: Declaration) -> None:
        arguments = self._words[found.name_at + 1 : found.body or found.end]
        if found.is_marked_for_device or (found.is_member and not self._has_host_fields(found)):
            self._keep_class(found)
        elif not self._is_specialised(found) or self._instantiates_for_other_files(found):
            self._when_used(found, self._keep_class)
        elif self._types.is_mentioned(found.head, found.body or found.end) and found.owner != "std":
            self._leave_out(found)
            if found.body:  # Without Traits<Mesh>, a kernel that takes a Mesh would silently get the general template.
                types = self._types.shared_names(found.head, found.body)
                self._when_used(found, self._keep_class_when_used, types)
        elif found.names[0] in self._primaries or "std" in (found.owner, *(found.scope.names if found.scope else ())):
            self._when_used(found, self._keep_class)
        elif users_classes := self._classes.intersection(arguments) - {found.names[0]}:
            self._when_used(found, self._keep_class, users_classes)  # As in cub::Traits<Mine>, which only CUB names.
        else:
            self._keep_class(found)

    def _keep_class_when_used(self, found: Declaration) -> None:
        self._when_used(found, self._keep_class)

    def _instantiates_for_other_files(self, found: Declaration) -> bool:
        is_instantiation = found.names[0] in self._instantiated and not found.body
        return self._is_relocatable and is_instantiation and self._types.compiles_alone(found)

    def _has_host_fields(self, found: Declaration) -> bool:
        """True for a nested class that can go, as it needs the host and declares no field of the outer one."""
        return (
            len(found.names) == 1
            and self._words[found.end - 2] == "}"
            and any(
                each.kind == "variable" and self._types.is_mentioned(each.start, each.end) for each in found.members
            )
        )

    def _is_specialised(self, found: Declaration) -> bool:
        return bool(found.names) and self._words[found.name_at + 1] == "<" and "friend" not in found.specifiers

    def _keep_class(self, found: Declaration) -> None:
        if not found.body:
            self._keep(found)
            return
        closing = self._parser.closers[found.body]
        self._declare(found)
        self._keep_words(found.start, found.body + 1)
        self._keep_words(closing, found.end)
        at = found.body + 1
        for member in found.members:
            self._keep_words(at, member.start)
            self._ready.append((self._decide, member))
            at = member.end
        self._keep_words(at, closing)
        is_static = not found.is_member or "static" in found.specifiers
        if is_static and not (found.is_constant or found.is_marked_for_device or "typedef" in found.specifiers):
            self._drop_variables_after(found, closing + 1)

    def _drop_variables_after(self, found: Declaration, at: int) -> None:
        """Keep the class but not the host variable of `static struct Options {...} options;`."""
        while self._words[at] in ATTRIBUTES:
            at = self._parser.after(at + 1)
        if at < found.end - 1:
            self.kept[at : found.end - 1] = bytes(found.end - 1 - at)
            self._drop_words(found.head, found.body, {"static", "extern"})
            self.left_out.update(dict.fromkeys(filter(found.names.__contains__, self._words[at : found.end]), found))

    def _drop_words(self, start: int, end: int, unwanted: Iterable[str]) -> None:
        for at in range(start, end):
            if self._words[at] in unwanted:
                self.kept[at] = 0

    def _signature(self, function: Declaration) -> tuple[str, ...]:
        scope = function.scope.names[-1:] if function.scope and "friend" not in function.specifiers else []
        name = "~" * self._is_destructor(function) + function.names[0]
        return function.owner or "".join(scope), name, *self._types.parameter_types(function)

    def _shape(self, function: Declaration) -> tuple[str, int]:
        at, commas = function.parameters + 1, 0
        while at < self._parser.closers.get(function.parameters, 0):
            commas += self._words[at] == ","
            at = self._parser.after(at)
        return function.names[0], commas

    def _is_instance(self, function: Declaration) -> bool:
        """True for an explicit instantiation or specialisation."""
        return "template" in function.specifiers or self._words[function.head - 2 : function.head] == ["<", ">"]

    def _is_for_device(self, function: Declaration) -> bool:
        if function.is_marked_for_device:
            return True
        if "__host__" in function.specifiers:
            return False
        if self._is_instance(function) and function.owner not in self._classes:
            return self._templates.get(self._shape(function)) == {True}
        return bool(function.body) and self._signature(function) in self._prototypes

    def _function(self, found: Declaration) -> None:
        specifiers = found.specifiers
        if self._is_for_device(found):
            is_optional = "__global__" not in specifiers and not any("GLOBAL" in each for each in specifiers)
            if not found.is_member and self._serves_other_files(found):
                self._keep(found)
            elif is_optional and self._types.is_mentioned(found.start, found.end) and "virtual" not in specifiers:
                self._when_called(found, self._keep)  # It uses host code, which nvcc allows if it is never called.
            elif is_optional and not (found.is_member or found.owner or self._has_templates) and self._is_local(found):
                self._when_called(found, self._keep)
            elif found.is_member and not (found.body or self._has_templates or specifiers & {"virtual", "override"}):
                self._keep_all_but_name(found, found.end)  # A prototype is not a call.
            else:
                self._keep(found)
            return
        is_plain = self._device_by_default and "__host__" not in specifiers and found.names != ["main"]
        is_shared = is_plain or not specifiers.isdisjoint({"constexpr", "consteval"}) or self._is_empty_structor(found)
        if is_shared and (not self._types.is_mentioned(found.start, found.end) or self._may_overrule_a_template(found)):
            is_needed = found.is_member or found.owner or self._has_templates
            self._keep_for_device(found) if is_needed else self._when_used(found, self._keep_for_device)
            return
        self._leave_out(found)
        if found.owner or self._is_instance(found) or found.names == ["main"]:
            return
        if found.names[0] in self._kernels and not found.is_member:  # A wrapper would make its kernel's name ambiguous.
            return
        if "virtual" in specifiers or "override" in specifiers or self._is_structor(found):
            self._keep_declaration(found)
        else:
            self._when_called(found, self._keep_declaration)

    def _when_called(self, function: Declaration, action: Action) -> None:
        """An operator has no name to wait for, but cannot be called unless one of its classes is in use."""
        is_free_operator = function.names == ["operator"] and not (function.is_member or function.owner)
        signature = self._words[function.start : function.body or function.end] if is_free_operator else []
        self._when_used(function, action, self._classes.intersection(signature) or None)

    def _is_local(self, function: Declaration) -> bool:
        """Whether no other file could call it."""
        is_template = function.head > function.start and not self._is_instance(function)
        return is_template or not function.specifiers.isdisjoint({"static", "constexpr", *_INLINE})

    def _is_structor(self, function: Declaration) -> bool:
        return function.scope is not None and function.is_member and function.names == function.scope.names[:1]

    def _is_destructor(self, function: Declaration) -> bool:
        return self._words[function.name_at - 1] == "~"

    def _keep_class_from_being_plain(self, function: Declaration, scope: Declaration) -> None:
        """Gives the class a constructor in place of a constructor, destructor or assignment that is left out.

        A derived class puts its fields in the padding at the end of a base only if that has one of these.
        """
        words, name = self._words, scope.names[0]
        parameters = self._types.parameter_types(function)
        is_assignment = words[function.name_at : function.name_at + 2] == ["operator", "="] and name in parameters
        if not (self._is_structor(function) or is_assignment) or words[function.end - 2] in ("default", "delete"):
            return
        text = f"public: __device__ {name}(struct purecuda_host &); "
        if name not in self._types.of_host:
            if not (self._is_structor(function) and parameters):
                return
        elif not any(
            self._is_structor(each) and each.is_marked_for_device and not self._is_destructor(each)
            for each in scope.members
        ):
            text += f"{name}() = default; "  # A class with a host's field has lost all its host constructors.
        self.inserted[self._parser.closers[scope.body]] = text

    def _is_empty_structor(self, function: Declaration) -> bool:
        """nvcc lets a device variable have a host constructor and destructor that do nothing."""
        rest = self._words[function.parameters : min(function.end, function.parameters + 6)]
        return self._is_structor(function) and rest in (["(", ")", "{", "}"], ["(", "void", ")", "{", "}"])

    def _keep_for_device(self, function: Declaration) -> None:
        self._keep(function)
        self._mark_for_device(function)

    def _mark_for_device(self, function: Declaration) -> None:
        words, at = self._words, function.head
        while words[at] in ("[", "extern", "template") or words[at][0] == '"':
            at = self._parser.after(at)
        is_virtual = not function.specifiers.isdisjoint({"virtual", "override"})
        if words[function.end - 2] == "default" and not is_virtual:  # The compiler works out where it runs.
            self._drop_words(function.head, function.name_at, {"__host__"})
        else:
            self.inserted[at] = "__device__ "

    def _keep_declaration(self, function: Declaration) -> None:
        end = function.body or function.end
        if not self._types.is_all_known(function.start, end, function.names[0]):
            if "virtual" in function.specifiers:  # The class must keep its pointer to a table of functions.
                self.inserted[function.start] = (
                    f"__device__ virtual void {function.names[0]}(struct purecuda_host *) {_TRAP} "
                )
            elif function.scope and function.is_member and function.scope.names:
                self._keep_class_from_being_plain(function, function.scope)
            return
        self._keep_all_but_name(function, end)
        self._mark_for_device(function)
        unwanted = {"constexpr", *_INLINE} | (set() if function.is_member else {"static"})
        if self._words[function.end - 2] != "default":
            self._drop_words(function.head, function.name_at, unwanted)
        if function.body:
            self.inserted[function.body] = ";"
        if not function.specifiers.isdisjoint({"virtual", "override"}) and self._words[function.end - 3] != "=":
            # Making an object takes the address of each virtual function, so those that nothing calls need a body.
            self.kept[function.end - 1], self.inserted[function.body or function.end - 1] = 0, _TRAP
            self._when_used(function, self._drop_body)

    def _keep_all_but_name(self, function: Declaration, end: int) -> None:
        """The name is compiled too, but does not count as used."""
        self._keep_words(function.start, function.name_at)
        self._keep_words(function.name_at + 1, end)
        self.kept[function.name_at] = 1

    def _drop_body(self, function: Declaration) -> None:
        self.inserted[function.body or function.end - 1] = ";"


def _everything(declarations: list[Declaration]) -> Iterator[Declaration]:
    for each in declarations:
        yield each
        yield from _everything(each.members)
