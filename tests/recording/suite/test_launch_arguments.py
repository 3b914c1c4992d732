"""The bindings' `(values, types)`: each class of value, whatever was launched with those types before."""

import ctypes
import enum
import struct
from ctypes import c_double, c_float, c_int, c_uint, c_void_p

import numpy as np
import pytest

from purecuda.bindings import driver
from tests.recording.suite.launches import BIG, SHAPE, Pair, record_launch


@pytest.fixture
def received(libcuda):
    """received(bindings, value, ctype, size) is the bytes that a launch passes, between two other arguments."""

    def launch(bindings, value, ctype, size=8):
        record_launch(libcuda, [1, size, 8])
        assert bindings.cuLaunchKernel(1, *SHAPE, 0, ((7, value, BIG), (ctypes.c_byte, ctype, c_void_p)), 0) == (0,)
        before, seen, after = libcuda.last.seen[9]
        assert (before, after) == (b"\7", struct.pack("Q", BIG))
        return seen

    return launch


def test_a_handle_made_with_ptr_is_that_address(received, either):
    slot = ctypes.c_uint64(5)
    for _ in range(2):
        handle = either.CUsurfObject(_ptr=ctypes.addressof(slot))
        assert received(either, handle, c_void_p) == struct.pack("Q", ctypes.addressof(slot))
        assert received(either, handle, None) == struct.pack("Q", 5)


def test_any_other_handle_is_its_value(received):
    slot, copy = ctypes.c_uint64(5), driver.CUDA_MEMCPY2D()
    copy.srcDevice = BIG + 1
    received(driver, driver.CUdeviceptr(_ptr=ctypes.addressof(slot)), c_void_p)
    assert received(driver, driver.CUdeviceptr(BIG), c_void_p) == struct.pack("Q", BIG)
    assert received(driver, copy.srcDevice, c_void_p) == struct.pack("Q", BIG + 1)


@pytest.mark.parametrize(
    ("value", "ctype", "expected"),
    [
        (-1, c_uint, b"\xff" * 4),
        (-2, ctypes.c_size_t, struct.pack("q", -2)),
        (2**16 - 1, ctypes.c_short, b"\xff" * 2),
        (np.array(3), c_int, struct.pack("i", 3)),
        (np.array(0.5), c_float, struct.pack("f", 0.5)),
        (np.float16(0.5), c_float, struct.pack("f", 0.5)),
        (3, c_double, struct.pack("d", 3)),
        (c_float(0.5), c_double, struct.pack("d", 0.5)),
        (1.5, ctypes.c_bool, b"\1"),
        (b"a", ctypes.c_char, b"a"),
    ],
)
def test_values_that_the_peer_converts(received, either, value, ctype, expected):
    assert received(either, value, ctype, len(expected)) == expected


def test_a_whole_float_is_an_address(received):
    assert received(driver, 2.0**40, c_void_p) == struct.pack("Q", 2**40)
    with pytest.raises(TypeError, match=r"kernelParams\[1\]"):
        received(driver, 0.5, c_void_p)


def test_a_reused_tuple_of_types_still_counts_the_values(libcuda):
    types = (c_int, c_int)
    driver.cuLaunchKernel(1, *SHAPE, 0, ((1, 2), types), 0)
    for values in (1,), (1, 2, 3):
        with pytest.raises(TypeError, match=f"{len(values)} values but 2 types"):
            driver.cuLaunchKernel(1, *SHAPE, 0, (values, types), 0)
    assert len(libcuda.calls) == 1


def test_a_long_tuple_of_types_serves_other_classes_and_other_tuples(libcuda):
    record_launch(libcuda, [4] * 40)
    floats, ints = (c_float,) * 40, (c_int,) * 40
    for value, types in [(2, floats)] * 3 + [(c_float(2), floats)] * 3 + [(2, ints)] * 3 + [(2, floats)]:
        driver.cuLaunchKernel(1, *SHAPE, 0, ((value,) * 40, types), 0)
        assert libcuda.last.seen[9] == [bytes(types[0](2))] * 40


def test_a_table_of_addresses_in_any_container(libcuda):
    value = ctypes.c_uint64(BIG)
    record_launch(libcuda, [8, 8])
    table = np.full(2, ctypes.addressof(value), np.uint64)
    for given in table, (c_void_p * 2)(*table.tolist()), bytearray(table), table.view("u8,u8"):
        driver.cuLaunchKernel(1, *SHAPE, 0, given, 0)
        assert libcuda.last.seen[9] == [bytes(value)] * 2


def test_classes_may_change_from_launch_to_launch(received):
    location, mode = driver.CUmemLocation(), enum.Enum("Mode", {"FAST": 3})
    location.id = 7
    untyped = [
        (Pair(1, 2), bytes(Pair(1, 2))),
        (location, b"\0\0\0\0\7\0\0\0"),
        (driver.CUdeviceptr(BIG), struct.pack("Q", BIG)),
        (mode.FAST, struct.pack("i", 3)),
        (c_float(2), struct.pack("f", 2)),
    ]
    for value, expected in untyped * 2:
        assert received(driver, value, None, len(expected)) == expected
    for value in [2, c_int(2), np.int8(2), driver.CUdevice(2), ctypes.c_long(2)] * 2:
        assert received(driver, value, c_int, 4) == struct.pack("i", 2)


@pytest.mark.parametrize(
    ("good", "bad", "ctype", "error"),
    [
        (2.0, driver.CUdeviceptr(5), c_float, TypeError),
        (2, driver.CUdeviceptr(5), c_double, TypeError),
        (np.array(2.0), np.zeros(2), c_float, TypeError),
        (BIG, np.array(5), c_void_p, TypeError),
        (BIG, type("Tensor", (), {"__index__": lambda self: 5, "__len__": lambda self: 1})(), c_void_p, TypeError),
        (1, 2**32, c_uint, OverflowError),
        (1, -(2**31) - 1, c_uint, OverflowError),
        (Pair(), 3, None, TypeError),
    ],
)
def test_a_bad_value_is_refused_even_after_a_good_one(libcuda, good, bad, ctype, error):
    params = driver.CUDA_KERNEL_NODE_PARAMS()
    for use in (
        lambda value: driver.cuLaunchKernel(1, *SHAPE, 0, ((value,), (ctype,)), 0),
        lambda value: setattr(params, "kernelParams", ((value,), (ctype,))),
    ):
        use(good)
        with pytest.raises(error, match=r"kernelParams\[0\]"):
            use(bad)
    assert len(libcuda.calls) == 1
