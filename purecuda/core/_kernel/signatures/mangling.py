"""Reads types out of the Itanium ABI's mangled names, which device code uses on every platform.

It knows what kernels' parameters are made of. For the rest, such as expressions and lambdas, it gives no answer.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BUILTINS = {
    "v": "void",
    "b": "bool",
    "c": "char",
    "a": "signed char",
    "h": "unsigned char",
    "s": "short",
    "t": "unsigned short",
    "i": "int",
    "j": "unsigned int",
    "l": "long",
    "m": "unsigned long",
    "x": "long long",
    "y": "unsigned long long",
    "n": "__int128",
    "o": "unsigned __int128",
    "f": "float",
    "d": "double",
    "e": "long double",
    "g": "__float128",
    "w": "wchar_t",
    "Du": "char8_t",
    "Ds": "char16_t",
    "Di": "char32_t",
    "Dn": "nullptr_t",
}
_QUALIFIERS = {"r": "", "V": "volatile", "K": "const"}
_VERSION_NAMESPACES = ("__4", "THRUST_", "CUB_", "_V_")  # CCCL's inline namespaces, which users never write.
# A name refers back to its earlier parts, so a short one can spell gigabytes. We give up after this many characters.
_MOST_TEXT = 1 << 22
_HOLE = "\0"  # Where a declarator would go, as in "float (*HOLE)(int)".


def demangle(symbol: bytes) -> tuple[str, list[str] | None]:
    """A function's own name, without namespace or template arguments, and its parameters' types if they are known."""
    if not symbol.startswith(b"_Z"):
        return symbol.decode("latin-1"), None
    reader = _Reader(symbol)
    try:
        function = reader.name(is_function=True)
        types = reader.types()
    except (ValueError, LookupError, RecursionError):
        return reader.function_name, None
    # The name of a template's instance has its return type before the parameters.
    return reader.function_name, _parameters(types[1:] if function.endswith(">") else types)


def qualified_name(symbol: bytes) -> str:
    """A function's name as source would write it, if that can be told."""
    try:
        return _Reader(symbol).name(is_function=True) if symbol.startswith(b"_Z") else symbol.decode("latin-1")
    except (ValueError, LookupError, RecursionError):
        return symbol.decode("latin-1")


def probed_types(symbol: bytes) -> list[str] | None:
    """The parameters of the function type F, from the name of a function `probe<F>`."""
    reader = _Reader(symbol)
    try:
        reader.substitutions.append([reader.identifier()])
        return _parameters(reader.types("E")[1:]) if reader.take("IF") else None
    except (ValueError, LookupError, RecursionError):
        return None


def _spelled(types: list[str]) -> list[str]:
    return [each.replace(_HOLE, "").strip() for each in types]


def _parameters(types: list[str]) -> list[str]:
    spelled = _spelled(types)
    return [] if spelled == ["void"] else spelled


def _point(inner: str, sign: str) -> str:
    needs_brackets = inner.partition(_HOLE)[2].startswith(("(", "["))
    return inner.replace(_HOLE, f"({sign}{_HOLE})" if needs_brackets else sign + _HOLE)


def _qualify(inner: str, qualifier: str) -> str:
    if not qualifier:
        return inner
    return inner.replace(_HOLE, f"{qualifier} {_HOLE}") if f"*{_HOLE}" in inner else f"{qualifier} {inner}"


class _Reader:
    """A type is read as a list, since a parameter pack is any number of them."""

    def __init__(self, symbol: bytes) -> None:
        self.text = symbol.decode("latin-1")
        self.at = len("_Z")
        self.substitutions: list[list[str]] = []
        self.template_arguments: list[list[str]] = []
        self.function_name = ""
        self.text_left = _MOST_TEXT

    def take(self, prefix: str) -> bool:
        found = self.text.startswith(prefix, self.at)
        self.at += found * len(prefix)
        return found

    def until(self, end: str) -> str:
        start, self.at = self.at, self.text.index(end, self.at) + 1
        return self.text[start : self.at - 1]

    def identifier(self) -> str:
        self.take("L")  # Internal linkage.
        start = self.at
        while self.text[self.at].isdigit():
            self.at += 1
        length = int(self.text[start : self.at])
        self.at += length
        return self.text[self.at - length : self.at]

    def earlier(self) -> list[str]:
        """What S_, S0_ ... or T_, T0_ ... stands for."""
        table, base = (self.substitutions, 36) if self.text[self.at] == "S" else (self.template_arguments, 10)
        number = self.until("_")[1:]
        if number != number.upper():
            raise ValueError("an abbreviation for a class of the host's library")
        return self.counted(table[int(number, base) + 1 if number else 0])

    def name(self, is_function: bool = False) -> str:
        """Reads a name. Later parts of the symbol may refer to any prefix of it, except to a function's whole name."""
        nested, name, complete = self.take("N"), "", False
        while not self.take("E") if nested else not complete or self.text.startswith("I", self.at):
            if self.take("St"):
                name = "std"
                continue
            complete = True
            if self.text[self.at] == "S":
                (name,) = _spelled(self.earlier())
                continue
            if self.take("I"):
                arguments = self.arguments()
                name += f"<{', '.join(_spelled([each for argument in arguments for each in argument]))}>"
                if is_function:
                    self.template_arguments = arguments
            elif not (part := self.identifier()).startswith(_VERSION_NAMESPACES) or not name:
                name = f"{name}::{part}" if name else part
                if is_function:
                    self.function_name = part
            self.remember([f"{name} {_HOLE}"])
            if not nested and name.endswith(">"):
                break
        if is_function:
            self.substitutions.pop()
        return name

    def arguments(self) -> list[list[str]]:
        found = []
        while not self.take("E"):
            if self.take("J"):
                found.append([each for argument in self.arguments() for each in argument])
            elif self.take("L"):
                kind, value = _spelled(self.type()), self.until("E").replace("n", "-")
                found.append([str(bool(int(value))).lower() if kind == ["bool"] else str(int(value))])
            else:
                found.append(self.type())
        return found

    def types(self, end: str = "") -> list[str]:
        found = []
        while not self.take(end) if end else self.at < len(self.text):
            found += self.type()
        return found

    def type(self) -> list[str]:
        for code in self.text[self.at], self.text[self.at : self.at + 2]:
            if code in _BUILTINS:
                self.at += len(code)
                return [f"{_BUILTINS[code]} {_HOLE}"]
        if self.text[self.at] in _QUALIFIERS:
            qualifiers = " ".join(reversed([word for code, word in _QUALIFIERS.items() if self.take(code) and word]))
            return self.derived(lambda inner: _qualify(inner, qualifiers))
        if self.take("P"):
            return self.derived(lambda inner: _point(inner, "*"))
        if self.take("R"):
            return self.derived(lambda inner: _point(inner, "&"))
        if self.take("Dp"):
            return self.derived(lambda inner: inner)
        if self.take("A"):
            length = int(self.until("_"))
            return self.derived(lambda inner: inner.replace(_HOLE, f"{_HOLE}[{length}]"))
        if self.take("F"):
            result, *parameters = self.types("E")
            return self.remember([result.replace(_HOLE, f"{_HOLE}({', '.join(_parameters(parameters))})")])
        if self.text[self.at] == "T":
            return self.remember(self.earlier())
        start = self.at
        if self.text[start] == "S" and not self.text.startswith("St", start):
            substituted = self.earlier()
            if not self.text.startswith("I", self.at):
                return substituted
            self.at = start
        return [f"{self.name()} {_HOLE}"]

    def derived(self, derive: Callable[[str], str]) -> list[str]:
        return self.remember([derive(inner) for inner in self.type()])

    def remember(self, types: list[str]) -> list[str]:
        self.substitutions.append(self.counted(types))
        return types

    def counted(self, types: list[str]) -> list[str]:
        self.text_left -= sum(map(len, types))
        if self.text_left < 0:
            raise ValueError("too long to show")
        return types
