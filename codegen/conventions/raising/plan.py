"""The plan of a library whose calls raise."""

from __future__ import annotations

from collections.abc import Mapping

from codegen.conventions.raising.enums import plan_enums
from codegen.conventions.raising.names import Names
from codegen.conventions.raising.roles import FieldsStep, Roles
from codegen.conventions.raising.structs import Structs
from codegen.emit.sections import homes_of
from codegen.model import Api, Function, Param
from codegen.plan.library import Plan, Wrapper
from codegen.plan.roles import Step
from codegen.rulebook import RuleError, Rules

# A class named after one of these statuses would hide Python's own, so it gets a prefix, and this name is an alias.
_BUILT_IN_ERRORS = ("TimeoutError", "MemoryError")


class RaisingPlan(Plan):
    def __init__(self, api: Api, rules: Rules) -> None:
        self.names = Names(rules)
        self.structs = Structs(api, rules, self.names)
        super().__init__(api, rules)
        if unknown := self.manual.keys() - api.functions.keys():
            raise RuleError(f"the header has no {', '.join(sorted(unknown))} to write by hand")
        self.public = f"purecuda.bindings.{self.name}"
        self.enums = plan_enums(api, rules, self.names)
        self.constants = {
            self.names.constant(name): constant.value
            for name, constant in api.constants.items()
            if rules.lists("constants", name)
        }
        self.support = homes_of(rules.get("support", default={}))  # Modules are under purecuda.bindings.
        self.unlisted = {name: home for name, home in self.support.items() if rules.lists("unlisted", name)}
        self.error: str = rules.get("error")
        self.error_classes: dict[int, str] = {}
        self.error_aliases: dict[str, str] = {}
        if rules.get("error_for_each_status"):
            self._name_errors()

    def _name_errors(self) -> None:
        for member, status in self.enums[self.status]:
            if status:
                name = self.error_classes[status] = member.removeprefix("ERROR_").title().replace("_", "") + "Error"
                if name in _BUILT_IN_ERRORS:
                    self.error_classes[status] = self.error_aliases[name] = self.error.removesuffix("Error") + name

    def imported(self) -> dict[str, str]:
        """Public names that are no wrapper, enum or struct, with their modules under purecuda.bindings."""
        errors = [self.error, *self.error_classes.values(), *self.error_aliases]
        return {
            **dict.fromkeys(sorted(errors), f"_generated.{self.name}.errors"),
            **{self.names.function(name): f"_manual.{module}" for name, module in self.manual.items()},
            **{name: home for name, home in self.support.items() if self.rules.lists("exported", name)},
        }

    def counts(self) -> Mapping[str, int]:
        return {
            "enums": len(self.enums),
            "structs and unions": len(self.structs.plans),
            "constants": len(self.constants),
        }

    def section(self, function: Function) -> str:
        if function.header not in self.rules.get("headers") or function.name.startswith("_"):
            return ""
        if "sections" not in self.rules.table:
            return "functions"
        return self.names.function(self.rules.get("sections", function.section, default=function.section))

    def roles(self, function: Function, param: Param) -> Roles:
        return Roles(function, param, self.structs, self.namespace)

    def wrapper(self, function: Function) -> Wrapper:
        wrapper = super().wrapper(function)
        steps: dict[str, Step] = {}
        for name, step in wrapper.steps.items():
            # A struct that the wrapper makes may share its name with a parameter that fills it.
            steps |= {f"_{name}": step, **step.fields} if isinstance(step, FieldsStep) else {name: step}
        wrapper.steps, wrapper.returned = steps, self._returned(function)
        return wrapper

    def _returned(self, function: Function) -> tuple[str, str] | None:
        """For a function whose C result is not a status: a template for its value, and the type hint."""
        result = function.result
        if helper := self.rules.get("results", result.typedefs[0] if result.typedefs else ""):
            return f"{helper}({{function}}, {{arguments}})", "int"
        if result.kind in ("enum", "record"):
            return None
        if result.kind == "pointer" and result.inner.kind != "char":
            raise RuleError(f"{function.name} returns a pointer that no rule explains")
        call = "{function}({arguments})"
        return {"pointer": (f"decode({call})", "str"), "void": (call, "None")}.get(result.kind, (call, "int"))

    def signature(self, wrapper: Wrapper) -> str:
        inputs = [f"{n}: {s.hint}{f' = {s.default}' if s.default else ''}" for n, s in wrapper.inputs.items()]
        hints = [hint for _, hint in wrapper.results]
        result = f"tuple[{', '.join(hints)}]" if len(hints) > 1 else "".join(hints) or "None"
        return f"({', '.join(inputs)}) -> {result}"
