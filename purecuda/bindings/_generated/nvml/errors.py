# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._support.nvml_error import NvmlError as NvmlError


class UninitializedError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class InvalidArgumentError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class NotSupportedError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class NoPermissionError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class AlreadyInitializedError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class NotFoundError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class InsufficientSizeError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class InsufficientPowerError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class DriverNotLoadedError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class NvmlTimeoutError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class IrqIssueError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class LibraryNotFoundError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class FunctionNotFoundError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class CorruptedInforomError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class GpuIsLostError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class ResetRequiredError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class OperatingSystemError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class LibRmVersionMismatchError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class InUseError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class NvmlMemoryError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class NoDataError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class VgpuEccNotSupportedError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class InsufficientResourcesError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class FreqNotSupportedError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class ArgumentVersionMismatchError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class DeprecatedError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class NotReadyError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class GpuNotFoundError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class InvalidStateError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class ResetTypeNotSupportedError(NvmlError):
    __module__ = "purecuda.bindings.nvml"


class UnknownError(NvmlError):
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
