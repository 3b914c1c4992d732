"""What arrays and textures hold: elements of one, two or four channels."""

from __future__ import annotations

from typing import Any, NamedTuple

from purecuda.bindings import driver
from purecuda.core.typing import ArrayFormatType

_DRIVER_NAMES = {"FLOAT16": "HALF", "FLOAT32": "FLOAT"}


class Element(NamedTuple):
    format: ArrayFormatType
    num_channels: int

    @property
    def size(self) -> int:
        return int(self.format.lstrip("uintfloa")) // 8 * self.num_channels

    @property
    def driver_format(self) -> driver.CUarray_format:
        name = self.format.name
        integer = f"UNSIGNED_{name[1:]}" if name.startswith("U") else f"SIGNED_{name}"
        return driver.CUarray_format[f"CU_AD_FORMAT_{_DRIVER_NAMES.get(name, integer)}"]


def as_element(format: Any, num_channels: object) -> Element:
    """`format` may also be a NumPy dtype or scalar type, which is known by its name."""
    if not isinstance(format, type):
        format = getattr(format, "dtype", format)  # Of a NumPy scalar.
    name = format if isinstance(format, str) else getattr(format, "__name__", None) or str(format)
    channel = ArrayFormatType._coerce(name, "format")
    if isinstance(num_channels, bool) or num_channels not in (1, 2, 4):
        raise ValueError(f"num_channels must be 1, 2 or 4; got {num_channels!r}")
    return Element(channel, int(num_channels))


def as_count(value: Any, name: str) -> int:
    """NVIDIA's packages take whatever int() does here, such as 4.0 or "4"."""
    try:
        return int(value)
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name} must be an integer; got {value!r}") from None


def as_shape(shape: Any) -> tuple[int, ...]:
    if not hasattr(shape, "__iter__"):
        raise TypeError(f"shape must be a tuple of ints, width first; got {type(shape).__name__}")
    extents = tuple(as_count(extent, "each extent of shape") for extent in shape)
    if not 1 <= len(extents) <= 3 or min(extents) < 1:
        raise ValueError(f"shape must have one to three extents, each at least 1; got {extents}")
    return extents
