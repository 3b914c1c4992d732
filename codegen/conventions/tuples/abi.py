"""Plans which symbol serves each function, and which struct layouts apply, for each version of a library."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from codegen.conventions.tuples.classes import Classes, Spec
from codegen.conventions.tuples.roles import python_name
from codegen.headers import include_dirs
from codegen.model import Function, Record
from codegen.parse import parse
from codegen.plan.library import Plan
from codegen.rulebook import RuleError
from purecuda._ffi.structs import is_padding

OLDEST_DRIVER = 12000
PER_THREAD = "CUDA_API_PER_THREAD_DEFAULT_STREAM"
# A symbol, its twin for per-thread default streams, and the recipe that adapts a call to it, if one is needed.
Entry = tuple[str, str, Any]


def _shape(function: Function) -> list[tuple[str, int, str]]:
    return [(p.type.kind, p.type.size, p.type.target.kind if p.type.target else "") for p in function.params]


class Abi:
    def __init__(self, plan: Plan, classes: Classes) -> None:
        self.plan, self.classes = plan, classes
        self._abi_by_major = bool(plan.rules.get("abi_by_major"))
        headers = plan.rules.get("headers")
        self.older = parse(headers, major=12)
        self._per_thread = {major: parse(headers, major=major, defines=[PER_THREAD]) for major in (12, 13)}
        self.functions = [f for name, f in plan.api.functions.items() if name in plan.wrappers or name in plan.manual]

    def _entry(self, function: Function, major: int, recipe: Any = None) -> Entry:
        return function.symbol, self._per_thread[major].functions[function.name].symbol, recipe

    def entries(self) -> dict[int, dict[str, tuple[Entry, ...]]]:
        """By ABI, the entries to try in order. The driver has one ABI: a symbol never changes its prototype."""
        tables: dict[int, dict[str, tuple[Entry, ...]]] = {13: {}}
        for function in self.functions:
            current = self._entry(function, 13)
            old = self.older.functions.get(function.name)
            if self._abi_by_major:
                tables[13][function.name] = (current,)
                tables.setdefault(12, {})[function.name] = tuple(self._entries_of_12(function, old or function))
            elif old and old.symbol != function.symbol and not self.plan.rules.lists("no_fallback", function.name):
                tables[13][function.name] = (current, self._fallback(function, old))
            else:
                tables[13][function.name] = (current,)
        return {
            major: {name: found for name, found in table.items() if found != ((name, name, None),)}
            for major, table in tables.items()
        }

    def adapted(self) -> dict[int, dict[str, tuple[Entry, ...]]]:
        """The functions in `entries` that an older entry point may serve."""
        return {
            major: {name: entries for name, entries in table.items() if len(entries) > 1 or entries[0][2]}
            for major, table in self.entries().items()
        }

    def _entries_of_12(self, function: Function, old: Function) -> Iterator[Entry]:
        if old is function or _shape(old) == _shape(function):
            yield self._entry(old, 13 if old is function else 12)
            return
        for name, twin in self.older.functions.items():
            if re.fullmatch(rf"{function.name}_v\d", name) and _shape(twin) == _shape(function):
                yield self._entry(twin, 12)
        yield self._fallback(function, old)

    def _fallback(self, function: Function, old: Function) -> Entry:
        rules = self.plan.rules.get("fallbacks", function.name)
        if rules is None:
            raise RuleError(f"{function.name} changed since CUDA 12: declare it under [fallbacks] or no_fallback")
        if _shape(old) == _shape(function):
            return self._entry(old, 12)
        position = {param.name: index for index, param in enumerate(function.params)}
        sources: list[tuple[str, int]] = []
        for param in old.params:
            how, _, source = rules.get(param.name, f"same {param.name}").partition(" ")
            sources.append((how, position[source] if source else 0))
        used = {index for how, index in sources if how != "scratch"}
        inputs = self.plan.wrappers[function.name].inputs
        dropped = [(i, name) for name, i in position.items() if i not in used and python_name(name) in inputs]
        return self._entry(old, 12, (tuple(sources), tuple(dropped)))

    def newer_functions(self) -> list[Function]:
        """The functions that the headers of CUDA 12 lack."""
        return [function for function in self.functions if function.name not in self.older.functions]

    def since(self) -> dict[str, int]:
        """The version that added each function, if that is later than the oldest supported library."""
        if header := self.plan.rules.get("versions_header"):
            return self._since_by_header(header)
        names = [function.name for function in self.newer_functions()] if self._abi_by_major else []
        return {name: self.plan.rules.get("since", name, default=13000) for name in names}

    def _since_by_header(self, header: str) -> dict[str, int]:
        typedefs = (include_dirs()[0] / header).read_text()
        families: dict[str, dict[str, list[str]]] = {}
        for function in sorted(self.functions, key=lambda function: function.symbol):
            family = families.setdefault(re.sub(r"_v\d$", "", function.symbol), {})
            family.setdefault(function.symbol, []).append(function.name)
        since: dict[str, int] = {}
        for base, symbols in families.items():
            # The newest symbols go with the newest versions.
            versions = sorted({int(version) for version in re.findall(rf"PFN_{base}_v(\d+)\)", typedefs)})
            for names, version in zip(reversed(symbols.values()), reversed(versions), strict=False):
                since |= {name: version for name in names if version > OLDEST_DRIVER}
        return since

    def older_layouts(self) -> Iterator[tuple[Record, int, list[Spec]]]:
        """Each runtime struct that differs in CUDA 12, with its size and fields there."""
        for tag, record in self.classes.records.items() if self._abi_by_major else ():
            old = self.older.records.get(tag)
            if old and "." not in tag and _placement(old) != _placement(record):
                fields = list(_older_fields(self.classes, record, old))
                yield record, old.size, fields

    def newer_fields(self) -> dict[str, dict[str, tuple[int, int]]]:
        """For each field that some version lacks: the version that brought it, and what it reads as before that."""
        rules, found = self.plan.rules, {}
        for record, _, _ in self.older_layouts():
            added = _added_fields(record, self.older.records[record.tag])
            found[record.tag] = {
                name: (
                    rules.get("since", record.tag, name, default=13000),
                    rules.get("absent", record.tag, name, default=0),
                )
                for name in added
                if not rules.lists("ignorable", f"{record.tag}.{name}")
            }
        return {tag: fields for tag, fields in found.items() if fields}


def _placement(record: Record) -> tuple[int, dict[str, int]]:
    return record.size, {field.name: field.offset for field in record.fields if not is_padding(field.name)}


def _older_fields(classes: Classes, record: Record, old: Record) -> Iterator[Spec]:
    """Fields that CUDA 12 lacks stay readable. They keep their place if it is free, else they go past the end."""
    offsets = {field.name: field.offset for field in old.fields if not is_padding(field.name)}
    moved = any(offsets.get(field.name, field.offset) != field.offset for field in record.fields)
    end = old.size
    for field, spec in classes.fields(record):
        if field.name in offsets:
            yield field.name, offsets[field.name], *spec
        elif moved:
            yield field.name, end, *spec
            end += -(-field.type.size // 8) * 8
        else:
            yield field.name, field.offset, *spec


def _added_fields(record: Record, old: Record) -> list[str]:
    """The new fields at offsets where CUDA 12 has none.

    Other new fields are members of a union, which a tag selects.
    """
    offsets = {field.name: field.offset for field in old.fields if not is_padding(field.name)}
    if any(offsets.get(field.name, field.offset) != field.offset for field in record.fields):
        return []
    unknown = [field for field in record.fields if field.offset not in offsets.values()]
    return [field.name for field in unknown if field.type.kind != "record" and not field.name.startswith("_")]
