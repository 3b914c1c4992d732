"""Runs suite/ in processes bound to the recording libraries, where a crash is just a failed test."""

from pathlib import Path

import pytest

from tests.recording import PEER_INSTALLS
from tests.recording.reports import NO_PEER, outcomes
from tests.support import run_python

pytest.importorskip("clang")
pytestmark = pytest.mark.standin
SUITE = Path(__file__).with_name("suite")


@pytest.fixture
def run(tmp_path, record_property):
    """Runs a file of the suite. Its counts go into this run's summary, and what it skips is not hidden."""

    def run(file, major=13, per_thread=False, oldest=False):
        from tests.standins.recording import build

        driver_major = 12 if oldest else 13
        environment = {
            "PURECUDA_TEST_RECORDING": f"{driver_major} {major}",
            "PURECUDA_LIBCUDA": build("driver", driver_major, per_thread, oldest),
            "PURECUDA_LIBCUDART": build("runtime", major, per_thread, oldest),
            "CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM": "1" if per_thread else None,
        }
        report = tmp_path / "report.xml"
        options = ["-q", "--tb=short", "-p", "no:cacheprovider", f"--junitxml={report}"]
        run_python(args=["-m", "pytest", *options, SUITE / file], env=environment, timeout=1800)  # For qemu.
        counts = outcomes(report)
        record_property("counts", {f"recording suite, {outcome}": count for outcome, count in counts.items()})
        assert counts["passed"] + counts["compared with the peer"]
        assert counts.keys() <= {"passed", "compared with the peer", *([] if PEER_INSTALLS else [NO_PEER])}
        return counts

    return run


@pytest.mark.parametrize("file", sorted(path.name for path in SUITE.glob("test_*.py") if path.stem != "test_fallbacks"))
def test_with_cuda_13(run, file):
    counts = run(file)
    if file == "test_every_function.py":  # Nearly every function, when it succeeds and when it fails.
        assert counts["compared with the peer"] + counts[NO_PEER] > 1600


def test_with_per_thread_default_streams(run):
    """That library has only the _ptsz and _ptds symbols, so binding any other fails."""
    run("test_every_function.py", per_thread=True)


@pytest.mark.parametrize("per_thread", [False, True])
def test_with_libcudart_12(run, per_thread):
    run("test_runtime_abi.py", major=12, per_thread=per_thread)


@pytest.mark.parametrize("per_thread", [False, True])
def test_with_only_the_older_entry_points(run, per_thread):
    run("test_fallbacks.py", major=12, per_thread=per_thread, oldest=True)
