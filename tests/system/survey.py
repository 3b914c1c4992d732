"""Reads everything that `core.system` can read, from either package, into plain comparable values.

Nothing here sets, clears or resets, so it is safe on real hardware.
"""

import enum
import inspect
import os
import re
from functools import partial

ARRAYS = ("Items", "_OneRow", "StructItems", "ndarray", "recarray", "record", "array", "_memoryviewslice")
HANDLES = re.compile(r"(mig_)?device\d?$|unit$|(gpu|compute)_instance$|(event_)?set$|gpm_sample$")
NOT_COMPARABLE = {
    # They take text, bytes or a list, and have tests of their own.
    "device_get_handle_by_serial",
    "device_get_handle_by_uuid",
    "device_get_handle_by_uuidv",
    "device_get_handle_by_pci_bus_id_v2",
    "device_get_field_values",
    "device_get_conf_compute_gpu_attestation_report",
    "device_read_write_prm_v1",
    "device_set_hostname_v1",
    # They take structs that other calls gave.
    "device_read_prm_counters_v1",
    "get_vgpu_compatibility",
    # The peer gives the driver a buffer of one byte, and crashes.
    "device_get_gsp_firmware_version",
}
# The peer passes these too little room, or a stray value, or drops an argument.
BROKEN_IN_THE_PEER = {
    "device_get_gpu_instances",
    "device_get_vgpu_metadata",
    "device_get_vgpu_type_supported_placements",
    "device_set_nvlink_device_low_power_threshold",
    "gpu_instance_get_compute_instances",
    "gpu_instance_get_vgpu_type_creatable_placements",
    "system_get_cper_v1",
    "vgpu_instance_get_metadata",
    "vgpu_type_get_name",
}


def takes_a_struct(nvml, name):
    return "Buffer | NumPyArray" in getattr(nvml, name).__doc__


def outcome(read):
    """The plain form of what `read()` returns, or the name of what it raises."""
    try:
        return plain(read())
    except Exception as error:
        return f"raises {type(error).__name__}"


def plain(value):
    kind = type(value).__name__
    if getattr(value, "shape", None) == () and kind != "record":
        return plain(value.item())
    if isinstance(value, float):
        return repr(value)  # NaN would not equal itself.
    if isinstance(value, enum.Enum) or (isinstance(value, int) and hasattr(value, "name")):
        return f"{kind}.{value.name}={value.value}"
    if value is None or isinstance(value, (int, str)):
        return repr(value) if isinstance(value, bool) else value
    if type(value).__module__.endswith("bindings.nvml") or kind in ARRAYS:
        return plain_array_or_struct(value)
    if kind == "Device":
        return f"Device {value.uuid}"
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, list) or hasattr(value, "__next__"):
        return [plain(item) for item in value]
    fields = {"type": kind, **properties(value)}
    if hasattr(value, "__len__"):
        fields.update({str(index): plain(value[index]) for index in range(len(value))})
    return fields


def plain_array_or_struct(value):
    """The peer does not tell a struct from an array of one, so neither does this."""
    if type(value).__name__ == "record":
        return {name: plain(value[name]) for name in value.dtype.names}
    if type(value).__name__ not in ARRAYS and (not hasattr(value, "__len__") or len(value) == 1):
        return properties(value)
    items = [plain(value[index]) for index in range(len(value))]
    if not items:
        return []
    return items[0] if len(items) == 1 else {"length": len(items), **dict(enumerate(items))}


def properties(owner):
    return {name: outcome(partial(getattr, owner, name)) for name in property_names(owner)}


def property_names(owner):
    members = inspect.getmembers(type(owner), inspect.isdatadescriptor)
    return [name for name, _ in members if not name.startswith("_") and name != "ptr"]


def queries(system, device):
    """Every method that only reads, with every choice of enum: (label, function, arguments)."""
    choices = system.typing
    yield "get_supported_event_types", device.get_supported_event_types, ()
    yield "get_nvlink_count", device.get_nvlink_count, ()
    yield "get_nvlinks", device.get_nvlinks, ()
    yield "mig.get_all_devices", device.mig.get_all_devices, ()
    yield "temperature.get_sensor", device.temperature.get_sensor, ()
    for index in (0, 1, 99):
        yield "get_fan", device.get_fan, (index,)
        yield "get_nvlink", device.get_nvlink, (index,)
        yield "mig.get_device_by_index", device.mig.get_device_by_index, (index,)
    for clock_type in choices.ClockType:
        clock = device.get_clock(clock_type)
        yield f"{clock_type}.get_max_mhz", clock.get_max_mhz, ()
        yield f"{clock_type}.get_max_customer_boost_mhz", clock.get_max_customer_boost_mhz, ()
        for pstate in (0, 15):
            yield f"{clock_type}.get_min_max_clock_of_pstate_mhz", clock.get_min_max_clock_of_pstate_mhz, (pstate,)
            yield f"{clock_type}.get_offsets", clock.get_offsets, (pstate,)
        yield from ((f"{clock_type}.get_current_mhz", clock.get_current_mhz, (id,)) for id in choices.ClockId)
    for label, function, members in [
        ("get_cpu_affinity", device.get_cpu_affinity, choices.AffinityScope),
        ("get_memory_affinity", device.get_memory_affinity, choices.AffinityScope),
        ("get_topology_nearest_gpus", device.get_topology_nearest_gpus, choices.GpuTopologyLevel),
        ("inforom.get_version", device.inforom.get_version, choices.InforomObject),
        ("temperature.get_threshold", device.temperature.get_threshold, choices.TemperatureThresholds),
        ("temperature.get_thermal_settings", device.temperature.get_thermal_settings, choices.ThermalTarget),
        ("get_p2p_status", lambda index: system.get_p2p_status(device, device, index), choices.GpuP2PCapsIndex),
    ]:
        yield from ((label, function, (member,)) for member in members)
    yield "get_topology_common_ancestor", lambda: system.get_topology_common_ancestor(device, device), ()
    for field in (1, 3, 4, 5, 6, 7, 13, (91, 1)):
        yield "get_field_values", device.get_field_values, ([field],)


def flatten(value, path):
    if isinstance(value, tuple):
        value = {"tuple": len(value), **dict(enumerate(value))}
    if isinstance(value, dict):
        for name, item in value.items():
            yield from flatten(item, f"{path}.{name}")
    else:
        yield path, value


def device_reads(system, device):
    """A function for each property and each query, by label."""
    reads = {name: partial(getattr, device, name) for name in property_names(device)}
    for label, function, arguments in queries(system, device):
        reads[f"{label}({', '.join(map(str, arguments))})"] = partial(function, *arguments)
    return reads


def system_reads(system):
    names = ["get_driver_branch", "get_kernel_mode_driver_version", "get_user_mode_driver_version"]
    return {
        **{name: getattr(system, name) for name in [*names, "get_nvml_version", "get_num_devices"]},
        "get_process_name": partial(system.get_process_name, os.getpid()),
        "get_device_count": system.Device.get_device_count,
        "get_all_devices": system.Device.get_all_devices,
        "get_all_devices_with_cpu_affinity": partial(system.Device.get_all_devices_with_cpu_affinity, 0),
    }


def read_all(reads):
    return dict(flatten({label: outcome(read) for label, read in reads.items()}, ""))


def survey_device(system, device):
    return read_all(device_reads(system, device))


def survey_system(system):
    return read_all(system_reads(system))


def comparable_queries(nvml, peer):
    """The bindings' queries that take only a device and numbers, less those that the peer gets wrong."""
    names = [name for name in nvml.__all__ if name.startswith(("device_get_", "system_get_")) and hasattr(peer, name)]
    return [name for name in names if name not in NOT_COMPARABLE and name not in BROKEN_IN_THE_PEER]


def binding_reads(nvml, names, device, numbers):
    def arguments(name):
        parameters = inspect.signature(getattr(nvml, name)).parameters.values()
        required = [parameter.name for parameter in parameters if parameter.default is parameter.empty]
        return [
            device if HANDLES.match(word) else max(n, word.endswith("set_size"))
            for word, n in zip(required, numbers, strict=False)
        ]

    return {f"{name}()": partial(getattr(nvml, name), *arguments(name)) for name in names}
