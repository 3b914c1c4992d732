"""core.system on the stand-in NVML."""

import copy
import ctypes
import pickle
import re

import pytest

from purecuda.core import system
from purecuda.core.system.typing import ClocksEventReasons, ClockType, CoolerTarget, DeviceArch, FieldId
from tests.standins.nvml import build
from tests.support import ROOT, run_python
from tests.system import survey

pytestmark = pytest.mark.standin

UUID = "00010203-0405-0607-0809-0a0b0c0d0e0f"
PROCESSES = "nvmlDeviceGetComputeRunningProcesses_v3"


def test_versions(standin):
    assert system.get_user_mode_driver_version() == (13, 2)
    assert system.get_kernel_mode_driver_version() == (580, 65, 6)
    assert system.get_nvml_version() == (13, 580, 65, 6)


@pytest.mark.parametrize(
    "name",
    [
        {"uuid": f"GPU-{UUID}"},
        {"uuid": UUID},
        {"uuid": f"GPU-{UUID}".encode()},
        {"uuid": f" GPU-{UUID}\r\n"},
        {"pci_bus_id": "00000001:C3:04.0"},
        {"pci_bus_id": b"00000001:c3:04.0\n"},
    ],
)
def test_every_name_finds_the_same_device(device, name):
    assert system.Device(**name) == device != system.Device(index=0)
    assert hash(system.Device(**name)) == hash(device)


@pytest.mark.parametrize(
    ("name", "error", "message"),
    [
        ({}, ValueError, "exactly one"),
        ({"index": 0, "uuid": UUID}, ValueError, "exactly one"),
        ({"index": 2}, system.InvalidArgumentError, "no GPU 2; NVML sees 2"),
        ({"index": -1}, OverflowError, "index"),
        ({"index": 2**32}, OverflowError, "index"),
        ({"index": "0"}, TypeError, "index"),
        ({"uuid": "GPU-nope"}, system.NotFoundError, "GPU-nope"),
        ({"uuid": f"GPU-{UUID}\0x"}, ValueError, "uuid"),
        ({"uuid": 5}, TypeError, "uuid must be str or bytes"),
    ],
)
def test_a_bad_name_says_what_is_wrong(standin, name, error, message):
    with pytest.raises(error, match=message):
        system.Device(**name)


def test_a_pickle_holds_the_uuid(device):
    assert UUID.encode() in pickle.dumps(device)
    assert pickle.loads(pickle.dumps(device)) == copy.copy(device) == device


def test_a_lost_gpu_still_prints(standin, device):
    assert repr(device) == f"<system.Device GPU-{UUID} (Stand-in GPU)>"
    standin.answer("nvmlDeviceGetUUID", 15)
    assert repr(device) == "<system.Device (GpuIsLostError)>"


def test_memory(standin, device):
    for field, size in {"total": 80 << 30, "used": 5 << 30, "free": 74 << 30, "reserved": 1 << 30}.items():
        standin.answer(f"nvmlDeviceGetMemoryInfo_v2.{field}", size)
    assert (
        repr(device.memory_info) == f"MemoryInfo(total={80 << 30}, used={5 << 30}, free={74 << 30}, reserved={1 << 30})"
    )


def test_masks_become_lists(device):
    assert device.current_clock_event_reasons == [ClocksEventReasons.GPU_IDLE, ClocksEventReasons.SW_POWER_CAP]
    assert device.cooler.target == [CoolerTarget.GPU, CoolerTarget.MEMORY, CoolerTarget.POWER_SUPPLY]


@pytest.mark.linux
def test_affinity_spans_words(standin, device, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 129)
    standin.answer("nvmlDeviceGetCpuAffinityWithinScope.word", 2)
    assert device.get_cpu_affinity() == [0, 2, 63, 129]


def test_a_string_stands_for_its_member(standin, device):
    assert device.get_clock("memory").get_current_mhz("current") == device.get_clock(ClockType.MEMORY).get_current_mhz()
    assert standin.calls() == ["nvmlDeviceGetClock device=gpu1 clockType=2 clockId=0"] * 2


@pytest.mark.parametrize("wrong", ["nonsense", 1, None])
def test_every_enum_argument_lists_its_choices(device, wrong):
    choices = system.typing
    for call, enum in [
        (device.get_clock, choices.ClockType),
        (device.get_clock("sm").get_current_mhz, choices.ClockId),
        (device.get_cpu_affinity, choices.AffinityScope),
        (device.get_memory_affinity, choices.AffinityScope),
        (device.get_topology_nearest_gpus, choices.GpuTopologyLevel),
        (device.inforom.get_version, choices.InforomObject),
        (device.temperature.get_threshold, choices.TemperatureThresholds),
        (device.temperature.get_thermal_settings, choices.ThermalTarget),
        (lambda value: system.get_p2p_status(device, device, value), choices.GpuP2PCapsIndex),
        (lambda value: device.register_events([value]), choices.EventType),
        (lambda value: system.register_events([value]), choices.SystemEventType),
    ]:
        with pytest.raises(ValueError) as caught:
            call(wrong)
        assert all(repr(member.value) in str(caught.value) for member in enum)


def test_indexes_are_checked(device):
    for call, index in (device.get_fan, 2), (device.get_nvlink, -1), (device.get_clock("sm").get_offsets, 16):
        with pytest.raises(ValueError, match=f"{index} is out of range"):
            call(index)


def test_a_pair_of_devices_must_be_devices(device):
    with pytest.raises(TypeError, match=r"device2 .* to_system_device"):
        system.get_topology_common_ancestor(device, 0)


def test_an_unsupported_query_raises_and_spares_the_rest(standin, device):
    standin.answer("nvmlDeviceGetNumFans", 3)
    with pytest.raises(system.NotSupportedError, match="nvmlDeviceGetNumFans"):
        device.get_fan()
    assert device.arch is DeviceArch.HOPPER


def test_a_missing_symbol_fails_only_its_own_query():
    code = """
        import os
        from purecuda.core import system
        from tests.standins.nvml import StandIn
        StandIn(os.environ["PURECUDA_LIBNVML"])
        device = system.Device(index=0)
        try:
            device.repair_status
        except system.FunctionNotFoundError as error:
            print(error)
        print(device.name)
    """
    output = run_python(code, env={"PURECUDA_LIBNVML": build(without=("nvmlDeviceGetRepairStatus",))}).stdout
    message, name = output.splitlines()
    assert "nvmlDeviceGetRepairStatus" in message and "580.65.06" in message
    assert name == "Stand-in GPU"


def test_names_that_are_not_utf8(standin, device):
    standin.answer("nvmlDeviceGetName.name", b"caf\xe9 GPU")
    standin.answer("nvmlSystemGetProcessName.name", b"/opt/caf\xe9/" + "é".encode())
    standin.answer("nvmlDeviceGetPciInfoExt.busId", b"\xff")
    assert device.name == "caf\ufffd GPU"
    assert system.get_process_name(1) == "/opt/caf\ufffd/é"
    assert device.pci_bus_id == "\ufffd"


def test_a_long_process_name_from_gpus_that_list_no_processes(standin):
    standin.answer("nvmlSystemGetProcessName.name", "x" * 4000)
    standin.answer(PROCESSES, 4)
    assert system.get_process_name(1) == "x" * 4000


@pytest.mark.parametrize(("growth", "spurts"), [(1, 1), (500, 1), (500, 2)])
def test_a_process_list_that_grows_between_the_count_and_the_fetch(standin, device, growth, spurts):
    standin.answer(f"{PROCESSES}.growth", growth)
    standin.answer(f"{PROCESSES}.spurts", spurts)
    pids = [process.pid for process in device.compute_running_processes]
    assert len(set(pids)) == len(pids) == 3 + growth * spurts


def test_a_process_list_that_shrinks(standin, device):
    standin.answer(f"{PROCESSES}.growth", -2)
    standin.answer(f"{PROCESSES}.spurts", 1)
    assert len(device.compute_running_processes) == 1


def test_a_process_list_that_never_fits_ends_in_an_error(standin, device):
    standin.answer(PROCESSES, 7)
    with pytest.raises(system.InsufficientSizeError):
        _ = device.compute_running_processes


def test_mig_devices(standin, device):
    standin.answer("nvmlDeviceGetMaxMigDeviceCount.count", 7)
    parts = list(device.mig.get_all_devices())
    assert [(part.mig.is_mig_device, part.mig.parent) for part in parts] == [(True, device)] * 2
    assert system.Device(uuid=parts[1].uuid_without_prefix) == parts[1]
    standin.answer(f"{PROCESSES}.infos.gpuInstanceId", 4)
    assert parts[0].compute_running_processes[0].gpu_instance_id == 4
    with pytest.raises(system.NotSupportedError, match="MIG"):
        _ = device.compute_running_processes[0].gpu_instance_id


def test_field_values_of_every_type(device):
    values = device.get_field_values(range(1, 8)).get_all_values()
    unsigned_long = ctypes.c_ulong(2**64 - 2**32 - 3).value
    assert values == [2**32 - 3, unsigned_long, 2**64 - 2**32 - 3, -(2**32) - 3, -3, 2**16 - 3, 2.5]
    assert list(map(type, values)) == [int] * 6 + [float]


def test_each_field_fails_alone(device):
    fields = device.get_field_values([(FieldId.DEV_ECC_CURRENT, 5), 13, 14])
    assert (fields[0].field_id, fields[0].scope_id, fields[0].value) == (FieldId.DEV_ECC_CURRENT, 5, 2**32 - 3)
    with pytest.raises(system.NotSupportedError, match=FieldId(13).name):
        fields.validate()
    with pytest.raises(system.UnknownError):
        _ = fields[-1].value
    assert len(device.get_field_values([])) == 0


@pytest.mark.parametrize(
    ("change", "call"),
    [
        (lambda gpu: setattr(gpu, "is_persistence_mode_enabled", 2), "nvmlDeviceSetPersistenceMode device=gpu1 mode=1"),
        (lambda gpu: setattr(gpu, "is_persistence_mode_enabled", 0), "nvmlDeviceSetPersistenceMode device=gpu1 mode=0"),
        (lambda gpu: setattr(gpu.mig, "mode", True), "nvmlDeviceSetMigMode device=gpu1 mode=1"),
        (lambda gpu: setattr(gpu.mig, "mode", False), "nvmlDeviceSetMigMode device=gpu1 mode=0"),
        (lambda gpu: setattr(gpu.get_fan(1), "speed", 30), "nvmlDeviceSetFanSpeed_v2 device=gpu1 fan=1 speed=30"),
        (lambda gpu: gpu.get_fan(1).set_default_speed(), "nvmlDeviceSetDefaultFanSpeed_v2 device=gpu1 fan=1"),
        (lambda gpu: gpu.set_cpu_affinity(), "nvmlDeviceSetCpuAffinity device=gpu1"),
        (lambda gpu: gpu.clear_cpu_affinity(), "nvmlDeviceClearCpuAffinity device=gpu1"),
        (
            lambda gpu: gpu.clear_field_values([4, (5, 6)]),
            "nvmlDeviceClearFieldValues device=gpu1 valuesCount=2 field=4 scope=0 field=5 scope=6",
        ),
    ],
)
def test_setters(standin, device, change, call):
    change(device)
    assert standin.calls()[-1] == call
    standin.answer(call.split()[0], 4)
    with pytest.raises(system.NoPermissionError, match="root"):
        change(device)


def test_a_fan_speed_out_of_range_never_reaches_the_driver(standin, device):
    fan = device.get_fan()
    standin.calls()
    with pytest.raises(OverflowError):
        fan.speed = 2**32 + 30
    assert standin.calls() == []


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_survey_of_real_gpus_changes_nothing(standin, device):
    survey.survey_system(system)
    survey.survey_device(system, device)
    called = {call.split()[0] for call in standin.calls()}
    assert len(called) > 60
    assert {name for name in called if not name.startswith(("nvmlDeviceGet", "nvmlSystemGet"))} == {
        "nvmlDeviceIsMigDeviceHandle"
    }


def test_deprecations(device):
    with pytest.warns(DeprecationWarning, match="DEV_TEMPERATURE_SHUTDOWN_TLIMIT"):
        device.temperature.get_threshold("shutdown")
    with pytest.warns(DeprecationWarning, match="get_nvlink_count"):
        assert system.NvlinkInfo.max_links == 18


def test_cuda_and_nvml_devices_match_by_uuid_not_by_index(standin):
    pairs = [(device, device.to_cuda_device()) for device in system.Device.get_all_devices()]
    assert [(device.index, cuda.device_id) for device, cuda in pairs] == [(0, 1), (1, 0)]
    assert all(cuda.to_system_device() == device for device, cuda in pairs)


def test_a_gpu_that_cuda_does_not_see(standin, device, monkeypatch):
    standin.answer("nvmlDeviceGetUUID.uuid", "GPU-elsewhere")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "3")
    with pytest.raises(RuntimeError, match="GPU-elsewhere: CUDA_VISIBLE_DEVICES='3'"):
        device.to_cuda_device()


@pytest.mark.linux
def test_monitoring_loads_neither_cuda_nor_numpy():
    code = """
        import sys
        from purecuda.core import system
        from tests.system.survey import survey_device
        assert "libnvidia-ml" not in open("/proc/self/maps").read()
        survey_device(system, system.Device(index=0))
        assert "libcuda" not in open("/proc/self/maps").read()
        assert "numpy" not in sys.modules and "cuda.pathfinder" not in sys.modules
    """
    run_python(code, env={"PURECUDA_LIBNVML": build()})


def test_the_example_shows_what_it_can_read():
    code = f"""
        import runpy
        from tests.standins.nvml import StandIn
        standin = StandIn()
        standin.answer("nvmlDeviceGetTemperatureV.temperature", 41)
        standin.answer("nvmlDeviceGetNumFans", 3)
        standin.answer("{PROCESSES}.infos.usedGpuMemory", 300 << 20)
        standin.answer("nvmlSystemGetProcessName.name", "train.py")
        runpy.run_path({str(ROOT / "examples/system_smi.py")!r}, run_name="__main__")
    """
    output = run_python(code, env={"PURECUDA_LIBNVML": build()}).stdout
    assert len(re.findall(r"Stand-in GPU +\S+ +41 C +- .* gpu_idle, sw_power_cap\n", output)) == 2
    assert len(re.findall(r"300 MiB +train.py\n", output)) == 6
