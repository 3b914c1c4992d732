"""Finds a template's arguments from those of a launch."""

from __future__ import annotations

import ctypes
import numbers
from collections.abc import Mapping, Sequence
from typing import Any

from purecuda._jit.templates.declaration import Declaration, TemplateParameter, substituted
from purecuda._jit.templates.spelling import (
    CPP_TYPES,
    PYTHON_TYPES,
    constant_argument,
    element_name,
    meaning,
    type_argument,
)
from purecuda.core._base.text import type_of
from purecuda.core._interop.arrays.readers import describe, is_array


class UndecidedError(TypeError):
    """No argument, keyword or default gives a value to one of the template's parameters."""


def template_arguments(template: Declaration, values: Sequence[Any], keywords: Mapping[str, Any]) -> list[str | None]:
    """Each template argument as C++, or None for its default. `keywords` has only the template's parameters."""
    found: list[str | None] = []
    for parameter in template.parameters:
        if parameter.type == "...":
            break
        deduction = _Deduction(template, parameter, values)
        if parameter.name in keywords:
            found.append(deduction.given(keywords[parameter.name], _in_context(parameter.type, template, found)))
        else:
            found.append(deduction.deduced())
    return found


def instance_name(template: Declaration, arguments: Sequence[str | None]) -> str:
    count = max((index + 1 for index, each in enumerate(arguments) if each is not None), default=0)
    return f"{template.name}<{', '.join(with_defaults(template, arguments[:count]))}>"


def with_defaults(template: Declaration, arguments: Sequence[str | None]) -> list[str]:
    """C++ cannot skip an argument, so the default is written out in terms of those before it."""
    written: list[str] = []
    for parameter, argument in zip(template.parameters, arguments, strict=False):
        written.append(argument or _in_context(parameter.default, template, written))
    return written


def _in_context(text: str, template: Declaration, earlier: Sequence[str | None]) -> str:
    """Rewrites text from `template <...>` for use outside it, with full names and the earlier parameters' values."""
    values = {
        parameter.name: each if parameter.type == "class" or each.isalnum() else f"({each})"
        for parameter, each in zip(template.parameters, with_defaults(template, earlier), strict=False)
    }
    return substituted(text, template.outer_names | values)


class _Deduction:
    """Finds the value of one template parameter. `_tellers` has the positions of the arguments that could decide it."""

    def __init__(self, template: Declaration, parameter: TemplateParameter, values: Sequence[Any]) -> None:
        self._template, self._parameter, self._values = template, parameter, values
        self._tellers = [
            index
            for index, each in enumerate(template.arguments[: len(values)])
            if parameter.name and parameter.name in (each.element, each.rank) and values[index] is not None
        ]

    def given(self, value: object, kind: str) -> str:
        name = self._parameter.name
        try:
            text = type_argument(value) if kind == "class" else constant_argument(value, kind)
        except (TypeError, ValueError, OverflowError) as error:
            error.args = (f"the keyword {name} of {self._template.name}: {error}",)
            raise
        # Only plain numbers can conflict here. A pointer to bytes or to a vector also takes arrays of other types.
        if kind == "class" and (wanted := meaning(text)) in CPP_TYPES and wanted != "uint8":
            for index, element in self._elements(of_arrays=True).items():
                if element != wanted and element in CPP_TYPES:
                    raise self._conflict(f"the keyword {name} makes it {wanted}", index, element)
        return text

    def deduced(self) -> str | None:
        if self._parameter.type == "class":
            if text := self._type():
                return text
        elif ranks := {index: rank for index in self._tellers if (rank := self._rank(index)) is not None}:
            return str(self._agreed(ranks))
        if self._parameter.default:
            return None
        name, example = self._parameter.name, "'float'" if self._parameter.type == "class" else "..."
        problem = f"{self._template.name} needs its template argument {name or self._parameter.type}"
        if not name:
            raise UndecidedError(f"{problem}, which has no name: give the instance's name, with its arguments in <>")
        if self._tellers:
            index = self._tellers[0]
            problem += f", which {self._label(index)}, {type_of(self._values[index])}, does not tell"
            if self._template.arguments[index].is_array and isinstance(self._values[index], (list, tuple)):
                raise TypeError(f"{problem}: pass an array, such as numpy.array() of it")
        raise UndecidedError(f"{problem}: pass it by keyword, as {name}={example}")

    def _type(self) -> str | None:
        """Arrays decide, and numbers are converted to their type, as they are for any kernel."""
        if elements := self._elements(of_arrays=True) or self._elements(of_arrays=False):
            if (element := self._agreed(elements)) not in CPP_TYPES:
                raise TypeError(
                    f"{self._label(min(elements))} of {self._template.name} is of {element}, for which purecuda knows "
                    f"no C++ type: name one, as {self._parameter.name}='MyType'"
                )
            return CPP_TYPES[element]
        # A Python number never decides a T that a pointer has too: 2.0 does not mean that a Buffer holds doubles.
        if self._parameter.default or any(self._template.arguments[index].is_array for index in self._tellers):
            return None
        kinds = {
            next((kind for kind in PYTHON_TYPES if isinstance(self._values[i], kind)), None) for i in self._tellers
        }
        return next((CPP_TYPES[name] for kind, name in reversed(PYTHON_TYPES.items()) if kind in kinds), None)

    def _elements(self, of_arrays: bool) -> dict[int, str]:
        found = {}
        for index in self._tellers:
            value = self._values[index]
            # A number that is passed for a pointer is an address.
            is_address = isinstance(value, (numbers.Number, ctypes._SimpleCData))
            if self._template.arguments[index].is_array == of_arrays and not (of_arrays and is_address):
                try:
                    name = element_name(value)
                except (BufferError, RuntimeError, TypeError, ValueError) as error:
                    error.args = (f"{self._label(index)} of {self._template.name}: {error}",)
                    raise
                if name:
                    found[index] = name
        return found

    def _rank(self, index: int) -> int | None:
        value = self._values[index]
        if hasattr(value, "ndim"):
            return int(value.ndim)
        return len(describe(value)._shape) if is_array(value) else None

    def _agreed(self, told: dict[int, Any]) -> Any:
        first, value = next(iter(told.items()))
        for index, other in told.items():
            if other != value:
                raise self._conflict(f"{self._label(first)} makes it {value}", index, other)
        return value

    def _conflict(self, first: str, index: int, other: object) -> TypeError:
        what = f"{self._parameter.name} of {self._template.name}"
        return TypeError(f"the arguments disagree on {what}: {first}, and {self._label(index)} makes it {other}")

    def _label(self, index: int) -> str:
        name = self._template.arguments[index].name
        return f"argument {index + 1}{f' ({name})' if name else ''}"
