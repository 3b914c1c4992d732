# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, fetch_field, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def device_get_virtualization_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetVirtualizationMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    p_virtual_mode = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetVirtualizationMode(word(device), p_virtual_mode):
        check_status(_returned, "nvmlDeviceGetVirtualizationMode")
    return p_virtual_mode[0]


def device_get_host_vgpu_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetHostVgpuMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    p_host_vgpu_mode = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetHostVgpuMode(word(device), p_host_vgpu_mode):
        check_status(_returned, "nvmlDeviceGetHostVgpuMode")
    return p_host_vgpu_mode[0]


def device_set_virtualization_mode(device, virtual_mode):
    """(device: Index, virtual_mode: Count) -> None

    nvmlDeviceSetVirtualizationMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    virtual_mode = as_int(virtual_mode, INT32, "virtual_mode")
    if _returned := libnvml.nvmlDeviceSetVirtualizationMode(word(device), virtual_mode):
        check_status(_returned, "nvmlDeviceSetVirtualizationMode")


def device_get_vgpu_heterogeneous_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetVgpuHeterogeneousMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_heterogeneous_mode = new_struct(types.VgpuHeterogeneousMode_v1)
    if _returned := libnvml.nvmlDeviceGetVgpuHeterogeneousMode(word(device), _p_heterogeneous_mode._memory):
        check_status(_returned, "nvmlDeviceGetVgpuHeterogeneousMode")
    return _p_heterogeneous_mode.mode


def device_set_vgpu_heterogeneous_mode(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetVgpuHeterogeneousMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_heterogeneous_mode = new_struct(types.VgpuHeterogeneousMode_v1)
    _p_heterogeneous_mode.mode = as_int(mode, UINT32, "mode")
    if _returned := libnvml.nvmlDeviceSetVgpuHeterogeneousMode(word(device), _p_heterogeneous_mode._memory):
        check_status(_returned, "nvmlDeviceSetVgpuHeterogeneousMode")


def vgpu_instance_get_placement_id(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetPlacementId: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    _p_placement = new_struct(types.VgpuPlacementId_v1)
    if _returned := libnvml.nvmlVgpuInstanceGetPlacementId(vgpu_instance, _p_placement._memory):
        check_status(_returned, "nvmlVgpuInstanceGetPlacementId")
    return _p_placement.placement_id


def device_get_vgpu_type_supported_placements(device, vgpu_type_id, mode):
    """(device: Index, vgpu_type_id: Count, mode: Count) -> VgpuPlacementList_v2

    nvmlDeviceGetVgpuTypeSupportedPlacements: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    _p_placement_list = new_struct(types.VgpuPlacementList_v2)
    _p_placement_list.mode = as_int(mode, UINT32, "mode")
    fetch_field(
        lambda: libnvml.nvmlDeviceGetVgpuTypeSupportedPlacements(word(device), vgpu_type_id, _p_placement_list._memory),
        "nvmlDeviceGetVgpuTypeSupportedPlacements",
        _p_placement_list,
        "placement_ids",
        "count",
        "uint32",
    )
    return _p_placement_list


def device_get_vgpu_type_creatable_placements(device, vgpu_type_id, mode):
    """(device: Index, vgpu_type_id: Count, mode: Count) -> VgpuPlacementList_v2

    nvmlDeviceGetVgpuTypeCreatablePlacements: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    _p_placement_list = new_struct(types.VgpuPlacementList_v2)
    _p_placement_list.mode = as_int(mode, UINT32, "mode")
    fetch_field(
        lambda: libnvml.nvmlDeviceGetVgpuTypeCreatablePlacements(word(device), vgpu_type_id, _p_placement_list._memory),
        "nvmlDeviceGetVgpuTypeCreatablePlacements",
        _p_placement_list,
        "placement_ids",
        "count",
        "uint32",
    )
    return _p_placement_list


def vgpu_type_get_gsp_heap_size(vgpu_type_id):
    """(vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetGspHeapSize: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    gsp_heap_size = UINT64.cell()
    if _returned := libnvml.nvmlVgpuTypeGetGspHeapSize(vgpu_type_id, gsp_heap_size):
        check_status(_returned, "nvmlVgpuTypeGetGspHeapSize")
    return gsp_heap_size[0]


def vgpu_type_get_fb_reservation(vgpu_type_id):
    """(vgpu_type_id: Count) -> int

    nvmlVgpuTypeGetFbReservation: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_type_id = as_int(vgpu_type_id, UINT32, "vgpu_type_id")
    fb_reservation = UINT64.cell()
    if _returned := libnvml.nvmlVgpuTypeGetFbReservation(vgpu_type_id, fb_reservation):
        check_status(_returned, "nvmlVgpuTypeGetFbReservation")
    return fb_reservation[0]


def vgpu_instance_get_runtime_state_size(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetRuntimeStateSize: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    _p_state = new_struct(types.VgpuRuntimeState_v1)
    if _returned := libnvml.nvmlVgpuInstanceGetRuntimeStateSize(vgpu_instance, _p_state._memory):
        check_status(_returned, "nvmlVgpuInstanceGetRuntimeStateSize")
    return _p_state.size_


def device_set_vgpu_capabilities(device, capability, state):
    """(device: Index, capability: Count, state: Count) -> None

    nvmlDeviceSetVgpuCapabilities: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    capability = as_int(capability, INT32, "capability")
    state = as_int(state, INT32, "state")
    if _returned := libnvml.nvmlDeviceSetVgpuCapabilities(word(device), capability, state):
        check_status(_returned, "nvmlDeviceSetVgpuCapabilities")


def device_vgpu_force_gsp_unload(device):
    """(device: Index) -> None

    nvmlDeviceVgpuForceGspUnload: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if _returned := libnvml.nvmlDeviceVgpuForceGspUnload(word(device)):
        check_status(_returned, "nvmlDeviceVgpuForceGspUnload")


def device_get_grid_licensable_features_v4(device):
    """(device: Index) -> GridLicensableFeatures

    nvmlDeviceGetGridLicensableFeatures_v4: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_grid_licensable_features = new_struct(types.GridLicensableFeatures)
    if _returned := libnvml.nvmlDeviceGetGridLicensableFeatures_v4(word(device), _p_grid_licensable_features._memory):
        check_status(_returned, "nvmlDeviceGetGridLicensableFeatures_v4")
    return _p_grid_licensable_features
