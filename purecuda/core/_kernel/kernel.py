"""Kernel: a function of loaded code."""

from __future__ import annotations

import ctypes
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import DRIVER, dotted, libcuda
from purecuda.core._base.text import log_text
from purecuda.core._context import context_error, initialize
from purecuda.core._kernel.attributes import KernelAttributes
from purecuda.core._kernel.config import LaunchConfig, as_config
from purecuda.core._kernel.errors import launch_error
from purecuda.core._kernel.launcher import Signature, no_launcher
from purecuda.core._kernel.loaded import LoadedKernel
from purecuda.core._kernel.occupancy import KernelOccupancy
from purecuda.core._memory.buffer import Buffer
from purecuda.core._stream import as_stream

if TYPE_CHECKING:
    from purecuda.bindings.driver import CUkernel
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._kernel.launcher import Launcher
    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType

_INVALID_VALUE = 1
_MAX_LAUNCHERS = 32


class ParamInfo(NamedTuple):
    offset: int
    size: int


class Kernel:
    """A kernel that is ready to launch, on any device."""

    __slots__ = ("__weakref__", "_launcher", "_launchers", "_loaded", "_parameters")

    _launcher: Launcher
    _launchers: dict[tuple[type, ...], Launcher]
    _loaded: LoadedKernel
    _parameters: tuple[ParamInfo, ...] | None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a Kernel cannot be made directly: use ObjectCode.get_kernel() or Kernel.from_handle()")

    @classmethod
    def _wrap(cls, address: int, name: str) -> Kernel:
        self = object.__new__(cls)
        self._loaded = LoadedKernel(address, word(address), name)
        self._launcher = no_launcher
        self._launchers = {}
        self._parameters = None
        return self

    @staticmethod
    def from_handle(handle: int | CUkernel, mod: ObjectCode | None = None) -> Kernel:
        """Wrap a CUkernel. If another library loaded it, that library must keep it loaded."""
        if type(handle).__name__ == "CUkernel":
            handle = int(handle)
        if not hasattr(handle, "__index__"):
            raise TypeError(f"handle must be an integer or a CUkernel; got {type(handle).__name__}")
        if mod is not None and not hasattr(mod, "_load"):
            raise TypeError(f"mod must be an ObjectCode or None; got {type(mod).__name__}")
        address = operator.index(handle)
        if not 0 <= address < 2**64:
            raise OverflowError(f"handle must be an address of 64 bits; got {address}")
        initialize()
        threads, name = ctypes.c_int(), ctypes.c_char_p()
        if status := libcuda.cuKernelGetAttribute(ctypes.byref(threads), 0, word(address), 0):
            raise driver_error(status, "cuKernelGetAttribute", f"{address:#x} is not a loaded CUkernel.")
        if DRIVER.has("cuKernelGetName"):
            libcuda.cuKernelGetName(ctypes.byref(name), word(address))
        return Kernel._wrap(address, log_text(name.value or b"the kernel"))

    @property
    def handle(self) -> CUkernel:
        from purecuda.bindings.driver import CUkernel

        return CUkernel(self._loaded.address)

    @property
    def attributes(self) -> KernelAttributes:
        """The attributes on the current device; `attributes[device]` gives another's."""
        return KernelAttributes._view(self._loaded, None)

    @property
    def occupancy(self) -> KernelOccupancy:
        return KernelOccupancy._view(self._loaded)

    @property
    def num_arguments(self) -> int:
        """How many parameters the kernel has. Needs a driver for CUDA 12.4."""
        return len(self.arguments_info)

    @property
    def arguments_info(self) -> list[ParamInfo]:
        """The offset and the size of each parameter, in bytes. Needs a driver for CUDA 12.4."""
        if self._parameters is None:
            if not DRIVER.has("cuKernelGetParamInfo"):
                found = dotted(DRIVER.version())
                raise NotImplementedError(
                    f"a kernel's parameter list needs a driver for CUDA 12.4, and this one is for {found}"
                )
            self._parameters = self._read_parameters()
        return list(self._parameters)

    def _read_parameters(self) -> tuple[ParamInfo, ...]:
        found: list[ParamInfo] = []
        offset, size = ctypes.c_size_t(), ctypes.c_size_t()
        outputs = ctypes.byref(offset), ctypes.byref(size)
        while not (status := libcuda.cuKernelGetParamInfo(self._loaded.handle, word(len(found)), *outputs)):
            found.append(ParamInfo(offset.value, size.value))
        if status != _INVALID_VALUE:  # Which is how the driver reports the end of the list.
            raise context_error(status, "cuKernelGetParamInfo")
        return tuple(found)

    def _signature(self, stream: Stream, arguments: tuple[Any, ...]) -> Signature:
        if self._parameters is None and DRIVER.has("cuKernelGetParamInfo"):
            with stream._find_context()._current():  # A launch needs no current context, so neither may this.
                self._parameters = self._read_parameters()
        sizes = None if self._parameters is None else [parameter.size for parameter in self._parameters]
        return Signature(self._loaded.name, sizes, arguments)

    def _launcher_for(self, stream: Stream, arguments: tuple[Any, ...]) -> Launcher:
        """The launcher for these arguments' types, which the next launch will try first."""
        types = tuple(map(type, arguments))
        launcher = self._launchers.get(types)
        if launcher is None:
            launcher = self._signature(stream, arguments).launcher(self._loaded.handle)
            if len(self._launchers) >= _MAX_LAUNCHERS:
                self._launchers.clear()
            self._launchers[types] = launcher
        self._launcher = launcher
        return launcher

    def bind(
        self, stream: Stream | GraphBuilder | IsStreamType, config: LaunchConfig, *kernel_args: Any
    ) -> Callable[[], None]:
        """Check and pack a launch once, and return a function that performs it at the cost of one driver call.

        The configuration and the arguments' values and addresses are taken now. The function keeps the
        stream and the arguments' memory alive, even if they are closed. Any thread may call it.
        """
        target, config = as_stream(stream, True), as_config(config).__copy__()
        _, native_config, attributes = config._pack(target._address)
        memory, parameters = self._signature(target, kernel_args).frame(kernel_args)
        shares = [argument._share() for argument in kernel_args if isinstance(argument, Buffer)]
        call, loaded, handle = libcuda.cuLaunchKernelEx, self._loaded, self._loaded.handle

        def bound_launch() -> None:
            if status := call(native_config, handle, parameters, None):
                raise launch_error(status, loaded, config)

        bound_launch.__dict__["_keeps"] = memory, attributes, kernel_args, shares, stream, target._owner
        return bound_launch

    def __eq__(self, other: object) -> bool:
        return self._loaded.address == other._loaded.address if isinstance(other, Kernel) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._loaded.address)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a Kernel belongs to one process: pickle its ObjectCode, and call get_kernel() on the copy")

    def __repr__(self) -> str:
        return f"<Kernel handle={self._loaded.address:#x}>"
