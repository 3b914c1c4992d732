"""The brackets of a launch, and the way from them to core's launch path.

`kernel[grid, block]` returns a "route": a function that is bound to a _Site, which holds that grid and block. At first
the route takes the general path. That writes a shortcut for the arguments' classes, which then becomes the route.
"""

from __future__ import annotations

from purecuda._ffi.bounded import store
from purecuda._jit.frameworks.hooks import (
    are_traced,
    check_if_after_a_break,
    have_no_data,
    keep_dynamo_out,
    launch_traced,
    require_replay_of,
    traceable,
)
from purecuda._jit.keywords import in_parameter_order
from purecuda._jit.placement import choose_stream, describe_arguments, given_stream, latest_borrowed
from purecuda.core._base.contexts import NO_CONTEXT
from purecuda.core._interop.arrays.description import is_instance
from purecuda.core._interop.ordering import JOINS, OVERLAPS
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.launch import Prepared
from purecuda.core._kernel.shortcut import write_shortcut
from purecuda.core._stream import Stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from purecuda._jit.templates.choosing import Template
    from purecuda.core._kernel.kernel import Kernel

_ROUTES_KEPT = 256
_bind: Any = type(NO_CONTEXT.probe)  # MethodType. It acts as a partial that needs no import and runs no Python.
_USAGE = "launch it as kernel[grid, block](...) or kernel[grid, block, stream, shared_bytes](...)"


class _Target:
    """Where a kernel was last launched, and how much dynamic shared memory is known to be allowed there.

    `shortcuts` has the latest shortcut for launches with a given stream, and for those without. The Kernel keeps all.
    """

    __slots__ = ("allowed_bytes", "context_id", "kernel", "shortcuts")

    def __init__(self, kernel: Kernel, context_id: int) -> None:
        self.kernel, self.context_id, self.allowed_bytes = kernel, context_id, 0
        self.shortcuts: dict[int, Callable[..., None]] = {}


class Launchable:
    """Gives a kernel its brackets. A subclass supplies the first two methods, and calls `_forget` as it is made."""

    __slots__ = ("__weakref__", "_routes", "_target")
    # Keyed by what was in the brackets, less the stream. Each is a shortcut, _without_stream or _with_stream.
    _routes: dict[object, Callable[..., None]]
    _target: _Target | None

    def _kernel_on(self, device_id: int) -> Kernel:
        raise NotImplementedError

    def _as_template(self) -> Template | None:
        raise NotImplementedError

    def _forget(self) -> None:
        self._routes, self._target = {}, None

    @traceable
    def __getitem__(self, brackets: Any) -> Callable[..., None]:
        try:
            if len(brackets) == 2:
                return self._routes[brackets]
            if len(brackets) == 3:
                grid, block, stream = brackets
                if type(stream) is not Stream:
                    lender, borrowed = latest_borrowed[0]
                    stream = borrowed if stream is lender else None
                if stream is not None:
                    return _bind(self._routes[grid, block, None, OVERLAPS], stream)  # type: ignore[no-any-return]
        except (KeyError, TypeError):
            pass
        return self._route(brackets if type(brackets) is tuple else (brackets,))

    def _route(self, items: tuple[Any, ...]) -> Callable[..., None]:
        is_config = bool(items) and isinstance(items[0], LaunchConfig)
        if not (1 <= len(items) <= 2 if is_config else 2 <= len(items) <= 4):
            raise TypeError(f"the brackets hold {items[0] if len(items) == 1 else items!r}: {_USAGE}")
        if self._target is None:
            if template := self._as_template():
                return self._route_to(template, items)
            keep_dynamo_out(_Site._without_stream, _Site._with_stream)
        grid, block, stream, shared_bytes = (*((None, None, *items[1:]) if is_config else items), None, None)[:4]
        # A stream of 0 asks for the default, as in Numba.
        given = None if stream is None or (type(stream) is int and not stream) else given_stream(stream)
        how = JOINS if given is None else OVERLAPS
        key: object = None if is_config else items if len(items) == 2 else (grid, block, shared_bytes, how)
        try:
            function = self._routes.get(key)
        except TypeError:  # A list could change, so its route is not kept.
            if have_no_data(items):
                return _bind(_bind(launch_traced, self), items)  # type: ignore[no-any-return]
            function = key = None
        if function is None:
            site = _Site.like(items[0]) if is_config else _Site.of(grid, block, shared_bytes)
            # Only numbers can be a key. A tensor of one element, for one, could change and still find its old route.
            site._launchable, site._key = self, key if _is_plain((grid, block, shared_bytes)) else None
            function = site._bound(how)
        return function if given is None else _bind(function, given)

    def _route_to(self, template: Template, items: tuple[Any, ...]) -> Callable[..., None]:
        """A route by which the template chooses an instance at each launch, and launches it with these brackets."""
        if not template.instances:
            keep_dynamo_out(template.launch, template.launch_on)
        function: Callable[..., None] = _bind(template.launch, items)
        if _is_plain(shape := items[:2]) and len(shape) == 2:
            if len(items) == 2:
                store(self._routes, shape, function, _ROUTES_KEPT)
            else:
                store(self._routes, (*shape, None, OVERLAPS), _bind(template.launch_on, shape), _ROUTES_KEPT)
        return function

    def __call__(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError(f"a kernel needs a grid and a block: {_USAGE}")

    __iter__ = None  # Or Python would iterate by indexing.


class _Site(LaunchConfig):
    """One kernel with one grid, block and size of shared memory.

    A shortcut takes it as its config. If the shortcut cannot launch, it calls `_with_other_classes` or `_generally`.
    """

    __slots__ = ("_is_empty", "_key", "_launchable")
    _launchable: Launchable
    _key: object
    _is_empty: bool

    @staticmethod
    def of(grid: Any, block: Any, shared_bytes: Any) -> _Site:
        if type(grid) is int and type(block) is int and grid and not shared_bytes:
            is_empty = False
        else:
            grid, block, shared_bytes = _whole(grid), _whole(block), _whole(shared_bytes)
            extents = grid if type(grid) is tuple else (grid,)
            if is_empty := any(type(extent) is int and not extent for extent in extents):
                grid = tuple(1 if type(extent) is int and not extent else extent for extent in extents)
        site = _Site(grid, None, block, shared_bytes)
        site._is_empty = is_empty
        return site

    @staticmethod
    def like(config: LaunchConfig) -> _Site:
        site = config._copy_as(_Site)
        site._is_empty = False
        return site

    def _fits(self, target: _Target) -> bool:
        return self._shmem_size <= target.allowed_bytes and not self._is_empty

    def _bound(self, how: int) -> Callable[..., None]:
        """The function for the brackets. It starts with the kernel's latest shortcut, if that can serve."""
        launchable = self._launchable
        function: Callable[..., None] = _Site._without_stream if how == JOINS else _Site._with_stream
        if (target := launchable._target) and self._fits(target):
            function = target.shortcuts.get(how, function)
        bound: Callable[..., None] = _bind(function, self)
        if self._key is not None:
            store(launchable._routes, self._key, bound, _ROUTES_KEPT)
        return bound

    def _without_stream(self, /, *values: Any, **keywords: Any) -> None:
        self._with_other_classes(None, values, keywords)

    def _with_stream(self, given: Stream, /, *values: Any, **keywords: Any) -> None:
        self._with_other_classes(given, values, keywords)

    def _with_other_classes(
        self, given: Stream | None, values: tuple[Any, ...], keywords: dict[str, Any] | None
    ) -> None:
        target, how = self._launchable._target, JOINS if given is None else OVERLAPS
        if keywords or object in map(type, values):  # Seeks MISSING by type, since an array overloads ==.
            loaded = self._kernel_for(given, (*values, *(keywords or {}).values()))._loaded
            names = [parameter.name for parameter in loaded.known_parameters() or ()]
            values = in_parameter_order(loaded.name, names, values, keywords)
        shortcut = target and target.kernel._shortcuts.get((tuple(map(type, values)), how, target.context_id))
        if not (target and shortcut and self._fits(target)):
            return self._generally(given, values)
        target.shortcuts[how] = shortcut
        self._bound(how)
        shortcut(self, *values) if given is None else shortcut(self, given, *values)

    def _kernel_for(self, given: Stream | None, values: tuple[Any, ...]) -> Kernel:
        if target := self._launchable._target:
            return target.kernel
        context = choose_stream(given, describe_arguments(values).values())._context
        with context._current():
            return self._launchable._kernel_on(context._device_id)

    def _generally(self, given: Stream | None, values: tuple[Any, ...]) -> None:
        launchable, how = self._launchable, JOINS if given is None else OVERLAPS
        if are_traced(values):
            return launch_traced(launchable, (0, 1) if self._is_empty else (self, given), *values)
        require_replay_of(values)
        check_if_after_a_break(launchable, values)
        arrays = describe_arguments(values)
        stream = choose_stream(given, arrays.values())
        context, target = stream._context, launchable._target
        with context._current():
            if target is None or target.context_id != context._id:
                target = _Target(launchable._kernel_on(context._device_id)._strict(context._device_id), context._id)
            kernel = target.kernel
            if any(is_instance(value, "numpy", "ndarray") for value in values):
                from purecuda._jit.host_arguments import launch_with_host_arrays

                if launch_with_host_arrays(
                    lambda copies: self._with_other_classes(given, copies, None), kernel, stream, values
                ):
                    return
            prepared = Prepared(kernel, stream, values, arrays)
            if self._shmem_size > target.allowed_bytes:
                target.allowed_bytes = _allow_shared_memory(kernel, context._device_id, self._shmem_size)
            if self._is_empty:
                return
            prepared.run(self, stream, how)
            key = tuple(map(type, values)), how, context._id
            if key not in kernel._shortcuts:
                keep_dynamo_out(kernel._remember(key, write_shortcut(kernel, values, how, context)))
        if launchable._target is not target:
            launchable._routes, launchable._target = {}, target
        if (shortcut := kernel._shortcuts.get(key)) and target.shortcuts.get(how) is not shortcut:
            target.shortcuts[how] = shortcut
            self._bound(how)


def _whole(value: Any) -> Any:
    """Turns whatever equals an int, such as 4.0, into that int.

    As a key, 4.0 finds the route of 4. So it must be accepted too when that route does not exist yet.
    """
    if isinstance(value, (tuple, list)):
        return tuple(map(_whole, value))
    try:
        return int(value.real) if value == int(value.real) else value
    except (ArithmeticError, AttributeError, RuntimeError, TypeError, ValueError):
        return value


def _is_plain(value: object) -> bool:
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return value is None or isinstance(value, (int, float)) or type(value).__module__ == "numpy"


def _allow_shared_memory(kernel: Kernel, device_id: int, size: int) -> int:
    """Raises the kernel's limit if `size` needs that, and returns the limit.

    It is raised to the device's maximum, so that two threads cannot lower it for each other.
    """
    attributes = kernel.attributes[device_id]
    if size <= (allowed := attributes.max_dynamic_shared_size_bytes):
        return allowed
    if size > (most := attributes._most_dynamic_shared_memory()):
        raise ValueError(f"shared_bytes is {size}, and device {device_id} allows {kernel._loaded.name} at most {most}")
    attributes.max_dynamic_shared_size_bytes = most
    return most
