# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import as_handle, as_input, fetch_lists
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def device_set_mig_mode(device, mode):
    """nvmlDeviceSetMigMode: https://docs.nvidia.com/deploy/nvml-api/"""
    activation_status = INT32.cell()
    check_status(
        libnvml.nvmlDeviceSetMigMode(as_handle(device, "device"), as_int(mode, UINT32, "mode"), activation_status),
        "nvmlDeviceSetMigMode",
    )
    return activation_status[0]


def device_get_mig_mode(device):
    """nvmlDeviceGetMigMode: https://docs.nvidia.com/deploy/nvml-api/"""
    current_mode = UINT32.cell()
    pending_mode = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMigMode(as_handle(device, "device"), current_mode, pending_mode), "nvmlDeviceGetMigMode"
    )
    return current_mode[0], pending_mode[0]


def device_get_gpu_instance_profile_info(device, profile):
    """nvmlDeviceGetGpuInstanceProfileInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.GpuInstanceProfileInfo()
    check_status(
        libnvml.nvmlDeviceGetGpuInstanceProfileInfo(
            as_handle(device, "device"), as_int(profile, UINT32, "profile"), info._memory
        ),
        "nvmlDeviceGetGpuInstanceProfileInfo",
    )
    return info


def device_get_gpu_instance_profile_info_v(device, profile):
    """nvmlDeviceGetGpuInstanceProfileInfoV: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.GpuInstanceProfileInfo_v3()
    check_status(
        libnvml.nvmlDeviceGetGpuInstanceProfileInfoV(
            as_handle(device, "device"), as_int(profile, UINT32, "profile"), info._memory
        ),
        "nvmlDeviceGetGpuInstanceProfileInfoV",
    )
    return info


def device_get_gpu_instance_profile_info_by_id_v(device, profile_id):
    """nvmlDeviceGetGpuInstanceProfileInfoByIdV: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.GpuInstanceProfileInfo_v3()
    check_status(
        libnvml.nvmlDeviceGetGpuInstanceProfileInfoByIdV(
            as_handle(device, "device"), as_int(profile_id, UINT32, "profile_id"), info._memory
        ),
        "nvmlDeviceGetGpuInstanceProfileInfoByIdV",
    )
    return info


def device_get_gpu_instance_possible_placements_v2(device, profile_id):
    """nvmlDeviceGetGpuInstancePossiblePlacements_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    [placements] = fetch_lists(
        lambda count, placements: libnvml.nvmlDeviceGetGpuInstancePossiblePlacements_v2(
            as_handle(device, "device"), as_int(profile_id, UINT32, "profile_id"), placements, count
        ),
        "nvmlDeviceGetGpuInstancePossiblePlacements_v2",
        types.GpuInstancePlacement,
    )
    return placements


def device_get_gpu_instance_remaining_capacity(device, profile_id):
    """nvmlDeviceGetGpuInstanceRemainingCapacity: https://docs.nvidia.com/deploy/nvml-api/"""
    count = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetGpuInstanceRemainingCapacity(
            as_handle(device, "device"), as_int(profile_id, UINT32, "profile_id"), count
        ),
        "nvmlDeviceGetGpuInstanceRemainingCapacity",
    )
    return count[0]


def device_create_gpu_instance(device, profile_id):
    """nvmlDeviceCreateGpuInstance: https://docs.nvidia.com/deploy/nvml-api/"""
    gpu_instance = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceCreateGpuInstance(
            as_handle(device, "device"), as_int(profile_id, UINT32, "profile_id"), gpu_instance
        ),
        "nvmlDeviceCreateGpuInstance",
    )
    return gpu_instance[0]


def device_create_gpu_instance_with_placement(device, profile_id, placement):
    """nvmlDeviceCreateGpuInstanceWithPlacement: https://docs.nvidia.com/deploy/nvml-api/"""
    gpu_instance = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceCreateGpuInstanceWithPlacement(
            as_handle(device, "device"),
            as_int(profile_id, UINT32, "profile_id"),
            as_input(placement, types.GpuInstancePlacement, "placement"),
            gpu_instance,
        ),
        "nvmlDeviceCreateGpuInstanceWithPlacement",
    )
    return gpu_instance[0]


def gpu_instance_destroy(gpu_instance):
    """nvmlGpuInstanceDestroy: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlGpuInstanceDestroy(as_handle(gpu_instance, "gpu_instance")), "nvmlGpuInstanceDestroy")


def device_get_gpu_instances(device, profile_id):
    """nvmlDeviceGetGpuInstances: https://docs.nvidia.com/deploy/nvml-api/"""
    [gpu_instances] = fetch_lists(
        lambda count, gpu_instances: libnvml.nvmlDeviceGetGpuInstances(
            as_handle(device, "device"), as_int(profile_id, UINT32, "profile_id"), gpu_instances, count
        ),
        "nvmlDeviceGetGpuInstances",
        "address",
        room=256,
    )
    return gpu_instances


def device_get_gpu_instance_by_id(device, id):
    """nvmlDeviceGetGpuInstanceById: https://docs.nvidia.com/deploy/nvml-api/"""
    gpu_instance = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetGpuInstanceById(as_handle(device, "device"), as_int(id, UINT32, "id"), gpu_instance),
        "nvmlDeviceGetGpuInstanceById",
    )
    return gpu_instance[0]


def gpu_instance_get_info(gpu_instance):
    """nvmlGpuInstanceGetInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.GpuInstanceInfo()
    check_status(
        libnvml.nvmlGpuInstanceGetInfo(as_handle(gpu_instance, "gpu_instance"), info._memory), "nvmlGpuInstanceGetInfo"
    )
    return info


def gpu_instance_get_compute_instance_profile_info(gpu_instance, profile, eng_profile):
    """nvmlGpuInstanceGetComputeInstanceProfileInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.ComputeInstanceProfileInfo()
    check_status(
        libnvml.nvmlGpuInstanceGetComputeInstanceProfileInfo(
            as_handle(gpu_instance, "gpu_instance"),
            as_int(profile, UINT32, "profile"),
            as_int(eng_profile, UINT32, "eng_profile"),
            info._memory,
        ),
        "nvmlGpuInstanceGetComputeInstanceProfileInfo",
    )
    return info


def gpu_instance_get_compute_instance_profile_info_v(gpu_instance, profile, eng_profile):
    """nvmlGpuInstanceGetComputeInstanceProfileInfoV: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.ComputeInstanceProfileInfo_v2()
    check_status(
        libnvml.nvmlGpuInstanceGetComputeInstanceProfileInfoV(
            as_handle(gpu_instance, "gpu_instance"),
            as_int(profile, UINT32, "profile"),
            as_int(eng_profile, UINT32, "eng_profile"),
            info._memory,
        ),
        "nvmlGpuInstanceGetComputeInstanceProfileInfoV",
    )
    return info


def gpu_instance_get_compute_instance_remaining_capacity(gpu_instance, profile_id):
    """nvmlGpuInstanceGetComputeInstanceRemainingCapacity: https://docs.nvidia.com/deploy/nvml-api/"""
    count = UINT32.cell()
    check_status(
        libnvml.nvmlGpuInstanceGetComputeInstanceRemainingCapacity(
            as_handle(gpu_instance, "gpu_instance"), as_int(profile_id, UINT32, "profile_id"), count
        ),
        "nvmlGpuInstanceGetComputeInstanceRemainingCapacity",
    )
    return count[0]


def gpu_instance_get_compute_instance_possible_placements(gpu_instance, profile_id):
    """nvmlGpuInstanceGetComputeInstancePossiblePlacements: https://docs.nvidia.com/deploy/nvml-api/"""
    [placements] = fetch_lists(
        lambda count, placements: libnvml.nvmlGpuInstanceGetComputeInstancePossiblePlacements(
            as_handle(gpu_instance, "gpu_instance"), as_int(profile_id, UINT32, "profile_id"), placements, count
        ),
        "nvmlGpuInstanceGetComputeInstancePossiblePlacements",
        types.ComputeInstancePlacement,
    )
    return placements


def gpu_instance_create_compute_instance(gpu_instance, profile_id):
    """nvmlGpuInstanceCreateComputeInstance: https://docs.nvidia.com/deploy/nvml-api/"""
    compute_instance = UINT64.cell()
    check_status(
        libnvml.nvmlGpuInstanceCreateComputeInstance(
            as_handle(gpu_instance, "gpu_instance"), as_int(profile_id, UINT32, "profile_id"), compute_instance
        ),
        "nvmlGpuInstanceCreateComputeInstance",
    )
    return compute_instance[0]


def gpu_instance_create_compute_instance_with_placement(gpu_instance, profile_id, placement):
    """nvmlGpuInstanceCreateComputeInstanceWithPlacement: https://docs.nvidia.com/deploy/nvml-api/"""
    compute_instance = UINT64.cell()
    check_status(
        libnvml.nvmlGpuInstanceCreateComputeInstanceWithPlacement(
            as_handle(gpu_instance, "gpu_instance"),
            as_int(profile_id, UINT32, "profile_id"),
            as_input(placement, types.ComputeInstancePlacement, "placement"),
            compute_instance,
        ),
        "nvmlGpuInstanceCreateComputeInstanceWithPlacement",
    )
    return compute_instance[0]


def compute_instance_destroy(compute_instance):
    """nvmlComputeInstanceDestroy: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlComputeInstanceDestroy(as_handle(compute_instance, "compute_instance")),
        "nvmlComputeInstanceDestroy",
    )


def gpu_instance_get_compute_instances(gpu_instance, profile_id):
    """nvmlGpuInstanceGetComputeInstances: https://docs.nvidia.com/deploy/nvml-api/"""
    [compute_instances] = fetch_lists(
        lambda count, compute_instances: libnvml.nvmlGpuInstanceGetComputeInstances(
            as_handle(gpu_instance, "gpu_instance"), as_int(profile_id, UINT32, "profile_id"), compute_instances, count
        ),
        "nvmlGpuInstanceGetComputeInstances",
        "address",
        room=256,
    )
    return compute_instances


def gpu_instance_get_compute_instance_by_id(gpu_instance, id):
    """nvmlGpuInstanceGetComputeInstanceById: https://docs.nvidia.com/deploy/nvml-api/"""
    compute_instance = UINT64.cell()
    check_status(
        libnvml.nvmlGpuInstanceGetComputeInstanceById(
            as_handle(gpu_instance, "gpu_instance"), as_int(id, UINT32, "id"), compute_instance
        ),
        "nvmlGpuInstanceGetComputeInstanceById",
    )
    return compute_instance[0]


def compute_instance_get_info_v2(compute_instance):
    """nvmlComputeInstanceGetInfo_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.ComputeInstanceInfo()
    check_status(
        libnvml.nvmlComputeInstanceGetInfo_v2(as_handle(compute_instance, "compute_instance"), info._memory),
        "nvmlComputeInstanceGetInfo_v2",
    )
    return info


def device_is_mig_device_handle(device):
    """nvmlDeviceIsMigDeviceHandle: https://docs.nvidia.com/deploy/nvml-api/"""
    is_mig_device = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceIsMigDeviceHandle(as_handle(device, "device"), is_mig_device), "nvmlDeviceIsMigDeviceHandle"
    )
    return is_mig_device[0]


def device_get_gpu_instance_id(device):
    """nvmlDeviceGetGpuInstanceId: https://docs.nvidia.com/deploy/nvml-api/"""
    id = UINT32.cell()
    check_status(libnvml.nvmlDeviceGetGpuInstanceId(as_handle(device, "device"), id), "nvmlDeviceGetGpuInstanceId")
    return id[0]


def device_get_compute_instance_id(device):
    """nvmlDeviceGetComputeInstanceId: https://docs.nvidia.com/deploy/nvml-api/"""
    id = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetComputeInstanceId(as_handle(device, "device"), id), "nvmlDeviceGetComputeInstanceId"
    )
    return id[0]


def device_get_max_mig_device_count(device):
    """nvmlDeviceGetMaxMigDeviceCount: https://docs.nvidia.com/deploy/nvml-api/"""
    count = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetMaxMigDeviceCount(as_handle(device, "device"), count), "nvmlDeviceGetMaxMigDeviceCount"
    )
    return count[0]


def device_get_mig_device_handle_by_index(device, index):
    """nvmlDeviceGetMigDeviceHandleByIndex: https://docs.nvidia.com/deploy/nvml-api/"""
    mig_device = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetMigDeviceHandleByIndex(
            as_handle(device, "device"), as_int(index, UINT32, "index"), mig_device
        ),
        "nvmlDeviceGetMigDeviceHandleByIndex",
    )
    return mig_device[0]


def device_get_device_handle_from_mig_device_handle(mig_device):
    """nvmlDeviceGetDeviceHandleFromMigDeviceHandle: https://docs.nvidia.com/deploy/nvml-api/"""
    device = UINT64.cell()
    check_status(
        libnvml.nvmlDeviceGetDeviceHandleFromMigDeviceHandle(as_handle(mig_device, "mig_device"), device),
        "nvmlDeviceGetDeviceHandleFromMigDeviceHandle",
    )
    return device[0]
