import pytest

from tests.standins import compile_library


@pytest.fixture(scope="session")
def stub_driver(tmp_path_factory):
    """A libcuda.so.1 that behaves as the toolkit's stub does: every call returns 34."""
    names = ("cuInit", "cuDriverGetVersion", "cuGetErrorName", "cuGetErrorString")
    source = "".join(f"int {name}(void) {{ return 34; }}\n" for name in names)
    return compile_library(tmp_path_factory.mktemp("stubs"), source, "libcuda.so.1")
