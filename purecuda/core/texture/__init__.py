"""Arrays in the hardware's own layout, and the textures and surfaces through which kernels use them."""

from purecuda.core.texture._array import OpaqueArray, OpaqueArrayOptions
from purecuda.core.texture._descriptor import ResourceDescriptor
from purecuda.core.texture._mipmap import MipmappedArray, MipmappedArrayOptions
from purecuda.core.texture._objects import SurfaceObject, TextureObject
from purecuda.core.texture._sampling import TextureObjectOptions

__all__ = [
    "MipmappedArray",
    "MipmappedArrayOptions",
    "OpaqueArray",
    "OpaqueArrayOptions",
    "ResourceDescriptor",
    "SurfaceObject",
    "TextureObject",
    "TextureObjectOptions",
]
