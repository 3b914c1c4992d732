"""How many cores the process may use."""

import os

import pytest

from purecuda._ffi import cores
from tests.core.subject import in_thread

pytestmark = pytest.mark.ours


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("", {}, 16),
        ("0::/", {"cpu.max": "max 100000"}, 16),
        ("0::/", {"cpu.max": "250000 100000"}, 2),
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/", {"cpu.max": "6400000 100000"}, 16),
        ("0::/pod/job", {"pod/cpu.max": "300000 100000", "pod/job/cpu.max": "max 100000"}, 3),
        (
            "4:memory:/hidden\n3:cpu,cpuacct:/hidden",
            {"cpu,cpuacct/cpu.cfs_quota_us": "400000", "cpu,cpuacct/cpu.cfs_period_us": "100000"},
            4,
        ),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 16),
    ],
)
def test_cpu_quotas_limit_the_cores(tmp_path, monkeypatch, membership, files, expected):
    for name, text in {"membership": membership, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    monkeypatch.setattr(cores, "_MEMBERSHIP", str(tmp_path / "membership"))
    monkeypatch.setattr(cores, "_CGROUPS", str(tmp_path))
    monkeypatch.setattr(cores, "_quotas", None)
    monkeypatch.setattr(cores, "_affinity", lambda: 16)
    assert cores.usable_cores() == expected


def test_affinity_limits_the_cores():
    def on_one_core():
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        return cores.usable_cores()

    assert 1 <= cores.usable_cores() <= os.cpu_count()
    if hasattr(os, "sched_setaffinity"):
        assert in_thread(on_one_core) == 1
