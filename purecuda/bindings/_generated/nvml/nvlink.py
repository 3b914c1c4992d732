# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import as_handle, as_input
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def device_get_nvlink_state(device, link):
    """nvmlDeviceGetNvLinkState: https://docs.nvidia.com/deploy/nvml-api/"""
    is_active = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetNvLinkState(as_handle(device, "device"), as_int(link, UINT32, "link"), is_active),
        "nvmlDeviceGetNvLinkState",
    )
    return is_active[0]


def device_get_nvlink_version(device, link):
    """nvmlDeviceGetNvLinkVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    version = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetNvLinkVersion(as_handle(device, "device"), as_int(link, UINT32, "link"), version),
        "nvmlDeviceGetNvLinkVersion",
    )
    return version[0]


def device_get_nvlink_capability(device, link, capability):
    """nvmlDeviceGetNvLinkCapability: https://docs.nvidia.com/deploy/nvml-api/"""
    cap_result = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetNvLinkCapability(
            as_handle(device, "device"),
            as_int(link, UINT32, "link"),
            as_int(capability, INT32, "capability"),
            cap_result,
        ),
        "nvmlDeviceGetNvLinkCapability",
    )
    return cap_result[0]


def device_get_nvlink_remote_pci_info_v2(device, link):
    """nvmlDeviceGetNvLinkRemotePciInfo_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    pci = types.PciInfo()
    check_status(
        libnvml.nvmlDeviceGetNvLinkRemotePciInfo_v2(
            as_handle(device, "device"), as_int(link, UINT32, "link"), pci._memory
        ),
        "nvmlDeviceGetNvLinkRemotePciInfo_v2",
    )
    return pci


def device_get_nvlink_error_counter(device, link, counter):
    """nvmlDeviceGetNvLinkErrorCounter: https://docs.nvidia.com/deploy/nvml-api/"""
    counter_value = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetNvLinkErrorCounter(
            as_handle(device, "device"), as_int(link, UINT32, "link"), as_int(counter, INT32, "counter"), counter_value
        ),
        "nvmlDeviceGetNvLinkErrorCounter",
    )
    return counter_value[0]


def device_reset_nvlink_error_counters(device, link):
    """nvmlDeviceResetNvLinkErrorCounters: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceResetNvLinkErrorCounters(as_handle(device, "device"), as_int(link, UINT32, "link")),
        "nvmlDeviceResetNvLinkErrorCounters",
    )


def device_get_nvlink_utilization_control(device, link, counter):
    """nvmlDeviceGetNvLinkUtilizationControl: https://docs.nvidia.com/deploy/nvml-api/"""
    control = types.NvLinkUtilizationControl()
    check_status(
        libnvml.nvmlDeviceGetNvLinkUtilizationControl(
            as_handle(device, "device"),
            as_int(link, UINT32, "link"),
            as_int(counter, UINT32, "counter"),
            control._memory,
        ),
        "nvmlDeviceGetNvLinkUtilizationControl",
    )
    return control


def device_get_nvlink_utilization_counter(device, link, counter):
    """nvmlDeviceGetNvLinkUtilizationCounter: https://docs.nvidia.com/deploy/nvml-api/"""
    rxcounter = UINT64.cell()
    txcounter = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetNvLinkUtilizationCounter(
            as_handle(device, "device"),
            as_int(link, UINT32, "link"),
            as_int(counter, UINT32, "counter"),
            rxcounter,
            txcounter,
        ),
        "nvmlDeviceGetNvLinkUtilizationCounter",
    )
    return rxcounter[0], txcounter[0]


def device_get_nvlink_remote_device_type(device, link):
    """nvmlDeviceGetNvLinkRemoteDeviceType: https://docs.nvidia.com/deploy/nvml-api/"""
    p_nvlink_device_type = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetNvLinkRemoteDeviceType(
            as_handle(device, "device"), as_int(link, UINT32, "link"), p_nvlink_device_type
        ),
        "nvmlDeviceGetNvLinkRemoteDeviceType",
    )
    return p_nvlink_device_type[0]


def device_set_nvlink_device_low_power_threshold(device, threshold):
    """nvmlDeviceSetNvLinkDeviceLowPowerThreshold: https://docs.nvidia.com/deploy/nvml-api/"""
    request = types.NvLinkPowerThres()
    request.low_pwr_threshold = as_int(threshold, UINT32, "threshold")
    check_status(
        libnvml.nvmlDeviceSetNvLinkDeviceLowPowerThreshold(as_handle(device, "device"), request._memory),
        "nvmlDeviceSetNvLinkDeviceLowPowerThreshold",
    )


def system_set_nvlink_bw_mode(nvlink_bw_mode):
    """nvmlSystemSetNvlinkBwMode: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlSystemSetNvlinkBwMode(as_int(nvlink_bw_mode, UINT32, "nvlink_bw_mode")), "nvmlSystemSetNvlinkBwMode"
    )


def system_get_nvlink_bw_mode():
    """nvmlSystemGetNvlinkBwMode: https://docs.nvidia.com/deploy/nvml-api/"""
    nvlink_bw_mode = UINT32.cell()
    check_status(libnvml.nvmlSystemGetNvlinkBwMode(nvlink_bw_mode), "nvmlSystemGetNvlinkBwMode")
    return nvlink_bw_mode[0]


def device_get_nvlink_supported_bw_modes(device):
    """nvmlDeviceGetNvlinkSupportedBwModes: https://docs.nvidia.com/deploy/nvml-api/"""
    supported_bw_mode = types.NvlinkSupportedBwModes_v1()
    check_status(
        libnvml.nvmlDeviceGetNvlinkSupportedBwModes(as_handle(device, "device"), supported_bw_mode._memory),
        "nvmlDeviceGetNvlinkSupportedBwModes",
    )
    return supported_bw_mode


def device_get_nvlink_bw_mode(device):
    """nvmlDeviceGetNvlinkBwMode: https://docs.nvidia.com/deploy/nvml-api/"""
    get_bw_mode = types.NvlinkGetBwMode_v1()
    check_status(
        libnvml.nvmlDeviceGetNvlinkBwMode(as_handle(device, "device"), get_bw_mode._memory), "nvmlDeviceGetNvlinkBwMode"
    )
    return get_bw_mode


def device_set_nvlink_bw_mode(device, set_bw_mode):
    """nvmlDeviceSetNvlinkBwMode: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetNvlinkBwMode(
            as_handle(device, "device"), as_input(set_bw_mode, types.NvlinkSetBwMode_v1, "set_bw_mode")
        ),
        "nvmlDeviceSetNvlinkBwMode",
    )


def device_get_nvlink_info(device):
    """nvmlDeviceGetNvLinkInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.NvLinkInfo_v2()
    check_status(libnvml.nvmlDeviceGetNvLinkInfo(as_handle(device, "device"), info._memory), "nvmlDeviceGetNvLinkInfo")
    return info


def device_get_nvlink_info_v3(device):
    """nvmlDeviceGetNvLinkInfo_v3: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.NvLinkInfo_v3()
    check_status(
        libnvml.nvmlDeviceGetNvLinkInfo_v3(as_handle(device, "device"), info._memory), "nvmlDeviceGetNvLinkInfo_v3"
    )
    return info


def device_get_nvlink_remap_table_info_v1(device):
    """nvmlDeviceGetNvlinkRemapTableInfo_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    remap_table_info = types.NvlinkGetRemapTableInfo_v1()
    check_status(
        libnvml.nvmlDeviceGetNvlinkRemapTableInfo_v1(as_handle(device, "device"), remap_table_info._memory),
        "nvmlDeviceGetNvlinkRemapTableInfo_v1",
    )
    return remap_table_info


def device_get_nvlink_nvle_private_info_v1(device):
    """nvmlDeviceGetNvlinkNvlePrivateInfo_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    private_info = types.NvlinkNvlePrivateInfo_v1()
    check_status(
        libnvml.nvmlDeviceGetNvlinkNvlePrivateInfo_v1(as_handle(device, "device"), private_info._memory),
        "nvmlDeviceGetNvlinkNvlePrivateInfo_v1",
    )
    return private_info
