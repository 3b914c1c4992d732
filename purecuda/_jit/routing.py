"""The brackets of a launch, and the choice of its device and stream."""

from __future__ import annotations

from purecuda._jit.placement import Placement, given_stream, stream_of_buffers
from purecuda._jit.quick_launch import note_context_is_current, quick_launch
from purecuda.core._base.contexts import NO_CONTEXT, current_address, current_context, primary_context
from purecuda.core._device import Device
from purecuda.core._kernel.array_slots import WrongDevice
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.launch import launch
from purecuda.core._stream import PER_THREAD, Stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._kernel.kernel import Kernel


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


class Launchable:
    """Gives a kernel its brackets. A subclass supplies `_kernel_on`, and calls `_forget` once as it is made."""

    __slots__ = ("__weakref__", "_first_choice", "_routes", "_shapes")
    _shapes: dict[object, Callable[..., None]]
    _routes: dict[tuple[type, ...], _Route]
    _first_choice: _Route | None

    def _kernel_on(self, device_id: int) -> Kernel:
        raise NotImplementedError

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
            context_on(context._device_id)
        else:
            context = context_on(Device().device_id if place.device_id is None else place.device_id)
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


def context_on(device_id: int) -> NativeContext:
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
