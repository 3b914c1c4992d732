"""Contexts, as users see them."""

from __future__ import annotations

from _weakref import ref

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._base.contexts import NativeContext, current_address
from purecuda.core._base.ownership import Closable, unusable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def priority_range() -> tuple[int, int]:
    """The current context's highest and lowest stream priority. The highest is the lower number."""
    latest, soonest = call(driver.cuCtxGetStreamPriorityRange)
    return soonest, latest


class Context(Closable[NativeContext]):
    """A CUDA context. Get one from a Device, Stream or Event, or make a green one with Device.create_context()."""

    __module__ = "purecuda.core"
    __slots__ = ("_address", "_device_id")
    _address: int
    _device_id: int

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a Context cannot be constructed directly: use Device().context or stream.context")

    @staticmethod
    def _of(native: NativeContext) -> Context:
        context = object.__new__(Context)
        context._owner, context._address, context._device_id = native, native._address, native._device_id
        return context

    @staticmethod
    def _held_by_user(native: NativeContext) -> Context:
        """For a green context, the very object that the user has, so that closing the result closes that."""
        shown: Context | None = None if native.shown is None else native.shown()
        return Context._of(native) if shown is None or shown._owner is not native else shown

    def _remember(self) -> Context:
        """Make this the result of `_held_by_user`."""
        if (native := self._open())._green is not None:
            native.shown = ref(self)
        return self

    def _open(self) -> NativeContext:
        native = self._owner
        if native is None or native.ended:
            raise unusable(self)
        return native

    @property
    def handle(self) -> driver.CUcontext | None:
        """The CUcontext, or None once closed."""
        return None if self._owner is None else driver.CUcontext(self._address)

    @property
    def is_green(self) -> bool:
        """Whether it came from Device.create_context(), and so has only a share of the GPU."""
        return self._owner is not None and self._owner._green is not None

    @property
    def resources(self) -> core.DeviceResources:
        """The context's share of the hardware."""
        return core.DeviceResources._of(self._open())

    def create_stream(self, options: core.StreamOptions | dict[str, Any] | None = None) -> core.Stream:
        """Create a stream in this green context, which need not be current. It needs a driver for CUDA 12.5."""
        native = self._open()
        if native._green is None:
            raise RuntimeError("only a green context creates streams: for any other, use Device.create_stream()")
        return core.Stream._create(native, options)

    def close(self) -> None:
        """Let go of the context. Only a green one is ever destroyed, once its streams and events are gone too."""
        if self._owner is not None and current_address() == self._address:
            raise RuntimeError("a Context cannot be closed while it is current: make another one current first")
        self._owner = None

    def __eq__(self, other: object) -> bool:
        return self._address == other._address if isinstance(other, Context) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._address)

    def __repr__(self) -> str:
        return f"<Context handle={0 if self._owner is None else self._address:#x} device={self._device_id}>"
