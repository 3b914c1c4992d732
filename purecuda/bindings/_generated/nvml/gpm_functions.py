# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, handle_number


def gpm_metrics_get(metrics_get):
    """(metrics_get: GpmMetricsGet | list[GpmMetricsGet] | Index | Buffer | NumPyArray) -> None

    nvmlGpmMetricsGet: https://docs.nvidia.com/deploy/nvml-api/
    """
    metrics_get = records.as_structs(metrics_get, "metrics_get", types.GpmMetricsGet, written=True)
    check_status(libnvml.nvmlGpmMetricsGet(metrics_get), "nvmlGpmMetricsGet")


def gpm_sample_free(gpm_sample):
    """(gpm_sample: Index) -> None

    nvmlGpmSampleFree: https://docs.nvidia.com/deploy/nvml-api/
    """
    gpm_sample = handle_number(gpm_sample, "gpm_sample")
    check_status(libnvml.nvmlGpmSampleFree(word(gpm_sample)), "nvmlGpmSampleFree")


def gpm_sample_alloc():
    """() -> int

    nvmlGpmSampleAlloc: https://docs.nvidia.com/deploy/nvml-api/
    """
    gpm_sample = UINT64.cell()
    check_status(libnvml.nvmlGpmSampleAlloc(gpm_sample), "nvmlGpmSampleAlloc")
    return gpm_sample[0]


def gpm_sample_get(device, gpm_sample):
    """(device: Index, gpm_sample: Index) -> None

    nvmlGpmSampleGet: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    gpm_sample = handle_number(gpm_sample, "gpm_sample")
    check_status(libnvml.nvmlGpmSampleGet(word(device), word(gpm_sample)), "nvmlGpmSampleGet")


def gpm_mig_sample_get(device, gpu_instance_id, gpm_sample):
    """(device: Index, gpu_instance_id: Count, gpm_sample: Index) -> None

    nvmlGpmMigSampleGet: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    gpu_instance_id = as_int(gpu_instance_id, UINT32, "gpu_instance_id")
    gpm_sample = handle_number(gpm_sample, "gpm_sample")
    check_status(libnvml.nvmlGpmMigSampleGet(word(device), gpu_instance_id, word(gpm_sample)), "nvmlGpmMigSampleGet")


def gpm_query_device_support(device):
    """(device: Index) -> GpmSupport

    nvmlGpmQueryDeviceSupport: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    _gpm_support = types.GpmSupport()
    check_status(libnvml.nvmlGpmQueryDeviceSupport(word(device), _gpm_support._memory), "nvmlGpmQueryDeviceSupport")
    return _gpm_support


def gpm_query_if_streaming_enabled(device):
    """(device: Index) -> int

    nvmlGpmQueryIfStreamingEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    state = UINT32.cell()
    check_status(libnvml.nvmlGpmQueryIfStreamingEnabled(word(device), state), "nvmlGpmQueryIfStreamingEnabled")
    return state[0]


def gpm_set_streaming_enabled(device, state):
    """(device: Index, state: Count) -> None

    nvmlGpmSetStreamingEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    state = as_int(state, UINT32, "state")
    check_status(libnvml.nvmlGpmSetStreamingEnabled(word(device), state), "nvmlGpmSetStreamingEnabled")
