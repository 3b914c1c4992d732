"""The readings that a monitor such as nvidia-smi takes through NVML."""

from benchmarks.cases.case import BARE, OURS, PEER, Case

_SETUP = """
from {package}.bindings import nvml
nvml.init_v2()
gpu = nvml.device_get_handle_by_index_v2(0)
"""
_BARE_SETUP = f"""
import ctypes
{_SETUP.format(package="purecuda")}
from purecuda.bindings._libraries.nvml import NVML
get_name, gpu, text = NVML.load()["nvmlDeviceGetName"], c_void_p.from_param(gpu), ctypes.create_string_buffer(96)
"""


def _reading(statement: str, bare: str = "") -> Case:
    statements = {**dict.fromkeys((OURS, PEER), f"nvml.{statement}"), **({BARE: bare} if bare else {})}
    setups = {OURS: _SETUP.format(package="purecuda"), PEER: _SETUP.format(package="cuda"), BARE: _BARE_SETUP}
    return Case(f"`{statement}`", statements, setups=setups, needs_gpu=True, calls=50)


NVML = (
    _reading("device_get_name(gpu)", bare="get_name(gpu, text, 96)"),
    _reading("device_get_uuid(gpu)"),
    _reading("system_get_driver_version()"),
    _reading("device_get_memory_info_v2(gpu).used"),
    _reading("device_get_utilization_rates(gpu).gpu"),
    _reading("device_get_pci_info_v3(gpu).bus_id"),
    _reading("device_get_compute_running_processes_v3(gpu)"),
)
