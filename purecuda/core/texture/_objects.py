"""Textures and surfaces: the kernel arguments through which arrays are sampled, read and written."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_options
from purecuda.core._base.call import call
from purecuda.core._base.ownership import Owned
from purecuda.core._memory.buffer import Buffer
from purecuda.core.texture._array import OnDevice, OpaqueArray
from purecuda.core.texture._descriptor import ResourceDescriptor
from purecuda.core.texture._sampling import TextureObjectOptions, describe_sampling

if TYPE_CHECKING:
    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._base.ownership import Native
    from purecuda.core._memory.allocation import Allocation


class _Bound(OnDevice):
    __slots__ = ("_resource",)
    _resource: ResourceDescriptor | None

    @property
    def resource(self) -> ResourceDescriptor | None:
        """What it was made from, or None once closed."""
        return self._resource

    def close(self) -> None:
        """Release it and its hold on the memory. A graph that uses it keeps both for as long as it needs them."""
        self._owner = self._resource = self._uses = None  # type: ignore[assignment]

    def _kernel_argument(self) -> tuple[bytes, object]:
        owner = self._open()
        return owner._address.to_bytes(8, sys.byteorder), owner

    def __repr__(self) -> str:
        return f"{type(self).__name__}(handle={self.handle:#018x})"


def _describe(resource: object, context: NativeContext) -> tuple[driver.CUDA_RESOURCE_DESC, Native]:
    if not isinstance(resource, ResourceDescriptor):
        raise TypeError(f"resource must be a ResourceDescriptor, from a from_ method; got {type(resource).__name__}")
    described, memory = resource._describe()
    source = resource.source
    home = source.device_id if isinstance(source, Buffer) else source._device_id
    if home >= 0 and home != context._device_id:
        raise ValueError(f"the resource is on device {home}, so device {context._device_id} cannot bind it")
    return described, memory


def _uses_of(resource: ResourceDescriptor) -> Allocation:
    source = resource.source
    return source._open() if isinstance(source, Buffer) else source._uses


class TextureObject(_Bound):
    """A `cudaTextureObject_t` for a kernel, which keeps its memory. Get one from Device.create_texture_object()."""

    __module__ = "purecuda.core.texture"
    __slots__ = ("_options",)
    _options: TextureObjectOptions

    @staticmethod
    def _create(context: NativeContext, resource: ResourceDescriptor, given: object) -> TextureObject:
        described, memory = _describe(resource, context)
        options = as_options(TextureObjectOptions, given)
        with context._current():
            handle = call(driver.cuTexObjectCreate, described, describe_sampling(options), None)
            native = Owned(handle, driver.cuTexObjectDestroy, context, memory, "TextureObject")
        texture = TextureObject._owning(native, _uses_of(resource))
        texture._resource, texture._options = resource, options
        return texture

    @property
    def options(self) -> TextureObjectOptions:
        """The options that it was made with. Changing them changes nothing."""
        return self._options


class SurfaceObject(_Bound):
    """A `cudaSurfaceObject_t` for a kernel, which keeps its array. Get one from Device.create_surface_object()."""

    __module__ = "purecuda.core.texture"
    __slots__ = ()

    @staticmethod
    def _create(context: NativeContext, resource: ResourceDescriptor) -> SurfaceObject:
        described, memory = _describe(resource, context)
        if not isinstance(resource.source, OpaqueArray):
            raise ValueError(f"a surface needs a descriptor of an OpaqueArray; got one of kind {resource.kind!r}")
        if not resource.source.is_surface_load_store:
            raise ValueError("a surface needs an array that was made with is_surface_load_store=True")
        with context._current():
            handle = call(driver.cuSurfObjectCreate, described)
            native = Owned(handle, driver.cuSurfObjectDestroy, context, memory, "SurfaceObject")
        surface = SurfaceObject._owning(native, _uses_of(resource))
        surface._resource = resource
        return surface
