"""`python -m purecuda`."""

import json
import os
import re
import sys

import pytest

import purecuda
from purecuda._cli import report, saxpy
from purecuda.bindings import nvrtc
from purecuda.bindings._libraries import NVJITLINK, NVRTC, RUNTIME, TOOLKIT, dotted
from purecuda.bindings._libraries.finding import in_a_wheel
from tests.standins import driver as standin
from tests.support import ROOT, run_python

NO_DRIVER = {"PURECUDA_LIBCUDA": "/no/such/libcuda.so.1"}


def self_check(*options, env=None):
    result = run_python(args=["-m", "purecuda", *options], env=env, check=False)
    assert result.stderr == ""
    return result.returncode, json.loads(result.stdout) if "--json" in options else result.stdout


@pytest.fixture
def controls():
    controls = standin.Controls(os.environ["PURECUDA_LIBCUDA"])
    yield controls
    controls.reset()


def test_with_a_gpu_it_launches_and_checks_the_numbers():
    status, found = self_check("--require-gpu", "--json")
    assert found["launch"] == {"status": "passed", "detail": "all 100,003 results on GPU 0 are right"}
    assert (status, found["ok"], found["compile"]["status"]) == (0, True, "passed")
    assert list(found["libraries"]) == ["driver", "runtime", "nvrtc"]
    for library in found["libraries"].values():
        assert os.path.isfile(library["path"])
        assert re.fullmatch(r"1\d\.\d", library["version"])
    gpu = found["gpus"][0]
    assert gpu["name"].isprintable() and gpu["name"] == gpu["name"].strip() and gpu["memory_bytes"] > 0
    assert f"sm_{gpu['compute_capability'].replace('.', '')}" in found["compile"]["detail"]

    text = report.as_text(found)
    for fact in (gpu["name"], found["libraries"]["nvrtc"]["path"], found["launch"]["detail"], *found["advice"]):
        assert fact in text


def test_without_a_driver_it_compiles_and_says_that_nothing_was_launched():
    status, text = self_check(env=NO_DRIVER)
    assert status == 0
    assert "compile  passed: SAXPY for sm_" in text
    assert "launch   skipped: nothing was launched: no NVIDIA driver could be loaded" in text
    assert NO_DRIVER["PURECUDA_LIBCUDA"] in text


def test_require_gpu_makes_that_a_failure():
    status, found = self_check("--require-gpu", "--json", env=NO_DRIVER)
    assert (status, found["ok"], found["gpus"]) == (1, False, [])
    assert (found["compile"]["status"], found["launch"]["status"]) == ("passed", "failed")


def test_without_nvrtc_it_fails_and_names_the_extra():
    status, text = self_check(env={**NO_DRIVER, "PURECUDA_LIBNVRTC": "/no/such/é.so", "PYTHONIOENCODING": "ascii"})
    assert status == 1
    assert "compile  failed: NVRTC could not be loaded" in text
    assert 'pip install "purecuda[cu13]"' in text


def test_with_only_a_driver_it_still_launches_and_still_reports_the_missing_compiler():
    status, found = self_check("--json", env={row.variable: "/no/such.so" for row in TOOLKIT})
    assert (status, found["compile"]["status"], found["launch"]["status"]) == (1, "failed", "passed")
    assert found["launch"]["detail"].startswith("all 100,003 results on GPU 0 are right (from ready-made PTX")
    assert "nvjitlink absent: PURECUDA_LIBNVJITLINK is '/no/such.so'" in report.as_text(found)


def test_every_library_that_we_load_is_reported_and_an_optional_one_fails_nothing():
    found = report.gather(require_gpu=True)
    optional = found["optional_libraries"]
    assert found["ok"] and list(optional) == ["nvvm", "nvjitlink", "nvfatbin", "cufile", "nvml"]
    for library in optional.values():
        assert library["error"] or os.path.isfile(library["path"])
    assert optional["nvjitlink"]["version"] == dotted(NVJITLINK.version())


def test_the_stub_is_reported_with_its_path(stub_driver):
    status, found = self_check("--json", env={"PURECUDA_LIBCUDA": stub_driver})
    assert status == 0
    assert found["libraries"]["driver"]["path"] == str(stub_driver)
    assert "stub" in found["libraries"]["driver"]["error"]
    assert "CUDA_ERROR_STUB_LIBRARY" in found["launch"]["detail"]


@pytest.mark.standin
def test_libraries_too_new_for_the_driver_bring_advice():
    env = {library.variable: in_a_wheel(library.files[sys.platform][13]) for library in (RUNTIME, NVRTC)}
    env["PURECUDA_LIBCUDA"] = standin.build(version=12000)
    _, found = self_check("--json", env=env)
    assert len(found["advice"]) == 2
    for text in found["advice"]:
        assert "too new for the driver, which supports CUDA 12.0" in text and "purecuda[cu12]" in text


@pytest.mark.standin
def test_a_driver_without_gpus_gives_its_reason(controls):
    controls.fail("cuDeviceGetCount", 100)
    found = report.gather(require_gpu=False)
    assert found["ok"]
    assert found["launch"]["detail"].startswith("nothing was launched: CUDA_ERROR_NO_DEVICE: ")


@pytest.mark.standin
def test_a_failed_call_fails_the_check_and_leaks_nothing(controls):
    before = controls.live("allocation")
    controls.fail("cuCtxSynchronize", 700)
    found = report.gather(require_gpu=False)
    assert not found["ok"]
    assert found["launch"]["detail"].startswith("CUDA_ERROR_ILLEGAL_ADDRESS: ")
    assert controls.live("allocation") == before


def test_wrong_numbers_fail_the_check(monkeypatch):
    launch = saxpy._launch

    def spoil_one(*arguments):
        results = launch(*arguments)
        results[-1] += 1
        return results

    monkeypatch.setattr(saxpy, "_launch", spoil_one)
    found = report.gather(require_gpu=True)
    assert not found["ok"]
    assert found["launch"] == {"status": "failed", "detail": "1 of 100,003 results on GPU 0 are wrong"}


def test_a_gpu_newer_than_nvrtc_gets_ptx():
    target = saxpy.target_for(990)
    assert target == f"compute_{max(purecuda.check(nvrtc.nvrtcGetSupportedArchs()))}"
    assert b".entry axpy" in saxpy.compile_kernel(target)


def test_a_gpu_older_than_nvrtc_gets_the_compilers_message():
    with pytest.raises(purecuda.NVRTCError, match="gpu-architecture"):
        saxpy.compile_kernel(saxpy.target_for(30))


def test_the_version_is_that_of_the_project():
    assert f'\nversion = "{purecuda.__version__}"\n' in (ROOT / "pyproject.toml").read_text()
    assert self_check("--version") == (0, f"purecuda {purecuda.__version__}\n")


def test_an_unknown_argument_shows_the_usage():
    result = run_python(args=["-m", "purecuda", "script.py"], check=False)
    assert result.returncode == 2
    assert "python -m purecuda run SCRIPT" in result.stderr
