"""Switches fresh environments that hold NVIDIA's real packages, and uses them with the real tools."""

import hashlib
import json
import os
import subprocess
import sys
import zipfile

import pytest

from tests.compat.support import uv_pip
from tests.hosts.support import output_of
from tests.support import ROOT, environment

pytestmark = pytest.mark.skipif(sys.version_info < (3, 11), reason="NVIDIA's releases have no wheels for this Python")

UV = [sys.executable, "-m", "uv"]
WHOSE = (
    "import cuda.core, cuda.bindings.driver as d, sys; print(cuda.core.Device.__module__, 'purecuda' in sys.modules)"
)
OURS, NVIDIAS = "cuda.core._device True\n", "cuda.core._device False\n"
TYPED = """\
import cuda.bindings
import cuda.core
from cuda.bindings import driver, nvml, runtime
from cuda.core import Device, system
from cuda.core.graph import GraphBuilder
from cuda.core.system import NvmlError

version: str = cuda.bindings.__version__
builder: GraphBuilder = Device().create_graph_builder()
status: driver.CUresult = driver.cuInit(0)[0]
others = runtime.cudaMalloc, nvml.init_v2, system.Device, cuda.core.utils.StridedMemoryView, NvmlError
driver.cuCtxCreate({context})
wrong: int = Device().create_stream()
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output_of(*UV, "build", "--wheel", "--python", sys.executable, "-o", folder, ROOT)
    return next(folder.glob("*.whl"))


class Environment:
    def __init__(self, folder, *requirements):
        self.folder = folder
        self.python = folder / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        # Nox points uv at its own environment through the last two.
        unset = "PYTHONPATH", "VIRTUAL_ENV", "PURECUDA_CUDA_MAJOR", "UV_PROJECT_ENVIRONMENT", "UV_PYTHON"
        self.env = environment(dict.fromkeys(unset))
        output_of(*UV, "venv", "--no-project", "--python", sys.executable, folder / ".venv")
        if requirements:
            uv_pip("install", *requirements, python=self.python)

    def tool(self, *command):
        return output_of(*command, env=self.env, cwd=self.folder)

    def run(self, *arguments):
        return self.tool(self.python, *arguments)

    def fail(self, *command):
        result = subprocess.run(command, env=self.env, cwd=self.folder, capture_output=True, text=True)
        assert result.returncode == 1, result
        return result.stdout + result.stderr

    def switch(self, *arguments):
        """Any use of the network fails it."""
        guard = "import runpy, sys; sys.addaudithook(lambda event, _: event.startswith('socket.') and 1 / 0); "
        return self.run("-c", guard + "runpy.run_module('purecuda', run_name='__main__')", "switch", *arguments)

    def files(self):
        paths = (
            path for path in (self.folder / ".venv").rglob("*") if "cuda" in path.as_posix()[len(str(self.folder)) :]
        )
        kept = (path for path in paths if "__pycache__" not in path.parts)
        return {path: path.is_file() and hashlib.sha256(path.read_bytes()).digest() for path in kept}

    def make_client(self, name, *requirements):
        """The wheel of a package that only has requirements."""
        path, info = self.folder / f"{name}-1-py3-none-any.whl", f"{name}-1.dist-info"
        needs = "".join(f"Requires-Dist: {each}\n" for each in requirements)
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{needs}")
            archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            archive.writestr(f"{info}/RECORD", "")
        return path


@pytest.mark.packaging
def test_an_environment_of_cuda_13_is_switched_on_and_off(tmp_path, wheel):
    env = Environment(tmp_path, wheel, "pip", "cuda-bindings==13.5.1", "cuda-core==1.3.1")
    start_up = ["-c", "import sys; print(sorted(sys.modules), sys.path, len(sys.meta_path))"]
    before, modules = env.files(), env.run(*start_up)
    assert env.run("-c", WHOSE) == NVIDIAS

    assert "set NVIDIA's 13.5.1 aside" in env.switch("on")
    assert env.switch("status").endswith("purecuda is on.\n") and env.run(*start_up) == modules
    child = f"import subprocess, sys; subprocess.run([sys.executable, '-I', '-c', {WHOSE!r}], check=True)"
    for way in ["-c", WHOSE], ["-I", "-c", WHOSE], ["-c", child], ["-m", "purecuda", "run", "-c", WHOSE]:
        assert env.run(*way) == OURS
    metadata = "from importlib.metadata import metadata; m = metadata('cuda-core'); print(m['Version'], m['Summary'])"
    assert env.run("-c", metadata).startswith("1.3.1+purecuda Not NVIDIA's package")

    needs = "cuda-bindings>=13.0.1,<14", "cuda-core[minimal-sysctk13]>=0.5"
    clients = env.make_client("one", *needs), env.make_client("two", *needs)
    env.run("-m", "pip", "install", "--no-index", clients[0])
    uv_pip("install", clients[1], python=env.python)
    assert env.run("-m", "pip", "check") == "No broken requirements found.\n"
    uv_pip("check", python=env.python)
    assert env.run("-c", WHOSE) == OURS

    assert "put NVIDIA's 1.3.1 back" in env.switch("off")
    assert env.files() == before and env.run("-c", WHOSE) == NVIDIAS


@pytest.mark.packaging
def test_a_pin_to_cuda_12_evicts_a_stand_in_and_on_mends_that(tmp_path, wheel):
    env = Environment(tmp_path, wheel)
    env.switch("on", "--cuda", "13")
    uv_pip("install", env.make_client("pinning", "cuda-bindings==12.9.4"), python=env.python)
    assert "only half switched" in env.fail(env.python, "-c", "import cuda.core")
    assert "only half switched" in env.fail(env.python, "-m", "purecuda", "switch", "status")

    assert "set NVIDIA's 12.9.4 aside, and install the stand-in 12.9.4+purecuda" in env.switch("on")
    uv_pip("check", python=env.python)
    form = "from cuda import bindings, cuda; print(bindings.__version__, cuda.CUDA_VERSION, bindings.driver.__doc__)"
    assert env.run("-c", form) == "12.9.4 12090 cuda.bindings.driver, as purecuda serves it.\n"

    env.switch("off")
    real = "import cuda.bindings.driver as d, importlib.util as u; print(d.__file__[-3:], u.find_spec('cuda.core'))"
    assert env.run("-c", real) in (".so None\n", "pyd None\n")


@pytest.mark.packaging
def test_the_lines_that_it_prints_keep_a_uv_project_switched(tmp_path, wheel):
    env = Environment(tmp_path)
    client = env.make_client("client", "cuda-bindings>=13", "cuda-core")
    dependencies = json.dumps([f"purecuda @ {wheel.as_uri()}", f"client @ {client.as_uri()}"])
    python = "{}.{}".format(*sys.version_info)
    project = f'[project]\nname = "p"\nversion = "1"\nrequires-python = "=={python}.*"\ndependencies = {dependencies}\n'
    (tmp_path / "pyproject.toml").write_text(project)
    in_project = [*UV, "run", "--python", sys.executable, "python", "-c", WHOSE]
    assert env.tool(*in_project) == NVIDIAS

    output = env.switch("on", "--wheels", "wheels")
    (tmp_path / "pyproject.toml").write_text(project + output[output.index("[tool.uv]") :])
    assert env.tool(*in_project) == OURS
    env.tool(*UV, "sync", "--python", sys.executable, "--reinstall-package", "cuda-core")
    assert env.tool(*in_project) == OURS and "stays" in env.switch("on")
    env.switch("off")
    assert env.run("-c", WHOSE) == NVIDIAS


@pytest.mark.packaging
def test_a_uv_project_that_needs_only_the_bindings_stays_switched(tmp_path, wheel):
    env = Environment(tmp_path)
    uv = [*UV, "--quiet"]
    env.tool(*uv, "init", "--bare", "--name", "p", "--python", sys.executable)
    env.tool(*uv, "add", "--python", sys.executable, wheel, "cuda-bindings==13.5.1")
    output = env.switch("on", "--wheels", "wheels")
    with (tmp_path / "pyproject.toml").open("a") as project:
        project.write(output[output.index("[tool.uv]") :])
    env.tool(*uv, "sync", "--python", sys.executable)
    assert env.switch("status").endswith("cuda-core: not installed\npurecuda is on.\n")
    assert env.run("-c", "import cuda.bindings.driver, sys; print('purecuda' in sys.modules)") == "True\n"


@pytest.mark.packaging
def test_it_refuses_a_purecuda_that_other_programs_would_not_find(tmp_path):
    env = Environment(tmp_path)
    env.env["PYTHONPATH"] = os.fspath(ROOT)
    before = sorted(tmp_path.rglob("*cuda*"))
    assert "is not installed in the environment" in env.fail(env.python, "-m", "purecuda", "switch", "on")
    assert sorted(tmp_path.rglob("*cuda*")) == before


@pytest.mark.slow
@pytest.mark.parametrize(("major", "context"), [("12", "0, 0"), ("13", "None, 0, 0")])
def test_mypy_and_pyright_find_the_one_mistake_and_nothing_else(tmp_path, wheel, major, context):
    env = Environment(tmp_path, wheel, "numpy")
    env.switch("on", "--cuda", major)
    (tmp_path / "typed.py").write_text(TYPED.format(context=context))
    last = len(TYPED.splitlines())
    mypy = env.fail(sys.executable, "-m", "mypy", "--strict", "--python-executable", env.python, "typed.py")
    assert [line.split(":")[1] for line in mypy.splitlines()[:-1]] == [str(last)], mypy
    pyright = env.fail(sys.executable, "-m", "pyright", "--outputjson", "--pythonpath", env.python, "typed.py")
    found = json.JSONDecoder().raw_decode(pyright, pyright.index("{"))[0]["generalDiagnostics"]
    assert [each["range"]["start"]["line"] + 1 for each in found] == [last], found
