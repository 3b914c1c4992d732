"""Core on a driver that has only the symbols of CUDA 12.0."""

import re
import subprocess

import pytest

from tests.standins import header
from tests.standins.driver import build
from tests.support import ROOT, run_python

pytestmark = [pytest.mark.standin, pytest.mark.ours]
CORE = ROOT / "tests" / "core"


@pytest.mark.linux
def test_the_old_stand_in_has_nothing_newer():
    typedefs = header("cudaTypedefs.h").read_text() + header("cudaGLTypedefs.h").read_text()
    revisions = {}
    for name, version in re.findall(r"\*PFN_(cu\w+?)_v(\d+)(?:_pt..)?\)", typedefs):
        revisions.setdefault(name, set()).add(int(version))
    symbols = subprocess.run(["nm", "-D", "--defined-only", build(12000)], capture_output=True, text=True).stdout
    exported = re.findall(r" (cu[A-Z][A-Za-z0-9]*)(?:_v(\d))?$", symbols, re.MULTILINE)
    assert len(exported) > 80
    for name, suffix in exported:
        # The header lists a function's revisions in order, but may have dropped the oldest.
        versions = sorted(revisions[name])
        assert versions[min(int(suffix or 1), len(versions)) - 1] <= 12000, f"{name}_v{suffix}"


def passes_on_the_old_driver(*arguments):
    pytest_command = ["-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    result = run_python(args=pytest_command, env={"PURECUDA_LIBCUDA": build(12000)}, timeout=600)
    return int(re.search(r"(\d+) passed", result.stdout)[1])


def test_everyday_core_passes():
    files = [CORE / f"test_{name}.py" for name in ("buffer", "graph", "kernel_arguments", "launch", "stream")]
    assert passes_on_the_old_driver(*files) > 200


@pytest.mark.slow
def test_all_of_core_passes():
    ignored = [f"--ignore={CORE}/test_{name}.py" for name in ("old_driver", "surface", "memory_growth")]
    assert passes_on_the_old_driver(CORE, *ignored) > 1000


def test_newer_features_name_the_version_that_they_need():
    code = """
        from purecuda import core
        core.Device().set_current()
        builder = core.Device().create_graph_builder().begin_building()
        for use in (
            builder.create_condition,
            lambda: builder.switch(None, 2),
            core.PinnedMemoryResource,
            lambda: core.DeviceMemoryResource(0, {"max_size": 1 << 25}),
        ):
            try:
                use()
            except RuntimeError as error:
                print(error)
    """
    output = run_python(code, env={"PURECUDA_LIBCUDA": build(12000)}).stdout
    assert re.findall(r"CUDA (\S+), and this one is for 12.0", output) == ["12.3", "12.8", "12.2", "12.2"]
    assert "use LegacyPinnedMemoryResource" in output


def test_pinned_pools_before_cuda_13():
    # Such a driver has neither a default host pool nor a host pool without a NUMA node.
    code = """
        from purecuda import core
        core.Device().set_current()
        first, second, own = core.PinnedMemoryResource(), core.PinnedMemoryResource(), core.PinnedMemoryResource({})
        assert first.handle == second.handle != own.handle
        first.close()
        assert second.allocate(8, stream=core.Device().create_stream()).is_host_accessible
    """
    run_python(code, env={"PURECUDA_LIBCUDA": build(12090)})
