"""How a texture turns coordinates into values."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from purecuda.bindings import driver
from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core.typing import AddressModeType, FilterModeType, ReadModeType


@dataclass
class TextureObjectOptions:
    """How a texture is sampled. Each enum can be given as its string.

    address_mode: What lies outside the texture: one mode for all axes, or one for each, of which the last repeats.
    filter_mode: "point" gives the nearest element, and "linear" blends the neighbours.
    read_mode: "element_type" gives integers as they are, and "normalized_float" scales them to at most 1.
    normalized_coords: Whether coordinates run from 0 to 1, instead of counting elements.
    srgb: Whether 8-bit channels are converted from sRGB as they are read.
    disable_trilinear_optimization: Whether to refuse the hardware's approximation of trilinear filtering.
    seamless_cubemap: Whether filtering crosses the edges of a cube map's faces.
    max_anisotropy: The largest ratio of anisotropic filtering, or 0 for none.
    mipmap_filter_mode: "point" samples the nearest level of a mipmap, and "linear" blends two.
    mipmap_level_bias: What is added to the level that is asked for.
    min_mipmap_level_clamp: The lowest level that is sampled.
    max_mipmap_level_clamp: The highest level that is sampled.
    border_color: The four channels that the "border" mode gives, or None for zeros.
    """

    __module__ = "purecuda.core.texture"
    address_mode: AddressModeType | str | tuple[AddressModeType | str, ...] = AddressModeType.CLAMP
    filter_mode: FilterModeType | str = FilterModeType.POINT
    read_mode: ReadModeType | str = ReadModeType.ELEMENT_TYPE
    normalized_coords: bool = False
    srgb: bool = False
    disable_trilinear_optimization: bool = False
    seamless_cubemap: bool = False
    max_anisotropy: int = 0
    mipmap_filter_mode: FilterModeType | str = FilterModeType.POINT
    mipmap_level_bias: float = 0.0
    min_mipmap_level_clamp: float = 0.0
    max_mipmap_level_clamp: float = 0.0
    border_color: tuple[float, ...] | None = None

    def __post_init__(self) -> None:
        self.filter_mode = FilterModeType._coerce(self.filter_mode, "filter_mode")
        self.read_mode = ReadModeType._coerce(self.read_mode, "read_mode")
        self.mipmap_filter_mode = FilterModeType._coerce(self.mipmap_filter_mode, "mipmap_filter_mode")
        if isinstance(self.address_mode, Iterator):  # It could be read only once.
            self.address_mode = tuple(self.address_mode)
        describe_sampling(self)


def describe_sampling(options: TextureObjectOptions) -> driver.CUDA_TEXTURE_DESC:
    described = driver.CUDA_TEXTURE_DESC()
    described.addressMode = _address_modes(options.address_mode)
    described.filterMode = _filter_mode(options.filter_mode, "filter_mode")
    described.mipmapFilterMode = _filter_mode(options.mipmap_filter_mode, "mipmap_filter_mode")
    wanted = {
        driver.CU_TRSF_READ_AS_INTEGER: ReadModeType._coerce(options.read_mode, "read_mode") == "element_type",
        driver.CU_TRSF_NORMALIZED_COORDINATES: options.normalized_coords,
        driver.CU_TRSF_SRGB: options.srgb,
        driver.CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: options.disable_trilinear_optimization,
        driver.CU_TRSF_SEAMLESS_CUBEMAP: options.seamless_cubemap,
    }
    described.flags = sum(flag for flag, on in wanted.items() if on)
    for name in "max_anisotropy", "mipmap_level_bias", "min_mipmap_level_clamp", "max_mipmap_level_clamp":
        if not hasattr(value := getattr(options, name), "__float__") and not hasattr(value, "__index__"):
            raise TypeError(f"{name} must be a number; got {type(value).__name__}")
    if options.max_anisotropy < 0:
        raise ValueError(f"max_anisotropy must not be negative; got {options.max_anisotropy}")
    described.maxAnisotropy = options.max_anisotropy
    described.mipmapLevelBias = options.mipmap_level_bias
    described.minMipmapLevelClamp = options.min_mipmap_level_clamp
    described.maxMipmapLevelClamp = options.max_mipmap_level_clamp
    if options.border_color is not None:
        if not hasattr(options.border_color, "__len__"):
            raise TypeError(f"border_color must be four numbers; got {type(options.border_color).__name__}")
        if len(options.border_color) != 4:
            raise ValueError(f"border_color must have four channels; got {options.border_color!r}")
        described.borderColor = list(options.border_color)
    return described


def _address_modes(given: object) -> list[driver.CUaddress_mode]:
    if not hasattr(given, "__iter__"):
        raise TypeError(f"address_mode must be an AddressModeType, its string or a tuple of them; got {given!r}")
    modes = [given] if isinstance(given, str) else list(given)
    if not 1 <= len(modes) <= 3:
        raise ValueError(f"address_mode must have one to three modes; got {given!r}")
    names = [AddressModeType._coerce(mode, "address_mode").name for mode in (*modes, modes[-1], modes[-1])[:3]]
    return [driver.CUaddress_mode[f"CU_TR_ADDRESS_MODE_{name}"] for name in names]


def _filter_mode(given: object, name: str) -> driver.CUfilter_mode:
    return driver.CUfilter_mode[f"CU_TR_FILTER_MODE_{FilterModeType._coerce(given, name).name}"]


resolve_type_hints(globals(), TextureObjectOptions)
