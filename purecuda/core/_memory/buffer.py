"""Buffers: allocations, and copies between them."""

from __future__ import annotations

import sys
from _thread import RLock
from ctypes import addressof, c_int, c_void_p

from purecuda._ffi import process
from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.arguments import as_address, as_size
from purecuda.core._base.resource import Resource, closed_error, warn_unreleased
from purecuda.core._context import context_error, initialize
from purecuda.core._interop.exports import release_finished
from purecuda.core._stream import PER_THREAD, Stream, as_stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from typing_extensions import Buffer as BytesLike

    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core._stream import NativeStream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType

_MEMORY_TYPE, _IS_MANAGED, _DEVICE_ORDINAL = 2, 8, 9
_HOST_MEMORY = 1
_MEMSETS = {1: "cuMemsetD8Async", 2: "cuMemsetD16Async", 4: "cuMemsetD32Async"}
_INT8 = (0, 8, 1)  # As a DLPack type: code, bits, lanes.

_sharing = RLock()


class Buffer(Resource):
    """A block of device or host memory. Get one from an allocate() method, or wrap a pointer with from_handle()."""

    __slots__ = ("_address", "_owner", "_pool", "_resource", "_shared", "_size", "_stream")
    _address: Any  # An int, or None once closed.
    _size: int
    _resource: MemoryResource | None
    _owner: object
    _pool: object  # Set if the memory is freed by cuMemFreeAsync; it keeps the pool alive.
    _stream: Any  # The NativeStream that orders the free, or None.
    _shared: Buffer | None  # See _share().

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a Buffer cannot be constructed directly: use Device().allocate() or Buffer.from_handle()")

    @staticmethod
    def from_handle(
        ptr: DevicePointerType,
        size: int,
        mr: MemoryResource | None = None,
        owner: object | None = None,
        *,
        stream: Stream | GraphBuilder | None = None,
    ) -> Buffer:
        """Wrap memory. With `mr`, closing hands it to `mr.deallocate` on `stream`; `owner` is only kept alive."""
        address, size = 0 if ptr is None else as_address(ptr, "ptr"), as_size(size, "size")
        native = None
        if mr is None:
            if stream is not None:
                raise ValueError("stream orders the deallocation, so it needs a memory resource: pass mr too")
        elif owner is not None:
            raise ValueError("pass either mr, which frees the memory, or owner, which is kept alive; got both")
        elif not hasattr(mr, "deallocate"):
            raise TypeError(f"mr must be a MemoryResource; got {type(mr).__name__} (an owner goes in owner=)")
        elif mr.is_device_accessible:
            native = (default_stream() if stream is None else as_stream(stream))._pin()
        return Buffer._of(address, size, mr, native, owner)

    @staticmethod
    def _of(address: int, size: int, mr: MemoryResource | None, native: NativeStream | None, owner: object) -> Buffer:
        buffer = object.__new__(Buffer)
        buffer._address, buffer._size = address, size
        buffer._resource, buffer._stream, buffer._owner = mr, native, owner
        buffer._pool = buffer._shared = None
        buffer._adopt(word(address))
        return buffer

    def close(self, stream: Stream | GraphBuilder | None = None) -> None:
        """Free the memory after the work queued so far on `stream`, by default the stream that allocated it."""
        if stream is not None and self._claim:
            self.set_deallocation_stream(stream)
        handle = self._handle
        try:
            generation = self._claim.pop()
        except IndexError:
            return
        self._handle = None
        try:
            if generation == process.generation:
                native = self._stream
                if self._pool is None or native._address <= PER_THREAD:
                    self._release(handle)
                elif status := libcuda.cuMemFreeAsync(handle, native._handle):
                    raise driver_error(status, "cuMemFreeAsync")
        except Exception as error:
            warn_unreleased("Buffer", error)
        finally:
            self._address = self._resource = self._owner = self._pool = self._stream = self._shared = None
            self._size = 0

    def _release(self, handle: object) -> None:
        native = self._stream
        if self._shared is not None:
            release_finished()
        elif native is not None and native._address <= PER_THREAD:
            with native._context._current():
                self._deallocate(handle)
        else:
            self._deallocate(handle)

    def _deallocate(self, handle: object) -> None:
        if self._pool is not None:
            if status := libcuda.cuMemFreeAsync(handle, self._stream._handle):
                raise driver_error(status, "cuMemFreeAsync")
        elif self._resource is not None:
            stream = default_stream() if self._stream is None else Stream._of(self._stream)
            self._resource.deallocate(self._address, self._size, stream=stream)

    def set_deallocation_stream(self, stream: Stream | GraphBuilder) -> None:
        """Choose the stream that will order the free. All use of the memory must come before it on that stream."""
        self._open_handle()
        (self._shared or self)._stream = as_stream(stream)._pin()

    def _share(self) -> object:
        """An object that keeps the memory allocated, even past close(): a hidden twin that takes over freeing it."""
        with _sharing:
            self._open_handle()
            if self._shared is None:
                owner = self._owner
                if isinstance(owner, Buffer) and not owner.is_closed:  # This is a part of it.
                    owner = owner._share()
                twin = Buffer._of(self._address, self._size, self._resource, self._stream, owner)
                twin._claim[:] = self._claim  # A forked child must not come to own its parent's memory.
                self._shared, twin._pool, self._pool, self._stream = twin, self._pool, None, None
            return self._shared

    def copy_to(self, dst: Buffer | None = None, *, stream: Stream | GraphBuilder, options: None = None) -> Buffer:
        """Queue a copy into `dst`, or into a new buffer from this one's memory resource, and return that buffer."""
        if dst is None:
            self._open_handle()
            if self._resource is None:
                raise ValueError("this buffer has no memory resource to allocate a copy from: pass dst")
            dst = self._resource.allocate(self._size, stream=as_stream(stream))
        elif not isinstance(dst, Buffer):
            raise _not_a_buffer("dst", dst)
        _copy(dst, self, stream, options)
        return dst

    def copy_from(self, src: Buffer, *, stream: Stream | GraphBuilder, options: None = None) -> None:
        """Queue a copy of `src`, which must be the same size, into this buffer."""
        if not isinstance(src, Buffer):
            raise _not_a_buffer("src", src)
        _copy(self, src, stream, options)

    def fill(self, value: int | BytesLike, *, stream: Stream | GraphBuilder) -> None:
        """Queue a fill with one byte, given as an int, or with a pattern of 1, 2 or 4 bytes such as np.float32(1)."""
        handle = self._open_handle()
        pattern, width = _fill_pattern(value)
        if self._size % width:
            raise ValueError(f"a {width}-byte pattern cannot fill {self._size} bytes: the size must be divisible by it")
        name = _MEMSETS[width]
        if status := getattr(libcuda, name)(
            handle, word(pattern), word(self._size // width), as_stream(stream)._handle
        ):
            raise context_error(status, name)

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        """Export the memory as a vector of int8. Nothing is synchronised: order the consumer's stream yourself."""
        from purecuda.core._interop.dlpack import export_capsule, wants_versioned

        device = self.__dlpack_device__()
        versioned = wants_versioned(device, max_version, dl_device, copy)
        return export_capsule(self._share(), self._address, device, _INT8, (self._size,), None, versioned=versioned)

    def __dlpack_device__(self) -> tuple[int, int]:
        from purecuda.core._interop import dlpack as _dlpack

        on_device, on_host = self.is_device_accessible, self.is_host_accessible
        if on_device and on_host:
            return _dlpack.CUDA_MANAGED if self.is_managed else _dlpack.CUDA_HOST, 0
        if on_device:
            return _dlpack.CUDA, self.device_id
        if on_host:
            return _dlpack.CPU, 0
        raise BufferError("this buffer's memory resource says that neither the device nor the host can access it")

    @property
    def handle(self) -> int:
        """The address, which is 0 once closed."""
        return self._address or 0

    @property
    def size(self) -> int:
        """The size in bytes, which is 0 once closed."""
        return self._size

    @property
    def memory_resource(self) -> MemoryResource | None:
        return self._resource

    @property
    def owner(self) -> object:
        """The object that from_handle() was asked to keep alive."""
        return self._owner

    @property
    def device_id(self) -> int:
        """The device that holds the memory, or -1 if none does."""
        self._open_handle()
        if self._resource is not None:
            return self._resource.device_id
        memory_type, _, device_id = self._ask_driver()
        return device_id if memory_type else -1

    @property
    def is_device_accessible(self) -> bool:
        self._open_handle()
        if self._resource is not None:
            return self._resource.is_device_accessible
        return self._ask_driver()[0] != 0

    @property
    def is_host_accessible(self) -> bool:
        self._open_handle()
        if self._resource is not None:
            return self._resource.is_host_accessible
        memory_type, managed, _ = self._ask_driver()
        return memory_type <= _HOST_MEMORY or managed

    @property
    def is_managed(self) -> bool:
        self._open_handle()
        return (self._resource is not None and self._resource.is_managed) or self._ask_driver()[1]

    @property
    def is_mapped(self) -> bool:
        """False, since purecuda.core maps no memory from other processes."""
        return False

    def _ask_driver(self) -> tuple[int, bool, int]:
        """The memory's CUmemorytype (0 for plain host memory), whether it is managed, and its device."""
        initialize()
        values = (c_int * 3)()
        attributes = (c_int * 3)(_MEMORY_TYPE, _IS_MANAGED, _DEVICE_ORDINAL)
        pointers = (c_void_p * 3)(*range(addressof(values), addressof(values) + 12, 4))
        if status := libcuda.cuPointerGetAttributes(3, attributes, pointers, self._handle):
            raise context_error(status, "cuPointerGetAttributes")
        return values[0], bool(values[1]), values[2]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Buffer):
            return NotImplemented
        return (self._address, self._size) == (other._address, other._size)

    def __hash__(self) -> int:
        return hash((self._address, self._size))

    def __repr__(self) -> str:
        return f"<Buffer ptr={self.handle:#x} size={self._size}>"

    def __reduce__(self) -> NoReturn:
        raise RuntimeError("a Buffer belongs to this process and cannot be pickled or copied: send its bytes instead")


def _not_a_buffer(name: str, value: object) -> TypeError:
    return TypeError(
        f"{name} must be a Buffer; got {type(value).__name__}: wrap an array with "
        "Buffer.from_handle(address, nbytes, owner=array)"
    )


def _copy(target: Buffer, source: Buffer, stream: Any, options: object) -> None:
    if type(stream) is not Stream or stream._handle is None:
        stream = as_stream(stream)
    if target._handle is None or source._handle is None:
        raise closed_error(target if target._handle is None else source)
    if target._size != source._size:
        raise ValueError(
            f"a copy needs buffers of equal size; got src={source._size} and dst={target._size} bytes. "
            "Wrap a part of one with Buffer.from_handle(address, size, owner=buffer)"
        )
    if options is not None:
        raise TypeError("options must be None: for copy attributes use cuMemcpyWithAttributesAsync of the bindings")
    if status := libcuda.cuMemcpyAsync(target._handle, source._handle, word(source._size), stream._handle):
        raise context_error(status, "cuMemcpyAsync")


def _fill_pattern(value: int | BytesLike) -> tuple[int, int]:
    """The pattern as a number, and its width in bytes."""
    if isinstance(value, int):
        if not 0 <= value < 256:
            raise OverflowError(
                f"an int fills single bytes, so it must be 0 to 255; got {value}. Try np.int32({value})"
            )
        return int(value), 1
    try:
        view = memoryview(value)
    except TypeError:
        found = type(value).__name__
        raise TypeError(f"value must be an int or bytes-like, such as np.float32(1); got {found}") from None
    if view.nbytes not in _MEMSETS:
        raise ValueError(f"value must be 1, 2 or 4 bytes long; got {view.nbytes}")
    return int.from_bytes(view.tobytes(), sys.byteorder), view.nbytes
