"""Enums and handles, which need no library."""

import copy
import ctypes
import pickle

import numpy as np
import pytest

from purecuda import bindings
from purecuda._ffi.scalars import a_or_an
from purecuda.bindings import driver, nvrtc, runtime


def test_versions_are_those_of_cuda():
    major, minor = map(int, bindings.__version__.split(".")[:2])
    assert driver.CUDA_VERSION == runtime.CUDART_VERSION == 1000 * major + 10 * minor


def test_statuses_are_three_classes_of_singletons():
    status = driver.CUresult(2)
    assert status is driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY is driver.CUresult(np.int32(2))
    assert (status.name, status.value, type(status.value)) == ("CUDA_ERROR_OUT_OF_MEMORY", 2, int)
    assert str(status) == repr(status) == "<CUresult.CUDA_ERROR_OUT_OF_MEMORY: 2>"
    assert not isinstance(status, (runtime.cudaError_t, nvrtc.nvrtcResult))
    assert 2 in driver.CUresult and 998 not in driver.CUresult


def test_unknown_members_are_bounded_and_stay_out_of_the_enum():
    count = len(driver.CUlimit)
    assert [driver.CUlimit(value) for value in range(1000, 2000)] == list(range(1000, 2000))
    assert len(driver.CUlimit) == count and len(driver.CUlimit._unknown) <= 256


@pytest.mark.parametrize("value", ["CUDA_SUCCESS", None, 1.5, -1, 1 << 32])
def test_what_is_no_c_value_is_no_member(value):
    with pytest.raises(ValueError, match="not a valid CUresult"):
        driver.CUresult(value)


@pytest.mark.parametrize("member", [driver.CUresult(2), driver.CUresult(998), runtime.cudaMemcpyKind(1)])
def test_members_pickle_and_copy_to_themselves(member):
    assert pickle.loads(pickle.dumps(member)) is copy.deepcopy(member) is member


def test_handles():
    stream = driver.CUstream(init_value=1 << 63)
    assert (int(stream), repr(stream), stream.__cuda_stream__()) == (1 << 63, f"<CUstream {1 << 63:#x}>", (0, 1 << 63))
    assert driver.CUstream(0) and driver.CUdeviceptr(0)
    assert runtime.cudaStream_t(5) == driver.CUstream(5) != driver.CUevent(5)
    assert driver.CUstream(5) != 5
    assert {driver.CUdeviceptr(5): "found"}[driver.CUdeviceptr(5)] == "found"
    assert repr(driver.CUdevice(-1)) == "<CUdevice -1>"
    assert driver.CUfunction(driver.CUkernel(7)) == driver.CUfunction(np.uint64(7))


def test_a_handle_and_its_storage_are_one():
    handle = driver.CUevent()
    alias = driver.CUevent(_ptr=handle.getPtr())
    ctypes.c_uint64.from_address(handle.getPtr()).value = 9
    assert int(handle) == int(alias) == int(driver.CUevent(0, handle.getPtr())) == 9
    assert copy.copy(handle).getPtr() != handle.getPtr()


@pytest.mark.parametrize(
    ("cls", "value", "error"),
    [
        (driver.CUstream, -1, OverflowError),
        (driver.CUstream, 1 << 64, OverflowError),
        (driver.CUdevice, 1 << 31, OverflowError),
        (driver.cuuint32_t, 1 << 32, OverflowError),
        (driver.CUstream, 1.5, TypeError),
        (driver.CUstream, "1", TypeError),
    ],
)
def test_handles_refuse_what_they_cannot_hold(cls, value, error):
    with pytest.raises(error, match="init_value"):
        cls(value)


def test_only_handles_that_mean_something_elsewhere_pickle():
    assert pickle.loads(pickle.dumps(driver.CUdevice(1))) == driver.CUdevice(1)
    with pytest.raises(TypeError, match="only in the process"):
        pickle.dumps(driver.CUdeviceptr(1))


def test_a_missing_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match=r"purecuda\.bindings\.driver.* cuNothing|'cuNothing'"):
        _ = driver.cuNothing


def test_a_subclass_of_a_handle_can_use_super():
    class Named(driver.CUstream):
        def __repr__(self):
            return f"mine: {super().__repr__()}"

    assert repr(Named(16)) == "mine: <CUstream 0x10>"


def test_messages_put_the_right_article_before_a_type():
    with_an = ["an OpaqueArray", "an SMResource", "an NvlinkInfo", "an int32", "an ndarray"]
    for words in [*with_an, "a Stream", "a CUevent", "a UUID_v1", "a uint8"]:
        assert a_or_an(words.split()[1]) == words
    with pytest.raises(TypeError, match="must be an EGLStreamKHR, an int or None"):
        driver.EGLStreamKHR("text")
