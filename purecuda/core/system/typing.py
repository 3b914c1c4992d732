"""The enums in purecuda.core.system's signatures. A string enum's string is accepted in place of its member."""

from enum import IntEnum

from purecuda.bindings import nvml
from purecuda.bindings.nvml import FieldId
from purecuda.core.system._values import NvmlStringEnum, mirrors

__all__ = [
    "AddressingMode",
    "AffinityScope",
    "ClockId",
    "ClockType",
    "ClocksEventReasons",
    "CoolerControl",
    "CoolerTarget",
    "DeviceArch",
    "EventType",
    "FanControlPolicy",
    "FieldId",
    "GpuP2PCapsIndex",
    "GpuP2PStatus",
    "GpuTopologyLevel",
    "InforomObject",
    "SystemEventType",
    "TemperatureThresholds",
    "ThermalController",
    "ThermalTarget",
]

FieldId.__doc__ = "The counters and readings that `Device.get_field_values` can ask for."


@mirrors(nvml.DeviceAddressingModeType)
class AddressingMode(NvmlStringEnum):
    """How the GPU reaches ordinary host allocations: by mirrored page tables (HMM) or by shared ones (ATS)."""

    HMM = "hmm"
    ATS = "ats"


@mirrors(nvml.AffinityScope)
class AffinityScope(NvmlStringEnum):
    """Whether an affinity covers the GPU's NUMA node or its whole CPU socket."""

    NODE = "node"
    SOCKET = "socket"


@mirrors(nvml.ClockId)
class ClockId(NvmlStringEnum):
    """Which figure of a clock to read."""

    CURRENT = "current"
    CUSTOMER_BOOST_MAX = "customer_boost_max"


@mirrors(nvml.ClockType, MEMORY="MEM")
class ClockType(NvmlStringEnum):
    """The clocks of a GPU."""

    GRAPHICS = "graphics"
    SM = "sm"
    MEMORY = "memory"
    VIDEO = "video"


@mirrors(
    nvml.ClocksEventReasons,
    "EVENT_REASON_",
    HW_SLOWDOWN="THROTTLE_REASON_HW_SLOWDOWN",
    HW_THERMAL_SLOWDOWN="THROTTLE_REASON_HW_THERMAL_SLOWDOWN",
    HW_POWER_BRAKE_SLOWDOWN="THROTTLE_REASON_HW_POWER_BRAKE_SLOWDOWN",
)
class ClocksEventReasons(NvmlStringEnum):
    """Why the clocks are held below their maximum."""

    NONE = "none"
    GPU_IDLE = "gpu_idle"
    APPLICATIONS_CLOCKS_SETTING = "applications_clocks_setting"
    SW_POWER_CAP = "sw_power_cap"
    HW_SLOWDOWN = "hw_slowdown"
    SYNC_BOOST = "sync_boost"
    SW_THERMAL_SLOWDOWN = "sw_thermal_slowdown"
    HW_THERMAL_SLOWDOWN = "hw_thermal_slowdown"
    HW_POWER_BRAKE_SLOWDOWN = "hw_power_brake_slowdown"
    DISPLAY_CLOCK_SETTING = "display_clock_setting"
    BOARD_LIMIT = "board_limit"
    RELIABILITY = "reliability"


@mirrors(nvml.CoolerControl)
class CoolerControl(NvmlStringEnum):
    """Whether a cooler is only switched on and off, or has levels."""

    TOGGLE = "toggle"
    VARIABLE = "variable"


@mirrors(nvml.CoolerTarget)
class CoolerTarget(NvmlStringEnum):
    """The parts that a cooler may serve."""

    NONE = "none"
    GPU = "gpu"
    MEMORY = "memory"
    POWER_SUPPLY = "power_supply"


@mirrors(nvml.EventType)
class EventType(NvmlStringEnum):
    """What `Device.register_events` can watch for."""

    NONE = "none"
    SINGLE_BIT_ECC_ERROR = "single_bit_ecc_error"
    DOUBLE_BIT_ECC_ERROR = "double_bit_ecc_error"
    PSTATE = "pstate"
    XID_CRITICAL_ERROR = "xid_critical_error"
    CLOCK = "clock"
    POWER_SOURCE_CHANGE = "power_source_change"
    MIG_CONFIG_CHANGE = "mig_config_change"
    SINGLE_BIT_ECC_ERROR_STORM = "single_bit_ecc_error_storm"
    DRAM_RETIREMENT_EVENT = "dram_retirement_event"
    DRAM_RETIREMENT_FAILURE = "dram_retirement_failure"
    NON_FATAL_POISON_ERROR = "non_fatal_poison_error"
    FATAL_POISON_ERROR = "fatal_poison_error"
    GPU_UNAVAILABLE_ERROR = "gpu_unavailable_error"
    GPU_RECOVERY_ACTION = "gpu_recovery_action"


@mirrors(nvml.FanControlPolicy, TEMPERATURE_CONTROLLED="TEMPERATURE_CONTINUOUS_SW")
class FanControlPolicy(NvmlStringEnum):
    """Who sets a fan's speed: the driver or the user."""

    TEMPERATURE_CONTROLLED = "temperature_controlled"
    MANUAL = "manual"


@mirrors(nvml.GpuP2PCapsIndex)
class GpuP2PCapsIndex(NvmlStringEnum):
    """The kinds of access from one GPU to another."""

    READ = "read"
    WRITE = "write"
    NVLINK = "nvlink"
    ATOMICS = "atomics"
    PCI = "pci"
    PROP = "prop"
    UNKNOWN = "unknown"


@mirrors(nvml.GpuP2PStatus)
class GpuP2PStatus(NvmlStringEnum):
    """Whether one GPU can reach another, or why not."""

    OK = "ok"
    CHIPSET_NOT_SUPPORTED = "chipset not supported"
    GPU_NOT_SUPPORTED = "GPU not supported"
    IOH_TOPOLOGY_NOT_SUPPORTED = "IOH topology not supported"
    DISABLED_BY_REGKEY = "disabled by regkey"
    NOT_SUPPORTED = "not supported"
    UNKNOWN = "unknown"


@mirrors(nvml.GpuTopologyLevel)
class GpuTopologyLevel(NvmlStringEnum):
    """What lies between two GPUs, from nearest to farthest."""

    INTERNAL = "internal"
    SINGLE = "single"
    MULTIPLE = "multiple"
    HOSTBRIDGE = "hostbridge"
    NODE = "node"
    SYSTEM = "system"


@mirrors(nvml.InforomObject)
class InforomObject(NvmlStringEnum):
    """The parts of the InfoROM, each with a version of its own."""

    OEM = "oem"
    ECC = "ecc"
    POWER = "power"
    DEN = "den"


@mirrors(nvml.SystemEventType, "GPU_DRIVER_")
class SystemEventType(NvmlStringEnum):
    """The driver letting go of a GPU, or taking one on."""

    UNBIND = "unbind"
    BIND = "bind"


@mirrors(nvml.TemperatureThresholds)
class TemperatureThresholds(NvmlStringEnum):
    """The temperatures at which a GPU changes its behaviour."""

    SHUTDOWN = "shutdown"
    SLOWDOWN = "slowdown"
    MEM_MAX = "mem_max"
    GPU_MAX = "gpu_max"
    ACOUSTIC_MIN = "acoustic_min"
    ACOUSTIC_CURR = "acoustic_curr"
    ACOUSTIC_MAX = "acoustic_max"
    GPS_CURR = "gps_curr"


@mirrors(nvml.ThermalController)
class ThermalController(NvmlStringEnum):
    """The chip behind a thermal sensor."""

    GPU_INTERNAL = "gpu_internal"
    ADM1032 = "adm1032"
    ADT7461 = "adt7461"
    MAX6649 = "max6649"
    MAX1617 = "max1617"
    LM99 = "lm99"
    LM89 = "lm89"
    LM64 = "lm64"
    G781 = "g781"
    ADT7473 = "adt7473"
    SBMAX6649 = "sbmax6649"
    VBIOSEVT = "vbiosevt"
    OS = "os"
    NVSYSCON_CANOAS = "nvsyscon_canoas"
    NVSYSCON_E551 = "nvsyscon_e551"
    MAX6649R = "max6649r"
    ADT7473S = "adt7473s"
    UNKNOWN = "unknown"


@mirrors(nvml.ThermalTarget)
class ThermalTarget(NvmlStringEnum):
    """The part that a thermal sensor measures."""

    NONE = "none"
    GPU = "gpu"
    MEMORY = "memory"
    POWER_SUPPLY = "power_supply"
    BOARD = "board"
    VCD_BOARD = "vcd_board"
    VCD_INLET = "vcd_inlet"
    VCD_OUTLET = "vcd_outlet"
    ALL = "all"


class DeviceArch(IntEnum):
    """GPU architectures. They are integers, so that `arch >= DeviceArch.AMPERE` works."""

    KEPLER = 2
    MAXWELL = 3
    PASCAL = 4
    VOLTA = 5
    TURING = 6
    AMPERE = 7
    ADA = 8
    HOPPER = 9
    BLACKWELL = 10
    UNKNOWN = 0xFFFFFFFF

    def __str__(self) -> str:
        return repr(self)
