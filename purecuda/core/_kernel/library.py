"""Library: code that the driver has loaded."""

from __future__ import annotations

from _weakref import ref

from purecuda._ffi import process
from purecuda._ffi.weak import living, remember
from purecuda.bindings import driver
from purecuda.bindings._support.held import held, hold
from purecuda.core._base.call import call
from purecuda.core._base.ownership import BORROWED, Native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._ffi.weak import WeakTable
    from purecuda.core._kernel.parameters import Parameter
    from purecuda.core._kernel.signatures import Hints
    from purecuda.core._kernel.signatures.image import ImageKernels


class Library(Native):
    """A CUlibrary. It stays loaded for good unless `unload_when_unused` is called.

    Unloading it with its last Python reference would be unsafe: another library's graph, or a copy of a kernel's
    handle, may still use the code.
    """

    __slots__ = (
        "__weakref__",
        "_contents",
        "_hints",
        "_image",
        "_kernels",
        "_loaded_in",
        "_unloaded",
        "known",
        "may_be_unloaded",
    )
    _what = "loaded code"

    def __init__(self, handle: driver.CUlibrary, image: bytes, hints: Hints | None) -> None:
        self._image, self._hints = image, hints
        self._contents: ImageKernels | None = None
        self._kernels: WeakTable[Any] = {}
        self._unloaded = False
        self.may_be_unloaded = False  # If so, each launch asks whether a graph captures it, and the graph keeps this.
        self.known: dict[bytes, tuple[Parameter, ...]] = {}  # From the compiler, so preferred to the image.
        self._loaded_in = process.generation
        self._adopt(handle, borrowed=True)
        hold(handle, _UnloadWatcher(self))

    @staticmethod
    def containing(address: int) -> Library | None:
        """The Library with this handle, if it is ours and still in use."""
        watcher, *_ = held.get((driver.CUlibrary._kind, address), (None,))
        return watcher.library() if isinstance(watcher, _UnloadWatcher) else None

    def check(self) -> None:
        if self._unloaded:
            raise RuntimeError(
                "this code was unloaded with cuLibraryUnload and can no longer be used: load it again, and unload "
                "code with ObjectCode.close()"
            )

    def parameters(self, symbol: bytes) -> tuple[Parameter, ...] | None:
        """A kernel's parameters, or None if the image does not tell."""
        if symbol in self.known:
            return self.known[symbol]
        if self._contents is None:
            from purecuda.core._kernel.signatures.image import ImageKernels

            self._contents = ImageKernels(self._image, self._hints or ({}, {}))
        return self._contents.parameters(symbol)

    def watch(self, key: int, kernel: object) -> None:
        """Calls `kernel._forget()` if the program unloads this code with cuLibraryUnload."""
        remember(self._kernels, key, kernel)

    def unload_when_unused(self) -> None:
        if not self._unloaded:
            self._generation = self._loaded_in

    def _mark_unloaded(self) -> None:
        self._unloaded, self._generation = True, BORROWED
        for kernel in living(self._kernels):
            kernel._forget()

    def _release(self) -> None:
        call(driver.cuLibraryUnload, self._address)


class _UnloadWatcher:
    """Marks a Library as unloaded, so that its kernels are not launched after the driver has reused their handles.

    The bindings keep this object until cuLibraryUnload succeeds, so its finaliser runs just then.
    """

    __slots__ = ("library",)

    def __init__(self, library: Library) -> None:
        self.library = ref(library)

    def __del__(self, process: Any = process) -> None:
        if process.exiting is False and (library := self.library()):
            library._mark_unloaded()
