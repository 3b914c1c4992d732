"""jit(), and the kernel that it returns. Modules and saved files give the same class."""

from __future__ import annotations

import sys

from purecuda._jit.code import SourceCode
from purecuda._jit.frameworks.hooks import traceable_instance, traceable_jit, traceable_tune
from purecuda._jit.handle import Handle, reused
from purecuda._jit.keywords import in_parameter_order
from purecuda._jit.request import Request
from purecuda._jit.routing import Launchable
from purecuda.core._device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Iterable, Mapping, Sequence
    from typing import Any, Literal

    from purecuda._jit.code import Code
    from purecuda._jit.frameworks.jax_call import Brackets
    from purecuda._jit.handle import Link
    from purecuda._jit.inspection import KernelResources
    from purecuda._jit.templates.choosing import Template
    from purecuda._jit.tuning.kernel import TunedKernel
    from purecuda.core._compile.cache import ProgramCacheResource
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._kernel.parameters import Parameter


@traceable_jit
def jit(
    source: str | os.PathLike[str],
    *,
    name: str | None = None,
    cache: bool | ProgramCacheResource = True,
    link: Link = (),
    **options: Any,
) -> JitKernel:
    """A kernel from CUDA C++, given as text or as the Path of a file. Launch it as `kernel[grid, block](*arguments)`.

    `name` picks one of several kernels, or an instance of a template, such as "scale<float>". Without that, a template
    takes its arguments from those of each launch. `link` is as for module(), and other keywords are fields of
    ProgramOptions. The source is compiled when it is first needed, and the code is kept on disk for later processes:
    `cache` can be False, or a cache of your own.
    """
    if name is not None and not isinstance(name, str):
        raise TypeError(f"name must be a str, such as 'scale<float>', or None; got {type(name).__name__}")
    request = Request.of(source, options, link, cache, sys._getframe().f_back)
    return reused(request, name, lambda: JitKernel._of(SourceCode(request), name or None))


jit.__module__ = "purecuda"


class JitKernel(Handle, Launchable):
    """A kernel of jit(), module() or load(). `kernel[grid, block, stream, shared_bytes]` checks and launches.

    The last two may be left out, and `[config]` or `[config, stream]` takes a LaunchConfig. With no stream or with 0,
    a launch runs on its arrays' device, as if it were queued on the stream of each of them.
    """

    __module__ = "purecuda"
    __slots__ = ("_code", "_devices", "_module", "_name", "_template")
    _is_kernel = True
    _devices: dict[int, Kernel]
    _module: Handle | None  # The module that it belongs to, if any. A pickle of the kernel holds that module.
    _template: Template | Literal[False] | None  # False until the source has been looked at.

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a JitKernel cannot be made directly: use purecuda.jit()")

    @staticmethod
    def _of(code: Code, name: str | None, module: Handle | None = None) -> JitKernel:
        self = object.__new__(JitKernel)
        self._set_up(code, name, module)
        return self

    def _set_up(self, code: Code, name: str | None, module: Handle | None) -> None:
        self._code, self._name, self._module, self._devices = code, name, module, {}
        self._template = False
        self._forget()

    def __getstate__(self) -> dict[str, Any]:
        return {"name": self._name, **({"module": self._module} if self._module else self._state())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if module := state.get("module"):
            self._set_up(module._code, state["name"], module)
        else:
            self._set_up(self._saved_code(state) or SourceCode(Request.from_state(state)), state["name"] or None, None)

    @property
    def signature(self) -> str:
        """Such as "saxpy(float a, const float *x, float *y, int n)". It needs no GPU if `arch` was given."""
        entry = self._code.find(self._name)[1]
        name = entry.name.rpartition("(")[0] if entry.name.endswith(")") else entry.name  # An overload has its types.
        return f"{name}({', '.join(map(_declaration, entry.described_parameters()))})"

    @property
    def sass(self) -> str:
        """The kernel's machine instructions as text. It needs nvdisasm, from the extra `sass`."""
        from purecuda._jit.inspection import disassemble

        return disassemble(*self._code.find(self._name))

    @property
    def resources(self) -> KernelResources:
        """The registers, spills, stack and static shared memory that the kernel uses."""
        from purecuda._jit.inspection import resources_of

        return resources_of(*self._code.find(self._name))

    @property
    def kernel(self) -> Kernel:
        """Core's Kernel for the current device: for attributes, occupancy and graph nodes."""
        return self._kernel_on(Device().device_id)

    @property
    def jax(self) -> Brackets:
        """`kernel.jax[grid, block](...)` launches as an operation of JAX, and returns the arrays that it writes.

        Pass a jax.ShapeDtypeStruct for an output, or an array for one that starts with its values.
        """
        from purecuda._jit.frameworks.jax_call import Brackets

        return Brackets(self)

    def _kernel_on(self, device_id: int) -> Kernel:
        if device_id not in self._devices:
            kernel = self._code.kernel(self._name, device_id)
            assert kernel._loaded.library is not None
            kernel._loaded.library.watch(id(self), self)
            self._devices[device_id] = kernel
        return self._devices[device_id]

    @traceable_instance
    def instance(self, /, *arguments: Any, **keywords: Any) -> JitKernel:
        """The instance of a template that a launch with these arguments would run, to inspect or to save.

        Only the arrays' dtypes and ranks count, and keywords alone will do: `instance(T="float", BLOCK=256)`. A kernel
        that is no template gives itself.
        """
        return self._resolve(arguments, keywords)[0]

    @traceable_tune
    def tune(
        self,
        candidates: Iterable[Mapping[str, object]] | None = None,
        /,
        *,
        key: str | Iterable[str] | None = None,
        unprotected: str | Iterable[str] = (),
        **values: Iterable[object],
    ) -> TunedKernel:
        """A kernel that times the candidates for each size of problem, and launches the quickest.

        `tune(BLOCK=[128, 256], UNROLL=[1, 4])` tries every combination, and a list of dicts tries just those. A name is
        a template's parameter or a macro, or else `grid`, `block` or `shared_bytes`. `key` names the parameters whose
        sizes tell problems apart, by default all. Trials write to copies of the arrays, except those in `unprotected`.
        """
        from purecuda._jit.tuning.kernel import TunedKernel

        return TunedKernel._of(self, candidates, values, key, unprotected)

    def _resolve(self, values: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[JitKernel, tuple[Any, ...]]:
        """The instance, and the arguments in the order of its parameters. An array needs only `dtype` and `ndim`."""
        if template := self._as_template():
            return template.resolve(values, keywords)
        if keywords:
            entry = self._code.find(self._name)[1]
            values = in_parameter_order(entry.name, [each.name for each in self._parameters()], values, keywords)
        return self, values

    def _parameters(self) -> tuple[Parameter, ...]:
        return self._code.find(self._name)[1].described_parameters()

    def _representative(self) -> tuple[JitKernel, dict[str, Any]]:
        """A kernel with the same parameters, and keywords for it. A tuned kernel gives one of its candidates."""
        return self, {}

    def _template_names(self) -> tuple[str, ...]:
        return template.names if (template := self._as_template()) else ()

    def _as_template(self) -> Template | None:
        if self._template is False:
            template = None
            if declaration := self._code.template(self._name):
                from purecuda._jit.templates.choosing import Template

                plain = JitKernel._of(self._code, self._name, self._module)
                plain._template = None
                template = Template(declaration, self._code, lambda name: plain._variant(name) if name else plain)
            with self._code._lock:
                self._template = template if self._template is False else self._template
        return self._template

    def save(self, path: str | os.PathLike[str], arch: str | Sequence[str] | None = None) -> None:
        """Write a file for purecuda.load(), which needs no compiler: code for each `arch`, and PTX for later GPUs.

        The default is the `arch` option, or else the current device's. Given ones, such as ["sm_80", "sm_90"], need no
        GPU. A template is saved with the instances that launches and instance() have asked for.
        """
        template = self._as_template()
        if template is None or (template.declaration.is_instantiated and not template.asked):
            return super().save(path, arch)
        from purecuda._jit.saving import save_template

        save_template(self._code, template, path, arch)

    def _variant(self, name: str | None = None, macros: Mapping[str, object] | None = None) -> JitKernel:
        """Another instance from the same source, or this kernel with more macros. The caller keeps it.

        It is compiled when it is first used, and threads can compile several at once. An instance shares the source's
        __device__ variables, and raises if it cannot. A variant with macros is separate code with its own variables.
        """
        name = name or self._name
        if not macros:
            if self._module is not None and name is not None and (problem := self._code.ask_for(name)):
                raise ValueError(problem)
            return JitKernel._of(self._code, name, self._module)
        if not isinstance(self._code, SourceCode):
            raise ValueError(f"a saved kernel has no source to compile with {', '.join(macros)}")
        return JitKernel._of(SourceCode(self._code.request.with_macros(macros)), name)

    def __repr__(self) -> str:
        name = self._name or next((build.entries[0].name for build in self._code.builds()), "not yet compiled")
        return f"<JitKernel {name}>"


def _declaration(parameter: Parameter) -> str:
    spelling = parameter.spelling or f"<{parameter.size} bytes>"
    if "(*)" in spelling:
        return spelling.replace("(*)", f"(*{parameter.name})", 1)
    return f"{spelling}{'' if spelling.endswith('*') else ' '}{parameter.name}".strip()
