"""The package as users get it: a wheel, a git URL, a frozen program. All of it runs outside the checkout."""

import json
import os
import re
import sys
import zipfile
from pathlib import Path

import pytest

import purecuda
from tests.hosts.support import MAIN_JOB, launched_report, output_of
from tests.support import ROOT

pytestmark = pytest.mark.packaging

UV = [sys.executable, "-m", "uv"]
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def new_environment(folder, *requirements):
    output_of(*UV, "venv", "--no-project", "--python", sys.executable, folder)
    python = folder / "bin" / "python"
    output_of(*UV, "pip", "install", "--python", python, *requirements, cwd=folder)
    return python


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of the source distribution, so that one must be complete too."""
    folder = tmp_path_factory.mktemp("dist")
    output_of(*UV, "build", "--python", sys.executable, "--out-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    return new_environment(tmp_path_factory.mktemp("venv"), f"purecuda[cu13] @ {wheel.as_uri()}")


def test_the_wheel_is_pure_and_holds_the_package_and_its_stubs(wheel):
    assert wheel.name == f"purecuda-{purecuda.__version__}-py3-none-any.whl"
    info = f"purecuda-{purecuda.__version__}.dist-info"
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if not name.startswith(info)}
        metadata = archive.read(f"{info}/METADATA").decode().splitlines()
    sources = {path.relative_to(ROOT).as_posix() for path in (ROOT / "purecuda").rglob("*.py")}
    stubs = {path.relative_to(ROOT / "stubs").as_posix() for path in (ROOT / "stubs").rglob("*.pyi")}
    assert "purecuda-stubs/bindings/driver.pyi" in stubs
    assert names == sources | stubs | {"purecuda/py.typed", "purecuda-stubs/py.typed"}
    (required,) = (line for line in metadata if line.startswith("Requires-Dist") and "extra ==" not in line)
    assert "cuda-pathfinder" in required


def test_the_wheel_runs_the_main_job_with_the_libraries_of_its_extra(installed, tmp_path):
    report = launched_report(installed, *MAIN_JOB, cwd=tmp_path, env=OUTSIDE)
    for name in ("runtime", "nvrtc"):
        assert Path(report["libraries"][name]["path"]).is_relative_to(installed.parent.parent)


def test_mypy_finds_the_installed_types(installed, tmp_path):
    pytest.importorskip("mypy")
    from tests.errors.typed_program import PROGRAM

    (tmp_path / "user.py").write_text(PROGRAM)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", installed]
    assert "Success" in output_of(*mypy, "user.py", cwd=tmp_path, env=OUTSIDE)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_a_git_url_installs_and_runs_the_main_job_on_cuda_12(tmp_path):
    python = new_environment(tmp_path / "venv", f"purecuda[cu12] @ git+{ROOT.as_uri()}")
    report = launched_report(python, *MAIN_JOB, cwd=tmp_path, env=OUTSIDE)
    assert [report["libraries"][name]["version"][:3] for name in ("runtime", "nvrtc")] == ["12.", "12."]


def test_it_installs_for_macos_and_imports_there_as_far_as_linux_can_tell(wheel, tmp_path):
    target = ["--python", sys.executable, "--python-platform", "aarch64-apple-darwin", "--target", tmp_path]
    output_of(*UV, "pip", "install", *target, f"purecuda[cu13] @ {wheel.as_uri()}")
    assert sorted(path.name.partition("-")[0] for path in tmp_path.glob("*.dist-info")) == [
        "cuda_pathfinder",
        "purecuda",
    ]

    code = """
import ctypes, sys, sysconfig
sysconfig.get_config_vars()
sys.platform = "darwin"
import purecuda.compat, purecuda.core.system
from purecuda.bindings.driver import *
from purecuda.bindings.runtime import *
from purecuda.bindings.nvrtc import *
from purecuda.core import *
from purecuda._cli.main import main
assert main(["--json"]) == 1
# cuda.pathfinder binds functions that only glibc has as it is imported.
assert "cuda.pathfinder" not in sys.modules
"""
    report = json.loads(output_of(sys.executable, "-S", "-c", code, cwd=tmp_path, env={}))
    assert (report["compile"]["status"], report["launch"]["status"]) == ("failed", "skipped")


FROZEN = """
import sys
import purecuda.compat
from purecuda._cli.main import main

purecuda.compat.install()
from cuda import cudart
from cuda.core import Device

assert sys.frozen and Device().compute_capability >= (5, 0) and cudart.cudaMemcpyKind.cudaMemcpyDefault == 4
sys.exit(main(["--json", "--require-gpu"]))
"""


def test_pyinstaller_freezes_it_with_no_options(wheel, library_paths, tmp_path):
    python = new_environment(tmp_path / "venv", wheel, "pyinstaller")
    (tmp_path / "app.py").write_text(FROZEN)
    for framework in "jax", "torch":
        (tmp_path / f"{framework}.py").write_text("")
    output_of(python, "-m", "PyInstaller", "app.py", cwd=tmp_path, env=OUTSIDE)
    bundled = (tmp_path / "build" / "app" / "PYZ-00.toc").read_text()
    assert "'purecuda._jit.kernel'" in bundled and "'torch'" not in bundled and "'jax'" not in bundled
    launched_report(tmp_path / "dist" / "app" / "app", cwd="/", env=OUTSIDE | library_paths)


def test_the_manuals_way_to_bundle_nvrtc_works(wheel, library_paths, tmp_path):
    page = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
    command, snippet = re.search(r"```sh\n(pyinstaller .*?)```.*?```python\n(.*?)```", page, re.DOTALL).groups()
    python = new_environment(tmp_path / "venv", wheel, "pyinstaller")
    (tmp_path / "app.py").write_text(snippet + FROZEN)
    folders = {
        "CUDA_LIB": str(Path(library_paths["PURECUDA_LIBNVRTC"]).parent),
        "PATH": f"{python.parent}:{os.defpath}",
    }
    output_of("sh", "-c", command, cwd=tmp_path, env=OUTSIDE | folders)
    report = launched_report(tmp_path / "dist" / "app" / "app", cwd="/", env=OUTSIDE | library_paths)
    assert Path(report["libraries"]["nvrtc"]["path"]).is_relative_to(tmp_path / "dist")
