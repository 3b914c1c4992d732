"""The exceptions that purecuda raises for a CUDA status, and its warning."""

from __future__ import annotations

__all__ = ["CUDAError", "CUDAOutOfMemoryError", "CUDAWarning", "NVRTCError"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class _Status(Protocol):
        """A member of CUresult, cudaError_t or nvrtcResult."""

        @property
        def name(self) -> str: ...
        @property
        def value(self) -> int: ...
        def __int__(self) -> int: ...


class CUDAError(Exception):
    """A CUDA call failed. `status` is the enum member that it returned, or None if no call was made."""

    __module__ = "purecuda"  # Tracebacks and pickles use the public name.

    status: _Status | None = None

    def __init__(self, *args: object, status: _Status | None = None) -> None:
        super().__init__(*args)
        self.status = status


class NVRTCError(CUDAError):
    """An NVRTC call failed. After a failed compilation the message ends with the compiler's log."""

    __module__ = "purecuda"


class CUDAOutOfMemoryError(CUDAError, MemoryError):
    """The driver or the runtime could not allocate memory."""

    __module__ = "purecuda"


class CUDAWarning(RuntimeWarning):
    """The compiler warned, or a CUDA call failed where raising is impossible, as in a finaliser."""

    __module__ = "purecuda"
