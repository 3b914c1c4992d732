"""`python -m tests.clients.numba_suite FOLDER`: numba-cuda's own tests on purecuda and on the peer, compared.

It needs filecheck and cffi. Tests of managed memory are left out.
A side whose record is in FOLDER already is not run again.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.support import environment

FOLDERS = ["cudapy", "cudadrv", "nrt", "doc_examples", "nocuda", "core"]


def run(side, record, folders=FOLDERS):
    """The outcome of each test, and the reason for it. One failing subtest fails its test."""
    if not record.exists():
        record.touch()
        alias = ["-m", "purecuda", "run"] if side == "ours" else []
        workers = str(min(16, os.cpu_count()))
        options = ["-q", "--tb=short", "-p", "tests.clients.numba_plugin", "-p", "no:cacheprovider", "-n", workers]
        options += ["--rootdir=/", "--dist=worksteal", "-o", "consider_namespace_packages=true", "--pyargs"]
        command = [sys.executable, *alias, "-m", "pytest", *options, *(f"numba.cuda.tests.{each}" for each in folders)]
        env = environment({"NUMBA_SUITE_RECORD": record})
        env["PYTHONPATH"] += f"{os.pathsep}{Path(__file__).with_name('numba_site')}"
        with record.with_suffix(".log").open("w") as log:
            subprocess.run(command, cwd=record.parent, env=env, stdout=log, stderr=log)
    outcomes = {}
    for name, *outcome in map(json.loads, record.read_text().splitlines()):
        if outcomes.get(name, [""])[0] != "failed":
            outcomes[name] = outcome
    return outcomes


def compare(ours, peer):
    """How many the peer passes, and the reason for each of those that we do not."""
    assert "NVIDIA's modules" not in ours, ours["NVIDIA's modules"]
    uncollected = {name: reason for name, (outcome, reason) in peer.items() if outcome == "uncollected"}
    assert len(uncollected) <= len(peer) / 100, f"{len(uncollected)} files, such as {uncollected.popitem()}"
    passed = [name for name, (outcome, _) in peer.items() if outcome == "passed"]
    return len(passed), {name: found for name in passed if (found := ours.get(name, ["not run", ""]))[0] != "passed"}


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(exist_ok=True)
    sides = {side: run(side, folder / side) for side in ("ours", "peer")}
    for side, outcomes in sides.items():
        print(side, dict(Counter(outcome for outcome, _ in outcomes.values())))
    passed, lost = compare(*sides.values())
    print(f"Of the {passed} that the peer passes, purecuda passes {passed - len(lost)}.")
    for name, (outcome, reason) in lost.items():
        print(name, outcome, reason[:300])
