"""core.system and the bindings on a real GPU, against NVIDIA's packages. Nothing here sets, clears or resets."""

import re
from concurrent.futures import Future

import pytest

from purecuda.bindings import nvml
from purecuda.core import system
from tests.support import run_python
from tests.system import survey

pytestmark = [pytest.mark.gpu, pytest.mark.filterwarnings("ignore::DeprecationWarning")]

# Readings that move, and how far they may lie outside the peer's readings just before and just after.
TOLERANCES = {
    r"memory_info\.(free|used)|memory_info_v2\(\)\.(free|used)|bar1_(free|used)": 2 << 30,
    r"utilization|percentage": 100,
    r"get_current_mhz|get_clock(_info)?\(": 2000,
    r"get_sensor|margin|current_temp|temperature_v": 5,
    r"\.speed|target_speed|fan_speed": 300,
    r"[rt]x_throughput|pcie_throughput": 64_000_000,
    r"timestamp|latency_usec": 2_000_000,
    r"power_usage": 200_000,
    r"total_energy": 1000,
}
# These change in kind rather than by degree, so one of a few tries must agree exactly.
TRIES = 4
# NVML fills the low half of these unions, and copies whatever its stack holds into the rest.
UNDEFINED = re.compile(r"sample_value\.(d|sll|ul|ull)_val")


def agrees(path, ours, before, after):
    if ours in (before, after) or UNDEFINED.search(path):
        return True
    tolerance = next((value for pattern, value in TOLERANCES.items() if re.search(pattern, path)), None)
    if tolerance is None or not all(type(reading) is int for reading in (ours, before, after)):
        return False
    return min(before, after) - tolerance <= ours <= max(before, after) + tolerance


def taken(read):
    reading = Future()
    try:
        reading.set_result(read())
    except Exception as error:
        reading.set_exception(error)
    return reading


def disagreements(our_reads, their_reads):
    assert our_reads.keys() == their_reads.keys()
    found, compared, raised = {}, 0, 0
    for label, ours in our_reads.items():
        for _ in range(TRIES):
            # All three are taken before any is unpacked, which can outlast the 20 ms between NVML's samples.
            readings = [taken(read) for read in (their_reads[label], ours, their_reads[label])]
            before, mine, after = (dict(survey.flatten(survey.outcome(each.result), label)) for each in readings)
            wrong = {
                path: (mine.get(path), before.get(path))
                for path in before.keys() & after.keys()
                if not agrees(path, mine.get(path, "absent"), before.get(path), after.get(path))
            }
            if not wrong:
                break
        found |= wrong
        compared += len(mine)
        raised += sum(str(value).startswith("raises") for value in mine.values())
    print(f"{len(our_reads)} queries gave {compared} values, of which {raised} are exceptions")
    assert compared > raised
    return found


def test_every_reading_equals_the_peers():
    peer = pytest.importorskip("cuda.core.system")
    assert disagreements(survey.system_reads(system), survey.system_reads(peer)) == {}
    for index in range(system.get_num_devices()):
        ours, theirs = (survey.device_reads(package, package.Device(index=index)) for package in (system, peer))
        assert disagreements(ours, theirs) == {}


def test_every_query_of_the_bindings_equals_the_peers():
    peer = pytest.importorskip("cuda.bindings.nvml")
    nvml.init_v2()
    handle = nvml.device_get_handle_by_index_v2(0)
    names = survey.comparable_queries(nvml, peer)
    assert disagreements(*(survey.binding_reads(package, names, handle, [0] * 4) for package in (nvml, peer))) == {}


def test_the_firmware_version_is_text():
    nvml.init_v2()
    try:
        version = nvml.device_get_gsp_firmware_version(nvml.device_get_handle_by_index_v2(0))
    except nvml.NotSupportedError:
        pytest.skip("this GPU runs no GSP firmware")
    assert version == nvml.system_get_driver_version()


def test_no_context_is_created():
    run_python("""
        from purecuda.core import system
        from tests.system.survey import survey_device
        gpu = system.Device(index=0)
        survey_device(system, gpu)

        from purecuda import check
        from purecuda.bindings import driver
        assert driver.cuCtxGetCurrent()[0] == driver.CUresult.CUDA_ERROR_NOT_INITIALIZED
        cuda = gpu.to_cuda_device()
        assert cuda.to_system_device() == gpu
        assert not int(check(driver.cuCtxGetCurrent()))
        assert not check(driver.cuDevicePrimaryCtxGetState(cuda.device_id))[1]
    """)


def test_devices_match_by_uuid_whatever_cuda_may_see():
    last = system.Device(index=system.get_num_devices() - 1)
    code = f"""
        from purecuda.core import Device, system
        gpu = system.Device(uuid={last.uuid!r})
        assert gpu.to_cuda_device().device_id == 0
        assert Device(0).to_system_device() == gpu
    """
    run_python(code, env={"CUDA_VISIBLE_DEVICES": last.uuid})
    hidden = run_python(code, env={"CUDA_VISIBLE_DEVICES": ""}, check=False)
    assert "CUDA_ERROR_NO_DEVICE" in hidden.stderr and "CUDA_VISIBLE_DEVICES" in hidden.stderr
