"""With --gpu these tests use the frameworks on the GPU, and else their CPU builds on the stand-in driver."""

import pytest


@pytest.fixture(scope="session")
def on_gpu(pytestconfig):
    return pytestconfig.getoption("--gpu")
