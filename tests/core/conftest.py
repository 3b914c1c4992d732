import gc
import os

import pytest

from purecuda._ffi.releaser import wait_for_releases
from tests.standins.arrays import imitation
from tests.standins.driver import Controls


def pytest_configure(config):
    config.addinivalue_line("markers", "needs_driver(version): skipped on an older driver")
    config.addinivalue_line("markers", "races: leaves work unordered on purpose, which the stand-in then allows")
    if config.getoption("--peer"):
        os.environ["PURECUDA_TEST_SUBJECT"] = "cuda"


@pytest.fixture(scope="session", autouse=True)
def _controls(pytestconfig):
    # Loading the stand-in first also makes the peer find it, by its soname.
    return None if pytestconfig.getoption("--gpu") else Controls(os.environ["PURECUDA_LIBCUDA"])


@pytest.fixture(autouse=True)
def _no_unordered_use(request, _controls):
    """Fails a test in which the stand-in saw a race, or a use of freed memory or of a destroyed stream."""
    if _controls is None:
        yield
        return
    _controls.track_order()
    _controls.settle()
    _controls.take_faults()
    yield
    faults = _controls.take_faults()
    _controls.settle()
    if request.node.get_closest_marker("races"):
        faults = [fault for fault in faults if not fault.startswith("race")]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture(autouse=True)
def _skip_on_old_drivers(request, _controls):
    from tests.core.subject import call, driver

    for marker in request.node.iter_markers("needs_driver"):
        if call(driver.cuDriverGetVersion) < marker.args[0]:
            pytest.skip(f"needs a driver for CUDA {marker.args[0]}")


@pytest.fixture
def standin(_controls):
    if _controls is None:
        pytest.skip("needs the stand-in driver")
    gc.collect()  # Earlier tests' garbage must not change the counts.
    wait_for_releases()
    yield _controls
    _controls.reset()


@pytest.fixture
def device():
    from tests.core.subject import core

    device = core.Device(0)
    device.set_current()
    return device


@pytest.fixture
def stream(device):
    stream = device.create_stream()
    yield stream
    stream.close()


def _library(name, controls):
    if controls is None:
        yield pytest.importorskip(name)
        return
    pytest.importorskip("ml_dtypes")
    with imitation(name) as module:
        yield module


@pytest.fixture
def torch(_controls):
    """PyTorch on a GPU, and else its imitation. So too the next two."""
    yield from _library("torch", _controls)


@pytest.fixture
def cupy(_controls):
    yield from _library("cupy", _controls)


@pytest.fixture
def jax(_controls):
    yield from _library("jax", _controls)
