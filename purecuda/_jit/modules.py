"""module() and load(), and the module that they return."""

from __future__ import annotations

import sys

from purecuda._jit.code import ModuleCode
from purecuda._jit.frameworks.hooks import traceable_item, traceable_member, traceable_module
from purecuda._jit.handle import Handle, reused
from purecuda._jit.kernel import JitKernel
from purecuda._jit.request import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Iterator, Sequence
    from typing import Any

    from purecuda._jit.code import Code
    from purecuda._jit.handle import Link
    from purecuda._jit.inspection import KernelResources
    from purecuda.core._compile.cache import ProgramCacheResource


@traceable_module
def module(
    source: str | os.PathLike[str],
    *,
    names: str | Sequence[str] = (),
    cache: bool | ProgramCacheResource = True,
    link: Link = (),
    **options: Any,
) -> JitModule:
    """All the kernels of a source, from one compilation: `m.scale[grid, block](...)`, or `m["sum<float>"]`.

    They share the source's variables. `names` are instances of templates to compile with the rest. `link` has the
    paths of .cu, .o, .a, .ptx, .cubin, .fatbin or .ltoir files to link with, or ObjectCodes. The other arguments are
    those of jit().
    """
    instances = (names,) if isinstance(names, str) else tuple(names or ())
    if wrong := [type(name).__name__ for name in instances if not isinstance(name, str)]:
        raise TypeError(f"each of names must be a str, such as 'scale<float>'; got {wrong[0]}")
    if "name" in options:
        raise TypeError("a module has no name=: take a kernel from it as module[name], or list instances in names=")
    request = Request.of(source, options, link, cache, sys._getframe().f_back)
    return reused(request, instances, lambda: JitModule._of(ModuleCode(request, instances)))


def load(path: str | os.PathLike[str]) -> Any:
    """The JitModule or JitKernel that save() wrote to a file. It needs the driver and no compiler.

    No Python in the file is run. Its GPU code is, so take files only from those you trust.
    """
    from purecuda._jit.saving import read

    code, name = read(path)
    return JitModule._of(code) if name is None else JitKernel._of(code, name)


module.__module__ = load.__module__ = "purecuda"


class JitModule(Handle):
    """What module() returns. Its kernels are its attributes and its items, and iterating gives their names.

    A kernel that is called `log`, `save` or like another member is only an item.
    """

    __module__ = "purecuda"
    __slots__ = ("__weakref__", "_code", "_kernels", "_name")
    _kernels: dict[str, JitKernel]

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a JitModule cannot be made directly: use purecuda.module()")

    @staticmethod
    def _of(code: Code) -> JitModule:
        self = object.__new__(JitModule)
        self._code, self._name, self._kernels = code, None, {}
        return self

    def __getstate__(self) -> dict[str, Any]:
        code = self._code
        return self._state() | (
            {"names": code.names, "asked": list(code.asked)} if isinstance(code, ModuleCode) else {}
        )

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._code = self._saved_code(state) or ModuleCode(Request.from_state(state), state["names"])
        self._name, self._kernels = None, {}
        for name in state.get("asked", ()):
            self._code.ask_for(name)

    @traceable_item
    def __getitem__(self, name: str) -> JitKernel:
        if not isinstance(name, str):
            raise TypeError(f"a module is indexed by a kernel's name, as in module['scale'][grid, block]; got {name!r}")
        if name not in self._kernels:
            kernel = JitKernel._of(self._code, name, self)
            if not kernel._as_template() and (problem := self._code.ask_for(name)):
                raise KeyError(problem)
            self._kernels.setdefault(name, kernel)
        return self._kernels[name]

    @traceable_member
    def __getattr__(self, name: str) -> JitKernel:
        if name.startswith("_"):  # Tools look for such names, which must not start a compilation.
            raise AttributeError(f"a module has no attribute {name!r}: for such a kernel, write module[{name!r}]")
        try:
            return self[name]
        except KeyError as error:
            raise AttributeError(*error.args) from None

    def __iter__(self) -> Iterator[str]:
        return (entry.name for entry in self._build().entries)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and bool(self._code.template(name) or self._build().matches(name))

    def __dir__(self) -> list[str]:
        names = {entry.name for build in self._code.builds() for entry in build.entries}
        return sorted({*super().__dir__(), *filter(str.isidentifier, names)})

    @property
    def sass(self) -> str:
        """The machine instructions of all its kernels as text. It needs nvdisasm, from the extra `sass`."""
        from purecuda._jit.inspection import disassemble

        return disassemble(self._build(), None)

    @property
    def resources(self) -> dict[str, KernelResources]:
        """The registers, spills, stack and static shared memory of each kernel, by its name."""
        from purecuda._jit.inspection import resources_of

        build = self._build()
        return {entry.name: resources_of(build, entry) for entry in build.entries}

    def __repr__(self) -> str:
        names = dict.fromkeys(entry.name for build in self._code.builds() for entry in build.entries)
        return f"<JitModule {', '.join(names) or ('with no kernel' if self._code.builds() else 'not yet compiled')}>"
