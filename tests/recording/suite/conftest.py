import ctypes
import os

import pytest

from tests.recording.suite.recorder import DRIVER_MAJOR, Recorder

try:
    # The peer takes a libcuda that is already loaded, and must look its functions up before any hook is set.
    ctypes.CDLL(os.environ["PURECUDA_LIBCUDA"], mode=ctypes.RTLD_GLOBAL)
    from cuda.bindings import driver as peer

    if DRIVER_MAJOR == 13:
        peer.cuInit(0)
except ImportError:
    pass


@pytest.fixture(scope="session")
def recorders():
    made = {library: Recorder(library) for library in ("driver", "runtime")}
    yield made
    for recorder in made.values():
        recorder.detach()


@pytest.fixture
def libcuda(recorders):
    return recorders["driver"].reset()


@pytest.fixture
def libcudart(recorders):
    recorders["driver"].reset()
    return recorders["runtime"].reset()
