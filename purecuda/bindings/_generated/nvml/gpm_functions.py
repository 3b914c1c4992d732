# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def gpm_metrics_get(metrics_get):
    """(metrics_get: GpmMetricsGet | list[GpmMetricsGet] | Index | Buffer | NumPyArray) -> None

    nvmlGpmMetricsGet: https://docs.nvidia.com/deploy/nvml-api/
    """
    metrics_get = records.as_structs(metrics_get, "metrics_get", types.GpmMetricsGet, written=True)
    if _returned := libnvml.nvmlGpmMetricsGet(metrics_get):
        check_status(_returned, "nvmlGpmMetricsGet")


def gpm_sample_free(gpm_sample):
    """(gpm_sample: Index) -> None

    nvmlGpmSampleFree: https://docs.nvidia.com/deploy/nvml-api/
    """
    if gpm_sample.__class__ is not int or not LOWEST_ADDRESS <= gpm_sample < 1 << 64:
        gpm_sample = handle_number(gpm_sample, "gpm_sample")
    if _returned := libnvml.nvmlGpmSampleFree(word(gpm_sample)):
        check_status(_returned, "nvmlGpmSampleFree")


def gpm_sample_alloc():
    """() -> int

    nvmlGpmSampleAlloc: https://docs.nvidia.com/deploy/nvml-api/
    """
    gpm_sample = UINT64.cell()
    if _returned := libnvml.nvmlGpmSampleAlloc(gpm_sample):
        check_status(_returned, "nvmlGpmSampleAlloc")
    return gpm_sample[0]


def gpm_sample_get(device, gpm_sample):
    """(device: Index, gpm_sample: Index) -> None

    nvmlGpmSampleGet: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if gpm_sample.__class__ is not int or not LOWEST_ADDRESS <= gpm_sample < 1 << 64:
        gpm_sample = handle_number(gpm_sample, "gpm_sample")
    if _returned := libnvml.nvmlGpmSampleGet(word(device), word(gpm_sample)):
        check_status(_returned, "nvmlGpmSampleGet")


def gpm_mig_sample_get(device, gpu_instance_id, gpm_sample):
    """(device: Index, gpu_instance_id: Count, gpm_sample: Index) -> None

    nvmlGpmMigSampleGet: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    gpu_instance_id = as_int(gpu_instance_id, UINT32, "gpu_instance_id")
    if gpm_sample.__class__ is not int or not LOWEST_ADDRESS <= gpm_sample < 1 << 64:
        gpm_sample = handle_number(gpm_sample, "gpm_sample")
    if _returned := libnvml.nvmlGpmMigSampleGet(word(device), gpu_instance_id, word(gpm_sample)):
        check_status(_returned, "nvmlGpmMigSampleGet")


def gpm_query_device_support(device):
    """(device: Index) -> GpmSupport

    nvmlGpmQueryDeviceSupport: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _gpm_support = new_struct(types.GpmSupport)
    if _returned := libnvml.nvmlGpmQueryDeviceSupport(word(device), _gpm_support._memory):
        check_status(_returned, "nvmlGpmQueryDeviceSupport")
    return _gpm_support


def gpm_query_if_streaming_enabled(device):
    """(device: Index) -> int

    nvmlGpmQueryIfStreamingEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    state = UINT32.cell()
    if _returned := libnvml.nvmlGpmQueryIfStreamingEnabled(word(device), state):
        check_status(_returned, "nvmlGpmQueryIfStreamingEnabled")
    return state[0]


def gpm_set_streaming_enabled(device, state):
    """(device: Index, state: Count) -> None

    nvmlGpmSetStreamingEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    state = as_int(state, UINT32, "state")
    if _returned := libnvml.nvmlGpmSetStreamingEnabled(word(device), state):
        check_status(_returned, "nvmlGpmSetStreamingEnabled")
