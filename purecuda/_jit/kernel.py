"""jit(), and the kernel that it returns."""

from __future__ import annotations

from _thread import RLock

from purecuda._jit.caching import build_for
from purecuda._jit.placement import Placement, given_stream, stream_of_buffers
from purecuda._jit.quick_launch import note_context_is_current, quick_launch
from purecuda._jit.request import Request
from purecuda.core._base.contexts import NO_CONTEXT, current_address, current_context, primary_context
from purecuda.core._compile.cache import ProgramCacheResource
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._device import Device
from purecuda.core._kernel.array_slots import WrongDevice
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.launch import launch
from purecuda.core._kernel.parameters import Parameter
from purecuda.core._stream import PER_THREAD, Stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Callable
    from typing import Any, NoReturn

    from purecuda._jit.request import Build
    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._memory.buffer import Buffer


_ENTRIES_KEPT = 256
_bind: Any = type(NO_CONTEXT.probe)  # A bound method is a partial that needs no import and runs no Python.
_USAGE = "launch it as kernel[grid, block](...) or kernel[grid, block, stream, shared_bytes](...)"


class _Route:
    """Where arguments of certain classes were last launched, and how much dynamic shared memory is known to fit."""

    __slots__ = ("allowed_bytes", "context", "has_arrays", "kernel", "quick")

    def __init__(self, kernel: Kernel, context: NativeContext, has_arrays: bool) -> None:
        self.kernel, self.context, self.has_arrays = kernel, context, has_arrays
        self.allowed_bytes = 0
        self.quick: Callable[..., None] | None = None  # For a library's current stream.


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


class JitKernel:
    """What jit() returns. `kernel[grid, block, stream, shared_bytes]` is a function that checks and launches.

    The last two may be left out, and `[config]` or `[config, stream]` takes a LaunchConfig. A launch runs on its
    arrays' device and, with no stream or with 0, on the current stream of their library.
    """

    __module__ = "purecuda"
    __slots__ = (
        "__weakref__",
        "_builds",
        "_cache",
        "_devices",
        "_first_choice",
        "_given",
        "_lock",
        "_request",
        "_routes",
        "_shapes",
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
        self._shapes: dict[object, Callable[..., None]] = {}  # By what was in the brackets.
        self._routes: dict[tuple[type, ...], _Route] = {}
        self._first_choice: _Route | None = None  # What the functions in `_shapes` try first.
        self._lock = RLock()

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
        context = _context_on(Device().device_id)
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

    def _forget(self) -> None:
        self._shapes, self._routes, self._first_choice = {}, {}, None

    def __getitem__(self, brackets: Any) -> Callable[..., None]:
        try:
            return self._shapes[brackets]
        except (KeyError, TypeError):
            pass
        items = brackets if type(brackets) is tuple else (brackets,)
        if 2 <= len(items) <= 4 and not isinstance(items[0], LaunchConfig):
            grid, block, stream, shared_bytes = (*items, None, None)[:4]
            config = LaunchConfig(grid, None, block, shared_bytes)
        elif 1 <= len(items) <= 2 and isinstance(items[0], LaunchConfig):
            grid = block = None
            config, stream = items[0].__copy__(), (*items, None)[1]
        else:
            raise TypeError(f"the brackets hold {brackets!r}: {_USAGE}")
        target, route = None if stream is None else given_stream(stream), self._first_choice
        if target is not None or route is None or route.quick is None or config._shmem_size > route.allowed_bytes:
            function: Callable[..., None] = lambda *arguments: self._launch(config, target, arguments)  # noqa: E731
        else:
            function = _bind(route.quick, config)
        # Nothing is kept that could change, nor a stream, which may be someone's to free.
        if target is None and type(grid) in (int, tuple) and type(block) in (int, tuple):
            if len(self._shapes) >= _ENTRIES_KEPT:
                self._shapes.clear()
            self._shapes[brackets] = function
        return function

    def _launch(self, config: LaunchConfig, stream: Stream | None, arguments: tuple[Any, ...]) -> None:
        """Skips the search for a device if the arguments' classes and the stream's context have been seen together."""
        route = self._routes.get(tuple(map(type, arguments)))
        if route is not None and config._shmem_size <= route.allowed_bytes:
            if stream is None and route.quick is not None:
                return route.quick(config, *arguments)
            target = stream or (None if route.has_arrays else stream_of_buffers(arguments) or default_stream())
            if (
                target is not None
                and (target._address > PER_THREAD or current_address() == route.context._address)
                and target._find_context() is route.context
            ):
                try:
                    return launch(target, config, route.kernel, *arguments)
                except WrongDevice:
                    pass
        return self._place_and_launch(config, stream, arguments)

    def _place_and_launch(self, config: LaunchConfig, stream: Stream | None, arguments: tuple[Any, ...]) -> None:
        place = Placement(arguments)
        read_stream = place.read_stream if stream is None else None
        if read_stream is None:
            stream = stream or place.stream or stream_of_buffers(arguments) or default_stream()
        if stream is not None and (stream._address > PER_THREAD or stream._open()._context is not NO_CONTEXT):
            context = stream._find_context()
            _context_on(context._device_id)
        else:
            context = _context_on(Device().device_id if place.device_id is None else place.device_id)
        device_id, classes = context._device_id, tuple(map(type, arguments))
        route = self._routes.get(classes)
        with context._current():
            if route is None or route.context is not context:
                route = _Route(self._kernel_on(device_id)._strict(device_id), context, place.has_arrays)
            route.kernel._packer(arguments, None)  # It refuses a host array, before its library is asked anything.
            if grows := config._shmem_size > route.allowed_bytes:
                route.allowed_bytes = _allow_shared_memory(route.kernel, device_id, config._shmem_size)
            if read_stream is not None:
                stream = Stream.from_handle(read_stream(device_id))
            assert stream is not None
            launch(stream, config, route.kernel, *arguments)
        if place.waits:  # Which a shorter way would not do.
            return
        if read_stream is not None and (route.quick is None or grows):
            route.quick = quick_launch(
                route.kernel, arguments, context, read_stream, self._launch, self._place_and_launch
            )
            self._shapes, self._first_choice = {}, route
        if len(self._routes) >= _ENTRIES_KEPT:
            self._routes = {}
        self._routes[classes] = route

    def __call__(self, *arguments: object) -> NoReturn:
        raise TypeError(f"a kernel needs a grid and a block: {_USAGE}")

    __iter__ = None  # Or Python would iterate by indexing.

    def __repr__(self) -> str:
        built = next(iter(self._builds.values()), None)
        return f"<JitKernel {built[0].name if built else self._request.kernel_name or 'not yet compiled'}>"


def _context_on(device_id: int) -> NativeContext:
    """The current context if it is on this device, else the primary one. A thread that has none is given that."""
    context = current_context()
    if context is None:
        Device(device_id).set_current()
    note_context_is_current()
    return context if context is not None and context._device_id == device_id else primary_context(device_id)


def _allow_shared_memory(kernel: Kernel, device_id: int, size: int) -> int:
    """How much a launch may now have. Above 48 KB a kernel has to ask, and asks for all so that threads cannot race."""
    attributes = kernel.attributes[device_id]
    if size <= (allowed := attributes.max_dynamic_shared_size_bytes):
        return allowed
    if size > (most := attributes._most_dynamic_shared_memory()):
        raise ValueError(f"shared_bytes is {size}, and device {device_id} allows {kernel._loaded.name} at most {most}")
    attributes.max_dynamic_shared_size_bytes = most
    return most


def _declaration(parameter: Parameter) -> str:
    spelling = parameter.spelling or f"<{parameter.size} bytes>"
    if "(*)" in spelling:
        return spelling.replace("(*)", f"(*{parameter.name})", 1)
    return f"{spelling}{'' if spelling.endswith('*') else ' '}{parameter.name}".strip()
