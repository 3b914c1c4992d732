"""Prints the tables from which purecuda._ffi makes classes and finds functions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping


def table(name: str, rows: Mapping[str, object] | Mapping[int, object]) -> str:
    """Printed on one line for each row; the formatter breaks up the long ones."""
    annotation = "" if any(rows.values()) else ": dict[object, object]"  # Nothing to infer a type from.
    return "\n".join([f"{name}{annotation} = {{", *(f"{key!r}: {value!r}," for key, value in rows.items()), "}\n"])


class Code(str):
    """Prints as code."""

    __repr__ = str.__str__


def text_rows(lines: Iterable[str], depth: int) -> Code:
    """One string with a line for each item. Python loads that far more quickly than a string for each."""
    indent = "    " * depth
    return Code('"""\n' + "".join(f"{indent}    {line}\n" for line in lines) + f'{indent}"""')


def enums_table(enums: Mapping[str, tuple[str, Iterable[tuple[str, int]]]]) -> str:
    rows = {
        name: text_rows([integer, *(f"{member} {value}" for member, value in members)], 1)
        for name, (integer, members) in enums.items()
    }
    return "# The storage, then each member's name and value.\n" + table("ENUMS", rows)


def names_table(homes: Mapping[str, str], constants: Mapping[str, object], types: Iterable[str]) -> str:
    """`homes` has the module of each function."""
    modules = {home: text_rows((name for name in homes if homes[name] == home), 1) for home in homes.values()}
    return table("FUNCTIONS", modules) + table("CONSTANTS", constants) + f"TYPES = {text_rows(types, 0)}\n"
