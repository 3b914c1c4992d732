import contextlib

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import Gate, enter_primary_context


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.gpu)


@pytest.fixture(scope="session")
def primary_context():
    return enter_primary_context()


@pytest.fixture(autouse=True)
def context(primary_context):
    check(cu.cuCtxSetCurrent(primary_context))
    return primary_context


@pytest.fixture
def own(context):
    """`own(create(...), destroy)` checks the result, and destroys what it made after the test, checking that too."""
    with contextlib.ExitStack() as stack:

        def own(result, destroy):
            resource = check(result)
            stack.callback(lambda: check(destroy(resource)))
            return resource

        yield own
        check(cu.cuCtxSetCurrent(context))
        check(cu.cuCtxSynchronize())


@pytest.fixture
def stream(own):
    return own(cu.cuStreamCreate(cu.CUstream_flags.CU_STREAM_NON_BLOCKING), cu.cuStreamDestroy)


@pytest.fixture
def upload(own):
    def upload(values, dtype=np.int32):
        host = np.array(values, dtype)
        pointer = own(cu.cuMemAlloc(host.nbytes), cu.cuMemFree)
        check(cu.cuMemcpyHtoD(pointer, host, host.nbytes))
        check(cu.cuCtxSynchronize())
        return pointer

    return upload


@pytest.fixture
def out(upload):
    """256 zeroed integers on the device."""
    return upload([0] * 256)


@pytest.fixture
def gate(own):
    gate = Gate()
    yield gate
    gate.open()
    check(cu.cuCtxSynchronize())
    check(cu.cuMemFreeHost(gate.address))
