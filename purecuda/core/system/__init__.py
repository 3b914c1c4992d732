"""Lists GPUs and reads their memory, clocks, temperature and processes through NVML, with no CUDA context."""

from purecuda.core.system import exceptions
from purecuda.core.system import typing as typing
from purecuda.core.system._board import InforomInfo as InforomInfo
from purecuda.core.system._board import RepairStatus as RepairStatus
from purecuda.core.system._clocks import ClockInfo as ClockInfo
from purecuda.core.system._clocks import ClockOffsets as ClockOffsets
from purecuda.core.system._clocks import GpuDynamicPstatesInfo as GpuDynamicPstatesInfo
from purecuda.core.system._clocks import GpuDynamicPstatesUtilization as GpuDynamicPstatesUtilization
from purecuda.core.system._device import Device
from purecuda.core.system._device_events import DeviceEvents as DeviceEvents
from purecuda.core.system._device_events import EventData as EventData
from purecuda.core.system._fields import FieldValue as FieldValue
from purecuda.core.system._fields import FieldValues as FieldValues
from purecuda.core.system._mig import MigInfo as MigInfo
from purecuda.core.system._nvlink import NvlinkInfo
from purecuda.core.system._pci import PciInfo as PciInfo
from purecuda.core.system._system import (
    get_driver_branch,
    get_kernel_mode_driver_version,
    get_num_devices,
    get_nvml_version,
    get_p2p_status,
    get_process_name,
    get_topology_common_ancestor,
    get_user_mode_driver_version,
)
from purecuda.core.system._system_events import RegisteredSystemEvents as RegisteredSystemEvents
from purecuda.core.system._system_events import SystemEvent as SystemEvent
from purecuda.core.system._system_events import SystemEvents as SystemEvents
from purecuda.core.system._system_events import register_events
from purecuda.core.system._thermal import CoolerInfo as CoolerInfo
from purecuda.core.system._thermal import FanInfo as FanInfo
from purecuda.core.system._thermal import Temperature as Temperature
from purecuda.core.system._thermal import ThermalSensor as ThermalSensor
from purecuda.core.system._thermal import ThermalSettings as ThermalSettings
from purecuda.core.system._usage import BAR1MemoryInfo as BAR1MemoryInfo
from purecuda.core.system._usage import DeviceAttributes as DeviceAttributes
from purecuda.core.system._usage import MemoryInfo as MemoryInfo
from purecuda.core.system._usage import ProcessInfo as ProcessInfo
from purecuda.core.system._usage import Utilization as Utilization
from purecuda.core.system._values import UnknownNumber as UnknownNumber
from purecuda.core.system.exceptions import *  # noqa: F403

# This is always true, since the bindings are part of the same package.
CUDA_BINDINGS_NVML_IS_COMPATIBLE = True

__all__ = [
    "CUDA_BINDINGS_NVML_IS_COMPATIBLE",
    "Device",
    "NvlinkInfo",
    "get_driver_branch",
    "get_kernel_mode_driver_version",
    "get_num_devices",
    "get_nvml_version",
    "get_p2p_status",
    "get_process_name",
    "get_topology_common_ancestor",
    "get_user_mode_driver_version",
    "register_events",
]
__all__ += exceptions.__all__

# The classes that methods return are imported here too, so that their pickles name this module and no private one.
for _value in list(globals().values()):
    if callable(_value) and _value.__module__.startswith(f"{__name__}._"):
        _value.__module__ = __name__
