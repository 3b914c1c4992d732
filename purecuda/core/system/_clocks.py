"""Clock speeds and performance states."""

from __future__ import annotations

from purecuda.bindings import nvml
from purecuda.core.system._identity import OfDevice
from purecuda.core.system._snapshot import Snapshot, Snapshots
from purecuda.core.system._values import UnknownNumber, checked_index
from purecuda.core.system.typing import ClockId, ClockType

_PSTATE_COUNT = 16


def decode_pstate(number: int) -> int | None:
    if number == nvml.Pstates.PSTATE_UNKNOWN:
        return None
    return number if number < _PSTATE_COUNT else UnknownNumber(number)


def _encode_pstate(pstate: int) -> int:
    return pstate if isinstance(pstate, UnknownNumber) else checked_index(pstate, _PSTATE_COUNT, "P-state")


class ClockOffsets(Snapshot["nvml.ClockOffset_v1"]):
    """How far a clock is shifted from its stock speed, and how far it may be."""

    _shown = ("clock_offset_mhz", "min_offset_mhz", "max_offset_mhz")

    @property
    def clock_offset_mhz(self) -> int:
        """The shift in force."""
        return self._struct.clock_offset_m_hz

    @property
    def min_offset_mhz(self) -> int:
        """The furthest shift downwards."""
        return self._struct.min_clock_offset_m_hz

    @property
    def max_offset_mhz(self) -> int:
        """The furthest shift upwards."""
        return self._struct.max_clock_offset_m_hz


class ClockInfo(OfDevice):
    """One clock of a GPU. P-states run from 0, the fastest, to 15."""

    def __init__(self, handle: int, clock_type: ClockType | str) -> None:
        self._handle = handle
        self._clock = ClockType._encode(clock_type, "clock_type")

    def get_current_mhz(self, clock_id: ClockId | str = ClockId.CURRENT) -> int:
        """The clock's speed now, or another figure of it that `clock_id` chooses."""
        return nvml.device_get_clock(self._handle, self._clock, ClockId._encode(clock_id, "clock_id"))

    def get_max_mhz(self) -> int:
        """The clock's top speed."""
        return nvml.device_get_max_clock_info(self._handle, self._clock)

    def get_max_customer_boost_mhz(self) -> int:
        """The top speed that the board's maker allows."""
        return nvml.device_get_max_customer_boost_clock(self._handle, self._clock)

    def get_min_max_clock_of_pstate_mhz(self, pstate: int) -> tuple[int, int]:
        """The slowest and the fastest that the clock runs in a P-state."""
        return nvml.device_get_min_max_clock_of_p_state(self._handle, self._clock, _encode_pstate(pstate))

    def get_offsets(self, pstate: int) -> ClockOffsets:
        """How the clock is shifted in a P-state."""
        return ClockOffsets(nvml.device_get_clock_offsets(self._handle, self._clock, _encode_pstate(pstate)))


class GpuDynamicPstatesUtilization(Snapshot["nvml.GpuDynamicPstatesInfoUtilization"]):
    """The load on one part of the GPU, and the loads at which the driver changes the P-state."""

    _shown = ("is_present", "percentage", "inc_threshold", "dec_threshold")

    @property
    def is_present(self) -> bool:
        """Whether the GPU has this part."""
        return bool(self._struct.b_is_present)

    @property
    def percentage(self) -> int:
        """How much of the last second this part was busy."""
        return self._struct.percentage

    @property
    def inc_threshold(self) -> int:
        """The percentage above which the GPU may speed up."""
        return self._struct.inc_threshold

    @property
    def dec_threshold(self) -> int:
        """The percentage below which the GPU may slow down."""
        return self._struct.dec_threshold


class GpuDynamicPstatesInfo(Snapshots[GpuDynamicPstatesUtilization]):
    """The load on each part of the GPU, indexed as `nvml.GpuUtilizationDomainId`."""
