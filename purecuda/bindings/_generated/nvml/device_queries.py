# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT8, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, fetch_field, fetch_lists, handle_number
from purecuda.bindings._support.raising import (
    LOWEST_ADDRESS,
    TEXT_ROOM,
    as_name,
    new_struct,
    new_text,
    return_text,
    take_text,
)
from purecuda.bindings._support.records.registry import ULONG


def device_get_count_v2():
    """() -> int

    nvmlDeviceGetCount_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    device_count = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetCount_v2(device_count):
        check_status(_returned, "nvmlDeviceGetCount_v2")
    return device_count[0]


def device_get_attributes_v2(device):
    """(device: Index) -> DeviceAttributes

    nvmlDeviceGetAttributes_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _attributes = new_struct(types.DeviceAttributes)
    if _returned := libnvml.nvmlDeviceGetAttributes_v2(word(device), _attributes._memory):
        check_status(_returned, "nvmlDeviceGetAttributes_v2")
    return _attributes


def device_get_handle_by_index_v2(index):
    """(index: Count) -> int

    nvmlDeviceGetHandleByIndex_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    index = as_int(index, UINT32, "index")
    device = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetHandleByIndex_v2(index, device):
        check_status(_returned, "nvmlDeviceGetHandleByIndex_v2")
    return device[0]


def device_get_handle_by_serial(serial):
    """(serial: Text) -> int

    nvmlDeviceGetHandleBySerial: https://docs.nvidia.com/deploy/nvml-api/
    """
    serial = as_name(serial, "serial")
    device = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetHandleBySerial(serial, device):
        check_status(_returned, "nvmlDeviceGetHandleBySerial")
    return device[0]


def device_get_handle_by_uuid(uuid):
    """(uuid: Text) -> int

    nvmlDeviceGetHandleByUUID: https://docs.nvidia.com/deploy/nvml-api/
    """
    uuid = as_name(uuid, "uuid")
    device = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetHandleByUUID(uuid, device):
        check_status(_returned, "nvmlDeviceGetHandleByUUID")
    return device[0]


def device_get_handle_by_pci_bus_id_v2(pci_bus_id):
    """(pci_bus_id: Text) -> int

    nvmlDeviceGetHandleByPciBusId_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    pci_bus_id = as_name(pci_bus_id, "pci_bus_id")
    device = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetHandleByPciBusId_v2(pci_bus_id, device):
        check_status(_returned, "nvmlDeviceGetHandleByPciBusId_v2")
    return device[0]


def device_get_name(device):
    """(device: Index) -> str

    nvmlDeviceGetName: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    try:
        name, _name_at = _name_cell = take_text()
    except IndexError:
        name, _name_at = _name_cell = new_text()
    name.value = b""
    if _returned := libnvml.nvmlDeviceGetName(word(device), _name_at, TEXT_ROOM):
        check_status(_returned, "nvmlDeviceGetName")
    name = name.value.decode("utf-8", "replace")
    return_text(_name_cell)
    return name


def device_get_brand(device):
    """(device: Index) -> int

    nvmlDeviceGetBrand: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    type = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetBrand(word(device), type):
        check_status(_returned, "nvmlDeviceGetBrand")
    return type[0]


def device_get_index(device):
    """(device: Index) -> int

    nvmlDeviceGetIndex: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    index = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetIndex(word(device), index):
        check_status(_returned, "nvmlDeviceGetIndex")
    return index[0]


def device_get_serial(device):
    """(device: Index) -> str

    nvmlDeviceGetSerial: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    try:
        serial, _serial_at = _serial_cell = take_text()
    except IndexError:
        serial, _serial_at = _serial_cell = new_text()
    serial.value = b""
    if _returned := libnvml.nvmlDeviceGetSerial(word(device), _serial_at, TEXT_ROOM):
        check_status(_returned, "nvmlDeviceGetSerial")
    serial = serial.value.decode("utf-8", "replace")
    return_text(_serial_cell)
    return serial


def device_get_module_id(device):
    """(device: Index) -> int

    nvmlDeviceGetModuleId: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    module_id = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetModuleId(word(device), module_id):
        check_status(_returned, "nvmlDeviceGetModuleId")
    return module_id[0]


def device_get_c2c_mode_info_v(device):
    """(device: Index) -> C2cModeInfo_v1

    nvmlDeviceGetC2cModeInfoV: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _c2c_mode_info = new_struct(types.C2cModeInfo_v1)
    if _returned := libnvml.nvmlDeviceGetC2cModeInfoV(word(device), _c2c_mode_info._memory):
        check_status(_returned, "nvmlDeviceGetC2cModeInfoV")
    return _c2c_mode_info


def device_get_memory_affinity(device, node_set_size, scope):
    """(device: Index, node_set_size: Count, scope: Count) -> list[int]

    nvmlDeviceGetMemoryAffinity: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    node_set_size = as_int(node_set_size, UINT32, "node_set_size")
    scope = as_int(scope, UINT32, "scope")
    node_set = records.out_array(ULONG.name, node_set_size, "node_set_size")
    if _returned := libnvml.nvmlDeviceGetMemoryAffinity(word(device), node_set_size, node_set, scope):
        check_status(_returned, "nvmlDeviceGetMemoryAffinity")
    return records.items_of(node_set)


def device_get_cpu_affinity_within_scope(device, cpu_set_size, scope):
    """(device: Index, cpu_set_size: Count, scope: Count) -> list[int]

    nvmlDeviceGetCpuAffinityWithinScope: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    cpu_set_size = as_int(cpu_set_size, UINT32, "cpu_set_size")
    scope = as_int(scope, UINT32, "scope")
    cpu_set = records.out_array(ULONG.name, cpu_set_size, "cpu_set_size")
    if _returned := libnvml.nvmlDeviceGetCpuAffinityWithinScope(word(device), cpu_set_size, cpu_set, scope):
        check_status(_returned, "nvmlDeviceGetCpuAffinityWithinScope")
    return records.items_of(cpu_set)


def device_get_cpu_affinity(device, cpu_set_size):
    """(device: Index, cpu_set_size: Count) -> list[int]

    nvmlDeviceGetCpuAffinity: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    cpu_set_size = as_int(cpu_set_size, UINT32, "cpu_set_size")
    cpu_set = records.out_array(ULONG.name, cpu_set_size, "cpu_set_size")
    if _returned := libnvml.nvmlDeviceGetCpuAffinity(word(device), cpu_set_size, cpu_set):
        check_status(_returned, "nvmlDeviceGetCpuAffinity")
    return records.items_of(cpu_set)


def device_set_cpu_affinity(device):
    """(device: Index) -> None

    nvmlDeviceSetCpuAffinity: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if _returned := libnvml.nvmlDeviceSetCpuAffinity(word(device)):
        check_status(_returned, "nvmlDeviceSetCpuAffinity")


def device_clear_cpu_affinity(device):
    """(device: Index) -> None

    nvmlDeviceClearCpuAffinity: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if _returned := libnvml.nvmlDeviceClearCpuAffinity(word(device)):
        check_status(_returned, "nvmlDeviceClearCpuAffinity")


def device_get_numa_node_id(device):
    """(device: Index) -> int

    nvmlDeviceGetNumaNodeId: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    node = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetNumaNodeId(word(device), node):
        check_status(_returned, "nvmlDeviceGetNumaNodeId")
    return node[0]


def device_get_addressing_mode(device):
    """(device: Index) -> DeviceAddressingMode_v1

    nvmlDeviceGetAddressingMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _mode = new_struct(types.DeviceAddressingMode_v1)
    if _returned := libnvml.nvmlDeviceGetAddressingMode(word(device), _mode._memory):
        check_status(_returned, "nvmlDeviceGetAddressingMode")
    return _mode


def device_get_repair_status(device):
    """(device: Index) -> RepairStatus_v1

    nvmlDeviceGetRepairStatus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _repair_status = new_struct(types.RepairStatus_v1)
    if _returned := libnvml.nvmlDeviceGetRepairStatus(word(device), _repair_status._memory):
        check_status(_returned, "nvmlDeviceGetRepairStatus")
    return _repair_status


def device_get_unrepairable_memory_flag_v1(device):
    """(device: Index) -> int

    nvmlDeviceGetUnrepairableMemoryFlag_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _unrepairable_memory_status = new_struct(types.UnrepairableMemoryStatus_v1)
    if _returned := libnvml.nvmlDeviceGetUnrepairableMemoryFlag_v1(word(device), _unrepairable_memory_status._memory):
        check_status(_returned, "nvmlDeviceGetUnrepairableMemoryFlag_v1")
    return _unrepairable_memory_status.b_unrepairable_memory


def device_get_topology_common_ancestor(device1, device2):
    """(device1: Index, device2: Index) -> int

    nvmlDeviceGetTopologyCommonAncestor: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device1.__class__ is not int or not LOWEST_ADDRESS <= device1 < 1 << 64:
        device1 = handle_number(device1, "device1")
    if device2.__class__ is not int or not LOWEST_ADDRESS <= device2 < 1 << 64:
        device2 = handle_number(device2, "device2")
    path_info = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetTopologyCommonAncestor(word(device1), word(device2), path_info):
        check_status(_returned, "nvmlDeviceGetTopologyCommonAncestor")
    return path_info[0]


def device_get_topology_nearest_gpus(device, level):
    """(device: Index, level: Count) -> list[int]

    nvmlDeviceGetTopologyNearestGpus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    level = as_int(level, INT32, "level")
    [device_array] = fetch_lists(
        lambda count, device_array: libnvml.nvmlDeviceGetTopologyNearestGpus(word(device), level, count, device_array),
        "nvmlDeviceGetTopologyNearestGpus",
        "address",
    )
    return device_array


def device_get_p2p_status(device1, device2, p2p_index):
    """(device1: Index, device2: Index, p2p_index: Count) -> int

    nvmlDeviceGetP2PStatus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device1.__class__ is not int or not LOWEST_ADDRESS <= device1 < 1 << 64:
        device1 = handle_number(device1, "device1")
    if device2.__class__ is not int or not LOWEST_ADDRESS <= device2 < 1 << 64:
        device2 = handle_number(device2, "device2")
    p2p_index = as_int(p2p_index, INT32, "p2p_index")
    p2p_status = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetP2PStatus(word(device1), word(device2), p2p_index, p2p_status):
        check_status(_returned, "nvmlDeviceGetP2PStatus")
    return p2p_status[0]


def device_get_uuid(device):
    """(device: Index) -> str

    nvmlDeviceGetUUID: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    try:
        uuid, _uuid_at = _uuid_cell = take_text()
    except IndexError:
        uuid, _uuid_at = _uuid_cell = new_text()
    uuid.value = b""
    if _returned := libnvml.nvmlDeviceGetUUID(word(device), _uuid_at, TEXT_ROOM):
        check_status(_returned, "nvmlDeviceGetUUID")
    uuid = uuid.value.decode("utf-8", "replace")
    return_text(_uuid_cell)
    return uuid


def device_get_minor_number(device):
    """(device: Index) -> int

    nvmlDeviceGetMinorNumber: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    minor_number = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMinorNumber(word(device), minor_number):
        check_status(_returned, "nvmlDeviceGetMinorNumber")
    return minor_number[0]


def device_get_board_part_number(device):
    """(device: Index) -> str

    nvmlDeviceGetBoardPartNumber: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    try:
        part_number, _part_number_at = _part_number_cell = take_text()
    except IndexError:
        part_number, _part_number_at = _part_number_cell = new_text()
    part_number.value = b""
    if _returned := libnvml.nvmlDeviceGetBoardPartNumber(word(device), _part_number_at, TEXT_ROOM):
        check_status(_returned, "nvmlDeviceGetBoardPartNumber")
    part_number = part_number.value.decode("utf-8", "replace")
    return_text(_part_number_cell)
    return part_number


def device_get_inforom_version(device, object):
    """(device: Index, object: Count) -> str

    nvmlDeviceGetInforomVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    object = as_int(object, INT32, "object")
    try:
        version, _version_at = _version_cell = take_text()
    except IndexError:
        version, _version_at = _version_cell = new_text()
    version.value = b""
    if _returned := libnvml.nvmlDeviceGetInforomVersion(word(device), object, _version_at, TEXT_ROOM):
        check_status(_returned, "nvmlDeviceGetInforomVersion")
    version = version.value.decode("utf-8", "replace")
    return_text(_version_cell)
    return version


def device_get_inforom_image_version(device):
    """(device: Index) -> str

    nvmlDeviceGetInforomImageVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    try:
        version, _version_at = _version_cell = take_text()
    except IndexError:
        version, _version_at = _version_cell = new_text()
    version.value = b""
    if _returned := libnvml.nvmlDeviceGetInforomImageVersion(word(device), _version_at, TEXT_ROOM):
        check_status(_returned, "nvmlDeviceGetInforomImageVersion")
    version = version.value.decode("utf-8", "replace")
    return_text(_version_cell)
    return version


def device_get_inforom_configuration_checksum(device):
    """(device: Index) -> int

    nvmlDeviceGetInforomConfigurationChecksum: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    checksum = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetInforomConfigurationChecksum(word(device), checksum):
        check_status(_returned, "nvmlDeviceGetInforomConfigurationChecksum")
    return checksum[0]


def device_validate_inforom(device):
    """(device: Index) -> None

    nvmlDeviceValidateInforom: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if _returned := libnvml.nvmlDeviceValidateInforom(word(device)):
        check_status(_returned, "nvmlDeviceValidateInforom")


def device_get_last_bbx_flush_time(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetLastBBXFlushTime: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    timestamp = UINT64.cell()
    duration_us = ULONG.cell()
    if _returned := libnvml.nvmlDeviceGetLastBBXFlushTime(word(device), timestamp, duration_us):
        check_status(_returned, "nvmlDeviceGetLastBBXFlushTime")
    return timestamp[0], duration_us[0]


def device_get_bbx_time_data_v1(device):
    """(device: Index) -> BBXTimeData_v1

    nvmlDeviceGetBBXTimeData_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _time_data = new_struct(types.BBXTimeData_v1)
    if _returned := libnvml.nvmlDeviceGetBBXTimeData_v1(word(device), _time_data._memory):
        check_status(_returned, "nvmlDeviceGetBBXTimeData_v1")
    return _time_data


def device_get_gpu_uptime_v1(device):
    """(device: Index) -> GpuUptime_v1

    nvmlDeviceGetGpuUptime_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _uptime = new_struct(types.GpuUptime_v1)
    if _returned := libnvml.nvmlDeviceGetGpuUptime_v1(word(device), _uptime._memory):
        check_status(_returned, "nvmlDeviceGetGpuUptime_v1")
    return _uptime


def device_get_display_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetDisplayMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    display = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetDisplayMode(word(device), display):
        check_status(_returned, "nvmlDeviceGetDisplayMode")
    return display[0]


def device_get_display_active(device):
    """(device: Index) -> int

    nvmlDeviceGetDisplayActive: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    is_active = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetDisplayActive(word(device), is_active):
        check_status(_returned, "nvmlDeviceGetDisplayActive")
    return is_active[0]


def device_get_persistence_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetPersistenceMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetPersistenceMode(word(device), mode):
        check_status(_returned, "nvmlDeviceGetPersistenceMode")
    return mode[0]


def device_get_pci_info_ext(device):
    """(device: Index) -> PciInfoExt_v1

    nvmlDeviceGetPciInfoExt: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _pci = new_struct(types.PciInfoExt_v1)
    if _returned := libnvml.nvmlDeviceGetPciInfoExt(word(device), _pci._memory):
        check_status(_returned, "nvmlDeviceGetPciInfoExt")
    return _pci


def device_get_pci_info_v3(device):
    """(device: Index) -> PciInfo

    nvmlDeviceGetPciInfo_v3: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _pci = new_struct(types.PciInfo)
    if _returned := libnvml.nvmlDeviceGetPciInfo_v3(word(device), _pci._memory):
        check_status(_returned, "nvmlDeviceGetPciInfo_v3")
    return _pci


def device_get_max_pcie_link_generation(device):
    """(device: Index) -> int

    nvmlDeviceGetMaxPcieLinkGeneration: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    max_link_gen = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMaxPcieLinkGeneration(word(device), max_link_gen):
        check_status(_returned, "nvmlDeviceGetMaxPcieLinkGeneration")
    return max_link_gen[0]


def device_get_gpu_max_pcie_link_generation(device):
    """(device: Index) -> int

    nvmlDeviceGetGpuMaxPcieLinkGeneration: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    max_link_gen_device = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetGpuMaxPcieLinkGeneration(word(device), max_link_gen_device):
        check_status(_returned, "nvmlDeviceGetGpuMaxPcieLinkGeneration")
    return max_link_gen_device[0]


def device_get_max_pcie_link_width(device):
    """(device: Index) -> int

    nvmlDeviceGetMaxPcieLinkWidth: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    max_link_width = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMaxPcieLinkWidth(word(device), max_link_width):
        check_status(_returned, "nvmlDeviceGetMaxPcieLinkWidth")
    return max_link_width[0]


def device_get_curr_pcie_link_generation(device):
    """(device: Index) -> int

    nvmlDeviceGetCurrPcieLinkGeneration: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    curr_link_gen = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetCurrPcieLinkGeneration(word(device), curr_link_gen):
        check_status(_returned, "nvmlDeviceGetCurrPcieLinkGeneration")
    return curr_link_gen[0]


def device_get_curr_pcie_link_width(device):
    """(device: Index) -> int

    nvmlDeviceGetCurrPcieLinkWidth: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    curr_link_width = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetCurrPcieLinkWidth(word(device), curr_link_width):
        check_status(_returned, "nvmlDeviceGetCurrPcieLinkWidth")
    return curr_link_width[0]


def device_get_pcie_throughput(device, counter):
    """(device: Index, counter: Count) -> int

    nvmlDeviceGetPcieThroughput: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    counter = as_int(counter, INT32, "counter")
    value = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPcieThroughput(word(device), counter, value):
        check_status(_returned, "nvmlDeviceGetPcieThroughput")
    return value[0]


def device_get_pcie_replay_counter(device):
    """(device: Index) -> int

    nvmlDeviceGetPcieReplayCounter: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    value = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPcieReplayCounter(word(device), value):
        check_status(_returned, "nvmlDeviceGetPcieReplayCounter")
    return value[0]


def device_get_clock_info(device, type):
    """(device: Index, type: Count) -> int

    nvmlDeviceGetClockInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    type = as_int(type, INT32, "type")
    clock = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetClockInfo(word(device), type, clock):
        check_status(_returned, "nvmlDeviceGetClockInfo")
    return clock[0]


def device_get_max_clock_info(device, type):
    """(device: Index, type: Count) -> int

    nvmlDeviceGetMaxClockInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    type = as_int(type, INT32, "type")
    clock = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMaxClockInfo(word(device), type, clock):
        check_status(_returned, "nvmlDeviceGetMaxClockInfo")
    return clock[0]


def device_get_gpc_clk_vf_offset(device):
    """(device: Index) -> int

    nvmlDeviceGetGpcClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    offset = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetGpcClkVfOffset(word(device), offset):
        check_status(_returned, "nvmlDeviceGetGpcClkVfOffset")
    return offset[0]


def device_get_applications_clock(device, clock_type):
    """(device: Index, clock_type: Count) -> int

    nvmlDeviceGetApplicationsClock: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    clock_type = as_int(clock_type, INT32, "clock_type")
    clock_m_hz = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetApplicationsClock(word(device), clock_type, clock_m_hz):
        check_status(_returned, "nvmlDeviceGetApplicationsClock")
    return clock_m_hz[0]


def device_get_default_applications_clock(device, clock_type):
    """(device: Index, clock_type: Count) -> int

    nvmlDeviceGetDefaultApplicationsClock: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    clock_type = as_int(clock_type, INT32, "clock_type")
    clock_m_hz = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetDefaultApplicationsClock(word(device), clock_type, clock_m_hz):
        check_status(_returned, "nvmlDeviceGetDefaultApplicationsClock")
    return clock_m_hz[0]


def device_get_clock(device, clock_type, clock_id):
    """(device: Index, clock_type: Count, clock_id: Count) -> int

    nvmlDeviceGetClock: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    clock_type = as_int(clock_type, INT32, "clock_type")
    clock_id = as_int(clock_id, INT32, "clock_id")
    clock_m_hz = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetClock(word(device), clock_type, clock_id, clock_m_hz):
        check_status(_returned, "nvmlDeviceGetClock")
    return clock_m_hz[0]


def device_get_max_customer_boost_clock(device, clock_type):
    """(device: Index, clock_type: Count) -> int

    nvmlDeviceGetMaxCustomerBoostClock: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    clock_type = as_int(clock_type, INT32, "clock_type")
    clock_m_hz = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMaxCustomerBoostClock(word(device), clock_type, clock_m_hz):
        check_status(_returned, "nvmlDeviceGetMaxCustomerBoostClock")
    return clock_m_hz[0]


def device_get_supported_memory_clocks(device):
    """(device: Index) -> list[int]

    nvmlDeviceGetSupportedMemoryClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [clocks_m_hz] = fetch_lists(
        lambda count, clocks_m_hz: libnvml.nvmlDeviceGetSupportedMemoryClocks(word(device), count, clocks_m_hz),
        "nvmlDeviceGetSupportedMemoryClocks",
        "uint32",
    )
    return clocks_m_hz


def device_get_supported_graphics_clocks(device, memory_clock_m_hz):
    """(device: Index, memory_clock_m_hz: Count) -> list[int]

    nvmlDeviceGetSupportedGraphicsClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    memory_clock_m_hz = as_int(memory_clock_m_hz, UINT32, "memory_clock_m_hz")
    [clocks_m_hz] = fetch_lists(
        lambda count, clocks_m_hz: libnvml.nvmlDeviceGetSupportedGraphicsClocks(
            word(device), memory_clock_m_hz, count, clocks_m_hz
        ),
        "nvmlDeviceGetSupportedGraphicsClocks",
        "uint32",
    )
    return clocks_m_hz


def device_get_auto_boosted_clocks_enabled(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetAutoBoostedClocksEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    is_enabled = INT32.cell()
    default_is_enabled = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetAutoBoostedClocksEnabled(word(device), is_enabled, default_is_enabled):
        check_status(_returned, "nvmlDeviceGetAutoBoostedClocksEnabled")
    return is_enabled[0], default_is_enabled[0]


def device_get_fan_speed(device):
    """(device: Index) -> int

    nvmlDeviceGetFanSpeed: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    speed = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetFanSpeed(word(device), speed):
        check_status(_returned, "nvmlDeviceGetFanSpeed")
    return speed[0]


def device_get_fan_speed_v2(device, fan):
    """(device: Index, fan: Count) -> int

    nvmlDeviceGetFanSpeed_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    speed = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetFanSpeed_v2(word(device), fan, speed):
        check_status(_returned, "nvmlDeviceGetFanSpeed_v2")
    return speed[0]


def device_get_fan_speed_rpm(device, fan):
    """(device: Index, fan: Count) -> int

    nvmlDeviceGetFanSpeedRPM: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _fan_speed = new_struct(types.FanSpeedInfo_v1)
    _fan_speed.fan = as_int(fan, UINT32, "fan")
    if _returned := libnvml.nvmlDeviceGetFanSpeedRPM(word(device), _fan_speed._memory):
        check_status(_returned, "nvmlDeviceGetFanSpeedRPM")
    return _fan_speed.speed


def device_get_target_fan_speed(device, fan):
    """(device: Index, fan: Count) -> int

    nvmlDeviceGetTargetFanSpeed: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    target_speed = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetTargetFanSpeed(word(device), fan, target_speed):
        check_status(_returned, "nvmlDeviceGetTargetFanSpeed")
    return target_speed[0]


def device_get_min_max_fan_speed(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetMinMaxFanSpeed: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    min_speed = UINT32.cell()
    max_speed = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMinMaxFanSpeed(word(device), min_speed, max_speed):
        check_status(_returned, "nvmlDeviceGetMinMaxFanSpeed")
    return min_speed[0], max_speed[0]


def device_get_fan_control_policy_v2(device, fan):
    """(device: Index, fan: Count) -> int

    nvmlDeviceGetFanControlPolicy_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    policy = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetFanControlPolicy_v2(word(device), fan, policy):
        check_status(_returned, "nvmlDeviceGetFanControlPolicy_v2")
    return policy[0]


def device_get_num_fans(device):
    """(device: Index) -> int

    nvmlDeviceGetNumFans: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    num_fans = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetNumFans(word(device), num_fans):
        check_status(_returned, "nvmlDeviceGetNumFans")
    return num_fans[0]


def device_get_temperature(device, sensor_type):
    """(device: Index, sensor_type: Count) -> int

    nvmlDeviceGetTemperature: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    sensor_type = as_int(sensor_type, INT32, "sensor_type")
    temp = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetTemperature(word(device), sensor_type, temp):
        check_status(_returned, "nvmlDeviceGetTemperature")
    return temp[0]


def device_get_cooler_info(device, index=0):
    """(device: Index, index: Count = 0) -> CoolerInfo_v1

    nvmlDeviceGetCoolerInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _cooler_info = new_struct(types.CoolerInfo_v1)
    _cooler_info.index = as_int(index, UINT32, "index")
    if _returned := libnvml.nvmlDeviceGetCoolerInfo(word(device), _cooler_info._memory):
        check_status(_returned, "nvmlDeviceGetCoolerInfo")
    return _cooler_info


def device_get_temperature_v(device, sensorType):
    """(device: Index, sensorType: Count) -> int

    nvmlDeviceGetTemperatureV: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _temperature = new_struct(types.Temperature_v1)
    _temperature.sensor_type = as_int(sensorType, INT32, "sensorType")
    if _returned := libnvml.nvmlDeviceGetTemperatureV(word(device), _temperature._memory):
        check_status(_returned, "nvmlDeviceGetTemperatureV")
    return _temperature.temperature


def device_get_temperature_threshold(device, threshold_type):
    """(device: Index, threshold_type: Count) -> int

    nvmlDeviceGetTemperatureThreshold: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    threshold_type = as_int(threshold_type, INT32, "threshold_type")
    temp = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetTemperatureThreshold(word(device), threshold_type, temp):
        check_status(_returned, "nvmlDeviceGetTemperatureThreshold")
    return temp[0]


def device_get_margin_temperature(device):
    """(device: Index) -> int

    nvmlDeviceGetMarginTemperature: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _margin_temp_info = new_struct(types.MarginTemperature_v1)
    if _returned := libnvml.nvmlDeviceGetMarginTemperature(word(device), _margin_temp_info._memory):
        check_status(_returned, "nvmlDeviceGetMarginTemperature")
    return _margin_temp_info.margin_temperature


def device_get_thermal_settings(device, sensor_index):
    """(device: Index, sensor_index: Count) -> GpuThermalSettings

    nvmlDeviceGetThermalSettings: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    sensor_index = as_int(sensor_index, UINT32, "sensor_index")
    _p_thermal_settings = new_struct(types.GpuThermalSettings)
    if _returned := libnvml.nvmlDeviceGetThermalSettings(word(device), sensor_index, _p_thermal_settings._memory):
        check_status(_returned, "nvmlDeviceGetThermalSettings")
    return _p_thermal_settings


def device_get_performance_state(device):
    """(device: Index) -> int

    nvmlDeviceGetPerformanceState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    p_state = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetPerformanceState(word(device), p_state):
        check_status(_returned, "nvmlDeviceGetPerformanceState")
    return p_state[0]


def device_get_current_clocks_event_reasons(device):
    """(device: Index) -> int

    nvmlDeviceGetCurrentClocksEventReasons: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    clocks_event_reasons = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetCurrentClocksEventReasons(word(device), clocks_event_reasons):
        check_status(_returned, "nvmlDeviceGetCurrentClocksEventReasons")
    return clocks_event_reasons[0]


def device_get_current_clocks_throttle_reasons(device):
    """(device: Index) -> int

    nvmlDeviceGetCurrentClocksThrottleReasons: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    clocks_throttle_reasons = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetCurrentClocksThrottleReasons(word(device), clocks_throttle_reasons):
        check_status(_returned, "nvmlDeviceGetCurrentClocksThrottleReasons")
    return clocks_throttle_reasons[0]


def device_get_supported_clocks_event_reasons(device):
    """(device: Index) -> int

    nvmlDeviceGetSupportedClocksEventReasons: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    supported_clocks_event_reasons = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetSupportedClocksEventReasons(word(device), supported_clocks_event_reasons):
        check_status(_returned, "nvmlDeviceGetSupportedClocksEventReasons")
    return supported_clocks_event_reasons[0]


def device_get_supported_clocks_throttle_reasons(device):
    """(device: Index) -> int

    nvmlDeviceGetSupportedClocksThrottleReasons: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    supported_clocks_throttle_reasons = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetSupportedClocksThrottleReasons(
        word(device), supported_clocks_throttle_reasons
    ):
        check_status(_returned, "nvmlDeviceGetSupportedClocksThrottleReasons")
    return supported_clocks_throttle_reasons[0]


def device_get_power_state(device):
    """(device: Index) -> int

    nvmlDeviceGetPowerState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    p_state = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetPowerState(word(device), p_state):
        check_status(_returned, "nvmlDeviceGetPowerState")
    return p_state[0]


def device_get_dynamic_pstates_info(device):
    """(device: Index) -> GpuDynamicPstatesInfo

    nvmlDeviceGetDynamicPstatesInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_dynamic_pstates_info = new_struct(types.GpuDynamicPstatesInfo)
    if _returned := libnvml.nvmlDeviceGetDynamicPstatesInfo(word(device), _p_dynamic_pstates_info._memory):
        check_status(_returned, "nvmlDeviceGetDynamicPstatesInfo")
    return _p_dynamic_pstates_info


def device_get_mem_clk_vf_offset(device):
    """(device: Index) -> int

    nvmlDeviceGetMemClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    offset = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetMemClkVfOffset(word(device), offset):
        check_status(_returned, "nvmlDeviceGetMemClkVfOffset")
    return offset[0]


def device_get_min_max_clock_of_p_state(device, type, pstate):
    """(device: Index, type: Count, pstate: Count) -> tuple[int, int]

    nvmlDeviceGetMinMaxClockOfPState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    type = as_int(type, INT32, "type")
    pstate = as_int(pstate, INT32, "pstate")
    min_clock_m_hz = UINT32.cell()
    max_clock_m_hz = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMinMaxClockOfPState(
        word(device), type, pstate, min_clock_m_hz, max_clock_m_hz
    ):
        check_status(_returned, "nvmlDeviceGetMinMaxClockOfPState")
    return min_clock_m_hz[0], max_clock_m_hz[0]


def device_get_supported_performance_states(device):
    """(device: Index) -> list[int]

    nvmlDeviceGetSupportedPerformanceStates: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    pstates = records.out_array("int32", 16, "16")
    if _returned := libnvml.nvmlDeviceGetSupportedPerformanceStates(word(device), pstates, 64):
        check_status(_returned, "nvmlDeviceGetSupportedPerformanceStates")
    return records.items_of(pstates)


def device_get_gpc_clk_min_max_vf_offset(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetGpcClkMinMaxVfOffset: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    min_offset = INT32.cell()
    max_offset = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetGpcClkMinMaxVfOffset(word(device), min_offset, max_offset):
        check_status(_returned, "nvmlDeviceGetGpcClkMinMaxVfOffset")
    return min_offset[0], max_offset[0]


def device_get_mem_clk_min_max_vf_offset(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetMemClkMinMaxVfOffset: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    min_offset = INT32.cell()
    max_offset = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetMemClkMinMaxVfOffset(word(device), min_offset, max_offset):
        check_status(_returned, "nvmlDeviceGetMemClkMinMaxVfOffset")
    return min_offset[0], max_offset[0]


def device_get_clock_offsets(device, clock_type, pstate):
    """(device: Index, clock_type: Count, pstate: Count) -> ClockOffset_v1

    nvmlDeviceGetClockOffsets: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _info = new_struct(types.ClockOffset_v1)
    _info.type = as_int(clock_type, INT32, "clock_type")
    _info.pstate = as_int(pstate, INT32, "pstate")
    if _returned := libnvml.nvmlDeviceGetClockOffsets(word(device), _info._memory):
        check_status(_returned, "nvmlDeviceGetClockOffsets")
    return _info


def device_set_clock_offsets(device, info):
    """(device: Index, info: ClockOffset_v1 | list[ClockOffset_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceSetClockOffsets: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    info = records.as_structs(info, "info", types.ClockOffset_v1)
    if _returned := libnvml.nvmlDeviceSetClockOffsets(word(device), info):
        check_status(_returned, "nvmlDeviceSetClockOffsets")


def device_get_performance_modes(device):
    """(device: Index) -> str

    nvmlDeviceGetPerformanceModes: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _perf_modes = new_struct(types.DevicePerfModes_v1)
    if _returned := libnvml.nvmlDeviceGetPerformanceModes(word(device), _perf_modes._memory):
        check_status(_returned, "nvmlDeviceGetPerformanceModes")
    return _perf_modes.str


def device_get_current_clock_freqs(device):
    """(device: Index) -> str

    nvmlDeviceGetCurrentClockFreqs: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _current_clock_freqs = new_struct(types.DeviceCurrentClockFreqs_v1)
    if _returned := libnvml.nvmlDeviceGetCurrentClockFreqs(word(device), _current_clock_freqs._memory):
        check_status(_returned, "nvmlDeviceGetCurrentClockFreqs")
    return _current_clock_freqs.str


def device_get_power_management_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetPowerManagementMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetPowerManagementMode(word(device), mode):
        check_status(_returned, "nvmlDeviceGetPowerManagementMode")
    return mode[0]


def device_get_power_management_limit(device):
    """(device: Index) -> int

    nvmlDeviceGetPowerManagementLimit: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    limit = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPowerManagementLimit(word(device), limit):
        check_status(_returned, "nvmlDeviceGetPowerManagementLimit")
    return limit[0]


def device_get_power_management_limit_constraints(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetPowerManagementLimitConstraints: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    min_limit = UINT32.cell()
    max_limit = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPowerManagementLimitConstraints(word(device), min_limit, max_limit):
        check_status(_returned, "nvmlDeviceGetPowerManagementLimitConstraints")
    return min_limit[0], max_limit[0]


def device_get_power_management_default_limit(device):
    """(device: Index) -> int

    nvmlDeviceGetPowerManagementDefaultLimit: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    default_limit = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPowerManagementDefaultLimit(word(device), default_limit):
        check_status(_returned, "nvmlDeviceGetPowerManagementDefaultLimit")
    return default_limit[0]


def device_get_power_usage(device):
    """(device: Index) -> int

    nvmlDeviceGetPowerUsage: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    power = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPowerUsage(word(device), power):
        check_status(_returned, "nvmlDeviceGetPowerUsage")
    return power[0]


def device_get_power_mizer_mode_v1(device):
    """(device: Index) -> DevicePowerMizerModes_v1

    nvmlDeviceGetPowerMizerMode_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _power_mizer_mode = new_struct(types.DevicePowerMizerModes_v1)
    if _returned := libnvml.nvmlDeviceGetPowerMizerMode_v1(word(device), _power_mizer_mode._memory):
        check_status(_returned, "nvmlDeviceGetPowerMizerMode_v1")
    return _power_mizer_mode


def device_set_power_mizer_mode_v1(device, power_mizer_mode):
    """(device: Index, power_mizer_mode: DevicePowerMizerModes_v1 | list[DevicePowerMizerModes_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceSetPowerMizerMode_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    power_mizer_mode = records.as_structs(power_mizer_mode, "power_mizer_mode", types.DevicePowerMizerModes_v1)
    if _returned := libnvml.nvmlDeviceSetPowerMizerMode_v1(word(device), power_mizer_mode):
        check_status(_returned, "nvmlDeviceSetPowerMizerMode_v1")


def device_get_total_energy_consumption(device):
    """(device: Index) -> int

    nvmlDeviceGetTotalEnergyConsumption: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    energy = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetTotalEnergyConsumption(word(device), energy):
        check_status(_returned, "nvmlDeviceGetTotalEnergyConsumption")
    return energy[0]


def device_get_enforced_power_limit(device):
    """(device: Index) -> int

    nvmlDeviceGetEnforcedPowerLimit: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    limit = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetEnforcedPowerLimit(word(device), limit):
        check_status(_returned, "nvmlDeviceGetEnforcedPowerLimit")
    return limit[0]


def device_set_adaptive_tgp_mode_v1(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetAdaptiveTgpMode_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = as_int(mode, INT32, "mode")
    if _returned := libnvml.nvmlDeviceSetAdaptiveTgpMode_v1(word(device), mode):
        check_status(_returned, "nvmlDeviceSetAdaptiveTgpMode_v1")


def device_get_adaptive_tgp_mode_info_v1(device):
    """(device: Index) -> AdaptiveTgpModeInfo_v1

    nvmlDeviceGetAdaptiveTgpModeInfo_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _info = new_struct(types.AdaptiveTgpModeInfo_v1)
    if _returned := libnvml.nvmlDeviceGetAdaptiveTgpModeInfo_v1(word(device), _info._memory):
        check_status(_returned, "nvmlDeviceGetAdaptiveTgpModeInfo_v1")
    return _info


def device_get_gpu_operation_mode(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetGpuOperationMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    current = INT32.cell()
    pending = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetGpuOperationMode(word(device), current, pending):
        check_status(_returned, "nvmlDeviceGetGpuOperationMode")
    return current[0], pending[0]


def device_get_memory_info(device):
    """(device: Index) -> Memory

    nvmlDeviceGetMemoryInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _memory = new_struct(types.Memory)
    if _returned := libnvml.nvmlDeviceGetMemoryInfo(word(device), _memory._memory):
        check_status(_returned, "nvmlDeviceGetMemoryInfo")
    return _memory


def device_get_memory_info_v2(device):
    """(device: Index) -> Memory_v2

    nvmlDeviceGetMemoryInfo_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _memory = new_struct(types.Memory_v2)
    if _returned := libnvml.nvmlDeviceGetMemoryInfo_v2(word(device), _memory._memory):
        check_status(_returned, "nvmlDeviceGetMemoryInfo_v2")
    return _memory


def device_set_memory_limits_v1(device, limits):
    """(device: Index, limits: SetMemoryLimits_v1 | list[SetMemoryLimits_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceSetMemoryLimits_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    limits = records.as_structs(limits, "limits", types.SetMemoryLimits_v1)
    if _returned := libnvml.nvmlDeviceSetMemoryLimits_v1(word(device), limits):
        check_status(_returned, "nvmlDeviceSetMemoryLimits_v1")


def device_get_compute_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetComputeMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetComputeMode(word(device), mode):
        check_status(_returned, "nvmlDeviceGetComputeMode")
    return mode[0]


def device_get_cuda_compute_capability(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetCudaComputeCapability: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    major = INT32.cell()
    minor = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetCudaComputeCapability(word(device), major, minor):
        check_status(_returned, "nvmlDeviceGetCudaComputeCapability")
    return major[0], minor[0]


def device_get_dram_encryption_mode(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetDramEncryptionMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _current = new_struct(types.DramEncryptionInfo_v1)
    _pending = new_struct(types.DramEncryptionInfo_v1)
    if _returned := libnvml.nvmlDeviceGetDramEncryptionMode(word(device), _current._memory, _pending._memory):
        check_status(_returned, "nvmlDeviceGetDramEncryptionMode")
    return _current.encryption_state, _pending.encryption_state


def device_set_dram_encryption_mode(device, dram_encryption):
    """(device: Index, dram_encryption: Count) -> None

    nvmlDeviceSetDramEncryptionMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _dram_encryption = new_struct(types.DramEncryptionInfo_v1)
    _dram_encryption.encryption_state = as_int(dram_encryption, INT32, "dram_encryption")
    if _returned := libnvml.nvmlDeviceSetDramEncryptionMode(word(device), _dram_encryption._memory):
        check_status(_returned, "nvmlDeviceSetDramEncryptionMode")


def device_get_ecc_mode(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetEccMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    current = INT32.cell()
    pending = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetEccMode(word(device), current, pending):
        check_status(_returned, "nvmlDeviceGetEccMode")
    return current[0], pending[0]


def device_get_default_ecc_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetDefaultEccMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    default_mode = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetDefaultEccMode(word(device), default_mode):
        check_status(_returned, "nvmlDeviceGetDefaultEccMode")
    return default_mode[0]


def device_get_board_id(device):
    """(device: Index) -> int

    nvmlDeviceGetBoardId: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    board_id = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetBoardId(word(device), board_id):
        check_status(_returned, "nvmlDeviceGetBoardId")
    return board_id[0]


def device_get_multi_gpu_board(device):
    """(device: Index) -> int

    nvmlDeviceGetMultiGpuBoard: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    multi_gpu_bool = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMultiGpuBoard(word(device), multi_gpu_bool):
        check_status(_returned, "nvmlDeviceGetMultiGpuBoard")
    return multi_gpu_bool[0]


def device_get_total_ecc_errors(device, error_type, counter_type):
    """(device: Index, error_type: Count, counter_type: Count) -> int

    nvmlDeviceGetTotalEccErrors: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    error_type = as_int(error_type, INT32, "error_type")
    counter_type = as_int(counter_type, INT32, "counter_type")
    ecc_counts = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetTotalEccErrors(word(device), error_type, counter_type, ecc_counts):
        check_status(_returned, "nvmlDeviceGetTotalEccErrors")
    return ecc_counts[0]


def device_get_detailed_ecc_errors(device, error_type, counter_type):
    """(device: Index, error_type: Count, counter_type: Count) -> EccErrorCounts

    nvmlDeviceGetDetailedEccErrors: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    error_type = as_int(error_type, INT32, "error_type")
    counter_type = as_int(counter_type, INT32, "counter_type")
    _ecc_counts = new_struct(types.EccErrorCounts)
    if _returned := libnvml.nvmlDeviceGetDetailedEccErrors(word(device), error_type, counter_type, _ecc_counts._memory):
        check_status(_returned, "nvmlDeviceGetDetailedEccErrors")
    return _ecc_counts


def device_get_memory_error_counter(device, error_type, counter_type, location_type):
    """(device: Index, error_type: Count, counter_type: Count, location_type: Count) -> int

    nvmlDeviceGetMemoryErrorCounter: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    error_type = as_int(error_type, INT32, "error_type")
    counter_type = as_int(counter_type, INT32, "counter_type")
    location_type = as_int(location_type, INT32, "location_type")
    count = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetMemoryErrorCounter(
        word(device), error_type, counter_type, location_type, count
    ):
        check_status(_returned, "nvmlDeviceGetMemoryErrorCounter")
    return count[0]


def device_get_utilization_rates(device):
    """(device: Index) -> Utilization

    nvmlDeviceGetUtilizationRates: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _utilization = new_struct(types.Utilization)
    if _returned := libnvml.nvmlDeviceGetUtilizationRates(word(device), _utilization._memory):
        check_status(_returned, "nvmlDeviceGetUtilizationRates")
    return _utilization


def device_get_encoder_utilization(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetEncoderUtilization: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    utilization = UINT32.cell()
    sampling_period_us = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetEncoderUtilization(word(device), utilization, sampling_period_us):
        check_status(_returned, "nvmlDeviceGetEncoderUtilization")
    return utilization[0], sampling_period_us[0]


def device_get_encoder_capacity(device, encoder_query_type):
    """(device: Index, encoder_query_type: Count) -> int

    nvmlDeviceGetEncoderCapacity: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    encoder_query_type = as_int(encoder_query_type, INT32, "encoder_query_type")
    encoder_capacity = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetEncoderCapacity(word(device), encoder_query_type, encoder_capacity):
        check_status(_returned, "nvmlDeviceGetEncoderCapacity")
    return encoder_capacity[0]


def device_get_encoder_stats(device):
    """(device: Index) -> tuple[int, int, int]

    nvmlDeviceGetEncoderStats: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    session_count = UINT32.cell()
    average_fps = UINT32.cell()
    average_latency = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetEncoderStats(word(device), session_count, average_fps, average_latency):
        check_status(_returned, "nvmlDeviceGetEncoderStats")
    return session_count[0], average_fps[0], average_latency[0]


def device_get_encoder_sessions(device):
    """(device: Index) -> list[EncoderSessionInfo]

    nvmlDeviceGetEncoderSessions: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [session_infos] = fetch_lists(
        lambda session_count, session_infos: libnvml.nvmlDeviceGetEncoderSessions(
            word(device), session_count, session_infos
        ),
        "nvmlDeviceGetEncoderSessions",
        types.EncoderSessionInfo,
    )
    return session_infos


def device_get_decoder_utilization(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetDecoderUtilization: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    utilization = UINT32.cell()
    sampling_period_us = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetDecoderUtilization(word(device), utilization, sampling_period_us):
        check_status(_returned, "nvmlDeviceGetDecoderUtilization")
    return utilization[0], sampling_period_us[0]


def device_get_jpg_utilization(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetJpgUtilization: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    utilization = UINT32.cell()
    sampling_period_us = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetJpgUtilization(word(device), utilization, sampling_period_us):
        check_status(_returned, "nvmlDeviceGetJpgUtilization")
    return utilization[0], sampling_period_us[0]


def device_get_ofa_utilization(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetOfaUtilization: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    utilization = UINT32.cell()
    sampling_period_us = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetOfaUtilization(word(device), utilization, sampling_period_us):
        check_status(_returned, "nvmlDeviceGetOfaUtilization")
    return utilization[0], sampling_period_us[0]


def device_get_fbc_stats(device):
    """(device: Index) -> FBCStats

    nvmlDeviceGetFBCStats: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _fbc_stats = new_struct(types.FBCStats)
    if _returned := libnvml.nvmlDeviceGetFBCStats(word(device), _fbc_stats._memory):
        check_status(_returned, "nvmlDeviceGetFBCStats")
    return _fbc_stats


def device_get_fbc_sessions(device):
    """(device: Index) -> list[FBCSessionInfo]

    nvmlDeviceGetFBCSessions: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [session_info] = fetch_lists(
        lambda session_count, session_info: libnvml.nvmlDeviceGetFBCSessions(word(device), session_count, session_info),
        "nvmlDeviceGetFBCSessions",
        types.FBCSessionInfo,
    )
    return session_info


def device_get_driver_model_v2(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetDriverModel_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    current = INT32.cell()
    pending = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetDriverModel_v2(word(device), current, pending):
        check_status(_returned, "nvmlDeviceGetDriverModel_v2")
    return current[0], pending[0]


def device_get_vbios_version(device):
    """(device: Index) -> str

    nvmlDeviceGetVbiosVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    try:
        version, _version_at = _version_cell = take_text()
    except IndexError:
        version, _version_at = _version_cell = new_text()
    version.value = b""
    if _returned := libnvml.nvmlDeviceGetVbiosVersion(word(device), _version_at, TEXT_ROOM):
        check_status(_returned, "nvmlDeviceGetVbiosVersion")
    version = version.value.decode("utf-8", "replace")
    return_text(_version_cell)
    return version


def device_get_bridge_chip_info(device):
    """(device: Index) -> BridgeChipHierarchy

    nvmlDeviceGetBridgeChipInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _bridge_hierarchy = new_struct(types.BridgeChipHierarchy)
    if _returned := libnvml.nvmlDeviceGetBridgeChipInfo(word(device), _bridge_hierarchy._memory):
        check_status(_returned, "nvmlDeviceGetBridgeChipInfo")
    return _bridge_hierarchy


def device_get_compute_running_processes_v3(device):
    """(device: Index) -> list[ProcessInfo]

    nvmlDeviceGetComputeRunningProcesses_v3: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [infos] = fetch_lists(
        lambda info_count, infos: libnvml.nvmlDeviceGetComputeRunningProcesses_v3(word(device), info_count, infos),
        "nvmlDeviceGetComputeRunningProcesses_v3",
        types.ProcessInfo,
    )
    return infos


def device_get_graphics_running_processes_v3(device):
    """(device: Index) -> list[ProcessInfo]

    nvmlDeviceGetGraphicsRunningProcesses_v3: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [infos] = fetch_lists(
        lambda info_count, infos: libnvml.nvmlDeviceGetGraphicsRunningProcesses_v3(word(device), info_count, infos),
        "nvmlDeviceGetGraphicsRunningProcesses_v3",
        types.ProcessInfo,
    )
    return infos


def device_get_mps_compute_running_processes_v3(device):
    """(device: Index) -> list[ProcessInfo]

    nvmlDeviceGetMPSComputeRunningProcesses_v3: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [infos] = fetch_lists(
        lambda info_count, infos: libnvml.nvmlDeviceGetMPSComputeRunningProcesses_v3(word(device), info_count, infos),
        "nvmlDeviceGetMPSComputeRunningProcesses_v3",
        types.ProcessInfo,
    )
    return infos


def device_get_running_process_detail_list(device, mode):
    """(device: Index, mode: Count) -> ProcessDetailList_v1

    nvmlDeviceGetRunningProcessDetailList: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _plist = new_struct(types.ProcessDetailList_v1)
    _plist.mode = as_int(mode, UINT32, "mode")
    fetch_field(
        lambda: libnvml.nvmlDeviceGetRunningProcessDetailList(word(device), _plist._memory),
        "nvmlDeviceGetRunningProcessDetailList",
        _plist,
        "proc_array",
        "num_proc_array_entries",
        types.ProcessDetail_v1,
    )
    return _plist


def device_on_same_board(device1, device2):
    """(device1: Index, device2: Index) -> int

    nvmlDeviceOnSameBoard: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device1.__class__ is not int or not LOWEST_ADDRESS <= device1 < 1 << 64:
        device1 = handle_number(device1, "device1")
    if device2.__class__ is not int or not LOWEST_ADDRESS <= device2 < 1 << 64:
        device2 = handle_number(device2, "device2")
    on_same_board = INT32.cell()
    if _returned := libnvml.nvmlDeviceOnSameBoard(word(device1), word(device2), on_same_board):
        check_status(_returned, "nvmlDeviceOnSameBoard")
    return on_same_board[0]


def device_get_api_restriction(device, api_type):
    """(device: Index, api_type: Count) -> int

    nvmlDeviceGetAPIRestriction: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    api_type = as_int(api_type, INT32, "api_type")
    is_restricted = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetAPIRestriction(word(device), api_type, is_restricted):
        check_status(_returned, "nvmlDeviceGetAPIRestriction")
    return is_restricted[0]


def device_get_samples(device, type, last_seen_time_stamp):
    """(device: Index, type: Count, last_seen_time_stamp: Count) -> tuple[int, list[Sample]]

    nvmlDeviceGetSamples: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    type = as_int(type, INT32, "type")
    last_seen_time_stamp = as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")
    sample_val_type = INT32.cell()
    [samples] = fetch_lists(
        lambda sample_count, samples: libnvml.nvmlDeviceGetSamples(
            word(device), type, word(last_seen_time_stamp), sample_val_type, sample_count, samples
        ),
        "nvmlDeviceGetSamples",
        types.Sample,
    )
    return sample_val_type[0], samples


def device_get_bar1_memory_info(device):
    """(device: Index) -> BAR1Memory

    nvmlDeviceGetBAR1MemoryInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _bar1_memory = new_struct(types.BAR1Memory)
    if _returned := libnvml.nvmlDeviceGetBAR1MemoryInfo(word(device), _bar1_memory._memory):
        check_status(_returned, "nvmlDeviceGetBAR1MemoryInfo")
    return _bar1_memory


def device_get_violation_status(device, perf_policy_type):
    """(device: Index, perf_policy_type: Count) -> ViolationTime

    nvmlDeviceGetViolationStatus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    perf_policy_type = as_int(perf_policy_type, INT32, "perf_policy_type")
    _viol_time = new_struct(types.ViolationTime)
    if _returned := libnvml.nvmlDeviceGetViolationStatus(word(device), perf_policy_type, _viol_time._memory):
        check_status(_returned, "nvmlDeviceGetViolationStatus")
    return _viol_time


def device_get_irq_num(device):
    """(device: Index) -> int

    nvmlDeviceGetIrqNum: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    irq_num = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetIrqNum(word(device), irq_num):
        check_status(_returned, "nvmlDeviceGetIrqNum")
    return irq_num[0]


def device_get_num_gpu_cores(device):
    """(device: Index) -> int

    nvmlDeviceGetNumGpuCores: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    num_cores = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetNumGpuCores(word(device), num_cores):
        check_status(_returned, "nvmlDeviceGetNumGpuCores")
    return num_cores[0]


def device_get_power_source(device):
    """(device: Index) -> int

    nvmlDeviceGetPowerSource: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    power_source = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPowerSource(word(device), power_source):
        check_status(_returned, "nvmlDeviceGetPowerSource")
    return power_source[0]


def device_get_memory_bus_width(device):
    """(device: Index) -> int

    nvmlDeviceGetMemoryBusWidth: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    bus_width = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMemoryBusWidth(word(device), bus_width):
        check_status(_returned, "nvmlDeviceGetMemoryBusWidth")
    return bus_width[0]


def device_get_pcie_link_max_speed(device):
    """(device: Index) -> int

    nvmlDeviceGetPcieLinkMaxSpeed: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    max_speed = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPcieLinkMaxSpeed(word(device), max_speed):
        check_status(_returned, "nvmlDeviceGetPcieLinkMaxSpeed")
    return max_speed[0]


def device_get_pcie_speed(device):
    """(device: Index) -> int

    nvmlDeviceGetPcieSpeed: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    pcie_speed = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetPcieSpeed(word(device), pcie_speed):
        check_status(_returned, "nvmlDeviceGetPcieSpeed")
    return pcie_speed[0]


def device_get_adaptive_clock_info_status(device):
    """(device: Index) -> int

    nvmlDeviceGetAdaptiveClockInfoStatus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    adaptive_clock_status = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetAdaptiveClockInfoStatus(word(device), adaptive_clock_status):
        check_status(_returned, "nvmlDeviceGetAdaptiveClockInfoStatus")
    return adaptive_clock_status[0]


def device_get_bus_type(device):
    """(device: Index) -> int

    nvmlDeviceGetBusType: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    type = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetBusType(word(device), type):
        check_status(_returned, "nvmlDeviceGetBusType")
    return type[0]


def device_get_gpu_fabric_info(device):
    """(device: Index) -> GpuFabricInfo

    nvmlDeviceGetGpuFabricInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _gpu_fabric_info = new_struct(types.GpuFabricInfo)
    if _returned := libnvml.nvmlDeviceGetGpuFabricInfo(word(device), _gpu_fabric_info._memory):
        check_status(_returned, "nvmlDeviceGetGpuFabricInfo")
    return _gpu_fabric_info


def device_get_gpu_fabric_info_v4(device):
    """(device: Index) -> GpuFabricInfo_v4

    nvmlDeviceGetGpuFabricInfo_v4: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _gpu_fabric_info = new_struct(types.GpuFabricInfo_v4)
    if _returned := libnvml.nvmlDeviceGetGpuFabricInfo_v4(word(device), _gpu_fabric_info._memory):
        check_status(_returned, "nvmlDeviceGetGpuFabricInfo_v4")
    return _gpu_fabric_info


def device_get_gpu_fabric_info_v5(device):
    """(device: Index) -> GpuFabricInfo_v5

    nvmlDeviceGetGpuFabricInfo_v5: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _gpu_fabric_info = new_struct(types.GpuFabricInfo_v5)
    if _returned := libnvml.nvmlDeviceGetGpuFabricInfo_v5(word(device), _gpu_fabric_info._memory):
        check_status(_returned, "nvmlDeviceGetGpuFabricInfo_v5")
    return _gpu_fabric_info


def system_get_conf_compute_capabilities():
    """() -> ConfComputeSystemCaps

    nvmlSystemGetConfComputeCapabilities: https://docs.nvidia.com/deploy/nvml-api/
    """
    _capabilities = new_struct(types.ConfComputeSystemCaps)
    if _returned := libnvml.nvmlSystemGetConfComputeCapabilities(_capabilities._memory):
        check_status(_returned, "nvmlSystemGetConfComputeCapabilities")
    return _capabilities


def system_get_conf_compute_state():
    """() -> ConfComputeSystemState

    nvmlSystemGetConfComputeState: https://docs.nvidia.com/deploy/nvml-api/
    """
    _state = new_struct(types.ConfComputeSystemState)
    if _returned := libnvml.nvmlSystemGetConfComputeState(_state._memory):
        check_status(_returned, "nvmlSystemGetConfComputeState")
    return _state


def device_get_conf_compute_mem_size_info(device):
    """(device: Index) -> ConfComputeMemSizeInfo

    nvmlDeviceGetConfComputeMemSizeInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _mem_info = new_struct(types.ConfComputeMemSizeInfo)
    if _returned := libnvml.nvmlDeviceGetConfComputeMemSizeInfo(word(device), _mem_info._memory):
        check_status(_returned, "nvmlDeviceGetConfComputeMemSizeInfo")
    return _mem_info


def system_get_conf_compute_gpus_ready_state():
    """() -> int

    nvmlSystemGetConfComputeGpusReadyState: https://docs.nvidia.com/deploy/nvml-api/
    """
    is_accepting_work = UINT32.cell()
    if _returned := libnvml.nvmlSystemGetConfComputeGpusReadyState(is_accepting_work):
        check_status(_returned, "nvmlSystemGetConfComputeGpusReadyState")
    return is_accepting_work[0]


def device_get_conf_compute_protected_memory_usage(device):
    """(device: Index) -> Memory

    nvmlDeviceGetConfComputeProtectedMemoryUsage: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _memory = new_struct(types.Memory)
    if _returned := libnvml.nvmlDeviceGetConfComputeProtectedMemoryUsage(word(device), _memory._memory):
        check_status(_returned, "nvmlDeviceGetConfComputeProtectedMemoryUsage")
    return _memory


def device_get_conf_compute_gpu_certificate(device):
    """(device: Index) -> ConfComputeGpuCertificate

    nvmlDeviceGetConfComputeGpuCertificate: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _gpu_cert = new_struct(types.ConfComputeGpuCertificate)
    if _returned := libnvml.nvmlDeviceGetConfComputeGpuCertificate(word(device), _gpu_cert._memory):
        check_status(_returned, "nvmlDeviceGetConfComputeGpuCertificate")
    return _gpu_cert


def system_get_conf_compute_key_rotation_threshold_info():
    """() -> int

    nvmlSystemGetConfComputeKeyRotationThresholdInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    _p_key_rotation_thr_info = new_struct(types.ConfComputeGetKeyRotationThresholdInfo_v1)
    if _returned := libnvml.nvmlSystemGetConfComputeKeyRotationThresholdInfo(_p_key_rotation_thr_info._memory):
        check_status(_returned, "nvmlSystemGetConfComputeKeyRotationThresholdInfo")
    return _p_key_rotation_thr_info.attacker_advantage


def device_set_conf_compute_unprotected_mem_size(device, size_ki_b):
    """(device: Index, size_ki_b: Count) -> None

    nvmlDeviceSetConfComputeUnprotectedMemSize: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    size_ki_b = as_int(size_ki_b, UINT64, "size_ki_b")
    if _returned := libnvml.nvmlDeviceSetConfComputeUnprotectedMemSize(word(device), word(size_ki_b)):
        check_status(_returned, "nvmlDeviceSetConfComputeUnprotectedMemSize")


def system_set_conf_compute_gpus_ready_state(is_accepting_work):
    """(is_accepting_work: Count) -> None

    nvmlSystemSetConfComputeGpusReadyState: https://docs.nvidia.com/deploy/nvml-api/
    """
    is_accepting_work = as_int(is_accepting_work, UINT32, "is_accepting_work")
    if _returned := libnvml.nvmlSystemSetConfComputeGpusReadyState(is_accepting_work):
        check_status(_returned, "nvmlSystemSetConfComputeGpusReadyState")


def system_set_conf_compute_key_rotation_threshold_info(max_attacker_advantage):
    """(max_attacker_advantage: Count) -> None

    nvmlSystemSetConfComputeKeyRotationThresholdInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    _p_key_rotation_thr_info = new_struct(types.ConfComputeSetKeyRotationThresholdInfo_v1)
    _p_key_rotation_thr_info.max_attacker_advantage = as_int(max_attacker_advantage, UINT64, "max_attacker_advantage")
    if _returned := libnvml.nvmlSystemSetConfComputeKeyRotationThresholdInfo(_p_key_rotation_thr_info._memory):
        check_status(_returned, "nvmlSystemSetConfComputeKeyRotationThresholdInfo")


def system_get_conf_compute_settings():
    """() -> SystemConfComputeSettings_v1

    nvmlSystemGetConfComputeSettings: https://docs.nvidia.com/deploy/nvml-api/
    """
    _settings = new_struct(types.SystemConfComputeSettings_v1)
    if _returned := libnvml.nvmlSystemGetConfComputeSettings(_settings._memory):
        check_status(_returned, "nvmlSystemGetConfComputeSettings")
    return _settings


def system_get_conf_compute_settings_v2():
    """() -> SystemConfComputeSettings_v2

    nvmlSystemGetConfComputeSettings_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    _settings = new_struct(types.SystemConfComputeSettings_v2)
    if _returned := libnvml.nvmlSystemGetConfComputeSettings_v2(_settings._memory):
        check_status(_returned, "nvmlSystemGetConfComputeSettings_v2")
    return _settings


def device_get_gsp_firmware_version(device):
    """(device: Index) -> str

    nvmlDeviceGetGspFirmwareVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    try:
        version, _version_at = _version_cell = take_text()
    except IndexError:
        version, _version_at = _version_cell = new_text()
    version.value = b""
    if _returned := libnvml.nvmlDeviceGetGspFirmwareVersion(word(device), _version_at):
        check_status(_returned, "nvmlDeviceGetGspFirmwareVersion")
    version = version.value.decode("utf-8", "replace")
    return_text(_version_cell)
    return version


def device_get_gsp_firmware_mode(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetGspFirmwareMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    is_enabled = UINT32.cell()
    default_mode = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetGspFirmwareMode(word(device), is_enabled, default_mode):
        check_status(_returned, "nvmlDeviceGetGspFirmwareMode")
    return is_enabled[0], default_mode[0]


def device_get_sram_ecc_error_status(device):
    """(device: Index) -> EccSramErrorStatus_v1

    nvmlDeviceGetSramEccErrorStatus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _status = new_struct(types.EccSramErrorStatus_v1)
    if _returned := libnvml.nvmlDeviceGetSramEccErrorStatus(word(device), _status._memory):
        check_status(_returned, "nvmlDeviceGetSramEccErrorStatus")
    return _status


def device_set_power_management_limit_v2(device, power_scope, power_value_mw):
    """(device: Index, power_scope: Count, power_value_mw: Count) -> None

    nvmlDeviceSetPowerManagementLimit_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _power_value = new_struct(types.PowerValue_v2)
    _power_value.power_scope = as_int(power_scope, UINT8, "power_scope")
    _power_value.power_value_mw = as_int(power_value_mw, UINT32, "power_value_mw")
    if _returned := libnvml.nvmlDeviceSetPowerManagementLimit_v2(word(device), _power_value._memory):
        check_status(_returned, "nvmlDeviceSetPowerManagementLimit_v2")


def device_get_retired_pages(device, cause):
    """(device: Index, cause: Count) -> list[int]

    nvmlDeviceGetRetiredPages: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    cause = as_int(cause, INT32, "cause")
    [addresses] = fetch_lists(
        lambda page_count, addresses: libnvml.nvmlDeviceGetRetiredPages(word(device), cause, page_count, addresses),
        "nvmlDeviceGetRetiredPages",
        "uint64",
    )
    return addresses


def device_get_retired_pages_v2(device, cause):
    """(device: Index, cause: Count) -> tuple[list[int], list[int]]

    nvmlDeviceGetRetiredPages_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    cause = as_int(cause, INT32, "cause")
    [addresses, timestamps] = fetch_lists(
        lambda page_count, addresses, timestamps: libnvml.nvmlDeviceGetRetiredPages_v2(
            word(device), cause, page_count, addresses, timestamps
        ),
        "nvmlDeviceGetRetiredPages_v2",
        "uint64",
        "uint64",
    )
    return addresses, timestamps


def device_get_retired_pages_pending_status(device):
    """(device: Index) -> int

    nvmlDeviceGetRetiredPagesPendingStatus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    is_pending = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetRetiredPagesPendingStatus(word(device), is_pending):
        check_status(_returned, "nvmlDeviceGetRetiredPagesPendingStatus")
    return is_pending[0]


def device_get_remapped_rows(device):
    """(device: Index) -> tuple[int, int, int, int]

    nvmlDeviceGetRemappedRows: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    corr_rows = UINT32.cell()
    unc_rows = UINT32.cell()
    is_pending = UINT32.cell()
    failure_occurred = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetRemappedRows(word(device), corr_rows, unc_rows, is_pending, failure_occurred):
        check_status(_returned, "nvmlDeviceGetRemappedRows")
    return corr_rows[0], unc_rows[0], is_pending[0], failure_occurred[0]


def device_get_row_remapper_histogram(device):
    """(device: Index) -> RowRemapperHistogramValues

    nvmlDeviceGetRowRemapperHistogram: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _values = new_struct(types.RowRemapperHistogramValues)
    if _returned := libnvml.nvmlDeviceGetRowRemapperHistogram(word(device), _values._memory):
        check_status(_returned, "nvmlDeviceGetRowRemapperHistogram")
    return _values


def device_get_architecture(device):
    """(device: Index) -> int

    nvmlDeviceGetArchitecture: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    arch = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetArchitecture(word(device), arch):
        check_status(_returned, "nvmlDeviceGetArchitecture")
    return arch[0]


def device_get_clk_mon_status(device):
    """(device: Index) -> ClkMonStatus

    nvmlDeviceGetClkMonStatus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _status = new_struct(types.ClkMonStatus)
    if _returned := libnvml.nvmlDeviceGetClkMonStatus(word(device), _status._memory):
        check_status(_returned, "nvmlDeviceGetClkMonStatus")
    return _status


def device_get_process_utilization(device, last_seen_time_stamp):
    """(device: Index, last_seen_time_stamp: Count) -> list[ProcessUtilizationSample]

    nvmlDeviceGetProcessUtilization: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    last_seen_time_stamp = as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")
    [utilization] = fetch_lists(
        lambda process_samples_count, utilization: libnvml.nvmlDeviceGetProcessUtilization(
            word(device), utilization, process_samples_count, word(last_seen_time_stamp)
        ),
        "nvmlDeviceGetProcessUtilization",
        types.ProcessUtilizationSample,
    )
    return utilization


def device_get_processes_utilization_info(device, last_seen_time_stamp):
    """(device: Index, last_seen_time_stamp: Count) -> ProcessesUtilizationInfo_v1

    nvmlDeviceGetProcessesUtilizationInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _proceses_util_info = new_struct(types.ProcessesUtilizationInfo_v1)
    _proceses_util_info.last_seen_time_stamp = as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")
    fetch_field(
        lambda: libnvml.nvmlDeviceGetProcessesUtilizationInfo(word(device), _proceses_util_info._memory),
        "nvmlDeviceGetProcessesUtilizationInfo",
        _proceses_util_info,
        "proc_util_array",
        "process_samples_count",
        types.ProcessUtilizationInfo_v1,
    )
    return _proceses_util_info


def device_get_platform_info(device):
    """(device: Index) -> PlatformInfo_v2

    nvmlDeviceGetPlatformInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _platform_info = new_struct(types.PlatformInfo_v2)
    if _returned := libnvml.nvmlDeviceGetPlatformInfo(word(device), _platform_info._memory):
        check_status(_returned, "nvmlDeviceGetPlatformInfo")
    return _platform_info


def device_get_pdi(device):
    """(device: Index) -> int

    nvmlDeviceGetPdi: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _pdi = new_struct(types.Pdi_v1)
    if _returned := libnvml.nvmlDeviceGetPdi(word(device), _pdi._memory):
        check_status(_returned, "nvmlDeviceGetPdi")
    return _pdi.value


def device_set_hostname_v1(device, hostname):
    """(device: Index, hostname: Text) -> None

    nvmlDeviceSetHostname_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _hostname = new_struct(types.Hostname_v1)
    _hostname.value = as_name(hostname, "hostname")
    if _returned := libnvml.nvmlDeviceSetHostname_v1(word(device), _hostname._memory):
        check_status(_returned, "nvmlDeviceSetHostname_v1")


def device_get_hostname_v1(device):
    """(device: Index) -> str

    nvmlDeviceGetHostname_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _hostname = new_struct(types.Hostname_v1)
    if _returned := libnvml.nvmlDeviceGetHostname_v1(word(device), _hostname._memory):
        check_status(_returned, "nvmlDeviceGetHostname_v1")
    return _hostname.value


def device_perf_metrics_get_samples_v1(device):
    """(device: Index) -> PerfMetricsSamples_v1

    nvmlDevicePerfMetricsGetSamples_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _samples = new_struct(types.PerfMetricsSamples_v1)
    if _returned := libnvml.nvmlDevicePerfMetricsGetSamples_v1(word(device), _samples._memory):
        check_status(_returned, "nvmlDevicePerfMetricsGetSamples_v1")
    return _samples


def device_get_capabilities(device):
    """(device: Index) -> int

    nvmlDeviceGetCapabilities: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _caps = new_struct(types.DeviceCapabilities_v1)
    if _returned := libnvml.nvmlDeviceGetCapabilities(word(device), _caps._memory):
        check_status(_returned, "nvmlDeviceGetCapabilities")
    return _caps.cap_mask


def device_get_sram_unique_uncorrected_ecc_error_counts(device):
    """(device: Index) -> EccSramUniqueUncorrectedErrorCounts_v1

    nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _error_counts = new_struct(types.EccSramUniqueUncorrectedErrorCounts_v1)
    fetch_field(
        lambda: libnvml.nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts(word(device), _error_counts._memory),
        "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts",
        _error_counts,
        "entries",
        "entry_count",
        types.EccSramUniqueUncorrectedErrorEntry_v1,
    )
    return _error_counts


def device_get_remapped_rows_v2(device):
    """(device: Index) -> RemappedRowsInfo_v2

    nvmlDeviceGetRemappedRows_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _info = new_struct(types.RemappedRowsInfo_v2)
    if _returned := libnvml.nvmlDeviceGetRemappedRows_v2(word(device), _info._memory):
        check_status(_returned, "nvmlDeviceGetRemappedRows_v2")
    return _info


def device_get_bank_remapper_status_v1(device):
    """(device: Index) -> EccBankRemapperStatus_v1

    nvmlDeviceGetBankRemapperStatus_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_bank_remapper_status = new_struct(types.EccBankRemapperStatus_v1)
    if _returned := libnvml.nvmlDeviceGetBankRemapperStatus_v1(word(device), _p_bank_remapper_status._memory):
        check_status(_returned, "nvmlDeviceGetBankRemapperStatus_v1")
    return _p_bank_remapper_status
