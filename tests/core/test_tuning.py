"""A tuned kernel finds its quickest candidate, remembers it, and leaves no trace of its trials."""

import ctypes
import pickle
import threading

import numpy as np
import pytest

import purecuda
from purecuda._jit.compiling import Compilation
from purecuda._jit.tuning import problems, tables, trials
from purecuda._jit.tuning.scratch import Scratch
from tests.core.jitted import count_compilations, forget_builds
from tests.core.kernels import SPIN_FOR, slow_work
from tests.core.subject import core, download, driver, upload
from tests.interrupts import interrupt_at

pytestmark = [
    pytest.mark.ours,
    pytest.mark.usefixtures("device"),
    pytest.mark.filterwarnings("error::purecuda.CUDAWarning"),
]

# The stand-in driver has models of the kernels with these names.
AXPY = """
#ifndef UNROLL
#define UNROLL 1
#endif
static_assert(UNROLL < 8, "too far");
extern "C" __global__ void axpy(float a, const float *x, float *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}
"""
PICK = """
#include <purecuda/tensor.h>
extern "C" __global__ void pick(purecuda::Tensor<int, 2> x, int i, int j) { x(i, j) = 1; }
"""
SCALE = """
template <class T, int BLOCK, bool NEGATE = false> __global__ void scale(const T *x, T *y, int n) {
    static_assert(BLOCK * sizeof(T) != 256, "not this one");
    for (int i = threadIdx.x; i < n; i += BLOCK) y[i] = NEGATE ? -x[i] : x[i];
}
"""
BLOCKS = [32, 64, 128]


class Builds(core.utils.InMemoryProgramCache):
    """Keeps the builds for all tests, and each test's tunings apart."""

    def forget_tunings(self):
        for key in self.tunings:
            del self[key]
        self.tunings.clear()

    def __setitem__(self, key, value):
        if value.startswith(b"[[["):
            self.tunings.add(key)
        super().__setitem__(key, value)


CACHE = Builds()
CACHE.tunings = set()


def jit(source=AXPY, **options):
    return purecuda.jit(source, cache=CACHE, **options)


def blocks_for(n):
    return lambda candidate: -(-n // candidate["block"])


def ones(n, dtype=np.float32):
    return purecuda.to_device(np.ones(n, dtype))


class Clock:
    """Trials really run, but each is said to take `cost(block)`. `launches` has the name and brackets of all."""

    def __init__(self):
        self.attempts, self.launches, self.timed = [], [], 0

    @staticmethod
    def cost(block):
        return 1 + abs(block - 64) / 1000

    @property
    def last(self):
        return self.launches[-1]


@pytest.fixture(autouse=True)
def clock(monkeypatch, request):
    CACHE.forget_tunings()
    if "real_time" in request.node.name:
        return None
    clock, index = Clock(), purecuda.JitKernel.__getitem__

    def recording(kernel, brackets):
        def launch(*values, **keywords):
            clock.attempts.append((kernel._name, *brackets))
            index(kernel, brackets)(*values, **keywords)
            clock.launches.append((kernel._name, *brackets))

        return launch

    class Stopwatch:
        def __init__(self, stream):
            self.stream, self.times = stream, []

        def time(self, function):
            function()
            clock.timed += 1
            grid, block = clock.last[1:3]
            self.times.append(clock.cost(grid.block[0] if isinstance(grid, core.LaunchConfig) else block))

        def read(self):
            times, self.times = self.times, []
            return times

        def launches_block(self):
            return False

    monkeypatch.setattr(purecuda.JitKernel, "__getitem__", recording)
    monkeypatch.setattr(trials, "Stopwatch", Stopwatch)
    monkeypatch.setattr(trials, "_MOST_SAMPLES", 4)
    return clock


def test_the_quickest_is_launched_once_on_the_users_arrays(clock):
    tuned, x, y = jit().tune(block=BLOCKS), ones(1000), ones(1000)
    assert tuned.choice is None and tuned.tunings == []
    tuned[blocks_for(1000)](2, x, y, 1000)
    assert clock.last == (None, 16, 64) and tuned.choice == {"block": 64}
    assert y.numpy().tolist() == [3] * 1000
    (tuning,) = tuned.tunings
    assert tuning.problem == {"x": "float32[1024]", "y": "float32[1024]", "n": "1024"}
    assert [(each["block"], timing.median) for each, timing in tuning.timings] == [(64, 1), (32, 1.032), (128, 1.064)]
    assert tuning.choice == tuned.choice and tuning.gpu == core.Device().name
    assert str(tuning).splitlines()[1].split() == ["1000.0", "us", "block=64"]
    assert pickle.loads(pickle.dumps(tuning)) == tuning


def test_sizes_that_vary_a_little_share_a_tuning_and_each_gets_its_own_grid(clock):
    tuned = jit().tune(block=BLOCKS)
    for n in 2 * [1000, 1024, 1025, 800, 1400]:
        y = ones(n)
        tuned[blocks_for(n)](1, ones(n), y, n)
        assert y.numpy().tolist() == [2] * n
    assert len(tuned.tunings) == 1
    clock.cost = lambda block: 100 / block
    for n, block in 2 * [(4000, 128), (1000, 64)]:
        tuned[blocks_for(n)](1, ones(n), ones(n), n)
        assert tuned.choice == {"block": block} and clock.last[2] == block
    assert [problems.rounded(size) for size in (0, 1, 2, 3, 5, 6, 724, 725, -9)] == [0, 1, 2, 4, 4, 8, 512, 1024, 8]


@pytest.mark.parametrize(("key", "count"), [(None, 3), ("n", 2), (["x"], 2), ([], 1)])
def test_the_key_says_which_sizes_count(key, count):
    tuned = jit().tune(block=BLOCKS, key=key)
    for size, n in (100, 10), (100, 100), (400, 100):
        tuned[1, "block"](size, ones(size), ones(100), n)
    assert len(tuned.tunings) == count


def test_a_remembered_choice_is_that_of_a_search(torch, cupy, stream, clock, monkeypatch):
    """The quick way reads other things of each class of argument than the search does."""
    kinds = [
        ones,
        lambda n: torch.ones(n, device="cuda"),
        lambda n: cupy.ones(n, dtype=np.float32),
        lambda n: np.ones(n, np.float32),
        lambda n: upload(np.ones(n, np.float32), stream),
        lambda n: core.utils.StridedMemoryView.from_any_interface(ones(n), -1),
    ]
    for make in kinds:
        CACHE.forget_tunings()
        tuned, arrays = jit().tune(block=BLOCKS), {n: make(n) for n in (32, 128)}
        for n, array in arrays.items():
            clock.cost = lambda block, n=n: 1 + abs(block - n)
            tuned[1, "block"](0, array, array, n=np.int32(1))
        with monkeypatch.context() as patch:
            patch.delattr(purecuda.TunedKernel, "_search_and_launch")
            for n, array in arrays.items():
                tuned[1, "block"](0, array, array, n=np.int32(1))
                assert clock.last[2] == n


def test_a_template_is_tuned_for_each_type_and_keyword(clock):
    tuned = jit(SCALE).tune(BLOCK=[64, 128])
    for _ in range(2):
        for dtype, keywords, name in [
            ("f4", {}, "scale<float, 128>"),
            ("f8", {}, "scale<double, 64>"),
            ("f8", {"NEGATE": True}, "scale<double, 64, true>"),
            ("f8", {"NEGATE": False}, "scale<double, 64, false>"),
        ]:
            tuned[1, "BLOCK"](ones(8, dtype), y=ones(8, dtype), n=8, **keywords)
            assert clock.last[0].replace(", false", "") == name.replace(", false", "")
    ((candidate, reason),) = tuned.tunings[0].skipped
    assert candidate == {"BLOCK": 64} and "not this one" in reason and "not this one" in str(tuned.tunings[0])
    assert tuned._resolve((ones(8), ones(8), 8), {})[0]._name == "scale<float, 128>"
    with pytest.raises(TypeError, match="BLOCK is tuned"):
        tuned[1, "BLOCK"](ones(8), ones(8), 8, BLOCK=64)


def test_a_new_process_times_nothing_and_a_changed_header_is_timed_again(clock, tmp_path, monkeypatch):
    (header := tmp_path / "factor.h").write_text("#define FACTOR 1")
    source = '#include "factor.h"\n' + AXPY.replace("a * x", "FACTOR * a * x")

    def timed(blocks=BLOCKS):
        forget_builds()
        before, tuned = clock.timed, purecuda.jit(source, include_path=tmp_path).tune(block=blocks)
        pickle.loads(pickle.dumps(tuned))[1, "block"](1, ones(8), ones(8), 8)
        assert clock.last[2] == 64
        return clock.timed > before

    monkeypatch.setenv("PURECUDA_CACHE_DIR", str(tmp_path / "cache"))
    assert [timed(), timed(), timed([128, 64])] == [True, False, True]
    header.write_text("#define FACTOR 22")
    assert [timed(), timed()] == [True, False]


@pytest.mark.parametrize("is_sanitized", [False, True])
def test_times_are_not_kept_where_a_tool_distorts_them(is_sanitized, monkeypatch):
    if is_sanitized:
        monkeypatch.setattr("purecuda._ffi.process.is_under_sanitizer", True)
    monkeypatch.setattr(trials.Stopwatch, "launches_block", lambda _: not is_sanitized)
    jit().tune(block=BLOCKS)[1, "block"](1, ones(8), ones(8), 8)
    assert not CACHE.tunings


def test_each_kind_of_gpu_has_its_own_choice(standin, clock):
    tuned = jit().tune(block=BLOCKS)
    for device, block in 2 * [(0, 32), (1, 128)]:
        clock.cost = lambda each, block=block: 1 + abs(each - block)
        x = purecuda.zeros(8, "float32", device=device)
        tuned[1, "block"](1, x, x, 8)
        assert (standin.launch_device(), clock.last[2]) == (device, block)


def test_macros_compile_side_by_side_and_once_for_all_blocks(monkeypatch):
    made, meeting = count_compilations(monkeypatch), threading.Barrier(2, timeout=20)
    build = Compilation.build

    def meet_and_build(*given):
        if threading.current_thread() is not threading.main_thread():
            meeting.wait()
        return build(*given)

    monkeypatch.setattr(Compilation, "build", meet_and_build)
    monkeypatch.setattr(trials, "usable_cores", lambda: 4)
    tuned = purecuda.jit(AXPY, cache=False).tune(UNROLL=[1, 2, 8], block=[64, 2048])
    tuned[1, "block"](1, ones(8), ones(8), n=8)
    (tuning,) = tuned.tunings
    assert len(made) == 3 and [each["UNROLL"] for each, _ in tuning.timings] == [1, 2]
    reasons = [reason for _, reason in tuning.skipped]
    assert ["2048 threads" in each for each in reasons] == [True, True, False, False] and "too far" in reasons[2]


def test_when_none_can_run_the_first_says_why():
    x = ones(8)
    with pytest.raises(purecuda.NVRTCError, match=r"(?s)no candidate can run.*too far"):
        jit().tune(UNROLL=[8, 9])[1, 32](1, x, x, 8)
    with pytest.raises(purecuda.CUDAError, match=r"(?s)no candidate can run. With block=2048: .*2048 threads"):
        jit().tune(block=[2048, 4096])[1, None](1, x, x, 8)
    with pytest.raises(ValueError, match=r"no candidate can run.*shared_bytes is 1000000"):
        jit().tune(shared_bytes=[10**6, 10**7])[1, 32](1, x, x, 8)
    assert x.numpy().tolist() == [1] * 8


@pytest.mark.parametrize("tuned_before", [False, True])
def test_a_bad_argument_raises_what_it_does_for_a_plain_kernel(tuned_before):
    tuned, x = jit().tune(block=BLOCKS), ones(8)
    if tuned_before:
        tuned[1, None](1, x, x, 8)
    for values in (1, x, ones(8, "f8"), 8), (1, x, x), (1, x, x, 2**40), (1, x, "y", 8), (1, np.ones(8), x, 8):
        with pytest.raises((TypeError, OverflowError)) as plain:
            jit()[1, 32](*values)
        with pytest.raises(plain.type) as ours:
            tuned[1, None](*values)
        assert str(plain.value) in str(ours.value)


def test_a_candidate_can_decline_a_launch_and_the_next_serves_one_that_the_best_cannot(clock):
    tuned, x = jit().tune(block=BLOCKS, key=[]), ones(128)
    for n, block in 2 * [(60, 64), (70, 128)]:
        tuned[lambda candidate, n=n: 1 if n <= candidate["block"] else None](0, x, x, n)
        assert clock.last[2] == block
    tuned = jit().tune(block=BLOCKS)
    tuned[1, "block"](0, x, x, 1)
    tuned[lambda candidate: (1, 70000 if candidate["block"] == 64 else 1)](0, x, x, 1)
    assert clock.last[2] == 32
    with pytest.raises(ValueError, match="None for every candidate"):
        tuned[lambda candidate: None](0, x, x, 1)


def test_an_empty_launch_tunes_nothing(clock):
    tuned = jit().tune(block=BLOCKS)
    tuned[blocks_for(0)](1, ones(0), ones(0), 0)
    assert not clock.timed and not tuned.tunings


def test_a_grid_that_rounds_down_to_nothing_cannot_win(clock):
    tuned, y = jit().tune(block=[32, 64]), ones(32)
    tuned[lambda each: 32 // each["block"]](1, ones(32), y, 32)
    assert tuned.choice == {"block": 32} and (y.numpy() == 2).all()


def test_the_forms_of_the_brackets(stream, clock):
    x, tuned = ones(8), jit().tune([{"grid": (2, 1), "shared_bytes": 60000}], block=np.array(BLOCKS))
    for brackets, plain in [
        (3, (3, 64, None, 60000)),
        (("grid", "block", stream), ((2, 1), 64, stream, 60000)),
        ((1, lambda each: 2 * each["block"], None, lambda each: each["block"]), (1, 128, None, 64)),
    ]:
        for form in brackets, tuned._plain_brackets(brackets):
            tuned[form](0, x, x, 8)
            assert clock.last[1:] == plain
    tuned = jit().tune(block=BLOCKS[::-1])
    tuned[lambda each: core.LaunchConfig(grid=1, block=each["block"]), None, stream](0, x, x, 8)
    assert clock.last[1].block == (64, 1, 1) and clock.last[2] is stream


def test_misuse():
    kernel, x = jit(), ones(8)
    for arguments, keywords, error, message in [
        ((), {}, TypeError, "needs candidates"),
        (({"block": [32]},), {}, TypeError, "list of dicts"),
        (([32],), {}, TypeError, "is a dict"),
        (([{"block": 32}],), {"block": [64]}, TypeError, "block is both"),
        ((), {"block": 32}, TypeError, "block must be a list"),
        ((), {"block": []}, ValueError, "from 1 to 256"),
        ((), {"block": range(10**12)}, ValueError, "from 1 to 256"),
        ((), {"block": range(20), "UNROLL": range(20)}, ValueError, "400 candidates"),
        ((), {"UNROLL": [None]}, TypeError, "UNROLL must be a number"),
        ((), {"UNROL": [1]}, ValueError, "does not have the name UNROL"),
        ((), {"block": [32], "key": [0]}, TypeError, "key takes the names"),
    ]:
        with pytest.raises(error, match=message):
            kernel.tune(*arguments, **keywords)
    for tuned, brackets, error, message in [
        (kernel.tune(block=BLOCKS), (4, 4), TypeError, "candidates give `block`"),
        (kernel.tune(block=BLOCKS), (4, "BLOCK"), ValueError, "name 'BLOCK'"),
        (kernel.tune(block=BLOCKS), (), TypeError, "the brackets hold"),
        (kernel.tune(UNROLL=[1]), 4, TypeError, "have a block"),
        (kernel.tune(block=BLOCKS, key="m"), 4, ValueError, "the key has 'm'"),
    ]:
        with pytest.raises(error, match=message):
            tuned[brackets](1, x, x, 8)
    with pytest.raises(TypeError, match="needs a grid"):
        tuned(1, x, x, 8)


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


def test_a_capture_uses_what_is_known_and_tunes_nothing(device, stream, clock):
    tuned, y = jit().tune(block=[2048, *BLOCKS]), upload(np.ones(8, np.float32), stream)

    def captured(tuned):
        builder = device.create_graph_builder().begin_building("global")
        tuned[1, None, builder](1, y, y, 8)
        builder.end_building().complete().launch(stream)
        return clock.last[2], np.frombuffer(download(y, stream), np.float32)[0]

    with pytest.warns(purecuda.CUDAWarning, match="Launch it once before") as caught:
        assert captured(tuned) == (32, 2) and not clock.timed
    assert [launch[2] for launch in clock.attempts] == [32]  # A launch that fails would spoil the capture.
    assert caught[0].filename == __file__
    tuned[1, None, stream](1, y, y, 8)
    assert captured(tuned) == (64, 8)
    assert captured(jit().tune(block=[2048, *BLOCKS])) == (64, 16)


def test_a_saved_template_is_tuned_among_its_instances(tmp_path, monkeypatch):
    monkeypatch.setenv("PURECUDA_CACHE_DIR", str(tmp_path))
    kernel = jit(SCALE)
    for block in 128, 32:
        kernel.instance(T="float", BLOCK=block)
    kernel.save(tmp_path / "scale")
    tuned = purecuda.load(tmp_path / "scale").tune(BLOCK=[256, 128, 32])
    tuned[1, "BLOCK"](ones(8), ones(8), 8)
    assert tuned.choice == {"BLOCK": 32} and [each for each, _ in tuned.tunings[0].skipped] == [{"BLOCK": 256}]


def test_short_kernels_are_timed_in_a_graph_whose_launches_each_have_fresh_copies(clock, monkeypatch):
    seen, time = [], trials.Stopwatch.time
    clock.cost = lambda block: 0.002 if block < 128 else 1

    def time_and_look(stopwatch, function):
        time(stopwatch, function)
        views = (core.Buffer.from_handle(values[2]._ptr, 4) for values in scratches[0].sets)
        seen.append([np.frombuffer(download(view, stopwatch.stream), "f4")[0] for view in views])

    scratches = []
    monkeypatch.setattr(trials, "Scratch", lambda *given: scratches.append(Scratch(*given)) or scratches[0])
    monkeypatch.setattr(trials.Stopwatch, "time", time_and_look)
    tuned, y = jit().tune(block=BLOCKS), ones(1)
    tuned[1, None](1, ones(1), y, 1)
    assert seen == 3 * 3 * [[2]] + 2 * 4 * [16 * [2]] and y.numpy() == 2
    assert [timing.median for _, timing in tuned.tunings[0].timings] == [0.002 / 16, 0.002 / 16, 1]


def test_in_real_time_all_are_timed_and_the_result_is_kept():
    tuned, y = jit().tune(block=BLOCKS), ones(100)
    tuned[blocks_for(100)](1, ones(100), y, 100)
    assert y.numpy().tolist() == [2] * 100 and len(tuned.tunings[0].timings) == 3 and CACHE.tunings


@pytest.mark.gpu
def test_in_real_time_kernels_shorter_than_their_launch_are_told_apart():
    tuned = jit(SPIN_FOR.replace("< nanoseconds", "< nanoseconds * TIMES")).tune(TIMES=[3, 1, 2])
    tuned[1, 1](2000)
    assert [each["TIMES"] for each, _ in tuned.tunings[0].timings] == [1, 2, 3]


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
