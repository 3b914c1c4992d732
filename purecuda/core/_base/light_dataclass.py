"""A dataclass that imports `dataclasses` only if it is treated as one. That import is 5% of a short program."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from typing_extensions import dataclass_transform

    Options = TypeVar("Options")
else:

    def dataclass_transform():
        return lambda decorator: decorator


_LATE = ["__dataclass_fields__", "__dataclass_params__", "__eq__", "__match_args__"]
if sys.version_info >= (3, 13):
    _LATE.append("__replace__")


@dataclass_transform()
def light_dataclass(cls: type[Options]) -> type[Options]:
    """As `dataclass(repr=False)`, for a class with a `__post_init__` and a plain default for each field."""
    annotations = cls.__annotations__
    scope: dict[str, Any] = {"__name__": cls.__module__}
    stores = "; ".join(f"self.{name} = {name}" for name in annotations)
    exec(f"def __init__(self, {', '.join(annotations)}): {stores}; self.__post_init__()", scope)
    init = scope["__init__"]
    init.__defaults__ = tuple(getattr(cls, name) for name in annotations)
    init.__annotations__, init.__qualname__ = {**annotations, "return": None}, f"{cls.__name__}.__init__"
    for name, value in {"__init__": init, "__hash__": None, **{name: _Late(cls, name) for name in _LATE}}.items():
        setattr(cls, name, value)
    return cls


class _Late:
    """The first of these to be read replaces them all with a real dataclass's."""

    def __init__(self, cls: type, name: str) -> None:
        self._cls, self._name, self._annotations = cls, name, cls.__annotations__

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        from dataclasses import make_dataclass

        cls = self._cls
        fields = [(name, kind, getattr(cls, name)) for name, kind in self._annotations.items()]
        real = make_dataclass(cls.__name__, fields, repr=False)
        for name in _LATE:
            setattr(cls, name, getattr(real, name))
        value = getattr(real, self._name)
        return value.__get__(instance, owner) if callable(value) else value
