"""The roles that a C parameter can have. docs/generator.md lists them with their rule syntax.

Each role is a method of `Roles`: it gives the lines that prepare the argument, and what is passed and returned.
"""

from __future__ import annotations

from codegen.conventions.tuples.classes import Classes, integer_name
from codegen.conventions.tuples.hints import Hints
from codegen.emit.sections import indented
from codegen.model import CType, Function, Param
from codegen.plan.roles import DEPENDENT, LIFETIMES, RELATIONS, VALUES, BaseRoles, Step
from codegen.rulebook import RuleError

# cuda.bindings' spellings of C names that are Python keywords or built-ins.
RENAMED = {"from": "from_", "input": "input_", "len": "length", "type": "typename", "format": "pformat"}
RENAMED["bytes"] = "numbytes"


def python_name(name: str) -> str:
    return RENAMED.get(name, name)


def _unless_address(name: str, convert: str) -> str:
    """Plain ints are so common that calling a converter for them costs a tenth of the call."""
    return f"word({name}) if type({name}) is int and not {name} >> 64 else {convert}"


class Roles(BaseRoles):
    def __init__(self, function: Function, param: Param, classes: Classes, hints: Hints) -> None:
        super().__init__(function, param)
        self.classes = classes
        self.hints = hints

    def spell(self, name: str) -> str:
        return python_name(name)

    def is_handle(self) -> bool:
        return bool(self.classes.handle_of(self.type))

    def default_value(self) -> Step:
        return self._value()

    def default_text(self) -> Step:
        step = self._converted("as_text", "_t.Text")
        step.lines = [f"if type({self.name}) is not bytes:", *indented(step.lines)]
        return step

    def _item(self) -> tuple[str, str]:
        """What the parameter points to, by name and as an expression."""
        item = self.classes.item(self.type.inner)
        return item, self.classes.spelled(item) if self.hints.is_class(item) else f'"{item}"'

    def _value(self, ctype: CType | None = None) -> Step:
        ctype, name, label = ctype or self.type, self.name, self.label
        item = self.classes.item(ctype)
        step = Step(name, self.hints.takes(item), VALUES)
        if handle := self.classes.handle_of(ctype):
            if handle.function:
                raise RuleError(f"{self.function.name}({name}) is a callback that no rule explains")
            convert = f"as_handle({name}, {item}, {label})"
            step.lines = [f"if type({name}) is not {item}:", f"    {name} = {_unless_address(name, convert)}"]
            if handle.integer in ("int32", "uint32"):  # Device ordinals are usually given as plain ints.
                # ctypes passes a plain int more quickly.
                unwrap = [f"if type({name}) is {item}:", f"    {name} = {name}.value"]
                step.lines = [*unwrap, f"elif type({name}) is not int or {name} >> 31:", f"    {name} = {convert}"]
        elif ctype.kind == "record":
            if ctype.size <= 32 and any(f.type.kind == "float" for f in self.classes.records[ctype.tag].fields):
                raise RuleError(f"{item} would travel in floating-point registers, which by_value() does not do")
            step.lines = [f"{name} = by_value({name}, {self.classes.spelled(item)}, {label})"]
        elif ctype.kind == "float":
            step.lines = [f"{name} = as_float({name}, {label})"]
        else:
            test = f"type({name}) is not int or {name} >> {8 * ctype.size - ctype.signed}"
            test = f"type({name}) is not {item} and ({test})" if ctype.kind == "enum" else test
            step.lines = [f"if {test}:", f"    {name} = as_int({name}, {integer_name(ctype).upper()}, {label})"]
            step.argument = f"word({name})" if ctype.size == 8 else name
        return step

    def role_other_than(self, other: str) -> Step:
        """A handle that must differ from another parameter's, or C would crash."""
        step, item, other = self._value(), self.classes.item(self.type), self._other(other)
        step.lines.insert(0, f'require_distinct({item}, {self.name}, {self.label}, {other}, "{other}")')
        step.stage = RELATIONS
        return step

    def role_pattern(self) -> Step:
        """A value whose bits C stores, so that a fraction is a mistake."""
        step = self._value()
        whole = f"require_whole({self.name}, {integer_name(self.type).upper()}, {self.label})"
        step.lines.insert(-1, f"    {self.name} is None or {whole}" if self.is_handle() else f"    {whole}")
        return step

    def role_filled_box(self, extent: str) -> Step:
        """A pitched pointer, passed by value, to memory of which C fills an extent."""
        name, (item, extent) = self.name, (self.classes.item(self.type), self._other(extent))
        extent_class = next(self.classes.item(p.type) for p in self.function.params if p.name == extent)
        extent_class = self.classes.spelled(extent_class)
        lines = [
            f"{name}_value = by_value({name}, {self.classes.spelled(item)}, {self.label})",
            f'check_filled_box({name}, require({extent}, {extent_class}, "{extent}"), {self.label})',
        ]
        return Step(f"{name}_value", item, RELATIONS, lines, uses=name)

    def _pointer(self, converter: str, *extra: str) -> Step:
        convert = f"{converter}({', '.join([self.name, self.label, *extra])})"
        return Step(self.name, "_t.Pointer", lines=[f"{self.name} = {_unless_address(self.name, convert)}"])

    def role_address(self) -> Step:
        return self._pointer("as_pointer")

    def role_function_address(self) -> Step:
        return self._converted("as_function_address", "_t.Index")

    def _memory(self, converter: str, *extra: str) -> Step:
        step = self._pointer(converter, *extra)
        step.uses = self.name
        return step

    def role_buffer(self, size: str) -> Step:
        return self._memory("as_pointer", self._other(size))

    def role_out_buffer(self, size: str) -> Step:
        return self._memory("as_pointer", self._other(size), "True")

    def role_rows(self, pitch: str, width: str, height: str) -> Step:
        written = () if self.type.inner.const else ("True",)
        return self._memory("as_rows", *map(self._other, (pitch, width, height)), *written)

    def role_pages(self, size: str) -> Step:
        return self._pointer("as_pages", self._other(size))

    def role_image(self, size: str = "") -> Step:
        return self._pointer("as_image", *([self._other(size)] if size else []))

    def role_path(self) -> Step:
        return self._converted("as_path", "_t.Text | PathLike[str]")

    def role_kernel_params(self) -> Step:
        return self._converted("as_kernel_params", "_t.KernelParams")

    def role_struct(self, nullable: str = "nullable") -> Step:
        """A struct that C reads and may update. `required` marks those where C would crash on NULL."""
        name, tag = self.name, self.type.inner.tag
        item, cls = self._item()
        step = Step(f"{name}_memory", f"{item} | None" if nullable == "nullable" else item)
        if nullable != "nullable":
            step.lines.append(f"require({name}, {cls}, {self.label})")
        convert = f"as_checked_struct({name}, {cls}, {self.label})"
        if not self.classes.needs_check(tag):
            convert = f"{name}._memory if type({name}) is {cls} else as_struct({name}, {cls}, {self.label})"
        step.lines.append(f"{name}_memory = {convert}")
        if "_selector" in self.classes.extras(self.classes.records[tag]):
            step.on_success.append(f"adopt_output_lists({name})")
        step.uses = name if self.classes.is_used_later(tag) else ""
        return step

    def _graph(self) -> str:
        handles = ((param.name, self.classes.handle_of(param.type)) for param in self.function.params)
        return next((name for name, handle in handles if handle and handle.kind == "CUgraph_st"), "None")

    def role_array(self, count: str, optional: str = "") -> Step:
        item, expression = self._item()
        arguments = f'{self.name}, {expression}, {self.label}, {self._other(count)}, "{count}"'
        rules = self.classes.rules.table["functions"][self.function.name].values()
        # A helper may read the list back.
        plain = not any(self.name in rule.split() or rule.startswith("buffers") for rule in rules)
        target = self.type.inner
        copies = target.kind == "record" and self.classes.is_used_later(target.tag)
        converter = "as_array" if not plain else "as_handles" if self.classes.handle_of(target) else "as_items"
        line = f"{self.name} = {converter}({arguments}{', True' if optional else ''})"
        step = Step(self.name, f"Sequence[{self.hints.takes(item)}] | None", lines=[line])
        if copies:
            step.lines.append(f"check_structs({self.name}, None, {self._other(count)})")
            step.uses = self.name
        return step

    def role_buffers(self, count: str, sizes: str) -> Step:
        step = self.role_array(count)
        step.stage, step.uses = DEPENDENT, self.name
        written = not self.type.inner.inner.const
        step.lines.append(f"check_buffers({self.name}, {self._other(sizes)}, {self.label}, {written})")
        return step

    def role_one_or_many(self, count: str = "", updated: str = "") -> Step:
        name = self.name
        item, expression = self._item()
        arguments = [name, expression, self.label]
        if count:
            amount = self._other(count)
            arguments += [f"ceiling({amount.replace('/', ', ')})" if "/" in amount else amount, f'"{amount}"']
        line = f"{name}_memory = as_one_or_many({', '.join(arguments)})"
        one = self.hints.takes(item)
        step = Step(f"{name}_memory", f"{one} | Sequence[{one}] | int | None", lines=[line])
        step.on_success = [f"write_back({name}_memory, {name})"] if updated else []
        if self.type.inner.kind == "record" and self.classes.is_used_later(self.type.inner.tag):
            step.lines.append(f"check_structs({name}_memory, {name}, {self._other(count)})")
        return step

    def role_out(self, sometimes: str = "") -> Step:
        """`sometimes` marks an output that C may leave unwritten on success."""
        name, target = self.name, self.type.inner
        item, cls = self._item()
        hint = self.hints.reads(item)
        if self.classes.handle_of(target):
            return Step(f"byref({name})", lines=[f"{name} = blank({item})"], result=(name, hint))
        if target.kind == "record":
            step = Step(f"{name}._memory", lines=[f"{name} = {cls}()"], result=(name, hint))
            extras = self.classes.extras(self.classes.records[target.tag])
            if extras.keys() & {"_input_lists", "_output_lists", "_selector"}:
                step.on_success.append(f"adopt_lists({name})")
            if self.classes.is_used_later(target.tag):
                step.on_success.append(f"adopt_uses({name})")
            return step
        if item == "string":
            return Step(name, lines=[f"{name} = TextCell()"], result=(f"{name}[0]", "bytes"))
        return self._number_output(hint, reset=bool(sometimes))

    def _number_kind(self, param: Param) -> str:
        """The cell that an output needs, if it is a plain number."""
        rule = self.classes.rules.table["functions"][self.function.name].get(param.name, "")
        if rule.split()[:1] != ["out"] or param.type.inner.kind == "record" or self.classes.handle_of(param.type.inner):
            return ""
        item = self.classes.item(param.type.inner)
        return {"string": "", "float": "float", "address": "uint64"}.get(item, integer_name(param.type.inner))

    def _number_output(self, hint: str, reset: bool) -> Step:
        """A call's numbers come back in one set of reused cells. The first takes it, and the last returns it."""
        kinds = {self.spell(p.name): kind for p in self.function.params if (kind := self._number_kind(p))}
        name, pool = self.name, "_spare_" + "_".join(kinds.values())
        step = Step(f"{name}_at", on_success=[f"{name} = {name}_cell.value"], result=(name, hint))
        if name == next(iter(kinds)):
            take = f"    {', '.join(f'{each}_cell, {each}_at' for each in kinds)} = cells = "
            step.lines = [
                "try:",
                f"{take}{pool}.pop()",
                "except IndexError:",
                f"{take}new_cells({' '.join(kinds.values())!r})",
            ]
        rules = self.classes.rules.table["functions"][self.function.name].values()
        # A call with one output always writes it, so a used cell will do.
        if reset or sum(rule.startswith(("out", "inout")) for rule in rules) > 1:
            step.lines.append(f"{name}_cell.value = 0")
        if name == next(reversed(kinds)):
            step.on_success.append(f"{pool}.append(cells)")
        if self.type.inner.kind == "enum":
            step.result = f"_members_{hint}[{name}]", hint
        return step

    def role_out_address(self) -> Step:
        """A `void *` that is really a `void **`."""
        return Step(self.name, lines=[f"{self.name} = UINT64.cell()"], result=(f"{self.name}[0]", "int"))

    def role_inout(self, default: str = "") -> Step:
        name, target = self.name, self.type.inner
        item, _ = self._item()
        if self.classes.handle_of(target):  # An optional cursor, updated in place.
            lines = [
                f"if {name} is not None and type({name}) is not {item}:",
                f"    {name} = {item}(handle_value({name}, {item}, {self.label}))",
            ]
            return Step(
                f"{name} and byref({name})", self.hints.takes(item), lines=lines, result=(name, f"{item} | None")
            )
        step = self._value(target)
        step.lines += [f"{name}_cell = {integer_name(target).upper()}.cell()", f"{name}_cell[0] = {name}"]
        step.argument, step.default = f"{name}_cell", default
        step.result = (
            f"_members_{item}[{name}_cell[0]]" if target.kind == "enum" else f"{name}_cell[0]",
            self.hints.reads(item),
        )
        return step

    def role_out_text(self, length: str) -> Step:
        line = f'{self.name} = text_cell({self._other(length)}, "{self._other(length)}")'
        return Step(self.name, lines=[line], result=(f"{self.name}[:-1]", "bytes"))

    def role_out_array(self, count: str, trimmed: str = "") -> Step:
        name, target, (item, cls) = self.name, self.type.inner, self._item()
        amount = self._other(count)
        length = f"min({amount}, {count}_cell[0])" if trimmed else amount
        if target.kind == "record":
            make, items = f"out_structs({cls}", f"(structs_in({name}, {cls}, {length}) if {name} else [])"
        else:
            ctype = (
                item if self.classes.handle_of(target) else f"{item.upper()}.ctype".replace("FLOAT.ctype", "c_float")
            )
            make, items = f"out_cells({ctype}", f"({name}[:{length}] if {name} else [])"
        return Step(
            name,
            lines=[f'{name} = {make}, {amount}, "{count}"){"" if amount.isdigit() else f" if {amount} else None"}'],
            result=(items, f"list[{self.hints.reads(item)}]"),
        )

    def role_out_borrowed(self, count: str) -> Step:
        """An array that the library owns, which is copied."""
        item = self.classes.item(self.type.inner.inner)
        step, count = self.role_out_address(), self._other(count)
        copies = f"copy_items({self.classes.spelled(item)}, {self.name}[0], {count})"
        step.result = f"({copies} if {count} else [])", f"list[{item}]"
        return step

    def _table(self, key: str) -> str:
        return next(f"{self.classes.item(param.type)}_types" for param in self.function.params if param.name == key)

    def role_out_attribute(self, key: str) -> Step:
        table, key = self._table(key), self._other(key)
        take = f"    cell, {self.name} = pair = "
        lines = ["try:", f"    spare = {table}.spare[{key}]", "except KeyError:", f"    spare = {table}.pool({key})"]
        lines += ["try:", f"{take}spare.pop()", "except IndexError:", f"{take}{table}[{key}].output()"]
        on_success = ["output = cell.value", "spare.append(pair)"]
        return Step(self.name, lines=lines, result=("output", "Any"), on_success=on_success)

    def role_attribute(self, key: str) -> Step:
        line = f"{self.name} = {self._table(key)}[{self._other(key)}].argument({self.name}, {self.label})"
        return Step(self.name, "Any", lines=[line])

    def role_option_values(self, keys: str, count: str) -> Step:
        enum = next(self.classes.item(param.type.inner) for param in self.function.params if param.name == keys)
        arguments = f'{self.name}, {self.label}, {keys}, {enum}_types, {self._other(count)}, "{count}"'
        return Step(self.name, "Sequence[Any] | None", DEPENDENT, [f"{self.name} = option_values({arguments})"])

    def _helper_arguments(self, words: tuple[str, ...]) -> list[str]:
        return [word if word.endswith("_types") or word.startswith("'") else self._other(word) for word in words]

    def role_custom(self, helper: str, hint: str, *words: str) -> Step:
        """An input that a helper in purecuda.bindings._support converts."""
        step = self._converted(helper, hint, *self._helper_arguments(words))
        step.stage = DEPENDENT
        return step

    def role_out_custom(self, helper: str, hint: str, *words: str) -> Step:
        line = f"{self.name} = {helper}({', '.join(self._helper_arguments(words))})"
        return Step(self.name, stage=DEPENDENT, lines=[line], result=(f"{self.name}.result()", hint))

    def role_part(self, owner: str, attribute: str) -> Step:
        """A parameter that the caller does not pass, because another parameter's helper supplies it."""
        return Step(f"{self._other(owner)}.{attribute}")

    def role_user_data(self, callback: str) -> Step:
        return Step(f"{self._other(callback)}.data", "Any")

    def role_callback(self, lifetime: str, data: str = "", *words: str) -> Step:
        name, item = self.name, self.classes.item(self.type)
        step = Step(f"{name}.function", self.hints.takes(item), LIFETIMES)
        if lifetime == "call":
            step.argument, step.lines = name, [f"{name} = as_function({name}, {item}, {self.label})"]
            return step
        step.lines = [f'{name} = Callback({name}, {item}, {self.label}, {self._other(data)}, "{data}")']
        if lifetime in ("once", "stream"):
            step.lines.append(f"{name}.expect_call({', '.join(map(self._other, words))})")
            step.on_failure = [f"{name}.cancel()"]
        elif lifetime == "graph":
            step.on_success = [f"{name}.keep_with({self._graph()})"]
        elif lifetime == "until":
            undo, *arguments = words
            call = f"{self.classes.rules.get('namespace')}.{undo}({', '.join(map(self._other, arguments))})"
            step.on_success = [f"{name}.keep_until_unregistered({arguments[-1]}, lambda: {call})"]
        else:
            raise RuleError(f"{self.function.name}({name}): there is no lifetime {lifetime!r}")
        return step
