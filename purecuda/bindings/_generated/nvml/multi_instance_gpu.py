# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, fetch_lists, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def device_set_mig_mode(device, mode):
    """(device: Index, mode: Count) -> int

    nvmlDeviceSetMigMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = as_int(mode, UINT32, "mode")
    activation_status = INT32.cell()
    if _returned := libnvml.nvmlDeviceSetMigMode(word(device), mode, activation_status):
        check_status(_returned, "nvmlDeviceSetMigMode")
    return activation_status[0]


def device_get_mig_mode(device):
    """(device: Index) -> tuple[int, int]

    nvmlDeviceGetMigMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    current_mode = UINT32.cell()
    pending_mode = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMigMode(word(device), current_mode, pending_mode):
        check_status(_returned, "nvmlDeviceGetMigMode")
    return current_mode[0], pending_mode[0]


def device_get_gpu_instance_profile_info(device, profile):
    """(device: Index, profile: Count) -> GpuInstanceProfileInfo

    nvmlDeviceGetGpuInstanceProfileInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile = as_int(profile, UINT32, "profile")
    _info = new_struct(types.GpuInstanceProfileInfo)
    if _returned := libnvml.nvmlDeviceGetGpuInstanceProfileInfo(word(device), profile, _info._memory):
        check_status(_returned, "nvmlDeviceGetGpuInstanceProfileInfo")
    return _info


def device_get_gpu_instance_profile_info_v(device, profile):
    """(device: Index, profile: Count) -> GpuInstanceProfileInfo_v3

    nvmlDeviceGetGpuInstanceProfileInfoV: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile = as_int(profile, UINT32, "profile")
    _info = new_struct(types.GpuInstanceProfileInfo_v3)
    if _returned := libnvml.nvmlDeviceGetGpuInstanceProfileInfoV(word(device), profile, _info._memory):
        check_status(_returned, "nvmlDeviceGetGpuInstanceProfileInfoV")
    return _info


def device_get_gpu_instance_profile_info_by_id_v(device, profile_id):
    """(device: Index, profile_id: Count) -> GpuInstanceProfileInfo_v3

    nvmlDeviceGetGpuInstanceProfileInfoByIdV: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    _info = new_struct(types.GpuInstanceProfileInfo_v3)
    if _returned := libnvml.nvmlDeviceGetGpuInstanceProfileInfoByIdV(word(device), profile_id, _info._memory):
        check_status(_returned, "nvmlDeviceGetGpuInstanceProfileInfoByIdV")
    return _info


def device_get_gpu_instance_possible_placements_v2(device, profile_id):
    """(device: Index, profile_id: Count) -> list[GpuInstancePlacement]

    nvmlDeviceGetGpuInstancePossiblePlacements_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    [placements] = fetch_lists(
        lambda count, placements: libnvml.nvmlDeviceGetGpuInstancePossiblePlacements_v2(
            word(device), profile_id, placements, count
        ),
        "nvmlDeviceGetGpuInstancePossiblePlacements_v2",
        types.GpuInstancePlacement,
    )
    return placements


def device_get_gpu_instance_remaining_capacity(device, profile_id):
    """(device: Index, profile_id: Count) -> int

    nvmlDeviceGetGpuInstanceRemainingCapacity: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    count = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetGpuInstanceRemainingCapacity(word(device), profile_id, count):
        check_status(_returned, "nvmlDeviceGetGpuInstanceRemainingCapacity")
    return count[0]


def device_create_gpu_instance(device, profile_id):
    """(device: Index, profile_id: Count) -> int

    nvmlDeviceCreateGpuInstance: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    gpu_instance = UINT64.cell()
    if _returned := libnvml.nvmlDeviceCreateGpuInstance(word(device), profile_id, gpu_instance):
        check_status(_returned, "nvmlDeviceCreateGpuInstance")
    return gpu_instance[0]


def device_create_gpu_instance_with_placement(device, profile_id, placement):
    """(device: Index, profile_id: Count, placement: GpuInstancePlacement | list[GpuInstancePlacement] | Index | Buffer | NumPyArray) -> int

    nvmlDeviceCreateGpuInstanceWithPlacement: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    placement = records.as_structs(placement, "placement", types.GpuInstancePlacement)
    gpu_instance = UINT64.cell()
    if _returned := libnvml.nvmlDeviceCreateGpuInstanceWithPlacement(word(device), profile_id, placement, gpu_instance):
        check_status(_returned, "nvmlDeviceCreateGpuInstanceWithPlacement")
    return gpu_instance[0]


def gpu_instance_destroy(gpu_instance):
    """(gpu_instance: Index) -> None

    nvmlGpuInstanceDestroy: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    if _returned := libnvml.nvmlGpuInstanceDestroy(word(gpu_instance)):
        check_status(_returned, "nvmlGpuInstanceDestroy")


def device_get_gpu_instances(device, profile_id):
    """(device: Index, profile_id: Count) -> list[int]

    nvmlDeviceGetGpuInstances: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    [gpu_instances] = fetch_lists(
        lambda count, gpu_instances: libnvml.nvmlDeviceGetGpuInstances(word(device), profile_id, gpu_instances, count),
        "nvmlDeviceGetGpuInstances",
        "address",
        room=256,
    )
    return gpu_instances


def device_get_gpu_instance_by_id(device, id):
    """(device: Index, id: Count) -> int

    nvmlDeviceGetGpuInstanceById: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    id = as_int(id, UINT32, "id")
    gpu_instance = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetGpuInstanceById(word(device), id, gpu_instance):
        check_status(_returned, "nvmlDeviceGetGpuInstanceById")
    return gpu_instance[0]


def gpu_instance_get_info(gpu_instance):
    """(gpu_instance: Index) -> GpuInstanceInfo

    nvmlGpuInstanceGetInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _info = new_struct(types.GpuInstanceInfo)
    if _returned := libnvml.nvmlGpuInstanceGetInfo(word(gpu_instance), _info._memory):
        check_status(_returned, "nvmlGpuInstanceGetInfo")
    return _info


def gpu_instance_get_compute_instance_profile_info(gpu_instance, profile, eng_profile):
    """(gpu_instance: Index, profile: Count, eng_profile: Count) -> ComputeInstanceProfileInfo

    nvmlGpuInstanceGetComputeInstanceProfileInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    profile = as_int(profile, UINT32, "profile")
    eng_profile = as_int(eng_profile, UINT32, "eng_profile")
    _info = new_struct(types.ComputeInstanceProfileInfo)
    if _returned := libnvml.nvmlGpuInstanceGetComputeInstanceProfileInfo(
        word(gpu_instance), profile, eng_profile, _info._memory
    ):
        check_status(_returned, "nvmlGpuInstanceGetComputeInstanceProfileInfo")
    return _info


def gpu_instance_get_compute_instance_profile_info_v(gpu_instance, profile, eng_profile):
    """(gpu_instance: Index, profile: Count, eng_profile: Count) -> ComputeInstanceProfileInfo_v2

    nvmlGpuInstanceGetComputeInstanceProfileInfoV: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    profile = as_int(profile, UINT32, "profile")
    eng_profile = as_int(eng_profile, UINT32, "eng_profile")
    _info = new_struct(types.ComputeInstanceProfileInfo_v2)
    if _returned := libnvml.nvmlGpuInstanceGetComputeInstanceProfileInfoV(
        word(gpu_instance), profile, eng_profile, _info._memory
    ):
        check_status(_returned, "nvmlGpuInstanceGetComputeInstanceProfileInfoV")
    return _info


def gpu_instance_get_compute_instance_remaining_capacity(gpu_instance, profile_id):
    """(gpu_instance: Index, profile_id: Count) -> int

    nvmlGpuInstanceGetComputeInstanceRemainingCapacity: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    count = UINT32.cell()
    if _returned := libnvml.nvmlGpuInstanceGetComputeInstanceRemainingCapacity(word(gpu_instance), profile_id, count):
        check_status(_returned, "nvmlGpuInstanceGetComputeInstanceRemainingCapacity")
    return count[0]


def gpu_instance_get_compute_instance_possible_placements(gpu_instance, profile_id):
    """(gpu_instance: Index, profile_id: Count) -> list[ComputeInstancePlacement]

    nvmlGpuInstanceGetComputeInstancePossiblePlacements: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    [placements] = fetch_lists(
        lambda count, placements: libnvml.nvmlGpuInstanceGetComputeInstancePossiblePlacements(
            word(gpu_instance), profile_id, placements, count
        ),
        "nvmlGpuInstanceGetComputeInstancePossiblePlacements",
        types.ComputeInstancePlacement,
    )
    return placements


def gpu_instance_create_compute_instance(gpu_instance, profile_id):
    """(gpu_instance: Index, profile_id: Count) -> int

    nvmlGpuInstanceCreateComputeInstance: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    compute_instance = UINT64.cell()
    if _returned := libnvml.nvmlGpuInstanceCreateComputeInstance(word(gpu_instance), profile_id, compute_instance):
        check_status(_returned, "nvmlGpuInstanceCreateComputeInstance")
    return compute_instance[0]


def gpu_instance_create_compute_instance_with_placement(gpu_instance, profile_id, placement):
    """(gpu_instance: Index, profile_id: Count, placement: ComputeInstancePlacement | list[ComputeInstancePlacement] | Index | Buffer | NumPyArray) -> int

    nvmlGpuInstanceCreateComputeInstanceWithPlacement: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    placement = records.as_structs(placement, "placement", types.ComputeInstancePlacement)
    compute_instance = UINT64.cell()
    if _returned := libnvml.nvmlGpuInstanceCreateComputeInstanceWithPlacement(
        word(gpu_instance), profile_id, placement, compute_instance
    ):
        check_status(_returned, "nvmlGpuInstanceCreateComputeInstanceWithPlacement")
    return compute_instance[0]


def compute_instance_destroy(compute_instance):
    """(compute_instance: Index) -> None

    nvmlComputeInstanceDestroy: https://docs.nvidia.com/deploy/nvml-api/
    """
    if compute_instance.__class__ is not int or not LOWEST_ADDRESS <= compute_instance < 1 << 64:
        compute_instance = handle_number(compute_instance, "compute_instance")
    if _returned := libnvml.nvmlComputeInstanceDestroy(word(compute_instance)):
        check_status(_returned, "nvmlComputeInstanceDestroy")


def gpu_instance_get_compute_instances(gpu_instance, profile_id):
    """(gpu_instance: Index, profile_id: Count) -> list[int]

    nvmlGpuInstanceGetComputeInstances: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    profile_id = as_int(profile_id, UINT32, "profile_id")
    [compute_instances] = fetch_lists(
        lambda count, compute_instances: libnvml.nvmlGpuInstanceGetComputeInstances(
            word(gpu_instance), profile_id, compute_instances, count
        ),
        "nvmlGpuInstanceGetComputeInstances",
        "address",
        room=256,
    )
    return compute_instances


def gpu_instance_get_compute_instance_by_id(gpu_instance, id):
    """(gpu_instance: Index, id: Count) -> int

    nvmlGpuInstanceGetComputeInstanceById: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    id = as_int(id, UINT32, "id")
    compute_instance = UINT64.cell()
    if _returned := libnvml.nvmlGpuInstanceGetComputeInstanceById(word(gpu_instance), id, compute_instance):
        check_status(_returned, "nvmlGpuInstanceGetComputeInstanceById")
    return compute_instance[0]


def compute_instance_get_info_v2(compute_instance):
    """(compute_instance: Index) -> ComputeInstanceInfo

    nvmlComputeInstanceGetInfo_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if compute_instance.__class__ is not int or not LOWEST_ADDRESS <= compute_instance < 1 << 64:
        compute_instance = handle_number(compute_instance, "compute_instance")
    _info = new_struct(types.ComputeInstanceInfo)
    if _returned := libnvml.nvmlComputeInstanceGetInfo_v2(word(compute_instance), _info._memory):
        check_status(_returned, "nvmlComputeInstanceGetInfo_v2")
    return _info


def device_is_mig_device_handle(device):
    """(device: Index) -> int

    nvmlDeviceIsMigDeviceHandle: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    is_mig_device = UINT32.cell()
    if _returned := libnvml.nvmlDeviceIsMigDeviceHandle(word(device), is_mig_device):
        check_status(_returned, "nvmlDeviceIsMigDeviceHandle")
    return is_mig_device[0]


def device_get_gpu_instance_id(device):
    """(device: Index) -> int

    nvmlDeviceGetGpuInstanceId: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    id = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetGpuInstanceId(word(device), id):
        check_status(_returned, "nvmlDeviceGetGpuInstanceId")
    return id[0]


def device_get_compute_instance_id(device):
    """(device: Index) -> int

    nvmlDeviceGetComputeInstanceId: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    id = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetComputeInstanceId(word(device), id):
        check_status(_returned, "nvmlDeviceGetComputeInstanceId")
    return id[0]


def device_get_max_mig_device_count(device):
    """(device: Index) -> int

    nvmlDeviceGetMaxMigDeviceCount: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    count = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetMaxMigDeviceCount(word(device), count):
        check_status(_returned, "nvmlDeviceGetMaxMigDeviceCount")
    return count[0]


def device_get_mig_device_handle_by_index(device, index):
    """(device: Index, index: Count) -> int

    nvmlDeviceGetMigDeviceHandleByIndex: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    index = as_int(index, UINT32, "index")
    mig_device = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetMigDeviceHandleByIndex(word(device), index, mig_device):
        check_status(_returned, "nvmlDeviceGetMigDeviceHandleByIndex")
    return mig_device[0]


def device_get_device_handle_from_mig_device_handle(mig_device):
    """(mig_device: Index) -> int

    nvmlDeviceGetDeviceHandleFromMigDeviceHandle: https://docs.nvidia.com/deploy/nvml-api/
    """
    if mig_device.__class__ is not int or not LOWEST_ADDRESS <= mig_device < 1 << 64:
        mig_device = handle_number(mig_device, "mig_device")
    device = UINT64.cell()
    if _returned := libnvml.nvmlDeviceGetDeviceHandleFromMigDeviceHandle(word(mig_device), device):
        check_status(_returned, "nvmlDeviceGetDeviceHandleFromMigDeviceHandle")
    return device[0]
