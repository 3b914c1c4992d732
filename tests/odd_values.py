"""Values that a careless caller might pass, and what each of them means as a C value."""

import ctypes

import numpy as np
from hypothesis import example
from hypothesis import strategies as st

from purecuda.bindings import driver, runtime

CLEAR_ERRORS = (TypeError, ValueError, OverflowError)

BOUNDARIES = [
    sign * (1 << bits) + step for bits in (8, 16, 31, 32, 63, 64) for sign, step in [(1, 0), (1, -1), (-1, -1)]
]
OBJECTS = [
    None,
    True,
    -1,
    2.75,
    float("nan"),
    1e300,
    "text",
    "12",
    b"ab",
    bytearray(2),
    np.zeros(2, np.uint8),
    np.uint64(2**64 - 1),
    np.float32(2.5),
    ctypes.c_int(2),
    driver.CUevent(0x1234),
    driver.CUdeviceptr(1 << 40),
    driver.CUmemLocation(),
    runtime.cudaExtent(),
    object(),
    {1: 2},
    [],
    [None] * 3,
    [1, 2],
    (1, 2, 3, 4),
    [1, "2", 3],
    [1, 2, 1 << 64],
    [driver.CUmemLocation()] * 3,
]

_scalars = st.one_of(
    st.integers(-(2**65), 2**65),
    st.floats(),
    st.sampled_from(BOUNDARIES),
    st.sampled_from([item for item in OBJECTS if not isinstance(item, (list, tuple))]),
)
odd_values = st.one_of(_scalars, st.binary(max_size=9), st.text("aé\0", max_size=3), st.lists(_scalars, max_size=4))


def with_edge_cases(test):
    for value in [*BOUNDARIES, *OBJECTS]:
        test = example(value=value)(test)
    return test


def meaning(value):
    """The integer that a value stands for. Text has none, although int() would parse it."""
    if isinstance(value, (str, bytes, bytearray)):
        return object()
    return 0 if value is None else int(getattr(value, "value", value))


def address_of(value):
    """Where a buffer's or struct's bytes are, or None for anything else."""
    if isinstance(value, (bytes, bytearray, np.ndarray, np.float32, ctypes.c_int)):
        return np.frombuffer(memoryview(value), np.uint8).ctypes.data
    return value.getPtr() if hasattr(value, "getPtr") and not hasattr(value, "__int__") else None
