"""Keeps a template's instances, and finds the one for a launch."""

from __future__ import annotations

import ctypes
from _thread import RLock
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from purecuda._ffi.bounded import make_room, store
from purecuda._jit.build import means
from purecuda._jit.keywords import in_parameter_order
from purecuda._jit.templates.declaration import Declaration
from purecuda._jit.templates.deduction import UndecidedError, instance_name, template_arguments, with_defaults
from purecuda._jit.templates.spelling import meaning
from purecuda.core._interop.arrays.description import is_instance
from purecuda.core._kernel.signatures.declarations import split_list
from purecuda.core._memory.buffer import Buffer

if TYPE_CHECKING:
    from purecuda._jit.code import Code
    from purecuda._jit.kernel import JitKernel

INSTANCES_KEPT = 256
_CHOICES_KEPT = 1024
_TOLD_BY_CLASS = (Buffer, int, float, complex, type(None), ctypes._SimpleCData, ctypes._Pointer)


class Template:
    """A kernel template, with the instances that have been asked for.

    `make(name)` gives the kernel for an instance such as "scale<float>". `make(None)` gives the instance that the
    source instantiates explicitly.
    """

    def __init__(self, declaration: Declaration, code: Code, make: Callable[[str | None], JitKernel]) -> None:
        self.declaration, self._code, self._make = declaration, code, make
        self.names = tuple(each.name for each in declaration.parameters if each.name)
        self.instances: dict[str | None, JitKernel] = {}  # The latest ones, oldest first.
        self.asked: dict[str, None] = {}  # The names of all that there have been, for save().
        self._typed = [index for index, each in enumerate(declaration.arguments) if each.element]
        self._ranked = [index for index, each in enumerate(declaration.arguments) if each.rank]
        self._choices: dict[tuple[Any, ...], JitKernel] = {}  # By `_key`.
        self._lock = RLock()

    def launch(self, brackets: Any, /, *values: Any, **keywords: Any) -> None:
        try:
            instance = self._choices[self._key(values, keywords)]
        except Exception:
            instance = None
        if instance is None:
            instance, values = self.resolve(values, keywords)
        instance[brackets](*values)

    def launch_on(self, grid_and_block: tuple[Any, Any], stream: Any, /, *values: Any, **keywords: Any) -> None:
        self.launch((*grid_and_block, stream), *values, **keywords)

    def _key(self, values: Sequence[Any], keywords: dict[str, Any]) -> tuple[Any, ...]:
        """The keywords, dtypes and ranks that choose the instance. Every launch builds this, so it must be quick."""
        key: list[object] = [*keywords.items()]
        for index in self._typed:
            key.append(getattr(value := values[index], "dtype", type(value)))
        for index in self._ranked:
            key.append(getattr(value := values[index], "ndim", type(value)))
        return tuple(key)

    def resolve(self, values: Sequence[Any], keywords: dict[str, Any]) -> tuple[JitKernel, tuple[Any, ...]]:
        """The instance, and the function's arguments in order."""
        names = [each.name for each in self.declaration.arguments]
        constants = {name: value for name, value in keywords.items() if name in self.names}
        others = {name: value for name, value in keywords.items() if name not in self.names}
        if unknown := [name for name in others if name not in names]:
            own = ", ".join(filter(None, names)) or "have no names"
            raise TypeError(
                f"{self.declaration.name}() got an unexpected keyword argument {unknown[0]!r}: its template's "
                f"parameters are {', '.join(self.names)}, and its own {own}"
            )
        values = in_parameter_order(self.declaration.name, names, values, others) if others else tuple(values)
        if 0 < len(values) < len(names):
            raise TypeError(f"argument {len(values) + 1} of {self.declaration.name} is missing ({names[len(values)]})")
        if not self._is_told_by_key(values, constants):
            return self._deduce(values, constants), values
        instance = self._choices.get(key := self._key(values, constants))
        if instance is None:
            instance = store(self._choices, key, self._deduce(values, constants), _CHOICES_KEPT)
        return instance, values

    def _is_told_by_key(self, values: Sequence[Any], constants: dict[str, Any]) -> bool:
        """Whether the choice may be cached under `_key`, because an equal key always means the same instance.

        That is not so for a constant of type `auto`, where True and 1 are equal keys but different instances.
        """
        asked = [*((index, "dtype") for index in self._typed), *((index, "ndim") for index in self._ranked)]
        try:
            hash(self._key(values, constants))
            if not all(isinstance(values[at], _TOLD_BY_CLASS) or hasattr(values[at], name) for at, name in asked):
                return False
        except (ImportError, IndexError, NotImplementedError, TypeError):  # A view's dtype needs NumPy.
            return False
        return all(
            each.type == "class" or (each.type != "auto" and never_changes(constants[each.name]))
            for each in self.declaration.parameters
            if each.name in constants
        )

    def _deduce(self, values: Sequence[Any], constants: dict[str, Any]) -> JitKernel:
        name: str | None
        try:
            name = self._name_for(template_arguments(self.declaration, values, constants))
        except UndecidedError:
            if constants or not self.declaration.is_instantiated:
                raise
            name = None
        with self._lock:
            if name not in self.instances:
                instance = self._make(name)
                for oldest in make_room(self.instances, INSTANCES_KEPT):
                    self._choices = {}
                    self._code.forget(oldest)
                self.asked.update({name: None} if name else {})
                self.instances[name] = instance
            return self.instances[name]

    def _name_for(self, arguments: list[str | None]) -> str:
        """The instance's name. If it exists under another spelling, as `k<half>` for `k<__half, 256>`, that is used."""
        wanted, template = self._meanings(arguments), self.declaration
        if (new_name := instance_name(template, arguments)) in self.asked:
            return new_name
        for name, spelling in [*self._code.named_instances(), *((each, each) for each in list(self.instances) if each)]:
            function, _, text = spelling.partition("<")
            written = split_list(text.rstrip().removesuffix(">"))
            filled = [*written, *[None] * (len(arguments) - len(written))]
            if means(function, template.name) and self._meanings(filled) == wanted:
                return name
        return new_name

    def _meanings(self, arguments: Sequence[str | None]) -> list[str]:
        return list(map(meaning, with_defaults(self.declaration, arguments)))


def never_changes(value: object) -> bool:
    """Whether the value is safe in a key. A tensor of one element is not: it hashes by identity, and can change."""
    is_dtype = type(value).__name__.lower().endswith("dtype")
    return is_dtype or isinstance(value, (int, float, str, type)) or is_instance(value, "numpy", "generic")
