"""Moving a process's GPU state into host memory and back, as tools that suspend or migrate processes do."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from operator import index
from typing import TYPE_CHECKING, Any, cast
from uuid import UUID

from purecuda.bindings import driver
from purecuda.core._base.call import call, require_driver
from purecuda.errors import CUDAError

if TYPE_CHECKING:
    from purecuda.core.typing import ProcessStateType

__all__ = ["Process"]


class Process:
    """The CUDA process with this process id, which may be this one. It needs Linux and a driver for CUDA 12.8.

    The steps are lock(), checkpoint(), restore() and unlock(), in that order. The middle two may be left out.
    """

    __slots__ = ("_pid",)

    def __init__(self, pid: int) -> None:
        self._pid = _at_least(1, pid, "pid")

    @property
    def pid(self) -> int:
        """The process id."""
        return self._pid

    @property
    def state(self) -> ProcessStateType:
        """One of "running", "locked", "checkpointed" and "failed"."""
        name = self._call(driver.cuCheckpointProcessGetState).name.removeprefix("CU_PROCESS_STATE_").lower()
        if name not in ("running", "locked", "checkpointed", "failed"):
            raise RuntimeError(f"process {self._pid} is in the state {name!r}, in which only the bindings can put it")
        return cast("ProcessStateType", name)

    @property
    def restore_thread_id(self) -> int:
        """The id of the driver's thread in that process, which must be running for the other steps to work."""
        return int(self._call(driver.cuCheckpointProcessGetRestoreThreadId))

    def lock(self, timeout_ms: int = 0) -> None:
        """Make the process's CUDA calls block. If that takes longer than `timeout_ms`, unless it is 0, raise."""
        arguments = driver.CUcheckpointLockArgs()
        arguments.timeoutMs = _at_least(0, timeout_ms, "timeout_ms")
        self._call(driver.cuCheckpointProcessLock, arguments)

    def checkpoint(self) -> None:
        """Copy the locked process's GPU memory to the host, and give up its GPUs."""
        self._call(driver.cuCheckpointProcessCheckpoint, None)

    def restore(self, gpu_mapping: Mapping[Any, Any] | None = None) -> None:
        """Put the memory back on the GPUs. The process stays locked.

        `gpu_mapping` moves it, from each old GPU's UUID to a new one's, as strings or CUuuids. It must have every GPU
        in the machine, also those that CUDA_VISIBLE_DEVICES hides, and needs a driver for CUDA 13.0.
        """
        if gpu_mapping is not None and not isinstance(gpu_mapping, Mapping):
            raise TypeError(f"gpu_mapping must be a mapping of old GPU UUIDs to new; got {type(gpu_mapping).__name__}")
        arguments = None
        if gpu_mapping:
            arguments = driver.CUcheckpointRestoreArgs()
            arguments.gpuPairs = [_pair(old, new) for old, new in gpu_mapping.items()]
            arguments.gpuPairsCount = len(gpu_mapping)
            require_driver(13000, "gpu_mapping")
        # Without persistence mode, the driver restores only for a caller that has called cuInit. A checkpointed caller
        # has, and would block. If cuInit fails, as where this process sees no GPU, the restore may still work.
        if self._pid != os.getpid():
            driver.cuInit(0)
        self._call(driver.cuCheckpointProcessRestore, arguments)

    def unlock(self) -> None:
        """Let the locked process call CUDA again."""
        self._call(driver.cuCheckpointProcessUnlock, None)

    def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        require_driver(12080, "checkpointing")
        try:
            return call(function, self._pid, *arguments)
        except CUDAError as error:
            if error.status in (driver.CUresult.CUDA_ERROR_NOT_SUPPORTED, driver.CUresult.CUDA_ERROR_NOT_FOUND):
                raise RuntimeError(f"checkpointing is not supported by this driver for process {self._pid}") from error
            raise


def _at_least(least: int, value: int, name: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int; got {type(value).__name__}")
    if index(value) < least:
        raise ValueError(f"{name} must be at least {least}; got {value}")
    return index(value)


def _pair(old: object, new: object) -> driver.CUcheckpointGpuPair:
    pair = driver.CUcheckpointGpuPair()
    pair.oldUuid, pair.newUuid = _as_uuid(old), _as_uuid(new)
    return pair


def _as_uuid(given: object) -> driver.CUuuid:
    if isinstance(given, driver.CUuuid):
        return given
    if not isinstance(given, str):
        raise TypeError(f"a GPU's UUID must be a str, such as Device.uuid, or a CUuuid; got {type(given).__name__}")
    uuid = driver.CUuuid()
    try:
        uuid.bytes = UUID(given.strip().removeprefix("GPU-")).bytes  # As nvidia-smi prints it.
    except ValueError:
        raise ValueError(f"a GPU's UUID has 32 hex digits, with or without hyphens; got {given!r}") from None
    return uuid
