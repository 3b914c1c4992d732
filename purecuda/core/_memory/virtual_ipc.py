"""Descriptors of virtual memory for other processes: one handle for each piece of physical memory."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._memory.ipc import IPCAllocationHandle, IPCBufferDescriptor, Recipe, as_allocation_handle, post_file
from purecuda.core._memory.lending import offer_of
from purecuda.core._memory.virtual_mappings import Physical
from purecuda.core._memory.virtual_options import driver_handle_type
from purecuda.core.typing import VirtualMemoryHandleType

if TYPE_CHECKING:
    from typing_extensions import Self

    from purecuda.core._memory.buffer import Buffer
    from purecuda.core._memory.virtual_options import Plan
    from purecuda.core._stream import NativeStream


class VirtualDescriptor(IPCBufferDescriptor):
    __slots__ = ("_handles", "_sizes")
    _kind: ClassVar[VirtualMemoryHandleType]
    _handles: tuple[Any, ...]
    _sizes: tuple[int, ...]

    @classmethod
    def _of(cls, handles: Iterable[Any], sizes: Iterable[int], size: int | None) -> Self:
        """Pickles name this method."""
        self = object.__new__(cls)
        handles, self._sizes = tuple(handles), tuple(map(index, sizes))
        self._size = sum(self._sizes) if size is None else index(size)
        if len(handles) != len(self._sizes):
            raise ValueError(f"each handle needs one size; got {len(handles)} handles and {len(self._sizes)} sizes")
        if any(each <= 0 for each in self._sizes):
            raise ValueError(f"sizes must all be positive; got {self._sizes}")
        if not 0 <= self._size <= sum(self._sizes):
            raise ValueError(f"size must be from 0 to the sum of sizes, {sum(self._sizes)}; got {self._size}")
        self._handles = tuple(map(cls._as_handle, handles))
        return self

    @staticmethod
    def _as_handle(given: Any) -> Any:
        raise NotImplementedError

    def _import_piece(self, handle: Any) -> tuple[driver.CUresult, Any]:
        raise NotImplementedError

    def _import(self, mr: Any, stream: NativeStream | None) -> Buffer:
        if not isinstance(mr, core.VirtualMemoryResource):
            found = type(mr).__name__
            raise TypeError(f"this descriptor is of virtual memory, so mr must be a VirtualMemoryResource; got {found}")
        return mr._import(self, stream)

    def _import_pieces(self, plan: Plan) -> list[Physical]:
        if plan.handle_type != self._kind:
            raise ValueError(f"the descriptor's handle_type is '{self._kind}', and mr's is '{plan.handle_type}'")
        grain, pieces = plan.granularity("minimum"), []
        if any(size % grain or size >> 63 for size in self._sizes):
            raise ValueError(f"the descriptor's sizes, {self._sizes}, must be multiples of the granularity, {grain}")
        for handle, size in zip(self._handles, self._sizes, strict=True):
            status, imported = self._import_piece(handle)
            if status:
                advice = "The handle must be of virtual memory that still exists, on a GPU that this process sees."
                raise driver_error(status, "cuMemImportFromShareableHandle", advice)
            pieces.append(Physical(imported, size, plan, imported=True))
            found = call(driver.cuMemGetAllocationPropertiesFromHandle, imported).location
            wanted = plan.properties.location
            if (found.type, found.id) != (wanted.type, wanted.id):
                place = f"device {found.id}" if found.type == wanted.type else "the host"
                raise ValueError(f"this memory is on {place}, and mr is for device {wanted.id}: use one for that place")
        return pieces

    @property
    def handle_type(self) -> VirtualMemoryHandleType:
        """The kind of its handles, which the importing resource must have too."""
        return self._kind

    @property
    def sizes(self) -> tuple[int, ...]:
        """The bytes in each piece, in the order of their addresses. Together they are at least `size`."""
        return self._sizes


class VirtualMemoryFdBufferDescriptor(VirtualDescriptor):
    """A virtual buffer as file descriptors, which keep its memory allocated for as long as this exists.

    multiprocessing can send it, and pickle cannot. Over a socket, send `fds`, `sizes` and `size`, and use from_fds().
    """

    __module__ = "purecuda.core"
    __slots__ = ()
    _kind = VirtualMemoryHandleType.POSIX_FD
    _as_handle = staticmethod(as_allocation_handle)

    @classmethod
    def from_fds(
        cls, fds: Iterable[int | IPCAllocationHandle], sizes: Iterable[int], *, size: int | None = None
    ) -> VirtualMemoryFdBufferDescriptor:
        """Rebuild a descriptor. An int is duplicated and stays the caller's. `size` defaults to the sum of `sizes`."""
        return cls._of(fds, sizes, size)

    @property
    def handles(self) -> tuple[IPCAllocationHandle, ...]:
        """A handle for each piece."""
        return self._handles

    @property
    def fds(self) -> tuple[int, ...]:
        """The handles' numbers. They are closed with this descriptor, so keep it in a variable while you use them."""
        return tuple(map(int, self._handles))

    def _import_piece(self, handle: IPCAllocationHandle) -> tuple[driver.CUresult, Any]:
        _open_until_return = handle._owner
        return driver.cuMemImportFromShareableHandle(int(handle), driver_handle_type(self._kind))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self)._of, (self._handles, self._sizes, self._size)


class VirtualMemoryFabricBufferDescriptor(VirtualDescriptor):
    """A virtual buffer as fabric handles. They are plain bytes, so the exporter must keep it until it is imported."""

    __module__ = "purecuda.core"
    __slots__ = ("_owner_uuid",)
    _kind = VirtualMemoryHandleType.FABRIC
    _owner_uuid: str | None

    @classmethod
    def from_handles(
        cls, handles: Iterable[bytes], sizes: Iterable[int], *, size: int | None = None, owner_uuid: str | None = None
    ) -> VirtualMemoryFabricBufferDescriptor:
        """Rebuild a descriptor from its properties. `size` defaults to the sum of `sizes`."""
        descriptor = cls._of(handles, sizes, size)
        descriptor._owner_uuid = owner_uuid
        return descriptor

    @staticmethod
    def _as_handle(given: Any) -> bytes:
        length = len(driver.CUmemFabricHandle().data)
        if not isinstance(given, (bytes, bytearray, memoryview)) or len(bytes(given)) != length:
            raise ValueError(f"a fabric handle must be {length} bytes; got {given!r}")
        return bytes(given)

    @property
    def handles(self) -> tuple[bytes, ...]:
        """A handle of 64 bytes for each piece."""
        return self._handles

    @property
    def owner_uuid(self) -> str | None:
        """The UUID of the device that holds the memory, if the exporter said."""
        return self._owner_uuid

    def _import_piece(self, handle: bytes) -> tuple[driver.CUresult, Any]:
        fabric = driver.CUmemFabricHandle()
        fabric.data = handle
        return driver.cuMemImportFromShareableHandle(fabric.getPtr(), driver_handle_type(self._kind))

    def _fields(self) -> tuple[Any, ...]:
        return self._handles, self._sizes, self._size

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._fields())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self)._of, self._fields(), (None, {"_owner_uuid": self._owner_uuid})


def describe(pieces: list[Physical], size: int, handle_type: str, owner_uuid: str) -> VirtualDescriptor:
    kind, sizes = driver_handle_type(handle_type), [piece.size for piece in pieces]
    exports = (call(driver.cuMemExportToShareableHandle, piece._address, kind, 0) for piece in pieces)
    if handle_type == "fabric":
        handles = [export.data for export in exports]
        return VirtualMemoryFabricBufferDescriptor.from_handles(handles, sizes, size=size, owner_uuid=owner_uuid)
    files = [IPCAllocationHandle._init(export, None) for export in exports]
    return VirtualMemoryFdBufferDescriptor.from_fds(files, sizes, size=size)


def post_files(pieces: list[Physical], size: int) -> Recipe:
    """An object that unpickles as a descriptor. Each piece is exported only when the receiver asks for it."""
    files = [post_file(offer_of(piece, partial(_export_file, piece._address))) for piece in pieces]
    return Recipe(VirtualMemoryFdBufferDescriptor._of, files, [piece.size for piece in pieces], size)


def _export_file(physical: int) -> int:
    with RelaxedCapture():
        return int(call(driver.cuMemExportToShareableHandle, physical, driver_handle_type("posix_fd"), 0))
