# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def event_set_create():
    """() -> int

    nvmlEventSetCreate: https://docs.nvidia.com/deploy/nvml-api/
    """
    set = UINT64.cell()
    if _returned := libnvml.nvmlEventSetCreate(set):
        check_status(_returned, "nvmlEventSetCreate")
    return set[0]


def device_register_events(device, event_types, set):
    """(device: Index, event_types: Count, set: Index) -> None

    nvmlDeviceRegisterEvents: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    event_types = as_int(event_types, UINT64, "event_types")
    if set.__class__ is not int or not LOWEST_ADDRESS <= set < 1 << 64:
        set = handle_number(set, "set")
    if _returned := libnvml.nvmlDeviceRegisterEvents(word(device), word(event_types), word(set)):
        check_status(_returned, "nvmlDeviceRegisterEvents")


def device_get_supported_event_types(device):
    """(device: Index) -> int

    nvmlDeviceGetSupportedEventTypes: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    event_types = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetSupportedEventTypes(word(device), event_types):
        check_status(_returned, "nvmlDeviceGetSupportedEventTypes")
    return event_types[0]


def event_set_wait_v2(set, timeoutms):
    """(set: Index, timeoutms: Count) -> EventData

    nvmlEventSetWait_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if set.__class__ is not int or not LOWEST_ADDRESS <= set < 1 << 64:
        set = handle_number(set, "set")
    timeoutms = as_int(timeoutms, UINT32, "timeoutms")
    _data = new_struct(types.EventData)
    if _returned := libnvml.nvmlEventSetWait_v2(word(set), _data._memory, timeoutms):
        check_status(_returned, "nvmlEventSetWait_v2")
    return _data


def event_set_register_gpu_operational_events_v1(event_set, config):
    """(event_set: Index, config: GpuOperationalEventConfig_v1 | list[GpuOperationalEventConfig_v1] | Index | Buffer | NumPyArray) -> None

    nvmlEventSetRegisterGpuOperationalEvents_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if event_set.__class__ is not int or not LOWEST_ADDRESS <= event_set < 1 << 64:
        event_set = handle_number(event_set, "event_set")
    config = records.as_structs(config, "config", types.GpuOperationalEventConfig_v1)
    if _returned := libnvml.nvmlEventSetRegisterGpuOperationalEvents_v1(word(event_set), config):
        check_status(_returned, "nvmlEventSetRegisterGpuOperationalEvents_v1")


def event_set_wait_v3(set, timeout_ms):
    """(set: Index, timeout_ms: Count) -> EventSetWait_v3

    nvmlEventSetWait_v3: https://docs.nvidia.com/deploy/nvml-api/
    """
    if set.__class__ is not int or not LOWEST_ADDRESS <= set < 1 << 64:
        set = handle_number(set, "set")
    _params = new_struct(types.EventSetWait_v3)
    _params.timeout_ms = as_int(timeout_ms, UINT32, "timeout_ms")
    if _returned := libnvml.nvmlEventSetWait_v3(word(set), _params._memory):
        check_status(_returned, "nvmlEventSetWait_v3")
    return _params


def event_set_get_context_count_v1(set):
    """(set: Index) -> EventSetGetContextCount_v1

    nvmlEventSetGetContextCount_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if set.__class__ is not int or not LOWEST_ADDRESS <= set < 1 << 64:
        set = handle_number(set, "set")
    _params = new_struct(types.EventSetGetContextCount_v1)
    if _returned := libnvml.nvmlEventSetGetContextCount_v1(word(set), _params._memory):
        check_status(_returned, "nvmlEventSetGetContextCount_v1")
    return _params


def event_set_get_context_info_v1(set, index):
    """(set: Index, index: Count) -> EventSetGetContextInfo_v1

    nvmlEventSetGetContextInfo_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if set.__class__ is not int or not LOWEST_ADDRESS <= set < 1 << 64:
        set = handle_number(set, "set")
    _params = new_struct(types.EventSetGetContextInfo_v1)
    _params.index = as_int(index, UINT32, "index")
    if _returned := libnvml.nvmlEventSetGetContextInfo_v1(word(set), _params._memory):
        check_status(_returned, "nvmlEventSetGetContextInfo_v1")
    return _params


def event_set_get_gpu_operational_event_context_legacy_xid_v1(set, index):
    """(set: Index, index: Count) -> EventSetGetGpuOperationalEventContextLegacyXid_v1

    nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if set.__class__ is not int or not LOWEST_ADDRESS <= set < 1 << 64:
        set = handle_number(set, "set")
    _params = new_struct(types.EventSetGetGpuOperationalEventContextLegacyXid_v1)
    _params.index = as_int(index, UINT32, "index")
    if _returned := libnvml.nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1(word(set), _params._memory):
        check_status(_returned, "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1")
    return _params


def event_set_free(set):
    """(set: Index) -> None

    nvmlEventSetFree: https://docs.nvidia.com/deploy/nvml-api/
    """
    if set.__class__ is not int or not LOWEST_ADDRESS <= set < 1 << 64:
        set = handle_number(set, "set")
    if _returned := libnvml.nvmlEventSetFree(word(set)):
        check_status(_returned, "nvmlEventSetFree")


def system_event_set_create():
    """() -> int

    nvmlSystemEventSetCreate: https://docs.nvidia.com/deploy/nvml-api/
    """
    _request = new_struct(types.SystemEventSetCreateRequest_v1)
    if _returned := libnvml.nvmlSystemEventSetCreate(_request._memory):
        check_status(_returned, "nvmlSystemEventSetCreate")
    return _request.set


def system_event_set_free(event_set):
    """(event_set: Index) -> None

    nvmlSystemEventSetFree: https://docs.nvidia.com/deploy/nvml-api/
    """
    _request = new_struct(types.SystemEventSetFreeRequest_v1)
    _request.set = handle_number(event_set, "event_set")
    if _returned := libnvml.nvmlSystemEventSetFree(_request._memory):
        check_status(_returned, "nvmlSystemEventSetFree")


def system_register_events(event_types, event_set):
    """(event_types: Count, event_set: Index) -> None

    nvmlSystemRegisterEvents: https://docs.nvidia.com/deploy/nvml-api/
    """
    _request = new_struct(types.SystemRegisterEventRequest_v1)
    _request.event_types = as_int(event_types, UINT64, "event_types")
    _request.set = handle_number(event_set, "event_set")
    if _returned := libnvml.nvmlSystemRegisterEvents(_request._memory):
        check_status(_returned, "nvmlSystemRegisterEvents")
