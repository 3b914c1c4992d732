"""A GPU's place on the PCI bus and the state of its link."""

from __future__ import annotations

from purecuda.bindings import nvml
from purecuda.core.system._identity import OfDevice
from purecuda.core.system._snapshot import Snapshot


class PciInfo(OfDevice, Snapshot["nvml.PciInfoExt_v1"]):
    """The address and IDs are read once; the link's figures are read on each access."""

    _shown = ("bus_id", "vendor_id", "device_id")

    def __init__(self, handle: int) -> None:
        try:
            super().__init__(nvml.device_get_pci_info_ext(handle))
        except nvml.InvalidArgumentError as error:
            raise RuntimeError("this device is not on the PCI bus; for a MIG device, ask its mig.parent") from error
        self._handle = handle

    @property
    def bus_id(self) -> str:
        """The whole address, such as "00000000:1B:00.0"."""
        return self._struct.bus_id

    @property
    def domain(self) -> int:
        """The first part of the address."""
        return self._struct.domain

    @property
    def bus(self) -> int:
        """The bus within the domain."""
        return self._struct.bus

    @property
    def device(self) -> int:
        """The slot on the bus."""
        return self._struct.device_

    @property
    def vendor_id(self) -> int:
        """The maker's PCI ID, which is 0x10DE for NVIDIA."""
        return self._struct.pci_device_id & 0xFFFF

    @property
    def device_id(self) -> int:
        """The PCI ID of the chip's model."""
        return self._struct.pci_device_id >> 16

    @property
    def subsystem_id(self) -> int:
        """The PCI IDs of the board's model and of its maker, as one 32-bit number."""
        return self._struct.pci_sub_system_id

    @property
    def base_class(self) -> int:
        """The PCI class, such as 3 for a display controller."""
        return self._struct.base_class

    @property
    def sub_class(self) -> int:
        """The kind within the class, such as 2 for a 3D controller."""
        return self._struct.sub_class

    @property
    def link_generation(self) -> int:
        """The best PCIe generation that the GPU and its slot have in common."""
        return nvml.device_get_max_pcie_link_generation(self._handle)

    @property
    def max_link_generation(self) -> int:
        """The best PCIe generation of the GPU, whatever its slot."""
        return nvml.device_get_gpu_max_pcie_link_generation(self._handle)

    @property
    def max_link_width(self) -> int:
        """The most lanes that the GPU can use in its slot."""
        return nvml.device_get_max_pcie_link_width(self._handle)

    @property
    def current_link_generation(self) -> int:
        """The PCIe generation in use, which an idle GPU may lower."""
        return nvml.device_get_curr_pcie_link_generation(self._handle)

    @property
    def current_link_width(self) -> int:
        """The number of lanes in use."""
        return nvml.device_get_curr_pcie_link_width(self._handle)

    @property
    def rx_throughput(self) -> int:
        """KB/s into the GPU. Measuring takes 20 ms."""
        return nvml.device_get_pcie_throughput(self._handle, nvml.PcieUtilCounter.RX_BYTES)

    @property
    def tx_throughput(self) -> int:
        """KB/s out of the GPU. Measuring takes 20 ms."""
        return nvml.device_get_pcie_throughput(self._handle, nvml.PcieUtilCounter.TX_BYTES)

    @property
    def replay_counter(self) -> int:
        """How many packets had to be sent again."""
        return nvml.device_get_pcie_replay_counter(self._handle)
