"""Reads kernels' declarations from the source, which is the only place that has the parameters' names.

The text is not preprocessed, so whatever macros could change is left out.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from purecuda.core._base.cpp_text import without_comments

# Every repeat is bounded, so that a search of broken text stays linear. Longer declarations get no names.
_BRACKETS = r"\(((?:[^(){};]|\((?:[^(){};]|\([^(){};]*\)){0,2000}\)){0,20000})\)"
_SPECIFIER = rf"\s+(?!\s)|void\b|static\b|inline\b|__\w+__\b(?:\s*{_BRACKETS})?"
_KERNEL = re.compile(rf"\b__global__\b(?:{_SPECIFIER}){{0,32}}(\w+)\s*{_BRACKETS}")
_MACRO = re.compile(r"#\s*define\s+(\w+)")
_NOISE = re.compile(r"\b(?:__restrict__|__restrict|__grid_constant__|struct)\b|\[\[\w+\]\]|=.*", re.DOTALL)
_NAMED = re.compile(r"(.*[\s*&>])(\w+)\s*(\[[^\[]*\])?")
_TYPE_WORDS = frozenset({"char", "short", "int", "long", "float", "double", "const"})


def declared_kernels(source: str, macros: Iterable[str] = ()) -> dict[str, list[tuple[str, str]]]:
    """The type and name of each parameter, by the kernel's name. Either is empty if the text leaves it unsure."""
    source = without_comments(source, keep_strings=False)
    defined = {*(macro.partition("=")[0] for macro in macros), *_MACRO.findall(source)}
    kernels: dict[str, list[tuple[str, str]]] = {}
    for _, name, text in _KERNEL.findall(source):
        parameters = [] if "#" in text else [_parameter(each, defined) for each in split_list(text)]
        if name not in defined:
            earlier = kernels.get(name, parameters)  # A prototype, an overload or another branch of an #if.
            same = [spelling for spelling, _ in earlier] == [spelling for spelling, _ in parameters]
            kernels[name] = parameters if same else []
    return kernels


def split_list(text: str) -> list[str]:
    """The parts between the commas that are outside all brackets."""
    parts, depth = [""], 0
    parentheses = 0  # Within them, < and > may be comparisons.
    for character in text.replace("<<", "\0"):
        parentheses += (character in "([") - (character in ")]")
        depth += 0 if parentheses else (character == "<") - (character == ">")
        if character == "," and not depth and not parentheses:
            parts.append("")
        else:
            parts[-1] += character.replace("\0", "<<")
    return [] if text.strip() in ("", "void") else parts


def _parameter(text: str, macros: set[str]) -> tuple[str, str]:
    spelling, name = " ".join(_NOISE.sub(" ", text).split()), ""
    if indirect := re.search(r"\(\s*\*\s*(\w*)\s*\)", spelling):
        return "", indirect[1]
    if (named := _NAMED.fullmatch(spelling)) and named[2] not in _TYPE_WORDS and named[1].strip() != "const":
        spelling, name = named[1] + ("*" if named[3] else ""), named[2]
    if macros.intersection(re.findall(r"\w+", spelling)) or "[" in spelling or "..." in spelling:
        return "", name
    spelling = re.sub(r"\s*([*&]+)\s*", r" \1", spelling).strip().removesuffix("const").strip()
    return spelling if spelling.endswith(("*", "&")) else spelling.removeprefix("const "), name
