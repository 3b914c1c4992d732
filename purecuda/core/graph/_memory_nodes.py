"""Nodes that allocate, free, fill and copy."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_size
from purecuda.core._base.call import call
from purecuda.core._memory.allocation import Allocation
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.copy import fill_pattern
from purecuda.core.graph import _params
from purecuda.core.graph._node import GraphNode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from typing_extensions import Buffer as BytesLike

_SIDES = ("dst", "src")


class AllocNode(GraphNode):
    """An allocation, which exists from this point in a launch until it is freed."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def _read(self, handle: driver.CUgraphNode) -> driver.CUDA_MEM_ALLOC_NODE_PARAMS:
        return call(driver.cuGraphMemAllocNodeGetParams, handle)

    def _details(self) -> str:
        return f" dptr={self.dptr:#x} size={self.bytesize}"

    @property
    def dptr(self) -> int:
        """The address, for later nodes to use."""
        return int(self._parameters().dptr)

    @property
    def bytesize(self) -> int:
        """The size in bytes."""
        return int(self._parameters().bytesize)

    @property
    def device_id(self) -> int:
        """The device that holds the memory."""
        return int(self._parameters().poolProps.location.id)

    @property
    def memory_type(self) -> str:
        """One of "device", "host" and "managed"."""
        properties = self._parameters().poolProps
        if properties.allocType == driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_MANAGED:
            return "managed"
        return "device" if properties.location.type == driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE else "host"

    @property
    def peer_access(self) -> tuple[int, ...]:
        """The devices that were also given access."""
        return tuple(access.location.id for access in self._parameters().accessDescs)


class FreeNode(GraphNode):
    """Frees what an AllocNode allocated."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def _read(self, handle: driver.CUgraphNode) -> driver.CUdeviceptr:
        return call(driver.cuGraphMemFreeNodeGetParams, handle)

    def _details(self) -> str:
        return f" dptr={self.dptr:#x}"

    @property
    def dptr(self) -> int:
        """The address that it frees."""
        return int(self._parameters())


class MemsetNode(GraphNode):
    """A fill of one or more rows."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()
    _executable = "ExecutableMemsetNode"

    def _read(self, handle: driver.CUgraphNode) -> driver.CUDA_MEMSET_NODE_PARAMS:
        return call(driver.cuGraphMemsetNodeGetParams, handle)

    def _details(self) -> str:
        return f" dptr={self.dptr:#x} value={self.value}"

    def update(
        self,
        *,
        dst: Buffer | int | None = None,
        value: int | BytesLike | None = None,
        width: int | None = None,
        height: int | None = None,
        pitch: int | None = None,
        dst_owner: object = None,
    ) -> None:
        """Change what is given, as for memset(), and keep the rest. The node's context must be current."""
        params, uses = self._read(self._open()), self._uses()
        _params.require_operand(dst, dst_owner, "dst")
        if dst is not None:
            params.dst, uses = _params.operand(dst, dst_owner, "dst")
        if value is not None:
            params.value, params.elementSize = fill_pattern(value)
        for name, size in ("width", width), ("height", height), ("pitch", pitch):
            if size is not None:
                setattr(params, name, as_size(size, name))
        _params.require_room_to_fill(params, uses)
        self._replace(uses, driver.cuGraphMemsetNodeSetParams, params)

    @property
    def dptr(self) -> int:
        """The address of the first row."""
        return int(self._parameters().dst)

    @property
    def value(self) -> int:
        """The bits of an element, as an unsigned number."""
        return int(self._parameters().value)

    @property
    def element_size(self) -> int:
        """The bytes in an element: 1, 2 or 4."""
        return int(self._parameters().elementSize)

    @property
    def width(self) -> int:
        """The elements in a row."""
        return int(self._parameters().width)

    @property
    def height(self) -> int:
        """The number of rows."""
        return int(self._parameters().height)

    @property
    def pitch(self) -> int:
        """The bytes from the start of one row to the next."""
        return int(self._parameters().pitch)


class MemcpyNode(GraphNode):
    """A copy."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()
    _executable = "ExecutableMemcpyNode"

    def _read(self, handle: driver.CUgraphNode) -> driver.CUDA_MEMCPY3D:
        return call(driver.cuGraphMemcpyNodeGetParams, handle)

    def _details(self) -> str:
        params = self._parameters()
        dst, src = (getattr(params, f"{side}MemoryType").name.removeprefix("CU_MEMORYTYPE_")[0] for side in _SIDES)
        return f" dst={self.dst:#x}({dst}) src={self.src:#x}({src}) size={self.size}"

    def update(
        self,
        *,
        dst: Buffer | int | None = None,
        src: Buffer | int | None = None,
        size: int | None = None,
        dst_owner: object = None,
        src_owner: object = None,
    ) -> None:
        """Change what is given, as for memcpy(), and keep the rest. The node's context must be current.

        Only a plain copy of one range can be updated: not one with rows, offsets or a CUDA array.
        """
        params = self._read(self._open())
        _params.require_operand(dst, dst_owner, "dst")
        _params.require_operand(src, src_owner, "src")
        if not _is_one_range(params):
            raise NotImplementedError(
                "a multidimensional, pitched, offset or array-backed copy cannot be updated here: "
                "use cuGraphMemcpyNodeSetParams"
            )
        kept = []
        for side, memory, owner in ("dst", dst, dst_owner), ("src", src, src_owner):
            if memory is None:
                kept.append(self._used_by(side, _params.side_of(params, side)))
            else:
                address, pair = _params.operand(memory, owner, side)
                _params.set_side(params, side, address)
                kept.append(pair)
        if size is not None:
            params.WidthInBytes = as_size(size, "size")
        _params.require_room_to_copy(params, *kept)
        self._replace(kept[0] + kept[1], driver.cuGraphMemcpyNodeSetParams, params)

    def _used_by(self, side: str, address: int) -> tuple[object, ...]:
        """What the node keeps for its "dst" or "src", in the form that operand() gives."""
        uses = self._uses()
        if isinstance(uses, tuple):
            return (uses[:2] if side == "dst" else uses[2:]) or (None, None)
        # It was captured, so only an allocation's range tells which side it is for.
        memories = [each._owner if isinstance(each, Buffer) else each for each in uses]
        allocations: list[Any] = [each for each in memories if _params.covers(each, address)]
        pairs = zip(uses, memories, strict=True)
        kept = [each for each, memory in pairs if not isinstance(memory, Allocation) or _params.covers(memory, address)]
        return max(allocations, key=lambda each: each._address + each._size, default=None), kept

    @property
    def dst(self) -> int:
        """The address that it copies to."""
        return _params.side_of(self._parameters(), "dst")

    @property
    def src(self) -> int:
        """The address that it copies from."""
        return _params.side_of(self._parameters(), "src")

    @property
    def size(self) -> int:
        """The bytes that it copies or, if it has rows, the bytes in each."""
        return int(self._parameters().WidthInBytes)


def _is_one_range(params: driver.CUDA_MEMCPY3D) -> bool:
    extras = [
        getattr(params, side + name) for side in _SIDES for name in ("XInBytes", "Y", "Z", "LOD", "Pitch", "Height")
    ]
    has_array = driver.CUmemorytype.CU_MEMORYTYPE_ARRAY in (params.dstMemoryType, params.srcMemoryType)
    return params.Height == params.Depth == 1 and not any(extras) and not has_array
