"""Launches, copies, views and textures read an array in one way, and each shortcut agrees with the general path."""

import contextlib
import struct
import warnings

import numpy as np
import pytest

import purecuda
from tests.core.arguments import InterfaceArray
from tests.core.jitted import jit
from tests.core.kernels import COPY_INTS, kernel, slow_work
from tests.core.subject import core, download, upload
from tests.standins.arrays import wrapper_tensor
from tests.support import run_python

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

View = core.utils.StridedMemoryView
ONE = core.LaunchConfig(grid=1, block=1)
ADDRESS_OF = 'extern "C" __global__ void echo8(char *out, %s value) { memcpy(out, &value, 8); }'
SEVENS = struct.pack("4i", 7, 7, 7, 7)


def every_use(stream, size):
    """Functions that each take an array of this many bytes."""
    out, target = upload(bytes(8), stream), upload(bytes(size), stream)
    return {
        "jit": lambda array: jit(ADDRESS_OF % "const void *")[1, 1](out, array),
        "launch": lambda array: core.launch(stream, ONE, kernel("echo8"), out, array),
        "copy": lambda array: target.copy_from(array, stream=stream),
        "view": lambda array: View.from_any_interface(array, int(stream.handle)),
    }


USES = pytest.mark.parametrize("use", ["jit", "launch", "copy", "view"])


@USES
def test_a_tensor_without_memory_of_its_own(torch, stream, use):
    tensor, attempt = torch.zeros(4, device="cuda"), every_use(stream, 16)[use]
    for bad in wrapper_tensor(torch, tensor), tensor.to_sparse():
        attempt(tensor)
        with pytest.raises(TypeError, match="no dense memory of its own"):
            attempt(bad)


@USES
def test_a_tensor_that_is_negated_or_conjugated_in_name_only(torch, stream, use):
    z = torch.ones(1, dtype=torch.complex64, device="cuda")
    for good, bad, size, advice in (z.imag, z.conj().imag, 4, "resolve_neg"), (z, z.conj(), 8, "resolve_conj"):
        attempt = every_use(stream, size)[use]
        attempt(good), attempt(good)
        with pytest.raises(TypeError, match=advice):
            attempt(bad)


@USES
def test_an_interface_gets_one_answer(stream, use):
    attempt, memory, host = every_use(stream, 24)[use], upload(bytes(24), stream), np.zeros(6, "f4")
    stream.sync()
    attempt(InterfaceArray(memory.handle, version=2))
    with pytest.raises(TypeError, match="is not CUDA memory") as caught:
        attempt(InterfaceArray(host.ctypes.data))
    assert isinstance(caught.value, purecuda.CUDAError)  # As NVIDIA's views raise.
    without_data = InterfaceArray(0)
    del without_data.__cuda_array_interface__["data"]
    for bad, message in (without_data, "shape, typestr and data"), (InterfaceArray(0), "address is null"):
        with pytest.raises(TypeError, match=message):
            attempt(bad)
    core.Device().sync()


@pytest.mark.parametrize("given", [False, True])
def test_autograd_is_told_of_writes_and_not_of_reads(torch, stream, given):
    out, x = (torch.zeros(4, dtype=torch.int32, device="cuda") for _ in range(2))
    source = upload(bytes(16), stream)
    for write in (
        lambda: jit(COPY_INTS)[1, 4, stream if given else None](out, x, 4),
        lambda: core.launch(stream, ONE, kernel("copy_ints"), out, x, 1),
        lambda: source.copy_to(out, stream=stream),
        lambda: View.from_dlpack(x, -1).copy_to(View.from_dlpack(out, -1), stream),
    ):
        for _ in range(3):
            versions = out._version, x._version
            write()
            assert out._version > versions[0] and x._version == versions[1]
            core.Device().sync()


@pytest.mark.gpu
def test_autograd_refuses_a_gradient_from_changed_values(torch):
    fill = jit("__global__ void fill(float *x) { x[threadIdx.x] = 5; }")
    for _ in range(3):
        weight, saved = torch.ones(4, device="cuda", requires_grad=True), torch.ones(4, device="cuda")
        loss = (weight * saved).sum()
        fill[1, 4](saved)
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            loss.backward()
    with torch.inference_mode():
        fill[1, 4](made := torch.ones(4, device="cuda"))
    assert made.tolist() == [5] * 4


def outcome(launch, out, stream, array):
    try:
        launch(out, array)
    except (TypeError, ValueError) as error:
        return type(error), str(error)
    core.Device().sync()
    return download(out, stream)


def odd_tensors(torch):
    square = torch.zeros((4, 4), device="cuda")
    z = torch.ones(1, dtype=torch.complex64, device="cuda")
    odd = [square, square[1:], square[0][1:], square[0], square[:0], square.t(), square[::2], square[:, :2]]
    odd += [square.cpu(), square.to(torch.float64), square.to(torch.int32), square.to_sparse(), z, z.conj()]
    odd += [z.imag, z.conj().imag, wrapper_tensor(torch, square), torch.nn.Parameter(square)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # PyTorch says that nested tensors are a prototype.
        odd += [torch._neg_view(square), torch.nested.nested_tensor([square[0], square[1][:2]])]
    if hasattr(torch, "_efficientzerotensor"):
        odd.append((freed := torch.zeros((5, 4), device="cuda"))[1:])
        freed.untyped_storage().resize_(0)
        odd += [torch._efficientzerotensor((4, 4), device="cuda"), square.to("meta")]
    return odd


def odd_cupy_arrays(cupy):
    square = cupy.zeros((4, 4), "f4")
    odd = [square, square[1:], square[0][1:], square[:0], square[::2], square[:, :2]]
    return [*odd, cupy.zeros(4, "f8"), cupy.zeros(4, "i4"), cupy.zeros(4, "c8")]


def odd_buffers(stream):
    whole, closed = upload(bytes(64), stream), upload(bytes(64), stream)
    parts = [core.Buffer.from_handle(whole.handle + start, 16, owner=whole) for start in (16, 4, 1)]
    return [
        whole,
        *parts,
        core.LegacyPinnedMemoryResource().allocate(16),
        core.Buffer.from_handle(closed.handle, 64, owner=closed),
    ]


@pytest.mark.parametrize("way", ["no stream", "given", "core"])
@pytest.mark.parametrize("parameter", ["float *", "const float4 *", "void *"])
@pytest.mark.parametrize("library", ["torch", "cupy", "buffer"])
@pytest.mark.filterwarnings("ignore:argument 2")
def test_a_shortcut_gives_what_the_general_path_gives(request, stream, library, parameter, way):
    if library == "buffer":
        arrays = odd_buffers(stream)
    else:
        arrays = (odd_tensors if library == "torch" else odd_cupy_arrays)(request.getfixturevalue(library))
    echo, out = jit(ADDRESS_OF % parameter), upload(bytes(8), stream)
    twin = echo.kernel if way == "core" else echo.kernel._strict(0)
    # An address keeps the other argument's stream out of the way, so that the shortcut applies.
    launch = {
        "no stream": lambda out, array: echo[1, 1](out.handle, array),
        "given": lambda out, array: echo[1, 1, stream](out.handle, array),
        "core": lambda out, array: core.launch(stream, ONE, twin, out.handle, array),
    }[way]
    core.Device().sync()
    for array in arrays:
        twin._forget(), echo._forget()
        general = outcome(launch, out, stream, array)
        twin._forget(), echo._forget()
        outcome(launch, out, stream, arrays[0])
        assert any(twin._shortcuts.values())
        assert outcome(launch, out, stream, array) == outcome(launch, out, stream, array) == general


@pytest.mark.gpu
def test_a_slice_of_a_tensor_whose_storage_was_freed_is_refused(torch, stream):
    copy, whole = jit(COPY_INTS), torch.zeros(8, dtype=torch.int32, device="cuda")
    out, part = torch.zeros(4, dtype=torch.int32, device="cuda"), whole[4:]
    copy[1, 4](out, part, 4)
    whole.untyped_storage().resize_(0)
    with pytest.raises(TypeError, match="no dense memory"):
        copy[1, 4](out, part, 4)


def test_a_view_does_not_make_a_jax_array_writable(jax, stream):
    view = View.from_dlpack(jax.numpy.zeros(4, "int32"), stream_ptr=-1)
    x = upload(SEVENS, stream)
    with pytest.raises(ValueError, match="read-only"):
        jit(COPY_INTS)[1, 4](view, x, 4)
    with pytest.raises(ValueError, match="read-only"):
        x.copy_to(view, stream=stream)


@pytest.mark.parametrize("position", [0, 1])
def test_one_odd_tensor_among_like_ones_is_still_checked(torch, stream, position):
    echo = jit("__global__ void k(unsigned long long *out, const float *a, const float *b) { *out = 1; }")
    out, usual = upload(bytes(8), stream), [torch.zeros((4, 4), device="cuda") for _ in "ab"]

    def launch(out, array):
        echo[1, 1](out.handle, *usual[:position], array, *usual[position + 1 :])

    core.Device().sync()
    for array in [*odd_tensors(torch), *usual]:
        echo._forget(), echo.kernel._strict(0)._forget()
        general = outcome(launch, out, stream, array)
        echo._forget(), echo.kernel._strict(0)._forget()
        launch(out, usual[position])
        assert outcome(launch, out, stream, array) == general


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize("library", ["torch", "cupy", "buffer"])
def test_a_repeated_launch_takes_the_shortcut(request, stream, library, given, monkeypatch):
    if library == "buffer":
        own = core.Device().create_stream()
        out, x = upload(bytes(16), own), upload(SEVENS, own)
    else:
        module = request.getfixturevalue(library)
        where = {"device": "cuda"} if library == "torch" else {}
        out, x = (module.full((4,), value, dtype=module.int32, **where) for value in (0, 7))
    copy = jit(COPY_INTS)
    copy[1, 4, stream if given else None](out, x, 4)
    monkeypatch.setattr("purecuda._jit.routing.Prepared", None)
    for grid in 1, 2, 1:
        (copy[grid, 4, stream] if given else copy[grid, 4])(out, x, 4)
    core.Device().sync()
    assert (download(out, stream) == SEVENS) if library == "buffer" else out.tolist() == [7] * 4


@pytest.mark.parametrize("given", [False, True])
def test_arrays_of_two_streams_take_the_shortcut(torch, stream, given, monkeypatch):
    out, copy, other = torch.zeros(4, dtype=torch.int32, device="cuda"), jit(COPY_INTS), core.Device().create_stream()
    for value in 1, 2, 3:
        slow_work(stream)
        copy[1, 4, other if given else None](out, upload(struct.pack("4i", *[value] * 4), stream), 4)
        upload(bytes(16), stream)
        if given:
            other.sync()
        assert out.tolist() == [value] * 4
        monkeypatch.setattr("purecuda._jit.routing.Prepared", None)


def test_each_launch_runs_on_the_library_stream_that_it_is_given(torch, stream):
    copy, x, streams = jit(COPY_INTS), upload(SEVENS, stream), [torch.cuda.Stream(), torch.cuda.Stream()]
    stream.sync()
    for index in 0, 0, 0, 1, 1, 0, 1:
        with torch.cuda.stream(streams[index]):
            out = torch.zeros(4, dtype=torch.int32, device="cuda")
        slow_work(core.Device().create_stream(streams[index]))
        copy[1, 4, streams[index]](out.data_ptr(), x, 4)  # With an address, only the stream orders the two.
        with torch.cuda.stream(streams[index]):
            assert out.tolist() == [7] * 4


@pytest.mark.parametrize("grid", [0, (0, 3), (2, 0, 1), np.int64(0)])
def test_an_empty_grid_launches_nothing_and_is_still_checked(stream, grid):
    out, x, copy = upload(bytes(16), stream), upload(SEVENS, stream), jit(COPY_INTS)
    copy[1, 4](x, x, 4)
    copy[grid, 4](out, x, 4), copy[grid, 4, stream](out, x, 4)
    assert download(out, stream) == bytes(16)
    with pytest.raises(TypeError, match="missing"):
        copy[grid, 4](out, x)


def test_brackets_mean_the_same_whatever_ran_before(stream):
    out, geometry = upload(bytes(40), stream), jit(name="geometry")
    for _ in range(2):
        geometry._forget()
        for grid in 2.0, np.float32(2), (2.0, 1), 2, (2, 1), 2.0:
            geometry[grid, 1](out)
            assert struct.unpack("2I32x", download(out, stream)) == (2, 1)
        for grid, block in (2.5, 1), (-1, 1), (1, 0), (float("nan"), 1), ("2", 1):
            with pytest.raises(ValueError, match="must be"):
                geometry[grid, block]


def test_host_views_keep_their_types():
    bfloat16 = pytest.importorskip("ml_dtypes").bfloat16
    for one, other in ("i4,f4", "f4,i4"), (bfloat16, "V2"), ("M8[s]", "M8[ms]"):
        for make in View.from_array_interface, lambda array: View.from_any_interface(array, -1):
            first, second, same = (make(np.zeros(2, dtype)) for dtype in (one, other, one))
            assert first.dtype == np.dtype(one)
            first.copy_to(same)
            with pytest.raises(ValueError, match="same dtype"):
                first.copy_to(second)


def test_cupy_takes_a_buffer_by_its_interface(cupy, stream):
    for value in 1, 2, 3:
        buffer = upload(bytes(4), stream)
        slow_work(stream)
        buffer.fill(value, stream=stream)
        array = cupy.asarray(buffer)
        assert array.data.ptr == buffer.handle
        buffer.close()
        upload(bytes(4), stream)
        assert array.tolist() == [value] * 4
    assert not hasattr(buffer, "__cuda_array_interface__")
    assert not hasattr(core.Buffer.from_handle(np.zeros(1).ctypes.data, 8), "__cuda_array_interface__")


@pytest.mark.gpu
def test_numba_takes_a_buffer(stream):
    cuda = pytest.importorskip("numba.cuda")
    buffer = upload(bytes(4), stream)
    slow_work(stream)
    buffer.fill(5, stream=stream)
    assert cuda.as_cuda_array(buffer).copy_to_host().tolist() == [5] * 4


def test_an_opaque_array_copies_with_cupy(cupy, device, stream):
    opaque = device.create_opaque_array(core.texture.OpaqueArrayOptions((4,), "int32", 1))
    for value in 1, 2, 3:
        source, back = cupy.zeros(4, "i4"), cupy.zeros(4, "i4")
        slow_work(cupy.cuda.get_current_stream())
        source.fill(value)
        opaque.copy_from(source, stream=stream)
        del source
        opaque.copy_to(back, stream=stream)
        stream.sync()
        assert back.tolist() == [value] * 4


@pytest.mark.gpu
@pytest.mark.filterwarnings("ignore:.*nested tensors", "ignore:.*quantize")
def test_unusual_tensors_and_modes_on_a_given_stream(torch, stream):
    from torch.utils.flop_counter import FlopCounterMode

    echo, out = jit(ADDRESS_OF % "const void *"), upload(bytes(8), stream)
    x = torch.ones(4, device="cuda")
    with torch.inference_mode():
        inferred = x.clone()
    odd = [torch.nested.nested_tensor([x, x[:2]]), torch.quantize_per_tensor(x, 1.0, 0, torch.qint8), inferred]
    for tensor in x, *odd, torch.nn.Parameter(x), x.as_subclass(type("Subclass", (torch.Tensor,), {})):
        for mode in contextlib.nullcontext(), torch.inference_mode(), FlopCounterMode(display=False):
            with mode:
                echo[1, 1, stream](out, tensor)
            assert download(out, stream) == struct.pack("Q", tensor.data_ptr())
    assert x._version == 0


def test_a_context_that_pytorch_started_gets_the_shortcut_too():
    run_python("""
        from purecuda import check
        from purecuda.bindings import driver
        from purecuda.core import Stream
        from purecuda.core._kernel.launch import Prepared
        import purecuda
        from tests.core.kernels import COPY_INTS
        check(driver.cuInit(0))
        check(driver.cuCtxSetCurrent(check(driver.cuDevicePrimaryCtxRetain(0))))
        copy, given = purecuda.jit(COPY_INTS), Stream.from_handle(check(driver.cuStreamCreate(1)))
        out, x = purecuda.zeros(4, "int32"), purecuda.zeros(4, "int32")
        copy[1, 4, given](out, x, 4)
        Prepared.run = None
        copy[1, 4, given](out, x, 4)
    """)
