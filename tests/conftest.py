import gc
import os
import signal
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--gpu", action="store_true", help="test on the real GPU, and fail if there is none")
    parser.addoption("--peer", action="store_true", help="run tests/core against cuda.core instead of purecuda.core")
    parser.addoption("--slow", action="store_true", help="also run the tests that are too slow for every run")
    parser.addoption("--drivers", type=Path, metavar="FOLDER", help="where `nox -s drivers` put the real drivers")


def pytest_sessionstart(session):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell has its background jobs ignore Ctrl-C.
    if session.config.getoption("--gpu"):
        _require_gpu()
        return
    # A process keeps the first NVML that it loads, and tests/system needs that to be the stand-in.
    os.environ["PURECUDA_LIBNVML"] = "/no/nvml/without/--gpu"
    if "PURECUDA_LIBCUDA" not in os.environ:
        from tests.standins.driver import build

        os.environ["PURECUDA_LIBCUDA"] = str(build())


def _require_gpu():
    from purecuda.bindings import driver

    try:
        (status,) = driver.cuInit(0)
    except RuntimeError as error:
        raise pytest.UsageError(f"--gpu needs a GPU: {error}") from None
    if status:
        raise pytest.UsageError(f"--gpu needs a GPU: cuInit returned {status.name}")


def pytest_collection_finish():
    """Hundreds of tests call gc.collect(), which would otherwise walk all that pytest has loaded, each time."""
    gc.collect()
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    """Tests that run a suite of their own record what it ran and skipped."""
    totals = Counter()
    for report in terminalreporter.getreports("passed") + terminalreporter.getreports("failed"):
        totals.update(dict(report.user_properties).get("counts", {}))
    for what, count in sorted(totals.items()):
        terminalreporter.write_line(f"{what}: {count}")


def pytest_collection_modifyitems(config, items):
    gpu, peer, selected = config.getoption("--gpu"), config.getoption("--peer"), config.getoption("-m")
    reasons = {
        "gpu": not gpu and "needs --gpu",
        "standin": gpu and "needs a stand-in library",
        "ours": peer and "only purecuda behaves so",
        "linux": sys.platform != "linux" and "is about Linux",
        "packaging": "packaging" not in selected and "runs with -m packaging",
        "slow": not config.getoption("--slow") and "runs with --slow",
        "drivers": not config.getoption("--drivers") and "runs with nox -s drivers",
    }
    for item in items:
        for marker, reason in reasons.items():
            if reason and item.get_closest_marker(marker):
                item.add_marker(pytest.mark.skip(reason=reason))
