"""The public names of whichever purecuda is imported, with their parameters and values."""

import importlib
import inspect

BINDINGS = [f"purecuda.bindings.{name}" for name in ("driver", "runtime", "nvrtc", "nvml", "utils")]
CORE = ["", ".graph", ".typing", ".utils", ".system", ".system.exceptions", ".system.typing"]
MODULES = ["purecuda", "purecuda.compat", "purecuda.errors", *BINDINGS, *(f"purecuda.core{part}" for part in CORE)]
PROTOCOLS = {"__call__", "__cuda_stream__", "__dlpack__", "__dlpack_device__", "__enter__", "__getitem__", "__int__"}
PROTOCOLS |= {"__index__", "__iter__", "__len__", "__sub__"}


def exports(modules=MODULES):
    for name in modules:
        module = importlib.import_module(name)
        for member in module.__all__:
            yield f"{name}.{member}", getattr(module, member)


def members(cls):
    """Those that purecuda wrote. What a class inherits from Python differs between versions."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith(("purecuda", "cuda."))]
    names = {name for base in ours for name in vars(base)} | set(
        () if issubclass(cls, type) else getattr(cls, "__members__", ())
    )
    return sorted(name for name in names if not name.startswith("_") or name in PROTOCOLS)


def parameters(function):
    """Each as "name", "name=default", "*name", "**name", or with a leading "/" or "^" if positional or keyword only."""
    marks = ["/", "", "*", "^", "**"]
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return None
    return [
        marks[each.kind] + each.name + ("" if each.default is each.empty else f"={_default(each.default)}")
        for each in found
        if each.name not in ("self", "cls")
    ]


def _default(value):
    return repr(value) if value is None or type(value) in (bool, int, float, str, bytes, tuple) else "..."


def describe(value):
    """A function's parameters, a number's value, or None for what only has to exist."""
    if isinstance(value, int):
        return int(value)
    return parameters(value) if inspect.isfunction(value) or inspect.ismethod(value) else None


def describe_class(cls):
    found = {name: describe(getattr(cls, name, None)) for name in members(cls)}
    for name in "__init__", "__new__":
        method = getattr(cls, name)
        if inspect.isfunction(method) and not hasattr(cls, "__members__") and "*args" not in parameters(method):
            return {"": parameters(method), **found}
    return found
