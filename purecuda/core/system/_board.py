"""What the board records about itself: the InfoROM and pending repairs."""

from __future__ import annotations

from purecuda.bindings import nvml
from purecuda.core.system._identity import OfDevice
from purecuda.core.system._snapshot import Snapshot
from purecuda.core.system.typing import InforomObject


class InforomInfo(OfDevice):
    """The board's flash memory, which keeps its settings and its error history."""

    def __init__(self, handle: int) -> None:
        self._handle = handle

    def get_version(self, inforom: InforomObject | str) -> str:
        """The version of one object in the InfoROM."""
        return nvml.device_get_inforom_version(self._handle, InforomObject._encode(inforom, "inforom"))

    @property
    def image_version(self) -> str:
        """The version of the flashed image as a whole."""
        return nvml.device_get_inforom_image_version(self._handle)

    @property
    def configuration_checksum(self) -> int:
        """Equal on boards with the same power and ECC settings, under one driver release."""
        return nvml.device_get_inforom_configuration_checksum(self._handle)

    @property
    def bbx_flush_time(self) -> tuple[int, int]:
        """When the black-box record was last written, and how many microseconds that took."""
        return nvml.device_get_last_bbx_flush_time(self._handle)

    @property
    def board_part_number(self) -> str:
        """The maker's part number for the board."""
        return nvml.device_get_board_part_number(self._handle)

    def validate(self) -> None:
        """Raise CorruptedInforomError if the contents do not match their checksums."""
        nvml.device_validate_inforom(self._handle)


class RepairStatus(Snapshot["nvml.RepairStatus_v1"]):
    """Whether a faulty memory channel or texture processing cluster awaits replacement by a spare."""

    _shown = ("channel_repair_pending", "tpc_repair_pending")

    @property
    def channel_repair_pending(self) -> bool:
        """Whether a memory channel awaits its spare."""
        return bool(self._struct.b_channel_repair_pending)

    @property
    def tpc_repair_pending(self) -> bool:
        """Whether a texture processing cluster awaits its spare."""
        return bool(self._struct.b_tpc_repair_pending)
