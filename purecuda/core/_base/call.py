"""Calls a function of the bindings and raises if it fails. Core uses this for all but the raw functions in `hot`."""

from __future__ import annotations

from _thread import RLock

from purecuda.bindings import driver
from purecuda.bindings._libraries import DRIVER, dotted
from purecuda.core._base import hot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ParamSpec, TypeVar, overload

    from typing_extensions import TypeVarTuple, Unpack

    from purecuda.bindings._check import Status
    from purecuda.errors import CUDAError

    P = ParamSpec("P")
    A = TypeVar("A")
    B = TypeVar("B")
    Rest = TypeVarTuple("Rest")

if TYPE_CHECKING:

    @overload
    def call(function: Callable[P, tuple[Status]], /, *args: P.args, **kwargs: P.kwargs) -> None: ...
    @overload
    def call(function: Callable[P, tuple[Status, A]], /, *args: P.args, **kwargs: P.kwargs) -> A: ...
    @overload
    def call(
        function: Callable[P, tuple[Status, A, B, Unpack[Rest]]], /, *args: P.args, **kwargs: P.kwargs
    ) -> tuple[A, B, Unpack[Rest]]: ...


def call(function: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Run a wrapper of the bindings, and return None, its one output or its outputs. A failure raises CUDAError."""
    result = function(*args, **kwargs)
    if result[0]:
        if type(result[0]) is driver.CUresult:
            raise driver_error(result[0], function.__name__)
        from purecuda.bindings._check import nvrtc_error

        raise nvrtc_error(result[0], function.__name__)
    count = len(result)
    return result[1] if count == 2 else result[1:] if count > 2 else None


def driver_error(status: int, name: str, detail: str = "") -> CUDAError:
    """The exception for a failed call of the function `name`. It says so if the thread has no current context."""
    from purecuda.bindings import _check

    statuses = driver.CUresult
    if not detail and (
        (status == statuses.CUDA_ERROR_INVALID_CONTEXT and not int(driver.cuCtxGetCurrent()[1] or 0))
        or (status == statuses.CUDA_ERROR_NOT_INITIALIZED and not initialized and name != "cuInit")
    ):
        detail = "This thread has no current context: call Device().set_current() first."
    return _check.driver_error(status, name, detail)


initialized = False
_initializing = RLock()


def initialize() -> None:
    global initialized
    if not initialized:
        with _initializing:
            if not initialized:
                if status := hot.cuInit(0):
                    raise driver_error(status, "cuInit")
                initialized = True


_version = 0


def driver_version() -> int:
    """The CUDA version that the driver is for, as in 12040."""
    global _version
    _version = _version or DRIVER.version()
    return _version


def require_driver(version: int, feature: str, advice: str = "update the driver") -> None:
    if driver_version() < version:
        needed, found = dotted(version), dotted(driver_version())
        raise RuntimeError(f"{feature} needs a driver for CUDA {needed}, and this one is for {found}: {advice}")
