# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, fetch_field, fetch_lists, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, TEXT_ROOM, new_struct, new_text, return_text, take_text


def get_vgpu_driver_capabilities(capability):
    """(capability: Count) -> int

    nvmlGetVgpuDriverCapabilities: https://docs.nvidia.com/deploy/nvml-api/
    """
    capability = as_int(capability, INT32, "capability")
    cap_result = UINT32.cell()
    if _returned := libnvml.nvmlGetVgpuDriverCapabilities(capability, cap_result):
        check_status(_returned, "nvmlGetVgpuDriverCapabilities")
    return cap_result[0]


def device_get_vgpu_capabilities(device, capability):
    """(device: Index, capability: Count) -> int

    nvmlDeviceGetVgpuCapabilities: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    capability = as_int(capability, INT32, "capability")
    cap_result = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetVgpuCapabilities(word(device), capability, cap_result):
        check_status(_returned, "nvmlDeviceGetVgpuCapabilities")
    return cap_result[0]


def device_get_supported_vgpus(device):
    """(device: Index) -> list[int]

    nvmlDeviceGetSupportedVgpus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [vgpu_type_ids] = fetch_lists(
        lambda vgpu_count, vgpu_type_ids: libnvml.nvmlDeviceGetSupportedVgpus(word(device), vgpu_count, vgpu_type_ids),
        "nvmlDeviceGetSupportedVgpus",
        "uint32",
    )
    return vgpu_type_ids


def device_get_creatable_vgpus(device):
    """(device: Index) -> list[int]

    nvmlDeviceGetCreatableVgpus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [vgpu_type_ids] = fetch_lists(
        lambda vgpu_count, vgpu_type_ids: libnvml.nvmlDeviceGetCreatableVgpus(word(device), vgpu_count, vgpu_type_ids),
        "nvmlDeviceGetCreatableVgpus",
        "uint32",
    )
    return vgpu_type_ids


def vgpu_type_get_class(vgpu_type_id):
    """(vgpu_type_id: Count) -> str

    nvmlVgpuTypeGetClass: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    try:
        vgpu_type_class, _vgpu_type_class_at = _vgpu_type_class_cell = take_text()
    except IndexError:
        vgpu_type_class, _vgpu_type_class_at = _vgpu_type_class_cell = new_text()
    vgpu_type_class.value = b""
    if _returned := libnvml.nvmlVgpuTypeGetClass(vgpu_type_id, _vgpu_type_class_at, UINT32.cell(TEXT_ROOM)):
        check_status(_returned, "nvmlVgpuTypeGetClass")
    vgpu_type_class = vgpu_type_class.value.decode("utf-8", "replace")
    return_text(_vgpu_type_class_cell)
    return vgpu_type_class


def vgpu_type_get_name(vgpu_type_id):
    """(vgpu_type_id: Count) -> str

    nvmlVgpuTypeGetName: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    try:
        vgpu_type_name, _vgpu_type_name_at = _vgpu_type_name_cell = take_text()
    except IndexError:
        vgpu_type_name, _vgpu_type_name_at = _vgpu_type_name_cell = new_text()
    vgpu_type_name.value = b""
    if _returned := libnvml.nvmlVgpuTypeGetName(vgpu_type_id, _vgpu_type_name_at, UINT32.cell(TEXT_ROOM)):
        check_status(_returned, "nvmlVgpuTypeGetName")
    vgpu_type_name = vgpu_type_name.value.decode("utf-8", "replace")
    return_text(_vgpu_type_name_cell)
    return vgpu_type_name


def vgpu_type_get_gpu_instance_profile_id(vgpu_type_id):
    """(vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetGpuInstanceProfileId: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    gpu_instance_profile_id = UINT32.cell()
    if _returned := libnvml.nvmlVgpuTypeGetGpuInstanceProfileId(vgpu_type_id, gpu_instance_profile_id):
        check_status(_returned, "nvmlVgpuTypeGetGpuInstanceProfileId")
    return gpu_instance_profile_id[0]


def vgpu_type_get_device_id(vgpu_type_id):
    """(vgpu_type_id: Count) -> tuple[int, int]

    nvmlVgpuTypeGetDeviceID: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    device_id = UINT64.cell()
    subsystem_id = UINT64.cell()
    if _returned := libnvml.nvmlVgpuTypeGetDeviceID(vgpu_type_id, device_id, subsystem_id):
        check_status(_returned, "nvmlVgpuTypeGetDeviceID")
    return device_id[0], subsystem_id[0]


def vgpu_type_get_framebuffer_size(vgpu_type_id):
    """(vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetFramebufferSize: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    fb_size = UINT64.cell()
    if _returned := libnvml.nvmlVgpuTypeGetFramebufferSize(vgpu_type_id, fb_size):
        check_status(_returned, "nvmlVgpuTypeGetFramebufferSize")
    return fb_size[0]


def vgpu_type_get_num_display_heads(vgpu_type_id):
    """(vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetNumDisplayHeads: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    num_display_heads = UINT32.cell()
    if _returned := libnvml.nvmlVgpuTypeGetNumDisplayHeads(vgpu_type_id, num_display_heads):
        check_status(_returned, "nvmlVgpuTypeGetNumDisplayHeads")
    return num_display_heads[0]


def vgpu_type_get_resolution(vgpu_type_id, display_index):
    """(vgpu_type_id: Count, display_index: Count) -> tuple[int, int]

    nvmlVgpuTypeGetResolution: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    display_index = as_int(display_index, UINT32, "display_index")
    xdim = UINT32.cell()
    ydim = UINT32.cell()
    if _returned := libnvml.nvmlVgpuTypeGetResolution(vgpu_type_id, display_index, xdim, ydim):
        check_status(_returned, "nvmlVgpuTypeGetResolution")
    return xdim[0], ydim[0]


def vgpu_type_get_license(vgpu_type_id):
    """(vgpu_type_id: Count) -> str

    nvmlVgpuTypeGetLicense: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    try:
        vgpu_type_license_string, _vgpu_type_license_string_at = _vgpu_type_license_string_cell = take_text()
    except IndexError:
        vgpu_type_license_string, _vgpu_type_license_string_at = _vgpu_type_license_string_cell = new_text()
    vgpu_type_license_string.value = b""
    if _returned := libnvml.nvmlVgpuTypeGetLicense(vgpu_type_id, _vgpu_type_license_string_at, TEXT_ROOM):
        check_status(_returned, "nvmlVgpuTypeGetLicense")
    vgpu_type_license_string = vgpu_type_license_string.value.decode("utf-8", "replace")
    return_text(_vgpu_type_license_string_cell)
    return vgpu_type_license_string


def vgpu_type_get_frame_rate_limit(vgpu_type_id):
    """(vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetFrameRateLimit: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    frame_rate_limit = UINT32.cell()
    if _returned := libnvml.nvmlVgpuTypeGetFrameRateLimit(vgpu_type_id, frame_rate_limit):
        check_status(_returned, "nvmlVgpuTypeGetFrameRateLimit")
    return frame_rate_limit[0]


def vgpu_type_get_max_instances(device, vgpu_type_id):
    """(device: Index, vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetMaxInstances: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    vgpu_instance_count = UINT32.cell()
    if _returned := libnvml.nvmlVgpuTypeGetMaxInstances(word(device), vgpu_type_id, vgpu_instance_count):
        check_status(_returned, "nvmlVgpuTypeGetMaxInstances")
    return vgpu_instance_count[0]


def vgpu_type_get_max_instances_per_vm(vgpu_type_id):
    """(vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetMaxInstancesPerVm: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    vgpu_instance_count_per_vm = UINT32.cell()
    if _returned := libnvml.nvmlVgpuTypeGetMaxInstancesPerVm(vgpu_type_id, vgpu_instance_count_per_vm):
        check_status(_returned, "nvmlVgpuTypeGetMaxInstancesPerVm")
    return vgpu_instance_count_per_vm[0]


def vgpu_type_get_bar1_info(vgpu_type_id):
    """(vgpu_type_id: Count) -> VgpuTypeBar1Info_v1

    nvmlVgpuTypeGetBAR1Info: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    _bar1_info = new_struct(types.VgpuTypeBar1Info_v1)
    if _returned := libnvml.nvmlVgpuTypeGetBAR1Info(vgpu_type_id, _bar1_info._memory):
        check_status(_returned, "nvmlVgpuTypeGetBAR1Info")
    return _bar1_info


def device_get_active_vgpus(device):
    """(device: Index) -> list[int]

    nvmlDeviceGetActiveVgpus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [vgpu_instances] = fetch_lists(
        lambda vgpu_count, vgpu_instances: libnvml.nvmlDeviceGetActiveVgpus(word(device), vgpu_count, vgpu_instances),
        "nvmlDeviceGetActiveVgpus",
        "uint32",
    )
    return vgpu_instances


def vgpu_instance_get_vm_id(vgpu_instance):
    """(vgpu_instance: Count) -> tuple[str, int]

    nvmlVgpuInstanceGetVmID: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    try:
        vm_id, _vm_id_at = _vm_id_cell = take_text()
    except IndexError:
        vm_id, _vm_id_at = _vm_id_cell = new_text()
    vm_id.value = b""
    vm_id_type = INT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetVmID(vgpu_instance, _vm_id_at, TEXT_ROOM, vm_id_type):
        check_status(_returned, "nvmlVgpuInstanceGetVmID")
    vm_id = vm_id.value.decode("utf-8", "replace")
    return_text(_vm_id_cell)
    return vm_id, vm_id_type[0]


def vgpu_instance_get_uuid(vgpu_instance):
    """(vgpu_instance: Count) -> str

    nvmlVgpuInstanceGetUUID: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    try:
        uuid, _uuid_at = _uuid_cell = take_text()
    except IndexError:
        uuid, _uuid_at = _uuid_cell = new_text()
    uuid.value = b""
    if _returned := libnvml.nvmlVgpuInstanceGetUUID(vgpu_instance, _uuid_at, TEXT_ROOM):
        check_status(_returned, "nvmlVgpuInstanceGetUUID")
    uuid = uuid.value.decode("utf-8", "replace")
    return_text(_uuid_cell)
    return uuid


def vgpu_instance_get_vm_driver_version(vgpu_instance):
    """(vgpu_instance: Count) -> str

    nvmlVgpuInstanceGetVmDriverVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    try:
        version, _version_at = _version_cell = take_text()
    except IndexError:
        version, _version_at = _version_cell = new_text()
    version.value = b""
    if _returned := libnvml.nvmlVgpuInstanceGetVmDriverVersion(vgpu_instance, _version_at, TEXT_ROOM):
        check_status(_returned, "nvmlVgpuInstanceGetVmDriverVersion")
    version = version.value.decode("utf-8", "replace")
    return_text(_version_cell)
    return version


def vgpu_instance_get_fb_usage(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetFbUsage: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    fb_usage = UINT64.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetFbUsage(vgpu_instance, fb_usage):
        check_status(_returned, "nvmlVgpuInstanceGetFbUsage")
    return fb_usage[0]


def vgpu_instance_get_license_status(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetLicenseStatus: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    licensed = UINT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetLicenseStatus(vgpu_instance, licensed):
        check_status(_returned, "nvmlVgpuInstanceGetLicenseStatus")
    return licensed[0]


def vgpu_instance_get_type(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetType: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    vgpu_type_id = UINT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetType(vgpu_instance, vgpu_type_id):
        check_status(_returned, "nvmlVgpuInstanceGetType")
    return vgpu_type_id[0]


def vgpu_instance_get_frame_rate_limit(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetFrameRateLimit: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    frame_rate_limit = UINT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetFrameRateLimit(vgpu_instance, frame_rate_limit):
        check_status(_returned, "nvmlVgpuInstanceGetFrameRateLimit")
    return frame_rate_limit[0]


def vgpu_instance_get_ecc_mode(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetEccMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    ecc_mode = INT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetEccMode(vgpu_instance, ecc_mode):
        check_status(_returned, "nvmlVgpuInstanceGetEccMode")
    return ecc_mode[0]


def vgpu_instance_get_encoder_capacity(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetEncoderCapacity: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    encoder_capacity = UINT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetEncoderCapacity(vgpu_instance, encoder_capacity):
        check_status(_returned, "nvmlVgpuInstanceGetEncoderCapacity")
    return encoder_capacity[0]


def vgpu_instance_set_encoder_capacity(vgpu_instance, encoder_capacity):
    """(vgpu_instance: Count, encoder_capacity: Count) -> None

    nvmlVgpuInstanceSetEncoderCapacity: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    encoder_capacity = as_int(encoder_capacity, UINT32, "encoder_capacity")
    if _returned := libnvml.nvmlVgpuInstanceSetEncoderCapacity(vgpu_instance, encoder_capacity):
        check_status(_returned, "nvmlVgpuInstanceSetEncoderCapacity")


def vgpu_instance_get_encoder_stats(vgpu_instance):
    """(vgpu_instance: Count) -> tuple[int, int, int]

    nvmlVgpuInstanceGetEncoderStats: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    session_count = UINT32.cell()
    average_fps = UINT32.cell()
    average_latency = UINT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetEncoderStats(vgpu_instance, session_count, average_fps, average_latency):
        check_status(_returned, "nvmlVgpuInstanceGetEncoderStats")
    return session_count[0], average_fps[0], average_latency[0]


def vgpu_instance_get_encoder_sessions(vgpu_instance):
    """(vgpu_instance: Count) -> list[EncoderSessionInfo]

    nvmlVgpuInstanceGetEncoderSessions: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    [session_info] = fetch_lists(
        lambda session_count, session_info: libnvml.nvmlVgpuInstanceGetEncoderSessions(
            vgpu_instance, session_count, session_info
        ),
        "nvmlVgpuInstanceGetEncoderSessions",
        types.EncoderSessionInfo,
    )
    return session_info


def vgpu_instance_get_fbc_stats(vgpu_instance):
    """(vgpu_instance: Count) -> FBCStats

    nvmlVgpuInstanceGetFBCStats: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    _fbc_stats = new_struct(types.FBCStats)
    if _returned := libnvml.nvmlVgpuInstanceGetFBCStats(vgpu_instance, _fbc_stats._memory):
        check_status(_returned, "nvmlVgpuInstanceGetFBCStats")
    return _fbc_stats


def vgpu_instance_get_fbc_sessions(vgpu_instance):
    """(vgpu_instance: Count) -> list[FBCSessionInfo]

    nvmlVgpuInstanceGetFBCSessions: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    [session_info] = fetch_lists(
        lambda session_count, session_info: libnvml.nvmlVgpuInstanceGetFBCSessions(
            vgpu_instance, session_count, session_info
        ),
        "nvmlVgpuInstanceGetFBCSessions",
        types.FBCSessionInfo,
    )
    return session_info


def vgpu_instance_get_gpu_instance_id(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetGpuInstanceId: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    gpu_instance_id = UINT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetGpuInstanceId(vgpu_instance, gpu_instance_id):
        check_status(_returned, "nvmlVgpuInstanceGetGpuInstanceId")
    return gpu_instance_id[0]


def vgpu_instance_get_gpu_pci_id(vgpu_instance):
    """(vgpu_instance: Count) -> str

    nvmlVgpuInstanceGetGpuPciId: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    try:
        vgpu_pci_id, _vgpu_pci_id_at = _vgpu_pci_id_cell = take_text()
    except IndexError:
        vgpu_pci_id, _vgpu_pci_id_at = _vgpu_pci_id_cell = new_text()
    vgpu_pci_id.value = b""
    if _returned := libnvml.nvmlVgpuInstanceGetGpuPciId(vgpu_instance, _vgpu_pci_id_at, UINT32.cell(TEXT_ROOM)):
        check_status(_returned, "nvmlVgpuInstanceGetGpuPciId")
    vgpu_pci_id = vgpu_pci_id.value.decode("utf-8", "replace")
    return_text(_vgpu_pci_id_cell)
    return vgpu_pci_id


def vgpu_type_get_capabilities(vgpu_type_id, capability):
    """(vgpu_type_id: Count, capability: Count) -> int

    nvmlVgpuTypeGetCapabilities: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    capability = as_int(capability, INT32, "capability")
    cap_result = UINT32.cell()
    if _returned := libnvml.nvmlVgpuTypeGetCapabilities(vgpu_type_id, capability, cap_result):
        check_status(_returned, "nvmlVgpuTypeGetCapabilities")
    return cap_result[0]


def vgpu_instance_get_mdev_uuid(vgpu_instance):
    """(vgpu_instance: Count) -> str

    nvmlVgpuInstanceGetMdevUUID: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    try:
        mdev_uuid, _mdev_uuid_at = _mdev_uuid_cell = take_text()
    except IndexError:
        mdev_uuid, _mdev_uuid_at = _mdev_uuid_cell = new_text()
    mdev_uuid.value = b""
    if _returned := libnvml.nvmlVgpuInstanceGetMdevUUID(vgpu_instance, _mdev_uuid_at, TEXT_ROOM):
        check_status(_returned, "nvmlVgpuInstanceGetMdevUUID")
    mdev_uuid = mdev_uuid.value.decode("utf-8", "replace")
    return_text(_mdev_uuid_cell)
    return mdev_uuid


def gpu_instance_get_creatable_vgpus(gpu_instance):
    """(gpu_instance: Index) -> VgpuTypeIdInfo_v1

    nvmlGpuInstanceGetCreatableVgpus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_vgpus = new_struct(types.VgpuTypeIdInfo_v1)
    fetch_field(
        lambda: libnvml.nvmlGpuInstanceGetCreatableVgpus(word(gpu_instance), _p_vgpus._memory),
        "nvmlGpuInstanceGetCreatableVgpus",
        _p_vgpus,
        "vgpu_type_ids",
        "vgpu_count",
        "uint32",
    )
    return _p_vgpus


def vgpu_type_get_max_instances_per_gpu_instance(vgpu_type_id):
    """(vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetMaxInstancesPerGpuInstance: https://docs.nvidia.com/deploy/nvml-api/
    """
    _p_max_instance = new_struct(types.VgpuTypeMaxInstance_v1)
    _p_max_instance.vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    if _returned := libnvml.nvmlVgpuTypeGetMaxInstancesPerGpuInstance(_p_max_instance._memory):
        check_status(_returned, "nvmlVgpuTypeGetMaxInstancesPerGpuInstance")
    return _p_max_instance.max_instance_per_gi


def gpu_instance_get_active_vgpus(gpu_instance):
    """(gpu_instance: Index) -> ActiveVgpuInstanceInfo_v1

    nvmlGpuInstanceGetActiveVgpus: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_vgpu_instance_info = new_struct(types.ActiveVgpuInstanceInfo_v1)
    fetch_field(
        lambda: libnvml.nvmlGpuInstanceGetActiveVgpus(word(gpu_instance), _p_vgpu_instance_info._memory),
        "nvmlGpuInstanceGetActiveVgpus",
        _p_vgpu_instance_info,
        "vgpu_instances",
        "vgpu_count",
        "uint32",
    )
    return _p_vgpu_instance_info


def gpu_instance_set_vgpu_scheduler_state(gpu_instance, p_scheduler):
    """(gpu_instance: Index, p_scheduler: VgpuSchedulerState_v1 | list[VgpuSchedulerState_v1] | Index | Buffer | NumPyArray) -> None

    nvmlGpuInstanceSetVgpuSchedulerState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    p_scheduler = records.as_structs(p_scheduler, "p_scheduler", types.VgpuSchedulerState_v1)
    if _returned := libnvml.nvmlGpuInstanceSetVgpuSchedulerState(word(gpu_instance), p_scheduler):
        check_status(_returned, "nvmlGpuInstanceSetVgpuSchedulerState")


def gpu_instance_get_vgpu_scheduler_state(gpu_instance, engine_id=0):
    """(gpu_instance: Index, engine_id: Count = 0) -> VgpuSchedulerStateInfo_v1

    nvmlGpuInstanceGetVgpuSchedulerState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_scheduler_state_info = new_struct(types.VgpuSchedulerStateInfo_v1)
    _p_scheduler_state_info.engine_id = as_int(engine_id, UINT32, "engine_id")
    if _returned := libnvml.nvmlGpuInstanceGetVgpuSchedulerState(word(gpu_instance), _p_scheduler_state_info._memory):
        check_status(_returned, "nvmlGpuInstanceGetVgpuSchedulerState")
    return _p_scheduler_state_info


def gpu_instance_get_vgpu_scheduler_log(gpu_instance, engine_id=0):
    """(gpu_instance: Index, engine_id: Count = 0) -> VgpuSchedulerLogInfo_v1

    nvmlGpuInstanceGetVgpuSchedulerLog: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_scheduler_log_info = new_struct(types.VgpuSchedulerLogInfo_v1)
    _p_scheduler_log_info.engine_id = as_int(engine_id, UINT32, "engine_id")
    if _returned := libnvml.nvmlGpuInstanceGetVgpuSchedulerLog(word(gpu_instance), _p_scheduler_log_info._memory):
        check_status(_returned, "nvmlGpuInstanceGetVgpuSchedulerLog")
    return _p_scheduler_log_info


def gpu_instance_get_vgpu_type_creatable_placements(gpu_instance, vgpu_type_id):
    """(gpu_instance: Index, vgpu_type_id: Count) -> VgpuCreatablePlacementInfo_v1

    nvmlGpuInstanceGetVgpuTypeCreatablePlacements: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_creatable_placement_info = new_struct(types.VgpuCreatablePlacementInfo_v1)
    _p_creatable_placement_info.vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    fetch_field(
        lambda: libnvml.nvmlGpuInstanceGetVgpuTypeCreatablePlacements(
            word(gpu_instance), _p_creatable_placement_info._memory
        ),
        "nvmlGpuInstanceGetVgpuTypeCreatablePlacements",
        _p_creatable_placement_info,
        "placement_ids",
        "count",
        "uint32",
    )
    return _p_creatable_placement_info


def gpu_instance_get_vgpu_heterogeneous_mode(gpu_instance):
    """(gpu_instance: Index) -> int

    nvmlGpuInstanceGetVgpuHeterogeneousMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_heterogeneous_mode = new_struct(types.VgpuHeterogeneousMode_v1)
    if _returned := libnvml.nvmlGpuInstanceGetVgpuHeterogeneousMode(word(gpu_instance), _p_heterogeneous_mode._memory):
        check_status(_returned, "nvmlGpuInstanceGetVgpuHeterogeneousMode")
    return _p_heterogeneous_mode.mode


def gpu_instance_set_vgpu_heterogeneous_mode(gpu_instance, mode):
    """(gpu_instance: Index, mode: Count) -> None

    nvmlGpuInstanceSetVgpuHeterogeneousMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_heterogeneous_mode = new_struct(types.VgpuHeterogeneousMode_v1)
    _p_heterogeneous_mode.mode = as_int(mode, UINT32, "mode")
    if _returned := libnvml.nvmlGpuInstanceSetVgpuHeterogeneousMode(word(gpu_instance), _p_heterogeneous_mode._memory):
        check_status(_returned, "nvmlGpuInstanceSetVgpuHeterogeneousMode")


def device_get_vgpu_scheduler_state_v2(device, engine_id=0):
    """(device: Index, engine_id: Count = 0) -> VgpuSchedulerStateInfo_v2

    nvmlDeviceGetVgpuSchedulerState_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_scheduler_state_info = new_struct(types.VgpuSchedulerStateInfo_v2)
    _p_scheduler_state_info.engine_id = as_int(engine_id, UINT32, "engine_id")
    if _returned := libnvml.nvmlDeviceGetVgpuSchedulerState_v2(word(device), _p_scheduler_state_info._memory):
        check_status(_returned, "nvmlDeviceGetVgpuSchedulerState_v2")
    return _p_scheduler_state_info


def gpu_instance_get_vgpu_scheduler_state_v2(gpu_instance, engine_id=0):
    """(gpu_instance: Index, engine_id: Count = 0) -> VgpuSchedulerStateInfo_v2

    nvmlGpuInstanceGetVgpuSchedulerState_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_scheduler_state_info = new_struct(types.VgpuSchedulerStateInfo_v2)
    _p_scheduler_state_info.engine_id = as_int(engine_id, UINT32, "engine_id")
    if _returned := libnvml.nvmlGpuInstanceGetVgpuSchedulerState_v2(
        word(gpu_instance), _p_scheduler_state_info._memory
    ):
        check_status(_returned, "nvmlGpuInstanceGetVgpuSchedulerState_v2")
    return _p_scheduler_state_info


def device_get_vgpu_scheduler_log_v2(device, engine_id=0):
    """(device: Index, engine_id: Count = 0) -> VgpuSchedulerLogInfo_v2

    nvmlDeviceGetVgpuSchedulerLog_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_scheduler_log_info = new_struct(types.VgpuSchedulerLogInfo_v2)
    _p_scheduler_log_info.engine_id = as_int(engine_id, UINT32, "engine_id")
    if _returned := libnvml.nvmlDeviceGetVgpuSchedulerLog_v2(word(device), _p_scheduler_log_info._memory):
        check_status(_returned, "nvmlDeviceGetVgpuSchedulerLog_v2")
    return _p_scheduler_log_info


def gpu_instance_get_vgpu_scheduler_log_v2(gpu_instance, engine_id=0):
    """(gpu_instance: Index, engine_id: Count = 0) -> VgpuSchedulerLogInfo_v2

    nvmlGpuInstanceGetVgpuSchedulerLog_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    _p_scheduler_log_info = new_struct(types.VgpuSchedulerLogInfo_v2)
    _p_scheduler_log_info.engine_id = as_int(engine_id, UINT32, "engine_id")
    if _returned := libnvml.nvmlGpuInstanceGetVgpuSchedulerLog_v2(word(gpu_instance), _p_scheduler_log_info._memory):
        check_status(_returned, "nvmlGpuInstanceGetVgpuSchedulerLog_v2")
    return _p_scheduler_log_info


def device_set_vgpu_scheduler_state_v2(device, p_scheduler_state):
    """(device: Index, p_scheduler_state: VgpuSchedulerState_v2 | list[VgpuSchedulerState_v2] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceSetVgpuSchedulerState_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    p_scheduler_state = records.as_structs(p_scheduler_state, "p_scheduler_state", types.VgpuSchedulerState_v2)
    if _returned := libnvml.nvmlDeviceSetVgpuSchedulerState_v2(word(device), p_scheduler_state):
        check_status(_returned, "nvmlDeviceSetVgpuSchedulerState_v2")


def gpu_instance_set_vgpu_scheduler_state_v2(gpu_instance, p_scheduler_state):
    """(gpu_instance: Index, p_scheduler_state: VgpuSchedulerState_v2 | list[VgpuSchedulerState_v2] | Index | Buffer | NumPyArray) -> None

    nvmlGpuInstanceSetVgpuSchedulerState_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpu_instance.__class__ is not int or not LOWEST_ADDRESS <= gpu_instance < 1 << 64:
        gpu_instance = handle_number(gpu_instance, "gpu_instance")
    p_scheduler_state = records.as_structs(p_scheduler_state, "p_scheduler_state", types.VgpuSchedulerState_v2)
    if _returned := libnvml.nvmlGpuInstanceSetVgpuSchedulerState_v2(word(gpu_instance), p_scheduler_state):
        check_status(_returned, "nvmlGpuInstanceSetVgpuSchedulerState_v2")
