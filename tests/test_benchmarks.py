"""The benchmarks run and report truly. Nothing here depends on a time."""

import contextlib
import json
import os
import re
import shutil
import statistics
from types import SimpleNamespace

import pytest

from benchmarks import publish, report, soak
from benchmarks.cases import BARE, BINDINGS, BROAD, CORE, GROUPS, OURS, PEER, PROGRAMS, STARTUP
from benchmarks.results import broad_ratios, ratio
from benchmarks.timing import check_statuses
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


def test_the_report_gives_ratios_and_their_mean():
    text = report.render(results_with((400, 100, 150), (100, 400, 50), group=CORE))
    assert cells(text, "case 0")[:3] == ["4.00", "400 ±5%", "100 ±5%"]
    assert cells(text, "case 1")[0] == "0.25"
    assert cells(text, "**geometric mean of these 2")[0] == "1.00"


def test_the_readme_repeats_the_published_run():
    results = json.loads((publish.DOCS / "performance.json").read_bytes())
    programs = {row["name"]: f"{ratio(row):.2f}" for row in results["rows"] if row["group"] == PROGRAMS}
    broad = broad_ratios(results)
    worst = max(broad, key=broad.get)
    expected = {
        name: [value, programs.get(f"{name}: the loop alone", "")]
        for name, value in programs.items()
        if not name.startswith("`jit`") and not name.endswith("alone")
    }
    expected[f"{len(broad)} everyday statements, geometric mean"] = [
        "",
        f"{statistics.geometric_mean(broad.values()):.2f}",
    ]
    expected[f"the worst of them, {worst}"] = ["", f"{broad[worst]:.2f}"]
    readme = (publish.DOCS.parent / "README.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+?) \| ([\d.]*) ?\| ([\d.]*) ?\|$", readme, re.MULTILINE)
    assert {name: figures for name, *figures in rows} == expected


def test_the_page_shows_the_published_run():
    results = json.loads((publish.DOCS / "performance.json").read_bytes())
    assert publish.page_with(results) == (publish.DOCS / "performance.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [(json.dumps(results_with(stand_in=True)), "real GPU"), ("[]", "cannot read"), ("{", "cannot read")],
)
def test_only_a_real_run_is_published(text, message, tmp_path, monkeypatch, capsys):
    (tmp_path / "results.json").write_text(text)
    monkeypatch.setattr(publish, "DOCS", tmp_path)
    monkeypatch.setattr("sys.argv", ["publish", str(tmp_path / "results.json")])
    with pytest.raises(SystemExit):
        publish.main()
    assert message in capsys.readouterr().err


def test_publishing_rewrites_only_the_results(tmp_path, monkeypatch):
    pytest.importorskip("matplotlib")
    page = shutil.copy(publish.DOCS / "performance.md", tmp_path / "performance.md")
    before = page.read_text(encoding="utf-8")
    (tmp_path / "results.json").write_text(json.dumps(results_with((400, 100, 150))))
    monkeypatch.setattr(publish, "DOCS", tmp_path)
    monkeypatch.setattr("sys.argv", ["publish", str(tmp_path / "results.json")])
    publish.main()
    after = page.read_text(encoding="utf-8")
    assert cells(after, "case 0")[0] == "4.00"
    assert (after[:200], after[-200:]) == (before[:200], before[-200:])
    assert "case 0" in (tmp_path / "performance.svg").read_text(encoding="utf-8")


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
