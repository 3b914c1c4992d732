"""The names of a source's kernels, as far as its text shows them, and advice for a name that is wrong.

The text is not preprocessed. A guess from here saves a compilation, and the compiler has the last word.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from purecuda._jit.build import means
from purecuda.core._base.cpp_text import without_comments
from purecuda.core._kernel.signatures.mangling import qualified_name

_MARK = re.compile(
    r"^[ \t]*#[ \t]*(?P<directive>\w*).*|[{};]|\bnamespace\b\s*(?P<space>[\w:]*)\s{0,80}\{|\b(?:template|__global__)\b",
    re.MULTILINE,
)
_CALL = re.compile(r"\b(?!__\w+__\b)([A-Za-z_][\w:]*)\s*[(<]")
_ATTRIBUTE = re.compile(r"\b__\w+__\s*\((?:[^()]|\([^()]*\))*\)")
_HIDDEN_SCOPE = r"_GLOBAL__N_\w+::"
_RELOCATED = rb"__nv_static_(\d+)_"  # Relocatable code puts this and a file's id before a static symbol.
_REASON = r"\berror: (.*)"
_LONGEST_HEAD = 400  # From "template" or "__global__" to the kernel's name.


class Declared:
    """`template` is such as "template <class T>", or empty. `is_sure` is false in an #if, or for an overload."""

    __slots__ = ("is_sure", "name", "template")  # A NamedTuple would add the import of typing to every compilation.

    def __init__(self, name: str, template: str, is_sure: bool) -> None:
        self.name, self.template, self.is_sure = name, template, is_sure


def declared(source: str) -> list[Declared]:
    """The kernels and kernel templates that the text defines, with their namespaces."""
    text = without_comments(source, keep_strings=False).replace("\\\n", "  ")
    found: dict[str, Declared] = {}
    scopes: list[str] = []
    conditions, template_at, kernel = 0, None, None
    for mark in _MARK.finditer(text):
        if (directive := mark["directive"]) is not None:
            conditions += directive.startswith("if") - (directive == "endif")
        elif mark[0] == "template":
            template_at = mark.start() if template_at is None else template_at
        elif mark[0] == "__global__":
            name = _CALL.search(_ATTRIBUTE.sub(" ", text[mark.end() : mark.end() + _LONGEST_HEAD]))
            head = "" if template_at is None else text[template_at : min(mark.start(), template_at + _LONGEST_HEAD)]
            if name and len(scopes) < _LONGEST_HEAD:
                template = " ".join((head[: head.rfind(">") + 1] or head).split())
                kernel = Declared("::".join([*filter(None, scopes), name[1]]), template, not conditions)
        else:
            if kernel and mark[0] == "{" and (earlier := found.setdefault(kernel.name, kernel)) is not kernel:
                earlier.is_sure = False
            if mark[0] == "}":
                del scopes[-1:]
            elif mark[0] != ";":
                scopes.append(mark["space"] or "")
            template_at = kernel = None
    return list(found.values())


def surely_defined(kernels: Sequence[Declared]) -> list[str]:
    return [each.name for each in kernels if each.is_sure and not each.template]


def of_symbol(symbol: bytes) -> str:
    """A compiled kernel's name as the source would write it."""
    if prefix := re.match(_RELOCATED, symbol):
        symbol = symbol[prefix.end() + int(prefix[1]) + 1 :]
    return re.sub(_HIDDEN_SCOPE, "", qualified_name(symbol))


def in_full(wanted: str, source: str) -> str | None:
    """The name with the namespaces that it leaves out, if the text shows which those are."""
    name, bracket, arguments = wanted.partition("<")
    found = [each.name for each in declared(source) if means(name, each.name)]
    return found[0] + bracket + arguments if len(found) == 1 and found[0] != name else None


def no_single_kernel(wanted: str | None, names: Sequence[str], source: str, cause: Exception | None = None) -> str:
    """Why there is no kernel to run. `names` are those that the source compiles to, and `cause` is NVRTC's error."""
    if wanted is None and len(names) > 1:
        return (
            f"the source has {len(names)} kernels, {', '.join(names)}: choose one with name=, or take them all with "
            "purecuda.module"
        )
    problem = "the source has no kernel to run" if wanted is None else f"name={wanted!r} is not exactly one kernel"
    found = f" Its kernels are {', '.join(names)}." if names else ""
    templates = [each for each in declared(source) if each.template]
    meant = [each for each in templates if wanted and means(wanted.partition("<")[0], each.name)]
    if meant and "<" in (wanted or "") and (reason := re.search(_REASON, str(cause))):
        name, template = meant[0].name, meant[0].template
        if len(_examples(template)) <= str(wanted).count(",") + 1:  # With too few arguments, an example helps more.
            return f"{wanted} is not an instance of {name}, which is a {template}. The compiler says: {reason[1]}"
    if "<" in (wanted or "") and "instance of overloaded function" in str(cause):
        return f"{wanted} could be an instance of several templates of that name: rename one of them"
    if meant or (templates and wanted is None):
        first = (meant or templates)[0]
        name, template = first.name, first.template
        example = f"{name}<{', '.join(_examples(template))}>"
        advice = f", as in name={example!r}" * (wanted is None or "".join(wanted.split()) != "".join(example.split()))
        return f"{problem}.{found} {name} is a {template}, which needs its arguments{advice or ' to fit that'}."
    if templates:
        return f"{problem}.{found} Its templates are {', '.join(each.name for each in templates)}."
    return f"{problem}.{found or ' Declare one with __global__.' * (wanted is None)}"


def _examples(template: str) -> list[str]:
    """An argument for each parameter that has no default."""
    parameters = template.partition("<")[2].removesuffix(">")
    while (flat := re.sub(r"<[^<>]*>|\([^()]*\)", "", parameters)) != parameters:
        parameters = flat
    kinds = [each.split()[0].rstrip(".") for each in parameters.split(",") if each.strip() and "=" not in each]
    return [{"class": "float", "typename": "float", "bool": "true"}.get(kind, "32") for kind in kinds]
