"""A GPU as NVML sees it."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import purecuda.core
from purecuda.bindings import nvml
from purecuda.core.system._board import InforomInfo, RepairStatus
from purecuda.core.system._clocks import ClockInfo, GpuDynamicPstatesInfo, GpuDynamicPstatesUtilization, decode_pstate
from purecuda.core.system._device_events import DeviceEvents
from purecuda.core.system._fields import FieldValue, FieldValues
from purecuda.core.system._identity import BRANDS, UUID_PREFIXES, handle_by_index, handle_by_uuid, typed_name
from purecuda.core.system._mig import MigInfo
from purecuda.core.system._nvlink import NvlinkInfo
from purecuda.core.system._pci import PciInfo
from purecuda.core.system._startup import start_nvml
from purecuda.core.system._thermal import CoolerInfo, FanInfo, Temperature
from purecuda.core.system._usage import BAR1MemoryInfo, DeviceAttributes, MemoryInfo, ProcessInfo, Utilization
from purecuda.core.system._values import checked_index, set_bits
from purecuda.core.system.typing import (
    AddressingMode,
    AffinityScope,
    ClocksEventReasons,
    ClockType,
    DeviceArch,
    EventType,
    FieldId,
    GpuTopologyLevel,
)


class Device:
    """A GPU or MIG device to monitor, named by exactly one of `index`, `uuid` and `pci_bus_id`.

    The index is NVML's: it ignores CUDA_VISIBLE_DEVICES and need not be CUDA's. The UUID may lack its prefix.
    Each property asks the driver anew, and raises NotSupportedError where the GPU has no such reading.
    """

    _handle: int

    def __init__(
        self, *, index: int | None = None, uuid: bytes | str | None = None, pci_bus_id: bytes | str | None = None
    ) -> None:
        given = sum(name is not None for name in (index, uuid, pci_bus_id))
        if given != 1:
            raise ValueError(f"Device takes exactly one of index, uuid and pci_bus_id; got {given} of them")
        start_nvml()
        if index is not None:
            self._handle = handle_by_index(index)
        elif uuid is not None:
            self._handle = handle_by_uuid(typed_name(uuid, "uuid"))
        else:
            self._handle = nvml.device_get_handle_by_pci_bus_id_v2(typed_name(pci_bus_id, "pci_bus_id"))

    @classmethod
    def _from_handle(cls, handle: int) -> Device:
        device = cls.__new__(cls)
        device._handle = handle
        return device

    def __eq__(self, other: object) -> bool:
        return self._handle == other._handle if isinstance(other, Device) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._handle)

    def __repr__(self) -> str:
        try:
            return f"<system.Device {self.uuid} ({self.name})>"
        except nvml.NvmlError as error:  # Printing must work for a lost GPU too.
            return f"<system.Device ({type(error).__name__})>"

    # A handle means nothing in another process, so a pickle holds the UUID.
    def __getstate__(self) -> dict[str, Any]:
        return {"uuid": self.uuid}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Device.__init__(self, uuid=state["uuid"])

    # Finding devices

    @classmethod
    def get_device_count(cls) -> int:
        """How many whole GPUs the driver sees."""
        start_nvml()
        return nvml.device_get_count_v2()

    @classmethod
    def get_all_devices(cls) -> Iterator[Device]:
        """Every whole GPU, by index."""
        return (cls(index=index) for index in range(cls.get_device_count()))

    @classmethod
    def get_all_devices_with_cpu_affinity(cls, cpu_index: int) -> Iterator[Device]:
        """The GPUs close to one CPU. Linux only."""
        start_nvml()
        return map(cls._from_handle, nvml.system_get_topology_gpu_set(cpu_index))

    def get_topology_nearest_gpus(self, level: GpuTopologyLevel | str) -> Iterator[Device]:
        """The other GPUs at the distance `level`. Linux only."""
        handles = nvml.device_get_topology_nearest_gpus(self._handle, GpuTopologyLevel._encode(level, "level"))
        return map(self._from_handle, handles)

    def to_cuda_device(self) -> purecuda.core.Device:
        """The CUDA device with the same UUID. This loads CUDA, but creates no context."""
        uuid = self.uuid_without_prefix
        for device in purecuda.core.Device.get_all_devices():
            if device.uuid == uuid:
                return device
        visible = os.environ.get("CUDA_VISIBLE_DEVICES")
        hidden = "" if visible is None else f"CUDA_VISIBLE_DEVICES={visible!r} hides it, or "
        raise RuntimeError(f"CUDA does not see {self.uuid}: {hidden}MIG is on and CUDA sees one of its parts instead")

    # Identity

    @property
    def index(self) -> int:
        """NVML's index, which may change at a reboot."""
        return nvml.device_get_index(self._handle)

    @property
    def uuid(self) -> str:
        """As nvidia-smi shows it, usually led by "GPU-" or "MIG-"."""
        return nvml.device_get_uuid(self._handle)

    @property
    def uuid_without_prefix(self) -> str:
        """As `purecuda.core.Device.uuid` shows it."""
        uuid = self.uuid
        return uuid[4:] if uuid.startswith(UUID_PREFIXES) else uuid

    @property
    def name(self) -> str:
        """The product's name, such as "NVIDIA H200"."""
        return nvml.device_get_name(self._handle)

    @property
    def brand(self) -> str:
        """The product line, such as "GeForce", or "Unknown"."""
        return BRANDS.get(nvml.BrandType(nvml.device_get_brand(self._handle)).name, "Unknown")

    @property
    def arch(self) -> DeviceArch:
        """DeviceArch.UNKNOWN for an architecture that the enum lacks."""
        number = nvml.device_get_architecture(self._handle)
        return next((arch for arch in DeviceArch if arch == number), DeviceArch.UNKNOWN)

    @property
    def cuda_compute_capability(self) -> tuple[int, int]:
        """(major, minor), such as (9, 0)."""
        return nvml.device_get_cuda_compute_capability(self._handle)

    @property
    def serial(self) -> str:
        """The serial number printed on the board."""
        return nvml.device_get_serial(self._handle)

    @property
    def module_id(self) -> int:
        """The GPU's position on a baseboard, or 0 if it is not on one."""
        return nvml.device_get_module_id(self._handle)

    @property
    def minor_number(self) -> int:
        """The N of /dev/nvidiaN. Linux only."""
        return nvml.device_get_minor_number(self._handle)

    @property
    def inforom(self) -> InforomInfo:
        """The versions and checksums in the board's flash memory."""
        return InforomInfo(self._handle)

    @property
    def repair_status(self) -> RepairStatus:
        """Which faulty parts await a spare."""
        return RepairStatus(nvml.device_get_repair_status(self._handle))

    # Modes

    @property
    def is_persistence_mode_enabled(self) -> bool:
        """Whether the driver keeps the GPU initialised while no program uses it. Linux only; setting needs root."""
        return _enabled(nvml.device_get_persistence_mode(self._handle))

    @is_persistence_mode_enabled.setter
    def is_persistence_mode_enabled(self, enabled: bool) -> None:
        nvml.device_set_persistence_mode(self._handle, bool(enabled))

    @property
    def is_c2c_enabled(self) -> bool:
        """Whether the chip-to-chip link to the CPU is on."""
        return bool(nvml.device_get_c2c_mode_info_v(self._handle).is_c2c_enabled)

    @property
    def addressing_mode(self) -> AddressingMode | None:
        """None if the GPU cannot reach ordinary host allocations."""
        return AddressingMode._find(nvml.device_get_addressing_mode(self._handle).value)

    @property
    def is_display_connected(self) -> bool:
        """Whether a monitor is plugged in."""
        return _enabled(nvml.device_get_display_mode(self._handle))

    @property
    def is_display_active(self) -> bool:
        """Whether a display server uses the GPU, with or without a monitor."""
        return _enabled(nvml.device_get_display_active(self._handle))

    @property
    def mig(self) -> MigInfo[Device]:
        """The GPU's division into MIG devices."""
        return MigInfo(self._handle, self._from_handle)

    # Load

    @property
    def memory_info(self) -> MemoryInfo:
        """How much memory there is, and how much is in use."""
        return MemoryInfo(nvml.device_get_memory_info_v2(self._handle))

    @property
    def bar1_memory_info(self) -> BAR1MemoryInfo:
        """The same for the window onto that memory from the PCI bus."""
        return BAR1MemoryInfo(nvml.device_get_bar1_memory_info(self._handle))

    @property
    def utilization(self) -> Utilization:
        """How busy the GPU and its memory have lately been."""
        return Utilization(nvml.device_get_utilization_rates(self._handle))

    @property
    def attributes(self) -> DeviceAttributes:
        """Only MIG devices have these."""
        return DeviceAttributes(nvml.device_get_attributes_v2(self._handle))

    @property
    def compute_running_processes(self) -> list[ProcessInfo]:
        """The processes with a CUDA context here. Those that only draw are not among them."""
        processes = nvml.device_get_compute_running_processes_v3(self._handle)
        return [ProcessInfo(self._handle, process) for process in processes]

    # Clocks

    def get_clock(self, clock_type: ClockType | str) -> ClockInfo:
        """One of the GPU's clocks, such as "sm" or "memory"."""
        return ClockInfo(self._handle, clock_type)

    @property
    def is_auto_boosted_clocks_enabled(self) -> tuple[bool, bool]:
        """Whether automatic boosting is on now, and whether it is on by default."""
        now, by_default = nvml.device_get_auto_boosted_clocks_enabled(self._handle)
        return _enabled(now), _enabled(by_default)

    @property
    def current_clock_event_reasons(self) -> list[ClocksEventReasons]:
        """What holds the clocks down now; empty if nothing does."""
        return ClocksEventReasons._decode_mask(nvml.device_get_current_clocks_event_reasons(self._handle))

    @property
    def supported_clock_event_reasons(self) -> list[ClocksEventReasons]:
        """The reasons for slower clocks that this GPU can report."""
        return ClocksEventReasons._decode_mask(nvml.device_get_supported_clocks_event_reasons(self._handle))

    @property
    def performance_state(self) -> int | None:
        """The P-state, from 0, the fastest, to 15; None if the driver does not know it."""
        return decode_pstate(nvml.device_get_performance_state(self._handle))

    @property
    def supported_pstates(self) -> list[int]:
        """The P-states that this GPU has."""
        states = map(decode_pstate, nvml.device_get_supported_performance_states(self._handle))
        return [state for state in states if state is not None]

    @property
    def dynamic_pstates_info(self) -> GpuDynamicPstatesInfo:
        """The loads by which the driver chooses the P-state."""
        info = nvml.device_get_dynamic_pstates_info(self._handle)
        return GpuDynamicPstatesInfo(map(GpuDynamicPstatesUtilization, info.utilization))

    # Cooling

    @property
    def temperature(self) -> Temperature:
        """The GPU's temperatures and their thresholds."""
        return Temperature(self._handle)

    @property
    def cooler(self) -> CoolerInfo:
        """How the cooler is driven, and what it cools."""
        return CoolerInfo(nvml.device_get_cooler_info(self._handle))

    @property
    def num_fans(self) -> int:
        """How many fans the board has."""
        return nvml.device_get_num_fans(self._handle)

    def get_fan(self, fan: int = 0) -> FanInfo:
        """One fan, numbered from 0."""
        return FanInfo(self._handle, checked_index(fan, self.num_fans, "fan"))

    # Connections

    @property
    def pci_info(self) -> PciInfo:
        """Raises RuntimeError for a device that is not on the PCI bus."""
        return PciInfo(self._handle)

    @property
    def pci_bus_id(self) -> str:
        """The PCI address, such as "00000000:1B:00.0"."""
        return self.pci_info.bus_id

    def get_nvlink_count(self) -> int:
        """How many NVLinks the GPU has, whether up or down."""
        return int(self.get_field_values([FieldId.DEV_NVLINK_LINK_COUNT])[0].value)

    def get_nvlink(self, link: int) -> NvlinkInfo:
        """One link, numbered from 0."""
        return NvlinkInfo(self, checked_index(link, self.get_nvlink_count(), "link"))

    def get_nvlinks(self) -> Iterator[NvlinkInfo]:
        """Every link, in order."""
        return (NvlinkInfo(self, link) for link in range(self.get_nvlink_count()))

    @property
    def numa_node_id(self) -> int:
        """Only on machines where the GPU's memory is a NUMA node."""
        return nvml.device_get_numa_node_id(self._handle)

    def get_memory_affinity(self, scope: AffinityScope | str = AffinityScope.NODE) -> list[int]:
        """The NUMA nodes close to the GPU. Linux only."""
        return self._affinity(nvml.device_get_memory_affinity, scope)

    def get_cpu_affinity(self, scope: AffinityScope | str = AffinityScope.NODE) -> list[int]:
        """The CPUs close to the GPU. Linux only."""
        return self._affinity(nvml.device_get_cpu_affinity_within_scope, scope)

    def _affinity(self, query: Callable[[int, int, int], Sequence[int]], scope: AffinityScope | str) -> list[int]:
        width = 8 * ctypes.sizeof(ctypes.c_ulong)
        words = query(self._handle, -(-(os.cpu_count() or 1) // width), AffinityScope._encode(scope, "scope"))
        return [position * width + bit for position, word in enumerate(words) for bit in set_bits(word)]

    def set_cpu_affinity(self) -> None:
        """Pin the calling thread to the CPUs close to the GPU. Linux only."""
        nvml.device_set_cpu_affinity(self._handle)

    def clear_cpu_affinity(self) -> None:
        """Let the calling thread run on any CPU again. Linux only."""
        nvml.device_clear_cpu_affinity(self._handle)

    # Fields and events

    def get_field_values(self, field_ids: Iterable[int | tuple[int, int]]) -> FieldValues:
        """Read fields in one call. Each is a FieldId, or a (FieldId, scope) pair such as a counter and its link."""
        return FieldValues(map(FieldValue, nvml.device_get_field_values(self._handle, field_ids)))

    def clear_field_values(self, field_ids: Iterable[int | tuple[int, int]]) -> None:
        """Set counters back to zero. They are named as for `get_field_values`."""
        nvml.device_clear_field_values(self._handle, field_ids)

    def get_supported_event_types(self) -> list[EventType]:
        """The kinds of event that `register_events` takes for this GPU."""
        return EventType._decode_mask(nvml.device_get_supported_event_types(self._handle))

    def register_events(self, events: EventType | str | Iterable[EventType | str]) -> DeviceEvents[Device]:
        """Start to record one or several kinds of event; `wait` on the result collects them. Linux only."""
        return DeviceEvents(self._handle, events, self._from_handle)


def _enabled(state: int) -> bool:
    return state == nvml.EnableState.ENABLED
