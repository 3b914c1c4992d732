"""`python -m purecuda run`: starts a program as `python` would, with the `cuda.*` alias in place."""

from __future__ import annotations

import atexit
import builtins
import os
import runpy
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader, SourcelessFileLoader
from itertools import takewhile
from types import ModuleType

from purecuda import compat

_SAFE_PATH = getattr(sys.flags, "safe_path", sys.flags.isolated)
_WINDOWS = os.name == "nt"
_USAGE = """\
usage: python -m purecuda run [--check] [--trace] SCRIPT [ARGS ...]
       python -m purecuda run [--check] [--trace] -m MODULE [ARGS ...]
       python -m purecuda run [--check] [--trace] -c CODE [ARGS ...]

Runs a Python program with its imports of cuda.bindings and cuda.core served by purecuda.
A SCRIPT of - is read from standard input. --trace logs each CUDA call, and ends with a table of them.
--check waits for each launch, so that a fault names its kernel, and checks each index of a purecuda::Tensor.
Options for Python itself go first: python -u -m purecuda run SCRIPT"""


def run(arguments: list[str]) -> int:
    start: Callable[[str], None]
    options = list(takewhile(("--check", "--trace").__contains__, arguments))
    match arguments[len(options) :]:
        case ["-h" | "--help", *_]:
            print(_USAGE)
            return 0
        case ["-m", target, *rest]:
            start = _run_module
        case ["-c", source, *rest]:
            target, start = "-c", lambda _: _run_text(source, "<string>")
        case ["-" as target, *rest]:
            start = _run_standard_input
        case [target, *rest] if not target.startswith("-"):
            start = _run_path
            if not os.access(target, os.R_OK):
                return _refuse(f"python -m purecuda run: cannot open {target!r}: no such file, or no right to read it")
        case _:
            return _refuse(_USAGE)

    try:
        compat.install()
    except RuntimeError as error:
        return _refuse(f"python -m purecuda run: {error}")
    _reach_workers()
    if "--check" in options:
        _start_checking()
    if "--trace" in options:
        _start_trace()
    sys.argv[:] = [target, *rest]
    # Threads, atexit handlers and pickle need the program's __main__ after its last line, when runpy.run_path drops it.
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main)["__builtins__"] = builtins
    try:
        start(target)
    except Exception as error:
        _print_without_our_frames(error)
        return 1
    return 0


def _refuse(message: str) -> int:
    print(message, file=sys.stderr)
    return 2


def _start_checking() -> None:
    from purecuda._ffi import process

    process.is_checking, os.environ["PURECUDA_CHECK"] = True, "1"
    # The driver then waits for every other launch too. Otherwise its fault could be blamed on a later kernel.
    os.environ.setdefault("CUDA_LAUNCH_BLOCKING", "1")


def _start_trace() -> None:
    from purecuda._ffi import trace

    os.environ["PURECUDA_TRACE"] = "1"
    ours = os.getpid()
    # Registered before the program's own handlers, so that it runs after them. A forked child has no table of its own.
    atexit.register(lambda: os.getpid() == ours and print(trace.table(), file=sys.stderr))


def _reach_workers() -> None:
    """Have interpreters started from this one run workers/sitecustomize.py, however they are started."""
    folder = os.path.join(os.path.dirname(os.path.abspath(__file__)), "workers")
    others = os.environ.get("PYTHONPATH", "")
    if folder not in others.split(os.pathsep):
        os.environ["PYTHONPATH"] = folder + os.pathsep + others if others else folder
    os.environ["PURECUDA_RUN_PYTHON"] = f"{sys.hexversion:x} {os.path.dirname(sys.executable)}"


def _run_module(name: str, set_argv: bool = True) -> None:
    runpy._run_module_as_main(name, set_argv)  # type: ignore[attr-defined]  # What `python -m` itself calls.


def _run_standard_input(_: str) -> None:
    vars(sys.modules["__main__"]).update(__file__="<stdin>", __cached__=None)
    _run_text(sys.stdin.buffer.read(), "<stdin>", os.getcwd() if _WINDOWS else "")


def _run_text(source: str | bytes, name: str, first_on_path: str = "") -> None:
    if not _SAFE_PATH:
        sys.path[0] = first_on_path
    exec(compile(source, name, "exec", dont_inherit=True), vars(sys.modules["__main__"]))


def _run_path(path: str) -> None:
    import pkgutil

    if _WINDOWS:  # On Windows, Python normalises a script's path and does not resolve links.
        path = real_path = os.path.abspath(path)
    else:  # Not abspath, which would drop "link/.." and so name another file.
        path = os.getcwd() if path == "." else os.path.join(os.getcwd(), path)
        real_path = os.path.realpath(path)
    is_application = pkgutil.get_importer(path) is not None  # A folder or zip file with a __main__.py.
    if not _SAFE_PATH:
        # `python -m` put the working directory first. purecuda is imported by now, so it may go.
        sys.path[0] = path if is_application else os.path.dirname(real_path)
    elif is_application:
        sys.path.insert(0, path)
    if is_application:
        _run_module("__main__", set_argv=False)
        return

    namespace = vars(sys.modules["__main__"])
    if path.endswith(".pyc"):
        compiled = SourcelessFileLoader("__main__", path)
        namespace.update(__file__=path, __loader__=compiled)
        code = compiled.get_code("__main__")
        assert code is not None
    else:
        namespace.update(__file__=path, __loader__=SourceFileLoader("__main__", path))
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, namespace)


def _print_without_our_frames(error: Exception) -> None:
    traceback = error.__traceback__
    while traceback and traceback.tb_frame.f_globals is globals():
        traceback = traceback.tb_next
    sys.excepthook(type(error), error.with_traceback(traceback), traceback)
