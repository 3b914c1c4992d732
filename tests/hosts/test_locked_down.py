"""purecuda on hosts that allow little. Each interpreter gets an empty environment: no PATH, so no compiler."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from tests.hosts.support import MAIN_JOB, launched_report, output_of
from tests.support import run_python

NOBODY = 65534
BARE_PYTHON = [sys.executable, "-S", "-B"]  # Without site-packages, and so without cuda-pathfinder.
# What the interpreter and the driver need in order to start at all.
BASE = {"PATH": "/nonexistent", "LC_ALL": "C.UTF-8"} | {
    name: value
    for name, value in os.environ.items()
    if name in ("LD_LIBRARY_PATH", "CUDA_VISIBLE_DEVICES", "SYSTEMROOT")
}


def ordinary_user():
    """An interpreter, and the subprocess options that run it without privileges."""
    if os.geteuid() != 0:
        return sys.executable, {}
    options = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    probe = "import ctypes, sys; assert sys.version_info >= (3, 10)"
    for python in filter(None, [sys.executable, shutil.which("python3", path=os.defpath)]):
        try:
            subprocess.run([python, "-c", probe], check=True, capture_output=True, cwd="/", env=BASE, **options)
        except (OSError, subprocess.CalledProcessError):
            continue  # Root's own Python is often out of other users' reach.
        return python, options
    pytest.skip("no Python that an ordinary user may run")


@pytest.mark.linux
def test_an_ordinary_user_with_no_home_and_a_read_only_install(bare_copy, library_paths, request):
    python, as_user = ordinary_user()
    pathfinder = Path(pytest.importorskip("cuda.pathfinder").__file__).parent
    shutil.copytree(pathfinder, bare_copy / "cuda" / "pathfinder", ignore=shutil.ignore_patterns("__pycache__"))
    # The libraries are not named: they are found on the library path, from copies that this user can reach.
    names = ["PURECUDA_LIBCUDART", "PURECUDA_LIBNVRTC"] + ["PURECUDA_LIBCUDA"] * (not request.config.getoption("--gpu"))
    for path in (Path(library_paths[name]) for name in names):
        for file in path.parent.glob(path.name.partition(".")[0] + "[.-]*so*"):
            if ".alt." not in file.name:
                shutil.copy(file, bare_copy, follow_symlinks=False)
    files = sorted(bare_copy.rglob("*"))
    for path in [*files, bare_copy]:
        path.chmod(0o555)

    env = BASE | {"HOME": "/nonexistent", "LD_LIBRARY_PATH": f"{bare_copy}:{BASE.get('LD_LIBRARY_PATH', '/usr/lib')}"}
    options = {"cwd": bare_copy, "env": env, **as_user}
    assert output_of(python, "-S", "-c", "import os; print(os.access('.', os.W_OK))", **options) == "False\n"
    launched_report(python, "-S", *MAIN_JOB, **options)
    assert sorted(bare_copy.rglob("*")) == files


def test_a_bare_folder_without_pathfinder(bare_copy, library_paths):
    report = launched_report(*BARE_PYTHON, *MAIN_JOB, cwd=bare_copy, env=BASE | library_paths)
    assert [library["path"] for library in report["libraries"].values()] == list(library_paths.values())


def test_a_zip_serves_the_main_job_and_the_workers_of_run(bare_copy, library_paths, tmp_path):
    env = BASE | library_paths | {"PYTHONPATH": shutil.make_archive(tmp_path / "app", "zip", bare_copy)}
    launched_report(*BARE_PYTHON, *MAIN_JOB, cwd=tmp_path, env=env)

    worker = "from cuda.core import Device; import cuda.core; print(Device().device_id, cuda.core.__file__)"
    (tmp_path / "parent.py").write_text(f"import subprocess, sys; subprocess.run([sys.executable, '-c', {worker!r}])")
    output = output_of(*BARE_PYTHON, "-m", "purecuda", "run", "parent.py", cwd=tmp_path, env=env)
    assert output == f"0 {Path(env['PYTHONPATH'], 'purecuda/core/__init__.py')}\n"


AUDIT = """
import atexit, os, sys

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_TRUNC
FILES = ("os.mkdir", "os.link", "os.symlink", "os.remove", "os.rename", "os.rmdir", "os.truncate", "tempfile.")
PROCESSES = ("subprocess.", "os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn")
seen = []

def watch(event, arguments):
    if event.startswith((*FILES, *PROCESSES, "socket.")) or (event == "open" and arguments[2] & WRITING):
        seen.append(event)

sys.addaudithook(watch)
atexit.register(lambda: print(__import__("json").dumps(seen)))
"""


def audited(code, env):
    return json.loads(run_python(args=["-B", "-c", AUDIT + textwrap.dedent(code)], env=env).stdout.splitlines()[-1])


def test_no_file_is_written_no_process_started_and_no_socket_opened(library_paths):
    code = """
        import contextlib, runpy
        sys.argv[1:] = ["--require-gpu"]
        try:
            runpy.run_module("purecuda", run_name="__main__")
        except SystemExit as end:
            assert end.code == 0

        import purecuda.compat
        purecuda.compat.install()
        from cuda import cudart
        from cuda.core import Device, LaunchConfig, Program, launch

        device = Device()
        device.set_current()
        stream = device.create_stream()
        code = Program('extern "C" __global__ void k(char *p) {}', "c++").compile("cubin")
        launch(stream, LaunchConfig(grid=1, block=1), code.get_kernel("k"), device.allocate(8, stream=stream))
        stream.sync()
        with contextlib.suppress(purecuda.CUDAError):
            purecuda.check(cudart.cudaSetDevice(99))
    """
    assert audited(code, library_paths | {"PURECUDA_LIBNVML": None}) == []


def test_the_audit_hook_would_notice():
    code = "import socket; open(os.devnull, 'w').close(); os.system('true'); socket.socket().close()"
    assert audited(code, {}) == ["open", "os.system", "socket.__new__"]
