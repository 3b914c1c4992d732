"""Buffer: the user's hold on an allocation."""

from __future__ import annotations

import sys

from purecuda._ffi import process
from purecuda.core._base.ownership import Closable
from purecuda.core._interop.dlpack import CPU, CUDA, CUDA_HOST, CUDA_MANAGED
from purecuda.core._interop.dlpack_export import Description, export
from purecuda.core._interop.pointers import Place
from purecuda.core._memory.allocation import UNREACHABLE, Allocation, wrap_memory
from purecuda.core._memory.copy import copy, copy_with_options, fill
from purecuda.core._memory.copy_arrays import copy_with_array
from purecuda.core._stream import Stream, as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar, overload

    from typing_extensions import Buffer as BytesLike
    from typing_extensions import Self

    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._memory.copy_arrays import Array
    from purecuda.core._memory.copy_options import CopyOptions
    from purecuda.core._memory.exports import Loan
    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType

    Target = TypeVar("Target", bound="Buffer | Array")

INT8 = (0, 8, 1)  # As a DLPack type: code, bits, lanes.
_EXPORTS = "purecuda.core._memory.exports"
_new = object.__new__


class Buffer(Closable[Allocation]):
    """A block of device or host memory. Get one from an allocate() method, or wrap a pointer with from_handle()."""

    __module__ = "purecuda.core"
    __slots__ = ("_loan",)
    _loan: Loan | None  # Unset until its array interface is read.

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a Buffer cannot be constructed directly: use Device().allocate() or Buffer.from_handle()")

    @classmethod
    def _of(cls, allocation: Allocation) -> Self:
        buffer = _new(cls)
        buffer._owner = allocation
        return buffer

    @staticmethod
    def from_handle(
        ptr: DevicePointerType,
        size: int,
        mr: MemoryResource | None = None,
        owner: object | None = None,
        *,
        stream: Stream | GraphBuilder | None = None,
    ) -> Buffer:
        """Wrap memory. With `mr`, it goes to `mr.deallocate` on `stream` in the end; `owner` is only kept alive."""
        buffer = _new(Buffer)
        buffer._owner = wrap_memory(ptr, size, mr, owner, stream)
        return buffer

    @classmethod
    def from_ipc_descriptor(cls, mr: MemoryResource, ipc_descriptor: Any, *, stream: Stream) -> Buffer:
        """Map another process's buffer. `mr` is this process's end of the resource, and `stream` orders the free."""
        buffer: Buffer = _sharing().import_buffer(cls, mr, ipc_descriptor, stream)
        return buffer

    @property
    def ipc_descriptor(self) -> Any:
        """What another process needs to map this buffer, whose resource must have IPC enabled."""
        return _sharing().describe_buffer(self)

    def close(self, stream: Stream | GraphBuilder | None = None) -> None:
        """Let go of the memory. Once no array, view or graph uses it either, it is freed in the order of `stream`.

        By default that is the stream that allocated it.
        """
        if (stream is not None or process.exiting) and (allocation := self._owner) is not None:
            if stream is not None:
                allocation._free_on(as_stream(stream)._pin())
            allocation._closed_at_exit = process.exiting
        self._owner = None

    def set_deallocation_stream(self, stream: Stream | GraphBuilder) -> None:
        """Choose the stream that will order the free. All use of the memory must come before it on that stream."""
        allocation = self._open()
        allocation._free_on(as_stream(stream)._pin())

    if TYPE_CHECKING:

        @overload
        def copy_to(
            self, dst: None = None, *, stream: Stream | GraphBuilder, options: CopyOptions | None = None
        ) -> Buffer: ...
        @overload
        def copy_to(
            self, dst: Target, *, stream: Stream | GraphBuilder, options: CopyOptions | None = None
        ) -> Target: ...

    def copy_to(self, dst: Any = None, *, stream: Stream | GraphBuilder, options: CopyOptions | None = None) -> Any:
        """Queue a copy into `dst`, or into a new buffer from this one's memory resource, and return it.

        `dst` may also be a contiguous array of as many bytes. The copy to a host array is waited for.
        """
        source = self._open()
        if dst is None:
            if source._resource is None:
                raise ValueError("this buffer has no memory resource to allocate a copy from: pass dst")
            dst = source._resource.allocate(source._size, stream=as_stream(stream))
        native = (stream if type(stream) is Stream else as_stream(stream))._open()
        if not isinstance(dst, Buffer):
            copy_with_array(source, self, dst, native, options, into_array=True)
        elif options is None:
            copy(dst._open(), source, native, dst, self)
        else:
            copy_with_options(dst._open(), source, native, options)
        return dst

    def copy_from(
        self, src: Buffer | Array, *, stream: Stream | GraphBuilder, options: CopyOptions | None = None
    ) -> None:
        """Queue a copy of `src`, which must be the same size, into this buffer.

        `src` may also be a contiguous array or bytes. The copy from a host array is waited for.
        """
        target = self._open()
        native = (stream if type(stream) is Stream else as_stream(stream))._open()
        if not isinstance(src, Buffer):
            copy_with_array(target, self, src, native, options, into_array=False)
        elif options is None:
            copy(target, src._open(), native, self, src)
        else:
            copy_with_options(target, src._open(), native, options)

    def fill(self, value: int | BytesLike, *, stream: Stream | GraphBuilder) -> None:
        """Queue a fill with one byte, given as an int, or with a pattern of 1, 2 or 4 bytes such as np.float32(1)."""
        fill(self._open(), value, (stream if type(stream) is Stream else as_stream(stream))._open(), self)

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """Export it as a vector of int8. `stream` waits for the pending work, and the free waits for `stream`."""
        allocation = self._open()
        try:
            description = allocation._description
        except AttributeError:
            device = dlpack_device(allocation, allocation._place())
            description = Description(allocation._address, device, INT8, (allocation._size,), (1,))
            # Cache this only for a resource's memory. Other memory may be pinned or unpinned at any time.
            if allocation._resource is not None:
                allocation._description = description
        if stream is None and description.device[0] in (CPU, CUDA_HOST):  # There is nothing to order for NumPy.
            return export((allocation, self), description, max_version, dl_device, copy)
        array = allocation._described(self)
        array._device_type = description.device[0]
        return export(_exports().lend(array, stream), description, max_version, dl_device, copy)

    def __jax_array__(self) -> Any:
        return _exports().as_jax_array(self)

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        """The memory as a vector of int8, for CuPy and Numba.

        They hold this object and not its memory, so from now on the memory lasts as long as the object, even if closed.
        """
        allocation = self._owner
        if allocation is None or allocation._context.ended or allocation._home_device() == UNREACHABLE:
            raise AttributeError("only an open Buffer that a device can access has a __cuda_array_interface__")
        loan = getattr(self, "_loan", None)
        interface, self._loan = _exports().cuda_array_interface(allocation._described(None), loan)
        return interface  # type: ignore[no-any-return]

    def _describe_array(self) -> ArrayDescription:
        return self._open()._described(self)

    def __dlpack_device__(self) -> tuple[int, int]:
        allocation = self._open()
        return dlpack_device(allocation, allocation._place())

    @property
    def handle(self) -> int:
        """The address, which is 0 once closed."""
        allocation = self._owner
        return 0 if allocation is None else allocation._address

    @property
    def size(self) -> int:
        """The size in bytes, which is 0 once closed."""
        allocation = self._owner
        return 0 if allocation is None else allocation._size

    @property
    def memory_resource(self) -> MemoryResource | None:
        """The resource that it came from, if any."""
        allocation = self._owner
        return None if allocation is None else allocation._resource

    @property
    def owner(self) -> object:
        """The object that from_handle() was asked to keep alive."""
        allocation = self._owner
        return None if allocation is None or allocation._resource is not None else allocation._lender

    @property
    def device_id(self) -> int:
        """The device that holds the memory, or -1 if none does."""
        return self._open()._place().device_id

    @property
    def is_device_accessible(self) -> bool:
        """Whether a GPU can use the memory."""
        return self._open()._place().is_device_accessible

    @property
    def is_host_accessible(self) -> bool:
        """Whether the CPU can use the memory."""
        return self._open()._place().is_host_accessible

    @property
    def is_managed(self) -> bool:
        """Whether the driver moves the memory between the host and devices on demand."""
        allocation = self._open()
        return _is_managed(allocation, allocation._place())

    @property
    def is_mapped(self) -> bool:
        """Whether the memory came from another process."""
        allocation = self._owner
        return allocation is not None and allocation.is_mapped

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Buffer):
            return NotImplemented
        return (self.handle, self.size) == (other.handle, other.size)

    def __hash__(self) -> int:
        return hash((self.handle, self.size))

    def __repr__(self) -> str:
        return f"<Buffer ptr={self.handle:#x} size={self.size}{' is_mapped=True' if self.is_mapped else ''}>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self._owner is None:
            raise RuntimeError(
                "a closed Buffer cannot be pickled or copied. A queue or worker pool pickles it a moment after you "
                "hand it over, so drop it there instead of closing it"
            )
        if not getattr(self.memory_resource, "is_ipc_enabled", False):
            raise RuntimeError(
                "a Buffer belongs to this process and cannot be pickled or copied: "
                "send its bytes, or allocate it from a resource with ipc_enabled=True"
            )
        recipe: tuple[Any, ...] = _sharing().reduce_buffer(self)
        return recipe


def _sharing() -> Any:
    """The module for sharing between processes. It builds on this one, and few programs need it."""
    return __import__("purecuda.core._memory.ipc", fromlist=["import_buffer"])


def _exports() -> Any:
    """The module that orders exports. Few programs need it, and an import statement would slow each export."""
    return sys.modules.get(_EXPORTS) or __import__(_EXPORTS, fromlist=["lend"])


def _is_managed(allocation: Allocation, place: MemoryResource | Place) -> bool:
    if place.is_managed or isinstance(place, Place) or not place.is_device_accessible:
        return place.is_managed
    # A user's resource need not say so. While it owns the memory, the driver's answer cannot change.
    if not hasattr(allocation, "_is_managed"):
        allocation._is_managed = Place(allocation._address).is_managed
    return allocation._is_managed


def dlpack_device(allocation: Allocation, place: MemoryResource | Place) -> tuple[int, int]:
    on_device, on_host = place.is_device_accessible, place.is_host_accessible
    if on_device and on_host:
        return CUDA_MANAGED if _is_managed(allocation, place) else CUDA_HOST, 0
    if on_device:
        return CUDA, place.device_id
    if on_host:
        return CPU, 0
    raise BufferError("this buffer's memory resource says that neither the device nor the host can access it")
