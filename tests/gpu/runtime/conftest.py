import pytest

from purecuda import check
from purecuda.bindings import runtime as rt


@pytest.fixture
def stream(own):
    return own(rt.cudaStreamCreateWithFlags(rt.cudaStreamNonBlocking), rt.cudaStreamDestroy)


@pytest.fixture
def out(own):
    """256 zeroed integers on the device, as a plain address."""
    pointer = own(rt.cudaMalloc(1024), rt.cudaFree)
    check(rt.cudaMemset(pointer, 0, 1024))
    check(rt.cudaDeviceSynchronize())
    return pointer
