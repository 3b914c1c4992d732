# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def device_get_nvlink_state(device, link):
    """(device: Index, link: Count) -> int

    nvmlDeviceGetNvLinkState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    is_active = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetNvLinkState(word(device), link, is_active):
        check_status(_returned, "nvmlDeviceGetNvLinkState")
    return is_active[0]


def device_get_nvlink_version(device, link):
    """(device: Index, link: Count) -> int

    nvmlDeviceGetNvLinkVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    version = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetNvLinkVersion(word(device), link, version):
        check_status(_returned, "nvmlDeviceGetNvLinkVersion")
    return version[0]


def device_get_nvlink_capability(device, link, capability):
    """(device: Index, link: Count, capability: Count) -> int

    nvmlDeviceGetNvLinkCapability: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    capability = as_int(capability, INT32, "capability")
    cap_result = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetNvLinkCapability(word(device), link, capability, cap_result):
        check_status(_returned, "nvmlDeviceGetNvLinkCapability")
    return cap_result[0]


def device_get_nvlink_remote_pci_info_v2(device, link):
    """(device: Index, link: Count) -> PciInfo

    nvmlDeviceGetNvLinkRemotePciInfo_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    _pci = new_struct(types.PciInfo)
    if _returned := libnvml.nvmlDeviceGetNvLinkRemotePciInfo_v2(word(device), link, _pci._memory):
        check_status(_returned, "nvmlDeviceGetNvLinkRemotePciInfo_v2")
    return _pci


def device_get_nvlink_error_counter(device, link, counter):
    """(device: Index, link: Count, counter: Count) -> int

    nvmlDeviceGetNvLinkErrorCounter: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    counter = as_int(counter, INT32, "counter")
    counter_value = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetNvLinkErrorCounter(word(device), link, counter, counter_value):
        check_status(_returned, "nvmlDeviceGetNvLinkErrorCounter")
    return counter_value[0]


def device_reset_nvlink_error_counters(device, link):
    """(device: Index, link: Count) -> None

    nvmlDeviceResetNvLinkErrorCounters: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    if _returned := libnvml.nvmlDeviceResetNvLinkErrorCounters(word(device), link):
        check_status(_returned, "nvmlDeviceResetNvLinkErrorCounters")


def device_set_nvlink_utilization_control(device, link, counter, control, reset):
    """(device: Index, link: Count, counter: Count, control: NvLinkUtilizationControl | list[NvLinkUtilizationControl] | Index | Buffer | NumPyArray, reset: Count) -> None

    nvmlDeviceSetNvLinkUtilizationControl: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    counter = as_int(counter, UINT32, "counter")
    reset = as_int(reset, UINT32, "reset")
    control = records.as_structs(control, "control", types.NvLinkUtilizationControl)
    if _returned := libnvml.nvmlDeviceSetNvLinkUtilizationControl(word(device), link, counter, control, reset):
        check_status(_returned, "nvmlDeviceSetNvLinkUtilizationControl")


def device_get_nvlink_utilization_control(device, link, counter):
    """(device: Index, link: Count, counter: Count) -> NvLinkUtilizationControl

    nvmlDeviceGetNvLinkUtilizationControl: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    counter = as_int(counter, UINT32, "counter")
    _control = new_struct(types.NvLinkUtilizationControl)
    if _returned := libnvml.nvmlDeviceGetNvLinkUtilizationControl(word(device), link, counter, _control._memory):
        check_status(_returned, "nvmlDeviceGetNvLinkUtilizationControl")
    return _control


def device_get_nvlink_utilization_counter(device, link, counter):
    """(device: Index, link: Count, counter: Count) -> tuple[int, int]

    nvmlDeviceGetNvLinkUtilizationCounter: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    counter = as_int(counter, UINT32, "counter")
    rxcounter = UINT64.cell()
    txcounter = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetNvLinkUtilizationCounter(word(device), link, counter, rxcounter, txcounter):
        check_status(_returned, "nvmlDeviceGetNvLinkUtilizationCounter")
    return rxcounter[0], txcounter[0]


def device_freeze_nvlink_utilization_counter(device, link, counter, freeze):
    """(device: Index, link: Count, counter: Count, freeze: Count) -> None

    nvmlDeviceFreezeNvLinkUtilizationCounter: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    counter = as_int(counter, UINT32, "counter")
    freeze = as_int(freeze, INT32, "freeze")
    if _returned := libnvml.nvmlDeviceFreezeNvLinkUtilizationCounter(word(device), link, counter, freeze):
        check_status(_returned, "nvmlDeviceFreezeNvLinkUtilizationCounter")


def device_reset_nvlink_utilization_counter(device, link, counter):
    """(device: Index, link: Count, counter: Count) -> None

    nvmlDeviceResetNvLinkUtilizationCounter: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    counter = as_int(counter, UINT32, "counter")
    if _returned := libnvml.nvmlDeviceResetNvLinkUtilizationCounter(word(device), link, counter):
        check_status(_returned, "nvmlDeviceResetNvLinkUtilizationCounter")


def device_get_nvlink_remote_device_type(device, link):
    """(device: Index, link: Count) -> int

    nvmlDeviceGetNvLinkRemoteDeviceType: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    link = as_int(link, UINT32, "link")
    p_nvlink_device_type = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetNvLinkRemoteDeviceType(word(device), link, p_nvlink_device_type):
        check_status(_returned, "nvmlDeviceGetNvLinkRemoteDeviceType")
    return p_nvlink_device_type[0]


def device_set_nvlink_device_low_power_threshold(device, threshold):
    """(device: Index, threshold: Count) -> None

    nvmlDeviceSetNvLinkDeviceLowPowerThreshold: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _info = new_struct(types.NvLinkPowerThres)
    _info.low_pwr_threshold = as_int(threshold, UINT32, "threshold")
    if _returned := libnvml.nvmlDeviceSetNvLinkDeviceLowPowerThreshold(word(device), _info._memory):
        check_status(_returned, "nvmlDeviceSetNvLinkDeviceLowPowerThreshold")


def system_set_nvlink_bw_mode(nvlink_bw_mode):
    """(nvlink_bw_mode: Count) -> None

    nvmlSystemSetNvlinkBwMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    nvlink_bw_mode = as_int(nvlink_bw_mode, UINT32, "nvlink_bw_mode")
    if _returned := libnvml.nvmlSystemSetNvlinkBwMode(nvlink_bw_mode):
        check_status(_returned, "nvmlSystemSetNvlinkBwMode")


def system_get_nvlink_bw_mode():
    """() -> int

    nvmlSystemGetNvlinkBwMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    nvlink_bw_mode = UINT32.cell()
    if _returned := libnvml.nvmlSystemGetNvlinkBwMode(nvlink_bw_mode):
        check_status(_returned, "nvmlSystemGetNvlinkBwMode")
    return nvlink_bw_mode[0]


def device_get_nvlink_supported_bw_modes(device):
    """(device: Index) -> NvlinkSupportedBwModes_v1

    nvmlDeviceGetNvlinkSupportedBwModes: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _supported_bw_mode = new_struct(types.NvlinkSupportedBwModes_v1)
    if _returned := libnvml.nvmlDeviceGetNvlinkSupportedBwModes(word(device), _supported_bw_mode._memory):
        check_status(_returned, "nvmlDeviceGetNvlinkSupportedBwModes")
    return _supported_bw_mode


def device_get_nvlink_bw_mode(device):
    """(device: Index) -> NvlinkGetBwMode_v1

    nvmlDeviceGetNvlinkBwMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _get_bw_mode = new_struct(types.NvlinkGetBwMode_v1)
    if _returned := libnvml.nvmlDeviceGetNvlinkBwMode(word(device), _get_bw_mode._memory):
        check_status(_returned, "nvmlDeviceGetNvlinkBwMode")
    return _get_bw_mode


def device_set_nvlink_bw_mode(device, set_bw_mode):
    """(device: Index, set_bw_mode: NvlinkSetBwMode_v1 | list[NvlinkSetBwMode_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceSetNvlinkBwMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    set_bw_mode = records.as_structs(set_bw_mode, "set_bw_mode", types.NvlinkSetBwMode_v1)
    if _returned := libnvml.nvmlDeviceSetNvlinkBwMode(word(device), set_bw_mode):
        check_status(_returned, "nvmlDeviceSetNvlinkBwMode")


def device_set_nvlink_bw_mode_async_v1(device, set_best=0, bw_mode=0):
    """(device: Index, set_best: Count = 0, bw_mode: Count = 0) -> NvlinkSetBwModeAsync_v1

    nvmlDeviceSetNvlinkBwModeAsync_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _set_bw_mode_async = new_struct(types.NvlinkSetBwModeAsync_v1)
    _set_bw_mode_async.b_set_best = as_int(set_best, UINT32, "set_best")
    _set_bw_mode_async.bw_mode = as_int(bw_mode, UINT32, "bw_mode")
    if _returned := libnvml.nvmlDeviceSetNvlinkBwModeAsync_v1(word(device), _set_bw_mode_async._memory):
        check_status(_returned, "nvmlDeviceSetNvlinkBwModeAsync_v1")
    return _set_bw_mode_async


def device_get_nvlink_info(device):
    """(device: Index) -> NvLinkInfo_v2

    nvmlDeviceGetNvLinkInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _info = new_struct(types.NvLinkInfo_v2)
    if _returned := libnvml.nvmlDeviceGetNvLinkInfo(word(device), _info._memory):
        check_status(_returned, "nvmlDeviceGetNvLinkInfo")
    return _info


def device_get_nvlink_info_v3(device):
    """(device: Index) -> NvLinkInfo_v3

    nvmlDeviceGetNvLinkInfo_v3: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _info = new_struct(types.NvLinkInfo_v3)
    if _returned := libnvml.nvmlDeviceGetNvLinkInfo_v3(word(device), _info._memory):
        check_status(_returned, "nvmlDeviceGetNvLinkInfo_v3")
    return _info


def device_get_nvlink_remap_table_info_v1(device):
    """(device: Index) -> NvlinkGetRemapTableInfo_v1

    nvmlDeviceGetNvlinkRemapTableInfo_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _remap_table_info = new_struct(types.NvlinkGetRemapTableInfo_v1)
    if _returned := libnvml.nvmlDeviceGetNvlinkRemapTableInfo_v1(word(device), _remap_table_info._memory):
        check_status(_returned, "nvmlDeviceGetNvlinkRemapTableInfo_v1")
    return _remap_table_info


def device_set_nvlink_nvle_ready_v1(device, set_nvle_ready):
    """(device: Index, set_nvle_ready: NvlinkSetNvleReady_v1 | list[NvlinkSetNvleReady_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceSetNvlinkNvleReady_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    set_nvle_ready = records.as_structs(set_nvle_ready, "set_nvle_ready", types.NvlinkSetNvleReady_v1)
    if _returned := libnvml.nvmlDeviceSetNvlinkNvleReady_v1(word(device), set_nvle_ready):
        check_status(_returned, "nvmlDeviceSetNvlinkNvleReady_v1")


def device_lock_nvlink_remap_table_v1(device, remap_table_lock_info):
    """(device: Index, remap_table_lock_info: NvlinkLockRemapTable_v1 | list[NvlinkLockRemapTable_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceLockNvlinkRemapTable_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    remap_table_lock_info = records.as_structs(
        remap_table_lock_info, "remap_table_lock_info", types.NvlinkLockRemapTable_v1
    )
    if _returned := libnvml.nvmlDeviceLockNvlinkRemapTable_v1(word(device), remap_table_lock_info):
        check_status(_returned, "nvmlDeviceLockNvlinkRemapTable_v1")


def device_setup_nvlink_nvle_encryption_key_v1(device, encryption_key):
    """(device: Index, encryption_key: NvlinkSetupNvleEncryptionKey_v1 | list[NvlinkSetupNvleEncryptionKey_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceSetupNvlinkNvleEncryptionKey_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    encryption_key = records.as_structs(encryption_key, "encryption_key", types.NvlinkSetupNvleEncryptionKey_v1)
    if _returned := libnvml.nvmlDeviceSetupNvlinkNvleEncryptionKey_v1(word(device), encryption_key):
        check_status(_returned, "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1")


def device_get_nvlink_nvle_private_info_v1(device):
    """(device: Index) -> NvlinkNvlePrivateInfo_v1

    nvmlDeviceGetNvlinkNvlePrivateInfo_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _private_info = new_struct(types.NvlinkNvlePrivateInfo_v1)
    if _returned := libnvml.nvmlDeviceGetNvlinkNvlePrivateInfo_v1(word(device), _private_info._memory):
        check_status(_returned, "nvmlDeviceGetNvlinkNvlePrivateInfo_v1")
    return _private_info
