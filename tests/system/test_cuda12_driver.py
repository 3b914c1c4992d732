"""NVML of a CUDA 12 driver refuses the struct versions that came after it."""

import pytest

from tests.standins import compile_library, header
from tests.support import run_python

pytestmark = pytest.mark.standin

SOURCE = """
#include "%s"
nvmlReturn_t nvmlInit_v2(void) { return 0; }
const char *nvmlErrorString(nvmlReturn_t status) { return "refused"; }
nvmlReturn_t nvmlDeviceGetGpuFabricInfoV(nvmlDevice_t device, nvmlGpuFabricInfoV_t *given) {
    if (given->version != nvmlGpuFabricInfo_v2) return NVML_ERROR_ARGUMENT_VERSION_MISMATCH;
    *(nvmlGpuFabricInfo_v2_t *)given = (nvmlGpuFabricInfo_v2_t){given->version, {7}, 0, 11, 3, 0x2A};
    return 0;
}
"""


def test_fabric_info_falls_back_to_the_version_that_the_driver_knows(tmp_path):
    library = compile_library(tmp_path, SOURCE % header("nvml.h").as_posix())
    code = """
        from purecuda.bindings import nvml
        info = nvml.device_get_gpu_fabric_info_v(1 << 40)
        print(info.cluster_uuid[0], info.clique_id, info.state, info.health_mask, info.health_summary)
    """
    assert run_python(code, env={"PURECUDA_LIBNVML": library}).stdout == "7 11 3 42 0\n"
