# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status


def device_modify_drain_state(pci_info, new_state):
    """(pci_info: PciInfo | list[PciInfo] | Index | Buffer | NumPyArray, new_state: Count) -> None

    nvmlDeviceModifyDrainState: https://docs.nvidia.com/deploy/nvml-api/
    """
    new_state = as_int(new_state, INT32, "new_state")
    pci_info = records.as_structs(pci_info, "pci_info", types.PciInfo)
    if _returned := libnvml.nvmlDeviceModifyDrainState(pci_info, new_state):
        check_status(_returned, "nvmlDeviceModifyDrainState")


def device_query_drain_state(pci_info):
    """(pci_info: PciInfo | list[PciInfo] | Index | Buffer | NumPyArray) -> int

    nvmlDeviceQueryDrainState: https://docs.nvidia.com/deploy/nvml-api/
    """
    pci_info = records.as_structs(pci_info, "pci_info", types.PciInfo)
    current_state = INT32.cell()
    if _returned := libnvml.nvmlDeviceQueryDrainState(pci_info, current_state):
        check_status(_returned, "nvmlDeviceQueryDrainState")
    return current_state[0]


def device_remove_gpu_v2(pci_info, gpu_state, link_state):
    """(pci_info: PciInfo | list[PciInfo] | Index | Buffer | NumPyArray, gpu_state: Count, link_state: Count) -> None

    nvmlDeviceRemoveGpu_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    gpu_state = as_int(gpu_state, INT32, "gpu_state")
    link_state = as_int(link_state, INT32, "link_state")
    pci_info = records.as_structs(pci_info, "pci_info", types.PciInfo)
    if _returned := libnvml.nvmlDeviceRemoveGpu_v2(pci_info, gpu_state, link_state):
        check_status(_returned, "nvmlDeviceRemoveGpu_v2")


def device_discover_gpus(pci_info):
    """(pci_info: PciInfo | list[PciInfo] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceDiscoverGpus: https://docs.nvidia.com/deploy/nvml-api/
    """
    pci_info = records.as_structs(pci_info, "pci_info", types.PciInfo)
    if _returned := libnvml.nvmlDeviceDiscoverGpus(pci_info):
        check_status(_returned, "nvmlDeviceDiscoverGpus")
