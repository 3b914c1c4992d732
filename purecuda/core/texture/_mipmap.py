"""Mipmapped arrays: an image with copies of itself, each half as large as the last."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_integer, as_options
from purecuda.core._base.call import call
from purecuda.core._base.ownership import Native, Owned
from purecuda.core.texture._array import OpaqueArray, Shaped, read_options
from purecuda.core.texture._elements import as_count, as_element, as_shape

if TYPE_CHECKING:
    from purecuda.core._base.contexts import NativeContext


@dataclass
class MipmappedArrayOptions:
    """What Device.create_mipmapped_array() allocates.

    shape: The extents of level 0 in elements, width first.
    format: The type of a channel: an ArrayFormatType, its string, or a NumPy dtype.
    num_channels: The channels in an element: 1, 2 or 4.
    num_levels: How many levels there are, from 1. The last possible level is a single element.
    is_surface_load_store: Whether kernels may write to its levels, through SurfaceObjects.
    """

    __module__ = "purecuda.core.texture"
    shape: tuple[int, ...]
    format: object
    num_channels: int
    num_levels: int
    is_surface_load_store: bool = False

    def __post_init__(self) -> None:
        self.format = as_element(self.format, self.num_channels).format
        self.shape = as_shape(self.shape)
        self.num_levels = as_count(self.num_levels, "num_levels")
        if not 1 <= self.num_levels < 2**32:
            raise ValueError(f"num_levels must be at least 1, and fit 32 bits; got {self.num_levels}")


class _Level(Native):
    __slots__ = ("_mipmap",)

    def __init__(self, handle: driver.CUarray, mipmap: Native) -> None:
        self._mipmap = mipmap
        self._adopt(handle, mipmap._context, borrowed=True)


class MipmappedArray(Shaped):
    """Opaque arrays of halving sizes, which a texture samples as one. Get one from Device.create_mipmapped_array()."""

    __module__ = "purecuda.core.texture"
    __slots__ = ("_num_levels",)
    _num_levels: int

    @staticmethod
    def _create(context: NativeContext, given: object) -> MipmappedArray:
        options = as_options(MipmappedArrayOptions, given)
        described, facts = read_options(options)
        with context._current():
            handle = call(driver.cuMipmappedArrayCreate, described, options.num_levels)
            native = Owned(handle, driver.cuMipmappedArrayDestroy, context, what="MipmappedArray")
        mipmap = MipmappedArray._of(native, *facts)
        mipmap._num_levels = options.num_levels
        return mipmap

    @property
    def num_levels(self) -> int:
        """How many levels it was asked to have."""
        return self._num_levels

    def get_level(self, level: int) -> OpaqueArray:
        """One level, to copy to or to make a surface of. It keeps the whole mipmap's memory alive."""
        owner, level = self._open(), as_integer(level, "level")
        if not 0 <= level < self._num_levels:
            raise ValueError(f"level must be within [0, {self._num_levels}); got {level}")
        with owner._context._current():
            handle = call(driver.cuMipmappedArrayGetLevel, owner._address, level)
        shape = tuple(max(extent >> level, 1) for extent in self._shape)
        return OpaqueArray._of(_Level(handle, owner), shape, self._element, self._writable, self._uses)

    def __repr__(self) -> str:
        return f"MipmappedArray({self._fields()}, num_levels={self._num_levels})"
