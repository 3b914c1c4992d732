"""Runs cufile_recorded.py in a process of its own, since other tests load the real libcufile into this one."""

from pathlib import Path

import pytest

from tests.recording import PEER_INSTALLS
from tests.recording.reports import NO_PEER, outcomes
from tests.support import run_python

pytestmark = [pytest.mark.standin, pytest.mark.linux]


def test_on_the_recording_library(tmp_path, record_property):
    report = tmp_path / "report.xml"
    options = ["-q", "--tb=short", "-p", "no:cacheprovider", f"--junitxml={report}"]
    run_python(args=["-m", "pytest", *options, Path(__file__).with_name("cufile_recorded.py")], timeout=200)
    counts = outcomes(report)
    record_property("counts", {f"cuFile's recording suite, {outcome}": count for outcome, count in counts.items()})
    assert counts["passed"] and counts.keys() <= {"passed", "compared with the peer", *[NO_PEER] * (not PEER_INSTALLS)}
