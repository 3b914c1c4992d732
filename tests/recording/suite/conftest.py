import ctypes
import os

import pytest

from tests.recording.suite.recorder import DRIVER_MAJOR, MAJOR, Recorder
from tests.standins.peer_runtime import peer_runtime_on

try:
    # The peer takes a libcuda that is already loaded, and must look its functions up before any hook is set.
    ctypes.CDLL(os.environ["PURECUDA_LIBCUDA"], mode=ctypes.RTLD_GLOBAL)
    from cuda.bindings import driver as peer

    if DRIVER_MAJOR == 13:
        peer.cuInit(0)
    if MAJOR == 13:
        peer_runtime_on(os.environ["PURECUDA_LIBCUDART"])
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


@pytest.fixture
def refused(libcuda, libcudart):
    def check(error, message, call, *arguments):
        with pytest.raises(error, match=message):
            call(*arguments)
        assert not libcuda.calls and {each.name for each in libcudart.calls} <= {"cudaArrayGetInfo"}

    return check


@pytest.fixture(params=["purecuda", "cuda"])
def either(request):
    """The driver module of each package."""
    return pytest.importorskip(f"{request.param}.bindings.driver")
