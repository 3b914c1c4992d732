"""Kernel: a function of loaded code."""

from __future__ import annotations

from purecuda._ffi.bounded import store
from purecuda.bindings import driver
from purecuda.bindings._libraries import DRIVER, dotted
from purecuda.core._base.call import call, driver_error, driver_version, initialize
from purecuda.core._base.contexts import NO_CONTEXT
from purecuda.core._base.text import log_text
from purecuda.core._kernel.arguments import Rules
from purecuda.core._kernel.attributes import KernelAttributes
from purecuda.core._kernel.config import as_config
from purecuda.core._kernel.launch import bound, no_shortcut, not_a_kernel
from purecuda.core._kernel.library import Library
from purecuda.core._kernel.loaded import LoadedKernel
from purecuda.core._kernel.occupancy import KernelOccupancy
from purecuda.core._stream import as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, NamedTuple

    from purecuda._ffi.packer import Packer
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._kernel.config import LaunchConfig
    from purecuda.core._stream import NativeStream, Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType

    class ParamInfo(NamedTuple):
        offset: int
        size: int

else:
    from collections import namedtuple

    ParamInfo = namedtuple("ParamInfo", "offset size", module="purecuda.core")

ParamInfo.__doc__ = "Where one of a kernel's parameters lies among them all."
ParamInfo.offset.__doc__ = "Bytes from the start of the first parameter."
ParamInfo.size.__doc__ = "Its size in bytes."

_MIXES_KEPT = 256  # How many combinations of argument classes each kernel remembers.


class Kernel:
    """A kernel that is ready to launch, on any device. Get one from ObjectCode.get_kernel()."""

    __module__ = "purecuda.core"
    __slots__ = (
        "__weakref__",
        "_attributes",
        "_handle",
        "_layout",
        "_loaded",
        "_occupancy",
        "_packers",
        "_rules",
        "_shortcut",
        "_shortcuts",
        "_twins",
    )

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a Kernel cannot be made directly: use ObjectCode.get_kernel() or Kernel.from_handle()")

    @classmethod
    def _wrap(cls, address: int, name: str, library: Library | None = None, symbol: bytes = b"") -> Kernel:
        self = object.__new__(cls)
        self._set_up(LoadedKernel(address, name, library, symbol), Rules(name))
        return self

    def _set_up(self, loaded: LoadedKernel, rules: Rules) -> None:
        self._loaded, self._handle, self._rules = loaded, loaded.handle, rules
        self._attributes, self._occupancy = KernelAttributes._view(loaded, None), KernelOccupancy._view(loaded)
        self._shortcut: Callable[..., Any] = no_shortcut  # The one that core used last, which it tries first.
        # The shortcut for each mix of argument classes, or None if that mix must take the general path.
        self._shortcuts: dict[object, Callable[..., Any] | None] = {}
        self._packers: dict[tuple[type, ...], Packer] = {}
        self._layout: tuple[ParamInfo, ...] | None = None
        self._twins: dict[int, Kernel] = {}
        if loaded.library is not None:
            loaded.library.watch(id(self), self)

    @staticmethod
    def from_handle(handle: int | driver.CUkernel, mod: ObjectCode | None = None) -> Kernel:
        """Wrap a CUkernel, or the address of a CUfunction. If another library loaded it, that must keep it loaded.

        `mod` is the code that holds the kernel, which then stays loaded while the Kernel lives. Giving other code
        causes a UserWarning.
        """
        if type(handle).__name__ == "CUkernel":
            handle = int(handle)
        if not hasattr(handle, "__index__"):
            raise TypeError(f"handle must be an integer or a CUkernel; got {type(handle).__name__}")
        if mod is not None and not hasattr(mod, "_load"):
            raise TypeError(f"mod must be an ObjectCode or None; got {type(mod).__name__}")
        address = handle.__index__()
        if not 0 <= address < 2**64:
            raise OverflowError(f"handle must be an address of 64 bits; got {address}")
        initialize()
        return Kernel._of(address, mod)

    @staticmethod
    def _of(address: int, mod: ObjectCode | None = None) -> Kernel:
        symbol, is_function = _identify(address)
        library = None if mod is None else mod._load()
        if not is_function and DRIVER.has("cuKernelGetLibrary"):
            holder = int(call(driver.cuKernelGetLibrary, address))
            if library is not None and library._address != holder:
                import warnings

                message = f"the kernel {address:#x} is not in mod, {mod!r}, which therefore does not keep it loaded"
                warnings.warn(message, UserWarning, stacklevel=3)
            library = Library.containing(holder)
        elif library is not None:
            symbol = b""  # The kernel may not be from `mod`, so do not look up its parameters there by name.
        kernel = Kernel._wrap(address, log_text(symbol or b"the kernel"), library, symbol)
        kernel._loaded.is_function = is_function
        return kernel

    @property
    def handle(self) -> driver.CUkernel:
        """The CUkernel, which is valid in every context."""
        return driver.CUkernel(self._loaded.address)

    @property
    def attributes(self) -> KernelAttributes:
        """The attributes on the current device; `attributes[device]` gives another's."""
        return self._attributes

    @property
    def occupancy(self) -> KernelOccupancy:
        """The driver's calculator of how many blocks or clusters of this kernel fit on the current device."""
        return self._occupancy

    @property
    def num_arguments(self) -> int:
        """How many parameters the kernel has. Needs a driver for CUDA 12.4."""
        return len(self.arguments_info)

    @property
    def arguments_info(self) -> list[ParamInfo]:
        """The offset and the size of each parameter, in bytes. Needs a driver for CUDA 12.4."""
        if not DRIVER.has("cuKernelGetParamInfo"):
            found = dotted(driver_version())
            raise NotImplementedError(
                f"a kernel's parameter list needs a driver for CUDA 12.4, and this one is for {found}"
            )
        if self._layout is None:  # Only the count is taken from the code, since offsets from PTX may be wrong.
            known = self._loaded.known_parameters()
            self._layout = tuple(map(ParamInfo._make, self._loaded.layout(None if known is None else len(known))[0]))
        return list(self._layout)

    def _strict(self, device_id: int) -> Kernel:
        """The same kernel with jit's rules: each argument must suit its type, and each array be on this device."""
        twin = self._twins.get(device_id)
        if twin is None:
            twin = object.__new__(Kernel)
            twin._set_up(self._loaded, Rules(self._loaded.name, device_id))
            self._twins[device_id] = twin
        return twin

    def _forget(self) -> None:
        """Drops the shortcuts. The next launch takes the general path, which notices if the code was unloaded."""
        self._shortcut = no_shortcut
        self._shortcuts.clear()
        self._packers.clear()

    def _packer(self, arguments: Sequence[object], stream: NativeStream | None) -> Packer:
        classes = tuple(map(type, arguments))
        packer = self._packers.get(classes)
        if packer is None:
            loaded = self._loaded
            parameters = loaded.known_parameters()
            if parameters is None:  # Asking the driver needs a current context, which the caller may lack.
                with (NO_CONTEXT if stream is None else stream._pinned()._context)._current():
                    parameters = loaded.ask_parameters(len(arguments))
            packer = self._rules.packer(parameters, loaded.known_parameters() is not None, arguments)
            store(self._packers, classes, packer, _MIXES_KEPT)
        return packer

    def _remember(self, key: object, shortcut: Callable[..., Any] | None) -> Callable[..., Any] | None:
        return store(self._shortcuts, key, shortcut, _MIXES_KEPT)

    def bind(
        self, stream: Stream | GraphBuilder | IsStreamType, config: LaunchConfig, *kernel_args: Any
    ) -> Callable[[], None]:
        """Check and pack a launch once, and return a function that performs it at the cost of one driver call.

        The configuration and the arguments' values and addresses are taken now. The function keeps the
        stream and the arguments' memory alive, even if they are closed. Any thread may call it.
        """
        bound_launch = bound(self, as_config(config).__copy__(), as_stream(stream, True)._open(), kernel_args)
        bound_launch.__dict__["_keeps"] = stream, kernel_args
        return bound_launch

    def __eq__(self, other: object) -> bool:
        return self._loaded.address == other._loaded.address if isinstance(other, Kernel) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._loaded.address)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a Kernel belongs to one process: pickle its ObjectCode, and call get_kernel() on the copy")

    def __repr__(self) -> str:
        return f"<Kernel handle={self._loaded.address:#x}>"


def as_kernel(kernel: object) -> Kernel:
    if isinstance(kernel, Kernel):
        return kernel
    raise not_a_kernel(kernel)


def _identify(address: int) -> tuple[bytes, bool]:
    """The symbol, if the driver can tell it, and whether the handle is a CUfunction. Nothing is loaded on a device."""
    if not DRIVER.has("cuKernelGetName"):
        if address:
            return b"", False
        raise driver_error(
            driver.CUresult.CUDA_ERROR_INVALID_HANDLE, "Kernel.from_handle", "0x0 is not a loaded CUkernel."
        )
    status, symbol = driver.cuKernelGetName(address)
    if not status:
        return symbol or b"", False
    not_function, symbol = driver.cuFuncGetName(address)
    if not_function:
        raise driver_error(status, "cuKernelGetName", f"{address:#x} is not a loaded CUkernel.")
    return symbol or b"", True
