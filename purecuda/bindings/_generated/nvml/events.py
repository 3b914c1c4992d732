# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import as_handle, handle_number
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def event_set_create():
    """nvmlEventSetCreate: https://docs.nvidia.com/deploy/nvml-api/"""
    set = UINT64.cell()
    check_status(libnvml.nvmlEventSetCreate(set), "nvmlEventSetCreate")
    return set[0]


def device_register_events(device, event_types, set):
    """nvmlDeviceRegisterEvents: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceRegisterEvents(
            as_handle(device, "device"), word(as_int(event_types, UINT64, "event_types")), as_handle(set, "set")
        ),
        "nvmlDeviceRegisterEvents",
    )


def device_get_supported_event_types(device):
    """nvmlDeviceGetSupportedEventTypes: https://docs.nvidia.com/deploy/nvml-api/"""
    event_types = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetSupportedEventTypes(as_handle(device, "device"), event_types),
        "nvmlDeviceGetSupportedEventTypes",
    )
    return event_types[0]


def event_set_wait_v2(set, timeoutms):
    """nvmlEventSetWait_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    data = types.EventData()
    check_status(
        libnvml.nvmlEventSetWait_v2(as_handle(set, "set"), data._memory, as_int(timeoutms, UINT32, "timeoutms")),
        "nvmlEventSetWait_v2",
    )
    return data


def event_set_free(set):
    """nvmlEventSetFree: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlEventSetFree(as_handle(set, "set")), "nvmlEventSetFree")


def system_event_set_create():
    """nvmlSystemEventSetCreate: https://docs.nvidia.com/deploy/nvml-api/"""
    request = types.SystemEventSetCreateRequest_v1()
    check_status(libnvml.nvmlSystemEventSetCreate(request._memory), "nvmlSystemEventSetCreate")
    return request.set


def system_event_set_free(event_set):
    """nvmlSystemEventSetFree: https://docs.nvidia.com/deploy/nvml-api/"""
    request = types.SystemEventSetFreeRequest_v1()
    request.set = handle_number(event_set, "event_set")
    check_status(libnvml.nvmlSystemEventSetFree(request._memory), "nvmlSystemEventSetFree")


def system_register_events(event_types, event_set):
    """nvmlSystemRegisterEvents: https://docs.nvidia.com/deploy/nvml-api/"""
    request = types.SystemRegisterEventRequest_v1()
    request.event_types = as_int(event_types, UINT64, "event_types")
    request.set = handle_number(event_set, "event_set")
    check_status(libnvml.nvmlSystemRegisterEvents(request._memory), "nvmlSystemRegisterEvents")
