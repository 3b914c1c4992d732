"""Copies between views: by the driver's own copy where the layouts allow, and else by a kernel or by NumPy."""

from __future__ import annotations

import ctypes
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._base.contexts import primary_context
from purecuda.core._interop.dlpack import CPU
from purecuda.core._interop.element_types import same_element
from purecuda.core._interop.ordering import FOLLOWS, in_order
from purecuda.core._memory.copy_bytes import copy_bytes
from purecuda.core._memory.queue_copy import SideStream
from purecuda.core._stream import as_stream
from purecuda.core.utils._copy_plan import Axes, Plan, Side, once_per_layout

if TYPE_CHECKING:
    from collections.abc import Iterator

    from purecuda.core._interop.arrays.layout import Layout
    from purecuda.core._memory.buffer import Buffer
    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core._stream import Stream
    from purecuda.core.utils._view import StridedMemoryView

_LARGEST_PITCH = 2**31 - 1


def copy_between(
    target: StridedMemoryView,
    source: StridedMemoryView,
    stream: object,
    allocator: MemoryResource | None,
    blocking: bool | None,
    how: int = FOLLOWS,
) -> None:
    plan = _checked_plan(target, source)
    if stream is None and target._device_type == source._device_type == CPU:
        if plan.size:
            _copy_on_host(plan.simplified())
        return
    copier = _Copier(as_stream(stream, True), allocator, target, source)
    if not plan.size:
        return
    if blocking is None:
        blocking = (target._is_on_host or source._is_on_host) and not copier.stream._capture_status()

    def work() -> None:
        if target._is_on_host and source._is_on_host:
            copier.host_to_host(plan.simplified())
        elif target._is_on_host:
            copier.download(plan.simplified())
        elif source._is_on_host:
            copier.upload(plan.simplified(follow_source=True))
        else:
            copier.device_to_device(plan.simplified())
        if blocking:
            copier.wait()

    explicit = not (target._producer._is_foreign or source._producer._is_foreign)
    views, native = (target, source), copier.stream._open()
    in_order(work, native, views, (target,), how, explicit=explicit, also_used=copier.kept, waits=blocking)


def _checked_plan(target: StridedMemoryView, source: StridedMemoryView) -> Plan:
    if target.readonly:
        raise ValueError("the target of the copy is read-only")
    if target._itemsize != source._itemsize or not same_element(target._element, source._element):
        found = " and ".join(f"{view._dtype_for_messages()} ({view._itemsize} bytes)" for view in (source, target))
        raise ValueError(f"a copy converts nothing, so the source and target must have the same dtype; got {found}")
    for view in target, source:
        if getattr(getattr(view._source, "dtype", None), "hasobject", False):
            raise TypeError("these arrays hold Python objects, whose bytes cannot be copied")
    target_strides, source_strides = _strides_in_bytes(target._layout, source._layout)
    return Plan(target.shape, target._itemsize, Side(target.ptr, target_strides), Side(source.ptr, source_strides))


@once_per_layout
def _strides_in_bytes(target: Layout, source: Layout) -> tuple[Axes, Axes]:
    """Those of the target, and of the source once it is broadcast."""
    shape, itemsize = target.shape, target.itemsize
    added = len(shape) - len(source.shape)
    if added < 0 or any(own not in (1, extent) for own, extent in zip(source.shape, shape[added:], strict=True)):
        raise ValueError(f"the source's shape {source.shape} does not broadcast to the target's, {shape}")
    steps = zip(source.shape, source.explicit_strides(), strict=True)
    source_strides = (0,) * added + tuple(0 if extent == 1 else stride * itemsize for extent, stride in steps)
    target_strides = tuple(stride * itemsize for stride in target.explicit_strides())
    is_empty = not itemsize or 0 in shape
    if not is_empty and any(extent > 1 and not stride for extent, stride in zip(shape, target_strides, strict=True)):
        raise ValueError(f"the target's strides {target.strides} put several elements in one place")
    return target_strides, source_strides


class _Copier:
    """The steps of one copy. Temporary memory is laid out in the order of the plan's axes."""

    def __init__(
        self, stream: Stream, allocator: MemoryResource | None, target: StridedMemoryView, source: StridedMemoryView
    ) -> None:
        self.stream, self._native, self._allocator = stream, stream._open(), allocator
        self._target, self._source = target, source
        self.temporaries: list[Buffer] = []
        self.kept: list[object] = []  # Their allocations, for a graph.

    def device_to_device(self, plan: Plan) -> None:
        if plan.shape and self._is_remote(self._target, self._source):
            self._between_devices(plan)
            return
        if plan.may_overlap():
            staged = self._stage_on_device(plan)
            self._on_device(plan._replace(target=staged))
            plan = plan._replace(source=staged)
        self._on_device(plan)

    def _is_remote(self, *views: StridedMemoryView) -> bool:
        """Whether any of them is on another device than the stream."""
        here = self._native._pinned()._context._device_id
        return any(0 <= view._home_device != here for view in views)

    @contextmanager
    def _beside(self, view: StridedMemoryView) -> Iterator[_Copier]:
        """A copier on the view's device, since a kernel elsewhere may have no access to that memory."""
        if not self._is_remote(view):
            yield self
            return
        with SideStream(self._native, primary_context(view._home_device)) as side:
            copier = _Copier(side, None, self._target, self._source)
            yield copier
        for temporary in copier.temporaries:
            temporary.set_deallocation_stream(self.stream)
        self.temporaries += copier.temporaries

    def _between_devices(self, plan: Plan) -> None:
        """Gathers on the source's device, moves one run, and scatters on the target's."""
        with self._beside(self._source) as there:
            gathered = there._stage_on_device(plan)
            there._on_device(plan._replace(target=gathered))
        with self._beside(self._target) as here:
            staged = here._stage_on_device(plan)
            copy_bytes(staged.address, gathered.address, plan.size, here._native)
            here._on_device(plan._replace(source=staged))

    def upload(self, plan: Plan) -> None:
        if plan.shape and self._is_remote(self._target):
            with self._beside(self._target) as there:
                return there.upload(plan)
        if self._by_driver(plan):
            return
        packed = None
        if not plan.is_dense(plan.source):
            self.wait()
            packed = ctypes.create_string_buffer(plan.size)
            staged = plan.dense_at(ctypes.addressof(packed))
            _copy_on_host(plan._replace(target=staged))
            plan = plan._replace(source=staged)
        if not self._by_driver(plan):
            staged = self._stage_on_device(plan)
            self._by_driver(plan._replace(target=staged))
            self._on_device(plan._replace(source=staged))
        if packed is not None:
            self.wait()

    def download(self, plan: Plan) -> None:
        if plan.shape and self._is_remote(self._source):
            with self._beside(self._source) as there:
                return there.download(plan)
        if self._by_driver(plan):
            return
        if not plan.is_dense(plan.source):
            staged = self._stage_on_device(plan)
            self._on_device(plan._replace(target=staged))
            plan = plan._replace(source=staged)
        if not self._by_driver(plan):
            self.wait()  # This raises in a capture, where the graph would use `packed` after it is freed.
            packed = ctypes.create_string_buffer(plan.size)
            staged = plan.dense_at(ctypes.addressof(packed))
            self._by_driver(plan._replace(target=staged))
            self.wait()
            _copy_on_host(plan._replace(source=staged))

    def host_to_host(self, plan: Plan) -> None:
        if plan.shape or plan.may_overlap() or not self._by_driver(plan):
            self.wait()
            _copy_on_host(plan)

    def wait(self) -> None:
        if self.stream._capture_status():
            raise RuntimeError(
                "this copy must wait for its stream, so it cannot be captured: "
                "make the host array contiguous, and leave out blocking=True"
            )
        self.stream.sync()

    def _by_driver(self, plan: Plan) -> bool:
        """Queues the copy if it is one block of bytes, or evenly spaced rows. Otherwise returns False."""
        shape, run, target, source = plan.simplified()
        if not shape:
            copy_bytes(target.address, source.address, run, self._native)
        elif len(shape) == 1 and all(run <= side.strides[0] <= _LARGEST_PITCH for side in (target, source)):
            rows = driver.CUDA_MEMCPY2D()
            rows.dstMemoryType = rows.srcMemoryType = driver.CUmemorytype.CU_MEMORYTYPE_UNIFIED
            rows.dstDevice, rows.dstPitch = target.address, target.strides[0]
            rows.srcDevice, rows.srcPitch = source.address, source.strides[0]
            rows.WidthInBytes, rows.Height = run, shape[0]
            call(driver.cuMemcpy2DAsync, rows, self._native._address)
        else:
            return False
        return True

    def _on_device(self, plan: Plan) -> None:
        from purecuda.core.utils._copy_kernel import launch_copy

        plan = plan.simplified()
        if not plan.shape:  # Rows take the kernel, since cuMemcpy2DAsync may refuse their pitch within a device.
            self._by_driver(plan)
            return
        launch_copy(plan, self.stream)

    def _stage_on_device(self, plan: Plan) -> Side:
        allocator = self._allocator or self.stream.device.memory_resource
        if not getattr(allocator, "is_device_accessible", False):
            raise TypeError(f"allocator must be a MemoryResource that a device can access; got {allocator!r}")
        temporary = allocator.allocate(plan.size, stream=self.stream)
        temporary.set_deallocation_stream(self.stream)
        self.temporaries.append(temporary)
        self.kept.append(temporary._open())
        return plan.dense_at(temporary.handle)


def _copy_on_host(plan: Plan) -> None:
    if not plan.shape:
        ctypes.memmove(plan.target.address, plan.source.address, plan.run)
        return
    try:
        import numpy
    except ImportError:
        raise ImportError("copying a host array with these strides needs NumPy: pip install numpy") from None
    plan = plan.in_units()

    def array(side: Side) -> Any:
        start, end = plan.bounds(side)
        memory: Any = (ctypes.c_char * (end - start)).from_address(start)
        return numpy.ndarray(plan.shape, f"V{plan.run}", memory, side.address - start, side.strides)

    source = array(plan.source)
    array(plan.target)[...] = source.copy() if plan.may_overlap() else source
