# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.arrays import out_array
from purecuda._ffi.scalars import INT32, UINT8, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import TextBuffer, as_handle, as_input, as_name, fetch_lists
from purecuda.bindings._manual.nvml_library import check_status, decode, libnvml
from purecuda.bindings._manual.nvml_structs import ULONG, Items


def device_get_count_v2():
    """nvmlDeviceGetCount_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    device_count = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetCount_v2(device_count), "nvmlDeviceGetCount_v2")
    return device_count[0]


def device_get_attributes_v2(device):
    """nvmlDeviceGetAttributes_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    attributes = types.DeviceAttributes()
    check_status(
        libnvml.nvmlDeviceGetAttributes_v2(as_handle(device, "device"), attributes._memory),
        "nvmlDeviceGetAttributes_v2",
    )
    return attributes


def device_get_handle_by_index_v2(index):
    """nvmlDeviceGetHandleByIndex_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    device = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetHandleByIndex_v2(as_int(index, UINT32, "index"), device), "nvmlDeviceGetHandleByIndex_v2"
    )
    return device[0]


def device_get_handle_by_serial(serial):
    """nvmlDeviceGetHandleBySerial: https://docs.nvidia.com/deploy/nvml-api/"""
    device = UINT64.cell()
    check_status(libnvml.nvmlDeviceGetHandleBySerial(as_name(serial, "serial"), device), "nvmlDeviceGetHandleBySerial")
    return device[0]


def device_get_handle_by_uuid(uuid):
    """nvmlDeviceGetHandleByUUID: https://docs.nvidia.com/deploy/nvml-api/"""
    device = UINT64.cell()
    check_status(libnvml.nvmlDeviceGetHandleByUUID(as_name(uuid, "uuid"), device), "nvmlDeviceGetHandleByUUID")
    return device[0]


def device_get_handle_by_pci_bus_id_v2(pci_bus_id):
    """nvmlDeviceGetHandleByPciBusId_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    device = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetHandleByPciBusId_v2(as_name(pci_bus_id, "pci_bus_id"), device),
        "nvmlDeviceGetHandleByPciBusId_v2",
    )
    return device[0]


def device_get_name(device):
    """nvmlDeviceGetName: https://docs.nvidia.com/deploy/nvml-api/"""
    name = TextBuffer()
    check_status(libnvml.nvmlDeviceGetName(as_handle(device, "device"), name, len(name)), "nvmlDeviceGetName")
    return decode(name.value)


def device_get_brand(device):
    """nvmlDeviceGetBrand: https://docs.nvidia.com/deploy/nvml-api/"""
    type = INT32.cell()
    check_status(libnvml.nvmlDeviceGetBrand(as_handle(device, "device"), type), "nvmlDeviceGetBrand")
    return type[0]


def device_get_index(device):
    """nvmlDeviceGetIndex: https://docs.nvidia.com/deploy/nvml-api/"""
    index = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetIndex(as_handle(device, "device"), index), "nvmlDeviceGetIndex")
    return index[0]


def device_get_serial(device):
    """nvmlDeviceGetSerial: https://docs.nvidia.com/deploy/nvml-api/"""
    serial = TextBuffer()
    check_status(libnvml.nvmlDeviceGetSerial(as_handle(device, "device"), serial, len(serial)), "nvmlDeviceGetSerial")
    return decode(serial.value)


def device_get_module_id(device):
    """nvmlDeviceGetModuleId: https://docs.nvidia.com/deploy/nvml-api/"""
    module_id = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetModuleId(as_handle(device, "device"), module_id), "nvmlDeviceGetModuleId")
    return module_id[0]


def device_get_c2c_mode_info_v(device):
    """nvmlDeviceGetC2cModeInfoV: https://docs.nvidia.com/deploy/nvml-api/"""
    c2c_mode_info = types.C2cModeInfo_v1()
    check_status(
        libnvml.nvmlDeviceGetC2cModeInfoV(as_handle(device, "device"), c2c_mode_info._memory),
        "nvmlDeviceGetC2cModeInfoV",
    )
    return c2c_mode_info


def device_get_memory_affinity(device, node_set_size, scope):
    """nvmlDeviceGetMemoryAffinity: https://docs.nvidia.com/deploy/nvml-api/"""
    node_set = out_array(ULONG.name, as_int(node_set_size, UINT32, "node_set_size"), "node_set_size")
    check_status(
        libnvml.nvmlDeviceGetMemoryAffinity(
            as_handle(device, "device"),
            as_int(node_set_size, UINT32, "node_set_size"),
            node_set,
            as_int(scope, UINT32, "scope"),
        ),
        "nvmlDeviceGetMemoryAffinity",
    )
    return Items(node_set.items())


def device_get_cpu_affinity_within_scope(device, cpu_set_size, scope):
    """nvmlDeviceGetCpuAffinityWithinScope: https://docs.nvidia.com/deploy/nvml-api/"""
    cpu_set = out_array(ULONG.name, as_int(cpu_set_size, UINT32, "cpu_set_size"), "cpu_set_size")
    check_status(
        libnvml.nvmlDeviceGetCpuAffinityWithinScope(
            as_handle(device, "device"),
            as_int(cpu_set_size, UINT32, "cpu_set_size"),
            cpu_set,
            as_int(scope, UINT32, "scope"),
        ),
        "nvmlDeviceGetCpuAffinityWithinScope",
    )
    return Items(cpu_set.items())


def device_get_cpu_affinity(device, cpu_set_size):
    """nvmlDeviceGetCpuAffinity: https://docs.nvidia.com/deploy/nvml-api/"""
    cpu_set = out_array(ULONG.name, as_int(cpu_set_size, UINT32, "cpu_set_size"), "cpu_set_size")
    check_status(
        libnvml.nvmlDeviceGetCpuAffinity(
            as_handle(device, "device"), as_int(cpu_set_size, UINT32, "cpu_set_size"), cpu_set
        ),
        "nvmlDeviceGetCpuAffinity",
    )
    return Items(cpu_set.items())


def device_set_cpu_affinity(device):
    """nvmlDeviceSetCpuAffinity: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlDeviceSetCpuAffinity(as_handle(device, "device")), "nvmlDeviceSetCpuAffinity")


def device_clear_cpu_affinity(device):
    """nvmlDeviceClearCpuAffinity: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlDeviceClearCpuAffinity(as_handle(device, "device")), "nvmlDeviceClearCpuAffinity")


def device_get_numa_node_id(device):
    """nvmlDeviceGetNumaNodeId: https://docs.nvidia.com/deploy/nvml-api/"""
    node = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetNumaNodeId(as_handle(device, "device"), node), "nvmlDeviceGetNumaNodeId")
    return node[0]


def device_get_addressing_mode(device):
    """nvmlDeviceGetAddressingMode: https://docs.nvidia.com/deploy/nvml-api/"""
    mode = types.DeviceAddressingMode_v1()
    check_status(
        libnvml.nvmlDeviceGetAddressingMode(as_handle(device, "device"), mode._memory), "nvmlDeviceGetAddressingMode"
    )
    return mode


def device_get_repair_status(device):
    """nvmlDeviceGetRepairStatus: https://docs.nvidia.com/deploy/nvml-api/"""
    repair_status = types.RepairStatus_v1()
    check_status(
        libnvml.nvmlDeviceGetRepairStatus(as_handle(device, "device"), repair_status._memory),
        "nvmlDeviceGetRepairStatus",
    )
    return repair_status


def device_get_unrepairable_memory_flag_v1(device):
    """nvmlDeviceGetUnrepairableMemoryFlag_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    unrepairable_memory_status = types.UnrepairableMemoryStatus_v1()
    check_status(
        libnvml.nvmlDeviceGetUnrepairableMemoryFlag_v1(as_handle(device, "device"), unrepairable_memory_status._memory),
        "nvmlDeviceGetUnrepairableMemoryFlag_v1",
    )
    return unrepairable_memory_status.b_unrepairable_memory


def device_get_topology_common_ancestor(device1, device2):
    """nvmlDeviceGetTopologyCommonAncestor: https://docs.nvidia.com/deploy/nvml-api/"""
    path_info = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetTopologyCommonAncestor(
            as_handle(device1, "device1"), as_handle(device2, "device2"), path_info
        ),
        "nvmlDeviceGetTopologyCommonAncestor",
    )
    return path_info[0]


def device_get_topology_nearest_gpus(device, level):
    """nvmlDeviceGetTopologyNearestGpus: https://docs.nvidia.com/deploy/nvml-api/"""
    [device_array] = fetch_lists(
        lambda count, device_array: libnvml.nvmlDeviceGetTopologyNearestGpus(
            as_handle(device, "device"), as_int(level, INT32, "level"), count, device_array
        ),
        "nvmlDeviceGetTopologyNearestGpus",
        "address",
    )
    return device_array


def device_get_p2p_status(device1, device2, p2p_index):
    """nvmlDeviceGetP2PStatus: https://docs.nvidia.com/deploy/nvml-api/"""
    p2p_status = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetP2PStatus(
            as_handle(device1, "device1"),
            as_handle(device2, "device2"),
            as_int(p2p_index, INT32, "p2p_index"),
            p2p_status,
        ),
        "nvmlDeviceGetP2PStatus",
    )
    return p2p_status[0]


def device_get_uuid(device):
    """nvmlDeviceGetUUID: https://docs.nvidia.com/deploy/nvml-api/"""
    uuid = TextBuffer()
    check_status(libnvml.nvmlDeviceGetUUID(as_handle(device, "device"), uuid, len(uuid)), "nvmlDeviceGetUUID")
    return decode(uuid.value)


def device_get_minor_number(device):
    """nvmlDeviceGetMinorNumber: https://docs.nvidia.com/deploy/nvml-api/"""
    minor_number = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMinorNumber(as_handle(device, "device"), minor_number), "nvmlDeviceGetMinorNumber"
    )
    return minor_number[0]


def device_get_board_part_number(device):
    """nvmlDeviceGetBoardPartNumber: https://docs.nvidia.com/deploy/nvml-api/"""
    part_number = TextBuffer()
    check_status(
        libnvml.nvmlDeviceGetBoardPartNumber(as_handle(device, "device"), part_number, len(part_number)),
        "nvmlDeviceGetBoardPartNumber",
    )
    return decode(part_number.value)


def device_get_inforom_version(device, object):
    """nvmlDeviceGetInforomVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    version = TextBuffer()
    check_status(
        libnvml.nvmlDeviceGetInforomVersion(
            as_handle(device, "device"), as_int(object, INT32, "object"), version, len(version)
        ),
        "nvmlDeviceGetInforomVersion",
    )
    return decode(version.value)


def device_get_inforom_image_version(device):
    """nvmlDeviceGetInforomImageVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    version = TextBuffer()
    check_status(
        libnvml.nvmlDeviceGetInforomImageVersion(as_handle(device, "device"), version, len(version)),
        "nvmlDeviceGetInforomImageVersion",
    )
    return decode(version.value)


def device_get_inforom_configuration_checksum(device):
    """nvmlDeviceGetInforomConfigurationChecksum: https://docs.nvidia.com/deploy/nvml-api/"""
    checksum = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetInforomConfigurationChecksum(as_handle(device, "device"), checksum),
        "nvmlDeviceGetInforomConfigurationChecksum",
    )
    return checksum[0]


def device_validate_inforom(device):
    """nvmlDeviceValidateInforom: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlDeviceValidateInforom(as_handle(device, "device")), "nvmlDeviceValidateInforom")


def device_get_last_bbx_flush_time(device):
    """nvmlDeviceGetLastBBXFlushTime: https://docs.nvidia.com/deploy/nvml-api/"""
    timestamp = UINT64.cell()
    duration_us = ULONG.cell()
    check_status(
        libnvml.nvmlDeviceGetLastBBXFlushTime(as_handle(device, "device"), timestamp, duration_us),
        "nvmlDeviceGetLastBBXFlushTime",
    )
    return timestamp[0], duration_us[0]


def device_get_bbx_time_data_v1(device):
    """nvmlDeviceGetBBXTimeData_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    time_data = types.BBXTimeData_v1()
    check_status(
        libnvml.nvmlDeviceGetBBXTimeData_v1(as_handle(device, "device"), time_data._memory),
        "nvmlDeviceGetBBXTimeData_v1",
    )
    return time_data


def device_get_gpu_uptime_v1(device):
    """nvmlDeviceGetGpuUptime_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    uptime = types.GpuUptime_v1()
    check_status(
        libnvml.nvmlDeviceGetGpuUptime_v1(as_handle(device, "device"), uptime._memory), "nvmlDeviceGetGpuUptime_v1"
    )
    return uptime


def device_get_display_mode(device):
    """nvmlDeviceGetDisplayMode: https://docs.nvidia.com/deploy/nvml-api/"""
    display = INT32.cell()
    check_status(libnvml.nvmlDeviceGetDisplayMode(as_handle(device, "device"), display), "nvmlDeviceGetDisplayMode")
    return display[0]


def device_get_display_active(device):
    """nvmlDeviceGetDisplayActive: https://docs.nvidia.com/deploy/nvml-api/"""
    is_active = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetDisplayActive(as_handle(device, "device"), is_active), "nvmlDeviceGetDisplayActive"
    )
    return is_active[0]


def device_get_persistence_mode(device):
    """nvmlDeviceGetPersistenceMode: https://docs.nvidia.com/deploy/nvml-api/"""
    mode = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPersistenceMode(as_handle(device, "device"), mode), "nvmlDeviceGetPersistenceMode"
    )
    return mode[0]


def device_get_pci_info_ext(device):
    """nvmlDeviceGetPciInfoExt: https://docs.nvidia.com/deploy/nvml-api/"""
    pci = types.PciInfoExt_v1()
    check_status(libnvml.nvmlDeviceGetPciInfoExt(as_handle(device, "device"), pci._memory), "nvmlDeviceGetPciInfoExt")
    return pci


def device_get_pci_info_v3(device):
    """nvmlDeviceGetPciInfo_v3: https://docs.nvidia.com/deploy/nvml-api/"""
    pci = types.PciInfo()
    check_status(libnvml.nvmlDeviceGetPciInfo_v3(as_handle(device, "device"), pci._memory), "nvmlDeviceGetPciInfo_v3")
    return pci


def device_get_max_pcie_link_generation(device):
    """nvmlDeviceGetMaxPcieLinkGeneration: https://docs.nvidia.com/deploy/nvml-api/"""
    max_link_gen = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMaxPcieLinkGeneration(as_handle(device, "device"), max_link_gen),
        "nvmlDeviceGetMaxPcieLinkGeneration",
    )
    return max_link_gen[0]


def device_get_gpu_max_pcie_link_generation(device):
    """nvmlDeviceGetGpuMaxPcieLinkGeneration: https://docs.nvidia.com/deploy/nvml-api/"""
    max_link_gen_device = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetGpuMaxPcieLinkGeneration(as_handle(device, "device"), max_link_gen_device),
        "nvmlDeviceGetGpuMaxPcieLinkGeneration",
    )
    return max_link_gen_device[0]


def device_get_max_pcie_link_width(device):
    """nvmlDeviceGetMaxPcieLinkWidth: https://docs.nvidia.com/deploy/nvml-api/"""
    max_link_width = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMaxPcieLinkWidth(as_handle(device, "device"), max_link_width),
        "nvmlDeviceGetMaxPcieLinkWidth",
    )
    return max_link_width[0]


def device_get_curr_pcie_link_generation(device):
    """nvmlDeviceGetCurrPcieLinkGeneration: https://docs.nvidia.com/deploy/nvml-api/"""
    curr_link_gen = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetCurrPcieLinkGeneration(as_handle(device, "device"), curr_link_gen),
        "nvmlDeviceGetCurrPcieLinkGeneration",
    )
    return curr_link_gen[0]


def device_get_curr_pcie_link_width(device):
    """nvmlDeviceGetCurrPcieLinkWidth: https://docs.nvidia.com/deploy/nvml-api/"""
    curr_link_width = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetCurrPcieLinkWidth(as_handle(device, "device"), curr_link_width),
        "nvmlDeviceGetCurrPcieLinkWidth",
    )
    return curr_link_width[0]


def device_get_pcie_throughput(device, counter):
    """nvmlDeviceGetPcieThroughput: https://docs.nvidia.com/deploy/nvml-api/"""
    value = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPcieThroughput(as_handle(device, "device"), as_int(counter, INT32, "counter"), value),
        "nvmlDeviceGetPcieThroughput",
    )
    return value[0]


def device_get_pcie_replay_counter(device):
    """nvmlDeviceGetPcieReplayCounter: https://docs.nvidia.com/deploy/nvml-api/"""
    value = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPcieReplayCounter(as_handle(device, "device"), value), "nvmlDeviceGetPcieReplayCounter"
    )
    return value[0]


def device_get_clock_info(device, type):
    """nvmlDeviceGetClockInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    clock = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetClockInfo(as_handle(device, "device"), as_int(type, INT32, "type"), clock),
        "nvmlDeviceGetClockInfo",
    )
    return clock[0]


def device_get_max_clock_info(device, type):
    """nvmlDeviceGetMaxClockInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    clock = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMaxClockInfo(as_handle(device, "device"), as_int(type, INT32, "type"), clock),
        "nvmlDeviceGetMaxClockInfo",
    )
    return clock[0]


def device_get_gpc_clk_vf_offset(device):
    """nvmlDeviceGetGpcClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/"""
    offset = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetGpcClkVfOffset(as_handle(device, "device"), offset), "nvmlDeviceGetGpcClkVfOffset"
    )
    return offset[0]


def device_get_applications_clock(device, clock_type):
    """nvmlDeviceGetApplicationsClock: https://docs.nvidia.com/deploy/nvml-api/"""
    clock_m_hz = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetApplicationsClock(
            as_handle(device, "device"), as_int(clock_type, INT32, "clock_type"), clock_m_hz
        ),
        "nvmlDeviceGetApplicationsClock",
    )
    return clock_m_hz[0]


def device_get_default_applications_clock(device, clock_type):
    """nvmlDeviceGetDefaultApplicationsClock: https://docs.nvidia.com/deploy/nvml-api/"""
    clock_m_hz = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetDefaultApplicationsClock(
            as_handle(device, "device"), as_int(clock_type, INT32, "clock_type"), clock_m_hz
        ),
        "nvmlDeviceGetDefaultApplicationsClock",
    )
    return clock_m_hz[0]


def device_get_clock(device, clock_type, clock_id):
    """nvmlDeviceGetClock: https://docs.nvidia.com/deploy/nvml-api/"""
    clock_m_hz = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetClock(
            as_handle(device, "device"),
            as_int(clock_type, INT32, "clock_type"),
            as_int(clock_id, INT32, "clock_id"),
            clock_m_hz,
        ),
        "nvmlDeviceGetClock",
    )
    return clock_m_hz[0]


def device_get_max_customer_boost_clock(device, clock_type):
    """nvmlDeviceGetMaxCustomerBoostClock: https://docs.nvidia.com/deploy/nvml-api/"""
    clock_m_hz = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMaxCustomerBoostClock(
            as_handle(device, "device"), as_int(clock_type, INT32, "clock_type"), clock_m_hz
        ),
        "nvmlDeviceGetMaxCustomerBoostClock",
    )
    return clock_m_hz[0]


def device_get_supported_memory_clocks(device):
    """nvmlDeviceGetSupportedMemoryClocks: https://docs.nvidia.com/deploy/nvml-api/"""
    [clocks_m_hz] = fetch_lists(
        lambda count, clocks_m_hz: libnvml.nvmlDeviceGetSupportedMemoryClocks(
            as_handle(device, "device"), count, clocks_m_hz
        ),
        "nvmlDeviceGetSupportedMemoryClocks",
        "uint32",
    )
    return clocks_m_hz


def device_get_supported_graphics_clocks(device, memory_clock_m_hz):
    """nvmlDeviceGetSupportedGraphicsClocks: https://docs.nvidia.com/deploy/nvml-api/"""
    [clocks_m_hz] = fetch_lists(
        lambda count, clocks_m_hz: libnvml.nvmlDeviceGetSupportedGraphicsClocks(
            as_handle(device, "device"), as_int(memory_clock_m_hz, UINT32, "memory_clock_m_hz"), count, clocks_m_hz
        ),
        "nvmlDeviceGetSupportedGraphicsClocks",
        "uint32",
    )
    return clocks_m_hz


def device_get_auto_boosted_clocks_enabled(device):
    """nvmlDeviceGetAutoBoostedClocksEnabled: https://docs.nvidia.com/deploy/nvml-api/"""
    is_enabled = INT32.cell()
    default_is_enabled = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetAutoBoostedClocksEnabled(as_handle(device, "device"), is_enabled, default_is_enabled),
        "nvmlDeviceGetAutoBoostedClocksEnabled",
    )
    return is_enabled[0], default_is_enabled[0]


def device_get_fan_speed(device):
    """nvmlDeviceGetFanSpeed: https://docs.nvidia.com/deploy/nvml-api/"""
    speed = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetFanSpeed(as_handle(device, "device"), speed), "nvmlDeviceGetFanSpeed")
    return speed[0]


def device_get_fan_speed_v2(device, fan):
    """nvmlDeviceGetFanSpeed_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    speed = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetFanSpeed_v2(as_handle(device, "device"), as_int(fan, UINT32, "fan"), speed),
        "nvmlDeviceGetFanSpeed_v2",
    )
    return speed[0]


def device_get_fan_speed_rpm(device, fan):
    """nvmlDeviceGetFanSpeedRPM: https://docs.nvidia.com/deploy/nvml-api/"""
    fan_speed = types.FanSpeedInfo_v1()
    fan_speed.fan = as_int(fan, UINT32, "fan")
    check_status(
        libnvml.nvmlDeviceGetFanSpeedRPM(as_handle(device, "device"), fan_speed._memory), "nvmlDeviceGetFanSpeedRPM"
    )
    return fan_speed.speed


def device_get_target_fan_speed(device, fan):
    """nvmlDeviceGetTargetFanSpeed: https://docs.nvidia.com/deploy/nvml-api/"""
    target_speed = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetTargetFanSpeed(as_handle(device, "device"), as_int(fan, UINT32, "fan"), target_speed),
        "nvmlDeviceGetTargetFanSpeed",
    )
    return target_speed[0]


def device_get_min_max_fan_speed(device):
    """nvmlDeviceGetMinMaxFanSpeed: https://docs.nvidia.com/deploy/nvml-api/"""
    min_speed = UINT32.cell()
    max_speed = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMinMaxFanSpeed(as_handle(device, "device"), min_speed, max_speed),
        "nvmlDeviceGetMinMaxFanSpeed",
    )
    return min_speed[0], max_speed[0]


def device_get_fan_control_policy_v2(device, fan):
    """nvmlDeviceGetFanControlPolicy_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    policy = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetFanControlPolicy_v2(as_handle(device, "device"), as_int(fan, UINT32, "fan"), policy),
        "nvmlDeviceGetFanControlPolicy_v2",
    )
    return policy[0]


def device_get_num_fans(device):
    """nvmlDeviceGetNumFans: https://docs.nvidia.com/deploy/nvml-api/"""
    num_fans = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetNumFans(as_handle(device, "device"), num_fans), "nvmlDeviceGetNumFans")
    return num_fans[0]


def device_get_temperature(device, sensor_type):
    """nvmlDeviceGetTemperature: https://docs.nvidia.com/deploy/nvml-api/"""
    temp = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetTemperature(as_handle(device, "device"), as_int(sensor_type, INT32, "sensor_type"), temp),
        "nvmlDeviceGetTemperature",
    )
    return temp[0]


def device_get_cooler_info(device, index=0):
    """nvmlDeviceGetCoolerInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    cooler_info = types.CoolerInfo_v1()
    cooler_info.index = as_int(index, UINT32, "index")
    check_status(
        libnvml.nvmlDeviceGetCoolerInfo(as_handle(device, "device"), cooler_info._memory), "nvmlDeviceGetCoolerInfo"
    )
    return cooler_info


def device_get_temperature_v(device, sensorType):
    """nvmlDeviceGetTemperatureV: https://docs.nvidia.com/deploy/nvml-api/"""
    temperature = types.Temperature_v1()
    temperature.sensor_type = as_int(sensorType, INT32, "sensorType")
    check_status(
        libnvml.nvmlDeviceGetTemperatureV(as_handle(device, "device"), temperature._memory), "nvmlDeviceGetTemperatureV"
    )
    return temperature.temperature


def device_get_temperature_threshold(device, threshold_type):
    """nvmlDeviceGetTemperatureThreshold: https://docs.nvidia.com/deploy/nvml-api/"""
    temp = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetTemperatureThreshold(
            as_handle(device, "device"), as_int(threshold_type, INT32, "threshold_type"), temp
        ),
        "nvmlDeviceGetTemperatureThreshold",
    )
    return temp[0]


def device_get_margin_temperature(device):
    """nvmlDeviceGetMarginTemperature: https://docs.nvidia.com/deploy/nvml-api/"""
    margin_temp_info = types.MarginTemperature_v1()
    check_status(
        libnvml.nvmlDeviceGetMarginTemperature(as_handle(device, "device"), margin_temp_info._memory),
        "nvmlDeviceGetMarginTemperature",
    )
    return margin_temp_info.margin_temperature


def device_get_thermal_settings(device, sensor_index):
    """nvmlDeviceGetThermalSettings: https://docs.nvidia.com/deploy/nvml-api/"""
    p_thermal_settings = types.GpuThermalSettings()
    check_status(
        libnvml.nvmlDeviceGetThermalSettings(
            as_handle(device, "device"), as_int(sensor_index, UINT32, "sensor_index"), p_thermal_settings._memory
        ),
        "nvmlDeviceGetThermalSettings",
    )
    return p_thermal_settings


def device_get_performance_state(device):
    """nvmlDeviceGetPerformanceState: https://docs.nvidia.com/deploy/nvml-api/"""
    p_state = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPerformanceState(as_handle(device, "device"), p_state), "nvmlDeviceGetPerformanceState"
    )
    return p_state[0]


def device_get_current_clocks_event_reasons(device):
    """nvmlDeviceGetCurrentClocksEventReasons: https://docs.nvidia.com/deploy/nvml-api/"""
    clocks_event_reasons = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetCurrentClocksEventReasons(as_handle(device, "device"), clocks_event_reasons),
        "nvmlDeviceGetCurrentClocksEventReasons",
    )
    return clocks_event_reasons[0]


def device_get_current_clocks_throttle_reasons(device):
    """nvmlDeviceGetCurrentClocksThrottleReasons: https://docs.nvidia.com/deploy/nvml-api/"""
    clocks_throttle_reasons = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetCurrentClocksThrottleReasons(as_handle(device, "device"), clocks_throttle_reasons),
        "nvmlDeviceGetCurrentClocksThrottleReasons",
    )
    return clocks_throttle_reasons[0]


def device_get_supported_clocks_event_reasons(device):
    """nvmlDeviceGetSupportedClocksEventReasons: https://docs.nvidia.com/deploy/nvml-api/"""
    supported_clocks_event_reasons = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetSupportedClocksEventReasons(as_handle(device, "device"), supported_clocks_event_reasons),
        "nvmlDeviceGetSupportedClocksEventReasons",
    )
    return supported_clocks_event_reasons[0]


def device_get_supported_clocks_throttle_reasons(device):
    """nvmlDeviceGetSupportedClocksThrottleReasons: https://docs.nvidia.com/deploy/nvml-api/"""
    supported_clocks_throttle_reasons = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetSupportedClocksThrottleReasons(
            as_handle(device, "device"), supported_clocks_throttle_reasons
        ),
        "nvmlDeviceGetSupportedClocksThrottleReasons",
    )
    return supported_clocks_throttle_reasons[0]


def device_get_power_state(device):
    """nvmlDeviceGetPowerState: https://docs.nvidia.com/deploy/nvml-api/"""
    p_state = INT32.cell()
    check_status(libnvml.nvmlDeviceGetPowerState(as_handle(device, "device"), p_state), "nvmlDeviceGetPowerState")
    return p_state[0]


def device_get_dynamic_pstates_info(device):
    """nvmlDeviceGetDynamicPstatesInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    p_dynamic_pstates_info = types.GpuDynamicPstatesInfo()
    check_status(
        libnvml.nvmlDeviceGetDynamicPstatesInfo(as_handle(device, "device"), p_dynamic_pstates_info._memory),
        "nvmlDeviceGetDynamicPstatesInfo",
    )
    return p_dynamic_pstates_info


def device_get_mem_clk_vf_offset(device):
    """nvmlDeviceGetMemClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/"""
    offset = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMemClkVfOffset(as_handle(device, "device"), offset), "nvmlDeviceGetMemClkVfOffset"
    )
    return offset[0]


def device_get_min_max_clock_of_p_state(device, type, pstate):
    """nvmlDeviceGetMinMaxClockOfPState: https://docs.nvidia.com/deploy/nvml-api/"""
    min_clock_m_hz = UINT32.cell()
    max_clock_m_hz = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMinMaxClockOfPState(
            as_handle(device, "device"),
            as_int(type, INT32, "type"),
            as_int(pstate, INT32, "pstate"),
            min_clock_m_hz,
            max_clock_m_hz,
        ),
        "nvmlDeviceGetMinMaxClockOfPState",
    )
    return min_clock_m_hz[0], max_clock_m_hz[0]


def device_get_supported_performance_states(device):
    """nvmlDeviceGetSupportedPerformanceStates: https://docs.nvidia.com/deploy/nvml-api/"""
    pstates = out_array("int32", 16, "16")
    check_status(
        libnvml.nvmlDeviceGetSupportedPerformanceStates(as_handle(device, "device"), pstates, 64),
        "nvmlDeviceGetSupportedPerformanceStates",
    )
    return Items(pstates.items())


def device_get_gpc_clk_min_max_vf_offset(device):
    """nvmlDeviceGetGpcClkMinMaxVfOffset: https://docs.nvidia.com/deploy/nvml-api/"""
    min_offset = INT32.cell()
    max_offset = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetGpcClkMinMaxVfOffset(as_handle(device, "device"), min_offset, max_offset),
        "nvmlDeviceGetGpcClkMinMaxVfOffset",
    )
    return min_offset[0], max_offset[0]


def device_get_mem_clk_min_max_vf_offset(device):
    """nvmlDeviceGetMemClkMinMaxVfOffset: https://docs.nvidia.com/deploy/nvml-api/"""
    min_offset = INT32.cell()
    max_offset = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMemClkMinMaxVfOffset(as_handle(device, "device"), min_offset, max_offset),
        "nvmlDeviceGetMemClkMinMaxVfOffset",
    )
    return min_offset[0], max_offset[0]


def device_get_clock_offsets(device, clock_type, pstate):
    """nvmlDeviceGetClockOffsets: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.ClockOffset_v1()
    info.type = as_int(clock_type, INT32, "clock_type")
    info.pstate = as_int(pstate, INT32, "pstate")
    check_status(
        libnvml.nvmlDeviceGetClockOffsets(as_handle(device, "device"), info._memory), "nvmlDeviceGetClockOffsets"
    )
    return info


def device_set_clock_offsets(device, info):
    """nvmlDeviceSetClockOffsets: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetClockOffsets(as_handle(device, "device"), as_input(info, types.ClockOffset_v1, "info")),
        "nvmlDeviceSetClockOffsets",
    )


def device_get_performance_modes(device):
    """nvmlDeviceGetPerformanceModes: https://docs.nvidia.com/deploy/nvml-api/"""
    perf_modes = types.DevicePerfModes_v1()
    check_status(
        libnvml.nvmlDeviceGetPerformanceModes(as_handle(device, "device"), perf_modes._memory),
        "nvmlDeviceGetPerformanceModes",
    )
    return perf_modes.str


def device_get_current_clock_freqs(device):
    """nvmlDeviceGetCurrentClockFreqs: https://docs.nvidia.com/deploy/nvml-api/"""
    current_clock_freqs = types.DeviceCurrentClockFreqs_v1()
    check_status(
        libnvml.nvmlDeviceGetCurrentClockFreqs(as_handle(device, "device"), current_clock_freqs._memory),
        "nvmlDeviceGetCurrentClockFreqs",
    )
    return current_clock_freqs.str


def device_get_power_management_mode(device):
    """nvmlDeviceGetPowerManagementMode: https://docs.nvidia.com/deploy/nvml-api/"""
    mode = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPowerManagementMode(as_handle(device, "device"), mode), "nvmlDeviceGetPowerManagementMode"
    )
    return mode[0]


def device_get_power_management_limit(device):
    """nvmlDeviceGetPowerManagementLimit: https://docs.nvidia.com/deploy/nvml-api/"""
    limit = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPowerManagementLimit(as_handle(device, "device"), limit),
        "nvmlDeviceGetPowerManagementLimit",
    )
    return limit[0]


def device_get_power_management_limit_constraints(device):
    """nvmlDeviceGetPowerManagementLimitConstraints: https://docs.nvidia.com/deploy/nvml-api/"""
    min_limit = UINT32.cell()
    max_limit = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPowerManagementLimitConstraints(as_handle(device, "device"), min_limit, max_limit),
        "nvmlDeviceGetPowerManagementLimitConstraints",
    )
    return min_limit[0], max_limit[0]


def device_get_power_management_default_limit(device):
    """nvmlDeviceGetPowerManagementDefaultLimit: https://docs.nvidia.com/deploy/nvml-api/"""
    default_limit = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPowerManagementDefaultLimit(as_handle(device, "device"), default_limit),
        "nvmlDeviceGetPowerManagementDefaultLimit",
    )
    return default_limit[0]


def device_get_power_usage(device):
    """nvmlDeviceGetPowerUsage: https://docs.nvidia.com/deploy/nvml-api/"""
    power = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetPowerUsage(as_handle(device, "device"), power), "nvmlDeviceGetPowerUsage")
    return power[0]


def device_get_power_mizer_mode_v1(device):
    """nvmlDeviceGetPowerMizerMode_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    power_mizer_mode = types.DevicePowerMizerModes_v1()
    check_status(
        libnvml.nvmlDeviceGetPowerMizerMode_v1(as_handle(device, "device"), power_mizer_mode._memory),
        "nvmlDeviceGetPowerMizerMode_v1",
    )
    return power_mizer_mode


def device_set_power_mizer_mode_v1(device, power_mizer_mode):
    """nvmlDeviceSetPowerMizerMode_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetPowerMizerMode_v1(
            as_handle(device, "device"), as_input(power_mizer_mode, types.DevicePowerMizerModes_v1, "power_mizer_mode")
        ),
        "nvmlDeviceSetPowerMizerMode_v1",
    )


def device_get_total_energy_consumption(device):
    """nvmlDeviceGetTotalEnergyConsumption: https://docs.nvidia.com/deploy/nvml-api/"""
    energy = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetTotalEnergyConsumption(as_handle(device, "device"), energy),
        "nvmlDeviceGetTotalEnergyConsumption",
    )
    return energy[0]


def device_get_enforced_power_limit(device):
    """nvmlDeviceGetEnforcedPowerLimit: https://docs.nvidia.com/deploy/nvml-api/"""
    limit = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetEnforcedPowerLimit(as_handle(device, "device"), limit), "nvmlDeviceGetEnforcedPowerLimit"
    )
    return limit[0]


def device_set_adaptive_tgp_mode_v1(device, mode):
    """nvmlDeviceSetAdaptiveTgpMode_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetAdaptiveTgpMode_v1(as_handle(device, "device"), as_int(mode, INT32, "mode")),
        "nvmlDeviceSetAdaptiveTgpMode_v1",
    )


def device_get_adaptive_tgp_mode_info_v1(device):
    """nvmlDeviceGetAdaptiveTgpModeInfo_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.AdaptiveTgpModeInfo_v1()
    check_status(
        libnvml.nvmlDeviceGetAdaptiveTgpModeInfo_v1(as_handle(device, "device"), info._memory),
        "nvmlDeviceGetAdaptiveTgpModeInfo_v1",
    )
    return info


def device_get_gpu_operation_mode(device):
    """nvmlDeviceGetGpuOperationMode: https://docs.nvidia.com/deploy/nvml-api/"""
    current = INT32.cell()
    pending = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetGpuOperationMode(as_handle(device, "device"), current, pending),
        "nvmlDeviceGetGpuOperationMode",
    )
    return current[0], pending[0]


def device_get_memory_info(device):
    """nvmlDeviceGetMemoryInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    memory = types.Memory()
    check_status(
        libnvml.nvmlDeviceGetMemoryInfo(as_handle(device, "device"), memory._memory), "nvmlDeviceGetMemoryInfo"
    )
    return memory


def device_get_memory_info_v2(device):
    """nvmlDeviceGetMemoryInfo_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    memory = types.Memory_v2()
    check_status(
        libnvml.nvmlDeviceGetMemoryInfo_v2(as_handle(device, "device"), memory._memory), "nvmlDeviceGetMemoryInfo_v2"
    )
    return memory


def device_get_compute_mode(device):
    """nvmlDeviceGetComputeMode: https://docs.nvidia.com/deploy/nvml-api/"""
    mode = INT32.cell()
    check_status(libnvml.nvmlDeviceGetComputeMode(as_handle(device, "device"), mode), "nvmlDeviceGetComputeMode")
    return mode[0]


def device_get_cuda_compute_capability(device):
    """nvmlDeviceGetCudaComputeCapability: https://docs.nvidia.com/deploy/nvml-api/"""
    major = INT32.cell()
    minor = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetCudaComputeCapability(as_handle(device, "device"), major, minor),
        "nvmlDeviceGetCudaComputeCapability",
    )
    return major[0], minor[0]


def device_get_dram_encryption_mode(device):
    """nvmlDeviceGetDramEncryptionMode: https://docs.nvidia.com/deploy/nvml-api/"""
    current = types.DramEncryptionInfo_v1()
    pending = types.DramEncryptionInfo_v1()
    check_status(
        libnvml.nvmlDeviceGetDramEncryptionMode(as_handle(device, "device"), current._memory, pending._memory),
        "nvmlDeviceGetDramEncryptionMode",
    )
    return current.encryption_state, pending.encryption_state


def device_set_dram_encryption_mode(device, dram_encryption):
    """nvmlDeviceSetDramEncryptionMode: https://docs.nvidia.com/deploy/nvml-api/"""
    request = types.DramEncryptionInfo_v1()
    request.encryption_state = as_int(dram_encryption, INT32, "dram_encryption")
    check_status(
        libnvml.nvmlDeviceSetDramEncryptionMode(as_handle(device, "device"), request._memory),
        "nvmlDeviceSetDramEncryptionMode",
    )


def device_get_ecc_mode(device):
    """nvmlDeviceGetEccMode: https://docs.nvidia.com/deploy/nvml-api/"""
    current = INT32.cell()
    pending = INT32.cell()
    check_status(libnvml.nvmlDeviceGetEccMode(as_handle(device, "device"), current, pending), "nvmlDeviceGetEccMode")
    return current[0], pending[0]


def device_get_default_ecc_mode(device):
    """nvmlDeviceGetDefaultEccMode: https://docs.nvidia.com/deploy/nvml-api/"""
    default_mode = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetDefaultEccMode(as_handle(device, "device"), default_mode), "nvmlDeviceGetDefaultEccMode"
    )
    return default_mode[0]


def device_get_board_id(device):
    """nvmlDeviceGetBoardId: https://docs.nvidia.com/deploy/nvml-api/"""
    board_id = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetBoardId(as_handle(device, "device"), board_id), "nvmlDeviceGetBoardId")
    return board_id[0]


def device_get_multi_gpu_board(device):
    """nvmlDeviceGetMultiGpuBoard: https://docs.nvidia.com/deploy/nvml-api/"""
    multi_gpu_bool = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMultiGpuBoard(as_handle(device, "device"), multi_gpu_bool), "nvmlDeviceGetMultiGpuBoard"
    )
    return multi_gpu_bool[0]


def device_get_total_ecc_errors(device, error_type, counter_type):
    """nvmlDeviceGetTotalEccErrors: https://docs.nvidia.com/deploy/nvml-api/"""
    ecc_counts = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetTotalEccErrors(
            as_handle(device, "device"),
            as_int(error_type, INT32, "error_type"),
            as_int(counter_type, INT32, "counter_type"),
            ecc_counts,
        ),
        "nvmlDeviceGetTotalEccErrors",
    )
    return ecc_counts[0]


def device_get_detailed_ecc_errors(device, error_type, counter_type):
    """nvmlDeviceGetDetailedEccErrors: https://docs.nvidia.com/deploy/nvml-api/"""
    ecc_counts = types.EccErrorCounts()
    check_status(
        libnvml.nvmlDeviceGetDetailedEccErrors(
            as_handle(device, "device"),
            as_int(error_type, INT32, "error_type"),
            as_int(counter_type, INT32, "counter_type"),
            ecc_counts._memory,
        ),
        "nvmlDeviceGetDetailedEccErrors",
    )
    return ecc_counts


def device_get_memory_error_counter(device, error_type, counter_type, location_type):
    """nvmlDeviceGetMemoryErrorCounter: https://docs.nvidia.com/deploy/nvml-api/"""
    count = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetMemoryErrorCounter(
            as_handle(device, "device"),
            as_int(error_type, INT32, "error_type"),
            as_int(counter_type, INT32, "counter_type"),
            as_int(location_type, INT32, "location_type"),
            count,
        ),
        "nvmlDeviceGetMemoryErrorCounter",
    )
    return count[0]


def device_get_utilization_rates(device):
    """nvmlDeviceGetUtilizationRates: https://docs.nvidia.com/deploy/nvml-api/"""
    utilization = types.Utilization()
    check_status(
        libnvml.nvmlDeviceGetUtilizationRates(as_handle(device, "device"), utilization._memory),
        "nvmlDeviceGetUtilizationRates",
    )
    return utilization


def device_get_encoder_utilization(device):
    """nvmlDeviceGetEncoderUtilization: https://docs.nvidia.com/deploy/nvml-api/"""
    utilization = UINT32.cell()
    sampling_period_us = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetEncoderUtilization(as_handle(device, "device"), utilization, sampling_period_us),
        "nvmlDeviceGetEncoderUtilization",
    )
    return utilization[0], sampling_period_us[0]


def device_get_encoder_capacity(device, encoder_query_type):
    """nvmlDeviceGetEncoderCapacity: https://docs.nvidia.com/deploy/nvml-api/"""
    encoder_capacity = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetEncoderCapacity(
            as_handle(device, "device"), as_int(encoder_query_type, INT32, "encoder_query_type"), encoder_capacity
        ),
        "nvmlDeviceGetEncoderCapacity",
    )
    return encoder_capacity[0]


def device_get_encoder_stats(device):
    """nvmlDeviceGetEncoderStats: https://docs.nvidia.com/deploy/nvml-api/"""
    session_count = UINT32.cell()
    average_fps = UINT32.cell()
    average_latency = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetEncoderStats(as_handle(device, "device"), session_count, average_fps, average_latency),
        "nvmlDeviceGetEncoderStats",
    )
    return session_count[0], average_fps[0], average_latency[0]


def device_get_encoder_sessions(device):
    """nvmlDeviceGetEncoderSessions: https://docs.nvidia.com/deploy/nvml-api/"""
    [session_infos] = fetch_lists(
        lambda session_count, session_infos: libnvml.nvmlDeviceGetEncoderSessions(
            as_handle(device, "device"), session_count, session_infos
        ),
        "nvmlDeviceGetEncoderSessions",
        types.EncoderSessionInfo,
    )
    return session_infos


def device_get_decoder_utilization(device):
    """nvmlDeviceGetDecoderUtilization: https://docs.nvidia.com/deploy/nvml-api/"""
    utilization = UINT32.cell()
    sampling_period_us = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetDecoderUtilization(as_handle(device, "device"), utilization, sampling_period_us),
        "nvmlDeviceGetDecoderUtilization",
    )
    return utilization[0], sampling_period_us[0]


def device_get_jpg_utilization(device):
    """nvmlDeviceGetJpgUtilization: https://docs.nvidia.com/deploy/nvml-api/"""
    utilization = UINT32.cell()
    sampling_period_us = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetJpgUtilization(as_handle(device, "device"), utilization, sampling_period_us),
        "nvmlDeviceGetJpgUtilization",
    )
    return utilization[0], sampling_period_us[0]


def device_get_ofa_utilization(device):
    """nvmlDeviceGetOfaUtilization: https://docs.nvidia.com/deploy/nvml-api/"""
    utilization = UINT32.cell()
    sampling_period_us = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetOfaUtilization(as_handle(device, "device"), utilization, sampling_period_us),
        "nvmlDeviceGetOfaUtilization",
    )
    return utilization[0], sampling_period_us[0]


def device_get_fbc_stats(device):
    """nvmlDeviceGetFBCStats: https://docs.nvidia.com/deploy/nvml-api/"""
    fbc_stats = types.FBCStats()
    check_status(libnvml.nvmlDeviceGetFBCStats(as_handle(device, "device"), fbc_stats._memory), "nvmlDeviceGetFBCStats")
    return fbc_stats


def device_get_fbc_sessions(device):
    """nvmlDeviceGetFBCSessions: https://docs.nvidia.com/deploy/nvml-api/"""
    [session_info] = fetch_lists(
        lambda session_count, session_info: libnvml.nvmlDeviceGetFBCSessions(
            as_handle(device, "device"), session_count, session_info
        ),
        "nvmlDeviceGetFBCSessions",
        types.FBCSessionInfo,
    )
    return session_info


def device_get_driver_model_v2(device):
    """nvmlDeviceGetDriverModel_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    current = INT32.cell()
    pending = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetDriverModel_v2(as_handle(device, "device"), current, pending),
        "nvmlDeviceGetDriverModel_v2",
    )
    return current[0], pending[0]


def device_get_vbios_version(device):
    """nvmlDeviceGetVbiosVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    version = TextBuffer()
    check_status(
        libnvml.nvmlDeviceGetVbiosVersion(as_handle(device, "device"), version, len(version)),
        "nvmlDeviceGetVbiosVersion",
    )
    return decode(version.value)


def device_get_bridge_chip_info(device):
    """nvmlDeviceGetBridgeChipInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    bridge_hierarchy = types.BridgeChipHierarchy()
    check_status(
        libnvml.nvmlDeviceGetBridgeChipInfo(as_handle(device, "device"), bridge_hierarchy._memory),
        "nvmlDeviceGetBridgeChipInfo",
    )
    return bridge_hierarchy


def device_get_compute_running_processes_v3(device):
    """nvmlDeviceGetComputeRunningProcesses_v3: https://docs.nvidia.com/deploy/nvml-api/"""
    [infos] = fetch_lists(
        lambda info_count, infos: libnvml.nvmlDeviceGetComputeRunningProcesses_v3(
            as_handle(device, "device"), info_count, infos
        ),
        "nvmlDeviceGetComputeRunningProcesses_v3",
        types.ProcessInfo,
    )
    return infos


def device_get_graphics_running_processes_v3(device):
    """nvmlDeviceGetGraphicsRunningProcesses_v3: https://docs.nvidia.com/deploy/nvml-api/"""
    [infos] = fetch_lists(
        lambda info_count, infos: libnvml.nvmlDeviceGetGraphicsRunningProcesses_v3(
            as_handle(device, "device"), info_count, infos
        ),
        "nvmlDeviceGetGraphicsRunningProcesses_v3",
        types.ProcessInfo,
    )
    return infos


def device_get_mps_compute_running_processes_v3(device):
    """nvmlDeviceGetMPSComputeRunningProcesses_v3: https://docs.nvidia.com/deploy/nvml-api/"""
    [infos] = fetch_lists(
        lambda info_count, infos: libnvml.nvmlDeviceGetMPSComputeRunningProcesses_v3(
            as_handle(device, "device"), info_count, infos
        ),
        "nvmlDeviceGetMPSComputeRunningProcesses_v3",
        types.ProcessInfo,
    )
    return infos


def device_on_same_board(device1, device2):
    """nvmlDeviceOnSameBoard: https://docs.nvidia.com/deploy/nvml-api/"""
    on_same_board = INT32.cell()
    check_status(
        libnvml.nvmlDeviceOnSameBoard(as_handle(device1, "device1"), as_handle(device2, "device2"), on_same_board),
        "nvmlDeviceOnSameBoard",
    )
    return on_same_board[0]


def device_get_api_restriction(device, api_type):
    """nvmlDeviceGetAPIRestriction: https://docs.nvidia.com/deploy/nvml-api/"""
    is_restricted = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetAPIRestriction(
            as_handle(device, "device"), as_int(api_type, INT32, "api_type"), is_restricted
        ),
        "nvmlDeviceGetAPIRestriction",
    )
    return is_restricted[0]


def device_get_samples(device, type, last_seen_time_stamp):
    """nvmlDeviceGetSamples: https://docs.nvidia.com/deploy/nvml-api/"""
    sample_val_type = INT32.cell()
    [samples] = fetch_lists(
        lambda sample_count, samples: libnvml.nvmlDeviceGetSamples(
            as_handle(device, "device"),
            as_int(type, INT32, "type"),
            word(as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")),
            sample_val_type,
            sample_count,
            samples,
        ),
        "nvmlDeviceGetSamples",
        types.Sample,
    )
    return sample_val_type[0], samples


def device_get_bar1_memory_info(device):
    """nvmlDeviceGetBAR1MemoryInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    bar1_memory = types.BAR1Memory()
    check_status(
        libnvml.nvmlDeviceGetBAR1MemoryInfo(as_handle(device, "device"), bar1_memory._memory),
        "nvmlDeviceGetBAR1MemoryInfo",
    )
    return bar1_memory


def device_get_violation_status(device, perf_policy_type):
    """nvmlDeviceGetViolationStatus: https://docs.nvidia.com/deploy/nvml-api/"""
    viol_time = types.ViolationTime()
    check_status(
        libnvml.nvmlDeviceGetViolationStatus(
            as_handle(device, "device"), as_int(perf_policy_type, INT32, "perf_policy_type"), viol_time._memory
        ),
        "nvmlDeviceGetViolationStatus",
    )
    return viol_time


def device_get_irq_num(device):
    """nvmlDeviceGetIrqNum: https://docs.nvidia.com/deploy/nvml-api/"""
    irq_num = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetIrqNum(as_handle(device, "device"), irq_num), "nvmlDeviceGetIrqNum")
    return irq_num[0]


def device_get_num_gpu_cores(device):
    """nvmlDeviceGetNumGpuCores: https://docs.nvidia.com/deploy/nvml-api/"""
    num_cores = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetNumGpuCores(as_handle(device, "device"), num_cores), "nvmlDeviceGetNumGpuCores")
    return num_cores[0]


def device_get_power_source(device):
    """nvmlDeviceGetPowerSource: https://docs.nvidia.com/deploy/nvml-api/"""
    power_source = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPowerSource(as_handle(device, "device"), power_source), "nvmlDeviceGetPowerSource"
    )
    return power_source[0]


def device_get_memory_bus_width(device):
    """nvmlDeviceGetMemoryBusWidth: https://docs.nvidia.com/deploy/nvml-api/"""
    bus_width = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMemoryBusWidth(as_handle(device, "device"), bus_width), "nvmlDeviceGetMemoryBusWidth"
    )
    return bus_width[0]


def device_get_pcie_link_max_speed(device):
    """nvmlDeviceGetPcieLinkMaxSpeed: https://docs.nvidia.com/deploy/nvml-api/"""
    max_speed = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetPcieLinkMaxSpeed(as_handle(device, "device"), max_speed), "nvmlDeviceGetPcieLinkMaxSpeed"
    )
    return max_speed[0]


def device_get_pcie_speed(device):
    """nvmlDeviceGetPcieSpeed: https://docs.nvidia.com/deploy/nvml-api/"""
    pcie_speed = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetPcieSpeed(as_handle(device, "device"), pcie_speed), "nvmlDeviceGetPcieSpeed")
    return pcie_speed[0]


def device_get_adaptive_clock_info_status(device):
    """nvmlDeviceGetAdaptiveClockInfoStatus: https://docs.nvidia.com/deploy/nvml-api/"""
    adaptive_clock_status = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetAdaptiveClockInfoStatus(as_handle(device, "device"), adaptive_clock_status),
        "nvmlDeviceGetAdaptiveClockInfoStatus",
    )
    return adaptive_clock_status[0]


def device_get_bus_type(device):
    """nvmlDeviceGetBusType: https://docs.nvidia.com/deploy/nvml-api/"""
    type = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetBusType(as_handle(device, "device"), type), "nvmlDeviceGetBusType")
    return type[0]


def device_get_gpu_fabric_info(device):
    """nvmlDeviceGetGpuFabricInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    gpu_fabric_info = types.GpuFabricInfo()
    check_status(
        libnvml.nvmlDeviceGetGpuFabricInfo(as_handle(device, "device"), gpu_fabric_info._memory),
        "nvmlDeviceGetGpuFabricInfo",
    )
    return gpu_fabric_info


def device_get_gpu_fabric_info_v(device):
    """nvmlDeviceGetGpuFabricInfoV: https://docs.nvidia.com/deploy/nvml-api/"""
    gpu_fabric_info = types.GpuFabricInfo_v3()
    check_status(
        libnvml.nvmlDeviceGetGpuFabricInfoV(as_handle(device, "device"), gpu_fabric_info._memory),
        "nvmlDeviceGetGpuFabricInfoV",
    )
    return gpu_fabric_info


def device_get_gpu_fabric_info_v4(device):
    """nvmlDeviceGetGpuFabricInfo_v4: https://docs.nvidia.com/deploy/nvml-api/"""
    gpu_fabric_info = types.GpuFabricInfo_v4()
    check_status(
        libnvml.nvmlDeviceGetGpuFabricInfo_v4(as_handle(device, "device"), gpu_fabric_info._memory),
        "nvmlDeviceGetGpuFabricInfo_v4",
    )
    return gpu_fabric_info


def device_get_gpu_fabric_info_v5(device):
    """nvmlDeviceGetGpuFabricInfo_v5: https://docs.nvidia.com/deploy/nvml-api/"""
    gpu_fabric_info = types.GpuFabricInfo_v5()
    check_status(
        libnvml.nvmlDeviceGetGpuFabricInfo_v5(as_handle(device, "device"), gpu_fabric_info._memory),
        "nvmlDeviceGetGpuFabricInfo_v5",
    )
    return gpu_fabric_info


def system_get_conf_compute_capabilities():
    """nvmlSystemGetConfComputeCapabilities: https://docs.nvidia.com/deploy/nvml-api/"""
    capabilities = types.ConfComputeSystemCaps()
    check_status(
        libnvml.nvmlSystemGetConfComputeCapabilities(capabilities._memory), "nvmlSystemGetConfComputeCapabilities"
    )
    return capabilities


def system_get_conf_compute_state():
    """nvmlSystemGetConfComputeState: https://docs.nvidia.com/deploy/nvml-api/"""
    state = types.ConfComputeSystemState()
    check_status(libnvml.nvmlSystemGetConfComputeState(state._memory), "nvmlSystemGetConfComputeState")
    return state


def device_get_conf_compute_mem_size_info(device):
    """nvmlDeviceGetConfComputeMemSizeInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    mem_info = types.ConfComputeMemSizeInfo()
    check_status(
        libnvml.nvmlDeviceGetConfComputeMemSizeInfo(as_handle(device, "device"), mem_info._memory),
        "nvmlDeviceGetConfComputeMemSizeInfo",
    )
    return mem_info


def system_get_conf_compute_gpus_ready_state():
    """nvmlSystemGetConfComputeGpusReadyState: https://docs.nvidia.com/deploy/nvml-api/"""
    is_accepting_work = UINT32.cell()
    check_status(
        libnvml.nvmlSystemGetConfComputeGpusReadyState(is_accepting_work), "nvmlSystemGetConfComputeGpusReadyState"
    )
    return is_accepting_work[0]


def device_get_conf_compute_protected_memory_usage(device):
    """nvmlDeviceGetConfComputeProtectedMemoryUsage: https://docs.nvidia.com/deploy/nvml-api/"""
    memory = types.Memory()
    check_status(
        libnvml.nvmlDeviceGetConfComputeProtectedMemoryUsage(as_handle(device, "device"), memory._memory),
        "nvmlDeviceGetConfComputeProtectedMemoryUsage",
    )
    return memory


def device_get_conf_compute_gpu_certificate(device):
    """nvmlDeviceGetConfComputeGpuCertificate: https://docs.nvidia.com/deploy/nvml-api/"""
    gpu_cert = types.ConfComputeGpuCertificate()
    check_status(
        libnvml.nvmlDeviceGetConfComputeGpuCertificate(as_handle(device, "device"), gpu_cert._memory),
        "nvmlDeviceGetConfComputeGpuCertificate",
    )
    return gpu_cert


def system_get_conf_compute_key_rotation_threshold_info():
    """nvmlSystemGetConfComputeKeyRotationThresholdInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    p_key_rotation_thr_info = types.ConfComputeGetKeyRotationThresholdInfo_v1()
    check_status(
        libnvml.nvmlSystemGetConfComputeKeyRotationThresholdInfo(p_key_rotation_thr_info._memory),
        "nvmlSystemGetConfComputeKeyRotationThresholdInfo",
    )
    return p_key_rotation_thr_info.attacker_advantage


def device_set_conf_compute_unprotected_mem_size(device, size_ki_b):
    """nvmlDeviceSetConfComputeUnprotectedMemSize: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetConfComputeUnprotectedMemSize(
            as_handle(device, "device"), word(as_int(size_ki_b, UINT64, "size_ki_b"))
        ),
        "nvmlDeviceSetConfComputeUnprotectedMemSize",
    )


def system_set_conf_compute_gpus_ready_state(is_accepting_work):
    """nvmlSystemSetConfComputeGpusReadyState: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlSystemSetConfComputeGpusReadyState(as_int(is_accepting_work, UINT32, "is_accepting_work")),
        "nvmlSystemSetConfComputeGpusReadyState",
    )


def system_set_conf_compute_key_rotation_threshold_info(max_attacker_advantage):
    """nvmlSystemSetConfComputeKeyRotationThresholdInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    request = types.ConfComputeSetKeyRotationThresholdInfo_v1()
    request.max_attacker_advantage = as_int(max_attacker_advantage, UINT64, "max_attacker_advantage")
    check_status(
        libnvml.nvmlSystemSetConfComputeKeyRotationThresholdInfo(request._memory),
        "nvmlSystemSetConfComputeKeyRotationThresholdInfo",
    )


def system_get_conf_compute_settings():
    """nvmlSystemGetConfComputeSettings: https://docs.nvidia.com/deploy/nvml-api/"""
    settings = types.SystemConfComputeSettings_v1()
    check_status(libnvml.nvmlSystemGetConfComputeSettings(settings._memory), "nvmlSystemGetConfComputeSettings")
    return settings


def system_get_conf_compute_settings_v2():
    """nvmlSystemGetConfComputeSettings_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    settings = types.SystemConfComputeSettings_v2()
    check_status(libnvml.nvmlSystemGetConfComputeSettings_v2(settings._memory), "nvmlSystemGetConfComputeSettings_v2")
    return settings


def device_get_gsp_firmware_version(device):
    """nvmlDeviceGetGspFirmwareVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    version = TextBuffer()
    check_status(
        libnvml.nvmlDeviceGetGspFirmwareVersion(as_handle(device, "device"), version), "nvmlDeviceGetGspFirmwareVersion"
    )
    return decode(version.value)


def device_get_gsp_firmware_mode(device):
    """nvmlDeviceGetGspFirmwareMode: https://docs.nvidia.com/deploy/nvml-api/"""
    is_enabled = UINT32.cell()
    default_mode = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetGspFirmwareMode(as_handle(device, "device"), is_enabled, default_mode),
        "nvmlDeviceGetGspFirmwareMode",
    )
    return is_enabled[0], default_mode[0]


def device_get_sram_ecc_error_status(device):
    """nvmlDeviceGetSramEccErrorStatus: https://docs.nvidia.com/deploy/nvml-api/"""
    status = types.EccSramErrorStatus_v1()
    check_status(
        libnvml.nvmlDeviceGetSramEccErrorStatus(as_handle(device, "device"), status._memory),
        "nvmlDeviceGetSramEccErrorStatus",
    )
    return status


def device_set_power_management_limit_v2(device, power_scope, power_value_mw):
    """nvmlDeviceSetPowerManagementLimit_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    request = types.PowerValue_v2()
    request.power_scope = as_int(power_scope, UINT8, "power_scope")
    request.power_value_mw = as_int(power_value_mw, UINT32, "power_value_mw")
    check_status(
        libnvml.nvmlDeviceSetPowerManagementLimit_v2(as_handle(device, "device"), request._memory),
        "nvmlDeviceSetPowerManagementLimit_v2",
    )


def device_get_retired_pages(device, cause):
    """nvmlDeviceGetRetiredPages: https://docs.nvidia.com/deploy/nvml-api/"""
    [addresses] = fetch_lists(
        lambda page_count, addresses: libnvml.nvmlDeviceGetRetiredPages(
            as_handle(device, "device"), as_int(cause, INT32, "cause"), page_count, addresses
        ),
        "nvmlDeviceGetRetiredPages",
        "uint64",
    )
    return addresses


def device_get_retired_pages_v2(device, cause):
    """nvmlDeviceGetRetiredPages_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    [addresses, timestamps] = fetch_lists(
        lambda page_count, addresses, timestamps: libnvml.nvmlDeviceGetRetiredPages_v2(
            as_handle(device, "device"), as_int(cause, INT32, "cause"), page_count, addresses, timestamps
        ),
        "nvmlDeviceGetRetiredPages_v2",
        "uint64",
        "uint64",
    )
    return addresses, timestamps


def device_get_retired_pages_pending_status(device):
    """nvmlDeviceGetRetiredPagesPendingStatus: https://docs.nvidia.com/deploy/nvml-api/"""
    is_pending = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetRetiredPagesPendingStatus(as_handle(device, "device"), is_pending),
        "nvmlDeviceGetRetiredPagesPendingStatus",
    )
    return is_pending[0]


def device_get_remapped_rows(device):
    """nvmlDeviceGetRemappedRows: https://docs.nvidia.com/deploy/nvml-api/"""
    corr_rows = UINT32.cell()
    unc_rows = UINT32.cell()
    is_pending = UINT32.cell()
    failure_occurred = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetRemappedRows(
            as_handle(device, "device"), corr_rows, unc_rows, is_pending, failure_occurred
        ),
        "nvmlDeviceGetRemappedRows",
    )
    return corr_rows[0], unc_rows[0], is_pending[0], failure_occurred[0]


def device_get_row_remapper_histogram(device):
    """nvmlDeviceGetRowRemapperHistogram: https://docs.nvidia.com/deploy/nvml-api/"""
    values = types.RowRemapperHistogramValues()
    check_status(
        libnvml.nvmlDeviceGetRowRemapperHistogram(as_handle(device, "device"), values._memory),
        "nvmlDeviceGetRowRemapperHistogram",
    )
    return values


def device_get_architecture(device):
    """nvmlDeviceGetArchitecture: https://docs.nvidia.com/deploy/nvml-api/"""
    arch = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetArchitecture(as_handle(device, "device"), arch), "nvmlDeviceGetArchitecture")
    return arch[0]


def device_get_clk_mon_status(device):
    """nvmlDeviceGetClkMonStatus: https://docs.nvidia.com/deploy/nvml-api/"""
    status = types.ClkMonStatus()
    check_status(
        libnvml.nvmlDeviceGetClkMonStatus(as_handle(device, "device"), status._memory), "nvmlDeviceGetClkMonStatus"
    )
    return status


def device_get_process_utilization(device, last_seen_time_stamp):
    """nvmlDeviceGetProcessUtilization: https://docs.nvidia.com/deploy/nvml-api/"""
    [utilization] = fetch_lists(
        lambda process_samples_count, utilization: libnvml.nvmlDeviceGetProcessUtilization(
            as_handle(device, "device"),
            utilization,
            process_samples_count,
            word(as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")),
        ),
        "nvmlDeviceGetProcessUtilization",
        types.ProcessUtilizationSample,
    )
    return utilization


def device_get_platform_info(device):
    """nvmlDeviceGetPlatformInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    platform_info = types.PlatformInfo_v2()
    check_status(
        libnvml.nvmlDeviceGetPlatformInfo(as_handle(device, "device"), platform_info._memory),
        "nvmlDeviceGetPlatformInfo",
    )
    return platform_info


def device_get_pdi(device):
    """nvmlDeviceGetPdi: https://docs.nvidia.com/deploy/nvml-api/"""
    pdi = types.Pdi_v1()
    check_status(libnvml.nvmlDeviceGetPdi(as_handle(device, "device"), pdi._memory), "nvmlDeviceGetPdi")
    return pdi.value


def device_get_hostname_v1(device):
    """nvmlDeviceGetHostname_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    hostname = types.Hostname_v1()
    check_status(
        libnvml.nvmlDeviceGetHostname_v1(as_handle(device, "device"), hostname._memory), "nvmlDeviceGetHostname_v1"
    )
    return hostname.value


def device_perf_metrics_get_samples_v1(device):
    """nvmlDevicePerfMetricsGetSamples_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    samples = types.PerfMetricsSamples_v1()
    check_status(
        libnvml.nvmlDevicePerfMetricsGetSamples_v1(as_handle(device, "device"), samples._memory),
        "nvmlDevicePerfMetricsGetSamples_v1",
    )
    return samples


def device_get_capabilities(device):
    """nvmlDeviceGetCapabilities: https://docs.nvidia.com/deploy/nvml-api/"""
    caps = types.DeviceCapabilities_v1()
    check_status(
        libnvml.nvmlDeviceGetCapabilities(as_handle(device, "device"), caps._memory), "nvmlDeviceGetCapabilities"
    )
    return caps.cap_mask


def device_get_remapped_rows_v2(device):
    """nvmlDeviceGetRemappedRows_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.RemappedRowsInfo_v2()
    check_status(
        libnvml.nvmlDeviceGetRemappedRows_v2(as_handle(device, "device"), info._memory), "nvmlDeviceGetRemappedRows_v2"
    )
    return info


def device_get_bank_remapper_status_v1(device):
    """nvmlDeviceGetBankRemapperStatus_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    p_bank_remapper_status = types.EccBankRemapperStatus_v1()
    check_status(
        libnvml.nvmlDeviceGetBankRemapperStatus_v1(as_handle(device, "device"), p_bank_remapper_status._memory),
        "nvmlDeviceGetBankRemapperStatus_v1",
    )
    return p_bank_remapper_status
