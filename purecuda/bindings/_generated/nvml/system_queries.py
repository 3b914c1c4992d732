# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, fetch_lists
from purecuda.bindings._support.raising import TEXT_ROOM, new_struct, new_text, return_text, take_text


def system_get_driver_version():
    """() -> str

    nvmlSystemGetDriverVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    try:
        version, _version_at = _version_cell = take_text()
    except IndexError:
        version, _version_at = _version_cell = new_text()
    version.value = b""
    if _returned := libnvml.nvmlSystemGetDriverVersion(_version_at, TEXT_ROOM):
        check_status(_returned, "nvmlSystemGetDriverVersion")
    version = version.value.decode("utf-8", "replace")
    return_text(_version_cell)
    return version


def system_get_nvml_version():
    """() -> str

    nvmlSystemGetNVMLVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    try:
        version, _version_at = _version_cell = take_text()
    except IndexError:
        version, _version_at = _version_cell = new_text()
    version.value = b""
    if _returned := libnvml.nvmlSystemGetNVMLVersion(_version_at, TEXT_ROOM):
        check_status(_returned, "nvmlSystemGetNVMLVersion")
    version = version.value.decode("utf-8", "replace")
    return_text(_version_cell)
    return version


def system_get_cuda_driver_version():
    """() -> int

    nvmlSystemGetCudaDriverVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    cuda_driver_version = INT32.cell()
    if _returned := libnvml.nvmlSystemGetCudaDriverVersion(cuda_driver_version):
        check_status(_returned, "nvmlSystemGetCudaDriverVersion")
    return cuda_driver_version[0]


def system_get_cuda_driver_version_v2():
    """() -> int

    nvmlSystemGetCudaDriverVersion_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    cuda_driver_version = INT32.cell()
    if _returned := libnvml.nvmlSystemGetCudaDriverVersion_v2(cuda_driver_version):
        check_status(_returned, "nvmlSystemGetCudaDriverVersion_v2")
    return cuda_driver_version[0]


def system_get_process_name(pid):
    """(pid: Count) -> str

    nvmlSystemGetProcessName: https://docs.nvidia.com/deploy/nvml-api/
    """
    pid = as_int(pid, UINT32, "pid")
    try:
        name, _name_at = _name_cell = take_text()
    except IndexError:
        name, _name_at = _name_cell = new_text()
    name.value = b""
    if _returned := libnvml.nvmlSystemGetProcessName(pid, _name_at, TEXT_ROOM):
        check_status(_returned, "nvmlSystemGetProcessName")
    name = name.value.decode("utf-8", "replace")
    return_text(_name_cell)
    return name


def system_get_hic_version():
    """() -> list[HwbcEntry]

    nvmlSystemGetHicVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    [hwbc_entries] = fetch_lists(
        lambda hwbc_count, hwbc_entries: libnvml.nvmlSystemGetHicVersion(hwbc_count, hwbc_entries),
        "nvmlSystemGetHicVersion",
        types.HwbcEntry,
        room=16,
    )
    return hwbc_entries


def system_get_topology_gpu_set(cpu_number):
    """(cpu_number: Count) -> list[int]

    nvmlSystemGetTopologyGpuSet: https://docs.nvidia.com/deploy/nvml-api/
    """
    cpu_number = as_int(cpu_number, UINT32, "cpu_number")
    [device_array] = fetch_lists(
        lambda count, device_array: libnvml.nvmlSystemGetTopologyGpuSet(cpu_number, count, device_array),
        "nvmlSystemGetTopologyGpuSet",
        "address",
    )
    return device_array


def system_get_driver_branch():
    """() -> str

    nvmlSystemGetDriverBranch: https://docs.nvidia.com/deploy/nvml-api/
    """
    _branch_info = new_struct(types.SystemDriverBranchInfo_v1)
    if _returned := libnvml.nvmlSystemGetDriverBranch(_branch_info._memory, 80):
        check_status(_returned, "nvmlSystemGetDriverBranch")
    return _branch_info.branch
