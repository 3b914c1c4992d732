"""A kernel's attributes on one device."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Generic, TypeVar, overload

from purecuda.bindings._libraries import DRIVER, dotted, libcuda
from purecuda.core._context import context_error
from purecuda.core._device import Device

if TYPE_CHECKING:
    from purecuda.core._kernel.loaded import LoadedKernel

_Value = TypeVar("_Value", int, bool)


class _Attribute(Generic[_Value]):
    """One CUfunction_attribute. Never cached, because cuKernelSetAttribute can change several of them."""

    def __init__(self, number: int, kind: type[_Value], doc: str, since: int = 0) -> None:
        self.number = number
        self.kind: type[_Value] = kind
        self.since = since
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, view: None, owner: type) -> _Attribute[_Value]: ...
    @overload
    def __get__(self, view: KernelAttributes, owner: type) -> _Value: ...
    def __get__(self, view: KernelAttributes | None, owner: type) -> _Value | _Attribute[_Value]:
        if view is None:
            return self
        if self.since and self.since > DRIVER.version():
            raise NotImplementedError(f"the kernel attribute {self.name} needs a driver for CUDA {dotted(self.since)}")
        value = ctypes.c_int()
        device = Device().device_id if view._device_id is None else view._device_id
        if status := libcuda.cuKernelGetAttribute(ctypes.byref(value), self.number, view._kernel.handle, device):
            raise context_error(status, "cuKernelGetAttribute")
        return self.kind(value.value)

    def __set__(self, view: KernelAttributes, value: object) -> None:
        raise AttributeError(f"{self.name} is read-only here: set it with driver.cuKernelSetAttribute")


class KernelAttributes:
    """A kernel's attributes on the device that is current when each is read, or, as `attributes[device]`, on one."""

    __slots__ = ("_device_id", "_kernel")

    _device_id: int | None
    _kernel: LoadedKernel

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("KernelAttributes cannot be made directly: use Kernel.attributes")

    @classmethod
    def _view(cls, kernel: LoadedKernel, device_id: int | None) -> KernelAttributes:
        self = object.__new__(cls)
        self._kernel, self._device_id = kernel, device_id
        return self

    def __getitem__(self, device: Device | int) -> KernelAttributes:
        return self._view(self._kernel, Device(device).device_id)

    max_threads_per_block = _Attribute(0, int, "The largest block that a launch can have, in threads.")
    shared_size_bytes = _Attribute(1, int, "Static shared memory of a block.")
    const_size_bytes = _Attribute(2, int, "Constant memory that the code declares.")
    local_size_bytes = _Attribute(3, int, "Local memory of a thread.")
    num_regs = _Attribute(4, int, "Registers of a thread.")
    ptx_version = _Attribute(5, int, "The virtual architecture compiled for: 90 is compute_90.")
    binary_version = _Attribute(6, int, "The real architecture compiled for: 90 is sm_90.")
    cache_mode_ca = _Attribute(7, bool, "Whether ptxas was given --dlcm=ca.")
    max_dynamic_shared_size_bytes = _Attribute(8, int, "The largest shmem_size that a launch can have.")
    preferred_shared_memory_carveout = _Attribute(9, int, "Percent of shared memory preferred, or -1.")
    cluster_size_must_be_set = _Attribute(10, bool, "Whether a launch needs a cluster.")
    required_cluster_width = _Attribute(11, int, "The cluster's fixed extent in x, or 0.")
    required_cluster_height = _Attribute(12, int, "The cluster's fixed extent in y, or 0.")
    required_cluster_depth = _Attribute(13, int, "The cluster's fixed extent in z, or 0.")
    non_portable_cluster_size_allowed = _Attribute(14, bool, "Whether clusters may exceed the portable size.")
    cluster_scheduling_policy_preference = _Attribute(15, int, "A CUclusterSchedulingPolicy, as a number.")
    device_node_update_supported = _Attribute(16, bool, "Whether device code can update its graph node.", 13030)
