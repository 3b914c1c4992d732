import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def stub_driver(tmp_path_factory):
    """A libcuda.so.1 that behaves as the toolkit's stub does: every call returns 34."""
    library = tmp_path_factory.mktemp("stubs") / "libcuda.so.1"
    names = ("cuInit", "cuDriverGetVersion", "cuGetErrorName", "cuGetErrorString")
    source = "".join(f"int {name}(void) {{ return 34; }}\n" for name in names)
    command = [os.environ.get("CC", "cc"), "-shared", "-fPIC", "-x", "c", "-", "-o", library]
    subprocess.run(command, input=source, text=True, check=True)
    return library
