import pytest

from tests.standins.nvml import StandIn, build


@pytest.fixture(scope="session")
def loaded_standin():
    from purecuda.bindings import nvml
    from purecuda.bindings._libraries.nvml import NVML

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PURECUDA_LIBNVML", str(build()))
        NVML.load()
    # These tests call setters, which must never reach a real driver that an earlier test loaded.
    assert str(NVML.path) == str(build())
    nvml.init_v2()
    return StandIn()


@pytest.fixture
def standin(loaded_standin):
    loaded_standin.reset()
    return loaded_standin


@pytest.fixture
def device(standin):
    """The second GPU, which has two MIG devices."""
    from purecuda.core import system

    device = system.Device(index=1)
    standin.calls()
    return device
