"""Turns statuses into exceptions. Whatever only a failure needs is imported when one happens."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias, TypeVar, overload

    from typing_extensions import TypeVarTuple, Unpack

    from purecuda.bindings.driver import CUresult
    from purecuda.bindings.nvrtc import nvrtcResult
    from purecuda.bindings.runtime import cudaError_t
    from purecuda.errors import CUDAError, NVRTCError

    Status: TypeAlias = CUresult | cudaError_t | nvrtcResult
    A = TypeVar("A")
    B = TypeVar("B")
    Rest = TypeVarTuple("Rest")

# Known by name, so that checking one library's result imports nothing of the other two.
_STATUS_CLASSES = frozenset({"CUresult", "cudaError_t", "nvrtcResult"})

if TYPE_CHECKING:

    @overload
    def check(result: Status | tuple[Status], /) -> None: ...
    @overload
    def check(result: tuple[Status, A], /) -> A: ...
    @overload
    def check(result: tuple[Status, A, B, Unpack[Rest]], /) -> tuple[A, B, Unpack[Rest]]: ...


def check(result: Any, /) -> Any:
    """Return what a driver, runtime or NVRTC call put out: None, its one output, or the tuple of its outputs.

    Raises CUDAError, or one of its subclasses, if the call failed. A status on its own is accepted too.
    """
    count = len(result) if isinstance(result, tuple) else 0
    status = result[0] if count else result
    if type(status).__name__ not in _STATUS_CLASSES:
        found = f"a tuple led by {type(status).__name__}" if count else type(result).__name__
        raise TypeError(f"check() takes the result of a driver, runtime or NVRTC call, or its status, not {found}")
    if status:
        from purecuda.bindings._explain import error_for

        raise error_for(status)
    if count == 2:
        return result[1]
    return result[1:] if count > 2 else None


check.__module__ = "purecuda"  # The name that pickles use.


def driver_error(status: int, call: str, detail: str = "") -> CUDAError:
    """The exception for a raw driver function's status, for the caller to raise."""
    from purecuda.bindings._explain import error_for
    from purecuda.bindings.driver import CUresult

    return error_for(CUresult(status), call, detail)


def nvrtc_error(status: int, call: str, log: str = "") -> NVRTCError:
    """The exception for a raw NVRTC function's status, for the caller to raise."""
    from purecuda.bindings._explain import message_for
    from purecuda.bindings.nvrtc import nvrtcResult
    from purecuda.errors import NVRTCError

    member = nvrtcResult(status)
    return NVRTCError(message_for(member, call, log), status=member)
