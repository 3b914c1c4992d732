"""What PyTorch and CuPy have in common: a current stream on each device, in whose order they reuse memory."""

from __future__ import annotations

from purecuda.core._interop.arrays.description import ANYWHERE, ArrayDescription, Producer
from purecuda.core._stream import stream_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._stream import NativeStream


class Shortcut:
    """Pieces of Python source with which a launch's shortcut reads an array directly, without describe().

    In the source, `{0}` is the array, and `{1}` has the dtypes that have passed the general checks. Where `test`
    holds, the array is of such a dtype, on the device, and dense unless any strides were allowed. `address`, `keeps`
    and `strides` then give those fields of the description, and `{0}.shape` the shape.
    """

    __slots__ = ("address", "keeps", "strides", "strides_are_bytes", "test")

    def __init__(
        self,
        test: str,
        address: str,
        keeps: str,
        *,
        strides: str,
        strides_are_bytes: bool = False,
    ) -> None:
        self.test, self.address, self.keeps = test, address, keeps
        self.strides, self.strides_are_bytes = strides, strides_are_bytes


class Library(Producer):
    """One for each library, made when its first array is met."""

    current_stream: Callable[[int], int]  # From a device to the stream's address, with 0 for the legacy one.
    plain_classes: tuple[type, ...]  # A subclass of these may override anything, so it gets no shortcut.
    count_writes: Callable[[tuple[Any, ...]], object] | None = None  # Takes the arrays that work may have changed.
    is_untraced: Callable[[], bool] | None = None  # False under a tracer of PyTorch's, which sees only its operators.
    suits_likeness = "True"  # Source that must hold of the array `{0}` before it is given to likeness()'s function.

    def read(self, into: ArrayDescription, array: Any) -> bool:
        """Describes the array, or returns False to have protocols.py read it."""
        raise NotImplementedError

    def shortcut(self, sample: Any, device_id: int, any_strides: bool) -> Shortcut | None:
        """For arrays like this one, which has passed the general checks."""
        raise NotImplementedError

    def likeness(self, samples: Sequence[tuple[Any, bool]]) -> Callable[..., bool] | None:
        """A function of as many arrays, whose True stands for the tests of all their shortcuts.

        Each sample has passed the general checks, and comes with whether any strides are allowed.
        """
        return None

    def lasting_stream(self, device_id: int) -> tuple[int, object] | None:
        """The current stream's address and an object that keeps it alive, unless someone else may destroy it."""
        raise NotImplementedError

    def keeps_alive(self, stream: object) -> bool:
        """Whether this is one of the library's streams, whose handle is valid for as long as the object lives."""
        raise NotImplementedError

    @property
    def _frees_in_order(self) -> bool:
        return True

    def _streams(self, array: ArrayDescription, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        device_id = context._device_id if array._home_device == ANYWHERE else array._home_device
        return (stream_at(self.current_stream(device_id), device_id, context),)


class PinnedOf(Producer):
    """For pinned host arrays. The library may have copies pending on them, but does not free them in stream order."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def _streams(self, array: ArrayDescription, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        return self._library._streams(array, context, every)

    def _written(self, array: ArrayDescription) -> None:
        self._library._written(array)
