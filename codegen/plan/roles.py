"""A parameter's rule is the name of a role and some words. The role turns them into a step of the wrapper."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from codegen.model import Function, Param
from codegen.rulebook import RuleError

# Later stages use what earlier ones have checked.
RELATIONS, VALUES, POINTERS, DEPENDENT, LIFETIMES = range(5)


@dataclass
class Step:
    argument: str
    hint: str = ""  # Empty unless the caller passes it.
    stage: int = POINTERS
    lines: list[str] = field(default_factory=list)
    result: tuple[str, str] | None = None  # Expression and hint.
    default: str = ""
    uses: str = ""  # The variable whose buffers or callbacks the queued work goes on using, if any.
    on_failure: list[str] = field(default_factory=list)
    on_success: list[str] = field(default_factory=list)
    supplies: dict[str, str] = field(default_factory=dict)  # The arguments for other parameters, which need no rule.


class BaseRoles:
    """A convention gives each role a method, `role_<name>`, whose arguments are the rule's words."""

    def __init__(self, function: Function, param: Param) -> None:
        self.function = function
        self.type = param.type
        self.name = self.spell(param.name)
        self.label = f'"{self.name}"'

    def spell(self, name: str) -> str:
        """A parameter's name in Python."""
        raise NotImplementedError

    def is_handle(self) -> bool:
        raise NotImplementedError

    def default_value(self) -> Step:
        raise NotImplementedError

    def default_text(self) -> Step:
        raise NotImplementedError

    def apply(self, rule: str | None) -> Step:
        where = f"{self.function.name}({self.name})"
        if rule is None:
            if self.type.kind != "pointer" or self.is_handle():
                return self.default_value()
            if self.type.inner.kind == "char" and self.type.inner.const:
                return self.default_text()
            raise RuleError(f"{where} is a pointer that no rule explains")
        role, *words = rule.split()
        method = getattr(self, f"role_{role}", None)
        if method is None:
            raise RuleError(f"{where}: there is no role {role!r}")
        step: Step = method(*words)
        return step

    def _other(self, expression: str) -> str:
        """An expression over other parameters, in their Python names."""
        names = [param.name for param in self.function.params]
        if missing := [name for name in re.findall(r"[A-Za-z]\w*", expression) if name not in names]:
            raise RuleError(f"{self.function.name}({self.name}): there is no parameter {missing[0]}")
        expression = re.sub(r"[A-Za-z]\w*", lambda match: self.spell(match[0]), expression)
        return f"max({expression}, 0)" if "-" in expression else expression

    def _converted(self, converter: str, hint: str, *extra: str) -> Step:
        line = f"{self.name} = {converter}({', '.join([self.name, self.label, *extra])})"
        return Step(self.name, hint, lines=[line])
