"""jit(), and the kernel that it returns."""

from __future__ import annotations

from _thread import RLock

from purecuda._jit.caching import build_for
from purecuda._jit.request import Request
from purecuda._jit.routing import Launchable, context_on
from purecuda.core._compile.cache import ProgramCacheResource
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._device import Device
from purecuda.core._kernel.parameters import Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from typing import Any

    from purecuda._jit.request import Build
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._memory.buffer import Buffer


def jit(
    source: str | os.PathLike[str],
    *,
    name: str | None = None,
    cache: bool | ProgramCacheResource = True,
    **options: Any,
) -> JitKernel:
    """A kernel from CUDA C++, given as text or as the Path of a file. Launch it as `kernel[grid, block](*arguments)`.

    `name` picks one of several kernels, or an instance of a template, such as "scale<float>". Other keywords are fields
    of ProgramOptions. The source is compiled when it is first needed, and the code is kept on disk for later processes:
    `cache` can be False, or a cache of your own.
    """
    if not isinstance(cache, (bool, ProgramCacheResource)):
        raise TypeError(f"cache must be True, False or a ProgramCacheResource; got {type(cache).__name__}")
    kernel = object.__new__(JitKernel)
    kernel.__setstate__({"source": source, "name": name, "cache": cache, "options": options})
    return kernel


jit.__module__ = "purecuda"


class JitKernel(Launchable):
    """What jit() returns. `kernel[grid, block, stream, shared_bytes]` is a function that checks and launches.

    The last two may be left out, and `[config]` or `[config, stream]` takes a LaunchConfig. A launch runs on its
    arrays' device and, with no stream or with 0, on the current stream of their library.
    """

    __module__ = "purecuda"
    __slots__ = (
        "_builds",
        "_cache",
        "_devices",
        "_given",
        "_lock",
        "_request",
    )

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a JitKernel cannot be made directly: use purecuda.jit()")

    def __getstate__(self) -> dict[str, Any]:
        return self._given

    def __setstate__(self, given: dict[str, Any]) -> None:
        self._request = Request(given["source"], given["name"], given["options"])
        self._given = {**given, "options": self._request.options}
        self._cache: bool | ProgramCacheResource = given["cache"]
        self._builds: dict[str, tuple[Build, ObjectCode]] = {}  # By architecture.
        self._devices: dict[int, Kernel] = {}
        self._lock = RLock()
        self._forget()

    @property
    def signature(self) -> str:
        """Such as "saxpy(float a, const float *x, float *y, int n)". It needs no GPU if `arch` was given."""
        build = self._built(None)[0]
        return f"{build.name}({', '.join(_declaration(Parameter(*fields)) for fields in build.parameters)})"

    @property
    def log(self) -> str:
        """The compiler's warnings and reports, also if the code came from the cache."""
        return self._built(None)[0].log

    @property
    def kernel(self) -> Kernel:
        """Core's Kernel for the current device: for attributes, occupancy and graph nodes."""
        return self._kernel_on(Device().device_id)

    def get_global(self, name: str) -> Buffer:
        """The memory of a __device__ or __constant__ variable of the source, on the current device."""
        context = context_on(Device().device_id)
        return self._built(context._device_id)[1].get_global(name)

    def _built(self, device_id: int | None) -> tuple[Build, ObjectCode]:
        arch = self._request.options.get("arch") or f"sm_{Device(device_id).arch}"
        with self._lock:
            if arch not in self._builds:
                build = build_for(self._request, arch, self._cache)
                symbols = {build.name: build.symbol}
                code = ObjectCode._init(build.code, build.code_type, name=build.name, symbol_mapping=symbols)
                self._builds[arch] = build, code
            return self._builds[arch]

    def _kernel_on(self, device_id: int) -> Kernel:
        if device_id not in self._devices:
            build, code = self._built(device_id)
            library = code._load()
            library.known[build.symbol] = tuple(Parameter(*fields) for fields in build.parameters)
            library.watch(id(self), self)
            self._devices[device_id] = code.get_kernel(build.name)
        return self._devices[device_id]

    def __repr__(self) -> str:
        built = next(iter(self._builds.values()), None)
        return f"<JitKernel {built[0].name if built else self._request.kernel_name or 'not yet compiled'}>"


def _declaration(parameter: Parameter) -> str:
    spelling = parameter.spelling or f"<{parameter.size} bytes>"
    if "(*)" in spelling:
        return spelling.replace("(*)", f"(*{parameter.name})", 1)
    return f"{spelling}{'' if spelling.endswith('*') else ' '}{parameter.name}".strip()
