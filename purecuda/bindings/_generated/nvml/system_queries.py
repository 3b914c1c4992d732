# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import INT32, UINT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import TextBuffer, fetch_lists
from purecuda.bindings._manual.nvml_library import check_status, decode, libnvml


def system_get_driver_version():
    """nvmlSystemGetDriverVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    version = TextBuffer()
    check_status(libnvml.nvmlSystemGetDriverVersion(version, len(version)), "nvmlSystemGetDriverVersion")
    return decode(version.value)


def system_get_nvml_version():
    """nvmlSystemGetNVMLVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    version = TextBuffer()
    check_status(libnvml.nvmlSystemGetNVMLVersion(version, len(version)), "nvmlSystemGetNVMLVersion")
    return decode(version.value)


def system_get_cuda_driver_version():
    """nvmlSystemGetCudaDriverVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    cuda_driver_version = INT32.cell()
    check_status(libnvml.nvmlSystemGetCudaDriverVersion(cuda_driver_version), "nvmlSystemGetCudaDriverVersion")
    return cuda_driver_version[0]


def system_get_cuda_driver_version_v2():
    """nvmlSystemGetCudaDriverVersion_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    cuda_driver_version = INT32.cell()
    check_status(libnvml.nvmlSystemGetCudaDriverVersion_v2(cuda_driver_version), "nvmlSystemGetCudaDriverVersion_v2")
    return cuda_driver_version[0]


def system_get_process_name(pid):
    """nvmlSystemGetProcessName: https://docs.nvidia.com/deploy/nvml-api/"""
    name = TextBuffer()
    check_status(
        libnvml.nvmlSystemGetProcessName(as_int(pid, UINT32, "pid"), name, len(name)), "nvmlSystemGetProcessName"
    )
    return decode(name.value)


def system_get_hic_version():
    """nvmlSystemGetHicVersion: https://docs.nvidia.com/deploy/nvml-api/"""
    [hwbc_entries] = fetch_lists(
        lambda hwbc_count, hwbc_entries: libnvml.nvmlSystemGetHicVersion(hwbc_count, hwbc_entries),
        "nvmlSystemGetHicVersion",
        types.HwbcEntry,
        room=16,
    )
    return hwbc_entries


def system_get_topology_gpu_set(cpu_number):
    """nvmlSystemGetTopologyGpuSet: https://docs.nvidia.com/deploy/nvml-api/"""
    [device_array] = fetch_lists(
        lambda count, device_array: libnvml.nvmlSystemGetTopologyGpuSet(
            as_int(cpu_number, UINT32, "cpu_number"), count, device_array
        ),
        "nvmlSystemGetTopologyGpuSet",
        "address",
    )
    return device_array


def system_get_driver_branch():
    """nvmlSystemGetDriverBranch: https://docs.nvidia.com/deploy/nvml-api/"""
    branch_info = types.SystemDriverBranchInfo_v1()
    check_status(libnvml.nvmlSystemGetDriverBranch(branch_info._memory, 80), "nvmlSystemGetDriverBranch")
    return branch_info.branch
