"""What NVIDIA's bindings give as NumPy arrays does here what it does there, and is still a list."""

import copy
import importlib
import json
import pickle
import sys
from types import SimpleNamespace

import numpy
import pytest

from purecuda.bindings import cufile, nvml
from tests.support import run_python

BUFFERS = pytest.mark.skipif(sys.version_info < (3, 12), reason="a class written in Python is a buffer only from 3.12")


def subjects(package):
    nvml, cufile = (importlib.import_module(f"{package}.bindings.{name}") for name in ("nvml", "cufile"))
    made = SimpleNamespace(nvml=nvml, cufile=cufile, numpy=numpy, pickle=pickle, copy=copy)
    made.procs, made.none, made.fields = nvml.ProcessInfo(3), nvml.ProcessInfo(0), nvml.FieldValue(3)
    made.procs.pid, made.procs.used_gpu_memory = [30, 10, 20], [1 << 40, 2 << 40, 0]
    made.fields.value.ui_val = [4, 5, 6]
    made.fabric, made.stats, made.vectors = nvml.GpuFabricInfo_v3(), cufile.StatsLevel2(), cufile.IOVec(3)
    made.fabric.cluster_uuid = numpy.arange(16, dtype="uint8")
    made.stats.read_size_kb_hist, made.vectors.len = numpy.arange(32), [3, 1, 2]
    entries, gpus = numpy.zeros(2, nvml.hwbc_entry_dtype), numpy.zeros(2, cufile.per_gpu_stats_dtype)
    entries["firmware_version"][1, :3], gpus["uuid"][1] = list(b"1.2"), range(16)
    made.entries, made.gpus = nvml.HwbcEntry.from_data(entries), cufile.PerGpuStats.from_data(gpus)
    made.requests, made.rails = cufile.IOParams(2), nvml.CoreRailMetrics()
    return vars(made)


def outcome(package, program):
    """Of the last of the statements."""
    *statements, last = program.split("; ")
    scope = subjects(package)
    exec("\n".join(statements), scope)
    value = eval(last, scope)
    return value.tolist() if hasattr(value, "shape") and not isinstance(value, (int, str)) else value


@pytest.mark.parametrize("package", ["purecuda", "cuda"])
@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("procs.used_gpu_memory / 2**40", [1, 2, 0]),
        ("procs.used_gpu_memory >> 40", [1, 2, 0]),
        ("100 - procs.pid", [70, 90, 80]),
        ("procs.pid * 0.5 + procs.pid % 7", [17, 8, 16]),
        ("procs.pid - procs.pid[::-1]", [10, 0, 2**32 - 10]),
        ("~procs.pid & 1", [1, 1, 1]),
        ("procs.pid == 10", [False, True, False]),
        ("procs.used_gpu_memory[procs.pid != 10]", [1 << 40, 0]),
        ("procs[procs.pid > 15].pid", [30, 20]),
        ("procs[procs.pid == 10].pid", 10),
        ("len(procs[procs.pid == 11])", 0),
        ("ordered = procs[procs.pid.argsort()]; nvml.ProcessInfo.from_ptr(ordered.ptr, 3).pid", [10, 20, 30]),
        ("procs[[0, 1]].pid = 1; procs.pid", [30, 10, 20]),
        ("procs.pid[[2, 0]]", [20, 30]),
        ("procs.pid[:, None].shape", (3, 1)),
        ("procs.pid.copy() // 10", [3, 1, 2]),
        ("procs[:1]['pid']", [30]),
        ("none.used_gpu_memory.sum(), len(none.pid / 2), isinstance(none, nvml.Sample)", (0, 0, False)),
        ("nvml.Sample(0).sample_value.ui_val.sum()", 0),
        ("numpy.asarray(procs.pid).dtype.name", "uint32"),
        ("numpy.asarray(procs)['pid']", [30, 10, 20]),
        ("numpy.asarray(procs[1])['pid']", [10]),
        ("procs.pid += 1; procs.pid", [31, 11, 21]),
        ("pids = procs.pid; pids[pids > 15] = 0; list(pids) + list(procs.pid)", [0, 10, 0] * 2),
        ("pids = procs.pid; pids.fill(7); list(pids) + list(procs.pid)", [7] * 6),
        ("pids = procs.pid; procs[0].pid = 1; pids[1] = 2; procs.pid", [1, 2, 20]),
        ("numpy.asarray(procs.pid)[2] = 1; procs.pid", [30, 10, 1]),
        ("pids = procs.pid; procs.pid = [0, 2, 3]; [int(each) for each in reversed(pids)]", [3, 2, 0]),
        ("procs.pid = [0, 2, 3]; bool(procs.pid[:1]), bool(procs.pid[1:2])", (False, True)),
        ("procs.pid[0].dtype.name", "uint32"),
        ("procs.pid.ctypes.data == procs.ptr", True),
        ("twin = pickle.loads(pickle.dumps(procs)); nvml.ProcessInfo.from_ptr(twin.ptr, 3).pid", [30, 10, 20]),
        ("twin = copy.deepcopy(procs); twin.pid = 0; twin.ptr and procs.pid", [30, 10, 20]),
        ("fields.value.ui_val / 2", [2, 2.5, 3]),
        ("fields.value.shape, fields[0].value.shape, fields[1].value.tobytes()", ((3,), (1,), b"\5" + bytes(7))),
        ("fields[1].value.ui_val.astype(float)", [5.0]),
        ("fields[1].value.ui_val[0] = 9; fields.value['ui_val']", [4, 9, 6]),
        ("nvml.Value.from_data(fields.value[2:]).ui_val", 6),
        ("bytes(fabric.cluster_uuid)", bytes(range(16))),
        ("fabric.cluster_uuid.view('>u8')[0]", 0x0001020304050607),
        ("bytes(procs.pid[:2])", b"\36\0\0\0\12\0\0\0"),
        pytest.param("numpy.frombuffer(fabric.cluster_uuid, 'uint32').size", 4, marks=BUFFERS),
        pytest.param("memoryview(stats.read_size_kb_hist).nbytes", 256, marks=BUFFERS),
        ("entries[1].firmware_version.tobytes().rstrip(bytes(1))", b"1.2"),
        ("bytes(entries[1].firmware_version[0])[:4], bytes(entries[0].firmware_version[0])", (b"1.2\0", bytes(32))),
        ("entries.firmware_version[1].view('S32')", [b"1.2"]),
        ("entries.firmware_version.shape, entries[1].firmware_version.shape", ((2, 32), (1, 32))),
        ("entries[1].firmware_version[0, :3]", list(b"1.2")),
        ("nvml.PwrModelMetricsSamplePfpp1x().freqk_hz[0, 3]", 0),
        ("rails.rails[0, 1].freqk_hz = 8; rails.rails.freqk_hz[0, 1]", 8),
        ("procs.pid + procs.used_gpu_memory", [30 + 2**40, 10 + 2**41, 20]),
        ("procs.pid * 2", [60, 20, 40]),
        ("[1] + procs.pid + [2]", [33, 13, 23]),
        ("procs.pid < [31]", [True, True, True]),
        ("pids = procs.pid; procs[0].pid = 1; pids[0].item()", 1),
        ("procs.pid[:2][1] = 2; procs.pid", [30, 2, 20]),
        ("rails.rails.freqk_hz = 4; int(rails.rails[0][1].freqk_hz)", 4),
        ("len(rails.rails), len(rails.rails[0])", (1, 2)),
        ("vectors.len * 2", [6, 2, 4]),
        ("(stats.read_size_kb_hist + stats.write_size_kb_hist).shape", (32,)),
        ("[1, 1, 1] + vectors.len", [4, 2, 3]),
        ("vectors.len < [2, 2, 2]", [False, True, False]),
        ("(vectors.len == [3, 0, 2]).sum(), (vectors.len != [3, 1, 2]).any()", (2, False)),
        ("vectors[vectors.len == [3, 0, 2]].len", [3, 2]),
        ("lengths = vectors.len; vectors[0].len = 9; lengths[0].item(), sum(lengths), 9 in lengths", (9, 12, True)),
        ("vectors.len[1:][::-1][0] = 5; vectors.len", [3, 1, 5]),
        ("vectors.len.sort(); vectors.len", [1, 2, 3]),
        ("vectors.len *= 2; vectors.len", [6, 2, 4]),
        ("stats.read_size_kb_hist[30:].fill(0); stats.read_size_kb_hist[-3:]", [29, 0, 0]),
        ("requests[1].u.batch.size_[0] = 4; requests[1].u.batch.size_[0].item()", 4),
        ("bytes(gpus[1].uuid[0]), gpus[1].uuid.tobytes(), bytes(gpus.uuid[1])", (bytes(range(16)),) * 3),
        ("gpus[1].uuid.shape, gpus.uuid.shape, gpus[1].uuid[0][5], gpus.uuid[1, 5]", ((1, 16), (2, 16), 5, 5)),
        ("gpus[0].uuid = gpus[1].uuid; gpus.uuid[0]", list(range(16))),
    ],
)
def test_a_program_for_arrays(package, program, expected):
    pytest.importorskip(f"{package}.bindings.cufile")  # NVIDIA has none for Windows.
    assert outcome(package, program) == expected


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("list(procs.pid) + list(procs.pid)", [30, 10, 20] * 2),
        ("bool(procs.pid == [30, 10, 20]), bool(procs.pid != [1, 2]), procs.pid == [1, 2]", (True, True, False)),
        ("procs.pid in (None, 'text')", False),
        ("pids = procs.pid; pids.append(1); pids[0] = 2; [*pids, *procs.pid]", [2, 10, 20, 1, 30, 10, 20]),
        ("pids = procs.pid; pids[1:] = []; [*pids, *procs.pid]", [30, 30, 10, 20]),
        ("procs.pid.sort(reverse=True); procs.pid", [30, 20, 10]),
        ("procs.sort(key=lambda each: each.pid); procs.pid / 10", [1, 2, 3]),
        ("procs += nvml.ProcessInfo(2); procs.pid.sum(), len(procs * 2)", (60, 10)),
        (
            "text = entries[1].firmware_version; text, text[0], text[1:], list(text)",
            ("1.2", "1", ".2", ["1", ".", "2"]),
        ),
        ("numpy.array([entries[1].firmware_version])", ["1.2"]),
        ("numpy.array([each.value.ui_val for each in fields])", [4, 5, 6]),
        ("procs[0] = procs[1]; procs[1].pid = 5; procs.pid", [10, 5, 20]),
    ],
)
def test_a_program_for_lists(program, expected):
    assert outcome("purecuda", program) == expected


def test_readings_are_saved_and_printed_as_plain_values():
    made = subjects("purecuda")
    values = [made["procs"].pid, made["vectors"].len, made["fields"][1].value.ui_val, made["entries"].firmware_version]
    values += [made["gpus"][0].uuid, made["vectors"].len == [3, 1, 0]]
    plain = [[30, 10, 20], [3, 1, 2], 5, ["", "1.2"], [[0] * 16], [True, True, False]]
    assert json.dumps(values) == json.dumps(plain) and repr(values) == repr(plain)
    saved = pickle.dumps(values)
    assert repr(pickle.loads(saved)) == repr(plain) and b"_support" not in saved
    assert not values[-1] and values[1] != [3, 1, 0] and values[1] != [3, 1]


def test_a_read_only_view_stays_so():
    vectors = cufile.IOVec.from_buffer(bytes(32))
    for write in vectors.len.fill, lambda n: vectors.len.__setitem__(0, n), lambda n: vectors.len.__iadd__(n):
        with pytest.raises(ValueError, match="read-only"):
            write(1)
    with pytest.raises(ValueError, match="read-only"):
        vectors[0] = cufile.IOVec()
    assert vectors.tobytes() == bytes(32)


def test_an_array_keeps_its_structs_alive():
    array = numpy.asarray(nvml.ProcessInfo(1000).pid)
    others = [bytearray(b"\xff" * 24 * 1024) for _ in range(8)]
    assert others and not array.any()


@pytest.mark.parametrize("module", [nvml, cufile])
def test_every_field_of_every_array_is_a_column(module):
    """A field that is named as a method of list would be hidden."""
    tables = importlib.import_module(f"purecuda.bindings._generated.{module.__name__.rpartition('.')[2]}.structs")
    for name in tables.ARRAYS:
        structs = getattr(module, name)(2)
        for field in structs[0]._fields:
            assert len(getattr(structs, field)) == 2 == getattr(structs, field).shape[0], (name, field)


def test_lists_need_no_numpy():
    run_python("""
        import sys
        sys.modules["numpy"] = None
        from purecuda.bindings import cufile, nvml
        pids, lengths, uuid = nvml.ProcessInfo(2).pid, cufile.IOVec(2).len, nvml.GpuFabricInfo_v3().cluster_uuid
        pids[0] = lengths[0] = 1
        assert pids == [1, 0] and lengths == [1, 0] and pids != 1 and not hasattr(pids, "shape")
        pids.sort()
        assert pids == [0, 1]
        assert bytes(uuid) == bytearray(uuid) == bytes(16)
        try:
            pids / 2
        except ImportError as error:
            assert "pip install numpy" in str(error)
        else:
            raise AssertionError
    """)
