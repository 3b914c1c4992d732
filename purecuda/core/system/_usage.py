"""What a GPU has and how much of it is in use: memory, engines and processes."""

from __future__ import annotations

from purecuda.bindings import nvml
from purecuda.core.system._identity import OfDevice
from purecuda.core.system._snapshot import Snapshot


class MemoryInfo(Snapshot["nvml.Memory_v2"]):
    """A GPU's memory, in bytes."""

    _shown: tuple[str, ...] = ("total", "used", "free", "reserved")

    @property
    def total(self) -> int:
        """All that is installed."""
        return self._struct.total

    @property
    def used(self) -> int:
        """What is allocated."""
        return self._struct.used

    @property
    def free(self) -> int:
        """What can still be allocated."""
        return self._struct.free

    @property
    def reserved(self) -> int:
        """What the driver and the firmware keep for themselves."""
        return self._struct.reserved


class BAR1MemoryInfo(MemoryInfo):
    """The window through which the CPU and other PCI devices reach GPU memory, in bytes."""

    _shown = ("total", "used", "free")

    def __init__(self, bar1: nvml.BAR1Memory) -> None:
        super().__init__(nvml.Memory_v2())
        self._struct.total, self._struct.used, self._struct.free = bar1.bar1_total, bar1.bar1_used, bar1.bar1_free

    @property
    def reserved(self) -> int:
        """Raises AttributeError, because NVML has no such figure."""
        raise AttributeError("NVML reports no reserved part of BAR1 memory")


class Utilization(Snapshot["nvml.Utilization"]):
    """Percentages of the driver's last sampling period."""

    _shown = ("gpu", "memory")

    @property
    def gpu(self) -> int:
        """The share in which some kernel ran."""
        return self._struct.gpu

    @property
    def memory(self) -> int:
        """The share in which memory was read or written."""
        return self._struct.memory


class DeviceAttributes(Snapshot["nvml.DeviceAttributes"]):
    """The hardware that a MIG device was given."""

    _shown = ("multiprocessor_count", "memory_size_mb", "gpu_instance_slice_count", "compute_instance_slice_count")

    @property
    def multiprocessor_count(self) -> int:
        """How many multiprocessors it has."""
        return self._struct.multiprocessor_count

    @property
    def memory_size_mb(self) -> int:
        """Its memory, in MiB."""
        return self._struct.memory_size_mb

    @property
    def gpu_instance_slice_count(self) -> int:
        """How many slices of the GPU its GPU instance has."""
        return self._struct.gpu_instance_slice_count

    @property
    def compute_instance_slice_count(self) -> int:
        """How many of those its compute instance has."""
        return self._struct.compute_instance_slice_count

    @property
    def shared_copy_engine_count(self) -> int:
        """Copy engines, which it shares within its GPU instance."""
        return self._struct.shared_copy_engine_count

    @property
    def shared_decoder_count(self) -> int:
        """Video decoders, which it shares within its GPU instance."""
        return self._struct.shared_decoder_count

    @property
    def shared_encoder_count(self) -> int:
        """Video encoders, which it shares within its GPU instance."""
        return self._struct.shared_encoder_count

    @property
    def shared_jpeg_count(self) -> int:
        """JPEG decoders, which it shares within its GPU instance."""
        return self._struct.shared_jpeg_count

    @property
    def shared_ofa_count(self) -> int:
        """Optical flow engines, which it shares within its GPU instance."""
        return self._struct.shared_ofa_count


class ProcessInfo(OfDevice, Snapshot["nvml.ProcessInfo"]):
    """A process that holds a CUDA context on a GPU."""

    _shown = ("pid", "used_gpu_memory")

    def __init__(self, handle: int, process: nvml.ProcessInfo) -> None:
        super().__init__(process)
        self._handle = handle

    @property
    def pid(self) -> int:
        """The process's ID. In a container it may be the host's."""
        return self._struct.pid

    @property
    def used_gpu_memory(self) -> int:
        """In bytes; 2**64 - 1 where the driver cannot tell, as under Windows' WDDM."""
        return self._struct.used_gpu_memory

    @property
    def gpu_instance_id(self) -> int:
        """Raises NotSupportedError unless the process was listed by a MIG device."""
        self._require_mig()
        return self._struct.gpu_instance_id

    @property
    def compute_instance_id(self) -> int:
        """Raises NotSupportedError unless the process was listed by a MIG device."""
        self._require_mig()
        return self._struct.compute_instance_id

    def _require_mig(self) -> None:
        if not nvml.device_is_mig_device_handle(self._handle):
            raise nvml.NotSupportedError(
                nvml.Return.ERROR_NOT_SUPPORTED, "only a MIG device's processes have instance IDs"
            )
