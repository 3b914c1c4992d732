"""`python -m purecuda switch` on a small imitation of an environment. test_switch_for_real.py uses true ones."""

import itertools
import os
import shutil
import sys
import sysconfig
import threading
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

from purecuda._cli.switch import switch
from purecuda.compat._switch import safety, versions
from tests.support import ROOT, run_python

THEIRS = {
    "cuda_bindings": ["cuda/bindings/__init__.py", "cuda/bindings/driver.so", "cuda/bindings/utils/__init__.py"],
    "cuda_core": ["cuda/core/__init__.py", "cuda/core/cu13/_device.so"],
}


def install(site, name, version, files=None, requires=(), installer="pip"):
    info = site / f"{name}-{version}.dist-info"
    metadata = f"Name: {name}\nVersion: {version}\n" + "".join(f"Requires-Dist: {each}\n" for each in requires)
    texts = {path: f"__version__ = 'real {version}'" for path in (THEIRS.get(name, []) if files is None else files)}
    texts |= {f"{info.name}/METADATA": metadata, f"{info.name}/INSTALLER": installer}
    texts[f"{info.name}/RECORD"] = "".join(f"{path},,\n" for path in [*texts, f"{info.name}/RECORD"])
    for path, text in texts.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_text(text)


def uninstall(site, name):
    (info,) = site.glob(f"{name}-*.dist-info")
    for line in (info / "RECORD").read_text().splitlines():
        (site / line.partition(",")[0]).unlink()
    info.rmdir()
    shutil.rmtree(site / "cuda" / name.removeprefix("cuda_"))


def tree(site):
    paths = (path for path in site.rglob("*") if path.name != "scratch")
    return {path.relative_to(site).as_posix(): path.is_file() and path.read_bytes() for path in paths}


def imported(site, code="import cuda.bindings, cuda.core; print(cuda.bindings.__version__, cuda.core.__version__)"):
    env = {"PYTHONPATH": os.pathsep.join([str(site), str(ROOT)]), "PURECUDA_CUDA_MAJOR": None}
    result = run_python(args=["-S", "-c", code], env=env, check=False)
    return result.stdout.strip() or result.stderr.splitlines()[-1]


@pytest.fixture
def empty(tmp_path, monkeypatch):
    site = tmp_path / "site päckages"
    site.mkdir()
    get_path, distributions = sysconfig.get_path, versions.importlib.metadata.distributions
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(site) if name == "purelib" else get_path(name))
    monkeypatch.setattr(versions.importlib.metadata, "distributions", lambda **by: distributions(path=[site], **by))
    monkeypatch.setattr(safety, "check_interpreter", lambda site: None)
    monkeypatch.setattr(safety, "hiding", lambda site: None)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.delenv("PURECUDA_CUDA_MAJOR", raising=False)
    return site


@pytest.fixture
def site(empty):
    install(empty, "cuda_bindings", "13.0.3")
    install(empty, "cuda_core", "0.7.0")
    install(empty, "cuda_pathfinder", "1.5", ["cuda/pathfinder/__init__.py"])
    return empty


def test_on_and_off_can_be_repeated_and_leave_the_files_as_they_were(site, capsys):
    before = tree(site)
    assert switch(["on", "--dry-run"]) == switch(["off"]) == switch(["status"]) == 0 and tree(site) == before
    assert "set NVIDIA's 13.0.3 aside, and install the stand-in 13.5.1+purecuda" in capsys.readouterr().out
    assert switch(["on"]) == 0
    on = tree(site)
    assert switch(["on"]) == switch(["off", "--dry-run"]) == switch(["status"]) == 0 and tree(site) == on
    assert capsys.readouterr().out.endswith("NVIDIA's 0.7.0 is set aside\npurecuda is on.\n")
    assert imported(site) == "13.5.1 1.3.1"
    assert imported(site, "from cuda import cudart; print(cudart.cudaMalloc.__module__)") == "cuda.bindings.runtime"
    assert switch(["off"]) == switch(["off"]) == 0 and tree(site) == before


def test_where_there_were_none_off_leaves_none(empty):
    assert switch(["on", "--cuda", "12"]) == 0
    assert imported(empty, "from cuda.bindings import driver; print(driver.CUDA_VERSION)") == "12090"
    assert switch(["on"]) == 0 and imported(empty) == "12.9.11 1.3.1"
    assert switch(["on", "--cuda", "13"]) == 0 and imported(empty) == "13.5.1 1.3.1"
    assert switch(["off"]) == 0 and tree(empty) == {}


@pytest.mark.parametrize(
    ("there", "requirement", "expected"),
    [
        ("12.9.4", "cuda-bindings", "12.9.11"),
        ("12.9.4", 'cuda_bindings (==12.9.4) ; platform_system == "Linux"', "12.9.4"),
        ("13.0.3", "cuda-bindings[all]~=13.0.3", "13.0.3"),
        ("13.0.3", 'cuda-bindings<13; extra == "cu12"', "13.5.1"),
        ("13.0.3", "cuda-bindings-extras<13", "13.5.1"),
        (None, "cuda-bindings>=12.9.1,<13", "12.9.11"),
    ],
)
def test_the_version_keeps_what_is_installed_content(empty, there, requirement, expected):
    if there:
        install(empty, "cuda_bindings", there)
    install(empty, "client", "1", requires=[requirement])
    assert switch(["on"]) == 0
    assert [each.name for each in empty.glob("cuda_bindings-*")] == [f"cuda_bindings-{expected}+purecuda.dist-info"]


def test_specifiers_are_read_as_pip_reads_them():
    releases = "12", "12.9", "12.9.4", "12.10", "13.0", "13.0.0", "13.5.1"
    specifiers = [sign + each for sign in ("==", "!=", "<", "<=", ">", ">=") for each in releases]
    specifiers += ["~=12.9", "~=13.0.0", "==12.*", "!=13.0.*", ">=12.9.1, <14.0a0", ""]
    for specifier, version in itertools.product(specifiers, releases):
        assert versions.allows(specifier, version) == (f"{version}+purecuda" in SpecifierSet(specifier)), specifier


def interrupted(arguments, step):
    """Whether the command was still at work at that change of a file, where Ctrl-C then stopped it."""
    steps = itertools.count()

    def stopping(change):
        def changed(*given, **options):
            if next(steps) == step:
                raise KeyboardInterrupt
            return change(*given, **options)

        return changed

    with pytest.MonkeyPatch.context() as patch:
        for name in "replace", "rmdir", "unlink":
            patch.setattr(os, name, stopping(getattr(os, name)))
            if sys.version_info < (3, 11):  # Its pathlib has taken the functions already.
                patch.setattr(Path._accessor, name, getattr(os, name))
        return switch(arguments) != 0


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("first", "then"), list(itertools.product(["on", "off"], repeat=2)))
def test_an_interrupted_switch_can_be_finished_or_undone(site, first, then, stride):
    trees = {"off": tree(site)}
    switch(["on"])
    trees["on"] = tree(site)
    for step in itertools.count(1, stride):
        switch(["off" if first == "on" else "on"])
        if not interrupted([first], step):
            break
        assert switch([then]) == 0 and tree(site) == trees[then], step
    assert step > 40


@pytest.mark.parametrize(("first", "step"), [("on", 8), ("on", 70), ("off", 6), ("off", 50)])
def test_an_interrupted_switch_is_a_clear_error(site, capsys, first, step):
    switch(["off" if first == "on" else "on"])
    assert interrupted([first], step)
    assert "ImportError: This environment is only half switched" in imported(site)
    assert switch(["status"]) == 1 and "only half switched" in capsys.readouterr().err


@pytest.mark.parametrize("then", ["on", "off"])
def test_a_package_that_an_installer_brought_back_is_the_one_to_keep(site, tmp_path, monkeypatch, then):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    expected = tmp_path / "expected"
    shutil.copytree(site, expected)
    switch(["on"])
    for each in site, expected:
        uninstall(each, "cuda_bindings")
        install(each, "cuda_bindings", "12.9.4")
    assert "cuda.core is purecuda's stand-in, but cuda-bindings is not" in imported(site)
    assert switch(["status"]) == 1 and switch([then]) == 0
    assert imported(site) == {"on": "12.9.11 1.3.1", "off": "real 12.9.4 real 0.7.0"}[then]
    assert switch(["off"]) == 0 and tree(site) == tree(expected)


@pytest.mark.parametrize(("removed", "kept"), [("core", "bindings"), ("bindings", "core")])
def test_one_stand_in_works_without_the_other(site, capsys, removed, kept):
    """`uv sync` removes the one that a project does not depend on. PyTorch depends only on cuda-bindings."""
    before = tree(site)
    switch(["on"])
    uninstall(site, f"cuda_{removed}")
    assert imported(site, f"import cuda.{kept} as it; print(it.__doc__)") == f"cuda.{kept}, as purecuda serves it."
    assert switch(["status"]) == 0 and capsys.readouterr().out.endswith("purecuda is on.\n")
    assert switch(["off"]) == 0 and tree(site) == before


def test_the_version_can_be_the_first_thing_imported(empty):
    switch(["on", "--cuda", "12"])
    assert imported(empty, "from cuda import __version__; print(repr(__version__))") == "'12.9.11'"


@pytest.mark.parametrize(("major", "wheel"), [("12", "runtime-cu12==12.*"), ("13", "runtime==13.*")])
def test_it_says_how_to_get_the_libcudart_that_nvidias_package_had_built_in(empty, capsys, major, wheel):
    assert switch(["on", "--dry-run"]) == 0 and "libcudart" not in capsys.readouterr().out
    code = f"""
        import sysconfig
        from purecuda._cli.switch import safety, switch
        sysconfig.get_path, safety.check_interpreter = lambda name: {str(empty)!r}, id
        switch(["on", "--dry-run", "--cuda", "{major}"])
    """
    output = run_python(code, env={"PURECUDA_LIBCUDART": empty / "missing", "PYTHONIOENCODING": "ascii:replace"}).stdout
    assert "libcudart is missing" in output and f'pip install "nvidia-cuda-{wheel}"' in output


def test_the_stand_ins_work_from_an_archive_as_in_a_frozen_program(empty, tmp_path):
    switch(["on", "--cuda", "13"])
    archive = shutil.make_archive(tmp_path / "app", "zip", empty)
    assert imported(archive, "from cuda.core import Device; print(Device.__module__)") == "cuda.core._device"


def test_threads_may_race_to_the_first_import(site):
    code = """if True:
        import sys, threading
        import purecuda.core, purecuda.bindings.driver
        purecuda.core.Stream, purecuda.bindings.driver.CUstream
        sys.setswitchinterval(1e-6)
        barrier, seen = threading.Barrier(9), set()

        def work(module, name):
            barrier.wait()
            seen.add(getattr(__import__(module, fromlist=[name]), name))

        jobs = [("cuda.core", "Stream"), ("cuda.bindings.driver", "CUstream"), ("cuda.cuda", "CUstream")] * 3
        threads = [threading.Thread(target=work, args=job) for job in jobs]
        threading.excepthook = lambda failure: print(failure.exc_value)
        [thread.start() for thread in threads]
        [thread.join() for thread in threads]
        print(*sorted(each.__module__ for each in seen))
    """
    switch(["on", "--cuda", "13"])
    assert imported(site, code) == "cuda.bindings.driver cuda.core._stream"


def test_without_purecuda_a_stand_in_says_what_to_do(site):
    switch(["on"])
    assert "needs purecuda" in imported(site, "import sys; sys.path[:] = sys.path[1:2]; import cuda.core")


@pytest.mark.linux
def test_commands_that_race_take_turns(site):
    before = tree(site)
    threads = [threading.Thread(target=switch, args=[["on"]]) for _ in range(4)]
    for action in threading.Thread.start, threading.Thread.join:
        for thread in threads:
            action(thread)
    assert switch(["status"]) == switch(["off"]) == 0 and tree(site) == before


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


UNSAFE = {
    "conda owns cuda-core": lambda site: write(Path(sys.prefix, "conda-meta", "cuda-core-0.7.0-py312_0.json")),
    "conda owns cuda-bindings": lambda site: write(site / "cuda_bindings-13.0.3.dist-info/INSTALLER", "conda"),
    "does not list its files": lambda site: (site / "cuda_core-0.7.0.dist-info/RECORD").unlink(),
    "belongs to no installed package": lambda site: shutil.rmtree(site / "cuda_core-0.7.0.dist-info"),
    "Several versions": lambda site: install(site, "cuda_core", "0.3"),
    "belongs to cuda-python 12.6.0": lambda site: install(site, "cuda_python", "12.6.0", ["cuda/cudart.abi3.so"]),
}


@pytest.mark.parametrize("reason", UNSAFE)
def test_where_it_cannot_act_safely_it_changes_nothing(site, capsys, reason):
    UNSAFE[reason](site)
    before = tree(site)
    assert switch(["on"]) == 1 and tree(site) == before
    errors = capsys.readouterr().err
    assert reason in errors and errors.endswith("Nothing was changed.\n")


@pytest.mark.parametrize(
    ("file", "is_earlier", "hides"),
    [("cuda/core/__init__.py", True, True), ("cuda/core/__init__.py", False, False), ("cuda.py", False, True)],
)
def test_what_would_hide_the_stand_ins_is_found(tmp_path, monkeypatch, file, is_earlier, hides):
    write(tmp_path / "other" / file)
    folders = [str(tmp_path / "site"), str(tmp_path / "other")]
    monkeypatch.setattr(sys, "path", ["", *(reversed(folders) if is_earlier else folders)])
    found = safety.hiding(tmp_path / "site")
    monkeypatch.undo()
    assert found == (tmp_path / "other" / file if hides else None)
