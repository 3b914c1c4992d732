"""NVIDIA's packages and purecuda on one stand-in NVML: the same names, the same C arguments, the same results."""

import inspect
import re
from functools import partial

import pytest

from purecuda.bindings import nvml
from purecuda.core import system
from tests.standins.nvml import FIRST_HANDLE
from tests.support import WINDOWS
from tests.system import survey

pytestmark = [pytest.mark.standin, pytest.mark.filterwarnings("ignore::DeprecationWarning")]

GPU = FIRST_HANDLE + 1


@pytest.fixture
def peer(standin):
    """It finds the stand-in by its soname, because that is loaded already."""
    module = pytest.importorskip("cuda.bindings.nvml")
    assert module.device_get_name(GPU) == "Stand-in GPU"
    return module


@pytest.fixture
def peer_system(peer):
    return pytest.importorskip("cuda.core.system")


def public(owner):
    return {name for name in dir(owner) if not name.startswith("_")}


def parameters(function):
    return [(p.name, p.kind) for p in inspect.signature(function).parameters.values() if p.name != "self"]


def test_system_has_the_same_names(peer_system):
    assert sorted(system.__all__) == sorted(set(peer_system.__all__))
    assert sorted(system.typing.__all__) == sorted(peer_system.typing.__all__)
    for name in set(system.typing.__all__) - {"FieldId"}:
        ours, theirs = (getattr(package.typing, name).__members__.items() for package in (system, peer_system))
        assert [(key, member.value) for key, member in ours] == [(key, member.value) for key, member in theirs]


def test_system_has_the_same_classes_and_parameters(peer_system):
    modules = [module for name, module in vars(system).items() if name.startswith("_") and inspect.ismodule(module)]
    ours = {name: value for module in modules for name, value in vars(module).items()}
    theirs = {**vars(peer_system._device), **vars(peer_system._system_events), **vars(peer_system._system)}
    compared = 0
    for name, value in theirs.items():
        if name.startswith("_") or not str(getattr(value, "__module__", "")).startswith(
            ("cuda.core.system._d", "cuda.core.system._s")
        ):
            continue
        assert public(value) <= public(ours[name]) or not inspect.isclass(value)
        pairs = [(getattr(ours[name], key), getattr(value, key)) for key in public(value) if inspect.isclass(value)]
        for our_function, their_function in pairs or [(ours[name], value)]:
            if callable(their_function) and not inspect.isclass(their_function):
                assert parameters(our_function) == parameters(their_function), their_function
                compared += 1
    assert compared > 40


def test_system_reads_the_same(peer_system):
    assert survey.survey_system(system) == survey.survey_system(peer_system)
    for name in {"index": 0}, {"index": 1}, {"uuid": "MIG-10000000-1111-2222-3333-444444444444"}:
        ours, theirs = (survey.survey_device(package, package.Device(**name)) for package in (system, peer_system))
        assert len(ours) > 400
        assert ours == theirs


@pytest.mark.parametrize(
    ("output", "numbers", "read"),
    [
        ("GetBrand.type", range(22), lambda gpu: gpu.brand),
        ("GetArchitecture.arch", range(17), lambda gpu: gpu.arch),
        ("GetNvLinkVersion.version", range(9), lambda gpu: gpu.get_nvlink(0).version),
        ("GetAddressingMode.value", range(4), lambda gpu: gpu.addressing_mode),
        ("GetCoolerInfo.signalType", range(4), lambda gpu: gpu.cooler),
        ("GetCoolerInfo.target", range(16), lambda gpu: gpu.cooler),
        ("GetPerformanceState.pState", [*range(16), 32], lambda gpu: gpu.performance_state),
        (
            "GetThermalSettings.sensor.controller",
            range(-1, 19),
            lambda gpu: gpu.temperature.get_thermal_settings("all"),
        ),
        ("GetThermalSettings.sensor.target", range(-1, 17), lambda gpu: gpu.temperature.get_thermal_settings("all")),
        ("GetThermalSettings.count", range(5), lambda gpu: gpu.temperature.get_thermal_settings("all")),
        ("GetPciInfoExt", [*range(1, 31), 999], lambda gpu: gpu.pci_bus_id),
    ],
)
def test_system_decodes_the_same(standin, peer_system, output, numbers, read):
    for number in numbers:
        standin.answer(f"nvmlDevice{output}", number)
        ours, theirs = (survey.outcome(partial(read, package.Device(index=0))) for package in (system, peer_system))
        assert ours == theirs, number


def test_the_bindings_have_every_enum_exception_and_constant(peer):
    for name in public(peer):
        theirs = getattr(peer, name)
        if isinstance(theirs, int):
            # The peer's NVLINK_MAX_LINKS is that of an older header.
            assert getattr(nvml, name) == theirs or name == "NVLINK_MAX_LINKS"
        elif inspect.isclass(theirs) and issubclass(theirs, Exception):
            assert [base.__name__ for base in getattr(nvml, name).__mro__] == [base.__name__ for base in theirs.__mro__]
        elif inspect.isclass(theirs) and issubclass(theirs, int):
            ours = getattr(nvml, name).__members__
            for key, member in theirs.__members__.items():
                # Its enums that come from macros lag behind the header, and so do their counts.
                # On Windows its enums are signed, so one with the top bit set is negative there.
                same = ours[key] == member or (WINDOWS and ours[key] == member + 2**32)
                assert same or (key.endswith("COUNT") and ours[key] > member), (name, key)
                assert ours[key].name == member.name or ours[key] != member, (name, key)


def test_the_bindings_have_every_name(peer):
    assert [name for name in public(peer) if not hasattr(nvml, name)] == []


def test_the_bindings_have_the_same_parameters(peer):
    for name in public(peer) & public(nvml):
        if inspect.isfunction(ours := getattr(nvml, name)):
            required = [p for p in inspect.signature(ours).parameters.values() if p.default is p.empty]
            assert [(p.name, p.kind) for p in required] == parameters(getattr(peer, name)), name


# The peer shows C's memory here: text as numbers, arrays without their count. It also cuts `unsigned long` to 32 bits.
RAW_IN_THE_PEER = re.compile(
    r"hic_version.*firmware_version|license_info|product_name|process_name|v4\(\)\.cliques|ul_val"
    r"|initial_dramclk_est|core_rail\.rails|estimated_metrics\.estimated_metrics"
)


def test_the_bindings_pass_and_return_the_same(standin, peer):
    shared = [name for name in sorted(public(peer) & public(nvml)) if inspect.isfunction(getattr(nvml, name))]
    names = [name for name in shared if "field_values" not in name and not survey.takes_a_struct(nvml, name)]
    names = sorted(set(names) - survey.NOT_COMPARABLE - survey.BROKEN_IN_THE_PEER - {"shutdown"})
    assert len(names) > 330
    ours, theirs = (survey.binding_reads(package, names, GPU, [1, 2, 3, 4]) for package in (nvml, peer))
    wrong = {}
    for label in ours:
        seen = []
        for reads in ours, theirs:
            standin.calls()
            values = dict(survey.flatten(survey.outcome(reads[label]), label))
            seen.append({**values, f"{label} calls": set(standin.calls())})
        wrong |= {path: (seen[0].get(path), value) for path, value in seen[1].items() if seen[0].get(path) != value}
    assert {path: pair for path, pair in wrong.items() if not RAW_IN_THE_PEER.search(path)} == {}


@pytest.mark.parametrize(
    ("function", "struct", "fields", "arguments"),
    [
        (
            "device_set_clock_offsets",
            "ClockOffset_v1",
            {"version": 24 | 1 << 24, "pstate": 2, "clock_offset_m_hz": -5},
            [GPU, ...],
        ),
        ("device_set_power_mizer_mode_v1", "DevicePowerMizerModes_v1", {"mode": 2}, [GPU, ...]),
        ("device_set_nvlink_bw_mode", "NvlinkSetBwMode_v1", {"version": 12 | 1 << 24, "bw_mode": 3}, [GPU, ...]),
        ("device_create_gpu_instance_with_placement", "GpuInstancePlacement", {"start": 1, "size_": 2}, [GPU, 3, ...]),
        (
            "gpu_instance_create_compute_instance_with_placement",
            "ComputeInstancePlacement",
            {"start": 1},
            [GPU, 3, ...],
        ),
        ("device_discover_gpus", "PciInfo", {"bus": 4, "bus_id": "0:4:0"}, [...]),
        ("device_modify_drain_state", "PciInfo", {"device_": 4}, [..., 1]),
        ("device_query_drain_state", "PciInfo", {"domain": 4}, [...]),
        ("device_remove_gpu_v2", "PciInfo", {"bus": 4}, [..., 1, 0]),
        ("device_set_memory_limits_v1", "SetMemoryLimits_v1", {"name_space": "é", "hard_limit": 2**40}, [GPU, ...]),
        ("device_set_nvlink_nvle_ready_v1", "NvlinkSetNvleReady_v1", {"b_nvle_ready": 1}, [GPU, ...]),
        ("device_lock_nvlink_remap_table_v1", "NvlinkLockRemapTable_v1", {}, [GPU, ...]),
        (
            "device_setup_nvlink_nvle_encryption_key_v1",
            "NvlinkSetupNvleEncryptionKey_v1",
            {"local_gpu_alid": 4},
            [GPU, ...],
        ),
        ("event_set_register_gpu_operational_events_v1", "GpuOperationalEventConfig_v1", {"uuid": "GPU-1"}, [GPU, ...]),
        ("gpu_instance_set_vgpu_scheduler_state", "VgpuSchedulerState_v1", {"version": 24 | 1 << 24}, [GPU, ...]),
        ("device_set_vgpu_scheduler_state_v2", "VgpuSchedulerState_v2", {"frequency": 4}, [GPU, ...]),
        ("gpu_instance_set_vgpu_scheduler_state_v2", "VgpuSchedulerState_v2", {"engine_id": 2}, [GPU, ...]),
        ("set_vgpu_version", "VgpuVersion", {"max_version": 4}, [...]),
    ],
)
def test_structs_go_in_by_address_as_in_the_peer_or_as_themselves(standin, peer, function, struct, fields, arguments):
    seen = []
    for package, by_address in (peer, function != "device_set_nvlink_bw_mode"), (nvml, True), (nvml, False):
        value = getattr(package, struct)()
        for field, content in fields.items():
            setattr(value, field, content)
        standin.calls()
        passed = value.ptr if by_address else value
        result = getattr(package, function)(*(passed if argument is ... else argument for argument in arguments))
        seen.append((result, standin.calls()))
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize(
    ("function", "struct"),
    [
        ("device_power_smoothing_activate_preset_profile", "PowerSmoothingProfile_v1"),
        ("device_power_smoothing_update_preset_profile_param", "PowerSmoothingProfile_v1"),
        ("device_power_smoothing_set_state", "PowerSmoothingState_v1"),
        ("device_set_vgpu_scheduler_state", "VgpuSchedulerSetState"),
    ],
)
def test_structs_that_the_peer_takes_only_by_address(standin, peer, function, struct):
    value = getattr(nvml, struct)()
    memoryview(value._memory).cast("B")[4:8] = b"\1\0\0\0"
    standin.calls()
    getattr(peer, function)(GPU, value.ptr)
    getattr(nvml, function)(GPU, value)
    theirs, ours = standin.calls()
    assert ours == theirs and "=1" in ours


def test_calls_with_text_bytes_and_arrays(standin, peer):
    seen = []
    for package in nvml, peer:
        standin.calls()
        package.device_set_hostname_v1(GPU, "node")
        assert standin.calls()[0].startswith("nvmlDeviceSetHostname_v1 device=gpu1 value=node")  # The peer adds junk.
        counters = package.PRMCounter_v1(2)
        counters.counter_id, counters[1].in_data.local_port = [1, 2], 7
        values = package.device_read_prm_counters_v1(GPU, counters).counter_value.output_value.ull_val
        vgpu, pgpu = nvml.vgpu_instance_get_metadata(1), nvml.device_get_vgpu_metadata(GPU)
        views = (
            package.VgpuMetadata.from_ptr(vgpu.ptr, owner=vgpu),
            package.VgpuPgpuMetadata.from_ptr(pgpu.ptr, owner=pgpu),
        )
        compatibility = survey.plain(package.get_vgpu_compatibility(*views))
        answer = package.device_read_write_prm_v1(GPU, b"a\0b")
        calls = [call.partition(" status=")[0] for call in standin.calls()]  # The peer leaves junk in that output.
        seen.append((list(values), compatibility, answer, calls))
    assert seen[0] == seen[1] and seen[0][0] == [100, 207]
