"""Finds a context for the bindings' own calls to the driver, without ever creating one."""

from __future__ import annotations

from purecuda._ffi.scalars import INT32, UINT64, word
from purecuda.bindings._libraries import libcuda


def active_devices() -> list[int]:
    """The devices whose primary context exists."""
    count, flags, active = INT32.cell(), INT32.cell(), INT32.cell()
    libcuda.cuDeviceGetCount(count)
    return [
        each for each in range(count[0]) if not libcuda.cuDevicePrimaryCtxGetState(each, flags, active) and active[0]
    ]


def has_current_context() -> bool:
    context = UINT64.cell()
    libcuda.cuCtxGetCurrent(context)
    return bool(context[0])


class PrimaryContext:
    """Makes a device's primary context current inside a `with`. Given None, it does nothing."""

    def __init__(self, device: int | None) -> None:
        self.device = device

    def __enter__(self) -> None:
        context = UINT64.cell()
        if self.device is None or libcuda.cuDevicePrimaryCtxRetain(context, self.device):
            self.device = None
        else:
            libcuda.cuCtxPushCurrent(word(context[0]))

    def __exit__(self, *_: object) -> None:
        if self.device is not None:
            libcuda.cuCtxPopCurrent(UINT64.cell())
            libcuda.cuDevicePrimaryCtxRelease(self.device)


def any_context() -> PrimaryContext:
    return PrimaryContext(None if has_current_context() else next(iter(active_devices()), None))
