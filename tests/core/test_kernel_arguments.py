"""What a kernel receives for each kind of argument, and what is refused."""

import ctypes
import enum
import struct
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.arguments import InterfaceArray, Particle
from tests.core.kernels import compiled, kernel
from tests.core.subject import core, download, driver, upload

ours = pytest.mark.ours

ONE = core.LaunchConfig(grid=1, block=1)


class Mode(enum.IntEnum):
    FAST = 3


class DLPackArray:
    def __init__(self, source):
        self.__dlpack__, self.__dlpack_device__ = source.__dlpack__, source.__dlpack_device__


@pytest.fixture
def echo(stream):
    """echo(size, value) is the bytes that a parameter of that size received."""

    def received(size, value):
        out = upload(bytes(size), stream)
        core.launch(stream, ONE, kernel(f"echo{size}"), out, value)
        return download(out, stream)

    return received


def test_numpy_scalars_arrive_bit_for_bit(echo):
    for dtype in ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8", "c8", "c16"]:
        for data in b"\x01" + bytes(15), b"\xfe\xdc\xba\x98" * 4:
            value = np.frombuffer(data, dtype)[0]
            assert echo(value.itemsize, value) == value.tobytes(), dtype


def test_half_precision_keeps_any_bits(echo):
    assert echo(2, np.uint16(0x7D01).view(np.float16)) == b"\x01\x7d"


def test_ctypes_scalars_arrive_bit_for_bit(echo):
    for name in ["bool", "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64", "float", "double"]:
        for number in 1, -2:
            value = getattr(ctypes, f"c_{name}")(number)
            assert echo(ctypes.sizeof(value), value) == bytes(value), name


@pytest.mark.parametrize(
    ("value", "layout", "parts"),
    [
        (True, "?", [True]),
        (-5, "q", [-5]),
        (2**40, "q", [2**40]),
        (-5, "i", [-5]),
        (2**32 - 1, "I", [2**32 - 1]),
        (255, "B", [255]),
        (0x010203, "3B", [3, 2, 1]),
        (Mode.FAST, "i", [3]),
        (np.int64(-7), "i", [-7]),
        (np.int64(2**31), "I", [2**31]),
        (ctypes.c_uint64(9), "h", [9]),
        (0.1, "d", [0.1]),
        (1 + 2j, "2d", [1, 2]),
        (driver.CUgraphConditionalHandle(2**40), "Q", [2**40]),
    ],
)
def test_values_that_the_peer_passes_correctly(echo, value, layout, parts):
    assert echo(struct.calcsize(layout), value) == struct.pack(layout, *parts)


def test_mixed_parameters_keep_their_places(stream):
    out = upload(bytes(23), stream)
    for flag in True, False:
        core.launch(stream, ONE, kernel("echo_mixed"), out, flag, 1.5, np.int16(-3), ctypes.c_float(0.25), out)
        assert download(out, stream) == struct.pack("=?dhfQ", flag, 1.5, -3, 0.25, int(out.handle))


def test_many_parameters(stream):
    parameters = "".join(f", int a{i}" for i in range(300))
    body = "".join(f"out[{i}] = a{i};" for i in range(300))
    wide = compiled(f'extern "C" __global__ void echo(int *out{parameters}) {{ {body} }}').get_kernel("echo")
    out = upload(bytes(1200), stream)
    core.launch(stream, ONE, wide, out, *range(300))
    assert download(out, stream) == struct.pack("300i", *range(300))


def test_a_closed_buffer_is_refused(stream, echo):
    buffer = upload(bytes(4), stream)
    assert echo(8, buffer) == struct.pack("Q", int(buffer.handle))
    buffer.close()
    with pytest.raises(RuntimeError, match="Buffer has been closed"):
        echo(8, buffer)


@pytest.mark.parametrize("value", ["text", b"bytes", [1], object(), np.zeros(2), np.longdouble(1), ctypes.c_char_p()])
def test_unsupported_types(echo, value):
    with pytest.raises(TypeError, match=type(value).__name__):
        echo(8, value)


@ours
@pytest.mark.parametrize(
    ("value", "layout", "parts"),
    [
        (0.1, "f", [0.1]),
        (0.1, "e", [0.1]),
        (float("inf"), "f", [float("inf")]),
        (np.float64(0.1), "f", [0.1]),
        (ctypes.c_double(0.1), "f", [0.1]),
        (1 + 2j, "2f", [1, 2]),
        (True, "i", [1]),
        (-2, "2q", [-2, -1]),
    ],
)
def test_numbers_take_the_parameters_width(echo, value, layout, parts):
    assert echo(struct.calcsize(layout), value) == struct.pack(layout, *parts)


@ours
@settings(max_examples=60)
@given(size=st.sampled_from([1, 2, 3, 4, 8, 16]), edge=st.sampled_from([-1, 0, 1, 2]), step=st.integers(-2, 1))
def test_an_int_fits_as_signed_or_unsigned_or_is_refused(echo, size, edge, step):
    half = 2 ** (8 * size - 1)
    value = edge * half + step
    if -half <= value < 2 * half:
        assert echo(size, value) == value.to_bytes(size, "little", signed=value < 0)
    else:
        with pytest.raises(OverflowError, match=f"argument 2 of echo{size}: {value} does not fit"):
            echo(size, value)


@ours
@pytest.mark.parametrize(
    ("size", "value"), [(4, 1e39), (2, 7e4), (8, 1e39j), (4, np.int64(2**32)), (1, np.uint16(256))]
)
def test_other_numbers_out_of_range(echo, size, value):
    with pytest.raises(OverflowError, match=f"argument 2 of echo{size}"):
        echo(size, value)


@ours
@pytest.mark.parametrize(
    ("size", "value"),
    [
        (8, np.int32(1)),
        (8, np.float32(1)),
        (8, ctypes.c_int(1)),
        (4, np.True_),
        (16, np.complex64(1)),
        (1, 1.5),
        (4, 1j),
        (12, 1),
        (4, None),
        (12, Particle()),
        (128, Particle()),
        (4, InterfaceArray(0, shape=(0,))),
    ],
)
def test_a_value_of_the_wrong_size_is_named(echo, size, value):
    with pytest.raises(TypeError, match=f"argument 2 of echo{size}: the parameter takes {size} bytes"):
        echo(size, value)


@ours
def test_the_count_is_checked_before_anything_runs(stream):
    counter = upload(bytes(4), stream)
    core.launch(stream, ONE, kernel("increment"), counter)
    increment = kernel("increment")
    for start in partial(core.launch, stream, ONE, increment), partial(increment.bind, stream, ONE):
        with pytest.raises(TypeError, match=r"increment takes 1 argument \(of 8 bytes\).*argument 1 is missing"):
            start()
        with pytest.raises(TypeError, match="was given 2: argument 2 is one too many"):
            start(counter, 1)
    assert download(counter, stream) == struct.pack("i", 1)


@ours
def test_pointers_and_handles(echo):
    address = 2**63 + 8
    pointer = ctypes.cast(address, ctypes.POINTER(ctypes.c_int))
    for value in address, ctypes.c_void_p(address), pointer, driver.CUdeviceptr(address), driver.CUtexObject(address):
        assert echo(8, value) == struct.pack("Q", address)
    assert echo(8, None) == echo(8, ctypes.c_void_p()) == bytes(8)


@ours
def test_structs_go_by_value(echo):
    for mass in 1.5, 2.5:
        assert echo(16, Particle(mass, -1, 7))[:14] == struct.pack("dfh", mass, -1, 7)
    assert echo(12, np.array((1, 2, 3), "f4,f4,f4")[()]) == struct.pack("3f", 1, 2, 3)
    with pytest.raises(TypeError, match="takes 12 bytes, and a NumPy record has 8"):
        echo(12, np.array((1, 2), "f4,f4")[()])


@ours
@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e4m3fnuz", "float8_e4m3b11fnuz", "float8_e5m2"])
def test_short_floats(stream, echo, name):
    value = getattr(pytest.importorskip("ml_dtypes"), name)(1.5)
    assert echo(value.itemsize, value) == value.tobytes()
    view = core.utils.StridedMemoryView.from_buffer(upload(bytes(2), stream), (1,), dtype=value.dtype)
    assert core.utils.StridedMemoryView.from_dlpack(view, -1).dtype == value.dtype


@ours
def test_a_tensor_map_goes_by_value(echo):
    tensor_map = driver.CUtensorMap()
    ctypes.memmove(tensor_map.getPtr(), bytes(range(128)), 128)
    assert echo(128, tensor_map) == bytes(range(128))


@ours
def test_a_kernel_serves_ever_new_types(echo):
    for number in range(270):
        assert echo(8, type("Fresh", (int,), {})(number)) == struct.pack("q", number)
    assert len(kernel("echo8")._shortcuts) <= 256


@ours
@pytest.mark.parametrize(
    "entries", [{}, {"strides": (12, 4)}, {"shape": (1, 3), "strides": (0, 4)}, {"shape": (0, 3), "strides": (1, 1)}]
)
def test_a_cuda_array_is_its_pointer(stream, echo, entries):
    memory = upload(bytes(24), stream)
    assert echo(8, InterfaceArray(memory.handle, **entries)) == struct.pack("Q", memory.handle)


@ours
def test_a_dlpack_array_is_its_pointer(stream, echo):
    buffer = upload(bytes(24), stream)
    dense = core.utils.StridedMemoryView.from_buffer(buffer, (2, 3), dtype="f4")
    assert echo(8, dense) == echo(8, DLPackArray(buffer)) == struct.pack("Q", buffer.handle)
    with pytest.raises(TypeError, match="StridedMemoryView is not contiguous"):
        echo(8, core.utils.StridedMemoryView.from_buffer(buffer, (2, 3), (1, 2), dtype="f4"))


@ours
@pytest.mark.parametrize(
    ("value", "message"),
    [
        (np.zeros(4), "numpy.ndarray is in host memory"),
        (np.array(4), "numpy.ndarray is in host memory"),
        (bytearray(8), "bytearray is in host memory"),
        ((ctypes.c_float * 2)(), "c_float_Array_2 is in host memory"),
        ({"strides": (4, 8)}, "InterfaceArray is not contiguous"),
        ({"strides": (24, 8)}, "InterfaceArray is not contiguous"),
        ({"mask": True}, "InterfaceArray has a mask"),
    ],
)
def test_arrays_that_are_refused(stream, echo, value, message):
    memory = upload(bytes(64), stream)
    echo(8, InterfaceArray(memory.handle))  # Each array is checked, not only the first of its type.
    value = InterfaceArray(memory.handle, **value) if isinstance(value, dict) else value
    with pytest.raises(TypeError, match=f"argument 2 of echo8: the .*{message}"):
        echo(8, value)


@ours
@pytest.mark.gpu
def test_pytorch_tensors(device, echo):
    torch = pytest.importorskip("torch")
    x = torch.arange(12.0, device="cuda", requires_grad=True)
    y = torch.nn.Parameter(torch.ones(3, 4, device="cuda"))
    stream = core.Stream.from_handle(torch.cuda.current_stream().cuda_stream)
    core.launch(stream, core.LaunchConfig(grid=1, block=12), kernel("axpy"), 2.0, x, y, 12)
    assert y.flatten().tolist() == [2 * i + 1 for i in range(12)]
    assert echo(8, x[2:]) == struct.pack("Q", x.data_ptr() + 8)
    conjugate = torch.ones(2, dtype=torch.complex64, device="cuda").conj()
    for tensor, message in (x.cpu(), "host memory"), (y.t(), "not contiguous"), (conjugate, "resolve_conj"):
        with pytest.raises(TypeError, match=f"argument 2 of echo8: the torch.Tensor .*{message}"):
            echo(8, tensor)


@ours
@pytest.mark.gpu
def test_cupy_arrays(echo):
    array = pytest.importorskip("cupy").empty((4, 4), "f4")
    assert echo(8, array[1:]) == struct.pack("Q", array.data.ptr + 16)
    with pytest.raises(TypeError, match=r"cupy\.ndarray is not contiguous"):
        echo(8, array[:, ::2])


@ours
@pytest.mark.gpu
@pytest.mark.parametrize("dtypes", [["bfloat16"], ["float32", "bfloat16", "float32"]])
def test_jax_arrays(stream, dtypes):
    numpy = pytest.importorskip("jax.numpy")
    echo8, out = core.ObjectCode.from_cubin(compiled().code).get_kernel("echo8"), upload(bytes(8), stream)
    for dtype in dtypes:
        array = numpy.ones(4, dtype).block_until_ready()
        core.launch(stream, ONE, echo8, out, array)
        assert download(out, stream) == struct.pack("Q", array.unsafe_buffer_pointer())


@ours
def test_a_ctypes_pointer_must_be_in_the_gpus_reach(device, stream, echo):
    pinned, buffer = core.LegacyPinnedMemoryResource().allocate(4), upload(bytes(4), stream)
    for address in int(pinned.handle), int(buffer.handle), 0:
        assert echo(8, ctypes.cast(address, ctypes.POINTER(ctypes.c_float))) == struct.pack("Q", address)
    value = ctypes.c_float(1)
    if device.properties.pageable_memory_access:
        assert echo(8, ctypes.pointer(value)) == struct.pack("Q", ctypes.addressof(value))
    else:
        with pytest.raises(TypeError, match="argument 2 of echo8: the LP_c_float points to host memory"):
            echo(8, ctypes.pointer(value))


@ours
def test_a_gpu_that_reaches_all_host_memory_takes_any_pointer(echo, monkeypatch):
    reaching = SimpleNamespace(properties=SimpleNamespace(pageable_memory_access=True))
    monkeypatch.setattr("purecuda.core._kernel.array_slots.Device", lambda device_id: reaching)
    value = ctypes.c_float(1)
    assert echo(8, ctypes.pointer(value)) == struct.pack("Q", ctypes.addressof(value))


@ours
def test_an_object_can_give_its_own_bytes(echo):
    class Own(bytes):
        def _kernel_argument(self):
            return bytes(self), None

    assert echo(3, Own(b"abc")) == b"abc"
    with pytest.raises(TypeError, match="argument 2 of echo3: the parameter takes 3 bytes, and an Own has 2"):
        echo(3, Own(b"ab"))
