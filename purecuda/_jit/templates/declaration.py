"""Reads a kernel template's declaration: its parameters, and which argument of a launch decides each."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from purecuda._jit import kernel_names
from purecuda._jit.build import means
from purecuda.core._base.cpp_text import without_comments
from purecuda.core._compile.flags import macros, repeated
from purecuda.core._kernel.signatures.declarations import declared_kernels, split_list

if TYPE_CHECKING:
    from purecuda._jit.request import Request

_ALIAS = re.compile(r"\btemplate\s*<([^<>;{}]{1,200})>\s*using\s+(\w+)\s*=([^;{}]{1,200});")
_NAME = re.compile(r"(?<![\w.])(?<!::)[A-Za-z_]\w*")
_DEFINITION = (
    r"\b(?:(?:enum|struct|class|using)\s+NAME\s*[{:=]|enum\s+class\s+NAME\b"
    r"|(?:const|constexpr|typedef)\s[^;=(){}]{0,200}\bNAME\s*[=({;])"
)
_QUALIFIER = re.compile(r"\b(?:const|volatile)\b")
_TYPE_WORDS = ("class", "typename", "int", "unsigned", "long", "short", "char", "bool", "auto")


class TemplateParameter(NamedTuple):
    """`type` is "class" for a type. A pack's name and default are empty, since it can only be left empty."""

    name: str
    type: str
    default: str


class Argument(NamedTuple):
    """A parameter of the function. For `Tensor<T, N> x`, `element` is "T" and `rank` is "N".

    Each is empty unless it is a parameter of the template.
    """

    name: str
    is_array: bool
    element: str
    rank: str


class Declaration(NamedTuple):
    """`name` has its namespaces. `arguments` is empty if the text leaves them in doubt, as it does for overloads.

    `is_instantiated` says that the source instantiates the template explicitly. `outer_names` has the qualified name of
    each type or constant of a namespace that `template <...>` mentions. Saved files hold these fields.
    """

    name: str
    parameters: Sequence[TemplateParameter]
    arguments: Sequence[Argument]
    is_instantiated: bool
    outer_names: dict[str, str]

    @staticmethod
    def from_fields(fields: Sequence[Any]) -> Declaration:
        name, parameters, arguments, *others = fields
        return Declaration(
            name, [*map(TemplateParameter._make, parameters)], [*map(Argument._make, arguments)], *others
        )


def declaration_in(request: Request, wanted: str | None) -> Declaration | None:
    """The declaration of the kernel `wanted`, or with None, of the source's only kernel. None if it is no template."""
    for text in _texts_to_search(request):
        kernels = [each for each in kernel_names.declared(text) if wanted is None or means(wanted, each.name)]
        kernels = [each for each in kernels if each.name == wanted] or kernels
        if kernels:
            return _read(kernels[0], text) if len(kernels) == 1 and kernels[0].template else None
    return None


def _texts_to_search(request: Request) -> Iterator[str]:
    """The source alone, and then the source with the user's headers."""
    yield request.text
    from purecuda.core._compile.headers.dependencies import OwnHeaders

    flags = [b"--include-path" + tail for tail in repeated(request.options.get("include_path"), "include_path")]
    flags += [b"--define-macro" + tail for tail in macros(request.options.get("define_macro"), "define_macro")]
    yield "\n".join(OwnHeaders(request.source, request.file_name, flags).texts)


def _read(kernel: kernel_names.Declared, source: str) -> Declaration:
    text, name = without_comments(source, keep_strings=False), kernel.name.rpartition("::")[2]
    parameters = _parameters(kernel.template.partition("<")[2].removesuffix(">"))
    instantiations = re.compile(rf"\btemplate\s*(?:<\s*>\s*)?__global__\s+void\s+[\w:]*\b{name}\s*[<(]")
    aliases = {alias: (_parameters(head), meaning) for head, alias, meaning in _ALIAS.findall(text)}
    arguments = [
        _argument(label, _without_alias(spelling, aliases), [each.name for each in parameters])
        for spelling, label in declared_kernels(instantiations.sub("(", text)).get(name, ())
    ]
    # `template <floating_point T>` looks like a constant, until the kernel uses T as a type.
    types = {each.element for each in arguments if each.element}
    parameters = [each._replace(type="class") if each.name in types else each for each in parameters]
    outer_names = _outer_names(parameters, text) if "::" in kernel.name else {}
    return Declaration(kernel.name, parameters, arguments, bool(instantiations.search(text)), outer_names)


def _outer_names(parameters: list[TemplateParameter], text: str) -> dict[str, str]:
    found = {}
    words = {word for each in parameters for word in _NAME.findall(f"{each.type} {each.default}")}
    for word in words.difference(_TYPE_WORDS, (each.name for each in parameters)):
        if definition := re.search(_DEFINITION.replace("NAME", word), text):
            # To learn which namespaces are open at the definition, put a dummy kernel there and read its full name.
            found[word] = kernel_names.declared(f"{text[: definition.start()]}; __global__ void {word}() {{")[-1].name
    return found


def _parameters(text: str) -> list[TemplateParameter]:
    found = []
    for each in split_list(text):
        left, _, default = (part.strip() for part in each.partition("="))
        named = re.fullmatch(r"(.*[\s*&>])(\w+)", left)
        kind, name = (named[1].strip(), named[2]) if named and named[2] not in _TYPE_WORDS else (left, "")
        if "..." in left:
            found.append(TemplateParameter("", "...", ""))
        else:
            is_type = kind in ("class", "typename") or kind.startswith("template")
            found.append(TemplateParameter(name, "class" if is_type else kind.removeprefix("const "), default))
    return found


def substituted(text: str, values: dict[str, str]) -> str:
    return _NAME.sub(lambda word: values.get(word[0], word[0]), text)


def _without_alias(spelling: str, aliases: dict[str, tuple[list[TemplateParameter], str]]) -> str:
    """Expands an alias template, such as `Matrix<const T>` to `Tensor<const T, 2>`."""
    name, bracket, rest = spelling.partition("<")
    if not bracket or not rest.endswith(">") or name.strip() not in aliases:
        return spelling
    parameters, meaning = aliases[name.strip()]
    given = dict(zip((each.name for each in parameters), split_list(rest[:-1]), strict=False))
    return substituted(meaning, {each.name: each.default for each in parameters} | given)


def _argument(name: str, spelling: str, parameters: list[str]) -> Argument:
    bare = "".join(_QUALIFIER.sub("", spelling).split())
    if tensor := re.fullmatch(r"(?:(?:::)?\w+::)?Tensor<(.*),([^,]*)>", bare):
        element, rank = tensor.groups()
    else:
        element, rank = bare.removesuffix("*"), ""
    is_array = bool(tensor) or bare.endswith("*")
    return Argument(name, is_array, element * (element in parameters), rank * (rank in parameters))
