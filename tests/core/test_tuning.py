"""A tuned kernel finds its quickest candidate and remembers it."""

import pickle
import threading

import numpy as np
import pytest

import purecuda
from purecuda._jit.compiling import Compilation
from purecuda._jit.tuning import problems, trials
from purecuda._jit.tuning.scratch import Scratch
from tests.core.jitted import count_compilations, forget_builds
from tests.core.kernels import SPIN_FOR
from tests.core.subject import core, download, upload
from tests.core.tuned import AXPY, BLOCKS, CACHE, SCALE, blocks_for, jit, ones
from tests.core.tuned import clock as clock

pytestmark = [
    pytest.mark.ours,
    pytest.mark.usefixtures("device"),
    pytest.mark.filterwarnings("error::purecuda.CUDAWarning"),
]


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
