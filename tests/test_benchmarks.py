"""The benchmarks run and report truly. Nothing here depends on a time."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from benchmarks import __main__ as whole_run
from benchmarks import environment, parts, publish, readme, report, soak
from benchmarks.cases import BARE, BINDINGS, BROAD, CORE, CUPY, GROUPS, OURS, PEER, STARTUP, TRANSFERS
from benchmarks.timing import Stopwatch, check_statuses
from benchmarks.workspace import is_installed
from tests.support import run_python


def results_with(*times, group=BINDINGS, stand_in=False):
    """One row for each (ours, NVIDIA's, bare) triple."""
    rows = [
        {
            "group": group,
            "name": f"case {index}",
            "unit": "ns",
            "figures": {
                name: {"value": value, "spread": 0.1, "samples": 3}
                for name, value in zip((OURS, PEER, BARE), triple, strict=True)
            },
            "failures": {},
        }
        for index, triple in enumerate(times)
    ]
    return {"command": "run", "stand_in": stand_in, "environment": {"GPU": "none"}, "rows": rows}


def cells(text, name):
    (line,) = (line for line in text.splitlines() if line.startswith(f"| {name}"))
    return [cell.strip() for cell in line.split("|")[2:-1]]


@pytest.mark.standin
def test_with_no_gpu_every_case_runs_on_the_stand_in(tmp_path):
    no_driver = {"PURECUDA_LIBCUDA": tmp_path / "absent.so"}
    run = run_python(args=["-m", "benchmarks", "--effort", "smoke", "--output", tmp_path], env=no_driver)
    assert report.STAND_IN_NOTICE in run.stdout
    rows = json.loads((tmp_path / "results.json").read_text())["rows"]

    absent = {"CuPy"} if is_installed("cuda.core") else {"CuPy", PEER}
    expected = {
        case.name: set(case.statements) - absent for cases in GROUPS.values() for case in cases if not case.needs_gpu
    }
    assert {row["name"]: set(row["figures"]) for row in rows if row["group"] != STARTUP} == expected
    assert [set(row["figures"]) for row in rows if row["group"] == STARTUP] == [{OURS, PEER} - absent] * 3
    assert (tmp_path / "chart.svg").exists() == is_installed("matplotlib")


BROAD_CASES = [case for group in BROAD for case in GROUPS[group]]


def test_the_broad_mean_is_of_at_least_sixty_different_statements():
    assert len({(case.statements[PEER], case.setups.get(PEER)) for case in BROAD_CASES}) == len(BROAD_CASES) >= 60


@pytest.mark.parametrize("failure", [1, (1, None)])
def test_a_failed_call_is_caught_even_inside_another(failure):
    cu = SimpleNamespace(cuInner=lambda: failure, cuOuter=lambda _: (0,))
    with pytest.raises(RuntimeError, match="cuInner returned 1"):
        check_statuses("cu.cuOuter(cu.cuInner())", {"cu": cu})


def test_a_contestant_that_fails_in_a_later_round_drops_out():
    stopwatch, failures, times = object.__new__(Stopwatch), {}, [1.0]
    stopwatch._workspace, stopwatch._seconds = SimpleNamespace(drain=list), 0
    samples = stopwatch._take_turns({OURS: float, PEER: lambda calls: times.pop()}, BROAD_CASES[0], failures)
    assert (samples, failures) == ({OURS: [1e9] * 3}, {PEER: "IndexError: pop from empty list"})


def test_the_report_gives_ratios_and_their_mean():
    text = report.render(results_with((400, 100, 150), (100, 400, 50), group=CORE))
    assert cells(text, "case 0")[:3] == ["4.00", "400 ns ±5%", "100 ns ±5%"]
    assert cells(text, "case 1")[0] == "0.25"
    assert cells(text, "**geometric mean of the 2")[0] == "1.00"


def test_the_pages_show_the_published_run():
    results = json.loads((publish.ROOT / "docs" / "performance.json").read_bytes())
    for path, text in publish.pages_with(results).items():
        assert path.read_text(encoding="utf-8") == text


def test_the_readme_leads_with_transfers_and_ends_with_the_mean_and_the_worst():
    results = results_with((400, 100, 150), (100, 400, 50), (20, 800, 5))
    upload = results["rows"][-1]
    upload |= {"group": TRANSFERS, "name": "1 GiB from NumPy, `copy_from`", "unit": "ms"}
    upload["figures"][CUPY] = {"value": 100, "spread": 0, "samples": 3}
    assert readme.table(results).splitlines()[2:] == [
        "| 1 GiB from NumPy to the GPU | 20 ms | 0.20 | 0.03 |",
        "| 2 everyday statements, geometric mean | | | 1.00 |",
        "| the worst of them, case 0 | 0.4 µs | | 4.00 |",
    ]
    assert cells(report.render(results), "1 GiB")[:3] == ["0.20", "20.0 ms ±5%", "100.0 ms ±0%"]


@pytest.fixture
def publish_in_copy(tmp_path, monkeypatch):
    (tmp_path / "docs").mkdir()
    for name in "README.md", "docs/performance.md":
        shutil.copy(publish.ROOT / name, tmp_path / name)
    monkeypatch.setattr(publish, "ROOT", tmp_path)

    def run(text, *flags):
        (tmp_path / "results.json").write_text(text)
        monkeypatch.setattr("sys.argv", ["publish", str(tmp_path / "results.json"), *flags])
        publish.main()

    return run


def with_a_failure():
    results = results_with((400, 100, 150), (1, 1, 1))
    results["rows"][1]["failures"] = {CUPY: "it broke"}
    return json.dumps(results)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(results_with(stand_in=True)), "real GPU"),
        (with_a_failure(), "failed: case 1"),
        ("[]", "cannot read"),
        ("{", "cannot read"),
    ],
)
def test_only_a_real_and_whole_run_is_published(text, message, publish_in_copy, capsys):
    with pytest.raises(SystemExit):
        publish_in_copy(text)
    assert message in capsys.readouterr().err


def test_publishing_rewrites_only_the_results(tmp_path, publish_in_copy):
    pytest.importorskip("matplotlib")
    pages = tmp_path / "README.md", tmp_path / "docs" / "performance.md"
    before = [page.read_text(encoding="utf-8") for page in pages]
    publish_in_copy(with_a_failure(), "--with-failures")
    after = [page.read_text(encoding="utf-8") for page in pages]
    assert cells(after[0], "the worst of them, case 0")[-1] == cells(after[1], "case 0")[0] == "4.00"
    assert "FAILED case 1, CuPy: it broke" in after[1]
    assert [(text[:200], text[-200:]) for text in after] == [(text[:200], text[-200:]) for text in before]
    assert "case 0" in (tmp_path / "docs" / "performance.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize("ending", ["crash", "hang"])
def test_a_failed_part_keeps_its_rows_and_the_other_parts(ending, tmp_path, monkeypatch):
    path, saved = tmp_path / "results.json", []

    def run(command, **options):
        saved.append(path.exists())
        (row,) = results_with((1, 1, 1))["rows"]
        Path(command[-1]).write_text(json.dumps([row | {"name": command[3]}, {}]) + '\n[{"cut')
        if command[3] == "statements" and ending == "hang":
            raise subprocess.TimeoutExpired(command, options["timeout"])
        return SimpleNamespace(returncode=-11 * (command[3] == "statements"))

    monkeypatch.setattr(parts.subprocess, "run", run)
    monkeypatch.setattr(environment, "describe", lambda on_gpu: {})
    whole_run._run("normal", "", path, on_gpu=False)
    rows = [(row["name"], bool(row["failures"])) for row in json.loads(path.read_text())["rows"]]
    assert rows == [("statements", False), ("statements", True), ("start-up", False)]
    assert saved == [False, True]


@pytest.mark.standin
@pytest.mark.parametrize(
    "loops",
    [
        "calls structs callbacks exports updates captures host_functions",
        pytest.param("sends jit", marks=pytest.mark.slow),
    ],
)
def test_a_short_soak_is_flat(loops):
    command = ["-m", "benchmarks.soak", "--stand-in", "--repeats", 10_000, "--only", *loops.split()]
    lines = run_python(args=command).stdout.splitlines()
    assert [(line.split(":")[0], line.split()[-1]) for line in lines[1:]] == [(name, "flat") for name in loops.split()]


def test_the_soak_notices_a_leak():
    kept = []
    assert not soak.is_flat("leak", lambda number: kept.append([number]), drain=list, repeats=5000)
    assert not soak.is_flat("device", kept.append, list, 20, device_mib=lambda: len(kept))
    with contextlib.ExitStack() as files:
        assert not soak.is_flat("files", lambda _: files.enter_context(open(os.devnull, "rb")), list, 20)
