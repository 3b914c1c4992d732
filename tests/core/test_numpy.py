"""NumPy's arrays as arguments of jit, and purecuda.Array."""

import pickle
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import basic_indices

import purecuda
from purecuda.core._base import hot
from tests.core.jitted import jit
from tests.core.kernels import ADD_INTS, COPY_INTS, kernel, slow_work
from tests.core.sources import new_source
from tests.core.subject import call, core, download, driver, in_thread, upload
from tests.support import run_python

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

ADDRESSES = 'extern "C" __global__ void echo8(char *out, void *value) { memcpy(out, &value, 8); }'


def copy_ints(out, x, stream=None):
    jit(COPY_INTS)[1, 256, stream](out, x, x.size)


@settings(max_examples=40)
@given(
    picked=basic_indices((4, 5, 6), allow_newaxis=True),
    axes=st.permutations(range(3)),
    dtype=st.sampled_from(["<i4", ">i4"]),
)
def test_any_strides_go_in_and_come_back(picked, axes, dtype):
    source, target = (np.empty(np.take((4, 5, 6), axes), dtype).transpose(np.argsort(axes)) for _ in range(2))
    source[...], target[...] = np.arange(120).reshape(4, 5, 6), -1
    x, out = source[picked], target[picked]
    if not isinstance(x, np.ndarray):
        x, out = source[(*np.atleast_1d(picked), ...)], target[(*np.atleast_1d(picked), ...)]
    expected = np.full((4, 5, 6), -1)
    expected[picked] = source[picked]
    copy_ints(out, x)
    assert (target == expected).all()
    assert (purecuda.to_device(x).numpy() == x).all()


def test_what_the_kernel_leaves_alone_is_kept():
    out = np.arange(8, dtype="i4")
    jit(COPY_INTS)[1, 8](out, np.full(8, 9, "i4"), 3)
    assert out.tolist() == [9, 9, 9, 3, 4, 5, 6, 7]


def test_a_const_array_is_not_copied_back_or_waited_for(stream, standin):
    x, out = np.arange(4, dtype="i4"), upload(bytes(16), stream)
    x.flags.writeable = False
    with standin.logged_calls() as names:
        copy_ints(out, x)
    assert not {"cuMemcpyAsync", "cuStreamSynchronize"} & set(names[names.index("cuLaunchKernelEx") :])
    assert download(out, stream) == x.tobytes()


@pytest.mark.parametrize("given_stream", [False, True])
def test_numpy_beside_a_tensor_with_pending_work(torch, stream, given_stream):
    for value in 1, 2, 3:
        x, out = torch.zeros(4, dtype=torch.int32, device="cuda"), np.zeros(4, "i4")
        slow_work(torch.cuda.current_stream())
        x.fill_(value)
        jit(ADD_INTS)[1, 4, stream if given_stream else None](out, x, np.full(4, 10, "i4"), 4)
        assert out.tolist() == [10 + value] * 4
    with pytest.raises(TypeError, match=r"\(a\).*host memory"):
        jit(ADD_INTS)[1, 4](out, x.cpu(), out, 4)


def test_the_same_array_is_one_memory():
    x = np.arange(8, dtype="i4")
    jit(ADD_INTS)[1, 8](x.reshape(2, 4), x, x[:], 8)
    assert x.tolist() == list(range(0, 16, 2))
    together = np.zeros(1, "u8")
    jit(ADDRESSES)[1, 1](together, together)  # Both may be written, and the second must not undo the first.
    assert together[0]


def test_parts_of_one_array_that_do_not_touch():
    pairs = np.arange(8, dtype="i4").reshape(4, 2)
    copy_ints(pairs[:, 0], pairs[:, 1])
    assert pairs.tolist() == [[1, 1], [3, 3], [5, 5], [7, 7]]
    jit(ADD_INTS)[1, 3](out := np.zeros(3, "i4"), pairs[1:, 0], pairs[:-1, 0], 3)  # Inputs may overlap.
    assert out.tolist() == [4, 8, 12]


def test_bad_arrays_are_named_and_nothing_changes(device):
    x, square = np.arange(4, dtype="i4"), np.arange(4, dtype="i4").reshape(2, 2)
    frozen, out = np.zeros(4, "i4"), np.zeros(4, "i4")
    frozen.flags.writeable = False
    for arguments, error, message in [
        ((out, x.astype("f8"), 4), TypeError, r"2 \(x\).*float64"),
        ((frozen, x, 4), ValueError, r"1 \(out\).*read-only"),
        ((x[1:], x[:-1], 3), ValueError, r"2 \(x\).*overlaps argument 1 \(out\)"),
        ((square, square.T, 4), ValueError, "overlaps"),
        ((np.lib.stride_tricks.as_strided(out, (4,), (0,)), x, 4), ValueError, r"1 \(out\).*one place"),
        ((out, np.ma.array(x), 4), TypeError, r"2 \(x\).*mask"),
        ((out, x.astype(object), 4), TypeError, r"2 \(x\).*Python objects"),
        ((out, np.array(["1"]), 1), TypeError, r"2 \(x\).*an array of text"),
        ((out, x, x), TypeError, r"3 \(n\).*is int, and an ndarray was given"),
        ((out, x, None), TypeError, r"3 \(n\).*is int, and None was given"),
        ((out, x, 4.5), TypeError, r"3 \(n\)"),
        ((out, x), TypeError, r"missing \(n\)"),
        ((out, [1, 2], 2), TypeError, r"2 \(x\).*list"),
    ]:
        with pytest.raises(error, match=message):
            jit(COPY_INTS)[1, 4](*arguments)
    assert not out.any() and x.tolist() == square.ravel().tolist() == [0, 1, 2, 3]
    builder = device.create_graph_builder().begin_building()
    with pytest.raises(RuntimeError, match=r"1 \(out\).*cannot be captured"):
        copy_ints(out, x, builder)
    builder.end_building().complete()


def test_empty_arrays_and_an_empty_grid():
    nothing = np.zeros((0, 3), "i4")
    jit(COPY_INTS)[0, 1](nothing, nothing, 0)
    jit(COPY_INTS)[1, 1](purecuda.empty(0, "i4"), nothing, 0)
    assert purecuda.to_device(nothing).numpy().shape == purecuda.zeros((0, 3)).shape == (0, 3)


@pytest.mark.parametrize("dtype", ["?", "i1", "u2", "f2", "f4", float, "c16", "M8[s]", "i4,f8", "S3"])
def test_an_array_keeps_its_type(dtype):
    host = np.ones((2, 3), dtype)
    for array, expected in (purecuda.to_device(host), host), (purecuda.zeros((2, 3), dtype), np.zeros_like(host)):
        assert (array.shape, array.dtype, array.ndim, len(array)) == ((2, 3), host.dtype, 2, 2)
        assert (array.size, array.nbytes, array.device.device_id) == (6, host.nbytes, 0)
        assert array.numpy().tolist() == np.asarray(array).tolist() == expected.tolist()


def test_what_to_device_takes(torch):
    tensor = torch.arange(6, dtype=torch.int32, device="cuda").view(2, 3)
    for source, expected in [
        ([1.5, 2], [1.5, 2]),
        (3, 3),
        (np.float32(2), 2),
        (b"ab", [97, 98]),
        (tensor.t(), [[0, 3], [1, 4], [2, 5]]),
        (tensor.cpu(), tensor.tolist()),
        (purecuda.to_device([1, 2]), [1, 2]),
    ]:
        assert purecuda.to_device(source).numpy().tolist() == expected
    assert purecuda.zeros(2, torch.int32).dtype == np.int32
    assert repr(purecuda.empty((2, 3), "bfloat16")) == "<Array shape=(2, 3) dtype=bfloat16 device=0>"


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda: purecuda.empty(-1), ValueError, "negative"),
        (lambda: purecuda.empty(2.5), TypeError, "shape"),
        (lambda: purecuda.empty((2**40, 2**40)), ValueError, "would take"),
        (lambda: purecuda.zeros(2, 3), TypeError, "dtype"),
        (lambda: purecuda.zeros(2, "floaty"), TypeError, "dtype"),
        (lambda: purecuda.zeros(2, object), TypeError, "plain data"),
        (lambda: purecuda.zeros(2, ">f4"), TypeError, "byte order"),
        (lambda: purecuda.zeros(2, device=9), ValueError, "9"),
        (lambda: purecuda.to_device([None]), TypeError, "Python objects"),
        (lambda: purecuda.to_device(upload(b"a", core.Device().default_stream)), TypeError, "no element type"),
        (lambda: purecuda.to_device(core.LegacyPinnedMemoryResource().allocate(4)), TypeError, "no element type"),
        (lambda: pickle.dumps(purecuda.zeros(1)), TypeError, "cannot be pickled"),
        (lambda: purecuda.zeros(1) + 1, TypeError, "unsupported operand"),
        (purecuda.Array, RuntimeError, "directly"),
    ],
)
def test_misuse(misuse, error, message):
    with pytest.raises(error, match=message):
        misuse()


def test_an_array_is_checked_at_every_launch(monkeypatch):
    out, x = purecuda.zeros(4, "i4"), purecuda.to_device(np.arange(4, dtype="i4"))
    for _ in range(3):
        copy_ints(out, x)
        with pytest.raises(TypeError, match=r"\(x\).*float32"):
            copy_ints(out, purecuda.zeros(4, "f4"))
    monkeypatch.setattr("purecuda._jit.routing.Prepared", None)  # New arrays take the shortcut too.
    jit(COPY_INTS)[1, 256](out := purecuda.empty(4, "i4"), x, 4)
    assert out.numpy().tolist() == [0, 1, 2, 3]


@pytest.mark.parametrize("way", ["jit", "launch", "copy"])
def test_an_array_is_ordered_on_any_stream(device, stream, way):
    for value in 1, 2, 3:
        x = purecuda.to_device(np.full(4, value, "i4"))
        slow_work(device.default_stream)
        out = purecuda.zeros(4, "i4")
        if way == "jit":
            copy_ints(out, x, stream)
        elif way == "launch":
            core.launch(stream, core.LaunchConfig(grid=1, block=4), kernel("copy_ints"), out, x, 4)
        else:
            upload(struct.pack("4i", *[value] * 4), stream).copy_to(out, stream=stream)
        del x
        assert out.numpy().tolist() == [value] * 4


def test_other_libraries_share_an_array(torch, cupy):
    for value in 1, 2, 3:
        array = purecuda.zeros((2, 2), "i4")
        with torch.cuda.stream(torch.cuda.Stream()):
            tensor = torch.from_dlpack(array)
            slow_work(torch.cuda.current_stream())
            tensor.fill_(value)
        assert array.numpy().tolist() == cupy.asarray(array).tolist() == [[value] * 2] * 2


def test_an_array_on_another_gpu(standin):
    far, near = purecuda.to_device(np.arange(4, dtype="i4"), device=1), np.zeros(4, "i4")
    copy_ints(near, far)
    assert (standin.launch_device(), near.tolist(), core.Device().device_id) == (1, [0, 1, 2, 3], 0)
    assert purecuda.to_device(far, device=0).numpy().tolist() == [0, 1, 2, 3]
    with pytest.raises(ValueError, match=r"\(x\).*on device 1"):
        copy_ints(purecuda.zeros(4, "i4"), far)


def test_a_new_thread_needs_no_set_up():
    array = in_thread(lambda: purecuda.zeros(2, "i4"))
    assert in_thread(array.numpy).tolist() == [0, 0]


def test_a_new_process_needs_neither_set_up_nor_numpy():
    run_python(
        f"""
        import sys
        sys.modules["numpy"] = None
        import purecuda
        out = purecuda.empty(4, "int32")
        purecuda.jit({COPY_INTS!r}, cache=False)[1, 4](out, purecuda.zeros(4, "int32"), 4)
        assert out.shape == (4,)
        """
    )


@pytest.mark.parametrize("reader", ["numpy", "launch", "export"])
def test_an_array_follows_a_stream_that_is_only_an_address(cupy, reader):
    for value in 1, 2, 3:
        x, out = purecuda.to_device(np.full(4, value, "i4")), purecuda.zeros(4, "i4")
        raw = call(driver.cuStreamCreate, driver.CUstream_flags.CU_STREAM_NON_BLOCKING)
        slow_work(raw)
        copy_ints(out, x, int(raw))
        call(driver.cuStreamDestroy, raw)
        if reader == "launch":
            copy_ints(x := purecuda.empty(4, "i4"), out)
            out = x
        assert (cupy.asarray(out) if reader == "export" else out.numpy()).tolist() == [value] * 4


@pytest.mark.parametrize("kind", ["torch", "cupy", "interface"])
def test_the_source_of_to_device_may_be_overwritten_at_once(device, request, kind):
    source = new_source(kind, request)
    for value in 1, 2, 3:
        x = source.full(value)
        slow_work(device.default_stream)
        array = purecuda.to_device(x)
        source.fill(x, 0)
        assert array.numpy().tolist() == [value] * 4


def test_to_device_refuses_an_array_whose_stream_is_capturing(torch):
    x, graph = torch.zeros(4, dtype=torch.int32, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        x.fill_(7)
        with pytest.raises(RuntimeError, match="cannot be captured"):
            purecuda.to_device(x)
    graph.replay()
    assert x.tolist() == [7] * 4


def test_an_array_without_axes_is_a_number():
    out = np.zeros(4, "i4")
    for count in 1, 2, 3:
        jit(COPY_INTS)[1, 4](out, np.ones(4, "i4"), np.array(count))
        assert out.sum() == count


def test_a_template_takes_either_byte_order():
    template = jit("template <class T> __global__ void k(T *x) {}")
    assert template.instance(np.zeros(1, ">f4")) is template.instance(np.zeros(1, "<f4"))


@pytest.mark.parametrize(
    ("brackets", "error", "message"),
    [
        ((1, 4, 1024), ValueError, r"write kernel\[grid, block, None, 1024\]"),
        ((1, 4, "fast"), TypeError, "expected a stream, its address or None in the brackets; got str"),
    ],
)
def test_what_is_no_stream_is_refused(brackets, error, message):
    with pytest.raises(error, match=message):
        jit(COPY_INTS)[brackets]


@pytest.mark.parametrize("kind", ["array", "buffer"])
def test_jaxs_asarray_follows_the_work_and_keeps_the_memory(device, stream, jax, kind):
    for value in 1, 2, 3:
        out = purecuda.zeros(4, "i4") if kind == "array" else device.allocate(16, stream=stream)
        x = purecuda.to_device(np.full(4, value, "i4"))
        slow_work(stream)
        copy_ints(out, x, stream)
        shared = jax.numpy.asarray(out)
        del out
        purecuda.zeros(4, "i4"), upload(bytes(16), stream)
        assert np.asarray(shared).view("i4").tolist() == [value] * 4


def test_a_consumer_that_ignores_the_interfaces_stream_still_follows_it(torch, stream):
    """torch.as_tensor is one."""
    for value in 1, 2, 3:
        array, x = purecuda.zeros(4, "i4"), purecuda.to_device(np.full(4, value, "i4"))
        with torch.cuda.stream(side := torch.cuda.Stream()):
            tensor = torch.zeros(4, dtype=torch.int32, device="cuda")
            slow_work(stream)
            copy_ints(array, x, stream)
            address, _ = array.__cuda_array_interface__["data"]
            call(driver.cuMemcpyAsync, tensor.data_ptr(), address, 16, side.cuda_stream)
            assert tensor.tolist() == [value] * 4


def test_a_deleted_array_of_jax_is_named(jax):
    x = jax.numpy.asarray(np.zeros(4, "i4"))
    x.delete()
    with pytest.raises(TypeError, match=r"2 \(x\).*has been deleted"):
        jit(COPY_INTS)[1, 4](purecuda.zeros(4, "i4"), x, 4)


def test_a_fault_that_shows_in_the_copy_back_names_the_kernel(standin, monkeypatch):
    launch = hot.cuLaunchKernelEx

    def launch_and_fault(*arguments):
        standin.fail("cuStreamSynchronize", driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS)
        return launch(*arguments)

    copy_ints(out := np.zeros(4, "i4"), out)
    monkeypatch.setattr(hot, "cuLaunchKernelEx", launch_and_fault)
    with pytest.raises(purecuda.CUDAError, match=r"(?s)ILLEGAL_ADDRESS.*\(out\) of copy_ints was copied back"):
        copy_ints(out, out)
