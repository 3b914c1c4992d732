"""The trials of tuning leave no trace in the user's memory, and are not made where they could."""

import ctypes

import numpy as np
import pytest

import purecuda
from purecuda._jit.tuning import tables
from purecuda._jit.tuning.scratch import Scratch
from tests.core.kernels import slow_work
from tests.core.subject import core, download, driver, upload
from tests.core.tuned import BLOCKS, CACHE, PICK, blocks_for, jit, ones
from tests.core.tuned import clock as clock
from tests.interrupts import interrupt_at

pytestmark = [
    pytest.mark.ours,
    pytest.mark.usefixtures("device"),
    pytest.mark.filterwarnings("error::purecuda.CUDAWarning"),
]


def test_trials_leave_tensors_and_their_versions_alone(torch):
    x, y = torch.ones(100, device="cuda"), torch.ones(100, device="cuda")
    versions = x._version, y._version
    jit().tune(block=BLOCKS)[blocks_for(100)](1, x, y, 100)
    assert y.tolist() == [2] * 100 and (x._version, y._version) == (versions[0], versions[1] + 1)


def test_numpy_arrays_are_written_once():
    table = np.ones((100, 2), np.float32)
    jit().tune(block=BLOCKS)[blocks_for(100)](1, table[:, 0], table[:, 0], 100)
    assert table.tolist() == [[2, 1]] * 100


def test_trials_follow_pending_work_and_leave_no_memory(standin, stream, device):
    other, tuned = device.create_stream(), jit().tune(block=BLOCKS)
    x, y = upload(np.ones(8, np.float32), stream), upload(np.ones(8, np.float32), stream)
    live = standin.live("allocation")
    slow_work(stream)
    y.fill(0, stream=stream)
    tuned[1, None, other](1, x, y, 8)
    assert np.frombuffer(download(y, other), np.float32).tolist() == [1] * 8
    assert standin.live("allocation") == live


def test_the_pool_does_not_keep_the_memory_of_the_copies(device):
    x, y = ones(8), purecuda.empty(12 << 20, "float32")
    device.sync()
    device.memory_resource.trim()
    before = device.memory_resource.attributes.reserved_mem_current
    jit().tune(block=[32])[1, None](1, x, y, 0)
    assert device.memory_resource.attributes.reserved_mem_current <= before


def test_copies_keep_the_overlap_strides_and_alignment_and_each_trial_starts_afresh(cupy, stream):
    whole = cupy.arange(1000, dtype=np.int32)
    cupy.cuda.get_current_stream().synchronize()
    pointers = jit('extern "C" __global__ void k(int *a, const int *b, const int *c) {}')._parameters()
    arrays = whole[301:101:-2], whole[299:400], whole[400:]
    scratch = Scratch(pointers, arrays, (), stream._open())
    scratch.add_set()
    moves = [value._ptr - array.data.ptr for value, array in zip(scratch.sets[0], arrays, strict=True)]
    assert moves[0] == moves[1] != 0 == moves[2] == moves[0] % 256
    span = core.Buffer.from_handle(whole[103:].data.ptr + moves[0], 4 * 297)
    for _ in range(2):
        scratch.reset()
        assert np.frombuffer(download(span, stream), np.int32).tolist() == list(range(103, 400))
        span.fill(0, stream=stream)
    stream.sync()


def test_a_strided_tensor_is_protected_and_is_another_problem(torch):
    table, tuned = torch.zeros(4, 4, dtype=torch.int32, device="cuda"), jit(PICK).tune(grid=[1, 2], key="x")
    for view in 2 * [table, table.t()]:
        tuned["grid", 1](view, 1, 2)
    assert [each.problem["x"] for each in tuned.tunings] == ["int32[4, 4]", "int32[4, 4] strided"]
    assert np.argwhere(table.tolist()).tolist() == [[1, 2], [2, 1]]


def test_every_trial_sees_the_users_values(clock, monkeypatch, stream):
    seen, reset = [], Scratch.reset

    def look_and_reset(scratch):
        seen.append(download(core.Buffer.from_handle(scratch.sets[0][2]._ptr, 4), core.Device().default_stream))
        reset(scratch)

    monkeypatch.setattr(Scratch, "reset", look_and_reset)
    jit().tune(block=BLOCKS)[1, None](1, ones(1), ones(1), 1)
    assert len(seen) > 6 and set(seen[1:]) == {np.float32(2).tobytes()}


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")  # An interrupt may land in a finaliser.
@pytest.mark.parametrize("step", [4999, pytest.param(37, marks=pytest.mark.slow)])
def test_an_interrupt_leaves_the_arrays_as_they_were_or_launched_once(step, clock):
    x, line, clock.cost = ones(8), 0, lambda block: 0.001
    jit().tune(block=BLOCKS)[1, None](1, x, ones(8), 8)
    while True:
        CACHE.forget_tunings()
        tuned, y = jit().tune(block=[32, 64]), ones(8)
        if not interrupt_at(line := line + step, lambda: tuned[1, None](1, x, y, 8)):  # noqa: B023
            break
        (value,) = set(y.numpy().tolist())
        assert value == 1 or (value == 2 and tuned.tunings)
        tuned[1, None](1, x, y, 8)
        assert y.numpy().tolist() == [value + 1] * 8
    assert line > 3000


def test_a_fault_names_its_candidate_and_is_no_reason_to_skip(standin, monkeypatch):
    y, reset = ones(8), Scratch.reset
    fault = driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS
    monkeypatch.setattr(Scratch, "reset", lambda self: (reset(self), standin.fail("cuStreamSynchronize", fault)))
    with pytest.raises(purecuda.CUDAError, match=r"(?s)ILLEGAL_ADDRESS.*trial of the candidate block=32"):
        jit().tune(block=BLOCKS)[1, None](1, ones(8), y, 8)
    assert y.numpy().tolist() == [1] * 8


def test_without_memory_for_copies_the_launch_still_runs(clock, monkeypatch):
    def refuse(*given):
        raise purecuda.CUDAOutOfMemoryError

    tuned, y = jit().tune(block=BLOCKS), ones(8)
    monkeypatch.setattr(purecuda.Array, "_on", refuse)
    with pytest.warns(purecuda.CUDAWarning, match="no memory"):
        tuned[1, None](1, y, y, 8)
    tuned[1, None](1, y, y, 8)
    assert y.numpy().tolist() == [4] * 8 and not clock.timed and not CACHE.tunings


def test_what_cannot_be_copied_is_refused_unless_it_is_given_up():
    class Job(ctypes.Structure):
        _fields_ = (("out", ctypes.c_uint64),)

    y, table = ones(8), ones(1, np.uint64)
    address = y.__cuda_array_interface__["data"][0]
    source = """struct Job { float *out; };
    __global__ void k(float *a, const float *b, Job c, float *const *d, const float *const *e, const Job *f) {}"""
    tuned, harmless = (
        jit(source).tune(block=[32]),
        {"a": None, "b": address, "c": Job(5), "d": None, "e": table, "f": None},
    )
    for name, value in ("a", address), ("c", Job(address)), ("d", table), ("f", table):
        if name == "c" and address < 2**32:  # Under Wine the stand-in's memory lies lower than a GPU's ever does.
            continue
        with pytest.raises(TypeError, match=rf"\({name}\) of k cannot be protected"):
            tuned[1, None](**harmless | {name: value})
        jit(source).tune(block=[64], unprotected=name)[1, None](**harmless | {name: value})
    tuned[1, None](**harmless)
    assert tuned.tunings


THROUGH_A_TABLE = "__global__ void k(%s *table) { if (blockIdx.x == 99) **(float **)table = 1; }"


@pytest.fixture
def address():
    y = ones(8)
    if (address := y.__cuda_array_interface__["data"][0]) < 2**32:
        pytest.skip("the stand-in's memory lies lower here than a GPU's ever does")
    yield address


def test_an_address_in_a_vector_is_refused(address):
    kernel = jit("__global__ void k(ulonglong2 pair) {}")
    with pytest.raises(TypeError, match=r"\(pair\) of k cannot be protected.*address"):
        kernel.tune(block=[32])[1]((5, address))
    (tuned := kernel.tune(block=[64]))[1]((5, 2**33 + 1))
    assert tuned.tunings


@pytest.mark.parametrize("place", [0, 40, 99])
@pytest.mark.parametrize(
    ("pointee", "dtype"), [("const long long", "i8"), ("long long", "i8"), ("unsigned char", "u1"), ("Job", "u8")]
)
def test_nothing_is_timed_with_a_table_that_its_type_does_not_show(pointee, dtype, place, address, clock, monkeypatch):
    monkeypatch.setattr(tables, "_BYTES_AT_ONCE", 320)
    kernel = jit("struct Job { float *out; __device__ Job() {} };" + THROUGH_A_TABLE % pointee)

    def table(entry):
        return purecuda.to_device(np.where(np.arange(100) == place, entry, -1).astype("i8").view(dtype))

    with pytest.warns(purecuda.CUDAWarning, match=r"table holds addresses on the GPU.*unprotected=\['table'\]"):
        kernel.tune(block=BLOCKS)[1](table(address + 4))
    assert [launch[1:] for launch in clock.launches if launch[1]] == [(1, 32)] and not CACHE.tunings
    for tuned, entry in (kernel.tune(block=[64], unprotected="table"), address), (kernel.tune(block=[96]), 2**33 + 1):
        tuned[1](table(entry))
        assert tuned.tunings


def test_bytes_that_spell_an_address_are_tuned_if_the_kernel_does_not_follow_it(address):
    tuned = jit("__global__ void k(const unsigned char *labels, int *counts) { counts[labels[0]] += 1; }").tune(
        block=[32]
    )
    tuned[1](np.array([address]).view("u1"), np.zeros(256, "i4"))
    assert tuned.tunings


def test_a_table_is_found_in_a_constant_variable(address, stream):
    kernel = jit('extern "C" { __constant__ float *targets[2]; }\n__global__ void k(int i) { *targets[i] += 1; }')
    kernel.get_global("targets").copy_from(np.array([0, address], "u8"), stream=stream)
    stream.sync()
    with pytest.warns(purecuda.CUDAWarning, match="targets holds addresses"):
        kernel.tune(block=[1])[1](1)


def test_the_search_for_addresses_is_bounded_and_spares_floats(address, monkeypatch):
    monkeypatch.setattr(tables, "_MOST_QUESTIONS", 10)
    kernel = jit(THROUGH_A_TABLE % "const void")
    with pytest.warns(purecuda.CUDAWarning, match="too many numbers"):
        kernel.tune(block=[32])[1](np.arange(11, dtype="i8") + 2**33)
    for data in np.arange(-50, 50, dtype="i8"), np.full(50, 2**33), np.array([address]).view("f8"), np.ones(7, "u1"):
        (tuned := kernel.tune(block=[64]))[1](data)
        assert tuned.tunings


@pytest.mark.gpu
def test_in_real_time_a_kernel_adds_once_through_a_table():
    kernel = jit("__global__ void k(long long *table) { if (!threadIdx.x) *(float *)table[100] += 1; }")
    y = ones(1)
    with pytest.warns(purecuda.CUDAWarning, match="table holds addresses"):
        kernel.tune(block=BLOCKS)[1](np.array([0] * 100 + [y.__cuda_array_interface__["data"][0]]))
    assert y.numpy() == 2


def test_the_tables_of_curand_do_not_count_as_variables():
    # These are declared as in curand_kernel.h, which the tests do not install.
    source = """__device__ unsigned precalc_xorwow_matrix[32][800], mrg32k3aM1SubSeq[51][3][3];
    __constant__ double __cr_lgamma_table[9];
    __global__ void k(float *out, int i) {
        *out = STEP * precalc_xorwow_matrix[i][0] + mrg32k3aM1SubSeq[i][0][0] + __cr_lgamma_table[i];
    }"""
    tuned = jit(source).tune(STEP=[1, 2])
    tuned[1, 1](ones(1), 1)
    assert tuned.tunings


def test_variables_are_not_changed_or_copied_unasked():
    source = "%s int total;\n__global__ void k(int *out) { *out = total + STEP; }"
    variable, constant = (jit(source % kind, define_macro="STEP=1") for kind in ("__device__", "__constant__"))
    out = ones(1, np.int32)
    with pytest.raises(ValueError, match="could change the __device__ variable total"):
        variable.tune(block=BLOCKS)[1, None](out)
    with pytest.raises(ValueError, match="its own copy"):
        constant.tune(STEP=[1, 2])[1, 1](out)
    variable.tune(block=BLOCKS, unprotected="total")[1, None](out)
    constant.tune(block=BLOCKS)[1, None](out)


@pytest.mark.gpu
def test_in_real_time_a_counter_that_indexes_an_array_stays_inside_it():
    source = """__global__ void k(int *count, int *out) {
        int at = atomicAdd(count, 1);
        if (at >= 512) __trap();
        out[at] = 1;
    }"""
    count, out = purecuda.zeros(1, "int32"), purecuda.zeros(512, "int32")
    jit(source).tune(block=BLOCKS)[blocks_for(512)](count, out)
    assert count.numpy() == 512 == out.numpy().sum()
