"""`python -m purecuda run`."""

import multiprocessing
import os
import py_compile
import subprocess
import sys
import textwrap
import zipfile

import pytest

from tests.support import ROOT, WINDOWS, environment

DESCRIBE = """
import atexit, sys
import __main__
print(__name__, __file__, __spec__ and __spec__.name, type(__loader__).__name__, sys.argv, sys.path[0])
print(vars(__main__) is globals(), [name for name in globals() if not name.startswith("__")])
atexit.register(lambda: print(vars(sys.modules["__main__"]) is globals()))
sys.exit(7)
"""
OURS = "cuda.bindings.driver, as purecuda serves it."
WHOSE = "from cuda.bindings import driver\nprint(driver.__doc__)\n"


@pytest.fixture
def python(tmp_path):
    def start(*arguments, env=None, input=""):
        options = {"cwd": tmp_path, "env": environment(env), "input": input}
        result = subprocess.run([sys.executable, *arguments], **options, capture_output=True, text=True, timeout=60)
        return result.returncode, result.stdout, result.stderr

    return start


@pytest.fixture
def run(python):
    return lambda *arguments, **options: python("-m", "purecuda", "run", *arguments, **options)


@pytest.mark.parametrize("target", ["my äpp/main.py", "my äpp", "app.zip", "app.pyc", "-m tool"])
def test_the_program_sees_what_it_would_under_python(target, tmp_path, python, run):
    (tmp_path / "my äpp").mkdir()
    for name in ("my äpp/main.py", "my äpp/__main__.py", "tool.py"):
        (tmp_path / name).write_text(DESCRIBE)
    py_compile.compile(tmp_path / "tool.py", tmp_path / "app.pyc")
    with zipfile.ZipFile(tmp_path / "app.zip", "w") as archive:
        archive.writestr("__main__.py", DESCRIBE)

    arguments = [*(target.split() if target.startswith("-m") else [target]), "--help", "-m", "a b", "--", ""]
    expected = python(*arguments)
    assert expected[0] == 7
    assert run(*arguments) == expected


@pytest.mark.parametrize("target", ["link/../m.py", "./m.py", "-", "-c"])
def test_the_same_program_is_chosen_as_under_python(target, tmp_path, python, run):
    (tmp_path / "far" / "away").mkdir(parents=True)
    (tmp_path / "link").symlink_to("far/away")
    text = "import sys; print({!r}, globals().get('__file__'), sys.argv, repr(sys.path[0]))"
    for folder in ".", "far":
        (tmp_path / folder / "m.py").write_text(text.format(folder))
    arguments = [target, text.format("argument"), "x"]
    expected = python(*arguments, input=text.format("input"))
    assert expected[0] == 0 and run(*arguments, input=text.format("input")) == expected


@pytest.mark.parametrize("source", ["def f():\n    1 / 0\nf()\n", "def f(:\n", "raise SystemExit('why')\n"])
def test_failures_look_as_they_do_under_python(source, tmp_path, python, run):
    (tmp_path / "bad.py").write_text(source)
    expected = python("bad.py")
    assert expected[0] == 1
    assert run("bad.py") == expected


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + WHOSE.replace("\n", "\r\n").encode(),
        b"# coding: latin-1\n# \xe9\n" + WHOSE.encode(),
    ],
)
def test_scripts_are_read_as_python_reads_them(saved, tmp_path, run):
    (tmp_path / "saved.py").write_bytes(saved)
    assert run("saved.py") == (0, f"{OURS}\n", "")


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ([], 2, "usage:"),
        (["-m"], 2, "usage:"),
        (["-u", "script.py"], 2, "Options for Python itself go first"),
        (["missing.py"], 2, "cannot open 'missing.py'"),
        (["-m", "missing"], 1, "No module named missing"),
    ],
)
def test_mistakes_get_a_message_and_no_traceback(arguments, status, said, run):
    actual, _, errors = run(*arguments)
    assert actual == status
    assert said in errors and "Traceback" not in errors


@pytest.mark.parametrize("method", sorted({"spawn", "forkserver"} & set(multiprocessing.get_all_start_methods())))
def test_workers_get_the_alias(method, tmp_path, run):
    program = """
        import multiprocessing, sys
        from cuda.bindings import driver

        def whose():
            return driver.__doc__, driver.CUresult(2)

        if __name__ == "__main__":
            with multiprocessing.get_context(sys.argv[1]).Pool(1) as pool:
                name, status = pool.apply_async(whose).get(30)
            print(name, status is driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY)
    """
    (tmp_path / "pool.py").write_text(textwrap.dedent(program))
    assert run("pool.py", method) == (0, f"{OURS} True\n", "")


def test_a_subprocess_gets_the_alias_and_keeps_the_users_sitecustomize(tmp_path, run):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text("print('customized', flush=True)")
    (tmp_path / "parent.py").write_text(f"import subprocess, sys; subprocess.run([sys.executable, '-c', {WHOSE!r}])")
    result = run("parent.py", env={"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), str(ROOT)])})
    assert result == (0, f"customized\ncustomized\n{OURS}\n", "")


def test_a_python_of_another_environment_is_left_alone(tmp_path, python, run):
    assert python("-m", "venv", "--without-pip", "other")[0] == 0
    other = str(tmp_path / "other" / ("Scripts" if WINDOWS else "bin") / "python")
    child = "import sys; print('purecuda' in sys.modules)"
    (tmp_path / "parent.py").write_text(f"import subprocess; subprocess.run([{other!r}, '-c', {child!r}])")
    assert run("parent.py") == (0, "False\n", "")
