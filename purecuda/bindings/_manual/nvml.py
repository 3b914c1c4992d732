"""The NVML calls that no rule describes."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import out_array
from purecuda._ffi.scalars import UINT32, as_int, whole_number, word, wrong_type
from purecuda.bindings._generated.nvml import errors, types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, fetch_field, fetch_lists, handle_number
from purecuda.bindings._support.raising import as_name, decode
from purecuda.bindings._support.records.record import as_structs, count_structs
from purecuda.bindings._support.records.struct_items import items_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from os import PathLike
    from typing import Any, TypeVar

    from purecuda.bindings import nvml
    from purecuda.bindings._support.records.items import Items

    Counters = TypeVar("Counters", nvml.PRMCounter_v1, list[nvml.PRMCounter_v1])
    FieldRequests = Iterable[int | tuple[int, int] | nvml.FieldValue]

_NONCE_SIZE = 32


def _field_and_scope(entry: Any) -> tuple[Any, ...]:
    if isinstance(entry, int):
        return entry, 0
    if isinstance(entry, types.FieldValue):
        return entry.field_id, entry.scope_id
    pair = entry if isinstance(entry, tuple) else (entry, 0)
    if len(pair) != 2 or None in map(whole_number, pair):
        raise ValueError(f"a field must be a FieldId or a tuple (FieldId, scope), got {entry!r}")
    return pair


def _call_with_fields(name: str, device: int, values: FieldRequests) -> Items:
    if isinstance(values, (str, bytes)) or not hasattr(values, "__iter__"):
        raise wrong_type("values", "a list of fields", values)
    handle = word(handle_number(device, "device"))
    pairs = list(map(_field_and_scope, values))
    array = out_array(types.FieldValue, len(pairs), "the number of values")
    fields = items_of(array)
    for field, pair in zip(fields, pairs, strict=True):
        field.field_id, field.scope_id = pair
        field.nvml_return = types.Return.ERROR_UNKNOWN  # So that a field which the driver skips does not read as zero.
    if pairs:  # The driver refuses an empty list.
        check_status(getattr(libnvml, name)(handle, len(pairs), array), name)
    return fields


def device_get_field_values(device: int, values: FieldRequests) -> list[nvml.FieldValue]:
    """nvmlDeviceGetFieldValues. Each of `values` is a FieldId, a (FieldId, scope) pair or a FieldValue."""
    return _call_with_fields("nvmlDeviceGetFieldValues", device, values)


def device_clear_field_values(device: int, values: FieldRequests) -> None:
    """nvmlDeviceClearFieldValues. `values` is as for `device_get_field_values`."""
    _call_with_fields("nvmlDeviceClearFieldValues", device, values)


def device_get_handle_by_uuidv(type: int, uuid: bytes) -> int:
    """nvmlDeviceGetHandleByUUIDV. `type` is a UUIDType: text with its prefix, or 16 bytes."""
    request, device = types.UUID_v1(), ctypes.c_uint64()
    request.type = type
    if request.type == types.UUIDType.ASCII:
        request.value.str = as_name(uuid, "uuid")
    elif request.type != types.UUIDType.BINARY:
        raise ValueError(f"type must be UUIDType.ASCII or UUIDType.BINARY, got {type!r}")
    elif not isinstance(uuid, bytes) or len(uuid) != 16:
        raise ValueError(f"a binary uuid must be 16 bytes, got {uuid!r}")
    else:
        request.value.bytes = list(uuid)
    status = libnvml.nvmlDeviceGetHandleByUUIDV(request._memory, ctypes.byref(device))
    check_status(status, "nvmlDeviceGetHandleByUUIDV")
    return device.value


def device_get_conf_compute_gpu_attestation_report(device: int, nonce: bytes) -> nvml.ConfComputeGpuAttestationReport:
    """nvmlDeviceGetConfComputeGpuAttestationReport. A nonce shorter than 32 bytes is padded with zeros."""
    if not isinstance(nonce, (bytes, bytearray)):
        raise wrong_type("nonce", "bytes", nonce)
    if len(nonce) > _NONCE_SIZE:
        raise ValueError(f"nonce must be at most {_NONCE_SIZE} bytes, got {len(nonce)}")
    report: nvml.ConfComputeGpuAttestationReport = types.ConfComputeGpuAttestationReport()
    report.nonce = list(nonce.ljust(_NONCE_SIZE, b"\0"))
    _call("nvmlDeviceGetConfComputeGpuAttestationReport", device, report)
    return report


def device_get_memory_limits_v1(device: int, name_space: str | PathLike[str] | None = None) -> nvml.GetMemoryLimits_v1:
    """nvmlDeviceGetMemoryLimits_v1. `name_space` is the path of a cgroup."""
    limits: Any = types.GetMemoryLimits_v1()
    limits.name_space = name_space or ""
    _call("nvmlDeviceGetMemoryLimits_v1", device, limits)
    return limits  # type: ignore[no-any-return]


def device_get_pgpu_metadata_string(device: int) -> str:
    """nvmlDeviceGetPgpuMetadataString."""
    handle, name = word(handle_number(device, "device")), "nvmlDeviceGetPgpuMetadataString"
    (text,) = fetch_lists(lambda size, text: libnvml.nvmlDeviceGetPgpuMetadataString(handle, text, size), name, "uint8")
    return decode(bytes(text).partition(b"\0")[0])


def device_get_nv_link_telemetry_samples_v1(
    device: int, requests: Iterable[tuple[int, int]] = ()
) -> nvml.NvlinkTelemetrySamples_v1:
    """nvmlDeviceGetNvLinkTelemetrySamples_v1. Each request is a link and an NvlinkTelemetrySampleType."""
    batch: nvml.NvlinkTelemetrySamples_v1 = types.NvlinkTelemetrySamples_v1()
    pairs = list(requests)
    batch.telemetry_samples = types.NvlinkTelemetrySample_v1(len(pairs))
    slots = batch.telemetry_samples
    for slot, (link, sample_type) in zip(slots, pairs, strict=True):
        slot.link_id, slot.sample_type = link, sample_type
    # With no room for samples, this first call only writes how many each slot has.
    _call("nvmlDeviceGetNvLinkTelemetrySamples_v1", device, batch)
    if slots:
        for slot in slots:
            slot.samples = [0] * (0 if slot.nvml_return else slot.sample_count)
        _call("nvmlDeviceGetNvLinkTelemetrySamples_v1", device, batch)
    return batch


def system_get_cper_v1(cursor: nvml.CPERCursor_v1 | None = None) -> nvml.GetCPER_v1:
    """nvmlSystemGetCPER_v1. The result's `buffer` is the address of `buffer_size` bytes, and its `cursor` goes on."""
    found: Any = types.GetCPER_v1()
    if cursor is not None:
        found.cursor = cursor
    name = "nvmlSystemGetCPER_v1"
    fetch_field(lambda: libnvml.nvmlSystemGetCPER_v1(found._memory), name, found, "buffer", "buffer_size", "uint8")
    return found  # type: ignore[no-any-return]


def system_event_set_wait(event_set: int, timeout_ms: int, buffer_size: int) -> list[nvml.SystemEventData_v1]:
    """nvmlSystemEventSetWait. Returns up to `buffer_size` events."""
    events = out_array(types.SystemEventData_v1, as_int(buffer_size, UINT32, "buffer_size"), "buffer_size")
    request = types.SystemEventSetWaitRequest_v1()
    request.set, request.timeoutms = handle_number(event_set, "event_set"), as_int(timeout_ms, UINT32, "timeout_ms")
    request.data_, request.data_size = events.address, events.count
    check_status(libnvml.nvmlSystemEventSetWait(request._memory), "nvmlSystemEventSetWait")
    return items_of(events, request.num_event)


def event_set_get_context_data_v1(set: int, index: int) -> bytes:
    """nvmlEventSetGetContextData_v1. The payload of one context record of the event that was last waited for."""
    handle, name = word(handle_number(set, "set")), "nvmlEventSetGetContextData_v1"
    request = types.EventSetGetContextData_v1()
    request.index = index
    call = libnvml.nvmlEventSetGetContextData_v1
    fetch_field(lambda: call(handle, request._memory), name, request, "data_", "data_size", "uint8")
    return ctypes.string_at(request.data_, request.data_size)


def device_get_gpu_fabric_info_v(device: int) -> nvml.GpuFabricInfo_v3:
    """nvmlDeviceGetGpuFabricInfoV. A CUDA 12 driver has no `health_summary`, which is then 0: not supported."""
    info: nvml.GpuFabricInfo_v3 = types.GpuFabricInfo_v3()
    try:
        _call("nvmlDeviceGetGpuFabricInfoV", device, info)
    except errors.ArgumentVersionMismatchError:
        info.version = types.GpuFabricInfo_v2().version  # That version is the same but for the last field.
        _call("nvmlDeviceGetGpuFabricInfoV", device, info)
    return info


def device_read_write_prm_v1(device: int, in_data: bytes) -> tuple[int, bytes]:
    """nvmlDeviceReadWritePRM_v1. Takes a register's request, and returns the port's status and its answer."""
    if not isinstance(in_data, (bytes, bytearray)):
        raise wrong_type("in_data", "bytes", in_data)
    message = types.PRMTLV_v1()
    room = len(message.in_data)
    if len(in_data) > room:
        raise ValueError(f"in_data must be at most {room} bytes, got {len(in_data)}")
    message.data_size, message.in_data = len(in_data), in_data.ljust(room, b"\0")
    _call("nvmlDeviceReadWritePRM_v1", device, message)
    return message.status, message.out_data.tobytes()[: message.data_size]


def device_read_prm_counters_v1(device: int, counters: Counters) -> Counters:
    """nvmlDeviceReadPRMCounters_v1. Fills in and returns `counters`, each of which names a counter and a port."""
    request = types.PRMCounterList_v1()
    request.num_counters = count_structs(counters, "counters")
    request.counters = ctypes.addressof(as_structs(counters, "counters", types.PRMCounter_v1, 0, written=True))
    _call("nvmlDeviceReadPRMCounters_v1", device, request)
    return counters


def _call(name: str, device: int, struct: Any) -> None:
    check_status(getattr(libnvml, name)(word(handle_number(device, "device")), struct._memory), name)
