"""Arguments for parameters whose types are known: `launch` is lenient, and the twin that jit uses is strict."""

import ctypes
import struct
import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.arguments import InterfaceArray, Particle
from tests.core.kernels import compiled
from tests.core.subject import core, download, driver, upload

pytestmark = pytest.mark.ours

ONE = core.LaunchConfig(grid=1, block=1)
TYPES = {
    "float": 4, "double": 8, "__half": 2, "__nv_bfloat16": 2, "bool": 1, "int": 4, "unsigned": 4, "long long": 8,
    "unsigned long long": 8, "float *": 8, "const float *": 8, "unsigned *": 8, "void *": 8, "Particle": 16,
}  # fmt: skip
SOURCE = """
struct __half { unsigned short bits; };
struct __nv_bfloat16 { unsigned short bits; };
struct Particle { double mass; float charge; short id; };
""" + "".join(
    f'extern "C" __global__ void echo{index}(char *out, {name} value) {{ memcpy(out, &value, sizeof value); }}\n'
    for index, name in enumerate(TYPES)
)


def typed_kernel(name):
    return compiled(SOURCE).get_kernel(f"echo{list(TYPES).index(name)}")


@pytest.fixture
def echo(stream):
    """echo(type, value) is the bytes that a parameter of that C type received."""

    def received(name, value, strict=False):
        out, kernel = upload(bytes(TYPES[name]), stream), typed_kernel(name)
        core.launch(stream, ONE, kernel._strict(0) if strict else kernel, out, value)
        return download(out, stream)

    return received


@pytest.fixture
def array(stream):
    """array(dtype) is a device array at `array.address`."""

    def make(dtype, readonly=False):
        return InterfaceArray(0, typestr=np.dtype(dtype).str, shape=(2,), data=(make.address, readonly))

    make.buffer = upload(bytes(32), stream)
    make.address = int(make.buffer.handle)
    make.bytes = struct.pack("Q", make.address)
    return make


@pytest.fixture(autouse=True)
def _no_warning_so_far(device):
    for name in TYPES:
        typed_kernel(name)._rules.warned.clear()
        typed_kernel(name)._forget()


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("name", "value", "layout", "number"),
    [
        ("float", 2, "f", 2),
        ("float", True, "f", 1),
        ("float", np.int64(-3), "f", -3),
        ("float", np.float64(0.1), "f", 0.1),
        ("double", 2**60, "d", 2**60),
        ("__half", 2, "e", 2),
        ("__half", np.float16(0.1), "e", 0.1),
        ("__nv_bfloat16", 1.5, "H", 0x3FC0),
        ("__nv_bfloat16", -2, "H", 0xC000),
        ("int", 8.0, "i", 8),
        ("int", np.float64(-8), "i", -8),
        ("long long", -8.0, "q", -8),
        ("unsigned", 2**32 - 1, "I", 2**32 - 1),
        ("bool", True, "?", True),
        ("bool", np.True_, "?", True),
        ("float *", None, "Q", 0),
        ("float *", 2**40, "Q", 2**40),
        ("float *", ctypes.c_void_p(2**40), "Q", 2**40),
        ("float *", driver.CUdeviceptr(2**40), "Q", 2**40),
        ("unsigned long long", driver.CUtexObject(5), "Q", 5),
    ],
)
def test_numbers_keep_their_meaning(echo, name, value, layout, number, strict):
    assert echo(name, value, strict) == struct.pack(layout, number)


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("name", "value", "error", "message"),
    [
        ("int", 2.5, TypeError, r"is int, and the float 2\.5 was given: round it"),
        ("int", np.float64(2.5), TypeError, r"float 2\.5"),
        ("long long", float("nan"), TypeError, "float nan"),
        ("long long", 1e18, TypeError, r"float 1e\+18"),
        ("float *", 0.5, TypeError, r"is float \*"),
        ("int", 2.0**32, OverflowError, "does not fit"),
        ("float", 10**39, OverflowError, "does not fit"),
        pytest.param("double", 10**5000, OverflowError, "16610 bits does not fit", id="huge"),
        ("__nv_bfloat16", 3.4e38, OverflowError, "does not fit"),
        ("double", 1j, TypeError, "a complex number"),
        ("double", None, TypeError, "is double, and None"),
        ("double", driver.CUdeviceptr(1), TypeError, "a CUdeviceptr"),
    ],
)
def test_numbers_that_would_lose_it(echo, name, value, error, message, strict):
    if type(value) is float and "*" not in name:
        echo(name, 0.0, strict)  # Each value is checked, not only the first of its class.
    with pytest.raises(error, match=f"argument 2 .*of echo.*{message}"):
        echo(name, value, strict)


@settings(max_examples=40)
@given(st.floats(width=32, min_value=-(2.0**127), max_value=2.0**127) | st.sampled_from([float("inf"), 1.00390625]))
def test_a_float_is_rounded_to_bfloat16(echo, value):
    assert echo("__nv_bfloat16", value) == pytest.importorskip("ml_dtypes").bfloat16(value).tobytes()


def test_launch_passes_on_what_may_be_meant(echo, array):
    assert echo("unsigned", -1) == echo("int", 2**32 - 1) == b"\xff" * 4
    assert echo("unsigned", np.float32(1.5)) == echo("float", ctypes.c_uint(0x3FC00000)) == struct.pack("f", 1.5)
    assert echo("void *", 0.1) == struct.pack("d", 0.1)
    assert echo("unsigned long long", array.buffer) == echo("long long", array.buffer) == array.bytes
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for name, dtype in ("unsigned *", "i4"), ("float *", "u1"), ("float *", "c8"), ("void *", "f8"):
            assert echo(name, array(dtype)) == array.bytes
        assert echo("float *", array("f4", readonly=True)) == array.bytes


def test_an_array_is_no_number(echo, array):
    for name in "long long", "double":
        with pytest.raises(TypeError, match=f"argument 2 of echo.*is {name}, and a"):
            echo(name, array("i8"))
    with pytest.warns(RuntimeWarning, match="pass that as an int"):
        assert echo("unsigned long long", array("i8")) == array.bytes


def test_a_wrong_element_type_warns_once_at_the_launch(echo, array):
    echo("float *", array("f4"))
    with pytest.warns(RuntimeWarning, match=r"argument 2 of echo.*float \*, and an array of float64") as caught:
        for dtype in "f8", "f8", "i4":
            assert echo("float *", array(dtype)) == array.bytes
    assert [each.filename for each in caught] == [__file__]


@pytest.mark.parametrize(
    ("name", "value", "layout", "number"),
    [
        ("float", np.int32(3), "f", 3),
        ("double", ctypes.c_float(0.5), "d", 0.5),
        ("long long", np.int8(-3), "q", -3),
        ("int", np.float32(3), "i", 3),
        ("float", np.float16(0.5), "f", 0.5),
        ("__nv_bfloat16", np.float16(1.5), "H", 0x3FC0),
    ],
)
def test_strictly_a_sized_number_goes_by_its_value(echo, name, value, layout, number):
    assert echo(name, value, strict=True) == struct.pack(layout, number)


@pytest.mark.parametrize(
    ("name", "good", "bad", "error", "message"),
    [
        ("unsigned", 1, -1, OverflowError, "hold 0 to 4294967295"),
        ("int", 1, 2**31, OverflowError, "hold -2147483648 to"),
        ("bool", 1, 2, OverflowError, "hold 0 to 1"),
        ("float *", 2**40, 1000, TypeError, "1000, which is no address"),
        ("int", np.float32(1), np.float32(1.5), TypeError, r"float 1\.5"),
        ("Particle", Particle(), 1, TypeError, "ctypes.Structure"),
        ("long long", 1, None, TypeError, "None was given"),
        ("long long", 1, np.zeros((), "i4,i4")[()], TypeError, "a NumPy record was given"),
    ],
)
def test_strictly_a_value_must_suit_its_type(echo, name, good, bad, error, message):
    echo(name, good, strict=True)
    with pytest.raises(error, match=rf"argument 2 \(value\) of echo.*{message}"):
        echo(name, bad, strict=True)


def test_strictly_an_array_must_suit_its_pointer(echo, array):
    for name, value in ("const float *", array("f4", True)), ("void *", array("f8")), ("float *", array.buffer):
        assert echo(name, value, strict=True) == array.bytes
    for name, value, error, message in [
        ("float *", array("f8"), TypeError, "an array of float64 was given: convert it to float32"),
        ("float *", array("f4", readonly=True), ValueError, "read-only"),
        ("unsigned long long", array("u8"), TypeError, "is unsigned long long"),
        ("unsigned long long", array.buffer, TypeError, "a Buffer was given"),
    ]:
        with pytest.raises(error, match=rf"argument 2 \(value\) of echo.*{message}"):
            echo(name, value, strict=True)


def test_strictly_an_array_must_be_on_the_device(stream, array, standin):
    for value in array.buffer, array("f4"):
        with pytest.raises(ValueError, match="is on device 0, and the kernel runs on device 1"):
            core.launch(stream, ONE, typed_kernel("float *")._strict(1), None, value)


@pytest.mark.gpu
@pytest.mark.parametrize("library", ["torch", "cupy", "jax.numpy"])
def test_libraries_arrays_are_checked_at_every_launch(echo, library):
    module = pytest.importorskip(library)
    options = {"device": "cuda"} if library == "torch" else {}
    right, wrong = (module.ones(4, dtype=dtype, **options) for dtype in (module.float32, module.int32))
    address = struct.pack("Q", right.__cuda_array_interface__["data"][0])
    for strict in False, False, True, True:
        assert echo("const float *", right, strict) == address
    with pytest.raises(TypeError, match="an array of int32"):
        echo("const float *", wrong, strict=True)
    with pytest.warns(RuntimeWarning, match="an array of int32"):
        echo("const float *", wrong)
