"""Nodes that run a kernel or a host function, and that record or wait for an event."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._base.contexts import NO_CONTEXT, current_context
from purecuda.core._event import Event, NativeEvent
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.kernel import Kernel
from purecuda.core._kernel.library import Library
from purecuda.core.graph import _params
from purecuda.core.graph._adding import required_context
from purecuda.core.graph._native import require_contexts
from purecuda.core.graph._node import GraphNode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, ClassVar

    from typing_extensions import Buffer as BytesLike


class KernelNode(GraphNode):
    """A kernel launch."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()
    _executable = "ExecutableKernelNode"

    def _read(self, handle: driver.CUgraphNode) -> tuple[driver.CUDA_KERNEL_NODE_PARAMS, Kernel | Library | None]:
        # The second is the Kernel of an explicit node, or else the code of a captured one, if we loaded it.
        require_contexts(self._record, nested_too=False)
        known = [each for each in self._uses() if isinstance(each, (Kernel, Library))]
        return call(driver.cuGraphKernelNodeGetParams, handle), known[-1] if known else None

    def _details(self) -> str:
        params = self._parameters()[0]
        return f" kernel={int(params.kern) or int(params.func):#x}"

    def update(
        self, *, config: LaunchConfig | None = None, kernel: Kernel | None = None, args: Sequence[Any] | None = None
    ) -> None:
        """Change what is given, and keep the rest. A new `kernel` needs `args`, which are always all of them.

        A clustered or cooperative launch cannot be updated.
        """
        handle = self._open()
        if kernel is not None and args is None:
            raise ValueError("changing kernel requires args: pass args=() if it takes none")
        required_context()  # Without one, the driver would crash.
        (params, known), uses = self._read(handle), self._uses()
        if not isinstance(known, Kernel) and _is_clustered_or_cooperative(handle):
            raise _params.not_plain_launch()
        if config is not None:
            _params.set_geometry(params, config)
        if args is not None:
            table, _memory, uses = _params.pack(_kernel_of(params, known) if kernel is None else kernel, args)
            params.kernelParams, params.extra = table, 0
        if kernel is not None:
            params.func = params.kern = 0
            _params.set_kernel(params, kernel)
        self._replace(uses, driver.cuGraphKernelNodeSetParams, params)
        if config is not None and config.priority:
            _params.set_priority(handle, config)

    @property
    def grid(self) -> tuple[int, int, int]:
        """The grid's size in blocks."""
        params = self._parameters()[0]
        return params.gridDimX, params.gridDimY, params.gridDimZ

    @property
    def block(self) -> tuple[int, int, int]:
        """A block's size in threads."""
        params = self._parameters()[0]
        return params.blockDimX, params.blockDimY, params.blockDimZ

    @property
    def shmem_size(self) -> int:
        """The bytes of dynamic shared memory for each block."""
        return int(self._parameters()[0].sharedMemBytes)

    @property
    def kernel(self) -> Kernel:
        """The kernel that it launches."""
        return _kernel_of(*self._parameters())

    @property
    def config(self) -> LaunchConfig:
        """A new LaunchConfig with its `grid`, `block` and `shmem_size`, and nothing else."""
        return LaunchConfig(grid=self.grid, block=self.block, shmem_size=self.shmem_size)


def _kernel_of(params: driver.CUDA_KERNEL_NODE_PARAMS, known: Kernel | Library | None) -> Kernel:
    address = int(params.kern) or int(params.func)
    if isinstance(known, Kernel) and known._loaded.address in (address, int(params.func)):
        return known
    kernel = Kernel._of(address)
    if kernel._loaded.library is None and isinstance(known, Library):  # Drivers before 12.5 do not tell.
        return Kernel._wrap(address, kernel._loaded.name, known)
    return kernel


def _is_clustered_or_cooperative(node: driver.CUgraphNode) -> bool:
    names = driver.CUkernelNodeAttrID
    cluster = call(driver.cuGraphKernelNodeGetAttribute, node, names.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
    cooperation = call(driver.cuGraphKernelNodeGetAttribute, node, names.CU_LAUNCH_ATTRIBUTE_COOPERATIVE)
    return bool(cluster.clusterDim.x or cooperation.cooperative)


class HostCallbackNode(GraphNode):
    """A call of a host function."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()
    _executable = "ExecutableHostCallbackNode"

    def _details(self) -> str:
        if (fn := self.callback) is not None:
            return f" callback={getattr(fn, '__name__', '?')}"
        return f" cfunc={int(call(driver.cuGraphHostNodeGetParams, self._open()).fn):#x}"

    def update(self, fn: Callable[..., object], *, user_data: int | BytesLike | None = None) -> None:
        """Call another function. The arguments are those of host_launch()."""
        params, uses = _params.host_params(fn, user_data)
        self._replace(uses, driver.cuGraphHostNodeSetParams, params)

    def _read(self, handle: driver.CUgraphNode) -> Callable[..., object] | None:
        return next((each.fn for each in self._uses() if isinstance(each, _params.Given)), None)

    @property
    def callback(self) -> Callable[..., object] | None:  # type: ignore[override]
        """The Python callable, or None for a C function. To add a callback after this node, use `join().callback`."""
        fn: Callable[..., object] | None = self._parameters()
        return fn


class _EventNode(GraphNode):
    __slots__ = ()
    _prefix: ClassVar[str]  # Of the driver's functions.

    def _read(self, handle: driver.CUgraphNode) -> Event:
        address = int(call(getattr(driver, f"{self._prefix}GetEvent"), handle))
        for kept in self._uses():
            if isinstance(kept, Event) and int(kept.handle) == address:
                return kept
        native = NativeEvent()
        native._adopt(address, current_context() or NO_CONTEXT, borrowed=True)
        return Event._of(native, driver.CUevent_flags.CU_EVENT_DISABLE_TIMING)  # No call tells an event's flags.

    def _details(self) -> str:
        return f" event={int(self._parameters().handle):#x}"

    def update(self, event: Event) -> None:
        """Use another event."""
        kept = _params.own_event(event)
        self._replace([kept], getattr(driver, f"{self._prefix}SetEvent"), kept.handle)

    @property
    def event(self) -> Event:
        """Its event. Closing the result leaves the node as it is."""
        return _params.own_event(self._parameters())


class EventRecordNode(_EventNode):
    """Records an event."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()
    _executable = "ExecutableEventRecordNode"
    _prefix = "cuGraphEventRecordNode"


class EventWaitNode(_EventNode):
    """Waits for an event."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()
    _executable = "ExecutableEventWaitNode"
    _prefix = "cuGraphEventWaitNode"
