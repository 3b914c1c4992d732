"""The runtime's irregular calls."""

from __future__ import annotations

from purecuda._ffi.enums import status_lookup
from purecuda._ffi.scalars import INT32, as_int
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._libraries import RUNTIME, libcuda, libcudart
from purecuda.bindings._support.last_error import ours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._ffi.typing import Count, Pointer
    from purecuda.bindings import runtime

_status_of = status_lookup(types.cudaError_t)

# After these every call fails: the context is lost, or the runtime cannot start.
_STICKY = frozenset(
    f"cudaError{name}"
    for name in """
        ECCUncorrectable NvlinkUncorrectable Contained IllegalAddress LaunchTimeout Assert HardwareStackError
        IllegalInstruction MisalignedAddress InvalidAddressSpace InvalidPc LaunchFailure TensorMemoryLeak
        MpsClientTerminated ExternalDevice
        InitializationError CudartUnloading StubLibrary InsufficientDriver NoDevice SystemNotReady SystemDriverMismatch
    """.split()  # noqa: SIM905
)

# Fields that libcudart 12 does not fill, and the driver attribute that gives each.
_NEWER_PROPERTIES = {
    "deviceNumaConfig": 130,
    "deviceNumaId": 131,
    "mpsEnabled": 133,
    "hostNumaId": 134,
    "gpuPciDeviceID": 139,
    "gpuPciSubsystemID": 140,
    "hostNumaMultinodeIpcSupported": 143,
}


def cudaGetLastError() -> tuple[runtime.cudaError_t]:
    """Return and clear this thread's last error. Of other libraries' errors, only those that end the context show."""
    result, ours.status = cudaPeekAtLastError(), 0
    return result


def cudaPeekAtLastError() -> tuple[runtime.cudaError_t]:
    """Return this thread's last error, and leave it set."""
    shared = libcudart.cudaPeekAtLastError()
    return (_status_of(shared if shared and _status_of(shared).name in _STICKY else ours.status),)


def cudaGetDeviceProperties(device: Count) -> tuple[runtime.cudaError_t, runtime.cudaDeviceProp]:
    """Return a device's properties. With libcudart 12, those that it lacks come from the driver."""
    ordinal = as_int(device, INT32, "device")
    properties = types.cudaDeviceProp()
    status = libcudart.cudaGetDeviceProperties(properties._memory, ordinal)
    if status:
        return failed(status), None  # type: ignore[return-value]
    if RUNTIME.abi() == 12:
        for field, attribute in _NEWER_PROPERTIES.items():
            # A driver that is too old for one leaves it zero.
            libcuda.cuDeviceGetAttribute(
                INT32.cell.from_buffer(properties._memory, properties._fields[field][0]), attribute, ordinal
            )
    return SUCCESS, properties


def getLocalRuntimeVersion() -> tuple[runtime.cudaError_t, int]:
    """Return the version of the libcudart that is installed, which is also the one in use."""
    return SUCCESS, RUNTIME.version()


def _make(cls: Any, **fields: object) -> Any:
    struct = cls()
    for name, value in fields.items():
        setattr(struct, name, value)
    return struct


def make_cudaPitchedPtr(d: Pointer, p: Count, xsz: Count, ysz: Count) -> runtime.cudaPitchedPtr:
    pointer: runtime.cudaPitchedPtr = _make(types.cudaPitchedPtr, ptr=d, pitch=p, xsize=xsz, ysize=ysz)
    return pointer


def make_cudaPos(x: Count, y: Count, z: Count) -> runtime.cudaPos:
    position: runtime.cudaPos = _make(types.cudaPos, x=x, y=y, z=z)
    return position


def make_cudaExtent(w: Count, h: Count, d: Count) -> runtime.cudaExtent:
    extent: runtime.cudaExtent = _make(types.cudaExtent, width=w, height=h, depth=d)
    return extent
