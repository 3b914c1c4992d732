"""A kernel's attributes on one device."""

from __future__ import annotations

from purecuda._ffi.scalars import INT32, as_int
from purecuda.bindings import driver
from purecuda.bindings._libraries import dotted
from purecuda.core._base.call import driver_error, driver_version
from purecuda.core._device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Generic, TypeVar, overload

    from purecuda.core._kernel.loaded import LoadedKernel

    _Value = TypeVar("_Value", int, bool)

    class _Typed(Generic[_Value]): ...

else:
    from purecuda.core._base.ownership import _Holder as _Typed


class _Attribute(_Typed["_Value"]):
    """Reads the CUfunction_attribute of its own name. A settable one is not cached, since any library may change it."""

    def __init__(self, kind: type[_Value], doc: str, settable: bool = False, since: int = 0) -> None:
        self.kind: type[_Value] = kind
        self.settable, self.since = settable, since
        self.__doc__ = f"{doc} It can be set." if settable else doc

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.member: driver.CUfunction_attribute | None = None

    if TYPE_CHECKING:

        @overload
        def __get__(self, view: None, owner: type) -> _Attribute[_Value]: ...
        @overload
        def __get__(self, view: KernelAttributes, owner: type) -> _Value: ...

    def __get__(self, view: KernelAttributes | None, owner: type) -> Any:
        if view is None:
            return self
        kernel = view._kernel
        device_id = Device().device_id if view._device_id is None else view._device_id
        if not self.settable and (value := kernel.fixed.get((self.name, device_id))) is not None:
            return value
        attribute = self.member or self._find_member()
        if kernel.is_function:
            status, value = driver.cuFuncGetAttribute(attribute, kernel.check())
        else:
            status, value = driver.cuKernelGetAttribute(attribute, kernel.check(), device_id)
        if status:
            raise driver_error(status, "cuFuncGetAttribute" if kernel.is_function else "cuKernelGetAttribute")
        if self.settable:
            return self.kind(value)
        return kernel.fixed.setdefault((self.name, device_id), self.kind(value))

    def _find_member(self) -> driver.CUfunction_attribute:
        if self.since > driver_version():
            raise NotImplementedError(f"the kernel attribute {self.name} needs a driver for CUDA {dotted(self.since)}")
        member: driver.CUfunction_attribute = getattr(
            driver.CUfunction_attribute, f"CU_FUNC_ATTRIBUTE_{self.name.upper()}"
        )
        self.member = member
        return member

    def __set__(self, view: KernelAttributes, value: _Value) -> None:
        if not self.settable:
            raise AttributeError(f"{self.name} is fixed when the kernel is compiled, and cannot be set")
        number, kernel = as_int(value, INT32, self.name), view._kernel
        attribute, device = self._find_member(), Device(view._device_id)
        if kernel.is_function:
            (status,), name = driver.cuFuncSetAttribute(kernel.check(), attribute, number), "cuFuncSetAttribute"
        else:
            (status,) = driver.cuKernelSetAttribute(attribute, number, kernel.check(), device.device_id)
            name = "cuKernelSetAttribute"
        if status:
            detail = f"Setting {self.name} of {kernel.name} to {number}."
            if self.name == "max_dynamic_shared_size_bytes" and status == driver.CUresult.CUDA_ERROR_INVALID_VALUE:
                detail += f" The device allows 0 to {view._most_dynamic_shared_memory()}."
            raise driver_error(status, name, detail)


class KernelAttributes:
    """A kernel's attributes on the device that is current when each is used, or, as `attributes[device]`, on one."""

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
        """The same kernel's attributes on this device."""
        return self._view(self._kernel, Device(device).device_id)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("KernelAttributes belong to one process: pickle the values that you need")

    def _most_dynamic_shared_memory(self) -> int:
        return Device(self._device_id).properties.max_shared_memory_per_block_optin - self.shared_size_bytes

    max_threads_per_block = _Attribute(int, "The largest block that a launch can have, in threads.")
    shared_size_bytes = _Attribute(int, "Static shared memory of a block.")
    const_size_bytes = _Attribute(int, "Constant memory that the code declares.")
    local_size_bytes = _Attribute(int, "Local memory of a thread.")
    num_regs = _Attribute(int, "Registers of a thread.")
    ptx_version = _Attribute(int, "The virtual architecture compiled for: 90 is compute_90.")
    binary_version = _Attribute(int, "The real architecture compiled for: 90 is sm_90.")
    cache_mode_ca = _Attribute(bool, "Whether ptxas was given --dlcm=ca.")
    max_dynamic_shared_size_bytes = _Attribute(int, "The largest shmem_size that a launch can have.", True)
    preferred_shared_memory_carveout = _Attribute(int, "Percent of shared memory preferred, or -1.", True)
    cluster_size_must_be_set = _Attribute(bool, "Whether a launch needs a cluster.")
    required_cluster_width = _Attribute(int, "The cluster's fixed extent in x, or 0.", True)
    required_cluster_height = _Attribute(int, "The cluster's fixed extent in y, or 0.", True)
    required_cluster_depth = _Attribute(int, "The cluster's fixed extent in z, or 0.", True)
    non_portable_cluster_size_allowed = _Attribute(bool, "Whether clusters may exceed the portable size.", True)
    cluster_scheduling_policy_preference = _Attribute(int, "A CUclusterSchedulingPolicy, as a number.", True)
    device_node_update_supported = _Attribute(bool, "Whether device code can update its graph node.", since=13030)
