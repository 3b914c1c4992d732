"""purecuda.bindings.nvml on the stand-in, where the peer is no guide."""

import copy
import ctypes
import inspect
import pickle

import pytest

from purecuda.bindings import nvml
from tests.standins.nvml import FIRST_HANDLE as GPU
from tests.standins.nvml import build_early_535
from tests.support import run_python
from tests.system import survey

pytestmark = [pytest.mark.standin, pytest.mark.usefixtures("standin")]


def functions():
    return {name: value for name in nvml.__all__ if inspect.isfunction(value := getattr(nvml, name))}


def test_every_query_succeeds():
    """The stand-in refuses a wrong version field and a handle that was cut short."""
    names = [name for name in functions() if "_get_" in name and name not in survey.NOT_COMPARABLE]
    assert len(names) > 200
    results = survey.read_all(survey.binding_reads(nvml, names, GPU + 1, [1] * 4))
    failures = {path for path, value in results.items() if str(value).startswith("raises")}
    assert failures == {".device_get_device_handle_from_mig_device_handle()"}  # It was given no MIG device.


@pytest.mark.parametrize(
    ("bad", "errors"), [(None, TypeError), ("1", TypeError), (2**64, OverflowError), (-(2**63), OverflowError)]
)
def test_a_bad_number_never_reaches_the_driver(standin, bad, errors):
    checked = 0
    for name in set(functions()) - survey.NOT_COMPARABLE - {"check_status", "check_status_size"}:
        (call,) = survey.binding_reads(nvml, [name], GPU, [1] * 4).values()
        if name.endswith("field_values") or survey.takes_a_struct(nvml, name):
            continue
        for position in range(len(call.args)):
            standin.calls()
            with pytest.raises((errors, ValueError)):
                call.func(*call.args[:position], bad, *call.args[position + 1 :])
            assert standin.calls() == [], name
            checked += 1
    assert checked > 350


def test_an_index_is_not_taken_for_a_handle(standin):
    with pytest.raises(nvml.InvalidArgumentError, match="device_get_handle_by_index_v2"):
        nvml.device_get_name(1)
    with pytest.raises(TypeError, match="device must be a handle"):
        nvml.device_get_name(float(GPU))
    with pytest.raises(TypeError, match="info must be a ClockOffset_v1"):
        nvml.device_set_clock_offsets(GPU, nvml.Memory())
    with pytest.raises(ValueError, match="or its address"):
        nvml.device_set_clock_offsets(GPU, 5)
    assert standin.calls() == []


def test_each_status_has_its_own_exception(standin):
    classes = set()
    for status in list(nvml.Return)[1:]:
        standin.answer("nvmlDeviceGetName", status)
        with pytest.raises(
            nvml.NvmlError, match=f"nvmlDeviceGetName.*stand-in status {status:d}.*{status.name}"
        ) as caught:
            nvml.device_get_name(GPU)
        twin = pickle.loads(pickle.dumps(caught.value))
        assert (type(twin), twin.status, str(twin)) == (caught.type, status, str(caught.value))
        assert getattr(nvml, caught.type.__name__) is caught.type
        classes.add(caught.type)
    assert len(classes) == len(nvml.Return) - 1


def test_versions_come_from_sizes(standin):
    assert nvml.Memory_v2().version == 40 | 2 << 24
    offsets = nvml.ClockOffset_v1()
    nvml.device_set_clock_offsets(GPU, offsets)
    offsets.version += 4
    with pytest.raises(nvml.ArgumentVersionMismatchError):
        nvml.device_set_clock_offsets(GPU, offsets)


def test_structs_copy_and_pickle():
    info = nvml.device_get_pci_info_ext(GPU)
    assert pickle.loads(pickle.dumps(info)) == copy.deepcopy(info) == info != nvml.PciInfoExt_v1()
    processes = nvml.device_get_compute_running_processes_v3(GPU)
    assert pickle.loads(pickle.dumps(processes)).pid == processes.pid
    settings = nvml.device_get_thermal_settings(GPU, 0)
    assert pickle.loads(pickle.dumps(settings)) == settings
    value = nvml.device_get_field_values(GPU, [4])[0]
    assert pickle.loads(pickle.dumps(value)) == value
    with pytest.raises(TypeError, match="valid only in this process"):
        pickle.dumps(nvml.EventData())


def test_the_array_idioms_of_the_peer():
    requests = nvml.FieldValue(2)
    requests[0].field_id, requests[1].field_id = 1, 7
    fields = nvml.device_get_field_values(GPU, requests)
    assert fields.field_id.tolist() == [1, 7]
    assert fields[0].value.ui_val == fields[0].value.ui_val[0] == fields[0].value[0].ui_val == 2**32 - 3
    assert fields[1].value.d_val[0] == 2.5
    assert nvml.device_get_field_values(GPU, requests[0]).field_id == 1
    assert len(nvml.device_get_platform_info(GPU).ib_guid.tobytes()) == 16


@pytest.mark.parametrize("entry", ["a", 1.5, (1, 2, 3), [1, 2], (1, None)])
def test_a_bad_field(entry):
    with pytest.raises(ValueError, match="a field must be"):
        nvml.device_get_field_values(GPU, [entry])


def test_a_count_beyond_its_array_reads_only_the_array(standin):
    standin.answer("nvmlDeviceGetClkMonStatus.clkMonListSize", 2**32 - 1)
    assert len(nvml.device_get_clk_mon_status(GPU).clk_mon_list) == 32


def test_a_wild_length_is_refused(standin):
    with pytest.raises(ValueError, match="cpu_set_size"):
        nvml.device_get_cpu_affinity(GPU, 2**31)
    with pytest.raises(ValueError, match="size"):
        nvml.FieldValue(2**31)


def test_a_list_inside_a_struct_may_grow_or_be_empty(standin):
    call = "nvmlDeviceGetRunningProcessDetailList"
    standin.answer(f"{call}.growth", 40)
    standin.answer(f"{call}.spurts", 1)
    assert len(set(nvml.device_get_running_process_detail_list(GPU, 0).proc_array.pid)) == 43
    standin.answer(f"{call}.length", 0)
    assert nvml.device_get_running_process_detail_list(GPU, 0).proc_array == []


def test_handles_by_text_and_by_bytes(standin):
    assert nvml.device_get_handle_by_uuidv(nvml.UUIDType.BINARY, bytes(range(16))) == GPU + 1
    assert nvml.device_get_handle_by_uuidv(nvml.UUIDType.ASCII, nvml.device_get_uuid(GPU).encode()) == GPU
    for kind, uuid in (nvml.UUIDType.BINARY, b"short"), (nvml.UUIDType.ASCII, b"x" * 41), (nvml.UUIDType.NONE, b""):
        with pytest.raises(ValueError):
            nvml.device_get_handle_by_uuidv(kind, uuid)
    standin.calls()
    nvml.device_get_handle_by_serial("1324é")
    assert standin.calls() == ["nvmlDeviceGetHandleBySerial serial=1324é"]


def test_calls_that_the_peer_cannot_make(standin):
    standin.answer("nvmlDeviceGetGspFirmwareVersion.version", "580.65.06")
    assert nvml.device_get_gsp_firmware_version(GPU) == "580.65.06"
    assert len(set(nvml.device_get_gpu_instances(GPU, 0))) == 7
    assert len(set(nvml.gpu_instance_get_compute_instances(GPU, 0))) == 2
    assert nvml.device_get_memory_limits_v1(GPU, "/sys/fs/cgroup/my job").name_space == "/sys/fs/cgroup/my job"
    assert nvml.device_get_accounting_stats_v2(GPU, 77).pid == 77
    nvml.device_set_nvlink_device_low_power_threshold(GPU, 9)
    assert standin.calls()[-1].endswith("lowPwrThreshold=9")


def test_an_attestation_nonce_may_hold_zeros():
    report = nvml.device_get_conf_compute_gpu_attestation_report(GPU, b"a\0b")
    assert report.attestation_report.tobytes() == b"a\0b".ljust(32, b"\0")
    with pytest.raises(ValueError, match="at most 32 bytes"):
        nvml.device_get_conf_compute_gpu_attestation_report(GPU, bytes(33))


def test_error_records(standin):
    standin.answer("nvmlSystemGetCPER_v1.buffer", 7)
    standin.answer("nvmlSystemGetCPER_v1.cursor.handle", 5)
    records = nvml.system_get_cper_v1(nvml.CPERCursor_v1())
    assert (ctypes.string_at(records.buffer, records.buffer_size), records.cursor.handle) == (b"\7\7\7", 5)


def test_link_telemetry():
    slots = nvml.device_get_nv_link_telemetry_samples_v1(GPU, [(0, 0), (2, 1), (9, 0)]).telemetry_samples
    assert slots.samples == [[0], [2**40, 2**40 + 1, 2**40 + 2], []]
    assert slots.nvml_return == [0, 0, nvml.Return.ERROR_NOT_SUPPORTED]
    assert len(nvml.device_get_nv_link_telemetry_samples_v1(GPU, [(1, 0)]).telemetry_samples[0].samples) == 2


def test_vgpu_calls_that_the_peer_cannot_make(standin):
    vgpu, pgpu = nvml.vgpu_instance_get_metadata(1), nvml.device_get_vgpu_metadata(GPU)
    assert (vgpu.host_driver_version, vgpu.opaque_data_size, pgpu.revision) == ("580.65", 20, 4)
    assert nvml.get_vgpu_compatibility(vgpu, pgpu).vgpu_vm_compatibility == nvml.VgpuVmCompatibility.LIVE
    with pytest.raises(ValueError, match="pgpu_metadata is a copy"):
        nvml.get_vgpu_compatibility(vgpu, copy.copy(pgpu))
    assert len(nvml.gpu_instance_get_vgpu_type_creatable_placements(GPU, 5).placement_ids) == 3
    assert standin.calls()[-1].endswith("vgpuTypeId=5")
    assert len(nvml.device_get_vgpu_type_supported_placements(GPU, 5, 1).placement_ids) == 3
    assert standin.calls()[-1].endswith("vgpuTypeId=5 mode=1")


def test_payloads():
    assert [nvml.event_set_get_context_data_v1(GPU, index) for index in (0, 3)] == [b"", b"\0\1\2"]
    with pytest.raises(ValueError, match="at most 496 bytes"):
        nvml.device_read_write_prm_v1(GPU, bytes(497))


def test_performance_metrics():
    request = nvml.GpmMetricsGet()
    request.sample1, request.sample2, request.num_metrics = nvml.gpm_sample_alloc(), nvml.gpm_sample_alloc(), 2
    request.metrics.metric_id = [1, 5]
    nvml.gpm_metrics_get(request)
    assert (request.metrics.value, request.metrics.metric_info.unit) == ([0.5, 2.5], ["%", "%"])


@pytest.mark.parametrize("minor", [86, 98])
def test_the_process_list_of_early_535_drivers(minor):
    code = "from purecuda.core import system; print([p.pid for p in system.Device(index=0).compute_running_processes])"
    assert run_python(code, env={"PURECUDA_LIBNVML": build_early_535(minor)}).stdout == "[1001, 1002]\n"
