import json
import subprocess

MAIN_JOB = ["-m", "purecuda", "--json", "--require-gpu"]


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, f"exit status {result.returncode}\n{result.stdout}\n{result.stderr}"
    return result.stdout


def launched_report(*command, **options):
    """The report of a main job that compiled its kernel and got the right numbers from it."""
    report = json.loads(output_of(*command, **options))
    assert (report["compile"]["status"], report["launch"]["status"]) == ("passed", "passed")
    assert [library["error"] for library in report["libraries"].values()] == [None] * 3
    return report
