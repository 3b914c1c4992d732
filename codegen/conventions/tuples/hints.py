"""The type hints for what a C value reads as, and for what may be given for it."""

from __future__ import annotations

from collections.abc import Mapping

from codegen.conventions.tuples.classes import PLAIN, Classes, HandleClass, Spec
from codegen.model import CType

_READS = {"float": "float", "double": "float", "string": "bytes", "data": "Any", "bool": "bool"}
_TAKES = {
    "float": "_t.Real",
    "double": "_t.Real",
    "address": "_t.Pointer",
    "string": "_t.Text",
    "kernel_params": "_t.KernelParams",
}


class Hints:
    def __init__(self, library: str, libraries: Mapping[str, Classes]) -> None:
        self.library = library
        self.libraries = libraries
        self.classes = libraries[library]
        self.unions: dict[str, str] = {}  # Aliases that the stub must define.

    def is_class(self, item: str) -> bool:
        classes = self.classes
        return item in classes.public or item.replace("__", ".") in classes.records

    def reads(self, item: str) -> str:
        if self.is_class(item):
            return f"_{item}" if "__" in item else item
        return _READS.get(item, "int")

    def takes(self, item: str) -> str:
        handle = self.classes.handles.get(item)
        if handle is None:
            return self.reads(item) if self.is_class(item) else _TAKES.get(item, "_t.Count")
        if handle.kind == PLAIN:
            return "_t.Count"
        # Programs do arithmetic on addresses, which may give floats. Other handles take none.
        plain = ["_t.RawHandle", *(["_t.Address"] if handle.base == "Number" and handle.integer == "uint64" else [])]
        self.unions[f"_{item}Like"] = " | ".join([*self._stand_ins(handle), *plain, "None"])
        return f"_{item}Like"

    def _stand_ins(self, handle: HandleClass) -> list[str]:
        kinds = (handle.kind, *handle.also_accepts)
        names = [
            other.name if library == self.library else f"_{library}.{other.name}"
            for library, classes in self.libraries.items()
            for other in classes.handles.values()
            if other.kind in kinds
        ]
        if handle.function:
            result, params = self.prototype(handle)
            returned = "int | None" if result else "object"
            names += [f"Callable[[{', '.join(map(self.reads, params))}], {returned}]", "_t.CFunction"]
        return names

    def prototype(self, handle: HandleClass) -> tuple[str | None, tuple[str, ...]]:
        assert handle.function is not None
        result = handle.function.inner

        def item(ctype: CType) -> str:
            if ctype.target is None or self.classes.handle_of(ctype):
                return self.classes.item(ctype)
            return {"void": "data", "char": "string"}.get(ctype.inner.kind) or self.classes.item(ctype.inner)

        params = tuple(item(param.type) for param in handle.function.params)
        return None if result.kind == "void" else self.classes.item(result), params

    def field(self, spec: Spec) -> tuple[str, str]:
        kind, *details = spec
        if kind in ("bytes", "full_text"):
            return "bytes", f"{'_t.Text' if kind == 'full_text' else '_t.Buffer'} | Sequence[int]"
        if kind == "pattern":
            return self.field(tuple(details))
        if kind in ("array", "list", "output_list"):
            taken = f"Sequence[{self.takes(details[0])}]"
            return f"list[{self.reads(details[0])}]", taken if kind == "array" else f"{taken} | int | None"
        if kind == "addressed_list":
            return "int", f"Sequence[{self.takes(details[0])}] | _t.Pointer"
        return self.reads(kind), self.takes(kind)
