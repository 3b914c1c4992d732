"""The driver's parameters for each type of node, checked, and with what the node must then keep alive."""

from __future__ import annotations

import ctypes
from struct import Struct

from purecuda import core
from purecuda._ffi.handles import blank
from purecuda._ffi.scalars import INT32, as_int, word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CUDA_KERNEL_NODE_PARAMS_v2_st_FORMAT
from purecuda.core._base import hot
from purecuda.core._base.arguments import as_address, as_size
from purecuda.core._base.call import call, require_driver
from purecuda.core._event import Event
from purecuda.core._kernel.config import LaunchConfig, as_config
from purecuda.core._kernel.kernel import Kernel, as_kernel
from purecuda.core._memory.allocation import Allocation
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.copy import fill_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from typing_extensions import Buffer as BytesLike

    from purecuda.core._device import Device

byref: Callable[[Any], object] = ctypes.byref

# The function; grid, block and shared memory; the arguments' table and `extra`; the kernel; the context.
_pack_kernel_node = Struct(CUDA_KERNEL_NODE_PARAMS_v2_st_FORMAT).pack


def set_geometry(params: driver.CUDA_KERNEL_NODE_PARAMS, config: LaunchConfig) -> None:
    if as_config(config).cluster is not None or config.is_cooperative:
        raise not_plain_launch()
    params.gridDimX, params.gridDimY, params.gridDimZ = config.grid
    params.blockDimX, params.blockDimY, params.blockDimZ = config.block
    params.sharedMemBytes = config.shmem_size


def not_plain_launch() -> NotImplementedError:
    return NotImplementedError(
        "a clustered or cooperative kernel node cannot be added or updated: capture it with a GraphBuilder"
    )


def pack(kernel: Kernel, args: Sequence[object]) -> tuple[int, object, list[object]]:
    """The arguments as a `void **`, the memory that it is in, and what the node must keep, ending with the kernel."""
    if type(args) is not tuple:
        if not hasattr(args, "__len__") or isinstance(args, (str, bytes)):
            raise TypeError(f"args must be a sequence of all the kernel's arguments; got {type(args).__name__}")
        args = tuple(args)
    packer = (kernel if type(kernel) is Kernel else as_kernel(kernel))._packer(args, None)
    uses = [kernel._loaded.library, *packer.kept(args), kernel]
    table, memory = packer.fill(args)  # type: ignore[misc]
    return table, memory, uses


def set_kernel(params: driver.CUDA_KERNEL_NODE_PARAMS, kernel: Kernel) -> None:
    if kernel._loaded.is_function:
        params.func = kernel._loaded.address
    else:
        params.kern = kernel._loaded.address


def kernel_params(config: LaunchConfig, kernel: Kernel, args: Sequence[object]) -> tuple[bytes, object, list[object]]:
    """The bytes of a CUDA_KERNEL_NODE_PARAMS, the memory that they point to, and what the node must keep."""
    table, memory, uses = pack(kernel, args)
    if type(config) is not LaunchConfig:
        config = as_config(config)
    if config._cluster is not None or config._is_cooperative:
        raise not_plain_launch()
    loaded = kernel._loaded
    func, kern = (loaded.address, 0) if loaded.is_function else (0, loaded.address)
    params = _pack_kernel_node(func, *config._grid, *config._block, config._shmem_size, table, 0, kern, 0)
    return params, memory, uses


# These two take kernel_params()'s bytes, which the bindings' functions of the same names would refuse.
def cuGraphAddKernelNode(
    graph: int, after: list[driver.CUgraphNode], count: int, params: bytes
) -> tuple[int, driver.CUgraphNode]:
    """`after` has one node at most."""
    node = blank(driver.CUgraphNode)
    return hot.cuGraphAddKernelNode(
        byref(node), word(graph), byref(after[0]) if count else None, word(count), params
    ), node


def cuGraphExecKernelNodeSetParams(executable: object, node: object, params: bytes) -> tuple[int]:
    return (hot.cuGraphExecKernelNodeSetParams(executable, node, params),)


def set_priority(node: driver.CUgraphNode, config: LaunchConfig) -> None:
    value = driver.CUkernelNodeAttrValue()
    value.priority = config.priority or 0
    call(driver.cuGraphKernelNodeSetAttribute, node, driver.CUkernelNodeAttrID.CU_LAUNCH_ATTRIBUTE_PRIORITY, value)


def operand(memory: Buffer | int, owner: object, name: str) -> tuple[int, tuple[object, object]]:
    """The address, and the two things that keep it valid: an allocation or None, and the object that was given."""
    if isinstance(memory, Buffer):
        if owner is not None:
            raise ValueError(f"{name}_owner cannot be used when {name} is a Buffer, which the graph keeps anyway")
        allocation = memory._open()
        return allocation._address, (allocation, memory)
    try:
        address = as_address(memory, name)
    except TypeError:
        advice = f"for an array, pass its address, and the array as {name}_owner"
        raise TypeError(f"{name} must be a Buffer or an address; got {type(memory).__name__} ({advice})") from None
    return address, (owner._open() if isinstance(owner, Buffer) else None, owner)


def covers(thing: object, address: int) -> bool:
    """Whether it is an allocation that starts at the address or includes it."""
    return isinstance(thing, Allocation) and 0 <= address - thing._address < max(thing._size, 1)


def _require_room(kept: Iterable[Any], address: int, size: int, name: str) -> None:
    """The driver knows only its own blocks, which can be far larger than a Buffer."""
    room = max((each._address + each._size - address for each in kept if covers(each, address)), default=size)
    if room < size:
        raise ValueError(f"this node would cover {size} bytes of {name}, and its Buffer has only {room}")


def require_room_to_fill(params: driver.CUDA_MEMSET_NODE_PARAMS, kept: Iterable[object]) -> None:
    if params.height:
        size = (params.height - 1) * params.pitch + params.width * params.elementSize
        _require_room(kept, int(params.dst), size, "dst")


def require_room_to_copy(params: driver.CUDA_MEMCPY3D, of_dst: Iterable[object], of_src: Iterable[object]) -> None:
    for side, kept in ("dst", of_dst), ("src", of_src):
        _require_room(kept, side_of(params, side), params.WidthInBytes, side)


def require_operand(memory: object, owner: object, name: str) -> None:
    if memory is None and owner is not None:
        raise ValueError(f"{name}_owner requires {name}, the address that it keeps valid")


def memset_params(address: int, value: Any, width: int, height: int, pitch: int) -> driver.CUDA_MEMSET_NODE_PARAMS:
    params = driver.CUDA_MEMSET_NODE_PARAMS()
    params.dst = address
    params.value, params.elementSize = fill_pattern(value)
    params.width, params.height = as_size(width, "width"), as_size(height, "height")
    params.pitch = as_size(pitch, "pitch")
    return params


def side_of(params: driver.CUDA_MEMCPY3D, side: str) -> int:
    """The address of "src" or "dst"."""
    is_host = getattr(params, f"{side}MemoryType") == driver.CUmemorytype.CU_MEMORYTYPE_HOST
    return int(getattr(params, side + ("Host" if is_host else "Device")))


def set_side(params: driver.CUDA_MEMCPY3D, side: str, address: int) -> None:
    """Set the address of "src" or "dst". A captured copy's type stays UNIFIED, since an executable refuses a change."""
    types = driver.CUmemorytype
    kind = getattr(params, f"{side}MemoryType")
    if kind != types.CU_MEMORYTYPE_UNIFIED:
        # What the driver does not know may be a graph's own allocation, which does not exist yet.
        (found,) = call(
            driver.cuPointerGetAttributes, 1, [driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE], address
        )
        kind = types.CU_MEMORYTYPE_HOST if found == types.CU_MEMORYTYPE_HOST else types.CU_MEMORYTYPE_DEVICE
        setattr(params, f"{side}MemoryType", kind)
    is_host = kind == types.CU_MEMORYTYPE_HOST
    setattr(params, f"{side}Host", address if is_host else 0)
    setattr(params, f"{side}Device", 0 if is_host else address)


def memcpy_params(dst: int, src: int, size: int, like: driver.CUDA_MEMCPY3D | None = None) -> driver.CUDA_MEMCPY3D:
    params = driver.CUDA_MEMCPY3D()
    params.WidthInBytes, params.Height, params.Depth = as_size(size, "size"), 1, 1
    if like is not None:
        params.dstMemoryType, params.srcMemoryType = like.dstMemoryType, like.srcMemoryType
    set_side(params, "dst", dst)
    set_side(params, "src", src)
    return params


def allocation_params(
    size: int, device: Device | int | None, memory_type: object, peer_access: Iterable[Device | int] | None
) -> driver.CUDA_MEM_ALLOC_NODE_PARAMS:
    params, places = driver.CUDA_MEM_ALLOC_NODE_PARAMS(), driver.CUmemLocationType
    params.bytesize = as_size(size, "size")
    kind = core.typing.GraphMemoryType._coerce("device" if memory_type is None else memory_type, "memory_type")
    properties = params.poolProps
    properties.allocType = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
    if kind == "managed":
        require_driver(13000, "managed memory in a graph")
        properties.allocType = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_MANAGED
    if kind == "host":
        properties.location.type = places.CU_MEM_LOCATION_TYPE_HOST
    else:
        properties.location.type = places.CU_MEM_LOCATION_TYPE_DEVICE
        properties.location.id = int(call(driver.cuCtxGetDevice)) if device is None else _device_id(device, "device")
    peers = []
    for each in () if peer_access is None else peer_access:
        peers.append(access := driver.CUmemAccessDesc())
        access.location.type, access.location.id = places.CU_MEM_LOCATION_TYPE_DEVICE, _device_id(each, "peer_access")
        access.flags = driver.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE
    params.accessDescs, params.accessDescCount = peers, len(peers)
    return params


def _device_id(device: object, name: str) -> int:
    return as_int(getattr(device, "device_id", device), INT32, name)


def own_event(event: object) -> Event:
    """A second Event for the same handle. The graph keeps it, so the user's close() does not affect the node."""
    if not isinstance(event, Event):
        raise TypeError(f"event must be an Event; got {type(event).__name__}")
    return Event._of(event._open(), event._flags)


class Given:
    """Wraps the user's callable among the things that a node keeps, so that `node.callback` can find it."""

    __slots__ = ("fn",)

    def __init__(self, fn: Callable[..., object]) -> None:
        self.fn = fn


def host_params(
    fn: Callable[..., object], user_data: int | BytesLike | None
) -> tuple[driver.CUDA_HOST_NODE_PARAMS, list[object]]:
    from purecuda.core._kernel.host_launch import prepare_host_function  # Most graphs have no host node.

    params = driver.CUDA_HOST_NODE_PARAMS()
    params.fn, params.userData, uses = prepare_host_function(fn, user_data)
    return params, uses if isinstance(fn, ctypes._CFuncPtr) else [*uses, Given(fn)]  # type: ignore[attr-defined]
