"""What numba-cuda's tests need of pytest but its wheel lacks, and a record of their outcomes."""

import json
import os
import sys

import pytest


def nvidias_modules():
    files = (str(vars(module).get("__file__")) for module in list(sys.modules.values()) if hasattr(module, "__dict__"))
    return [file for file in files if "/cuda/bindings/" in file or "/cuda/core/" in file if "/numba/" not in file]


@pytest.fixture(scope="class")
def initialize_from_pytest_config(request):
    request.cls._dump_failed_filechecks = False


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if "managed" not in item.nodeid.lower()]


def _record(name, outcome, reason=""):
    with open(os.environ["NUMBA_SUITE_RECORD"], "a") as file:
        file.write(json.dumps([name.rpartition("cuda/tests/")[2], outcome, reason]) + "\n")


def pytest_runtest_logreport(report):
    """As they come, so that a crash or a time limit loses nothing."""
    if "PYTEST_XDIST_WORKER" not in os.environ and (report.when == "call" or not report.passed):
        crash = getattr(report.longrepr, "reprcrash", None)
        _record(report.nodeid, report.outcome, crash.message if crash else str(report.longrepr or "")[-300:])


def pytest_collectreport(report):
    """A file that cannot be imported, as for want of a package, would otherwise just vanish from both sides."""
    if report.failed:
        _record(report.nodeid, "uncollected", str(report.longrepr)[-300:])


def pytest_sessionfinish():
    if "purecuda.compat" in sys.modules and (loaded := nvidias_modules()):
        _record("NVIDIA's modules", "failed", " ".join(loaded))
