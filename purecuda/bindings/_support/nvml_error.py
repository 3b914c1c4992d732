"""The base of NVML's exceptions."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NvmlError(Exception):
    """An NVML call failed. `status` is its number, which is a member of `Return` unless the driver is newer."""

    __module__ = "purecuda.bindings.nvml"

    def __init__(self, status: int, message: str = "") -> None:
        super().__init__(message or f"NVML returned status {status:d}")
        self.status = int(status)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.status, *self.args), self.__dict__
