"""A number that only a newer driver knows never raises."""

import copy
import pickle

import pytest

from purecuda.core import system
from purecuda.core.system import typing

pytestmark = pytest.mark.standin


def sensor(gpu):
    return gpu.temperature.get_thermal_settings("all")[0]


@pytest.mark.parametrize(
    ("output", "read", "fallback"),
    [
        ("GetArchitecture.arch", lambda gpu: gpu.arch, typing.DeviceArch.UNKNOWN),
        ("GetBrand.type", lambda gpu: gpu.brand, "Unknown"),
        ("GetAddressingMode.value", lambda gpu: gpu.addressing_mode, None),
        ("GetCoolerInfo.signalType", lambda gpu: gpu.cooler.signal_type, None),
        ("GetThermalSettings.sensor.controller", lambda gpu: sensor(gpu).controller, typing.ThermalController.UNKNOWN),
        ("GetThermalSettings.sensor.target", lambda gpu: sensor(gpu).target, typing.ThermalTarget.NONE),
        ("GetP2PStatus.p2pStatus", lambda gpu: system.get_p2p_status(gpu, gpu, "read"), typing.GpuP2PStatus.UNKNOWN),
    ],
)
def test_the_fallbacks_of_cuda_core_are_kept(standin, device, output, read, fallback):
    standin.answer(f"nvmlDevice{output}", 64)
    assert read(device) == fallback


@pytest.mark.parametrize(
    ("output", "read", "enum"),
    [
        ("DeviceGetFanControlPolicy_v2.policy", lambda gpu: gpu.get_fan().control_policy, typing.FanControlPolicy),
        (
            "DeviceGetTopologyCommonAncestor.pathInfo",
            lambda gpu: system.get_topology_common_ancestor(gpu, gpu),
            typing.GpuTopologyLevel,
        ),
        ("DeviceGetCoolerInfo.target", lambda gpu: gpu.cooler.target[0], typing.CoolerTarget),
        (
            "DeviceGetCurrentClocksEventReasons.clocksEventReasons",
            lambda gpu: gpu.current_clock_event_reasons[0],
            typing.ClocksEventReasons,
        ),
        (
            "DeviceGetSupportedClocksEventReasons.supportedClocksEventReasons",
            lambda gpu: gpu.supported_clock_event_reasons[0],
            typing.ClocksEventReasons,
        ),
        ("DeviceGetSupportedEventTypes.eventTypes", lambda gpu: gpu.get_supported_event_types()[0], typing.EventType),
        ("EventSetWait_v2.eventType", lambda gpu: gpu.register_events("clock").wait().event_type, typing.EventType),
        (
            "SystemEventSetWait.eventType",
            lambda gpu: system.register_events("bind").wait()[0].event_type,
            typing.SystemEventType,
        ),
    ],
)
def test_other_enums_get_a_member_that_keeps_the_number(standin, device, output, read, enum):
    listed = list(enum)
    standin.answer(f"nvml{output}", 1 << 20)
    member = read(device)
    assert isinstance(member, enum)
    assert (str(member), member.name, member.number) == ("unknown_1048576", "UNKNOWN_1048576", 1 << 20)
    assert repr(member) == f"<{enum.__name__}.UNKNOWN_1048576: 'unknown_1048576'>"
    assert pickle.loads(pickle.dumps(member)).number == copy.deepcopy(member).number == 1 << 20
    assert member == read(device) and member in {read(device)}
    assert list(enum) == listed


@pytest.mark.parametrize(
    ("output", "read"),
    [
        ("GetPerformanceState.pState", lambda gpu: gpu.performance_state),
        ("GetSupportedPerformanceStates.last", lambda gpu: gpu.supported_pstates[-1]),
        ("GetNvLinkVersion.version", lambda gpu: gpu.get_nvlink(0).version[0]),
    ],
)
def test_numbers_print_as_unknown(standin, device, output, read):
    standin.answer(f"nvmlDevice{output}", 20)
    assert (read(device), str(read(device)), f"{read(device)}") == (20, "unknown_20", "unknown_20")


def test_an_unknown_field_with_an_unknown_type(standin, device):
    standin.answer("nvmlDeviceGetFieldValues.valueType", 64)
    (field,) = device.get_field_values([9999])
    assert (field.field_id, field.field_id.name) == (9999, "UNKNOWN_9999")
    assert (field.value, str(field.value)) == (0xFFFFFFFEFFFFFFFD, f"unknown_{0xFFFFFFFEFFFFFFFD}")


def test_unknown_bits_keep_their_known_neighbours_and_can_be_passed_back(standin, device):
    standin.answer("nvmlDeviceGetSupportedEventTypes.eventTypes", 1 << 40 | 8)
    supported = device.get_supported_event_types()
    assert supported == ["xid_critical_error", f"unknown_{1 << 40}"]
    device.register_events(supported)
    assert f"eventTypes={1 << 40 | 8} " in standin.calls()[2]


def test_an_unknown_status_is_an_nvml_error(standin, device):
    standin.answer("nvmlDeviceGetName", 998)
    with pytest.raises(system.NvmlError, match="998") as caught:
        _ = device.name
    assert (type(caught.value), caught.value.status) == (system.NvmlError, 998)
