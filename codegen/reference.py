"""`python -m codegen.reference` writes docs/reference.md from core's docstrings, and fails if one is missing."""

from __future__ import annotations

import dataclasses
import enum
import importlib
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference.md"
_MODULES = ("core", "core.graph", "core.texture", "core.utils", "core.checkpoint", "core.typing", "core.system")
# Classes that users are handed, which have no public name.
_HANDED = {
    "core": (
        "_kernel.attributes.KernelAttributes",
        "_kernel.occupancy.KernelOccupancy",
        "_memory.peer_access.PeerAccess",
        "_memory.pool_settings.PoolAttributes",
    )
}
_INTRODUCTION = """\
# Reference of core

Written from the docstrings by `python -m codegen.reference`. The [manual](core.md) says how the parts fit together.
A class also has the members of the classes that it extends.
"""


class Undocumented(Exception):
    """A public name has no docstring, or an option has no description."""


def _text(name: str, value: object) -> str:
    text = vars(value).get("__doc__") if inspect.isclass(value) else value.__doc__
    if text == type(value).__doc__ and not inspect.isclass(value):
        text = None  # A descriptor shows that of its class.
    if not text or text.startswith(f"{name.rpartition('.')[2]}("):  # A dataclass with no docstring gets this text.
        raise Undocumented(f"{name} has no docstring")
    return inspect.cleandoc(text)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _default(value: object) -> str:
    return repr(value.value) if isinstance(value, enum.Enum) and isinstance(value, str) else _literal(value)


def _literal(value: object) -> str:
    if isinstance(value, enum.Enum):
        return value.name
    return repr(value) if value is None or isinstance(value, (int, float, str, bytes, tuple)) else "..."


def _parameters(function: Any) -> str:
    words: list[str] = []
    for each in inspect.signature(function).parameters.values():
        if each.kind == each.KEYWORD_ONLY and not any(word.startswith("*") for word in words):
            words.append("*")
        stars = "*" if each.kind == each.VAR_POSITIONAL else "**" if each.kind == each.VAR_KEYWORD else ""
        if each.name not in ("self", "cls"):
            words.append(stars + each.name + ("" if each.default is each.empty else f"={_default(each.default)}"))
    return f"({', '.join(words)})"


def _members(cls: type, exported: list[type]) -> Iterator[str]:
    """A class's own members, and those of its bases that have no entry in the reference."""
    bases = [base for base in cls.__mro__[1:] if base in exported]
    for name in sorted(dir(cls)):
        owners = [base for base in cls.__mro__ if name in vars(base)]
        if name.startswith("_") or not owners or not owners[0].__module__.startswith("purecuda"):
            continue
        member = inspect.getattr_static(cls, name)
        if any(inspect.getattr_static(base, name, None) is member for base in bases):
            continue
        if isinstance(member, (staticmethod, classmethod)) or inspect.isfunction(member):
            label = name + _parameters(getattr(cls, name))
        elif hasattr(member, "__get__") and not inspect.ismemberdescriptor(member):
            label = name
        else:
            continue  # Plain attributes, which the class's docstring describes.
        # An override that only changes how it is done has the docstring of what it overrides.
        source = next((vars(owner)[name] for owner in owners if vars(owner)[name].__doc__), member)
        text = _text(f"{cls.__name__}.{name}", source)
        yield f"- `{label}`: {_one_line(text)}"


def _class(name: str, cls: type, exported: list[type]) -> Iterator[str]:
    text = _text(name, cls)
    if issubclass(cls, enum.Enum):
        yield f"### {name}\n\n{_one_line(text)} One of {', '.join(f'`{_default(each)}`' for each in cls)}."
        return
    constructor = next(
        (
            vars(base).get(key)
            for base in cls.__mro__
            for key in ("__new__", "__init__")
            if inspect.isfunction(getattr(base, key)) and key in vars(base)
        ),
        None,
    )
    shown = "" if constructor is None or issubclass(cls, BaseException) else _parameters(cls)
    extends = [f"[{base.__name__}](#{base.__name__.lower()})" for base in cls.__bases__ if base in exported]
    yield f"### {name}"
    if shown not in ("", "()", "(*args, **kwargs)"):
        yield f"`{name}{shown}`"
    if dataclasses.is_dataclass(cls):
        if missing := [each.name for each in dataclasses.fields(cls) if not re.search(rf"\b{each.name}\b", text)]:
            raise Undocumented(f"the docstring of {name} does not describe {', '.join(missing)}")
        text = re.sub(r"^(\w+(?:, \w+)*): ", r"- `\1`: ", text, flags=re.MULTILINE)
    yield text + "".join(f" It extends {base}." for base in extends)
    yield "\n".join(_members(cls, exported))


def render() -> str:
    parts, problems = [_INTRODUCTION.rstrip()], []
    for path in _MODULES:
        module = importlib.import_module(f"purecuda.{path}")
        # Some classes are only returned to users, so the module has them without exporting them.
        names = {*module.__all__, *" ".join(vars(module).get("_HOMES", {}).values()).split(), *vars(module)}
        values = {name: getattr(module, name) for name in sorted(names) if not name.startswith("_")}
        values = {
            name: each
            for name, each in values.items()
            if name in module.__all__ or getattr(each, "__module__", "") == module.__name__
        }
        for home, _, name in (each.rpartition(".") for each in _HANDED.get(path, ())):
            values[name] = getattr(importlib.import_module(f"{module.__name__}.{home}"), name)
        exported = [each for each in values.values() if inspect.isclass(each)]
        parts += [f"## {module.__name__}", _text(path, module)]
        for name, value in values.items():
            try:
                if inspect.isfunction(value):
                    parts += [f"### {name}", f"`{name}{_parameters(value)}`", _text(name, value)]
                elif inspect.isclass(value) and value.__module__.startswith("purecuda"):
                    parts += _class(name, value, exported)
            except Undocumented as error:
                problems.append(str(error))
    if problems:
        raise Undocumented("\n".join(problems))
    return "\n\n".join(filter(None, parts)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8", newline="\n")
