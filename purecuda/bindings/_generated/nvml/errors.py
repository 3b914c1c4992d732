# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._support.nvml_error import NvmlError as NvmlError


class UninitializedError(NvmlError):
    """A call returned Return.ERROR_UNINITIALIZED."""

    __module__ = "purecuda.bindings.nvml"


class InvalidArgumentError(NvmlError):
    """A call returned Return.ERROR_INVALID_ARGUMENT."""

    __module__ = "purecuda.bindings.nvml"


class NotSupportedError(NvmlError):
    """A call returned Return.ERROR_NOT_SUPPORTED."""

    __module__ = "purecuda.bindings.nvml"


class NoPermissionError(NvmlError):
    """A call returned Return.ERROR_NO_PERMISSION."""

    __module__ = "purecuda.bindings.nvml"


class AlreadyInitializedError(NvmlError):
    """A call returned Return.ERROR_ALREADY_INITIALIZED."""

    __module__ = "purecuda.bindings.nvml"


class NotFoundError(NvmlError):
    """A call returned Return.ERROR_NOT_FOUND."""

    __module__ = "purecuda.bindings.nvml"


class InsufficientSizeError(NvmlError):
    """A call returned Return.ERROR_INSUFFICIENT_SIZE."""

    __module__ = "purecuda.bindings.nvml"


class InsufficientPowerError(NvmlError):
    """A call returned Return.ERROR_INSUFFICIENT_POWER."""

    __module__ = "purecuda.bindings.nvml"


class DriverNotLoadedError(NvmlError):
    """A call returned Return.ERROR_DRIVER_NOT_LOADED."""

    __module__ = "purecuda.bindings.nvml"


class NvmlTimeoutError(NvmlError):
    """A call returned Return.ERROR_TIMEOUT."""

    __module__ = "purecuda.bindings.nvml"


class IrqIssueError(NvmlError):
    """A call returned Return.ERROR_IRQ_ISSUE."""

    __module__ = "purecuda.bindings.nvml"


class LibraryNotFoundError(NvmlError):
    """A call returned Return.ERROR_LIBRARY_NOT_FOUND."""

    __module__ = "purecuda.bindings.nvml"


class FunctionNotFoundError(NvmlError):
    """A call returned Return.ERROR_FUNCTION_NOT_FOUND."""

    __module__ = "purecuda.bindings.nvml"


class CorruptedInforomError(NvmlError):
    """A call returned Return.ERROR_CORRUPTED_INFOROM."""

    __module__ = "purecuda.bindings.nvml"


class GpuIsLostError(NvmlError):
    """A call returned Return.ERROR_GPU_IS_LOST."""

    __module__ = "purecuda.bindings.nvml"


class ResetRequiredError(NvmlError):
    """A call returned Return.ERROR_RESET_REQUIRED."""

    __module__ = "purecuda.bindings.nvml"


class OperatingSystemError(NvmlError):
    """A call returned Return.ERROR_OPERATING_SYSTEM."""

    __module__ = "purecuda.bindings.nvml"


class LibRmVersionMismatchError(NvmlError):
    """A call returned Return.ERROR_LIB_RM_VERSION_MISMATCH."""

    __module__ = "purecuda.bindings.nvml"


class InUseError(NvmlError):
    """A call returned Return.ERROR_IN_USE."""

    __module__ = "purecuda.bindings.nvml"


class NvmlMemoryError(NvmlError):
    """A call returned Return.ERROR_MEMORY."""

    __module__ = "purecuda.bindings.nvml"


class NoDataError(NvmlError):
    """A call returned Return.ERROR_NO_DATA."""

    __module__ = "purecuda.bindings.nvml"


class VgpuEccNotSupportedError(NvmlError):
    """A call returned Return.ERROR_VGPU_ECC_NOT_SUPPORTED."""

    __module__ = "purecuda.bindings.nvml"


class InsufficientResourcesError(NvmlError):
    """A call returned Return.ERROR_INSUFFICIENT_RESOURCES."""

    __module__ = "purecuda.bindings.nvml"


class FreqNotSupportedError(NvmlError):
    """A call returned Return.ERROR_FREQ_NOT_SUPPORTED."""

    __module__ = "purecuda.bindings.nvml"


class ArgumentVersionMismatchError(NvmlError):
    """A call returned Return.ERROR_ARGUMENT_VERSION_MISMATCH."""

    __module__ = "purecuda.bindings.nvml"


class DeprecatedError(NvmlError):
    """A call returned Return.ERROR_DEPRECATED."""

    __module__ = "purecuda.bindings.nvml"


class NotReadyError(NvmlError):
    """A call returned Return.ERROR_NOT_READY."""

    __module__ = "purecuda.bindings.nvml"


class GpuNotFoundError(NvmlError):
    """A call returned Return.ERROR_GPU_NOT_FOUND."""

    __module__ = "purecuda.bindings.nvml"


class InvalidStateError(NvmlError):
    """A call returned Return.ERROR_INVALID_STATE."""

    __module__ = "purecuda.bindings.nvml"


class ResetTypeNotSupportedError(NvmlError):
    """A call returned Return.ERROR_RESET_TYPE_NOT_SUPPORTED."""

    __module__ = "purecuda.bindings.nvml"


class UnknownError(NvmlError):
    """A call returned Return.ERROR_UNKNOWN."""

    __module__ = "purecuda.bindings.nvml"


TimeoutError = NvmlTimeoutError
MemoryError = NvmlMemoryError
BY_STATUS = {
    1: UninitializedError,
    2: InvalidArgumentError,
    3: NotSupportedError,
    4: NoPermissionError,
    5: AlreadyInitializedError,
    6: NotFoundError,
    7: InsufficientSizeError,
    8: InsufficientPowerError,
    9: DriverNotLoadedError,
    10: NvmlTimeoutError,
    11: IrqIssueError,
    12: LibraryNotFoundError,
    13: FunctionNotFoundError,
    14: CorruptedInforomError,
    15: GpuIsLostError,
    16: ResetRequiredError,
    17: OperatingSystemError,
    18: LibRmVersionMismatchError,
    19: InUseError,
    20: NvmlMemoryError,
    21: NoDataError,
    22: VgpuEccNotSupportedError,
    23: InsufficientResourcesError,
    24: FreqNotSupportedError,
    25: ArgumentVersionMismatchError,
    26: DeprecatedError,
    27: NotReadyError,
    28: GpuNotFoundError,
    29: InvalidStateError,
    30: ResetTypeNotSupportedError,
    999: UnknownError,
}
