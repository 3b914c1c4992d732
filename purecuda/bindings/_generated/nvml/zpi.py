# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import INT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import as_input
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def device_modify_drain_state(pci_info, new_state):
    """nvmlDeviceModifyDrainState: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceModifyDrainState(
            as_input(pci_info, types.PciInfo, "pci_info"), as_int(new_state, INT32, "new_state")
        ),
        "nvmlDeviceModifyDrainState",
    )


def device_query_drain_state(pci_info):
    """nvmlDeviceQueryDrainState: https://docs.nvidia.com/deploy/nvml-api/"""
    current_state = INT32.cell()
    check_status(
        libnvml.nvmlDeviceQueryDrainState(as_input(pci_info, types.PciInfo, "pci_info"), current_state),
        "nvmlDeviceQueryDrainState",
    )
    return current_state[0]


def device_remove_gpu_v2(pci_info, gpu_state, link_state):
    """nvmlDeviceRemoveGpu_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceRemoveGpu_v2(
            as_input(pci_info, types.PciInfo, "pci_info"),
            as_int(gpu_state, INT32, "gpu_state"),
            as_int(link_state, INT32, "link_state"),
        ),
        "nvmlDeviceRemoveGpu_v2",
    )


def device_discover_gpus(pci_info):
    """nvmlDeviceDiscoverGpus: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceDiscoverGpus(as_input(pci_info, types.PciInfo, "pci_info")), "nvmlDeviceDiscoverGpus"
    )
