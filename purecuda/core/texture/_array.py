"""Opaque arrays, and copies to and from them."""

from __future__ import annotations

import math
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.arguments import as_options
from purecuda.core._base.call import call
from purecuda.core._base.ownership import Closable, Native, Owned
from purecuda.core._base.text import type_of
from purecuda.core._interop.dlpack import CPU
from purecuda.core._interop.element_types import NAMES
from purecuda.core._interop.ordering import FOLLOWS, in_order
from purecuda.core._memory.allocation import Allocation
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.copy_arrays import describe_for_copy, must_wait_for
from purecuda.core._stream import Stream, as_stream
from purecuda.core.texture._elements import Element, as_element, as_shape

if TYPE_CHECKING:
    from typing_extensions import Self

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._device import Device
    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._memory.copy_arrays import Array
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import ArrayFormatType

Target = TypeVar("Target", bound="Buffer | Array")


@dataclass
class OpaqueArrayOptions:
    """What Device.create_opaque_array() allocates.

    shape: (width,), (width, height) or (width, height, depth), in elements. That is the reverse of NumPy's order.
    format: The type of a channel: an ArrayFormatType, its string, or a NumPy dtype.
    num_channels: The channels in an element: 1, 2 or 4.
    is_surface_load_store: Whether kernels may write to it, through a SurfaceObject.
    """

    __module__ = "purecuda.core.texture"
    shape: tuple[int, ...]
    format: object
    num_channels: int
    is_surface_load_store: bool = False

    def __post_init__(self) -> None:
        self.format = as_element(self.format, self.num_channels).format
        self.shape = as_shape(self.shape)


class _OpaqueUses(Allocation):
    """Records which streams use an opaque array. It has no address, and cuArrayDestroy is not ordered on a stream."""

    __slots__ = ()
    _frees_in_order = False

    def _home_device(self) -> int:
        return self._context._device_id


class OnDevice(Closable[Native]):
    """What arrays, textures and surfaces have in common."""

    __slots__ = ("_device_id", "_uses")
    _device_id: int
    _uses: Allocation  # The streams that its memory is used on. A texture shares them with what it reads.

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(f"{type_of(self)} cannot be constructed directly: use a create_ method of Device")

    @classmethod
    def _owning(cls, native: Native, uses: Allocation | None = None) -> Self:
        holder = object.__new__(cls)
        holder._uses = _OpaqueUses(0, 0, context=native._context) if uses is None else uses
        holder._owner, holder._device_id = native, native._context._device_id
        return holder

    def _describe_contents(self) -> ArrayDescription:
        """Describes the memory behind it, so that work on it can be ordered. The address may be 0."""
        native = self._open()
        contents = self._uses._described(self)
        contents._keeps, contents._home_device = native, self._device_id
        return contents

    @property
    def handle(self) -> int:
        """The driver's handle as an int, which is 0 once closed."""
        owner = self._owner
        return 0 if owner is None else owner._address

    @property
    def device(self) -> Device:
        """The device that it was made on."""
        return core.Device(self._device_id)


class Shaped(OnDevice):
    __slots__ = ("_element", "_shape", "_writable")
    _shape: tuple[int, ...]
    _element: Element
    _writable: bool

    @classmethod
    def _of(
        cls, native: Native, shape: tuple[int, ...], element: Element, writable: bool, uses: Allocation | None = None
    ) -> Self:
        array = cls._owning(native, uses)
        array._shape, array._element, array._writable = shape, element, writable
        return array

    @property
    def shape(self) -> tuple[int, ...]:
        """The extents in elements, width first."""
        return self._shape

    @property
    def format(self) -> ArrayFormatType:
        """The type of a channel."""
        return self._element.format

    @property
    def num_channels(self) -> int:
        """The channels in an element."""
        return self._element.num_channels

    @property
    def is_surface_load_store(self) -> bool:
        """Whether kernels may write to it, through a SurfaceObject."""
        return self._writable

    def _fields(self) -> str:
        return f"shape={self._shape}, format={self.format.name}, num_channels={self.num_channels}"


def read_options(options: Any) -> tuple[driver.CUDA_ARRAY3D_DESCRIPTOR, tuple[tuple[int, ...], Element, bool]]:
    """The driver's descriptor for these options, and the shape, element and writability that the array keeps."""
    shape, element = as_shape(options.shape), as_element(options.format, options.num_channels)
    described = driver.CUDA_ARRAY3D_DESCRIPTOR()
    described.Width, described.Height, described.Depth = (*shape, 0, 0)[:3]
    described.Format, described.NumChannels = element.driver_format, element.num_channels
    described.Flags = driver.CUDA_ARRAY3D_SURFACE_LDST if options.is_surface_load_store else 0
    return described, (shape, element, bool(options.is_surface_load_store))


class OpaqueArray(Shaped):
    """Device memory in a layout that suits the texture cache. It has no address, so data is copied in and out."""

    __module__ = "purecuda.core.texture"
    __slots__ = ()

    @staticmethod
    def _create(context: NativeContext, options: object) -> OpaqueArray:
        described, facts = read_options(as_options(OpaqueArrayOptions, options))
        with context._current():
            native = Owned(call(driver.cuArray3DCreate, described), driver.cuArrayDestroy, context, what="OpaqueArray")
        return OpaqueArray._of(native, *facts)

    @property
    def element_bytes(self) -> int:
        """The bytes in an element, with all its channels."""
        return self._element.size

    @property
    def size_bytes(self) -> int:
        """The bytes that a copy moves."""
        return math.prod(self._shape) * self._element.size

    def copy_from(self, src: Buffer | Array, *, stream: Stream | GraphBuilder) -> None:
        """Queue a copy that fills the array from the start of `src`: a Buffer, or any contiguous array."""
        self._copy("src", "dst", src, stream)

    def copy_to(self, dst: Target, *, stream: Stream | GraphBuilder) -> Target:
        """Queue a copy of the whole array to the start of `dst`, a Buffer or any contiguous array, and return it."""
        self._copy("dst", "src", dst, stream)
        return dst

    def _copy(self, side: str, own_side: str, linear: Any, stream: Stream | GraphBuilder) -> None:
        array, queue = self._open(), as_stream(stream)._open()
        memory, contents = describe_for_copy(linear, side), self._describe_contents()
        address, size = memory._ptr, memory._byte_count
        if side == "dst" and memory._must_not_change:
            raise BufferError("dst is read-only")
        if size < self.size_bytes:
            raise ValueError(f"{side} has {size} bytes, and the array has {self.size_bytes}")
        if size > self.size_bytes:
            self._warn_of_wider_numbers(side, memory)
        copy, kinds = driver.CUDA_MEMCPY3D(), driver.CUmemorytype
        width, copy.Height, copy.Depth = (*self._shape, 1, 1)[:3]
        copy.WidthInBytes = width * self._element.size
        kind, field = (kinds.CU_MEMORYTYPE_UNIFIED, "Device")
        if memory._device_type == CPU and not isinstance(linear, Buffer):
            kind, field = (kinds.CU_MEMORYTYPE_HOST, "Host")
        for name, value in {
            "MemoryType": kind,
            field: address,
            "Pitch": copy.WidthInBytes,
            "Height": copy.Height,
        }.items():
            setattr(copy, side + name, value)
        setattr(copy, f"{own_side}MemoryType", kinds.CU_MEMORYTYPE_ARRAY)
        setattr(copy, f"{own_side}Array", array._address)
        waits = not isinstance(linear, Buffer) and must_wait_for(memory, queue)

        def work() -> None:
            call(driver.cuMemcpy3DAsync, copy, queue._address)
            if waits:
                call(driver.cuStreamSynchronize, queue._address)

        in_order(
            work,
            queue,
            (contents, memory),
            (memory if side == "dst" else contents,),
            FOLLOWS,
            explicit=not memory._producer._is_foreign,
            waits=waits,
        )

    def _warn_of_wider_numbers(self, side: str, memory: ArrayDescription) -> None:
        """NumPy makes float64 and int64 by default. Such an array is large enough, so the check of sizes passes it."""
        name = NAMES.get(memory._element) if isinstance(memory._element, (str, tuple)) else None
        if name and memory._itemsize > self._element.size // self.num_channels:
            message = (
                f"{side} is an array of {name}, and the OpaqueArray holds {self.format.value}: a copy converts nothing"
            )
            warnings.warn(message, RuntimeWarning, stacklevel=4)

    def __repr__(self) -> str:
        return f"OpaqueArray({self._fields()})"
