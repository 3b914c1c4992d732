import shutil
import tempfile
from pathlib import Path

import pytest

from purecuda.bindings._libraries import DRIVER, NVRTC, RUNTIME
from tests.support import ROOT


@pytest.fixture(scope="session")
def library_paths():
    """The variables that name this process's three libraries."""
    libraries = {"PURECUDA_LIBCUDA": DRIVER, "PURECUDA_LIBCUDART": RUNTIME, "PURECUDA_LIBNVRTC": NVRTC}
    for library in libraries.values():
        library.load()
    return {variable: library.path for variable, library in libraries.items()}


@pytest.fixture
def bare_copy():
    """A folder that any user may read, with the package's source in it and nothing else."""
    with tempfile.TemporaryDirectory(prefix="my äpp ") as name:
        folder = Path(name)
        folder.chmod(0o755)
        shutil.copytree(ROOT / "purecuda", folder / "purecuda", ignore=shutil.ignore_patterns("__pycache__"))
        yield folder
