"""OpenGL's buffers and images, lent to CUDA."""

from __future__ import annotations

from _thread import get_ident

from purecuda._ffi.releaser import catch_up
from purecuda.bindings import driver
from purecuda.core._base.arguments import as_integer
from purecuda.core._base.call import driver_error
from purecuda.core._base.contexts import NO_CONTEXT, RelaxedCapture, current_context
from purecuda.core._base.ownership import Closable, Native, Owned
from purecuda.core._memory.allocation import RELEASED, Allocation
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.queued_work import QueuedWork
from purecuda.core._stream import Stream, as_stream, ask_capture
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from typing_extensions import Self

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._stream import NativeStream

_FLAGS = {
    "none": "NONE",
    "read_only": "READ_ONLY",
    "write_discard": "WRITE_DISCARD",
    "surface_load_store": "SURFACE_LDST",
    "texture_gather": "TEXTURE_GATHER",
}


class _Registration(Owned):
    """Only a thread with the OpenGL context can unmap it. If another thread fails to, the next map() does it."""

    __slots__ = ("unmap_owed_on",)

    def __init__(self, handle: driver.CUgraphicsResource, context: NativeContext) -> None:
        self.unmap_owed_on: NativeStream | None = None
        super().__init__(handle, driver.cuGraphicsUnregisterResource, context, what="GraphicsResource")

    def unmap(self, stream: NativeStream) -> None:
        stream = stream._from_this_thread()
        if any(ask_capture(stream)):  # Unmapping cannot be captured, and would spoil the capture.
            QueuedWork()
            stream = Stream._create(stream._context, None)._open()
        with RelaxedCapture(), stream._context._current():
            _change(driver.cuGraphicsUnmapResources, self, stream)

    def unmap_if_owed(self) -> None:
        if (stream := self.unmap_owed_on) is not None:
            self.unmap(stream)
            self.unmap_owed_on = None

    def _release(self) -> None:
        try:
            self.unmap_if_owed()
        # This thread has no OpenGL context either. If something leaks, unregistering fails and reports it.
        except CUDAError:
            self.unmap_owed_on = None
        super()._release()


class _Mapped(Allocation):
    """The memory of a resource while CUDA has it."""

    __slots__ = ("_registration", "_thread", "is_ordered")
    _stream: NativeStream
    made_by_graph = True  # So that no graph keeps it: OpenGL needs it back when the user closes it.

    def __init__(self, address: int, size: int, stream: NativeStream, registration: _Registration) -> None:
        self._registration, self._thread = registration, get_ident()
        self.is_ordered = False  # Whether the user has named the stream that follows all use of it.
        super().__init__(address, size, stream=stream)

    def _release(self) -> None:
        self._context = RELEASED
        if not self.is_ordered:
            QueuedWork()
        try:
            self._registration.unmap(self._stream)
        except CUDAError:
            if get_ident() == self._thread:
                raise
            self._registration.unmap_owed_on = self._stream


def _change(function: Callable[..., Any], registration: Native, stream: NativeStream) -> None:
    (status,) = function(1, driver.CUgraphicsResource(registration._address), stream._address)
    if status == driver.CUresult.CUDA_ERROR_ALREADY_MAPPED:
        raise driver_error(
            status, function.__name__, "An array or view may still use the last map()'s buffer: drop it."
        )
    if status:
        raise driver_error(status, function.__name__)


class GraphicsResource(Closable[_Registration]):
    """An OpenGL buffer or image that is registered with CUDA. Get one from from_gl_buffer() or from_gl_image().

    OpenGL has it until map(), and again once the buffer from map() is closed and no array or view uses it.
    """

    __module__ = "purecuda.core"
    __slots__ = ("_buffer", "_stream")
    _buffer: Buffer | None
    _stream: Stream | None  # What `with` maps it on.

    def __init__(self) -> None:
        raise RuntimeError("a GraphicsResource cannot be constructed directly: use from_gl_buffer() or from_gl_image()")

    @classmethod
    def from_gl_buffer(
        cls, gl_buffer: int, *, flags: str | Iterable[str] | None = None, stream: Stream | None = None
    ) -> Self:
        """Register a buffer object of this thread's OpenGL context.

        `flags` is one or several of "none", "read_only", "write_discard", "surface_load_store" and "texture_gather".
        With a `stream`, a `with` block maps the resource and is given its Buffer.
        """
        resource = cls._register(driver.cuGraphicsGLRegisterBuffer, as_integer(gl_buffer, "gl_buffer"), _flags(flags))
        resource._stream = stream
        return resource

    @classmethod
    def from_gl_image(cls, image: int, target: int, *, flags: str | Iterable[str] | None = None) -> Self:
        """Register a texture or renderbuffer, whose kind is `target`, such as GL_TEXTURE_2D.

        An image has no address, so map it by passing `handle` to cuGraphicsMapResources.
        """
        arguments = as_integer(image, "image"), as_integer(target, "target"), _flags(flags)
        return cls._register(driver.cuGraphicsGLRegisterImage, *arguments)

    @classmethod
    def _register(cls, function: Callable[..., Any], *arguments: int) -> Self:
        context = current_context() or NO_CONTEXT
        status, handle = function(*arguments)
        if status:
            advice = "The name must exist in an OpenGL context that is current in this thread, on the same GPU."
            raise driver_error(status, function.__name__, "" if context is NO_CONTEXT else advice)
        resource = object.__new__(cls)
        resource._owner = _Registration(handle, context)
        resource._buffer = resource._stream = None
        return resource

    def map(self, *, stream: Stream) -> Buffer:
        """Take the buffer from OpenGL, for the work that is queued on `stream` from now on. Closing gives it back."""
        registration, native = self._open(), as_stream(stream)._pin()
        if self.is_mapped:
            raise RuntimeError("this GraphicsResource is already mapped: close its buffer, or call unmap(), first")
        catch_up()  # What waits to be released may include a view of the last buffer.
        registration.unmap_if_owed()
        with native._context._current():
            _change(driver.cuGraphicsMapResources, registration, native)
            status, address, size = driver.cuGraphicsResourceGetMappedPointer(registration._address)
            if status:
                _change(driver.cuGraphicsUnmapResources, registration, native)
                raise driver_error(status, "cuGraphicsResourceGetMappedPointer")
        self._buffer = buffer = Buffer._of(_Mapped(int(address), size, native, registration))
        return buffer

    def unmap(self, *, stream: Stream | None = None) -> None:
        """Close the buffer from map(). OpenGL then waits for the work on `stream`, or by default on every stream."""
        self._open()
        buffer = self._buffer
        if buffer is None or buffer.is_closed:
            raise RuntimeError("this GraphicsResource is not mapped")
        _close(buffer, stream)

    def close(self, stream: Stream | None = None) -> None:
        """Unmap it on `stream` if it is mapped, and unregister it. Closing again does nothing."""
        if self._buffer is not None:
            _close(self._buffer, stream)
        self._owner = self._buffer = self._stream = None

    def __enter__(self) -> Any:
        return self if self._stream is None else self.map(stream=self._stream)

    @property
    def is_mapped(self) -> bool:
        """Whether the buffer from map() is open."""
        buffer = self._buffer
        return buffer is not None and not buffer.is_closed

    @property
    def handle(self) -> int:
        """The CUgraphicsResource as an int, which is 0 once closed."""
        registration = self._owner
        return 0 if registration is None else registration._address

    @property
    def resource_handle(self) -> int:
        """The same as `handle`."""
        return self.handle

    def __repr__(self) -> str:
        state = " closed" if self.is_closed else " mapped" if self.is_mapped else ""
        return f"<GraphicsResource handle={self.handle:#x}{state}>"


def _close(buffer: Buffer, stream: Stream | None) -> None:
    if stream is not None and isinstance(buffer._owner, _Mapped):
        as_stream(stream)
        buffer._owner.is_ordered = True
    buffer.close(stream)


def _flags(given: str | Iterable[str] | None) -> int:
    flags = 0
    for name in () if given is None else [given] if isinstance(given, str) else given:
        if name not in _FLAGS:
            raise ValueError(f"{name!r} is not a register flag: they are {', '.join(_FLAGS)}")
        flags |= getattr(driver.CUgraphicsRegisterFlags, f"CU_GRAPHICS_REGISTER_FLAGS_{_FLAGS[name]}")
    return int(flags)
