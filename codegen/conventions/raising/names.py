"""Spells C's names as Python's."""

from __future__ import annotations

import re

from codegen.rulebook import Rules

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def snake(name: str) -> str:
    return _WORD_START.sub("_", name).lower()


class Names:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.prefix: str = rules.get("prefix")

    def _respelled(self, name: str) -> str:
        spelling: str = self.rules.get("spellings", name, default=name)
        return spelling

    def _bare(self, name: str) -> str:
        return re.sub(f"(?i)^{self.prefix}", "", name)

    def variable(self, name: str) -> str:
        for word in self.rules.table.get("words", ()):
            if word in name:
                name = name.replace(word, self.rules.get("words", word))
        return self._respelled(snake(name))

    def function(self, name: str) -> str:
        return self.variable(self._bare(name))

    def field(self, name: str) -> str:
        return self.variable(name) + "_" * self.rules.lists("suffixed_fields", name)

    def type(self, name: str) -> str:
        return self._bare(name).removesuffix("_t")

    def constant(self, name: str) -> str:
        return self._bare(name).lstrip("_")

    def dtype(self, struct: str) -> str:
        return self._respelled(f"{snake(struct)}_dtype")
