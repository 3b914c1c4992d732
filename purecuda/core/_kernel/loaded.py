"""A kernel's handle, code and parameters. A Kernel shares them with its attributes, occupancy and strict copies."""

from __future__ import annotations

from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._libraries import DRIVER
from purecuda.core._base.call import call, driver_error
from purecuda.core._kernel.parameters import Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda.core._kernel.library import Library


class LoadedKernel:
    __slots__ = ("_parameters", "address", "fixed", "handle", "is_function", "library", "name", "symbol", "wrapped")

    def __init__(self, address: int, name: str, library: Library | None, symbol: bytes) -> None:
        self.address, self.handle = address, word(address)
        self.wrapped = driver.CUkernel(address)  # For the generated wrappers.
        self.name, self.library, self.symbol = name, library, symbol
        self.is_function = False  # A CUfunction is launched like a CUkernel, but queried by the cuFunc calls.
        self.fixed: dict[tuple[str, int], int] = {}  # The attributes that cannot change, by name and device.
        self._parameters: Sequence[Parameter] | None = None

    @property
    def may_be_unloaded(self) -> bool:
        return self.library is not None and self.library.may_be_unloaded

    def check(self) -> driver.CUkernel:
        """The handle, unless the code has been unloaded."""
        if self.library is not None and self.library._unloaded:
            self.library.check()
        return self.wrapped

    def known_parameters(self) -> Sequence[Parameter] | None:
        """All the parameters, if the compiled code has them or the driver has been asked before. Otherwise None."""
        self.check()
        if self._parameters is None and self.library is not None:
            self._parameters = self.library.parameters(self.symbol)
        return self._parameters

    def ask_parameters(self, expected: int | None = None) -> Sequence[Parameter] | None:
        """Asks the driver, or gives None before CUDA 12.4. With `expected`, the list may stop after that many."""
        if not DRIVER.has("cuKernelGetParamInfo"):
            return None
        layout, complete = self.layout(expected)
        if not complete:
            return [Parameter(*place) for place in layout]
        from purecuda.core._kernel.signatures import typed

        self._parameters = typed(self.symbol, layout)
        return self._parameters

    def layout(self, expected: int | None) -> tuple[list[tuple[int, int]], bool]:
        """The driver's offset and size of each parameter, and whether those are known to be all.

        Before CUDA 13.2, the only way to find the end of the list is to call cuKernelGetParamInfo until it fails, and
        compute-sanitizer reports that failure as an error. So those drivers are asked for only `expected` parameters.
        """
        prefix = "cuFunc" if self.is_function else "cuKernel"
        complete = DRIVER.has(f"{prefix}GetParamCount")
        if complete:
            expected = call(getattr(driver, f"{prefix}GetParamCount"), self.wrapped)
        ask: Any = getattr(driver, f"{prefix}GetParamInfo")
        layout: list[tuple[int, int]] = []
        while len(layout) != expected:
            status, offset, size = ask(self.wrapped, len(layout))
            if status == driver.CUresult.CUDA_ERROR_INVALID_VALUE:
                return layout, True
            if status:
                raise driver_error(status, ask.__name__)
            layout.append((offset, size))
        return layout, complete
