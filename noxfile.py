"""`nox` runs every check that needs no GPU. Several optional sessions also need micromamba."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path

import nox

nox.needs_version = ">=2025.2.9"
nox.options.default_venv_backend = "uv|virtualenv"

ROOT = Path(__file__).resolve().parent
PYPROJECT = nox.project.load_toml(ROOT / "pyproject.toml")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Hundreds of tests start an interpreter, which would compile it all.
VERSIONS = ("3.10", "3.11", "3.12", "3.13", "3.14", "3.14t", "3.15")
# The libcudart and NVRTC that users have besides the pinned ones. PyTorch brings 13.0.
TOOLKITS = {"12.9": "-cu12==12.9.*", "13.0": "==13.0.*"}
# These test the generator and the stubs, or repeat other tests. One Python on one platform is enough for them.
SAME_EVERYWHERE = (
    *("bindings/test_generator.py", "libraries/test_generator.py", "bindings/test_stubs.py", "errors/test_types.py"),
    *("core/test_old_driver.py", "test_benchmarks.py"),
)
# These test what C is given, which depends on the platform but not on the Python.
SAME_ON_EVERY_PYTHON = (*SAME_EVERYWHERE, "recording", "libraries/test_cufile.py", "bindings/test_layouts.py")
# Words in the names of long searches of purecuda's own logic, and of tests that repeat others with other symbols.
NOT_WORTH_EMULATING = (
    *("at_each_line", "at_any_line", "test_release_interrupts", "_model.py", "a_large_folder"),
    *("per_thread_default_streams", "other_platforms_have"),
)
# Arm differs from x86-64 in what C is given and in NVIDIA's libraries. Under qemu the other tests take most of an hour.
ABOUT_THE_PROCESSOR = (
    *(f"recording/test_suite.py::test_with_cuda_13[test_{name}.py]" for name in ("every_function", "launch_arguments")),
    *(f"recording/test_suite.py::test_with_cuda_13[test_{name}.py]" for name in ("callbacks", "hot_set")),
    *(f"bindings/test_{name}.py" for name in ("layouts", "nvrtc", "struct_fields", "structs", "values")),
    *(f"core/test_{name}.py" for name in ("dlpack_export", "jit_values", "kernel_arguments", "launch", "staging")),
    *("compat/test_cython.py", "hosts/test_environments.py", "libraries/test_compilers.py", "system/test_nvml.py"),
)
ON_ALL_CORES = ("-n", "auto", "--dist=worksteal")
DRIVERS = ("cuda-compat-impl=575.57.08", "cuda-compat-impl=595.45.04", "cuda-driver-dev_linux-64=13.2")


def installed_python(version: str) -> str | None:
    """An interpreter on the PATH or under pyenv, whose shims exist even for versions that they refuse to run."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for path in shutil.which(f"python{version}"), *map(str, pyenv.glob(f"versions/*/bin/python{version}")):
        if path and not subprocess.run([path, "-c", "import ctypes"], capture_output=True).returncode:
            return path
    return None


AT_HAND = {version: path for version in VERSIONS if (path := installed_python(version))}
OLDEST_AND_NEWEST = list(dict.fromkeys([*list(AT_HAND)[:1], *list(AT_HAND)[-1:]])) or ["default"]


def requirements(*groups: str) -> tuple[str, ...]:
    return nox.project.dependency_groups(PYPROJECT, *groups)


def conda_forge(session: nox.Session, folder: Path, *arguments: str) -> None:
    if not folder.exists():
        session.run("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", *arguments, external=True)


def without(tests: tuple[str, ...]) -> list[str]:
    return [f"--ignore=tests/{name}" for name in tests]


def run_tests(session: nox.Session, *options: str) -> None:
    session.install("-e", ".", *requirements("test", "typing", "benchmarks"))
    session.run("pytest", "-q", *(session.posargs or [*ON_ALL_CORES, *options]))


@nox.session
def lint(session: nox.Session) -> None:
    """Ruff, and that the generated files are current."""
    session.install(*requirements("codegen"))
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("python", "-m", "codegen", "--check")


@nox.session
def types(session: nox.Session) -> None:
    """Strict mypy on all source, and stubtest on the stubs."""
    session.install("-e", ".", "nox", *requirements("typing", "benchmarks"))
    # In the checkout mypy would prefer the generated sources to their stubs, and see Any.
    elsewhere = Path(session.create_tmp()).resolve()
    for name in "benchmarks", "codegen", "examples":
        shutil.copytree(ROOT / name, elsewhere / name, dirs_exist_ok=True)
    shutil.copy(__file__, elsewhere)
    session.chdir(elsewhere)
    config = ROOT / "pyproject.toml"
    session.run("mypy", "--config-file", config, "-p", "purecuda", "-p", "benchmarks", "-p", "codegen")
    session.run("mypy", "--config-file", config, "examples", "noxfile.py")
    modules = [
        f"purecuda.bindings.{name}"
        for name in ("driver", "runtime", "nvrtc", "nvml", "nvvm", "nvjitlink", "nvfatbin", "cufile")
    ]
    session.run("stubtest", "--concise", "--mypy-config-file", config, *modules)


@nox.session
@nox.parametrize("python", [AT_HAND.get(version) for version in OLDEST_AND_NEWEST], ids=OLDEST_AND_NEWEST)
def tests(session: nox.Session) -> None:
    """Pytest on the oldest and the newest Python at hand. Arguments after `--` go to it."""
    is_newest = session.python == AT_HAND.get(OLDEST_AND_NEWEST[-1])
    run_tests(session, *without(() if is_newest else SAME_ON_EVERY_PYTHON))


@nox.session
def packaging(session: nox.Session) -> None:
    """The wheel, a git URL and a frozen program, each used outside the checkout."""
    session.install("-e", ".", *requirements("test", "typing", "packaging"))
    session.run("pytest", "-q", *ON_ALL_CORES, "-m", "packaging")


@nox.session(default=False, venv_backend="uv")
@nox.parametrize("version", VERSIONS, ids=VERSIONS)
def interpreters(session: nox.Session, version: str) -> None:
    """Pytest on every supported Python, from conda-forge where it is not at hand."""
    folder = session.cache_dir.resolve() / f"python{version}"
    if version not in AT_HAND:
        package = "python-freethreading" if version.endswith("t") else "python"
        conda_forge(session, folder, f"{package}={version.rstrip('t')}")
    # Nox made this environment before the interpreter existed, so make it again.
    python = AT_HAND.get(version, folder / "bin" / "python")
    session.run("uv", "venv", "-q", "--clear", "--no-project", "--python", python, session.virtualenv.location)
    session.run("python", "-VV")
    run_tests(session)


@nox.session(default=False)
def drivers(session: nox.Session) -> None:
    """Every symbol and fallback against two real drivers and the toolkit's stub."""
    session.install("-e", ".", *requirements("test"))
    folder = session.cache_dir.resolve() / "drivers"
    for package in DRIVERS:
        conda_forge(session, folder / package.replace("=", "-"), "--no-deps", package)
    session.run("pytest", "-q", "tests/bindings/test_real_drivers.py", f"--drivers={folder}")


@nox.session(default=False)
def slow(session: nox.Session) -> None:
    """The tests that take too long for every run."""
    session.install("-e", ".", *requirements("test", "typing", "benchmarks", "packaging"))
    session.run("pytest", "-q", *ON_ALL_CORES, "--slow", "-m", "slow", *session.posargs)


@nox.session(default=False)
@nox.parametrize("version", list(TOOLKITS), ids=list(TOOLKITS))
def toolkits(session: nox.Session, version: str) -> None:
    """The tests of the runtime and NVRTC on their older versions. Add `-- --gpu` where there is one."""
    session.install("-e", ".", *requirements("test", "peer"))
    folder = session.cache_dir.resolve() / f"cuda{version}"
    wheels = [f"nvidia-cuda-{name}{TOOLKITS[version]}" for name in ("runtime", "nvrtc")]
    session.install("--no-deps", "--target", str(folder), *wheels)
    paths = {f"PURECUDA_{name.upper()}": str(next(folder.rglob(f"{name}.so.1?"))) for name in ("libcudart", "libnvrtc")}
    tests = [f"tests/bindings/test_{name}.py" for name in ("nvrtc", "structs", "layouts", "values", "older_runtime")]
    tests += ["tests/core/test_program.py", "tests/errors", "tests/compat/test_cuda12_forms.py", "tests/gpu/runtime"]
    session.run("pytest", "-q", *tests, *session.posargs, env=paths)


@nox.session(default=False)
def clients(session: nox.Session) -> None:
    """Published clients under the alias, and every `cuda.*` name that they use. Add `-- --gpu` where there is one."""
    session.install("-e", ".", *requirements("test", "peer", "clients"))
    session.run("pytest", "-q", "--slow", "tests/clients", *session.posargs, env={"PURECUDA_TEST_CLIENTS": "1"})


@nox.session(default=False)
def frameworks(session: nox.Session) -> None:
    """Launches under torch.compile and jax.jit, on the CPU and the stand-in driver. Inductor needs a C++ compiler."""
    session.install("-e", ".", *requirements("test"))
    session.install(*requirements("frameworks"))  # Apart, since PyPI's PyTorch pins other versions of NVIDIA's wheels.
    session.run("pytest", "-q", "--slow", "tests/frameworks", *session.posargs)


def emulate(session: nox.Session, platform: str, tests: list[str], *options: str) -> None:
    """Pytest through tests/platforms/<platform>.sh, which keeps what it installs in nox's cache.

    Arguments after `--` take the place of `tests`.
    """
    session.install("uv")
    folder = session.cache_dir.resolve() / platform
    folder.mkdir(exist_ok=True)
    (folder / "requirements.txt").write_text("\n".join(requirements("test", "peer")))
    left_out = without((*SAME_EVERYWHERE, "test_layers.py"))  # It imports purecuda afresh for each of its modules.
    quick = [*ON_ALL_CORES, "-k", f"not ({' or '.join(NOT_WORTH_EMULATING)})", *tests]
    pytest = ["-m", "pytest", "-q", *left_out, *options, *(session.posargs or quick)]
    session.run("bash", f"tests/platforms/{platform}.sh", folder, *pytest, external=True)


@nox.session(default=False)
def windows(session: nox.Session) -> None:
    """Pytest on Windows x64, under Wine. Arguments after `--` go to it."""
    emulate(session, "windows", without(("gpu", "frameworks")))


@nox.session(default=False)
def arm(session: nox.Session) -> None:
    """Pytest on Linux for Arm, under qemu-user. Arguments after `--` go to it."""
    tests = [f"tests/{name}" for name in ABOUT_THE_PROCESSOR]
    emulate(session, "arm", tests, "--assert=plain")  # Under emulation, rewriting every assertion takes minutes.
