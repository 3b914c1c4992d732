"""The one description of an array, which launches, copies, views, textures and tensor maps all use."""

from __future__ import annotations

import sys

from purecuda.core._interop.dlpack import CPU, CUDA_HOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._event import NativeEvent
    from purecuda.core._interop.element_types import ElementType
    from purecuda.core._stream import NativeStream

    # Takes the arrays, the context and address of the stream that uses them, and an event after that work.
    DelayReuse: TypeAlias = Callable[[Sequence[Any], NativeContext, int, NativeEvent], None]

ANYWHERE = -1  # In place of a device, for memory that belongs to none: pinned, managed or on the host.


class UnusableArray(BufferError, TypeError):
    """An array that cannot be described. Callers of views expect a BufferError, and those of launches a TypeError."""


class Producer:
    """Where an array comes from, such as PyTorch or one of our allocations, which knows the array's streams.

    This base class is for arrays that have no stream, such as those on the host.
    """

    __slots__ = ()

    _is_foreign = True  # Core orders its work only where another library's array takes part.
    _is_immutable = False  # Whether its arrays must not change, even if a view of one says that it is writable.
    _only: NativeStream | None = None  # If this is a stream, work on it needs no ordering and no hold.
    _delay_reuse: DelayReuse | None = None  # For a library that can free the memory of an array while it is held.

    @property
    def _frees_in_order(self) -> bool:
        """Whether the memory is reused only in the order of its own stream, the first of `_streams`.

        If not, the array must be kept alive until our work on it has run.
        """
        return False

    @property
    def _can_be_held(self) -> bool:
        """False for a graph's own allocation, whose free must be captured right where the user closes it."""
        return True

    def _must_join(self, stream: NativeStream) -> bool:
        """True if a hold cannot serve for work on this stream, so the array's streams must wait for it instead."""
        return not self._can_be_held

    def _streams(self, array: ArrayDescription, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        """The streams that work in this context must follow, the array's own first.

        Launches on given streams may overlap with each other, so those streams are included only with `every`.
        """
        return ()

    def _before(self, array: ArrayDescription, stream: NativeStream, capturing: bool) -> None:
        """Makes `stream` wait for the array's pending work. It is called only if `_streams` gives none."""

    def _after(self, array: ArrayDescription, stream: NativeStream, how: int) -> None:
        """Work on the array has been queued on `stream`, outside any capture. `how` is as in ordering.py."""

    def _written(self, array: ArrayDescription) -> None:
        """Work that may change the array has been queued or captured."""


NO_STREAM = Producer()


class ArrayDescription:
    """Where an array is, what it holds, and whose work and lifetime it depends on.

    The names start with an underscore because StridedMemoryView is a subclass.
    """

    __slots__ = (
        "_device_id",
        "_device_type",
        "_element",
        "_home_device",
        "_itemsize",
        "_keeps",
        "_producer",
        "_ptr",
        "_readonly",
        "_shape",
        "_source",
        "_strides",
    )
    _ptr: int
    _element: ElementType | None  # None for memory without a type.
    _itemsize: int
    _shape: tuple[int, ...]
    _strides: tuple[int, ...] | None  # In elements. None is dense, in C order.
    _device_type: int  # This and the id have DLPack's values.
    _device_id: int
    _home_device: int  # The device on which kernels that use it must run, or ANYWHERE.
    _readonly: bool
    _producer: Producer
    _source: Any  # The object that the user gave.
    _keeps: object  # Keeps the memory allocated even if the source is closed or given other memory.

    @property
    def _must_not_change(self) -> bool:
        return self._readonly or self._producer._is_immutable

    _is_view = False

    def _describe_array(self) -> ArrayDescription:
        """Each of purecuda's own kinds of array has this method."""
        return self

    def _become(self, other: ArrayDescription) -> None:
        for slot in ArrayDescription.__slots__:
            setattr(self, slot, getattr(other, slot))

    @property
    def _is_on_host(self) -> bool:
        return self._device_type in (CPU, CUDA_HOST)

    @property
    def _byte_count(self) -> int:
        count = self._itemsize
        for extent in self._shape:
            count *= extent
        return count

    def _kept(self) -> list[object]:
        """What a graph, or work in flight, must keep alive."""
        if not self._producer._can_be_held:
            return []
        return [self._keeps, self._source] + [self] * self._is_view


def type_name(array: object) -> str:
    kind = type(array)
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")


def is_instance(value: object, module: str, name: str) -> bool:
    """isinstance() for a class of an optional library. It imports nothing: without the import, no instance exists."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))
