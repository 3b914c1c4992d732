"""Descriptions of the memory behind a texture or surface."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_integer
from purecuda.core._memory.buffer import Buffer
from purecuda.core.texture._array import OpaqueArray
from purecuda.core.texture._elements import Element, as_element
from purecuda.core.texture._mipmap import MipmappedArray

if TYPE_CHECKING:
    from purecuda.core._base.ownership import Native
    from purecuda.core.typing import ArrayFormatType


class ResourceDescriptor:
    """Says which memory a texture or surface reads, and how it is laid out. Get one from a from_ method."""

    __module__ = "purecuda.core.texture"
    __slots__ = ("_element", "_kind", "_sizes", "_source")
    _kind: str
    _source: OpaqueArray | MipmappedArray | Buffer
    _element: Element | None
    _sizes: dict[str, int]

    def __init__(self) -> None:
        raise RuntimeError("a ResourceDescriptor cannot be constructed directly: use one of its from_ methods")

    @classmethod
    def _of(cls, kind: str, source: Any, element: Element | None = None, **sizes: int) -> ResourceDescriptor:
        descriptor = object.__new__(cls)
        descriptor._kind, descriptor._source, descriptor._element, descriptor._sizes = kind, source, element, sizes
        return descriptor

    @classmethod
    def from_opaque_array(cls, array: OpaqueArray) -> ResourceDescriptor:
        """An array, for a texture or a surface."""
        return cls._of("array", _usable(array, OpaqueArray, "array"))

    @classmethod
    def from_mipmapped_array(cls, mipmapped_array: MipmappedArray) -> ResourceDescriptor:
        """A mipmap, for a texture."""
        return cls._of("mipmapped_array", _usable(mipmapped_array, MipmappedArray, "mipmapped_array"))

    @classmethod
    def from_linear(
        cls, buffer: Buffer, *, format: object, num_channels: int, size_bytes: int | None = None
    ) -> ResourceDescriptor:
        """A buffer, or its first `size_bytes`, as a row of elements for `tex1Dfetch`. It is not filtered."""
        _usable(buffer, Buffer, "buffer")
        element = as_element(format, num_channels)
        size = buffer.size if size_bytes is None else as_integer(size_bytes, "size_bytes")
        if not 0 < size <= buffer.size or size % element.size:
            raise ValueError(
                f"size_bytes must be a positive multiple of the element's {element.size} bytes, "
                f"and at most the buffer's {buffer.size}; got {size}"
            )
        return cls._of("linear", buffer, element, size_bytes=size)

    @classmethod
    def from_pitch2d(
        cls, buffer: Buffer, *, format: object, num_channels: int, width: int, height: int, pitch_bytes: int
    ) -> ResourceDescriptor:
        """A buffer as an image whose rows start `pitch_bytes` apart, a multiple of `texture_pitch_alignment`."""
        _usable(buffer, Buffer, "buffer")
        element = as_element(format, num_channels)
        width, height = as_integer(width, "width"), as_integer(height, "height")
        pitch = as_integer(pitch_bytes, "pitch_bytes")
        if width < 1 or height < 1:
            raise ValueError(f"width and height must be at least 1; got {width} and {height}")
        if pitch < width * element.size:
            raise ValueError(f"pitch_bytes must be at least a row's {width * element.size} bytes; got {pitch}")
        if pitch * height > buffer.size:
            raise ValueError(f"{height} rows of {pitch} bytes do not fit in the buffer's {buffer.size} bytes")
        return cls._of("pitch2d", buffer, element, width=width, height=height, pitch_bytes=pitch)

    @property
    def kind(self) -> str:
        """One of "array", "mipmapped_array", "linear" and "pitch2d"."""
        return self._kind

    @property
    def source(self) -> OpaqueArray | MipmappedArray | Buffer:
        """The object that has the memory."""
        return self._source

    @property
    def format(self) -> ArrayFormatType | None:
        """The type of a channel in a buffer. None for an array, which knows its own."""
        return self._element.format if self._element else None

    @property
    def num_channels(self) -> int | None:
        """The channels in an element of a buffer. None for an array."""
        return self._element.num_channels if self._element else None

    @property
    def size_bytes(self) -> int | None:
        """How much of a "linear" buffer is used. None for the other kinds."""
        return self._sizes.get("size_bytes")

    @property
    def width(self) -> int | None:
        """The elements in a row of a "pitch2d" buffer. None for the other kinds."""
        return self._sizes.get("width")

    @property
    def height(self) -> int | None:
        """The rows of a "pitch2d" buffer. None for the other kinds."""
        return self._sizes.get("height")

    @property
    def pitch_bytes(self) -> int | None:
        """The distance between the rows of a "pitch2d" buffer. None for the other kinds."""
        return self._sizes.get("pitch_bytes")

    def _describe(self) -> tuple[driver.CUDA_RESOURCE_DESC, Native]:
        """The driver's description, and the memory that it names."""
        memory, sizes = self._source._open(), self._sizes
        described = driver.CUDA_RESOURCE_DESC()
        described.resType = driver.CUresourcetype[f"CU_RESOURCE_TYPE_{self._kind.upper()}"]
        if self._kind == "array":
            described.res.array.hArray = memory._address
        elif self._element is None:
            described.res.mipmap.hMipmappedArray = memory._address
        else:
            part: Any = described.res.linear if self._kind == "linear" else described.res.pitch2D
            part.devPtr = memory._address
            part.format, part.numChannels = self._element.driver_format, self._element.num_channels
            if self._kind == "linear":
                part.sizeInBytes = sizes["size_bytes"]
            else:
                part.width, part.height, part.pitchInBytes = sizes["width"], sizes["height"], sizes["pitch_bytes"]
        return described, memory

    def __repr__(self) -> str:
        element = {"format": self._element.format.name, "num_channels": self.num_channels} if self._element else {}
        fields = {"kind": repr(self._kind), **element, **self._sizes}
        return f"ResourceDescriptor({', '.join(f'{name}={value}' for name, value in fields.items())})"


def _usable(source: Any, cls: type, name: str) -> Any:
    if not isinstance(source, cls):
        raise TypeError(f"{name} must be of type {cls.__name__}; got {type(source).__name__}")
    source._open()  # type: ignore[attr-defined]
    return source
