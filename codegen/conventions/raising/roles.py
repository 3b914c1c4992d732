"""The roles that a C parameter can have where calls raise. docs/generator.md lists them with their rule syntax."""

from __future__ import annotations

from dataclasses import dataclass, field

from codegen.conventions.raising.structs import Structs, hint_of, is_handle, is_struct
from codegen.model import CType, Function, Param
from codegen.plan.roles import DEPENDENT, VALUES, BaseRoles, Step
from codegen.rulebook import RuleError

TEXT_ROOM = 4096  # What purecuda.bindings._support.raising.new_text() has room for.
# It cannot call type(), which is also the name of some parameters.
_UNUSUAL_HANDLE = "{0}.__class__ is not int or not LOWEST_ADDRESS <= {0} < 1 << 64"


@dataclass
class FieldsStep(Step):
    """A struct that the wrapper makes. Each of `fields` is a parameter in Python only."""

    fields: dict[str, Step] = field(default_factory=dict)


@dataclass
class ListStep(Step):
    """An output whose length the library decides, so that the call is made more than once."""

    item: str = ""
    count: str = ""
    room: str = ""


@dataclass
class CountedStep(FieldsStep):
    """The same, where a struct points to the list. `fetch` tells `fetch_field` about it."""

    fetch: str = ""


class Roles(BaseRoles):
    def __init__(self, function: Function, param: Param, structs: Structs, namespace: str) -> None:
        self.structs, self.names, self.namespace = structs, structs.names, namespace
        super().__init__(function, param)

    def spell(self, name: str) -> str:
        return self.names.variable(name)

    def is_handle(self) -> bool:
        return is_handle(self.type)

    def _refuse(self, problem: str) -> RuleError:
        return RuleError(f"{self.function.name}({self.name}) {problem}")

    def _item(self, ctype: CType) -> str:
        """The expression for the item type that out_array() takes."""
        kind = self.structs.kind(ctype)
        return f"types.{kind}" if is_struct(kind) else "ULONG.name" if kind == "ulong" else f'"{kind}"'

    def _integer(self, ctype: CType) -> str:
        kind = self.structs.kind(ctype)
        return {"address": "UINT64", "bool": "UINT8"}.get(kind, kind.upper())

    def _checked(self, name: str, ctype: CType) -> tuple[str, str]:
        """The expression that checks what the caller gave for a number, a handle or text, and its hint."""
        if is_handle(ctype):
            return f'handle_number({name}, "{name}")', "_t.Index"
        if ctype.target and ctype.inner.kind == "char":
            return f'as_name({name}, "{name}")', "_t.Text"
        if ctype.kind not in ("int", "enum"):
            raise self._refuse("is of a type that cannot be passed by value")
        if self.structs.kind(ctype) == "bool":
            return f"bool({name})", "object"
        return f'as_int({name}, {self._integer(ctype)}, "{name}")', "_t.Count"

    def default_value(self) -> Step:
        checked, hint = self._checked(self.name, self.type)
        argument = f"word({self.name})" if self.type.size == 8 else self.name
        lines = [f"{self.name} = {checked}"]
        if self.is_handle():  # The call that checks a handle would take as long as the rest of a query.
            lines = [f"if {_UNUSUAL_HANDLE.format(self.name)}:", f"    {lines[0]}"]
        return Step(argument, hint, VALUES, lines)

    def default_text(self) -> Step:
        return self._converted("as_name", "_t.Text")

    def role_default(self, value: str) -> Step:
        step = self.default_value()
        step.default = value
        return step

    def role_fixed(self, value: str) -> Step:
        return Step(f"word({value})" if self.type.size == 8 else value)

    def role_by_address(self) -> Step:
        checked, hint = self._checked(self.name, self.type.inner)
        return Step(self.name, hint, lines=[f"{self.name} = {self._integer(self.type.inner)}.cell({checked})"])

    def role_path(self) -> Step:
        return self._converted("as_path", "_t.Text | PathLike[str]")

    def role_address(self) -> Step:
        return self._converted("as_pointer", "_t.Pointer")

    def role_buffer(self, size: str) -> Step:
        return self._converted("as_pointer", "_t.Pointer", self._other(size))

    def role_out_buffer(self, size: str) -> Step:
        return self._converted("as_output", "_t.Pointer", self._other(size))

    def role_out_sized(self, query: str) -> Step:
        """The caller's buffer, for as many bytes as the function `query` reports of the first parameter."""
        first, sizer = self.function.params[0], self.structs.api.functions.get(query)
        if not sizer or len(sizer.params) != 2 or sizer.params[0].type != first.type:
            raise self._refuse(f"cannot take its size from {query}")
        size = f"{self.names.function(query)}({self.spell(first.name)})"
        step = self._converted("as_sized_output", "_t.Pointer", size)
        step.stage = DEPENDENT
        return step

    def role_custom(self, helper: str, hint: str, *words: str) -> Step:
        step = self._converted(helper, hint, *map(self._other, words))
        step.stage = DEPENDENT
        return step

    def role_struct(self, updated: str = "") -> Step:
        return self._structs(*["written=True"] * bool(updated))

    def _structs(self, *options: str) -> Step:
        kind = self.structs.kind(self.type.inner)
        hint = f"{kind} | list[{kind}] | _t.Index | _t.Buffer | _t.NumPyArray"
        return self._converted("records.as_structs", hint, f"types.{kind}", *options)

    def role_array(self, count: str) -> Step:
        if self.type.inner.kind == "record":
            return self._structs(self._other(count))
        if not self.type.inner.target or self.type.inner.inner.kind != "char":
            raise self._refuse("is an array of neither structs nor strings")
        hint = "Sequence[_t.Text | _t.Index] | _t.Index"
        return self._converted("as_strings", hint, self._other(count), f'"{self._other(count)}"')

    def role_structs(self, count: str) -> Step:
        """A list of structs. The wrapper counts them, and passes that as `count`."""
        step, kind = self._structs("0"), self.structs.kind(self.type.inner)
        step.hint = f"{kind} | list[{kind}]"
        step.lines.insert(0, f"{self._other(count)} = records.count_structs({self.name}, {self.label})")
        step.supplies = {count: f"word({self._other(count)})"}
        return step

    def role_out(self, *fields: str) -> Step:
        name, target = self.name, self._written()
        if target.kind == "record":
            return self._made(target, fields, returned=True)
        if fields or target.kind not in ("int", "enum", "pointer") or (target.target and not is_handle(target)):
            raise self._refuse("is not one number, handle or struct")
        kind = self.structs.kind(target)
        result = f"bool({name}[0])" if kind == "bool" else f"{name}[0]"
        return Step(name, lines=[f"{name} = {self._integer(target)}.cell()"], result=(result, hint_of(kind)))

    def _written(self) -> CType:
        if self.type.kind != "pointer" or self.type.inner.const:
            raise self._refuse("cannot be an output")
        return self.type.inner

    def role_out_as(self, typedef: str) -> Step:
        """An output struct of a later version than the one that the prototype names."""
        return self._made(self.structs.api.typedefs[typedef].type, (), returned=True)

    def role_fields(self, *fields: str) -> Step:
        return self._made(self.type.inner, fields, returned=False)

    def role_out_field(self, member: str, *fields: str) -> Step:
        step, name = self._made(self._written(), fields, returned=False), self.names.field(member)
        self._member(self.type.inner, member)
        spec = next(spec for known, _, *spec in self._fields_of(self.type.inner) if known == name)
        step.result = f"_{self.name}.{name}", hint_of(*spec)
        return step

    def role_out_counted(self, member: str, *fields: str) -> Step:
        """A struct that points to a list, which is fetched."""
        made, name = self._made(self._written(), fields, returned=True, fetched=member), self.names.field(member)
        count = self.structs.plans[self.structs.kind(self.type.inner)].counts[name]
        fetch = f'_{self.name}, "{name}", "{count}", {self._item(self._member(self.type.inner, member).inner)}'
        return CountedStep(**vars(made), fetch=fetch)

    def _fields_of(self, struct: CType) -> tuple[tuple[str, ...], ...]:
        return self.structs.plans[self.structs.kind(struct)].fields

    def _member(self, struct: CType, name: str) -> CType:
        for member in self.structs.api.records[struct.tag].fields:
            if member.name == name:
                return member.type
        raise self._refuse(f"has no field {name}")

    def _made(self, struct: CType, fields: tuple[str, ...], returned: bool, fetched: str = "") -> FieldsStep:
        """Each of `fields` is `field=parameter`, perhaps with `=default`."""
        kind, local = self.structs.kind(struct), f"_{self.name}"
        step = FieldsStep(f"{local}._memory", lines=[f"{local} = new_struct(types.{kind})"])
        step.result = (local, kind) if returned else None
        filled = [fetched]
        for word in fields:
            member, parameter, default = (*word.split("="), "")[:3]
            checked, hint = self._checked(parameter, self._member(struct, member))
            step.lines.append(f"{local}.{self.names.field(member)} = {checked}")
            step.fields[parameter] = Step("", hint, default=default)
            filled.append(member)
        for field_ in self.structs.api.records[struct.tag].fields:
            if field_.type.kind == "pointer" and not is_handle(field_.type) and field_.name not in filled:
                raise self._refuse(f"holds the pointer {field_.name}, which no rule explains")
        return step

    def role_out_text(self, length: str, given: str = "") -> Step:
        """`length` is a macro, or a parameter. The wrapper supplies that, unless it is `given` by the caller."""
        name = self.name
        if self._written().kind != "char":
            raise self._refuse("is no text")
        decoded = f'{name}.value.decode("utf-8", "replace")'
        if given:
            line = f'{name} = text_buffer({self._other(length)}, "{self._other(length)}")'
            return Step(name, lines=[line], result=(decoded, "str"))
        cell = f"{name}, _{name}_at = _{name}_cell"
        lines = ["try:", f"    {cell} = take_text()", "except IndexError:", f"    {cell} = new_text()"]
        step = Step(f"_{name}_at", lines=[*lines, f'{name}.value = b""'], result=(name, "str"))
        step.on_success = [f"{name} = {decoded}", f"return_text(_{name}_cell)"]
        if macro := self.structs.api.constants.get(length):
            if macro.value > TEXT_ROOM:
                raise self._refuse(f"may be longer than {TEXT_ROOM} bytes")
        else:
            ctype = self._type_of(length)
            room = f"{self._integer(ctype.inner)}.cell(TEXT_ROOM)" if ctype.target else "TEXT_ROOM"
            step.supplies = {length: f"word({room})" if ctype.kind == "int" and ctype.size == 8 else room}
        return step

    def _type_of(self, other: str) -> CType:
        self._other(other)
        return next(param.type for param in self.function.params if param.name == other)

    def role_out_array(self, count: str) -> Step:
        target, length = self._written(), self._other(count)
        line = f'{self.name} = records.out_array({self._item(target)}, {length}, "{length}")'
        result = f"records.items_of({self.name})", hint_of("list", self.structs.kind(target))
        return Step(self.name, lines=[line], result=result)

    def role_out_list(self, count: str, room: str = "") -> Step:
        """`room` is how many to expect, where the count cannot be asked for first."""
        target = self._written()
        if self._type_of(count).kind != "pointer":
            raise self._refuse(f"is counted by {count}, which the library cannot write")
        step = ListStep(self.name, item=self._item(target), count=self._other(count), room=room)
        step.result, step.supplies = (self.name, hint_of("list", self.structs.kind(target))), {count: step.count}
        return step
