"""Makes each class of a library from its generated table entry, the first time that its name is asked for."""

from __future__ import annotations

from purecuda._ffi.enums import make_enum
from purecuda._ffi.lazy import renamers, submodule
from purecuda._ffi.scalars import INTEGERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Registry:
    """Serves as the `__getattr__` of a generated types module, beside the modules enums, handles and structs."""

    def __init__(self, namespace: dict[str, Any], public: str, version: Callable[[], int] | None = None) -> None:
        self.namespace = namespace
        self.package = namespace["__package__"]
        self.public = public  # The module that the classes say they are from, and that pickles name.
        self.version = version  # Gives the loaded library's version, if its structs differ between versions.

    def __call__(self, name: str) -> Any:
        if name in self.namespace:
            return self.namespace[name]
        if name.startswith("__"):
            raise AttributeError(name)
        made = self._make(name)
        for rename in renamers:
            rename(made)
        # Racing threads may each make a class. Only the first to get here is ever seen.
        return self.namespace.setdefault(name, made)

    def resolve(self, name: str) -> Any:
        """Look up a table's type name: a class of this library, `library:class` of another, or the name of a codec."""
        if name in INTEGERS or name in ("float", "double", "address", "string", "kernel_params", "data"):
            return name
        library, _, other = name.rpartition(":")
        return getattr(submodule(self.package.rpartition(".")[0], f"{library}.types"), other) if library else self(name)

    def _make(self, name: str) -> Any:
        enums = submodule(self.package, "enums")
        if name in enums.ENUMS:
            integer, *words = enums.ENUMS[name].split()
            return make_enum(name, self.public, INTEGERS[integer], zip(words[::2], map(int, words[1::2]), strict=True))
        handles = submodule(self.package, "handles")
        if name in handles.HANDLES:
            return self._handle(name, handles)
        structs = submodule(self.package, "structs")
        if name in structs.STRUCTS:
            return self._struct(name, structs)
        if name in structs.TYPEDEFS:
            return type(name, (self(structs.TYPEDEFS[name]),), {"__module__": self.public, "__slots__": ()})
        if name in structs.ALIASES:
            return self(structs.ALIASES[name])
        raise AttributeError(f"module {self.public!r} has no attribute {name!r}")

    def _handle(self, name: str, tables: Any) -> Any:
        from purecuda._ffi.handles import BASES, PLAIN, make_handle

        base, integer, local, kind, *others = tables.HANDLES[name]
        attributes: dict[str, Any] = {"_local": local, "_kind": kind, "_accepts": (kind, PLAIN, *others)}
        if name in tables.CALLBACKS:
            attributes["_prototype"] = staticmethod(self._prototype(*tables.CALLBACKS[name]))
        return make_handle(name, self.public, BASES.get(base) or self.resolve(base), INTEGERS[integer], **attributes)

    def _prototype(self, result: str | None, params: tuple[str, ...], on_error: int) -> Callable[[], Any]:
        made: list[Any] = []

        def prototype() -> Any:
            if not made:
                from purecuda._ffi.callbacks import Prototype

                made.append(Prototype(result and self.resolve(result), list(map(self.resolve, params)), on_error))
            return made[0]

        return prototype

    def _struct(self, name: str, tables: Any) -> Any:
        from purecuda._ffi.layout import lay_out, make_struct

        cls = make_struct(name, self.public, tables.STRUCTS[name], tables.EXTRAS.get(name, {}), self.resolve)
        older, newer = tables.OLDER_LAYOUTS.get(name, {}), tables.NEWER_FIELDS.get(name, {})
        if (older or newer) and (loaded_version := self.version):

            def settle() -> None:
                version = loaded_version()
                size, _, current = tables.STRUCTS[name]
                size, fields = older.get(version // 1000, (size, current))
                fields = tuple(_as_of(version, field, *newer.get(field[0], (0, 0))) for field in fields)
                if (size, fields) != (cls._size, current):
                    lay_out(cls, size, fields, self.resolve)
                cls._settle = None

            cls._settle = staticmethod(settle)
        return cls


def _as_of(version: int, field: tuple[Any, ...], since: int, absent: int) -> tuple[Any, ...]:
    if version >= since:
        return field
    needed, loaded = (f"{each // 1000}.{each % 1000 // 10}" for each in (since, version))
    return *field[:2], "newer", f"needs libcudart {needed}, but version {loaded} is loaded", absent, *field[2:]
