"""What a kernel and a module both offer."""

from __future__ import annotations

from functools import lru_cache

from purecuda._jit.code import SourceCode
from purecuda._jit.loading import load
from purecuda._jit.placement import context_on
from purecuda.core._device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias, TypeVar

    from purecuda._jit.build import Build
    from purecuda._jit.code import Code
    from purecuda._jit.request import Request
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._memory.buffer import Buffer

    _Input: TypeAlias = str | os.PathLike[str] | ObjectCode
    Link: TypeAlias = _Input | Sequence[_Input] | None
    Made = TypeVar("Made", bound="Handle")


class Handle:
    """A subclass has the slots `_code` and `_name`. A module's `_name` is None."""

    __slots__ = ()
    _code: Code
    _name: str | None
    _is_kernel = False

    def _build(self) -> Build:
        code, name = self._code, self._name
        return code.build(None, code.arch_for(None)) if name is None else code.find(name)[0]

    @property
    def log(self) -> str:
        """The compiler's warnings and reports, also if the code came from the cache."""
        log = self._build().log
        if not log or not isinstance(self._code, SourceCode):
            return log
        from purecuda._jit.diagnostics import in_python_terms

        return in_python_terms(log, self._code.request)

    @property
    def ptx(self) -> str:
        """The PTX of the whole source. Like `cubin`, `sass` and `resources`, it needs no GPU if `arch` was given."""
        return self._build().ptx.decode("utf-8", "backslashreplace")

    @property
    def cubin(self) -> bytes:
        """The machine code of the whole source, as an ELF file."""
        from purecuda._jit.inspection import cubin_of

        return cubin_of(self._build())

    def get_global(self, name: str) -> Buffer:
        """The memory of a __device__ or __constant__ variable of the source, on the current device."""
        context = context_on(Device().device_id)
        code = self._code.holder(self._name, context._device_id)[1]
        load(code)
        return code.get_global(name)

    def save(self, path: str | os.PathLike[str], arch: str | Sequence[str] | None = None) -> None:
        """Write a file for purecuda.load(), which needs no compiler: code for each `arch`, and PTX for later GPUs.

        The default is the `arch` option, or else the current device's. Given ones, such as ["sm_80", "sm_90"], need no
        GPU.
        """
        from purecuda._jit.saving import save

        save(self._code, self._name, self._is_kernel, path, arch)

    def _state(self) -> dict[str, Any]:
        if isinstance(self._code, SourceCode):
            return self._code.request.state()
        from purecuda._jit.saved_format import encode
        from purecuda._jit.saving import templates_in

        return {"saved": encode(self._code.builds(), None, templates_in(self._code, self._code.builds()))}

    @staticmethod
    def _saved_code(state: dict[str, Any]) -> Code | None:
        if "saved" not in state:
            return None
        from purecuda._jit.saved_format import decode
        from purecuda._jit.saving import SavedCode

        builds, _, templates = decode(state["saved"], "the pickle")
        return SavedCode(builds, "the pickle", templates)


@lru_cache(maxsize=256)
def _latest(identity: object, names: object) -> list[Any]:
    return [None]


def reused(request: Request, names: object, make: Callable[[], Made]) -> Made:
    """The kernel or module that an equal call returned, if it is still valid, or else a new one from `make`."""
    if request.cache is False:
        return make()
    latest = _latest(request.identity, names)
    made: Made | None = latest[0]
    if made is None or not made._code.can_serve_again():
        made = latest[0] = make()
    return made
